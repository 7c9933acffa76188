package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/worker"
)

// plug is a worker's only way out. Once pulled, the worker is as good as killed.
type plug struct {
	http.Transport
	pulled atomic.Bool
}

func (p *plug) RoundTrip(r *http.Request) (*http.Response, error) {
	if p.pulled.Load() {
		return nil, errors.New("unplugged")
	}
	return p.Transport.RoundTrip(r)
}

func double(_ context.Context, n int) (int, error) { return 2 * n, nil }

func TestACodeFlowKilledAfterEachStepRunsNoFinishedStepAgain(t *testing.T) {
	u := join(t)
	for _, fatal := range []string{"reserve", "nap", "charge", "call", "child", "ship"} {
		u.each("after "+fatal, func(u *user) {
			var (
				finished sync.Map
				calls    atomic.Int32
				power    plug
				killed   = make(chan struct{})
				dying    atomic.Bool
			)
			passed := func(name string) {
				if finished.Store(name, true); name == fatal && !dying.Swap(true) {
					power.pulled.Store(true)
					close(killed)
					<-u.Context().Done()
				}
			}
			step := func(f *worker.Flow, name string, n int) int {
				n, err := worker.Step(f, name, func(context.Context) (int, error) {
					if _, again := finished.Load(name); again {
						u.Errorf("%s ran again", name)
					}
					return n + 1, nil
				})
				if err == nil {
					passed(name)
				}
				return n
			}
			checkout := func(w *worker.Worker) {
				worker.RegisterFlow(w, "work", func(f *worker.Flow, n int) (int, error) {
					n = step(f, "reserve", n)
					_, napErr := worker.Sleep(f, "nap", time.Millisecond).Get()
					passed("nap")
					n, callErr := worker.Call[int](f, "call", "double", step(f, "charge", n)).Get()
					passed("call")
					n, childErr := worker.Child[int](f, "child", "double", n).Get()
					passed("child")
					return step(f, "ship", n), errors.Join(napErr, callErr, childErr)
				})
			}
			u.call(201, "PUT /v1/definitions/double", `steps: [{name: twice, activity: {name: double, input: "${input}"}}]`)
			u.work(worker.Options{}, func(w *worker.Worker) {
				worker.Register(w, "double", func(ctx context.Context, n int) (int, error) {
					calls.Add(1)
					return double(ctx, n)
				})
			})
			// With its one slot taken, the doomed worker has no claim waiting when it dies.
			u.work(worker.Options{Name: "doomed", Slots: 1, Lease: time.Second, HTTPClient: &http.Client{Transport: &power}}, checkout)
			defer power.pulled.Store(false) // so that it need not wait to stop

			id := u.run(oneTask, `"input": 1`)
			receive(u, killed)
			u.work(worker.Options{Name: "heir"}, checkout)
			u.completed(id, "13")
			u.like(u.history(id, "task_reclaimed").Get("0"), `{"worker": "doomed", "attempt": 1}`)
			if calls.Load() != 2 {
				u.Errorf("the call and the child ran %d activities", calls.Load())
			}
		})
	}
}

func TestACodeFlowHoldsNothingWhileItWaitsAndRaces(t *testing.T) {
	u := join(t)
	u.call(201, "PUT /v1/limits/slots", `{"concurrency": 1}`)
	u.call(201, "PUT /v1/definitions/listener", oneSignal)
	u.call(201, "PUT /v1/definitions/value", oneValue)
	u.work(worker.Options{Slots: 1}, func(w *worker.Worker) {
		worker.Register(w, "double", double)
		worker.RegisterFlow(w, "work", func(f *worker.Flow, _ string) ([]any, error) {
			call, child := worker.Call[int](f, "call", "double", 21), worker.Child[string](f, "child", "value", "${kept}")
			if err := worker.All(f, call, child, worker.Sleep(f, "nap", time.Millisecond)); err != nil {
				return nil, err
			}
			_, late := worker.WaitSignal[any](f, "late", "never", time.Millisecond).Get()
			yes, second := worker.WaitSignal[string](f, "yes", "approve", 0), worker.WaitSignal[string](f, "second", "confirm", 0)
			if worker.Race(f, "race", worker.Sleep(f, "day", 24*time.Hour), worker.Child[any](f, "slow", "listener", nil), second, yes) != yes {
				return nil, errors.New("the wrong step won")
			}
			n, _ := call.Get()
			text, _ := child.Get()
			answer, _ := yes.Get()
			confirmed, err := second.Get()
			return []any{n, text, worker.CategoryOf(late), answer, confirmed}, err
		})
	})
	id := u.run(`steps: [{name: work, activity: {name: work, input: a}, limits: [{name: slots}]}]`, `"id": "code"`)
	u.waiting("code:work.slow", "signal")
	u.like(u.waiting(id, "sleep"), `{"step": "work.day"}`)
	u.like(u.get("/v1/limits/slots"), `{"in_use": 0}`)

	u.signal(id, "approve", `"yes"`)
	u.becomes(flowPath(id)+"/history?type=checkpoint_saved", `{"items": [{}]}`)
	u.signal(id, "confirm", `"sure"`)
	u.completed(id, `[42, "${kept}", "wait_timeout", "yes", "sure"]`)
	u.ended("code:work.slow", `{"status": "cancelled"}`)
	u.leftNothing(id)
}

func TestAReplayOfACodeFlowKeepsValuesAndClearsFailures(t *testing.T) {
	u := join(t)
	var mended atomic.Bool
	var charges, calls atomic.Int32
	u.call(201, "PUT /v1/definitions/ship", `steps: [{name: ship, activity: {name: ship}}]`)
	u.work(worker.Options{}, func(w *worker.Worker) {
		worker.Register(w, "ship", func(context.Context, any) (string, error) {
			if calls.Add(1); !mended.Load() {
				return "", &worker.Error{Category: "no_carrier"}
			}
			return "sent", nil
		})
		worker.RegisterFlow(w, "work", func(f *worker.Flow, _ any) (string, error) {
			charge, _ := worker.Step(f, "charge", func(context.Context) (int32, error) { return charges.Add(1), nil })
			sent, err := worker.Collect(f, []*worker.Future[string]{worker.Call[string](f, "call", "ship", nil), worker.Child[string](f, "child", "ship", nil)})
			return fmt.Sprint(charge, sent), err
		})
	})
	id := u.run(oneTask)
	u.failed(id, "no_carrier")
	mended.Store(true)
	u.order(id, "replay")
	u.completed(id, `"1 [sent sent]"`)
	u.call(200, "POST "+flowPath(id)+"/replay", `{"from": "start"}`)
	u.completed(id, `"2 [sent sent]"`)
	if calls.Load() != 6 {
		t.Errorf("three runs of two steps made %d calls", calls.Load())
	}
}
