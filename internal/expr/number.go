package expr

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxDigits bounds the length and the exponent of a number in arithmetic.
const maxDigits = 1000

// number is an exact number, kept as text. An integer of 64 bits that is written
// with digits alone is a types.Int instead.
type number struct {
	opaque
	text    string // JSON
	integer bool   // whether it divides as an integer
}

// decodeNumber makes an integer of a whole number however it is spelled, since
// inputs that are equal must behave alike.
func decodeNumber(text string) ref.Val {
	if strings.ContainsAny(text, ".eE") {
		_, whole := payload.WholeNumber(text, maxDigits)
		return number{text: text, integer: whole}
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && text != "-0" {
		return types.Int(n)
	}
	return number{text: text, integer: true}
}

// fromFloat returns the shortest decimal that rounds to f, if f is finite.
func fromFloat(f float64) ref.Val {
	switch size := math.Abs(f); {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return types.Double(f)
	case size == 0:
		return number{text: "0"}
	case size < 1e-6 || size >= 1e21:
		return number{text: strconv.FormatFloat(f, 'e', -1, 64)}
	}
	return number{text: strconv.FormatFloat(f, 'f', -1, 64)}
}

func isNumber(v ref.Val) bool {
	switch v.(type) {
	case types.Int, number:
		return true
	}
	return false
}

// asNumber converts a value for which isNumber holds, and charges for reading its text.
func (ev *evaluation) asNumber(v ref.Val) number {
	n, ok := v.(number)
	if small, isInt := v.(types.Int); !ok && isInt {
		n = number{text: strconv.FormatInt(int64(small), 10), integer: true}
	}
	ev.charge(4*visitCost + 8*len(n.text))
	return n
}

// asInt reports whether v is a whole number of 64 bits.
func (ev *evaluation) asInt(v ref.Val) (types.Int, bool) {
	switch v := v.(type) {
	case types.Int:
		return v, true
	case number:
		n, ok := payload.Int64(ev.asNumber(v).text)
		return types.Int(n), ok
	}
	return 0, false
}

func (ev *evaluation) asRat(n number) (*big.Rat, error) {
	exponent, err := 0, error(nil)
	if i := strings.IndexAny(n.text, "eE"); i >= 0 {
		exponent, err = strconv.Atoi(n.text[i+1:])
	}
	if err != nil || exponent < -maxDigits || exponent > maxDigits || len(n.text) > maxDigits {
		return nil, fail("arithmetic is limited to numbers of %d digits", maxDigits)
	}
	ev.charge(4*callCost + 60*(len(n.text)+max(exponent, -exponent)))
	exact, _ := new(big.Rat).SetString(n.text)
	return exact, nil
}

// arithmetic is exact, except that a quotient whose digits never end is rounded.
func (ev *evaluation) arithmetic(operator string, a, b ref.Val) (ref.Val, error) {
	if result := int64Arithmetic(operator, a, b); result != nil {
		return result, nil
	}
	left, right := ev.asNumber(a), ev.asNumber(b)
	x, err := ev.asRat(left)
	if err != nil {
		return nil, err
	}
	y, err := ev.asRat(right)
	if err != nil {
		return nil, err
	}
	integer := left.integer && right.integer
	switch operator {
	case operators.Add:
		return ev.fromRat(x.Add(x, y), integer)
	case operators.Subtract:
		return ev.fromRat(x.Sub(x, y), integer)
	case operators.Multiply:
		return ev.fromRat(x.Mul(x, y), integer)
	}
	if y.Sign() == 0 {
		return nil, fail("division by zero")
	}
	quotient := new(big.Rat).Quo(x, y)
	if integer || operator == operators.Modulo {
		quotient = truncated(quotient)
	}
	if operator == operators.Modulo {
		return ev.fromRat(x.Sub(x, y.Mul(y, quotient)), integer)
	}
	return ev.fromRat(quotient, integer)
}

func truncated(x *big.Rat) *big.Rat {
	return new(big.Rat).SetInt(new(big.Int).Quo(x.Num(), x.Denom()))
}

// int64Arithmetic returns nil unless operands and result are 64-bit integers.
func int64Arithmetic(operator string, a, b ref.Val) ref.Val {
	x, ok := a.(types.Int)
	if _, both := b.(types.Int); !ok || !both {
		return nil
	}
	var result ref.Val
	switch operator {
	case operators.Add:
		result = x.Add(b)
	case operators.Subtract:
		result = x.Subtract(b)
	case operators.Multiply:
		result = x.Multiply(b)
	case operators.Divide:
		result = x.Divide(b)
	default:
		result = x.Modulo(b)
	}
	if types.IsError(result) {
		return nil
	}
	return result
}

func (ev *evaluation) fromRat(x *big.Rat, integer bool) (ref.Val, error) {
	places, ends := x.FloatPrec()
	if !ends {
		f, _ := x.Float64()
		if f == 0 || math.IsInf(f, 0) {
			return nil, fail("the quotient is too large or too small to round")
		}
		ev.chargeMemory(2 * valueBytes)
		return fromFloat(f), nil
	}
	text := x.FloatString(places)
	ev.chargeMemory(valueBytes + len(text))
	if integer {
		return decodeNumber(text), nil
	}
	return number{text: text}, nil
}
