package queue

import (
	"context"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// maxServedGroups bounds the search for a group. With more groups, none is served.
	maxServedGroups = 16
	// Waiters get nothing else until the commit, so a transaction that writes more than this serves none.
	maxServingBytes = 1 << 20
	// After more than this, it is faster to claim on another connection, beside the next transaction.
	maxClaimingBytes = 32 << 10
)

// Serve is Enqueue as the last thing that tx does. In the same commit it gives tasks to one group of
// waiters in this process. bytes is roughly what tx has queued to write, none of which may wait for a lock.
//
// If nothing else waits for that group, the new tasks are handed over: they are stored with their leases. Otherwise
// the group's claim becomes tx's last statement, and takes whatever is next. Either is the first try of a claim batch.
func (q *Queue) Serve(ctx context.Context, tx *db.Tx, tasks []NewTask, bytes int) error {
	if bytes <= maxServingBytes {
		if h := q.beginHandover(tx.Hints(), tasks); h != nil {
			return h.group.share(tx, h.batch, h.answer, func() error { return h.send(ctx, tx) })
		}
	}
	if err := q.Enqueue(ctx, tx, tasks); err != nil || bytes > maxClaimingBytes {
		return err
	}
	g, b := q.beginSharedClaim(tx.Hints())
	if b == nil {
		return nil
	}
	return g.share(tx, b, func() { g.finish(b, g.resultOf(b)) }, func() error { return g.send(ctx, tx, b) })
}

// idleGroups lists the groups that a transaction with these hints may serve. It needs Queue.mu.
func (q *Queue) idleGroups(hints []string) (idle []*claimGroup) {
	if len(q.dispatched) > maxServedGroups || q.isClosed() || slices.Contains(hints, topicTaskReturned) {
		return nil
	}
	for g := range q.dispatched {
		// A rescan or an undo needs a connection of its own, and a transaction must not wait for one.
		if !g.claiming && len(g.waiters) > 0 && g.unanswered == nil && !g.rescanDue() {
			idle = append(idle, g)
		}
	}
	return idle
}

// waking picks the hints that would make the group claim.
func (g *claimGroup) waking(hints []string) []string {
	return slices.DeleteFunc(slices.Clone(hints), func(topic string) bool {
		wakes := slices.Contains(g.taskTopics, topic) || g.gated && slices.Contains(g.keyTopics, topic)
		return !wakes
	})
}

// beginSharedClaim begins a batch for an idle group that these hints would wake, if there is one.
func (q *Queue) beginSharedClaim(hints []string) (*claimGroup, *claimBatch) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, g := range q.idleGroups(hints) {
		if waking := g.waking(hints); len(waking) > 0 {
			b := g.nextBatch()
			g.ownHints = waking
			g.begin(b)
			return g, b
		}
	}
	return nil, nil
}

// share makes a batch's first try with send, whose query takes the commit along. Then answer ends the batch.
// If the transaction failed or its reply was lost, the batch is tried again by itself instead.
func (g *claimGroup) share(tx *db.Tx, b *claimBatch, answer func(), send func() error) error {
	answered := false
	tx.Finally(func(committed bool) {
		go func() {
			defer pace.Wake(g.wake)
			if committed && answered {
				answer()
				return
			}
			g.q.mu.Lock()
			g.ownHints, g.mayHaveTasks = nil, true
			g.q.mu.Unlock()
			g.finish(b, g.claim(b))
		}()
	})
	tx.CommitWithNextQuery()
	b.sentAt = time.Now()
	err := send()
	if answered = err == nil; tx.Committed() {
		return nil // the transaction's own writes stand, whatever became of the claim's rows
	}
	return err
}
