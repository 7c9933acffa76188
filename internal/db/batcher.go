package db

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
)

const (
	defaultBatchRows  = 256
	defaultBatchBytes = 8 << 20
	defaultQueueRows  = 16384
	defaultQueueBytes = 128 << 20
	defaultTimeout    = 10 * time.Second
	defaultStallAfter = 250 * time.Millisecond
	maxStalled        = 3
)

// ErrOverloaded refuses a write of the namespace that has the most in a full queue.
var ErrOverloaded = fault.New(fault.Unavailable, "overloaded",
	"more writes are waiting for the database than this process will hold, and this namespace has the most; try again shortly")

// Result is the outcome of one item of a batch.
type Result[Out any] struct {
	Value Out
	Err   error
}

// BatchOptions bounds a Batcher. Every field has a default.
type BatchOptions[In any] struct {
	Size       func(In) int // an item's bytes
	MaxRows    int
	MaxBytes   int // a lone item may be larger
	QueueRows  int
	QueueBytes int
	Timeout    time.Duration // for one batch
	StallAfter time.Duration // a batch that takes longer stops holding up those behind it
}

// Batcher is group commit: writes that arrive while one transaction runs share
// the next. There is no timer, so a lone write goes at once. An idle Batcher has
// no goroutine, and needs no closing.
//
// A batch takes items from each namespace in turn (see ForNamespace), and keeps
// the order of each one's items.
type Batcher[In, Out any] struct {
	write   func(context.Context, []In) ([]Result[Out], error)
	opts    BatchOptions[In]
	writers int // how many batches may commit at once

	mu      sync.Mutex
	queue   fairQueue[*waiter[In, Out]]
	running int // writers that will take from the queue soon
	stalled int // writers whose batch has taken longer than StallAfter
}

type waiter[In, Out any] struct {
	ctx    context.Context
	item   In
	size   int
	result chan Result[Out]
}

func (w *waiter[In, Out]) bytes() int { return w.size }

func (w *waiter[In, Out]) refuse() { w.result <- Result[Out]{Err: ErrOverloaded} }

// NewBatcher makes a Batcher around write, which commits its items in one
// transaction and returns a result for each, in order. When it fails with an
// error that is not Retryable, the batch is halved until the bad item is alone.
func NewBatcher[In, Out any](opts BatchOptions[In], write func(context.Context, []In) ([]Result[Out], error)) *Batcher[In, Out] {
	opts.MaxRows = cmp.Or(opts.MaxRows, defaultBatchRows)
	opts.MaxBytes = cmp.Or(opts.MaxBytes, defaultBatchBytes)
	opts.QueueRows = cmp.Or(opts.QueueRows, defaultQueueRows)
	opts.QueueBytes = cmp.Or(opts.QueueBytes, defaultQueueBytes)
	opts.Timeout = cmp.Or(opts.Timeout, defaultTimeout)
	opts.StallAfter = cmp.Or(opts.StallAfter, defaultStallAfter)
	if opts.Size == nil {
		opts.Size = func(In) int { return 0 }
	}
	// Fewer writers make fuller batches, which is what a small machine needs.
	b := &Batcher[In, Out]{write: write, opts: opts, writers: min(max(runtime.GOMAXPROCS(0)/2, 1), 4)}
	b.queue = fairQueue[*waiter[In, Out]]{maxRows: opts.QueueRows, maxBytes: opts.QueueBytes, byNamespace: map[int32]*backlog[*waiter[In, Out]]{}}
	return b
}

// Do writes one item and returns after the commit. If ctx ends first, the item
// may still be written.
func (b *Batcher[In, Out]) Do(ctx context.Context, item In) (Out, error) {
	result := b.DoAll(ctx, []In{item})[0]
	return result.Value, result.Err
}

// DoAll is Do for several items, which are queued together.
func (b *Batcher[In, Out]) DoAll(ctx context.Context, items []In) []Result[Out] {
	waiters := make([]waiter[In, Out], len(items))
	namespace := namespaceOf(ctx)
	b.mu.Lock()
	for i, item := range items {
		w := &waiters[i]
		*w = waiter[In, Out]{ctx: ctx, item: item, size: b.opts.Size(item), result: make(chan Result[Out], 1)}
		b.queue.push(namespace, w, (*waiter[In, Out]).refuse)
	}
	b.startWriter()
	b.mu.Unlock()

	results := make([]Result[Out], len(items))
	for i := range waiters {
		select {
		case results[i] = <-waiters[i].result:
		case <-ctx.Done():
			results[i].Err = ctx.Err()
		}
	}
	return results
}

// startWriter needs b.mu.
func (b *Batcher[In, Out]) startWriter() {
	if b.queue.rows > 0 && b.running < b.writers && b.running+b.stalled < b.writers+maxStalled {
		b.running++
		go b.drain()
	}
}

func (b *Batcher[In, Out]) drain() {
	for {
		batch := b.take()
		if len(batch) == 0 {
			return
		}
		marked := make(chan struct{})
		stall := time.AfterFunc(b.opts.StallAfter, func() {
			b.recount(-1, +1)
			close(marked)
		})
		b.commit(batch)
		if !stall.Stop() {
			<-marked
			b.recount(0, -1)
			return
		}
	}
}

// recount adds to the numbers of running and stalled writers.
func (b *Batcher[In, Out]) recount(running, stalled int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running += running
	b.stalled += stalled
	b.startWriter()
}

// take removes the next batch from the queue, or counts the writer out if there is none.
func (b *Batcher[In, Out]) take() []*waiter[In, Out] {
	b.mu.Lock()
	defer b.mu.Unlock()
	batch := make([]*waiter[In, Out], 0, min(b.queue.rows, b.opts.MaxRows))
	for bytes := 0; b.queue.rows > 0 && len(batch) < b.opts.MaxRows; {
		if len(batch) > 0 && bytes+b.queue.peek().size > b.opts.MaxBytes {
			break
		}
		if w := b.queue.pop(); w.ctx.Err() == nil {
			batch = append(batch, w)
			bytes += w.size
		}
	}
	if len(batch) == 0 {
		b.running--
	}
	return batch
}

func (b *Batcher[In, Out]) commit(batch []*waiter[In, Out]) {
	results, err := b.try(batch)
	if deadlocked(err) {
		results, err = b.try(batch)
	}
	if err != nil && !Retryable(err) && len(batch) > 1 {
		b.commit(batch[:len(batch)/2])
		b.commit(batch[len(batch)/2:])
		return
	}
	for i, w := range batch {
		if err != nil {
			w.result <- Result[Out]{Err: err}
		} else {
			w.result <- results[i]
		}
	}
}

func (b *Batcher[In, Out]) try(batch []*waiter[In, Out]) (results []Result[Out], err error) {
	defer fault.Contain(&err)
	items := make([]In, len(batch))
	for i, w := range batch {
		items[i] = w.item
	}
	ctx, cancel := context.WithTimeout(context.Background(), b.opts.Timeout)
	defer cancel()
	if results, err = b.write(ctx, items); err == nil && len(results) != len(items) {
		err = fmt.Errorf("db: a batch of %d gave %d results", len(items), len(results))
	}
	return results, err
}
