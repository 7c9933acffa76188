package engine

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
)

// costlyStallAfter outlasts the costliest expression, so that only a hung job lets another begin beside it.
const costlyStallAfter = 2 * time.Second

// costlyJob is a start or a command whose expressions need more than the cheap allowance.
type costlyJob struct {
	bytes int
	run   func(context.Context) error
}

// newCostlyQueue runs such jobs one at a time on each of up to half the processors, and
// by turns among namespaces. So cheap work always finds a processor.
func newCostlyQueue() *db.Batcher[costlyJob, struct{}] {
	return db.NewBatcher(
		db.BatchOptions[costlyJob]{Size: func(j costlyJob) int { return j.bytes }, MaxRows: 1, Timeout: db.TxTimeout, StallAfter: costlyStallAfter},
		func(ctx context.Context, jobs []costlyJob) ([]db.Result[struct{}], error) {
			return make([]db.Result[struct{}], 1), jobs[0].run(ctx)
		})
}

// runCostly waits for a turn, and for run. If ctx ends first, run may still be running.
func (e *Engine) runCostly(ctx context.Context, bytes int, run func(context.Context) error) error {
	e.metrics.costlyWaiting.Inc()
	defer e.metrics.costlyWaiting.Dec()
	_, err := e.costly.Do(ctx, costlyJob{bytes, run})
	return err
}
