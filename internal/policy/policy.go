package policy

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
)

// Class is a kind of work. Claims are shared among the classes that have ready tasks.
type Class string

// The classes.
const (
	Interactive Class = "interactive"
	Standard    Class = "standard"
	Background  Class = "background"
)

// Classes lists every class.
var Classes = [...]Class{Interactive, Standard, Background}

// Defaults.
const (
	DefaultHTTPTimeout     = time.Minute
	DefaultMaxReclaimCount = 100
	DefaultMaxReplayCount  = 10
	DefaultMaxSignals      = 10_000
	DefaultDedupWindow     = 24 * time.Hour
	DefaultStreamMaxLen    = 10_000
)

// The words that timeout_behavior and durability_mode take.
const (
	behaviorFail   = "fail"
	behaviorCancel = "cancel"
	modeBuffered   = "buffered"
	modeDurable    = "durable"
)

// Millis is a span of time in milliseconds.
type Millis int64

// Duration converts m. A span that is too long becomes duration.Max.
func (m Millis) Duration() time.Duration { return duration.FromMillis(int64(m)) }

// Policy is a policy with its defaults filled in. Its JSON is what the API
// shows. Its lists are shared: do not change them.
type Policy struct {
	Class           Class      `json:"class"`
	Priority        int32      `json:"priority"`
	FairnessKey     string     `json:"fairness_key,omitzero"`
	DelayUntilMS    int64      `json:"delay_until,omitzero"`
	Retry           Retry      `json:"retry_policy,omitzero"`
	Timeout         Timeout    `json:"timeout_policy,omitzero"`
	MaxReclaimCount int        `json:"max_reclaim_count"` // the smaller of this member and timeout_policy's
	Suspension      Suspension `json:"suspension_policy,omitzero"`
	Fallback        Fallback   `json:"fallback_policy,omitzero"`
	Routing         Routing    `json:"routing_requirements,omitzero"`
	BudgetIDs       []string   `json:"budget_ids"`
	MaxReplayCount  int        `json:"max_replay_count"`
	MaxSignals      int        `json:"max_signals_per_execution"`
	DedupWindow     Millis     `json:"dedup_window_ms"`
	Stream          Stream     `json:"stream_policy"`
}

// Timeout shows timeout_policy. To act on it, use Policy.AttemptTimeout,
// Overrides.Deadline and Policy.MaxReclaimCount.
type Timeout struct {
	Attempt         Millis `json:"attempt_timeout_ms,omitzero"`
	DeadlineMS      int64  `json:"execution_deadline_ms,omitzero"`
	EnclosingMS     int64  `json:"enclosing_deadline_ms,omitzero"`
	MaxReclaimCount *int64 `json:"max_reclaim_count,omitzero"`
}

// Suspension governs wait steps.
type Suspension struct {
	DefaultTimeout Millis `json:"default_timeout_ms,omitzero"` // zero for none
	Behavior       string `json:"timeout_behavior"`
}

// Cancels reports whether a wait that times out cancels the flow.
func (s Suspension) Cancels() bool { return s.Behavior == behaviorCancel }

// Fallback lists the tiers to try in order.
type Fallback struct {
	Tiers []Tier `json:"tiers,omitzero"`
}

// Tier is one way to do a step.
type Tier struct {
	Provider string          `json:"provider,omitzero"`
	Model    string          `json:"model,omitzero"`
	Timeout  Millis          `json:"timeout_ms,omitzero"`
	Params   json.RawMessage `json:"params,omitzero"`
}

// JSON returns the object that workers and expressions see as tier.
func (t Tier) JSON() json.RawMessage {
	raw, _ := json.Marshal(t) // Params came out of valid JSON
	return raw
}

// Routing says which workers may take a task.
type Routing struct {
	Capabilities []string `json:"required_capabilities,omitzero"` // a sorted set
	Locality     string   `json:"preferred_locality,omitzero"`
	Isolation    string   `json:"isolation_level,omitzero"`
}

// Stream governs a flow's frames.
type Stream struct {
	Durability string `json:"durability_mode"`
	MaxLen     int    `json:"retention_maxlen"`
	TTL        Millis `json:"retention_ttl_ms,omitzero"` // from the flow's end; zero keeps frames as long as the flow
}

// Durable reports whether frames must be on disk before they are acknowledged.
func (s Stream) Durable() bool { return s.Durability == modeDurable }

var emptyPolicy partialPolicy

// Resolve fills in the defaults. It allocates nothing.
func (o Overrides) Resolve() Policy {
	m := cmp.Or(o.given, &emptyPolicy)
	p := Policy{
		Class:        or(m.Class, Standard),
		Priority:     int32(or(m.Priority, 0)), //nolint:gosec // Parse bounds it
		FairnessKey:  or(m.FairnessKey, ""),
		DelayUntilMS: or(m.DelayUntil, 0),
		Retry:        m.Retry.resolve(),
		Timeout: Timeout{
			Attempt:         Millis(or(m.Timeout.AttemptMS, 0)),
			DeadlineMS:      or(m.Timeout.DeadlineMS, 0),
			EnclosingMS:     or(m.Timeout.EnclosingMS, 0),
			MaxReclaimCount: m.Timeout.MaxReclaimCount,
		},
		MaxReclaimCount: int(or(smaller(m.MaxReclaimCount, m.Timeout.MaxReclaimCount), DefaultMaxReclaimCount)),
		Fallback:        m.Fallback,
		Routing: Routing{
			Capabilities: m.Routing.Capabilities,
			Locality:     or(m.Routing.Locality, ""),
			Isolation:    or(m.Routing.Isolation, ""),
		},
		BudgetIDs:      listOr(m.BudgetIDs, []string{}),
		MaxReplayCount: int(or(m.MaxReplayCount, DefaultMaxReplayCount)),
		MaxSignals:     int(or(m.MaxSignals, DefaultMaxSignals)),
		DedupWindow:    Millis(or(m.DedupWindowMS, DefaultDedupWindow.Milliseconds())),
		Stream: Stream{
			Durability: or(m.Stream.Durability, modeBuffered),
			MaxLen:     int(or(m.Stream.MaxLen, DefaultStreamMaxLen)),
			TTL:        Millis(or(m.Stream.TTLMS, 0)),
		},
	}
	if s := m.Suspension; s != (partialSuspension{}) {
		p.Suspension = Suspension{Millis(or(s.DefaultTimeoutMS, 0)), or(s.Behavior, behaviorFail)}
	}
	return p
}

func or[T any](given *T, otherwise T) T {
	if given != nil {
		return *given
	}
	return otherwise
}

// DelayUntil returns the time before which nothing runs, if there is one.
func (p Policy) DelayUntil() (time.Time, bool) {
	return duration.Epoch(p.DelayUntilMS), p.DelayUntilMS != 0
}

// AttemptTimeout returns how long one attempt may run, or zero for no limit.
// Pass the zero Tier when there is no fallback.
func (p Policy) AttemptTimeout(tier Tier, http bool) time.Duration {
	timeout := cmp.Or(tier.Timeout, p.Timeout.Attempt).Duration()
	if timeout == 0 && http {
		return DefaultHTTPTimeout
	}
	return timeout
}
