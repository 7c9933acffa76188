package stats

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/db/monitorsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	rollUpEvery = 15 * time.Second
	// Each moment is added up once, so that waits until all that happened in it has committed.
	commitLag = 2 * db.TxTimeout
	// clockSkew is how far a flow's time of creation, which a process estimates, may be ahead of the database's clock.
	clockSkew = time.Second
	// maxRollUpFlows bounds the starts, and the endings, of one transaction.
	maxRollUpFlows = 10_000
	// maxMinutesWindow is the longest window that is made from minutes.
	maxMinutesWindow = 6 * time.Hour
)

// keptFor says how long the rows of each span are kept.
var keptFor = map[time.Duration]time.Duration{time.Minute: maxMinutesWindow + time.Hour, time.Hour: wire.MaxStatsWindow + 24*time.Hour}

// period is the time after one moment, up to and including another.
type period struct{ after, through time.Time }

func (p period) firstUID() uuid.UUID { return engine.FirstUID(p.after.Add(time.Microsecond)) }
func (p period) pastUID() uuid.UUID  { return engine.FirstUID(p.through.Add(time.Microsecond)) }

// nextPeriod ends at latest, or sooner if it would have over maxFlows starts or endings.
func nextPeriod(ctx context.Context, sql *monitorsql.Queries, after, latest time.Time, maxFlows int64) (p period, err error) {
	p.after = after
	p.through, err = sql.StatsReach(ctx, monitorsql.StatsReachParams{After: after, FirstUID: p.firstUID(), Latest: latest, MaxFlows: maxFlows})
	return p, err
}

// Run adds up starts and endings until ctx ends. Processes share the work.
func (s *Stats) Run(ctx context.Context) {
	db.RunInBackground(ctx, rollUpEvery, s.log, "adding up the statistics of flows", s.rollUp)
}

// rollUp adds the next period to the stored figures, and reports whether another is due.
func (s *Stats) rollUp(ctx context.Context) (more bool, _ error) {
	err := s.db.Tx(ctx, func(tx *db.Tx) error {
		sql := monitorsql.New(tx)
		locked, err := sql.LockStatsCursor(ctx)
		if err != nil || len(locked) == 0 {
			return err
		}
		now, latest := locked[0].Now, locked[0].Now.Add(-commitLag)
		if latest.Sub(locked[0].Through) < rollUpEvery/2 { // another process has just done it
			return nil
		}
		if err := flowsql.New(tx).ForbidSorting(ctx); err != nil {
			return err
		}
		p, err := nextPeriod(ctx, sql, locked[0].Through, latest, maxRollUpFlows)
		if err != nil || !p.through.After(p.after) {
			return err
		}
		more = p.through.Before(latest)
		add := monitorsql.AddStatsParams{After: p.after, Through: p.through, FirstUID: p.firstUID(), PastUID: p.pastUID()}
		for span, kept := range keptFor {
			seconds, from := int32(span.Seconds()), now.Add(-kept)
			add.SpanSeconds, add.KeptFrom = append(add.SpanSeconds, seconds), append(add.KeptFrom, from)
			// As many as one transaction can add, so that deleting keeps up.
			if err := sql.DeleteOldStats(ctx, monitorsql.DeleteOldStatsParams{SpanSeconds: seconds, Before: from, MaxRows: 2 * maxRollUpFlows}); err != nil {
				return err
			}
		}
		if err := sql.AddStats(ctx, add); err != nil {
			return err
		}
		return sql.SaveStatsCursor(ctx, p.through)
	})
	return more, err
}
