package e2e

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestValuesKeepEveryDigitAndByteAtEveryHop(t *testing.T) {
	u := join(t)
	const value = `{"id":731902846571930467,"huge":123456789012345678901234567890,"price":0.10000000000000000001,"text":"a\u0000b","name":"Ωé😀"}`
	shop := u.serve(mirror)
	hooks, webhook := u.receiver()
	u.call(201, "PUT /v1/definitions/child", `{steps: [{name: back, activity: {name: echo, input: "${input}"}}]}`)
	id := u.run(`
steps:
  - name: sent
    http:
      url: `+shop.URL+`/orders/${input.id}
      body: {id: "${input.id}", huge: "${input.huge}", price: "${input.price}", text: "${input.text}", name: "${input.name}"}
  - {name: worked, activity: {name: work, input: "${steps.sent.body}"}}
  - {name: told, wait: {signal: value}}
  - {name: nested, flow: {definition: child, input: "${steps.told}"}}
output: ["${steps.worked}", "${steps.nested}"]`, `"input": `+value, webhook)

	sent := shop.next()
	if u.like(sent.body, value); sent.path != "/orders/731902846571930467" {
		t.Errorf("the request went to %s", sent.path)
	}
	task := u.claim("work")
	u.like(task.Get("input"), value)
	u.like(u.report(task, "checkpoint", `{"name": "kept", "value": `+value+`}`).Get("value"), value)
	u.report(task, "complete", `{"output": `+value+`}`)
	u.signal(id, "value", value)
	both := "[" + value + "," + value + "]"
	u.completed(id, both)
	u.like(hooks.next().body, `{"type": "flow.completed", "data": {"output": `+both+`, "error": null}}`)
	u.like(u.history(id, "step_completed").Get(`#(step=="worked")`), `{"worker": "tester", "input": `+value+`, "output": `+value+`}`)
}

func TestAFailureWithNULIsReadable(t *testing.T) {
	u := join(t)
	hooks, webhook := u.receiver()
	id := u.run(oneTask, webhook)
	u.report(u.claim("work"), "fail", `{"message": "bad\u0000news", "details": {"raw": "a\u0000b"}}`)
	u.mentions(u.failed(id, "application").Get("error.message"), "news")
	u.like(hooks.next().body, `{"type": "flow.failed", "data": {"error": {"step": "work", "details": {"raw": "a\u0000b"}}}}`)

	shop := u.serve(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		_, _ = io.WriteString(w, "bad\x00\xffnews")
	})
	u.like(u.failed(u.run(`steps: [{name: get, http: {url: "`+shop.URL+`"}}]`, webhook), "client_error"), `{"error": {"status": 400}}`)
	u.mentions(hooks.next().body.Get("data.error.body"), "news")

	id = u.run(`steps: [{name: no, fail: {message: "${input}"}}]`, `"input": "bad\u0000news"`, webhook)
	u.failed(id, "application")
	u.mentions(hooks.next().body.Get("data.error.message"), "news")
}

func TestAnOversizedReplyFailsItsStepOnce(t *testing.T) {
	u := join(t)
	large := `"` + strings.Repeat("a", 5<<20) + `"`
	shop := u.serve(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/plain" {
			_, _ = io.WriteString(w, large)
			return
		}
		w.Header().Set("Content-Encoding", "gzip")
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = io.WriteString(packed, large)
		_ = packed.Close()
	})
	for _, path := range []string{"/plain", "/packed"} {
		id := u.run(`steps: [{name: get, http: {url: "`+shop.URL+path+`"}}]`, `"policy": {"retry_policy": {}}`)
		u.mentions(u.failed(id, "too_large").Get("error.message"), "4 MiB")
	}
	if n := len(shop.requests); n != 2 {
		t.Errorf("two steps sent %d requests", n)
	}
}

func TestArithmeticMixesIntegersAndDecimals(t *testing.T) {
	u := join(t)
	id := u.run(`steps: [{name: sums, activity: {name: echo, input: ["${input.price * input.count}", "${input.n + 1}"]}}]`,
		`"input": {"price": 2.5, "count": 4, "n": 41}`)
	if got := u.completed(id, `[10, 42]`).Get("output").Raw; got != "[10,42]" {
		t.Errorf("the numbers are spelled %s", got)
	}
}

func TestAFanOutOverHTTPStepsAndChildrenKeepsItsOrder(t *testing.T) {
	u := join(t)
	const width = 150
	shop := u.serve(mirror)
	u.call(201, "PUT /v1/definitions/double", `steps: [{name: twice, set: "${input * 2}"}]`)
	var items, doubled []string
	for n := range width {
		items, doubled = append(items, fmt.Sprint(n)), append(doubled, fmt.Sprint(2*n))
	}
	id := u.run(`
steps:
  - name: rows
    for_each:
      items: ${input}
      steps:
        - {name: fetch, http: {url: "`+shop.URL+`", body: "${item}"}, output: "${result.body}"}
        - {name: double, flow: {definition: double, input: "${steps.fetch}"}}`, `"id": "wide"`, `"input": [`+strings.Join(items, ",")+`]`)
	u.completed(id, "["+strings.Join(doubled, ",")+"]")
	u.like(u.completed("wide:rows[17].double", "34"), `{"parent": "wide"}`)

	keys := map[string]bool{}
	for range width {
		keys[shop.next().header.Get("Idempotency-Key")] = true
	}
	if len(keys) != width || len(shop.requests) != 0 {
		t.Errorf("%d items sent %d idempotency keys, and %d further requests", width, len(keys), len(shop.requests))
	}
}

func TestAWrongTypeFailsJustItsStepAndNamesTheField(t *testing.T) {
	u := join(t)
	id := u.run(`
steps:
  - name: rows
    for_each: {items: "${input}", max_failures: all, steps: [{name: read, set: "${item.price + 1}"}]}`, `"input": [{"price": 1}, {}, {"price": "x"}]`)
	failures := u.completed(id, `{"results": [2, null, null], "failures": [
		{"index": 1, "error": {"category": "expression", "step": "rows[1].read"}},
		{"index": 2, "error": {"category": "expression", "step": "rows[2].read"}}]}`).Get("output.failures")
	failures.ForEach(func(_, failure gjson.Result) bool {
		u.mentions(failure.Get("error.message"), "price")
		return true
	})
}

func TestAReceiverThatRepliesForEverHasItsWebhookAndIsDropped(t *testing.T) {
	u := join(t)
	dropped := make(chan struct{}, 1)
	endless := u.serve(func(w http.ResponseWriter, _ *http.Request) {
		for chunk := make([]byte, 4096); ; {
			if _, err := w.Write(chunk); err != nil {
				dropped <- struct{}{}
				return
			}
		}
	})
	id := u.run(oneValue, fmt.Sprintf(`"webhook": {"url": %q}`, endless.URL))
	u.becomes("/v1/deliveries?flow_id="+id, `{"items": [{"status": "delivered", "attempts": [{"status": 200}]}]}`)
	receive(u, dropped)
}
