package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	none = "-"
	// maxCellBytes is where a table shortens free text. --json has all of it.
	maxCellBytes = 160
)

func cell(text string) string { return cmp.Or(payload.CleanText(text, maxCellBytes), none) }

func number[N int | int32 | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func amount(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// optional formats what p points to, if anything.
func optional[T any](p *T, format func(T) string) string {
	if p == nil {
		return none
	}
	return format(*p)
}

func joined[S ~string](words []S) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return cmp.Or(strings.Join(texts, ","), none)
}

// pairs writes a map as name=value, in order.
func pairs[M ~map[string]V, V any](m M, format func(V) string) string {
	var list []string
	for _, name := range sortedKeys(m) {
		list = append(list, name+"="+format(m[name]))
	}
	return cmp.Or(strings.Join(list, " "), none)
}

func sortedKeys[M ~map[string]V, V any](m M) []string { return slices.Sorted(maps.Keys(m)) }

func labels(l client.Labels) string { return pairs(l, func(value string) string { return value }) }

// roughDuration writes a duration roughly, in its two largest units.
func roughDuration(d time.Duration) string {
	switch d = max(d, 0); {
	case d < time.Second:
		return fmt.Sprintf("%dms", d.Milliseconds())
	case d < 10*time.Second:
		return d.Truncate(100 * time.Millisecond).String()
	case d < time.Hour:
		return exactDuration(d.Truncate(time.Second).Milliseconds())
	case d < 24*time.Hour:
		return exactDuration(d.Truncate(time.Minute).Milliseconds())
	}
	return exactDuration(d.Truncate(time.Hour).Milliseconds())
}

// exactDuration writes milliseconds as a duration that the flags would read back.
func exactDuration(ms int64) string { return duration.FormatMillis(ms) }

// relativeTime writes a time as "5m ago" or "in 2h".
func relativeTime(t time.Time) string {
	switch d := time.Until(t); {
	case t.IsZero():
		return none
	case d <= 0 && d > -time.Second:
		return "just now"
	case d > 0 && d < time.Second:
		return "in " + roughDuration(d)
	case d > 0:
		return "in " + roughDuration(d.Round(time.Second))
	default:
		return roughDuration(-d.Round(time.Second)) + " ago"
	}
}

func timestamp(t time.Time) string {
	if t.IsZero() {
		return none
	}
	return fmt.Sprintf("%s (%s)", t.UTC().Format(time.RFC3339), relativeTime(t))
}

func timeOfDay(t time.Time) string { return t.Local().Format("15:04:05.000") }

func createdOrUpdated(created bool) string {
	if created {
		return "Created"
	}
	return "Updated"
}
