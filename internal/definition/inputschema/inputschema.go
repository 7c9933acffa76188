// Package inputschema checks inputs against a user's JSON Schema, with exact
// numbers, bounded work and no access to files or the network.
package inputschema

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	location        = "sluice:///input_schema"
	maxMessageBytes = 512
	maxListed       = 5 // mismatches in one message
)

// Mismatch is a place that breaks a schema, and why.
type Mismatch struct {
	Pointer string
	Message string
}

// Schema is a JSON Schema, compiled on first use. It is safe for concurrent use.
type Schema struct {
	raw        []byte
	lenient    bool      // it could pass an extreme number that it has looked at
	validators sync.Pool // each counts its own work, so they cannot be shared
}

// forgiving finds the keywords under which a failed comparison can mean success.
var forgiving = regexp.MustCompile(`"(not|if|oneOf|maxContains|uniqueItems)"\s*:`)

// New wraps a schema of checked JSON. Without $schema it is draft 2020-12.
func New(raw []byte) *Schema { return &Schema{raw: raw, lenient: forgiving.Match(raw)} }

// Faults lists what is wrong with the schema itself, with pointers within it.
func (s *Schema) Faults() []Mismatch {
	v, faults := s.compile(MaxSubschemas, MaxPatternParts)
	if v != nil {
		s.validators.Put(v)
	}
	return faults
}

type noLoader struct{}

func (noLoader) Load(string) (any, error) { return nil, errors.ErrUnsupported }

func (s *Schema) compile(maxSubschemas, maxPatternParts int) (*validator, []Mismatch) {
	var d defuser
	doc, err := d.decode(s.raw)
	if d.first != nil {
		return nil, []Mismatch{*d.first}
	}
	if d.schemas > maxSubschemas {
		return nil, []Mismatch{{Message: fmt.Sprintf("it holds %d objects and booleans, and the limit is %d; share repeated parts through $defs", d.schemas, maxSubschemas)}}
	}
	compiler := jsonschema.NewCompiler()
	compiler.UseRegexpEngine(boundedPatterns(maxPatternParts))
	compiler.UseLoader(noLoader{}) // the default one reads file: references
	compiler.DefaultDraft(jsonschema.Draft2020)
	if err == nil {
		err = compiler.AddResource(location, doc)
	}
	var compiled *jsonschema.Schema
	if err == nil {
		compiled, err = compiler.Compile(location)
	}
	if err == nil {
		return newValidator(compiled), nil
	}
	if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		if failed, ok := errors.AsType[*jsonschema.ValidationError](invalid.Err); ok {
			return nil, slices.CompactFunc(mismatches(failed, true), func(a, b Mismatch) bool { return a.Pointer == b.Pointer })
		}
	}
	text := err.Error()
	if outside, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		text = fmt.Sprintf("it refers to %s, but nothing is ever fetched; copy that schema into $defs", payload.Quote(outside.URL))
	}
	return nil, []Mismatch{{Message: payload.CleanText(strings.ReplaceAll(text, location, ""), maxMessageBytes)}}
}

// Check returns nil if the input, of checked JSON, fits. Otherwise it points to
// the first place that does not, and its message lists a few.
func (s *Schema) Check(input []byte) *Mismatch {
	v, ok := s.validators.Get().(*validator)
	if !ok {
		var faults []Mismatch
		if v, faults = s.compile(math.MaxInt, math.MaxInt); v == nil {
			return &Mismatch{Message: "the schema cannot be used; register it again: " + faults[0].Message}
		}
	}
	defer s.validators.Put(v)

	var d defuser
	doc, err := d.decode(input)
	if d.first != nil && s.lenient {
		return d.first
	}
	if err == nil {
		err = v.validate(doc, allowance(len(input), d.depth))
	}
	if err == nil {
		return nil
	}
	failed, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return &Mismatch{Message: err.Error()}
	}
	all := mismatches(failed, false)
	var listed []string
	for _, m := range all[:min(len(all), maxListed)] {
		listed = append(listed, fmt.Sprintf("at /input%s, %s", payload.CleanText(m.Pointer, maxMessageBytes), m.Message))
	}
	return &Mismatch{all[0].Pointer, strings.Join(listed, "; ")}
}

func (d *defuser) decode(raw []byte) (any, error) {
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(raw))
	return d.defuse(doc), err
}

// maxMismatches is how many are put into words.
const maxMismatches = 100

// mismatches flattens an error, in order of pointer. It opens a failed choice
// only on request, since no one alternative is the fault.
func mismatches(root *jsonschema.ValidationError, openChoices bool) (all []Mismatch) {
	printer := message.NewPrinter(language.English)
	var walk func(*jsonschema.ValidationError)
	walk = func(e *jsonschema.ValidationError) {
		if len(all) == maxMismatches {
			return
		}
		leaf := len(e.Causes) == 0
		switch e.ErrorKind.(type) {
		case *kind.AnyOf, *kind.OneOf, *kind.Contains, *kind.MinContains, *kind.PropertyNames:
			leaf = leaf || !openChoices
		}
		if !leaf {
			for _, cause := range e.Causes {
				walk(cause)
			}
			return
		}
		var pointer string
		for _, name := range e.InstanceLocation {
			pointer = payload.Pointer(pointer, name)
		}
		all = append(all, Mismatch{pointer, payload.CleanText(describe(e.ErrorKind, printer), maxMessageBytes)})
	}
	walk(root)
	slices.SortStableFunc(all, func(a, b Mismatch) int { return cmp.Compare(a.Pointer, b.Pointer) })
	return all
}

func describe(k jsonschema.ErrorKind, printer *message.Printer) string {
	if _, ok := k.(*kind.InvalidJsonValue); ok {
		return extremeMessage
	}
	return k.LocalizedString(printer)
}
