// Package enginetest wires a real engine for the tests of packages built on it.
package enginetest

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// Namespace is the id of the namespace "default".
const Namespace int32 = 1

// Process is what one api or worker process holds. It runs the engine's and the
// queue's loops, but no activities and no webhook sender.
type Process struct {
	T       testing.TB
	DB      *db.DB
	Catalog *engine.Catalog
	Queue   *queue.Queue
	Engine  *engine.Engine
	Jobs    *jobs.Client
	Metrics *prometheus.Registry
	Log     *slog.Logger
}

// New joins a process to the migrated database at url, until the test ends.
func New(t testing.TB, url string) *Process {
	t.Helper()
	p := &Process{T: t, DB: pgtest.Connect(t, url), Metrics: prometheus.NewRegistry(), Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	p.Catalog, p.Jobs = engine.NewCatalog(p.DB), jobs.New(p.DB, p.Log)
	p.Queue = queue.New(p.DB, queue.Options{Logger: p.Log, Metrics: p.Metrics})
	t.Cleanup(p.Queue.Close)
	keys, err := tenant.NewKeyring("a secret key that only the tests use")
	p.Must(err)
	guard, err := egress.New("127.0.0.0/8")
	p.Must(err)
	p.Engine, err = engine.New(t.Context(), engine.Config{
		DB: p.DB, Catalog: p.Catalog, Queue: p.Queue, Outbox: webhook.NewOutbox(p.DB, p.Jobs), Egress: guard,
		Keys: keys, PublicURL: "http://127.0.0.1", Logger: p.Log, Metrics: p.Metrics,
	})
	p.Must(err)
	p.background(p.Engine.Run)
	p.background(p.Queue.Run)
	return p
}

func (p *Process) background(run func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { run(p.T.Context()) })
	p.T.Cleanup(running.Wait)
}

// RunJobs works the jobs that have been registered, until the test ends.
func (p *Process) RunJobs() {
	p.background(func(ctx context.Context) {
		if err := p.Jobs.Run(ctx, time.Second); err != nil {
			p.T.Error(err)
		}
	})
}

// Must ends the test on an error.
func (p *Process) Must(err error) {
	p.T.Helper()
	if err != nil {
		p.T.Fatal(err)
	}
}

// Define registers a definition.
func (p *Process) Define(name, source string) {
	p.T.Helper()
	_, err := p.Catalog.Put(p.T.Context(), Namespace, name, []byte(source), false)
	p.Must(err)
}

// Start starts a flow with a policy, which may be empty.
func (p *Process) Start(id, definition, policy string) uuid.UUID {
	p.T.Helper()
	started := p.Engine.StartAll(p.T.Context(), Namespace, []engine.Start{{ID: &id, Definition: definition, Policy: json.RawMessage(policy)}})[0]
	p.Must(started.Err)
	return started.UID
}

// Claim waits for a task of an activity.
func (p *Process) Claim(activity string) engine.Holder {
	p.T.Helper()
	tasks, err := p.Engine.Claim(p.T.Context(), queue.Request{
		Namespace: Namespace, Worker: "test", Activities: []string{activity}, Max: 1, Wait: pgtest.Patience, LeaseLength: time.Hour,
	})
	if len(tasks) == 0 {
		p.T.Fatalf("no task of %s came: %v", activity, err)
	}
	return tasks[0].Holder
}

// Complete ends a task with an output.
func (p *Process) Complete(h engine.Holder, output string) {
	p.T.Helper()
	p.Must(p.Engine.Complete(p.T.Context(), h, json.RawMessage(output), nil))
}

// Exec runs SQL, as when a test moves something into the past.
func (p *Process) Exec(sql string, args ...any) {
	p.T.Helper()
	_, err := p.DB.Pool.Exec(p.T.Context(), sql, args...)
	p.Must(err)
}

// Count counts the rows of a table, which may be followed by a WHERE clause.
func (p *Process) Count(from string, args ...any) (n int) {
	p.T.Helper()
	p.Must(p.DB.Pool.QueryRow(p.T.Context(), "SELECT count(*) FROM "+from, args...).Scan(&n))
	return n
}

// Metric sums a counter or a gauge over the series that have these label values.
func (p *Process) Metric(name string, labelValues ...string) (sum float64) {
	p.T.Helper()
	families, err := p.Metrics.Gather()
	p.Must(err)
	for _, family := range families {
		for _, m := range family.GetMetric() {
			matches := family.GetName() == name
			for i, value := range labelValues {
				matches = matches && m.GetLabel()[i].GetValue() == value
			}
			if matches {
				sum += m.GetCounter().GetValue() + m.GetGauge().GetValue()
			}
		}
	}
	return sum
}
