package flow

import (
	"github.com/sluiceflow/sluice/internal/definition"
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
	kept := string(value)
	if value.IsRef() && m.generation > 0 {
		kept = string(e.Payload) // it may outlive this generation's payloads
	}
	var first string
	m.editMailbox(e.Name, func(box *mailbox) {
		m.insert(numbered(series(signalRecord, e.Name), box.signals.tail), &texts{kept})
		box.signals.tail++
		first = box.first
	})
	// Even a paused flow takes it now, so that the wait cannot time out meanwhile.
	if first != "" {
		if n := m.get(stepRecord + first); !m.checkStop(n) {
			m.takeSignal(n)
		}
	}
	return nil
}
