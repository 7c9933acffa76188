// Package source turns a file in JSON or YAML 1.2 into JSON with the same
// exact values, and remembers which line each came from.
package source

import (
	"bytes"
	"encoding/json"
	"regexp"
	"sort"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Fault is one mistake in a file.
type Fault struct {
	Pointer string `json:"pointer"`
	Line    int    `json:"line,omitzero"` // from 1
	Message string `json:"message"`
}

// maxFaultBytes keeps many faults under one huge key from making a huge answer.
const maxFaultBytes = 2048

// NewFault returns a fault of bounded size. A pointer that is too long gives
// way to that of a value around it.
func NewFault(pointer string, line int, message string) Fault {
	if len(pointer) > maxFaultBytes {
		pointer = strings.Clone(pointer[:strings.LastIndexByte(pointer[:maxFaultBytes], '/')])
	}
	return Fault{pointer, line, payload.CleanText(message, maxFaultBytes)}
}

// Document is a file's value.
type Document struct {
	JSON json.RawMessage // compact

	text  []byte // the same value, in which marks' offsets count
	marks []mark
}

// mark says that the text from offset on came from line.
type mark struct{ offset, line int }

// Quoted keys tell JSON from YAML's flow style. JSON is never read as YAML,
// which would take a comment or a missing comma for part of a string.
var jsonStart = regexp.MustCompile(`^\s*(//|/\*|\[|\{\s*(["}/]|$))`)

// Read returns a file's value and its faults. The document is nil when the
// faults leave nothing to check further. The error, a *fault.Error, is for
// broken JSON or an unknown encoding.
func Read(data []byte) (*Document, []Fault, error) {
	doc, faults, err := read(data)
	if err == nil && doc != nil && pointerBytes(doc.JSON, 0) > MaxPointerBytes {
		return nil, append(faults, Fault{Line: 1, Message: "the pointers of all the values add up to more than the limit of 64 MiB; " +
			"shorten the keys above large lists and objects, or pass that data as input"}), nil
	}
	return doc, faults, err
}

// MaxPointerBytes bounds the sum of every value's JSON pointer. Compiling keeps
// pointers, so a long key over many values would cost their product.
const MaxPointerBytes = 64 << 20

func pointerBytes(raw []byte, own int) int {
	total := own
	switch {
	case payload.IsObject(raw):
		for key, value := range payload.Members(raw) {
			total += pointerBytes(value, own+len(key)-len(`"`))
		}
	case payload.IsArray(raw):
		for item := range payload.Items(raw) {
			total += pointerBytes(item, own+len("/0"))
		}
	}
	return total
}

func read(data []byte) (*Document, []Fault, error) {
	text, err := payload.ToUTF8(data)
	if err != nil {
		return nil, nil, err
	}
	if !jsonStart.Match(text) {
		doc, faults := readYAML(text)
		looksLikeJSON := bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) && !bytes.Contains(text, []byte("${"))
		if doc != nil || !looksLikeJSON {
			return doc, faults, nil
		}
	}
	doc, err := readJSON(text)
	return doc, nil, err
}

func readJSON(text []byte) (*Document, error) {
	doc := &Document{text: text, marks: lineStarts(text)}
	compact, err := payload.Normalize(text)
	if f := fault.As(err); f != nil {
		return nil, f.With("line", doc.lineAt(brokenAt(text)))
	} else if err != nil {
		return nil, err
	}
	doc.JSON = compact
	return doc, payload.CheckSize("the definition", compact)
}

// brokenAt returns the offset of the first thing that is not strict JSON.
func brokenAt(text []byte) int {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	if syntax, ok := decoder.SkipValue().(*jsontext.SyntacticError); ok { //nolint:errorlint // never wrapped
		return int(syntax.ByteOffset)
	}
	return len(text) - len(bytes.TrimSpace(text[decoder.InputOffset():]))
}

func lineStarts(text []byte) []mark {
	marks := []mark{{0, 1}}
	for i, b := range text {
		if b == '\n' || b == '\r' && !bytes.HasPrefix(text[i+1:], []byte("\n")) {
			marks = append(marks, mark{i + 1, len(marks) + 1})
		}
	}
	return marks
}

func (d *Document) lineAt(offset int) int {
	after := sort.Search(len(d.marks), func(i int) bool { return d.marks[i].offset > offset })
	return d.marks[max(after-1, 0)].line
}

// place is a node in the tree of the pointers being looked for.
type place struct {
	line   int
	inside map[string]*place
}

// Locate sets each fault's line: that of its pointer, or else of the nearest
// value around it that exists.
func (d *Document) Locate(faults []Fault) {
	if len(faults) == 0 {
		return
	}
	root := new(place)
	paths := make([][]*place, len(faults))
	for i, f := range faults {
		at := root
		paths[i] = append(paths[i], at)
		for name := range jsontext.Pointer(f.Pointer).Tokens() {
			if at.inside == nil {
				at.inside = map[string]*place{}
			}
			if at.inside[name] == nil {
				at.inside[name] = new(place)
			}
			at = at.inside[name]
			paths[i] = append(paths[i], at)
		}
	}
	value := bytes.TrimLeft(d.text, whiteSpace)
	top := payload.Node{Raw: value, Offset: len(d.text) - len(value)}
	root.line = d.lineAt(top.Offset)
	d.locateWithin(top, root)
	for i, path := range paths {
		for _, at := range path {
			if at.line > 0 {
				faults[i].Line = at.line
			}
		}
	}
}

const whiteSpace = " \t\r\n"

// locateWithin sets the lines of the places inside a value. A member's line is that of its key.
func (d *Document) locateWithin(value payload.Node, at *place) {
	if at.inside == nil {
		return
	}
	for name, child := range value.Children() {
		next := at.inside[name]
		if next == nil {
			continue
		}
		offset := child.Offset
		if payload.IsObject(value.Raw) {
			offset = len(bytes.TrimRight(d.text[:offset], whiteSpace+":")) - 1 // the key's closing quote
		}
		next.line = d.lineAt(offset)
		d.locateWithin(child, next)
	}
}
