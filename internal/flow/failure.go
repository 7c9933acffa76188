package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/wire"
)

// The categories of failure that the core gives or acts on.
const (
	CategoryAdmission      = "admission"
	CategoryBudgetExceeded = "budget_exceeded"
	CategoryCancelled      = "cancelled"
	CategoryChildCancelled = "child_cancelled"
	CategoryDeadline       = "deadline_exceeded"
	CategoryExpression     = expr.CategoryExpression
	CategoryInvalidID      = "invalid_flow_id"
	CategoryInvalidOutput  = "invalid_output"
	CategoryMaxIterations  = "max_iterations_exceeded"
	CategoryMaxReclaims    = "max_reclaims_exceeded"
	CategoryMaxReplays     = "replay_limit_exceeded"
	CategoryNetwork        = "network"
	CategoryPanic          = "panic"
	CategoryServerError    = "server_error"
	CategoryTimeout        = "timeout"
	CategoryTooLarge       = expr.CategoryTooLarge
	CategoryWaitTimeout    = "wait_timeout"
)

// Bounds on a Failure, besides policy.MaxCategoryBytes. Longer text is cut, and later compensation failures are only in the history.
const (
	MaxMessageBytes         = wire.MaxMessageBytes
	MaxCompensationFailures = 100
)

// Failure says why a step or a flow failed.
type Failure struct {
	Category             string          `json:"category"`
	Message              string          `json:"message"`
	Step                 string          `json:"step"`
	Details              json.RawMessage `json:"details,omitempty"`
	Status               int             `json:"status,omitempty"` // of an HTTP reply
	Body                 json.RawMessage `json:"body,omitempty"`   // an excerpt of that reply
	CompensationFailures []Failure       `json:"compensation_failures,omitempty"`
}

func failuref(category, format string, args ...any) Failure {
	return Failure{Category: category, Message: fmt.Sprintf(format, args...)}
}

// failureValue makes a failure fit to store, whatever a worker put in it.
func (m *Machine) failureValue(f Failure) Value {
	f.Category = payload.CleanText(f.Category, policy.MaxCategoryBytes)
	f.Message = payload.CleanText(f.Message, MaxMessageBytes)
	raw, err := payload.Marshal(f)
	if err == nil {
		err = payload.CheckSize("the error", raw)
	}
	if err != nil {
		f.Details, f.Body = nil, nil
		f.Message += fmt.Sprintf(" (its details were dropped: %v)", err)
		raw = must(payload.Marshal(f))
	}
	return m.value(raw)
}

func (m *Machine) failureOf(v Value) Failure {
	var f Failure
	if err := json.Unmarshal(m.json(v), &f); err != nil {
		abort(err)
	}
	return f
}

// evaluated reports whether err is nil. An expression's own error fails the step.
func (m *Machine) evaluated(n *node, err error) bool {
	if err == nil {
		return true
	}
	e := expressionError(err)
	if e == nil {
		abort(err)
	}
	m.fail(n, failuref(e.Category, "%s: %s: %s", describe(n), fieldName(e.Pointer), e.Message))
	return false
}

// fits reports whether raw is within the bounds of a payload, and otherwise fails the step.
func (m *Machine) fits(n *node, what string, raw []byte) bool {
	err := payload.CheckSize(what, raw)
	if err != nil {
		m.fail(n, failuref(CategoryTooLarge, "%s: %v", describe(n), err))
	}
	return err == nil
}

func describe(n *node) string {
	if n.path == "" {
		return "the flow"
	}
	return "step " + n.path
}

func expressionError(err error) *expr.Error {
	e, _ := errors.AsType[*expr.Error](err)
	return e
}

// fieldName writes a pointer such as /http/body/amount as http.body.amount.
func fieldName(pointer string) string {
	return strings.NewReplacer("/", ".", "~1", "/", "~0", "~").Replace(strings.TrimPrefix(pointer, "/"))
}
