package definition

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition/inputschema"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/payload"
)

var (
	definitionFields = []string{"description", "input_schema", "policy", "limits", "steps", "output"}
	stepKinds        = []string{"http", "activity", "set", "sleep", "wait", "flow", "parallel", "for_each", "switch", "loop", "steps", "fail"}
	stepOptions      = []string{"if", "output", "policy", "limits", "catch", "compensate"}
	stepFields       = slices.Concat([]string{"name"}, stepKinds, stepOptions)
)

func (c *compiler) definition(raw json.RawMessage) *Definition {
	o := c.entries(node{raw: raw, name: "a definition"})
	for _, name := range o.names {
		// Editors read $schema, and x-… gives YAML anchors a place to live.
		if !slices.Contains(definitionFields, name) && name != "$schema" && !strings.HasPrefix(name, "x-") {
			c.unknown(o, name, definitionFields)
		}
	}
	s := scope{variables: everywhere}
	d := &Definition{JSON: raw, Policy: c.policy(o.get("policy"), s), Limits: c.limits(o.get("limits"), s)}

	description := o.get("description")
	d.Description, _ = c.text(description)
	c.refuse(description, payload.JudgeText(d.Description, MaxDescriptionBytes))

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

// stopped reports whether there are too many faults to be worth looking for more.
func (c *compiler) stopped() bool { return len(c.faults) >= MaxFaults }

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
		step.JSON = items[i].raw
	}
	return steps
}

func (c *compiler) step(n node, s scope) *Step {
	step := &Step{Pointer: n.pointer}
	if n.name = "a step"; !n.starts('{') {
		c.refuse(n, wrongType("an object with a name and a kind, such as {name: greet, set: hello}", n.raw))
		return step
	}
	o := c.object(n, stepFields)
	name := c.need(o, "name")
	if text, ok := c.text(name); ok {
		step.Name = text
		c.refuse(name, c.checkName(text))
	}
	fitted := s.pathBytes <= MaxPathBytes
	s = s.under(len(step.Name) + min(s.pathBytes, len(".")))
	if fitted && s.pathBytes > MaxPathBytes && len(step.Name) <= MaxNameBytes {
		c.report(name.pointer, "this step's path can reach %d bytes and the limit is %d; shorten its name or those around it", s.pathBytes, MaxPathBytes)
	}
	s.step = n.pointer
	if c.literal && s.depth == 1 && len(o.names) == 1 && name.given() {
		return step // a task names a step that it has awaited before
	}

	own := s
	step.Kind = c.kindOf(o)
	if step.Kind == KindHTTP || step.Kind == KindActivity {
		own = s.with(taskVariables...)
	}
	step.If = whole(c, o.get("if"), s, true, parseBool)
	step.Policy = c.policy(o.get("policy"), s)
	step.Limits = c.limits(o.get("limits"), own)
	c.kind(step, o.get(string(step.Kind)), own)
	step.Output = c.value(o.get("output"), own.with("result"))
	step.Catch = c.body(o.get("catch"), s.with("error", "idempotency_key").under(len(".catch")))
	step.Compensate = c.body(o.get("compensate"), s.with("result", "idempotency_key").under(len(".compensate")))
	return step
}

func (c *compiler) kindOf(o object) Kind {
	var given, null []string
	for _, name := range o.names {
		switch {
		case !slices.Contains(stepKinds, name):
		case o.get(name).given():
			given = append(given, name)
		default:
			null = append(null, name)
		}
	}
	switch {
	case len(given) > 1:
		c.report(o.get(given[1]).pointer, "a step has one kind, and this has %s; make them separate steps", strings.Join(given, " and "))
		fallthrough
	case len(given) == 1:
		return Kind(given[0])
	case slices.Contains(null, string(KindSet)):
		return KindSet
	case len(null) > 0:
		c.report(o.get(null[0]).pointer, "%s is empty; what it takes must be indented under it", null[0])
	case !slices.ContainsFunc(o.names, misspeltKind):
		c.report(o.pointer, "a step needs a kind: one of %s", strings.Join(stepKinds, ", "))
	}
	return ""
}

// misspeltKind reports whether name was already reported with a kind as its fix.
func misspeltKind(name string) bool {
	return !slices.Contains(stepFields, name) && slices.Contains(stepKinds, payload.Nearest(name, stepFields))
}

var (
	identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	// No expression reads an awaited step, so its name need only fit in a path.
	awaitedName = regexp.MustCompile(`^[A-Za-z0-9_:-]+$`)
)

// checkName judges the name of a step or of a branch.
func (c *compiler) checkName(name string) error {
	switch {
	case len(name) > MaxNameBytes:
		return payload.JudgeText(name, MaxNameBytes)
	case name == "catch" || name == "compensate":
		return errors.New("cannot be catch or compensate, which paths use for those lists; choose another, such as recover or undo")
	case c.literal && !awaitedName.MatchString(name):
		return fmt.Errorf("must be letters, digits, _, - and :, not %s", payload.Quote(name))
	case !c.literal && !identifier.MatchString(name):
		return notIdentifier(name)
	}
	return nil
}

func notIdentifier(name string) error {
	example := strings.NewReplacer("-", "_", " ", "_", ".", "_").Replace(name)
	if !identifier.MatchString(example) || len(example) > MaxNameBytes {
		example = "send_mail"
	}
	return fmt.Errorf("must be an identifier (ASCII letters, digits and _, with no digit first) such as %s, not %s", example, payload.Quote(name))
}

func (c *compiler) limits(n node, s scope) Field[[]Limit] {
	if !n.given() || c.computed(n) {
		return whole(c, n, s, nil, parseLimits)
	}
	before := len(c.faults)
	items := c.items(n, "a list of {name, key}")
	if len(items) > MaxLimits {
		c.refuse(n, tooManyLimits(len(items)))
	}
	for _, item := range items {
		if !c.computed(item) {
			limit := c.object(item, limitFields)
			precheck(c, c.need(limit, "name"), nameOf("limit"))
			precheck(c, limit.get("key"), parseLimitKey)
		}
	}
	return rest(c, n, s, before, parseLimits)
}

// rest compiles a template whose members have been checked one by one. If that
// added faults, parsing it whole would only repeat the first.
func rest[T any](c *compiler, n node, s scope, faultsBefore int, parse parser[T]) Field[T] {
	var zero T
	if len(c.faults) > faultsBefore {
		t, _ := c.template(n, expr.Compile)
		c.checkRefs(n, t, s)
		return Field[T]{}
	}
	return field(c, n, s, zero, parse)
}
