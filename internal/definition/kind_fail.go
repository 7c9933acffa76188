package definition

import (
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// KindFail raises an error.
const KindFail Kind = "fail"

// DefaultCategory is the category of a fail step that gives none.
const DefaultCategory = "application"

// Fail is a fail step.
type Fail struct {
	noLists
	Raised Field[Raised]
}

// Raised is the failure of a fail step. The members after Details are there
// when a caught error is raised again.
type Raised struct {
	Category string
	Message  string
	Details  json.RawMessage

	Step                 string
	Status               int
	Body                 json.RawMessage
	CompensationFailures json.RawMessage
}

func compileFail(c *compiler, _ *Step, n node, s scope) Action {
	if c.computed(n) {
		return &Fail{Raised: nonTextField(c, n, s, Raised{}, parseRaised)}
	}
	before := len(c.faults)
	o := c.object(n, []string{"category", "message", "details"})
	precheck(c, o.get("category"), parseCategory)
	precheck(c, o.get("message"), parseText)
	return &Fail{Raised: precheckedField(c, n, s, before, parseRaised)}
}

var parseCategory = textThat(policy.CheckCategory)

func parseRaised(raw json.RawMessage) (r Raised, err error) {
	members, err := parseMembers(raw, nil)
	if err != nil {
		return r, wrongType("{category, message, details}, or ${error}", raw)
	}
	if r.Category, err = parseMember(members, "category", optional(DefaultCategory, parseCategory)); err != nil {
		return r, err
	}
	if r.Message, err = parseMember(members, "message", optional("a fail step raised "+r.Category, parseText)); err != nil {
		return r, err
	}
	r.Details, r.Body, r.CompensationFailures = members["details"], members["body"], members["compensation_failures"]
	// Any object may be raised, so these count only when they look like an error's.
	if step, err := parseMember(members, "step", parseText); err == nil {
		r.Step = payload.CleanText(step, MaxPathBytes)
	}
	if status, err := parseMember(members, "status", parseStatus); err == nil {
		r.Status = status
	}
	return r, nil
}
