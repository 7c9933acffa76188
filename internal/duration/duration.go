// Package duration reads spans of time such as 500ms, 1h30m and 14d, and does
// arithmetic on them that clamps at the limits instead of overflowing.
package duration

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strings"
	"time"
)

// Max is the longest duration, about 292 years. Longer ones become this.
const Max time.Duration = math.MaxInt64

// maxTextBytes is the most bytes in a written duration.
const maxTextBytes = 64

const day = 24 * time.Hour

var units = map[string]time.Duration{
	"ns": time.Nanosecond, "us": time.Microsecond, "ms": time.Millisecond,
	"\u00b5s": time.Microsecond, "\u03bcs": time.Microsecond, // the micro sign, and the Greek letter
	"s": time.Second, "m": time.Minute, "h": time.Hour, "d": day, "w": 7 * day,
}

// Parse reads one or more numbers, each with a unit. A day is always 24 hours.
// time.ParseDuration will not do: it has no days or weeks, and refuses what is over Max.
func Parse(text string) (time.Duration, error) {
	if err := checkLength(text); err != nil {
		return 0, err
	}
	parts := strings.TrimSpace(text)
	if strings.HasPrefix(parts, "-") {
		return 0, refusal(text, "it is negative")
	}
	total, err := nanoseconds(text, parts)
	if err != nil {
		return 0, err
	}
	if !total.IsInt64() {
		return Max, nil
	}
	return time.Duration(total.Int64()), nil
}

// ParseSigned is Parse for arithmetic, where a length that is nearly right will not
// do: it refuses what is over Max. It also reads a sign, and ISO 8601 such as P1DT12H.
func ParseSigned(text string) (time.Duration, error) {
	if err := checkLength(text); err != nil {
		return 0, err
	}
	parts, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	if !negative {
		parts = strings.TrimPrefix(parts, "+")
	}
	if strings.HasPrefix(parts, "P") {
		var why string
		if parts, why = fromISO8601(parts); why != "" {
			return 0, refusal(text, why)
		}
	}
	total, err := nanoseconds(text, parts)
	if err != nil {
		return 0, err
	}
	if negative {
		total.Neg(total)
	}
	if !total.IsInt64() {
		return 0, fmt.Errorf("%q is longer than the longest duration, which is about 292 years", text)
	}
	return time.Duration(total.Int64()), nil
}

func checkLength(text string) error {
	if len(text) > maxTextBytes {
		return fmt.Errorf("a duration has at most %d characters, and this has %d", maxTextBytes, len(text))
	}
	return nil
}

func refusal(text, why string) error {
	return fmt.Errorf("%q is not a duration: %s; write it like 500ms, 45s, 1h30m or 3d", text, why)
}

// nanoseconds adds up parts such as 1h30m. text is the whole duration, for an error.
func nanoseconds(text, parts string) (*big.Int, error) {
	switch parts {
	case "0":
		return new(big.Int), nil
	case "":
		return nil, refusal(text, "it is empty")
	}
	total := new(big.Rat)
	for parts != "" {
		var digits, name string
		digits, parts = cutWhile(parts, isNumeric)
		name, parts = cutWhile(parts, func(r rune) bool { return !isNumeric(r) })
		count, ok := new(big.Rat).SetString(digits)
		if !ok {
			return nil, refusal(text, "each part needs a number before its unit")
		}
		name = strings.TrimSpace(name)
		if name == "" {
			return nil, refusal(text, digits+" has no unit")
		}
		unit, ok := units[name]
		if !ok {
			return nil, refusal(text, fmt.Sprintf("%q is not one of the units ms, s, m, h, d and w", name))
		}
		total.Add(total, count.Mul(count, big.NewRat(int64(unit), 1)))
	}
	return new(big.Int).Quo(total.Num(), total.Denom()), nil
}

var iso8601 = regexp.MustCompile(strings.ReplaceAll(`^P(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?$`, "#", `([0-9]+(?:[.,][0-9]+)?)`))

// fromISO8601 rewrites P1DT12H as 1d12h, or says why it cannot.
func fromISO8601(text string) (parts, why string) {
	counts := iso8601.FindStringSubmatch(text)
	if counts == nil || strings.HasSuffix(text, "P") || strings.HasSuffix(text, "T") {
		return "", "it is not ISO 8601 such as P1DT12H"
	}
	if years, months := counts[1], counts[2]; strings.Trim(years+months, "0.,") != "" {
		return "", "years and months have no fixed length"
	}
	parts = "0s"
	for i, unit := range []string{"w", "d", "h", "m", "s"} {
		if count := counts[3+i]; count != "" {
			parts += strings.Replace(count, ",", ".", 1) + unit
		}
	}
	return parts, ""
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
