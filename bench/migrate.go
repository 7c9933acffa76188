package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/client"
)

func init() {
	register("migrate", "another flow's latency while one with 100,000 open items moves to a new version", migrateWideFlow)
}

func migrateWideFlow(l *lab) {
	const items = 100_000
	s := l.deploy(1)
	defer s.close()
	s.defineEchoes(1)
	define := func(before, after string) {
		s.define("wide", fmt.Sprintf(`{"steps":[{"name":"rows","for_each":{"items":"${lists.range(%[1]d)}","concurrency":%[1]d,
			"steps":[%[2]s{"name":"a","activity":{"name":"job"}}%[3]s]}}]}`, items, before, after))
	}
	define("", "")
	_, err := s.client.Start(l.ctx, client.Start{ID: new("wide"), Definition: "wide"})
	l.check(err)
	l.await("every item is open", func() bool { return s.count("(SELECT FROM inbox LIMIT 1) i") == 0 })

	// beside times an action, and the flows of the same namespace that run meanwhile.
	beside := func(act func()) (took time.Duration, others []float64) {
		stop := l.repeat(1, func(ctx context.Context) error {
			began := time.Now()
			_, err := s.client.Run(ctx, client.Start{Definition: "echoes"})
			others = append(others, millis(time.Since(began)))
			time.Sleep(5 * time.Millisecond)
			return err
		})
		began := time.Now()
		act()
		took = time.Since(began)
		stop()
		return took, others
	}
	_, alone := beside(func() { l.sleep(2 * time.Second) })
	fmt.Printf("with no move: another flow took %.1f ms, and at most %.0f ms\n", quantile(alone, 0.5), slices.Max(alone))

	const added = `{"name":"%s","set":1}`
	for _, move := range []struct{ name, before, after string }{
		{"a step added ahead of every item", "", "," + fmt.Sprintf(added, "b")},
		{"a step added behind every item, which rewrites them all", fmt.Sprintf(added, "z") + ",", ""},
	} {
		define(move.before, move.after)
		took, others := beside(func() {
			_, err := s.client.MigrateFlow(l.ctx, "wide", client.Migration{})
			l.check(err)
		})
		slowest := slices.Max(others)
		fmt.Printf("%s: %.2f s; %d other flows took %.1fx as long as with no move, and at most %.0f ms\n",
			move.name, took.Seconds(), len(others), quantile(others, 0.5)/quantile(alone, 0.5), slowest)
		if slowest > millis(took)/2 && slowest > 3*slices.Max(alone) {
			l.check(fmt.Errorf("another flow waited for %.0f ms of a move that took %.0f ms", slowest, millis(took)))
		}
	}
	if tasks := s.count("task WHERE activity = 'job'"); tasks != items {
		l.check(fmt.Errorf("the moves left %d tasks, not %d", tasks, items))
	}
}
