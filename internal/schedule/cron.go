package schedule

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // zones must resolve in a container that has no zoneinfo

	gocron "github.com/netresearch/go-cron"
)

const (
	maxCronBytes = 1024
	// The rarest date, 29 February on a given weekday, comes at least every 40 years.
	searchYears = 41
	// starBit is go-cron's mark on a field that was written as *. If either day
	// field has it, a date must match both; otherwise one is enough.
	starBit = 1 << 63
)

var macros = map[string]string{
	"@yearly": "0 0 1 1 *", "@annually": "0 0 1 1 *", "@monthly": "0 0 1 * *", "@weekly": "0 0 * * 0",
	"@daily": "0 0 * * *", "@midnight": "0 0 * * *", "@hourly": "0 * * * *",
}

// field is one of the five fields of an expression.
type field struct {
	name, takes string // for error messages
	size        int    // how many values it has
	option      gocron.ParseOption
	in          func(*gocron.SpecSchedule) *uint64 // its set of values, one bit each
}

var fields = []field{
	{"minute", "0-59", 60, gocron.Minute, func(s *gocron.SpecSchedule) *uint64 { return &s.Minute }},
	{"hour", "0-23", 24, gocron.Hour, func(s *gocron.SpecSchedule) *uint64 { return &s.Hour }},
	{"day of month", "1-31", 31, gocron.Dom, func(s *gocron.SpecSchedule) *uint64 { return &s.Dom }},
	{"month", "1-12 or jan-dec", 12, gocron.Month, func(s *gocron.SpecSchedule) *uint64 { return &s.Month }},
	{"day of week", "0-7 or sun-sat", 7, gocron.Dow, func(s *gocron.SpecSchedule) *uint64 { return &s.Dow }},
}

// parseCronExpression reads an expression whose times are on the clocks of zone.
func parseCronExpression(text string, zone *time.Location) (*cronExpression, error) {
	if len(text) > maxCronBytes {
		return nil, fmt.Errorf("a cron expression may have at most %d bytes", maxCronBytes)
	}
	text = strings.ToLower(strings.TrimSpace(text))
	if strings.HasPrefix(text, "@") {
		if macros[text] == "" {
			return nil, fmt.Errorf("%q is not a macro; use @hourly, @daily, @weekly, @monthly or @yearly, or five fields", text)
		}
		text = macros[text]
	}
	words := strings.Fields(text)
	if len(words) != len(fields) {
		return nil, fmt.Errorf("a cron expression has five fields (minute, hour, day of month, month, day of week), and this one has %d", len(words))
	}
	// go-cron ANDs the day fields unless it is given DowOrDom.
	wall := &gocron.SpecSchedule{Second: 1, Location: time.UTC, MaxSearchYears: searchYears, DowOrDom: true}
	for i, f := range fields {
		for item := range strings.SplitSeq(words[i], ",") {
			values, err := f.parse(item)
			if err != nil {
				return nil, fmt.Errorf("the %s field %q is wrong: %w", f.name, words[i], err)
			}
			*f.in(wall) |= values
		}
		// As in Vixie cron, only the first character counts. go-cron would mark "1,*" and not "*/2".
		if words[i][0] == '*' {
			*f.in(wall) |= starBit
		}
	}
	e := &cronExpression{wall: wall, zone: zone, fixed: (wall.Minute|wall.Hour)&starBit == 0}
	if wall.Next(time.Unix(0, 0).UTC()).IsZero() {
		return nil, errors.New("this expression can never fire: none of its months has such a day")
	}
	return e, nil
}

// itemShape is stricter than go-cron, which lets "1,,2", "*-5" and "+1" through.
var itemShape = regexp.MustCompile(`^(?:\*|([a-z0-9]+)(?:-([a-z0-9]+))?)(?:/(\d+))?$`)

// parse turns one item of a list into a set of values.
func (f field) parse(item string) (uint64, error) {
	malformed := fmt.Errorf("it takes *, or values (%s) and ranges of them, separated by commas and each with an optional /step", f.takes)
	parts := itemShape.FindStringSubmatch(item)
	if parts == nil {
		return 0, malformed
	}
	first, last, stepText := parts[1], parts[2], parts[3]
	span, _, _ := strings.Cut(item, "/")
	values := f.values(span)
	if values == 0 {
		return 0, malformed
	}
	if stepText == "" {
		return values, nil
	}
	if step, err := strconv.Atoi(stepText); err != nil || step < 1 || step > f.size {
		return 0, fmt.Errorf("a step counts within the field, so it must be from 1 to %d", f.size)
	}
	if last != "" && f.wraps(first, last) {
		return 0, errors.New("a range that wraps around cannot have a step; list its values")
	}
	if stepped := f.values(item); stepped != 0 {
		return stepped, nil
	}
	// go-cron refuses a step as long as its range, as in */24, which means the first value.
	if first != "" {
		return f.values(first), nil
	}
	return 1 << bits.TrailingZeros64(values), nil
}

// wraps reports whether a range runs past the field's end, where go-cron would
// step through a week of eight days.
func (f field) wraps(first, last string) bool {
	if f.option == gocron.Dow && (first == "7" || last == "7") {
		return last != "7"
	}
	return f.values(first) > f.values(last)
}

// values is what go-cron makes of an item, or 0 if it refuses it.
func (f field) values(item string) uint64 {
	parsed, err := gocron.MustNewParser(f.option).Parse(item)
	if err != nil {
		return 0
	}
	return *f.in(parsed.(*gocron.SpecSchedule)) &^ starBit
}

// zoneShape admits IANA names only, and not such files as "localtime" or "right/UTC".
var zoneShape = regexp.MustCompile(`^[A-Z][\w+-]{0,31}(/[A-Z][\w+-]{0,31}){0,2}$`)

// loadZone finds an IANA time zone. The empty name is UTC.
func loadZone(name string) (*time.Location, error) {
	if name == "" {
		return time.UTC, nil
	}
	// "Local" would differ from one worker to the next.
	if name != "Local" && zoneShape.MatchString(name) {
		if zone, err := time.LoadLocation(name); err == nil {
			return zone, nil
		}
	}
	return nil, fmt.Errorf("%.64q is not a time zone; use an IANA name such as Europe/Paris or UTC", name)
}
