package runner

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// The bounds on each wait on the way out, besides the grace period.
const (
	claimLinger     = time.Second // the age up to which a claim in flight may answer
	claimEndMax     = 2 * claimLinger
	hangUpLag       = 250 * time.Millisecond // for the api to notice that the claim was cut off
	windDown        = time.Second            // for interrupted activities to return
	stopRenewalsMax = 30 * time.Second
	handBackMax     = 10 * time.Second
)

// shutDown lets activities finish, then interrupts the rest and hands their
// tasks back. It never waits without a bound, whatever hangs.
func (r *Runner) shutDown() {
	r.mu.Lock()
	r.stopping = true
	r.mu.Unlock()

	graceEnds := time.Now().Add(r.opts.Grace)
	// A claim still open would take what is handed back, and could be cut off with it.
	pace.Within(claimEndMax, func() { <-r.claimsOver })
	if pace.Within(max(time.Until(graceEnds), hangUpLag), r.work.Wait) {
		return
	}
	for _, l := range r.held() {
		l.interrupt(ErrShutdown)
	}
	if pace.Within(windDown, r.work.Wait) {
		return
	}

	rest := r.held()
	for _, l := range rest {
		l.stopRenewing()
	}
	renewals := func() {
		for _, l := range rest {
			l.renewals.Wait()
		}
	}
	if !pace.Within(stopRenewalsMax, renewals) {
		r.opts.Logger.Warn("gave up waiting for lease renewals to stop", "after", stopRenewalsMax)
	}

	var reports sync.WaitGroup
	for _, l := range rest {
		reports.Go(func() {
			l.settle(Report{Outcome: Released})
			<-l.settled
		})
	}
	if !pace.Within(handBackMax, reports.Wait) {
		r.opts.Logger.Warn("gave up handing tasks back; they run again when their leases expire", "after", handBackMax)
	}
	for _, l := range r.held() {
		l.end(ErrShutdown)
	}
}

func (r *Runner) held() []*Lease {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.leases))
}
