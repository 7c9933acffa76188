package expr

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/decls"
	"cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/ext"
)

// maxExpressionBytes bounds the source of one expression.
const maxExpressionBytes = 16 << 10

// library is cel-go's parser and functions.
type library struct {
	env       *cel.Env
	functions map[string]*function
	names     []string // of the functions and macros that can be written, sorted
}

type function struct {
	name      string
	overloads []*decls.OverloadDecl
	builtin   builtin             // may be nil
	binding   *functions.Overload // nil if only the builtin serves it
}

var loadLibrary = sync.OnceValue(func() *library {
	lib, err := newLibrary()
	if err != nil {
		panic(fmt.Sprintf("expr: the function declarations are wrong: %v", err))
	}
	return lib
})

func newLibrary() (*library, error) {
	text, anything := cel.StringType, cel.DynType
	env, err := cel.NewEnv(
		cel.OptionalTypes(), cel.EnableIdentifierEscapeSyntax(), cel.EnableHiddenAccumulatorName(true),
		ext.Strings(), ext.Lists(), ext.Math(), ext.Encoders(), ext.Bindings(), ext.TwoVarComprehensions(),
		cel.Function("json.decode", cel.Overload("json_decode", []*cel.Type{text}, anything)),
		cel.Function(signalURLFunction,
			cel.Overload("signal_url", []*cel.Type{text}, text),
			cel.Overload("signal_url_payload", []*cel.Type{text, anything}, text)),
	)
	if err != nil {
		return nil, err
	}
	lib := &library{env: env, functions: map[string]*function{}}
	for name, decl := range env.Functions() {
		// YAML's aliases can grow without bound inside one call.
		if strings.HasPrefix(name, "yaml.") {
			continue
		}
		bindings, err := decl.Bindings()
		if err != nil {
			return nil, err
		}
		f := &function{name: name, overloads: decl.OverloadDecls(), builtin: builtins[name]}
		if i := slices.IndexFunc(bindings, func(b *functions.Overload) bool { return b.Operator == name }); i >= 0 {
			f.binding = bindings[i]
		}
		if name == "json.parse" { // its form with a type is for protocol buffers
			f.overloads = slices.DeleteFunc(f.overloads, func(o *decls.OverloadDecl) bool { return len(o.ArgTypes()) > 1 })
		}
		lib.functions[name], lib.names = f, append(lib.names, name)
	}
	for _, macro := range env.Macros() {
		lib.names = append(lib.names, macro.Function())
	}
	lib.names = slices.DeleteFunc(lib.names, func(name string) bool { return strings.Contains(name, "@") || strings.HasSuffix(name, "_") })
	slices.Sort(lib.names)
	return lib, nil
}

// title is the function's name as users write it.
func (f *function) title() string {
	if symbol, ok := operators.FindReverse(f.name); ok && symbol != "" {
		return symbol
	}
	return f.name
}

func (r *run) call(f *function, args []ref.Val) (ref.Val, error) {
	if f.builtin != nil {
		if value, err := f.builtin(r, args); !errors.Is(err, errNotMine) {
			return value, err
		}
	}
	r.spend(callWork + nodeWork*len(f.overloads))
	fitted, ok := r.fit(f, args, false)
	if _, isOperator := operators.FindReverse(f.name); !ok && !isOperator {
		fitted, ok = r.fit(f, args, true)
	}
	if !ok || f.binding == nil {
		return nil, mismatch(f, args)
	}
	if err := r.prepare(f.name, args, fitted); err != nil {
		return nil, err
	}
	result := invoke(f.binding, fitted)
	if err, failed := result.(*types.Err); failed {
		r.spend(4 * callWork)
		return nil, fail("%s failed", f.title()).because(err)
	}
	return r.adopt(result), nil
}

func mismatch(f *function, args []ref.Val) error {
	kinds := make([]string, len(args))
	for i, arg := range args {
		kinds[i] = kind(arg)
	}
	hint := ""
	if slices.ContainsFunc(args, isNumber) && slices.Contains(kinds, kind(types.String(""))) {
		hint = "; convert with string(…), int(…) or double(…)"
	}
	return fail("%s does not take %s%s", f.title(), strings.Join(kinds, " and "), hint)
}

// invoke turns a panic into an error, as cel-go's own interpreter does.
func invoke(binding *functions.Overload, args []ref.Val) (result ref.Val) {
	defer func() {
		if recover() != nil {
			result = types.NewErr("it cannot take these arguments")
		}
	}()
	switch {
	case len(args) == 1 && binding.Unary != nil:
		return binding.Unary(args[0])
	case len(args) == 2 && binding.Binary != nil:
		return binding.Binary(args[0], args[1])
	}
	return binding.Function(args...)
}

// fit converts the arguments for the first overload that takes them. When loose,
// an integer will do for a decimal, a whole decimal for an integer, and a string
// for bytes.
func (r *run) fit(f *function, args []ref.Val, loose bool) ([]ref.Val, bool) {
	fitted := make([]ref.Val, len(args))
next:
	for _, overload := range f.overloads {
		params := overload.ArgTypes()
		if len(params) != len(args) {
			continue
		}
		for i, param := range params {
			if fitted[i] = r.convert(args[i], param, loose); !param.IsAssignableRuntimeType(fitted[i]) {
				continue next
			}
		}
		return fitted, true
	}
	return nil, false
}

func (r *run) convert(v ref.Val, to *types.Type, loose bool) ref.Val {
	switch wanted := to.Kind(); {
	case wanted == types.ListKind:
		if l, ok := v.(*list); ok {
			return types.NewRefValList(types.DefaultTypeAdapter, r.items(l))
		}
	case wanted == types.IntKind && isNumber(v) && (loose || r.asNumber(v).integer):
		if n, ok := r.asInt(v); ok {
			return n
		}
	case wanted == types.DoubleKind && isNumber(v) && (loose || !r.asNumber(v).integer):
		if f, err := strconv.ParseFloat(r.asNumber(v).text, 64); err == nil {
			return types.Double(f)
		}
	case wanted == types.BytesKind && loose:
		if s, ok := v.(types.String); ok {
			r.reserve(len(s))
			return types.Bytes(s)
		}
	}
	return v
}

// adopt turns what cel-go made into a value of ours, and pays for it.
func (r *run) adopt(v ref.Val) ref.Val {
	r.reserveText(byteLength(v))
	if made, ok := v.(traits.Lister); ok {
		l := r.newList(0)
		for items := made.Iterator(); items.HasNext() == types.True; {
			r.push(l, items.Next())
		}
		return l
	}
	return fromLibrary(v)
}

// fromLibrary leaves one kind of integer and one kind of decimal.
func fromLibrary(v ref.Val) ref.Val {
	switch v := v.(type) {
	case types.Double:
		return fromFloat(float64(v))
	case types.Uint:
		return decodeNumber(strconv.FormatUint(uint64(v), 10))
	}
	return v
}
