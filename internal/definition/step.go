package definition

import (
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/payload"
)

// Value is a field that takes any JSON. An absent one evaluates to null.
type Value = Field[json.RawMessage]

// Step is one compiled step. It never changes, so flows can share it.
type Step struct {
	// Name is an identifier, and never "catch" or "compensate". An awaited
	// step's may also hold '-' and ':', and start with a digit.
	Name    string
	Kind    Kind
	Pointer string
	JSON    json.RawMessage // only on a step that ParseAwaited returned; LoadAwaited reads it
	Format  int             // likewise: the lowest that can run it
	Secrets []SecretUse     // likewise: those that it and the steps within it send

	Action Action // of the type that Kind calls for; nil without a Kind

	If         Field[bool] // true when absent
	RetryIf    Field[bool] // only on an http or activity step; it reads error
	Output     Value
	Policy     Layer
	Limits     Field[[]Limit]
	Catch      []*Step // nil when absent; an empty list catches and gives null
	Compensate []*Step

	Reads  []Read // by its own fields, and not by the steps within it
	IfJSON string // as written, to know whether another version has changed it
}

func (c *compiler) step(n node, s scope) *Step {
	step := &Step{Pointer: n.pointer}
	if n.name = "a step"; !payload.IsObject(n.raw) {
		c.refuse(n, wrongType("an object with a name and a kind, such as {name: greet, set: hello}", n.raw))
		return step
	}
	o := c.object(n, c.vocabulary().stepFields)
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
	s.step, s.reads = n.pointer, &step.Reads
	if c.literal && s.depth == 1 && len(o.names) == 1 && name.given() {
		return step // a task names a step that it has awaited before
	}

	syntax := c.kindOf(o)
	own := s.with(syntax.variables...)
	step.Kind = syntax.kind
	step.If, step.IfJSON = nonTextField(c, o.get("if"), s, true, parseBool), string(o.get("if").raw)
	step.Policy = c.policy(o.get("policy"), s)
	step.Limits = c.limits(o.get("limits"), own)
	if step.Kind != "" {
		step.Action = syntax.compile(c, step, o.get(syntax.member), own)
	}
	c.checkOptions(o, syntax, s)
	step.RetryIf = nonTextField(c, o.get("retry_if"), own.with("error"), false, parseBool)
	step.Output = c.value(o.get("output"), own.with("result"))
	step.Catch = c.body(o.get("catch"), s.with("error", "idempotency_key").under(len(".catch")))
	s.compensating = true
	step.Compensate = c.body(o.get("compensate"), s.with("result", "idempotency_key").under(len(".compensate")))
	return step
}

// checkOptions refuses the options that do not go with a step's kind or place.
func (c *compiler) checkOptions(o object, syntax kindSyntax, s scope) {
	if n := o.get("needs"); n.given() && (s.steps == nil || s.steps.graph == nil) {
		c.report(n.pointer, "needs is only for the steps directly in a graph; in any other list, a step follows the one before it")
	}
	if n := o.get("retry_if"); n.given() && syntax.kind != "" && syntax.kind != KindHTTP && syntax.kind != KindActivity {
		c.report(n.pointer, "retry_if is only for http and activity steps, since no other kind is retried")
	}
	for _, option := range syntax.refuses {
		if n := o.get(option); n.given() {
			c.report(n.pointer, "a %s step cannot have %s, since nothing follows it", syntax.kind, option)
		}
	}
}
