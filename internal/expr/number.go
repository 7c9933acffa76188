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

// number is an exact number that is not a plainly written 64-bit integer, which
// is a types.Int.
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

// asNumber takes a value that isNumber, and pays for reading its text.
func (r *run) asNumber(v ref.Val) number {
	n, ok := v.(number)
	if small, isInt := v.(types.Int); !ok && isInt {
		n = number{text: strconv.FormatInt(int64(small), 10), integer: true}
	}
	r.spend(4*nodeWork + 8*len(n.text))
	return n
}

// asInt reports whether v is a whole number of 64 bits.
func (r *run) asInt(v ref.Val) (types.Int, bool) {
	switch v := v.(type) {
	case types.Int:
		return v, true
	case number:
		digits, _ := payload.WholeNumber(r.asNumber(v).text, len("9223372036854775807"))
		n, err := strconv.ParseInt(digits, 10, 64)
		return types.Int(n), err == nil
	}
	return 0, false
}

func (r *run) asRat(n number) (*big.Rat, error) {
	exponent, err := 0, error(nil)
	if i := strings.IndexAny(n.text, "eE"); i >= 0 {
		exponent, err = strconv.Atoi(n.text[i+1:])
	}
	if err != nil || exponent < -maxDigits || exponent > maxDigits || len(n.text) > maxDigits {
		return nil, fail("arithmetic is limited to numbers of %d digits", maxDigits)
	}
	r.spend(4*callWork + 60*(len(n.text)+max(exponent, -exponent)))
	exact, _ := new(big.Rat).SetString(n.text)
	return exact, nil
}

// arithmetic is exact, but for a quotient whose digits never end.
func (r *run) arithmetic(operator string, a, b ref.Val) (ref.Val, error) {
	if result := smallArithmetic(operator, a, b); result != nil {
		return result, nil
	}
	left, right := r.asNumber(a), r.asNumber(b)
	x, err := r.asRat(left)
	if err != nil {
		return nil, err
	}
	y, err := r.asRat(right)
	if err != nil {
		return nil, err
	}
	integer := left.integer && right.integer
	switch operator {
	case operators.Add:
		return r.fromRat(x.Add(x, y), integer)
	case operators.Subtract:
		return r.fromRat(x.Sub(x, y), integer)
	case operators.Multiply:
		return r.fromRat(x.Mul(x, y), integer)
	}
	if y.Sign() == 0 {
		return nil, fail("division by zero")
	}
	quotient := new(big.Rat).Quo(x, y)
	if integer || operator == operators.Modulo {
		quotient = truncated(quotient)
	}
	if operator == operators.Modulo {
		return r.fromRat(x.Sub(x, y.Mul(y, quotient)), integer)
	}
	return r.fromRat(quotient, integer)
}

func truncated(x *big.Rat) *big.Rat {
	return new(big.Rat).SetInt(new(big.Int).Quo(x.Num(), x.Denom()))
}

// smallArithmetic returns nil unless operands and result are 64-bit integers.
func smallArithmetic(operator string, a, b ref.Val) ref.Val {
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

func (r *run) fromRat(x *big.Rat, integer bool) (ref.Val, error) {
	places, ends := x.FloatPrec()
	if !ends {
		f, _ := x.Float64()
		if f == 0 || math.IsInf(f, 0) {
			return nil, fail("the quotient is too large or too small to round")
		}
		r.reserve(2 * valueSize)
		return fromFloat(f), nil
	}
	text := x.FloatString(places)
	r.reserve(valueSize + len(text))
	if integer {
		return decodeNumber(text), nil
	}
	return number{text: text}, nil
}

// rounding returns a function that rounds exactly. away says, of the fraction
// that was cut off, whether to take one step away from zero.
func rounding(integer bool, away func(fraction *big.Rat) bool) builtin {
	return func(r *run, args []ref.Val) (ref.Val, error) {
		if !isNumber(args[0]) {
			return nil, errNotMine
		}
		x, err := r.asRat(r.asNumber(args[0]))
		if err != nil {
			return nil, err
		}
		whole := truncated(x)
		if fraction := x.Sub(x, whole); away(fraction) {
			whole.Add(whole, big.NewRat(int64(fraction.Sign()), 1))
		}
		return r.fromRat(whole, integer)
	}
}

func never(*big.Rat) bool          { return false }
func above(fraction *big.Rat) bool { return fraction.Sign() > 0 }
func below(fraction *big.Rat) bool { return fraction.Sign() < 0 }
func halfOrMore(fraction *big.Rat) bool {
	return new(big.Rat).Abs(fraction).Cmp(big.NewRat(1, 2)) >= 0
}
