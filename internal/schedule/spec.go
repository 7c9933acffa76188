package schedule

import (
	"cmp"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// The words that overlap and catch_up take.
const (
	overlapAllow  = "allow"
	overlapSkip   = "skip"
	catchUpLatest = "latest"
	catchUpAll    = "all"
	catchUpNone   = "none"
)

var errNeverFires = fault.Field("/cron", "this expression can never fire in this time zone; choose another time")

// spec is a schedule as it is put. Its start stays JSON, and is stored as it was written.
type spec struct {
	wire.ScheduleSpec
	Start json.RawMessage `json:"start"`
}

// parseSpec checks all but the start, and fills in the defaults.
func parseSpec(body []byte) (spec, *cronExpression, error) {
	s := spec{ScheduleSpec: wire.ScheduleSpec{Overlap: overlapAllow, CatchUp: catchUpLatest}}
	if err := payload.Decode(body, &s); err != nil {
		return s, nil, err
	}
	s.Timezone = cmp.Or(s.Timezone, "UTC")
	expression, err := parseCron(s.Cron, s.Timezone)
	switch {
	case err != nil:
	case payload.IsNull(s.Start):
		err = fault.Field("/start", `a schedule needs a start, such as {"definition": "report"}`)
	case s.Overlap != overlapAllow && s.Overlap != overlapSkip:
		err = fault.Field("/overlap", "overlap must be allow or skip, not %s", payload.Quote(s.Overlap))
	case s.CatchUp != catchUpLatest && s.CatchUp != catchUpAll && s.CatchUp != catchUpNone:
		err = fault.Field("/catch_up", "catch_up must be latest, all or none, not %s", payload.Quote(s.CatchUp))
	}
	return s, expression, err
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
