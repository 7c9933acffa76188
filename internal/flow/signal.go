package flow

import (
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// mailbox holds the signals of one name that no step has taken, and the ends of
// the line of steps that wait for them. A topic has one for its line. It is stored only while it is not empty.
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

func (m *Machine) isRepeated(e SignalArrived) bool {
	return e.IdempotencyKey != "" && m.signalKeys > 0 && m.read(signalKey(e), &texts{})
}

func (m *Machine) signalArrived(e SignalArrived) error {
	if err := definition.CheckSignalName(e.Name); err != nil {
		return fault.New(fault.Invalid, "invalid_request", "a signal's name %v", err)
	}
	if m.isRepeated(e) {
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
	kept := storedSignal{value: string(value)}
	if !e.At.IsZero() {
		kept.arrival = arrival{instantOf(e.At), m.lastSeq}
	}
	if value.IsRef() && m.generation > 0 {
		kept.value = string(e.Payload) // it may outlive this generation's payloads
	}
	var first string
	m.editMailbox(e.Name, func(box *mailbox) {
		m.insert(numbered(series(signalRecord, e.Name), box.signals.tail), &kept)
		box.signals.tail++
		first = box.first
	})
	// Even a paused flow takes it now, so that the wait cannot time out meanwhile.
	if first != "" {
		if n := m.get(stepRecord + first); !m.checkStop(n) {
			stateOf[waitStep](n).proceed(m, n)
		}
	}
	return nil
}

// storedSignal is a signal that no step has taken.
type storedSignal struct {
	value string
	arrival
}

// arrival orders signals and events. It is zero for a signal that the first release stored.
type arrival struct {
	at  instant
	seq int64 // of a signal's history entry
}

func (a arrival) before(b arrival) bool { return a.at < b.at || a.at == b.at && a.seq < b.seq }

func (s *storedSignal) fields(c *codec) {
	text(c, 1, &s.value)
	number(c, 2, &s.at)
	number(c, 3, &s.seq)
}

// hasSignalFor reports whether there is a signal of a name, and a step is first in line for it.
func (m *Machine) hasSignalFor(n *node, name string) bool {
	box := m.mailbox(name)
	return box.first == n.path && !box.signals.empty()
}

func (m *Machine) oldestSignalKey(name string) string {
	return numbered(series(signalRecord, name), m.mailbox(name).signals.head)
}

func (m *Machine) oldestSignal(name string) (signal storedSignal) {
	m.read(m.oldestSignalKey(name), &signal)
	return signal
}

// popSignal removes the oldest signal of a name, and returns its payload.
func (m *Machine) popSignal(name string) Value {
	value := Value(m.oldestSignal(name).value)
	m.remove(m.oldestSignalKey(name))
	m.editMailbox(name, func(box *mailbox) { box.signals.head++ })
	if !value.IsRef() {
		value = m.value([]byte(value))
	}
	return value
}

func (m *Machine) unreadSignals() (count int) {
	if m.mailboxes == 0 {
		return 0
	}
	for _, key := range m.keysOf(mailboxRecord) {
		var box mailbox
		m.read(key, &box)
		count += box.signals.tail - box.signals.head
	}
	return count
}

// UnreadSignals counts the signals that no wait has taken.
func (m *Machine) UnreadSignals() (count int, err error) {
	err = m.guard(func() { count = m.unreadSignals() })
	return count, err
}

// MayHaveUnreadSignals tells from State.Data whether UnreadSignals is worth asking.
func MayHaveUnreadSignals(data []byte) bool {
	m := new(Machine)
	return m.guard(func() { decode(data, &m.header) }) == nil && m.mailboxes > 0
}
