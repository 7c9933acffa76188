package expr

import (
	"math/big"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

var mathFunctions = functionTable{
	"math.@max":          {eval: minOrMax(1)},  // the macro math.greatest calls it
	"math.@min":          {eval: minOrMax(-1)}, // the macro math.least calls it
	"math.abs":           {eval: abs},
	"math.bitAnd":        {},
	"math.bitNot":        {},
	"math.bitOr":         {},
	"math.bitShiftLeft":  {},
	"math.bitShiftRight": {},
	"math.bitXor":        {},
	"math.ceil":          {eval: rounding(false, isPositive)},
	"math.floor":         {eval: rounding(false, isNegative)},
	"math.isFinite":      {},
	"math.isInf":         {},
	"math.isNaN":         {},
	"math.round":         {eval: rounding(false, halfOrMore)},
	"math.sign":          {},
	"math.sqrt":          {},
	"math.trunc":         {eval: rounding(false, never)},
}

func abs(ev *evaluation, args []ref.Val) (ref.Val, error) {
	if !isNumber(args[0]) {
		return nil, errUseCEL
	}
	if ev.compareNumbers(args[0], types.IntZero) < 0 {
		return negate(ev, args)
	}
	return args[0], nil
}

// minOrMax finds the least (sign -1) or greatest (sign 1) of a list or of its arguments.
func minOrMax(sign int) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		if l, ok := args[0].(*list); ok && len(args) == 1 {
			args = ev.items(l)
		}
		if len(args) == 0 {
			return nil, fail("an empty list has no least or greatest number")
		}
		best := args[0]
		for _, v := range args {
			ev.charge(visitCost)
			if !isNumber(v) {
				return nil, fail("math.least and math.greatest take numbers, not %s", typeName(v))
			}
			if ev.compareNumbers(v, best) == sign {
				best = v
			}
		}
		return best, nil
	}
}

// rounding returns a function that rounds exactly. It cuts off the fraction,
// then moves one away from zero if away says so. integer is the result's number.integer.
func rounding(integer bool, away func(fraction *big.Rat) bool) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		if !isNumber(args[0]) {
			return nil, errUseCEL
		}
		x, err := ev.asRat(ev.asNumber(args[0]))
		if err != nil {
			return nil, err
		}
		whole := truncated(x)
		if fraction := x.Sub(x, whole); away(fraction) {
			whole.Add(whole, big.NewRat(int64(fraction.Sign()), 1))
		}
		return ev.fromRat(whole, integer)
	}
}

func never(*big.Rat) bool { return false }

func isPositive(fraction *big.Rat) bool { return fraction.Sign() > 0 }

func isNegative(fraction *big.Rat) bool { return fraction.Sign() < 0 }

func halfOrMore(fraction *big.Rat) bool {
	return new(big.Rat).Abs(fraction).Cmp(big.NewRat(1, 2)) >= 0
}
