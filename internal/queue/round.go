package queue

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/duration"
)

// round is one claim for several waiters.
type round struct {
	present  []*waiter // all that were waiting when it was sent
	offered  []*waiter // the first of those, who have slots in it
	slots    []int32   // where each one's slots begin
	wanted   int
	rescans  bool
	sighting []string // workers to record as seen

	params queuesql.ClaimParams
	sentAt time.Time
	rows   []queuesql.ClaimRow
}

// summary is the claim's last row.
type summary struct {
	Again      bool            `json:"again"`  // it passed over something, or stopped at a bound
	Behind     bool            `json:"behind"` // deferred tasks were woken late, or more are due
	Gated      bool            `json:"gated"`
	Turns      json.RawMessage `json:"turns"`
	WakeMicros *int64          `json:"wake_us"` // until time alone brings more
}

// outcome is what came of a round.
type outcome struct {
	summary
	tasks   [][]Task // for each waiter that was offered
	granted int
	err     error
}

// claim sends a round to the database. It is not tied to any waiter's context:
// a claim that is cut short could leave leases that nobody knows of.
func (k *kind) claim(r *round) outcome {
	ctx := context.Background()
	k.recordSightings(ctx, r.sighting)
	err := retryBriefly(ctx, func(ctx context.Context) error {
		if err := k.undoUnanswered(ctx); err != nil {
			return err
		}
		return k.send(ctx, k.q.db.Pool, r)
	})
	if err == nil {
		return k.deal(r)
	}
	if r.params.Repeat {
		k.unanswered = &queuesql.LeasesOfClaimParams{FirstToken: r.params.Token, PastToken: r.params.Token + int64(r.wanted)}
	}
	return outcome{err: err}
}

// undoUnanswered hands back what a claim leased just before the database went away.
// Otherwise those tasks would wait out their leases, and spend a reclaim.
func (k *kind) undoUnanswered(ctx context.Context) error {
	if k.unanswered == nil {
		return nil
	}
	rows, err := queuesql.New(k.q.db.Direct).LeasesOfClaim(ctx, *k.unanswered)
	if len(rows) > 0 {
		err = k.q.HandBack(ctx, column(rows, func(r queuesql.LeasesOfClaimRow) Lease { return Lease{TaskID{r.FlowUID, r.Seq}, r.Epoch} }))
	}
	if err == nil {
		k.unanswered = nil
	}
	return err
}

// send makes one try. A later one finds the tasks of any before it that landed.
func (k *kind) send(ctx context.Context, conn queuesql.DBTX, r *round) (err error) {
	if !r.params.Repeat {
		r.params = queuesql.ClaimParams{
			Token: rand.Int64N(1 << 62), Namespace: k.like.Namespace,
			Activities: k.like.Activities, Capabilities: k.like.Capabilities, Locality: k.like.Locality, Isolation: k.like.Isolation,
			LocalityMs: int32(LocalityWait.Milliseconds()), Wanted: int32(r.wanted), MaxBytes: MaxClaimBytes, FirstSlots: r.slots,
			Workers:  column(r.offered, func(w *waiter) string { return w.Worker }),
			LeasesMs: column(r.offered, func(w *waiter) int64 { return w.LeaseLength.Milliseconds() }),
		}
		if r.rescans {
			if err := k.memory.rescan(ctx, k.q); err != nil {
				return err
			}
		}
		k.memory.recall(&r.params)
		r.sentAt = time.Now()
	}
	r.rows, err = queuesql.New(conn).Claim(ctx, r.params)
	r.params.Repeat = true
	return err
}

// deal shares out the answer to a round among its waiters.
func (k *kind) deal(r *round) (o outcome) {
	rows, last := r.rows[:len(r.rows)-1], r.rows[len(r.rows)-1]
	if o.err = json.Unmarshal(last.Brief, &o.summary); o.err != nil {
		return o
	}
	k.memory.learn(rows, o.summary, last.ClaimedAt)
	k.q.metrics.granted(rows)

	o.granted = len(rows)
	for i := 0; len(rows) > 0; i++ {
		end := len(rows)
		if i+1 < len(r.slots) {
			end, _ = slices.BinarySearchFunc(rows, r.slots[i+1], func(row queuesql.ClaimRow, slot int32) int { return int(row.Slot - slot) })
		}
		o.tasks = append(o.tasks, column(inTurnOrder(rows[:end], 0), func(row queuesql.ClaimRow) Task { return taskOf(&row, r.sentAt) }))
		rows = rows[end:]
	}
	return o
}

func taskOf(row *queuesql.ClaimRow, sentAt time.Time) Task {
	t := Task{
		Lease: Lease{TaskID{row.FlowUID, row.Seq}, row.Epoch}, Namespace: row.NamespaceID, Step: row.Step, Activity: row.Activity,
		Class: classOf(row.Route), Input: row.Input, Brief: row.Brief, HasCheckpoints: row.HasCheckpoints,
		ClaimedAt: row.ClaimedAt.UTC(), SentAt: sentAt,
	}
	if row.TimeoutMs > 0 {
		t.TimeoutAt = t.ClaimedAt.Add(duration.FromMillis(row.TimeoutMs))
	}
	return t
}
