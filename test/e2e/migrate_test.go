package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

func (u *user) redefine(name, source string) {
	u.Helper()
	u.call(201, "PUT /v1/definitions/"+name, source)
}

func stepPath(id, step, verb string) string {
	return "POST " + flowPath(id) + "/steps/" + url.PathEscape(step) + "/" + verb
}

func TestALiveFlowMovesToAnotherVersion(t *testing.T) {
	u := join(t)
	name := u.define(`steps: [{name: a, set: 1}, {name: w, wait: {signal: go}}, {name: out, set: old}]`)
	id := u.start(name, `"id": "moved"`, `"version": 1`)
	migrate := "POST " + flowPath(id) + "/migrate"
	u.like(u.call(200, migrate, ""), `{"version": 1, "passed_over": []}`)

	u.redefine(name, `steps: [{name: out, set: early}, {name: w, wait: {signal: go}}]`)
	u.like(u.call(409, migrate, ""), `{"code": "migration_incompatible", "problems": [{"step": "out"}]}`)
	u.like(u.call(404, migrate, `{"version": 9}`), `{"code": "not_found", "pointer": "/version"}`)
	u.like(u.call(422, migrate, `{"version": 0}`), `{"pointer": "/version"}`)

	u.redefine(name, `steps: [{name: z, set: 0}, {name: w, wait: {signal: go}}, {name: a, set: 2}, {name: out, set: "${steps}"}]`)
	u.like(u.call(200, migrate, `{"dry_run": true}`), `{"version": 1, "passed_over": ["z"]}`)
	u.like(u.history(id, "flow_migrated"), `[]`)
	u.like(u.call(200, migrate, ""), `{"version": 3, "status": "running", "passed_over": ["z"], "waiting_on": [{"step": "w"}]}`)
	u.like(u.history(id, "flow_migrated"), fmt.Sprintf(`[{"from_version": 1, "version": 3, "key": %s}]`, u.get("/v1/whoami").Get("key_name").Raw))

	u.call(200, "POST /v1/flows", fmt.Sprintf(`{"id": "moved", "definition": %q, "version": 1}`, name))
	u.signal(id, "go", "5")
	u.completed(id, `{"a": 1, "w": 5}`)
	u.like(u.call(409, migrate, ""), `{"code": "flow_ended"}`)
}

func TestADebtIsPaidByAVersionThatHasBeenDeleted(t *testing.T) {
	u := join(t)
	name := u.define(`steps: [{name: a, set: 7, compensate: [{name: undo, activity: {name: undo, input: "${result}"}}]}, {name: w, wait: {signal: go}}]`)
	id := u.start(name)
	u.redefine(name, `steps: [{name: w, wait: {signal: go}}]`)
	u.order(id, "migrate")
	u.call(204, "DELETE /v1/definitions/"+name, "")
	u.order(id, "cancel")
	task := u.claim("undo")
	u.like(task, `{"step": "a.compensate.undo", "input": 7}`)
	u.report(task, "complete", "")
	u.ended(id, `{"status": "cancelled", "version": 2}`)
}

func TestAReplayDoesWhatItsPlanSays(t *testing.T) {
	u := join(t)
	const steps = `steps: [{name: a, activity: {name: echo, input: "${idempotency_key}"}}, {name: b, fail: {category: bug, message: no}}, %s]`
	name := u.define(fmt.Sprintf(steps, `{name: c, fail: {category: bug, message: no}}`))
	id := u.start(name)
	u.failed(id, "bug")
	replay, plan := "POST "+flowPath(id)+"/replay", "POST "+flowPath(id)+"/replay-plan"
	u.like(u.call(200, plan, ""), `{"steps": ["b"], "total": 1}`)
	for body, pointer := range map[string]string{`{"from_step": "nowhere"}`: "/from_step", `{"outputs": {"a": 1}}`: "/outputs/a", `{"version": -1}`: "/version"} {
		u.like(u.call(422, plan, body), fmt.Sprintf(`{"pointer": %q}`, pointer))
		u.like(u.call(422, replay, body), fmt.Sprintf(`{"pointer": %q}`, pointer))
	}

	u.redefine(name, fmt.Sprintf(steps, `{name: c, set: "${steps.b}"}`))
	const change = `{"version": 2, "outputs": {"b": 731902846571930467}}`
	u.like(u.call(200, plan, change), `{"steps": [], "total": 0}`)
	u.like(u.get(flowPath(id)), `{"version": 1, "replays": 0}`)
	u.like(u.call(200, replay, change), `{"version": 2, "status": "completed", "output": 731902846571930467}`)

	u.like(u.call(200, plan, `{"from_step": "a"}`), `{"steps": ["a", "b", "c"], "total": 3}`)
	u.call(200, replay, `{"from_step": "a"}`)
	u.failed(id, "bug")
	if keys := u.history(id, "step_completed").Get(`#(step=="a")#.output`).Array(); len(keys) != 2 || keys[0].Str == keys[1].Str {
		u.Errorf("step a sent the keys %v, want two that differ", keys)
	}
}

func TestOneStepOfALiveFlowIsMended(t *testing.T) {
	u := join(t)
	id := u.run(`
policy: {retry_policy: {max_retries: 1, backoff: {type: fixed, delay_ms: 3600000}}}
steps:
  - {name: rows, for_each: {items: [0], steps: [{name: a, activity: {name: job}}]}}
  - {name: kid, flow: {definition: ` + u.define(`steps: [{name: w, wait: {signal: never}}]`) + `}, catch: [{name: why, set: "${error.category}"}]}
output: ${steps}`)
	const step = "rows[0].a"
	u.report(u.claim("job"), "fail", `{"message": "later"}`)
	u.waiting(id, "retry")
	u.call(200, stepPath(id, step, "retry"), "")
	u.report(u.claim("job"), "defer", `{"delay_ms": 3600000}`)
	u.noTask("job")
	u.call(200, stepPath(id, step, "retry"), "")
	task := u.claim("job")
	u.like(task, `{"attempt": 2}`)

	for _, closed := range []string{"rows", "kid", strings.Repeat("x", 3000)} {
		u.like(u.call(409, stepPath(id, closed, "complete"), ""), `{"code": "step_not_open"}`)
	}
	u.like(u.call(422, stepPath(id, step, "fail"), `{"category": "a\u0000"}`), `{"pointer": "/category"}`)
	u.call(200, stepPath(id, step, "complete"), `{"output": "by hand"}`)
	u.lost(task, "cancelled")

	u.waiting(id+":kid", "signal")
	u.call(200, stepPath(id, "kid", "fail"), `{"category": "withdrawn"}`)
	u.ended(id+":kid", `{"status": "cancelled"}`)
	u.completed(id, `{"rows": ["by hand"], "kid": "withdrawn"}`)
	u.like(u.history(id, "step_mended"), fmt.Sprintf(`[{"name": "retry"}, {"name": "retry"}, {"name": "complete", "step": %q, "key": %s}, {"name": "fail"}]`,
		step, u.get("/v1/whoami").Get("key_name").Raw))
}
