package queue

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

func checkLimitFigures(f wire.LimitFigures) error {
	if f.Concurrency == nil && f.Rate == nil && f.Breaker == nil {
		return fault.Field("", `a limit needs "concurrency", "rate", "breaker" or several of them, as in {"concurrency": 10, "rate": {"count": 100, "per_ms": 1000}}`)
	}
	if err := checkBreaker(f.Breaker); err != nil {
		return err
	}
	if f.Concurrency != nil {
		if err := checkRange("/concurrency", *f.Concurrency, 0, policy.MaxCount); err != nil {
			return err
		}
	}
	if f.Rate == nil {
		return nil
	}
	return cmp.Or(checkRange("/rate/count", f.Rate.Count, 1, policy.MaxCount), checkRange("/rate/per_ms", f.Rate.PerMs, 1, MaxPeriodMS))
}

// PutLimit creates or changes a limit from a request's body. A change applies at once, and evicts nobody.
func (q *Queue) PutLimit(ctx context.Context, namespace int32, name string, body []byte) (l wire.Limit, created bool, err error) {
	var spec wire.LimitSpec
	if err := payload.Decode(body, &spec); err != nil {
		return l, false, err
	}
	figures := wire.LimitFigures{Concurrency: spec.Concurrency, Rate: spec.Rate, Breaker: spec.Breaker}
	if err := checkLimitFigures(figures); err != nil {
		return l, false, err
	}
	overrides, err := resolveOverrides(spec.Overrides, func(own wire.LimitFigures) (any, error) {
		// An override keeps the figure that it leaves out.
		whole := wire.LimitFigures{Concurrency: cmp.Or(own.Concurrency, spec.Concurrency), Rate: cmp.Or(own.Rate, spec.Rate), Breaker: cmp.Or(own.Breaker, spec.Breaker)}
		return whole, checkLimitFigures(own)
	})
	if err != nil {
		return l, false, err
	}
	r, created, err := q.putRule(ctx, limitRule, namespace, name, spec, figures, overrides)
	if err != nil {
		return l, false, err
	}
	l, err = limitOf(r)
	return l, created, err
}

// GetLimit reads a limit, with the use of the keys that pass a filter.
func (q *Queue) GetLimit(ctx context.Context, namespace int32, name string, keys KeyFilter) (wire.Limit, error) {
	r, err := q.getRule(ctx, limitRule, namespace, name, keys)
	if err != nil {
		return wire.Limit{}, err
	}
	return limitOf(r)
}

// ListLimits reads up to limit limits whose names sort after the given one.
func (q *Queue) ListLimits(ctx context.Context, namespace int32, after string, limit int) ([]wire.Limit, error) {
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

func limitOf(r rule) (wire.Limit, error) {
	l := wire.Limit{
		Name: r.name, InUse: r.asked.AllInUse, Waiting: r.asked.AllWaiting, OpenBreakers: r.asked.AllBlocked,
		Keys: column(r.keys, limitUseOf), MoreKeys: r.nextCursor != "", NextCursor: r.nextCursor, UpdatedAt: r.updatedAt, ETag: tenant.ETag(r.body),
	}
	err := json.Unmarshal(r.body, &l) // the body is a wire.LimitSpec, whose members a limit repeats
	return l, err
}

func limitUseOf(k queuesql.KeyUseRow) wire.LimitUse {
	use := wire.LimitUse{Key: k.Key, InUse: k.InUse, Waiting: k.Waiting, Admitted: k.Admitted, ProbeAt: db.TimeOrZero(k.ProbeAt)}
	if !k.HeldUntil.Equal(k.ProbeAt) { // an open breaker is also stored as a hold-back, for the first release
		use.HeldUntil = db.TimeOrZero(k.HeldUntil)
	}
	switch {
	case !use.ProbeAt.IsZero():
		use.Breaker = "open"
	case k.Blocked:
		use.Breaker = "half_open"
	}
	return use
}
