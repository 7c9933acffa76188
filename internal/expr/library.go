package expr

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/decls"
	"cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/ext"
)

// function describes one function of the expression language.
//
// To add a function, give it a row in the table of the fn_*.go file for its topic
// and a mention in docs/build/expressions.md:
//
//   - One that cel-go has, whose time and result are in proportion to its
//     arguments, needs only an empty row.
//   - Any other that cel-go has needs a cost, since nothing can stop the call.
//   - One that cel-go lacks needs signatures and eval, as json.decode has.
type function struct {
	// signatures declares overloads that cel-go does not have.
	signatures []cel.FunctionOpt
	// maxArgs, unless zero, hides the overloads that take more arguments.
	maxArgs int
	// eval runs in place of cel-go's implementation. It is needed where that would
	// round a number, reorder a map or run for an unbounded time.
	eval implementation
	// cost charges for a call to cel-go, before it is made. nil means linearCost.
	cost costFunc
	// around, if set, makes the call once an overload has matched and cost has been
	// charged. It does a part of the work itself, and gives celEval the rest.
	around func(ev *evaluation, celEval *functions.Overload, args []ref.Val) (ref.Val, error)
}

// takes declares a function with these numbers of arguments, whose eval checks their types.
func takes(counts ...int) (signatures []cel.FunctionOpt) {
	for _, count := range counts {
		signatures = append(signatures, cel.Overload(fmt.Sprint("takes_", count), slices.Repeat([]*cel.Type{cel.DynType}, count), cel.DynType))
	}
	return signatures
}

// functionTable holds the functions of one topic by name.
type functionTable map[string]function

var functionTables = []functionTable{
	operatorFunctions, typeFunctions, mathFunctions, stringFunctions, formatFunctions, regexpFunctions, searchFunctions,
	listFunctions, encodingFunctions, cryptoFunctions, timeFunctions, calendarFunctions, signalFunctions, uuidFunctions,
}

// implementation evaluates a call, and charges for its work before doing it. args
// has the length of one of the function's overloads, with a receiver first. Their
// types have not been checked.
type implementation func(ev *evaluation, args []ref.Val) (ref.Val, error)

// errUseCEL is an implementation's way to leave a call to cel-go, which either
// serves it or reports that the arguments have the wrong types.
var errUseCEL = errors.New("the call is left to cel-go")

// costFunc charges for a call to cel-go. args are as the expression gave them,
// and celArgs as cel-go will get them. The result is charged for afterwards.
type costFunc func(ev *evaluation, args, celArgs []ref.Val)

// linearCost suits a function that takes time in proportion to its arguments.
func linearCost(ev *evaluation, args, _ []ref.Val) {
	for _, arg := range args {
		ev.charge(10 * byteLength(arg))
		if l, ok := arg.(*list); ok {
			ev.charge(visitCost * len(l.items))
		}
	}
}

// resultOnlyCost suits a function that takes time in proportion to its result.
func resultOnlyCost(*evaluation, []ref.Val, []ref.Val) {}

// library is cel-go's parser, and the functions that expressions can call.
type library struct {
	env        *cel.Env
	functions  map[string]*callable
	names      []string // of the functions and macros that can be written, sorted
	namespaces []string // what comes before the dot in names such as math.abs
}

// callable is a function joined with what cel-go knows of it.
type callable struct {
	function
	name      string
	overloads []*decls.OverloadDecl
	celEval   *functions.Overload // nil if cel-go has no implementation
}

var loadLibrary = sync.OnceValue(func() *library {
	lib, err := newLibrary()
	if err != nil {
		panic(fmt.Sprintf("expr: the function declarations are wrong: %v", err))
	}
	return lib
})

func newLibrary() (*library, error) {
	options := []cel.EnvOption{
		cel.OptionalTypes(), cel.EnableIdentifierEscapeSyntax(), cel.EnableHiddenAccumulatorName(true),
		ext.Strings(), ext.Lists(), ext.Math(), ext.Encoders(), ext.Bindings(), ext.TwoVarComprehensions(), ext.Regex(),
		cel.Macros(foldMacro),
	}
	rows := functionTable{}
	for _, table := range functionTables {
		maps.Copy(rows, table)
	}
	for name, f := range rows {
		if f.signatures != nil {
			options = append(options, cel.Function(name, f.signatures...))
		}
	}
	env, err := cel.NewEnv(options...)
	if err != nil {
		return nil, err
	}
	// CEL's users may try these namespaces, so a call is reported by its full name.
	lib := &library{env: env, functions: map[string]*callable{}, namespaces: []string{"sets", "yaml"}}
	for name, decl := range env.Functions() {
		// YAML's aliases can grow without bound inside one call.
		if strings.HasPrefix(name, "yaml.") {
			continue
		}
		if lib.functions[name], err = newCallable(rows[name], decl); err != nil {
			return nil, err
		}
		lib.names = append(lib.names, name)
		if namespace, _, dotted := strings.Cut(name, "."); dotted && !isInternal(namespace) && !slices.Contains(lib.namespaces, namespace) {
			lib.namespaces = append(lib.namespaces, namespace)
		}
	}
	for _, macro := range env.Macros() {
		lib.names = append(lib.names, macro.Function())
	}
	lib.names = slices.DeleteFunc(lib.names, isInternal)
	slices.Sort(lib.names)
	return lib, nil
}

// isInternal reports whether a name is cel-go's for an operator or a macro's helper.
func isInternal(name string) bool { return strings.Contains(name, "@") || strings.HasSuffix(name, "_") }

func newCallable(f function, decl *decls.FunctionDecl) (*callable, error) {
	c := &callable{function: f, name: decl.Name(), overloads: decl.OverloadDecls()}
	if f.cost == nil {
		c.cost = linearCost
	}
	if f.maxArgs > 0 {
		c.overloads = slices.DeleteFunc(c.overloads, func(o *decls.OverloadDecl) bool { return len(o.ArgTypes()) > f.maxArgs })
	}
	bindings, err := decl.Bindings()
	if i := slices.IndexFunc(bindings, func(b *functions.Overload) bool { return b.Operator == c.name }); i >= 0 {
		c.celEval = bindings[i]
	}
	return c, err
}

// accepts reports whether f can be called with so many arguments, a receiver among them. A nil f cannot.
func (f *callable) accepts(args int, method bool) bool {
	return f != nil && slices.ContainsFunc(f.overloads, func(o *decls.OverloadDecl) bool {
		return len(o.ArgTypes()) == args && o.IsMemberFunction() == method
	})
}

// displayName is the function's name as users write it.
func (f *callable) displayName() string {
	if symbol, ok := operators.FindReverse(f.name); ok && symbol != "" {
		return symbol
	}
	return f.name
}

// usage lists the ways to call a function, as in x.trim() or size(a).
func (f *callable) usage() string {
	var forms []string
	for _, o := range f.overloads {
		receiver, count := "", len(o.ArgTypes())
		if o.IsMemberFunction() {
			receiver, count = "x.", count-1
		}
		form := receiver + f.name + "(" + strings.Join(strings.Split("abcdef"[:count], ""), ", ") + ")"
		if !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return strings.Join(forms, " or ")
}
