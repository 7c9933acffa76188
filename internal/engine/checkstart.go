package engine

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// Bounds on a start.
const (
	MaxBatch           = 1000
	MaxLabels          = definition.MaxLabels
	MaxLabelNameBytes  = definition.MaxLabelNameBytes
	MaxLabelValueBytes = definition.MaxLabelValueBytes
	MaxInputTypeBytes  = 256
	MaxKeyBytes        = 1023 // an idempotency key or a coalesce key
)

// Start asks for a flow. Its JSON must have passed internal/payload.
type Start struct {
	ID         *string // nil to have one made
	Definition string
	Version    *int32 // nil for the newest
	Input      json.RawMessage
	InputType  string
	WebhookURL *string
	Policy     json.RawMessage
	Labels     map[string]string
	Coalesce   *Coalesce

	IdempotencyKey string // stands in for ID when that is nil
	Traceparent    string
	Tracestate     string
	ScheduledAt    time.Time
	// SkipOverlap is the id prefix of a schedule's flows, "sched:NAME:". While any
	// of them is live, a start of another is refused with flow_not_ended.
	SkipOverlap string
	// Change, if set, gets its audit entry when the flow is stored.
	Change *tenant.Change

	// Triggers, EventsAfter and MaskedInput are set by a trigger, as in flow.Origin.
	Triggers    []string
	EventsAfter int64
	MaskedInput bool

	call      *call // for a child
	described bool  // the caller wants the pendingStart back; a batch's would be too large to keep
}

// Coalesce folds starts with one key into the flow that has not yet begun.
type Coalesce struct {
	Key   string
	Delay time.Duration
}

func (s *Start) version() int32 {
	if s.Version == nil {
		return 0
	}
	return *s.Version
}

func (s *Start) coalesceKey() string {
	if s.Coalesce == nil {
		return ""
	}
	return s.Definition + "/" + s.Coalesce.Key
}

// check refuses what is wrong whatever is stored, fills in defaults, and returns the start's policy.
func (e *Engine) check(s *Start) (policy.Overrides, error) {
	s.Input = payload.OrNull(s.Input)
	if s.ID != nil {
		s.IdempotencyKey = ""
	}
	s.Traceparent, s.Tracestate = validTraceContext(s.Traceparent, s.Tracestate)
	for _, check := range []func(*Start) error{checkIdentity, checkDefinition, checkInput, checkLabels, e.checkWebhook} {
		if err := check(s); err != nil {
			return policy.Overrides{}, err
		}
	}
	overrides, faults := policy.Parse(s.Policy, policy.StartLevel)
	if len(faults) > 0 {
		return overrides, faults[0].At("/policy")
	}
	return overrides, nil
}

func checkIdentity(s *Start) error {
	switch {
	case s.ID != nil && s.Coalesce != nil:
		return fault.Field("/coalesce", "coalesce takes the place of id; give only one of them")
	case s.ID != nil:
		return fault.Under("/id", flow.CheckID(*s.ID))
	case s.Coalesce == nil:
	case s.Coalesce.Key == "":
		return fault.Field("/coalesce/key", "coalesce needs a key, which says which starts fold together")
	case s.Coalesce.Delay < 0:
		return fault.Field("/coalesce/delay_ms", "delay_ms cannot be negative")
	default:
		if err := payload.CheckText("/coalesce/key", s.Coalesce.Key, MaxKeyBytes); err != nil {
			return err
		}
	}
	return CheckIdempotencyKey(s.IdempotencyKey)
}

// CheckIdempotencyKey refuses an Idempotency-Key header that cannot be stored.
func CheckIdempotencyKey(key string) error {
	if payload.CheckText("", key, MaxKeyBytes) != nil {
		return fault.New(fault.Invalid, "invalid_request", "the Idempotency-Key header must be at most %d bytes of UTF-8", MaxKeyBytes)
	}
	return nil
}

func checkDefinition(s *Start) error {
	switch {
	case s.Definition == "":
		return fault.Field("/definition", "a start needs the name of a definition")
	case s.Version != nil && *s.Version < 1:
		return fault.Field("/version", "versions count from 1; leave version out to get the newest")
	}
	return fault.Under("/definition", payload.CheckName("definition", s.Definition))
}

func checkInput(s *Start) error {
	if err := payload.CheckSize("the input", s.Input); err != nil {
		return fault.Under("/input", err)
	}
	return payload.CheckText("/input_type", s.InputType, MaxInputTypeBytes)
}

func checkLabels(s *Start) error {
	if len(s.Labels) > MaxLabels {
		return fault.Field("/labels", "a flow takes at most %d labels, and this has %d", MaxLabels, len(s.Labels))
	}
	for name, value := range s.Labels {
		if name == "" || payload.CheckText("", name, MaxLabelNameBytes) != nil {
			return fault.Field("/labels", "the label name %s must be 1 to %d bytes, without NUL", payload.Quote(name), MaxLabelNameBytes)
		}
		if err := payload.CheckText(payload.Pointer("/labels", name), value, MaxLabelValueBytes); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) checkWebhook(s *Start) error {
	if s.WebhookURL == nil {
		return nil
	}
	return fault.Under("/webhook/url", e.egress.CheckURL(*s.WebhookURL))
}
