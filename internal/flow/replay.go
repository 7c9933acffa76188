package flow

import (
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
)

// replayState is what lets a replay cost nothing up front. A replay is a new run
// from the top, which looks at each record of an earlier run as it gets there
// and keeps it or takes its place. Nothing is erased beforehand: a record from
// a run before the floor around it does not count. Every field is the number
// of a run. docs/core.md has the invariants and an example.
type replayState struct {
	run        int // in which the node began: the flow's count of replays then
	firstRun   int // of the first node for the same work; debts from before it are void
	keyRun     int // whose idempotency key it sends, or a compensate list undoes
	keyFloor   int // keys of runs before this one were undone by a compensation above
	floor      int // records beneath it count only from this run on
	floorAfter int // the same for the steps after it
	newestRun  int // the latest run of anything before it that it may read
}

func (m *Machine) run() int { return int(m.state.Replays) }

func (m *Machine) replayRequested(e ReplayRequested) error {
	if !m.state.Status.Ended() {
		return fault.New(fault.Conflict, "flow_not_ended", "the flow is %s; cancel it, or wait for it to end", m.state.Status)
	}
	if err := m.checkReplays(); err != nil {
		return err
	}
	m.replay(e.FromStart, false)
	return nil
}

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
	m.flowFlags, m.compensationFailures, m.lastFanOut = 0, 0, Progress{}
	root := &node{key: stepRecord, phase: entering, flags: flagUndoScope | flagRevisit, replayState: m.root.replayState}
	root.run, root.floorAfter = m.run(), 0
	entry := Entry{Type: EntryFlowReplayed}
	if fromStart {
		root.floor, root.firstRun, entry.Name = m.run(), m.run(), "start"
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
	counts := old.run >= n.floor && !old.is(flagUndone)
	if counts && old.outcome == succeeded && !old.is(flagRedo) && !m.isStale(old, n) {
		return old
	}
	n.flags |= flagRevisit | old.flags&flagFromStart
	n.firstRun, n.fan.started = old.firstRun, old.fan.started
	if n.keyFloor = max(n.keyFloor, old.keyFloor); old.is(flagUndone) {
		n.keyFloor = run
	}
	// A call that took effect is repeated only for its result, and must not take effect again.
	if (old.is(flagMayHaveRun) || counts && old.is(flagOutputFailed)) && old.keyRun >= n.keyFloor {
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
	if old == nil || old.role != list.role || old.ordinal != list.ordinal ||
		(list.role == roleItem || list.role == roleAwaited) && old.argument != list.argument {
		return nil
	}
	return old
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
