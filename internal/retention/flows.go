package retention

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/retentionsql"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/webhook"
)

const (
	maxBatch = 1000
	// A transaction deletes at most this many rows of a table for each flow of a full batch.
	rowsPerFlow = 10
	// A batch that takes longer, as one of huge families may, is given up and halved.
	batchTimeout = 10 * time.Second
	// An ending commits after its finished_at, but never by this much.
	commitLag = 2 * db.TxTimeout
	// A flow that is still needed is asked about less and less often, down to this.
	longestRecheck = time.Hour
)

var (
	// errOtherPass means that another pass is at work, and will go on until nothing is left.
	errOtherPass = errors.New("another pass is running")
	// errUnfinished means that a pass ran out of time, and another should follow at once.
	errUnfinished = errors.New("the pass ran out of time")
)

// deleteFlows takes batches from each source alternately, so that none starves another.
func (r *Retention) deleteFlows(ctx context.Context, deadline time.Time) error {
	// A scan passes each flow once, so it must stay commitLag behind to miss none. With a
	// shorter retention a second scan deletes promptly, and the first catches late commits.
	// The names are those of the stored cursors.
	sources := []source{(*batch).erased, (*batch).dueRechecks, (*batch).generations, scan("settled", max(r.keep, commitLag))}
	if r.keep < commitLag {
		sources = append(sources, scan("prompt", r.keep))
	}
	for anyMore := true; anyMore; {
		anyMore = false
		for _, from := range sources {
			if time.Now().After(deadline) {
				return errUnfinished
			}
			more, err := r.runBatch(ctx, from)
			if errors.Is(err, errOtherPass) {
				return nil
			} else if err != nil {
				return err
			}
			anyMore = anyMore || more
		}
	}
	r.caughtUp.SetToCurrentTime()
	return nil
}

// batch is one transaction of a pass.
type batch struct {
	*Retention
	tx      *db.Tx
	queries *retentionsql.Queries
	now     time.Time
	size    int32
	more    bool // another batch would find work
	gone    int
}

// source deals with the next flows of one kind.
type source func(*batch, context.Context) error

func (r *Retention) runBatch(ctx context.Context, from source) (more bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	b := &batch{Retention: r, size: r.batchSize.Load()}
	err = r.db.Tx(ctx, func(tx *db.Tx) error {
		b.tx, b.queries = tx, retentionsql.New(tx)
		lock, err := b.queries.TryLock(ctx)
		if err != nil {
			return err
		}
		if !lock.Taken {
			return errOtherPass
		}
		b.now = lock.Now
		return from(b, ctx)
	})
	switch {
	case err == nil:
		r.deleted.Add(float64(b.gone))
		if b.more {
			r.batchSize.Store(min(b.size+b.size/4+1, maxBatch))
		}
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		if r.batchSize.Store(max(b.size/2, 1)); b.size > 1 {
			return true, nil // a smaller batch may get through
		}
	}
	return b.more, err
}

// scan goes once through the flows that ended more than age ago.
func scan(cursor string, age time.Duration) source {
	return func(b *batch, ctx context.Context) error {
		at, err := b.queries.ReadCursor(ctx, cursor)
		if err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		rows, err := b.queries.ScanEnded(ctx, retentionsql.ScanEndedParams{
			After: at.FinishedAt, AfterUID: at.FlowUID, Before: b.now.Add(-age), MaxFlows: b.size,
		})
		if err != nil || len(rows) == 0 {
			return err
		}
		uids := make([]uuid.UUID, len(rows))
		for i, row := range rows {
			uids[i] = row.UID
		}
		last := rows[len(rows)-1]
		err = b.queries.SaveCursor(ctx, retentionsql.SaveCursorParams{Name: cursor, FinishedAt: last.FinishedAt, FlowUID: last.UID})
		return errors.Join(err, b.eraseOrRecheck(ctx, uids))
	}
}

func (b *batch) dueRechecks(ctx context.Context) error {
	uids, err := b.queries.ListDueRechecks(ctx, b.size)
	if err != nil || len(uids) == 0 {
		return err
	}
	return b.eraseOrRecheck(ctx, uids)
}

func (b *batch) erased(ctx context.Context) error {
	uids, err := b.queries.LockErased(ctx, b.size)
	if err != nil {
		return err
	}
	b.more = len(uids) == int(b.size)
	return b.erase(ctx, uids)
}

// eraseOrRecheck erases the flows that may go, and sets a time to recheck those that must stay for now.
func (b *batch) eraseOrRecheck(ctx context.Context, uids []uuid.UUID) error {
	b.more = len(uids) == int(b.size)
	// Lock first and decide in a later statement, which sees a replay that has just committed.
	locked, err := b.queries.LockFlows(ctx, uids)
	if err != nil {
		return err
	}
	ours := make(map[uuid.UUID]bool, len(locked))
	for _, uid := range locked {
		ours[uid] = true
	}
	flows, err := b.queries.CheckNeeded(ctx, retentionsql.CheckNeededParams{Uids: uids, Before: b.now.Add(-b.keep)})
	if err != nil {
		return err
	}
	var due []uuid.UUID
	var rechecks retentionsql.InsertRechecksParams
	for _, f := range flows {
		checkAt := slices.MaxFunc([]time.Time{f.FinishedAt.Add(b.keep), f.DedupUntil}, time.Time.Compare)
		if overdue := b.now.Sub(checkAt); overdue >= 0 {
			if ours[f.UID] && !f.Needed {
				due = append(due, f.UID)
				continue
			}
			checkAt = b.now.Add(min(max(overdue/4, shortestInterval), longestRecheck))
		}
		rechecks.Uids, rechecks.CheckAts = append(rechecks.Uids, f.UID), append(rechecks.CheckAts, checkAt)
	}
	return errors.Join(b.queries.DeleteRechecks(ctx, uids), b.queries.InsertRechecks(ctx, rechecks), b.erase(ctx, due))
}

// erase deletes locked flows. If they have too many rows for one transaction it
// marks them, which hides them and frees their ids, and later batches go on.
func (b *batch) erase(ctx context.Context, uids []uuid.UUID) error {
	if len(uids) == 0 {
		return nil
	}
	limit := int(b.size) * rowsPerFlow
	if err := webhook.EraseFlows(ctx, b.tx, uids); err != nil {
		return err
	}
	parts, err := b.queries.DeleteParts(ctx, retentionsql.DeletePartsParams{Uids: uids, MaxRows: int32(limit)})
	if err != nil {
		return err
	}
	tasks, err := queue.EraseFlows(ctx, b.tx, uids, limit)
	if err != nil {
		return err
	}
	events, err := stream.EraseFlows(ctx, b.tx, uids, limit)
	if err != nil {
		return err
	}
	generations, err := b.queries.DeleteGenerationsOfFlows(ctx, retentionsql.DeleteGenerationsOfFlowsParams{Uids: uids, MaxRows: int32(limit)})
	if err != nil {
		return err
	}
	if max(int(max(parts.MostRows, parts.Children, generations)), tasks, events) >= limit {
		b.more = true
		return b.queries.MarkErased(ctx, uids)
	}
	b.gone, b.more = len(uids), b.more || parts.Children > 0
	return b.queries.DeleteFlows(ctx, uids)
}
