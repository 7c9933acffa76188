package queue

import (
	"context"
	"slices"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/pace"
)

// maxPiggybackGroups bounds the search for a group. With more groups, no claim piggybacks.
const maxPiggybackGroups = 16

// ClaimWith lets a claim piggyback on tx. If tx's hints would wake waiters in this process,
// their claim becomes its last statement and shares its commit. It is an ordinary claim, so
// it takes whatever is next, not only tx's tasks. Because it comes last, the admission lock
// covers no other work. The waiters get nothing meanwhile, so tx must have only quick writes queued.
func (q *Queue) ClaimWith(ctx context.Context, tx *db.Tx) error {
	g, b := q.beginPiggyback(tx.Hints())
	if b == nil {
		return nil
	}
	answered := false
	tx.Finally(func(committed bool) { go g.finishPiggyback(b, committed && answered) })
	tx.CommitWithNextQuery()
	err := g.send(ctx, tx, b)
	answered = err == nil
	return err
}

// beginPiggyback begins a batch for an idle group that these hints would wake, if there is one.
func (q *Queue) beginPiggyback(hints []string) (*claimGroup, *claimBatch) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(hints) == 0 || len(q.dispatched) > maxPiggybackGroups || q.isClosed() || slices.Contains(hints, topicTaskReturned) {
		return nil, nil
	}
	for g := range q.dispatched {
		// A rescan or an undo needs a connection of its own, and a transaction must not wait for one.
		if g.claiming || len(g.waiters) == 0 || g.unanswered != nil || g.rescanDue() {
			continue
		}
		waking := slices.DeleteFunc(slices.Clone(hints), func(topic string) bool {
			wakes := slices.Contains(g.taskTopics, topic) || g.gated && slices.Contains(g.keyTopics, topic)
			return !wakes
		})
		if len(waking) > 0 {
			g.ownHints = waking
			return g, g.begin(false)
		}
	}
	return nil, nil
}

// finishPiggyback answers the batch's waiters and gives the group back to its dispatcher.
// If the transaction failed or its reply was lost, the claim is first repeated by itself.
func (g *claimGroup) finishPiggyback(b *claimBatch, answered bool) {
	defer pace.Wake(g.wake)
	if answered {
		g.finish(b, g.resultOf(b))
		return
	}
	g.q.mu.Lock()
	g.ownHints, g.mayHaveTasks = nil, true
	g.q.mu.Unlock()
	g.finish(b, g.claim(b))
}
