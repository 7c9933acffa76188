package flow

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// exprScope is what expressions see from a step, or from the end of a list.
type exprScope struct {
	m     *Machine
	at    *node
	local variable // one that only this field sees, such as an output's result

	readMask   bool // it has given out a mask from a reply: see masked.go
	alterMasks bool // it gives other text in place of those
}

type variable struct {
	name  string
	value json.RawMessage
}

// eval evaluates a field of a step, and fails the step if that goes wrong.
func eval[T any](m *Machine, n *node, field *definition.Field[T]) (T, bool) {
	return evalIn(&exprScope{m: m, at: n}, n, field)
}

func evalIn[T any](s *exprScope, n *node, field *definition.Field[T]) (T, bool) {
	v, err := field.Eval(s, s.m.meter)
	return v, s.m.evaluated(n, err)
}

// Var finds the nearest variable of a name.
func (s *exprScope) Var(name string) (json.RawMessage, error) {
	m := s.m
	switch {
	case name == s.local.name && s.local.value != nil:
		return s.give(s.local.value, m.isNearMask(s.at)), nil
	case name == "input":
		return s.give(m.json(m.flow.Input), m.inputMayBeMasked()), nil
	case name == "flow":
		return m.flowVariable()
	case name == "idempotency_key":
		return payload.Marshal(m.idempotencyKey(s.keyOwner()))
	}
	for n := s.at; n != &m.root; n = m.parent(n) {
		if v := s.varOf(n, name); v != nil {
			return s.give(v, n.role != roleCatch && m.isNearMask(n)), nil
		}
	}
	return nil, nil
}

func (s *exprScope) varOf(n *node, name string) json.RawMessage {
	m := s.m
	switch {
	case n.role == roleStep:
		if isTask(m.stepOf(n)) {
			return stateOf[taskStep](n).variable(m, n, name)
		}
	case name == "index" && n.role.indexed():
		return strconv.AppendInt(nil, int64(n.ordinal), 10)
	case name == s.variableOf(n):
		return m.json(n.argument)
	}
	return nil
}

// keyOwner returns the node whose key idempotency_key is: the compensate list
// that this is in, or the step whose catch list. A group has sent no request, so
// a task further out comes before it.
func (s *exprScope) keyOwner() *node {
	var nearest *node
	for n := s.at; n != nil; n = s.m.parent(n) {
		if n.role != roleCatch && n.role != roleCompensate {
			continue
		}
		owner := s.m.parent(n)
		task := isTask(s.m.stepOf(owner))
		if n.role == roleCompensate {
			owner = n
		}
		if task {
			return owner
		}
		if nearest == nil {
			nearest = owner
		}
	}
	if nearest == nil {
		return s.at
	}
	return nearest
}

func (m *Machine) flowVariable() (json.RawMessage, error) {
	v := struct {
		ID          string            `json:"id"`
		Labels      map[string]string `json:"labels"`
		ScheduledAt *time.Time        `json:"scheduled_at"`
	}{ID: m.flow.ID, Labels: m.flow.Labels}
	if at := m.flow.Origin.ScheduledAt; !at.IsZero() {
		v.ScheduledAt = new(at.UTC())
	}
	return payload.Marshal(v)
}

// earlier yields each list around the scope, nearest first, with those of its
// steps that come before.
func (s *exprScope) earlier() iter.Seq2[*node, []*definition.Step] {
	return func(yield func(*node, []*definition.Step) bool) {
		count := s.at.cursor
		for n := s.at; n != nil; n = s.m.parent(n) {
			if n.role == roleStep {
				count = n.position
			} else if !yield(n, s.m.stepsOf(n)[:count]) {
				return
			}
		}
	}
}

// Step returns the value of the nearest earlier step of a name.
func (s *exprScope) Step(name string) (json.RawMessage, error) {
	if s.m.migrated() {
		return s.stepByName(name), nil
	}
	for list, steps := range s.earlier() {
		visible := slices.ContainsFunc(steps, func(step *definition.Step) bool { return step.Name == name })
		if graph := s.graphOf(list); graph != nil {
			position, found := graph.Position(name)
			if visible = found && graph.Reaches(list.ordinal, position); found && !visible {
				return nil, nil
			}
		}
		if visible {
			step := s.m.get(stepRecord + joinPath(list.path, name))
			return s.give(s.m.json(step.value), step.is(flagMasked)), nil
		}
	}
	return nil, nil
}

// StepNames lists the earlier steps. In a graph those are the steps that are needed, and the others hide their names.
func (s *exprScope) StepNames() ([]string, error) {
	if s.m.migrated() {
		return s.namesWithValues(), nil
	}
	var names []string
	hidden := map[string]bool{}
	for list, steps := range s.earlier() {
		graph := s.graphOf(list)
		if graph != nil {
			steps = graph.Steps
		}
		for position, step := range steps {
			if graph != nil && !graph.Reaches(list.ordinal, position) {
				hidden[step.Name] = true
			} else if !hidden[step.Name] {
				names = append(names, step.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// graphOf returns the graph that a list runs one step of, or nil.
func (s *exprScope) graphOf(list *node) *definition.Graph {
	if list.role != roleGraphStep {
		return nil
	}
	return actionOf[*definition.Graph](s.m, s.m.parent(list))
}

// Now is the Machine's one moment.
func (s *exprScope) Now() time.Time { return s.m.now }
