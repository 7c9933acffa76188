package worker_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/worker"
)

func TestWaitOnAnotherGoroutineFailsAFlowThatWouldHang(t *testing.T) {
	worker.SetStrayPatience(t, time.Millisecond)
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		results := make(chan error)
		for _, name := range []string{"a", "b"} {
			go func() {
				_, err := worker.Sleep(f, name, time.Hour).Get()
				results <- err
			}()
		}
		select {
		case err := <-results:
			return nil, err
		case <-t.Context().Done():
			return nil, nil
		}
	})
	a.offer("1").is(t, "fail", "category", "invalid_step", "message", "another goroutine", "retryable", "false")
}

func TestWaitOnAnotherGoroutineWorksIfTheFunctionNoticesItsEnd(t *testing.T) {
	worker.SetStrayPatience(t, time.Hour)
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		var group sync.WaitGroup
		group.Go(func() { _, _ = worker.Sleep(f, "nap", time.Hour).Get() })
		group.Wait()
		return nil, nil
	})
	a.offer("1").is(t, "await", "steps", `"nap"`)
}

func TestDeferredCallMayTakeItsTimeAtAWait(t *testing.T) {
	worker.SetStrayPatience(t, 0)
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		defer time.Sleep(50 * time.Millisecond)
		return worker.Sleep(f, "nap", time.Hour).Get()
	})
	a.offer("1").is(t, "await", "steps", `"nap"`)
}

func TestFieldsThatTheFirstReleaseRefusesAreLeftOut(t *testing.T) {
	a := flowOf(t, func(f *worker.Flow) (any, error) {
		_, err := worker.Step(f, "ask", func(ctx context.Context) (int, error) {
			worker.TaskOf(ctx).AddUsage("tokens", 5)
			return 1, nil
		})
		return math.NaN(), err
	})
	refusals := 0
	a.firstRelease = true
	a.intercept = func(w http.ResponseWriter, c call) bool {
		if c.body["may_have_taken_effect"] == nil && (c.verb != "checkpoint" || c.body["usage"] == nil) {
			return false
		}
		refusals++
		return problem(w, http.StatusUnprocessableEntity, "unknown_field", "unknown field")
	}
	a.offer("1").is(t, "fail", "category", "invalid_output", "message", `NaN"`, "usage", `{"tokens":5}`)
	if refusals != 2 || a.checkpoints["ask"] == nil {
		t.Errorf("%d refusals, and the checkpoints %s", refusals, a.checkpoints)
	}
}

func TestErrorGivenAsDetailsKeepsItsText(t *testing.T) {
	a := flowOf(t, func(*worker.Flow) (any, error) {
		return nil, &worker.Error{Message: "no", Details: errors.New("no such order")}
	})
	a.offer("1").is(t, "fail", "details", `{"message":"no such order"}`)
}

func TestHalfAnEmojiInRawJSONIsReplaced(t *testing.T) {
	a := flowOf(t, func(*worker.Flow) (any, error) { return json.RawMessage(`"thanks \ud83c"`), nil })
	a.offer("1").is(t, "complete", "output", `"thanks \ufffd"`)
}
