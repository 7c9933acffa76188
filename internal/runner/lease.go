package runner

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// Lease is a task while this process holds it. Its methods are safe for
// concurrent use.
type Lease struct {
	*Task

	runner     *Runner
	receivedAt time.Time // when the claim was answered

	ctx         context.Context // ends with the lease
	end         context.CancelCauseFunc
	activityCtx context.Context // also ends when a shutdown interrupts the activity
	interrupt   context.CancelCauseFunc
	closed      chan struct{}  // closed once the report is written or given up
	renewals    sync.WaitGroup // counts the renewal in flight
	cleanups    []func()

	mu sync.Mutex
	// The lease is surely ours for length after start, which is a time from
	// before the claim or the last successful renewal was sent.
	start  time.Time
	length time.Duration

	renewalTimer    *time.Timer
	expiryTimer     *time.Timer        // made at the first renewal, which most tasks never reach
	cancelRenewal   context.CancelFunc // set while a renewal is in flight
	renewalsStopped bool
	reporting       bool // the report is being written, or has been

	progress json.RawMessage // nil once sent
	usage    wire.Usage
	unsent   bool // progress or usage has changed since a renewal last read them
}

func newLease(base context.Context, r *Runner, task *Task, claimSentAt time.Time) *Lease {
	l := &Lease{Task: task, runner: r, receivedAt: time.Now(), start: claimSentAt, length: task.claimedLength(), closed: make(chan struct{})}
	if !task.SentAt.IsZero() {
		l.start = task.SentAt
	}
	l.ctx, l.end = context.WithCancelCause(base)
	l.activityCtx, l.interrupt = context.WithCancelCause(l.ctx)
	return l
}

// SetProgress replaces the progress that the flow shows.
func (l *Lease) SetProgress(progress json.RawMessage) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.progress = progress
	l.renewSoon()
}

// AddUsage adds a positive amount to a dimension's running total.
func (l *Lease) AddUsage(dimension string, amount int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.usage == nil {
		l.usage = wire.Usage{}
	}
	l.usage[dimension] += float64(amount)
	l.renewSoon()
}

// AfterReport calls f once the activity's result is written or given up. Only the
// activity's own goroutine may call it.
func (l *Lease) AfterReport(f func()) { l.cleanups = append(l.cleanups, f) }

// Usage returns the running totals.
func (l *Lease) Usage() wire.Usage {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.usage)
}

// Write repeats a call to the Source until it succeeds, fails for good, or the
// lease ends. If the call finds the lease lost, the activity is cancelled.
func (l *Lease) Write(write func(context.Context) error) error {
	err := retry(l.ctx, l.claimedLength(), maxPause, isFinal, write)
	if lost, ok := errors.AsType[*LostError](err); ok {
		l.end(lost)
	}
	return err
}

// Log writes a line that says which task it is about.
func (l *Lease) Log(level slog.Level, message string, args ...any) {
	if log := l.runner.opts.Logger; log.Enabled(l.ctx, level) {
		about := []any{"flow_id", l.FlowID, "step", l.Step, "activity", l.Activity, "attempt", l.Attempt}
		log.Log(l.ctx, level, message, append(about, args...)...)
	}
}

var errExpired = &LostError{Reason: "expired"}

// timeLeft needs l.mu.
func (l *Lease) timeLeft() time.Duration { return l.length - time.Since(l.start) }

// endIfExpired reads the clock itself, because timers fire late in a process
// that was frozen.
func (l *Lease) endIfExpired() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.timeLeft() <= 0 {
		l.end(errExpired)
	}
}

// setExpiryTimer makes the lease end on time even while a renewal hangs. It needs l.mu.
func (l *Lease) setExpiryTimer() {
	if l.expiryTimer == nil {
		l.expiryTimer = time.AfterFunc(l.timeLeft(), l.endIfExpired)
	} else {
		l.expiryTimer.Reset(l.timeLeft())
	}
}

// close ends the lease's context and timers.
func (l *Lease) close() {
	l.end(errEnded)
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, timer := range [...]*time.Timer{l.renewalTimer, l.expiryTimer} {
		if timer != nil {
			timer.Stop()
		}
	}
	close(l.closed)
}
