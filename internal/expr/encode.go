package expr

import (
	"encoding/base64"
	"strconv"
	"time"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/payload"
)

// maxOutput is where writing gives up. It leaves room for the rest of a request
// beside a full payload; the exact limit is checked on the finished result.
const maxOutput = payload.MaxBytes + 1<<20

// grow pays for n more bytes of output.
func (r *run) grow(out []byte, n int) {
	if len(out)+n > maxOutput {
		f := fail("the value is over the payload limit of 4 MiB (%d bytes)", payload.MaxBytes)
		f.tooLarge = true
		panic(abort{f})
	}
	r.spend(nodeWork + n/2)
}

func (r *run) appendRaw(out, raw []byte) []byte {
	r.grow(out, len(raw))
	return append(out, raw...)
}

func (r *run) appendString(out []byte, s string) []byte {
	r.grow(out, len(s))
	r.spend(2 * len(s))
	out, _ = jsontext.AppendQuote(out, s) // invalid UTF-8 becomes U+FFFD
	return out
}

func (r *run) appendJSON(out []byte, v ref.Val) (_ []byte, err error) {
	r.grow(out, 1)
	switch v := v.(type) {
	case *list:
		return r.appendList(out, v)
	case *object:
		return r.appendObject(out, v)
	case *types.Optional:
		return r.appendJSON(out, orNull(v))
	case types.Int:
		return strconv.AppendInt(out, int64(v), 10), nil
	case types.Bool:
		return strconv.AppendBool(out, bool(v)), nil
	case types.Null:
		return append(out, "null"...), nil
	case number:
		r.grow(out, len(v.text))
		return append(out, v.text...), nil
	}
	s, err := r.text(v)
	return r.appendString(out, s), err
}

func (r *run) appendList(out []byte, l *list) (_ []byte, err error) {
	if l.raw != nil {
		return r.appendRaw(out, l.raw), nil
	}
	out = append(out, '[')
	for i, item := range l.items {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = r.appendJSON(out, item); err != nil {
			return nil, err
		}
	}
	return append(out, ']'), nil
}

func (r *run) appendObject(out []byte, o *object) (_ []byte, err error) {
	if o.raw != nil {
		return r.appendRaw(out, o.raw), nil
	}
	out = append(out, '{')
	for i, m := range o.members {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = r.appendJSON(append(r.appendString(out, m.key), ':'), m.value); err != nil {
			return nil, err
		}
	}
	return append(out, '}'), nil
}

func orNull(v *types.Optional) ref.Val {
	if v.HasValue() {
		return v.GetValue()
	}
	return types.NullValue
}

// text is a value as a part of a string: its JSON, but for a string's quotes.
func (r *run) text(v ref.Val) (string, error) {
	switch v := v.(type) {
	case types.String:
		return string(v), nil
	case types.Timestamp:
		r.reserve(valueSize)
		return v.UTC().Format(time.RFC3339Nano), nil
	case types.Duration:
		r.reserve(valueSize)
		return v.String(), nil
	case types.Bytes:
		r.reserveText(base64.StdEncoding.EncodedLen(len(v)))
		return base64.StdEncoding.EncodeToString(v), nil
	case *types.Type:
		return v.TypeName(), nil
	case *types.Optional:
		return r.text(orNull(v))
	case *list, *object, number, types.Int, types.Bool, types.Null:
		return r.encode(v)
	}
	return "", fail("JSON cannot hold %s", kind(v))
}

func (r *run) encode(v ref.Val) (string, error) {
	out, err := r.appendJSON(nil, v)
	r.reserve(len(out))
	return string(out), err
}
