package flow

import "slices"

// A Machine counts its work, and leaves the rest of the agenda to a
// continuation once it has done MachineWork and eventWork for each event. That
// is about a thousand transitions, 250 reads, 4 MiB, or a millisecond of expressions.
const (
	MachineWork    = 16 << 10
	eventWork      = 12 * transitionWork
	transitionWork = 16
	readWork       = 64
	rowWork        = 2 // for each record of a scan
	bytesPerWork   = 256
	meterPerWork   = 64 // units of an expr.Meter
)

// pageKeys is how many keys one record of a queue holds.
const pageKeys = 128

// queue is a stored series of pages of keys.
type queue struct{ head, tail int }

func (q queue) empty() bool { return q.head == q.tail }

func (m *Machine) spendBytes(n int) { m.work += n / bytesPerWork }

func (m *Machine) spendRead(bytes int) { m.work += readWork + bytes/bytesPerWork }

// Work is what the Machine has done so far, in the units of MachineWork.
func (m *Machine) Work() int { return m.work + int(m.meter.Cost()/meterPerWork) }

// push puts a node on top of the agenda, unless it is there already.
func (m *Machine) push(n *node) {
	if !n.queued {
		n.queued = true
		m.agenda = append(m.agenda, n.key)
	}
}

// touch notes that a node has changed and must be looked at again.
func (m *Machine) touch(n *node) {
	n.changed = true
	m.push(n)
}

// yield leaves a node, and the rest of the agenda, to a continuation.
func (m *Machine) yield(n *node) {
	m.allowance = 0
	m.push(n)
}

func (m *Machine) runAgenda() {
	for m.Work() < m.allowance && (len(m.agenda) > 0 || m.refill()) {
		key := m.agenda[len(m.agenda)-1]
		m.agenda = m.agenda[:len(m.agenda)-1]
		m.work += transitionWork
		m.reachedBottom = m.reachedBottom || len(m.agenda) == 0
		if n := m.find(key); n != nil {
			n.queued = false
			m.advance(n)
		}
	}
}

// advance does the next thing for a node. While the flow is halted, only nodes
// that are on their way out move.
func (m *Machine) advance(n *node) {
	if n.phase == done {
		return
	}
	m.checkStop(n)
	switch {
	case m.flow.DefinitionPaused && m.state.Status != Paused && n == &m.root && n.phase == entering:
		m.enter(n) // a new flow's deadline and delay run while it waits
		m.push(n)
	case m.halted() && n.open() && !n.is(flagCancelled):
		m.parking = append(m.parking, n.key)
	case n.role == roleStep:
		m.advanceStep(n)
	default:
		m.advanceList(n)
	}
}

// refill brings saved work back onto the agenda.
func (m *Machine) refill() bool {
	resumed := !m.halted()
	switch {
	case !m.backlog.empty():
		m.takePage(&m.backlog, backlogRecord)
	case resumed && !m.parked.empty():
		m.takePage(&m.parked, parkedRecord)
	case resumed && len(m.parking) > 0:
		m.agenda, m.parking = m.parking, nil
	default:
		return false
	}
	slices.Reverse(m.agenda)
	m.reachedBottom = false
	return true
}

func (m *Machine) takePage(q *queue, kind string) {
	key := numbered(series(kind, ""), q.head)
	m.read(key, (*texts)(&m.agenda))
	m.remove(key)
	q.head++
	m.readAheadOfAgenda()
}

func (m *Machine) addPages(q *queue, kind string, keys []string) {
	for page := range slices.Chunk(keys, pageKeys) {
		m.insert(numbered(series(kind, ""), q.tail), (*texts)(&page))
		q.tail++
	}
}

// saveAgenda stores what is left of the agenda. If this Machine never got to the
// bottom, the bottom comes first next time, so a branch that never waits starves no sibling.
func (m *Machine) saveAgenda() {
	if m.state.Status.Ended() {
		m.withdrawTimer(&m.continuation)
		return
	}
	if m.reachedBottom {
		slices.Reverse(m.agenda)
	}
	m.addPages(&m.backlog, backlogRecord, m.agenda)
	m.addPages(&m.parked, parkedRecord, m.parking)
	m.agenda, m.parking = nil, nil
	switch {
	case m.backlog.empty() && (m.parked.empty() || m.halted()):
		m.withdrawTimer(&m.continuation)
	case m.continuation == 0:
		m.continuation = m.setTimer(&m.root, m.now)
	}
}
