package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// What a spent budget does to new tasks.
const (
	exhaustedFail  = "fail"
	exhaustedDefer = "defer"
)

func checkLevels(l wire.BudgetLevels) error {
	switch {
	case l.Hard == nil && l.Soft == nil:
		return fault.Field("", `a dimension needs "hard", "soft" or both`)
	case l.Hard == nil:
		return checkAmount("/soft", *l.Soft)
	case l.Soft == nil || *l.Hard < 0:
		return checkAmount("/hard", *l.Hard)
	case *l.Soft > *l.Hard:
		return fault.Field("/soft", "soft (%v) must not be above hard (%v), since it is the earlier warning", *l.Soft, *l.Hard)
	}
	return cmp.Or(checkAmount("/hard", *l.Hard), checkAmount("/soft", *l.Soft))
}

func checkDimensions(dimensions map[string]wire.BudgetLevels) error {
	if len(dimensions) == 0 || len(dimensions) > MaxDimensions {
		return fault.Field("/dimensions", `a budget needs from 1 to %d dimensions, as in {"dimensions": {"tokens": {"hard": 100000}}}`, MaxDimensions)
	}
	for _, name := range slices.Sorted(maps.Keys(dimensions)) {
		if err := cmp.Or(checkDimension(name), fault.Under(payload.Pointer("", name), checkLevels(dimensions[name]))); err != nil {
			return fault.Under("/dimensions", err)
		}
	}
	return nil
}

func checkBudget(s wire.BudgetSpec) error {
	if err := checkDimensions(s.Dimensions); err != nil {
		return err
	}
	if s.OnExhausted != exhaustedFail && s.OnExhausted != exhaustedDefer {
		return fault.Field("/on_exhausted", "on_exhausted must be %q or %q, not %s", exhaustedFail, exhaustedDefer, payload.Quote(s.OnExhausted))
	}
	if s.ResetEveryMs == nil {
		return nil
	}
	return checkRange("/reset_every_ms", *s.ResetEveryMs, 1, MaxPeriodMS)
}

// budgetFigures returns what admission goes by for a key with these dimensions of
// its own. The key keeps the budget's other dimensions.
func budgetFigures(s wire.BudgetSpec, own map[string]wire.BudgetLevels) wire.BudgetSpec {
	dimensions := maps.Clone(s.Dimensions)
	maps.Copy(dimensions, own)
	return wire.BudgetSpec{Dimensions: dimensions, ResetEveryMs: s.ResetEveryMs, OnExhausted: s.OnExhausted}
}

// PutBudget creates or changes a budget from a request's body. What has been spent stays spent.
func (q *Queue) PutBudget(ctx context.Context, namespace int32, name string, body []byte) (b wire.Budget, created bool, err error) {
	spec := wire.BudgetSpec{OnExhausted: exhaustedFail}
	if err := payload.Decode(body, &spec); err != nil {
		return b, false, err
	}
	if err := checkBudget(spec); err != nil {
		return b, false, err
	}
	overrides, err := resolveOverrides(spec.Overrides, func(own wire.BudgetOverride) (any, error) {
		return budgetFigures(spec, own.Dimensions), checkDimensions(own.Dimensions)
	})
	if err != nil {
		return b, false, err
	}
	r, created, err := q.putRule(ctx, budgetRule, namespace, name, spec, budgetFigures(spec, nil), overrides)
	if err != nil {
		return b, false, err
	}
	b, err = budgetOf(r)
	return b, created, err
}

// GetBudget reads a budget, with the use of the keys that pass a filter.
func (q *Queue) GetBudget(ctx context.Context, namespace int32, name string, keys KeyFilter) (wire.Budget, error) {
	r, err := q.getRule(ctx, budgetRule, namespace, name, keys)
	if err != nil {
		return wire.Budget{}, err
	}
	return budgetOf(r)
}

// ListBudgets reads up to limit budgets whose names sort after the given one.
func (q *Queue) ListBudgets(ctx context.Context, namespace int32, after string, limit int) ([]wire.Budget, error) {
	rules, err := q.listRules(ctx, budgetRule, namespace, after, limit)
	if err != nil {
		return nil, err
	}
	return views(rules, budgetOf)
}

// DeleteBudget deletes a budget and its usage. The tasks that wait on it fail; those that are running finish.
func (q *Queue) DeleteBudget(ctx context.Context, namespace int32, name string) error {
	return q.deleteRule(ctx, budgetRule, namespace, name)
}

func budgetOf(r rule) (wire.Budget, error) {
	b := wire.Budget{
		Name: r.name, Waiting: r.asked.AllWaiting, ResetsAt: r.resetsAt, ExhaustedKeys: r.asked.AllBlocked,
		Keys: make([]wire.BudgetUse, len(r.keys)), MoreKeys: r.nextCursor != "", NextCursor: r.nextCursor, UpdatedAt: r.updatedAt, ETag: tenant.ETag(r.body),
	}
	err := json.Unmarshal(r.body, &b) // the body is a wire.BudgetSpec, whose members a budget repeats
	// Every dimension of the budget shows, also before anything is spent.
	usage := func(spent []byte) wire.Usage {
		u := wire.Usage{}
		for dimension := range b.Dimensions {
			u[dimension] = 0
		}
		err = cmp.Or(err, json.Unmarshal(spent, &u))
		return u
	}
	b.Usage = usage(r.asked.Usage)
	for i, k := range r.keys {
		b.Keys[i] = wire.BudgetUse{Key: k.Key, Usage: usage(k.Usage), Waiting: k.Waiting, Exhausted: k.Full}
	}
	return b, err
}
