package queue

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/duration"
)

// claimBatch is one call of the SQL function claim_tasks, for several waiters. The
// tasks that it leases are numbered from 0, and each waiter gets a run of those ordinals.
type claimBatch struct {
	present         []*waiter // all that were waiting when it began
	included        []*waiter // the first of those, whose tasks fit in MaxClaim
	firstOrdinals   []int32   // where each included waiter's run begins
	wanted          int
	maxBytes        int
	skip            []string
	rescans         bool // the cursor is checked first
	workersToRecord []string

	params   queuesql.ClaimParams
	prepared bool // params has more than the token and the try
	sentAt   time.Time
	rows     []queuesql.ClaimRow
}

// claimResult is what came of a batch.
type claimResult struct {
	tasks      [][]Task // for each included waiter, up to the last that got any
	granted    int
	incomplete bool           // it skipped locked work or stopped at a bound, so there may be more
	gated      bool           // a key that gains room may bring more
	wakeIn     *time.Duration // until time alone brings more; nil if it will not
	err        error
}

// claim sends a batch to the database. It is not tied to any waiter's context:
// a claim that is cut short could leave leases that nobody knows of.
func (g *claimGroup) claim(b *claimBatch) claimResult {
	ctx := context.Background()
	g.recordWorkers(ctx, b.workersToRecord)
	err := g.q.retryBriefly(ctx, func(ctx context.Context) error {
		if err := g.undoUnanswered(ctx); err != nil {
			return err
		}
		return g.send(ctx, g.q.db.Plain(), b)
	})
	if err == nil {
		return g.resultOf(b)
	}
	if b.params.Try > 0 {
		g.unanswered = &queuesql.LeasesOfClaimParams{Token: b.params.Token, Wanted: int32(b.wanted)}
	}
	return claimResult{err: err}
}

// undoUnanswered hands back what a claim leased just before the database went away.
// Otherwise those tasks would wait out their leases, and spend a reclaim.
func (g *claimGroup) undoUnanswered(ctx context.Context) error {
	if g.unanswered == nil {
		return nil
	}
	sql := queuesql.New(g.q.db.Direct)
	if err := sql.EndTriesOfClaim(ctx, g.unanswered.Token); err != nil {
		return err
	}
	rows, err := sql.LeasesOfClaim(ctx, *g.unanswered)
	if len(rows) > 0 {
		err = g.q.HandBack(ctx, column(rows, func(r queuesql.LeasesOfClaimRow) Lease { return Lease{TaskID{r.FlowUID, r.Seq}, r.Epoch} }))
	}
	if err == nil {
		g.unanswered = nil
	}
	return err
}

func newToken() int64 { return rand.Int64N(1 << 62) }

// send makes one try. Later tries keep the token, and so get the tasks of any that committed.
func (g *claimGroup) send(ctx context.Context, conn queuesql.DBTX, b *claimBatch) (err error) {
	if !b.prepared {
		b.params = queuesql.ClaimParams{
			Token: cmp.Or(b.params.Token, newToken()), Try: b.params.Try, Wanted: int32(b.wanted), MaxBytes: int32(b.maxBytes), FirstOrdinals: b.firstOrdinals,
			Workers:  column(b.included, func(w *waiter) string { return w.Worker }),
			LeasesMs: column(b.included, func(w *waiter) int64 { return w.LeaseLength.Milliseconds() }),

			Namespace: g.filter.Namespace, Activities: g.filter.Activities, Capabilities: g.filter.Capabilities,
			Locality: g.filter.Locality, Isolation: g.filter.Isolation, LocalityWaitMs: int32(LocalityWait.Milliseconds()),
			SkippedGroups: column(b.skip, func(group string) []byte { return []byte(group) }),
		}
		if b.rescans {
			if err := g.cursor.rescan(ctx, g.q); err != nil {
				return err
			}
		}
		g.cursor.addTo(&b.params)
		b.prepared = true
	}
	if b.params.Try == 0 {
		b.sentAt = time.Now()
	}
	b.rows, err = queuesql.New(conn).Claim(ctx, b.params)
	b.params.Try++
	if err != nil {
		g.cursor.xacts.forget()
		b.params.LiveXacts = "" // or the next try would bring them back
	}
	return err
}

// resultOf reads a batch's rows: it moves the cursor, and divides the tasks among the waiters.
func (g *claimGroup) resultOf(b *claimBatch) claimResult {
	summary, rows := &b.rows[0], b.rows
	if !summary.HasTask {
		rows = nil
	}
	g.cursor.advance(summary, rows)
	g.q.metrics.granted(rows)

	r := claimResult{tasks: b.divide(rows), granted: len(rows), incomplete: summary.Incomplete, gated: summary.Gated}
	if at := db.TimeOrZero(summary.WakeAt); !at.IsZero() {
		r.wakeIn = new(at.Sub(summary.Clock))
	}
	return r
}

// divide gives each included waiter its run of the rows.
func (b *claimBatch) divide(rows []queuesql.ClaimRow) (tasks [][]Task) {
	for i := 0; len(rows) > 0; i++ {
		end := len(rows)
		if i+1 < len(b.firstOrdinals) {
			end, _ = slices.BinarySearchFunc(rows, b.firstOrdinals[i+1], func(row queuesql.ClaimRow, ordinal int32) int {
				return int(row.Ordinal - ordinal)
			})
		}
		tasks = append(tasks, column(inTurnOrder(rows[:end], 0), func(row queuesql.ClaimRow) Task { return taskOf(&row, b.sentAt) }))
		rows = rows[end:]
	}
	return tasks
}

func taskOf(row *queuesql.ClaimRow, sentAt time.Time) Task {
	t := Task{
		Lease: Lease{TaskID{row.FlowUID, row.Seq}, row.Epoch}, Namespace: row.NamespaceID, Step: row.Step, Activity: row.Activity,
		Class: classOf(row.Route), Groups: groupsOf(row.Route, row.Place), Input: row.Input, Metadata: row.Metadata, HasCheckpoints: row.HasCheckpoints,
		ClaimedAt: row.ClaimedAt.UTC(), SentAt: sentAt,
	}
	if row.TimeoutMs > 0 {
		t.TimeoutAt = t.ClaimedAt.Add(duration.FromMillis(row.TimeoutMs))
	}
	return t
}
