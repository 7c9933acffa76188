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
func (k *kind) claim(r *round) (o outcome) {
	ctx := context.Background()
	k.recordSightings(ctx, r.sighting)
	p := queuesql.ClaimParams{
		Token: rand.Int64N(1 << 62), Namespace: k.like.Namespace,
		Activities: k.like.Activities, Capabilities: k.like.Capabilities, Locality: k.like.Locality, Isolation: k.like.Isolation,
		LocalityMs: int32(LocalityWait.Milliseconds()), Wanted: int32(r.wanted), MaxBytes: MaxClaimBytes, FirstSlots: r.slots,
		Workers:  column(r.offered, func(w *waiter) string { return w.Worker }),
		LeasesMs: column(r.offered, func(w *waiter) int64 { return w.LeaseLength.Milliseconds() }),
	}
	var (
		rows   []queuesql.ClaimRow
		sentAt time.Time
	)
	o.err = retryBriefly(ctx, func(ctx context.Context) (err error) {
		if !p.Repeat {
			if err := k.memory.recall(ctx, k.q, &p, r.rewound); err != nil {
				return err
			}
			sentAt = time.Now()
		}
		rows, err = queuesql.New(k.q.db.Pool).Claim(ctx, p)
		p.Repeat = true
		return err
	})
	if o.err != nil {
		return o
	}
	rows, last := rows[:len(rows)-1], rows[len(rows)-1]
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
		o.tasks = append(o.tasks, column(inTurnOrder(rows[:end], 0), func(row queuesql.ClaimRow) Task { return taskOf(&row, sentAt) }))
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
