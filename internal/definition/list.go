package definition

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition/inputschema"
	"github.com/sluiceflow/sluice/internal/payload"
)

var definitionFields = []string{"description", "input_schema", "apply_defaults", "policy", "limits", "steps", "output"}

func (c *compiler) definition(raw json.RawMessage) *Definition {
	o := c.entries(node{raw: raw, name: "a definition"})
	for _, name := range o.names {
		// Editors read $schema, and x-… gives YAML anchors a place to live.
		if name == "$schema" || strings.HasPrefix(name, "x-") {
			continue
		}
		if c.noteMember(o, name); !slices.Contains(definitionFields, name) {
			c.unknown(o, name, definitionFields)
		}
	}
	s := scope{variables: globalVariables}
	d := &Definition{JSON: raw, Policy: c.policy(o.get("policy"), s), Limits: c.limits(o.get("limits"), s)}

	description := o.get("description")
	d.Description, _ = c.text(description)
	c.refuse(description, payload.CheckStorable(d.Description, MaxDescriptionBytes))

	c.inputSchema(d, o.get("input_schema"), o.get("apply_defaults"))
	d.Steps, s = c.list(c.need(o, "steps"), s)
	s.reads = &d.Reads
	d.Output = c.value(o.get("output"), s)
	d.Format, d.WaitsForEvents = c.format(), c.waitsForEvents
	return d
}

func (c *compiler) inputSchema(d *Definition, schema, applyDefaults node) {
	if applyDefaults.given() && !payload.IsBool(applyDefaults.raw) {
		c.refuse(applyDefaults, wrongType("true or false", applyDefaults.raw))
	}
	d.appliesDefaults = string(applyDefaults.raw) == "true"
	if !schema.given() {
		if d.appliesDefaults {
			c.warn(applyDefaults.pointer, "apply_defaults does nothing without an input_schema")
		}
		return
	}
	d.inputSchema = inputschema.New(schema.raw)
	if !c.stored {
		for _, f := range d.inputSchema.Faults() {
			c.report(schema.pointer+f.Pointer, "input_schema is not a usable JSON Schema: %s", f.Message)
		}
	}
	if d.appliesDefaults || !c.stored {
		d.defaults = inputschema.NewDefaults(schema.raw)
		c.warnOfDefaults(d, schema)
	}
}

// list compiles a list of steps, and returns the scope that follows its last.
func (c *compiler) list(n node, outer scope) (steps []*Step, after scope) {
	if !n.given() {
		return nil, outer
	}
	items := c.items(n, "a list of steps")
	s := c.nest(n, outer, len(items))
	s.steps = &visibleSteps{names: map[string]bool{}, outer: outer.steps}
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

// nest returns the scope of a list of so many steps.
func (c *compiler) nest(n node, s scope, steps int) scope {
	if s.depth++; s.depth == MaxNesting+1 && steps > 0 {
		c.report(n.pointer, "steps may be nested %d deep, and these are deeper; move some to a child flow", MaxNesting)
	}
	return s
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
		step.JSON, step.Format = items[i].raw, c.format()
		// The uses are in the order of their steps.
		for len(c.secretUses) > 0 && strings.HasPrefix(c.secretUses[0].Pointer, step.Pointer+"/") {
			step.Secrets, c.secretUses = append(step.Secrets, c.secretUses[0]), c.secretUses[1:]
		}
	}
	return steps
}
