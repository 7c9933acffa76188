package flow

import (
	"cmp"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
)

// replayState is what lets a replay cost nothing up front. A replay is a new run
// from the top, which looks at each record of an earlier run as it gets there
// and keeps it or takes its place. Nothing is erased beforehand: a record from
// a run before the floor around it does not count. Every field is the number
// of a run. docs/contribute/core.md has the invariants and an example.
type replayState struct {
	run        int // in which the node began: the flow's count of replays then
	firstRun   int // of the first node for the same work; debts from before it are void
	keyRun     int // whose idempotency key it sends, or a compensate list undoes
	keyFloor   int // keys of runs before this one were undone by a compensation above
	floor      int // records beneath it count only from this run on
	floorAfter int // the same for the steps after it
	newestRun  int // the latest run of anything before it that it may read

	rerunFrom  int // on the step that a replay named as from_step: the step counts only from this run on
	rerunAfter int // on that step and those around it: the same for the steps after them
}

func (m *Machine) run() int { return int(m.state.Replays) }

func (m *Machine) checkReplays() error {
	if limit := m.flow.Policy.Resolve().MaxReplayCount; m.run() >= limit {
		return fault.New(fault.Conflict, "replay_limit_exceeded",
			"the flow has had the %d replays that its max_replay_count allows; start a new one", limit)
	}
	return nil
}

func (m *Machine) replay(fromStart, newInput bool) {
	s := &m.state
	s.Status, s.Output, s.Error, s.FinishedAt = Running, "", "", time.Time{}
	s.Replays++
	m.earlierFanOut = cmp.Or(m.lastFanOut, m.earlierFanOut)
	m.flowFlags, m.compensationFailures, m.lastFanOut = 0, 0, Progress{}
	root := &node{key: stepRecord, phase: entering, flags: flagUndoScope | flagRevisit | m.root.flags&flagMasked, replayState: m.root.replayState}
	root.run, root.floorAfter, root.revision = m.run(), 0, m.revision()
	entry := Entry{Type: EntryFlowReplayed}
	if fromStart {
		root.floor, root.firstRun, entry.Name = m.run(), m.run(), "start"
		m.earlierFanOut = Progress{}
	} else {
		root.undo.logged = m.root.undo.logged
	}
	if newInput {
		root.newestRun, entry.Input = m.run(), m.input
	}
	m.record(entry)
	m.startNode(root)
}

// inheritStep fills in what a step takes over from an earlier run. If that
// run's step is to be kept instead, it returns it.
func (m *Machine) inheritStep(n, list *node) (kept *node) {
	run := m.run()
	n.replayState = replayState{
		run: run, firstRun: run, keyRun: run, keyFloor: list.keyFloor, floor: max(list.floor, list.floorAfter), newestRun: list.newestRun,
	}
	var old *node
	if list.is(flagRevisit) {
		old = m.find(n.key)
	}
	if old == nil {
		if n.floor = run; run > 0 {
			n.flags |= flagFromStart
		}
		return nil
	}
	n.floor, n.rerunFrom, n.rerunAfter = max(n.floor, old.rerunFrom), old.rerunFrom, old.rerunAfter
	counts := old.run >= n.floor && old.firstRun >= list.firstRun && !old.is(flagUndone)
	sameKind := !counts || m.hasKind(old, n.step.Kind)
	if counts && old.outcome == succeeded && !old.is(flagRedo) && (!sameKind || !m.isStale(old, n)) {
		return old
	}
	counts = counts && sameKind
	n.flags |= flagRevisit | old.flags&(flagFromStart|flagMasked)
	n.firstRun, n.fan.started = old.firstRun, old.fan.started
	if n.keyFloor = max(n.keyFloor, old.keyFloor); old.is(flagUndone) {
		n.keyFloor = run
	}
	// A call that took effect is repeated only for its result, and must not take effect again.
	if (old.is(flagMayHaveRun) || counts && old.is(flagOutputFailed)) && old.keyRun >= n.keyFloor && (isTask(n.step) || !m.migrated()) {
		n.flags, n.keyRun = n.flags|flagMayHaveRun, old.keyRun
	}
	m.inheritDebts(n, old, n.is(flagMayHaveRun) || counts && !isTask(n.step))
	if counts {
		n.floor, n.undo.logged = max(n.floor, old.floor), old.undo.logged
	} else {
		n.floor = run
		n.flags |= flagFromStart
	}
	m.kindOf(n).inherit(m, n, old, counts)
	return nil
}

// hasKind reports whether a step began as one of a kind, which only a move to another version puts in doubt.
func (m *Machine) hasKind(old *node, kind definition.Kind) bool {
	if !m.migrated() {
		return true
	}
	began := m.stepIn(old.revision, old)
	return began != nil && began.Kind == kind
}

// isStale reports whether a step only worked something out, from steps that
// have run again since. Steps within it are still kept, each for itself.
func (m *Machine) isStale(old, n *node) bool {
	return old.run < n.newestRun && !old.is(flagCaught|flagOwed) && (old.is(flagSkipped) || m.kindOf(n).onlyComputes())
}

// inheritList fills in what a list takes over from its owner and from an earlier run.
func (m *Machine) inheritList(list, owner *node) {
	run := m.run()
	list.replayState = replayState{run: run, firstRun: run, keyFloor: owner.keyFloor, floor: owner.floor, newestRun: owner.newestRun}
	switch list.role {
	case roleIteration:
		list.floor = max(owner.floor, owner.floorAfter)
	case roleCatch:
		list.newestRun = run // it has a new error
	case roleCompensate:
		list.keyRun = owner.debts[owner.debtOf(list)].keyRun
		list.floor, list.keyFloor, list.newestRun = list.keyRun, 0, run
	default:
	}
	old := m.earlierList(list, owner)
	if old == nil {
		list.floor = run
		return
	}
	list.flags, list.firstRun = list.flags|flagRevisit, old.firstRun
	if list.role == roleBody && m.stepOf(owner).Kind == definition.KindSwitch {
		list.keepCase(old, list.revision)
	}
	if list.floor = max(list.floor, old.floor); old.run >= list.floor {
		list.undo.logged = old.undo.logged
	}
}

// earlierList returns an earlier run's list for the same work, or nil.
func (m *Machine) earlierList(list, owner *node) *node {
	if list.role == roleCompensate {
		// What it was trying to undo must be the same thing.
		if m.run() > list.keyRun {
			if old := m.find(list.key); old != nil && old.keyRun == list.keyRun {
				return old
			}
		}
		return nil
	}
	if !owner.is(flagRevisit) || list.role.numbered() && list.ordinal >= owner.fan.started {
		return nil
	}
	old := m.find(list.key)
	if old == nil || old.role != list.role || !m.sameOrdinal(old, list, owner) ||
		(list.role == roleItem || list.role == roleAwaited) && old.argument != list.argument {
		return nil
	}
	return old
}

// sameOrdinal reports whether two lists of one role and key are the same case, branch or step of a graph.
func (m *Machine) sameOrdinal(old, list, owner *node) bool {
	switch {
	case !m.migrated() || owner == &m.root:
		return old.ordinal == list.ordinal
	case list.role == roleGraphStep:
		return old.graphStep == list.graphStep
	case list.role != roleBody:
		return true // the key says which
	}
	was, kind := m.stepIn(old.revision, owner), m.stepOf(owner).Kind
	return was != nil && was.Kind == kind && (kind != definition.KindSwitch || m.caseIn(list.revision, old) == list.ordinal)
}

// markRedo notes that a replay has work to do in a node because of one beneath it.
func (m *Machine) markRedo(n, below *node) {
	if n.role == roleItem && n.outcome == succeeded && !n.is(flagRedo) {
		stateOf[forEachStep](m.parent(n)).itemUndone(m.parent(n), n)
	}
	n.mark(flagRedo)
	if below.role.ofKind() {
		m.kindOf(n).listNeedsRedo(m, n, below)
	}
}
