package http

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	defaultPageItems = 100
	// maxWait bounds every long poll.
	maxWait = time.Minute
)

// query holds a request's parameters, and the first fault found in reading them.
// An empty value is an absent one, as a form sends it.
type query struct {
	values url.Values
	err    error
}

func parseQuery(raw string, known []string) (query, error) {
	if raw == "" {
		return query{}, nil
	}
	values, err := url.ParseQuery(raw)
	if err != nil {
		return query{}, badParameter("the query cannot be read (%s); percent-encode its values", payload.CleanText(err.Error(), 200))
	}
	for name, given := range values {
		if !slices.Contains(known, name) {
			return query{}, unknownParameter(name, known)
		}
		if slices.ContainsFunc(given, notText) {
			return query{}, badParameter("the query parameter %s holds a NUL or invalid UTF-8; percent-encode it as UTF-8", name)
		}
	}
	return query{values: values}, nil
}

func notText(s string) bool { return !utf8.ValidString(s) || strings.IndexByte(s, 0) >= 0 }

func badParameter(format string, args ...any) error {
	return fault.New(fault.Invalid, "invalid_parameter", format, args...)
}

func unknownParameter(name string, known []string) error {
	hint := "this route takes none"
	if nearest := payload.Nearest(name, known); nearest != "" {
		hint = "did you mean " + strconv.Quote(nearest) + "?"
	} else if len(known) > 0 {
		hint = "this route takes " + strings.Join(known, ", ")
	}
	return fault.New(fault.Invalid, "unknown_parameter", "unknown query parameter %s; %s", payload.Quote(name), hint)
}

func (q *query) refuse(name, want, got string) {
	if q.err == nil {
		q.err = badParameter("the query parameter %s must be %s, not %s", name, want, payload.Quote(got))
	}
}

func (q *query) text(name string) string {
	given := q.values[name]
	if len(given) > 1 {
		q.refuse(name, "given once", strings.Join(given, ", "))
	}
	return q.values.Get(name)
}

func (q *query) integer(name string, absent, least, most int) int {
	text := q.text(name)
	if text == "" {
		return absent
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		q.refuse(name, "a whole number from "+strconv.Itoa(least)+" to "+strconv.Itoa(most), text)
		return absent
	}
	return n
}

func (q *query) flag(name string) bool {
	// A bare ?dry_run must not be taken for false, which would store.
	text := q.text(name)
	if text == "" {
		return q.values.Has(name)
	}
	on, err := strconv.ParseBool(text)
	if err != nil {
		q.refuse(name, "true or false", text)
	}
	return on
}

func (q *query) time(name string) time.Time {
	text := q.text(name)
	if text == "" {
		return time.Time{}
	}
	// The + of an offset arrives as a space unless it was encoded.
	at, err := time.Parse(time.RFC3339, strings.ReplaceAll(text, " ", "+"))
	if err != nil {
		q.refuse(name, "an RFC 3339 time such as 2027-03-14T07:30:00Z", text)
	}
	return at
}

func (q *query) labels() map[string]string {
	var labels map[string]string
	for _, pair := range q.values["label"] {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			key, value, ok = strings.Cut(pair, ":")
		}
		earlier, repeated := labels[key]
		switch {
		case pair == "":
		case !ok:
			q.refuse("label", "key=value", pair)
		case repeated && earlier != value:
			q.refuse("label", "given once for each key", pair)
		case labels == nil:
			labels = map[string]string{key: value}
		default:
			labels[key] = value
		}
	}
	return labels
}

func (q *query) wait() time.Duration {
	return time.Duration(q.integer("wait_ms", 0, 0, int(maxWait.Milliseconds()))) * time.Millisecond
}

func (q *query) version() int32 {
	return int32(q.integer("version", 0, 1, math.MaxInt32))
}

func (q *query) page() (cursor string, limit int) {
	return q.text("cursor"), q.integer("limit", defaultPageItems, 1, wire.MaxPageItems)
}
