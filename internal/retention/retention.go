// Package retention deletes what is no longer needed, so that the database
// stops growing: old flows, erased ones, expired frames and events, and deleted definitions.
package retention

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/riverqueue/river"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/retentionsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/operation"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/tenant"
)

const (
	// Passes come twice a retention period, within these bounds.
	shortestInterval, longestInterval = time.Second, 30 * time.Second
	// A pass begins no batch after this, so that it ends within its job's timeout. If work
	// is left, the job runs again at once.
	passLength = jobs.Timeout - batchTimeout - 5*time.Second
	// A deleted definition waits this long for starts that had already read it.
	definitionGrace = time.Hour
	// Collecting reads every definition, so it is done seldom.
	definitionInterval = time.Hour
)

// Options configure retention.
type Options struct {
	Keep      time.Duration // how long an ended flow is kept
	KeepAudit time.Duration // and an audit entry; zero for the default
	Metrics   prometheus.Registerer
	Logger    *slog.Logger
}

// Retention does the deleting. Any number of processes may run it.
type Retention struct {
	db    *db.DB
	queue *queue.Queue
	jobs  *jobs.Client
	keep  time.Duration
	log   *slog.Logger

	keepAudit time.Duration

	passLength time.Duration // tests shorten it

	batchSize atomic.Int32 // flows in one transaction
	hurrying  atomic.Bool
	deleted   prometheus.Counter
	caughtUp  prometheus.Gauge
	failures  prometheus.Counter
}

// Register adds retention's jobs to a client that has not yet been run.
func Register(client *jobs.Client, d *db.DB, q *queue.Queue, opts Options) *Retention {
	metrics := promauto.With(opts.Metrics)
	r := &Retention{
		db: d, queue: q, jobs: client, keep: opts.Keep, log: opts.Logger, passLength: passLength,
		keepAudit: cmp.Or(opts.KeepAudit, tenant.DefaultAuditRetention),
		deleted: metrics.NewCounter(prometheus.CounterOpts{
			Name: "sluice_retention_flows_deleted_total", Help: "Flows whose rows have all been deleted.",
		}),
		caughtUp: metrics.NewGauge(prometheus.GaugeOpts{
			Name: "sluice_retention_caught_up_timestamp_seconds", Help: "When a pass in this process last left nothing to delete.",
		}),
		failures: metrics.NewCounter(prometheus.CounterOpts{
			Name: "sluice_retention_failures_total", Help: "Passes that ended in an error.",
		}),
	}
	r.batchSize.Store(maxBatch)
	jobs.Register(client, river.WorkFunc(func(ctx context.Context, _ *river.Job[passArgs]) error {
		return r.work(ctx)
	}))
	jobs.Register(client, river.WorkFunc(func(ctx context.Context, _ *river.Job[definitionsArgs]) error {
		return r.CollectDefinitions(ctx)
	}))
	client.Every(r.interval(), passArgs{})
	client.Every(definitionInterval, definitionsArgs{})
	d.Hints.Subscribe(engine.TopicErased, r.hurry)
	return r
}

type (
	passArgs        struct{}
	definitionsArgs struct{}
)

func (passArgs) Kind() string        { return "retention" }
func (definitionsArgs) Kind() string { return "collect_definitions" }

func (r *Retention) interval() time.Duration {
	return min(max(r.keep/2, shortestInterval), longestInterval)
}

// hurry asks for an early pass, because whoever erases a flow wants its data
// gone. A burst of calls makes one.
func (r *Retention) hurry() {
	if r.hurrying.Swap(true) {
		return
	}
	time.AfterFunc(shortestInterval, func() {
		r.hurrying.Store(false)
		ctx := context.Background()
		// If this fails, the periodic pass does the same a little later.
		_ = r.db.Tx(ctx, func(tx *db.Tx) error { return r.jobs.Insert(ctx, tx, jobs.Upkeep, jobs.Job{Args: passArgs{}}) })
	})
}

// work is the job of a pass. It does not leave a backlog to the next periodic job, which may
// have come and gone while this one held the lock.
func (r *Retention) work(ctx context.Context) error {
	err := r.Pass(ctx)
	unfinished := errors.Is(err, errUnfinished)
	// The next pass is the retry, so River is told of no failure.
	if err != nil && !unfinished && ctx.Err() == nil {
		r.failures.Inc()
		r.log.Warn("retention did not finish its pass; the next one goes on from there", "error", err)
	}
	if unfinished {
		return river.JobSnooze(0)
	}
	return nil
}

// Pass deletes what is due, until nothing is left or its time is up.
func (r *Retention) Pass(ctx context.Context) error {
	deadline := time.Now().Add(r.passLength)
	// These get half of the time at most, so that their backlog cannot keep flows from being deleted.
	first, cancel := context.WithTimeoutCause(ctx, r.passLength/2, errUnfinished)
	defer cancel()
	err := errors.Join(stream.Sweep(first, r.db), r.queue.Collect(first), event.Sweep(first, r.db, r.keep), operation.Sweep(first, r.db, r.keep), tenant.SweepAudit(first, r.db, r.keepAudit))
	if err != nil && first.Err() != nil {
		err = context.Cause(first)
	}
	return errors.Join(err, r.deleteFlows(ctx, deadline))
}

// CollectDefinitions removes deleted definitions that no stored flow can have used.
func (r *Retention) CollectDefinitions(ctx context.Context) error {
	return r.db.Tx(ctx, func(tx *db.Tx) error {
		return retentionsql.New(tx).CollectDefinitions(ctx, definitionGrace.Milliseconds())
	})
}
