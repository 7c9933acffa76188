package expr

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// call tries the function's own implementation, and then cel-go's.
func (ev *evaluation) call(f *callable, args []ref.Val) (ref.Val, error) {
	if f.eval != nil {
		if value, err := f.eval(ev, args); !errors.Is(err, errUseCEL) {
			return value, err
		}
	}
	ev.charge(callCost + visitCost*len(f.overloads))
	celArgs, ok := ev.matchOverload(f, args, false)
	if _, isOperator := operators.FindReverse(f.name); !ok && !isOperator {
		celArgs, ok = ev.matchOverload(f, args, true)
	}
	if !ok || f.celEval == nil {
		return nil, mismatch(f, args)
	}
	f.cost(ev, args, celArgs)
	if f.around != nil {
		result, err := f.around(ev, f.celEval, args)
		if err != nil {
			return nil, err
		}
		return ev.fromCELResult(result), nil
	}
	result := invoke(f.celEval, celArgs)
	if err, failed := result.(*types.Err); failed {
		ev.charge(4 * callCost)
		return nil, fail("%s failed", f.displayName()).because(err)
	}
	return ev.fromCELResult(result), nil
}

func mismatch(f *callable, args []ref.Val) error {
	names := make([]string, len(args))
	for i, arg := range args {
		names[i] = typeName(arg)
	}
	hint := ""
	if slices.ContainsFunc(args, isNumber) && slices.Contains(names, typeName(types.String(""))) {
		hint = "; convert with string(…), int(…) or double(…)"
	}
	return fail("%s does not take %s%s", f.displayName(), strings.Join(names, " and "), hint)
}

// invoke turns a panic into an error, as cel-go's own interpreter does.
func invoke(celEval *functions.Overload, args []ref.Val) (result ref.Val) {
	defer func() {
		if recover() != nil {
			result = types.NewErr("it cannot take these arguments")
		}
	}()
	switch {
	case len(args) == 1 && celEval.Unary != nil:
		return celEval.Unary(args[0])
	case len(args) == 2 && celEval.Binary != nil:
		return celEval.Binary(args[0], args[1])
	}
	return celEval.Function(args...)
}

// matchOverload converts the arguments for the first overload that takes them.
// When loose, an integer will do for a decimal, a whole decimal for an integer,
// and a string for bytes.
func (ev *evaluation) matchOverload(f *callable, args []ref.Val, loose bool) ([]ref.Val, bool) {
	celArgs := make([]ref.Val, len(args))
next:
	for _, overload := range f.overloads {
		params := overload.ArgTypes()
		if len(params) != len(args) {
			continue
		}
		for i, param := range params {
			if celArgs[i] = ev.toCEL(args[i], param, loose); !param.IsAssignableRuntimeType(celArgs[i]) {
				continue next
			}
		}
		return celArgs, true
	}
	return nil, false
}

// toCEL converts v to the type of a parameter, or returns it unchanged if it cannot.
func (ev *evaluation) toCEL(v ref.Val, to *types.Type, loose bool) ref.Val {
	switch wanted := to.Kind(); {
	case wanted == types.ListKind:
		if l, ok := v.(*list); ok {
			return types.NewRefValList(types.DefaultTypeAdapter, ev.items(l))
		}
	case wanted == types.IntKind && isNumber(v) && (loose || ev.asNumber(v).integer):
		if n, ok := ev.asInt(v); ok {
			return n
		}
	case wanted == types.DoubleKind && isNumber(v) && (loose || !ev.asNumber(v).integer):
		if f, err := strconv.ParseFloat(ev.asNumber(v).text, 64); err == nil {
			return types.Double(f)
		}
	case wanted == types.BytesKind && loose:
		if s, ok := v.(types.String); ok {
			ev.chargeMemory(len(s))
			return types.Bytes(s)
		}
	}
	return v
}

// fromCELResult converts the result of a call to cel-go, and charges for its memory.
func (ev *evaluation) fromCELResult(v ref.Val) ref.Val {
	ev.chargeString(byteLength(v))
	if made, ok := v.(traits.Lister); ok {
		l := ev.newList(0)
		for items := made.Iterator(); items.HasNext() == types.True; {
			ev.push(l, items.Next())
		}
		return l
	}
	return fromCEL(v)
}

// fromCEL turns cel-go's unsigned integers and finite doubles into exact numbers.
func fromCEL(v ref.Val) ref.Val {
	switch v := v.(type) {
	case types.Double:
		return fromFloat(float64(v))
	case types.Uint:
		return decodeNumber(strconv.FormatUint(uint64(v), 10))
	}
	return v
}
