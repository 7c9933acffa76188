package expr

import (
	"regexp"
	"strconv"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

const defaultFunction = "default"

var typeFunctions = functionTable{
	"bool":   {},
	"bytes":  {},
	"double": {eval: toDecimal},
	"dyn":    {eval: func(_ *evaluation, a []ref.Val) (ref.Val, error) { return a[0], nil }},
	"int":    {eval: rounding(true, never)},
	"string": {eval: toString},
	"type":   {eval: typeOf},
	"uint":   {},

	defaultFunction:           {signatures: takes(2)}, // evaluated by lazyCall
	"hasValue":                {},
	"optional.none":           {},
	"optional.of":             {eval: func(_ *evaluation, a []ref.Val) (ref.Val, error) { return types.OptionalOf(a[0]), nil }},
	"optional.ofNonZeroValue": {eval: ofNonZero},
	"optional.unwrap":         {},
	"or":                      {}, // evaluated by lazyCall
	"orValue":                 {}, // evaluated by lazyCall
	"unwrapOpt":               {},
	"value":                   {},
}

func typeOf(_ *evaluation, args []ref.Val) (ref.Val, error) {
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
	return nil, errUseCEL
}

func toDecimal(ev *evaluation, args []ref.Val) (ref.Val, error) {
	if text, ok := args[0].(types.String); ok && wouldLoseDigits(string(text)) {
		ev.charge(callCost + 10*len(text))
		return number{text: string(text)}, nil
	}
	if !isNumber(args[0]) {
		return nil, errUseCEL
	}
	return number{text: ev.asNumber(args[0]).text}, nil
}

var plainDecimal = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?$`)

// wouldLoseDigits reports whether text is a decimal, such as an amount of money, that 64 bits cannot hold.
func wouldLoseDigits(text string) bool {
	const alwaysKeptDigits = 15
	if len(text) <= alwaysKeptDigits || len(text) > maxDigits || !plainDecimal.MatchString(text) {
		return false
	}
	f, err := strconv.ParseFloat(text, 64)
	return err != nil || payload.CompareNumbers(text, strconv.FormatFloat(f, 'e', -1, 64)) != 0
}

func toString(ev *evaluation, args []ref.Val) (ref.Val, error) {
	switch args[0].(type) {
	case number, types.Duration, types.Timestamp:
		text, err := ev.text(args[0])
		return types.String(text), err
	}
	return nil, errUseCEL
}

func ofNonZero(ev *evaluation, args []ref.Val) (ref.Val, error) {
	measure := args[0]
	switch measure.(type) {
	case *list, *object:
		measure, _ = size(ev, args)
	case number:
	default:
		return nil, errUseCEL
	}
	if ev.equal(measure, types.IntZero) {
		return types.OptionalNone, nil
	}
	return types.OptionalOf(args[0]), nil
}
