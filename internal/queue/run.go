package queue

import (
	"context"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	holdBatch = 256
	// tendPause spaces out passes that hints ask for. Claims do the urgent part of the work themselves.
	tendPause   = 50 * time.Millisecond
	tendRows    = 4096
	sweepEvery  = 15 * time.Second
	sweepRows   = 1000
	failedPause = time.Second
)

// Run does a worker process's share of admission until ctx ends. It grants holds,
// fails the tasks whose limit or budget is missing or spent, and sweeps for lost wake-ups.
func (q *Queue) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { q.repeat(ctx, "granting holds", q.grantHolds) })

	hinted := make(chan struct{}, 1)
	defer q.db.Hints.Subscribe(topicTend, func() { pace.Poke(hinted) })()
	loops.Go(func() {
		q.repeat(ctx, "tending limits and budgets", func(ctx context.Context) error {
			more, err := q.tend(ctx)
			if err == nil && !more && pace.Sleep(ctx, tendPause) {
				select {
				case <-hinted:
				case <-time.After(q.db.UntilPoll()):
				case <-ctx.Done():
				}
			}
			return err
		})
	})

	if !q.noSweep {
		after := ""
		q.repeat(ctx, "sweeping the queue", func(ctx context.Context) (err error) {
			if pace.Sleep(ctx, pace.UntilBeat(sweepEvery)) {
				after, err = q.sweep(ctx, after)
			}
			return err
		})
	}
	loops.Wait()
}

func (q *Queue) repeat(ctx context.Context, what string, pass func(context.Context) error) {
	for failing := false; ctx.Err() == nil && !q.isClosed(); {
		err := pass(ctx)
		if err != nil && ctx.Err() == nil {
			if !failing {
				q.log.Warn(what+" failed, and will be tried until it works", "error", err)
			}
			pace.Sleep(ctx, failedPause)
		}
		failing = err != nil
	}
}

// grantHolds claims the tasks that have no activity. The claim tells their flows.
func (q *Queue) grantHolds(ctx context.Context) error {
	holds, err := q.await(ctx, Request{
		Namespace: AllNamespaces, Activities: []string{""}, Capabilities: []string{}, Max: holdBatch, Wait: time.Hour,
	})
	if len(holds) > 0 {
		q.db.Hints.Notify(TopicInbox)
	}
	return err
}

// tend folds in notes and refuses tasks, and reports whether it stopped at a bound.
func (q *Queue) tend(ctx context.Context) (more bool, err error) {
	namespaces, err := transact(ctx, q, func(sql *queuesql.Queries) ([]int32, error) { return sql.Untended(ctx, tendRows) })
	for _, namespace := range namespaces {
		ctx, cancel := context.WithTimeout(ctx, tryTimeout)
		unfinished, err := queuesql.New(q.db.Pool).Tend(ctx, namespace)
		cancel()
		if err != nil {
			return false, err
		}
		more = more || unfinished
		q.db.Hints.Notify(TopicInbox)
	}
	if more {
		pace.Sleep(ctx, 2*firstBusyDelay) // claims only try the lock, so they need a gap
	}
	return more, err
}

// sweep wakes deferred tasks that no worker asks for, and opens any line, among a
// page of them, that is shut although its key has room. It returns where to go on from.
func (q *Queue) sweep(ctx context.Context, after string) (next string, err error) {
	lines, err := transact(ctx, q, func(sql *queuesql.Queries) ([]queuesql.ShutLinesRow, error) {
		if err := sql.WakeTimed(ctx, sweepRows); err != nil {
			return nil, err
		}
		return sql.ShutLines(ctx, queuesql.ShutLinesParams{After: after, Most: sweepRows})
	})
	if err != nil {
		return after, err
	}
	for _, line := range lines {
		if !line.Stuck {
			continue
		}
		if _, err := settled(ctx, q, line.NamespaceID, func(sql *queuesql.Queries) (struct{}, error) {
			return struct{}{}, sql.OpenLines(ctx, line.Key)
		}); err != nil {
			return after, err
		}
		q.log.Warn("the sweep woke tasks that were waiting for a key with room", "key", line.Key)
		q.db.Hints.Notify(topicAnyKey)
	}
	if len(lines) == sweepRows {
		next = lines[sweepRows-1].Key
	}
	return next, nil
}
