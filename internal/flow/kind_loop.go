package flow

import "github.com/sluiceflow/sluice/internal/definition"

// loopStep runs one iteration after another. Each list's argument is the state that it began with.
type loopStep struct {
	defaults
	iteration     int // the one under way, from 0
	maxIterations int // zero until it has begun
	redoFrom      int // one more than the first iteration that a replay has work in, or zero
}

const flagKeepIterations flags = 1 << 11 // its finished iterations are needed for compensation

func (l *loopStep) fields(c *codec) {
	number(c, 9, &l.iteration)
	number(c, 34, &l.maxIterations)
	number(c, 62, &l.redoFrom)
}

func (l *loopStep) begin(m *Machine, n *node) {
	loop := actionOf[*definition.Loop](m, n)
	limit, ok := eval(m, n, &loop.MaxIterations)
	if !ok {
		return
	}
	l.maxIterations = limit
	if l.redoFrom > 1 {
		// A replay goes on from the first iteration that it has work in.
		l.iteration, l.redoFrom = l.redoFrom-1, 0
		earlier := m.list(n, roleIteration, l.iteration)
		n.floorAfter = earlier.floor
		m.startList(n, roleIteration, l.iteration, earlier.argument)
		return
	}
	l.redoFrom = 0
	if state, ok := eval(m, n, &loop.State); ok {
		m.startList(n, roleIteration, l.iteration, m.value(state))
	}
}

// proceed ends the loop or starts the next iteration, once this one has ended.
func (l *loopStep) proceed(m *Machine, n *node) {
	if n.live > 0 {
		return
	}
	loop := actionOf[*definition.Loop](m, n)
	body := m.list(n, roleIteration, l.iteration)
	if body.outcome == failed {
		m.failWith(n, body.failure)
		return
	}
	s, state := &exprScope{m: m, at: body}, body.argument
	if loop.Next.Given() {
		next, ok := evalIn(s, n, &loop.Next)
		if !ok {
			return
		}
		s.local, state = variable{loop.As, next}, m.value(next)
	}
	stop, ok := evalIn(s, n, &loop.Until)
	switch {
	case !ok:
	case stop:
		m.succeedWith(n, state)
	case l.iteration+1 >= l.maxIterations:
		m.fail(n, failuref(CategoryMaxIterations,
			"%s ran %d times and until was still false; raise max_iterations if it needs more", describe(n), l.iteration+1))
	default:
		// With nothing to compensate or to redo so far, no replay comes back
		// here, so a loop that never waits writes no records.
		if !n.is(flagKeepIterations | flagRedo | flagRevisit) {
			m.dropUnsaved(body)
		}
		l.iteration++
		m.startList(n, roleIteration, l.iteration, state)
	}
}

func (*loopStep) listRole() role { return roleIteration }

func (l *loopStep) currentList() int { return l.iteration }

func (l *loopStep) listNeedsRedo(_ *Machine, n, iteration *node) {
	if l.redoFrom == 0 || iteration.ordinal < l.redoFrom {
		l.redoFrom, n.changed = iteration.ordinal+1, true
	}
}

// inherit goes on from the iteration that the earlier run stopped in, or from an earlier one that needs redoing.
func (l *loopStep) inherit(_ *Machine, _, old *node, resumes bool) {
	if !resumes {
		return
	}
	earlier := stateOf[loopStep](old)
	l.redoFrom = earlier.redoFrom
	if earlier.maxIterations > 0 && (earlier.redoFrom == 0 || earlier.iteration < earlier.redoFrom) {
		l.redoFrom = earlier.iteration + 1
	}
}
