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
	land := func(o outcome) {
		k.finish(r, o)
		pace.Poke(k.wake)
	}
	tx.CommitWithNextQuery()
	err := k.send(ctx, tx, r)
	if err != nil {
		q.mu.Lock()
		k.echoes, k.stale = nil, true
		q.mu.Unlock()
		go func() { land(k.claim(r)) }() // it may have committed
		return err
	}
	tx.AfterCommit(func() { land(k.deal(r)) })
	return nil
}

// board begins a round for an idle kind that these hints would wake, if there is one.
func (q *Queue) board(hints []string) (*kind, *round) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(hints) == 0 || len(q.kinds) > maxRideKinds || q.isClosed() {
		return nil, nil
	}
	for _, k := range q.kinds {
		// A rescan needs a connection of its own, and a transaction must not wait for one.
		if k.claiming || len(k.waiters) == 0 || k.unanswered != nil || k.rescanDue() || slices.Contains(hints, topicRewind) {
			continue
		}
		echoes := slices.DeleteFunc(slices.Clone(hints), func(topic string) bool {
			return !slices.Contains(k.taskTopics, topic) && !(k.gated && slices.Contains(k.keyTopics, topic))
		})
		if len(echoes) > 0 {
			k.echoes = echoes
			return k, k.begin()
		}
	}
	return nil, nil
}
