package app

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/monitorsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/engine/stats"
	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/operation"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/schedule"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/tracing"
	"github.com/sluiceflow/sluice/internal/version"
	"github.com/sluiceflow/sluice/internal/webhook"
)

const reconnectEvery = time.Second

// services are the parts that the api and the worker both need.
type services struct {
	*checked
	metrics     *prometheus.Registry
	db          *db.DB
	tracer      *tracing.Tracer // nil when tracing is off
	tenants     *tenant.Store
	connections *tenant.Connections
	process     *tenant.Process
	catalog     *engine.Catalog
	queue       *queue.Queue
	jobs        *jobs.Client
	outbox      *webhook.Outbox
	engine      *engine.Engine
	schedules   *schedule.Schedules
	events      *event.Events
	operations  *operation.Operations
	stats       *stats.Stats
}

// awaitServices opens the services, and waits for a database that is away. Meanwhile
// the listeners answer 503. It returns nil if ctx ends first.
func awaitServices(ctx context.Context, c *checked, l listeners) (*services, error) {
	var failure atomic.Pointer[error]
	failure.Store(&context.DeadlineExceeded)
	defer l.answerUnavailable(unavailableAfter, func() error { return *failure.Load() }, c.Logger)()
	var logged db.Outage
	for tries := 0; ; tries++ {
		s, err := openServices(ctx, c)
		outage := db.OutageOf(err)
		switch {
		case err == nil:
			return s, nil
		case ctx.Err() != nil:
			return nil, nil
		case !db.Retryable(err) || db.LoginRefused(err):
			return nil, err
		case tries%30 == 0 || outage != logged:
			logged = outage
			c.Logger.Warn("waiting for the database at DATABASE_URL", "cause", outage.Cause, "error", err)
		}
		failure.Store(&err)
		pace.Sleep(ctx, reconnectEvery)
	}
}

func openServices(ctx context.Context, c *checked) (_ *services, err error) {
	s := &services{checked: c, metrics: newRegistry()}
	if s.db, err = db.Open(ctx, c.DatabaseURL, db.Options{Schema: c.Schema, Logger: c.Logger}); err != nil {
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if err := tenant.CheckSecretKey(ctx, s.db, c.keys); err != nil {
		return nil, err
	}
	if err := s.db.Migrate(ctx); err != nil {
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	var operatorKey string
	if c.API != nil {
		operatorKey = c.API.APIKey
	}
	if s.tenants, err = tenant.Open(ctx, s.db, c.keys, operatorKey); err != nil {
		return nil, err
	}
	s.metrics.MustRegister(vitals{s.db})
	s.tracer = tracing.New(tracing.Config{Getenv: c.Getenv, NamespaceName: monitorsql.New(s.db.Direct).NamespaceName, Logger: c.Logger, Metrics: s.metrics})
	s.connections = tenant.NewConnections(s.tenants, c.egress, s.metrics, c.Logger)
	s.catalog = engine.NewCatalog(s.db)
	s.queue = queue.New(s.db, queue.Options{Logger: c.Logger, Metrics: s.metrics, NoSweep: c.NoSweep})
	s.jobs = jobs.New(s.db, c.Logger)
	s.outbox = webhook.NewOutbox(s.db, s.jobs)
	s.engine, err = engine.New(ctx, engine.Config{
		DB: s.db, Catalog: s.catalog, Queue: s.queue, Outbox: s.outbox, Egress: c.egress, Keys: c.keys,
		PublicURL: c.PublicURL, Logger: c.Logger, Metrics: s.metrics, Tracer: s.tracer,
	})
	if err != nil {
		return nil, err
	}
	s.stats = stats.New(s.db, s.engine, c.Logger)
	s.schedules = schedule.New(s.db, s.engine, s.jobs, s.metrics, c.Logger)
	s.events = event.New(event.Config{DB: s.db, Engine: s.engine, Tenants: s.tenants, PublicURL: c.PublicURL, Logger: c.Logger, Metrics: s.metrics})
	s.operations = operation.New(operation.Config{DB: s.db, Engine: s.engine, Outbox: s.outbox, Logger: c.Logger, Metrics: s.metrics})
	if s.process, err = s.tenants.Join(ctx, runner.DefaultName(), c.program(), c.Logger); err != nil {
		return nil, err
	}
	s.metrics.MustRegister(s.process)
	return s, nil
}

func (s *services) close() {
	if s.process != nil {
		s.process.Leave()
	}
	if s.queue != nil {
		s.queue.Close()
	}
	s.tracer.Close()
	s.db.Close()
}

func newRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	promauto.With(registry).NewGauge(prometheus.GaugeOpts{
		Name: "sluice_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.Version},
	}).Set(1)
	return registry
}
