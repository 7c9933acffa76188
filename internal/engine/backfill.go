package engine

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

// The first release stores no synopsis, and nothing shows whether one of its processes still runs. So the
// backfill passes over every flow that has not completed, again and again, and rests between passes.
const (
	backfillPoll = 5 * time.Second
	// Reading a flow takes a few microseconds, so the rests keep the backfill to a thousandth of a core.
	restPerFlowRead = 3 * time.Millisecond
	// A pass that found work rests for this fraction of that, since such a process may be running.
	busyRestDivisor = 30

	// The bounds of one transaction.
	backfillReads  = 2000
	backfillWrites = 100
	backfillWork   = 4 * flow.MachineWork
)

var backfillOrder = []string{string(flow.Failed), string(flow.Running), string(flow.Paused), string(flow.Cancelled)}

// Backfill gives a synopsis to the flows that the first release wrote, until ctx ends. Processes share the work.
func (e *Engine) Backfill(ctx context.Context) {
	db.RunInBackground(ctx, backfillPoll, e.log, "backfilling what flows are found by", e.backfillSome)
}

// backfillSome takes the pass a little further, if it is due, and reports whether it has more to do.
func (e *Engine) backfillSome(ctx context.Context) (more bool, _ error) {
	err := e.db.Tx(ctx, func(tx *db.Tx) error {
		sql := flowsql.New(tx)
		due, err := sql.LockBackfill(ctx)
		if err != nil || len(due) == 0 {
			return err
		}
		if err := sql.ForbidSorting(ctx); err != nil {
			return err
		}
		at := due[0]
		pass := flowsql.SaveBackfillParams{NamespaceID: at.NamespaceID, AfterUID: at.AfterUID, FlowsRead: at.FlowsRead, FlowsFilled: at.FlowsFilled}
		for _, pass.Status = range backfillOrder[max(slices.Index(backfillOrder, at.Status), 0):] {
			if more, err = e.backfillStatus(ctx, tx, &pass); err != nil {
				return err
			}
			if more {
				return sql.SaveBackfill(ctx, pass)
			}
			pass.NamespaceID, pass.AfterUID = 0, uuid.Nil
		}
		rest := time.Duration(pass.FlowsRead) * restPerFlowRead
		if pass.FlowsFilled > 0 {
			rest /= busyRestDivisor
			tx.AfterCommit(func() {
				e.log.Info("flows that an earlier release wrote can now be found by every filter", "flows", pass.FlowsFilled)
			})
		}
		return sql.SaveBackfill(ctx, flowsql.SaveBackfillParams{RestMs: rest.Milliseconds()})
	})
	return more, err
}

// backfillStatus moves pass on through the flows of its status, and reports whether it has done enough for one transaction.
func (e *Engine) backfillStatus(ctx context.Context, tx *db.Tx, pass *flowsql.SaveBackfillParams) (enough bool, _ error) {
	sql := flowsql.New(tx)
	scanned, err := sql.ScanSynopses(ctx, flowsql.ScanSynopsesParams{
		Status: pass.Status, NamespaceID: pass.NamespaceID, AfterUID: pass.AfterUID, MaxRead: backfillReads,
	})
	if err != nil {
		return false, err
	}
	var outdated []uuid.UUID
	for _, f := range scanned {
		if f.Outdated && len(outdated) < backfillWrites {
			outdated = append(outdated, f.UID)
		}
	}
	rows, err := lockRows(ctx, sql, outdated)
	if err != nil {
		return false, err
	}
	var (
		save       flowsql.SaveSynopsesParams
		seen, work int
	)
	for _, f := range scanned {
		if seen == backfillWrites || work >= backfillWork {
			break
		}
		pass.NamespaceID, pass.AfterUID, pass.FlowsRead = f.NamespaceID, f.UID, pass.FlowsRead+1
		if f.Outdated {
			seen++
		}
		if rows[f.UID] == nil { // it is up to date, or busy and left for the next pass
			continue
		}
		switch synopsis, err := e.synopsisOf(ctx, tx, rows[f.UID], &work); {
		case failsAllFlows(err):
			return false, err
		case err != nil:
			e.log.Debug("a flow cannot be backfilled", "flow_id", *rows[f.UID].ID, "error", err)
		default:
			save.UID, save.Synopsis = append(save.UID, f.UID), append(save.Synopsis, synopsisColumn(synopsis))
		}
	}
	pass.FlowsFilled += int64(len(save.UID))
	tx.AfterCommit(func() { e.metrics.backfilled.Add(float64(len(save.UID))) })
	return seen > 0 || len(scanned) == backfillReads, unlessEmpty(ctx, len(save.UID), sql.SaveSynopses, save)
}

// lockRows leaves out the flows that another transaction holds.
func lockRows(ctx context.Context, sql *flowsql.Queries, uids []uuid.UUID) (map[uuid.UUID]*flowsql.Flow, error) {
	rows := map[uuid.UUID]*flowsql.Flow{}
	if len(uids) == 0 {
		return rows, nil
	}
	locked, err := sql.LockFlows(ctx, uids)
	for i := range locked {
		rows[locked[i].Flow.UID] = &locked[i].Flow
	}
	return rows, err
}

func (e *Engine) synopsisOf(ctx context.Context, tx *db.Tx, row *flowsql.Flow, work *int) (s flow.Synopsis, err error) {
	if flow.Status(row.Status).Ended() {
		s.Error, err = briefError(ctx, tx, row)
		return s, err
	}
	err = e.askCore(ctx, tx, row, work, func(m *flow.Machine) (err error) {
		s, err = m.Synopsis()
		return err
	})
	return s, err
}
