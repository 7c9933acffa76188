package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Rate allows Count admissions in any window of PerMS.
type Rate struct {
	Count int64 `json:"count"`
	PerMS int64 `json:"per_ms"`
}

// LimitFigures are what a limit allows one key.
type LimitFigures struct {
	Concurrency *int64 `json:"concurrency,omitempty"`
	Rate        *Rate  `json:"rate,omitempty"`
}

// LimitSpec is a limit as it is written. An override keeps the figure that it leaves out.
type LimitSpec struct {
	Concurrency *int64                  `json:"concurrency,omitempty"`
	Rate        *Rate                   `json:"rate,omitempty"`
	Overrides   map[string]LimitFigures `json:"overrides,omitempty"`
}

// LimitUse is the state of one key of a limit.
type LimitUse struct {
	Key       string    `json:"key"`
	InUse     int64     `json:"in_use"`
	Waiting   int64     `json:"waiting"`
	Admitted  int64     `json:"admitted"` // within the rate's present window
	HeldUntil time.Time `json:"held_until,omitzero"`
}

// Limit is a limit with its use.
type Limit struct {
	Name string `json:"name"`
	LimitSpec
	InUse     int64      `json:"in_use"`
	Waiting   int64      `json:"waiting"`
	Keys      []LimitUse `json:"keys"` // the busiest
	MoreKeys  bool       `json:"more_keys"`
	UpdatedAt time.Time  `json:"updated_at"`
}

func (f LimitFigures) check() error {
	if f.Concurrency == nil && f.Rate == nil {
		return fault.Field("", `a limit needs "concurrency", "rate" or both, as in {"concurrency": 10, "rate": {"count": 100, "per_ms": 1000}}`)
	}
	if f.Concurrency != nil {
		if err := checkRange("/concurrency", *f.Concurrency, 0, policy.MaxCount); err != nil {
			return err
		}
	}
	if f.Rate == nil {
		return nil
	}
	return cmp.Or(checkRange("/rate/count", f.Rate.Count, 1, policy.MaxCount), checkRange("/rate/per_ms", f.Rate.PerMS, 1, MaxPeriodMS))
}

// PutLimit creates or changes a limit from a request's body. A change applies at once, and evicts nobody.
func (q *Queue) PutLimit(ctx context.Context, namespace int32, name string, body []byte) (l Limit, created bool, err error) {
	var spec LimitSpec
	if err := payload.Decode(body, &spec); err != nil {
		return l, false, err
	}
	figures := LimitFigures{spec.Concurrency, spec.Rate}
	if err := figures.check(); err != nil {
		return l, false, err
	}
	overrides, err := resolveOverrides(spec.Overrides, func(own LimitFigures) (any, error) {
		return LimitFigures{cmp.Or(own.Concurrency, spec.Concurrency), cmp.Or(own.Rate, spec.Rate)}, own.check()
	})
	if err != nil {
		return l, false, err
	}
	if created, err = q.putRule(ctx, limitRule, namespace, name, spec, figures, overrides); err != nil {
		return l, false, err
	}
	l, err = q.GetLimit(ctx, namespace, name, nil)
	return l, created, err
}

// GetLimit reads a limit, with the use of one key or, given nil, of all.
func (q *Queue) GetLimit(ctx context.Context, namespace int32, name string, key *string) (Limit, error) {
	r, err := q.getRule(ctx, limitRule, namespace, name, key)
	if err != nil {
		return Limit{}, err
	}
	return limitOf(r)
}

// ListLimits reads up to limit limits whose names sort after the given one.
func (q *Queue) ListLimits(ctx context.Context, namespace int32, after string, limit int) ([]Limit, error) {
	rules, err := q.listRules(ctx, limitRule, namespace, after, limit)
	if err != nil {
		return nil, err
	}
	return views(rules, limitOf)
}

// DeleteLimit deletes a limit. The tasks that wait on it fail; those that are running finish.
func (q *Queue) DeleteLimit(ctx context.Context, namespace int32, name string) error {
	return q.deleteRule(ctx, limitRule, namespace, name)
}

func limitOf(r rule) (Limit, error) {
	l := Limit{Name: r.name, InUse: r.asked.AllInUse, Waiting: r.asked.AllWaiting, MoreKeys: r.moreKeys, UpdatedAt: r.updatedAt}
	l.Keys = column(r.keys, func(k queuesql.KeyUseRow) LimitUse {
		return LimitUse{Key: k.Key, InUse: k.InUse, Waiting: k.Waiting, Admitted: k.Admitted, HeldUntil: optional(k.HeldUntil)}
	})
	err := json.Unmarshal(r.body, &l.LimitSpec)
	return l, err
}
