package flow

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// ReplayRequested reopens an ended flow. With a Version it reads all that will run again, so give it a transaction of its own.
type ReplayRequested struct {
	FromStart bool
	FromStep  string                     // the path of a step that runs again, with all after it
	Version   int32                      // zero for the flow's own
	Outputs   map[string]json.RawMessage // by path: failed steps that count as having succeeded
	Key       string                     // the name of the API key that asks
	Bulk      bool                       // an operation asks: see Machine.laneKey
}

func (ReplayRequested) event() {}

// replayRequest is a ReplayRequested whose steps have been found.
type replayRequest struct {
	ReplayRequested
	move     *migration // nil if the version stays
	fromStep *node
	given    []*node
}

func (m *Machine) replayRequested(e ReplayRequested) error {
	r, err := m.readReplay(e)
	if err == nil && r.move != nil {
		_, err = m.fork().planReplay(e)
	}
	if err == nil {
		m.beginReplay(r)
	}
	return err
}

// readReplay changes nothing.
func (m *Machine) readReplay(e ReplayRequested) (r replayRequest, err error) {
	r.ReplayRequested = e
	if !m.state.Status.Ended() {
		return r, fault.New(fault.Conflict, "flow_not_ended", "the flow is %s; cancel it, or wait for it to end", m.state.Status)
	}
	if err := m.checkReplays(); err != nil {
		return r, err
	}
	if e.Version != 0 {
		if r.move, err = m.newMigration(e.Version); err != nil {
			return r, err
		}
	}
	revision := m.revision()
	if r.move != nil {
		revision, m.target = revision+1, r.move.to
		defer m.forgetText()
	}
	for _, path := range slices.Sorted(maps.Keys(e.Outputs)) {
		n := m.findLatest(path)
		if why := m.whyNoOutput(n, e, revision); why != "" {
			return r, fault.Field(payload.Pointer("/outputs", path), "step %s %s", payload.Quote(path), why)
		}
		r.given = append(r.given, n)
	}
	if e.FromStep != "" {
		r.fromStep, err = m.findFromStep(e, revision)
	}
	return r, err
}

// findLatest returns the step at a path, unless it has never begun or other work has taken its place.
func (m *Machine) findLatest(path string) *node {
	if n := m.find(stepRecord + path); n != nil && n != &m.root && m.isLatest(n) {
		return n
	}
	return nil
}

// isLatest reports whether a stored node is still the flow's. If the flow ended during a
// sweep, all that are stored are the last generation's, and their parents may be gone.
func (m *Machine) isLatest(n *node) bool {
	return m.sweptTo == "" && !m.superseded(n, n.run)
}

const notInVersion = "is not in the version that the replay would run"

func (m *Machine) whyNoOutput(n *node, e ReplayRequested, revision int) string {
	switch {
	case n == nil:
		return "has not run, or there is no such step; outputs takes the paths of failed steps"
	case n.outcome != failed:
		return "did not fail, and outputs takes only failed steps"
	case m.stepOf(n).HoldsSteps():
		return "holds other steps; name the one within it that failed"
	case revision > 0 && !n.is(flagCompensating) && m.stepIn(revision, n) == nil:
		return notInVersion
	case n.path == e.FromStep:
		return "is also from_step, which would run it again; name it in only one of the two"
	}
	return ""
}

func (m *Machine) findFromStep(r ReplayRequested, revision int) (*node, error) {
	refuse := func(why string) (*node, error) {
		return nil, fault.Field("/from_step", "step %s %s", payload.Quote(r.FromStep), why)
	}
	if r.FromStart {
		return nil, fault.Field("/from_step", `from_step cannot go with from: "start", which runs every step again`)
	}
	n := m.findLatest(r.FromStep)
	if n == nil && revision > 0 {
		n = m.addedStep(r.FromStep, revision)
	}
	if n == nil {
		return refuse("has not run, or there is no such step; give its whole path, as the flow's history shows it")
	}
	for list := m.parent(n); list != &m.top; list = m.parent(m.parent(list)) {
		if !list.role.ofKind() || list.role == roleAwaited {
			return refuse("runs only when " + list.ownerPath() + " calls for it; name that step instead")
		}
	}
	if revision > 0 && m.stepIn(revision, n) == nil {
		return refuse(notInVersion)
	}
	return n, nil
}

// addedStep returns a record, which may not be stored yet, for a step that has not run in a list that has.
func (m *Machine) addedStep(path string, revision int) *node {
	list := m.find(listKeyAt(parentPath(path)))
	if list == nil || list.role == roleStep || list.path != parentPath(path) || !m.isLatest(list) {
		return nil
	}
	n := m.find(stepRecord + path) // one from before a replay from the start may hold a key to send again
	if n == nil {
		n = &node{key: stepRecord + path, path: path, parent: list, outcome: cancelled, flags: flagSkipped}
		n.run, n.firstRun, n.revision = list.run, list.run, revision
	}
	if n.parentList > 0 || joinPath(list.path, n.name()) != path || m.stepIn(revision, n) == nil {
		return nil
	}
	return n
}

func (m *Machine) beginReplay(r replayRequest) {
	if n := r.fromStep; n != nil {
		m.needFormat(2)
		m.cache[n.key] = cachedRecord{node: n}
		n.rerunFrom, n.rerunAfter, n.changed = m.run()+1, m.run()+1, true
		for below := n; m.parent(below) != &m.top; below = m.parent(below) {
			above := m.parent(below)
			if above.role == roleStep {
				above.rerunAfter, above.changed = n.rerunAfter, true
			}
			if below == n || below.run >= above.floor { // or else it runs again anyway
				m.markRedo(above, below)
			}
		}
	}
	m.replay(r.FromStart, false)
	m.bulk = bulkIf(r.Bulk)
	entry := &m.history[len(m.history)-1]
	entry.Step, entry.Key = r.FromStep, r.Key
	if r.move != nil {
		r.move.switchText(r.Key)
		m.root.revision = m.revision()
	}
	for _, n := range r.given {
		// A step of the new run that has succeeded is kept when the run gets to it.
		n.run, n.outcome, n.value, n.failure, n.changed = m.run(), succeeded, m.value(r.Outputs[n.path]), "", true
		n.unmark(flagMayHaveRun | flagUndone | flagRedo | flagOutputFailed)
		if n.is(flagOwed) {
			n.debts[len(n.debts)-1].result = n.value
		}
		m.recordMending(Mending{n.path, r.Key}, MendComplete)
		m.record(Entry{Type: EntryStepCompleted, Step: n.path, Output: n.value})
	}
	m.allowance = max(m.allowance, m.Work()+MachineWork)
}

// keptBehind returns the later step for whose sake a replay passes over a list's next step, or nil. That is so
// if the next step has never run, nothing before it has run again, and the later one's work stands.
func (m *Machine) keptBehind(list *node) *node {
	around := list
	if list.role == roleGraphStep {
		around = m.parent(list)
	}
	if !m.migrated() || list.newestRun == m.run() || !around.is(flagRevisit) {
		return nil
	}
	find := func(step *definition.Step) *node { return m.find(stepRecord + joinPath(list.path, step.Name)) }
	stands := func(step *definition.Step) bool {
		old := find(step)
		return old != nil && old.run >= max(around.floor, list.floorAfter, old.rerunFrom) && old.run < m.run() && !old.is(flagUndone) &&
			(old.outcome == succeeded || step.HoldsSteps())
	}
	steps, later := m.stepsOf(list)[list.cursor:], -1
	switch {
	case find(steps[0]) != nil:
	case stepNamed(m.listIn(m.root.revision, list).Steps, steps[0].Name) == nil: // a move during this run put it ahead of the flow
	case list.role == roleGraphStep:
		graph := actionOf[*definition.Graph](m, around)
		steps = graph.Steps
		later = neededBy(graph, list.ordinal, func(i int) bool { return stands(steps[i]) })
	default:
		later = slices.IndexFunc(steps, func(step *definition.Step) bool { return find(step) != nil })
	}
	if later < 0 || !stands(steps[later]) {
		return nil
	}
	return find(steps[later])
}
