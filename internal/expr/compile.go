package expr

import (
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/decls"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// expression is what one ${…} holds, compiled.
type expression struct {
	source  string
	eval    node
	reads   []path // of free variables, each as far as it is constant
	plain   bool   // it is reads[0] and nothing more
	locals  int
	secrets bool // it reads them
}

// node evaluates a part of an expression.
type node func(*run) (ref.Val, error)

func constant(v ref.Val) node {
	return func(*run) (ref.Val, error) { return v, nil }
}

// compiler turns one syntax tree into nodes.
type compiler struct {
	*expression
	lib     *library
	bound   []binding // the comprehension variables in scope, innermost last
	taints  int       // grows at each use of a secret, or of a variable made from one
	signals bool
	faults  []string
}

type binding struct {
	name    string
	tainted bool
}

// compileExpression returns an expression that may be evaluated only if there
// are no faults.
func compileExpression(source string) (e *expression, faults []string) {
	e = &expression{source: source}
	if strings.TrimSpace(source) == "" {
		return e, []string{"the expression is empty; write $${ for a literal ${"}
	}
	if len(source) > maxExpressionBytes {
		return e, []string{fmt.Sprintf("the expression is over the limit of %d bytes; split it among set steps", maxExpressionBytes)}
	}
	c := &compiler{expression: e, lib: loadLibrary()}
	parsed, issues := c.lib.env.Parse(hideReserved(source))
	if issues.Err() != nil {
		first := issues.Errors()[0]
		message := strings.TrimPrefix(first.Message, "Syntax error: ")
		message, _, _ = strings.Cut(message, " expecting {")
		return e, []string{fmt.Sprintf("syntax error at character %d of line %d: %s",
			max(first.Location.Column()+1, 1), max(first.Location.Line(), 1), payload.CleanText(revealReserved(message), 200))}
	}
	tree := parsed.NativeRep().Expr()
	e.eval = c.compile(tree)
	if p, ok := c.pathOf(tree); ok {
		e.plain = p.isPlain()
	}
	if e.secrets && c.signals {
		c.fault("signal_url cannot share an expression with secrets; give each its own ${…}")
	}
	return e, c.faults
}

func (c *compiler) fault(format string, args ...any) node {
	if message := fmt.Sprintf(format, args...); !slices.Contains(c.faults, message) {
		c.faults = append(c.faults, message)
	}
	return nil
}

// compile adds to every node what they share: its cost, and the note of whatever
// it makes of a secret.
func (c *compiler) compile(e ast.Expr) node {
	taints := c.taints
	inner := c.compileKind(e)
	derives := e.Kind() == ast.SelectKind || e.Kind() == ast.CallKind && e.AsCall().FunctionName() != operators.Conditional
	derives = derives && c.taints > taints
	return func(r *run) (ref.Val, error) {
		r.spend(nodeWork)
		value, err := inner(r)
		if err != nil {
			r.spend(callWork)
			return nil, err
		}
		if derives && r.secrets.inHand() {
			r.noteDerived(value)
		}
		return value, nil
	}
}

func (c *compiler) compileAll(exprs []ast.Expr) []node {
	nodes := make([]node, len(exprs))
	for i, e := range exprs {
		nodes[i] = c.compile(e)
	}
	return nodes
}

func (c *compiler) compileKind(e ast.Expr) node {
	if _, _, ok := accessOf(e); ok || e.Kind() == ast.IdentKind {
		return c.access(e)
	}
	switch e.Kind() {
	case ast.LiteralKind:
		return constant(fromLibrary(e.AsLiteral()))
	case ast.ListKind:
		return c.list(e.AsList())
	case ast.MapKind:
		return c.object(e.AsMap())
	case ast.ComprehensionKind:
		return c.comprehension(e.AsComprehension())
	case ast.CallKind:
		return c.call(e.AsCall())
	default:
		return c.fault(`there are no message types; write a map, as in {"key": value}`)
	}
}

// present unwraps the value of an optional entry, [?x] or {?k: x}. It returns
// nil for an entry that is to be left out.
func present(r *run, n node, optional bool) (ref.Val, error) {
	value, err := n(r)
	if err != nil || !optional {
		return value, err
	}
	wrapped, ok := value.(*types.Optional)
	if !ok {
		return nil, fail("an entry marked with ? must be an optional, not %s", kind(value))
	}
	return contents(wrapped), nil
}

// contents returns nil for optional.none().
func contents(v *types.Optional) ref.Val {
	if v.HasValue() {
		return v.GetValue()
	}
	return nil
}

func (c *compiler) list(e ast.ListExpr) node {
	items, optional := c.compileAll(e.Elements()), make([]bool, e.Size())
	for _, i := range e.OptionalIndices() {
		optional[i] = true
	}
	return func(r *run) (ref.Val, error) {
		l := r.newList(len(items))
		for i, item := range items {
			value, err := present(r, item, optional[i])
			if err != nil {
				return nil, err
			}
			if value != nil {
				r.push(l, value)
			}
		}
		return l, nil
	}
}

func (c *compiler) object(e ast.MapExpr) node {
	type entry struct {
		key, value node
		optional   bool
	}
	entries := make([]entry, e.Size())
	for i, each := range e.Entries() {
		m := each.AsMapEntry()
		entries[i] = entry{c.compile(m.Key()), c.compile(m.Value()), m.IsOptional()}
	}
	return func(r *run) (ref.Val, error) {
		o := r.newObject(len(entries))
		for _, entry := range entries {
			key, err := entry.key(r)
			if err != nil {
				return nil, err
			}
			value, err := present(r, entry.value, entry.optional)
			if err == nil && value != nil {
				err = r.put(o, key, value)
			}
			if err != nil {
				return nil, err
			}
		}
		return o, nil
	}
}

func (c *compiler) call(e ast.CallExpr) node {
	name, args, method := c.callee(e)
	if special := c.control(name, args, method); special != nil {
		return special
	}
	nodes := c.arguments(name, args)
	f := c.lib.functions[name]
	if f == nil {
		return c.fault("unknown function %s%s", name, c.suggestFunction(name))
	}
	if !slices.ContainsFunc(f.overloads, func(o *decls.OverloadDecl) bool {
		return len(o.ArgTypes()) == len(args) && o.IsMemberFunction() == method
	}) {
		return c.fault("%s is not called like that; write %s", name, f.usage())
	}
	c.signals = c.signals || name == signalURLFunction
	return func(r *run) (_ ref.Val, err error) {
		r.spend(nodeWork)
		values := make([]ref.Val, len(nodes))
		for i, arg := range nodes {
			if values[i], err = arg(r); err != nil {
				return nil, err
			}
		}
		return r.call(f, values)
	}
}

// callee tells math.abs(x), a function, from text.trim(), a method, whose
// receiver becomes its first argument.
func (c *compiler) callee(e ast.CallExpr) (name string, args []ast.Expr, method bool) {
	name = e.FunctionName()
	if !e.IsMemberFunction() {
		return revealReserved(name), e.Args(), false
	}
	if e.Target().Kind() == ast.IdentKind {
		space := e.Target().AsIdent()
		if c.lib.functions[space+"."+name] != nil || c.lib.functions[name] == nil && slices.Contains(namespaces, space) {
			return space + "." + name, e.Args(), false
		}
	}
	return name, append([]ast.Expr{e.Target()}, e.Args()...), true
}

var namespaces = []string{"base64", "cel", "json", "lists", "math", "optional", "regex", "sets", "strings", "yaml"}

// arguments reads a name such as int or list as a type only where it is compared
// with type(…), so that an item may have such a name.
func (c *compiler) arguments(name string, args []ast.Expr) []node {
	if name != operators.Equals && name != operators.NotEquals || !slices.ContainsFunc(args, isTypeCall) {
		return c.compileAll(args)
	}
	nodes := make([]node, len(args))
	for i, arg := range args {
		if named, ok := c.lib.env.CELTypeProvider().FindIdent(arg.AsIdent()); ok {
			nodes[i] = constant(named)
		} else {
			nodes[i] = c.compile(arg)
		}
	}
	return nodes
}

func isTypeCall(e ast.Expr) bool {
	return e.Kind() == ast.CallKind && e.AsCall().FunctionName() == "type"
}

func (c *compiler) suggestFunction(name string) string {
	switch nearest := payload.Nearest(name, c.lib.names); nearest {
	case "":
		return ""
	case name:
		return " with these arguments; a macro is written like items.map(x, x.id)"
	default:
		return "; did you mean " + nearest + "?"
	}
}

// usage lists the ways to call a function, as in x.trim() or size(a).
func (f *function) usage() string {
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
