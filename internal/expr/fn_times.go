package expr

import (
	"math/big"
	"strings"
	"time"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
)

// timeFunctions make timestamps and durations, and read their parts.
var timeFunctions = functionTable{
	"duration":        {eval: toDuration},
	"getDate":         {cost: timeZoneCost},
	"getDayOfMonth":   {cost: timeZoneCost},
	"getDayOfWeek":    {cost: timeZoneCost},
	"getDayOfYear":    {cost: timeZoneCost},
	"getFullYear":     {cost: timeZoneCost},
	"getHours":        {cost: timeZoneCost},
	"getMilliseconds": {cost: timeZoneCost},
	"getMinutes":      {cost: timeZoneCost},
	"getMonth":        {cost: timeZoneCost},
	"getSeconds":      {cost: timeZoneCost},
	"timestamp":       {eval: toTimestamp},
	"time.fromMillis": {eval: fromMillis, signatures: takes(1)},
	"time.toMillis":   {eval: toMillis, signatures: takes(1)},
}

// loadZoneCost is the cost of reading a time zone's rules, in units.
const loadZoneCost = 200 * callCost

// timeZoneCost charges for loading the time zone that a second argument names.
func timeZoneCost(ev *evaluation, args, celArgs []ref.Val) {
	linearCost(ev, args, celArgs)
	if len(args) == 2 {
		ev.charge(loadZoneCost)
	}
}

// toDuration reads more than cel-go does: days, weeks and ISO 8601.
func toDuration(ev *evaluation, args []ref.Val) (ref.Val, error) {
	text, ok := args[0].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	ev.charge(10 * callCost)
	span, err := duration.ParseSigned(string(text))
	if err != nil {
		return nil, fail("duration failed").because(err)
	}
	return types.Duration{Duration: span}, nil
}

// toTimestamp reads more than cel-go does: other forms of ISO 8601, and fractions of a second.
func toTimestamp(ev *evaluation, args []ref.Val) (ref.Val, error) {
	switch v := args[0].(type) {
	case types.String:
		t, err := ev.parseTimestamp(string(v))
		return types.Timestamp{Time: t}, err
	case types.Int, number:
		t, err := ev.sinceEpoch(v, time.Second)
		if err != nil {
			return nil, fail("timestamp takes seconds since 1970, within the years 1 to 9999; for milliseconds write time.fromMillis(…)")
		}
		return t, nil
	}
	return nil, errUseCEL
}

// timestampLayouts are in Go's notation, in which seconds may have a fraction.
var timestampLayouts = []string{
	time.RFC3339, time.DateOnly, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07", "2006-01-02T15:04Z07:00",
}

func (ev *evaluation) parseTimestamp(text string) (time.Time, error) {
	// RFC 3339 allows lower case, and a space for the T.
	plain := strings.Replace(strings.ToUpper(text), " ", "T", 1)
	for _, layout := range timestampLayouts {
		ev.charge(callCost + 10*len(text))
		if t, err := time.Parse(layout, plain); err == nil {
			return t.UTC(), checkYear(t)
		}
	}
	f := fail("timestamp failed: it takes a date, or a time with its offset as in 2030-01-31T09:00:00+01:00; time.parse reads other layouts")
	f.detail = func() string { return ". The text is " + payload.Quote(text) }
	return time.Time{}, f
}

// checkYear refuses a time that RFC 3339 cannot write.
func checkYear(t time.Time) error {
	if year := t.UTC().Year(); year < 1 || year > 9999 {
		return errYear()
	}
	return nil
}

func errYear() error { return fail("the time is outside the years 1 to 9999") }

func timestampOf(t time.Time) (ref.Val, error) { return types.Timestamp{Time: t.UTC()}, checkYear(t) }

// asTime also reads text, because a timestamp in a step's value has become text.
func (ev *evaluation) asTime(v ref.Val) (time.Time, error) {
	switch v := v.(type) {
	case types.Timestamp:
		return v.Time, nil
	case types.String:
		return ev.parseTimestamp(string(v))
	}
	return time.Time{}, errUseCEL
}

// sinceEpoch converts a number of units since 1970. It drops what is less than a nanosecond.
func (ev *evaluation) sinceEpoch(count ref.Val, unit time.Duration) (ref.Val, error) {
	const maxSeconds = 1 << 40 // past the year 9999, and short of where time.Unix overflows
	ev.charge(callCost)
	if n, ok := count.(types.Int); ok && unit == time.Second && -maxSeconds < n && n < maxSeconds {
		return timestampOf(time.Unix(int64(n), 0))
	}
	x, err := ev.asRat(ev.asNumber(count))
	if err != nil {
		return nil, err
	}
	total := truncated(x.Mul(x, big.NewRat(int64(unit), 1))).Num()
	seconds, nanoseconds := new(big.Int).DivMod(total, big.NewInt(int64(time.Second)), new(big.Int))
	if seconds.CmpAbs(big.NewInt(maxSeconds)) > 0 {
		return nil, errYear()
	}
	return timestampOf(time.Unix(seconds.Int64(), nanoseconds.Int64()))
}

func fromMillis(ev *evaluation, args []ref.Val) (ref.Val, error) {
	if !isNumber(args[0]) {
		return nil, errUseCEL
	}
	return ev.sinceEpoch(args[0], time.Millisecond)
}

func toMillis(ev *evaluation, args []ref.Val) (ref.Val, error) {
	t, err := ev.asTime(args[0])
	return types.Int(t.UnixMilli()), err
}
