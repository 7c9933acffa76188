// Package engine is the shell around the pure core. It locks a flow, hands the
// core an event, and stores the new state with its effects in one transaction.
package engine

import (
	"context"
	"log/slog"
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// maxContinued is how many continuations share a transaction.
const maxContinued = 8

// Config is what an Engine works with. Every field is needed.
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

	clock   *clock
	endings *endings
	births  *db.Batcher[*birth, insertion]
	shared  *db.Batcher[*command, struct{}]
	long    *db.Batcher[*command, struct{}] // for continuations, which take milliseconds each
	solo    *db.Batcher[*command, struct{}] // for costly expressions, a flow to a transaction
}

// New makes an engine. It serves callers at once; Run does the background work.
func New(ctx context.Context, c Config) (*Engine, error) {
	e := &Engine{
		db: c.DB, catalog: c.Catalog, queue: c.Queue, outbox: c.Outbox, egress: c.Egress, keys: c.Keys,
		publicURL: strings.TrimRight(c.PublicURL, "/"), log: c.Logger, metrics: newMetrics(c.Metrics),
		clock: &clock{db: c.DB}, endings: newEndings(c.DB),
	}
	e.births = db.NewBatcher(db.BatchOptions[*birth]{Size: (*birth).size}, e.insert)
	e.shared = db.NewBatcher(db.BatchOptions[*command]{Size: (*command).size}, e.advancer(true))
	e.long = db.NewBatcher(db.BatchOptions[*command]{Size: (*command).size, MaxRows: maxContinued}, e.advancer(true))
	e.solo = db.NewBatcher(db.BatchOptions[*command]{Size: (*command).size, MaxRows: 1, Timeout: db.TxTimeout}, e.advancer(false))
	return e, e.clock.sync(ctx)
}

// Run applies what falls due in the inbox and reclaims overdue leases, until ctx ends.
func (e *Engine) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { newPostman(e).run(ctx) })
	loops.Go(func() { e.reap(ctx) })
	loops.Wait()
}
