package definition

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/payload"
)

// MaxWaitOptions bounds the entries of a wait's any.
const MaxWaitOptions = 32

// EventVariable is the candidate, within a wait's if.
const EventVariable = "event"

// VarsVariable is the member that holds values for the if of an awaited wait, and the variable by which it reads them.
const VarsVariable = "vars"

// WaitOption is a signal or an event that a wait may take.
type WaitOption struct {
	Signal Field[string] // given unless Event is

	Event, Key Field[string]
	Since      Field[time.Time] // zero for the flow's own starting point
	If         Condition
}

// Condition is a wait's if. A step keeps its Text, so that it holds even if the flow moves to another version.
type Condition struct {
	Field[bool]
	Text string          // JSON, or a hash for an awaited step, which has no other version; empty if there is none
	Vars json.RawMessage // of an awaited step
}

// LoadCondition compiles the Text of a Condition.
func LoadCondition(text string) *Condition {
	c := compiler{stored: true}
	return new(c.condition(node{raw: []byte(text), name: "if", pointer: "/wait/if"}, scope{}))
}

// eventOptionFields lists the members of a wait for an event.
func (c *compiler) eventOptionFields() []string {
	if c.literal {
		return []string{"event", "key", "if", "since", VarsVariable}
	}
	return []string{"event", "key", "if", "since"}
}

func (c *compiler) waitOptionFields() []string { return append(c.eventOptionFields(), "signal") }

func (c *compiler) condition(n node, s scope) Condition {
	return Condition{Field: nonTextField(c, n, s.with(EventVariable), true, parseBool), Text: string(n.raw)}
}

// awaitedCondition compiles the only template of an awaited step. Code passes its values in vars, where they stay data.
func (c *compiler) awaitedCondition(o object, s scope) Condition {
	written, vars := o.get("if"), o.get(VarsVariable)
	switch {
	case vars.given() && !written.given():
		c.report(vars.pointer, "vars are only for an if to read, and the wait has none")
	case vars.given() && !payload.IsObject(vars.raw):
		c.refuse(vars, wrongType("an object", vars.raw))
	}
	c.literal, s.variables = false, []string{VarsVariable, "now"}
	condition := c.condition(written, s)
	if c.literal = true; written.given() {
		condition.Text, condition.Vars = fmt.Sprintf("%.16x", sha256.Sum256(slices.Concat(written.raw, vars.raw))), payload.OrNull(vars.raw)
	}
	return condition
}

// waitOption compiles the signal or the event that o names.
func (c *compiler) waitOption(o object, s scope) WaitOption {
	if !o.get("event").given() {
		c.refuseBeside(o, "signal", c.eventOptionFields())
		if o.ok() && !o.get("signal").given() {
			c.report(o.get("signal").pointer, `%s needs "signal" or "event"`, o.name)
		}
		return WaitOption{Signal: field(c, o.get("signal"), s, "", textThat(CheckSignalName))}
	}
	c.refuseBeside(o, "event", []string{"signal"})
	option := WaitOption{
		Event: field(c, o.get("event"), s, "", parseEventName),
		Key:   field(c, o.get("key"), s, "", parseEventKey),
		Since: field(c, o.get("since"), s, time.Time{}, optional(time.Time{}, parseSince)),
	}
	if c.waitsForEvents = true; c.literal {
		option.If = c.awaitedCondition(o, s)
	} else {
		option.If = c.condition(o.get("if"), s)
	}
	return option
}

func (c *compiler) waitOptions(o object, s scope) (options []WaitOption) {
	c.refuseBeside(o, "any", c.waitOptionFields())
	n := o.get("any")
	entries := c.items(n, "a list of signals and events, such as [{signal: stop}, {event: paid}]")
	if payload.IsArray(n.raw) && (len(entries) == 0 || len(entries) > MaxWaitOptions) {
		c.report(n.pointer, "any must have 1 to %d entries, and has %d", MaxWaitOptions, len(entries))
	}
	for _, entry := range entries {
		options = append(options, c.waitOption(c.object(entry, c.waitOptionFields()), s))
	}
	return options
}

func (c *compiler) refuseBeside(o object, chosen string, others []string) {
	for _, name := range others {
		switch n := o.get(name); {
		case !n.given():
		case chosen == "signal" && name == "if":
			c.report(n.pointer, "if is an option of a step, and a field only of a wait for an event; write it beside the step's name")
		case chosen == "signal":
			c.report(n.pointer, "%s is only for a wait for an event", name)
		default:
			c.report(n.pointer, "%s does not go with %s; to wait for one of several things, make each an entry of any", name, chosen)
		}
	}
}

func parseSince(raw json.RawMessage) (time.Time, error) {
	text, _ := parseText(raw)
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return at, wrongType("an RFC 3339 time such as 2027-03-14T07:30:00Z", raw)
	}
	return slices.MaxFunc([]time.Time{at, time.UnixMicro(1)}, time.Time.Compare), nil // the zero time means none
}
