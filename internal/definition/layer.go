package definition

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Layer is the policy written on a definition or on a step.
type Layer struct {
	Fixed     policy.Overrides        // everything but Templated; ask it for the layer's deadline
	Templated Field[policy.Overrides] // fairness_key and budget_ids, when they read input
}

// Eval returns the whole layer. The scope need hold only input.
func (l *Layer) Eval(scope expr.Scope, meter *expr.Meter) (policy.Overrides, error) {
	templated, err := l.Templated.Eval(scope, meter)
	return policy.Merge(l.Fixed, templated), err
}

var templatedPolicyFields = []string{"fairness_key", "budget_ids"}

func (c *compiler) policy(n node, s scope) (layer Layer) {
	if !n.given() {
		return layer
	}
	level := policy.StepLevel
	if n.pointer == "/policy" {
		level = policy.DefinitionLevel
	}
	o := c.entries(n)
	fixed, templated := map[string]json.RawMessage{}, map[string]json.RawMessage{}
	for name, raw := range o.members {
		if !slices.Contains(templatedPolicyFields, name) {
			fixed[name] = raw
		} else if constant, ok := c.constant(o.get(name)); ok {
			fixed[name] = constant
		} else {
			templated[name] = raw
		}
	}
	layer.Fixed = c.fixedPolicy(n, fixed, level)
	if len(templated) == 0 {
		return layer
	}
	if budgets := o.get("budget_ids"); templated["budget_ids"] != nil {
		c.precheckBudgets(n, budgets)
	}
	n.raw = encode(templated)
	layer.Templated = field(c, n, scope{variables: []string{"input"}, step: s.step}, policy.Overrides{}, parseTemplatedPolicy)
	return layer
}

func (c *compiler) fixedPolicy(n node, members map[string]json.RawMessage, level policy.Level) policy.Overrides {
	overrides, faults := policy.Parse(encode(members), level)
	for _, f := range faults {
		c.report(n.pointer+f.Pointer, "%s", f.Detail)
	}
	return overrides
}

// precheckBudgets checks the constants in a list that also holds templates.
func (c *compiler) precheckBudgets(layer, budgets node) {
	if c.computed(budgets) {
		c.checkOneExpression(budgets)
		return
	}
	ids := []json.RawMessage{}
	for _, item := range c.items(budgets, "a list") {
		id, ok := c.constant(item)
		if !ok {
			id = json.RawMessage(`"templated"`)
		}
		ids = append(ids, id)
	}
	c.fixedPolicy(layer, map[string]json.RawMessage{"budget_ids": encode(ids)}, policy.StepLevel)
}

func parseTemplatedPolicy(raw json.RawMessage) (policy.Overrides, error) {
	members, err := parseMembers(raw, templatedPolicyFields)
	if err != nil {
		return policy.Overrides{}, err
	}
	// A tenant's id is often a number.
	if key := members["fairness_key"]; payload.IsNumber(key) {
		members["fairness_key"] = encode(string(key))
		raw = encode(members)
	}
	overrides, faults := policy.Parse(raw, policy.StepLevel)
	if len(faults) > 0 {
		return policy.Overrides{}, errors.New(faults[0].Detail)
	}
	return overrides, nil
}

func encode(v any) json.RawMessage {
	raw, _ := payload.Marshal(v) // it is given only text and checked JSON
	return raw
}
