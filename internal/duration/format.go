package duration

import (
	"cmp"
	"strconv"
	"time"
)

// Format writes a duration for a message, as a user would: 1.5s, 5m or 3d, and not 72h0m0s.
func Format(d time.Duration) string {
	if d < time.Minute {
		return d.String()
	}
	return FormatMillis(d.Milliseconds())
}

// FormatMillis writes milliseconds as a duration that Parse reads back, such as 2d12h.
func FormatMillis(ms int64) string {
	var text string
	for _, unit := range []struct {
		name string
		ms   int64
	}{{"d", 86_400_000}, {"h", 3_600_000}, {"m", 60_000}, {"s", 1000}, {"ms", 1}} {
		if ms >= unit.ms {
			text += strconv.FormatInt(ms/unit.ms, 10) + unit.name
			ms %= unit.ms
		}
	}
	return cmp.Or(text, "0s")
}
