package flow

import (
	"maps"
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
)

// ReplayPlan says which steps have run and would run again, if every switch took the same case
// and every for_each the same items. Steps that hold others are not among them.
type ReplayPlan struct {
	Steps      []string // the first MaxNamedSteps
	Total      int
	PassedOver []string // steps of a newer version that would not run
}

// PlanReplay returns what a replay would do, or its refusal. It changes nothing.
func (m *Machine) PlanReplay(e ReplayRequested) (plan ReplayPlan, refusal error) {
	if err := m.guard(func() { plan, refusal = m.fork().planReplay(e) }); err != nil {
		return plan, err
	}
	return plan, refusal
}

// fork returns a copy of the Machine, whose changes are never stored.
func (m *Machine) fork() *Machine {
	state := m.state
	state.Data = encode(&m.header)
	f := Open(m.flow, state, m.reader, m.now, false)
	f.payloads = maps.Clone(m.payloads)
	for key, cached := range m.cache {
		if cached.node != nil {
			cached.body = encode(cached.node)
		}
		f.cache[key] = cachedRecord{body: cached.body}
	}
	return f
}

// planner goes through a replay in a fork, by the replay's own rules, as if each step that runs succeeded at once.
type planner struct {
	findings
	m        *Machine
	plan     ReplayPlan
	previous int      // the revision that the replay leaves, or -1
	visited  []string // the keys of the nodes that it has started

	// For PlanCalls, and otherwise nil.
	wanted map[string]int       // by a node's key: how many of the children are at or beneath it
	rerun  map[string]rerunStep // by path
}

func (m *Machine) planReplay(e ReplayRequested) (ReplayPlan, error) {
	return (&planner{m: m}).replay(e)
}

func (p *planner) replay(e ReplayRequested) (ReplayPlan, error) {
	m := p.m
	r, err := m.readReplay(e)
	if err != nil {
		return ReplayPlan{}, err
	}
	p.previous = -1
	if r.move != nil {
		if err := r.move.refusal(); err != nil {
			return ReplayPlan{}, err
		}
		p.version, p.previous = r.move.version, m.revision()
	}
	m.beginReplay(r)
	after := p.list(m.startList(&m.root, roleBody, 0, ""), nil)
	p.checkFields("", m.flow.Definition.Reads, after, func(definition.Read) bool { return true })
	if p.plan.PassedOver = p.passedOver; r.move == nil {
		return p.plan, nil // only a move is refused
	}
	return p.plan, p.refusal()
}

// list goes through a list that has been started, and returns what is absent at its end.
func (p *planner) list(list *node, a absent) absent {
	m := p.m
	p.visited = append(p.visited, list.key)
	for _, step := range m.stepsOf(list) {
		behind := m.keptBehind(list)
		if behind != nil {
			p.passOverStep(list, step, behind)
			list.cursor++
		} else {
			p.nextStep(list, a)
		}
		a = a.after(step.Name, behind == nil)
	}
	list.phase = done
	owner := m.parent(list)
	owner.floorAfter = max(owner.floorAfter, list.floorAfter)
	return a
}

func (p *planner) passOverStep(list *node, step *definition.Step, behind *node) {
	path := joinPath(list.path, step.Name)
	if p.passOver(path); p.previous < 0 {
		return
	}
	was := p.m.listIn(p.previous, list)
	position := positionOf(was.Steps, step.Name)
	wasBefore := position < positionOf(was.Steps, behind.name())
	if was.graph != nil {
		later, found := was.graph.Position(behind.name())
		wasBefore = found && was.graph.Reaches(later, was.position)
	}
	if position >= 0 && !wasBefore {
		p.refuseMoved(path, behind.path)
	}
}

func (p *planner) nextStep(list *node, a absent) {
	m := p.m
	n := m.nextStep(list)
	p.visited = append(p.visited, n.key)
	if kept := m.inheritStep(n, list); kept != nil {
		m.stepEnded(list, kept)
		return
	}
	step := n.step
	old, was := p.earlierStep(n)
	// A step that was skipped is taken to be skipped again, unless its if has changed. Steps within it may have run before.
	skipped := old.is(flagSkipped)
	ran := old.key != "" && !skipped
	enters := ran || skipped && (was == nil || was.IfJSON != step.IfJSON || !step.If.Given())
	if ran && n.is(flagRevisit) && was != nil && was.Kind != step.Kind && was.HoldsSteps() && old.run >= max(list.floor, list.floorAfter, n.rerunFrom) {
		p.refuseKind(n.path, was.Kind, step.Kind)
	}
	n = m.startNode(n)
	switch {
	case step.HoldsSteps() && enters:
		p.checkFields(n.path, step.Reads, a, func(read definition.Read) bool { return !read.AfterBody() })
		p.checkList(joinPath(n.path, catchSegment), step.Catch, a)
		p.checkList(joinPath(n.path, compensateSegment), step.Compensate, a)
		p.within(n, &old, was, a)
	case ran && !step.HoldsSteps():
		if p.plan.Total++; p.plan.Total <= MaxNamedSteps {
			p.plan.Steps = append(p.plan.Steps, n.path)
		}
		if p.rerun != nil {
			p.rerun[n.path] = rerunStep{step.Kind, n.is(flagFromStart)}
		}
		fallthrough
	default:
		p.checkWhole(n.path, step, a)
	}
	n.outcome = succeeded
	m.stepEnded(list, n)
}

// earlierStep returns a copy of the record at a step's path, and its text if that is known. The replay
// itself ignores the record beneath a step that has changed kind, but the step has run all the same.
func (p *planner) earlierStep(n *node) (old node, was *definition.Step) {
	m := p.m
	if !n.is(flagRevisit) && (!m.migrated() || m.sweptTo != "") {
		return old, nil
	}
	record := m.find(n.key)
	switch {
	case record == nil:
		return old, nil
	case n.is(flagRevisit):
		return *record, m.stepIn(record.revision, record)
	}
	return *record, m.stepIn(record.revision, n)
}

// within goes through the lists of a step that takes the place of old, which may have been of another kind.
func (p *planner) within(n, old *node, was *definition.Step, a absent) {
	m := p.m
	switch action := n.step.Action.(type) {
	case *definition.Group:
		p.list(m.startList(n, roleBody, 0, ""), a)
	case *definition.Switch:
		taken := -1
		if body := m.list(n, roleBody, 0); body != nil && body.role == roleBody {
			taken = m.caseIn(n.revision, body)
		}
		for i, c := range action.Cases {
			if i == taken {
				p.list(m.startList(n, roleBody, i, ""), a)
			} else {
				p.checkList(n.path, c.Steps, a)
			}
		}
	case *definition.Parallel:
		for i := range action.Branches {
			p.list(m.startList(n, roleBranch, i, ""), a)
		}
	case *definition.ForEach:
		p.checkList(n.path, action.Steps, a)
		total := 0
		if was != nil && was.Kind == definition.KindForEach {
			total = stateOf[forEachStep](old).total
		}
		n.fan.started = old.fan.started
		p.items(n, total, a)
	case *definition.Loop:
		p.checkWhole(n.path, n.step, a)
		n.fan.started = old.fan.started
		p.iterations(n, a)
	case *definition.Graph:
		p.graph(n, action, a)
	}
}

func (p *planner) items(n *node, total int, a absent) {
	m, f := p.m, stateOf[forEachStep](n)
	if total == 0 { // it failed before it had items, which says nothing of the run before
		total = n.fan.started
	}
	for redone := 0; f.next < min(total, n.fan.started); f.next++ {
		if p.canSkip(n, f.next) {
			continue
		}
		old := p.earlier(n, roleItem, f.next)
		if old == nil {
			continue
		}
		if kept := f.keptItem(m, n, old.argument); kept != nil {
			n.floorAfter = max(n.floorAfter, kept.floorAfter)
			delete(m.cache, kept.key)
			continue
		}
		if redone++; redone > blockLists {
			m.prefetchItemSteps(n)
		}
		p.listOnce(m.startList(n, roleItem, f.next, old.argument), a)
	}
}

func (p *planner) iterations(n *node, a absent) {
	first, end := max(stateOf[loopStep](n).redoFrom-1, 0), n.fan.started
	for i := first; i < end; i++ {
		earlier := p.earlier(n, roleIteration, i)
		if earlier == nil {
			continue
		}
		if i == first && first > 0 {
			n.floorAfter = earlier.floor
		}
		if i-first > blockLists {
			p.m.prefetchItemSteps(n)
		}
		after := p.listOnce(p.m.startList(n, roleIteration, i, earlier.argument), a)
		p.checkFields(n.path, n.step.Reads, after, definition.Read.AfterBody)
	}
}

// earlier returns an earlier run's item or iteration, or nil.
func (p *planner) earlier(n *node, r role, ordinal int) *node {
	lists := series(listRecord, n.path)
	if !p.m.has(numbered(lists, ordinal)) {
		p.m.prefetchSparse(lists, ordinal, min(ordinal+scanRecords, n.fan.started))
	}
	if list := p.m.list(n, r, ordinal); list != nil && list.role == r {
		return list
	}
	return nil
}

// listOnce is list for an item or an iteration. It forgets their nodes, so that a wide flow's plan takes little memory.
func (p *planner) listOnce(list *node, a absent) absent {
	first := len(p.visited)
	a = p.list(list, a)
	for _, key := range p.visited[first:] {
		delete(p.m.cache, key)
	}
	p.visited, p.m.created, p.m.agenda = p.visited[:first], nil, nil
	return a
}

func (p *planner) graph(n *node, graph *definition.Graph, a absent) {
	state, started := stateOf[graphStep](n), make([]bool, len(graph.Steps))
	state.begin(p.m, n)
	for _, step := range graph.Steps {
		a = a.after(step.Name, true)
	}
	var visit func(position int)
	visit = func(position int) {
		if started[position] {
			return
		}
		started[position] = true
		for _, need := range graph.Needs[position] {
			visit(need)
		}
		state.start(p.m, n, position)
		name := graph.Steps[position].Name
		a = a.after(name, !slices.Contains(p.list(p.m.list(n, roleGraphStep, position), a), name))
	}
	for position := range graph.Steps {
		visit(position)
	}
}
