package engine

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/pace"
)

// Wait describes a flow once it has ended, or after wait. It holds no connection meanwhile.
func (e *Engine) Wait(ctx context.Context, uid uuid.UUID, wait time.Duration) (Flow, error) {
	if wait <= 0 {
		return e.Get(ctx, uid)
	}
	timeout := time.NewTimer(wait)
	defer timeout.Stop()
	woken, stop := e.endings.watch(uid)
	defer stop()
	for {
		live, err := flowsql.New(e.db.Direct).LiveFlows(ctx, []uuid.UUID{uid})
		if err != nil {
			return Flow{}, err
		}
		if len(live) == 0 {
			return e.Get(ctx, uid)
		}
		select {
		case <-woken:
			continue
		case <-ctx.Done():
			return Flow{}, ctx.Err()
		case <-timeout.C:
		case <-e.endings.closing:
		}
		return e.Get(ctx, uid)
	}
}

// StopWaiting makes every Wait, now and later, answer at once. It is for shutdown.
func (e *Engine) StopWaiting() { e.endings.closeOnce.Do(func() { close(e.endings.closing) }) }

// endings wakes those who wait for flows to end: by a hint, or else by one poll for them all.
type endings struct {
	db        *db.DB
	closing   chan struct{}
	closeOnce sync.Once

	mu      sync.Mutex
	waiters map[*func()]uuid.UUID
	polling bool
}

func newEndings(d *db.DB) *endings {
	return &endings{db: d, closing: make(chan struct{}), waiters: map[*func()]uuid.UUID{}}
}

func (n *endings) watch(uid uuid.UUID) (<-chan struct{}, func()) {
	woken := make(chan struct{}, 1)
	wake := func() { pace.Poke(woken) }
	unsubscribe := n.db.Hints.Subscribe(TopicEnded(uid), wake)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.waiters[&wake] = uid
	if !n.polling {
		n.polling = true
		go n.poll()
	}
	return woken, func() {
		unsubscribe()
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.waiters, &wake)
	}
}

// poll runs for as long as anyone waits.
func (n *endings) poll() {
	for {
		time.Sleep(n.db.PollInterval())
		n.mu.Lock()
		waiters := maps.Clone(n.waiters)
		n.polling = len(waiters) > 0
		n.mu.Unlock()
		if len(waiters) == 0 {
			return
		}
		uids, err := flowsql.New(n.db.Direct).LiveFlows(context.Background(), slices.Collect(maps.Values(waiters)))
		if err != nil {
			continue
		}
		live := make(map[uuid.UUID]bool, len(uids))
		for _, uid := range uids {
			live[uid] = true
		}
		for wake, uid := range waiters {
			if !live[uid] {
				(*wake)()
			}
		}
	}
}
