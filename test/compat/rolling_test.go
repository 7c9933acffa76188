package compat

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const busyDefinition = `
steps:
  - name: rows
    for_each:
      items: [1, 2]
      steps: [{name: row, http: {url: "SERVICE/${flow.id}/${item}", body: "${item}"}, output: "${result.body}"}]
  - {name: nap, sleep: 5ms}
  - {name: alone, http: {url: "${input}"}, limits: [{name: NAME}]}
  - {name: child, flow: {definition: echo, input: "${steps.rows}"}}`

// Flows keep starting while today's processes migrate the database under the
// release's, and while the release's are started again on what they made.
func TestARollingUpgradeUnderLoadRunsEveryStepOnce(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	s := newScene(t, "rolling", d, baton{})
	s.putLimit(`{"concurrency":1}`)
	s.define("echo", `steps: [{name: echo, activity: {name: echo, input: "${input}"}}]`)
	s.define(s.name, busyDefinition)
	l := startLoad(s, d.apis[0])
	l.awaitWorkBy(d.worker)

	todayAPI := today.startAPI(t, d.databaseURL)
	l.awaitWorkBy(d.worker)
	todayWorker := today.startWorker(t, d.databaseURL)
	l.sendTo(d.apis[0], todayAPI)
	l.awaitWorkBy(todayWorker)
	d.worker.stop()
	l.awaitWorkBy(todayWorker)

	releaseAPI, releaseWorker := release.startAPI(t, d.databaseURL), release.startWorker(t, d.databaseURL)
	l.sendTo(releaseAPI, todayAPI)
	l.awaitWorkBy(releaseWorker)
	todayWorker.stop()
	l.awaitWorkBy(releaseWorker)

	l.stop()
	var effects []string
	for i := range l.started.Load() {
		effects = append(effects, fmt.Sprintf("load-%d/1", i+1), fmt.Sprintf("load-%d/2", i+1))
	}
	s.service.wantEffects(t, effects...)
	s.want("the calls under the limit", l.limitedCalls.Load(), l.started.Load())
	s.wantLimitUse(0, 0)
}

// load runs flows of busyDefinition, a few at a time, and checks their outputs.
type load struct {
	scene        *scene
	apis         atomic.Pointer[[]*process]
	started      atomic.Int64
	limitedCalls atomic.Int64
	workers      sync.Map // a worker's name → the number of the latest flow that it worked on
	stop         func()   // returns once every flow has ended
}

func startLoad(s *scene, api *process) *load {
	const flowsAtOnce = 4
	l := &load{scene: s}
	l.sendTo(api)
	var alone sync.Mutex
	limitedURL := serve(s.t, func(http.ResponseWriter, *http.Request) {
		l.limitedCalls.Add(1)
		if !alone.TryLock() {
			s.t.Error("two calls ran at once under a limit of one")
			return
		}
		defer alone.Unlock()
		// Asking the api makes the call last long enough for another to overlap it.
		if limit, err := api.client.GetLimit(s.ctx, s.name, nil); err == nil && limit.InUse != 1 {
			s.t.Errorf("a limit of one has %d slots in use during a call", limit.InUse)
		}
	})
	var stopping atomic.Bool
	var running sync.WaitGroup
	for range flowsAtOnce {
		running.Go(func() {
			for !stopping.Load() {
				if err := l.runFlow(l.started.Add(1), limitedURL); err != nil {
					s.t.Error(err)
					return
				}
			}
		})
	}
	l.stop = func() {
		stopping.Store(true)
		running.Wait()
	}
	s.t.Cleanup(l.stop)
	return l
}

func (l *load) sendTo(apis ...*process) { l.apis.Store(&apis) }

func (l *load) runFlow(number int64, limitedURL string) error {
	ctx, cancel := context.WithTimeout(l.scene.ctx, pgtest.LongPatience)
	defer cancel()
	apis, id := *l.apis.Load(), fmt.Sprint("load-", number)
	api := apis[int(number)%len(apis)].client
	f, err := api.Run(ctx, client.Start{ID: &id, Definition: l.scene.name, Input: client.MustJSON(limitedURL)})
	if err != nil {
		return fmt.Errorf("%s: %w", id, err)
	}
	if string(f.Output) != "[1,2]" {
		return fmt.Errorf("the output of %s is %s", id, f.Output)
	}
	for entry, err := range api.History(ctx, id) {
		if err != nil {
			return err
		}
		l.workers.Store(entry.Worker, number)
	}
	return nil
}

// awaitWorkBy waits until a worker has run a step of a flow that starts after this call, and that flow has ended.
func (l *load) awaitWorkBy(worker *process) {
	t, before := l.scene.t, l.started.Load()
	t.Helper()
	pgtest.Eventually(t, "the worker takes part in a flow", func() bool {
		if t.Failed() {
			t.FailNow()
		}
		for name, number := range l.workers.Range {
			if worker.is(name.(string)) && number.(int64) > before {
				return true
			}
		}
		return false
	})
}
