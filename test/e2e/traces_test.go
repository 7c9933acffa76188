package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/otlptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/worker"
)

const callersTrace, callersSpan = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"

// outline draws the spans beneath a parent, in the order of their names.
func outline(spans []otlptest.Span, parent string) string {
	var parts []string
	for _, s := range spans {
		if s.Parent == parent {
			parts = append(parts, s.Name+strings.TrimSuffix("!"+s.Facts["error.type"], "!")+outline(spans, s.ID))
		}
	}
	if slices.Sort(parts); len(parts) == 0 {
		return ""
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

func TestFlowsAreTraced(t *testing.T) {
	t.Parallel()
	collector := otlptest.Start(t)
	d := deploy(t, apptest.Options{Env: map[string]string{"OTEL_EXPORTER_OTLP_ENDPOINT": collector.URL, "OTEL_BSP_SCHEDULE_DELAY": "1"}})
	receiver := d.Receiver()
	begin := func(id, definition, input, flags string) {
		var params client.StartFlowsParams
		if flags != "" {
			params.Traceparent, params.Tracestate = "00-"+callersTrace+"-"+callersSpan+"-"+flags, "shop=1"
		}
		start := client.Start{ID: &id, Definition: definition, Input: json.RawMessage(input), Webhook: &client.Webhook{URL: receiver.URL}}
		_, err := d.Client.StartFlows(t.Context(), client.Batch{Flows: []client.Start{start}}, &params)
		d.Must(err)
	}
	spans := func(n int) []otlptest.Span {
		pgtest.Eventually(t, fmt.Sprint(n, " spans have come"), func() bool { return len(collector.Spans()) >= n })
		return collector.Spans()
	}
	same := func(what, got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", what, got, want)
		}
	}

	// An order is one tree in its caller's trace.
	calls := make(chan http.Header, 2)
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if calls <- r.Header; len(calls) == 1 {
			http.Error(w, "private reply", http.StatusInternalServerError)
		}
	}))
	defer service.Close()
	d.Define("pack", `steps: [{name: box, activity: {name: echo, input: "${input}"}}]`)
	d.Define("order", fmt.Sprintf(`
steps:
  - name: charge
    http: {url: "%s/private", body: "${input}"}
    policy: {retry_policy: {max_retries: 1, backoff: {type: fixed, delay_ms: 1}}}
  - {name: never, if: "${false}", set: 1}
  - {name: pack, flow: {definition: pack, input: "${input}"}}
  - {name: ship, activity: {name: ship, input: "${input}"}}`, service.URL))
	begin("order", "order", `"private input"`, "01")
	collector.Await("step charge") // long before the flow ends
	for _, attempt := range []string{"1", "2"} {
		header := <-calls
		same("a call's context", header.Get("Traceparent")+" "+header.Get("Tracestate"),
			collector.Await("attempt charge", "sluice.attempt", attempt, "sluice.activity", "http").Traceparent()+" shop=1")
	}

	w := worker.New(worker.Options{URL: d.URL, APIKey: d.Key})
	worker.RegisterFlow(w, "ship", func(f *worker.Flow, _ string) (string, error) {
		span, err := worker.Step(f, "label", func(ctx context.Context) (string, error) {
			return trace.SpanContextFromContext(ctx).SpanID().String(), nil
		})
		if err == nil {
			_, err = worker.Sleep(f, "nap", time.Millisecond).Get()
		}
		return span, err
	})
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- w.Run(ctx) }()
	same("the Go worker's span", string(d.Await("order", client.Completed).Output), `"`+collector.Await("attempt ship").ID+`"`)
	stop()
	d.Must(<-stopped)
	same("the webhook's context", receiver.Next().Header.Get("Traceparent"),
		collector.Await("delivery order", "http.response.status_code", "200").Traceparent())
	collector.Await("flow order", "sluice.namespace", "default", "sluice.flow.id", "order", "sluice.outcome", "completed", "service.name", "sluice")
	same("the order's trace", outline(spans(13), callersSpan), "(flow order(delivery order, "+
		"step charge(attempt charge, attempt charge!server_error), step pack(flow pack(step box(attempt box))), "+
		"step ship(attempt ship(checkpoint ship), step ship.nap)))")
	for _, s := range collector.Spans() {
		if s.Trace != callersTrace || s.TraceState != "shop=1" || strings.Contains(s.String(), "private") {
			t.Errorf("a span is in the wrong trace, or holds a payload: %v", s)
		}
	}

	// A caller that does not sample gets no spans, and its context is passed on as it came.
	d.Define("job", `steps: [{name: work, activity: {name: work}}, {name: again, if: "${input}", continue: {input: false}}]`)
	begin("unsampled", "job", "false", "00")
	task := d.Claim("work")
	d.Complete(task, "1")
	same("an unsampled task's context", task.Traceparent, "00-"+callersTrace+"-"+callersSpan+"-00")
	same("its webhook's", receiver.Next().Header.Get("Traceparent"), task.Traceparent)

	// A flow with no caller begins a trace, with a span for each generation and replay.
	begin("job", "job", "true", "")
	d.Complete(d.Claim("work"), "1")
	task = d.Claim("work")
	d.Must(d.Client.FailTask(t.Context(), task.Lease, client.TaskFailure{Category: "declined", Message: "private"}))
	failed := collector.Await("attempt work", "error.type", "declined", "sluice.worker", "tester")
	same("a task's context", task.Traceparent, failed.Traceparent())
	_, err := d.Client.ReplayFlow(t.Context(), "job", client.Replay{})
	d.Must(err)
	d.Complete(d.Claim("work"), "1")
	last := collector.Await("flow job", "sluice.replays", "1", "sluice.generation", "2")
	same("the replay's trace", last.Trace, failed.Trace)
	same("the job's trace", outline(spans(25), ""), "(flow job!declined(delivery job, step work!declined(attempt work!declined)), "+
		"flow job(delivery job, step work(attempt work)), flow job(step again, step work(attempt work)))")
	if slices.ContainsFunc(collector.Spans(), func(s otlptest.Span) bool { return s.Facts["sluice.flow.id"] == "unsampled" }) {
		t.Error("a flow that is not sampled has a span")
	}
}
