package queue

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
)

// closeTimeout bounds Close, so that a hung database cannot hold the process.
const closeTimeout = 5 * time.Second

// Options adjusts New. The zero value is fine.
type Options struct {
	Logger  *slog.Logger
	Metrics prometheus.Registerer
	NoSweep bool // leave out Run's fallback sweep, so that a test sees a lost wake-up
}

// Queue is one process's way to the tasks, limits and budgets.
type Queue struct {
	db        *db.DB
	log       *slog.Logger
	noSweep   bool
	timeouts  timeouts
	metrics   *metrics
	renewals  *db.Batcher[Renewal, *time.Duration]
	routes    routeCache
	noteXacts liveXacts // for all but claims, whose cursors have their own

	closed      chan struct{}
	dispatching sync.WaitGroup

	mu         sync.Mutex             // also guards what each group shares with its waiters
	groups     map[string]*claimGroup // by Request.groupKey
	dispatched map[*claimGroup]bool   // the groups whose dispatcher runs
	waiting    int                    // waiters in all groups
}

// New makes a Queue. It runs nothing until it is used.
func New(d *db.DB, o Options) *Queue {
	q := &Queue{
		db: d, log: cmp.Or(o.Logger, slog.New(slog.DiscardHandler)), noSweep: o.NoSweep, timeouts: defaultTimeouts,
		closed: make(chan struct{}), groups: map[string]*claimGroup{}, dispatched: map[*claimGroup]bool{},
	}
	q.metrics = newMetrics(q, o.Metrics)
	q.renewals = db.NewBatcher(db.BatchOptions[Renewal]{Size: func(r Renewal) int { return len(r.Progress) }}, q.renewAll)
	return q
}

// Close answers waiting claims, and all later ones, with no tasks. It waits a
// little for claims under way, whose tasks are handed back. All else goes on working.
func (q *Queue) Close() {
	q.mu.Lock()
	if !q.isClosed() {
		close(q.closed)
	}
	q.mu.Unlock()

	pace.Within(closeTimeout, q.dispatching.Wait)
}

func (q *Queue) isClosed() bool {
	select {
	case <-q.closed:
		return true
	default:
		return false
	}
}

// tx runs f in a transaction of its own. Bitmap scans are off because they
// neither stop at a LIMIT nor mark dead index entries.
func (q *Queue) tx(ctx context.Context, f func(*db.Tx) error) error {
	return q.db.Tx(ctx, func(tx *db.Tx) error {
		if _, err := tx.Exec(ctx, "SET LOCAL enable_bitmapscan = off"); err != nil {
			return err
		}
		return f(tx)
	})
}

// transact is tx for queries that give a result.
func transact[T any](ctx context.Context, q *Queue, f func(*queuesql.Queries) (T, error)) (result T, err error) {
	err = q.tx(ctx, func(tx *db.Tx) error {
		result, err = f(queuesql.New(tx))
		return err
	})
	return result, err
}

// column gives one field of each item, for a statement that takes arrays.
func column[T, F any](items []T, field func(T) F) []F {
	fields := make([]F, len(items))
	for i, item := range items {
		fields[i] = field(item)
	}
	return fields
}

// millis rounds up, so that nothing positive becomes zero.
func millis(d time.Duration) int64 {
	if d <= 0 {
		return 0
	}
	return int64((d-1)/time.Millisecond) + 1
}
