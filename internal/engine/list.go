package engine

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	// maxListedWaits bounds the waits that a list shows of one flow.
	maxListedWaits = 3
	// maxListWork bounds the reading of large flows' records for one page, at about 5,000 queries.
	maxListWork = 20 * flow.MachineWork
)

// Listed is a flow as a list shows it. Its error and its waits are cut short.
type Listed struct {
	Summary
	Error     *flow.BriefError
	WaitingOn []flow.Wait
}

// List returns up to limit flows, newest first, and the cursor of the next page, which is empty at the
// end. Its effort is bounded, so a page may be short, or even empty, before the end.
func (e *Engine) List(ctx context.Context, namespace int32, filter Filter, cursor string, limit int) (page []Listed, next string, err error) {
	err = e.db.Snapshot(ctx, func(tx *db.Tx) (err error) {
		var uids []uuid.UUID
		if uids, next, err = findPage(ctx, tx, namespace, filter, cursor, limit); err != nil || len(uids) == 0 {
			return err
		}
		if page, err = e.describeListed(ctx, tx, uids); err == nil && len(page) < len(uids) {
			next = page[len(page)-1].UID.String()
		}
		return err
	})
	if err != nil {
		return nil, "", err
	}
	if next != "" && len(page) < limit {
		e.metrics.searchesCutShort.WithLabelValues("list").Inc()
	}
	return page, next, nil
}

// describeListed describes the first of some flows, and as many more as maxListWork allows.
func (e *Engine) describeListed(ctx context.Context, tx *db.Tx, uids []uuid.UUID) (page []Listed, _ error) {
	rows, err := flowsql.New(tx).ListedFlows(ctx, uids)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(rows, func(a, b flowsql.ListedFlowsRow) int { return newestFirst(a.Flow.UID, b.Flow.UID) })
	var live []uuid.UUID
	cancelling := make([]bool, len(rows))
	for i, work := 0, 0; i < len(rows) && work < maxListWork; i++ {
		row := &rows[i].Flow
		labels, origin, err := decodeLineage(row.Labels, row.Origin)
		if err != nil {
			return nil, err
		}
		item := Listed{Summary: Summary{
			UID: row.UID, ID: *row.ID, Definition: row.Definition, Version: row.Version, Status: flow.Status(row.Status),
			Labels: labels, Parent: origin.ParentID, Replays: row.Replays, CreatedAt: row.CreatedAt.UTC(), FinishedAt: db.InUTC(row.FinishedAt),
		}}
		if item.Status.Ended() {
			item.Error, err = briefError(ctx, tx, row)
		} else if live = append(live, row.UID); row.Synopsis != nil || !rows[i].SynopsisIsCurrent {
			err = e.askCore(ctx, tx, row, &work, func(m *flow.Machine) (err error) {
				cancelling[i] = m.Cancelling()
				item.WaitingOn, err = m.Waits(maxListedWaits)
				return err
			})
		}
		// One flow that cannot be read must not hide the others.
		if failsAllFlows(err) {
			return nil, err
		}
		page = append(page, item)
	}
	tasks, err := e.queue.WaitsOfFlows(ctx, tx, live, maxListedWaits)
	for i := range page {
		item := &page[i]
		for _, t := range tasks[item.UID] {
			item.WaitingOn = append(item.WaitingOn, taskWait(explainPause(&rows[i].Flow, t)))
		}
		if !cancelling[i] {
			item.WaitingOn = withPause(&rows[i].Flow, item.WaitingOn, db.TimeOrZero(rows[i].PausedAt))
		}
		item.WaitingOn = item.WaitingOn[:min(len(item.WaitingOn), maxListedWaits)]
		for n := range item.WaitingOn {
			item.WaitingOn[n].Detail = payload.CleanText(item.WaitingOn[n].Detail, flow.MaxBriefBytes)
			item.WaitingOn[n].Options = nil
		}
	}
	return page, err
}

// failsAllFlows tells a fault of the database or the process from a fault of one flow.
func failsAllFlows(err error) bool {
	return err != nil && !errors.Is(err, errNewerFormat) && (db.Retryable(err) || errors.Is(err, pace.ErrNoRoom) || errors.Is(err, pace.ErrOverLimit))
}

// askCore opens the core on a row. It adds to work what the question cost, if that took queries.
func (e *Engine) askCore(ctx context.Context, tx *db.Tx, row *flowsql.Flow, work *int, ask func(*flow.Machine) error) error {
	f, err := e.load(ctx, tx, row)
	if err != nil {
		return err
	}
	m := f.open(new(flow.Machine), f.facts.CreatedAt, false) // no question depends on the time
	err = ask(m)
	if f.records.spilled {
		*work += m.Work()
	}
	return err
}

// briefError returns an ended flow's error, if it has one.
func briefError(ctx context.Context, tx *db.Tx, row *flowsql.Flow) (*flow.BriefError, error) {
	if row.Error == nil {
		return nil, nil
	}
	if row.ErrorReplays != nil && *row.ErrorReplays == row.Replays {
		var synopsis flow.Synopsis
		err := json.Unmarshal(row.Synopsis, &synopsis)
		return synopsis.Error, err
	}
	values := valueReader{conn: tx, uid: row.UID}
	failure := values.json(ctx, flow.Value(row.Error))
	if values.err != nil {
		return nil, values.err
	}
	return flow.BriefErrorOf(failure)
}
