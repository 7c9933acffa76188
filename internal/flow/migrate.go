package flow

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
)

// Bounds on moving a flow to another version.
const (
	MaxRevisions = 1000    // moves in one generation
	MaxOpenLists = 250_000 // items, branches and other lists under way, since a move holds them all in memory
)

// MigrationRequested moves a live flow to another version of its definition. It reads
// every list that is open, so give it a transaction of its own.
type MigrationRequested struct {
	Version int32  // zero for the newest
	Key     string // the name of the API key that asks
}

func (MigrationRequested) event() {}

// migration is one move. It looks at the open nodes under the old text and changes nothing, but gathers what to change.
type migration struct {
	findings
	m     *Machine
	to    *definition.Definition
	input json.RawMessage // under the new version's defaults

	lists     int      // that it has visited
	changes   []func() // to be run once the flow has the new text
	newScopes map[string]*node
}

// PlanMigration returns the steps that a move would pass over, or its refusal. It changes nothing.
func (m *Machine) PlanMigration(version int32) (passedOver []string, refusal error) {
	if err := m.guard(func() {
		var g *migration
		if g, refusal = m.checkMigration(version); g != nil {
			passedOver = g.passedOver
		}
	}); err != nil {
		return nil, err
	}
	return passedOver, refusal
}

// PassedOver returns the steps that the Machine's last move passed over.
func (m *Machine) PassedOver() []string { return m.lastPassedOver }

func (m *Machine) migrationRequested(e MigrationRequested) error {
	g, err := m.checkMigration(e.Version)
	if m.lastPassedOver = nil; g == nil {
		return err
	}
	if m.continuing() && m.nextVersion == m.flow.Version {
		// A continue step has chosen the version that the flow is leaving.
		if input, err := g.to.AcceptInput(m.json(m.root.value)); err == nil {
			m.nextVersion, m.nextDefinition, m.root.value = g.version, g.to, m.value(input)
		}
	}
	g.switchText(e.Key)
	for _, change := range g.changes {
		change()
	}
	g.logInNewScopes()
	m.lastPassedOver = g.passedOver
	m.allowance = max(m.allowance, m.Work()+MachineWork)
	return nil
}

// checkMigration returns nil and no error if the flow has that version already.
func (m *Machine) checkMigration(version int32) (*migration, error) {
	if err := m.checkLive(); err != nil {
		return nil, err
	}
	g, err := m.newMigration(version)
	if g == nil {
		return nil, err
	}
	m.target = g.to
	defer m.forgetText()
	g.root()
	if g.lists > MaxOpenLists {
		return nil, fault.New(fault.TooLarge, "too_large",
			"the flow has over %d items and branches under way, which is more than one move can hold; move it when it has fewer", MaxOpenLists)
	}
	if err := g.refusal(); err != nil {
		return nil, err
	}
	return g, nil
}

// newMigration finds a version and checks the input against it. It returns nil and no error if the flow has that version.
func (m *Machine) newMigration(wanted int32) (*migration, error) {
	if wanted == m.flow.Version {
		return nil, nil
	}
	version, to, err := m.flow.FindVersion(wanted)
	switch refusal := fault.As(err); {
	case refusal != nil && refusal.Kind != fault.Unavailable:
		return nil, refusal.At("/version")
	case err != nil:
		abort(err)
	case version == m.flow.Version:
		return nil, nil
	case m.revision() >= MaxRevisions:
		return nil, fault.New(fault.Conflict, "migration_limit_exceeded",
			"the flow has moved to another version %d times in this generation, which is the limit; a continue step starts the count afresh", MaxRevisions)
	}
	g := &migration{findings: findings{version: version}, m: m, to: to}
	if g.input, err = to.AcceptInput(m.json(m.flow.Input)); err != nil {
		g.refuse("", "%v", err)
	}
	return g, nil
}

// switchText begins the flow's next revision.
func (g *migration) switchText(key string) {
	m := g.m
	entry := Entry{Type: EntryFlowMigrated, FromVersion: m.flow.Version, Version: g.version, Key: key}
	m.earlierVersions = append(slices.Clip(m.earlierVersions), earlierVersion{m.flow.Version})
	m.useVersion(g.version, g.to)
	m.needFormat(2)
	if !bytes.Equal(g.input, m.json(m.flow.Input)) {
		m.input = m.value(g.input)
		m.flow.Input, entry.Input = m.input, m.input
	}
	m.record(entry)
	m.forgetText()
}

// next is the revision that the move begins, until switchText.
func (g *migration) next() int { return g.m.revision() + 1 }

func (g *migration) later(change func()) { g.changes = append(g.changes, change) }

// place is what holds at a node that a move visits.
type place struct {
	absent
	proceeds bool // nothing above has failed or been given up, so further steps will begin
}

func (p place) at(n *node) place {
	p.proceeds = p.proceeds && n.open() && !n.is(flagCancelled) && (n.role == roleStep || n.failure == "")
	return p
}

func (g *migration) root() {
	m, root := g.m, &g.m.root
	g.compensation(root)
	if root.phase < working || root.phase > closing {
		return
	}
	p := place{proceeds: true}.at(root)
	if after := g.list(&m.top, g.to.Steps, p); p.proceeds {
		g.checkFields("", g.to.Reads, after, func(definition.Read) bool { return true })
	}
}

// step visits a step that is under way. to is its new text.
func (g *migration) step(n *node, to *definition.Step, p place) {
	m, from := g.m, g.m.stepOf(n)
	if to.Kind != from.Kind {
		g.refuseKind(n.path, from.Kind, to.Kind)
		return
	}
	if !n.is(flagUndoScope) && isUndoScope(to) {
		if g.newScopes == nil {
			g.newScopes = map[string]*node{}
		}
		g.newScopes[n.path] = n
	}
	g.compensation(n)
	if p.proceeds {
		g.checkOpenStep(n, to, p.absent)
	}
	if p = p.at(n); n.phase == catching {
		p.proceeds = !n.is(flagCancelled)
		g.list(m.list(n, roleCatch, 0), to.Catch, p)
		return
	}
	if n.phase != working && n.live == 0 {
		return
	}
	switch action := to.Action.(type) {
	case *definition.Group:
		g.list(m.list(n, roleBody, 0), action.Steps, p)
	case *definition.Switch:
		g.chosenCase(m.list(n, roleBody, 0), action, p)
	case *definition.Loop:
		after := g.list(m.list(n, roleIteration, m.kindOf(n).currentList()), action.Steps, p)
		if p.proceeds {
			g.checkFields(n.path, to.Reads, after, definition.Read.AfterBody)
			g.checkList(n.path, action.Steps, p.absent)
		}
	case *definition.ForEach:
		g.items(n, action, p)
	case *definition.Parallel:
		g.branches(n, action, p)
	case *definition.Graph:
		g.graph(n, action, p)
	}
}

// checkOpenStep checks the reads in what is still to come of a step, apart from its kind's open lists.
func (g *migration) checkOpenStep(n *node, to *definition.Step, a absent) {
	if n.open() && n.phase < working {
		g.checkWhole(n.path, to, a)
		return
	}
	if n.phase == working {
		g.checkFields(n.path, to.Reads, a, func(read definition.Read) bool {
			return read.In("/output") || isTask(to) && !read.In("/if")
		})
	}
	if !n.is(flagCaught) {
		g.checkList(joinPath(n.path, catchSegment), to.Catch, a)
	}
	g.checkList(joinPath(n.path, compensateSegment), to.Compensate, a)
}

// compensation visits the compensate list that a scope waits for, if any. That goes on by its old text unless the new can pay its debt.
func (g *migration) compensation(scope *node) {
	if scope.undo.current == "" {
		return
	}
	m, list, next := g.m, g.m.get(scope.undo.current), g.next()
	owner := m.parent(list)
	if m.revisionToPay(owner, owner.debts[owner.debtOf(list)], next) == next {
		g.list(list, m.stepIn(next, owner).Compensate, place{proceeds: !m.forced()})
		g.later(func() { list.revision, list.changed = next, true })
	}
}

// chosenCase has a switch follow the case that holds its open step.
func (g *migration) chosenCase(list *node, to *definition.Switch, p place) {
	if list.phase == done {
		return
	}
	ordinal, next := g.m.caseIn(g.next(), list), g.next()
	if list.live > 0 {
		open := g.m.stepsOf(list)[list.cursor]
		holds := func(c definition.Case) bool { return stepNamed(c.Steps, open.Name) != nil }
		holdsAlike := func(c definition.Case) bool { return holds(c) && stepNamed(c.Steps, open.Name).Kind == open.Kind }
		if ordinal < 0 || !holds(to.Cases[ordinal]) {
			if ordinal = slices.IndexFunc(to.Cases, holdsAlike); ordinal < 0 {
				ordinal = slices.IndexFunc(to.Cases, holds)
			}
		}
		if ordinal < 0 {
			g.refuseGone(joinPath(list.path, open.Name))
			return
		}
	}
	if ordinal < 0 {
		g.refuse(list.path, "%s has taken a case that version %d does not have", list.path, g.version)
		return
	}
	if list.cases == nil {
		list.cases = map[int]int{}
	}
	list.cases[next] = ordinal
	g.list(list, to.Cases[ordinal].Steps, p)
	g.later(func() {
		list.keepCase(list, next)
		list.revision, list.ordinal, list.changed = next, ordinal, true
	})
}

// logInNewScopes gives a log to each open step that the new text makes an undo scope, from that of the scope around it.
func (g *migration) logInNewScopes() {
	m, within := g.m, map[*node]map[string]*node{}
	for path, n := range g.newScopes {
		around := m.parent(n)
		for !around.is(flagUndoScope) {
			around = m.parent(around)
		}
		if within[around] == nil {
			within[around] = map[string]*node{}
		}
		within[around][path] = n
	}
	for _, n := range g.newScopes {
		n.undo.logged = 0
		n.mark(flagUndoScope)
	}
	for around, scopes := range within {
		entries := series(undoRecord, around.key)
		for i := range around.undo.logged {
			if i%scanRecords == 0 {
				m.prefetch(entries, undoNumber(min(i+scanRecords, around.undo.logged)-1), undoNumber(i)+1)
			}
			var entry undoEntry
			m.read(numbered(entries, undoNumber(i)), &entry)
			for path := parentPath(entry.path); path != ""; path = parentPath(path) {
				if owner, _, _ := splitItemPath(path); scopes[owner] != nil {
					m.logIn(scopes[owner], entry)
				}
			}
		}
	}
}
