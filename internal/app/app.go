// Package app wires Sluice's parts into a running api, worker, or both.
package app

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/console"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/http"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/retention"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/version"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// Results that wait for their commit without a slot. A few batches keep PostgreSQL busy.
const resultsPerSlot, maxResultsWithoutSlot = 4, 1024

// The parts of the process's memory limit that the built-in activities may fill.
const inputMemoryPercent, replyMemoryPercent = 18, 30

// Config says what a process is.
type Config struct {
	Settings
	API    *APISettings    // nil for no api
	Worker *WorkerSettings // nil for no worker
	Logger *slog.Logger
	// Getenv, if set, gives the OTEL_* variables.
	Getenv func(string) string
	// Ready, if set, is called once the process serves, with where it listens.
	Ready func(Addresses)
	// NoSweep switches the queue's fallback sweep off, so that a test sees a lost wake-up.
	NoSweep bool
}

func (c Config) program() string {
	switch {
	case c.Worker == nil:
		return "api"
	case c.API == nil:
		return "worker"
	}
	return "api and worker"
}

// Addresses are a process's listeners, as host:port. One that it lacks is empty.
type Addresses struct{ API, Metrics string }

// Run serves until ctx ends, then shuts down within a bounded time.
func Run(ctx context.Context, config Config) error {
	c, err := check(config)
	if err != nil {
		return err
	}
	listeners, err := c.listen()
	if err != nil {
		return err
	}
	defer listeners.close()
	c.PublicURL = cmp.Or(c.PublicURL, localURL(listeners.api))

	s, err := awaitServices(ctx, c, listeners)
	if err != nil || s == nil {
		return err
	}
	defer s.close()

	parts, ctx := errgroup.WithContext(ctx)
	if c.Worker != nil {
		if err := s.startWorker(ctx, parts); err != nil {
			return err
		}
	}
	parts.Go(func() error { return s.process.Run(ctx) })
	if c.API != nil {
		s.startAPI(ctx, parts, listeners.api)
	}
	if listeners.metrics != nil {
		parts.Go(func() error {
			return http.Serve(ctx, listeners.metrics, http.Probes(s.metrics, s.db.Check), c.Logger)
		})
	}
	at := listeners.addresses()
	c.Logger.Info("serving", "version", version.Version, "api", at.API, "metrics", at.Metrics, "worker", c.Worker != nil, "pooler", s.db.Pooled, "tracing", s.tracer != nil)
	if c.Ready != nil {
		c.Ready(at)
	}
	return parts.Wait()
}

func (s *services) startAPI(ctx context.Context, parts *errgroup.Group, listener net.Listener) {
	server := http.New(http.Options{
		Engine: s.engine, Catalog: s.catalog, Queue: s.queue, Tenants: s.tenants, Outbox: s.outbox, Schedules: s.schedules, Events: s.events,
		Operations: s.operations, Connections: s.connections, Streams: stream.New(s.db, s.queue, s.engine, s.metrics, s.Logger),
		Stats: s.stats, Console: console.Handler(), Ready: s.db.Check, Logger: s.Logger, Metrics: s.metrics,
		PoolSize: int(s.db.Pool.Config().MaxConns),
	})
	parts.Go(func() error { return server.Serve(ctx, listener) })
}

func (s *services) startWorker(ctx context.Context, parts *errgroup.Group) error {
	source := &engineSource{
		Engine: s.engine, Worker: runner.DefaultName(),
		Capabilities: s.capabilities, Locality: s.Worker.Locality, Isolation: s.Worker.IsolationLevel,
	}
	replies := activity.NewReplyMemory(pace.Memory() / 100 * replyMemoryPercent)
	tasks, err := runner.New(source, activity.BuiltIn(s.egress.Client(), s.secret, s.connections.Token, replies), runner.Options{
		KeepReserve: true, MaxInputBytes: pace.Memory() / 100 * inputMemoryPercent,
		Slots: s.slots, MaxResultsWithoutSlot: min(resultsPerSlot*s.slots, maxResultsWithoutSlot),
		Lease: s.lease, Renewal: s.renewal, Grace: cmp.Or(s.grace, -time.Nanosecond), Logger: s.Logger,
	})
	if err != nil {
		return err
	}
	registerWorkerMetrics(s.metrics, s.slots, tasks, replies)
	webhook.NewSender(s.db, s.jobs, s.keys, s.egress, s.metrics, s.Logger).Tracer = s.tracer
	s.jobs.KeepHouse()
	retention.Register(s.jobs, s.db, s.queue, retention.Options{Keep: s.retention, KeepAudit: s.auditRetention, Metrics: s.metrics, Logger: s.Logger})

	parts.Go(func() error { return tasks.Run(ctx) })
	parts.Go(func() error { return s.jobs.Run(ctx, s.grace) })
	parts.Go(func() error { s.engine.Run(ctx); return nil })
	parts.Go(func() error { s.engine.Backfill(ctx); return nil })
	parts.Go(func() error { s.stats.Run(ctx); return nil })
	parts.Go(func() error { s.events.Run(ctx); return nil })
	parts.Go(func() error { s.operations.Run(ctx); return nil })
	parts.Go(func() error { s.queue.Run(ctx); return nil })
	return nil
}

func (s *services) secret(ctx context.Context, namespace int32, name string) (value string, found bool, err error) {
	value, err = s.tenants.Reveal(ctx, namespace, name)
	if fault.Is(err, fault.NotFound) {
		return "", false, nil
	}
	if errors.Is(err, tenant.ErrUndecryptable) {
		return "", false, tenant.BrokenSecret(name)
	}
	return value, err == nil, err
}
