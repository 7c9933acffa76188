package schedule

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func mustParse(t *testing.T, text, zoneName string) *cronExpression {
	t.Helper()
	zone, err := loadZone(zoneName)
	if err != nil {
		t.Fatal(err)
	}
	e, err := parseCronExpression(text, zone)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e
}

func TestTimes(t *testing.T) {
	const minutes = "2006-01-02T15:04"
	for _, c := range []struct{ name, cron, zone, after, want string }{
		{"names in any case", "5 4 * fEB-Mar TUE", "", "2031-01-01T00:00", "2031-02-04T04:05 2031-02-11T04:05"},
		{"seven is Sunday", "0 9 * * 6-7", "", "2031-01-01T00:00", "2031-01-04T09:00 2031-01-05T09:00 2031-01-11T09:00"},
		{"a range may wrap", "0 9 * * sat-sun", "", "2031-01-01T00:00", "2031-01-04T09:00 2031-01-05T09:00 2031-01-11T09:00"},
		{"a stepped range may end at seven", "0 9 * * 3-7/4", "", "2031-01-01T10:00", "2031-01-05T09:00 2031-01-08T09:00"},
		{"day fields are ORed", "0 0 2 * mon", "", "2031-01-01T00:00", "2031-01-02T00:00 2031-01-06T00:00"},
		{"a leading star ANDs them", "0 0 */3 * mon", "", "2031-01-01T00:00", "2031-01-13T00:00 2031-02-10T00:00"},
		{"a later star does not", "0 0 9,* * mon", "", "2031-01-01T00:00", "2031-01-02T00:00"},
		{"a step as long as its range", "*/60 */24 1 */12 *", "", "2031-01-01T00:00", "2032-01-01T00:00"},
		{"a macro", " @Weekly ", "Asia/Kathmandu", "2031-01-01T00:00", "2031-01-04T18:15"},
		{"the rarest date", "0 0 29 2 */7", "", "2088-03-01T00:00", "2128-02-29T00:00"},
		{"the end of a far leap year", "0 12 * * *", "Europe/Berlin", "2040-12-30T12:00", "2040-12-31T11:00 2041-01-01T11:00"},
		{"a skipped time fires when the gap ends", "30 2 * * *", "America/New_York", "2027-03-13T00:00", "2027-03-13T07:30 2027-03-14T07:00 2027-03-15T06:30"},
		{"a time before the gap", "30 1 * * *", "America/New_York", "2027-03-13T00:00", "2027-03-13T06:30 2027-03-14T06:30 2027-03-15T05:30"},
		{"a repeated time fires once", "30 1 * * *", "America/New_York", "2027-11-06T00:00", "2027-11-06T05:30 2027-11-07T05:30 2027-11-08T06:30"},
		{"a time after the repeat", "30 2 * * *", "America/New_York", "2027-11-06T00:00", "2027-11-06T06:30 2027-11-07T07:30 2027-11-08T07:30"},
		{"a star follows the clock", "10 * * * *", "Europe/Berlin", "2031-10-25T23:30", "2031-10-26T00:10 2031-10-26T01:10 2031-10-26T02:10"},
		{"a skipped day", "0 12 * * *", "Pacific/Apia", "2011-12-29T23:00", "2011-12-30T10:00 2011-12-30T22:00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := mustParse(t, c.cron, c.zone)
			at, _ := time.Parse(minutes, c.after)
			for want := range strings.FieldsSeq(c.want) {
				if at, _ = e.Next(at); at.Format(minutes) != want {
					t.Fatalf("got %s, want %s", at, want)
				}
			}
		})
	}
}

func TestNextEndsWhenThereIsNoTime(t *testing.T) {
	alwaysSkipped := mustParse(t, "* 2 8-14 3 */7", "America/New_York")
	if at, ok := alwaysSkipped.Next(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)); ok {
		t.Errorf("an hour that is always skipped came at %s", at)
	}
	if at, ok := mustParse(t, "@yearly", "").Next(time.Date(lastYear, 6, 1, 0, 0, 0, 0, time.UTC)); ok {
		t.Errorf("got %s, which RFC 3339 cannot write", at)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		" ":                       "has 0",
		"0 5 4 * * *":             "has 6",
		"TZ=UTC 5 4 * *":          "minute field",
		"@every 5m":               "not a macro",
		"61 * * * *":              "0-59",
		"3,,4 * * * *":            "minute field",
		"+3 * * * *":              "minute field",
		"*-3 * * * *":             "minute field",
		"*/90 * * * *":            "from 1 to 60",
		"1 */0 * * *":             "from 1 to 24",
		"1 1 L * *":               "day of month field",
		"1 1 ? * *":               "day of month field",
		"1 1 * sun *":             "jan-dec",
		"1 1 * * fri#2":           "day of week field",
		"1 1 * * fri-tue/2":       "wraps around",
		"1 1 31 sep,nov *":        "never fire",
		"1 1 \x00 * *":            `"\x00"`,
		strings.Repeat("1,", 600): "1024 bytes",
	} {
		if _, err := parseCronExpression(text, time.UTC); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a mention of %s", text, err, want)
		}
	}
	for _, name := range []string{"Local", "localtime", "Mars/Olympus", "../etc/passwd", "+02:00", "America", "UTC\x00"} {
		if _, err := loadZone(name); err == nil {
			t.Errorf("the zone %q was accepted", name)
		}
	}
}

// randomField writes a field, and lists the values that it means.
func randomField(r *rand.Rand, low, high int) (text string, values []int) {
	first, last, step := low, high, 1+r.IntN(min(20, high-low))
	switch r.IntN(5) {
	case 0, 1:
		text, step = "*", 1
	case 2:
		text = fmt.Sprintf("*/%d", step)
	case 3:
		first += r.IntN(4) // the small hours, when clocks change
		last = first + r.IntN(high-first+1)
		text = fmt.Sprintf("%d-%d/%d", first, last, step)
	default:
		values = []int{low + r.IntN(4), low + r.IntN(high-low+1)}
		return fmt.Sprintf("%d,%d", values[0], values[1]), values
	}
	for v := first; v <= last; v += step {
		values = append(values, v)
	}
	return text, values
}

func TestNextAgreesWithWatchingTheClock(t *testing.T) {
	zones := []string{"America/Chicago", "Europe/Dublin", "Australia/Lord_Howe", "America/Havana", "Antarctica/Troll", "Africa/Casablanca", "America/Nuuk", "Pacific/Chatham"}
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		var words [5]string
		var sets [5][]int
		for i, bounds := range [][2]int{{0, 59}, {0, 23}, {1, 31}, {1, 12}, {0, 6}} {
			words[i], sets[i] = randomField(r, bounds[0], bounds[1])
		}
		words[3] = "*" // so that it can fire
		matches := func(wall time.Time) bool {
			dom, dow := slices.Contains(sets[2], wall.Day()), slices.Contains(sets[4], int(wall.Weekday()))
			day := dom || dow
			if words[2][0] == '*' || words[4][0] == '*' {
				day = dom && dow
			}
			return day && slices.Contains(sets[0], wall.Minute()) && slices.Contains(sets[1], wall.Hour())
		}
		fixed := words[0][0] != '*' && words[1][0] != '*'
		e := mustParse(t, strings.Join(words[:], " "), zones[r.IntN(len(zones))])
		_, change := time.Date(2024+r.IntN(20), time.Month(1+r.IntN(9)), 1, 0, 0, 0, 0, e.zone).ZoneBounds()
		wallAt := func(at time.Time) time.Time { return at.UTC().Add(e.offset(at)) }

		asked := change.Add(-24 * time.Hour)
		highest := wallAt(asked)
		for at := asked.Add(time.Minute); at.Before(change.Add(24 * time.Hour)); at = at.Add(time.Minute) {
			fires := !fixed && matches(wallAt(at))
			for highest.Before(wallAt(at)) {
				highest = highest.Add(time.Minute)
				fires = fires || fixed && matches(highest)
			}
			if !fires {
				continue
			}
			between := asked.Add(time.Duration(r.Int64N(int64(at.Sub(asked)))))
			for _, after := range []time.Time{asked, between, at.Add(-1)} {
				if got, _ := e.Next(after); !got.Equal(at) {
					t.Fatalf("seed %d: %v in %s after %s: got %s, want %s", seed, words, e.zone, after, got, at.UTC())
				}
			}
			asked = at
		}
		if got, ok := e.Next(asked); ok && got.Before(change.Add(24*time.Hour)) {
			t.Fatalf("seed %d: %v in %s: fires at %s, when the clock says not", seed, words, e.zone, got)
		}
	}
}
