package runner

import (
	"context"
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

// whileReserveUnwanted spaces out the claims for the reserve. They do not wait
// at the Source, because their list of groups goes stale when a task ends.
var whileReserveUnwanted = pace.Backoff{First: 20 * time.Millisecond, Longest: 100 * time.Millisecond}

// claimLoop fills free slots until ctx ends, or returns the error of a claim
// that is not worth a retry.
func (r *Runner) claimLoop(ctx context.Context) error {
	for ctx.Err() == nil {
		// Only this goroutine takes room, so what it finds free stays free.
		fill := r.fillReserve
		if r.unreserved().positive() {
			fill = r.fillUnreserved
		}
		if err := fill(ctx); err != nil && ctx.Err() == nil {
			return err
		}
	}
	return nil
}

// fillUnreserved offers the room first to the groups that hold less than their share, and then to all.
func (r *Runner) fillUnreserved(ctx context.Context) error {
	r.mu.Lock()
	room, skip := r.free().minus(r.reserve), r.overEqualShare()
	r.mu.Unlock()
	if len(skip) > 0 {
		if tasks, err := r.claim(ctx, Claim{MaxTasks: room.slots, MaxBytes: room.bytes, Skip: skip}); tasks > 0 || err != nil {
			return err
		}
	}
	began := time.Now()
	tasks, err := r.claim(ctx, Claim{MaxTasks: room.slots, MaxBytes: room.bytes, Wait: claimWait, Room: r.unreservedNow})
	if tasks == 0 && err == nil {
		pace.Sleep(ctx, minClaimInterval-time.Since(began))
	}
	return err
}

// fillReserve offers the reserve to the groups that hold little, until there is other room.
func (r *Runner) fillReserve(ctx context.Context) error {
	for emptyClaims := 1; ; {
		if emptyClaims > 0 {
			r.awaitRoom(ctx, whileReserveUnwanted.Pause(emptyClaims))
		}
		if ctx.Err() != nil || r.unreserved().positive() {
			return nil
		}
		claim, ok := r.reserveClaim()
		if emptyClaims++; !ok {
			continue
		}
		tasks, err := r.claim(ctx, claim)
		if err != nil {
			return err
		}
		if tasks > 0 {
			emptyClaims = 0
			r.reserveGrants.Add(int64(tasks))
		}
	}
}

// reserveClaim asks for little, because all of it may go to one group. It is false if nothing is free.
func (r *Runner) reserveClaim() (Claim, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	free := r.free()
	if !free.positive() {
		return Claim{}, false
	}
	return Claim{MaxTasks: 1 + free.slots/(4*muchDivisor), MaxBytes: 1 + free.bytes/muchDivisor, Skip: r.barredFromReserve(free)}, true
}

// claim starts the tasks of one claim and says how many there were. It retries
// through an outage, which it logs once at its start and once at its end.
func (r *Runner) claim(ctx context.Context, claim Claim) (started int, err error) {
	claim.Activities, claim.Lease = r.activityNames, r.opts.Lease
	failing := false
	retryable := func(err error) bool { return !isFinal(err) }
	err = backoff(maxPause).Retry(ctx, retryable, func() error {
		if ctx.Err() != nil {
			return nil
		}
		sentAt := time.Now()
		tasks, err := r.claimOnce(ctx, claim, sentAt)
		r.startTasks(tasks, sentAt)
		started = len(tasks)
		switch {
		case ctx.Err() != nil || isFinal(err):
		case err != nil:
			if !failing {
				r.opts.Logger.Warn("cannot claim tasks; trying again until it works", "error", err)
			}
			failing, claim.Wait = true, 0 // without a wait, recovery shows at once
		case failing:
			r.opts.Logger.Info("claiming tasks again")
		}
		return err
	})
	return started, err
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
