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
	// These are for the requests that its task awaits.
	Secrets, Connections Grants
}

// GrantsFor returns the grants of a use's kind.
func (a *Activity) GrantsFor(use SecretUse) Grants {
	if use.Kind == grantsConnection {
		return a.Connections
	}
	return a.Secrets
}

func compileActivity(c *compiler, _ *Step, n node, s scope) Action {
	known := []string{"name", "input"}
	if !c.computed(n) { // data must not grant secrets
		known = append(known, "secrets", "connections")
	}
	r := c.arguments(n, s, known...)
	return &Activity{
		Name:        member(c, r, "name", s, parseActivityName),
		Input:       member(c, r, "input", s, anything),
		Secrets:     c.grants(grantsSecret, r.get("secrets")),
		Connections: c.grants(grantsConnection, r.get("connections")),
	}
}

func parseActivityName(raw json.RawMessage) (string, error) {
	name, err := nameOf("activity")(raw)
	if name == string(KindHTTP) {
		return "", errors.New("cannot be http, which is reserved; use an http step, or another name")
	}
	return name, err
}
