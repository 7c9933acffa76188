package engine

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
)

// costlyStallAfter outlasts the costliest expression, so that only one that hangs lets another begin beside it.
const costlyStallAfter = 2 * time.Second

// newCostlyQueue is for starts and commands that need more than the cheap allowance. It uses
// at most half of the processors, so cheap work always finds one.
func newCostlyQueue() *db.WorkQueue[struct{}] {
	return db.NewWorkQueue[struct{}](db.TxTimeout, costlyStallAfter)
}

// runCostly waits for a turn, and for run. If ctx ends first, run may still be running.
func (e *Engine) runCostly(ctx context.Context, bytes int, run func(context.Context) error) error {
	e.metrics.costlyWaiting.Inc()
	defer e.metrics.costlyWaiting.Dec()
	return runOn(ctx, e.costly, bytes, run)
}

func runOn(ctx context.Context, q *db.WorkQueue[struct{}], bytes int, run func(context.Context) error) error {
	_, err := q.Do(ctx, bytes, func(ctx context.Context) (struct{}, error) { return struct{}{}, run(ctx) })
	return err
}
