// Package runner is the holder's side of a lease: it claims tasks for its free
// slots, keeps their leases, runs their activities and writes their results.
// It serves both cmd/worker and the public worker package.
//
// A task goes through claim.go, run.go and report.go in that order, while
// renew.go keeps its lease.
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
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// The defaults of Options.
const (
	DefaultSlots = 256
	DefaultLease = wire.DefaultLease
	DefaultGrace = 20 * time.Second
)

// DefaultName names a worker after its host and process id.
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
	// MaxResultsWithoutSlot is how many small results may wait for their commit without a slot.
	MaxResultsWithoutSlot int
	// MaxInputBytes stops claims while the inputs of the tasks in hand add up to it. Zero is no bound.
	MaxInputBytes int
	// KeepReserve keeps some slots and bytes for the Groups that hold little: see shares.go.
	KeepReserve bool
	Logger      *slog.Logger
}

// Runner runs activities for the tasks of one Source.
type Runner struct {
	source     Source
	activities map[string]Activity
	opts       Options

	activityNames     []string // sorted
	capacity, reserve load
	reserveGrants     atomic.Int64

	ctx           context.Context // Run's
	roomFreed     chan struct{}   // wakes the claim loop
	claimLoopDone chan struct{}   // closed when that loop has ended
	goroutines    sync.WaitGroup  // the claim loop, and one for each lease

	mu          sync.Mutex
	leases      map[*Lease]bool // whether each holds a slot
	mayFreeSlot map[*Lease]bool // queued results that still hold one
	reporting   int             // leases whose activity has returned
	withoutSlot int             // those of them that have freed their slot early
	inputBytes  int             // of all the leases
	held        map[Groups]load // if it keeps a reserve
	stopping    bool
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
	capacity, reserve := capacityOf(opts)
	return &Runner{
		activityNames: slices.Sorted(maps.Keys(activities)),
		capacity:      capacity,
		reserve:       reserve,
		source:        source,
		activities:    maps.Clone(activities),
		opts:          opts,
		roomFreed:     make(chan struct{}, 1),
		claimLoopDone: make(chan struct{}),
		held:          make(map[Groups]load),
		leases:        make(map[*Lease]bool),
		mayFreeSlot:   make(map[*Lease]bool),
	}, nil
}

// Run works until ctx ends or the Source refuses a claim for good, and then shuts
// down within a bounded time. Only the refusal is an error. Activities get ctx's
// values, but are not cancelled with it.
func (r *Runner) Run(ctx context.Context) error {
	r.ctx = ctx
	refused := make(chan error, 1)
	r.goroutines.Go(func() {
		defer close(r.claimLoopDone)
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
