package queue

import (
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// TaskRange is those of a flow's tasks whose numbers are above After and at most Through.
type TaskRange struct {
	Flow           uuid.UUID
	After, Through int64
}

func rangeColumns(ranges []TaskRange) (flows []uuid.UUID, afters, throughs []int64) {
	return column(ranges, func(r TaskRange) uuid.UUID { return r.Flow }),
		column(ranges, func(r TaskRange) int64 { return r.After }),
		column(ranges, func(r TaskRange) int64 { return r.Through })
}

// Shorten cuts a range down to its first maxTasks tasks. One that has no more is returned as it is.
func (q *Queue) Shorten(ctx context.Context, tx *db.Tx, r TaskRange, maxTasks int) (TaskRange, error) {
	seqs, err := queuesql.New(tx).SeqsAfter(ctx, queuesql.SeqsAfterParams{Flow: r.Flow, After: r.After, Skip: int32(maxTasks - 1)})
	if len(seqs) == 2 && seqs[1] <= r.Through {
		r.Through = seqs[0]
	}
	return r, err
}

// EndActivities cancels tasks, holds aside.
func (q *Queue) EndActivities(ctx context.Context, tx *db.Tx, ranges []TaskRange) error {
	if len(ranges) == 0 {
		return nil
	}
	tx.Hint(topicAnyKey)
	flows, afters, throughs := rangeColumns(ranges)
	return queuesql.New(tx).EndActivities(ctx, queuesql.EndActivitiesParams{Flows: flows, Afters: afters, Throughs: throughs})
}

// Pause keeps tasks from being claimed. Those that are running go on.
func (q *Queue) Pause(ctx context.Context, tx *db.Tx, ranges []TaskRange) error {
	return setPaused(ctx, tx, ranges, true)
}

// Resume undoes Pause. The tasks keep their places.
func (q *Queue) Resume(ctx context.Context, tx *db.Tx, ranges []TaskRange) error {
	if len(ranges) > 0 {
		tx.Hint(topicTaskReturned, topicAnyTask, topicMaintain)
	}
	return setPaused(ctx, tx, ranges, false)
}

func setPaused(ctx context.Context, tx *db.Tx, ranges []TaskRange, paused bool) error {
	if len(ranges) == 0 {
		return nil
	}
	flows, afters, throughs := rangeColumns(ranges)
	return queuesql.New(tx).SetPaused(ctx, queuesql.SetPausedParams{Flows: flows, Afters: afters, Throughs: throughs, Paused: paused})
}
