package flow

// groupStep runs one list and takes its outcome. The flow itself is one.
type groupStep struct{ defaults }

func (groupStep) begin(m *Machine, n *node) { m.startList(n, roleBody, 0, "") }

func (groupStep) proceed(m *Machine, n *node) {
	if n.live > 0 {
		return
	}
	body := m.list(n, roleBody, 0)
	output := &m.flow.Definition.Output
	switch {
	case body.outcome == failed:
		m.failWith(n, body.failure)
	case n == &m.root && output.Given():
		if v, ok := evalIn(&exprScope{m: m, at: body}, n, output); ok {
			m.succeed(n, v)
		}
	default:
		m.succeedWith(n, body.value)
	}
}

func (groupStep) onlyComputes() bool { return true }
