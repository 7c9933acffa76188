package flow

import (
	"cmp"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// CategoryManual is that of a step that somebody failed without naming one.
const CategoryManual = "manual"

// Mending says which step of a live flow somebody acts on, and with which API key.
type Mending struct{ Step, Key string }

// CompleteRequested ends a step with a value, to which the step's output is not applied.
type CompleteRequested struct {
	Mending
	Output     json.RawMessage
	Compensate bool // its work is owed a compensation, even if no attempt can have taken effect
}

// FailRequested fails a step, with no retry.
type FailRequested struct {
	Mending
	Category, Message string
}

// RetryRequested ends a step's backoff or deferral. It does nothing to a step that has neither.
type RetryRequested struct{ Mending }

// EndDeferral makes a task due at once, if it was queued for later.
type EndDeferral struct{ Task int64 }

func (CompleteRequested) event() {}
func (FailRequested) event()     {}
func (RetryRequested) event()    {}
func (EndDeferral) effect()      {}

// The Names of an EntryStepMended.
const (
	MendComplete = "complete"
	MendFail     = "fail"
	MendRetry    = "retry"
)

type mendEvent interface{ mending() Mending }

func (e Mending) mending() Mending { return e }

func (m *Machine) mend(event mendEvent) error {
	by := event.mending()
	n := m.find(stepRecord + by.Step)
	if why := m.whyNotOpen(n); why != "" {
		return fault.New(fault.Conflict, "step_not_open", "step %s %s", payload.Quote(by.Step), why)
	}
	switch e := event.(type) {
	case CompleteRequested:
		m.recordMending(by, MendComplete)
		m.completeByHand(n, m.value(e.Output), e.Compensate)
	case FailRequested:
		m.recordMending(by, MendFail)
		m.fail(n, Failure{Category: cmp.Or(e.Category, CategoryManual), Message: cmp.Or(e.Message, describe(n)+" was failed by hand")})
	case RetryRequested:
		m.retryNow(n, by)
	}
	return nil
}

func (m *Machine) recordMending(by Mending, verb string) {
	m.record(Entry{Type: EntryStepMended, Step: by.Step, Name: verb, Key: by.Key})
}

// whyNotOpen ends a sentence about a step that cannot be mended, and is empty for one that can.
func (m *Machine) whyNotOpen(n *node) string {
	switch {
	case m.state.Status.Ended():
		return "is not under way, since the flow has ended as " + string(m.state.Status) + "; a replay can give a failed step an output"
	case n == nil || n == &m.root || m.sweptTo != "":
		return "has not begun, or there is no such step; the flow's waiting_on has the paths of those under way"
	case n.phase == done:
		return "has ended"
	case n.live > 0 || n.phase == catching || m.stepOf(n).HoldsSteps():
		return "holds other steps; name one of those that is under way"
	case !n.open() || m.stopping(n):
		return "is being stopped"
	}
	return ""
}

// stopping reports whether checkStop would stop a node. It changes nothing.
func (m *Machine) stopping(n *node) bool {
	for ; n != nil; n = m.parent(n) {
		if n.is(flagCancelled) || n.phase == closing || n.deadline != 0 && n.deadline <= instantOf(m.now) {
			return true
		}
		if n.role == roleCompensate {
			break
		}
	}
	return m.forced()
}

func (m *Machine) completeByHand(n *node, value Value, compensate bool) {
	m.complete(n, value) // this owes a compensation if an attempt may have taken effect
	if n.unmark(flagMayHaveRun); compensate {
		m.owe(n, value)
	}
	if last := len(n.debts) - 1; n.is(flagOwed) && n.debts[last].run == n.run {
		n.debts[last].result = value
	}
}

func (m *Machine) retryNow(n *node, by Mending) {
	t, isTask := m.kindOf(n).(*taskStep)
	switch {
	case n.wait.reason == waitRetry:
		m.endWait(n)
		m.touch(n)
	case isTask && t.mayBeDeferred(m):
		t.deferredUntil, n.changed = instantOf(m.now), true
		m.emit(EndDeferral{Task: t.task})
	default:
		return
	}
	m.recordMending(by, MendRetry)
}
