package worker_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/worker"
)

func TestImportingTheWorkerLeavesTheServerOut(t *testing.T) {
	deps, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil || !strings.Contains(string(deps), "internal/runner") {
		t.Fatalf("go list: %v\n%s", err, deps)
	}
	server := regexp.MustCompile(`.*(pgx|river|cel-go|go-chi|prometheus|goose|yaml|jsonschema|otel/sdk|internal/(db|engine|flow|queue)\b).*`)
	if found := server.FindAll(deps, -1); found != nil {
		t.Errorf("the worker package imports %s", found)
	}
}

func TestNumbersAndTextStayExact(t *testing.T) {
	const input = `{"d":0.10000000000000000001,"id":731902846571930467,"text":"a\u0000b"}`
	a := newAPI(t)
	worker.Register(a.Worker, "work", func(_ context.Context, in map[string]any) (any, error) { return in, nil })
	a.Handle("raw", func(_ context.Context, in json.RawMessage) (any, error) { return in, nil })
	a.offer(input).is(t, "complete", "output", input)
	a.offer(input, "activity", "raw").is(t, "complete", "output", input)
	for _, falsy := range []string{`null`, `""`, `{}`, `[]`, `0`} {
		a.offer(falsy, "activity", "raw").is(t, "complete", "output", falsy)
	}
}

func TestActivitySeesItsTask(t *testing.T) {
	a := newAPI(t)
	a.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
		task := worker.TaskOf(ctx)
		return fmt.Sprintln(task.FlowID, task.Step, task.Attempt, task.IdempotencyKey, task.Labels, task.Tier.Model), nil
	})
	a.offer("1", "attempt", 2, "tier", map[string]string{"model": "small"}).
		is(t, "complete", "output", "order:1 ship 2 key-1 map[tenant:acme] small")
}

func TestEachKindOfErrorIsReportedAsItself(t *testing.T) {
	declined := &worker.Error{Category: "declined", Message: "no funds", Details: map[string]int{"code": 51}}
	for name, c := range map[string]struct {
		output any
		err    error
		want   []string
	}{
		"plain":         {nil, errors.New("oops"), []string{"message", "oops", "category", "application", "retryable", "true"}},
		"wrapped":       {nil, fmt.Errorf("charge: %w", declined), []string{"message", "charge: no funds", "category", "declined", "details", `{"code":51}`}},
		"not retryable": {nil, worker.NotRetryable(declined), []string{"category", "declined", "retryable", "false"}},
		"bad details":   {nil, &worker.Error{Message: "oops", Details: func() {}}, []string{"message", "oops (the details cannot be encoded"}},
		"unencodable":   {make(chan int), nil, []string{"category", "invalid_output", "retryable", "false"}},
		"duplicate key": {json.RawMessage(`{"a":1,"a":2}`), nil, []string{"category", "invalid_output"}},
		"oversized":     {strings.Repeat("x", 5<<20), nil, []string{"category", "too_large", "message", "4 MiB", "retryable", "false"}},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAPI(t)
			a.Handle("work", func(context.Context, json.RawMessage) (any, error) { return c.output, c.err })
			a.offer("1").is(t, "fail", c.want...)
		})
	}
}

func TestInputOfTheWrongTypeIsNotRetried(t *testing.T) {
	a := newAPI(t)
	worker.Register(a.Worker, "work", func(_ context.Context, in struct{ Total int }) (int, error) { return in.Total, nil })
	a.offer(`{"total":"ten"}`).is(t, "fail", "category", "invalid_input", "retryable", "false", "message", "otal")
}

func TestDeferralKeepsTheUsageSpentBeforeIt(t *testing.T) {
	a := newAPI(t)
	a.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
		worker.TaskOf(ctx).AddUsage("tokens", 800)
		worker.TaskOf(ctx).AddUsage("tokens", 12)
		return nil, fmt.Errorf("slow down: %w", &worker.Deferral{Delay: 5 * time.Second, HoldLimits: true})
	})
	a.offer("1").is(t, "defer", "delay_ms", "5000", "hold_limits", "true", "usage", `{"tokens":812}`)
}

func TestTypedAdmissionSeesTheInput(t *testing.T) {
	a := newAPI(t)
	var released atomic.Int32
	worker.Register(a.Worker, "work", func(_ context.Context, gigabytes int) (int, error) { return gigabytes, nil },
		worker.WithAdmission(func(_ *worker.Task, gigabytes int) (worker.Decision, error) {
			if gigabytes > 8 {
				return worker.Defer(time.Second), nil
			}
			return worker.Admit(func() { released.Add(1) }), nil
		}))
	a.offer("9").is(t, "defer", "delay_ms", "1000")
	a.offer(`"nine"`).is(t, "fail", "category", "admission", "retryable", "false")
	if a.offer("8").is(t, "complete"); released.Load() != 1 {
		t.Errorf("released %d times", released.Load())
	}
}

func TestFramesArriveInOrderBeforeEvenAPanic(t *testing.T) {
	const count = 2500
	a := newAPI(t)
	a.intercept = func(w http.ResponseWriter, _ call) bool {
		return len(a.calls) == 1 && problem(w, http.StatusServiceUnavailable, "unavailable", "try again")
	}
	a.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
		for i := range count {
			if err := worker.TaskOf(ctx).Stream(i); err != nil {
				return nil, err
			}
		}
		panic(worker.TaskOf(ctx).Stream(strings.Repeat("x", 64<<10)))
	})
	a.offer("1").is(t, "fail", "category", "panic", "message", "the limit is 64 KiB")
	calls, next := a.callsOf("frames"), 0
	calls[1].is(t, "frames", "seq", "1", "frames", string(calls[0].body["frames"]))
	for i, c := range calls[1:] {
		var frames []int
		if err := json.Unmarshal(c.is(t, "frames", "seq", fmt.Sprint(i+1)).body["frames"], &frames); err != nil {
			t.Fatal(err)
		}
		for _, frame := range frames {
			if frame != next {
				t.Fatalf("frame %d came in place of %d", frame, next)
			}
			next++
		}
	}
	if next != count {
		t.Errorf("%d frames arrived", next)
	}
}

func TestLostLeaseEndsTheActivitysContext(t *testing.T) {
	a := newAPI(t)
	a.intercept = func(w http.ResponseWriter, c call) bool {
		return string(c.body["progress"]) == `"half"` && problem(w, http.StatusConflict, "lease_lost", "cancelled")
	}
	a.Handle("work", func(ctx context.Context, _ json.RawMessage) (any, error) {
		err := worker.TaskOf(ctx).Progress("half")
		<-ctx.Done()
		a.ends <- call{verb: context.Cause(ctx).Error()}
		return nil, err
	})
	a.offer("1").is(t, "the lease was lost: cancelled")
}

func TestActivityCanBeCalledWithoutAWorker(t *testing.T) {
	task := worker.TaskOf(t.Context())
	task.AddUsage("tokens", 1)
	if err := errors.Join(task.Progress(1), task.Stream(1)); err != nil {
		t.Error(err)
	}
}

func idle(context.Context, json.RawMessage) (any, error) { return nil, nil }

func TestMistakesGetOneClearLine(t *testing.T) {
	t.Setenv("SLUICE_API_KEY", "")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		problem(w, http.StatusUnauthorized, "unauthenticated", "this key is not known")
	}))
	defer server.Close()
	t.Setenv("SLUICE_URL", server.URL)
	for want, c := range map[string]struct {
		opts  worker.Options
		names []string
	}{
		"SLUICE_API_KEY): " + server.URL: {worker.Options{APIKey: "wrong"}, []string{"work"}},
		"there is no API key":            {worker.Options{}, []string{"work"}},
		"check SLUICE_URL":               {worker.Options{URL: "localhost:8080", APIKey: "key"}, []string{"work"}},
		"register an activity":           {worker.Options{APIKey: "key"}, nil},
		"registered twice":               {worker.Options{APIKey: "key"}, []string{"work", "work"}},
		"built in":                       {worker.Options{APIKey: "key"}, []string{"http"}},
		"a b":                            {worker.Options{APIKey: "key"}, []string{"a b"}},
	} {
		w := worker.New(c.opts)
		for _, name := range c.names {
			w.Handle(name, idle)
		}
		if err := w.Run(t.Context()); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("Run = %v, want one line with %q", err, want)
		}
	}
}

type writerFunc func([]byte)

func (f writerFunc) Write(line []byte) (int, error) {
	f(line)
	return len(line), nil
}

func TestUnreachableServerIsNamedInTheLog(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer server.Close()
	ctx, cancel := context.WithCancel(t.Context())
	var log string
	w := worker.New(worker.Options{URL: server.URL, APIKey: "key", Logger: slog.New(slog.NewTextHandler(writerFunc(func(line []byte) {
		log += string(line)
		cancel()
	}), nil))})
	w.Handle("work", idle)
	if err := w.Run(ctx); err != nil || !strings.Contains(log, "cannot reach Sluice at "+server.URL) {
		t.Errorf("Run = %v, and the log: %s", err, log)
	}
}
