// Package runner is the holder's side of a lease: it claims tasks for its free
// slots, keeps their leases, runs their activities and writes their results.
// It serves both cmd/worker and the public worker package.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// The defaults of Options.
const (
	DefaultSlots = 256
	DefaultLease = 30 * time.Second
	DefaultGrace = 20 * time.Second
)

const (
	claimWait = 20 * time.Second
	// claimTimeout ends a claim whose connection has gone silent.
	claimTimeout = claimWait + 15*time.Second
	// minClaimGap keeps a Source that does not wait from causing a hot loop.
	minClaimGap = 10 * time.Millisecond
)

// DefaultName tells this process's worker from others: its host and process id.
func DefaultName() string {
	host, _ := os.Hostname()
	return fmt.Sprintf("%s:%d", cmp.Or(host, "worker"), os.Getpid())
}

// Options configures a Runner. A zero value means the default.
type Options struct {
	Slots   int
	Lease   time.Duration
	Renewal time.Duration // a third of the lease by default
	Grace   time.Duration // for activities to finish on shutdown; negative for none
	// Unwritten is how many small results may wait for their commit without a slot.
	Unwritten int
	Logger    *slog.Logger
}

// Runner runs activities for the tasks of one Source.
type Runner struct {
	source     Source
	activities map[string]Activity
	opts       Options

	freed      chan struct{} // pokes the claim loop
	claimsOver chan struct{} // closed when that loop has ended
	work       sync.WaitGroup

	mu       sync.Mutex
	leases   map[*Lease]stage
	writing  int // leases past the stage running
	vacated  int // those of them that hold no slot
	stopping bool
}

// New checks the options and makes a Runner, which can be run once.
func New(source Source, activities map[string]Activity, opts Options) (*Runner, error) {
	opts.Slots = cmp.Or(opts.Slots, DefaultSlots)
	opts.Lease = cmp.Or(opts.Lease, DefaultLease)
	opts.Grace = cmp.Or(opts.Grace, DefaultGrace)
	opts.Logger = cmp.Or(opts.Logger, slog.Default())
	switch {
	case len(activities) == 0:
		return nil, errors.New("there is nothing to run: register an activity first")
	case opts.Slots < 0:
		return nil, fmt.Errorf("a worker needs at least 1 slot, not %d", opts.Slots)
	case opts.Lease < time.Millisecond:
		return nil, fmt.Errorf("a lease must last at least 1ms, not %s", opts.Lease)
	case opts.Renewal < 0 || opts.Renewal >= opts.Lease:
		return nil, fmt.Errorf("the renewal interval (%s) must be positive and shorter than the lease (%s)", opts.Renewal, opts.Lease)
	}
	return &Runner{
		source:     source,
		activities: maps.Clone(activities),
		opts:       opts,
		freed:      make(chan struct{}, 1),
		claimsOver: make(chan struct{}),
		leases:     make(map[*Lease]stage),
	}, nil
}

// Run works until ctx ends or the Source turns a claim down for good, and then
// shuts down within a bounded time. Only the second is an error. Activities see
// ctx's values, but not its end.
func (r *Runner) Run(ctx context.Context) error {
	refused := make(chan error, 1)
	r.work.Go(func() {
		defer close(r.claimsOver)
		refused <- r.claimLoop(ctx)
	})
	var err error
	select {
	case err = <-refused:
	case <-ctx.Done():
	}
	r.shutDown()
	return err
}

func (r *Runner) claimLoop(ctx context.Context) error {
	base := context.WithoutCancel(ctx)
	claim := Claim{Activities: slices.Sorted(maps.Keys(r.activities)), Wait: claimWait, Lease: r.opts.Lease}
	var pause backoff
	failing := false
	for ctx.Err() == nil {
		if claim.MaxTasks = r.opts.Slots - r.Busy(); claim.MaxTasks <= 0 {
			select {
			case <-r.freed:
			case <-ctx.Done():
			}
			continue
		}
		// While failing, ask without waiting, so that recovery shows at once.
		if claim.Wait = claimWait; failing {
			claim.Wait = 0
		}
		sentAt := time.Now()
		tasks, err := r.claim(ctx, claim, sentAt)
		r.start(base, tasks, sentAt, ctx.Err() != nil)
		switch {
		case ctx.Err() != nil:
		case err != nil && isFinal(err):
			return err
		case err != nil:
			if !failing {
				r.opts.Logger.Warn("cannot claim tasks; trying again until it works", "error", err)
			}
			failing = true
			pace.Sleep(ctx, pause.next())
		case failing:
			r.opts.Logger.Info("claiming tasks again")
			failing, pause = false, backoff{}
		case len(tasks) == 0:
			pace.Sleep(ctx, minClaimGap-time.Since(sentAt))
		}
	}
	return nil
}

// claim makes one call. When ctx ends, a young call may still answer: cutting
// it off could strand tasks that it has already leased, at the cost of a reclaim.
func (r *Runner) claim(ctx context.Context, claim Claim, sentAt time.Time) ([]*Task, error) {
	call, cancel := context.WithTimeout(context.WithoutCancel(ctx), claimTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() {
		pace.Sleep(call, claimLinger-time.Since(sentAt))
		cancel()
	})()
	return r.source.Claim(call, claim)
}
