package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Level is where a policy is written.
type Level int

// The levels, from the outermost.
const (
	DefinitionLevel Level = iota
	StartLevel
	StepLevel
)

// Bounds on a policy.
const (
	MaxBytes           = 64 << 10 // of the whole object, which every flow stores
	MaxKeyBytes        = 512      // of a fairness key, and of the key of a limit or budget
	MaxCategoryBytes   = 256      // of a failure's category
	MaxAttributeBytes  = 256      // of a locality, isolation level, provider or model
	MaxBudgets         = 32
	MaxCategories      = 64
	MaxTiers           = 32
	MaxCapabilities    = 256
	MaxCapabilityBytes = 4096 // of all of them, joined by commas
	MaxCount           = math.MaxInt32
)

// minDelayUntilMS catches a delay_until that was given in epoch seconds. Read as
// seconds it is in the year 5138, and as milliseconds in 1973.
const minDelayUntilMS = 100_000_000_000

var (
	wholeFlowFields = []string{"delay_until", "max_replay_count", "max_signals_per_execution", "dedup_window_ms", "stream_policy"}
	fields          = append([]string{
		"class", "priority", "fairness_key", "retry_policy", "timeout_policy", "max_reclaim_count",
		"suspension_policy", "fallback_policy", "routing_requirements", "budget_ids",
	}, wholeFlowFields...)
	exponentialFields = []string{"initial_delay_ms", "max_delay_ms", "multiplier", "jitter"}
	backoffFields     = append([]string{"type", "delay_ms"}, exponentialFields...)
)

// Parse reads a policy from JSON that payload has checked, and reports every
// fault, with pointers from the policy's root. A value that only breaks a bound
// is reported but kept, so that a stored definition still opens if a bound tightens.
func Parse(raw json.RawMessage, level Level) (Overrides, []*fault.Error) {
	if isEmptyJSON(raw) {
		return Overrides{}, nil
	}
	var faults []*fault.Error
	root := value{Node: payload.Node{Raw: raw}, name: "policy", faults: &faults}
	if len(raw) > MaxBytes {
		root.refuse("has %d bytes and the limit is %d; pass large values as input", len(raw), MaxBytes)
	}
	p := root.object(fields...)
	if level == StepLevel {
		for _, name := range wholeFlowFields {
			if v := p.get(name); v.given() {
				v.refuse("applies to a whole flow, not a step; move it to the policy of the definition or the start")
				delete(p.members, name)
			}
		}
	}
	timeout := p.get("timeout_policy").object("attempt_timeout_ms", "execution_deadline_ms", "max_reclaim_count")
	suspension := p.get("suspension_policy").object("default_timeout_ms", "timeout_behavior")
	routing := p.get("routing_requirements").object("required_capabilities", "preferred_locality", "isolation_level")
	stream := p.get("stream_policy").object("durability_mode", "retention_maxlen", "retention_ttl_ms")
	m := &partialPolicy{
		Class:       (*Class)(p.get("class").oneOf(string(Interactive), string(Standard), string(Background))),
		Priority:    p.get("priority").integer(math.MinInt32, math.MaxInt32),
		FairnessKey: p.get("fairness_key").text(MaxKeyBytes),
		DelayUntil:  parseDelay(p.get("delay_until")),
		Retry:       parseRetry(p.get("retry_policy")),
		Timeout: partialTimeout{
			AttemptMS:       timeout.get("attempt_timeout_ms").millis(1),
			DeadlineMS:      timeout.get("execution_deadline_ms").millis(1),
			MaxReclaimCount: timeout.get("max_reclaim_count").count(0),
		},
		MaxReclaimCount: p.get("max_reclaim_count").count(0),
		Suspension: partialSuspension{
			DefaultTimeoutMS: suspension.get("default_timeout_ms").millis(1),
			Behavior:         suspension.get("timeout_behavior").oneOf(behaviorFail, behaviorCancel),
		},
		Fallback: Fallback{parseTiers(p.get("fallback_policy").object("tiers").get("tiers"))},
		Routing: partialRouting{
			Capabilities: parseCapabilities(routing.get("required_capabilities")),
			Locality:     routing.get("preferred_locality").text(MaxAttributeBytes),
			Isolation:    routing.get("isolation_level").text(MaxAttributeBytes),
		},
		BudgetIDs:      union(nil, p.get("budget_ids").texts(MaxBudgets, checkBudgetID)),
		MaxReplayCount: p.get("max_replay_count").count(0),
		MaxSignals:     p.get("max_signals_per_execution").count(0),
		DedupWindowMS:  p.get("dedup_window_ms").millis(0),
		Stream: partialStream{
			Durability: stream.get("durability_mode").oneOf(modeBuffered, modeDurable),
			MaxLen:     stream.get("retention_maxlen").count(1),
			TTLMS:      stream.get("retention_ttl_ms").millis(1),
		},
	}
	return Overrides{m}, faults
}

func parseDelay(v value) *int64 {
	ms := v.millis(0)
	if ms != nil && 0 < *ms && *ms < minDelayUntilMS {
		v.refuse("is a time in epoch milliseconds, and %d looks like seconds; multiply epoch seconds by 1000, or add a delay to the present time", *ms)
	}
	return ms
}

func parseRetry(v value) *partialRetry {
	if !v.given() {
		return nil
	}
	retry := v.object("max_retries", "backoff", "retryable_categories")
	return &partialRetry{
		MaxRetries: retry.get("max_retries").count(0),
		Backoff:    parseBackoff(retry.get("backoff").object(backoffFields...)),
		Categories: retry.get("retryable_categories").texts(MaxCategories, CheckCategory),
	}
}

func parseBackoff(o object) partialBackoff {
	b := partialBackoff{
		Type:           o.get("type").oneOf(Fixed, Exponential),
		DelayMS:        o.get("delay_ms").millis(0),
		InitialDelayMS: o.get("initial_delay_ms").millis(0),
		MaxDelayMS:     o.get("max_delay_ms").millis(0),
		Multiplier:     o.get("multiplier").multiplier(),
		Jitter:         o.get("jitter").boolean(),
	}
	// Without a type, the members imply one. Otherwise an outer layer's type could
	// make them ineffective.
	given := func(name string) bool { return o.get(name).given() }
	switch {
	case given("type"):
	case given("delay_ms"):
		b.Type = new(Fixed)
	case slices.ContainsFunc(exponentialFields, given):
		b.Type = new(Exponential)
	}
	switch or(b.Type, "") {
	case Fixed:
		for _, name := range exponentialFields {
			if given(name) {
				o.get(name).refuse("belongs to an exponential backoff; a fixed one takes only delay_ms")
			}
		}
	case Exponential:
		if given("delay_ms") {
			o.get("delay_ms").refuse("belongs to a fixed backoff; an exponential one takes initial_delay_ms")
		}
	}
	return b
}

func parseTiers(v value) []Tier {
	if !v.given() {
		return nil
	}
	tiers := []Tier{}
	for _, item := range v.list(MaxTiers) {
		tier := item.object("provider", "model", "timeout_ms", "params")
		tiers = append(tiers, Tier{
			Provider: or(tier.get("provider").text(MaxAttributeBytes), ""),
			Model:    or(tier.get("model").text(MaxAttributeBytes), ""),
			Timeout:  Millis(or(tier.get("timeout_ms").millis(1), 0)),
			Params:   slices.Clone(tier.get("params").Raw),
		})
	}
	return tiers
}

func parseCapabilities(v value) []string {
	// The bounds are on the set, so repeats are dropped before counting.
	set := sortedSet(v.texts(math.MaxInt, checkCapability))
	if err := checkCapabilitySet(set); err != nil {
		v.refuse("%v", err)
	}
	return set
}

// CheckCapabilities returns a worker's capabilities as a sorted set. The
// fault's pointer is within the list.
func CheckCapabilities(list []string) ([]string, error) {
	for i, c := range list {
		if err := checkCapability(c); err != nil {
			return nil, fault.Field(fmt.Sprintf("/%d", i), "a capability %v", err)
		}
	}
	set := sortedSet(list)
	if err := checkCapabilitySet(set); err != nil {
		return nil, fault.Field("", "the list %v", err)
	}
	return set, nil
}

func sortedSet(list []string) []string {
	set := slices.Clone(list)
	slices.Sort(set)
	return slices.Compact(set)
}

func checkCapability(c string) error {
	switch {
	case c == "":
		return errEmpty
	case strings.Contains(c, ","):
		return errors.New("must not hold a comma; list each one by itself")
	}
	return payload.CheckStorable(c, MaxCapabilityBytes)
}

func checkCapabilitySet(set []string) error {
	if len(set) > MaxCapabilities {
		return fmt.Errorf("has %d capabilities and the limit is %d", len(set), MaxCapabilities)
	}
	if size := len(strings.Join(set, ",")); size > MaxCapabilityBytes {
		return fmt.Errorf("has %d bytes when its capabilities are joined by commas, and the limit is %d", size, MaxCapabilityBytes)
	}
	return nil
}

var errEmpty = errors.New("must not be empty")

// CheckCategory refuses an unusable failure category. The error continues a
// sentence about it, as in "must not be empty".
func CheckCategory(category string) error {
	if category == "" {
		return errEmpty
	}
	return payload.CheckStorable(category, MaxCategoryBytes)
}

func checkBudgetID(id string) error {
	name, key, _ := strings.Cut(id, ":")
	if err := payload.CheckName("budget", name); err != nil {
		return fmt.Errorf("must be a budget's name, or name:key; %w", err)
	}
	if err := payload.CheckStorable(key, MaxKeyBytes); err != nil {
		return fmt.Errorf("has a key that %w", err)
	}
	return nil
}

// CheckBudgets refuses layers whose budgets add up to more than MaxBudgets.
func (o Overrides) CheckBudgets() error {
	if o.given != nil && len(o.given.BudgetIDs) > MaxBudgets {
		return fault.Field("/budget_ids", "the layers' budget_ids add up to %d and the limit is %d", len(o.given.BudgetIDs), MaxBudgets)
	}
	return nil
}
