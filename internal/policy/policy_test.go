package policy

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// layers merges policies from the outermost, storing and loading after each.
func layers(t *testing.T, texts ...string) (merged Overrides) {
	t.Helper()
	for _, text := range texts {
		o, faults := Parse(json.RawMessage(text), StartLevel)
		if len(faults) > 0 {
			t.Fatalf("%s: %v", text, faults)
		}
		if err := json.Unmarshal(marshal(t, Merge(merged, o)), &merged); err != nil {
			t.Fatal(err)
		}
	}
	return merged
}

func marshal(t *testing.T, v any) []byte {
	t.Helper()
	raw, err := payload.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func wantJSON(t *testing.T, v any, want string) {
	t.Helper()
	if got := marshal(t, v); !payload.Equal(got, []byte(want)) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

const everyField = `{"class":"background","priority":-7,"fairness_key":"acme","delay_until":1900000000000,
	"retry_policy":{"max_retries":0,"retryable_categories":["network"],
		"backoff":{"type":"exponential","initial_delay_ms":5,"max_delay_ms":50,"multiplier":1.5,"jitter":true}},
	"timeout_policy":{"attempt_timeout_ms":10,"execution_deadline_ms":20,"max_reclaim_count":4},"max_reclaim_count":0,
	"suspension_policy":{"default_timeout_ms":30,"timeout_behavior":"cancel"},
	"fallback_policy":{"tiers":[{"provider":"p","model":"m","timeout_ms":9,"params":{"seed":731902846571930467}}]},
	"routing_requirements":{"required_capabilities":["a","b"],"preferred_locality":"eu","isolation_level":"vm"},
	"budget_ids":["tokens:acme"],"max_replay_count":0,"max_signals_per_execution":2,"dedup_window_ms":0,
	"stream_policy":{"durability_mode":"durable","retention_maxlen":3,"retention_ttl_ms":40}}`

func TestDefaultsAreFilledIn(t *testing.T) {
	const defaults = `{"class":"standard","priority":0,"max_reclaim_count":100,"budget_ids":[],"max_replay_count":10,
		"max_signals_per_execution":10000,"dedup_window_ms":86400000,
		"stream_policy":{"durability_mode":"buffered","retention_maxlen":10000}}`
	wantJSON(t, layers(t, `{}`, `null`, `{"class":null,"retry_policy":null}`).Resolve(), defaults)
	wantJSON(t, layers(t, `{"retry_policy":{}}`).Resolve().Retry, `{"max_retries":3,"retryable_categories":[],
		"backoff":{"type":"exponential","initial_delay_ms":1000,"max_delay_ms":60000,"multiplier":2,"jitter":false}}`)
}

func TestEveryFieldSurvivesMergingFromEitherSide(t *testing.T) {
	const other = `{"priority":-7,"retry_policy":{}}`
	wantJSON(t, layers(t, everyField, other).Resolve(), everyField)
	wantJSON(t, layers(t, other, everyField).Resolve(), everyField)
}

func TestInnerLayersWinMemberByMember(t *testing.T) {
	p := layers(t, everyField, `{"priority":0,"fairness_key":"","budget_ids":["cents","tokens:acme"],
		"retry_policy":{"max_retries":2e0,"retryable_categories":[],"backoff":{"jitter":false}},
		"fallback_policy":{"tiers":[]},"routing_requirements":{"required_capabilities":[]}}`).Resolve()
	wantJSON(t, []any{p.Class, p.Priority, p.FairnessKey, p.BudgetIDs, len(p.Fallback.Tiers), p.Routing, p.Retry},
		`["background",0,"",["tokens:acme","cents"],0,{"required_capabilities":[],"preferred_locality":"eu","isolation_level":"vm"},
		{"max_retries":2,"retryable_categories":[],
		"backoff":{"type":"exponential","initial_delay_ms":5,"max_delay_ms":50,"multiplier":1.5,"jitter":false}}]`)
}

func TestTheInnermostBackoffTypeDecides(t *testing.T) {
	backoff := func(members string) string { return `{"retry_policy":{"backoff":{` + members + `}}}` }
	wantJSON(t, layers(t, everyField, backoff(`"delay_ms":7`)).Resolve().Retry.Backoff, `{"type":"fixed","delay_ms":7}`)
	wantJSON(t, layers(t, backoff(`"max_delay_ms":9`), backoff(`"type":"fixed"`), backoff(`"multiplier":3`)).Resolve().Retry.Backoff,
		`{"type":"exponential","initial_delay_ms":1000,"max_delay_ms":9,"multiplier":3,"jitter":false}`)
}

func TestTheSmallerGivenReclaimCountHolds(t *testing.T) {
	for text, want := range map[string]int{
		`{"timeout_policy":{"max_reclaim_count":500}}`:                     500,
		`{"max_reclaim_count":2,"timeout_policy":{"max_reclaim_count":5}}`: 2,
		`{"max_reclaim_count":5,"timeout_policy":{"max_reclaim_count":0}}`: 0,
	} {
		if got := layers(t, text).Resolve().MaxReclaimCount; got != want {
			t.Errorf("%s gives %d", text, got)
		}
	}
}

func TestTheEarliestDeadlineOfAnyLayerHolds(t *testing.T) {
	const start = 2_000_000_000_000
	for _, c := range [][3]int64{
		{500, 9000, start + 500}, {9000, 500, start + 500}, {start + 5, start + 9, start + 5},
		{500, start + 900, start + 500}, {start + 100, 500, start + 100}, {math.MaxInt64, 999_999_999_999, start + 999_999_999_999},
		{1_000_000_000_000, 1, 1_000_000_000_000},
	} {
		const layer = `{"timeout_policy":{"execution_deadline_ms":%d}}`
		got, ok := layers(t, fmt.Sprintf(layer, c[0]), fmt.Sprintf(layer, c[1])).Deadline(time.UnixMilli(start))
		if !ok || got.UnixMilli() != c[2] {
			t.Errorf("%v gives %d", c, got.UnixMilli())
		}
	}
	if _, ok := layers(t, `{"priority":1}`).Deadline(time.Now()); ok {
		t.Error("a deadline came from nowhere")
	}
}

func TestAChildInheritsOnlyWhatSchedulesAndCharges(t *testing.T) {
	wantJSON(t, layers(t, everyField).Inherited(), `{"class":"background","priority":-7,"fairness_key":"acme","budget_ids":["tokens:acme"]}`)
	if !layers(t, `{"retry_policy":{}}`).Inherited().IsZero() {
		t.Error("defaults would override the child's own definition")
	}
}

func TestCompensationRetriesWhateverThePolicyAroundIt(t *testing.T) {
	retry := layers(t, everyField).Compensating().Resolve().Retry
	if !retry.Allows(9, "timeout", true) || retry.Allows(10, "timeout", true) || retry.Backoff.InitialDelay != 5 {
		t.Errorf("got %+v", retry)
	}
}

func TestListedCategoriesNarrowWhatIsRetried(t *testing.T) {
	open, listed := Retry{MaxRetries: 1}, Retry{MaxRetries: 1, Categories: []string{"application", "client_error"}}
	wantJSON(t, []bool{
		open.Allows(0, "x", true), listed.Allows(0, "application", true), listed.Allows(0, "client_error", false),
		Retry{}.Allows(0, "x", true), open.Allows(1, "x", true), open.Allows(0, "client_error", false),
		listed.Allows(0, "x", true), listed.Allows(0, "application", false),
	}, `[true,true,true,false,false,false,false,false]`)
}

func TestATiersTimeoutComesBeforeThePolicysAndTheDefault(t *testing.T) {
	none, set := Overrides{}.Resolve(), layers(t, everyField).Resolve()
	huge := layers(t, `{"timeout_policy":{"attempt_timeout_ms":18446744073709551615}}`).Resolve()
	got := []time.Duration{
		none.AttemptTimeout(Tier{}, false), none.AttemptTimeout(Tier{}, true), set.AttemptTimeout(Tier{}, true),
		set.AttemptTimeout(set.Fallback.Tiers[0], true), huge.AttemptTimeout(Tier{}, false),
	}
	if !slices.Equal(got, []time.Duration{0, time.Minute, 10 * time.Millisecond, 9 * time.Millisecond, duration.Max}) {
		t.Errorf("got %v", got)
	}
}

func TestNonsenseIsRefusedAtItsPointer(t *testing.T) {
	for _, c := range [][3]string{
		{`[]`, "", "must be an object"},
		{`{"max_retries":3}`, "/max_retries", "write it like retry_policy: {max_retries: 3}"},
		{`{"priorty":1}`, "/priorty", `did you mean "priority"`},
		{`{"class":"urgent"}`, "/class", "interactive, standard, background"},
		{`{"priority":2147483648}`, "/priority", "to 2147483647"},
		{`{"priority":1.5}`, "/priority", "whole number"},
		{`{"priority":1e999999999}`, "/priority", "whole number"},
		{`{"priority":"${input.p}"}`, "/priority", "only templates"},
		{`{"fairness_key":"a\u0000"}`, "/fairness_key", "NUL"},
		{`{"fairness_key":"` + strings.Repeat("k", MaxKeyBytes+1) + `"}`, "/fairness_key", "limit is 512"},
		{`{"delay_until":1900000000}`, "/delay_until", "looks like seconds"},
		{`{"delay_until":-1}`, "/delay_until", "from 0 up"},
		{`{"retry_policy":{"backoff":{"type":"linear"}}}`, "/retry_policy/backoff/type", "fixed, exponential"},
		{`{"retry_policy":{"backoff":{"delay_ms":-1}}}`, "/retry_policy/backoff/delay_ms", "from 0 up"},
		{`{"retry_policy":{"backoff":{"type":"fixed","jitter":true}}}`, "/retry_policy/backoff/jitter", "exponential"},
		{`{"retry_policy":{"backoff":{"type":"exponential","delay_ms":1}}}`, "/retry_policy/backoff/delay_ms", "fixed"},
		{`{"retry_policy":{"backoff":{"multiplier":0.99999999999999999999}}}`, "/retry_policy/backoff/multiplier", "from 1"},
		{`{"retry_policy":{"backoff":{"multiplier":1e400}}}`, "/retry_policy/backoff/multiplier", "finite"},
		{`{"retry_policy":{"retryable_categories":["a",null]}}`, "/retry_policy/retryable_categories/1", "string"},
		{`{"timeout_policy":{"attempt_timeout_ms":"5s"}}`, "/timeout_policy/attempt_timeout_ms", "milliseconds"},
		{`{"timeout_policy":{"enclosing_deadline_ms":1}}`, "/timeout_policy/enclosing_deadline_ms", "unknown field"},
		{`{"fallback_policy":{"tiers":[{},{"timeout_ms":0}]}}`, "/fallback_policy/tiers/1/timeout_ms", "from 1"},
		{`{"fallback_policy":{"tiers":[{"params":"` + strings.Repeat("x", MaxBytes) + `"}]}}`, "", "limit is 65536"},
		{`{"routing_requirements":{"required_capabilities":["a,b"]}}`, "/routing_requirements/required_capabilities/0", "comma"},
		{`{"budget_ids":[":acme"]}`, "/budget_ids/0", "name:key"},
		{`{"budget_ids":["b"` + strings.Repeat(`,"b"`, MaxBudgets) + `]}`, "/budget_ids", "limit is 32"},
	} {
		_, faults := Parse(json.RawMessage(c[0]), StartLevel)
		if len(faults) != 1 || faults[0].Pointer != c[1] || faults[0].Kind != fault.Invalid || !strings.Contains(faults[0].Detail, c[2]) {
			t.Errorf("%.80s gives %v; want %q at %s", c[0], faults, c[2], c[1])
		}
	}
}

func TestEveryWholeFlowFieldIsRefusedOnAStep(t *testing.T) {
	_, faults := Parse(json.RawMessage(everyField), StepLevel)
	var pointers []string
	for _, f := range faults {
		pointers = append(pointers, f.Pointer)
	}
	wantJSON(t, pointers, `["/delay_until","/max_replay_count","/max_signals_per_execution","/dedup_window_ms","/stream_policy"]`)
}

func TestCapabilityBoundsAreInclusiveOnBothSides(t *testing.T) {
	numbered := func(n int) (list []string) {
		for i := range n {
			list = append(list, fmt.Sprint(i))
		}
		return list
	}
	for i, c := range []struct {
		list []string
		ok   bool
	}{
		{append(numbered(256), "0"), true}, {numbered(257), false}, {[]string{""}, false},
		{[]string{"b", strings.Repeat("é", 2047)}, true}, {[]string{"bb", strings.Repeat("é", 2047)}, false},
	} {
		set, err := CheckCapabilities(c.list)
		o, faults := Parse(fmt.Appendf(nil, `{"routing_requirements":{"required_capabilities":%s}}`, marshal(t, c.list)), StepLevel)
		if (err == nil) != c.ok || (len(faults) == 0) != c.ok {
			t.Errorf("case %d gives %v and %v", i, err, faults)
		}
		if c.ok && (!slices.IsSorted(set) || !slices.Equal(set, o.Resolve().Routing.Capabilities)) {
			t.Errorf("case %d is not one sorted set", i)
		}
	}
}

func TestAnEmptyPolicyAllocatesNothing(t *testing.T) {
	outer, empty := layers(t, everyField), json.RawMessage("{}")
	if n := testing.AllocsPerRun(10, func() {
		inner, _ := Parse(empty, StepLevel)
		_, _ = Merge(outer, inner).Resolve(), inner.Resolve()
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestBackoffFollowsItsFormulaUpToTheIntegerLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := Backoff{
			Type:         Exponential,
			InitialDelay: Millis(rapid.Int64Min(0).Draw(t, "initial")),
			MaxDelay:     Millis(rapid.Int64Min(0).Draw(t, "max")),
			Multiplier:   rapid.OneOf(rapid.Float64Range(1, 4), rapid.Float64Range(1, math.MaxFloat64)).Draw(t, "multiplier"),
		}
		retry := rapid.OneOf(rapid.IntRange(0, 80), rapid.IntRange(0, math.MaxInt-1)).Draw(t, "retry")
		got, most := b.Delay(retry, 0), b.MaxDelay.Duration()
		if got < min(b.InitialDelay.Duration(), most) || got > most || b.Delay(retry+1, 0) < got {
			t.Fatalf("%v is out of range, or the next is shorter", got)
		}
		if retry <= 80 {
			exact := new(big.Float).SetPrec(200).SetInt64(int64(b.InitialDelay.Duration()))
			for range retry {
				exact.Mul(exact, big.NewFloat(b.Multiplier))
			}
			want, _ := exact.Int64() // saturates
			if (got - min(time.Duration(want), most)).Abs() > 1+got/1e12 {
				t.Fatalf("got %d, want %d", got, want)
			}
		}
		b.Jitter = true
		if jittered := b.Delay(retry, rapid.Float64Range(0, 1).Draw(t, "chance")); jittered < got/2 || jittered > got {
			t.Fatalf("jitter turns %v into %v", got, jittered)
		}
	})
}

func TestJitterSpansHalfOfTheDelayToAllOfIt(t *testing.T) {
	b := Backoff{Type: Exponential, InitialDelay: 1000, MaxDelay: 60_000, Multiplier: 2, Jitter: true}
	if b.Delay(2, 0) != 2*time.Second || b.Delay(2, 0.5) != 3*time.Second || b.Delay(2, 1) != 4*time.Second {
		t.Errorf("got %v to %v", b.Delay(2, 0), b.Delay(2, 1))
	}
	if got := (Backoff{Type: Fixed, InitialDelay: 90_000}).Delay(5, 0); got != 90*time.Second {
		t.Errorf("a fixed backoff waits %v", got)
	}
}
