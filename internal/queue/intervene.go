package queue

import (
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// EndDeferrals makes tasks that were queued for later due at once. Any other task is left
// alone, and so is a hold-back of their limit keys.
func (q *Queue) EndDeferrals(ctx context.Context, tx *db.Tx, tasks []TaskID) error {
	if len(tasks) == 0 {
		return nil
	}
	tx.Hint(topicTaskReturned, topicAnyTask, topicMaintain)
	return queuesql.New(tx).EndDeferrals(ctx, queuesql.EndDeferralsParams{Flows: flowsOf(tasks), Seqs: seqsOf(tasks)})
}

// MarkAllCheckpoints is MarkCheckpoints for every task of these flows.
func (q *Queue) MarkAllCheckpoints(ctx context.Context, tx *db.Tx, flows []uuid.UUID) error {
	if len(flows) == 0 {
		return nil
	}
	return queuesql.New(tx).MarkAllCheckpoints(ctx, flows)
}
