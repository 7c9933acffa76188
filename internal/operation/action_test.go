package operation_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestPauseResumeMigrateSignalAndCancel(t *testing.T) {
	w := start(t)
	w.Define("w", waiting)
	w.startAll("w", 4)
	w.Must(w.Client.Signal(t.Context(), "w-3", "go", nil))
	w.does(`{"action": "pause", "ids": ["w-0", "w-1"]}`, "2 0 0")
	w.does(`{"action": "pause", "filter": {"definition": "w"}}`, "1 3 0")
	w.does(`{"action": "resume", "filter": {"status": "paused"}}`, "3 0 0")

	w.Define("w", `steps: [{name: other, wait: {signal: go}}]`)
	w.same(w.does(`{"action": "migrate", "filter": {"definition": "w"}}`, "0 1 3").Problems[0].Code, "migration_incompatible")
	w.Define("w", `{steps: [{name: w, wait: {signal: go}}], output: "${size(steps.w)}"}`)
	w.does(`{"action": "migrate", "filter": {"definition": "w"}, "options": {"version": 3}}`, "3 1 0")
	w.does(`{"action": "migrate", "filter": {"definition": "w"}}`, "0 4 0")

	w.does(`{"action": "signal", "ids": ["w-0", "w-1", "w-3"], "options": {"name": "go", "payload": "`+strings.Repeat("x", 100_000)+`"}}`, "2 1 0")
	w.same(string(w.Await("w-1", client.Completed).Output), 100_000)

	w.Define("parent", `steps: [{name: c, flow: {definition: w}}]`)
	w.startAll("parent", 2)
	w.settle()
	w.does(`{"action": "cancel", "filter": {"status": "running"}}`, "5 0 0")
	w.awaitCount("flow WHERE status = 'cancelled'", 5)
}

func TestAWideOrCostlyFlowGetsATransactionOfItsOwn(t *testing.T) {
	w := start(t)
	const source = `steps:
  - {name: each, for_each: {items: "${lists.range(100)}", concurrency: 100, steps: [{name: s, sleep: 1h}%s]}}`
	w.Define("wide", fmt.Sprintf(source, ""))
	w.startAll("wide", 3)
	w.settle()
	w.Define("wide", fmt.Sprintf(source, ", {name: added, set: 1}"))
	w.does(`{"action": "migrate", "filter": {"definition": "wide"}}`, "3 0 0")
	w.same(w.count("flow WHERE version = 2 AND records IS NULL"), 3)

	w.Define("costly", `{steps: [{name: w, wait: {signal: go}}], output: "${size(lists.range(300).map(i, lists.range(300).map(j, i + j)))}"}`)
	w.startAll("costly", 2)
	w.does(`{"action": "signal", "filter": {"definition": "costly"}, "options": {"name": "go"}}`, "2 0 0")
	w.same(string(w.Await("costly-1", client.Completed).Output), 300)
}

func TestRetryEndsEveryBackoffAndDeferralOnce(t *testing.T) {
	w := start(t)
	var calls atomic.Int64
	service := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		if calls.Add(1); r.URL.Path == "/later" {
			reply.Header().Set("Retry-After", "3600")
		}
		reply.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer service.Close()
	const items = 600 // more than one transaction looks at
	const policy = "\npolicy: {retry_policy: {max_retries: 5, backoff: {type: fixed, delay_ms: 3600000}}}"
	w.Define("wide", fmt.Sprintf(`steps:
  - {name: each, for_each: {items: "${lists.range(%d)}", concurrency: %[1]d, steps: [{name: call, http: {url: "%s"}}]}}`, items, service.URL)+policy)
	w.Define("deferred", `steps: [{name: call, http: {url: "`+service.URL+`/later"}}]`+policy)
	w.Define("asleep", `steps: [{name: nap, sleep: 1h}]`)
	for _, definition := range []string{"wide", "deferred", "asleep"} {
		w.startAll(definition, 1)
	}
	allWait := func() {
		w.awaitCount("(SELECT FROM inbox WHERE kind = 'timer_fired' UNION ALL SELECT FROM task WHERE state = 'timed') waits", items+2)
	}
	allWait()
	w.does(`{"action": "retry", "filter": {"status": "running"}}`, "2 1 0")
	allWait()
	w.same(calls.Load(), 2*(items+1))
}

func TestOperationsGetPastNeitherAPausedDefinitionNorABreaker(t *testing.T) {
	w := start(t)
	post := func(method, path, body string) {
		t.Helper()
		if status, answer := w.send(method, w.URL+"/v1"+path, body); status >= 300 {
			t.Fatalf("%s: %d %s", path, status, answer)
		}
	}
	var down atomic.Bool
	down.Store(true)
	service := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) {
		if down.Load() {
			reply.Header().Set("Retry-After", "3600")
			reply.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	defer service.Close()
	post(http.MethodPut, "/limits/vendor", `{"breaker": {"failures": 1, "per_ms": 60000, "open_ms": 3600000}}`)
	w.Define("call", `steps: [{name: a, http: {url: "`+service.URL+`"}, limits: [{name: vendor}]}]`)
	w.startAll("call", 1)
	w.AwaitWait("call-0", "deferred")
	w.awaitCount("sluice_breaker WHERE open_until IS NOT NULL", 1)
	down.Store(false)

	w.does(`{"action": "retry", "filter": {"waiting": "deferred"}}`, "1 0 0")
	if wait := w.AwaitWait("call-0", "limit"); !strings.Contains(wait.Detail, "breaker") {
		t.Errorf("it waits because %s", wait.Detail)
	}
	w.does(`{"action": "retry", "filter": {"waiting": "limit"}}`, "0 1 0")

	post(http.MethodPost, "/definitions/call/pause", "")
	post(http.MethodPost, "/limits/vendor/release", `{"key": ""}`)
	w.does(`{"action": "resume", "filter": {"waiting": "paused"}}`, "0 1 0")
	w.does(`{"action": "cancel", "filter": {"waiting": "paused"}}`, "1 0 0")
	w.Await("call-0", client.Cancelled)
	w.does(`{"action": "replay", "filter": {"status": "cancelled"}}`, "1 0 0")
	w.AwaitWait("call-0", "paused")
	w.same(w.count("task"), 0)
	post(http.MethodPost, "/definitions/call/resume", "")
	w.Await("call-0", client.Completed)
}

func TestDeleteErasesWholeFamilies(t *testing.T) {
	w := start(t)
	w.Define("bad", failing)
	w.Define("w", waiting)
	w.Define("parent", `steps: [{name: c, flow: {definition: bad}}]`)
	w.Define("leaver", `steps: [{name: c, flow: {definition: w, detach: true}}]`)
	w.startAll("parent", 4)
	w.startAll("leaver", 1)
	w.settle()
	// Two families are too large for one transaction, and one of those has a flow that is live.
	w.exec(`INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, parent_uid, id, definition, status,
			input_type, webhook_url, traceparent, policy, input, state)
		SELECT gen_random_uuid(), 1, 1, 1, now(), now(), CASE WHEN NOT is_live THEN now() END, uid, id || '/' || n, 'copy',
			CASE WHEN is_live THEN 'running' ELSE 'failed' END, '', '', '', policy, input, state
		FROM flow, generate_series(1, 1001) n, LATERAL (SELECT id = 'parent-2' AND n = 1 AS is_live) l WHERE id IN ('parent-1', 'parent-2')`)
	op := w.does(`{"action": "delete", "ids": ["parent-0", "parent-0:c", "parent-1", "parent-2", "parent-3", "leaver-0", "leaver-0:c"]}`, "4 1 2")
	w.same(op.Problems[0].Code+" "+op.Problems[1].Code, "flow_not_ended flow_not_ended")
	w.same(w.count("flow WHERE NOT erased AND NOT id ^@ 'parent-2'"), 2)
	w.same(w.count("flow WHERE id ^@ 'parent-2'"), 1003)
}

func TestResendSendsWhatWasNotDelivered(t *testing.T) {
	w := start(t)
	receiver := w.Receiver()
	w.Define("bad", failing)
	for _, id := range []string{"failed", "pending", "delivered"} {
		w.Begin(`{"id": "` + id + `", "definition": "bad", "webhook": {"url": "` + receiver.URL + `"}}`)
		receiver.Next()
	}
	w.awaitCount("delivery WHERE status = 'delivered'", 3)
	w.exec(`UPDATE delivery SET status = flow_id, next_attempt_at = CASE flow_id WHEN 'pending' THEN now() + interval '1 hour' END`)
	w.does(`{"action": "resend", "filter": {"definition": "bad"}}`, "2 1 0")
	w.awaitCount("delivery WHERE cardinality(attempts) = 2 AND status = 'delivered' AND flow_id <> 'delivered'", 2)
}

func TestAChildIsSkippedOnlyIfItsAncestorsReplayReachesIt(t *testing.T) {
	w := start(t)
	w.Define("bad", failing)
	w.Define("middle", `steps: [{name: c, flow: {definition: bad}}]`)
	w.Define("top", `steps:
  - {name: detached, flow: {definition: bad, detach: true}}
  - {name: caught, flow: {definition: bad}, catch: [{name: fine, set: 1}]}
  - {name: each, for_each: {items: [0], steps: [{name: m, flow: {definition: middle}}]}}`)
	w.Begin(`{"id": "a", "definition": "top"}`)
	w.Begin(`{"id": "spent", "definition": "middle", "policy": {"max_replay_count": 0}}`)
	w.awaitCount("flow WHERE status = 'failed'", 7)
	w.settle()

	// The detached child, the caught one and that of the refused parent are replayed in their own right.
	w.does(`{"action": "replay", "filter": {"status": "failed"}}`, "4 2 1")
	w.awaitCount("flow WHERE status = 'failed' AND replays = 1", 6)
	w.settle()

	w.does(`{"action": "replay", "ids": ["a", "a:detached", "a:caught", "a:each[0].m:c"], "options": {"from": "start"}}`, "1 3 0")
	w.awaitCount("flow WHERE status = 'failed' AND replays = 2", 5)
	w.settle()

	w.does(`{"action": "replay", "ids": ["a:each[0].m", "a:each[0].m:c"], "options": {"outputs": {"c": 1}}}`, "1 0 1")
}

func TestOtherFlowsTakeTurnsWithThoseReplayedInBulk(t *testing.T) {
	w := start(t)
	w.Define("job", `steps: [{name: a, activity: {name: job}}]`)
	w.Define("parent", `steps: [{name: c, flow: {definition: job}}]`)
	w.startAll("parent", 20)
	w.settle()
	w.ends(w.create(`{"action": "cancel", "filter": {"definition": "parent"}}`), "20 0 0")
	w.awaitCount("flow WHERE status = 'cancelled'", 40)
	w.ends(w.create(`{"action": "replay", "filter": {"status": "cancelled"}}`), "20 20 0")
	w.awaitCount("task", 20)
	w.Begin(`{"id": "lone", "definition": "job"}`)
	if first, second := w.Claim("job"), w.Claim("job"); first.FlowID != "lone" && second.FlowID != "lone" {
		t.Error("a new flow waits behind those that were replayed")
	}
}
