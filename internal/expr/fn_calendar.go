package expr

import (
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // zones must resolve in a container that has no zoneinfo

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"github.com/ncruces/go-strftime"

	"github.com/sluiceflow/sluice/internal/payload"
)

// calendarFunctions work on a zone's clocks. The zone is the last argument, and UTC if left out.
var calendarFunctions = functionTable{
	"time.addDays":      {eval: shift(addDays), signatures: takes(2, 3)},
	"time.addMonths":    {eval: shift(addMonths), signatures: takes(2, 3)},
	"time.addYears":     {eval: shift(addYears), signatures: takes(2, 3)},
	"time.format":       {eval: formatTime, signatures: takes(2, 3)},
	"time.parse":        {eval: parseTime, signatures: takes(2, 3)},
	"time.startOfDay":   {eval: startOf(startOfDay), signatures: takes(1, 2)},
	"time.startOfMonth": {eval: startOf(startOfMonth), signatures: takes(1, 2)},
	"time.startOfWeek":  {eval: startOf(startOfWeek), signatures: takes(1, 2)},
	"time.startOfYear":  {eval: startOf(startOfYear), signatures: takes(1, 2)},
}

const (
	maxLayoutBytes = 256
	// maxShift is more days than lie between any two timestamps, and too few years to overflow.
	maxShift = 4_000_000
)

// zoneName keeps paths such as ./UTC, which only some machines resolve, from time.LoadLocation.
var zoneName = regexp.MustCompile(`^[A-Z][A-Za-z0-9_+-]{0,31}(/[A-Z][A-Za-z0-9_+-]{0,31}){0,2}$`)

// zone returns the zone that args[at] names, which is loaded once in an evaluation.
func (ev *evaluation) zone(args []ref.Val, at int) (*time.Location, error) {
	if len(args) <= at {
		return time.UTC, nil
	}
	name, ok := args[at].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	ev.charge(len(name))
	if zone := ev.zones[string(name)]; zone != nil {
		return zone, nil
	}
	ev.charge(loadZoneCost)
	zone := loadZone(string(name))
	if zone == nil {
		f := fail("the time zone must be an IANA name such as Europe/Paris, or an offset such as +01:00")
		f.detail = func() string { return ", not " + payload.Quote(string(name)) }
		return nil, f
	}
	if ev.zones == nil {
		ev.zones = map[string]*time.Location{}
	}
	ev.zones[string(name)] = zone
	return zone, nil
}

// loadZone returns nil for a name that is no zone, or that would differ from one machine to the next.
func loadZone(name string) *time.Location {
	if zoneName.MatchString(name) && name != "Local" {
		zone, _ := time.LoadLocation(name)
		return zone
	}
	for _, layout := range []string{"-07:00", "-0700"} {
		if t, err := time.Parse(layout, name); err == nil {
			_, offset := t.Zone()
			return time.FixedZone("", offset)
		}
	}
	return nil
}

// inZone returns args[0] in the zone that args[zoneAt] names.
func (ev *evaluation) inZone(args []ref.Val, zoneAt int) (time.Time, error) {
	ev.charge(4 * callCost)
	t, err := ev.asTime(args[0])
	if err != nil {
		return t, err
	}
	zone, err := ev.zone(args, zoneAt)
	if err != nil {
		return t, err
	}
	return t.In(zone), nil
}

// A reading is what a clock and a calendar show. It is held as the UTC time that
// looks the same, so that arithmetic on it meets no change of offset.

func readingOf(t time.Time) time.Time { return t.UTC().Add(offsetOf(t)) }

func offsetOf(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// whenClocksShow returns the first moment with a reading. One that the clocks skip
// moves forward by the length of the gap. time.Date promises neither.
func whenClocksShow(reading time.Time, zone *time.Location) time.Time {
	withOffsetAt := func(days int) time.Time {
		return reading.Add(-offsetOf(reading.AddDate(0, 0, days).In(zone))).In(zone)
	}
	before, after := withOffsetAt(-1), withOffsetAt(1)
	if !readingOf(before).Equal(reading) && readingOf(after).Equal(reading) {
		return after
	}
	return before
}

// shift makes a function that moves a time along the calendar, and keeps its time of day.
func shift(move func(reading time.Time, count int) time.Time) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		t, err := ev.inZone(args, 2)
		count, whole := ev.asInt(args[1])
		switch {
		case err != nil:
			return nil, err
		case !whole:
			return nil, errUseCEL
		case count < -maxShift || count > maxShift:
			return nil, errYear()
		case count == 0: // it may be the second moment with its reading
			return timestampOf(t)
		}
		return timestampOf(whenClocksShow(move(readingOf(t), int(count)), t.Location()))
	}
}

func addDays(reading time.Time, days int) time.Time { return reading.AddDate(0, 0, days) }

// addMonths stops at the last day of a shorter month, where AddDate runs on into the next.
func addMonths(reading time.Time, months int) time.Time {
	moved := reading.AddDate(0, months, 0)
	if moved.Day() != reading.Day() {
		return addDays(moved, -moved.Day())
	}
	return moved
}

func addYears(reading time.Time, years int) time.Time { return addMonths(reading, 12*years) }

func startOf(start func(reading time.Time) time.Time) implementation {
	return func(ev *evaluation, args []ref.Val) (ref.Val, error) {
		t, err := ev.inZone(args, 1)
		if err != nil {
			return nil, err
		}
		return timestampOf(whenClocksShow(start(readingOf(t)), t.Location()))
	}
}

func startOfDay(reading time.Time) time.Time { return reading.Truncate(24 * time.Hour) }

func startOfWeek(reading time.Time) time.Time {
	sinceMonday := (int(reading.Weekday()) + 6) % 7
	return addDays(startOfDay(reading), -sinceMonday)
}

func startOfMonth(reading time.Time) time.Time { return addDays(startOfDay(reading), 1-reading.Day()) }

func startOfYear(reading time.Time) time.Time {
	return addDays(startOfDay(reading), 1-reading.YearDay())
}

func (ev *evaluation) layout(v ref.Val) (string, error) {
	layout, ok := v.(types.String)
	switch {
	case !ok:
		return "", errUseCEL
	case len(layout) > maxLayoutBytes:
		return "", fail("the layout is over the limit of %d bytes", maxLayoutBytes)
	case !strings.Contains(string(layout), "%"): // such as YYYY-MM-DD, which would come out as it is
		return "", fail("a layout is written as for strftime, such as %%Y-%%m-%%d %%H:%%M")
	}
	ev.charge(4 * visitCost * len(layout))
	return string(layout), nil
}

func formatTime(ev *evaluation, args []ref.Val) (ref.Val, error) {
	t, err := ev.inZone(args, 2)
	if err != nil {
		return nil, err
	}
	layout, err := ev.layout(args[1])
	if err != nil {
		return nil, err
	}
	text := strftime.Format(layout, t)
	ev.chargeString(len(text))
	return types.String(text), nil
}

func parseTime(ev *evaluation, args []ref.Val) (ref.Val, error) {
	text, ok := args[0].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	layout, err := ev.layout(args[1])
	if err != nil {
		return nil, err
	}
	zone, err := ev.zone(args, 2)
	if err != nil {
		return nil, err
	}
	if layout, err = strftime.Layout(layout); err != nil {
		return nil, fail("time.parse cannot use the layout").because(err)
	}
	ev.charge(4*callCost + 20*len(text))
	t, err := parseInZone(layout, string(text), zone)
	if err != nil {
		return nil, err
	}
	return timestampOf(t)
}

// parseInZone takes a layout in Go's notation. An offset in the text comes before the zone.
func parseInZone(layout, text string, zone *time.Location) (time.Time, error) {
	hasOffset, hasAbbreviation := strings.Contains(layout, "-07"), strings.Contains(layout, "MST")
	parseIn := time.UTC
	if hasAbbreviation {
		parseIn = zone
	}
	t, err := time.ParseInLocation(strings.ReplaceAll(layout, "-07", "Z07"), text, parseIn) // Z07 also reads Z
	abbreviation, _ := t.Zone()
	switch {
	case err != nil:
		f := fail("time.parse cannot read its text: it does not fit the layout, or is no real date")
		f.detail = func() string { return ". The text is " + payload.Quote(text) }
		return t, f
	case hasOffset:
		return t, nil
	case !hasAbbreviation:
		return whenClocksShow(t, zone), nil
	case t.Location() != zone && abbreviation != "UTC" && abbreviation != "GMT":
		// Go has taken an abbreviation that the zone does not use for UTC.
		return t, fail("time.parse does not know the text's abbreviation of a zone; name the zone in a third argument")
	}
	return t, nil
}
