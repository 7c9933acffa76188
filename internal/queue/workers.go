package queue

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// MaxWorkersListed bounds what Workers returns.
	MaxWorkersListed = 1000
	// recordEvery spaces out the writes that say a worker is there.
	recordEvery = 10 * time.Second
)

// Worker is one that has asked for work in the last hour.
type Worker = wire.Worker

// Workers lists the workers that serve a namespace, the most recently seen first.
func (q *Queue) Workers(ctx context.Context, namespace int32) ([]wire.Worker, error) {
	return transact(ctx, q, func(sql *queuesql.Queries) ([]wire.Worker, error) {
		leased, err := sql.RunningByWorker(ctx, namespace)
		if err != nil {
			return nil, err
		}
		running := map[[2]string]int64{}
		for _, l := range leased {
			running[[2]string{l.Worker, l.Activity}] = l.Count
		}
		rows, err := sql.Workers(ctx, queuesql.WorkersParams{Namespace: namespace, Most: MaxWorkersListed})
		return column(rows, func(r queuesql.WorkersRow) wire.Worker {
			w := wire.Worker{
				Name: r.Name, BuiltIn: r.NamespaceID == AllNamespaces, Activities: r.Activities, Capabilities: r.Capabilities,
				Locality: r.Locality, IsolationLevel: r.Isolation, SeenAt: r.SeenAt.UTC(),
			}
			for _, activity := range r.Activities {
				w.Running += running[[2]string{r.Name, activity}]
			}
			return w
		}), err
	})
}

// recordedWorkers says when each worker of a claim group was last written to the worker table.
type recordedWorkers map[string]time.Time

// due is never true of the nameless waiter that grants holds.
func (s recordedWorkers) due(worker string, now time.Time) bool {
	return worker != "" && now.Sub(s[worker]) >= recordEvery
}

// takeDue gives the waiting workers that are due, and counts them as recorded.
func (s recordedWorkers) takeDue(waiters []*waiter, now time.Time) (workers []string) {
	if !slices.ContainsFunc(waiters, func(w *waiter) bool { return s.due(w.Worker, now) }) {
		return nil
	}
	// Those that are half-way to being due are included, so that many workers need few writes.
	maps.DeleteFunc(s, func(_ string, at time.Time) bool { return now.Sub(at) >= recordEvery/2 })
	for _, w := range waiters {
		if s.due(w.Worker, now) {
			s[w.Worker] = now
			workers = append(workers, w.Worker)
		}
	}
	return workers
}

// recordWorkers only logs a failure. The worker table is for operators to read, and no claim depends on it.
func (g *claimGroup) recordWorkers(ctx context.Context, workers []string) {
	if len(workers) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, g.q.timeouts.recordWorkers)
	defer cancel()
	key := g.filter.groupKey()
	err := queuesql.New(g.q.db.Plain()).RecordWorkers(ctx, queuesql.RecordWorkersParams{
		Namespace: g.filter.Namespace, Activities: g.filter.Activities, Capabilities: g.filter.Capabilities,
		Locality: g.filter.Locality, Isolation: g.filter.Isolation,
		Names: workers, Ids: column(workers, func(name string) uuid.UUID { return digest(key, name) }),
	})
	if err != nil {
		g.q.log.Debug("recording workers as seen", "error", err)
	}
}
