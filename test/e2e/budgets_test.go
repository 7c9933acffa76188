package e2e

import (
	"net/http"
	"testing"
)

func TestReportedUsageSpendsABudgetWhichCompensationChargesButIgnores(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 100, "soft": 50}}}`)
	definition := u.define(`
policy: {budget_ids: ["llm:${input}"]}
steps:
  - name: work
    activity: {name: work}
    policy: {retry_policy: {backoff: {type: fixed, delay_ms: 1}}}
    compensate:
      - {name: tell, http: {url: "` + u.serve(mirror).URL + `", usage: {tokens: 1000}}}
      - {name: undo, activity: {name: undo}}
  - {name: more, activity: {name: echo, input: done}}`)
	id := u.start(definition, keyA)
	task := u.claim("work")
	for range 2 {
		u.report(task, "heartbeat", `{"usage": {"tokens": 20}}`)
	}
	u.report(task, "fail", `{"message": "it broke", "usage": {"tokens": 30}}`)
	u.like(u.get("/v1/budgets/llm?key=a"), `{"usage": {"tokens": 30}}`)
	task = u.claim("work")
	for range 2 {
		u.report(task, "complete", `{"output": 1, "usage": {"tokens": 90}}`)
	}
	undo := u.claim("undo")
	u.report(undo, "heartbeat", `{"usage": {"tokens": 2}}`)
	u.report(undo, "complete", `{"usage": {"tokens": 5}}`)
	u.like(u.failed(id, "budget_exceeded"), `{"error": {"step": "more"}}`)
	u.like(u.get("/v1/budgets/llm?key=a"), `{"usage": {"tokens": 1125}}`)
	u.like(u.history(id, "soft_budget_reached"), `[{"step": "work"}]`)

	other := u.start(definition, keyB)
	u.report(u.claim("work"), "complete", "")
	u.completed(other, `"done"`)
}

func TestAnHTTPStepInAChildChargesItsParentsBudget(t *testing.T) {
	u := join(t)
	model := u.serve(mirror)
	u.call(201, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 1000, "soft": 800}}, "on_exhausted": "defer"}`)
	u.call(201, "PUT /v1/definitions/ask", `
steps:
  - name: ask
    http: {url: "`+model.URL+`", body: {used: 812}, usage: {tokens: "${result.body.used}"}}
    output: ${result.status}`)
	definition := u.define(`steps: [{name: down, flow: {definition: ask}}]`)
	charged := policy(`"budget_ids": ["llm:acme"]`)
	u.completed(u.start(definition, `"id": "first"`, charged), "200")
	u.becomes("/v1/flows/first:down/history?type=soft_budget_reached", `{"items": [{"step": "ask"}]}`)
	u.completed(u.start(definition, charged), "200")
	u.like(u.get("/v1/budgets/llm?key=acme"), `{"usage": {"tokens": 1624}}`)

	u.start(definition, `"id": "third"`, charged)
	u.waiting("third:down", "budget")
	u.call(200, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 1000}}, "overrides": {"acme": {"dimensions": {"tokens": {"hard": 5000}}}}}`)
	u.completed("third", "200")
}

func TestTasksThatWaitOnABudgetGoOnWhenItResets(t *testing.T) {
	u := join(t)
	model := u.serve(func(http.ResponseWriter, *http.Request) {})
	u.call(201, "PUT /v1/budgets/calls", `{"dimensions": {"calls": {"hard": 1}}, "reset_every_ms": 300, "on_exhausted": "defer"}`)
	id := u.run(`
policy: {budget_ids: [calls]}
steps: [{name: rows, for_each: {items: [1, 2, 3], concurrency: 1, steps: [{name: ask, http: {url: "` + model.URL + `", usage: {calls: 1}}}]}}]`)
	u.ended(id, `{"status": "completed"}`)
	periods := map[int64]bool{}
	for _, at := range u.history(id, "step_completed").Get(`#(worker)#.started_at`).Array() {
		periods[at.Time().UnixMilli()/300] = true
	}
	if len(periods) != 3 {
		t.Errorf("three calls were admitted in %d periods", len(periods))
	}
}
