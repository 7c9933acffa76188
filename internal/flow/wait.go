package flow

import "time"

// wait is what a step waits for, when that is not a task. Machine.waits counts those that have a reason.
type wait struct {
	reason string
	detail string // the names of the signals and events, the child's id, or why there is a retry
	since  instant
	until  instant // when the step's timer fires, or zero
}

// The reasons of a wait, as waiting_on shows them.
const (
	waitDelay  = "delay"
	waitSleep  = "sleep"
	waitSignal = "signal"
	waitEvent  = "event"
	waitChild  = "child"
	waitRetry  = "retry"
)

// waitUntil makes a step wait, with a timer unless until is zero.
func (m *Machine) waitUntil(n *node, reason, detail string, until time.Time) {
	m.waits++
	n.wait = wait{reason: reason, detail: detail, since: instantOf(m.now)}
	m.countWait(n)
	if !until.IsZero() {
		n.wait.until = instantOf(until)
		n.timer = m.setTimer(n, until)
	}
}

func (m *Machine) endWait(n *node) {
	if n.wait.reason != "" {
		m.waits--
		m.uncountWait(n)
	}
	n.wait = wait{}
	m.withdrawTimer(&n.timer)
}

func (m *Machine) timerFired(e TimerFired) {
	if e.Timer == m.continuation {
		m.continuation = 0
		return
	}
	n := m.find(stepRecord + e.Tag)
	switch {
	case n == nil || e.Timer == 0:
		return
	case e.Timer == n.deadlineTimer:
		n.deadlineTimer, n.deadline = 0, min(n.deadline, instantOf(m.now))
	case e.Timer == n.timer:
		n.timer = 0
	default:
		return
	}
	m.touch(n)
	if m.checkStop(n) {
		return
	}
	if n.wait.reason == waitDelay {
		n.phase = admitting
		m.endWait(n)
	} else {
		m.kindOf(n).waitElapsed(m, n)
	}
}
