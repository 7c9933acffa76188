package expr

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Request is an http step's object, evaluated but for its secrets. Its JSON is the task's input.
type Request struct {
	Fields json.RawMessage `json:"fields"`         // strings that read secrets are as written
	Held   *Held           `json:"held,omitempty"` // nil when no string reads secrets
}

// Held is what Finish needs to evaluate the strings that read secrets.
type Held struct {
	// Strings holds each by its pointer, with its other expressions evaluated.
	// Nothing else in Fields is evaluated again, whatever it looks like.
	Strings map[string][]piece `json:"strings"`
	// Variables holds the parts of the variables that those strings can read.
	Variables map[string]json.RawMessage `json:"variables,omitempty"`
	Now       time.Time                  `json:"now,omitzero"`
}

// EvalRequest evaluates all of a CompileRequest template that does not read
// secrets. Each member of the request is held to the payload limits.
func (t *Template) EvalRequest(scope Scope, meter *Meter) (Request, error) {
	var request Request
	err := evaluate(scope, meter, func(r *run) (err error) {
		held, reads := &Held{Strings: map[string][]piece{}}, map[string][]path{}
		request.Fields, err = r.render(t, func(out []byte, h *hole) ([]byte, error) {
			if !slices.ContainsFunc(h.parts, part.readsSecrets) {
				return r.fill(out, h)
			}
			return r.appendRaw(out, h.written), r.hold(held, h, reads)
		})
		if err != nil || len(held.Strings) == 0 {
			return err
		}
		request.Held = held
		return r.capture(held, reads)
	})
	return request, err
}

func (p part) readsSecrets() bool { return p.expression != nil && p.expression.secrets }

// hold evaluates the parts of a string that read no secret, and adds what the
// others read to reads, by variable.
func (r *run) hold(held *Held, h *hole, reads map[string][]path) error {
	for i, p := range h.parts {
		kept := piece{Expression: p.readsSecrets()}
		if kept.Expression {
			kept.Text = p.expression.source
			for _, read := range p.expression.reads {
				reads[read.variable] = append(reads[read.variable], read)
			}
		} else {
			text, err := r.partText(h, i)
			if err != nil {
				return err
			}
			kept.Text = text
		}
		r.keep(len(kept.Text))
		held.Strings[h.pointer] = append(held.Strings[h.pointer], kept)
	}
	return nil
}

// keep holds all that goes into Held to the size of one payload.
func (r *run) keep(size int) {
	r.kept += size
	if r.kept > payload.MaxBytes {
		panic(abort{&failure{message: "the data used beside secrets is over the payload limit of 4 MiB", tooLarge: true}})
	}
}

func (r *run) capture(held *Held, reads map[string][]path) error {
	held.Variables = map[string]json.RawMessage{}
	for _, name := range slices.Sorted(maps.Keys(reads)) {
		var value ref.Val
		switch name {
		case secretsVariable:
		case nowVariable:
			held.Now = r.scope.Now().UTC()
		case stepsVariable:
			names, named := membersOf(reads[name])
			if !named {
				names = must(r.scope.StepNames())
			}
			value = r.steps(names)
		default:
			value = r.load(root{name: name})
		}
		if value == nil {
			continue
		}
		raw, err := r.appendJSON(nil, r.prune(value, reads[name]))
		if err != nil {
			return err
		}
		r.keep(len(raw))
		held.Variables[name] = raw
	}
	return nil
}

// SecretLookup returns a secret's value. Its error is returned by Finish unchanged.
type SecretLookup func(name string) (value string, found bool, err error)

// Finish returns the complete fields. sensitive lists, longest first, every secret
// value read and the strings made from them, to be scrubbed from replies and errors.
// An *Error, which a missing secret is, never holds a secret's value.
func (q Request) Finish(lookup SecretLookup) (fields json.RawMessage, sensitive []string, err error) {
	if q.Held == nil {
		return q.Fields, nil, nil
	}
	t, err := q.template()
	if err != nil {
		return nil, nil, err
	}
	read := newSecrets(lookup)
	err = evaluate(heldScope{q.Held}, nil, func(r *run) (err error) {
		r.secrets = read
		fields, err = r.render(t, r.fill)
		return err
	})
	return fields, read.sensitive(), err
}

// template has a hole at each held string.
func (q Request) template() (*Template, error) {
	fields := []byte(q.Fields)
	if len(fields) == 0 || fields[0] != '{' && fields[0] != '"' {
		return nil, errors.New("the request's fields are not an object")
	}
	leadsToHole := map[string]bool{}
	for pointer := range q.Held.Strings {
		leadsToHole[pointer] = true
		for i := range len(pointer) {
			if pointer[i] == '/' {
				leadsToHole[pointer[:i]] = true
			}
		}
	}
	t := &Template{request: true}
	t.walk(fields, "", func(_ []byte, pointer string) bool { return leadsToHole[pointer] }, func(written []byte, pointer string) {
		if pieces := q.Held.Strings[pointer]; len(pieces) > 0 {
			t.addHole(written, pointer, pieces)
		} else {
			t.tail = append(t.tail, written...)
		}
	})
	return t, nil
}

// heldScope shows expressions what was captured for them.
type heldScope struct{ held *Held }

func (s heldScope) Var(name string) (json.RawMessage, error) { return s.held.Variables[name], nil }
func (s heldScope) Now() time.Time                           { return s.held.Now }

func (s heldScope) Step(name string) (json.RawMessage, error) {
	for key, value := range payload.Members(s.held.Variables[stepsVariable]) {
		if isKey(key, name) {
			return value, nil
		}
	}
	return nil, nil
}

func (s heldScope) StepNames() (names []string, _ error) {
	for key := range payload.Members(s.held.Variables[stepsVariable]) {
		names = append(names, payload.Unquote(key))
	}
	return names, nil
}

// SignalURL is never reached: compiling refuses signal_url beside secrets.
func (heldScope) SignalURL(string, json.RawMessage) (string, error) {
	return "", errors.ErrUnsupported
}
