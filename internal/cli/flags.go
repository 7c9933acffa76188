package cli

import (
	"fmt"
	"time"

	"github.com/alecthomas/kong"

	"github.com/sluiceflow/sluice/internal/duration"
)

// named is the argument of a command about one named thing.
type named struct {
	Name string `arg:"" help:"Its name."`
}

// flowArg is the argument of a command about one flow.
type flowArg struct {
	ID string `arg:"" help:"The flow's id."`
}

// with sets a member of a map that may be nil.
func with[M ~map[string]V, V any](m M, key string, value V) M {
	if m == nil {
		m = M{}
	}
	m[key] = value
	return m
}

// durationFlag is a duration as definitions write it, such as 90s or 3d.
type durationFlag time.Duration

func (d *durationFlag) Decode(c *kong.DecodeContext) error {
	var text string
	if err := c.Scan.PopValueInto("duration", &text); err != nil {
		return err
	}
	parsed, err := parseDuration(text)
	*d = durationFlag(parsed)
	return err
}

func parseDuration(text string) (time.Duration, error) {
	d, err := duration.Parse(text)
	if err == nil && d < time.Millisecond {
		err = fmt.Errorf("%s is less than 1ms", text)
	}
	return d, err
}

// timeFlag is an RFC 3339 time, a date in UTC, or a duration before now.
type timeFlag time.Time

func (m *timeFlag) Decode(c *kong.DecodeContext) error {
	var text string
	if err := c.Scan.PopValueInto("time", &text); err != nil {
		return err
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if t, err := time.Parse(layout, text); err == nil {
			*m = timeFlag(t)
			return nil
		}
	}
	d, err := duration.Parse(text)
	if err != nil {
		return fmt.Errorf("%q is not a time such as 2030-01-31T09:00:00Z or 2030-01-31, nor a duration ago such as 2h", text)
	}
	*m = timeFlag(time.Now().Add(-d))
	return nil
}
