package runner

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// claimWait is how long a claim waits for a first task.
	claimWait = 20 * time.Second
	// claimTimeout ends a claim whose connection has gone silent.
	claimTimeout = claimWait + 15*time.Second
	// minClaimInterval keeps a Source that does not wait from causing a busy loop.
	minClaimInterval = 10 * time.Millisecond
	// claimLinger is the age up to which a claim may still be answered during a shutdown.
	claimLinger = time.Second
)

// claimLoop fills free slots until ctx ends, or returns the error of a claim
// that is not worth a retry.
func (r *Runner) claimLoop(ctx context.Context) error {
	activities := slices.Sorted(maps.Keys(r.activities))
	for ctx.Err() == nil {
		if r.Busy() >= r.opts.Slots {
			select {
			case <-r.slotFreed:
			case <-ctx.Done():
			}
			continue
		}
		if err := r.claimWithRetries(ctx, activities); err != nil && ctx.Err() == nil {
			return err
		}
	}
	return nil
}

// claimWithRetries logs an outage once at its start and once at its end.
func (r *Runner) claimWithRetries(ctx context.Context, activities []string) error {
	claim := Claim{Activities: activities, Wait: claimWait, Lease: r.opts.Lease}
	failing := false
	retryable := func(err error) bool { return !isFinal(err) }
	return backoff(maxPause).Retry(ctx, retryable, func() error {
		// Only this goroutine fills slots, so there is still at least one.
		claim.MaxTasks = r.opts.Slots - r.Busy()
		sentAt := time.Now()
		tasks, err := r.claimOnce(ctx, claim, sentAt)
		r.startTasks(ctx, tasks, sentAt)
		switch {
		case ctx.Err() != nil || isFinal(err):
		case err != nil:
			if !failing {
				r.opts.Logger.Warn("cannot claim tasks; trying again until it works", "error", err)
			}
			failing, claim.Wait = true, 0 // without a wait, recovery shows at once
		case failing:
			r.opts.Logger.Info("claiming tasks again")
		case len(tasks) == 0:
			pace.Sleep(ctx, minClaimInterval-time.Since(sentAt))
		}
		return err
	})
}

// claimOnce lets a recent call finish when ctx ends. It may already have leased
// tasks, and if it were cut off they would wait for their leases to expire.
func (r *Runner) claimOnce(ctx context.Context, claim Claim, sentAt time.Time) ([]*Task, error) {
	call, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() {
		pace.Sleep(call, claimLinger-time.Since(sentAt))
		cancel()
	})()
	return r.source.Claim(call, claim)
}
