package flow

import (
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
)

// PlanCalls says which of a flow's children, given by id, a replay would call again, and
// for each whether it would run from the start. It makes PlanReplay's assumptions, and changes nothing.
func (m *Machine) PlanCalls(e ReplayRequested, children []string) (fromStart map[string]bool, refusal error) {
	if err := m.guard(func() { fromStart, refusal = m.planCalls(e, children) }); err != nil {
		return nil, err
	}
	return fromStart, refusal
}

func (m *Machine) planCalls(e ReplayRequested, children []string) (map[string]bool, error) {
	steps := map[string]*node{} // by the child's id
	p := &planner{m: m.fork(), wanted: map[string]int{}, rerun: map[string]rerunStep{}}
	for _, id := range children {
		path, current := strings.CutPrefix(id, m.childID(&m.root))
		if n := m.findLatest(path); current && n != nil {
			steps[id] = n
			for ; n != nil; n = m.parent(n) {
				p.wanted[n.key]++
			}
		}
	}
	if _, err := p.replay(e); err != nil {
		return nil, err
	}
	fromStart := map[string]bool{}
	for id, n := range steps {
		task, kept, planned := m.awaitedBy(n)
		switch again, runs := p.rerun[task.path]; {
		case !runs || !planned:
		case task == n && again.kind == definition.KindFlow, task != n && (again.fromStart || !kept):
			fromStart[id] = again.fromStart
		}
	}
	return fromStart, nil
}

// canSkip reports whether PlanCalls can leave out an item of a for_each, which keeps a wide one cheap.
// An item bears on the steps after its for_each, but not on other items.
func (p *planner) canSkip(forEach *node, item int) bool {
	return p.wanted != nil && p.wanted[forEach.key] == p.wanted[stepRecord] && p.wanted[numbered(series(listRecord, forEach.path), item)] == 0
}

// rerunStep is a step that a plan runs again.
type rerunStep struct {
	kind      definition.Kind
	fromStart bool
}

// awaitedBy returns the outermost task that awaited a step, or else the step itself. A plan does not
// look beneath a task, so it also says whether the step would be kept if the task awaited it again.
// A step in a catch or compensate list is not planned: it runs again only after another failure.
func (m *Machine) awaitedBy(step *node) (task *node, kept, planned bool) {
	task = step
	keptSoFar := false
	for n := step; n != nil; n = m.parent(n) {
		if n.role == roleCatch || n.role == roleCompensate {
			return task, false, false
		}
		keptSoFar = keptSoFar || n.outcome == succeeded && !n.is(flagRedo|flagUndone)
		if n.role == roleAwaited {
			task, kept = m.parent(n), keptSoFar
		}
	}
	return task, kept, true
}
