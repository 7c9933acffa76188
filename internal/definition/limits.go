package definition

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Limit is one key of one limit. Lists of them hold no repeats.
type Limit struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

func (c *compiler) limits(n node, s scope) Field[[]Limit] {
	if !n.given() || c.computed(n) {
		return nonTextField(c, n, s, nil, parseLimits)
	}
	before := len(c.faults)
	items := c.items(n, "a list of {name, key}")
	if len(items) > MaxLimits {
		c.refuse(n, tooManyLimits(len(items)))
	}
	for _, item := range items {
		if !c.computed(item) {
			limit := c.object(item, limitFields)
			precheck(c, c.need(limit, "name"), nameOf("limit"))
			precheck(c, limit.get("key"), parseLimitKey)
		}
	}
	return precheckedField(c, n, s, before, parseLimits)
}

var limitFields = []string{"name", "key"}

var parseLimitKey = textThat(func(key string) error { return payload.CheckStorable(key, policy.MaxKeyBytes) })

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
