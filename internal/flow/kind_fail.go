package flow

import (
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/definition"
)

// failStep raises an error.
type failStep struct{ defaults }

func (failStep) begin(m *Machine, n *node) {
	r, ok := eval(m, n, &actionOf[*definition.Fail](m, n).Raised)
	if !ok {
		return
	}
	f := Failure{Category: r.Category, Message: r.Message, Step: r.Step, Details: r.Details, Status: r.Status, Body: r.Body}
	if json.Unmarshal(r.CompensationFailures, &f.CompensationFailures) != nil {
		f.CompensationFailures = nil // absent, or not from a caught error
	}
	m.fail(n, f)
}
