package flow

import "slices"

// admit asks for the limits of a whole step or flow. A task takes its own when it is claimed.
func (m *Machine) admit(n *node) {
	n.changed = true
	var limits []LimitKey
	if !isTask(m.stepOf(n)) {
		var ok bool
		if limits, ok = m.limitsOf(n); !ok {
			return
		}
	}
	if len(limits) == 0 {
		n.phase = ready
		return
	}
	p := m.policyOf(n)
	n.phase, n.held, n.hold = holding, limits, m.nextNumber(n)
	m.emit(CreateTask{
		Task: n.hold, Step: n.path, Limits: limits, Class: p.Class, Priority: p.Priority, FairnessKey: m.laneKey(p.FairnessKey),
	})
}

// holdAnswered takes a HoldGranted or a TaskRefused.
func (m *Machine) holdAnswered(n *node, event taskEvent) {
	if refusal, ok := event.(TaskRefused); ok {
		m.fail(n, Failure{Category: refusal.Category, Message: refusal.Message})
		return
	}
	n.phase = ready
	m.touch(n)
}

// limitsOf works out a step's limit keys, and fails it if it would wait for itself.
func (m *Machine) limitsOf(n *node) ([]LimitKey, bool) {
	field := &m.stepOf(n).Limits
	if !field.Given() {
		return nil, true
	}
	limits, ok := eval(m, n, field)
	if !ok {
		return nil, false
	}
	held := m.heldAround(n)
	keys := make([]LimitKey, len(limits))
	for i, limit := range limits {
		if keys[i] = LimitKey(limit); slices.Contains(held, keys[i]) {
			m.fail(n, failuref(CategoryAdmission,
				"%s asks for key %q of limit %q, which a step or flow around it holds, so it would wait for itself; "+
					"use another limit or key", describe(n), limit.Key, limit.Name))
			return nil, false
		}
	}
	return keys, true
}

// heldAround lists the keys that stay taken until n has ended.
func (m *Machine) heldAround(n *node) []LimitKey {
	held := slices.Clone(m.flow.Origin.Held)
	for ; n != nil; n = m.parent(n) {
		held = append(held, n.held...)
	}
	return held
}

func (k *LimitKey) fields(c *codec) {
	text(c, 1, &k.Name)
	text(c, 2, &k.Key)
}
