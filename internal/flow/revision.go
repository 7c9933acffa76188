package flow

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
)

// A flow's revision counts its moves to another version in this generation. A move renumbers only
// the lists that are open, so from the first one on, a step is found in a version's text by its name.

// revisionState is what a node keeps for that. It is zero in a flow that has never moved.
type revisionState struct {
	revision int // in which a step began, a list's ordinal was given, or whose text a compensate list runs

	passedOver   texts         // a list's steps that lie before its cursor and never ran
	endedApart   texts         // a list's steps that have ended, and lie after its cursor or are gone
	earlierCases []earlierCase // on a switch's list
	graphStep    string        // on a graph's list: the name of its step

	cases map[int]int // by revision; not stored; set by Machine.caseIn
}

// earlierCase is the ordinal that a switch's list had in an earlier revision.
type earlierCase struct{ revision, ordinal int }

func (e *earlierCase) fields(c *codec) {
	number(c, 1, &e.revision)
	number(c, 2, &e.ordinal)
}

func (r *revisionState) revisionFields(c *codec) {
	number(c, 77, &r.revision)
	r.passedOver.field(c, 78)
	r.endedApart.field(c, 79)
	repeated(c, 80, &r.earlierCases)
	text(c, 81, &r.graphStep)
}

// earlierVersion is the version that a flow had in one revision.
type earlierVersion struct{ version int32 }

func (e *earlierVersion) fields(c *codec) { number(c, 1, &e.version) }

func (m *Machine) revision() int { return len(m.earlierVersions) }

func (m *Machine) migrated() bool { return m.revision() > 0 }

// revisionFor returns the revision whose text a node follows: the present one, unless it is in a compensate list.
func (m *Machine) revisionFor(n *node) int {
	for ; m.migrated() && n != nil; n = m.parent(n) {
		if n.role == roleCompensate {
			return n.revision
		}
	}
	return m.revision()
}

// definitionIn returns a revision's text. The one after the present is that of the move being checked.
func (m *Machine) definitionIn(revision int) *definition.Definition {
	switch {
	case revision == m.revision():
		return m.flow.Definition
	case revision > m.revision():
		return m.target
	}
	return must(m.flow.LoadVersion(m.earlierVersions[revision].version))
}

// forgetText drops what nodes have looked up in the definition.
func (m *Machine) forgetText() {
	forget := func(n *node) { n.step, n.steps, n.policy, n.cases = nil, nil, nil, nil }
	forget(&m.root)
	forget(&m.top)
	for _, cached := range m.cache {
		if cached.node != nil {
			forget(cached.node)
		}
	}
}

// name returns the last part of a step's or a branch's path.
func (n *node) name() string { return n.path[strings.LastIndexByte(n.path, '.')+1:] }

func positionOf(steps []*definition.Step, name string) int {
	return slices.IndexFunc(steps, func(step *definition.Step) bool { return step.Name == name })
}

func stepNamed(steps []*definition.Step, name string) *definition.Step {
	if i := positionOf(steps, name); i >= 0 {
		return steps[i]
	}
	return nil
}

func branchNamed(p *definition.Parallel, name string) int {
	return slices.IndexFunc(p.Branches, func(branch definition.List) bool { return branch.Name == name })
}

// stepByName is stepOf for a flow that has moved. A step that has ended keeps its old text if it is gone or is of another kind.
func (m *Machine) stepByName(n *node) *definition.Step {
	var step *definition.Step
	if n.phase != done {
		step = stepNamed(m.stepsOf(m.parent(n)), n.name())
	} else if step = m.stepIn(n.revision, n); step != nil {
		if present := m.stepIn(m.revisionFor(n), n); present != nil && present.Kind == step.Kind {
			step = present
		}
	}
	if step == nil {
		abort(fmt.Errorf("step %s is in no version that the flow has had", n.path))
	}
	return step
}

// stepIn returns what one revision's text says of a step, or nil.
func (m *Machine) stepIn(revision int, n *node) *definition.Step {
	return stepNamed(m.listIn(revision, m.parent(n)).Steps, n.name())
}

// listText is what one revision's text says of a list. It is zero if that has no such list.
type listText struct {
	definition.List
	graph    *definition.Graph // if the list runs one step of a graph
	position int               // of that step
}

func (m *Machine) listIn(revision int, list *node) (t listText) {
	switch {
	case list == &m.top:
		t.Steps = m.definitionIn(revision).Steps
		return t
	case list.role == roleAwaited:
		t.Steps = m.stepsOf(list)
		return t
	}
	owner := m.stepIn(revision, m.parent(list))
	switch {
	case owner == nil:
		return t
	case !list.role.ofKind():
		t.List = listOfStep(owner, list.role, list.ordinal)
		return t
	}
	ordinal, r := 0, roleBody
	switch action := owner.Action.(type) {
	case *definition.ForEach:
		r = roleItem
	case *definition.Loop:
		r = roleIteration
	case *definition.Parallel:
		r, ordinal = roleBranch, branchNamed(action, list.name())
	case *definition.Switch:
		ordinal = m.caseIn(revision, list)
	case *definition.Graph:
		position, found := action.Position(m.graphStepName(list))
		if !found {
			return t
		}
		r, ordinal, t.graph, t.position = roleGraphStep, position, action, position
	}
	if r != list.role || ordinal < 0 {
		return listText{}
	}
	t.List = owner.Action.List(ordinal)
	return t
}

// actionIn returns what one revision's text says of a step's kind, if it is a T there.
func actionIn[T definition.Action](m *Machine, revision int, n *node) (action T, ok bool) {
	if step := m.stepIn(revision, n); step != nil {
		action, ok = step.Action.(T)
	}
	return action, ok
}

// caseIn returns the ordinal of a switch's list in one revision's text, or -1.
func (m *Machine) caseIn(revision int, list *node) int {
	known := earlierCase{list.revision, list.ordinal}
	for _, earlier := range slices.Backward(list.earlierCases) {
		if known.revision > revision {
			known = earlier
		}
	}
	if known.revision == revision {
		return known.ordinal
	}
	ordinal, cached := list.cases[revision]
	if !cached {
		ordinal = -1
		from, wasSwitch := actionIn[*definition.Switch](m, known.revision, m.parent(list))
		if to, isSwitch := actionIn[*definition.Switch](m, revision, m.parent(list)); wasSwitch && isSwitch {
			ordinal = sameCase(from, known.ordinal, to)
		}
		if list.cases == nil {
			list.cases = map[int]int{}
		}
		list.cases[revision] = ordinal
	}
	return ordinal
}

// sameCase finds a case in another text of its switch, or returns -1. Cases have no names, so it goes by a
// step that only this case had, then by the condition, and last by a place that no other case has taken.
func sameCase(from *definition.Switch, ordinal int, to *definition.Switch) int {
	own, others := from.Cases[ordinal], slices.Delete(slices.Clone(from.Cases), ordinal, ordinal+1)
	holdsOwnStep := func(c definition.Case) bool {
		return slices.ContainsFunc(c.Steps, func(step *definition.Step) bool {
			holds := func(c definition.Case) bool { return stepNamed(c.Steps, step.Name) != nil }
			return holds(own) && !slices.ContainsFunc(others, holds)
		})
	}
	best, bestScore := -1, 0
	for i, c := range to.Cases {
		score := 0
		if holdsOwnStep(c) {
			score += 4
		}
		if c.WhenJSON == own.WhenJSON {
			score += 2
		}
		taken := slices.ContainsFunc(others, func(other definition.Case) bool { return other.WhenJSON == c.WhenJSON })
		if i == ordinal && (score > 0 || !taken) {
			score++
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// keepCase notes the ordinals that old, which may be the list itself, had before a revision.
func (list *node) keepCase(old *node, revision int) {
	list.earlierCases = slices.Clone(old.earlierCases)
	if old.revision != revision {
		list.earlierCases = append(list.earlierCases, earlierCase{old.revision, old.ordinal})
	}
}

// graphStepName returns the name of the step that one of a graph's lists runs, or nothing.
func (m *Machine) graphStepName(list *node) string {
	if list.graphStep != "" || list.role != roleGraphStep {
		return list.graphStep
	}
	if graph, ok := actionIn[*definition.Graph](m, list.revision, m.parent(list)); ok && list.ordinal < len(graph.Steps) {
		return graph.Steps[list.ordinal].Name
	}
	return ""
}

// visibleIn yields the steps that an expression at a node may name in one revision's text, nearest
// first, each with its record if it has a value.
func (m *Machine) visibleIn(revision int, at *node, wanted func(name string) bool) iter.Seq2[string, *node] {
	return func(yield func(string, *node) bool) {
		var below *node
		for n := at; n != &m.root; below, n = n, m.parent(n) {
			if n.role == roleStep {
				continue
			}
			t := m.listIn(revision, n)
			if t.graph != nil {
				t.Steps = t.graph.Steps
			} else if below != nil {
				t.Steps = t.Steps[:max(positionOf(t.Steps, below.name()), 0)]
			}
			for i, step := range t.Steps {
				if !wanted(step.Name) {
					continue
				}
				record := m.find(stepRecord + joinPath(n.path, step.Name))
				if record != nil && (record.outcome != succeeded || slices.Contains(n.passedOver, step.Name) || t.graph != nil && !t.graph.Reaches(t.position, i)) {
					record = nil
				}
				if !yield(step.Name, record) {
					return
				}
			}
		}
	}
}

// valueIn returns the value of steps.NAME at a node in one revision's text, or nothing.
func (m *Machine) valueIn(revision int, at *node, name string) Value {
	for _, record := range m.visibleIn(revision, at, func(visible string) bool { return visible == name }) {
		if record != nil {
			return cmp.Or(record.value, null)
		}
		break
	}
	return ""
}

// stepByName is Step for a flow that has moved.
func (s *exprScope) stepByName(name string) json.RawMessage {
	if v := s.m.valueIn(s.m.revisionFor(s.at), s.at, name); v != "" {
		return s.m.json(v)
	}
	return nil
}

// namesWithValues is StepNames for a flow that has moved.
func (s *exprScope) namesWithValues() (names []string) {
	seen := map[string]bool{}
	for name, record := range s.m.visibleIn(s.m.revisionFor(s.at), s.at, func(name string) bool { return !seen[name] }) {
		if seen[name] = true; record != nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// variableOf returns the name by which the scope reads a list's argument.
func (s *exprScope) variableOf(list *node) string {
	if s.m.migrated() {
		return s.m.listIn(s.m.revisionFor(s.at), list).Variable
	}
	return s.m.listOf(s.m.parent(list), list.role, list.ordinal).Variable
}

// compensateRevision returns the revision whose text gives a step a compensate list: the present one,
// or else the one in which the step began.
func (m *Machine) compensateRevision(n *node) (revision int, compensates bool) {
	if len(m.stepOf(n).Compensate) > 0 {
		return m.revisionFor(n), true
	}
	if !m.migrated() || n == &m.root {
		return 0, false
	}
	began := m.stepIn(n.revision, n)
	return n.revision, began != nil && len(began.Compensate) > 0
}

// compensates reports whether a step's work is owed a compensation.
func (m *Machine) compensates(n *node) bool {
	_, compensates := m.compensateRevision(n)
	return compensates
}

// revisionToPay returns the newest revision, up to latest, whose text can pay a step's debt.
func (m *Machine) revisionToPay(n *node, d debt, latest int) int {
	for revision := latest; revision > d.revision; revision-- {
		step := m.stepIn(revision, n)
		if step == nil || len(step.Compensate) == 0 {
			continue
		}
		readable := true
		readsOfList("", step.Compensate, nil, func(_ string, name string) { readable = readable && m.valueIn(revision, n, name) != "" })
		if readable {
			return revision
		}
	}
	return d.revision
}
