package flow

import (
	"math"
	"strings"
)

// undoLog belongs to a scope: a node that can be abandoned while the flow goes
// on, or the flow itself. A step with something to compensate enters the log of
// every scope around it, so each can go newest first and read nothing else.
type undoLog struct {
	logged  int
	left    int    // while undoing: how many entries it has yet to look at
	current string // the path of the step that it is compensating

	scope string // on a compensate list: the key of the scope that waits for it
	tried int    // on a step: one more than the last run in which its compensation failed
}

type undoEntry struct {
	path string
	run  int
}

func (e *undoEntry) fields(c *codec) {
	text(c, 1, &e.path)
	number(c, 2, &e.run)
}

// undoIndex numbers entries downwards, because a scan goes up.
func undoIndex(entry int) int { return math.MaxInt32 - entry }

// owe notes that abandoning a step calls for its compensate list, if it has one.
func (m *Machine) owe(n *node, result Value) {
	if n.is(flagOwed) || len(m.stepOf(n).Compensate) == 0 {
		return
	}
	n.given = result
	n.mark(flagOwed)
	for above := n; above.role != roleCompensate && above != &m.root; {
		if above.role == roleIteration {
			m.parent(above).mark(flagPinned)
		}
		if above = m.parent(above); above.is(flagScope) {
			m.write(numbered(series(undoRecord, above.key), undoIndex(above.undo.logged)), &undoEntry{n.path, n.run})
			above.undo.logged++
			above.changed = true
		}
	}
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
	entries, index := series(undoRecord, scope.key), undoIndex(log.left)
	if !m.has(numbered(entries, index)) {
		m.prefetch(entries, index, index+min(log.left+1, entriesAhead))
	}
	var entry undoEntry
	m.read(numbered(entries, index), &entry)
	n := m.get(stepRecord + entry.path)
	if n.run != entry.run || !m.due(scope, n) {
		m.push(scope)
		return false
	}
	log.current = n.path
	list := m.startList(n, roleCompensate, 0, n.given)
	list.mark(flagCompensating | flagScope)
	list.undo.scope = scope.key
	return false
}

// due reports whether it is for this scope to compensate a step now.
func (m *Machine) due(scope, n *node) bool {
	// What an earlier run did in the catch list that is about to run is kept for it.
	if scope.role == roleStep && m.catches(scope) && strings.HasPrefix(n.path, joinPath(scope.path, catchSegment)+".") {
		return false
	}
	return n.is(flagOwed) && n.undo.tried != m.run()+1 && !m.superseded(n)
}

// entriesAhead is how many entries one read of an undo log asks for.
const entriesAhead = 32

func (m *Machine) compensationEnded(n, list *node) {
	scope := m.get(list.undo.scope)
	scope.undo.current = ""
	m.touch(scope)
	n.changed = true
	switch list.outcome {
	case succeeded:
		m.record(Entry{Type: StepCompensated, Step: n.path})
		n.unmark(flagOwed | flagUnknown)
		n.mark(flagUndone)
		for below := n; below != scope; below = m.parent(below) {
			if below.role == roleAwaited {
				m.clearCheckpoint(m.parent(below), below)
			}
			markRedo(m.parent(below), below)
		}
	case failed:
		m.record(Entry{Type: CompensationFailed, Step: n.path, Error: list.failure})
		n.undo.tried = m.run() + 1
		m.compensationFailed(scope, m.failureOf(list.failure))
	default:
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
