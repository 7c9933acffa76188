package queue

import (
	"context"
	"slices"
	"time"
)

// NextClaim is a claim for the slots that some reports will free. It is made in their transaction if
// it can be, and otherwise after their commit. So the tasks that they create compete for those slots.
type NextClaim struct {
	q      *Queue
	key    string
	waiter *waiter

	// Guarded by Queue.mu.
	group *claimGroup // set while it has joined one
	asked bool        // its answer has been asked for, so it is too late for Offer
}

// NewNextClaim checks a request, whose wait is ignored. Once the claim may have been offered, the caller
// must either give its Request to Claim or call Drop.
func (q *Queue) NewNextClaim(r Request) (*NextClaim, error) {
	r, err := r.checked()
	if err != nil {
		return nil, err
	}
	r.Wait = 0
	return &NextClaim{q: q, key: r.groupKey(), waiter: newWaiter(r)}, nil
}

// Request is what Claim takes to give this claim's tasks.
func (n *NextClaim) Request() Request {
	r := n.waiter.Request
	r.next = n
	return r
}

// Offer makes waiters of claims, for a transaction that is about to serve waiters. They go first, which takes
// nothing from the others: each asks only for the slots that it frees. withdraw removes those that were not served.
func (q *Queue) Offer(claims []*NextClaim) (withdraw func()) {
	if len(claims) == 0 {
		return func() {}
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	var joined []*NextClaim
	for _, n := range slices.Backward(claims) {
		g, w := q.groups[n.key], n.waiter
		// Only a claim of the dispatcher's own records a worker.
		if n.asked || n.group != nil || !q.dispatched[g] || g.claiming || g.recorded.due(w.Worker, w.since) {
			continue
		}
		n.group, g.waiters, joined = g, slices.Insert(g.waiters, 0, w), append(joined, n)
		q.waiting++
	}
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		for _, n := range joined {
			if i := slices.Index(n.group.waiters, n.waiter); i >= 0 && !n.waiter.included && !n.asked {
				n.group.waiters, n.group = slices.Delete(n.group.waiters, i, i+1), nil
				q.waiting--
			}
		}
	}
}

// await gives the tasks that the transaction leased, or else makes the claim now. It makes none
// if a waiter would get none: the group's last claim left nothing behind, and no hint has come since.
func (n *NextClaim) await(ctx context.Context) ([]Task, error) {
	q, w := n.q, n.waiter
	q.mu.Lock()
	n.asked = true
	joined, g := n.group, q.groups[n.key]
	nothingNew := q.dispatched[g] && !g.claiming && !g.claimDue(time.Now()) && !g.recorded.due(w.Worker, w.since)
	q.mu.Unlock()
	switch {
	case joined != nil:
		return joined.awaitAnswer(ctx, w)
	case nothingNew || ctx.Err() != nil:
		return nil, nil
	}
	return q.await(ctx, w.Request)
}

// Drop gives up a claim, which may be nil, and hands back whatever was leased for it.
func (n *NextClaim) Drop() {
	if n == nil {
		return
	}
	ended, end := context.WithCancel(context.Background())
	end()
	tasks, _ := n.await(ended)
	n.q.abandon(tasks)
}
