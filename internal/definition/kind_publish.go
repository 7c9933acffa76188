package definition

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindPublish publishes an event.
const KindPublish Kind = "publish"

// Bounds on an event.
const (
	MaxEventNameBytes = 256
	MaxEventKeyBytes  = 512
)

// OwnEventPrefix begins the names of Sluice's own events.
const OwnEventPrefix = "flow."

// Publish is a publish step.
type Publish struct {
	noLists
	Name, Key Field[string]
	Data      Value
}

func compilePublish(c *compiler, _ *Step, n node, s scope) Action {
	r := c.arguments(n, s, "name", "key", "data")
	return &Publish{
		Name: member(c, r, "name", s, parseEventName),
		Key:  member(c, r, "key", s, parseEventKey),
		Data: member(c, r, "data", s, anything),
	}
}

var (
	eventNameForm  = regexp.MustCompile(`^[A-Za-z0-9_.-]+$`)
	parseEventName = textThat(CheckEventName)
	parseEventKey  = optional("", textThat(CheckEventKey))
)

// CheckEventName checks the name of an event that users publish or wait for. Its error continues a sentence about the name.
func CheckEventName(name string) error {
	if strings.HasPrefix(name, OwnEventPrefix) {
		return errors.New("cannot begin with flow., since those events are Sluice's own and only for triggers")
	}
	return CheckEventNameForm(name)
}

// CheckEventNameForm is CheckEventName for where Sluice's own events are allowed.
func CheckEventNameForm(name string) error {
	if len(name) > MaxEventNameBytes || !eventNameForm.MatchString(name) {
		return fmt.Errorf("must be 1 to %d ASCII letters, digits, _, - and ., not %s", MaxEventNameBytes, payload.Quote(name))
	}
	return nil
}

// CheckEventKey checks an event's key. Its error continues a sentence about the key.
func CheckEventKey(key string) error { return payload.CheckStorable(key, MaxEventKeyBytes) }
