package runner

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"math"
	"sync"
	"time"
)

// beatGap is the least time between renewals that are sent early, for news of
// progress or usage.
const beatGap = 250 * time.Millisecond

// Lease is a task while this process holds it. Its methods are safe for
// concurrent use.
type Lease struct {
	*Task

	runner    *Runner
	claimedAt time.Time

	held      context.Context // ends with the lease
	end       context.CancelCauseFunc
	work      context.Context // also ends when the activity is to stop
	interrupt context.CancelCauseFunc
	settled   chan struct{} // closed once the result is written or given up
	renewals  sync.WaitGroup

	mu            sync.Mutex
	from          time.Time // from before the claim or the last good renewal was sent
	length        time.Duration
	renewer       *time.Timer
	watcher       *time.Timer        // made at the first renewal, which most tasks never reach
	cancelRenewal context.CancelFunc // set while a renewal is in flight
	noRenewals    bool
	settling      bool
	progress      json.RawMessage // nil once sent
	usage         Usage
	news          bool // progress or usage has changed since a renewal last read them
}

func newLease(base context.Context, r *Runner, task *Task, sentAt time.Time) *Lease {
	l := &Lease{Task: task, runner: r, claimedAt: time.Now(), from: sentAt, length: task.LeaseLength, settled: make(chan struct{})}
	if !task.SentAt.IsZero() {
		l.from = task.SentAt
	}
	l.held, l.end = context.WithCancelCause(base)
	l.work, l.interrupt = context.WithCancelCause(l.held)
	return l
}

// SetProgress replaces the progress that the flow shows.
func (l *Lease) SetProgress(progress json.RawMessage) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.progress = progress
	l.announce()
}

// AddUsage adds a positive amount to a dimension's running total.
func (l *Lease) AddUsage(dimension string, amount int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.usage == nil {
		l.usage = Usage{}
	}
	l.usage[dimension] += min(amount, math.MaxInt64-l.usage[dimension])
	l.announce()
}

// Write repeats a call to the Source until it succeeds, fails for good, or the
// lease ends. If the call finds the lease lost, the activity is cancelled.
func (l *Lease) Write(write func(context.Context) error) error {
	err := retry(l.held, l.LeaseLength, maxBackoff, isFinal, write)
	if lost, ok := errors.AsType[*LostError](err); ok {
		l.end(lost)
	}
	return err
}

// Log writes a line that says which task it is about.
func (l *Lease) Log(level slog.Level, message string, args ...any) {
	if log := l.runner.opts.Logger; log.Enabled(l.held, level) {
		about := []any{"flow_id", l.FlowID, "step", l.Step, "activity", l.Activity, "attempt", l.Attempt}
		log.Log(l.held, level, message, append(about, args...)...)
	}
}

// keep starts the renewals. A claim that waited long cannot tell how much of
// its lease is left, so then the first renewal comes before anything else.
func (l *Lease) keep() {
	if stale := l.length - (l.length-l.interval())/2; time.Since(l.from) > stale {
		// The lease began no later than its arrival, so it is over one length after.
		ctx, cancel := context.WithDeadlineCause(l.held, l.claimedAt.Add(l.length), errExpired)
		defer cancel()
		if lost, ok := errors.AsType[*LostError](l.renew(ctx)); ok {
			l.end(lost)
			return
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held.Err() == nil {
		l.renewer = time.AfterFunc(l.untilRenewal(), l.onRenewalDue)
	}
}

var errExpired = &LostError{Reason: "expired"}

func (l *Lease) interval() time.Duration {
	if set := l.runner.opts.Renewal; set > 0 && set < l.length {
		return set
	}
	return l.length / 3
}

// left and the other functions that read from and length need l.mu once the
// renewals have started.
func (l *Lease) left() time.Duration { return l.length - time.Since(l.from) }

func (l *Lease) untilRenewal() time.Duration {
	interval := l.interval()
	if l.news {
		interval = min(interval, beatGap)
	}
	return interval - time.Since(l.from)
}

// announce brings the next renewal forward.
func (l *Lease) announce() {
	if l.news {
		return
	}
	l.news = true
	if l.renewer != nil && l.cancelRenewal == nil {
		l.renewer.Reset(l.untilRenewal())
	}
}

// checkDeadline ends the lease if its time is up. It reads the clock itself,
// because timers are late in a process that was frozen.
func (l *Lease) checkDeadline() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.left() <= 0 {
		l.end(errExpired)
	}
}

// watch arms the watcher, which ends the lease whatever a renewal is doing.
func (l *Lease) watch() {
	if l.watcher == nil {
		l.watcher = time.AfterFunc(l.left(), l.checkDeadline)
	} else {
		l.watcher.Reset(l.left())
	}
}

func (l *Lease) onRenewalDue() {
	l.checkDeadline()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held.Err() != nil || l.noRenewals || l.cancelRenewal != nil {
		return
	}
	l.watch()
	ctx, cancel := context.WithCancel(l.held)
	defer cancel()
	l.cancelRenewal = cancel
	l.renewals.Add(1)
	defer l.renewals.Done()

	l.mu.Unlock()
	err := l.renew(ctx)
	l.mu.Lock()

	l.cancelRenewal = nil
	lost, isLost := errors.AsType[*LostError](err)
	switch {
	case isLost && l.settling:
		// Our own result may be what ended the lease. Its reply will tell.
		l.noRenewals = true
	case isLost:
		l.end(lost)
	case err == nil && l.held.Err() == nil:
		l.watch()
		l.renewer.Reset(l.untilRenewal())
	}
}

// renew tries to extend the lease until that works, the lease is lost or ctx ends.
func (l *Lease) renew(ctx context.Context) error {
	bare, logged := false, false
	maxPause := max(l.LeaseLength/10, time.Millisecond) // a short lease also gets several tries
	return retry(ctx, l.LeaseLength, maxPause, is[*LostError], func(call context.Context) error {
		beat := l.heartbeat(bare)
		// Counting from the reply would let a slow network keep us running past the lease.
		sentAt := time.Now()
		length, err := l.runner.source.Renew(call, l.Task, beat)
		if err != nil {
			// What the renewal carries must not cost the lease.
			bare = bare || isFinal(err)
			if !logged && !is[*LostError](err) && ctx.Err() == nil {
				logged = true
				l.Log(slog.LevelWarn, "cannot renew the lease; trying again", "error", err)
			}
			return err
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		l.from, l.length = sentAt, length
		if !l.news {
			l.progress = nil
		}
		return nil
	})
}

func (l *Lease) heartbeat(bare bool) Heartbeat {
	if bare {
		return Heartbeat{}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.news = false
	return Heartbeat{Progress: l.progress, Usage: maps.Clone(l.usage)}
}

// stopRenewing leaves the lease to run out, unless it is ended first.
func (l *Lease) stopRenewing() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.noRenewals = true
	if l.cancelRenewal != nil {
		l.cancelRenewal()
	}
	if l.held.Err() == nil {
		l.watch()
	}
}

// close ends the lease's context and timers.
func (l *Lease) close() {
	l.end(errEnded)
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, timer := range [...]*time.Timer{l.renewer, l.watcher} {
		if timer != nil {
			timer.Stop()
		}
	}
	close(l.settled)
}
