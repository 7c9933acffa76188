package flow

import (
	"cmp"
	"encoding/json"
	"time"
)

// succeed ends a step's work with a result, to which its output template applies.
func (m *Machine) succeed(n *node, result json.RawMessage) {
	step := m.stepOf(n)
	if !step.Output.Given() {
		m.succeedWith(n, m.value(result))
		return
	}
	m.tookEffect(n, result)
	if output, ok := evalIn(&exprScope{m: m, at: n, local: variable{"result", result}}, n, &step.Output); ok {
		m.complete(n, m.value(output))
	} else if isTask(step) {
		n.mark(flagOutputFailed)
	}
}

// succeedWith is succeed for a result that need not be loaded just to be passed on.
func (m *Machine) succeedWith(n *node, result Value) {
	if m.stepOf(n).Output.Given() {
		m.succeed(n, m.json(result))
		return
	}
	n.unmark(flagMayHaveRun)
	m.owe(n, result)
	m.complete(n, result)
}

// tookEffect notes that a step's work is done, whatever becomes of the step.
func (m *Machine) tookEffect(n *node, result json.RawMessage) {
	n.unmark(flagMayHaveRun)
	if m.compensates(n) {
		m.owe(n, m.value(result))
	}
}

func (m *Machine) complete(n *node, value Value) {
	if value == "" {
		value = null
	}
	n.value, n.failure = value, ""
	m.recordStep(n, Entry{Type: EntryStepCompleted, Output: value})
	m.conclude(n, succeeded)
}

func (m *Machine) fail(n *node, f Failure) {
	if f.Step == "" {
		f.Step = n.path
	}
	m.failWith(n, m.failureValue(f))
}

func (m *Machine) failWith(n *node, failure Value) {
	n.failure = failure
	m.recordStep(n, Entry{Type: EntryStepFailed, Error: failure})
	m.conclude(n, failed)
}

func (m *Machine) cancelStep(n *node) {
	if m.onExitPath(n) {
		m.recordStep(n, Entry{Type: EntryStepCompleted, Output: cmp.Or(n.value, null)})
	} else if n.phase != entering {
		m.recordStep(n, Entry{Type: EntryStepCancelled})
	}
	m.conclude(n, cancelled)
}

// conclude gives a step its outcome, and withdraws what it waits for. A child
// flow and the nodes beneath it take time to stop: close sees to those.
func (m *Machine) conclude(n *node, o outcome) {
	if n.phase == holding {
		m.endHold(n)
	}
	if m.kindOf(n).interrupt(m, n) {
		m.endWait(n)
	}
	if n.is(flagMayHaveRun) && !n.is(flagCaught) {
		m.owe(n, null)
	}
	m.withdrawTimer(&n.deadlineTimer)
	n.phase, n.outcome, n.deadline = closing, o, 0
	m.touch(n)
}

// checkStop stops a node that something above has given up, or whose deadline has
// passed. It reports whether the node now has its outcome.
func (m *Machine) checkStop(n *node) bool {
	if !n.is(flagCancelled) && m.abandoned(n) {
		n.mark(flagCancelled)
	}
	switch {
	case n.role != roleStep || !n.open():
	case n.is(flagCancelled):
		m.cancelStep(n)
	default:
		m.expire(n)
	}
	return !n.open()
}

// abandoned reports whether something above a node has given it up. Stopping a wide
// flow takes several Machines, so each node also checks what lies above it.
// Only force stops a compensation.
func (m *Machine) abandoned(n *node) bool {
	if m.forced() {
		return true
	}
	abandoned := false
	for n.role != roleCompensate && n != &m.root {
		n = m.parent(n)
		abandoned = m.expire(n) || abandoned || n.is(flagCancelled) || n.phase == closing
	}
	return abandoned
}

// expire fails a step whose deadline has passed, whether or not its timer has come.
func (m *Machine) expire(n *node) bool {
	if n.deadline == 0 || n.deadline > instantOf(m.now) || n.is(flagCancelled) {
		return false
	}
	f := failuref(CategoryDeadline, "%s passed its deadline of %s (timeout_policy.execution_deadline_ms)",
		describe(n), n.deadline.time().Format(time.RFC3339Nano))
	if n == &m.root && n.live > 0 && m.top.live > 0 {
		f.Step = m.stepPath(&m.top, m.top.cursor)
	}
	m.fail(n, f)
	return true
}

// close stops whatever still runs beneath a step that has its outcome.
func (m *Machine) close(n *node) {
	stopped := m.kindOf(n).stop(m, n)
	if n.live > 0 {
		m.stopChildren(n)
	}
	if n.live > 0 || !stopped {
		return
	}
	// A step that has to give its limits back compensates while it has them.
	// Otherwise that is left to whichever scope stops the failure, so that the
	// order is newest first over all of that scope.
	n.phase, n.changed = undoing, true
	if (n.outcome != succeeded || m.onExitPath(n)) && (n == &m.root || n.hold != 0 || m.catches(n)) {
		n.undo.left = n.undo.logged
	}
}

// stopChildren has the nodes beneath n advanced, so that they notice that they are abandoned.
func (m *Machine) stopChildren(n *node) {
	if n.fansOut() {
		m.stopNextBlock(n)
	} else if child := m.onlyChild(n); child != nil {
		m.push(child)
	}
}

func (m *Machine) catches(n *node) bool {
	return n.outcome == failed && !n.is(flagCancelled|flagCaught) && m.stepOf(n).Catch != nil
}

// finishStep runs a step's catch list, or else hands its outcome to its list.
func (m *Machine) finishStep(n *node) {
	n.changed = true
	if m.catches(n) {
		m.trace(n, BranchCaught)
		n.phase, n.outcome = catching, undecided
		n.mark(flagCaught)
		n.unmark(flagRedo)
		m.startList(n, roleCatch, 0, n.failure)
		return
	}
	if n == &m.root && m.continuing() {
		m.nextGeneration()
		return
	}
	m.endHold(n)
	m.kindOf(n).ended(m, n)
	m.endSpan(n)
	n.phase, n.startedAt, n.input = done, 0, ""
	if n == &m.root {
		m.endFlow()
	} else {
		m.stepEnded(m.parent(n), n)
	}
}

func (m *Machine) awaitCatch(n *node) {
	if n.live > 0 {
		if n.is(flagCancelled) {
			m.stopChildren(n)
		}
		return
	}
	switch list := m.list(n, roleCatch, 0); {
	case n.is(flagCancelled):
		m.cancelStep(n)
	case list.outcome == failed:
		m.failWith(n, list.failure)
	default:
		m.complete(n, list.value)
	}
}
