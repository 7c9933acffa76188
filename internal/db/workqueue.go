package db

import (
	"context"
	"time"
)

// WorkQueue runs functions that are too slow to share a batch. It is a Batcher whose batches have
// one item: so namespaces take turns, the queue is bounded, and only a few functions run at once.
type WorkQueue[Out any] struct {
	batcher *Batcher[work[Out], Out]
}

type work[Out any] struct {
	bytes int
	run   func(context.Context) (Out, error)
}

// NewWorkQueue makes a WorkQueue whose functions each have timeout to finish in.
// One that takes longer than stallAfter lets the next begin beside it.
func NewWorkQueue[Out any](timeout, stallAfter time.Duration) *WorkQueue[Out] {
	options := BatchOptions[work[Out]]{Size: func(w work[Out]) int { return w.bytes }, MaxRows: 1, Timeout: timeout, StallAfter: stallAfter}
	return &WorkQueue[Out]{NewBatcher(options, func(ctx context.Context, one []work[Out]) ([]Result[Out], error) {
		value, err := one[0].run(ctx)
		return []Result[Out]{{Value: value}}, err
	})}
}

// Do waits for a turn, and then for run, which is called again after a deadlock. bytes is the
// memory that run holds while it waits. If ctx ends first, run may still be running.
func (q *WorkQueue[Out]) Do(ctx context.Context, bytes int, run func(context.Context) (Out, error)) (Out, error) {
	return q.batcher.Do(ctx, work[Out]{bytes, run})
}
