// Package engine is the shell around the pure core. It locks a flow, hands the
// core an event, and stores the new state with its effects in one transaction.
package engine

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/tracing"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// maxContinuationsPerBatch is small because each can take milliseconds.
const maxContinuationsPerBatch = 8

// Config is what an Engine works with. Every field but Tracer is needed.
type Config struct {
	DB        *db.DB
	Catalog   *Catalog
	Queue     *queue.Queue
	Outbox    *webhook.Outbox
	Egress    *egress.Guard
	Keys      *tenant.Keyring
	PublicURL string
	Logger    *slog.Logger
	Metrics   prometheus.Registerer
	Tracer    *tracing.Tracer
}

// Engine runs flows. Any number of engines, in any processes, share a database.
type Engine struct {
	db        *db.DB
	catalog   *Catalog
	queue     *queue.Queue
	outbox    *webhook.Outbox
	egress    *egress.Guard
	keys      *tenant.Keyring
	publicURL string
	log       *slog.Logger
	metrics   *metrics
	tracer    *tracing.Tracer

	costlyTime time.Duration // maxCostlyTime, but for tests
	countScan  int           // maxCountScan, likewise

	clock *clock
	waits *waits

	// Group commit. Slow commands have batchers of their own, so that they hold up no others.
	inserts       *db.Batcher[*pendingStart, insertResult]
	commands      *db.Batcher[*command, struct{}]
	continuations *db.Batcher[*command, struct{}]
	costly        *db.WorkQueue[struct{}]
	moves         *db.WorkQueue[struct{}] // migrations, and replays that check a whole flow first

	callBytes *pace.Pool // for the children being started
}

// New makes an engine. It serves callers at once; Run does the background work.
func New(ctx context.Context, c Config) (*Engine, error) {
	e := &Engine{
		db: c.DB, catalog: c.Catalog, queue: c.Queue, outbox: c.Outbox, egress: c.Egress, keys: c.Keys,
		publicURL: strings.TrimRight(c.PublicURL, "/"), log: c.Logger, metrics: newMetrics(c.Metrics), tracer: c.Tracer,
		costlyTime: maxCostlyTime, countScan: maxCountScan, clock: &clock{db: c.DB}, waits: newWaits(c.DB),
	}
	e.inserts = db.NewBatcher(db.BatchOptions[*pendingStart]{Size: (*pendingStart).size}, e.insert)
	e.commands = db.NewBatcher(db.BatchOptions[*command]{Size: (*command).size}, e.batchWriter(false))
	e.continuations = db.NewBatcher(db.BatchOptions[*command]{Size: (*command).size, MaxRows: maxContinuationsPerBatch}, e.batchWriter(false))
	e.costly, e.moves = newCostlyQueue(), newCostlyQueue()
	e.callBytes = pace.NewPool(callPoolBytes)
	return e, e.clock.sync(ctx)
}

// Run applies what falls due in the inbox, reclaims overdue leases and finishes sweeps, until ctx ends.
func (e *Engine) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { newInboxPoller(e).run(ctx) })
	loops.Go(func() { e.reclaimLeases(ctx) })
	loops.Go(func() { e.takeOverSweeps(ctx) })
	loops.Wait()
}
