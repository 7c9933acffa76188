package definition

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

func wrongType(want string, raw []byte) error {
	return fmt.Errorf("must be %s, not %s", want, payload.Describe(payload.OrNull(raw)))
}

// optional lets an expression give null to mean that the field is absent.
func optional[T any](otherwise T, parse parser[T]) parser[T] {
	return func(raw json.RawMessage) (T, error) {
		if payload.IsNull(raw) {
			return otherwise, nil
		}
		return parse(raw)
	}
}

func anything(raw json.RawMessage) (json.RawMessage, error) { return payload.OrNull(raw), nil }

func parseBool(raw json.RawMessage) (bool, error) {
	if text := string(raw); text == "true" || text == "false" {
		return text == "true", nil
	}
	return false, wrongType("true or false, or a ${…} that gives one", raw)
}

// parseText takes a number or a boolean as its text, since ids are often numbers.
func parseText(raw json.RawMessage) (string, error) {
	switch {
	case payload.IsNull(raw) || raw[0] == '{' || raw[0] == '[':
		return "", wrongType("text", raw)
	case raw[0] == '"':
		return payload.Unquote(raw), nil
	}
	return string(raw), nil
}

func textThat(check func(string) error) parser[string] {
	return func(raw json.RawMessage) (string, error) {
		text, err := parseText(raw)
		if err != nil {
			return "", err
		}
		return text, check(text)
	}
}

func nameOf(what string) parser[string] {
	return textThat(func(name string) error {
		if err := payload.CheckName(what, name); err != nil {
			return fmt.Errorf("is not usable: %w", err)
		}
		return nil
	})
}

var (
	parseCategory   = textThat(policy.CheckCategory)
	parseSignalName = textThat(CheckSignalName)
	parseLimitKey   = textThat(func(key string) error { return payload.JudgeText(key, policy.MaxKeyBytes) })
)

// CheckSignalName judges a signal's name. Its error reads as package shape's do.
func CheckSignalName(name string) error {
	if name == "" || name == "." || name == ".." || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("must be a name that fits in a URL's path, without control characters, not %s", payload.Quote(name))
	}
	return payload.JudgeText(name, MaxSignalNameBytes)
}

func parseActivityName(raw json.RawMessage) (string, error) {
	name, err := nameOf("activity")(raw)
	if name == string(KindHTTP) {
		return "", errors.New("cannot be http, which is reserved; use an http step, or another name")
	}
	return name, err
}

func parsePositive(raw json.RawMessage) (int, error) {
	n, err := payload.Whole(raw, 1, math.MaxInt32)
	return int(n), err
}

func parseVersion(raw json.RawMessage) (int32, error) {
	n, err := parsePositive(raw)
	return int32(n), err //nolint:gosec // parsePositive bounds it
}

func isWord(raw []byte, word string) bool { return raw[0] == '"' && payload.Unquote(raw) == word }

func needOf(branches int) parser[int] {
	return func(raw json.RawMessage) (int, error) {
		switch {
		case isWord(raw, "all"):
			return branches, nil
		case isWord(raw, "any"):
			return 1, nil
		}
		n, err := payload.Whole(raw, 1, int64(branches))
		if err != nil {
			return 0, wrongType(fmt.Sprintf("all, any, or a number of branches from 1 to %d", branches), raw)
		}
		return int(n), nil
	}
}

func parseMaxFailures(raw json.RawMessage) (int, error) {
	if isWord(raw, "all") {
		return AllFailures, nil
	}
	n, err := payload.Whole(raw, 0, math.MaxInt64)
	if err != nil {
		return 0, wrongType("all, or a whole number from 0 up", raw)
	}
	return int(min(n, AllFailures)), nil
}

// errTooManyItems is the one refusal of a field whose category is too_large.
var errTooManyItems = errors.New("has more than the 100,000 items that one for_each may have; split the list, and nest a second for_each")

func parseItems(raw json.RawMessage) (items []json.RawMessage, err error) {
	if raw[0] != '[' {
		return nil, wrongType("a list", raw)
	}
	for item := range payload.Items(raw) {
		if len(items) == MaxItems {
			return nil, errTooManyItems
		}
		items = append(items, item)
	}
	return items, nil
}

func parseDuration(raw json.RawMessage) (time.Duration, error) {
	if raw[0] != '"' && string(raw) != "0" {
		return 0, wrongType("a duration with its unit, such as 500ms, 45s, 1h30m or 3d", raw)
	}
	text, _ := parseText(raw)
	d, err := duration.Parse(text)
	if err != nil {
		return 0, fmt.Errorf("is not usable: %w", err)
	}
	return d, nil
}

func parseTimeout(raw json.RawMessage) (*time.Duration, error) {
	if payload.IsNull(raw) {
		return nil, nil //nolint:nilnil // no timeout
	}
	d, err := parseDuration(raw)
	return &d, err
}

func parseSleep(raw json.RawMessage) (Sleep, error) {
	text, _ := parseText(raw)
	if raw[0] != '"' || strings.IndexAny(text, "-/:") < 1 {
		d, err := parseDuration(raw)
		return Sleep{For: d}, err
	}
	// RFC 3339 allows lower case, and a space for the T; Go's layout does not.
	until, err := time.Parse(time.RFC3339, strings.Replace(strings.ToUpper(text), " ", "T", 1))
	if err != nil {
		return Sleep{}, wrongType("a duration such as 1h30m, or an RFC 3339 time with its zone such as 2030-01-31T09:00:00Z", raw)
	}
	return Sleep{Until: new(duration.After(until.UTC(), 0))}, nil
}

// parseMembers reads an object that an expression gave. With no known names it allows any.
func parseMembers(raw json.RawMessage, known []string) (map[string]json.RawMessage, error) {
	if raw[0] != '{' {
		return nil, wrongType("an object", raw)
	}
	members := map[string]json.RawMessage{}
	for key, value := range payload.Members(raw) {
		name := payload.Unquote(key)
		if known != nil && !slices.Contains(known, name) {
			return nil, errors.New("has an " + payload.UnknownField(name, known))
		}
		if !payload.IsNull(value) {
			members[name] = value
		}
	}
	return members, nil
}

func parseMember[T any](members map[string]json.RawMessage, name string, parse parser[T]) (T, error) {
	value, err := parse(payload.OrNull(members[name]))
	if err != nil {
		err = fmt.Errorf("has a %s that %w", name, err)
	}
	return value, err
}

var limitFields = []string{"name", "key"}

func tooManyLimits(n int) error {
	return fmt.Errorf("has %d entries and the limit is %d", n, MaxLimits)
}

func parseLimits(raw json.RawMessage) (limits []Limit, err error) {
	if payload.IsNull(raw) {
		return nil, nil
	}
	items, err := parseItems(raw)
	if err != nil {
		return nil, wrongType("a list of {name, key}", raw)
	}
	if len(items) > MaxLimits {
		return nil, tooManyLimits(len(items))
	}
	for _, item := range items {
		limit, err := parseLimit(item)
		if err != nil {
			return nil, fmt.Errorf("has an entry that %w", err)
		}
		if !slices.Contains(limits, limit) {
			limits = append(limits, limit)
		}
	}
	return limits, nil
}

func parseLimit(raw json.RawMessage) (limit Limit, err error) {
	members, err := parseMembers(raw, limitFields)
	if err != nil {
		return limit, err
	}
	if limit.Name, err = parseMember(members, "name", nameOf("limit")); err != nil {
		return limit, err
	}
	limit.Key, err = parseMember(members, "key", optional("", parseLimitKey))
	return limit, err
}

func parseRaised(raw json.RawMessage) (r Raised, err error) {
	members, err := parseMembers(raw, nil)
	if err != nil {
		return r, wrongType("{category, message, details}, or ${error}", raw)
	}
	if r.Category, err = parseMember(members, "category", optional(DefaultCategory, parseCategory)); err != nil {
		return r, err
	}
	if r.Message, err = parseMember(members, "message", optional("a fail step raised "+r.Category, parseText)); err != nil {
		return r, err
	}
	r.Details, r.Body, r.CompensationFailures = members["details"], members["body"], members["compensation_failures"]
	// Any object may be raised, so these count only when they look like an error's.
	if step, err := parseMember(members, "step", parseText); err == nil {
		r.Step = payload.CleanText(step, MaxPathBytes)
	}
	if status, err := parseMember(members, "status", parseStatus); err == nil {
		r.Status = status
	}
	return r, nil
}
