package expr

import (
	"encoding/hex"
	"errors"
	"net/url"
	"unicode/utf8"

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
	"hex.decode": {signatures: []cel.FunctionOpt{
		cel.Overload("hex_decode", []*cel.Type{cel.StringType}, cel.BytesType, cel.UnaryBinding(hexDecode)),
	}},
	"hex.encode": {signatures: []cel.FunctionOpt{
		cel.Overload("hex_encode", []*cel.Type{cel.BytesType}, cel.StringType, cel.UnaryBinding(hexEncode)),
	}},
	"json.decode": {eval: jsonDecode, signatures: []cel.FunctionOpt{
		cel.Overload("json_decode", []*cel.Type{cel.StringType}, cel.DynType),
	}},
	"json.encode": {eval: jsonEncode},
	"json.parse":  {eval: jsonParse, maxArgs: 1}, // a second argument names a protocol buffer's type
	"url.decode":  {eval: urlDecode, signatures: takes(1)},
	"url.encode":  {eval: urlEncode, signatures: takes(1)},
}

func hexEncode(data ref.Val) ref.Val { return types.String(hex.EncodeToString(bytesOf(data))) }

func hexDecode(arg ref.Val) ref.Val {
	text, _ := arg.(types.String)
	data, err := hex.DecodeString(string(text))
	if err != nil {
		return types.NewErr("the text is not pairs of hexadecimal digits")
	}
	return types.Bytes(data)
}

// urlEncode takes any value, as a request's url does.
func urlEncode(ev *evaluation, args []ref.Val) (ref.Val, error) {
	text, err := ev.text(args[0])
	ev.charge(callCost + 10*len(text))
	text = percentEncode(text)
	ev.chargeString(len(text))
	return types.String(text), err
}

func urlDecode(ev *evaluation, args []ref.Val) (ref.Val, error) {
	encoded, ok := args[0].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	ev.charge(callCost + 10*len(encoded))
	ev.chargeString(len(encoded))
	text, err := url.QueryUnescape(string(encoded))
	if err != nil || !utf8.ValidString(text) {
		return nil, fail("url.decode takes percent-encoded UTF-8, in which each %% comes before two hexadecimal digits")
	}
	return types.String(text), nil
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
	raw, err := payload.Normalize(payload.ReplaceLoneSurrogates([]byte(text)))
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
