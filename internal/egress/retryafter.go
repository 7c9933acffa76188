package egress

import (
	"net/http"
	"strconv"
	"strings"
	"time"
)

// MaxRetryAfter caps the wait that a Retry-After header can ask for.
const MaxRetryAfter = 24 * time.Hour

// RetryAfter reads a Retry-After header: whole seconds, or an HTTP date that is
// still to come. Anything else is not usable. The wait can be zero, so a caller
// needs a floor of its own.
func RetryAfter(header string, now time.Time) (wait time.Duration, usable bool) {
	header = strings.TrimSpace(header)
	if header != "" && strings.Trim(header, "0123456789") == "" {
		seconds, err := strconv.ParseUint(header, 10, 32)
		if err != nil { // the number is too large
			return MaxRetryAfter, true
		}
		return min(time.Duration(seconds)*time.Second, MaxRetryAfter), true
	}
	if date, err := http.ParseTime(header); err == nil && date.After(now) {
		return min(date.Sub(now), MaxRetryAfter), true
	}
	return 0, false
}
