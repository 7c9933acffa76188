package flow

import (
	"slices"

	"github.com/sluiceflow/sluice/internal/policy"
)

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
		own, err := layer.Eval(&exprScope{m: m, at: n}, m.meter)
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

// budgetsOf divides the budgets of a step's task into those that it must pass and those that it only
// spends. A compensation has to run even when its budgets are spent, and so has any child of it.
func (m *Machine) budgetsOf(n *node, own []string) (gating, charged []string) {
	charged = slices.Clone(m.flow.Origin.Charged)
	for _, budget := range own {
		switch {
		case slices.Contains(charged, budget):
		case n.is(flagCompensating):
			charged = append(charged, budget)
		default:
			gating = append(gating, budget)
		}
	}
	return gating, charged
}
