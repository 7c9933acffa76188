package definition

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/sluiceflow/sluice/internal/payload"
)

// KindWait waits for a signal.
const KindWait Kind = "wait"

// Wait is a wait step.
type Wait struct {
	noLists
	Signal  Field[string]
	Timeout Field[*time.Duration] // nil for none
}

func compileWait(c *compiler, _ *Step, n node, s scope) Action {
	r := c.arguments(n, s, "signal", "timeout")
	w := &Wait{
		Signal:  member(c, r, "signal", s, textThat(CheckSignalName)),
		Timeout: member(c, r, "timeout", s, parseTimeout),
	}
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
