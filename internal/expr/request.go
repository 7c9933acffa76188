package expr

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Request is an http step's object, evaluated except for the strings that read
// secrets. Those are held back until the worker calls Finish. Its JSON is the task's input.
type Request struct {
	Fields json.RawMessage `json:"fields"`         // strings that read secrets are as written
	Held   *Held           `json:"held,omitempty"` // nil when no string reads secrets
	// Auth is the connection whose token is sent. It is apart from Fields, which may all come from data.
	Auth json.RawMessage `json:"auth,omitempty"`
}

// Host is the host and port in the request's URL, or empty. A URL that reads
// secrets is taken as written, so the result is only good for telling calls apart.
func (q Request) Host() string {
	written := payload.Member(q.Fields, "url")
	if !payload.IsString(written) {
		return ""
	}
	_, rest, _ := strings.Cut(payload.Unquote(written), "://")
	if end := strings.IndexAny(rest, "/?#"); end >= 0 {
		rest = rest[:end]
	}
	return strings.ToLower(rest[strings.LastIndexByte(rest, '@')+1:])
}

// WrapRequest hides a Request's JSON from the first release's worker. That one cannot
// finish a request with something held and no fields, and so defers the task, which
// spends no attempt, until a newer worker takes it.
func WrapRequest(request []byte) []byte {
	return slices.Concat([]byte(wrapperStart), request, []byte("}"))
}

// UnwrapRequest returns the Request's JSON in a task's input, whether or not it is wrapped.
func UnwrapRequest(input []byte) []byte {
	if request, wrapped := bytes.CutPrefix(input, []byte(wrapperStart)); wrapped {
		return bytes.TrimSuffix(request, []byte("}"))
	}
	return input
}

const wrapperStart = `{"held":{},"request":`

// Held is what Finish needs to evaluate the strings that read secrets.
type Held struct {
	// Strings holds each by its pointer, with its other expressions evaluated.
	// Nothing else in Fields is evaluated again, whatever it looks like.
	Strings map[string][]segment `json:"strings"`
	// Variables holds the parts of the variables that those strings can read.
	Variables map[string]json.RawMessage `json:"variables,omitempty"`
	Now       time.Time                  `json:"now,omitzero"`
	Seed      []byte                     `json:"seed,omitempty"` // if they call uuid
}

// EvalRequest evaluates all of a CompileRequest template that does not read
// secrets. Each member of the request is held to the payload limits.
func (t *Template) EvalRequest(scope Scope, meter *Meter) (Request, error) {
	var request Request
	err := evaluate(scope, meter, func(ev *evaluation) (err error) {
		held, reads := &Held{Strings: map[string][]segment{}}, map[string][]path{}
		request.Fields, err = ev.render(t, func(out []byte, d *dynamicString) ([]byte, error) {
			if !slices.ContainsFunc(d.parts, part.readsSecrets) {
				return ev.appendDynamic(out, d)
			}
			return ev.appendRaw(out, d.written), ev.hold(held, d, reads)
		})
		if err != nil || len(held.Strings) == 0 {
			return err
		}
		request.Held = held
		return ev.capture(held, reads)
	})
	return request, err
}

func (p part) readsSecrets() bool { return p.expression != nil && p.expression.readsSecrets }

// hold evaluates the parts of a string that read no secret, and adds what the
// others read to reads, by variable.
func (ev *evaluation) hold(held *Held, d *dynamicString, reads map[string][]path) error {
	for i, p := range d.parts {
		seg := segment{Expression: p.readsSecrets()}
		if seg.Expression {
			seg.Text = p.expression.source
			if p.expression.callsUUID {
				held.Seed = must(ev.scope.Seed())
			}
			for _, read := range p.expression.reads {
				reads[read.variable] = append(reads[read.variable], read)
			}
		} else {
			text, err := ev.partText(d, i)
			if err != nil {
				return err
			}
			seg.Text = text
		}
		ev.chargeHeld(len(seg.Text))
		held.Strings[d.pointer] = append(held.Strings[d.pointer], seg)
	}
	return nil
}

// chargeHeld limits all that goes into Held to the size of one payload.
func (ev *evaluation) chargeHeld(size int) {
	ev.heldBytes += size
	if ev.heldBytes > payload.MaxBytes {
		f := fail("the data used beside secrets is over the payload limit of %d MiB", payload.MaxBytes>>20)
		f.tooLarge = true
		panic(abort{f})
	}
}

// capture copies into held the parts of the variables that the paths can reach.
func (ev *evaluation) capture(held *Held, reads map[string][]path) error {
	held.Variables = map[string]json.RawMessage{}
	for _, name := range slices.Sorted(maps.Keys(reads)) {
		var value ref.Val
		switch name {
		case secretsVariable:
		case nowVariable:
			held.Now = ev.scope.Now().UTC()
		case stepsVariable:
			names, named := membersOf(reads[name])
			if !named {
				names = must(ev.scope.StepNames())
			}
			value = ev.steps(names)
		default:
			value = ev.load(scopeKey{name: name})
		}
		if value == nil {
			continue
		}
		raw, err := ev.appendJSON(nil, ev.prune(value, reads[name]))
		if err != nil {
			return err
		}
		ev.chargeHeld(len(raw))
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
	err = evaluate(heldScope{q.Held}, nil, func(ev *evaluation) (err error) {
		ev.secrets = read
		fields, err = ev.render(t, ev.appendDynamic)
		return err
	})
	return fields, read.sensitive(), err
}

// template compiles the fields with the held strings as its only dynamic ones.
func (q Request) template() (*Template, error) {
	fields := []byte(q.Fields)
	if !payload.IsObject(fields) && !payload.IsString(fields) {
		return nil, errors.New("the request's fields are not an object")
	}
	leadsToHeld := map[string]bool{}
	for pointer := range q.Held.Strings {
		leadsToHeld[pointer] = true
		for i := range len(pointer) {
			if pointer[i] == '/' {
				leadsToHeld[pointer[:i]] = true
			}
		}
	}
	t := &Template{request: true}
	t.addJSON(fields, func(n payload.Node) bool { return leadsToHeld[n.Pointer] }, func(written []byte, pointer string) {
		if segments := q.Held.Strings[pointer]; len(segments) > 0 {
			t.addDynamic(written, pointer, segments)
		} else {
			t.tail = append(t.tail, written...)
		}
	})
	return t, nil
}

// heldScope shows expressions what was captured for them.
type heldScope struct{ held *Held }

func (s heldScope) Var(name string) (json.RawMessage, error) { return s.held.Variables[name], nil }
func (s heldScope) Seed() ([]byte, error)                    { return s.held.Seed, nil }
func (s heldScope) Now() time.Time                           { return s.held.Now }

func (s heldScope) Step(name string) (json.RawMessage, error) {
	return payload.Member(s.held.Variables[stepsVariable], name), nil
}

func (s heldScope) StepNames() (names []string, _ error) {
	for key := range payload.Members(s.held.Variables[stepsVariable]) {
		names = append(names, payload.Unquote(key))
	}
	return names, nil
}

// SignalURL is never reached: compiling refuses signal_url beside secrets.
func (heldScope) SignalURL(SignalLink) (string, error) {
	return "", errors.ErrUnsupported
}
