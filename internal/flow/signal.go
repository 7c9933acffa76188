package flow

import (
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// mailbox holds the signals of one name that no step has taken, and the ends of
// the line of steps that wait for them. It is stored only while it is not empty.
type mailbox struct {
	signals     queue
	first, last string // paths
}

func (b *mailbox) fields(c *codec) {
	number(c, 1, &b.signals.head)
	number(c, 2, &b.signals.tail)
	text(c, 3, &b.first)
	text(c, 4, &b.last)
}

func (b *mailbox) empty() bool { return b.signals.empty() && b.first == "" }

func (m *Machine) mailbox(name string) (box mailbox) {
	if m.mailboxes > 0 {
		m.read(mailboxRecord+name, &box)
	}
	return box
}

// editMailbox changes a mailbox, and makes or deletes its record as needed.
func (m *Machine) editMailbox(name string, edit func(*mailbox)) {
	box := m.mailbox(name)
	if !box.empty() {
		m.mailboxes--
	}
	if edit(&box); box.empty() {
		m.remove(mailboxRecord + name)
		return
	}
	m.mailboxes++
	m.insert(mailboxRecord+name, &box)
}

func signalKey(e SignalArrived) string {
	return signalKeyRecord + hashText([]byte(e.Name+"\x00"+e.IdempotencyKey))
}

func (m *Machine) signalArrived(e SignalArrived) error {
	if err := definition.CheckSignalName(e.Name); err != nil {
		return fault.New(fault.Invalid, "invalid_request", "a signal's name %v", err)
	}
	if e.IdempotencyKey != "" && m.signalKeys > 0 && m.read(signalKey(e), &texts{}) {
		return nil
	}
	if err := m.checkLive(); err != nil {
		return err
	}
	if limit := m.flow.Policy.Resolve().MaxSignals; m.signals >= limit {
		return fault.New(fault.Conflict, "signal_limit_exceeded",
			"the flow has taken the %d signals that its max_signals_per_execution allows", limit)
	}
	if err := payload.CheckSize("the signal's payload", e.Payload); err != nil {
		return err
	}
	m.signals++
	if e.IdempotencyKey != "" {
		m.signalKeys++
		m.insert(signalKey(e), &texts{e.Name})
	}
	value := m.value(e.Payload)
	m.record(Entry{Type: EntrySignalReceived, Name: e.Name, Input: value})
	var first string
	m.editMailbox(e.Name, func(box *mailbox) {
		m.insert(numbered(series(signalRecord, e.Name), box.signals.tail), &texts{string(value)})
		box.signals.tail++
		first = box.first
	})
	// Even a paused flow takes it now, so that the wait cannot time out meanwhile.
	if first != "" {
		if n := m.get(stepRecord + first); !m.halt(n) {
			m.takeSignal(n)
		}
	}
	return nil
}

func (m *Machine) beginWait(n *node, w *definition.Wait) {
	name, ok := eval(m, n, &w.Signal)
	if !ok {
		return
	}
	timeout, ok := eval(m, n, &w.Timeout)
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
		if n.wait.before = box.last; box.last == "" {
			box.first = n.path
		} else {
			m.waiter(box.last).next = n.path
		}
		box.last = n.path
	})
}

// waiter returns a waiting step's wait, to be changed.
func (m *Machine) waiter(path string) *wait {
	n := m.get(stepRecord + path)
	n.changed = true
	return &n.wait
}

// takeSignal ends a wait with the oldest signal, if there is one and it is the step's turn.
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
	m.succeedWith(n, Value(signal[0]))
	return true
}

func (m *Machine) leaveMailbox(n *node) {
	w := n.wait
	m.editMailbox(w.detail, func(box *mailbox) {
		if w.before == "" {
			box.first = w.next
		} else {
			m.waiter(w.before).next = w.next
		}
		if w.next == "" {
			box.last = w.before
		} else {
			m.waiter(w.next).before = w.before
		}
		if w.before == "" && w.next != "" && !box.signals.empty() {
			m.push(m.get(stepRecord + w.next))
		}
	})
}

func (m *Machine) timeOutWait(n *node) {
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
