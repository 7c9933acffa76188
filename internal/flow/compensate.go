package flow

import (
	"math"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// undoLog belongs to a scope: a node that can be abandoned while the flow goes
// on, or the flow itself. A step with something to compensate enters the log of
// every scope around it, so each can go newest first and read nothing else.
type undoLog struct {
	logged  int    // how many entries it has
	left    int    // while undoing: how many entries it has yet to look at
	current string // the key of the compensate list that it waits for

	scope string // on a compensate list: the key of the scope that waits for it
}

type undoEntry struct {
	path string
	run  int
}

func (e *undoEntry) fields(c *codec) {
	text(c, 1, &e.path)
	number(c, 2, &e.run)
}

// undoNumber numbers entries downwards, because a scan goes up.
func undoNumber(entry int) int { return math.MaxInt32 - entry }

// logInScopes enters a step in the log of every scope around it.
func (m *Machine) logInScopes(n *node) {
	for above := n; above.role != roleCompensate && above != &m.root; {
		if above.role == roleIteration {
			m.parent(above).mark(flagKeepIterations)
		}
		if above = m.parent(above); above.is(flagUndoScope) {
			m.logIn(above, undoEntry{n.path, n.run})
		}
	}
}

func (m *Machine) logIn(scope *node, entry undoEntry) {
	m.write(numbered(series(undoRecord, scope.key), undoNumber(scope.undo.logged)), &entry)
	scope.undo.logged++
	scope.changed = true
}

// undo compensates the next step in a scope's log, and reports whether none is left.
func (m *Machine) undo(scope *node) bool {
	log := &scope.undo
	switch {
	case log.current != "":
		if m.forced() {
			m.stopChildren(scope)
		}
		return false
	case log.left == 0 || m.forced():
		log.left = 0
		return true
	}
	log.left--
	scope.changed = true
	entries, first := series(undoRecord, scope.key), undoNumber(log.left)
	if !m.has(numbered(entries, first)) {
		m.prefetch(entries, first, first+min(log.left+1, entriesAhead))
	}
	var entry undoEntry
	m.read(numbered(entries, first), &entry)
	n := m.get(stepRecord + entry.path)
	i := slices.IndexFunc(n.debts, func(d debt) bool { return d.run == entry.run })
	if i < 0 || !m.shouldCompensate(scope, n, n.debts[i]) {
		m.push(scope)
		return false
	}
	list := m.startList(n, roleCompensate, n.debts[i].number, n.debts[i].result)
	list.revision = m.revisionToPay(n, n.debts[i], list.revision)
	list.mark(flagCompensating | flagUndoScope)
	log.current, list.undo.scope = list.key, scope.key
	return false
}

// shouldCompensate reports whether it is for this scope to compensate a step now.
func (m *Machine) shouldCompensate(scope, n *node, d debt) bool {
	// What an earlier run did in the catch list that is about to run is kept for it.
	if scope.role == roleStep && m.catches(scope) && strings.HasPrefix(n.path, joinPath(scope.path, catchSegment)+".") {
		return false
	}
	return d.tried != m.run()+1 && !m.superseded(n, d.run) && (!m.onExitPath(scope) || !m.survivesExit(n))
}

// entriesAhead is how many entries one read of an undo log asks for.
const entriesAhead = 32

func (m *Machine) compensationEnded(n, list *node) {
	scope := m.get(list.undo.scope)
	scope.undo.current = ""
	m.touch(scope)
	n.changed = true
	i, entry := n.debtOf(list), Entry{Step: n.path}
	if list.ordinal > 0 {
		entry.Name = compensateName(list.ordinal)
	}
	switch list.outcome {
	case succeeded:
		entry.Type = EntryStepCompensated
		m.record(entry)
		if n.debts = slices.Delete(n.debts, i, i+1); n.is(flagOwed) && i == len(n.debts) {
			m.markUndone(scope, n)
		}
	case failed:
		entry.Type, entry.Error = EntryCompensationFailed, list.failure
		m.record(entry)
		n.debts[i].tried = m.run() + 1
		m.compensationFailed(scope, m.failureOf(list.failure))
	default:
	}
}

// markUndone has a replay run a step again, with a new key.
func (m *Machine) markUndone(scope, n *node) {
	n.unmark(flagOwed | flagMayHaveRun)
	n.mark(flagUndone)
	for below := n; below != scope; below = m.parent(below) {
		above := m.parent(below)
		if below.run < above.floor {
			return // it is to run again anyway
		}
		m.markRedo(above, below)
	}
}

// compensationFailed reports a failure in the flow's error, and in that of a
// scope whose error a catch list or a for_each's value shows.
func (m *Machine) compensationFailed(scope *node, f Failure) {
	f.Details, f.CompensationFailures = nil, nil
	m.noteCompensationFailure(f)
	if scope == &m.root || scope.failure == "" {
		return
	}
	if cause := m.failureOf(scope.failure); len(cause.CompensationFailures) < MaxCompensationFailures {
		cause.CompensationFailures = append(cause.CompensationFailures, f)
		scope.failure = m.failureValue(cause)
	}
}

func (m *Machine) noteCompensationFailure(f Failure) {
	if m.compensationFailures < MaxCompensationFailures {
		m.write(numbered(series(failuresRecord, ""), m.compensationFailures), &texts{string(m.failureValue(f))})
		m.compensationFailures++
	}
}

func (m *Machine) failedCompensations() (failures []Failure) {
	m.prefetch(series(failuresRecord, ""), 0, m.compensationFailures)
	for i := range m.compensationFailures {
		var failure texts
		m.read(numbered(series(failuresRecord, ""), i), &failure)
		failures = append(failures, m.failureOf(Value(failure[0])))
	}
	return failures
}

// keepCompensationFailures carries them into the next generation, since their work is still not undone.
func (m *Machine) keepCompensationFailures() {
	for i, f := range m.failedCompensations() {
		m.write(numbered(series(failuresRecord, ""), i), &texts{string(m.lastingValue(must(payload.Marshal(f))))})
	}
}

// CompensationFailures lists the compensations that have failed in this run, its
// awaited children's too, whatever has become of the flow.
func (m *Machine) CompensationFailures() (failures []Failure, err error) {
	err = m.guard(func() { failures = m.failedCompensations() })
	return failures, err
}

// HasCompensationFailures tells from a State's Data alone whether CompensationFailures is worth asking.
func HasCompensationFailures(data []byte) bool {
	var m Machine
	return m.guard(func() { decode(data, &m.header) }) == nil && m.compensationFailures > 0
}
