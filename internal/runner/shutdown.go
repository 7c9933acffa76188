package runner

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// The bounds on each wait of a shutdown, besides the grace period.
const (
	claimLoopTimeout = 2 * claimLinger
	// minGrace gives the api time to notice that the claim was cut off.
	minGrace = 250 * time.Millisecond
	// interruptTimeout is for interrupted activities to return.
	interruptTimeout    = time.Second
	stopRenewalsTimeout = 30 * time.Second
	handBackTimeout     = 10 * time.Second
)

// shutDown lets activities finish, then interrupts the rest and hands their
// tasks back. It never waits without a bound, whatever hangs.
func (r *Runner) shutDown() {
	r.mu.Lock()
	r.stopping = true
	r.mu.Unlock()

	graceEnds := time.Now().Add(r.opts.Grace)
	// An open claim could take a task that we hand back, and lose it when it is cut off.
	pace.Within(claimLoopTimeout, func() { <-r.claimLoopDone })
	if pace.Within(max(time.Until(graceEnds), minGrace), r.goroutines.Wait) {
		return
	}
	for _, l := range r.openLeases() {
		l.interrupt(ErrShutdown)
	}
	if pace.Within(interruptTimeout, r.goroutines.Wait) {
		return
	}

	rest := r.openLeases()
	for _, l := range rest {
		l.stopRenewing()
	}
	renewals := func() {
		for _, l := range rest {
			l.renewals.Wait()
		}
	}
	if !pace.Within(stopRenewalsTimeout, renewals) {
		r.opts.Logger.Warn("gave up waiting for lease renewals to stop", "after", stopRenewalsTimeout)
	}

	var reports sync.WaitGroup
	for _, l := range rest {
		reports.Go(func() {
			l.report(Report{Outcome: Released})
			<-l.closed
		})
	}
	if !pace.Within(handBackTimeout, reports.Wait) {
		r.opts.Logger.Warn("gave up handing tasks back; they run again when their leases expire", "after", handBackTimeout)
	}
	for _, l := range r.openLeases() {
		l.end(ErrShutdown)
	}
}

func (r *Runner) openLeases() []*Lease {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.leases))
}
