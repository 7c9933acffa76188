package expr

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Eval returns the template's value: compact JSON within the payload limits, which
// may share memory with the scope's. The error is an *Error, ErrCostly or the scope's own.
func (t *Template) Eval(scope Scope, meter *Meter) (value json.RawMessage, err error) {
	err = evaluate(scope, meter, func(ev *evaluation) (err error) {
		value, err = ev.render(t, ev.appendDynamic)
		return err
	})
	return value, err
}

// render writes the template, and calls write for each dynamic string.
func (ev *evaluation) render(t *Template, write func(out []byte, d *dynamicString) ([]byte, error)) (out []byte, err error) {
	if len(t.faults) > 0 {
		ev.pointer = t.faults[0].Pointer
		return nil, fail("%s", t.faults[0].Message)
	}
	for _, d := range t.dynamics {
		ev.pointer, ev.expression = d.pointer, nil
		if out, err = write(ev.appendRaw(out, d.before), d); err != nil {
			return nil, err
		}
	}
	ev.pointer, ev.expression = "", nil
	out = ev.appendRaw(out, t.tail)
	if !t.request {
		return out, checkSize("the value", out)
	}
	for key, value := range payload.Members(out) {
		if err := checkSize("the value", value); err != nil {
			ev.pointer = payload.Pointer("", payload.Unquote(key))
			return nil, err
		}
	}
	return out, nil
}

func checkSize(what string, raw []byte) error {
	if err := payload.CheckSize(what, raw); err != nil {
		return &evalError{message: err.Error(), tooLarge: true}
	}
	return nil
}

// appendDynamic evaluates a string. One that is a single expression takes the type
// of its value; any other stays a string.
func (ev *evaluation) appendDynamic(out []byte, d *dynamicString) ([]byte, error) {
	if e := d.parts[0].expression; e != nil && len(d.parts) == 1 {
		ev.begin(e)
		if raw := ev.pathValue(e); len(raw) > 0 {
			if out != nil {
				return ev.appendRaw(out, raw), nil
			}
			ev.chargeOutput(nil, len(raw))
			return slices.Clip(raw), nil // it is the whole template, so nothing is copied
		}
		value, err := e.eval(ev)
		if err != nil {
			return nil, err
		}
		return ev.appendJSON(out, value)
	}
	var joined []byte
	for i := range d.parts {
		text, err := ev.partText(d, i)
		if err != nil {
			return nil, err
		}
		ev.chargeOutput(joined, len(text))
		joined = append(joined, text...)
	}
	return ev.appendString(out, string(joined)), nil
}

// begin prepares to evaluate one expression.
func (ev *evaluation) begin(e *expression) {
	ev.expression = e
	ev.secrets.beginExpression()
	if len(ev.locals) < e.locals {
		ev.locals = make([]local, e.locals)
	}
}

// pathValue returns the JSON of an expression that is only a path. It returns nil
// for any other, or if the path leads nowhere.
func (ev *evaluation) pathValue(e *expression) []byte {
	if !e.isPath {
		return nil
	}
	return ev.resolve(e.reads[0])
}

func (ev *evaluation) partText(d *dynamicString, i int) (text string, err error) {
	e := d.parts[i].expression
	if e == nil {
		return d.parts[i].text, nil
	}
	ev.begin(e)
	var value ref.Val
	if raw := ev.pathValue(e); len(raw) > 0 {
		value = ev.decode(raw)
	} else if value, err = e.eval(ev); err != nil {
		return "", err
	}
	if text, err = ev.text(value); d.url && i > 0 {
		ev.chargeOutput(nil, len(text))
		ev.charge(10 * len(text))
		text = percentEncode(text)
	}
	return text, err
}

// percentEncode makes text safe in any part of a URL. "." and ".." are encoded
// too, since in a path they would lead elsewhere.
func percentEncode(text string) string {
	if text == "." || text == ".." {
		return strings.Repeat("%2E", len(text))
	}
	return strings.ReplaceAll(url.QueryEscape(text), "+", "%20")
}
