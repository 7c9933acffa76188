package expr

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/types/ref"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Template is compiled JSON. It is safe for concurrent use.
type Template struct {
	holes   []*hole
	tail    []byte // the JSON after the last hole
	request bool
	faults  []Fault
}

// hole is a string that holds expressions.
type hole struct {
	before  []byte // the JSON since the hole before
	written []byte
	pointer string
	parts   []part
	url     bool
}

// part is literal text, or an expression.
type part struct {
	text       string
	expression *expression
}

// Compile compiles valid JSON; empty is null. With faults the template is still
// returned, for its Refs. Which variables exist is for the caller to check with
// Refs. That includes secrets, which only CompileRequest's templates can read.
func Compile(raw json.RawMessage) (*Template, []Fault) { return compile(raw, false) }

// CompileRequest compiles an http step's whole object, for EvalRequest.
func CompileRequest(raw json.RawMessage) (*Template, []Fault) { return compile(raw, true) }

// Literal returns a template that yields raw, whatever its strings hold.
func Literal(raw json.RawMessage) *Template {
	return &Template{tail: payload.OrNull(raw)}
}

func compile(raw []byte, request bool) (*Template, []Fault) {
	raw, err := payload.Normalize(Literal(raw).tail)
	if err != nil {
		faults := []Fault{{Message: err.Error()}}
		return &Template{tail: []byte("null"), faults: faults}, faults
	}
	t := &Template{request: request}
	t.walk(raw, "", t.mayHoldExpression, t.addString)
	return t, t.faults
}

// maxPointerBytes keeps a long key from being copied for each string below it.
const maxPointerBytes = 2048

func (t *Template) mayHoldExpression(raw []byte, pointer string) bool {
	// Either character of ${ may be written as an escape.
	if !bytes.Contains(raw, []byte("${")) && !bytes.Contains(raw, []byte(`\u0024`)) && !bytes.Contains(raw, []byte(`$\u007`)) {
		return false
	}
	if len(pointer) > maxPointerBytes {
		t.faults = append(t.faults, Fault{
			payload.CleanText(pointer, maxPointerBytes),
			fmt.Sprintf("the keys above an expression are over the limit of %d bytes in all; shorten them", maxPointerBytes),
		})
		return false
	}
	return true
}

// walk copies JSON to the tail, but hands each string that is wanted to visit.
// It looks only into the arrays and objects that are wanted.
func (t *Template) walk(raw []byte, pointer string, wanted func([]byte, string) bool, visit func([]byte, string)) {
	switch {
	case !bytes.ContainsAny(raw[:1], `"[{`) || !wanted(raw, pointer):
		t.tail = append(t.tail, raw...)
	case raw[0] == '"':
		visit(raw, pointer)
	default:
		t.tail = append(t.tail, raw[0])
		count := 0
		child := func(key, value []byte, name string) {
			if count++; count > 1 {
				t.tail = append(t.tail, ',')
			}
			if key != nil {
				t.tail = append(append(t.tail, key...), ':')
			}
			t.walk(value, payload.Pointer(pointer, name), wanted, visit)
		}
		if raw[0] == '[' {
			for item := range payload.Items(raw) {
				child(nil, item, strconv.Itoa(count))
			}
		} else {
			for key, value := range payload.Members(raw) {
				child(key, value, payload.Unquote(key))
			}
		}
		t.tail = append(t.tail, raw[len(raw)-1])
	}
}

func (t *Template) addString(written []byte, pointer string) {
	text := payload.Unquote(written)
	if !strings.Contains(text, "${") {
		t.tail = append(t.tail, written...)
		return
	}
	pieces, closed := cut(text)
	if !closed {
		t.faults = append(t.faults, Fault{pointer, "an expression has no closing }; check its quotes and braces, or write $${ for a literal ${"})
	}
	if len(pieces) == 1 && !pieces[0].Expression {
		t.tail, _ = jsontext.AppendQuote(t.tail, pieces[0].Text) // valid, as it came from JSON
		return
	}
	t.addHole(written, pointer, pieces)
}

func (t *Template) addHole(written []byte, pointer string, pieces []piece) {
	h := &hole{before: t.tail, written: written, pointer: pointer, url: t.request && pointer == "/url"}
	for _, p := range pieces {
		if !p.Expression {
			h.parts = append(h.parts, part{text: p.Text})
			continue
		}
		e, faults := compileExpression(p.Text)
		h.parts = append(h.parts, part{expression: e})
		for _, message := range faults {
			t.faults = append(t.faults, Fault{pointer, excerpt(p.Text) + ": " + message})
		}
	}
	t.holes, t.tail = append(t.holes, h), nil
}

// Refs lists the variables that the expressions use, in order of appearance and
// once for each string.
func (t *Template) Refs() []Ref {
	var refs []Ref
	seen := map[Ref]bool{}
	for _, h := range t.holes {
		for _, p := range h.parts {
			if p.expression == nil {
				continue
			}
			for _, read := range p.expression.reads {
				member, _ := read.member()
				if use := (Ref{h.pointer, read.variable, member}); !seen[use] {
					refs, seen[use] = append(refs, use), true
				}
			}
		}
	}
	return refs
}

// Constant returns the template's value, with $${ unescaped, if it holds no expression.
func (t *Template) Constant() (json.RawMessage, bool) {
	if len(t.holes) > 0 {
		return nil, false
	}
	return slices.Clip(t.tail), true
}

// Eval returns the template's value: compact JSON within the payload limits, which
// may share memory with the scope's. The error is an *Error, ErrCostly or the scope's own.
func (t *Template) Eval(scope Scope, meter *Meter) (value json.RawMessage, err error) {
	err = evaluate(scope, meter, func(r *run) (err error) {
		value, err = r.render(t, r.fill)
		return err
	})
	return value, err
}

// render writes the template, with fill writing each hole.
func (r *run) render(t *Template, fill func(out []byte, h *hole) ([]byte, error)) (out []byte, err error) {
	if len(t.faults) > 0 {
		r.pointer = t.faults[0].Pointer
		return nil, fail("%s", t.faults[0].Message)
	}
	for _, h := range t.holes {
		r.pointer, r.expression = h.pointer, nil
		if out, err = fill(r.appendRaw(out, h.before), h); err != nil {
			return nil, err
		}
	}
	r.pointer, r.expression = "", nil
	out = r.appendRaw(out, t.tail)
	if !t.request {
		return out, checkSize("the value", out)
	}
	for key, value := range payload.Members(out) {
		if err := checkSize("the value", value); err != nil {
			r.pointer = payload.Pointer("", payload.Unquote(key))
			return nil, err
		}
	}
	return out, nil
}

func checkSize(what string, raw []byte) error {
	if err := payload.CheckSize(what, raw); err != nil {
		return &failure{message: err.Error(), tooLarge: true}
	}
	return nil
}

func (r *run) fill(out []byte, h *hole) ([]byte, error) {
	if e := h.parts[0].expression; e != nil && len(h.parts) == 1 {
		r.begin(e)
		if raw := r.plain(e); len(raw) > 0 {
			if out != nil {
				return r.appendRaw(out, raw), nil
			}
			r.grow(nil, len(raw))
			return slices.Clip(raw), nil // it is the whole template, so nothing is copied
		}
		value, err := e.eval(r)
		if err != nil {
			return nil, err
		}
		return r.appendJSON(out, value)
	}
	var joined []byte
	for i := range h.parts {
		text, err := r.partText(h, i)
		if err != nil {
			return nil, err
		}
		r.grow(joined, len(text))
		joined = append(joined, text...)
	}
	return r.appendString(out, string(joined)), nil
}

func (r *run) begin(e *expression) {
	r.expression = e
	r.secrets.putDown()
	if len(r.locals) < e.locals {
		r.locals = make([]local, e.locals)
	}
}

// plain returns an expression's JSON if it is a plain path that leads somewhere.
func (r *run) plain(e *expression) []byte {
	if !e.plain {
		return nil
	}
	return r.resolve(e.reads[0])
}

func (r *run) partText(h *hole, i int) (text string, err error) {
	e := h.parts[i].expression
	if e == nil {
		return h.parts[i].text, nil
	}
	r.begin(e)
	var value ref.Val
	if raw := r.plain(e); len(raw) > 0 {
		value = r.decode(raw)
	} else if value, err = e.eval(r); err != nil {
		return "", err
	}
	if text, err = r.text(value); h.url && i > 0 {
		r.grow(nil, len(text))
		r.spend(10 * len(text))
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
