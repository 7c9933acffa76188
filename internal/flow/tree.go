package flow

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition"
)

// What a catch or compensate list adds to its step's path.
const (
	catchSegment      = "catch"
	compensateSegment = "compensate"
)

// compensateName numbers the lists for a step's further debts. No step's name has a ~.
func compensateName(number int) string {
	if number == 0 {
		return compensateSegment
	}
	return compensateSegment + "~" + strconv.Itoa(number+1)
}

// find returns the node with a key, or nil. The flow itself is a step with an
// empty path; it and its list are part of State.Data.
func (m *Machine) find(key string) *node {
	switch key {
	case stepRecord:
		return &m.root
	case listRecord:
		return &m.top
	}
	s := m.load(key)
	if s.node != nil || s.body == nil {
		return s.node
	}
	n := &node{key: key, path: key[1:]}
	decode(s.body, n)
	switch {
	case n.role == roleStep:
		n.encoded = s.body
	case n.role.indexed():
		n.path = itemPath(n.ownerPath(), n.ordinal)
	case n.role.numbered():
		n.path = n.ownerPath()
	}
	m.noteStored(n.value, n.failure, n.argument, n.input)
	m.cache[key] = cachedRecord{node: n}
	return n
}

// get returns a node that must exist.
func (m *Machine) get(key string) *node {
	n := m.find(key)
	if n == nil {
		abort(fmt.Errorf("record %q is missing", key))
	}
	return n
}

// startNode starts a node, in the place of any that an earlier run left. Use the result, not n.
func (m *Machine) startNode(n *node) *node {
	n.changed = true
	var p *node
	switch n.key {
	case stepRecord:
		p = &m.root
	case listRecord:
		p = &m.top
	default:
		old, known := m.cache[n.key]
		if p = old.node; p == nil {
			p = n
			m.cache[n.key] = cachedRecord{node: p, unsaved: !known}
			m.created = append(m.created, p)
		}
	}
	*p = *n
	m.push(p)
	return p
}

// ownerPath returns the path of the step that a list belongs to.
func (n *node) ownerPath() string {
	switch {
	case n.role.numbered():
		return n.key[1 : len(n.key)-numberBytes-1]
	case n.role == roleBody:
		return n.path
	default:
		return parentPath(n.path)
	}
}

// parent returns a step's list or a list's step, and nil for the root.
func (m *Machine) parent(n *node) *node {
	if n.parent != nil || n == &m.root {
		return n.parent
	}
	switch {
	case n.role != roleStep:
		n.parent = m.get(stepRecord + n.ownerPath())
	case n.parentList > 0:
		n.parent = m.get(numbered(series(listRecord, parentPath(n.path)), n.parentList-1))
	default:
		n.parent = m.get(listKeyAt(parentPath(n.path)))
	}
	return n.parent
}

// stepOf returns what the definition says of a step.
func (m *Machine) stepOf(n *node) *definition.Step {
	switch {
	case n.step != nil:
	case n == &m.root:
		d := m.flow.Definition
		n.step = &definition.Step{Kind: definition.KindSteps, Action: &d.Group, Limits: d.Limits}
		n.step.Policy.Fixed = m.flow.Policy
	case m.migrated():
		n.step = m.stepByName(n)
	default:
		n.step = m.stepsOf(m.parent(n))[n.position]
	}
	return n.step
}

// stepsOf returns what the definition says of a list.
func (m *Machine) stepsOf(list *node) []*definition.Step {
	switch {
	case list == &m.top:
		return m.flow.Definition.Steps
	case list.steps != nil:
	case list.role == roleAwaited:
		list.steps = []*definition.Step{must(definition.LoadAwaited(m.json(list.argument)))}
	case list.role == roleCompensate && m.migrated():
		list.steps = m.listIn(list.revision, list).Steps
	default:
		list.steps = m.listOf(m.parent(list), list.role, list.ordinal).Steps
	}
	return list.steps
}

// listOf returns what a step's definition says of one of its lists, which is nothing for an awaited one.
func (m *Machine) listOf(owner *node, r role, ordinal int) definition.List {
	return listOfStep(m.stepOf(owner), r, ordinal)
}

func listOfStep(step *definition.Step, r role, ordinal int) definition.List {
	switch r {
	case roleCatch:
		return definition.List{Name: catchSegment, Steps: step.Catch, Variable: "error"}
	case roleCompensate:
		return definition.List{Name: compensateName(ordinal), Steps: step.Compensate, Variable: "result"}
	default:
		return step.Action.List(ordinal)
	}
}

// stepPath returns the path of one of a list's steps.
func (m *Machine) stepPath(list *node, position int) string {
	return joinPath(list.path, m.stepsOf(list)[position].Name)
}

// listPlace returns the key and the path of one of a step's lists.
func (m *Machine) listPlace(owner *node, r role, ordinal int) (key, path string) {
	switch {
	case r.indexed():
		return numbered(series(listRecord, owner.path), ordinal), itemPath(owner.path, ordinal)
	case r.numbered():
		return numbered(series(listRecord, owner.path), ordinal), owner.path
	case r == roleBody:
		path = owner.path
	default:
		path = joinPath(owner.path, m.listOf(owner, r, ordinal).Name)
	}
	return listRecord + path, path
}

// list returns one of a step's lists, or nil.
func (m *Machine) list(owner *node, r role, ordinal int) *node {
	key, _ := m.listPlace(owner, r, ordinal)
	return m.find(key)
}

// fansOut reports whether what runs beneath n is counted in its blocks.
func (n *node) fansOut() bool { return len(n.fan.blocks) > 0 }

// onlyChild returns what runs beneath a node that does not fan out, or nil.
func (m *Machine) onlyChild(n *node) *node {
	switch {
	case n.undo.current != "":
		return m.get(n.undo.current)
	case n.live == 0:
		return nil
	case n.role != roleStep:
		return m.get(stepRecord + m.stepPath(n, n.cursor))
	case n.phase == catching:
		return m.list(n, roleCatch, 0)
	default:
		kind := m.kindOf(n)
		return m.list(n, kind.listRole(), kind.currentList())
	}
}

// dropUnsaved drops the nodes beneath a list, and the list, if this Machine created them.
func (m *Machine) dropUnsaved(list *node) {
	if !m.cache[list.key].unsaved {
		return
	}
	prefix := list.path + "."
	for _, n := range slices.Backward(m.created) {
		if (n == list || strings.HasPrefix(n.path, prefix)) && m.cache[n.key].unsaved {
			m.remove(n.key)
		}
		if n == list {
			return
		}
	}
}
