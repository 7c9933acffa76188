package definition

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/payload"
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
	case payload.IsNull(raw) || payload.IsObject(raw) || payload.IsArray(raw):
		return "", wrongType("text", raw)
	case payload.IsString(raw):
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

func parsePositive(raw json.RawMessage) (int, error) {
	n, err := payload.IntInRange(raw, 1, math.MaxInt32)
	return int(n), err
}

func parseDuration(raw json.RawMessage) (time.Duration, error) {
	if !payload.IsString(raw) && string(raw) != "0" {
		return 0, wrongType("a duration with its unit, such as 500ms, 45s, 1h30m or 3d", raw)
	}
	text, _ := parseText(raw)
	d, err := duration.Parse(text)
	if err != nil {
		return 0, fmt.Errorf("is not usable: %w", err)
	}
	return d, nil
}

// parseMembers reads an object that an expression gave. With no known names it allows any.
func parseMembers(raw json.RawMessage, known []string) (map[string]json.RawMessage, error) {
	if !payload.IsObject(raw) {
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
