package flow

import (
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
)

// maxPrefetched bounds the records of a for_each's steps that are read ahead.
const maxPrefetched = 512 * scanRecords

// items visits the open items of a for_each.
func (g *migration) items(n *node, to *definition.ForEach, p place) {
	if f := stateOf[forEachStep](n); p.proceeds && f.next < f.total {
		g.checkList(n.path, to.Steps, p.absent)
	}
	for _, b := range n.fan.blocks {
		for _, item := range g.m.liveLists(n, b) {
			g.list(item, to.Steps, p)
		}
	}
}

// prefetchSteps reads the steps of all of a wide for_each's items in a few scans, the first time that one is needed.
func (g *migration) prefetchSteps(item *node) {
	if owner := g.m.parent(item); item.role == roleItem && owner.live > blockLists {
		g.m.prefetchItemSteps(owner)
	}
}

func (m *Machine) prefetchItemSteps(owner *node) {
	prefix := stepRecord + owner.path + "["
	if m.has(prefix) {
		return
	}
	m.cache[prefix] = cachedRecord{} // no record has this key
	for after := m.scan(prefix, "", scanRecords); after != "" && len(m.cache) < maxPrefetched; {
		after = m.scan(prefix, after, scanRecords)
	}
}

// begunList returns the list of a branch or of a graph's step, if this run has begun it.
func (m *Machine) begunList(key string, r role) *node {
	list := m.find(key)
	if list == nil || list.role != r || list.run != m.run() || list.graphStep == vacant || list.passedWhole() {
		return nil
	}
	return list
}

// passedWhole reports whether a list stands for a step of a graph that was passed over.
func (list *node) passedWhole() bool {
	return list.role == roleGraphStep && list.phase == done && len(list.passedOver) > 0
}

// branches visits a parallel. Its new branches begin at once. It needs as many as it did, or all if it needed all.
func (g *migration) branches(n *node, to *definition.Parallel, p place) {
	m, state := g.m, stateOf[parallelStep](n)
	for _, branch := range actionOf[*definition.Parallel](m, n).Branches {
		list := m.begunList(listRecord+joinPath(n.path, branch.Name), roleBranch)
		if list != nil && list.phase != done && branchNamed(to, branch.Name) < 0 {
			g.refuseGone(m.openPath(list))
		}
	}
	counts, lists := quorum{total: len(to.Branches)}, make([]*node, len(to.Branches))
	for i, branch := range to.Branches {
		path := joinPath(n.path, branch.Name)
		switch lists[i] = m.begunList(listRecord+path, roleBranch); {
		case lists[i] == nil:
			if p.proceeds {
				g.checkList(path, branch.Steps, p.absent)
			}
			continue
		case lists[i].outcome == succeeded:
			counts.succeeded++
		case lists[i].outcome == failed:
			counts.failed++
		}
		if lists[i].phase != done {
			g.list(lists[i], branch.Steps, p)
		}
	}
	if state.spare > 0 {
		counts.spare = max(counts.total-(state.total-state.spare), 0)
	}
	if n.phase == working && counts.failed > counts.spare {
		g.refuse(n.path, "%s needs %d of its branches to succeed, and version %d leaves it %d that have not failed",
			n.path, counts.total-counts.spare, g.version, counts.total-counts.failed)
	}
	g.later(func() {
		state.quorum, state.next, n.fan = counts, 0, fan{started: len(lists)}
		for i, list := range lists {
			if list != nil {
				m.refan(n, list, i)
			}
		}
		m.touch(n)
	})
}

// openPath returns the path of a list's open step, or else its own.
func (m *Machine) openPath(list *node) string {
	if list.live > 0 {
		return m.stepPath(list, list.cursor)
	}
	return list.path
}

// refan gives a list of a fan another ordinal, and counts it again.
func (m *Machine) refan(owner, list *node, ordinal int) {
	if list.ordinal != ordinal {
		list.ordinal, list.changed = ordinal, true
	}
	if list.phase != done {
		owner.fan.join(ordinal)
	}
}

// graph visits a graph. The point that it has reached is all that a begun step needs, directly or through others.
func (g *migration) graph(n *node, to *definition.Graph, p place) {
	m, from := g.m, actionOf[*definition.Graph](g.m, n)
	lists, begun, passedBefore := m.graphLists(n), make([]*node, len(to.Steps)), map[string]bool{}
	for _, list := range lists {
		position, stays := to.Position(list.graphStep)
		switch {
		case m.begunList(list.key, roleGraphStep) == nil:
			passedBefore[list.graphStep] = passedBefore[list.graphStep] || list.passedWhole() && list.run == m.run()
		case stays:
			begun[position] = list.node
		case list.phase != done:
			g.refuseGone(joinPath(n.path, list.graphStep))
		}
	}

	var passed, unfinished []int
	for i, step := range to.Steps {
		p.absent = p.after(step.Name, true)
		behind := neededBy(to, i, func(j int) bool { return begun[j] != nil })
		path := joinPath(n.path, step.Name)
		_, existed := from.Position(step.Name)
		switch {
		case behind < 0 || !p.proceeds:
		case begun[i] != nil:
			if begun[i].outcome != succeeded {
				unfinished = append(unfinished, i)
			}
		case existed && !passedBefore[step.Name]:
			g.refuseMoved(path, joinPath(n.path, to.Steps[behind].Name))
		default:
			if passed, p.absent = append(passed, i), p.after(step.Name, false); !existed {
				g.passOver(path)
			}
		}
	}
	for i, step := range to.Steps {
		// A step that a begun step has come to need may end too late for whoever does not wait for it directly.
		within := p
		for _, late := range unfinished {
			within.absent = within.after(to.Steps[late].Name, begun[i] == nil && slices.Contains(to.Needs[i], late))
		}
		switch path := joinPath(n.path, step.Name); {
		case begun[i] != nil && begun[i].phase != done:
			g.list(begun[i], to.List(i).Steps, within)
		case !p.proceeds || slices.Contains(passed, i):
		case begun[i] != nil:
			g.checkDebt(path, step, p.absent)
		default:
			g.checkWhole(path, step, within.absent)
		}
	}
	g.later(func() {
		m.renumberGraph(n, lists, to)
		stateOf[graphStep](n).restate(m, n, to, begun, passed)
	})
}

// neededBy returns a step that passes a test and needs the given one, directly or through others, or -1.
func neededBy(graph *definition.Graph, position int, test func(int) bool) int {
	for i := range graph.Steps {
		if graph.Reaches(i, position) && test(i) {
			return i
		}
	}
	return -1
}

// restate works out which of a graph's steps have finished and which are ready, after a move.
func (g *graphStep) restate(m *Machine, n *node, graph *definition.Graph, begun []*node, passed []int) {
	*g = graphStep{}
	for _, i := range passed {
		list := m.list(n, roleGraphStep, i)
		if list == nil || list.role != roleGraphStep || list.graphStep == vacant {
			list = m.putGraphList(n, i, graph.Steps[i].Name)
		}
		list.outcome, list.run, list.value, list.passedOver, list.changed = succeeded, m.run(), "", texts{list.graphStep}, true
		g.finished.add(i)
	}
	for i, list := range begun {
		if list != nil && list.outcome == succeeded {
			g.finished.add(i)
		}
	}
	for i, needs := range graph.Needs {
		if begun[i] == nil && !g.finished.has(i) && !slices.ContainsFunc(needs, func(need int) bool { return !g.finished.has(need) }) {
			g.ready.add(i)
		}
	}
	m.touch(n)
}

// vacant is the graphStep of a list that only holds a place, for records of earlier runs that point to it.
const vacant = "~"

// graphList is one of a graph's lists with the name of its step, which the list may not have stored yet.
type graphList struct {
	*node
	graphStep string
}

// graphLists returns the lists that any run has left beneath a graph, those of the latest run first.
func (m *Machine) graphLists(n *node) (lists []graphList) {
	for i := range n.fan.started {
		if i%scanRecords == 0 {
			m.prefetchSparse(series(listRecord, n.path), i, min(i+scanRecords, n.fan.started))
		}
		if list := m.list(n, roleGraphStep, i); list != nil && list.role == roleGraphStep && list.graphStep != vacant {
			lists = append(lists, graphList{list, m.graphStepName(list)})
		}
	}
	slices.SortStableFunc(lists, func(a, b graphList) int { return b.run - a.run })
	return lists
}

// renumberGraph stores each of a graph's lists at its step's position in a text. Those whose steps are gone follow the last.
func (m *Machine) renumberGraph(n *node, lists []graphList, to *definition.Graph) {
	ordinals, taken, spare := make([]int, len(lists)), map[int]bool{}, len(to.Steps)
	for i, list := range lists {
		position, stays := to.Position(list.graphStep)
		if !stays || taken[position] {
			position, spare = spare, spare+1
		}
		ordinals[i], taken[position] = position, true
	}
	for _, list := range lists {
		if !taken[list.ordinal] {
			m.putGraphList(n, list.ordinal, vacant)
		}
	}
	n.fan, n.changed = fan{started: max(spare, n.fan.started)}, true
	for i, list := range lists {
		if list.node.graphStep != list.graphStep {
			list.node.graphStep, list.changed = list.graphStep, true
		}
		if list.ordinal != ordinals[i] {
			if step := m.find(stepRecord + joinPath(n.path, list.graphStep)); step != nil && step.parentList == list.ordinal+1 {
				step.parentList, step.parent, step.changed = ordinals[i]+1, list.node, true
			}
			list.key, _ = m.listPlace(n, roleGraphStep, ordinals[i])
			m.cache[list.key] = cachedRecord{node: list.node}
			if list.queued = false; list.phase != done {
				m.push(list.node) // the agenda may know it by its old key
			}
		}
		m.refan(n, list.node, ordinals[i])
	}
}

// putGraphList stores a list that has ended without running anything.
func (m *Machine) putGraphList(n *node, ordinal int, name string) *node {
	key, path := m.listPlace(n, roleGraphStep, ordinal)
	list := &node{key: key, path: path, parent: n, role: roleGraphStep, outcome: cancelled, changed: true}
	list.ordinal, list.graphStep, list.run, list.firstRun, list.floor = ordinal, name, m.run(), m.run(), m.run()
	m.cache[key] = cachedRecord{node: list}
	return list
}
