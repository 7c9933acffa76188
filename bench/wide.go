package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("wide", "pausing, cancelling, replaying and failing a for_each of 100,000 queued items", wideFlow)
}

func wideFlow(l *lab) {
	const items = 100_000
	s := l.deploy(1)
	defer s.close()
	b := s.bystander()
	s.define("wide", fmt.Sprintf(`{"steps":[{"name":"rows","for_each":{"items":"${lists.range(%[1]d)}","concurrency":%[1]d,
		"steps":[{"name":"a","activity":{"name":"job"}}]}}]}`, items))

	var creating time.Duration
	// measure times an action until the flow has no more to do, while the bystander runs flows.
	measure := func(name string, wantTasks int, act func() (*client.Flow, error)) {
		others := []float64{0}
		stop := l.repeat(1, func(ctx context.Context) error {
			began := time.Now()
			_, err := b.client.Run(ctx, client.Start{Definition: "echo"})
			others = append(others, millis(time.Since(began)))
			time.Sleep(50 * time.Millisecond)
			return err
		})
		began := time.Now()
		_, err := act()
		l.check(err)
		l.await(name+" is over", func() bool { return s.count("(SELECT FROM inbox LIMIT 1) i") == 0 })
		took := time.Since(began)
		stop()
		if tasks := s.count("task WHERE activity = 'job' AND state = 'ready'"); tasks != wantTasks {
			l.check(fmt.Errorf("%s left %d ready tasks, not %d", name, tasks, wantTasks))
		}
		if creating == 0 {
			creating = took
		}
		fmt.Printf("%s: %.1f s, %.2fx creating; another namespace's flow took at most %.0f ms\n",
			name, took.Seconds(), took.Seconds()/creating.Seconds(), slices.Max(others))
	}
	measure("creating", items, func() (*client.Flow, error) {
		return s.client.Start(l.ctx, client.Start{ID: new("wide"), Definition: "wide"})
	})
	measure("pausing", 0, func() (*client.Flow, error) { return s.client.PauseFlow(l.ctx, "wide") })
	measure("resuming", items, func() (*client.Flow, error) { return s.client.ResumeFlow(l.ctx, "wide") })
	measure("cancelling", 0, func() (*client.Flow, error) { return s.client.CancelFlow(l.ctx, "wide", client.Cancel{}) })
	measure("replaying", items, func() (*client.Flow, error) { return s.client.ReplayFlow(l.ctx, "wide", client.Replay{}) })
	measure("failing", 0, func() (*client.Flow, error) {
		claimed, err := s.client.ClaimTasks(l.ctx, client.Claim{Worker: "one", Activities: []string{"job"}, WaitMs: 10_000})
		if err != nil {
			return nil, err
		}
		return nil, s.client.FailTask(l.ctx, claimed.Tasks[0].Lease, client.TaskFailure{Message: "no", Retryable: new(false)})
	})
}
