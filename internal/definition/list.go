package definition

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition/inputschema"
	"github.com/sluiceflow/sluice/internal/payload"
)

var definitionFields = []string{"description", "input_schema", "policy", "limits", "steps", "output"}

func (c *compiler) definition(raw json.RawMessage) *Definition {
	o := c.entries(node{raw: raw, name: "a definition"})
	for _, name := range o.names {
		// Editors read $schema, and x-… gives YAML anchors a place to live.
		if !slices.Contains(definitionFields, name) && name != "$schema" && !strings.HasPrefix(name, "x-") {
			c.unknown(o, name, definitionFields)
		}
	}
	s := scope{variables: globalVariables}
	d := &Definition{JSON: raw, Policy: c.policy(o.get("policy"), s), Limits: c.limits(o.get("limits"), s)}

	description := o.get("description")
	d.Description, _ = c.text(description)
	c.refuse(description, payload.CheckStorable(d.Description, MaxDescriptionBytes))

	if n := o.get("input_schema"); n.given() {
		d.inputSchema = inputschema.New(n.raw)
		if !c.stored {
			for _, f := range d.inputSchema.Faults() {
				c.report(n.pointer+f.Pointer, "input_schema is not a usable JSON Schema: %s", f.Message)
			}
		}
	}
	d.Steps, s = c.list(c.need(o, "steps"), s)
	d.Output = c.value(o.get("output"), s)
	return d
}

// list compiles a list of steps, and returns the scope that follows its last.
func (c *compiler) list(n node, outer scope) (steps []*Step, after scope) {
	if !n.given() {
		return nil, outer
	}
	s := outer
	s.steps = &visibleSteps{names: map[string]bool{}, outer: outer.steps}
	items := c.items(n, "a list of steps")
	if s.depth++; s.depth == MaxNesting+1 && len(items) > 0 {
		c.report(n.pointer, "steps may be nested %d deep, and these are deeper; move some to a child flow", MaxNesting)
	}
	steps = make([]*Step, 0, len(items))
	for _, item := range items {
		if c.stopped() {
			break
		}
		step := c.step(item, s)
		if step.Name != "" && s.steps.names[step.Name] {
			c.report(item.pointer+"/name", "an earlier step of this list is also named %s; give each its own name", payload.Quote(step.Name))
		}
		s.steps.names[step.Name] = true
		steps = append(steps, step)
	}
	return steps, s
}

func (c *compiler) body(n node, s scope) []*Step {
	steps, _ := c.list(n, s)
	return steps
}

func (c *compiler) awaited(n node) []*Step {
	items := c.items(n, "a list of steps")
	if len(c.faults) == 0 && (len(items) == 0 || len(items) > MaxAwaited) {
		c.report(n.pointer, "steps must list from 1 to %d steps to await, and has %d", MaxAwaited, len(items))
	}
	if len(c.faults) > 0 {
		return nil
	}
	steps := c.body(n, scope{})
	for i, step := range steps {
		step.JSON = c.withGuards(items[i])
	}
	return steps
}
