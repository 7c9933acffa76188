package flow

import "github.com/sluiceflow/sluice/internal/definition"

func (m *Machine) beginLoop(n *node, loop *definition.Loop) {
	limit, ok := eval(m, n, &loop.MaxIterations)
	if !ok {
		return
	}
	n.fan.width = limit
	if n.redoFrom > 1 {
		// A replay goes on from the first iteration that it has work in.
		n.at, n.redoFrom = n.redoFrom-1, 0
		earlier := m.list(n, roleIteration, n.at)
		n.floorAfter = earlier.floor
		m.startIteration(n, earlier.given)
		return
	}
	n.redoFrom = 0
	if state, ok := eval(m, n, &loop.State); ok {
		m.startIteration(n, m.value(state))
	}
}

func (m *Machine) startIteration(n *node, state Value) {
	m.startList(n, roleIteration, n.at, state)
	n.fan.seen = max(n.fan.seen, n.at+1)
}

func (m *Machine) endIteration(n *node, loop *definition.Loop) {
	body := m.list(n, roleIteration, n.at)
	if body.outcome == failed {
		m.failWith(n, body.failure)
		return
	}
	s, state := &scope{m: m, at: body}, body.given
	if loop.Next.Given() {
		next, ok := evalIn(s, n, &loop.Next)
		if !ok {
			return
		}
		s.state, state = next, m.value(next)
	}
	stop, ok := evalIn(s, n, &loop.Until)
	switch {
	case !ok:
	case stop:
		m.succeedWith(n, state)
	case n.at+1 >= n.fan.width:
		m.fail(n, failuref(CategoryMaxIterations,
			"%s ran %d times and until was still false; raise max_iterations if it needs more", describe(n), n.at+1))
	default:
		// With nothing to compensate or to redo so far, no replay comes back
		// here, so a loop that never waits writes no records.
		if !n.is(flagPinned | flagRedo | flagRevisit) {
			m.forget(body)
		}
		n.at++
		m.startIteration(n, state)
	}
}
