package queue

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/tenant"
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

	asked      queuesql.KeyUseRow // the key that was asked for, or the empty one
	keys       []queuesql.KeyUseRow
	nextCursor string // of the keys; empty if there are no more
}

func missingIfNoRows(err error, typ ruleType, name string) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return fault.Missing(string(typ), name)
	}
	return err
}

// withAdmissionLock runs f under a namespace's admission lock, with its notes applied.
func (q *Queue) withAdmissionLock(ctx context.Context, namespace int32, f func(*db.Tx, *queuesql.Queries) error) error {
	return q.tx(ctx, func(tx *db.Tx) error {
		sql := queuesql.New(tx)
		if err := sql.LockAdmission(ctx, queuesql.LockAdmissionParams{Namespace: namespace, LiveXacts: q.noteXacts.get()}); err != nil {
			return err
		}
		return f(tx, sql)
	})
}

// putRule is storeRule, and returns the rule with its use.
func (q *Queue) putRule(ctx context.Context, typ ruleType, namespace int32, name string, body, figures any, overrides map[string]any) (rule, bool, error) {
	stored, created, err := q.storeRule(ctx, typ, namespace, name, body, figures, overrides)
	if err != nil {
		return rule{}, false, err
	}
	r, err := q.getRule(ctx, typ, namespace, name, KeyFilter{})
	r.body = stored // if another PUT has followed, this caller must not get its ETag
	return r, created, err
}

// storeRule stores a checked rule, and returns its body as JSON. body is what callers are shown. figures
// are the numbers that admission goes by. Each override has a whole set of figures.
func (q *Queue) storeRule(ctx context.Context, typ ruleType, namespace int32, name string, body, figures any, overrides map[string]any) (_ []byte, created bool, err error) {
	if err := payload.CheckName(string(typ), name); err != nil {
		return nil, false, err
	}
	p := queuesql.PutRuleParams{ID: typ.id(namespace, name)}
	if p.Body, err = payload.Marshal(body); err != nil {
		return nil, false, err
	}
	if p.Figures, err = json.Marshal(figures); err != nil {
		return nil, false, err
	}
	var own queuesql.PutOverridesParams
	for key, figures := range overrides {
		text, err := json.Marshal(figures)
		if err != nil {
			return nil, false, err
		}
		own.Keys, own.Figures = append(own.Keys, storedKey(p.ID, key)), append(own.Figures, string(text))
	}
	etag := tenant.ETag(p.Body)
	err = q.changeRule(ctx, typ, namespace, name, func(tx *db.Tx, sql *queuesql.Queries, stored tenant.Named) (err error) {
		if _, err := stored.BeginPut(ctx, tx, etag); err != nil {
			return err
		}
		if err := sql.PutOverrides(ctx, own); err != nil {
			return err
		}
		created, err = sql.PutRule(ctx, p)
		return err
	})
	return p.Body, created, err
}

func (q *Queue) deleteRule(ctx context.Context, typ ruleType, namespace int32, name string) error {
	return q.changeRule(ctx, typ, namespace, name, func(tx *db.Tx, sql *queuesql.Queries, stored tenant.Named) error {
		if err := stored.BeginDelete(ctx, tx); err != nil {
			return err
		}
		return sql.DeleteRule(ctx, typ.id(namespace, name))
	})
}

// changeRule drops a rule's overrides, makes a change, and has the tasks that wait on it checked again.
func (q *Queue) changeRule(ctx context.Context, typ ruleType, namespace int32, name string, change func(*db.Tx, *queuesql.Queries, tenant.Named) error) error {
	defer q.db.Hints.Notify(topicAnyKey, topicMaintain)
	id := typ.id(namespace, name)
	return q.withAdmissionLock(ctx, namespace, func(tx *db.Tx, sql *queuesql.Queries) error {
		if err := sql.DeleteOverrides(ctx, id); err != nil {
			return err
		}
		period, err := sql.ResetPeriod(ctx, id)
		if err != nil {
			return err
		}
		stored := tenant.Named{Namespace: namespace, Kind: string(typ), Name: name, ETag: func() (string, error) {
			body, err := sql.RuleBody(ctx, id)
			return tenant.ETag(body), err
		}}
		if err := change(tx, sql, stored); err != nil {
			return err
		}
		return sql.RuleChanged(ctx, queuesql.RuleChangedParams{Namespace: namespace, Rule: id, PeriodBeforeMs: period})
	})
}

func (q *Queue) getRule(ctx context.Context, typ ruleType, namespace int32, name string, keys KeyFilter) (rule, error) {
	id := typ.id(namespace, name)
	rules, err := q.readRules(ctx, typ, namespace, queuesql.RulesParams{First: id, Last: id, Most: 1}, keys)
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
	return q.readRules(ctx, typ, namespace, page, KeyFilter{})
}

// readRules counts waiting tasks after it has let go of the admission lock, because there may be many.
func (q *Queue) readRules(ctx context.Context, typ ruleType, namespace int32, page queuesql.RulesParams, keys KeyFilter) ([]rule, error) {
	if _, err := q.maintainNamespace(ctx, namespace); err != nil {
		return nil, err
	}
	return transact(ctx, q, func(sql *queuesql.Queries) ([]rule, error) {
		rows, err := sql.Rules(ctx, page)
		rules := make([]rule, len(rows))
		for i, row := range rows {
			rules[i] = rule{name: strings.TrimPrefix(row.ID, typ.prefix(namespace)), body: row.Body, updatedAt: row.UpdatedAt.UTC(), resetsAt: db.TimeOrZero(row.ResetsAt)}
			if err := rules[i].readKeys(ctx, sql, row.ID, keys); err != nil {
				return nil, err
			}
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
