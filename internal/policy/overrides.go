package policy

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
)

// Overrides is what one or more layers set, without defaults. The zero value
// sets nothing. It never changes, so it can be shared.
type Overrides struct{ given *partialPolicy }

// partialPolicy is a policy as written: a nil member was not given.
type partialPolicy struct {
	Class           *Class            `json:"class,omitzero"`
	Priority        *int64            `json:"priority,omitzero"`
	FairnessKey     *string           `json:"fairness_key,omitzero"`
	DelayUntil      *int64            `json:"delay_until,omitzero"`
	Retry           *partialRetry     `json:"retry_policy,omitzero"`
	Timeout         partialTimeout    `json:"timeout_policy,omitzero"`
	MaxReclaimCount *int64            `json:"max_reclaim_count,omitzero"`
	Suspension      partialSuspension `json:"suspension_policy,omitzero"`
	Fallback        Fallback          `json:"fallback_policy,omitzero"`
	Routing         partialRouting    `json:"routing_requirements,omitzero"`
	BudgetIDs       []string          `json:"budget_ids,omitempty"`
	MaxReplayCount  *int64            `json:"max_replay_count,omitzero"`
	MaxSignals      *int64            `json:"max_signals_per_execution,omitzero"`
	DedupWindowMS   *int64            `json:"dedup_window_ms,omitzero"`
	Stream          partialStream     `json:"stream_policy,omitzero"`
}

type partialRetry struct {
	MaxRetries *int64         `json:"max_retries,omitzero"`
	Backoff    partialBackoff `json:"backoff,omitzero"`
	Categories []string       `json:"retryable_categories,omitzero"`
}

type partialBackoff struct {
	Type           *string  `json:"type,omitzero"`
	DelayMS        *int64   `json:"delay_ms,omitzero"`
	InitialDelayMS *int64   `json:"initial_delay_ms,omitzero"`
	MaxDelayMS     *int64   `json:"max_delay_ms,omitzero"`
	Multiplier     *float64 `json:"multiplier,omitzero"`
	Jitter         *bool    `json:"jitter,omitzero"`
}

type partialTimeout struct {
	AttemptMS       *int64 `json:"attempt_timeout_ms,omitzero"`
	DeadlineMS      *int64 `json:"execution_deadline_ms,omitzero"`
	MaxReclaimCount *int64 `json:"max_reclaim_count,omitzero"`
	// EnclosingMS is a second deadline, which only Merge sets. If one layer gives a
	// duration and another an instant, which is earlier depends on the start time.
	EnclosingMS *int64 `json:"enclosing_deadline_ms,omitzero"`
}

type partialSuspension struct {
	DefaultTimeoutMS *int64  `json:"default_timeout_ms,omitzero"`
	Behavior         *string `json:"timeout_behavior,omitzero"`
}

type partialRouting struct {
	Capabilities []string `json:"required_capabilities,omitzero"`
	Locality     *string  `json:"preferred_locality,omitzero"`
	Isolation    *string  `json:"isolation_level,omitzero"`
}

type partialStream struct {
	Durability *string `json:"durability_mode,omitzero"`
	MaxLen     *int64  `json:"retention_maxlen,omitzero"`
	TTLMS      *int64  `json:"retention_ttl_ms,omitzero"`
}

// IsZero reports whether o sets nothing.
func (o Overrides) IsZero() bool { return o.given == nil }

// MarshalJSON writes the members that were given.
func (o Overrides) MarshalJSON() ([]byte, error) {
	if o.given == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(o.given)
}

// UnmarshalJSON reads what MarshalJSON wrote. It checks no bounds, because a
// stored policy must always open; what callers send goes through Parse.
func (o *Overrides) UnmarshalJSON(data []byte) error {
	*o = Overrides{}
	if isEmptyJSON(data) {
		return nil
	}
	o.given = new(partialPolicy)
	return json.Unmarshal(data, o.given)
}

func isEmptyJSON(raw []byte) bool {
	return len(raw) == 0 || string(raw) == "{}" || string(raw) == "null"
}

// Merge lays inner over outer, member by member. Budgets add up, and the
// earlier deadline holds. A step's deadline counts from its own start, so ask
// the step's own layer for it, not the merged one.
func Merge(outer, inner Overrides) Overrides {
	if outer.given == nil || inner.given == nil {
		return Overrides{cmp.Or(inner.given, outer.given)}
	}
	o, i := outer.given, inner.given
	return Overrides{&partialPolicy{
		Class:           cmp.Or(i.Class, o.Class),
		Priority:        cmp.Or(i.Priority, o.Priority),
		FairnessKey:     cmp.Or(i.FairnessKey, o.FairnessKey),
		DelayUntil:      cmp.Or(i.DelayUntil, o.DelayUntil),
		Retry:           mergeRetry(o.Retry, i.Retry),
		Timeout:         mergeTimeout(o.Timeout, i.Timeout),
		MaxReclaimCount: cmp.Or(i.MaxReclaimCount, o.MaxReclaimCount),
		Suspension: partialSuspension{
			DefaultTimeoutMS: cmp.Or(i.Suspension.DefaultTimeoutMS, o.Suspension.DefaultTimeoutMS),
			Behavior:         cmp.Or(i.Suspension.Behavior, o.Suspension.Behavior),
		},
		Fallback: Fallback{Tiers: listOr(i.Fallback.Tiers, o.Fallback.Tiers)},
		Routing: partialRouting{
			Capabilities: listOr(i.Routing.Capabilities, o.Routing.Capabilities),
			Locality:     cmp.Or(i.Routing.Locality, o.Routing.Locality),
			Isolation:    cmp.Or(i.Routing.Isolation, o.Routing.Isolation),
		},
		BudgetIDs:      union(o.BudgetIDs, i.BudgetIDs),
		MaxReplayCount: cmp.Or(i.MaxReplayCount, o.MaxReplayCount),
		MaxSignals:     cmp.Or(i.MaxSignals, o.MaxSignals),
		DedupWindowMS:  cmp.Or(i.DedupWindowMS, o.DedupWindowMS),
		Stream: partialStream{
			Durability: cmp.Or(i.Stream.Durability, o.Stream.Durability),
			MaxLen:     cmp.Or(i.Stream.MaxLen, o.Stream.MaxLen),
			TTLMS:      cmp.Or(i.Stream.TTLMS, o.Stream.TTLMS),
		},
	}}
}

func mergeRetry(o, i *partialRetry) *partialRetry {
	if o == nil || i == nil {
		return cmp.Or(i, o)
	}
	// The innermost type decides which of the backoff's members are read.
	return &partialRetry{
		MaxRetries: cmp.Or(i.MaxRetries, o.MaxRetries),
		Categories: listOr(i.Categories, o.Categories),
		Backoff: partialBackoff{
			Type:           cmp.Or(i.Backoff.Type, o.Backoff.Type),
			DelayMS:        cmp.Or(i.Backoff.DelayMS, o.Backoff.DelayMS),
			InitialDelayMS: cmp.Or(i.Backoff.InitialDelayMS, o.Backoff.InitialDelayMS),
			MaxDelayMS:     cmp.Or(i.Backoff.MaxDelayMS, o.Backoff.MaxDelayMS),
			Multiplier:     cmp.Or(i.Backoff.Multiplier, o.Backoff.Multiplier),
			Jitter:         cmp.Or(i.Backoff.Jitter, o.Backoff.Jitter),
		},
	}
}

func mergeTimeout(o, i partialTimeout) partialTimeout {
	t := partialTimeout{
		AttemptMS:       cmp.Or(i.AttemptMS, o.AttemptMS),
		MaxReclaimCount: cmp.Or(i.MaxReclaimCount, o.MaxReclaimCount),
	}
	for _, ms := range [...]*int64{i.DeadlineMS, i.EnclosingMS, o.DeadlineMS, o.EnclosingMS} {
		switch {
		case ms == nil:
		case t.DeadlineMS == nil || isInstant(*ms) == isInstant(*t.DeadlineMS):
			t.DeadlineMS = smaller(t.DeadlineMS, ms)
		default:
			t.EnclosingMS = smaller(t.EnclosingMS, ms)
		}
	}
	return t
}

func smaller(a, b *int64) *int64 {
	if a == nil || b != nil && *b < *a {
		return b
	}
	return a
}

// listOr prefers inner even when it is empty: that is how a list is switched off.
func listOr[T any](inner, outer []T) []T {
	if inner != nil {
		return inner
	}
	return outer
}

func union(first, second []string) []string {
	all := slices.Clip(first)
	for _, s := range second {
		if !slices.Contains(all, s) {
			all = append(all, s)
		}
	}
	return all
}

// minInstantMS is where a count of milliseconds stops being read as a
// duration (of 31 years) and becomes an instant (in 2001).
const minInstantMS = 1_000_000_000_000

func isInstant(ms int64) bool { return ms >= minInstantMS }

// Deadline returns when o's deadline falls for a flow or step that began at start.
func (o Overrides) Deadline(start time.Time) (deadline time.Time, ok bool) {
	if o.given == nil {
		return deadline, false
	}
	for _, ms := range [...]*int64{o.given.Timeout.DeadlineMS, o.given.Timeout.EnclosingMS} {
		if ms == nil {
			continue
		}
		at := duration.Epoch(*ms)
		if !isInstant(*ms) {
			at = duration.After(start, duration.FromMillis(*ms))
		}
		if !ok || at.Before(deadline) {
			deadline, ok = at, true
		}
	}
	return deadline, ok
}

// Inherited returns what a child flow takes over, as the policy of its start.
func (o Overrides) Inherited() Overrides {
	m := o.given
	if m == nil || m.Class == nil && m.Priority == nil && m.FairnessKey == nil && len(m.BudgetIDs) == 0 {
		return Overrides{}
	}
	return Overrides{&partialPolicy{Class: m.Class, Priority: m.Priority, FairnessKey: m.FairnessKey, BudgetIDs: m.BudgetIDs}}
}

// CompensationRetries is how often a compensating step is retried by default.
const CompensationRetries = 10

var compensationDefaults = Overrides{&partialPolicy{
	Retry: &partialRetry{MaxRetries: new(int64(CompensationRetries)), Categories: []string{}},
}}

// Compensating returns the outer layer for the steps of a compensate list: o,
// except that every retryable failure gets CompensationRetries retries.
func (o Overrides) Compensating() Overrides { return Merge(o, compensationDefaults) }
