package payload

import (
	"encoding/json"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var marshalOptions = jsonv2.JoinOptions(
	jsonv2.Deterministic(true),
	jsonv1.OmitEmptyWithLegacySemantics(true),
	jsonv1.FormatDurationAsNano(true),
	jsontext.PreserveRawStrings(true),
	jsontext.AllowInvalidUTF8(true),    // a bad byte in a message must not lose the message
	jsontext.AllowDuplicateNames(true), // payloads were checked on their way in
	jsonv2.WithMarshalers(jsonv2.JoinMarshalers(
		jsonv2.MarshalToFunc(func(enc *jsontext.Encoder, raw *json.RawMessage) error {
			if len(*raw) == 0 {
				return enc.WriteToken(jsontext.Null)
			}
			return enc.WriteValue(jsontext.Value(*raw))
		}),
		jsonv2.MarshalToFunc(func(enc *jsontext.Encoder, n *json.Number) error {
			if *n == "" {
				return enc.WriteToken(jsontext.Int(0))
			}
			return enc.WriteValue(jsontext.Value(*n))
		}),
	)),
)

// Marshal is like encoding/json's, with sorted map keys and the same omitempty,
// except that it does not escape HTML, writes nil slices and maps as [] and {},
// and keeps the numbers and escapes of a json.RawMessage. An empty one is null.
func Marshal(v any) ([]byte, error) {
	return jsonv2.Marshal(v, marshalOptions)
}
