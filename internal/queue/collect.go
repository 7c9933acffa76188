package queue

import (
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// maxDeletedRows bounds one transaction of Collect.
const maxDeletedRows = 5000

// Collect deletes what has no more use: admissions that have left their window,
// past budget periods, limit keys that are not in use, closed breakers, unused routes, workers not seen for an
// hour and receipts older than a day. Run deletes empty gates and lines.
func (q *Queue) Collect(ctx context.Context) error {
	for _, deleteOld := range []func(*queuesql.Queries, context.Context, int32) ([]bool, error){
		(*queuesql.Queries).DeleteOldAdmissions,
		(*queuesql.Queries).DeleteOldBudgetUse,
		(*queuesql.Queries).DeleteOldLimitUse,
		(*queuesql.Queries).DeleteOldBreakers,
		(*queuesql.Queries).DeleteOldWorkers,
		(*queuesql.Queries).DeleteOldReceipts,
	} {
		for full := true; full; {
			deleted, err := transact(ctx, q, func(sql *queuesql.Queries) ([]bool, error) { return deleteOld(sql, ctx, maxDeletedRows) })
			if err != nil {
				return err
			}
			full = len(deleted) == maxDeletedRows
		}
	}
	return queuesql.New(q.db.Plain()).DeleteOldRoutes(ctx)
}

// EraseFlows deletes up to limit rows of erased flows, and says how many. Fewer
// than limit means that none is left.
func EraseFlows(ctx context.Context, tx *db.Tx, flows []uuid.UUID, limit int) (int, error) {
	sql := queuesql.New(tx)
	tasks, err := sql.EraseTasks(ctx, queuesql.EraseTasksParams{Flows: flows, Most: int32(limit)})
	if err != nil {
		return 0, err
	}
	receipts, err := sql.EraseReceipts(ctx, queuesql.EraseReceiptsParams{Flows: flows, Most: int32(limit - len(tasks))})
	return len(tasks) + len(receipts), err
}
