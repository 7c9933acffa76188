package stats

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/db/monitorsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/wire"
)

// The most that one reading looks at. Past any of these, its figures are not exact.
const (
	maxStoredRows  = 200_000
	maxRecentFlows = 300_000 // that workers have yet to add up
	maxTasks       = 500_000
	maxDeliveries  = 50_000 // of each status
	maxSchedules   = 10_000
)

// maxListed bounds each list of an answer, other than the buckets.
const maxListed = 50

// reading makes one answer.
type reading struct {
	Query
	stats wire.Stats
	rows  int64 // that it has looked at
}

// saw notes rows that were read under a bound.
func (r *reading) saw(rows, bound int64) {
	r.rows += rows
	r.stats.Exact = r.stats.Exact && rows < bound
}

func (r *reading) run(ctx context.Context, d *db.DB, e *engine.Engine) error {
	err := d.Snapshot(ctx, func(tx *db.Tx) error {
		sql := monitorsql.New(tx)
		for _, read := range []func(context.Context, *monitorsql.Queries) error{r.backlog, r.deliveries, r.schedules} {
			if err := read(ctx, sql); err != nil {
				return err
			}
		}
		if err := flowsql.New(tx).ForbidSorting(ctx); err != nil { // which holds the planner to ranges of indexes
			return err
		}
		return r.series(ctx, sql)
	})
	if err != nil {
		return err
	}
	return r.counts(ctx, e)
}

// grain returns the width of a window's buckets, and the span of the rows that they are made from.
func grain(window time.Duration) (bucket, span time.Duration) {
	switch {
	case window <= 2*time.Hour:
		return time.Minute, time.Minute
	case window <= maxMinutesWindow:
		return 5 * time.Minute, time.Minute
	case window <= 7*24*time.Hour:
		return time.Hour, time.Hour
	}
	return 6 * time.Hour, time.Hour
}

func (r *reading) series(ctx context.Context, sql *monitorsql.Queries) error {
	cursor, err := sql.StatsCursor(ctx)
	if err != nil {
		return err
	}
	bucket, span := grain(r.Window)
	now := cursor.Now.UTC()
	from := now.Add(-r.Window).Truncate(bucket)
	r.stats.At, r.stats.From, r.stats.BucketMs = now, from, bucket.Milliseconds()
	s := newSeries(from, now, bucket)

	stored, err := sql.StoredStats(ctx, monitorsql.StoredStatsParams{
		NamespaceID: r.Namespace, Definition: r.Definition, Since: from,
		SpanSeconds: int32(span.Seconds()), BucketMs: bucket.Milliseconds(), MaxRows: maxStoredRows,
	})
	if err != nil {
		return err
	}
	var rows int64
	for _, row := range stored {
		s.add(row.At, row.Definition, figure{row.Kind, row.Bin, row.Flows, row.TotalMs})
		rows += row.Rows
	}
	r.saw(rows, maxStoredRows)

	after := from.Add(-time.Microsecond)
	if cursor.Through.After(after) {
		after = cursor.Through
	}
	latest := now.Add(clockSkew)
	p, err := nextPeriod(ctx, sql, after, latest, maxRecentFlows)
	if err != nil {
		return err
	}
	r.stats.Exact = r.stats.Exact && p.through.Equal(latest)
	recent, err := sql.RecentStats(ctx, monitorsql.RecentStatsParams{
		NamespaceID: r.Namespace, Definition: r.Definition, After: p.after, Through: p.through, FirstUID: p.firstUID(), PastUID: p.pastUID(),
	})
	for _, row := range recent {
		if r.rows += row.Flows; row.Kind != "" {
			s.add(row.At, row.Definition, figure{row.Kind, row.Bin, row.Flows, row.TotalMs})
		}
	}
	s.show(&r.stats)
	return err
}

func (r *reading) backlog(ctx context.Context, sql *monitorsql.Queries) error {
	groups, err := sql.TaskBacklog(ctx, monitorsql.TaskBacklogParams{NamespaceID: r.Namespace, MaxRead: maxTasks})
	var tasks int64
	for _, g := range groups {
		tasks += g.Tasks
		if g.Reason != "" && len(r.stats.Backlog) < maxListed {
			r.stats.Backlog = append(r.stats.Backlog, wire.TaskBacklog{Activity: g.Activity, Reason: g.Reason, Count: g.Tasks, Since: g.Since.UTC()})
		}
		if g.Reason == "no_worker" && len(r.stats.NoWorker) < maxListed {
			r.stats.NoWorker = append(r.stats.NoWorker, wire.UnservedActivity{Activity: g.Activity, Count: g.Tasks, Since: g.Since.UTC()})
		}
	}
	r.saw(tasks, maxTasks)
	return err
}

func (r *reading) deliveries(ctx context.Context, sql *monitorsql.Queries) error {
	row, err := sql.FailingDeliveries(ctx, monitorsql.FailingDeliveriesParams{NamespaceID: r.Namespace, MaxRead: maxDeliveries})
	r.stats.Deliveries = wire.FailingDeliveries{Failed: row.Failed, Retrying: row.Retrying}
	r.saw(row.Failed, maxDeliveries)
	r.saw(row.Pending, maxDeliveries)
	return err
}

func (r *reading) schedules(ctx context.Context, sql *monitorsql.Queries) error {
	rows, err := sql.ScheduleErrors(ctx, monitorsql.ScheduleErrorsParams{NamespaceID: r.Namespace, MaxRead: maxSchedules})
	r.saw(int64(len(rows)), maxSchedules)
	for _, row := range rows {
		if row.LastError == nil || len(r.stats.FailingSchedules) == maxListed {
			continue
		}
		failing := wire.FailingSchedule{Name: row.Name}
		if err := json.Unmarshal(row.LastError, &failing.Error); err != nil {
			return err
		}
		r.stats.FailingSchedules = append(r.stats.FailingSchedules, failing)
	}
	return err
}

// counts adds the figures that the list's filters lead to.
func (r *reading) counts(ctx context.Context, e *engine.Engine) error {
	failed, err := e.Count(ctx, r.Namespace, engine.Filter{Status: wire.Failed, Definition: r.Definition, FinishedAfter: r.stats.From},
		[]string{"definition", "error_category", "step"})
	if err != nil {
		return err
	}
	for _, item := range failed.Items {
		// A flow has no category until the backfill reaches it.
		if category, ok := item.Group["error_category"].(string); ok && len(r.stats.Failures) < maxListed {
			definition, _ := item.Group["definition"].(string)
			step, _ := item.Group["step"].(string)
			r.stats.Failures = append(r.stats.Failures, wire.FailureCause{Definition: definition, ErrorCategory: category, Step: step, Count: item.Count})
		}
	}
	live, err := e.Count(ctx, r.Namespace, engine.Filter{Live: true, Definition: r.Definition}, []string{"waiting"})
	for _, item := range live.Items {
		if reason, ok := item.Group["waiting"].(string); ok {
			r.stats.Waiting = append(r.stats.Waiting, wire.WaitingFlows{Reason: reason, Count: item.Count})
		}
	}
	r.stats.Live, r.stats.Exact = live.Total, r.stats.Exact && failed.Exact && live.Exact
	r.rows += int64(failed.FlowsRead + live.FlowsRead)
	return err
}
