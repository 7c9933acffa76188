package engine

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/pace"
)

// AwaitEnd returns once a flow has ended, or after wait. It holds no connection meanwhile.
func (e *Engine) AwaitEnd(ctx context.Context, uid uuid.UUID, wait time.Duration) error {
	if wait <= 0 {
		return nil
	}
	timeout := time.NewTimer(wait)
	defer timeout.Stop()
	woken := make(chan struct{}, 1)
	wake := func() { pace.Wake(woken) }
	defer e.waits.Watch(endWaiter{uid, wake}, map[string]func(){TopicEnded(uid): wake})()
	for {
		live, err := flowsql.New(e.db.Direct).LiveFlows(ctx, []uuid.UUID{uid})
		if err != nil || len(live) == 0 {
			return err
		}
		select {
		case <-woken:
			continue
		case <-ctx.Done():
			return ctx.Err()
		case <-timeout.C:
		case <-e.waits.stopped:
		}
		return nil
	}
}

// StopWaiting makes every AwaitEnd, now and later, answer at once. It is for shutdown.
func (e *Engine) StopWaiting() { e.waits.stop() }

// waits are the calls of AwaitEnd in this process.
type waits struct {
	*db.Watcher[endWaiter]
	stopped <-chan struct{}
	stop    context.CancelFunc
}

type endWaiter struct {
	uid  uuid.UUID
	wake func()
}

func newWaits(d *db.DB) *waits {
	ctx, stop := context.WithCancel(context.Background())
	return &waits{stopped: ctx.Done(), stop: stop, Watcher: db.NewWatcher(d, func(waiters []endWaiter) { wakeEnded(d, waiters) })}
}

func wakeEnded(d *db.DB, waiters []endWaiter) {
	uids := make([]uuid.UUID, len(waiters))
	for i, w := range waiters {
		uids[i] = w.uid
	}
	uids, err := flowsql.New(d.Direct).LiveFlows(context.Background(), uids)
	if err != nil {
		return // the next poll tries again
	}
	live := make(map[uuid.UUID]bool, len(uids))
	for _, uid := range uids {
		live[uid] = true
	}
	for _, w := range waiters {
		if !live[w.uid] {
			w.wake()
		}
	}
}
