package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// errSharesLock leaves a start for its next try, which sees what became of the one before it.
var errSharesLock = errors.New("an earlier start of the batch has its lock name")

// insertResult is what became of a pendingStart.
type insertResult int

const (
	notInserted insertResult = iota // its id or a key is taken, or its definition is out of date
	inserted
	callTaken // another process is starting this child, or its parent has withdrawn the call
)

// insert commits a batch of new flows with their first tasks and timers.
func (e *Engine) insert(ctx context.Context, starts []*pendingStart) ([]db.Result[insertResult], error) {
	results := make([]db.Result[insertResult], len(starts))
	return results, e.db.Tx(ctx, func(tx *db.Tx) error {
		if err := lockStarts(ctx, tx, starts, results); err != nil {
			return err
		}
		held, err := lockCalls(ctx, tx, starts)
		if err != nil {
			return err
		}
		if err := checkOverlaps(ctx, tx, starts, results); err != nil {
			return err
		}
		order := make([]int, 0, len(starts))
		for i, p := range starts {
			switch {
			case p.call != nil && !held[p.call.key()]:
				results[i].Value = callTaken
			case results[i].Err == nil:
				order = append(order, i)
			}
		}
		// Two batches that took their ids in different orders would deadlock.
		slices.SortStableFunc(order, func(i, j int) int { return compareStarts(starts[i], starts[j]) })
		index := make(map[uuid.UUID]int, len(order))
		var rows flowRows
		for _, i := range order {
			index[starts[i].row.UID] = i
			rows.add(starts[i])
		}
		uids, err := flowsql.New(tx).InsertFlows(ctx, rows.params)
		if err != nil {
			return err
		}

		var w writes
		bytes := 0
		for _, uid := range uids {
			results[index[uid]].Value = inserted
		}
		for i, p := range starts {
			if results[i].Value != inserted {
				continue
			}
			if err := p.write(&w); err != nil {
				return err
			}
			bytes += p.size()
		}
		tx.AfterCommit(func() { e.metrics.started.Add(float64(len(uids))) })
		return e.flushAndServe(ctx, tx, &w, bytes)
	})
}

// lockStarts takes the starts' lock names. Of those that share one, only the first goes into this batch.
func lockStarts(ctx context.Context, tx *db.Tx, starts []*pendingStart, results []db.Result[insertResult]) error {
	var names []string
	for i, p := range starts {
		switch name := p.lockName(); {
		case name == "":
		case slices.Contains(names, name):
			results[i].Err = errSharesLock
		default:
			names = append(names, name)
		}
	}
	return unlessEmpty(ctx, len(names), flowsql.New(tx).LockStarts, names)
}

// checkOverlaps refuses the starts of schedules that have a live flow and skip overlaps.
func checkOverlaps(ctx context.Context, tx *db.Tx, starts []*pendingStart, results []db.Result[insertResult]) error {
	var (
		wanted  flowsql.LiveScheduledFlowsParams
		indexes []int
	)
	for i, p := range starts {
		if p.SkipOverlap != "" {
			wanted.NamespaceID, wanted.Prefix = append(wanted.NamespaceID, p.namespace), append(wanted.Prefix, p.SkipOverlap)
			indexes = append(indexes, i)
		}
	}
	if len(indexes) == 0 {
		return nil
	}
	rows, err := flowsql.New(tx).LiveScheduledFlows(ctx, wanted)
	for _, live := range rows {
		results[indexes[live.Place]].Err = fault.New(fault.Conflict, "flow_not_ended",
			"the schedule has overlap: skip, and its flow %q has not ended; wait for that flow, or cancel it", live.ID)
	}
	return err
}

func compareStarts(x, y *pendingStart) int {
	return cmp.Or(
		cmp.Compare(x.namespace, y.namespace),
		cmp.Compare(x.heldKey(), y.heldKey()),
		cmp.Compare(x.IdempotencyKey, y.IdempotencyKey),
		cmp.Compare(x.facts.ID, y.facts.ID),
	)
}

func (p *pendingStart) write(w *writes) error {
	w.now = slices.MaxFunc([]time.Time{w.now, p.row.CreatedAt}, time.Time.Compare)
	if p.Change != nil {
		w.audit = append(w.audit, auditEntry{p.Change, tenant.Detail{"flow_id": p.facts.ID}})
	}
	if p.call != nil {
		if err := p.call.markTaken(w); err != nil {
			return err
		}
	}
	return w.add(p.storedFlow, p.changes, p.rows, nil)
}

// heldKey is the coalesce key that the flow keeps until it begins, or empty.
func (p *pendingStart) heldKey() string {
	if p.changes.State.Begun {
		return ""
	}
	return p.coalesceKey()
}
