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
	s := m.slot(key)
	if s.node != nil || s.body == nil {
		return s.node
	}
	n := &node{key: key, path: key[1:]}
	decode(s.body, n)
	switch n.role {
	case roleItem, roleIteration:
		n.path = itemPath(n.ownerPath(), n.index)
	case roleAwaited:
		n.path = n.ownerPath()
	default:
	}
	m.noteStored(n.value, n.failure, n.given, n.attempt.input)
	m.slots[key] = slot{node: n}
	return n
}

// get returns a node that must exist.
func (m *Machine) get(key string) *node {
	n := m.find(key)
	if n == nil {
		spoil(fmt.Errorf("record %q is missing", key))
	}
	return n
}

// plant starts a node, in the place of any that an earlier run left.
func (m *Machine) plant(n node) *node {
	n.changed = true
	var p *node
	switch n.key {
	case stepRecord:
		p = &m.root
	case listRecord:
		p = &m.top
	default:
		old, known := m.slots[n.key]
		if p = old.node; p == nil {
			p = new(node)
			m.slots[n.key] = slot{node: p, unsaved: !known}
			m.planted = append(m.planted, p)
		}
	}
	*p = n
	m.push(p)
	return p
}

// ownerPath returns the path of the step that a list belongs to.
func (n *node) ownerPath() string {
	switch n.role {
	case roleItem, roleIteration, roleAwaited:
		return n.key[1 : len(n.key)-indexBytes-1]
	case roleBody:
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
	case n.slot > 0:
		n.parent = m.get(numbered(series(listRecord, parentPath(n.path)), n.slot-1))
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
		n.step = &definition.Step{Kind: definition.KindSteps, Steps: d.Steps, Limits: d.Limits}
		n.step.Policy.Fixed = m.flow.Policy
	default:
		n.step = m.stepsOf(m.parent(n))[n.index]
	}
	return n.step
}

// stepsOf returns what the definition says of a list.
func (m *Machine) stepsOf(list *node) []*definition.Step {
	if list == &m.top {
		return m.flow.Definition.Steps
	}
	if list.steps != nil {
		return list.steps
	}
	owner := m.stepOf(m.parent(list))
	switch list.role {
	case roleBranch:
		list.steps = owner.Parallel.Branches[list.index].Steps
	case roleItem:
		list.steps = owner.ForEach.Steps
	case roleIteration:
		list.steps = owner.Loop.Steps
	case roleAwaited:
		list.steps = []*definition.Step{must(definition.LoadAwaited(m.json(list.given)))}
	case roleCatch:
		list.steps = owner.Catch
	case roleCompensate:
		list.steps = owner.Compensate
	default:
		if list.steps = owner.Steps; owner.Kind == definition.KindSwitch {
			list.steps = owner.Switch[list.index].Steps
		}
	}
	return list.steps
}

// stepPath returns the path of one of a list's steps.
func (m *Machine) stepPath(list *node, index int) string {
	return joinPath(list.path, m.stepsOf(list)[index].Name)
}

// listPlace returns the key and the path of one of a step's lists.
func (m *Machine) listPlace(owner *node, r role, index int) (key, path string) {
	switch r {
	case roleItem, roleIteration:
		return numbered(series(listRecord, owner.path), index), itemPath(owner.path, index)
	case roleAwaited:
		return numbered(series(listRecord, owner.path), index), owner.path
	case roleBranch:
		path = joinPath(owner.path, m.stepOf(owner).Parallel.Branches[index].Name)
	case roleCatch:
		path = joinPath(owner.path, catchSegment)
	case roleCompensate:
		path = joinPath(owner.path, compensateName(index))
	default:
		path = owner.path
	}
	return listRecord + path, path
}

// list returns one of a step's lists, or nil.
func (m *Machine) list(owner *node, r role, index int) *node {
	key, _ := m.listPlace(owner, r, index)
	return m.find(key)
}

// fanRole returns the role of the lists of a step that fans out.
func fanRole(step *definition.Step) role {
	switch step.Kind {
	case definition.KindParallel:
		return roleBranch
	case definition.KindForEach:
		return roleItem
	default:
		return roleAwaited
	}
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
		return m.get(stepRecord + m.stepPath(n, n.at))
	case n.phase == catching:
		return m.list(n, roleCatch, 0)
	case m.stepOf(n).Kind == definition.KindLoop:
		return m.list(n, roleIteration, n.at)
	default:
		return m.list(n, roleBody, 0)
	}
}

// forget drops the nodes beneath a list, and the list, if this Machine planted them.
func (m *Machine) forget(list *node) {
	if !m.slots[list.key].unsaved {
		return
	}
	prefix := list.path + "."
	for _, n := range slices.Backward(m.planted) {
		if (n == list || strings.HasPrefix(n.path, prefix)) && m.slots[n.key].unsaved {
			m.remove(n.key)
		}
		if n == list {
			return
		}
	}
}
