package definition

import (
	"encoding/json"
	"errors"
)

// KindActivity gives a task to a worker.
const KindActivity Kind = "activity"

// Activity is an activity step.
type Activity struct {
	noLists
	Name  Field[string]
	Input Value
}

func compileActivity(c *compiler, _ *Step, n node, s scope) Action {
	r := c.arguments(n, s, "name", "input")
	return &Activity{
		Name:  member(c, r, "name", s, parseActivityName),
		Input: member(c, r, "input", s, anything),
	}
}

func parseActivityName(raw json.RawMessage) (string, error) {
	name, err := nameOf("activity")(raw)
	if name == string(KindHTTP) {
		return "", errors.New("cannot be http, which is reserved; use an http step, or another name")
	}
	return name, err
}
