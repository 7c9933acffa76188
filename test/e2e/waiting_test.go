package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"
)

// A kind of wait: a step named "it" that waits for a reason, with what brings that about.
var waits = []struct {
	reason, step string
	prepare      func(*user)
	verb, body   string // what a worker reports on its task
}{
	{reason: "sleep", step: `sleep: 1h`},
	{reason: "signal", step: `wait: {signal: go}`},
	{reason: "child", step: `flow: {definition: child}`, prepare: func(u *user) { u.call(201, "PUT /v1/definitions/child", oneSignal) }},
	{reason: "no_worker", step: `activity: {name: work}`},
	{reason: "queued", step: `activity: {name: work}`, prepare: func(u *user) { u.noTask("work") }},
	{reason: "running", step: `activity: {name: work}`, verb: "heartbeat"},
	{reason: "deferred", step: `activity: {name: work}`, verb: "defer", body: anHourLater},
	{
		reason: "retry", step: `activity: {name: work}, policy: {retry_policy: {backoff: {type: fixed, delay_ms: 3600000}}}`,
		verb: "fail", body: breaks,
	},
	{reason: "limit", step: `activity: {name: echo}, limits: [{name: shut}]`, prepare: shutLimit},
	{reason: "limit", step: `set: 1, limits: [{name: shut}]`, prepare: shutLimit},
	{reason: "budget", step: `activity: {name: echo}, policy: {budget_ids: [spent]}`, prepare: func(u *user) {
		u.call(201, "PUT /v1/budgets/spent", `{"dimensions": {"tokens": {"hard": 0}}, "on_exhausted": "defer"}`)
	}},
}

func shutLimit(u *user) { u.call(201, "PUT /v1/limits/shut", `{"concurrency": 0}`) }

// leftNothing checks that a flow, with its children, has ended and has no task or timer.
func (u *user) leftNothing(id string) {
	u.Helper()
	u.becomes("/v1/flows?status=running", `{"items": []}`)
	var rows int
	u.must(u.database().QueryRow(u.Context(), `
		SELECT (SELECT count(*) FROM task WHERE flow_uid = f.uid) + (SELECT count(*) FROM inbox WHERE flow_uid = f.uid AND id > 0)
		FROM flow f JOIN namespace n ON n.id = f.namespace_id WHERE n.name = $1 AND f.id = $2`, u.namespace, id).Scan(&rows))
	if u.like(u.get(flowPath(id)), `{"waiting_on": []}`); rows != 0 {
		u.Errorf("the flow left %d tasks and timers", rows)
	}
}

func TestEveryKindOfWaitShowsAndIsEndedByACancelOrADeadline(t *testing.T) {
	u := join(t)
	for _, wait := range waits {
		u.each(wait.reason, func(u *user) {
			if wait.prepare != nil {
				wait.prepare(u)
			}
			definition := u.define(`steps: [{name: it, ` + wait.step + `}]`)
			id := u.start(definition)
			if wait.verb != "" {
				u.report(u.claim("work"), wait.verb, wait.body)
			}
			shown := u.waiting(id, wait.reason)
			if u.like(shown, `{"step": "it"}`); shown.Get("since").Time().IsZero() || !shown.Get("detail").Exists() {
				u.Errorf("the wait reads %s", shown.Raw)
			}
			u.order(id, "cancel")
			u.ended(id, `{"status": "cancelled"}`)
			u.leftNothing(id)

			// On a slow machine the deadline may come before the wait has begun, and must hold all the same.
			id = u.start(definition, policy(`"timeout_policy": {"execution_deadline_ms": 1500}`))
			if wait.verb != "" {
				for _, task := range u.poll("work") {
					u.send(leasePath(task, wait.verb), wait.body)
				}
			}
			if took := span(u.failed(id, "deadline_exceeded"), "created_at", "finished_at"); took < 1500*time.Millisecond {
				u.Errorf("the deadline came after %s", took)
			}
			u.leftNothing(id)
		})
	}
}

func TestADeadlineCoversADelayAPauseAndTheFlowsOwnLimit(t *testing.T) {
	u := join(t)
	shutLimit(u)
	later := fmt.Sprint(`"delay_until": `, time.Now().Add(time.Hour).UnixMilli())
	u.waiting(u.run(oneValue, policy(later)), "delay")

	instant := fmt.Sprintf(`"timeout_policy": {"execution_deadline_ms": %d}`, time.Now().Add(1500*time.Millisecond).UnixMilli())
	paused := u.run(oneSignal, policy(instant))
	u.send("POST "+flowPath(paused)+"/pause", "")
	for _, id := range []string{paused, u.run(oneValue, policy(later, instant)), u.run("limits: [{name: shut}]\n"+oneValue, policy(instant))} {
		u.failed(id, "deadline_exceeded")
	}
	u.becomes("/v1/limits/shut", `{"waiting": 0}`)
}

func TestADeadlineIsCaughtOnlyByTheStepThatHasIt(t *testing.T) {
	u := join(t)
	silent := u.serve(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	id := u.run(`
steps:
  - name: outer
    policy: {timeout_policy: {execution_deadline_ms: 200}}
    steps:
      - name: inner
        http: {url: "` + silent.URL + `"}
        policy: {timeout_policy: {execution_deadline_ms: 3600000}}
        catch: [{name: wrong, set: inner}]
    catch: [{name: right, set: "${error.category}"}]`)
	u.completed(id, `"deadline_exceeded"`)
	u.leftNothing(id)
}
