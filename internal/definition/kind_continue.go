package definition

import (
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindContinue starts the flow over, as its next generation.
const KindContinue Kind = "continue"

// Continue is a continue step.
type Continue struct {
	noLists
	Next Field[Next]
}

// Next is what the next generation begins with.
type Next struct {
	Input   json.RawMessage // nil for the present one; null is an input like any other
	Version int32           // zero for the newest
}

var continueFields = []string{"input", "version"}

func compileContinue(c *compiler, _ *Step, n node, s scope) Action {
	c.checkExit(n, s)
	return c.next(n, s)
}

func (c *compiler) next(n node, s scope) *Continue {
	if !n.given() || c.computed(n) {
		return &Continue{Next: nonTextField(c, n, s, Next{}, parseNext)}
	}
	before := len(c.faults)
	precheck(c, c.object(n, continueFields).get("version"), parseVersion)
	return &Continue{Next: precheckedField(c, n, s, before, parseNext)}
}

func parseNext(raw json.RawMessage) (next Next, err error) {
	members, err := parseMembers(raw, continueFields)
	if err != nil {
		return next, err
	}
	next.Input = payload.Member(raw, "input")
	next.Version, err = parseMember(members, "version", optional(0, parseVersion))
	return next, err
}
