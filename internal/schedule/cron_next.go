package schedule

import (
	"time"

	gocron "github.com/netresearch/go-cron"
)

// lastYear is the last that RFC 3339 can write.
const lastYear = 9999

// cronExpression is a parsed cron expression in a time zone.
//
// When the clocks change, go-cron fires a repeated time twice and misses some
// skipped ones. So it is asked only about wall-clock times, which are held as UTC.
// Next applies daylight saving itself, one period of constant offset at a time.
type cronExpression struct {
	wall  *gocron.SpecSchedule
	zone  *time.Location
	fixed bool // neither minute nor hour is *, so it fires once for each time of day that it names
}

// Next returns the first time after the given one, in UTC, or false if there is none.
func (e *cronExpression) Next(after time.Time) (time.Time, bool) {
	after = after.UTC().Truncate(time.Second)
	horizon := after.AddDate(searchYears, 0, 0)
	for from := after.Add(time.Second); from.Before(horizon); {
		start, end := e.offsetPeriod(from)
		offset := e.offset(from)
		earliest := from.Add(offset)
		if e.fixed && !start.IsZero() {
			beforeChange := start.Add(e.offset(start.Add(-time.Second))) // the wall time at which the clocks changed
			switch {
			case earliest.Before(beforeChange): // they went back, and the repeated times have fired already
				earliest = beforeChange
			case from.Equal(start) && e.firstWallTime(beforeChange).Before(earliest): // they jumped over a matching time
				return from, from.Year() <= lastYear
			}
		}
		if next := e.firstWallTime(earliest).Add(-offset); end.IsZero() || next.Before(end) {
			return next, next.Year() <= lastYear
		}
		from = end
	}
	return time.Time{}, false
}

// firstWallTime returns the first matching wall-clock time that is not before earliest.
// parseCronExpression has made sure that there is one.
func (e *cronExpression) firstWallTime(earliest time.Time) time.Time {
	return e.wall.Next(earliest.Add(-time.Second))
}

func (e *cronExpression) offset(at time.Time) time.Duration {
	_, seconds := at.In(e.zone).Zone()
	return time.Duration(seconds) * time.Second
}

// offsetPeriod returns the period around a time in which the offset is constant. A zero bound is open.
func (e *cronExpression) offsetPeriod(at time.Time) (start, end time.Time) {
	start, end = at.In(e.zone).ZoneBounds()
	if !end.IsZero() && !end.After(at) {
		// Where a zone's table gives way to a rule, Go ends leap years a day early.
		end = end.AddDate(0, 0, 1)
	}
	return start.UTC(), end.UTC()
}
