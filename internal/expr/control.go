package expr

import (
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// accumulator is where the macros gather their result. No expression can name it.
const accumulator = "@result"

// control compiles the calls that do not evaluate all their arguments first. It
// returns nil for any other.
func (c *compiler) control(name string, args []ast.Expr, method bool) node {
	switch {
	case name == operators.LogicalAnd || name == operators.LogicalOr:
		return logical(name == operators.LogicalOr, c.compileAll(args))
	case name == operators.Conditional:
		return conditional(c.compile(args[0]), c.compile(args[1]), c.compile(args[2]))
	case name == operators.NotStrictlyFalse:
		test := c.compile(args[0])
		return func(r *run) (ref.Val, error) {
			value, _ := test(r) // a failure stays in the accumulator, where a later item may absorb it
			return types.Bool(value != types.False), nil
		}
	case (name == "or" || name == "orValue") && method && len(args) == 2:
		return fallback(name, c.compile(args[0]), c.compile(args[1]))
	case name == operators.Add && args[0].AsIdent() == accumulator && args[1].Kind() == ast.ListKind:
		return gather(c.compile(args[0]), c.compileAll(args[1].AsList().Elements()))
	}
	return nil
}

func condition(v ref.Val, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	value, ok := v.(types.Bool)
	if !ok {
		return false, fail("a condition must be true or false, not %s", kind(v))
	}
	return bool(value), nil
}

// logical follows CEL: a term that decides the result hides another's failure,
// whichever comes first.
func logical(decisive bool, terms []node) node {
	return func(r *run) (_ ref.Val, failed error) {
		for _, term := range terms {
			value, err := condition(term(r))
			if err == nil && value == decisive {
				return types.Bool(decisive), nil
			}
			if failed == nil {
				failed = err
			}
		}
		return types.Bool(!decisive), failed
	}
}

func conditional(test, then, otherwise node) node {
	return func(r *run) (ref.Val, error) {
		holds, err := condition(test(r))
		switch {
		case err != nil:
			return nil, err
		case holds:
			return then(r)
		}
		return otherwise(r)
	}
}

func fallback(name string, first, second node) node {
	return func(r *run) (ref.Val, error) {
		value, err := first(r)
		if err != nil {
			return nil, err
		}
		optional, ok := value.(*types.Optional)
		switch {
		case !ok:
			return nil, fail("%s needs an optional before it, as in input.?note.%[1]s(…), not %s", name, kind(value))
		case !optional.HasValue():
			return second(r)
		case name == "or":
			return optional, nil
		}
		return optional.GetValue(), nil
	}
}

// gather adds to the accumulator in place, which keeps map and filter linear.
func gather(accumulated node, items []node) node {
	return func(r *run) (ref.Val, error) {
		value, err := accumulated(r)
		l, ok := value.(*list)
		if !ok {
			return value, err
		}
		for _, item := range items {
			if value, err = item(r); err != nil {
				return nil, err
			}
			r.push(l, value)
		}
		return l, nil
	}
}

// loop is a comprehension, which is what every macro expands to.
type loop struct {
	over, start, test, step, result node

	slot       int  // of the accumulator; the one or two variables follow it
	pairs      bool // there are two variables
	exhaustive bool // no item can end it early, nor absorb a failure
}

func (c *compiler) comprehension(e ast.ComprehensionExpr) node {
	taints := c.taints
	l := &loop{
		over: c.compile(e.IterRange()), start: c.compile(e.AccuInit()),
		slot: len(c.bound), pairs: e.HasIterVar2(), exhaustive: e.LoopCondition().Kind() == ast.LiteralKind,
	}
	tainted := c.taints > taints
	c.bound = append(c.bound,
		binding{e.AccuVar(), tainted && e.AccuVar() != accumulator}, binding{e.IterVar(), tainted}, binding{e.IterVar2(), tainted})
	c.locals = max(c.locals, len(c.bound))
	l.test, l.step = c.compile(e.LoopCondition()), c.compile(e.LoopStep())
	c.bound = c.bound[:l.slot+1]
	l.result = c.compile(e.Result())
	c.bound = c.bound[:l.slot]
	return l.eval
}

func (l *loop) eval(r *run) (ref.Val, error) {
	over, err := l.over(r)
	if err != nil {
		return nil, err
	}
	value, err := l.start(r)
	r.locals[l.slot] = local{value, err}
	switch over := over.(type) {
	case *list:
		for i, item := range r.items(over) {
			first := item
			if l.pairs {
				first = types.Int(i)
			}
			if !l.visit(r, first, item) {
				break
			}
		}
	case *object:
		for _, m := range r.members(over) {
			if !l.visit(r, types.String(m.key), m.value) {
				break
			}
		}
	default:
		return nil, fail("only a list or a map has items, not %s", kind(over))
	}
	return l.result(r)
}

// visit reports whether to go on.
func (l *loop) visit(r *run, first, second ref.Val) bool {
	r.locals[l.slot+1], r.locals[l.slot+2] = local{value: first}, local{value: second}
	if goOn, _ := l.test(r); goOn != types.True {
		return false
	}
	value, err := l.step(r)
	r.locals[l.slot] = local{value, err}
	return err == nil || !l.exhaustive
}
