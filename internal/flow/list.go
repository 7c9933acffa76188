package flow

import "github.com/sluiceflow/sluice/internal/definition"

// startList starts one of a step's lists.
func (m *Machine) startList(owner *node, r role, ordinal int, argument Value) *node {
	key, path := m.listPlace(owner, r, ordinal)
	list := &node{
		key: key, path: path, parent: owner, role: r, phase: working, flags: owner.flags & flagCompensating,
		listFields: listFields{ordinal: ordinal, argument: argument},
	}
	if list.revision = m.revisionFor(owner); r == roleGraphStep && m.migrated() {
		list.graphStep = m.stepsOf(list)[0].Name
	}
	m.inheritList(list, owner)
	if r.ofKind() && r != roleBody {
		owner.fan.started = max(owner.fan.started, ordinal+1)
	}
	if r != roleCompensate {
		owner.live++
		owner.changed = true
	}
	return m.startNode(list)
}

// advanceList starts a list's next step, or ends the list.
func (m *Machine) advanceList(list *node) {
	if list.phase == working {
		switch {
		case list.live > 0:
			if list.is(flagCancelled) {
				m.stopChildren(list)
			}
			return
		case list.is(flagCancelled):
			m.closeList(list, cancelled)
		case list.failure != "":
			m.closeList(list, failed)
		case list.cursor < len(m.stepsOf(list)):
			m.startStep(list)
			return
		default:
			m.closeList(list, succeeded)
		}
	}
	if m.undo(list) {
		m.endList(list)
	}
}

// startStep starts a list's next step, or passes over one that a replay keeps.
func (m *Machine) startStep(list *node) {
	if m.migrated() && m.skipsStep(list) {
		return
	}
	n := m.nextStep(list)
	list.live, list.changed = 1, true
	if kept := m.inheritStep(n, list); kept != nil {
		m.stepEnded(list, kept)
	} else {
		m.startNode(n)
	}
}

// nextStep makes the node of a list's next step.
func (m *Machine) nextStep(list *node) *node {
	step := m.stepsOf(list)[list.cursor]
	key := stepRecord + m.stepPath(list, list.cursor)
	n := &node{
		key: key, path: key[1:], parent: list, phase: entering, flags: list.flags & flagCompensating,
		stepFields: stepFields{step: step, position: list.cursor},
	}
	if list.role.numbered() && !list.role.indexed() {
		n.parentList = list.ordinal + 1
	}
	if n.revision = m.revisionFor(list); isUndoScope(step) {
		n.flags |= flagUndoScope
	}
	return n
}

func isUndoScope(step *definition.Step) bool {
	return step.Catch != nil || step.Limits.Given() && !isTask(step)
}

func (m *Machine) stepEnded(list, n *node) {
	list.live = 0
	m.touch(list)
	if n.outcome != succeeded {
		list.failure = n.failure
		return
	}
	list.cursor++
	if !n.is(flagSkipped) {
		list.value = n.value
	}
	list.flags |= n.flags & flagRedo
	list.floorAfter = max(list.floorAfter, n.floorAfter, n.rerunAfter)
	list.newestRun = max(list.newestRun, n.run)
}

// closeList gives a list its outcome. Its owner learns of that before any
// compensation, so that it can stop the list's siblings at once.
func (m *Machine) closeList(list *node, o outcome) {
	owner := m.parent(list)
	list.phase, list.outcome, list.changed = undoing, o, true
	if list.role.ofKind() {
		m.kindOf(owner).listClosed(m, owner, list)
	}
	// A list whose owner fails with it is compensated further out, with its siblings.
	alone := owner.outcome == succeeded || owner.outcome == undecided && o == failed
	if o != succeeded && (alone || list.role == roleCompensate) {
		list.undo.left = list.undo.logged
	}
}

func (m *Machine) endList(list *node) {
	owner := m.parent(list)
	list.phase, list.changed = done, true
	if list.role == roleCompensate {
		m.compensationEnded(owner, list)
		return
	}
	owner.live--
	m.touch(owner)
	if owner.fansOut() {
		owner.fan.leave(list.ordinal)
	}
	if list.role.ofKind() {
		m.kindOf(owner).listEnded(m, owner, list)
	}
	// An awaited step's outcome is a checkpoint, and passes nothing else on to its task.
	if list.outcome == succeeded && list.role != roleAwaited {
		owner.floorAfter = max(owner.floorAfter, list.floorAfter)
		if list.is(flagRedo) {
			m.markRedo(owner, list)
		}
	}
}
