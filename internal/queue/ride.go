package queue

import (
	"context"
	"slices"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/pace"
)

// maxRideKinds bounds the kinds that a transaction looks through for one to serve.
const maxRideKinds = 16

// ClaimWith may end tx with the claim that its hints would cause in this process, which
// saves that claim a commit. It is the ordinary claim, so it takes what is next in
// turn, whoever queued it. It comes last, so the admission lock covers no other work.
// Those waiters get nothing else meanwhile, so tx must have only quick writes queued.
func (q *Queue) ClaimWith(ctx context.Context, tx *db.Tx) error {
	k, r := q.board(tx.Hints())
	if r == nil {
		return nil
	}
	answered := false
	tx.Finally(func(committed bool) { go k.land(r, committed && answered) })
	tx.CommitWithNextQuery()
	err := k.send(ctx, tx, r)
	answered = err == nil
	return err
}

// land finishes a round that rode, and gives the kind back to its dispatcher.
func (k *kind) land(r *round, answered bool) {
	defer pace.Poke(k.wake)
	if answered {
		k.finish(r, k.deal(r))
		return
	}
	k.q.mu.Lock()
	k.echoes, k.stale = nil, true
	k.q.mu.Unlock()
	k.finish(r, k.claim(r))
}

// board begins a round for an idle kind that these hints would wake, if there is one.
func (q *Queue) board(hints []string) (*kind, *round) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(hints) == 0 || len(q.dispatched) > maxRideKinds || q.isClosed() || slices.Contains(hints, topicRewind) {
		return nil, nil
	}
	for k := range q.dispatched {
		// A rescan needs a connection of its own, and a transaction must not wait for one.
		if k.claiming || len(k.waiters) == 0 || k.unanswered != nil || k.rescanDue() {
			continue
		}
		echoes := slices.DeleteFunc(slices.Clone(hints), func(topic string) bool {
			wakes := slices.Contains(k.taskTopics, topic) || k.gated && slices.Contains(k.keyTopics, topic)
			return !wakes
		})
		if len(echoes) > 0 {
			k.echoes = echoes
			return k, k.begin(false)
		}
	}
	return nil, nil
}
