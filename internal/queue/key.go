package queue

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// ruleType says whether a rule is a limit or a budget.
type ruleType string

const (
	limitRule  ruleType = "limit"
	budgetRule ruleType = "budget"
)

// keySeparator joins a task's keys on their way to the database. No stored key contains it.
const keySeparator = "\n"

// prefix begins the ids of a namespace's rules of this type.
func (t ruleType) prefix(namespace int32) string {
	return strconv.Itoa(int(namespace)) + ":" + string(t) + ":"
}

// id is a rule's id. Escaping leaves a legal name as it is, and keeps any other from being taken for one.
func (t ruleType) id(namespace int32, name string) string {
	return t.prefix(namespace) + url.QueryEscape(payload.CleanText(name, payload.MaxNameBytes))
}

// storedKey is one key of a rule. A key that could not be stored as it is keeps
// a readable beginning, and stays distinct by its hash.
func storedKey(rule, key string) string {
	if len(key) > policy.MaxKeyBytes || !utf8.ValidString(key) || strings.ContainsAny(key, "\x00"+keySeparator) {
		key = strings.ReplaceAll(payload.CleanText(key, policy.MaxKeyBytes), keySeparator, " ") + "#" + digest(key).String()
	}
	return rule + ":" + key
}

// keysOf gives the stored keys of some limits and budget ids, as a sorted set in one string.
func keysOf(namespace int32, limits []LimitKey, budgets []string) string {
	keys := make([]string, 0, len(limits)+len(budgets))
	for _, l := range limits {
		keys = append(keys, storedKey(limitRule.id(namespace, l.Name), l.Key))
	}
	for _, id := range budgets {
		name, key, _ := strings.Cut(id, ":")
		keys = append(keys, storedKey(budgetRule.id(namespace, name), key))
	}
	slices.Sort(keys)
	return strings.Join(slices.Compact(keys), keySeparator)
}
