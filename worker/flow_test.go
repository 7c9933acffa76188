package worker_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/worker"
)

func flowOf(t *testing.T, fn func(*worker.Flow) (any, error)) *api {
	t.Helper()
	a := newAPI(t)
	worker.RegisterFlow(a.Worker, "work", func(f *worker.Flow, _ any) (any, error) { return fn(f) })
	return a
}

func nothing(context.Context) (any, error) { return nil, nil }

func TestFinishedStepsAreSkippedAfterEachWait(t *testing.T) {
	var charges atomic.Int32
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		key, _ := worker.Step(f, "charge", func(ctx context.Context) (string, error) {
			charges.Add(1)
			return worker.TaskOf(ctx).IdempotencyKey, nil
		})
		if _, err := worker.Sleep(f, "nap", 90*time.Minute+time.Microsecond).Get(); err != nil {
			return nil, err
		}
		id, err := worker.WaitSignal[int64](f, "paid", "payment", time.Hour).Get()
		return fmt.Sprint(key, " ", id), err
	})
	a.offer("1").is(t, "await", "steps", `[{"name":"nap","sleep":"1h30m0.000001s"}]`, "need", "all")
	a.record("nap", `{"value":null}`)
	a.offer("1").is(t, "await", "steps", `"wait":{"signal":"payment","timeout":"1h0m0s"}`)
	a.record("paid", `{"value":731902846571930467}`)
	if a.offer("1").is(t, "complete", "output", "key-1:charge 731902846571930467"); charges.Load() != 1 {
		t.Errorf("charged %d times", charges.Load())
	}
}

func TestFirstSavedValueStands(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		return worker.Step(f, "roll", func(context.Context) (int, error) { return 1, nil })
	})
	a.intercept = func(http.ResponseWriter, call) bool {
		a.checkpoints["roll"] = []byte(`{"value":6}`)
		return false
	}
	a.offer("1").is(t, "complete", "output", "6")
}

func TestWaitCannotBeSwallowedByRecoverOrRunADeferredStep(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		defer func() { _ = recover() }()
		defer func() { _, _ = worker.Step(f, "tidy", nothing) }()
		return worker.Sleep(f, "nap", 0).Get()
	})
	if a.offer("1").is(t, "await"); len(a.callsOf("checkpoint")) != 0 {
		t.Error("a step ran while the flow was suspending")
	}
}

func TestAllAwaitsOnlyWhatHasNotEnded(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		child, label := worker.Child[int](f, "child", "invoice", "${literal}"), worker.Call[string](f, "label", "print", nil)
		page := worker.Await[any](f, "page", map[string]any{"http": map[string]any{"url": "https://example.com"}})
		return nil, worker.All(f, child, label, page, child)
	})
	a.offer("1").is(t, "await", "steps", `[{"flow":{"definition":"invoice","input":"${literal}"},"name":"child"},{"activity":`)
	a.record("child", `{"value":1}`)
	a.record("page", `{"error":{"category":"network","message":"later in the list"}}`)
	a.offer("1").is(t, "await", "steps", `[{"activity":{"input":null,"name":"print"},"name":"label"}]`)
	a.record("label", `{"error":{"category":"jam","message":"paper jam","details":{"tray":2}}}`)
	a.offer("1").is(t, "fail", "category", "jam", "details", `{"tray":2}`, "retryable", "false")
}

func TestCollectKeepsTheOrderOfItsSteps(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		return worker.Collect(f, []*worker.Future[int]{worker.Call[int](f, "b", "count", 1), worker.Call[int](f, "a", "count", 2)})
	})
	a.offer("1").is(t, "await", "steps", `"name":"b"`, "steps", `"name":"a"`)
	a.record("a", `{"value":20}`)
	a.record("b", `{"value":10}`)
	a.offer("1").is(t, "complete", "output", "[10,20]")
}

func TestRaceKeepsItsWinnerAfterTheLoserEnds(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		approval, late := worker.WaitSignal[string](f, "approval", "approve", 0), worker.Sleep(f, "late", time.Hour)
		reminded := worker.Race(f, "first", approval, late) == late
		who, err := approval.Get()
		return fmt.Sprint(who, " ", reminded), err
	})
	a.offer("1").is(t, "await", "need", "any")
	a.record("late", `{"value":null}`)
	a.offer("1").is(t, "await", "steps", `[{"name":"approval","wait":{"signal":"approve"}}]`, "need", "all")
	a.record("approval", `{"value":"ops"}`)
	a.offer("1").is(t, "complete", "output", "ops true")
	a.record("first", `{"value":"removed"}`)
	a.offer("1").is(t, "fail", "message", "no longer in it", "retryable", "false")
}

func TestReturnedFailureOfAStepIsRetried(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		return worker.Step(f, "charge", func(ctx context.Context) (string, error) {
			if worker.TaskOf(ctx).Attempt == 1 {
				return "", errors.New("busy")
			}
			return "paid", nil
		})
	})
	a.offer("1").is(t, "fail", "message", "busy", "retryable", "true")
	a.offer("1", "attempt", 2).is(t, "complete", "output", "paid")
}

func TestHandledFailureOfAStepIsRecordedBeforeTheNext(t *testing.T) {
	var charges atomic.Int32
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		_, err := worker.Step(f, "charge", func(context.Context) (any, error) {
			charges.Add(1)
			return nil, &worker.Error{Category: "declined", Message: "no funds"}
		})
		return worker.Step(f, "invoice", func(context.Context) (string, error) { return worker.CategoryOf(err), nil })
	})
	a.offer("1").is(t, "await", "steps", `[{"fail":{"category":"declined","details":null,"message":"no funds"},"name":"charge"}]`)
	a.record("charge", `{"error":{"category":"declined","message":"no funds"}}`)
	if a.offer("1").is(t, "complete", "output", "declined"); charges.Load() != 1 {
		t.Errorf("charged %d times", charges.Load())
	}
}

func TestDeferralAndTimeoutAreNotAStepsOutcome(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		_, _ = worker.Step(f, "ask", func(ctx context.Context) (any, error) {
			if _, timed := ctx.Deadline(); timed {
				<-ctx.Done()
				return nil, ctx.Err()
			}
			return nil, &worker.Deferral{Delay: time.Second}
		})
		return "went on", nil
	})
	a.offer("1").is(t, "defer")
	a.offer("1", "timeout_at", time.Now().Add(50*time.Millisecond)).is(t, "fail", "category", "timeout")
}

func TestMisuseFailsTheFlowWithAClearMessage(t *testing.T) {
	for want, misuse := range map[string]func(*worker.Flow){
		"is used twice":      func(f *worker.Flow) { worker.Sleep(f, "a", 0); _, _ = worker.Step(f, "a", nothing) },
		"cannot name a step": func(f *worker.Flow) { _, _ = worker.Step(f, "send mail", nothing) },
		"at least one step":  func(f *worker.Flow) { worker.Race(f, "empty") },
		"cannot be encoded":  func(f *worker.Flow) { worker.Call[any](f, "a", "b", make(chan int)) },
		"over 16 MiB":        func(f *worker.Flow) { _, _ = worker.Step(f, "a", nothing) },
	} {
		t.Run(want, func(t *testing.T) {
			a := flowOf(t, func(f *worker.Flow) (any, error) {
				misuse(f)
				return "went on", nil
			})
			a.intercept = func(w http.ResponseWriter, c call) bool {
				return c.verb == "checkpoint" && problem(w, http.StatusRequestEntityTooLarge, "too_large", "over 16 MiB")
			}
			a.offer("1").is(t, "fail", "message", want, "retryable", "false")
		})
	}
}

func TestPanicInAFlowIsLoggedWithItsOwnStack(t *testing.T) {
	a := flowOf(t, func(*worker.Flow) (any, error) { panic("boom") })
	if a.offer("1").is(t, "fail", "category", "panic"); !strings.Contains(a.logged(), "flow_test.go") {
		t.Errorf("the log:\n%s", a.logged())
	}
}

func TestForgottenGetIsPointedOut(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		worker.Sleep(f, "nap", time.Hour)
		return nil, nil
	})
	if a.offer("1").is(t, "complete"); !strings.Contains(a.logged(), "name=nap") {
		t.Errorf("the log:\n%s", a.logged())
	}
}
