package flow

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// scope is what expressions see from a step, or from the end of a list.
type scope struct {
	m      *Machine
	at     *node
	result json.RawMessage // for output and usage
	state  json.RawMessage // for until
}

// eval evaluates a field of a step, and fails the step if that goes wrong.
func eval[T any](m *Machine, n *node, field *definition.Field[T]) (T, bool) {
	return evalIn(&scope{m: m, at: n}, n, field)
}

func evalIn[T any](s *scope, n *node, field *definition.Field[T]) (T, bool) {
	v, err := field.Eval(s, s.m.meter)
	return v, s.m.evaluated(n, err)
}

// Var finds the nearest variable of a name.
func (s *scope) Var(name string) (json.RawMessage, error) {
	m := s.m
	switch {
	case name == "result" && s.result != nil:
		return s.result, nil
	case name == "state" && s.state != nil:
		return s.state, nil
	case name == "input":
		return m.json(m.flow.Input), nil
	case name == "flow":
		return m.flowVariable()
	case name == "idempotency_key":
		return payload.Marshal(m.idempotencyKey(s.keyOwner()))
	}
	for n := s.at; n != &m.root; n = m.parent(n) {
		if v := s.varOf(n, name); v != nil {
			return v, nil
		}
	}
	return nil, nil
}

func (s *scope) varOf(n *node, name string) json.RawMessage {
	m := s.m
	switch {
	case name == "index" && (n.role == roleItem || n.role == roleIteration):
		return strconv.AppendInt(nil, int64(n.index), 10)
	case n.role == roleItem && name == m.stepOf(m.parent(n)).ForEach.As,
		n.role == roleIteration && name == "state",
		n.role == roleCatch && name == "error",
		n.role == roleCompensate && name == "result":
		return m.json(n.given)
	case n.role != roleStep || !isTask(m.stepOf(n)):
		return nil
	case name == "attempt":
		return strconv.AppendInt(nil, int64(n.attempt.number), 10)
	case name == "tier":
		if tier, ok := m.tierOf(n); ok {
			return tier.JSON()
		}
		return json.RawMessage(null)
	}
	return nil
}

// keyOwner returns the node whose key idempotency_key is: the compensate list
// that this is in, or the step whose catch list. A group has sent no request, so
// a task further out comes before it.
func (s *scope) keyOwner() *node {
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
func (s *scope) earlier() iter.Seq2[*node, []*definition.Step] {
	return func(yield func(*node, []*definition.Step) bool) {
		count := s.at.at
		for n := s.at; n != nil; n = s.m.parent(n) {
			if n.role == roleStep {
				count = n.index
			} else if !yield(n, s.m.stepsOf(n)[:count]) {
				return
			}
		}
	}
}

// Step returns the value of the nearest earlier step of a name.
func (s *scope) Step(name string) (json.RawMessage, error) {
	for list, steps := range s.earlier() {
		if slices.ContainsFunc(steps, func(step *definition.Step) bool { return step.Name == name }) {
			return s.m.json(s.m.get(stepRecord + joinPath(list.path, name)).value), nil
		}
	}
	return nil, nil
}

// StepNames lists the earlier steps.
func (s *scope) StepNames() ([]string, error) {
	var names []string
	for _, steps := range s.earlier() {
		for _, step := range steps {
			names = append(names, step.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Now is the Machine's one moment.
func (s *scope) Now() time.Time { return s.m.now }

// SignalURL makes a link that sends this flow a signal.
func (s *scope) SignalURL(name string, fixed json.RawMessage) (string, error) {
	if err := definition.CheckSignalName(name); err != nil {
		return "", &expr.Error{Category: CategoryExpression, Message: "signal_url's name " + err.Error()}
	}
	return s.m.flow.SignalURL(name, fixed), nil
}

// overridesOf returns all the layers of policy around a node, merged.
func (m *Machine) overridesOf(n *node) policy.Overrides {
	if n == &m.root {
		return m.flow.Policy
	}
	if n.policy != nil {
		return *n.policy
	}
	outer := m.overridesOf(m.parent(n))
	var merged policy.Overrides
	switch n.role {
	case roleCompensate:
		merged = outer.Compensating()
	case roleStep:
		layer := &m.stepOf(n).Policy
		if layer.Fixed.IsZero() && !layer.Templated.Given() {
			return outer
		}
		own, err := layer.Eval(&scope{m: m, at: n}, m.meter)
		if expressionError(err) != nil {
			own, err = layer.Fixed, nil // the step failed on entering, and this is for its catch list
		}
		merged = policy.Merge(outer, must(own, err))
	default:
		return outer
	}
	n.policy = new(merged)
	return merged
}

func (m *Machine) policyOf(n *node) policy.Policy { return m.overridesOf(n).Resolve() }
