package pace

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// Budget bounds the bytes that goroutines hold in memory at once. Take the bytes before
// loading them, and give back the same amounts that were taken.
//
// Waiters are served in order, so a large one is never starved. Large amounts share three
// quarters of the budget and wait in a line of their own, so small ones do not wait behind them.
//
// Never call Take while holding bytes of the same budget: when all holders do, none can go on.
type Budget struct {
	all, large *semaphore.Weighted
	smallBytes int // the largest amount that is small
	largeBytes int // what the large amounts share
	used       atomic.Int64
}

// NewBudget returns a budget of size bytes. An amount of up to a 256th of it is small.
func NewBudget(size int) *Budget {
	largeBytes := size - size/4
	return &Budget{
		all: semaphore.NewWeighted(int64(size)), large: semaphore.NewWeighted(int64(largeBytes)),
		smallBytes: size / 256, largeBytes: largeBytes,
	}
}

// Take waits until the bytes are free, or returns ctx's error. An amount that could never
// fit waits until it is the only large one.
func (b *Budget) Take(ctx context.Context, bytes int) error {
	all, large := b.weigh(bytes)
	if all == 0 {
		return nil
	}
	if large > 0 {
		if err := b.large.Acquire(ctx, large); err != nil {
			return err
		}
	}
	if err := b.all.Acquire(ctx, all); err != nil {
		b.large.Release(large)
		return err
	}
	b.used.Add(int64(bytes))
	return nil
}

// TryTake takes the bytes only if that needs no wait.
func (b *Budget) TryTake(bytes int) bool {
	all, large := b.weigh(bytes)
	if all == 0 {
		return true
	}
	if large > 0 && !b.large.TryAcquire(large) {
		return false
	}
	if !b.all.TryAcquire(all) {
		b.large.Release(large)
		return false
	}
	b.used.Add(int64(bytes))
	return true
}

// Give returns what one call of Take or TryTake took.
func (b *Budget) Give(bytes int) {
	all, large := b.weigh(bytes)
	b.used.Add(-int64(bytes))
	b.all.Release(all)
	if large > 0 {
		b.large.Release(large)
	}
}

// Used is how many bytes are taken.
func (b *Budget) Used() int { return int(b.used.Load()) }

// weigh returns what an amount takes from each semaphore.
func (b *Budget) weigh(bytes int) (all, large int64) {
	all = int64(min(bytes, b.largeBytes))
	if bytes > b.smallBytes {
		large = all
	}
	return all, large
}
