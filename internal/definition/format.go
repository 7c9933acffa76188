package definition

import (
	"slices"

	"github.com/sluiceflow/sluice/internal/expr"
)

// A format says which releases can run a definition, or a flow: those whose own Format is
// at least that. This file lists what the first release knows, so whatever is added to
// the language raises the format of the definitions that use it, and of no others.
const (
	FirstFormat = 1
	Format      = 2
)

// firstMembers lists the first release's members, by the name of the object that holds them.
var firstMembers = map[string][]string{
	"a definition": {"description", "input_schema", "policy", "limits", "steps", "output"},
	"a step": {
		"name", "http", "activity", "set", "sleep", "wait", "flow", "parallel", "for_each", "switch", "loop", "steps", "fail",
		"if", "output", "policy", "limits", "catch", "compensate",
	},
	"http":               {"url", "method", "headers", "query", "body", "form", "accept_status", "usage"},
	"activity":           {"name", "input"},
	"wait":               {"signal", "timeout"},
	"flow":               {"definition", "version", "input", "detach"},
	"parallel":           {"branches", "need"},
	"for_each":           {"items", "as", "concurrency", "steps", "max_failures", "collect"},
	"an entry of switch": {"when", "steps"},
	"loop":               {"state", "steps", "next", "until", "max_iterations"},
	"fail":               {"category", "message", "details"},
	"an entry of limits": {"name", "key"},
}

func (c *compiler) noteMember(o object, name string) {
	c.newer = c.newer || !slices.Contains(firstMembers[o.name], name)
}

func (c *compiler) noteTemplate(t *expr.Template) { c.newer = c.newer || t.NeedsLaterRelease() }

func (c *compiler) format() int {
	if c.newer {
		return Format
	}
	return FirstFormat
}
