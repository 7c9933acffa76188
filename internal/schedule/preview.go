package schedule

import (
	"cmp"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// How many times one preview shows.
const (
	defaultPreviewTimes = 5
	maxPreviewTimes     = 1000
)

// Preview returns the next times, in UTC, of the expression in a request's body.
func Preview(body []byte, now time.Time) ([]time.Time, error) {
	var request struct {
		wire.Preview
		After string `json:"after"` // as text, so that a refusal can quote it
	}
	request.After = now.Format(time.RFC3339)
	if err := payload.Decode(body, &request); err != nil {
		return nil, err
	}
	expression, err := parseCron(request.Cron, request.Timezone)
	if err != nil {
		return nil, err
	}
	at, err := time.Parse(time.RFC3339, request.After)
	if err != nil {
		return nil, fault.Field("/after", "after must be an RFC 3339 time such as 2027-03-14T07:30:00Z, not %s", payload.Quote(request.After))
	}
	count := *cmp.Or(request.Count, new(defaultPreviewTimes))
	if count < 1 || count > maxPreviewTimes {
		return nil, fault.Field("/count", "count must be from 1 to %d, not %d", maxPreviewTimes, count)
	}
	var times []time.Time
	for at, ok := expression.Next(at); ok && len(times) < count; at, ok = expression.Next(at) {
		times = append(times, at)
	}
	if len(times) == 0 {
		return nil, errNeverFires
	}
	return times, nil
}
