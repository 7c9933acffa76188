package definition

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindWait waits for a signal or an event.
const KindWait Kind = "wait"

// Wait is a wait step.
type Wait struct {
	noLists
	Signal  Field[string]         // of a wait for one signal
	Options []WaitOption          // of any other wait
	Timeout Field[*time.Duration] // nil for none
}

func compileWait(c *compiler, _ *Step, n node, s scope) Action {
	known := []string{"signal", "timeout"} // all that one expression may give
	if !c.computed(n) {
		known = slices.Concat(known, c.eventOptionFields(), []string{"any"})
	}
	r := c.arguments(n, s, known...)
	w := new(Wait)
	switch {
	case r.get("any").given():
		w.Options = c.waitOptions(r.object, s)
	case r.get("event").given():
		w.Options = []WaitOption{c.waitOption(r.object, s)}
	default:
		c.refuseBeside(r.object, "signal", c.eventOptionFields())
		w.Signal = member(c, r, "signal", s, textThat(CheckSignalName))
	}
	w.Timeout = member(c, r, "timeout", s, parseTimeout)
	c.waits = append(c.waits, signalWait{n.pointer, w.Signal.value})
	return w
}

// CheckSignalName checks a signal's name. Its error continues a sentence about the name.
func CheckSignalName(name string) error {
	if name == "" || name == "." || name == ".." || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("must be a name that fits in a URL's path, without control characters, not %s", payload.Quote(name))
	}
	return payload.CheckStorable(name, MaxSignalNameBytes)
}

func parseTimeout(raw json.RawMessage) (*time.Duration, error) {
	if payload.IsNull(raw) {
		return nil, nil //nolint:nilnil // no timeout
	}
	d, err := parseDuration(raw)
	return &d, err
}
