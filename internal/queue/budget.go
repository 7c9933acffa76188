package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// What a spent budget does to new tasks.
const (
	exhaustedFail  = "fail"
	exhaustedDefer = "defer"
)

// Levels are one dimension's allowance. At Hard no new task is admitted; Soft only warns.
type Levels struct {
	Hard *float64 `json:"hard,omitempty"`
	Soft *float64 `json:"soft,omitempty"`
}

// BudgetFigures are what a budget allows one key.
type BudgetFigures struct {
	Dimensions map[string]Levels `json:"dimensions"`
}

// BudgetSpec is a budget as it is written. An override keeps the dimensions that it leaves out.
type BudgetSpec struct {
	Dimensions   map[string]Levels        `json:"dimensions"`
	ResetEveryMS *int64                   `json:"reset_every_ms,omitempty"`
	OnExhausted  string                   `json:"on_exhausted"`
	Overrides    map[string]BudgetFigures `json:"overrides,omitempty"`
}

// BudgetUse is the state of one key of a budget.
type BudgetUse struct {
	Key       string `json:"key"`
	Usage     Usage  `json:"usage"`
	Waiting   int64  `json:"waiting"`
	Exhausted bool   `json:"exhausted"`
}

// Budget is a budget with its use in the present period.
type Budget struct {
	Name string `json:"name"`
	BudgetSpec
	Usage     Usage       `json:"usage"` // of the key asked for; by default the empty key
	Waiting   int64       `json:"waiting"`
	ResetsAt  time.Time   `json:"resets_at,omitzero"`
	Keys      []BudgetUse `json:"keys"` // the busiest
	MoreKeys  bool        `json:"more_keys"`
	UpdatedAt time.Time   `json:"updated_at"`
}

func (l Levels) check() error {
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

func checkDimensions(dimensions map[string]Levels) error {
	if len(dimensions) == 0 || len(dimensions) > MaxDimensions {
		return fault.Field("/dimensions", `a budget needs from 1 to %d dimensions, as in {"dimensions": {"tokens": {"hard": 100000}}}`, MaxDimensions)
	}
	for _, name := range slices.Sorted(maps.Keys(dimensions)) {
		if err := cmp.Or(checkDimension(name), fault.Under(payload.Pointer("", name), dimensions[name].check())); err != nil {
			return fault.Under("/dimensions", err)
		}
	}
	return nil
}

func (s *BudgetSpec) check() error {
	if err := checkDimensions(s.Dimensions); err != nil {
		return err
	}
	if s.OnExhausted != exhaustedFail && s.OnExhausted != exhaustedDefer {
		return fault.Field("/on_exhausted", "on_exhausted must be %q or %q, not %s", exhaustedFail, exhaustedDefer, payload.Quote(s.OnExhausted))
	}
	if s.ResetEveryMS == nil {
		return nil
	}
	return checkRange("/reset_every_ms", *s.ResetEveryMS, 1, MaxPeriodMS)
}

// figures gives all that decides for a key with these dimensions of its own.
func (s *BudgetSpec) figures(own map[string]Levels) BudgetSpec {
	dimensions := maps.Clone(s.Dimensions)
	maps.Copy(dimensions, own)
	return BudgetSpec{Dimensions: dimensions, ResetEveryMS: s.ResetEveryMS, OnExhausted: s.OnExhausted}
}

// PutBudget creates or changes a budget from a request's body. What has been spent stays spent.
func (q *Queue) PutBudget(ctx context.Context, namespace int32, name string, body []byte) (b Budget, created bool, err error) {
	spec := BudgetSpec{OnExhausted: exhaustedFail}
	if err := payload.Decode(body, &spec); err != nil {
		return b, false, err
	}
	if err := spec.check(); err != nil {
		return b, false, err
	}
	overrides, err := resolveOverrides(spec.Overrides, func(own BudgetFigures) (any, error) {
		return spec.figures(own.Dimensions), checkDimensions(own.Dimensions)
	})
	if err != nil {
		return b, false, err
	}
	if created, err = q.putRule(ctx, budgetRule, namespace, name, spec, spec.figures(nil), overrides); err != nil {
		return b, false, err
	}
	b, err = q.GetBudget(ctx, namespace, name, nil)
	return b, created, err
}

// GetBudget reads a budget, with the use of one key or, given nil, of all.
func (q *Queue) GetBudget(ctx context.Context, namespace int32, name string, key *string) (Budget, error) {
	r, err := q.getRule(ctx, budgetRule, namespace, name, key)
	if err != nil {
		return Budget{}, err
	}
	return budgetOf(r)
}

// ListBudgets reads up to limit budgets whose names sort after the given one.
func (q *Queue) ListBudgets(ctx context.Context, namespace int32, after string, limit int) ([]Budget, error) {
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

func budgetOf(r rule) (Budget, error) {
	b := Budget{
		Name: r.name, Waiting: r.asked.AllWaiting, ResetsAt: r.resetsAt,
		Keys: make([]BudgetUse, len(r.keys)), MoreKeys: r.moreKeys, UpdatedAt: r.updatedAt,
	}
	err := json.Unmarshal(r.body, &b.BudgetSpec)
	// Every dimension of the budget shows, also before anything is spent.
	usage := func(spent []byte) Usage {
		u := Usage{}
		for dimension := range b.Dimensions {
			u[dimension] = 0
		}
		err = cmp.Or(err, json.Unmarshal(spent, &u))
		return u
	}
	b.Usage = usage(r.asked.Usage)
	for i, k := range r.keys {
		b.Keys[i] = BudgetUse{Key: k.Key, Usage: usage(k.Usage), Waiting: k.Waiting, Exhausted: k.Full}
	}
	return b, err
}
