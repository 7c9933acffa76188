package e2e

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

var (
	exampleBlock = regexp.MustCompile("(?s)```yaml\n(.*?)```\n\n((?:Input `[^\n]*\n)*)")
	exampleRun   = regexp.MustCompile("Input `(.*)` gives `(.*)`\\.")
)

func TestTheExamplesInTheDocsGiveWhatTheySay(t *testing.T) {
	u := join(t)
	total := 0
	for _, page := range []string{"language.md", "steps.md", "http.md", "failures.md", "signals.md", "policy.md", "long-flows.md", "waiting.md"} {
		text, err := os.ReadFile("../../docs/build/" + page)
		u.must(err)
		ran := 0
		for _, block := range exampleBlock.FindAllStringSubmatch(string(text), -1) {
			definition := u.define(block[1])
			for _, run := range exampleRun.FindAllStringSubmatch(block[2], -1) {
				output := u.completed(u.start(definition, `"input": `+run[1]), run[2]).Get("output").Raw
				if ran++; !payload.Equal([]byte(output), []byte(run[2])) {
					t.Errorf("%s: %s gives %s, not %s", page, run[1], output, run[2])
				}
			}
		}
		if said := len(exampleRun.FindAll(text, -1)); ran != said {
			t.Errorf("%s has %d examples, and %d ran", page, said, ran)
		}
		total += ran
	}
	if total < 15 {
		t.Errorf("only %d examples ran", total)
	}
}

const order = `
input_schema: {type: object, required: [order_id, total]}
policy:
  retry_policy: {max_retries: 5}
steps:
  - name: charge
    http:
      method: POST
      url: https://pay.example/charges
      headers:
        Authorization: Bearer ${secrets.pay}
      body:
        amount: ${input.total}
    compensate:
      - name: refund
        http:
          method: POST
          url: https://pay.example/refunds
          body:
            charge_key: ${idempotency_key}
  - name: approval
    if: ${input.total > 1000}
    wait: {signal: approve, timeout: 3d}
  - name: ship
    activity:
      name: ship-order
      input: ${input}
    limits:
      - name: warehouse
output:
  receipt: ${steps.charge.body.id}
`

func TestAnOrderIsChargedApprovedAndShippedOrElseRefunded(t *testing.T) {
	u := join(t)
	busy := make(chan struct{}, 1)
	busy <- struct{}{}
	bank := u.serve(func(w http.ResponseWriter, _ *http.Request) {
		select {
		case <-busy:
			w.WriteHeader(http.StatusBadGateway)
		default:
			_, _ = io.WriteString(w, `{"id": "ch_1"}`)
		}
	})
	hooks, webhook := u.receiver()
	u.call(201, "PUT /v1/secrets/pay", `{"value": "sk_bank"}`)
	u.call(201, "PUT /v1/limits/warehouse", `{"concurrency": 1}`)
	u.like(u.call(201, "PUT /v1/definitions/order", strings.ReplaceAll(order, "https://pay.example", bank.URL)), `{"name": "order", "version": 1}`)
	u.like(u.call(422, "POST /v1/flows", `{"definition": "order", "input": {"total": 5}}`), `{"code": "invalid_input"}`)

	id := u.start("order", `"id": "order:1042", "input": {"order_id": 1042, "total": 1999}, "labels": {"tenant": "acme"}`, webhook)
	first, second := bank.next(), bank.next()
	key := first.header.Get("Idempotency-Key")
	if u.like(second.body, `{"amount": 1999}`); key == "" || second.header.Get("Idempotency-Key") != key || second.header.Get("Authorization") != "Bearer sk_bank" {
		t.Errorf("the attempts sent %v and %v", first.header, second.header)
	}
	u.like(u.waiting(id, "signal"), `{"step": "approval"}`)
	u.signal(id, "approve", "")
	task := u.claim("ship-order")
	u.like(task, `{"flow_id": "order:1042", "step": "ship", "activity": "ship-order", "input": {"order_id": 1042}, "attempt": 1, "labels": {"tenant": "acme"}}`)
	u.report(task, "complete", `{"output": null}`)
	u.like(hooks.next().body, `{"type": "flow.completed", "data": {"id": "order:1042", "definition": "order", "version": 1,
		"status": "completed", "output": {"receipt": "ch_1"}, "error": null, "labels": {"tenant": "acme"}, "replays": 0}}`)

	// A small order needs no approval. Each time that it is abandoned, its own charge is refunded.
	id = u.start("order", `"input": {"order_id": 1043, "total": 5}`, webhook)
	refunded := func(abandon func(task gjson.Result), ending string) string {
		key := bank.next().header.Get("Idempotency-Key")
		abandon(u.claim("ship-order"))
		refund := bank.next()
		if u.like(refund.body, fmt.Sprintf(`{"charge_key": %q}`, key)); refund.path != "/refunds" || refund.header.Get("Idempotency-Key") == key {
			t.Errorf("the refund went to %s with %v", refund.path, refund.header)
		}
		u.like(hooks.next().body, ending)
		return key
	}
	key = refunded(func(task gjson.Result) { u.report(task, "fail", `{"message": "out of stock", "retryable": false}`) },
		`{"type": "flow.failed", "data": {"error": {"category": "application", "message": "out of stock", "step": "ship"}}}`)
	u.order(id, "replay")
	if key == refunded(func(gjson.Result) { u.order(id, "cancel") }, `{"type": "flow.cancelled", "data": {"replays": 1}}`) {
		t.Error("a refunded charge was made again under its old key")
	}
}

func TestASecretIsKeptNowhereThoughRepliesEchoIt(t *testing.T) {
	u := alone(t, apptest.Options{})
	const core, canary = "Zq81xKtP0wLm", "plainly-stored"
	const secret = "sk/" + core + `+"&=`
	u.call(201, "PUT /v1/secrets/token", fmt.Sprintf(`{"value": %q}`, secret))
	parrot := u.serve(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("X-Echo", r.Header.Get("Authorization"))
		switch r.URL.Query().Get("mood") {
		case "angry":
			w.WriteHeader(http.StatusInternalServerError)
		case "moved":
			w.Header().Set("Location", r.URL.String())
			w.WriteHeader(http.StatusFound)
		case "garbled":
			conn, _, _ := http.NewResponseController(w).Hijack()
			_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\n"+r.Header.Get("Authorization")+"\r\n\r\n")
			_ = conn.Close()
			return
		case "silent":
			<-r.Context().Done()
			return
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"url": r.URL.String(), "headers": r.Header, "body": string(body), secret: canary})
	})
	hooks, webhook := u.receiver()
	id := u.run(`
steps:
  - name: moods
    for_each:
      items: [calm, angry, moved, garbled]
      max_failures: all
      steps:
        - name: ask
          http:
            url: `+parrot.URL+`/${secrets.token}
            query: {mood: "${item}", token: "${secrets[input.name]}"}
            headers:
              Authorization: Bearer ${secrets.token}
              X-Basic: ${base64.encode(bytes(secrets.token))}
            body: {token: "${secrets.token}"}
          policy:
            retry_policy: {max_retries: 1, backoff: {type: fixed, delay_ms: 1}}
  - name: unanswered
    http: {url: "`+parrot.URL+`/${secrets.token}?mood=silent"}
    policy: {timeout_policy: {attempt_timeout_ms: 300}}
    catch: [{name: keep, set: "${error}"}]
  - name: miscast
    http: {url: "`+parrot.URL+`/${int(secrets.token)}"}
    catch: [{name: keep, set: "${error}"}]
  - name: nowhere
    http: {url: "${secrets.token}"}
    catch: [{name: keep, set: "${error}"}]
output: ["${steps.moods}", "${steps.unanswered}", "${steps.miscast}", "${steps.nowhere}"]`, `"input": {"name": "token"}`, webhook)

	u.like(parrot.next().body, fmt.Sprintf(`{"token": %q}`, secret))
	shown := map[string]string{
		"the flow": u.completed(id, `[{"results": [{"status": 200}, null, null, null]}, {"category": "timeout"}, {"category": "expression"}, {"category": "expression"}]`).Raw,
		"history":  u.get(flowPath(id) + "/history").Raw, "the webhook": hooks.next().body.Raw,
		"the secret": u.get("/v1/secrets/token").Raw, "the secrets": u.get("/v1/secrets").Raw, "the log": u.deployment.log.String(),
	}
	for _, form := range []string{core, base64.StdEncoding.EncodeToString([]byte(secret))} {
		for where, text := range shown {
			if at := strings.Index(text, form); at >= 0 {
				t.Errorf("%s shows the secret: %.300s", where, text[max(at-200, 0):])
			}
		}
		if tables := u.tablesWith(form); len(tables) > 0 {
			t.Errorf("the secret is in %v", tables)
		}
	}
	if len(u.tablesWith(canary)) == 0 {
		t.Error("the search does not find even what is stored")
	}
}
