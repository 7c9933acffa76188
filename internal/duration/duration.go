// Package duration reads spans of time such as 500ms, 1h30m and 14d, and does
// arithmetic on them that clamps at the limits instead of overflowing.
package duration

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"time"
)

// Max is the longest duration, about 292 years. Longer ones become this.
const Max time.Duration = math.MaxInt64

// maxTextBytes is the most bytes in a written duration.
const maxTextBytes = 64

const day = 24 * time.Hour

var units = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "ms": time.Millisecond,
	"s": time.Second, "m": time.Minute, "h": time.Hour, "d": day, "w": 7 * day,
}

// Parse reads one or more numbers, each with a unit. A day is always 24 hours.
// time.ParseDuration will not do: it has no days or weeks, and refuses what is over Max.
func Parse(text string) (time.Duration, error) {
	if len(text) > maxTextBytes {
		return 0, fmt.Errorf("a duration has at most %d characters, and this has %d", maxTextBytes, len(text))
	}
	refuse := func(why string) (time.Duration, error) {
		return 0, fmt.Errorf("%q is not a duration: %s; write it like 500ms, 45s, 1h30m or 3d", text, why)
	}
	rest := strings.TrimSpace(text)
	switch {
	case rest == "0":
		return 0, nil
	case rest == "":
		return refuse("it is empty")
	case rest[0] == '-':
		return refuse("it is negative")
	}
	total := new(big.Rat)
	for rest != "" {
		var digits, name string
		digits, rest = cutWhile(rest, isNumeric)
		name, rest = cutWhile(rest, func(r rune) bool { return !isNumeric(r) })
		count, ok := new(big.Rat).SetString(digits)
		if !ok {
			return refuse("each part needs a number before its unit")
		}
		name = strings.TrimSpace(name)
		if name == "" {
			return refuse(digits + " has no unit")
		}
		unit, ok := units[name]
		if !ok {
			return refuse(fmt.Sprintf("%q is not one of the units ms, s, m, h, d and w", name))
		}
		total.Add(total, count.Mul(count, big.NewRat(int64(unit), 1)))
	}
	if whole := new(big.Int).Quo(total.Num(), total.Denom()); whole.IsInt64() {
		return time.Duration(whole.Int64()), nil
	}
	return Max, nil
}

func isNumeric(r rune) bool { return r == '.' || '0' <= r && r <= '9' }

// cutWhile splits s after its longest prefix of runes that match.
func cutWhile(s string, match func(rune) bool) (prefix, rest string) {
	rest = strings.TrimLeftFunc(s, match)
	return s[:len(s)-len(rest)], rest
}

// FromMillis converts milliseconds. A negative count gives zero.
func FromMillis(ms int64) time.Duration {
	if ms > int64(Max/time.Millisecond) {
		return Max
	}
	return time.Duration(max(ms, 0)) * time.Millisecond
}

// latest is the last instant that RFC 3339 can write.
var latest = time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC)

// After returns t plus d, but nothing later than the year 9999.
func After(t time.Time, d time.Duration) time.Time {
	if t = t.Add(d); t.After(latest) {
		return latest
	}
	return t
}

// Epoch converts epoch milliseconds to a time between 1970 and the year 9999.
func Epoch(ms int64) time.Time {
	return time.UnixMilli(min(max(ms, 0), latest.UnixMilli())).UTC()
}
