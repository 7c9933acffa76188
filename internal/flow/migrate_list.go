package flow

import (
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
)

// list visits a list whose new text is to, and returns what is absent at its end.
func (g *migration) list(list *node, to []*definition.Step, p place) absent {
	m := g.m
	if g.lists++; g.lists > MaxOpenLists {
		return nil
	}
	if list.phase == done { // and its step has yet to take the outcome
		for _, step := range to {
			n := m.find(stepRecord + joinPath(list.path, step.Name))
			p.absent = p.after(step.Name, n != nil && n.outcome == succeeded && !slices.Contains(list.passedOver, step.Name))
		}
		return p.absent
	}
	g.compensation(list)
	p = p.at(list)
	at := progressOf(list, m.stepsOf(list))
	cursor := at.cursorIn(to)
	if cursor < 0 {
		g.refuseGone(joinPath(list.path, at.open))
		return nil
	}

	var passedOver texts
	for i, step := range to {
		path, ended := joinPath(list.path, step.Name), at.ended[step.Name]
		switch {
		case step.Name == at.open:
			g.openStep(list, at.from[list.cursor], step, p)
		case !ended && i < cursor:
			passedOver = append(passedOver, step.Name)
			if p.proceeds && at.toCome[step.Name] {
				g.refuseMoved(path, joinPath(list.path, at.open))
			} else if p.proceeds && !slices.Contains(list.passedOver, step.Name) {
				g.passOver(path)
			}
		case !p.proceeds:
		case ended:
			g.checkDebt(path, step, p.absent)
		default:
			g.checkWhole(path, step, p.absent)
		}
		p.absent = p.after(step.Name, ended || i >= cursor)
	}

	for _, step := range to[:cursor] {
		delete(at.ended, step.Name)
	}
	var apart texts
	for name := range at.ended {
		apart = append(apart, name)
	}
	if slices.Sort(apart); cursor != list.cursor || !slices.Equal(passedOver, list.passedOver) || !slices.Equal(apart, list.endedApart) {
		g.later(func() { list.cursor, list.passedOver, list.endedApart, list.changed = cursor, passedOver, apart, true })
	}
	return p.absent
}

// openStep visits a list's open step. It spares the read of a task that the texts alone show to be fine, as in a wide for_each.
func (g *migration) openStep(list *node, from, to *definition.Step, p place) {
	if from.Kind == to.Kind && !from.HoldsSteps() && from.Catch == nil && !isUndoScope(to) && len(p.absent) == 0 {
		return
	}
	g.prefetchSteps(list)
	g.step(g.m.get(stepRecord+joinPath(list.path, to.Name)), to, p)
}

// checkDebt checks the reads of the compensate list that an ended step is owed.
func (g *migration) checkDebt(path string, to *definition.Step, a absent) {
	if len(a) == 0 {
		return
	}
	readsOfList(joinPath(path, compensateSegment), to.Compensate, nil, func(reader, name string) {
		if slices.Contains(a, name) && len(g.m.get(stepRecord+path).debts) > 0 {
			g.readsOf(a)(reader, name)
		}
	})
}

// listProgress says by name how far a list has come.
type listProgress struct {
	from          []*definition.Step
	ended, toCome map[string]bool
	open          string // empty between two steps
	last          int    // the position in from before which nothing is to come
}

func progressOf(list *node, from []*definition.Step) listProgress {
	at := listProgress{from: from, ended: map[string]bool{}, toCome: map[string]bool{}, last: list.cursor}
	for _, name := range list.endedApart {
		at.ended[name] = true
	}
	for i, step := range from {
		switch {
		case i == list.cursor && list.live > 0:
			at.open = step.Name
		case i >= list.cursor && !at.ended[step.Name]:
			at.toCome[step.Name] = true
		case !slices.Contains(list.passedOver, step.Name):
			at.ended[step.Name] = true
		}
	}
	return at
}

// cursorIn returns the point that the list has reached in another text, or -1 if its open step is gone.
// Between two steps, that is just behind the last that ended, but never behind one that is to come.
func (at *listProgress) cursorIn(to []*definition.Step) int {
	if at.open != "" {
		return positionOf(to, at.open)
	}
	cursor := 0
	for _, step := range slices.Backward(at.from[:at.last]) {
		if cursor == 0 && at.ended[step.Name] {
			cursor = positionOf(to, step.Name) + 1
		}
	}
	if first := slices.IndexFunc(to[:cursor], func(step *definition.Step) bool { return at.toCome[step.Name] }); first >= 0 {
		return first
	}
	return cursor
}

// skipsStep moves a list past its next step if that ended elsewhere in an earlier text, or if a replay passes it over.
func (m *Machine) skipsStep(list *node) bool {
	name := m.stepsOf(list)[list.cursor].Name
	switch {
	case slices.Contains(list.endedApart, name):
		m.stepEnded(list, m.get(stepRecord+joinPath(list.path, name)))
	case m.keptBehind(list) != nil:
		list.passedOver = append(list.passedOver, name)
		list.cursor++
		m.touch(list)
	default:
		return false
	}
	return true
}
