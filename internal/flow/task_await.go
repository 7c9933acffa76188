package flow

import (
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

func (t *taskStep) taskAwaited(m *Machine, n *node, e TaskAwaited) error {
	if len(n.path) > definition.MaxPathBytes {
		return fault.New(fault.TooLarge, "too_large",
			"awaited tasks have nested until this one's path is over the limit of %d bytes; await a child flow instead", definition.MaxPathBytes)
	}
	count := t.saved.count()
	for _, step := range e.Steps {
		if _, taken := t.checkpoint(m, n, step.Name); taken {
			continue
		}
		if step.Kind == "" {
			return fault.Field(step.Pointer, "this task has awaited no step %s; give the step a kind, such as sleep or wait", payload.Quote(step.Name))
		}
		if err := m.mayAwait(n, step); err != nil {
			return err
		}
		count++
	}
	if count > MaxCheckpoints {
		return tooManyCheckpoints()
	}
	t.awaits++
	n.changed = true
	pending, ended := 0, 0
	first := len(m.agenda)
	for _, step := range e.Steps {
		switch list := t.awaitedList(m, n, step); {
		case list == nil:
			ended++
		case list.lastAwait != t.awaits:
			list.lastAwait, list.changed = t.awaits, true
			pending++
		}
	}
	slices.Reverse(m.agenda[first:]) // so that they start in the order given
	if pending == 0 || e.Any && ended > 0 {
		t.requeue(m, n, 0, false)
		return nil
	}
	if t.awaiting = pending; e.Any {
		t.awaiting = 1
	}
	m.recordStep(n, Entry{Type: EntryTaskSuspended})
	t.endTask(m)
	n.mark(flagResuming)
	return nil
}

// mayAwait refuses a step that goes beyond what the definition lets a task do.
func (m *Machine) mayAwait(n *node, step *definition.Step) error {
	if step.Kind == definition.KindContinue && (n.is(flagCompensating) || m.nearestAwaited(n) != nil) {
		return fault.Field(step.Pointer, "%s cannot continue the flow, because it is part of a compensation or is awaited by another task", describe(n))
	}
	activity, _ := m.stepOf(n).Action.(*definition.Activity)
	for _, use := range step.Secrets {
		if activity == nil || !activity.GrantsFor(use).Allows(use) {
			return fault.Field(use.Pointer, "%s may not send the %s %s to %s; to allow that, give its activity `%[2]ss: {%[5]s: %[4]s}` in the definition",
				describe(n), use.Kind, payload.Quote(use.Name), use.Origin, use.Name)
		}
	}
	return nil
}

// nearestAwaited returns the awaited list that a node is in, or nil.
func (m *Machine) nearestAwaited(n *node) *node {
	for n != nil && n.role != roleAwaited {
		n = m.parent(n)
	}
	return n
}

// awaitedList returns the list that runs an awaited step, starting it if the
// name is new, or nil if the name has its checkpoint.
func (t *taskStep) awaitedList(m *Machine, n *node, step *definition.Step) *node {
	p, taken := t.checkpoint(m, n, step.Name)
	switch {
	case taken && p.pending():
		return m.list(n, roleAwaited, p.list-1)
	case taken:
		return nil
	case p.list == 0:
		p.list = n.fan.started + 1
	}
	m.needFormat(step.Format)
	p.run = n.run
	t.keepCheckpoint(m, n, step.Name, &p)
	list := m.startFanned(n, roleAwaited, p.list-1, m.value(step.JSON), true)
	list.steps = []*definition.Step{step}
	return list
}

// listEnded makes the outcome of an awaited step its name's checkpoint.
func (t *taskStep) listEnded(m *Machine, n, list *node) {
	if list.outcome == cancelled {
		return
	}
	p := checkpoint{run: n.run, list: list.ordinal + 1}
	if list.outcome == failed {
		p.failure = string(m.json(list.failure))
	} else {
		p.value = string(m.json(list.value))
	}
	if !t.saved.hasRoomFor(len(p.value) + len(p.failure)) {
		f := Failure{Category: CategoryTooLarge, Message: tooManyCheckpoints().Error(), Step: m.stepPath(list, 0)}
		p.value, p.failure = "", string(m.json(m.failureValue(f)))
	}
	t.saved.others.count--
	t.keepCheckpoint(m, n, m.stepsOf(list)[0].Name, &p)
	if list.lastAwait == t.awaits && t.awaiting > 0 {
		t.awaiting--
	}
}

// listNeedsRedo lets a replay await a step again that has been compensated.
func (t *taskStep) listNeedsRedo(m *Machine, n, list *node) {
	name := m.stepsOf(list)[0].Name
	if p, taken := t.checkpoint(m, n, name); taken && p.value != "" {
		t.saved.values.count--
		t.saved.values.bytes -= len(p.value)
		t.keepCheckpoint(m, n, name, &checkpoint{run: n.run, list: p.list})
	}
}
