package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/worker"
)

type question struct {
	ID   int64  `json:"id"`
	Text string `json:"text"`
}

func TestAGoActivityStreamsShowsProgressAndChargesUsage(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 1000}}}`)
	seen := make(chan struct{})
	u.work(worker.Options{Name: "gopher", Capabilities: []string{"gpu"}}, func(w *worker.Worker) {
		worker.Register(w, "work", func(ctx context.Context, q question) (question, error) {
			task := worker.TaskOf(ctx)
			task.AddUsage("tokens", 40)
			if err := task.Stream(task.Tier.Model); err != nil || task.Attempt == 1 {
				return q, &worker.Error{Category: "overloaded", Message: "no\x00room", Details: q}
			}
			err := task.Progress(map[string]int{"percent": 50})
			select {
			case <-seen:
			case <-ctx.Done():
			}
			task.AddUsage("tokens", 2)
			return question{q.ID + 1, q.Text + task.Labels["tenant"]}, err
		})
	})
	id := u.run(oneTask, `"input": {"id": 731902846571930467, "text": "a\u0000"}, "labels": {"tenant": "acme"}`, policy(`"budget_ids": ["llm"],
		"fallback_policy": {"tiers": [{"model": "large"}, {"model": "small"}]}, "routing_requirements": {"required_capabilities": ["gpu"]}`))
	u.becomes(flowPath(id), `{"progress": {"work": {"percent": 50}}}`)
	close(seen)
	u.completed(id, `{"id": 731902846571930468, "text": "a\u0000acme"}`)
	u.like(u.get("/v1/budgets/llm"), `{"usage": {"tokens": 82}}`)
	u.like(u.history(id, "attempt_failed"), `[{"worker": "gopher", "error": {"category": "overloaded", "details": {"id": 731902846571930467}}}]`)

	r := u.follow(flowPath(id)+"/stream", "")
	r.expect("frame", `{"data": "large"}`)
	r.expect("reset", `{}`)
	r.expect("frame", `{"data": "small"}`)
	r.expect("end", `{"status": "completed"}`)
}

func TestEachWayThatAGoActivityGoesWrongFailsItsStepOnce(t *testing.T) {
	u := join(t)
	u.work(worker.Options{}, func(w *worker.Worker) {
		worker.Register(w, "work", func(ctx context.Context, how string) (any, error) {
			switch how {
			case "panic":
				panic("oh no")
			case "timeout":
				<-ctx.Done()
				return nil, ctx.Err()
			case "too_large":
				return strings.Repeat("a", 5<<20), nil
			case "invalid_output":
				return json.RawMessage(`{"twice": 1, "twice": 2}`), nil
			}
			return nil, errors.New("bad \xff text")
		})
	})
	definition := u.define(oneTask)
	for category, members := range map[string]string{
		"panic": "", "application": "", "too_large": quickRetry, "invalid_output": quickRetry, "timeout": `"timeout_policy": {"attempt_timeout_ms": 200}`,
	} {
		id := u.start(definition, `"input": "`+category+`"`, policy(members))
		u.failed(id, category)
		u.like(u.get(flowPath(id)+"/history").Get("items.#.type"), `["flow_started", "step_failed", "flow_failed"]`)
	}
	u.failed(u.start(definition, `"input": 5`), "invalid_input")
}

func TestAnAdmissionFunctionDefersWithoutSpendingAnAttempt(t *testing.T) {
	u := join(t)
	const deferrals = 30
	var asked, ran atomic.Int32
	released := make(chan struct{}, 2)
	u.work(worker.Options{}, func(w *worker.Worker) {
		worker.Register(w, "work", func(ctx context.Context, _ string) (int, error) {
			ran.Add(1)
			return worker.TaskOf(ctx).Attempt, nil
		}, worker.WithAdmission(func(_ *worker.Task, how string) (worker.Decision, error) {
			switch {
			case how == "error":
				return worker.Decision{}, errors.New("no meter")
			case how == "panic":
				panic("no meter")
			case how == "zero":
				return worker.Defer(0), nil
			case how == "long":
				return worker.Defer(1000 * time.Hour), nil
			case asked.Add(1) <= deferrals:
				return worker.Defer(time.Nanosecond), nil
			}
			return worker.Admit(func() { released <- struct{}{} }), nil
		}))
	})
	definition := u.define(oneTask)
	for _, how := range []string{"error", "panic", "zero"} {
		id := u.start(definition, `"input": "`+how+`"`, policy(quickRetry, `"fallback_policy": {"tiers": [{"model": "a"}, {"model": "b"}]}`))
		u.failed(id, "admission")
		u.like(u.history(id, "attempt_failed"), `[]`)
	}
	if got := span(u.waiting(u.start(definition, `"input": "long"`), "deferred"), "since", "until"); got.Round(time.Hour) != 24*time.Hour {
		t.Errorf("a long deferral lasts %s", got)
	}
	id := u.start(definition, `"input": "later"`, policy(`"max_reclaim_count": 0`))
	u.completed(id, "1")
	receive(u, released)
	if entries := len(u.history(id, "task_deferred").Array()); ran.Load() != 1 || len(released) != 0 || entries >= deferrals {
		t.Errorf("the activity ran %d times, with %d further releases and %d entries in history", ran.Load(), len(released), entries)
	}
}

func TestACancelReachesAGoActivityAndAShutdownCostsNothing(t *testing.T) {
	u := join(t)
	began, ended := make(chan string, 16), make(chan string, 16)
	wait := func(w *worker.Worker) {
		w.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
			began <- worker.TaskOf(ctx).FlowID
			// Progress brings renewals forward, and a renewal is what learns of a cancel.
			for ctx.Err() == nil {
				_ = worker.TaskOf(ctx).Progress(1)
				time.Sleep(20 * time.Millisecond)
			}
			ended <- context.Cause(ctx).Error()
			return nil, ctx.Err()
		})
	}
	// With its one slot taken, the worker has no claim in flight, to which a slow api could give the task again.
	stop := u.work(worker.Options{Lease: time.Hour, Slots: 1}, wait)
	u.run(oneTask)
	u.order(receive(u, began), "cancel")
	if cause := receive(u, ended); !strings.Contains(cause, "cancelled") {
		t.Errorf("the activity ended because of: %s", cause)
	}

	id := u.run(oneTask, policy(`"max_reclaim_count": 0`))
	receive(u, began)
	stop()
	u.like(u.claimOf(id, "work"), `{"attempt": 1}`)
}

func TestAStartsTraceReachesActivitiesRequestsChildrenAndTheWebhook(t *testing.T) {
	u := join(t)
	const traceID = "0123456789abcdef0123456789abcdef"
	u.work(worker.Options{}, func(w *worker.Worker) {
		w.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
			span := trace.SpanContextFromContext(ctx)
			return span.TraceID().String() + " " + span.TraceState().String(), nil
		})
	})
	shop := u.serve(mirror)
	hooks, webhook := u.receiver()
	u.call(201, "PUT /v1/definitions/child", oneTask)
	u.call(201, "PUT /v1/definitions/parent", `steps: [{name: ask, http: {url: "`+shop.URL+`"}}, {name: down, flow: {definition: child}}]`)
	u.call(201, "POST /v1/flows", object(`"id": "traced", "definition": "parent"`, webhook), "traceparent", "00-"+traceID+"-00f067aa0ba902b7-01",
		"tracestate", "shop=1, bank=2")
	u.completed("traced", `"`+traceID+` shop=1,bank=2"`)
	for _, got := range []request{shop.next(), hooks.next()} {
		if !strings.Contains(got.header.Get("Traceparent"), traceID) || got.header.Get("Tracestate") != "shop=1,bank=2" {
			t.Errorf("a request came with %v", got.header)
		}
	}
}

func TestThePythonExampleWorkerRunsFailsAndStops(t *testing.T) {
	python := pgtest.Need(t, "python3")
	u := join(t)
	process := exec.CommandContext(t.Context(), python, "../../examples/python-worker/worker.py")
	key := u.call(201, "POST /v1/keys", `{"name": "python", "roles": ["work"]}`).Get("key").Str
	process.Env, process.Stderr = append(os.Environ(), "SLUICE_URL="+u.api, "SLUICE_API_KEY="+key, "no_proxy=*"), t.Output()
	u.must(process.Start())

	definition := u.define(`steps: [{name: greet, activity: {name: greet, input: "${input}"}}]`)
	u.completed(u.start(definition, `"input": {"name": "Zoë\u0000😀"}`), `{"greeting": "Hello, Zoë\u0000😀!"}`)
	u.mentions(u.failed(u.start(definition, `"input": {}`), "application").Get("error.message"), "KeyError")
	u.must(process.Process.Signal(syscall.SIGTERM))
	u.must(process.Wait())
}
