package expr

import (
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

const signalURLFunction = "signal_url"

var signalFunctions = functionTable{
	signalURLFunction: {eval: signalURL, signatures: []cel.FunctionOpt{
		cel.Overload("signal_url", []*cel.Type{cel.StringType}, cel.StringType),
		cel.Overload("signal_url_payload", []*cel.Type{cel.StringType, cel.DynType}, cel.StringType),
	}},
}

func signalURL(ev *evaluation, args []ref.Val) (_ ref.Val, err error) {
	name, ok := args[0].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	var fixed []byte
	if len(args) > 1 {
		if fixed, err = ev.appendJSON(nil, args[1]); err != nil {
			return nil, err
		}
		if err := checkSize("the signal's payload", fixed); err != nil {
			return nil, err
		}
	}
	ev.charge(20*callCost + 10*(len(name)+len(fixed)))
	url := must(ev.scope.SignalURL(string(name), slices.Clip(fixed)))
	ev.chargeString(len(url))
	return types.String(url), nil
}
