package flow

// A return or continue step exits: it gives the root its outcome, so that all beneath is
// stopped as a loser is. The nodes from that step up are the exit path. They end as
// cancelled, so that a replay comes back to the step, but their work is not compensated.

// exit ends the flow's work at step n, with the output or the next input.
func (m *Machine) exit(n *node, value Value) {
	for above := n; above != nil; above = m.parent(above) {
		above.mark(flagExitPath)
	}
	m.complete(&m.root, value)
	m.cancelStep(n)
}

// onExitPath is false once a cancel has overtaken the exit.
func (m *Machine) onExitPath(n *node) bool {
	return n.is(flagExitPath) && n.run == m.run() && m.root.outcome == succeeded
}

// survivesExit reports whether a step's work stands: it is on the exit path, or
// in something beside the path that had succeeded.
func (m *Machine) survivesExit(n *node) bool {
	stands := true
	for ; !m.onExitPath(n); n = m.parent(n) {
		stands = n.outcome == succeeded
	}
	return stands
}
