package runner

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// earlyRenewalInterval replaces the usual interval while there is progress or usage to send.
const earlyRenewalInterval = 250 * time.Millisecond

// startRenewing schedules the first renewal. After a claim that waited long, we
// cannot tell when in that wait the lease began, so it renews at once instead.
func (l *Lease) startRenewing() {
	// Otherwise the activity would start with less time to renew than it has from then on.
	if time.Since(l.start) > max(l.renewalInterval(), l.length/3) {
		// The lease began before we received it, so it is over one length after that.
		ctx, cancel := context.WithDeadlineCause(l.ctx, l.receivedAt.Add(l.length), errExpired)
		defer cancel()
		if lost, ok := errors.AsType[*LostError](l.renew(ctx)); ok {
			l.end(lost)
			return
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() == nil {
		l.renewalTimer = time.AfterFunc(l.untilRenewal(), l.onRenewalDue)
	}
}

// renewalInterval needs l.mu once the renewals have started.
func (l *Lease) renewalInterval() time.Duration {
	if set := l.runner.opts.Renewal; set > 0 && set < l.length {
		return set
	}
	return l.length / 3
}

// untilRenewal needs l.mu.
func (l *Lease) untilRenewal() time.Duration {
	interval := l.renewalInterval()
	if l.unsent {
		interval = min(interval, earlyRenewalInterval)
	}
	return interval - time.Since(l.start)
}

// renewSoon brings the next renewal forward, to carry new progress or usage. It needs l.mu.
func (l *Lease) renewSoon() {
	if l.unsent {
		return
	}
	l.unsent = true
	if l.renewalTimer != nil && l.cancelRenewal == nil {
		l.renewalTimer.Reset(l.untilRenewal())
	}
}

func (l *Lease) onRenewalDue() {
	l.endIfExpired()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil || l.renewalsStopped || l.cancelRenewal != nil {
		return
	}
	l.setExpiryTimer()
	ctx, cancel := context.WithCancel(l.ctx)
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
	case isLost && l.reporting:
		// Our own report may have ended the lease. The answer to it will say.
		l.renewalsStopped = true
	case isLost:
		l.end(lost)
	case err == nil && l.ctx.Err() == nil:
		l.setExpiryTimer()
		l.renewalTimer.Reset(l.untilRenewal())
	}
}

// renew tries to extend the lease until that works, the lease is lost or ctx ends.
func (l *Lease) renew(ctx context.Context) error {
	refused, logged := false, false
	longestPause := max(l.claimedLength()/10, time.Millisecond) // so that a short lease also gets several tries
	return retry(ctx, l.claimedLength(), longestPause, is[*LostError], func(try context.Context) error {
		// Progress or usage that is refused must not cost the lease, so later tries go without.
		var heartbeat wire.Heartbeat
		if !refused {
			heartbeat = l.nextHeartbeat()
		}
		// Counting from the answer would let a slow network keep us running past the lease.
		sentAt := time.Now()
		length, err := l.runner.source.Renew(try, l.Task, heartbeat)
		if err != nil {
			refused = refused || isFinal(err)
			if !logged && !is[*LostError](err) && ctx.Err() == nil {
				logged = true
				l.Log(slog.LevelWarn, "cannot renew the lease; trying again", "error", err)
			}
			return err
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		l.start, l.length = sentAt, length
		if !l.unsent {
			l.progress = nil
		}
		return nil
	})
}

func (l *Lease) nextHeartbeat() wire.Heartbeat {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unsent = false
	return wire.Heartbeat{Progress: l.progress, Usage: maps.Clone(l.usage)}
}

// stopRenewing leaves the lease to expire, unless it is ended first.
func (l *Lease) stopRenewing() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.renewalsStopped = true
	if l.cancelRenewal != nil {
		l.cancelRenewal()
	}
	if l.ctx.Err() == nil {
		l.setExpiryTimer()
	}
}
