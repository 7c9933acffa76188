package queue

import (
	"context"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// MaxWaiters bounds the claims that one process holds open.
	MaxWaiters = 50_000
	// maxKinds bounds the kinds whose turns are remembered while nobody waits.
	maxKinds = 4096
)

var errTooManyWaiters = fault.New(fault.Unavailable, "overloaded", "this process already holds %d waiting claims; try again shortly", MaxWaiters)

// waiter is one call of Claim. Queue.mu guards its flags.
type waiter struct {
	Request
	since  time.Time
	answer chan answer

	offered bool // a claim that includes it is under way
	checked bool // a claim sent after it came has found nothing for it
	expired bool // its time is up, but it still awaits such a claim
}

type answer struct {
	tasks []Task
	err   error
}

// await joins the waiters of the request's kind, and returns its answer.
func (q *Queue) await(ctx context.Context, r Request) ([]Task, error) {
	w := &waiter{Request: r, since: time.Now(), answer: make(chan answer, 1), expired: r.Wait == 0}
	k, err := q.join(w)
	if k == nil {
		return nil, err
	}
	timeUp := time.NewTimer(r.Wait)
	defer timeUp.Stop()
	for {
		select {
		case a := <-w.answer:
			return a.tasks, a.err
		case <-timeUp.C:
			k.expire(w)
			continue
		case <-ctx.Done():
		case <-q.closed:
		}
		k.leave(w)
		a := <-w.answer
		if len(a.tasks) == 0 {
			a.err = ctx.Err()
		}
		return a.tasks, a.err
	}
}

// join gives no kind once the queue is closed.
func (q *Queue) join(w *waiter) (*kind, error) {
	key := w.kindKey()
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.isClosed() {
		return nil, nil
	}
	if q.waiting >= MaxWaiters {
		return nil, errTooManyWaiters
	}
	k := q.kinds[key]
	if k == nil {
		for other, idle := range q.kinds {
			if len(q.kinds) < maxKinds {
				break
			}
			if !q.dispatched[idle] {
				delete(q.kinds, other)
			}
		}
		k = newKind(q, w.Request)
		q.kinds[key] = k
	}
	q.waiting++
	k.waiters = append(k.waiters, w)
	// One that will outlast the next poll can trust that the queue is as empty as it
	// was, unless hints from other processes cannot reach us.
	if w.Wait < 2*q.db.PollInterval() || q.db.Pooled || k.seen.due(w.Worker, w.since) {
		k.stale = true
	}
	if !q.dispatched[k] {
		q.dispatched[k] = true
		q.dispatching.Go(k.dispatch)
	}
	pace.Poke(k.wake)
	return k, nil
}

// expire ends a wait whose time is up, unless a claim is under way or still owed to it.
func (k *kind) expire(w *waiter) {
	k.q.mu.Lock()
	defer k.q.mu.Unlock()
	if w.checked && !w.offered {
		k.answer(w, answer{})
	}
	w.expired = true
}

// leave ends a wait at once. Tasks that are being claimed for it will be handed back.
func (k *kind) leave(w *waiter) {
	k.q.mu.Lock()
	defer k.q.mu.Unlock()
	k.answer(w, answer{})
}

// answer ends a wait, and reports whether it was still on. It needs Queue.mu.
func (k *kind) answer(w *waiter, a answer) bool {
	i := slices.Index(k.waiters, w)
	if i < 0 {
		return false
	}
	k.waiters = slices.Delete(k.waiters, i, i+1)
	k.q.waiting--
	w.answer <- a
	return true
}
