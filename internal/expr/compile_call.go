package expr

import (
	"slices"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

func (c *compiler) call(e ast.CallExpr) evalFunc {
	if c.isAmbiguous(e) {
		return c.methodOrFunction(e)
	}
	name, args, method := c.callee(e)
	c.later = c.later || isLaterCall(name, args)
	if lazy := c.lazyCall(name, args, method); lazy != nil {
		return lazy
	}
	evals := c.arguments(name, args)
	f := c.lib.functions[name]
	if f == nil {
		return c.fault("unknown function %s%s", name, c.suggestFunction(name))
	}
	if !f.accepts(len(args), method) {
		return c.fault("%s is not called like that; write %s", name, f.usage())
	}
	c.callsSignalURL = c.callsSignalURL || name == signalURLFunction
	c.callsUUID = c.callsUUID || name == uuidFunction
	return callWith(f, evals)
}

func callWith(f *callable, args []evalFunc) evalFunc {
	return func(ev *evaluation) (_ ref.Val, err error) {
		ev.charge(visitCost)
		values := make([]ref.Val, len(args))
		for i, arg := range args {
			if values[i], err = arg(ev); err != nil {
				return nil, err
			}
		}
		return ev.call(f, values)
	}
}

// readings returns what x.f(…) can mean: the function x.f, and the method f of a variable x. Either may be nil.
func (c *compiler) readings(e ast.CallExpr) (function, method *callable) {
	if !e.IsMemberFunction() || e.Target().Kind() != ast.IdentKind {
		return nil, nil
	}
	return c.lib.functions[e.Target().AsIdent()+"."+e.FunctionName()], c.lib.functions[e.FunctionName()]
}

// isAmbiguous reports whether only the scope can tell what a call means, as with regex.replace(a, b, c).
func (c *compiler) isAmbiguous(e ast.CallExpr) bool {
	function, method := c.readings(e)
	return function.accepts(len(e.Args()), false) && method.accepts(len(e.Args())+1, true) && c.slotOf(e.Target().AsIdent()) < 0
}

// methodOrFunction lets a variable win over the namespace of the same name, so
// that a new function does not change what a stored definition means.
func (c *compiler) methodOrFunction(e ast.CallExpr) evalFunc {
	function, method := c.readings(e)
	c.later = true // only the scope can tell
	name, args := e.Target().AsIdent(), c.compileAll(e.Args())
	c.reads = append(c.reads, path{variable: name, ifInScope: true})
	receiver := func(ev *evaluation) (ref.Val, error) { return ev.variable(name) }
	asMethod, asFunction := callWith(method, append([]evalFunc{receiver}, args...)), callWith(function, args)
	return func(ev *evaluation) (ref.Val, error) {
		if ev.load(scopeKey{name: name}) != nil {
			return asMethod(ev)
		}
		return asFunction(ev)
	}
}

// callee tells math.abs(x), a function, from text.trim(), a method, whose
// receiver becomes its first argument.
func (c *compiler) callee(e ast.CallExpr) (name string, args []ast.Expr, isMethod bool) {
	name = e.FunctionName()
	if !e.IsMemberFunction() {
		return revealReserved(name), e.Args(), false
	}
	namespace := e.Target().AsIdent()
	function, method := c.readings(e)
	if !method.accepts(len(e.Args())+1, true) && (function != nil || slices.Contains(c.lib.namespaces, namespace)) {
		return namespace + "." + name, e.Args(), false
	}
	return name, append([]ast.Expr{e.Target()}, e.Args()...), true
}

// arguments compiles a call's arguments. A name such as int or list means a type
// only where it is compared with type(…), so that a variable may have that name.
func (c *compiler) arguments(name string, args []ast.Expr) []evalFunc {
	if name != operators.Equals && name != operators.NotEquals || !slices.ContainsFunc(args, isTypeCall) {
		return c.compileAll(args)
	}
	evals := make([]evalFunc, len(args))
	for i, arg := range args {
		if named, ok := c.lib.env.CELTypeProvider().FindIdent(arg.AsIdent()); ok {
			evals[i] = constant(named)
		} else {
			evals[i] = c.compile(arg)
		}
	}
	return evals
}

func isTypeCall(e ast.Expr) bool {
	return e.Kind() == ast.CallKind && e.AsCall().FunctionName() == "type"
}

func (c *compiler) suggestFunction(name string) string {
	if name == "len" || name == "length" {
		return "; did you mean size?"
	}
	switch nearest := payload.Nearest(name, c.lib.names); nearest {
	case "":
		return ""
	case name:
		return " with these arguments; a macro is written like items.map(x, x.id)"
	default:
		return "; did you mean " + nearest + "?"
	}
}
