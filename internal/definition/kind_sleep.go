package definition

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
)

// KindSleep waits for a time.
const KindSleep Kind = "sleep"

// Sleep is a sleep step.
type Sleep struct {
	noLists
	Length Field[SleepLength]
}

// SleepLength is how long a sleep step lasts: until a time, or else for a duration.
type SleepLength struct {
	For   time.Duration
	Until *time.Time
}

func compileSleep(c *compiler, _ *Step, n node, s scope) Action {
	return &Sleep{Length: field(c, n, s, SleepLength{}, parseSleep)}
}

func parseSleep(raw json.RawMessage) (SleepLength, error) {
	text, _ := parseText(raw)
	if !payload.IsString(raw) || strings.IndexAny(text, "-/:") < 1 {
		d, err := parseDuration(raw)
		return SleepLength{For: d}, err
	}
	// RFC 3339 allows lower case, and a space for the T; Go's layout does not.
	until, err := time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(text), " ", "T", 1))
	if err != nil {
		return SleepLength{}, wrongType("a duration such as 1h30m, or an RFC 3339 time with its zone such as 2030-01-31T09:00:00Z", raw)
	}
	return SleepLength{Until: new(duration.After(until.UTC(), 0))}, nil
}
