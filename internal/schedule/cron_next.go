package schedule

import (
	"time"

	gocron "github.com/netresearch/go-cron"
)

// lastYear is the last that RFC 3339 can write.
const lastYear = 9999

// cronExpression is a parsed cron expression in a time zone.
//
// go-cron fires a repeated time twice and misses some skipped ones, so it is
// asked only about wall-clock readings, held as UTC times. Daylight saving is
// applied here, one stretch of constant offset at a time.
type cronExpression struct {
	wall  *gocron.SpecSchedule
	zone  *time.Location
	fixed bool // it names times of day, rather than following the clock
}

// Next returns the first time after the given one, in UTC, or false if there is none.
func (e *cronExpression) Next(after time.Time) (time.Time, bool) {
	after = after.UTC().Truncate(time.Second)
	horizon := after.AddDate(searchYears, 0, 0)
	for from := after.Add(time.Second); from.Before(horizon); {
		start, end := e.stretch(from)
		offset := e.offset(from)
		earliest := from.Add(offset)
		if e.fixed && !start.IsZero() {
			shown := start.Add(e.offset(start.Add(-time.Second))) // the clock's reading when it was changed
			switch {
			case earliest.Before(shown): // it went back: these readings have had their turn
				earliest = shown
			case from.Equal(start) && e.reading(shown).Before(earliest): // it jumped over a reading
				return from, from.Year() <= lastYear
			}
		}
		if next := e.reading(earliest).Add(-offset); end.IsZero() || next.Before(end) {
			return next, next.Year() <= lastYear
		}
		from = end
	}
	return time.Time{}, false
}

// reading is the first matching wall-clock reading that is not before earliest.
// parseCronExpression has made sure that there is one.
func (e *cronExpression) reading(earliest time.Time) time.Time {
	return e.wall.Next(earliest.Add(-time.Second))
}

func (e *cronExpression) offset(at time.Time) time.Duration {
	_, seconds := at.In(e.zone).Zone()
	return time.Duration(seconds) * time.Second
}

// stretch bounds the offset that holds at a time. A zero bound is open.
func (e *cronExpression) stretch(at time.Time) (start, end time.Time) {
	start, end = at.In(e.zone).ZoneBounds()
	if !end.IsZero() && !end.After(at) {
		// Where a zone's table gives way to a rule, Go ends leap years a day early.
		end = end.AddDate(0, 0, 1)
	}
	return start.UTC(), end.UTC()
}
