package event

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// template is a member of a trigger or a source. The zero template is an absent member.
type template struct {
	compiled *expr.Template
	pointer  string
}

// templates compiles the members of one object, and keeps the first fault.
type templates struct{ err error }

// compile takes checked JSON that may read now and the given variables.
func (ts *templates) compile(pointer string, raw json.RawMessage, variables ...string) template {
	if payload.IsNull(raw) || ts.err != nil {
		return template{}
	}
	compiled, faults := expr.Compile(raw)
	if len(faults) > 0 {
		ts.err = fault.Field(pointer+faults[0].Pointer, "%s", faults[0].Message)
		return template{}
	}
	for _, ref := range compiled.Refs() {
		if ref.Variable != "now" && !slices.Contains(variables, ref.Variable) {
			ts.err = fault.Field(pointer+ref.Pointer, "there is no variable %s; in scope here are %s and now (write $${ for a literal ${)",
				payload.Quote(ref.Variable), strings.Join(variables, ", "))
			break
		}
	}
	return template{compiled, pointer}
}

// compileText is compile for a string, which is absent if it is nil.
func (ts *templates) compileText(pointer string, text *string, variables ...string) template {
	if text == nil {
		return template{}
	}
	raw, _ := payload.Marshal(*text) // it was decoded from checked JSON
	return ts.compile(pointer, raw, variables...)
}

func (t template) given() bool { return t.compiled != nil }

func (t template) failure(pointer, message string) error {
	field := strings.ReplaceAll(t.pointer[1:]+pointer, "/", ".")
	return fault.New(fault.Invalid, expr.CategoryExpression, "%s: %s", field, message)
}

func (t template) eval(s scope) (json.RawMessage, error) {
	raw, err := t.compiled.Eval(s, expr.NewMeter(false))
	if failure, ok := errors.AsType[*expr.Error](err); ok {
		err = t.failure(failure.Pointer, failure.Message)
	}
	return raw, err
}

// text evaluates a template that gives text, or returns otherwise for an absent one.
func (t template) text(s scope, otherwise string) (string, error) {
	if !t.given() {
		return otherwise, nil
	}
	raw, err := t.eval(s)
	if err != nil {
		return "", err
	}
	return t.asText("", raw)
}

// asText takes a number or a boolean as its text, since ids are often numbers.
func (t template) asText(pointer string, raw []byte) (string, error) {
	switch {
	case payload.IsString(raw):
		return payload.Unquote(raw), nil
	case payload.IsNumber(raw) || payload.IsBool(raw):
		return string(raw), nil
	}
	return "", t.failure(pointer, "must be text or a number, not "+payload.Describe(payload.OrNull(raw)))
}

// scope gives templates their variables, each made only if it is read.
type scope map[string]func() json.RawMessage

func (s scope) Var(name string) (json.RawMessage, error) {
	if value := s[name]; value != nil {
		return value(), nil
	}
	return nil, nil
}
func (scope) Step(string) (json.RawMessage, error) { return nil, nil }
func (scope) StepNames() ([]string, error)         { return nil, nil }
func (scope) Now() time.Time                       { return time.Now().UTC() }
func (scope) Seed() ([]byte, error) {
	return nil, &expr.Error{Message: "uuid can be called only in a flow; leave an id out to have one made", Category: expr.CategoryExpression}
}
func (scope) SignalURL(expr.SignalLink) (string, error) {
	return "", &expr.Error{Message: "signal_url can be called only in a flow", Category: expr.CategoryExpression}
}
