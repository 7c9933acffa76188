package http_test

import (
	"strings"
	"testing"

	sluicehttp "github.com/sluiceflow/sluice/internal/http"
	"github.com/sluiceflow/sluice/internal/payload"
)

func TestAWorkerTakesATaskThroughEveryCall(t *testing.T) {
	a := newAPI(t)
	const (
		trace = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01"
		claim = `{"worker":"w","activities":["job"],"wait_ms":60000}`
	)
	a.do("POST /v1/flows", `{"id":"x","definition":"works","input":731902846571930467,"labels":{"a":"b"},
		"policy":{"retry_policy":{"backoff":{"type":"fixed","delay_ms":1}}}}`, "traceparent", trace).want(201)
	first := a.do("POST /v1/tasks/claim", claim).want(200, trace[:35]).has("tasks.0.flow_id", "x", "tasks.0.input", "731902846571930467",
		"tasks.0.attempt", "1", "tasks.0.lease_ms", "30000", "tasks.0.labels.a", "b", "tasks.0.checkpoints", "{}", "tasks.0.tier", "null")
	lease := "POST /v1/leases/" + first.get("tasks.0.lease")

	a.do(lease+"/heartbeat", `{"progress":{"done":1}}`).want(200).has("lease_ms", "30000")
	a.do(lease+"/heartbeat", `{"progress":null}`).want(200)
	a.do(lease+"/heartbeat", ``).want(200)
	a.do("GET /v1/flows/x", "").want(200).has("progress.a.done", "1", "waiting_on.0.reason", "running")
	a.do(lease+"/checkpoint", `{"name":"c","value":1}`).want(200).has("value", "1")
	a.do(lease+"/checkpoint", `{"name":"c","value":2}`).want(200).has("value", "1")

	for _, refused := range [][3]string{
		{"/fail", `{}`, "/message"}, {"/defer", `{"delay_ms":0}`, "/delay_ms"}, {"/frames", `{"frames":[1]}`, "/seq"},
		{"/await", `{"steps":[{"name":"s","sleep":"1ms"}],"need":"some"}`, "/need"}, {"/await", `{"steps":null}`, "/steps"},
		{"/complete", `{"result":1}`, "/result"}, {"/complete", `{"usage":{"tokens":-1}}`, "/usage/tokens"},
	} {
		a.do(lease+refused[0], refused[1]).want(422).has("pointer", refused[2])
	}
	for _, call := range [][2]string{
		{"/release", ``}, {"/defer", `{"delay_ms":1}`}, {"/await", `{"steps":[{"name":"s","set":"${x}"}]}`}, {"/fail", `{"message":""}`},
	} {
		a.do(lease+call[0], call[1]).want(200)
		a.do(lease+call[0], call[1]).want(200)
		a.do(lease+"/heartbeat", "").want(409).has("code", "lease_lost")
		next := a.do("POST /v1/tasks/claim", claim).want(200).has("tasks.0.idempotency_key", first.get("tasks.0.idempotency_key"))
		if call[0] == "/fail" {
			next.has("tasks.0.attempt", "2", "tasks.0.checkpoints.c.value", "1", "tasks.0.checkpoints.s.value", "${x}")
		}
		lease = "POST /v1/leases/" + next.get("tasks.0.lease")
	}
	a.do(lease+"/fail", `{"message":"no\u0000","category":"card","retryable":false,"details":[1]}`).want(200)
	a.ended("x").has("status", "failed", "error.category", "card", "error.step", "a", "error.details", "[1]")
	a.do("GET /v1/flows/x/history", "").want(200, `"worker":"w"`)
}

func TestAnOversizedOutputIsRefusedAndFailsItsStep(t *testing.T) {
	a := newAPI(t)
	for _, size := range []int{payload.MaxBytes + 1, 2 * sluicehttp.MaxRequestBytes} {
		id := a.do("POST /v1/flows", `{"definition":"works","policy":{"retry_policy":{}}}`).want(201).get("id")
		lease := a.claim()
		for range 2 {
			a.do(lease+"/complete", `{"output":`+stringOf(size)+`}`).want(413, "4 MiB").has("code", "too_large")
		}
		if flow := a.ended(id).has("status", "failed", "error.category", "too_large"); !strings.Contains(flow.get("error.message"), "4 MiB") {
			t.Errorf("the failure does not name the limit: %s", flow.get("error"))
		}
	}
	a.start("works", "fits")
	a.do(a.claim()+"/complete", `{"output":`+stringOf(payload.MaxBytes)+`}`).want(200)
	a.ended("fits").has("status", "completed")
}
