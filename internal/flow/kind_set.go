package flow

import "github.com/sluiceflow/sluice/internal/definition"

// setStep computes a value.
type setStep struct{ defaults }

func (setStep) begin(m *Machine, n *node) {
	if v, ok := eval(m, n, &actionOf[*definition.Set](m, n).Value); ok {
		m.succeed(n, v)
	}
}

func (setStep) onlyComputes() bool { return true }
