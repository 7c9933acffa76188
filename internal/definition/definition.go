// Package definition reads the definition language. It checks all that can be
// known at registration and compiles the rest into steps for the core to run.
package definition

import (
	"cmp"
	_ "embed" // for the language's schema
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/definition/inputschema"
	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Bounds on a definition.
const (
	MaxBytes            = 1 << 20
	MaxNesting          = 32 // lists of steps inside one another
	MaxNameBytes        = 128
	MaxPathBytes        = 1023
	MaxItems            = 100_000 // in one for_each
	MaxLimits           = 16      // on one step or definition
	MaxDimensions       = 32      // in an http step's usage
	MaxSignalNameBytes  = 256
	MaxDescriptionBytes = 16 << 10
	MaxAwaited          = 10_000  // steps in one await
	MaxParts            = 400_000 // list entries and fields, apart from those of data
	MaxFaults           = 1000    // reported at once
)

// Definition is a compiled definition. It is safe for concurrent use.
type Definition struct {
	JSON        json.RawMessage // compact, with numbers and order as written; store this
	Description string
	Group              // its steps
	Output      Value  // when absent, the flow's output is the value of Steps
	Reads       []Read // by Output
	Policy      Layer
	Limits      Field[[]Limit]
	Format      int     // the lowest that can run it
	Warnings    []Fault // what is legal but probably wrong; only Parse finds them

	WaitsForEvents bool // in a step of its own; what a task awaits is not known

	inputSchema     *inputschema.Schema
	defaults        *inputschema.Defaults
	appliesDefaults bool
}

// Fault is one mistake in a definition.
type Fault = source.Fault

// Parse reads and checks a definition in JSON or YAML. Its error is a
// *fault.Error; one with code invalid_definition lists a []Fault as "faults".
func Parse(text []byte) (*Definition, error) {
	if len(text) > MaxBytes {
		return nil, fault.New(fault.TooLarge, "too_large",
			"the definition has %d bytes and the limit is 1 MiB (%d); move data to the input, or steps to a child flow", len(text), MaxBytes)
	}
	doc, faults, err := source.Read(text)
	if err != nil {
		return nil, err
	}
	if doc == nil {
		return nil, refusal(faults)
	}
	var c compiler
	d := c.definition(doc.JSON)
	doc.Locate(c.faults)
	if faults = append(faults, c.faults...); len(faults) > 0 {
		return nil, refusal(faults)
	}
	doc.Locate(c.warnings)
	d.Warnings = byLine(c.warnings)
	return d, nil
}

// Load compiles the JSON of a definition that Parse once accepted. Whatever
// registration would refuse today fails only the step that meets it.
func Load(stored []byte) (*Definition, error) {
	if !json.Valid(stored) {
		return nil, errors.New("the stored definition is not JSON")
	}
	c := compiler{stored: true}
	return c.definition(slices.Clone(stored)), nil
}

// ParseAwaited reads the checked JSON list of steps that a task awaits. They
// are taken literally, and one that is only a name has no Kind. Pointers in its
// error start with /steps.
func ParseAwaited(raw json.RawMessage) ([]*Step, error) {
	c := compiler{literal: true}
	steps := c.awaited(node{raw: raw, name: "steps", pointer: "/steps"})
	if len(c.faults) > 0 {
		return nil, refusal(c.faults)
	}
	return steps, nil
}

// LoadAwaited compiles the JSON of one step that ParseAwaited returned.
func LoadAwaited(stored []byte) (*Step, error) {
	if !json.Valid(stored) {
		return nil, errors.New("the stored step is not JSON")
	}
	c := compiler{literal: true, stored: true}
	step := c.step(node{raw: slices.Clone(stored)}, scope{})
	step.JSON = slices.Clone(stored)
	return step, nil
}

func byLine(faults []Fault) []Fault {
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return faults[:min(len(faults), MaxFaults)]
}

func refusal(faults []Fault) error {
	faults = byLine(faults)
	first := faults[0]
	detail := first.Message
	if first.Line > 0 {
		detail = fmt.Sprintf("line %d: %s", first.Line, detail)
	}
	if len(faults) > 1 {
		detail += fmt.Sprintf(" (the first of %d faults)", len(faults))
	}
	return fault.New(fault.Invalid, "invalid_definition", "%s", detail).At(first.Pointer).With("faults", faults)
}

// FillInput returns an input, of checked JSON, as the flow sees it: with its defaults, under apply_defaults.
func (d *Definition) FillInput(input json.RawMessage) (json.RawMessage, error) {
	if !d.appliesDefaults || d.defaults == nil {
		return input, nil
	}
	filled, err := d.defaults.Fill(input)
	if err != nil {
		return nil, fault.New(fault.Invalid, "invalid_input", "the input does not fit the definition's input_schema: %v", err).At("/input")
	}
	return filled, fault.Under("/input", payload.CheckSize("the input with its defaults", filled))
}

// AcceptInput is FillInput and then CheckInput.
func (d *Definition) AcceptInput(input json.RawMessage) (json.RawMessage, error) {
	filled, err := d.FillInput(input)
	if err != nil {
		return nil, err
	}
	return filled, d.CheckInput(filled)
}

// CheckInput refuses an input, of checked JSON, that input_schema does not allow.
func (d *Definition) CheckInput(input json.RawMessage) error {
	if d.inputSchema == nil {
		return nil
	}
	miss := d.inputSchema.Check(payload.OrNull(input))
	if miss == nil {
		return nil
	}
	return fault.New(fault.Invalid, "invalid_input", "the input does not fit the definition's input_schema: %s", miss.Message).
		At("/input" + miss.Pointer)
}

// FreezePolicy returns a new flow's policy: the start's, over the definition's
// with its templates filled in from input.
func (d *Definition) FreezePolicy(start policy.Overrides, input json.RawMessage, meter *expr.Meter) (policy.Overrides, error) {
	own, err := d.Policy.Eval(inputScope(input), meter)
	if failed, ok := errors.AsType[*expr.Error](err); ok {
		err = fault.New(fault.Invalid, "invalid_input",
			"the input does not fit the definition's %s: %s", failed.Pointer[1:], failed.Message).At("/input")
	}
	if err != nil {
		return policy.Overrides{}, err
	}
	frozen := policy.Merge(own, start)
	return frozen, fault.Under("/policy", frozen.CheckBudgets())
}

// inputScope is all that a policy's templates may read.
type inputScope json.RawMessage

func (s inputScope) Var(name string) (json.RawMessage, error) {
	if name == "input" {
		return payload.OrNull(s), nil
	}
	return nil, nil
}
func (inputScope) Step(string) (json.RawMessage, error) { return nil, nil }
func (inputScope) StepNames() ([]string, error)         { return nil, nil }
func (inputScope) Now() time.Time                       { return time.Time{} }
func (inputScope) Seed() ([]byte, error) {
	return nil, &expr.Error{Message: "a definition's policy cannot call uuid", Category: expr.CategoryExpression}
}
func (inputScope) SignalURL(expr.SignalLink) (string, error) {
	return "", &expr.Error{Message: "a policy cannot call signal_url", Category: expr.CategoryExpression}
}

//go:embed schema.json
var schema []byte

// Schema returns the language's JSON Schema, for editors.
func Schema() []byte { return slices.Clone(schema) }
