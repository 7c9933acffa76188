package expr

import (
	"crypto/hmac"
	"crypto/sha256"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// cryptoFunctions take bytes, or a string for its UTF-8, and give bytes.
var cryptoFunctions = functionTable{
	"crypto.sha256": {cost: hashCost, signatures: []cel.FunctionOpt{
		cel.Overload("sha256", []*cel.Type{cel.BytesType}, cel.BytesType, cel.UnaryBinding(sha256Of)),
	}},
	"crypto.hmacSha256": {cost: hashCost, signatures: []cel.FunctionOpt{
		cel.Overload("hmac_sha256", []*cel.Type{cel.BytesType, cel.BytesType}, cel.BytesType, cel.BinaryBinding(hmacSHA256Of)),
	}},
}

func hashCost(ev *evaluation, args, celArgs []ref.Val) {
	ev.charge(4 * callCost)
	linearCost(ev, args, celArgs)
}

// bytesOf returns an argument whose overload declares it as bytes.
func bytesOf(v ref.Val) []byte {
	data, _ := v.(types.Bytes)
	return data
}

func sha256Of(data ref.Val) ref.Val {
	sum := sha256.Sum256(bytesOf(data))
	return types.Bytes(sum[:])
}

func hmacSHA256Of(key, message ref.Val) ref.Val {
	mac := hmac.New(sha256.New, bytesOf(key))
	mac.Write(bytesOf(message))
	return types.Bytes(mac.Sum(nil))
}
