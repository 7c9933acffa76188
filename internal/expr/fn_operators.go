package expr

import (
	"math"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// operatorFunctions leaves out the operators that skip some of their operands,
// which lazyCall compiles, and those that select a member, which access compiles.
var operatorFunctions = functionTable{
	operators.Add:           {eval: add},
	operators.Subtract:      {eval: arithmetic(operators.Subtract)},
	operators.Multiply:      {eval: arithmetic(operators.Multiply)},
	operators.Divide:        {eval: arithmetic(operators.Divide)},
	operators.Modulo:        {eval: arithmetic(operators.Modulo)},
	operators.Negate:        {eval: negate},
	operators.LogicalNot:    {eval: not},
	operators.Equals:        {eval: equality(true)},
	operators.NotEquals:     {eval: equality(false)},
	operators.Less:          {eval: ordering(-1, -1)},
	operators.LessEquals:    {eval: ordering(-1, 0)},
	operators.Greater:       {eval: ordering(1, 1)},
	operators.GreaterEquals: {eval: ordering(0, 1)},
	operators.In:            {eval: in},
}

func arithmetic(operator string) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		if !isNumber(args[0]) || !isNumber(args[1]) {
			return nil, errUseCEL
		}
		return ev.arithmetic(operator, args[0], args[1])
	}
}

func add(ev *evaluation, args []ref.Val) (ref.Val, error) {
	switch a := args[0].(type) {
	case types.String:
		if b, ok := args[1].(types.String); ok {
			ev.chargeString(len(a) + len(b))
			return a + b, nil
		}
	case *list:
		if b, ok := args[1].(*list); ok {
			sum := ev.newList(len(ev.items(a)) + len(ev.items(b)))
			sum.items, sum.inner = append(append(sum.items, a.items...), b.items...), max(a.inner, b.inner)
			return sum, nil
		}
	}
	return arithmetic(operators.Add)(ev, args)
}

func negate(ev *evaluation, args []ref.Val) (ref.Val, error) {
	if span, ok := args[0].(types.Duration); ok && span.Duration != math.MinInt64 {
		return types.Duration{Duration: -span.Duration}, nil
	}
	return arithmetic(operators.Subtract)(ev, []ref.Val{types.IntZero, args[0]})
}

func not(_ *evaluation, args []ref.Val) (ref.Val, error) {
	value, err := condition(args[0], nil)
	return types.Bool(!value), err
}

func equality(want bool) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		return types.Bool(ev.equal(args[0], args[1]) == want), nil
	}
}

// ordering is true when comparing its operands gives from least to most.
func ordering(least, most int) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		order, err := ev.compare(args[0], args[1])
		return types.Bool(least <= order && order <= most), err
	}
}

func in(ev *evaluation, args []ref.Val) (ref.Val, error) {
	switch within := args[1].(type) {
	case *list:
		return types.Bool(ev.contains(ev.items(within), args[0])), nil
	case *object:
		key, err := ev.key(args[0])
		return types.Bool(err == nil && ev.member(within, key) != nil), nil
	}
	return nil, errUseCEL
}
