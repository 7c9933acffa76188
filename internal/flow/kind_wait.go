package flow

import (
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
)

// waitStep waits for a signal. The steps that wait for one name form a doubly
// linked line, oldest first, whose ends are in the name's mailbox.
type waitStep struct {
	defaults
	previous, next string // the paths of its neighbours; empty at an end of the line, and outside it
}

func (w *waitStep) fields(c *codec) {
	text(c, 26, &w.previous)
	text(c, 27, &w.next)
}

func (w *waitStep) begin(m *Machine, n *node) {
	action := actionOf[*definition.Wait](m, n)
	name, ok := eval(m, n, &action.Signal)
	if !ok {
		return
	}
	timeout, ok := eval(m, n, &action.Timeout)
	if !ok {
		return
	}
	var until time.Time
	if timeout != nil {
		until = duration.After(m.now, *timeout)
	} else if d := m.policyOf(n).Suspension.DefaultTimeout; d > 0 {
		until = duration.After(m.now, d.Duration())
	}
	m.waitUntil(n, waitSignal, name, until)
	m.editMailbox(name, func(box *mailbox) {
		if w.previous = box.last; box.last == "" {
			box.first = n.path
		} else {
			m.waiter(box.last).next = n.path
		}
		box.last = n.path
	})
}

func (*waitStep) proceed(m *Machine, n *node) { m.takeSignal(n) }

func (*waitStep) waitElapsed(m *Machine, n *node) {
	if m.takeSignal(n) {
		return
	}
	f := failuref(CategoryWaitTimeout, "%s got no signal %s within %v",
		describe(n), payload.Quote(n.wait.detail), n.wait.until.time().Sub(n.wait.since.time()))
	if !m.policyOf(n).Suspension.Cancels() || n.is(flagCompensating) {
		m.fail(n, f)
		return
	}
	f.Step = n.path
	m.root.failure = m.failureValue(f)
	m.cancel(false)
}

// interrupt takes the step out of its mailbox's line.
func (w *waitStep) interrupt(m *Machine, n *node) bool {
	if n.wait.reason != waitSignal {
		return true
	}
	m.editMailbox(n.wait.detail, func(box *mailbox) {
		if w.previous == "" {
			box.first = w.next
		} else {
			m.waiter(w.previous).next = w.next
		}
		if w.next == "" {
			box.last = w.previous
		} else {
			m.waiter(w.next).previous = w.previous
		}
		if w.previous == "" && w.next != "" && !box.signals.empty() {
			m.push(m.get(stepRecord + w.next))
		}
	})
	*w = waitStep{}
	return true
}

// takeSignal ends a wait with the oldest signal, if there is one and the step is first in line.
func (m *Machine) takeSignal(n *node) bool {
	name := n.wait.detail
	box := m.mailbox(name)
	if box.first != n.path || box.signals.empty() {
		return false
	}
	var signal texts
	key := numbered(series(signalRecord, name), box.signals.head)
	m.read(key, &signal)
	m.remove(key)
	m.editMailbox(name, func(box *mailbox) { box.signals.head++ })
	value := Value(signal[0])
	if !value.IsRef() {
		value = m.value([]byte(value))
	}
	m.succeedWith(n, value)
	return true
}

// waiter returns the links of a waiting step, to be changed.
func (m *Machine) waiter(path string) *waitStep {
	n := m.get(stepRecord + path)
	n.changed = true
	return stateOf[waitStep](n)
}
