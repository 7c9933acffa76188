package expr

import (
	"errors"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

var encodingFunctions = functionTable{
	"base64.decode":    {},
	"base64.decodeUrl": {},
	"base64.encode":    {},
	"base64.encodeUrl": {},
	"json.decode": {eval: jsonDecode, signatures: []cel.FunctionOpt{
		cel.Overload("json_decode", []*cel.Type{cel.StringType}, cel.DynType),
	}},
	"json.encode": {eval: jsonEncode},
	"json.parse":  {eval: jsonParse, maxArgs: 1}, // a second argument names a protocol buffer's type
}

func jsonEncode(ev *evaluation, args []ref.Val) (ref.Val, error) {
	text, err := ev.encode(args[0])
	return types.String(text), err
}

func jsonDecode(ev *evaluation, args []ref.Val) (ref.Val, error) {
	text, ok := args[0].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	ev.charge(4*callCost + 20*len(text))
	ev.chargeMemory(2 * len(text))
	raw, err := payload.Normalize([]byte(text))
	if err != nil {
		return nil, fail("json.decode cannot read its text").because(err)
	}
	return ev.decode(raw), nil
}

func jsonParse(ev *evaluation, args []ref.Val) (ref.Val, error) {
	switch value, err := jsonDecode(ev, args); {
	case errors.Is(err, errUseCEL):
		return nil, err
	case value != nil:
		return types.OptionalOf(value), nil
	}
	return types.OptionalNone, nil
}
