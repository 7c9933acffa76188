package queue

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// Fence locks the tasks of some writes and says, in order, whether each may go ahead. So it is
// where the result of a stale lease is refused. It also gives the database's time, which is
// read after the locks are held: a lease can expire during the wait for one.
func (q *Queue) Fence(ctx context.Context, tx *db.Tx, writes []Write) ([]Standing, time.Time, error) {
	sql := queuesql.New(tx)
	if len(writes) == 0 {
		now, err := sql.Clock(ctx)
		return nil, now, err
	}
	facts, err := lockLeases(ctx, sql, writes)
	if err != nil {
		return nil, time.Time{}, err
	}

	// End and Requeue read no rows, so they cannot know whom to wake. The hints for the leases
	// that are about to end are therefore sent from here.
	var hints hintSet
	standings := make([]Standing, len(writes))
	for i, w := range writes {
		f := &facts[i]
		standings[i] = standingOf(w, f)
		if s := &standings[i]; !s.Current || s.Live() && w.Verb == "" {
			continue
		}
		if f.Gated {
			hints.addKeyFreed(f.NamespaceID)
		}
		if w.Verb != VerbComplete {
			hints.addTask(f.NamespaceID, f.Activity)
		}
	}
	tx.Hint(hints.topics()...)
	return standings, facts[0].Now, nil
}

// TryFence is Fence for a caller that has locked no flow, and so must not wait for a
// task. It keeps live leases from being ended until the transaction is over.
func (q *Queue) TryFence(ctx context.Context, tx *db.Tx, writes []Write) ([]Standing, time.Time, error) {
	if len(writes) == 0 {
		return q.Fence(ctx, tx, nil)
	}
	sql := queuesql.New(tx)
	locked, err := sql.TryLockTasks(ctx, queuesql.TryLockTasksParams{Flows: flowsOf(writes), Seqs: seqsOf(writes)})
	if err != nil {
		return nil, time.Time{}, err
	}
	facts, err := leaseFacts(ctx, sql, writes)
	if err != nil {
		return nil, time.Time{}, err
	}
	standings := make([]Standing, len(writes))
	for i, w := range writes {
		standings[i] = standingOf(w, &facts[i])
		standings[i].Busy = !locked[i] && standings[i].Live()
	}
	return standings, facts[0].Now, nil
}

// lockLeases is leaseFacts with the tasks locked. Usually every lease is its task's current one, and one statement does.
func lockLeases(ctx context.Context, sql *queuesql.Queries, writes []Write) ([]queuesql.LeaseFactsRow, error) {
	locked, err := sql.LockLeases(ctx, queuesql.LockLeasesParams{Flows: flowsOf(writes), Seqs: seqsOf(writes)})
	if err != nil {
		return nil, err
	}
	facts := make([]queuesql.LeaseFactsRow, len(locked))
	for i, row := range locked {
		if !row.Leased || row.TaskEpoch != writes[i].Epoch {
			return leaseFacts(ctx, sql, writes)
		}
		row.Now = locked[len(locked)-1].Now
		facts[i] = queuesql.LeaseFactsRow(row)
	}
	return facts, nil
}

func leaseFacts(ctx context.Context, sql *queuesql.Queries, writes []Write) ([]queuesql.LeaseFactsRow, error) {
	return sql.LeaseFacts(ctx, queuesql.LeaseFactsParams{
		Flows: flowsOf(writes), Seqs: seqsOf(writes),
		Epochs: column(writes, func(w Write) int32 { return w.Epoch }),
	})
}

func standingOf(w Write, f *queuesql.LeaseFactsRow) Standing {
	if w.Namespace != AllNamespaces && f.NamespaceID != 0 && f.NamespaceID != w.Namespace {
		return Standing{Lost: Foreign}
	}
	if f.Leased && f.TaskEpoch == w.Epoch {
		s := Standing{Current: true, Step: f.Step, Activity: f.Activity, Worker: f.Worker, ClaimedAt: f.ClaimedAt, Metadata: f.Metadata, Gated: f.Gated}
		switch {
		case f.EndsAt.After(f.Now):
		case f.EndsByTimeout:
			s.Lost = TimedOut
		default:
			s.Lost = Expired
		}
		return s
	}
	switch ended := Verb(f.Verb); {
	case ended == "":
		return Standing{Lost: Gone}
	case ended == w.Verb:
		return Standing{Repeat: true}
	case ended == VerbCancelled:
		return Standing{Lost: Cancelled}
	case ended == VerbTimedOut:
		return Standing{Lost: TimedOut}
	case f.LaterReceipt || f.TaskEpoch > w.Epoch:
		return Standing{Lost: TakenOver}
	case ended == VerbExpired:
		return Standing{Lost: Expired}
	default:
		return Standing{Lost: Gone}
	}
}

// Overdue lists up to limit leases that have expired or timed out. It locks
// nothing, so the caller must Fence them before it reclaims their tasks.
func (q *Queue) Overdue(ctx context.Context, limit int) ([]Lease, error) {
	rows, err := transact(ctx, q, func(sql *queuesql.Queries) ([]queuesql.OverdueRow, error) {
		return sql.Overdue(ctx, int32(limit))
	})
	return column(rows, func(r queuesql.OverdueRow) Lease { return Lease{TaskID{r.FlowUID, r.Seq}, r.Epoch} }), err
}
