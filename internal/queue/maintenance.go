package queue

import (
	"context"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	maxHoldsClaimed = 256
	// maintainPause spaces out the passes that hints ask for. Claims apply the notes that they need themselves.
	maintainPause = 50 * time.Millisecond
	// keepParkedFor is how long an empty gate stays, in case more tasks come.
	keepParkedFor = 10 * time.Second
	// gapForClaims follows a pass that held the admission lock, because claims do not queue for it.
	gapForClaims = 2 * time.Millisecond
	sweepEvery   = 15 * time.Second
	sweepRows    = 1000
)

var afterFailure = pace.Backoff{First: time.Second, Longest: time.Second}

// Run does a worker process's share of admission until ctx ends. It grants holds,
// fails the tasks whose limit or budget is missing or spent, and sweeps for lost wake-ups.
func (q *Queue) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { q.repeat(ctx, "granting holds", q.grantHolds) })

	hinted := make(chan struct{}, 1)
	defer q.db.Hints.Subscribe(topicMaintain, func() { pace.Wake(hinted) })()
	loops.Go(func() {
		q.repeat(ctx, "maintaining limits and budgets", func(ctx context.Context) error {
			more, err := q.maintain(ctx)
			if err == nil && !more && pace.Sleep(ctx, maintainPause) {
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
		loops.Go(func() {
			q.repeat(ctx, "deleting parked gates", func(ctx context.Context) error {
				if !pace.Sleep(ctx, pace.UntilTick(sweepEvery)) {
					return nil
				}
				return q.deleteParkedGates(ctx, keepParkedFor)
			})
		})
		after := ""
		q.repeat(ctx, "sweeping the queue", func(ctx context.Context) (err error) {
			if pace.Sleep(ctx, pace.UntilTick(sweepEvery)) {
				after, err = q.sweep(ctx, after)
			}
			return err
		})
	}
	loops.Wait()
}

// repeat calls pass until ctx ends or the queue closes. It logs only the first of a run of failures.
func (q *Queue) repeat(ctx context.Context, what string, pass func(context.Context) error) {
	running := func() bool { return ctx.Err() == nil && !q.isClosed() }
	for running() {
		var logOnce sync.Once
		_ = afterFailure.Retry(ctx, func(error) bool { return running() }, func() error {
			err := pass(ctx)
			if err != nil && ctx.Err() == nil {
				logOnce.Do(func() { q.log.Warn(what+" failed, and will be tried until it works", "error", err) })
			}
			return err
		})
	}
}

// grantHolds claims the tasks that have no activity. The claim tells their flows.
func (q *Queue) grantHolds(ctx context.Context) error {
	holds, err := q.await(ctx, Request{
		Namespace: AllNamespaces, Activities: []string{""}, Capabilities: []string{}, Max: maxHoldsClaimed, Wait: time.Hour,
	})
	if len(holds) > 0 {
		q.db.Hints.Notify(TopicInbox)
	}
	return err
}

// maintain applies notes and changes of rules, and fails refused tasks. It reports whether work may be left.
func (q *Queue) maintain(ctx context.Context) (more bool, err error) {
	found, err := transact(ctx, q, func(sql *queuesql.Queries) (queuesql.NamespacesToMaintainRow, error) {
		return sql.NamespacesToMaintain(ctx, q.noteXacts.get())
	})
	if err != nil {
		q.noteXacts.forget()
		return false, err
	}
	q.noteXacts.set(found.LiveXacts)
	for _, namespace := range found.Namespaces {
		unfinished, err := q.maintainNamespace(ctx, namespace)
		if err != nil {
			return false, err
		}
		more = more || unfinished
		q.db.Hints.Notify(TopicInbox)
	}
	if found.RulesChanged {
		q.db.Hints.Notify(topicAnyKey)
	}
	if more {
		pace.Sleep(ctx, gapForClaims)
	}
	return more, nil
}

func (q *Queue) maintainNamespace(ctx context.Context, namespace int32) (more bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, q.timeouts.try)
	defer cancel()
	return queuesql.New(q.db.Plain()).MaintainAdmission(ctx, queuesql.MaintainAdmissionParams{Namespace: namespace, LiveXacts: q.noteXacts.get()})
}

// deleteParkedGates deletes the gates that have had no task for a while, and the lines that leaves empty.
func (q *Queue) deleteParkedGates(ctx context.Context, parkedFor time.Duration) error {
	for {
		found, err := transact(ctx, q, func(sql *queuesql.Queries) (bool, error) { return sql.DeleteParkedGates(ctx, parkedFor.Milliseconds()) })
		if err != nil || !found || !pace.Sleep(ctx, gapForClaims) {
			return err
		}
	}
}

// sweep wakes deferred tasks that no worker asks for, and opens any line, among a
// page of them, that is closed although its key has room. It returns the key after which the next page begins.
func (q *Queue) sweep(ctx context.Context, after string) (next string, err error) {
	lines, err := transact(ctx, q, func(sql *queuesql.Queries) ([]queuesql.ListLinesRow, error) {
		if err := sql.WakeDeferred(ctx, sweepRows); err != nil {
			return nil, err
		}
		return sql.ListLines(ctx, queuesql.ListLinesParams{After: after, Most: sweepRows})
	})
	if err != nil {
		return after, err
	}
	for _, line := range lines {
		if !line.Stuck {
			continue
		}
		if err := q.withAdmissionLock(ctx, line.NamespaceID, func(_ *db.Tx, sql *queuesql.Queries) error {
			return sql.OpenLines(ctx, line.Key)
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
