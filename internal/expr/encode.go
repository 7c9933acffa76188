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

// maxOutputBytes is where writing gives up. It leaves room for the rest of a request
// beside a full payload; the exact limit is checked on the finished result.
const maxOutputBytes = payload.MaxBytes + 1<<20

// chargeOutput charges for n more bytes of output.
func (ev *evaluation) chargeOutput(out []byte, n int) {
	if len(out)+n > maxOutputBytes {
		f := fail("the value is over the payload limit of %d MiB (%d bytes)", payload.MaxBytes>>20, payload.MaxBytes)
		f.tooLarge = true
		panic(abort{f})
	}
	ev.charge(visitCost + n/2)
}

func (ev *evaluation) appendRaw(out, raw []byte) []byte {
	ev.chargeOutput(out, len(raw))
	return append(out, raw...)
}

func (ev *evaluation) appendString(out []byte, s string) []byte {
	ev.chargeOutput(out, len(s))
	ev.charge(2 * len(s))
	out, _ = jsontext.AppendQuote(out, s) // invalid UTF-8 becomes U+FFFD
	return out
}

func (ev *evaluation) appendJSON(out []byte, v ref.Val) (_ []byte, err error) {
	ev.chargeOutput(out, 1)
	switch v := v.(type) {
	case *list:
		return ev.appendList(out, v)
	case *object:
		return ev.appendObject(out, v)
	case *types.Optional:
		return ev.appendJSON(out, orNull(v))
	case types.Int:
		return strconv.AppendInt(out, int64(v), 10), nil
	case types.Bool:
		return strconv.AppendBool(out, bool(v)), nil
	case types.Null:
		return append(out, "null"...), nil
	case number:
		ev.chargeOutput(out, len(v.text))
		return append(out, v.text...), nil
	}
	s, err := ev.text(v)
	return ev.appendString(out, s), err
}

func (ev *evaluation) appendList(out []byte, l *list) (_ []byte, err error) {
	if l.raw != nil {
		return ev.appendRaw(out, l.raw), nil
	}
	out = append(out, '[')
	for i, item := range l.items {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = ev.appendJSON(out, item); err != nil {
			return nil, err
		}
	}
	return append(out, ']'), nil
}

func (ev *evaluation) appendObject(out []byte, o *object) (_ []byte, err error) {
	if o.raw != nil {
		return ev.appendRaw(out, o.raw), nil
	}
	out = append(out, '{')
	for i, m := range o.members {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = ev.appendJSON(append(ev.appendString(out, m.key), ':'), m.value); err != nil {
			return nil, err
		}
	}
	return append(out, '}'), nil
}

// text returns a value as it appears within a string: its JSON, less a string's quotes.
func (ev *evaluation) text(v ref.Val) (string, error) {
	switch v := v.(type) {
	case types.String:
		return string(v), nil
	case types.Timestamp:
		ev.chargeMemory(valueBytes)
		return v.UTC().Format(time.RFC3339Nano), nil
	case types.Duration:
		ev.chargeMemory(valueBytes)
		return v.String(), nil
	case types.Bytes:
		ev.chargeString(base64.StdEncoding.EncodedLen(len(v)))
		return base64.StdEncoding.EncodeToString(v), nil
	case *types.Type:
		return v.TypeName(), nil
	case *types.Optional:
		return ev.text(orNull(v))
	case *list, *object, number, types.Int, types.Bool, types.Null:
		return ev.encode(v)
	}
	return "", fail("JSON cannot hold %s", typeName(v))
}

func (ev *evaluation) encode(v ref.Val) (string, error) {
	out, err := ev.appendJSON(nil, v)
	ev.chargeMemory(len(out))
	return string(out), err
}
