package definition

import "encoding/json"

// KindFlow starts a child flow.
const KindFlow Kind = "flow"

// Child is a flow step.
type Child struct {
	noLists
	Definition Field[string]
	Version    Field[int32] // zero for the newest
	Input      Value
	Detach     Field[bool]
}

func compileChild(c *compiler, _ *Step, n node, s scope) Action {
	r := c.arguments(n, s, "definition", "version", "input", "detach")
	return &Child{
		Definition: member(c, r, "definition", s, nameOf("definition")),
		Version:    member(c, r, "version", s, optional(0, parseVersion)),
		Input:      member(c, r, "input", s, anything),
		Detach:     member(c, r, "detach", s, optional(false, parseBool)),
	}
}

func parseVersion(raw json.RawMessage) (int32, error) {
	n, err := parsePositive(raw)
	return int32(n), err //nolint:gosec // parsePositive bounds it
}
