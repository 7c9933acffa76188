package queue

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Bounds on a limit or a budget.
const (
	MaxOverrides = 10_000
	MaxPeriodMS  = 10 * 366 * 24 * 3600 * 1000 // of a rate's window or a budget's period
	MaxKeysShown = 100

	maxTasksCounted = 1_000_000
	maxIdleKeysRead = 10_000 // keys with past use but no task
)

// rule is a stored limit or budget, with the use of its keys.
type rule struct {
	name      string
	body      []byte
	updatedAt time.Time
	resetsAt  time.Time

	asked    queuesql.KeyUseRow // the key that was asked for, or the empty one
	keys     []queuesql.KeyUseRow
	moreKeys bool
}

// withAdmissionLock runs f under a namespace's admission lock, with its notes applied.
func withAdmissionLock[T any](ctx context.Context, q *Queue, namespace int32, f func(*queuesql.Queries) (T, error)) (T, error) {
	return transact(ctx, q, func(sql *queuesql.Queries) (result T, err error) {
		if err := sql.LockAdmission(ctx, queuesql.LockAdmissionParams{Namespace: namespace, LiveXacts: q.noteXacts.get()}); err != nil {
			return result, err
		}
		return f(sql)
	})
}

// putRule stores a checked rule. body is what callers are shown. figures are the numbers
// that admission goes by. Each override has a whole set of figures.
func (q *Queue) putRule(ctx context.Context, typ ruleType, namespace int32, name string, body, figures any, overrides map[string]any) (created bool, err error) {
	if err := payload.CheckName(string(typ), name); err != nil {
		return false, err
	}
	p := queuesql.PutRuleParams{ID: typ.id(namespace, name)}
	if p.Body, err = payload.Marshal(body); err != nil {
		return false, err
	}
	if p.Figures, err = json.Marshal(figures); err != nil {
		return false, err
	}
	var own queuesql.PutOverridesParams
	for key, figures := range overrides {
		text, err := json.Marshal(figures)
		if err != nil {
			return false, err
		}
		own.Keys, own.Figures = append(own.Keys, storedKey(p.ID, key)), append(own.Figures, string(text))
	}
	return q.changeRule(ctx, namespace, p.ID, func(sql *queuesql.Queries) (bool, error) {
		if err := sql.PutOverrides(ctx, own); err != nil {
			return false, err
		}
		return sql.PutRule(ctx, p)
	})
}

func (q *Queue) deleteRule(ctx context.Context, typ ruleType, namespace int32, name string) error {
	id := typ.id(namespace, name)
	found, err := q.changeRule(ctx, namespace, id, func(sql *queuesql.Queries) (bool, error) {
		deleted, err := sql.DeleteRule(ctx, id)
		return len(deleted) > 0, err
	})
	if err == nil && !found {
		return fault.Missing(string(typ), name)
	}
	return err
}

// changeRule drops a rule's overrides, makes a change, and has the tasks that wait on it checked again.
func (q *Queue) changeRule(ctx context.Context, namespace int32, id string, change func(*queuesql.Queries) (bool, error)) (bool, error) {
	defer q.db.Hints.Notify(topicAnyKey, topicMaintain)
	return withAdmissionLock(ctx, q, namespace, func(sql *queuesql.Queries) (bool, error) {
		if err := sql.DeleteOverrides(ctx, id); err != nil {
			return false, err
		}
		period, err := sql.ResetPeriod(ctx, id)
		if err != nil {
			return false, err
		}
		result, err := change(sql)
		if err != nil {
			return false, err
		}
		return result, sql.RuleChanged(ctx, queuesql.RuleChangedParams{Namespace: namespace, Rule: id, PeriodBeforeMs: period})
	})
}

func (q *Queue) getRule(ctx context.Context, typ ruleType, namespace int32, name string, key *string) (rule, error) {
	id := typ.id(namespace, name)
	rules, err := q.readRules(ctx, typ, namespace, queuesql.RulesParams{First: id, Last: id, Most: 1}, key)
	if err != nil {
		return rule{}, err
	}
	if len(rules) == 0 {
		return rule{}, fault.Missing(string(typ), name)
	}
	return rules[0], nil
}

func (q *Queue) listRules(ctx context.Context, typ ruleType, namespace int32, after string, limit int) ([]rule, error) {
	// A space sorts before every character of a name, and a tilde after.
	page := queuesql.RulesParams{First: typ.id(namespace, after) + " ", Last: typ.prefix(namespace) + "~", Most: int32(limit)}
	return q.readRules(ctx, typ, namespace, page, nil)
}

// readRules counts waiting tasks after it has let go of the admission lock, because there may be many.
func (q *Queue) readRules(ctx context.Context, typ ruleType, namespace int32, page queuesql.RulesParams, key *string) ([]rule, error) {
	if _, err := q.maintainNamespace(ctx, namespace); err != nil {
		return nil, err
	}
	return transact(ctx, q, func(sql *queuesql.Queries) ([]rule, error) {
		rows, err := sql.Rules(ctx, page)
		rules := make([]rule, len(rows))
		for i, row := range rows {
			p := queuesql.KeyUseParams{
				First: storedKey(row.ID, ""), KeysEnd: row.ID + ";", MaxRead: maxTasksCounted, MaxIdle: maxIdleKeysRead,
				Most: MaxKeysShown + 2, // also the key asked for, and one to show that there are more
			}
			if key != nil {
				p.First = storedKey(row.ID, *key)
				p.KeysEnd = p.First + "\x01" // the next possible key
			}
			keys, err := sql.KeyUse(ctx, p)
			if err != nil {
				return nil, err
			}
			for k := range keys {
				keys[k].Key = keys[k].Key[len(row.ID)+1:]
			}
			r := rule{
				name: strings.TrimPrefix(row.ID, typ.prefix(namespace)), body: row.Body,
				updatedAt: row.UpdatedAt.UTC(), resetsAt: optional(row.ResetsAt), asked: keys[0], keys: keys,
			}
			if key == nil && !r.asked.Known {
				r.keys = keys[1:]
			}
			r.keys, r.moreKeys = r.keys[:min(len(r.keys), MaxKeysShown)], len(r.keys) > MaxKeysShown
			rules[i] = r
		}
		return rules, err
	})
}

// views turns each rule into what callers are shown.
func views[V any](rules []rule, view func(rule) (V, error)) ([]V, error) {
	all := make([]V, len(rules))
	for i, r := range rules {
		var err error
		if all[i], err = view(r); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// resolveOverrides checks each override's key, and has resolve check and complete its figures.
func resolveOverrides[F any](overrides map[string]F, resolve func(F) (any, error)) (map[string]any, error) {
	if len(overrides) > MaxOverrides {
		return nil, fault.Field("/overrides", "there are %d overrides; the limit is %d", len(overrides), MaxOverrides)
	}
	resolved := make(map[string]any, len(overrides))
	for _, key := range slices.Sorted(maps.Keys(overrides)) {
		pointer := payload.Pointer("/overrides", key)
		err := payload.CheckText(pointer, key, policy.MaxKeyBytes)
		if err != nil {
			return nil, err
		}
		if resolved[key], err = resolve(overrides[key]); err != nil {
			return nil, fault.Under(pointer, err)
		}
	}
	return resolved, nil
}

func checkRange(pointer string, value, least, most int64) error {
	if value < least || value > most {
		return fault.Field(pointer, "%s must be from %d to %d, not %d", pointer[strings.LastIndex(pointer, "/")+1:], least, most, value)
	}
	return nil
}
