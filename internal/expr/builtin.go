package expr

import (
	"errors"
	"slices"
	"unicode/utf8"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
)

// builtin stands in for a function of cel-go where that would lose exactness or
// order, or could not be stopped. It is given as many arguments as the function
// declares, the receiver first.
type builtin func(r *run, args []ref.Val) (ref.Val, error)

// errNotMine leaves a call to cel-go, which also refuses arguments of wrong types.
var errNotMine = errors.New("not a builtin's case")

var builtins = map[string]builtin{
	operators.Add:           add,
	operators.Subtract:      arithmetic(operators.Subtract),
	operators.Multiply:      arithmetic(operators.Multiply),
	operators.Divide:        arithmetic(operators.Divide),
	operators.Modulo:        arithmetic(operators.Modulo),
	operators.Negate:        negate,
	operators.LogicalNot:    not,
	operators.Equals:        func(r *run, a []ref.Val) (ref.Val, error) { return types.Bool(r.equal(a[0], a[1])), nil },
	operators.NotEquals:     func(r *run, a []ref.Val) (ref.Val, error) { return types.Bool(!r.equal(a[0], a[1])), nil },
	operators.Less:          ordering(-1, -1),
	operators.LessEquals:    ordering(-1, 0),
	operators.Greater:       ordering(1, 1),
	operators.GreaterEquals: ordering(0, 1),
	operators.In:            in,

	"size":     size,
	"type":     typeOf,
	"dyn":      func(_ *run, a []ref.Val) (ref.Val, error) { return a[0], nil },
	"int":      rounding(true, never),
	"double":   toDecimal,
	"string":   toString,
	"duration": toDuration,
	"matches":  matches,

	"math.ceil":  rounding(false, above),
	"math.floor": rounding(false, below),
	"math.round": rounding(false, halfOrMore),
	"math.trunc": rounding(false, never),
	"math.abs":   abs,
	"math.@min":  extreme(-1),
	"math.@max":  extreme(1),

	"optional.of":             func(_ *run, a []ref.Val) (ref.Val, error) { return types.OptionalOf(a[0]), nil },
	"optional.ofNonZeroValue": ofNonZero,

	"distinct":              distinct,
	"join":                  join,
	"flatten":               flatten,
	"sort":                  func(r *run, a []ref.Val) (ref.Val, error) { return sortBy(r, []ref.Val{a[0], a[0]}) },
	"@sortByAssociatedKeys": sortBy,
	"hasAll":                setTest(func(r *run, a, b []ref.Val) bool { return r.shared(a, b) == len(b) }),
	"hasAny":                setTest(func(r *run, a, b []ref.Val) bool { return r.shared(a, b) > 0 }),
	"hasOnly":               setTest(func(r *run, a, b []ref.Val) bool { return r.shared(b, a) == len(a) }),
	"hasExactly":            setTest(func(r *run, a, b []ref.Val) bool { return r.shared(a, b) == len(b) && r.shared(b, a) == len(a) }),
	"cel.@mapInsert":        mapInsert,

	"json.encode":     jsonEncode,
	"json.decode":     jsonDecode,
	"json.parse":      jsonParse,
	signalURLFunction: signalURL,
}

const signalURLFunction = "signal_url"

func arithmetic(operator string) builtin {
	return func(r *run, args []ref.Val) (ref.Val, error) {
		if !isNumber(args[0]) || !isNumber(args[1]) {
			return nil, errNotMine
		}
		return r.arithmetic(operator, args[0], args[1])
	}
}

func add(r *run, args []ref.Val) (ref.Val, error) {
	switch a := args[0].(type) {
	case types.String:
		if b, ok := args[1].(types.String); ok {
			r.reserveText(len(a) + len(b))
			return a + b, nil
		}
	case *list:
		if b, ok := args[1].(*list); ok {
			sum := r.newList(len(r.items(a)) + len(r.items(b)))
			sum.items = append(append(sum.items, a.items...), b.items...)
			return sum, nil
		}
	}
	return arithmetic(operators.Add)(r, args)
}

func negate(r *run, args []ref.Val) (ref.Val, error) {
	return arithmetic(operators.Subtract)(r, []ref.Val{types.IntZero, args[0]})
}

func abs(r *run, args []ref.Val) (ref.Val, error) {
	if !isNumber(args[0]) {
		return nil, errNotMine
	}
	if r.compareNumbers(args[0], types.IntZero) < 0 {
		return negate(r, args)
	}
	return args[0], nil
}

func not(_ *run, args []ref.Val) (ref.Val, error) {
	value, err := condition(args[0], nil)
	return types.Bool(!value), err
}

func ordering(least, most int) builtin {
	return func(r *run, args []ref.Val) (ref.Val, error) {
		order, err := r.compare(args[0], args[1])
		return types.Bool(least <= order && order <= most), err
	}
}

func in(r *run, args []ref.Val) (ref.Val, error) {
	switch within := args[1].(type) {
	case *list:
		return types.Bool(r.contains(r.items(within), args[0])), nil
	case *object:
		key, err := r.key(args[0])
		return types.Bool(err == nil && r.member(within, key) != nil), nil
	}
	return nil, errNotMine
}

func size(r *run, args []ref.Val) (ref.Val, error) {
	switch v := args[0].(type) {
	case *list:
		return types.Int(len(r.items(v))), nil
	case *object:
		return types.Int(len(r.members(v))), nil
	case types.String:
		r.spend(len(v))
		return types.Int(utf8.RuneCountInString(string(v))), nil
	}
	return nil, errNotMine
}

func typeOf(_ *run, args []ref.Val) (ref.Val, error) {
	switch v := args[0].(type) {
	case *list:
		return types.ListType, nil
	case *object:
		return types.MapType, nil
	case number:
		if v.integer {
			return types.IntType, nil
		}
		return types.DoubleType, nil
	}
	return nil, errNotMine
}

func toDecimal(r *run, args []ref.Val) (ref.Val, error) {
	if !isNumber(args[0]) {
		return nil, errNotMine
	}
	return number{text: r.asNumber(args[0]).text}, nil
}

func toString(r *run, args []ref.Val) (ref.Val, error) {
	switch args[0].(type) {
	case number, types.Duration, types.Timestamp:
		text, err := r.text(args[0])
		return types.String(text), err
	}
	return nil, errNotMine
}

// toDuration reads days and weeks too, as sleep does.
func toDuration(r *run, args []ref.Val) (ref.Val, error) {
	if text, ok := args[0].(types.String); ok {
		r.spend(10 * callWork)
		if span, err := duration.Parse(string(text)); err == nil {
			return types.Duration{Duration: span}, nil
		}
	}
	return nil, errNotMine
}

func ofNonZero(r *run, args []ref.Val) (ref.Val, error) {
	measure := args[0]
	switch measure.(type) {
	case *list, *object:
		measure, _ = size(r, args)
	case number:
	default:
		return nil, errNotMine
	}
	if r.equal(measure, types.IntZero) {
		return types.OptionalNone, nil
	}
	return types.OptionalOf(args[0]), nil
}

func jsonEncode(r *run, args []ref.Val) (ref.Val, error) {
	text, err := r.encode(args[0])
	return types.String(text), err
}

func jsonDecode(r *run, args []ref.Val) (ref.Val, error) {
	text, ok := args[0].(types.String)
	if !ok {
		return nil, errNotMine
	}
	r.spend(4*callWork + 20*len(text))
	r.reserve(2 * len(text))
	raw, err := payload.Normalize([]byte(text))
	if err != nil {
		return nil, fail("json.decode cannot read its text").because(err)
	}
	return r.decode(raw), nil
}

func jsonParse(r *run, args []ref.Val) (ref.Val, error) {
	switch value, err := jsonDecode(r, args); {
	case errors.Is(err, errNotMine):
		return nil, err
	case value != nil:
		return types.OptionalOf(value), nil
	}
	return types.OptionalNone, nil
}

func signalURL(r *run, args []ref.Val) (_ ref.Val, err error) {
	name, ok := args[0].(types.String)
	if !ok {
		return nil, errNotMine
	}
	var fixed []byte
	if len(args) > 1 {
		if fixed, err = r.appendJSON(nil, args[1]); err != nil {
			return nil, err
		}
		if err := checkSize("the signal's payload", fixed); err != nil {
			return nil, err
		}
	}
	r.spend(20*callWork + 10*(len(name)+len(fixed)))
	url := must(r.scope.SignalURL(string(name), slices.Clip(fixed)))
	r.reserveText(len(url))
	return types.String(url), nil
}
