package inputschema

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Bounds on a number that a schema holds or examines. The library compares
// exactly, by writing every digit out.
const (
	MaxDigits   = 10_000
	MaxExponent = 1000
)

var extremeMessage = fmt.Sprintf("a schema can only check a number of up to %d digits, with an exponent of up to %d", MaxDigits, MaxExponent)

// Bounds at registration. The library takes quadratic time over subschemas, and
// a pattern's counted repeats are written out.
const (
	MaxSubschemas   = 5000
	MaxPatternParts = 200_000 // in all the patterns of one schema
)

// boundedPatterns compiles regular expressions until they have the most parts.
func boundedPatterns(most int) jsonschema.RegexpEngine {
	parts, compiled := 0, map[string]*regexp.Regexp{}
	return func(pattern string) (jsonschema.Regexp, error) {
		if re := compiled[pattern]; re != nil {
			return re, nil
		}
		tree, err := syntax.Parse(pattern, syntax.Perl)
		if err != nil {
			return nil, err
		}
		if parts += partsOf(tree); parts > most {
			return nil, fmt.Errorf("the patterns expand to over %d parts; use maxLength rather than large repeat counts", most)
		}
		compiled[pattern], err = regexp.Compile(pattern)
		return compiled[pattern], err
	}
}

func partsOf(tree *syntax.Regexp) int {
	parts := 1
	if tree.Op == syntax.OpLiteral {
		parts = len(tree.Rune)
	}
	for _, sub := range tree.Sub {
		parts += partsOf(sub)
	}
	return parts * max(tree.Min, tree.Max, 1)
}

// extremeNumber stands in for a number past the bounds. It is no JSON type, so
// any schema that looks at it fails, and the others pass it by.
type extremeNumber struct{}

// defuser replaces extreme numbers in decoded JSON.
type defuser struct {
	path    []string
	schemas int       // objects and booleans, which may each be one
	depth   int       // the greatest seen
	first   *Mismatch // nil if there was none
}

func (d *defuser) defuse(v any) any {
	switch v := v.(type) {
	case bool:
		d.schemas++
	case map[string]any:
		d.schemas++
		for name, member := range v {
			v[name] = d.inside(name, member)
		}
	case []any:
		for i, item := range v {
			v[i] = d.inside(strconv.Itoa(i), item)
		}
	case json.Number:
		if isExtreme(string(v)) {
			d.found()
			return extremeNumber{}
		}
	}
	return v
}

func (d *defuser) inside(name string, v any) any {
	d.path = append(d.path, name)
	d.depth = max(d.depth, len(d.path))
	v = d.defuse(v)
	d.path = d.path[:len(d.path)-1]
	return v
}

func (d *defuser) found() {
	if d.first == nil {
		d.first = &Mismatch{Message: extremeMessage}
		for _, name := range d.path {
			d.first.Pointer = payload.Pointer(d.first.Pointer, name)
		}
	}
}

func isExtreme(number string) bool {
	at := strings.IndexAny(number, "eE")
	if at < 0 || len(number) > MaxDigits {
		return len(number) > MaxDigits
	}
	exponent, err := strconv.Atoi(number[at+1:])
	return err != nil || exponent > MaxExponent || exponent < -MaxExponent
}

// allowance is how often one check may apply a subschema. Each failure keeps a
// copy of its path, so a deep input gets less.
func allowance(inputBytes, depth int) int { return (250_000 + inputBytes) / (1 + depth/16) }

var errTooCostly = errors.New("checking it takes too many steps; simplify the schema's nested choices and references")

// validator is a compiled schema that gives up. A small schema whose references
// branch can otherwise take exponential time.
type validator struct {
	schema *jsonschema.Schema
	visits int // that remain
}

func newValidator(schema *jsonschema.Schema) *validator {
	v := &validator{schema: schema}
	v.meter(reflect.ValueOf(schema), map[*jsonschema.Schema]bool{})
	return v
}

// meter hooks every subschema's format, the only code of ours that the library
// calls before it descends.
func (v *validator) meter(at reflect.Value, seen map[*jsonschema.Schema]bool) {
	switch at.Kind() { //nolint:exhaustive // nothing else leads to a subschema
	case reflect.Pointer, reflect.Interface:
		if schema, ok := reflect.TypeAssert[*jsonschema.Schema](at); ok && at.Kind() == reflect.Pointer && schema != nil {
			if seen[schema] {
				return
			}
			seen[schema] = true
			schema.Format = v.counting(schema.Format)
		}
		v.meter(at.Elem(), seen)
	case reflect.Struct:
		for i := range at.NumField() {
			if field := at.Field(i); field.CanInterface() {
				v.meter(field, seen)
			}
		}
	case reflect.Slice, reflect.Map:
		for _, element := range at.Seq2() {
			v.meter(element, seen)
		}
	}
}

func (v *validator) counting(format *jsonschema.Format) *jsonschema.Format {
	if format == nil {
		format = &jsonschema.Format{Validate: func(any) error { return nil }}
	}
	return &jsonschema.Format{Name: format.Name, Validate: func(value any) error {
		// Once spent, every subschema fails here, and the descent unwinds.
		if v.visits--; v.visits < 0 {
			return errTooCostly
		}
		return format.Validate(value)
	}}
}

func (v *validator) validate(doc any, visits int) error {
	v.visits = visits
	err := v.schema.Validate(doc)
	if v.visits < 0 {
		return errTooCostly
	}
	return err
}
