package schedule

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// The words that overlap and catch_up take.
const (
	overlapAllow  = "allow"
	overlapSkip   = "skip"
	catchUpLatest = "latest"
	catchUpAll    = "all"
	catchUpNone   = "none"
)

const (
	// MaxPreview bounds the times in one preview.
	MaxPreview     = 1000
	defaultPreview = 5
)

var errNeverFires = fault.Field("/cron", "this expression can never fire in this time zone; choose another time")

// Spec is a schedule as it is put, with its defaults filled in.
type Spec struct {
	Cron     string          `json:"cron"`
	Timezone string          `json:"timezone"`
	Start    json.RawMessage `json:"start"`
	Overlap  string          `json:"overlap"`
	CatchUp  string          `json:"catch_up"`
	Paused   bool            `json:"paused"`
}

func parseSpec(body []byte) (Spec, *cronExpression, error) {
	spec := Spec{Overlap: overlapAllow, CatchUp: catchUpLatest}
	if err := payload.Decode(body, &spec); err != nil {
		return spec, nil, err
	}
	spec.Timezone = cmp.Or(spec.Timezone, "UTC")
	expression, err := parseCron(spec.Cron, spec.Timezone)
	switch {
	case err != nil:
	case payload.IsNull(spec.Start):
		err = fault.Field("/start", `a schedule needs a start, such as {"definition": "report"}`)
	case spec.Overlap != overlapAllow && spec.Overlap != overlapSkip:
		err = fault.Field("/overlap", "overlap must be allow or skip, not %s", payload.Quote(spec.Overlap))
	case spec.CatchUp != catchUpLatest && spec.CatchUp != catchUpAll && spec.CatchUp != catchUpNone:
		err = fault.Field("/catch_up", "catch_up must be latest, all or none, not %s", payload.Quote(spec.CatchUp))
	}
	return spec, expression, err
}

func parseCron(text, timezone string) (*cronExpression, error) {
	zone, err := loadZone(timezone)
	if err != nil {
		return nil, fault.Field("/timezone", "%s", err)
	}
	expression, err := parseCronExpression(text, zone)
	if err != nil {
		return nil, fault.Field("/cron", "%s", err)
	}
	return expression, nil
}

// Preview answers a request body of {cron, timezone, after, count} with the next times.
func Preview(body []byte, now time.Time) ([]time.Time, error) {
	request := struct {
		Cron     string `json:"cron"`
		Timezone string `json:"timezone"`
		After    string `json:"after"`
		Count    int    `json:"count"`
	}{After: now.Format(time.RFC3339), Count: defaultPreview}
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
	if request.Count < 1 || request.Count > MaxPreview {
		return nil, fault.Field("/count", "count must be from 1 to %d, not %d", MaxPreview, request.Count)
	}
	var times []time.Time
	for at, ok := expression.Next(at); ok && len(times) < request.Count; at, ok = expression.Next(at) {
		times = append(times, at)
	}
	if len(times) == 0 {
		return nil, errNeverFires
	}
	return times, nil
}
