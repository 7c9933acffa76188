package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

const (
	oneTask   = `steps: [{name: work, activity: {name: work, input: "${input}"}}]`
	oneSignal = `steps: [{name: hear, wait: {signal: go}}]`
	oneValue  = `steps: [{name: value, set: "${input}"}]`

	breaks      = `{"message": "it broke"}`
	quickRetry  = `"retry_policy": {"max_retries": 1, "backoff": {"type": "fixed", "delay_ms": 1}}`
	briefLease  = `"lease_ms": 1`
	anHourLater = `{"delay_ms": 3600000}`
)

func policy(members ...string) string { return `"policy": ` + object(members...) }

// pauses lists how long a flow waited before each retry.
func (u *user) pauses(id string) (pauses []time.Duration) {
	for _, entry := range u.history(id, "attempt_failed").Array() {
		pauses = append(pauses, span(entry, "at", "until").Round(time.Millisecond))
	}
	return pauses
}

// The fields left out here are tested with order, budgets, waiting and streams.
func TestEachPolicyFieldHasItsEffect(t *testing.T) {
	u := join(t)
	for name, test := range policyFields {
		u.each(name, test)
	}
}

var policyFields = map[string]func(*user){
	"the defaults are shown, and mean one attempt": func(u *user) {
		id := u.run(oneTask)
		u.report(u.claim("work"), "fail", breaks)
		u.like(u.failed(id, "application").Get("policy"), `{"class": "standard", "priority": 0, "max_reclaim_count": 100, "budget_ids": [],
			"max_replay_count": 10, "max_signals_per_execution": 10000, "dedup_window_ms": 86400000,
			"stream_policy": {"durability_mode": "buffered", "retention_maxlen": 10000}}`)
	},
	"a step overrides the start, which overrides the definition": func(u *user) {
		id := u.run(`
policy: {priority: 1, fairness_key: "${input}", retry_policy: {max_retries: 9, backoff: {initial_delay_ms: 7}}}
steps: [{name: work, activity: {name: work}, policy: {retry_policy: {max_retries: 1}}}]`,
			`"input": "acme"`, policy(`"priority": 2, "retry_policy": {"max_retries": 5}`))
		u.report(u.claim("work"), "fail", breaks)
		u.report(u.claim("work"), "fail", breaks)
		u.like(u.failed(id, "application").Get("policy"), `{"priority": 2, "fairness_key": "acme", "retry_policy": {"max_retries": 5,
			"backoff": {"type": "exponential", "initial_delay_ms": 7, "max_delay_ms": 60000, "multiplier": 2, "jitter": false}}}`)
	},
	"delay_until": func(u *user) {
		at := time.Now().Add(500 * time.Millisecond).UnixMilli()
		if f := u.completed(u.run(oneValue, policy(fmt.Sprint(`"delay_until": `, at))), "null"); f.Get("finished_at").Time().UnixMilli() < at {
			u.Errorf("it ended at %s, before %d", f.Get("finished_at"), at)
		}
	},
	"max_retries and an exponential backoff": func(u *user) {
		id := u.run(oneTask, policy(`"retry_policy": {"backoff": {"type": "exponential", "initial_delay_ms": 10, "multiplier": 3, "max_delay_ms": 50}}`))
		keys := map[string]bool{}
		for attempt := 1; attempt <= 4; attempt++ {
			task := u.claim("work")
			u.like(task, fmt.Sprintf(`{"attempt": %d}`, attempt))
			keys[task.Get("idempotency_key").Str] = true
			u.report(task, "fail", breaks)
		}
		u.failed(id, "application")
		if got := fmt.Sprint(u.pauses(id)); got != "[10ms 30ms 50ms]" || len(keys) != 1 {
			u.Errorf("the pauses were %s, and the keys %v", got, keys)
		}
	},
	"jitter": func(u *user) {
		definition, seen := u.define(oneTask), map[time.Duration]bool{}
		for range 4 {
			id := u.start(definition, policy(`"retry_policy": {"backoff": {"initial_delay_ms": 3600000, "max_delay_ms": 3600000, "jitter": true}}`))
			u.report(u.claim("work"), "fail", breaks)
			pause := u.pauses(id)[0]
			if seen[pause] = true; pause < 30*time.Minute || pause > time.Hour {
				u.Errorf("a pause of %s", pause)
			}
		}
		if len(seen) == 1 {
			u.Errorf("every pause was %v", seen)
		}
	},
	"retryable_categories": func(u *user) {
		id := u.run(oneTask, policy(`"retry_policy": {"retryable_categories": ["flaky"], "backoff": {"type": "fixed", "delay_ms": 1}}`))
		u.report(u.claim("work"), "fail", `{"message": "again", "category": "flaky"}`)
		u.report(u.claim("work"), "fail", `{"message": "never", "category": "other"}`)
		u.failed(id, "other")
	},
	"attempt_timeout_ms counts from the claim": func(u *user) {
		id := u.run(oneTask, policy(quickRetry, `"timeout_policy": {"attempt_timeout_ms": 50}`))
		u.completed(u.run(`steps: [{name: nap, sleep: 700ms}]`), "null")
		first := u.claim("work")
		u.like(first, `{"attempt": 1}`)
		u.like(u.claim("work"), `{"attempt": 2}`)
		u.failed(id, "timeout")
		u.lost(first, "timed_out")
		if got := first.Get("timeout_at").Time().Sub(u.history(id, "attempt_failed").Get("0.started_at").Time()); got != 50*time.Millisecond {
			u.Errorf("timeout_at is %s after the claim", got)
		}
	},
	"max_reclaim_count: the smaller spelling holds": func(u *user) {
		id := u.run(oneTask, policy(quickRetry, `"max_reclaim_count": 5, "timeout_policy": {"max_reclaim_count": 1}`))
		u.report(u.claim("work"), "release", "")
		u.report(u.claim("work"), "defer", `{"delay_ms": 1}`)
		u.claim("work", briefLease)
		u.like(u.claim("work", briefLease), `{"attempt": 1}`)
		u.failed(id, "max_reclaims_exceeded")
	},
	"suspension_policy": func(u *user) {
		u.failed(u.run(oneSignal, policy(`"suspension_policy": {"default_timeout_ms": 20}`)), "wait_timeout")
		u.ended(u.run(oneSignal, policy(`"suspension_policy": {"default_timeout_ms": 20, "timeout_behavior": "cancel"}`)), `{"status": "cancelled"}`)
		own := u.run(`steps: [{name: hear, wait: {signal: go, timeout: 1h}}]`, policy(`"suspension_policy": {"default_timeout_ms": 20}`))
		if got := span(u.waiting(own, "signal"), "since", "until").Round(time.Second); got != time.Hour {
			u.Errorf("a wait with its own timeout lasts %s", got)
		}
	},
	"fallback_policy gives each tier its retries, timeout and limit key": func(u *user) {
		u.call(201, "PUT /v1/limits/provider", `{"concurrency": 1, "overrides": {"spare": {"concurrency": 0}}}`)
		id := u.run(`steps: [{name: work, activity: {name: work, input: "${tier.model}"}, limits: [{name: provider, key: "${tier.provider}"}]}]`,
			policy(quickRetry, `"fallback_policy": {"tiers": [{"provider": "main", "model": "large", "params": {"top_p": 0.5}},
				{"provider": "spare", "model": "small", "timeout_ms": 20}]}`))
		for range 2 {
			task := u.claim("work")
			u.like(task, `{"input": "large", "tier": {"provider": "main", "params": {"top_p": 0.5}}}`)
			u.report(task, "fail", breaks)
		}
		u.noTask("work")
		u.becomes("/v1/limits/provider?key=spare", `{"in_use": 0, "waiting": 1}`)
		u.call(200, "PUT /v1/limits/provider", `{"concurrency": 1}`)
		u.like(u.claim("work"), `{"input": "small", "attempt": 3}`)
		u.like(u.claim("work"), `{"input": "small", "attempt": 4}`)
		u.failed(id, "timeout")
	},
	"fallback_policy takes a Retry-After as a failure while a tier remains": func(u *user) {
		vendor := u.serve(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "3600")
			w.WriteHeader(http.StatusTooManyRequests)
		})
		id := u.run(`steps: [{name: ask, http: {url: "`+vendor.URL+`/${tier.provider}"}}]`,
			policy(`"fallback_policy": {"tiers": [{"provider": "main"}, {"provider": "spare"}]}`))
		u.waiting(id, "deferred")
		if first, second := vendor.next().path, vendor.next().path; first != "/main" || second != "/spare" {
			u.Errorf("the requests went to %s and %s", first, second)
		}
	},
	"required_capabilities and isolation_level": func(u *user) {
		id := u.run(oneTask, policy(`"routing_requirements": {"required_capabilities": ["gpu", "eu", "gpu"], "isolation_level": "vm"}`))
		u.noTask("work", `"capabilities": ["gpu"], "isolation_level": "vm"`)
		u.noTask("work", `"capabilities": ["eu", "gpu"]`)
		u.noTask("work", `"capabilities": ["eu", "gpu"], "isolation_level": "process"`)
		u.waiting(id, "no_worker")
		u.report(u.claim("work", `"capabilities": ["ssd", "gpu", "eu"], "isolation_level": "vm"`), "complete", `{"output": 1}`)
		u.like(u.completed(id, "1"), `{"policy": {"routing_requirements": {"required_capabilities": ["eu", "gpu"]}}}`)

		id = u.run(`steps: [{name: back, activity: {name: echo}}]`, policy(`"routing_requirements": {"required_capabilities": ["gpu"]}`))
		u.waiting(id, "no_worker")
	},
	"preferred_locality": func(u *user) {
		definition, near := u.define(oneTask), policy(`"routing_requirements": {"preferred_locality": "eu"}`)
		u.start(definition, near)
		if len(u.poll("work", `"locality": "eu"`)) != 1 {
			u.Error("a worker in the locality had to wait")
		}
		id := u.start(definition, near)
		u.report(u.claimOf(id, "work", `"locality": "us"`), "complete", `{"output": 1}`)
		if waited := u.history(id, "step_completed").Get("0.started_at").Time().Sub(u.completed(id, "1").Get("created_at").Time()); waited < 2*time.Second {
			u.Errorf("a worker elsewhere got the task after %s", waited)
		}
	},
	"max_replay_count": func(u *user) {
		id := u.run(`steps: [{name: stop, fail: {message: no}}]`, policy(`"max_replay_count": 1`))
		u.failed(id, "application")
		u.order(id, "replay")
		u.ended(id, `{"status": "failed", "replays": 1}`)
		u.call(409, "POST "+flowPath(id)+"/replay", "")
	},
	"max_signals_per_execution": func(u *user) {
		id := u.run(oneSignal, policy(`"max_signals_per_execution": 1`))
		for range 2 {
			u.call(202, "POST "+flowPath(id)+"/signals/other", "1", "Idempotency-Key", "once")
		}
		u.like(u.call(409, "POST "+flowPath(id)+"/signals/go", "2"), `{"code": "signal_limit_exceeded"}`)
	},
	"dedup_window_ms": func(u *user) {
		definition := u.define(oneValue)
		start := func(window int) string {
			body := fmt.Sprintf(`{"definition": %q, "policy": {"dedup_window_ms": %d}}`, definition, window)
			_, text := u.send("POST /v1/flows", body, "Idempotency-Key", fmt.Sprint(window))
			return gjson.Get(text, "id").Str
		}
		long, short := start(3600000), start(1)
		u.completed(u.run(`steps: [{name: nap, sleep: 20ms}]`), "null")
		if start(3600000) != long || start(1) == short {
			u.Error("the key is not taken for just its window")
		}
	},
}

func TestAPolicyThatMakesNoSenseIsRefusedAtItsField(t *testing.T) {
	u := join(t)
	definition := u.define(oneValue)
	var capabilities []string
	for n := range 257 {
		capabilities = append(capabilities, fmt.Sprintf(`"c%d"`, n))
	}
	for members, pointer := range map[string]string{
		`"retry_policy": {"backoff": {"type": "fixed", "delay_ms": -1}}`:                               "/retry_policy/backoff/delay_ms",
		`"retry_policy": {"backoff": {"type": "linear"}}`:                                              "/retry_policy/backoff/type",
		`"delay_until": 1800000000`:                                                                    "/delay_until",
		`"routing_requirements": {"required_capabilities": [` + strings.Join(capabilities, ",") + `]}`: "/routing_requirements/required_capabilities",
	} {
		problem := u.call(422, "POST /v1/flows", object(fmt.Sprintf(`"definition": %q`, definition), policy(members)))
		u.like(problem, `{"pointer": "/policy`+pointer+`"}`)
	}
}

func TestRetryAfterIsHonouredOnlyWhenUsable(t *testing.T) {
	u := join(t)
	const backoff = 7 * time.Hour
	vendor := u.serve(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", r.URL.Query().Get("after"))
		w.WriteHeader(http.StatusTooManyRequests)
	})
	definition := u.define(`steps: [{name: ask, http: {url: "` + vendor.URL + `", query: {after: "${input}"}}}]`)
	cases := []struct {
		header, reason string
		want           time.Duration
	}{
		{"120", "deferred", 2 * time.Minute},
		{time.Now().Add(time.Hour).UTC().Format(http.TimeFormat), "deferred", time.Hour},
		{strings.Repeat("9", 20), "deferred", 24 * time.Hour},
		{"Wed, 01 Jan 2020 00:00:00 GMT", "retry", backoff},
		{"-1", "retry", backoff},
		{"1.5", "retry", backoff},
		{"soon", "retry", backoff},
	}
	for _, c := range cases {
		id := u.start(definition, fmt.Sprintf(`"input": %q`, c.header),
			policy(fmt.Sprintf(`"retry_policy": {"backoff": {"type": "fixed", "delay_ms": %d}}`, backoff.Milliseconds())))
		if got := time.Until(u.waiting(id, c.reason).Get("until").Time()); (got - c.want).Abs() > c.want/2 {
			t.Errorf("Retry-After: %s makes the step wait %s, not %s", c.header, got, c.want)
		}
	}
	if n := len(vendor.requests); n != len(cases) {
		t.Errorf("%d steps sent %d requests", len(cases), n)
	}
}

func TestADeferralSpendsNoAttemptAndLeavesTheBackoffAsItWas(t *testing.T) {
	u := join(t)
	replies := make(chan int, 4)
	for _, status := range []int{503, 500, 500, 200} {
		replies <- status
	}
	vendor := u.serve(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(<-replies)
	})
	id := u.run(`steps: [{name: ask, http: {url: "`+vendor.URL+`/${attempt}"}}]`, policy(`"retry_policy": {"max_retries": 2, "backoff": {"initial_delay_ms": 10}}`))
	u.completed(id, `{"status": 200, "body": null}`)
	got := fmt.Sprint(vendor.next().path, vendor.next().path, vendor.next().path, vendor.next().path, u.pauses(id))
	if got != "/1/1/2/3[10ms 20ms]" {
		t.Errorf("the attempts and pauses were %s", got)
	}
	if pause := span(u.history(id, "task_deferred").Get("0"), "at", "until"); pause != time.Second {
		t.Errorf("Retry-After: 0 deferred for %s", pause)
	}
}
