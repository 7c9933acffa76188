package expr

import (
	"fmt"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// accumulator is the variable in which a macro builds its result. No expression can name it.
const accumulator = "@result"

// maxNesting is how deep a macro's value may get on the way to a result, which may nest less.
const maxNesting = 4 * payload.MaxDepth

// lazyCall compiles the calls that do not evaluate all their arguments first. It
// returns nil for any other.
func (c *compiler) lazyCall(name string, args []ast.Expr, method bool) evalFunc {
	switch {
	case name == operators.LogicalAnd || name == operators.LogicalOr:
		return logical(name == operators.LogicalOr, c.compileAll(args))
	case name == operators.Conditional:
		return conditional(c.compile(args[0]), c.compile(args[1]), c.compile(args[2]))
	case name == operators.NotStrictlyFalse:
		test := c.compile(args[0])
		return func(ev *evaluation) (ref.Val, error) {
			value, _ := test(ev) // an error stays in the accumulator, where a later item may override it
			return types.Bool(value != types.False), nil
		}
	case (name == "or" || name == "orValue") && method && len(args) == 2:
		return optionalOr(name, c.compile(args[0]), c.compile(args[1]))
	case name == defaultFunction && !method && len(args) == 2:
		return c.withDefault(args[0], args[1])
	case name == operators.Add && args[0].AsIdent() == accumulator && args[1].Kind() == ast.ListKind:
		return appendToAccumulator(c.compile(args[0]), c.compileAll(args[1].AsList().Elements()))
	}
	return nil
}

func condition(v ref.Val, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	value, ok := v.(types.Bool)
	if !ok {
		return false, fail("a condition must be true or false, not %s", typeName(v))
	}
	return bool(value), nil
}

// logical follows CEL: a term that decides the result hides another's error,
// whichever comes first.
func logical(decisive bool, terms []evalFunc) evalFunc {
	return func(ev *evaluation) (_ ref.Val, failed error) {
		for _, term := range terms {
			value, err := condition(term(ev))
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

func conditional(test, then, otherwise evalFunc) evalFunc {
	return func(ev *evaluation) (ref.Val, error) {
		holds, err := condition(test(ev))
		switch {
		case err != nil:
			return nil, err
		case holds:
			return then(ev)
		}
		return otherwise(ev)
	}
}

// optionalOr compiles or and orValue.
func optionalOr(name string, first, second evalFunc) evalFunc {
	return func(ev *evaluation) (ref.Val, error) {
		value, err := first(ev)
		if err != nil {
			return nil, err
		}
		optional, ok := value.(*types.Optional)
		switch {
		case !ok:
			return nil, fail("%s needs an optional before it, as in input.?note.%[1]s(…), not %s", name, typeName(value))
		case !optional.HasValue():
			return second(ev)
		case name == "or":
			return optional, nil
		}
		return optional.GetValue(), nil
	}
}

// withDefault compiles default. Only a value that is absent or null gives the
// fallback: any other error is a mistake, which it must not hide.
func (c *compiler) withDefault(valueExpr, fallbackExpr ast.Expr) evalFunc {
	var first evalFunc
	if _, _, ok := accessOf(valueExpr); ok {
		first = c.access(valueExpr, true)
	} else {
		first = c.compile(valueExpr)
	}
	fallback := c.compile(fallbackExpr)
	return func(ev *evaluation) (ref.Val, error) {
		value, err := first(ev)
		if optional, ok := value.(*types.Optional); ok {
			value = orNull(optional)
		}
		if err == nil && value == types.NullValue {
			return fallback(ev)
		}
		return value, err
	}
}

// appendToAccumulator appends in place, which keeps map and filter linear.
func appendToAccumulator(accumulated evalFunc, items []evalFunc) evalFunc {
	return func(ev *evaluation) (ref.Val, error) {
		value, err := accumulated(ev)
		l, ok := value.(*list)
		if !ok {
			return value, err
		}
		for _, item := range items {
			if value, err = item(ev); err != nil {
				return nil, err
			}
			ev.push(l, value)
		}
		return l, nil
	}
}

// loop is a comprehension, which is what every macro expands to.
type loop struct {
	over, start, test, step, result evalFunc

	slot       int  // of the accumulator; the one or two variables follow it
	pairs      bool // there are two variables
	exhaustive bool // no item can end it early, nor override an error
}

func (c *compiler) comprehension(e ast.ComprehensionExpr) evalFunc {
	secretUses := c.secretUses
	l := &loop{
		over: c.compile(e.IterRange()), start: c.compile(e.AccuInit()),
		slot: len(c.bound), pairs: e.HasIterVar2(), exhaustive: e.LoopCondition().Kind() == ast.LiteralKind,
	}
	fromSecret := c.secretUses > secretUses
	c.bound = append(c.bound,
		boundVariable{e.AccuVar(), fromSecret && e.AccuVar() != accumulator}, boundVariable{e.IterVar(), fromSecret}, boundVariable{e.IterVar2(), fromSecret})
	c.locals = max(c.locals, len(c.bound))
	l.test, l.step = c.compile(e.LoopCondition()), c.compile(e.LoopStep())
	c.bound = c.bound[:l.slot+1]
	l.result = c.compile(e.Result())
	c.bound = c.bound[:l.slot]
	return l.eval
}

func (l *loop) eval(ev *evaluation) (ref.Val, error) {
	over, err := l.over(ev)
	if err != nil {
		return nil, err
	}
	value, err := l.start(ev)
	ev.locals[l.slot] = local{value, err}
	switch over := over.(type) {
	case *list:
		for i, item := range ev.items(over) {
			first := item
			if l.pairs {
				first = types.Int(i)
			}
			if !l.visit(ev, first, item) {
				break
			}
		}
	case *object:
		for _, m := range ev.members(over) {
			if !l.visit(ev, types.String(m.key), m.value) {
				break
			}
		}
	default:
		return nil, fail("only a list or a map has items, not %s", typeName(over))
	}
	return l.result(ev)
}

// visit runs the loop for one item, and reports whether to go on.
func (l *loop) visit(ev *evaluation, first, second ref.Val) bool {
	ev.locals[l.slot+1], ev.locals[l.slot+2] = local{value: first}, local{value: second}
	if goOn, _ := l.test(ev); goOn != types.True {
		return false
	}
	value, err := l.step(ev)
	// fold can wrap its value once for each item, and code that walks a value recurses.
	if nesting(value) > maxNesting {
		panic(abort{&evalError{message: fmt.Sprintf("it nests a value deeper than the limit of %d levels", payload.MaxDepth), tooLarge: true}})
	}
	ev.locals[l.slot] = local{value, err}
	return err == nil || !l.exhaustive
}
