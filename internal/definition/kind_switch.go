package definition

import (
	"errors"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindSwitch runs the first case whose condition holds.
const KindSwitch Kind = "switch"

// Switch is a switch step.
type Switch struct{ Cases []Case }

// Case is one entry of a switch step.
type Case struct {
	When  Field[bool] // true when absent
	Steps []*Step

	WhenJSON string // as written, to know the case again in another version
}

// List returns the steps of a case.
func (s *Switch) List(ordinal int) List { return List{Steps: s.Cases[ordinal].Steps} }

func compileSwitch(c *compiler, _ *Step, n node, s scope) Action {
	var cases []Case
	items := c.items(n, "a list of {when, steps}")
	if payload.IsArray(n.raw) && len(items) == 0 {
		c.refuse(n, errors.New("is empty; give it a list of {when, steps}"))
	}
	for i, item := range items {
		o := c.object(item, []string{"when", "steps"})
		if o.ok() && !o.get("when").given() && i < len(items)-1 {
			c.report(item.pointer, "only the last entry of a switch may omit when, since none after it could be chosen")
		}
		cases = append(cases, Case{nonTextField(c, o.get("when"), s, true, parseBool), c.body(c.need(o, "steps"), s), string(o.get("when").raw)})
	}
	return &Switch{cases}
}
