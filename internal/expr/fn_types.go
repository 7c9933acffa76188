package expr

import (
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

var typeFunctions = functionTable{
	"bool":   {},
	"bytes":  {},
	"double": {eval: toDecimal},
	"dyn":    {eval: func(_ *evaluation, a []ref.Val) (ref.Val, error) { return a[0], nil }},
	"int":    {eval: rounding(true, never)},
	"string": {eval: toString},
	"type":   {eval: typeOf},
	"uint":   {},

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
	if !isNumber(args[0]) {
		return nil, errUseCEL
	}
	return number{text: ev.asNumber(args[0]).text}, nil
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
