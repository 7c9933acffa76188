// Package expr compiles and evaluates templates: JSON whose strings may hold
// CEL expressions in ${…}.
//
// cel-go parses the expressions and supplies their functions. The walk over the
// syntax tree is this package's own, because cel-go's interpreter rounds numbers
// to 64 bits, ranges over maps in random order, and charges for a call only
// after it has done the work.
//
// Compile finds the strings that hold expressions (template.go, syntax.go) and
// turns each syntax tree into closures (compile.go, access.go, lazy.go). Eval runs
// those (render.go, evaluation.go) on lazily decoded values (value.go, number.go)
// and charges for all that they do (cost.go). An http request is evaluated in two
// stages, so that secrets are never stored (request.go, secrets.go).
//
// The functions are in the fn_*.go files. library.go says how to add one.
package expr

import (
	"encoding/json"
	"errors"
	"time"
)

// Scope is what expressions can see. Each thing is looked up only when it is
// read. An error from a lookup ends the evaluation and is returned unchanged.
// The JSON must be valid and compact, and is neither changed nor copied.
type Scope interface {
	// Var returns a variable, such as input, flow, index or a for_each's item,
	// or nil if there is none. It is never asked for steps, now or secrets.
	Var(name string) (json.RawMessage, error)
	// Step returns the value of steps.NAME, or nil if no such step is in scope.
	Step(name string) (json.RawMessage, error)
	// StepNames lists the steps in scope, for an expression that takes steps whole.
	StepNames() ([]string, error)
	// Now is the value of now.
	Now() time.Time
	// SignalURL serves signal_url.
	SignalURL(SignalLink) (string, error)
	// Seed serves uuid. It is the same whenever this place in a flow is evaluated, and differs for any other.
	Seed() ([]byte, error)
}

// Fault is a mistake found when compiling.
type Fault struct {
	Pointer string // of the string, within the compiled JSON
	Message string
}

// Ref is an expression's use of a variable that it does not bind itself.
type Ref struct {
	Pointer  string // of the string, within the compiled JSON
	Variable string // input, steps, now, secrets, an item's name…
	Member   string // NAME in variable.NAME, variable.?NAME or variable["NAME"]; else ""
}

// The categories of an Error.
const (
	CategoryExpression = "expression"
	CategoryTooLarge   = "too_large" // the result is over a payload's size or depth
)

// Error is the failure of an expression itself, which fails its step.
type Error struct {
	Pointer  string // of the string, within the compiled JSON
	Message  string // quotes the expression, but not the pointer or the step
	Category string
}

func (e *Error) Error() string { return e.Message }

// ErrCostly says that a capped Meter has reached its cap. Evaluate again with an
// uncapped one, somewhere that the work holds up nobody else.
var ErrCostly = errors.New("the expression needs more than the cheap allowance")
