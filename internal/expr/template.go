package expr

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Template is compiled JSON. It is safe for concurrent use.
type Template struct {
	dynamics []*dynamicString
	tail     []byte // the JSON after the last dynamic string
	request  bool   // CompileRequest made it
	faults   []Fault
}

// dynamicString is a string that holds expressions.
type dynamicString struct {
	before  []byte // the JSON between the previous dynamic string and this one
	written []byte // its own JSON
	pointer string
	parts   []part
	url     bool // it is a request's URL, so expressions after its start are percent-encoded
}

// part is a compiled segment: literal text, or an expression.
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
	raw, err := payload.Normalize(payload.OrNull(raw))
	if err != nil {
		faults := []Fault{{Message: err.Error()}}
		return &Template{tail: []byte("null"), faults: faults}, faults
	}
	t := &Template{request: request}
	t.addJSON(raw, t.mayHoldExpression, t.addString)
	return t, t.faults
}

// maxExpressionPointerBytes keeps a long key from being copied for each string below it.
const maxExpressionPointerBytes = 2048

func (t *Template) mayHoldExpression(n payload.Node) bool {
	raw, pointer := n.Raw, n.Pointer
	// Either character of ${ may be written as an escape.
	if !bytes.Contains(raw, []byte("${")) && !bytes.Contains(raw, []byte(`\u0024`)) && !bytes.Contains(raw, []byte(`$\u007`)) {
		return false
	}
	if len(pointer) > maxExpressionPointerBytes {
		t.faults = append(t.faults, Fault{
			payload.CleanText(pointer, maxExpressionPointerBytes),
			fmt.Sprintf("the keys above an expression are over the limit of %d bytes in all; shorten them", maxExpressionPointerBytes),
		})
		return false
	}
	return true
}

// addJSON copies a document to the template, except that it passes each string
// that is wanted to addString. It looks only into wanted arrays and objects.
func (t *Template) addJSON(document []byte, wanted func(payload.Node) bool, addString func(written []byte, pointer string)) {
	copied := 0
	payload.Node{Raw: document}.Walk(func(n payload.Node) bool {
		if !payload.IsString(n.Raw) {
			return (payload.IsObject(n.Raw) || payload.IsArray(n.Raw)) && wanted(n)
		}
		if wanted(n) {
			t.tail = append(t.tail, document[copied:n.Offset]...)
			copied = n.Offset + len(n.Raw)
			addString(n.Raw, n.Pointer)
		}
		return false
	})
	t.tail = append(t.tail, document[copied:]...)
}

func (t *Template) addString(written []byte, pointer string) {
	text := payload.Unquote(written)
	if !strings.Contains(text, "${") {
		t.tail = append(t.tail, written...)
		return
	}
	segments, closed := splitSegments(text)
	if !closed {
		t.faults = append(t.faults, Fault{pointer, "an expression has no closing }; check its quotes and braces, or write $${ for a literal ${"})
	}
	if len(segments) == 1 && !segments[0].Expression {
		t.tail, _ = jsontext.AppendQuote(t.tail, segments[0].Text) // valid, as it came from JSON
		return
	}
	t.addDynamic(written, pointer, segments)
}

func (t *Template) addDynamic(written []byte, pointer string, segments []segment) {
	d := &dynamicString{before: t.tail, written: written, pointer: pointer, url: t.request && pointer == "/url"}
	for _, p := range segments {
		if !p.Expression {
			d.parts = append(d.parts, part{text: p.Text})
			continue
		}
		e, faults := compileExpression(p.Text)
		d.parts = append(d.parts, part{expression: e})
		for _, message := range faults {
			t.faults = append(t.faults, Fault{pointer, excerpt(p.Text) + ": " + message})
		}
	}
	t.dynamics, t.tail = append(t.dynamics, d), nil
}

// Refs lists the variables that the expressions use, in order of appearance and
// once for each string.
func (t *Template) Refs() []Ref {
	var refs []Ref
	seen := map[Ref]bool{}
	for _, d := range t.dynamics {
		for _, p := range d.parts {
			if p.expression == nil {
				continue
			}
			for _, read := range p.expression.reads {
				member, _ := read.member()
				if use := (Ref{d.pointer, read.variable, member}); !seen[use] && !read.ifInScope {
					refs, seen[use] = append(refs, use), true
				}
			}
		}
	}
	return refs
}

// Constant returns the template's value, with $${ unescaped, if it holds no expression.
func (t *Template) Constant() (json.RawMessage, bool) {
	if len(t.dynamics) > 0 {
		return nil, false
	}
	return slices.Clip(t.tail), true
}
