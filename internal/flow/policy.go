package flow

import "github.com/sluiceflow/sluice/internal/policy"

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
