package flow

import (
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
)

// lineage is what lets a replay cost nothing up front. A replay is a new run
// from the top, which looks at each record of an earlier run as it gets there
// and keeps it or takes its place. Nothing is erased beforehand: a record from
// a run before the floor around it does not count.
type lineage struct {
	run        int // the flow's count of replays when the node began
	firstRun   int // the run of the first node for the same work
	keyRun     int // the run whose idempotency key it sends, or a compensate list undoes
	keyFloor   int // keys of runs before this one were undone by a compensation above
	floor      int // for records beneath it
	floorAfter int // for the steps after it
	newest     int // the latest run of anything before it
	redoFrom   int // on a loop: the first iteration that a replay has work in, plus one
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
	root := node{key: stepRecord, phase: entering, flags: flagScope | flagRevisit, lineage: m.root.lineage}
	root.run, root.floorAfter = m.run(), 0
	entry := Entry{Type: EntryFlowReplayed}
	if fromStart {
		root.floor, root.firstRun, entry.Name = m.run(), m.run(), "start"
	} else {
		root.undo.logged = m.root.undo.logged
	}
	if newInput {
		root.newest, entry.Input = m.run(), m.input
	}
	m.record(entry)
	m.plant(root)
}

// inheritStep fills in what a step takes over from an earlier run. If that
// run's step is to be kept instead, it returns it.
func (m *Machine) inheritStep(n, list *node) (kept *node) {
	run := m.run()
	n.lineage = lineage{
		run: run, firstRun: run, keyRun: run, keyFloor: list.keyFloor, floor: max(list.floor, list.floorAfter), newest: list.newest,
	}
	var old *node
	if list.is(flagRevisit) {
		old = m.find(n.key)
	}
	if old == nil {
		if n.floor = run; run > 0 {
			n.flags |= flagAfresh
		}
		return nil
	}
	counts := old.run >= n.floor && !old.is(flagUndone)
	if counts && old.outcome == succeeded && !old.is(flagRedo) && !isStale(old, n) {
		return old
	}
	n.flags |= flagRevisit | old.flags&flagAfresh
	n.firstRun, n.fan.seen = old.firstRun, old.fan.seen
	if n.keyFloor = max(n.keyFloor, old.keyFloor); old.is(flagUndone) {
		n.keyFloor = run
	}
	// A call that took effect is repeated only for its result, and must not take effect again.
	if (old.is(flagUnknown) || counts && old.is(flagUnread)) && old.keyRun >= n.keyFloor {
		n.flags, n.keyRun = n.flags|flagUnknown, old.keyRun
	}
	m.inheritDebts(n, old, n.is(flagUnknown) || counts && !isTask(n.step))
	// Later steps used a value with gaps, which this run may fill.
	if n.step.Kind == definition.KindForEach && old.run >= list.firstRun {
		if n.floorAfter = old.floorAfter; old.outcome == succeeded && old.fan.failed > 0 {
			n.floorAfter = run
		}
	}
	if counts {
		carryOver(n, old)
	} else {
		n.floor = run
		n.flags |= flagAfresh
	}
	return nil
}

// isStale reports whether a step only worked something out, from steps that
// have run again since. Steps within it are still kept, each for itself.
func isStale(old, n *node) bool {
	if old.run >= n.newest || old.is(flagCaught|flagOwed) {
		return false
	}
	switch n.step.Kind {
	case definition.KindSet, definition.KindSwitch, definition.KindSteps:
		return true
	default:
		return old.is(flagSkipped)
	}
}

// carryOver lets a step go on from where an earlier run of it stood.
func carryOver(n, old *node) {
	n.floor = max(n.floor, old.floor)
	n.undo.logged, n.saved.values = old.undo.logged, old.saved.values
	switch n.step.Kind {
	case definition.KindLoop:
		if n.redoFrom = old.redoFrom; old.fan.width > 0 && (old.redoFrom == 0 || old.at < old.redoFrom) {
			n.redoFrom = old.at + 1
		}
	case definition.KindForEach:
		if old.is(flagListed) && old.run >= n.newest {
			n.flags |= flagListed
			n.fan.total = old.fan.total
		}
	default:
	}
}

// inheritList fills in what a list takes over from its owner and from an earlier run.
func (m *Machine) inheritList(list, owner *node) {
	run := m.run()
	list.lineage = lineage{run: run, firstRun: run, keyFloor: owner.keyFloor, floor: owner.floor, newest: owner.newest}
	switch list.role {
	case roleIteration:
		list.floor = max(owner.floor, owner.floorAfter)
	case roleCatch:
		list.newest = run // it has a new error
	case roleCompensate:
		list.keyRun = owner.debts[owner.debtOf(list)].keyRun
		list.floor, list.keyFloor, list.newest = list.keyRun, 0, run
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
	switch list.role {
	case roleCompensate:
		// What it was trying to undo must be the same thing.
		if m.run() > list.keyRun {
			if old := m.find(list.key); old != nil && old.keyRun == list.keyRun {
				return old
			}
		}
		return nil
	case roleItem, roleIteration, roleAwaited:
		if list.index >= owner.fan.seen {
			return nil
		}
	default:
	}
	if !owner.is(flagRevisit) {
		return nil
	}
	old := m.find(list.key)
	if old == nil || old.role != list.role || old.index != list.index ||
		(list.role == roleItem || list.role == roleAwaited) && old.given != list.given {
		return nil
	}
	return old
}

// keptItem returns the next item of a for_each if an earlier run finished it.
func (m *Machine) keptItem(n *node, item Value) *node {
	if !n.is(flagRevisit) || n.at >= n.fan.seen {
		return nil
	}
	items := series(listRecord, n.path)
	key := numbered(items, n.at)
	if !m.has(key) {
		m.prefetch(items, n.at, min(n.at+blockLists, n.fan.seen))
	}
	old := m.find(key)
	if old == nil || old.role != roleItem || old.given != item ||
		old.outcome != succeeded || old.is(flagRedo) || old.run < n.floor {
		return nil
	}
	return old
}

// markRedo notes that a replay has work to do in a node because of one beneath it.
func markRedo(n, below *node) {
	n.mark(flagRedo)
	if below.role == roleIteration && (n.redoFrom == 0 || below.index < n.redoFrom) {
		n.redoFrom, n.changed = below.index+1, true
	}
}
