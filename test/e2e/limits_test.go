package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

const (
	limitedTask = `steps: [{name: work, activity: {name: work}, limits: [{name: slots, key: "${input}"}]}]`
	keyA, keyB  = `"input": "a"`, `"input": "b"`
)

func TestASlotIsFreedHoweverItsHolderEnds(t *testing.T) {
	u := join(t)
	for name, c := range map[string]struct {
		policy, lease, lost string
		end                 func(u *user, id string)
	}{
		"cancel":    {lost: "cancelled", end: func(u *user, id string) { u.order(id, "cancel") }},
		"timeout":   {lost: "timed_out", policy: `"timeout_policy": {"attempt_timeout_ms": 300}`},
		"expiry":    {lost: "expired", policy: `"max_reclaim_count": 0`, lease: `"lease_ms": 300`},
		"lost race": {lost: "cancelled", end: func(u *user, id string) { u.signal(id, "go", "") }},
	} {
		u.each(name, func(u *user) {
			u.call(201, "PUT /v1/limits/slots", `{"concurrency": 1}`)
			definition := u.define(`
steps:
  - name: race
    parallel:
      need: any
      branches:
        task: [{name: work, activity: {name: work}, limits: [{name: slots}]}]
        other: [{name: hear, wait: {signal: go}}]`)
			holder, waiter := u.start(definition, policy(c.policy)), u.start(definition)
			task := u.claimOf(holder, "work", c.lease)
			if c.end != nil {
				u.noTask("work")
				u.like(u.get("/v1/limits/slots"), `{"in_use": 1, "waiting": 1}`)
				c.end(u, holder)
			}
			next := u.claimOf(waiter, "work")
			u.lost(task, c.lost)
			u.like(u.get("/v1/limits/slots"), `{"in_use": 1, "waiting": 0}`)
			u.report(next, "complete", `{"output": 1}`)
			u.like(u.get("/v1/limits/slots"), `{"in_use": 0, "waiting": 0}`)
		})
	}
}

func TestALimitOnAGroupOrAFlowIsHeldThroughWaitsAndCompensation(t *testing.T) {
	u := join(t)
	const body = `[{name: first, set: 1, compensate: [{name: undo, activity: {name: undo}}]}, {name: hear, wait: {signal: go}}]`
	const limits = `limits: [{name: slots, key: "${input}"}]`
	for name, source := range map[string]string{
		"group": `steps: [{name: group, ` + limits + `, steps: ` + body + `}]`,
		"flow":  limits + "\nsteps: " + body,
	} {
		u.each(name, func(u *user) {
			u.call(201, "PUT /v1/limits/slots", `{"concurrency": 1}`)
			definition := u.define(source)
			first := u.start(definition, keyA)
			u.waiting(first, "signal")
			second, third := u.start(definition, keyA), u.start(definition, keyA)
			u.waiting(u.start(definition, keyB), "signal")
			u.mentions(u.waiting(second, "limit").Get("detail"), "slots")

			u.order(first, "cancel")
			undo := u.claimOf(first, "undo")
			u.like(u.get("/v1/limits/slots?key=a"), `{"in_use": 1, "waiting": 2}`)
			u.report(undo, "complete", "")
			u.waiting(second, "signal")
			u.waiting(third, "limit")
			u.signal(second, "go", "")
			u.waiting(third, "signal")
			u.call(200, "POST "+flowPath(third)+"/cancel", `{"force": true}`)
			u.becomes("/v1/limits/slots?key=a", `{"in_use": 0, "waiting": 0}`)

			// A replay takes the limit again.
			u.order(first, "replay")
			u.waiting(first, "signal")
			u.like(u.get("/v1/limits/slots?key=a"), `{"in_use": 1}`)
		})
	}
}

func TestAskingForAKeyThatIsHeldAboveFailsRatherThanWaitingForItself(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/limits/slots", `{"concurrency": 1}`)
	const inner, held = `[{name: back, activity: {name: echo, input: 1}, limits: [{name: slots}]}]`, "limits: [{name: slots}]\n"
	u.call(201, "PUT /v1/definitions/grandchild", "steps: "+inner)
	u.call(201, "PUT /v1/definitions/child", `steps: [{name: down, flow: {definition: grandchild}}]`)
	u.failed(u.run(`steps: [{name: group, limits: [{name: slots}], steps: `+inner+`}]`), "admission")
	u.failed(u.run(held+`steps: [{name: down, flow: {definition: child}}]`), "admission")

	// Nobody awaits a detached child, so it may wait its turn.
	u.completed(u.run(held+`steps: [{name: down, flow: {definition: child, detach: true}}]`, `"id": "top"`), `{"id": "top:down"}`)
	u.becomes("/v1/flows/top:down", `{"status": "completed", "output": 1}`)
}

func TestAMissingOrDeletedLimitOrBudgetFailsItsWaiters(t *testing.T) {
	u := join(t)
	u.failed(u.run(limitedTask, keyA), "admission")
	u.failed(u.run(oneTask, policy(`"budget_ids": ["tokens"]`, quickRetry)), "admission")

	u.call(201, "PUT /v1/limits/slots", `{"concurrency": 1}`)
	u.call(201, "PUT /v1/budgets/tokens", `{"dimensions": {"tokens": {"hard": 0}}, "on_exhausted": "defer"}`)
	running := u.run(limitedTask, keyA)
	task := u.claimOf(running, "work")
	paused := u.run(limitedTask, keyA)
	u.order(paused, "pause")
	waiters := []string{
		paused, u.run(limitedTask, keyA), u.run("limits: [{name: slots, key: a}]\n" + oneValue),
		u.run(`steps: [{name: nap, sleep: 1h, limits: [{name: slots, key: a}]}]`), u.run(oneTask, policy(`"budget_ids": ["tokens:acme"]`)),
	}
	u.noTask("work")
	u.call(204, "DELETE /v1/limits/slots", "")
	u.call(204, "DELETE /v1/budgets/tokens", "")
	u.order(paused, "resume")
	for _, id := range waiters {
		u.failed(id, "admission")
	}
	u.report(task, "complete", `{"output": 1}`)
	u.completed(running, "1")
}

func TestRaisingALimitWakesItsWaitersAtOnce(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/limits/slots", `{"concurrency": 0}`)
	builtIn := u.define(`steps: [{name: back, activity: {name: echo, input: "${input}"}, limits: [{name: slots, key: "${input}"}]}]`)
	a, b, whole := u.start(builtIn, keyA), u.start(builtIn, keyB), u.run("limits: [{name: slots, key: b}]\n"+oneValue, keyB)
	u.call(200, "PUT /v1/limits/slots", `{"concurrency": 0, "overrides": {"b": {"concurrency": 1}}}`)
	u.completed(b, `"b"`)
	u.completed(whole, `"b"`)
	u.waiting(a, "limit")
	u.call(200, "PUT /v1/limits/slots", `{"rate": {"count": 1, "per_ms": 3600000}}`)
	u.completed(a, `"a"`)
	if wait := u.waiting(u.start(builtIn, keyA), "limit"); span(wait, "since", "until").Round(time.Hour) != time.Hour {
		t.Errorf("a task that waits for a rate's window reads %s", wait.Raw)
	}
}

func TestNoWindowHoldsMoreAdmissionsThanTheRate(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/limits/pace", `{"rate": {"count": 3, "per_ms": 200}}`)
	id := u.run(`steps: [{name: rows, for_each: {items: "${lists.range(12)}", collect: false, steps: [{name: back, activity: {name: echo}, limits: [{name: pace}]}]}}]`)
	u.ended(id, `{"status": "completed"}`)
	times := u.history(id, "step_completed").Get(`#(worker)#.started_at`).Array()
	if len(times) != 12 {
		t.Fatalf("%d tasks ran", len(times))
	}
	for _, from := range times {
		within := 0
		for _, at := range times {
			if d := at.Time().Sub(from.Time()); d >= 0 && d < 200*time.Millisecond {
				within++
			}
		}
		if within > 3 {
			t.Fatalf("%d admissions in the window from %s: %v", within, from, times)
		}
	}
}

func TestHoldLimitsAndRetryAfterHoldBackJustTheirKey(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/limits/slots", `{"concurrency": 5}`)
	definition := u.define(limitedTask)
	u.start(definition, keyA)
	u.report(u.claim("work"), "defer", anHourLater)
	u.report(u.claimOf(u.start(definition, keyA), "work"), "defer", `{"delay_ms": 3600000, "hold_limits": true}`)

	vendor := u.serve(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "3600")
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	u.waiting(u.run(`steps: [{name: ask, http: {url: "`+vendor.URL+`"}, limits: [{name: slots, key: b}]}]`), "deferred")

	a, b := u.start(definition, keyA), u.start(definition, keyB)
	u.claimOf(u.start(definition, `"input": "c"`), "work")
	u.noTask("work")
	u.waiting(a, "limit")
	u.waiting(b, "limit")
}

func TestStartsCoalesceWhileTheFlowWaitsForItsLimit(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/limits/slots", `{"concurrency": 1}`)
	u.call(201, "PUT /v1/definitions/sync", "limits: [{name: slots}]\n"+oneSignal)
	start := func(status, input int) gjson.Result {
		return u.call(status, "POST /v1/flows", fmt.Sprintf(`{"definition": "sync", "input": %d, "coalesce": {"key": "acme", "delay_ms": 0}}`, input))
	}
	first := start(201, 1).Get("id").Str
	u.waiting(first, "signal")
	second := start(201, 2).Get("id").Str
	u.like(start(200, 3), fmt.Sprintf(`{"id": %q, "input": 2}`, second))
	u.signal(first, "go", "")
	u.waiting(second, "signal")
	start(201, 4)
}
