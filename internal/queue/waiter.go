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
	// maxGroups bounds the claim groups whose cursors are remembered while nobody waits.
	maxGroups = 4096
)

var errTooManyWaiters = fault.New(fault.Unavailable, "overloaded", "this process already holds %d waiting claims; try again shortly", MaxWaiters)

// waiter is one call of Claim. Queue.mu guards its flags.
type waiter struct {
	Request
	since  time.Time
	answer chan answer

	included     bool // a batch that claims for it is under way
	foundNothing bool // a batch that began after it joined had no task for it
	expired      bool // its time is up, but it gets no empty answer before foundNothing
}

type answer struct {
	tasks []Task
	err   error
}

func newWaiter(r Request) *waiter {
	return &waiter{Request: r, since: time.Now(), answer: make(chan answer, 1), expired: r.Wait == 0}
}

// await joins the waiters of the request's claim group, and returns its answer.
func (q *Queue) await(ctx context.Context, r Request) ([]Task, error) {
	if r.next != nil {
		return r.next.await(ctx)
	}
	w := newWaiter(r)
	g, err := q.join(w)
	if g == nil {
		return nil, err
	}
	return g.awaitAnswer(ctx, w)
}

func (g *claimGroup) awaitAnswer(ctx context.Context, w *waiter) ([]Task, error) {
	timeUp := time.NewTimer(w.Wait)
	defer timeUp.Stop()
	for {
		select {
		case a := <-w.answer:
			return a.tasks, a.err
		case <-timeUp.C:
			g.expire(w)
			continue
		case <-ctx.Done():
		case <-g.q.closed:
		}
		g.leave(w)
		a := <-w.answer
		if len(a.tasks) == 0 {
			a.err = ctx.Err()
		}
		return a.tasks, a.err
	}
}

// join adds a waiter to its group, and starts the group's dispatcher. It gives no group once the queue is closed.
func (q *Queue) join(w *waiter) (*claimGroup, error) {
	key := w.groupKey()
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.isClosed() {
		return nil, nil
	}
	if q.waiting >= MaxWaiters {
		return nil, errTooManyWaiters
	}
	g := q.groups[key]
	if g == nil {
		for other, idle := range q.groups {
			if len(q.groups) < maxGroups {
				break
			}
			if !q.dispatched[idle] {
				delete(q.groups, other)
			}
		}
		g = newClaimGroup(q, w.Request)
		q.groups[key] = g
	}
	q.waiting++
	g.waiters = append(g.waiters, w)
	// A new waiter usually needs no claim of its own: a hint or the next poll will cause one. It does
	// if its wait is short, if hints from other processes cannot reach us, or to have its worker recorded.
	if w.Wait < 2*q.db.PollInterval() || q.db.Pooled || g.recorded.due(w.Worker, w.since) {
		g.mayHaveTasks = true
	}
	if !q.dispatched[g] {
		q.dispatched[g] = true
		q.dispatching.Go(g.dispatch)
	}
	pace.Wake(g.wake)
	return g, nil
}

// expire ends a wait whose time is up, unless a claim for it is under way or has yet to be made.
func (g *claimGroup) expire(w *waiter) {
	g.q.mu.Lock()
	defer g.q.mu.Unlock()
	if w.foundNothing && !w.included {
		g.answer(w, answer{})
	}
	w.expired = true
}

// leave ends a wait at once. Tasks that are being claimed for it will be handed back.
func (g *claimGroup) leave(w *waiter) {
	g.q.mu.Lock()
	defer g.q.mu.Unlock()
	g.answer(w, answer{})
}

// answer ends a wait, and reports whether it was still waiting. It needs Queue.mu.
func (g *claimGroup) answer(w *waiter, a answer) bool {
	i := slices.Index(g.waiters, w)
	if i < 0 {
		return false
	}
	g.waiters = slices.Delete(g.waiters, i, i+1)
	g.q.waiting--
	w.answer <- a
	return true
}
