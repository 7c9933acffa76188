package flow

import "github.com/sluiceflow/sluice/internal/definition"

// returnStep completes the flow.
type returnStep struct{ defaults }

func (returnStep) begin(m *Machine, n *node) {
	if output, ok := eval(m, n, &actionOf[*definition.Return](m, n).Output); ok {
		n.value, m.nextVersion = m.value(output), 0
		m.exit(n, n.value)
	}
}
