package e2e

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/worker"
)

const compensatedTask = `steps: [{name: work, activity: {name: work, input: "${input}"}, compensate: [{name: undo, set: 1}]}]`

func TestWorkWithAnUnusableResultIsCompensatedOrKeepsItsKey(t *testing.T) {
	u := join(t)
	for name, activity := range map[string]func(context.Context) (any, error){
		"NaN":   func(context.Context) (any, error) { return math.NaN(), nil },
		"panic": func(context.Context) (any, error) { panic("after the work") },
		"nameless usage": func(ctx context.Context) (any, error) {
			worker.TaskOf(ctx).AddUsage("", 1)
			return "done", nil
		},
		"said so": func(context.Context) (any, error) {
			return nil, &worker.Error{Message: "the bank hung up", MayHaveTakenEffect: true}
		},
	} {
		for _, inStep := range []bool{false, true} {
			u.each(fmt.Sprint(name, " in a step: ", inStep), func(u *user) {
				keys := make(chan string, 3)
				u.work(worker.Options{}, func(w *worker.Worker) {
					worker.RegisterFlow(w, "work", func(f *worker.Flow, _ any) (any, error) {
						keys <- worker.TaskOf(f.Context()).IdempotencyKey
						if inStep {
							return worker.Step(f, "charge", activity)
						}
						return activity(f.Context())
					})
				})
				id := u.run(oneTask)
				u.ended(id, `{"status": "failed"}`)
				u.order(id, "replay")
				if first, second := receive(u, keys), receive(u, keys); first != second {
					u.Errorf("the key %s became %s", first, second)
				}
				id = u.run(compensatedTask)
				u.ended(id, `{"status": "failed"}`)
				u.like(u.history(id, "step_compensated"), `[{"step": "work"}]`)
			})
		}
	}
}

func TestAWorkersWordOnAnEffectOverrulesTheCategory(t *testing.T) {
	u := join(t)
	for failure, compensations := range map[string]int{
		`"category": "declined"`:                                0,
		`"category": "declined", "may_have_taken_effect": true`: 1,
		`"category": "network"`:                                 1,
		`"category": "network", "may_have_taken_effect": false`: 0,
		`"category": "panic"`:                                   1,
		`"category": "invalid_output"`:                          1,
	} {
		id := u.run(compensatedTask)
		u.report(u.claimOf(id, "work"), "fail", object(`"message": "no"`, failure))
		u.ended(id, `{"status": "failed"}`)
		if got := len(u.history(id, "step_compensated").Array()); got != compensations {
			t.Errorf("%s: %d compensations, want %d", failure, got, compensations)
		}
	}
}

// spender registers a flow of ten steps, each of which uses 500 tokens, and counts those that run.
func spender(u *user) *atomic.Int32 {
	var steps atomic.Int32
	u.work(worker.Options{}, func(w *worker.Worker) {
		worker.RegisterFlow(w, "work", func(f *worker.Flow, _ any) (string, error) {
			for i := range 10 {
				_, _ = worker.Step(f, fmt.Sprint("ask", i), func(ctx context.Context) (int32, error) {
					worker.TaskOf(ctx).AddUsage("tokens", 500)
					return steps.Add(1), nil
				})
			}
			return "done", nil
		})
	})
	return &steps
}

func TestEachStepOfACodeFlowMeetsItsBudget(t *testing.T) {
	u := join(t)
	check := func(u *user, steps *atomic.Int32, want int32) {
		u.Helper()
		u.becomes("/v1/budgets/llm", fmt.Sprintf(`{"usage": {"tokens": %d}}`, 500*want))
		if steps.Load() != want {
			u.Errorf("%d steps ran, want %d", steps.Load(), want)
		}
	}
	u.each("fail", func(u *user) {
		u.call(201, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 1000}}}`)
		steps := spender(u)
		u.failed(u.run(oneTask, policy(`"budget_ids": ["llm"]`)), "budget_exceeded")
		check(u, steps, 2)
	})
	u.each("defer, until a raise that the last step just spends", func(u *user) {
		u.call(201, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 1000}}, "on_exhausted": "defer"}`)
		steps := spender(u)
		id := u.run(oneTask, policy(`"budget_ids": ["llm"]`))
		u.waiting(id, "budget")
		check(u, steps, 2)
		u.call(200, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 5000}}, "on_exhausted": "defer"}`)
		u.completed(id, `"done"`)
		check(u, steps, 10)
	})
	u.each("but not in a compensation", func(u *user) {
		u.call(201, "PUT /v1/budgets/llm", `{"dimensions": {"tokens": {"hard": 1000}}}`)
		steps := spender(u)
		u.failed(u.run(`steps: [{name: a, set: 1, compensate: [{name: undo, activity: {name: work}}]}, {name: b, fail: {category: no_luck, message: m}}]`,
			policy(`"budget_ids": ["llm"]`)), "no_luck")
		check(u, steps, 10)
	})
}

func TestACodeFlowThatMakesProgressKeepsItsRetriesAndItsFrames(t *testing.T) {
	u := join(t)
	u.work(worker.Options{}, func(w *worker.Worker) {
		worker.RegisterFlow(w, "work", func(f *worker.Flow, _ any) (int, error) {
			attempt := worker.TaskOf(f.Context()).Attempt
			for month := 1; month <= 3; month++ {
				_, err := worker.Step(f, fmt.Sprint("bill", month), func(ctx context.Context) (any, error) {
					if err := worker.TaskOf(ctx).Stream(month); err != nil || attempt == month {
						return nil, errors.New("the bank is away")
					}
					return nil, nil
				})
				if err != nil {
					return 0, err
				}
			}
			return attempt, nil
		})
	})
	id := u.run(oneTask, policy(`"retry_policy": {"max_retries": 1, "backoff": {"type": "fixed", "delay_ms": 1}}`))
	u.completed(id, "4")
	r := u.follow(flowPath(id)+"/stream", "")
	for month := 1; month <= 3; month++ {
		r.expect("frame", fmt.Sprintf(`{"data": %d}`, month))
		r.expect("reset", fmt.Sprintf(`{"keep": %d}`, month-1))
		r.expect("frame", fmt.Sprintf(`{"data": %d}`, month))
	}
}

func TestAReplayKeepsFramesOnlyWithTheirCheckpoints(t *testing.T) {
	u := join(t)
	for from, keep := range map[string]int{`{}`: 2, `{"from": "start"}`: 0} {
		id := u.run(oneTask)
		task := u.claimOf(id, "work")
		u.report(task, "frames", `{"seq": 1, "frames": ["a", "b"]}`)
		u.report(task, "checkpoint", `{"name": "first"}`)
		u.report(task, "frames", `{"seq": 2, "frames": ["c"]}`)
		u.report(task, "fail", `{"message": "no"}`)
		u.call(200, "POST "+flowPath(id)+"/replay", from)
		task = u.claimOf(id, "work")
		u.report(task, "checkpoint", `{"name": "silent"}`) // which must not save "c"
		u.report(task, "frames", `{"seq": 1, "frames": ["d"]}`)
		r := u.follow(flowPath(id)+"/stream", "")
		for range 3 {
			r.expect("frame", `{}`)
		}
		r.expect("reset", fmt.Sprintf(`{"keep": %d}`, keep))
	}
}

func TestHalfAnEmojiFromAWorkerIsReplacedExceptInAnID(t *testing.T) {
	u := join(t)
	id := u.run(oneTask, policy(`"retry_policy": {"max_retries": 1, "backoff": {"type": "fixed", "delay_ms": 1}}`))
	task := u.claimOf(id, "work")
	u.report(task, "heartbeat", `{"progress": "a\ud83c"}`)
	u.like(u.get(flowPath(id)), `{"progress": {"work": "a\ufffd"}}`)
	u.report(task, "frames", `{"seq": 1, "frames": ["\udf89b"]}`)
	u.follow(flowPath(id)+"/stream", "").expectFrame(`"\ufffdb"`)
	u.like(u.report(task, "checkpoint", `{"name": "c", "value": "\ud83c\ud83c\udf89"}`), `{"value": "\ufffd🎉"}`)
	for verb, body := range map[string]string{
		"checkpoint": `{"name": "c\ud83c"}`,
		"heartbeat":  `{"usage": {"\ud83c": 1}}`,
		"await":      `{"steps": [{"name": "child", "flow": {"definition": "d", "id": "\ud83c"}}]}`,
	} {
		u.mentions(u.call(400, leasePath(task, verb), body).Get("detail"), "lone surrogate")
	}
	u.report(task, "await", `{"steps": [{"name": "d", "set": "\ud83c"}]}`)
	task = u.claimOf(id, "work")
	u.like(task, `{"checkpoints": {"d": {"value": "\ufffd"}}}`)
	u.report(task, "fail", `{"message": "e\ud83c", "details": ["\ud83c"]}`)
	u.like(u.history(id, "attempt_failed"), `[{"error": {"message": "e\ufffd", "details": ["\ufffd"]}}]`)
	u.report(u.claimOf(id, "work"), "complete", `{"output": "thanks \ud83c"}`)
	u.completed(id, `"thanks \ufffd"`)
}

// expectFrame skips any progress before a frame.
func (r *reader) expectFrame(data string) {
	r.user.Helper()
	eventType, event := r.next()
	for eventType == "progress" {
		eventType, event = r.next()
	}
	r.user.like(event, `{"data": `+data+`}`)
}
