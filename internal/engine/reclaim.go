package engine

import (
	"context"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/queue"
)

const (
	reclaimEvery = 500 * time.Millisecond
	maxReclaimed = 2048
	// maxReclaimWait keeps one pass short when a flow is locked or the database hangs.
	maxReclaimWait = 5 * time.Second
)

// reclaimLeases ends leases that have expired or timed out. Every worker runs it: as one
// of River's periodic jobs it would stop for as long as there is no leader.
func (e *Engine) reclaimLeases(ctx context.Context) {
	var scans pace.Rescan
	for {
		found, err := e.reclaimOverdue(ctx, &scans)
		if err != nil && !db.Retryable(err) {
			e.log.Error("cannot look for overdue leases", "error", err)
		}
		wait := pace.UntilTick(reclaimEvery) + scans.Extra(reclaimEvery)
		if found == maxReclaimed {
			wait = reclaimEvery / 10
		}
		if !pace.Sleep(ctx, wait) {
			return
		}
	}
}

func (e *Engine) reclaimOverdue(ctx context.Context, scans *pace.Rescan) (int, error) {
	ctx, cancel := context.WithTimeout(ctx, maxReclaimWait)
	defer cancel()
	began := time.Now()
	overdue, err := e.queue.Overdue(ctx, maxReclaimed)
	if err == nil { // an outage says nothing about dead rows
		scans.Took(time.Since(began))
	}
	var all sync.WaitGroup
	for _, lease := range overdue {
		all.Go(func() {
			// The fence checks the lease again, under the flow's lock.
			write := queue.Write{Lease: lease, Namespace: queue.AllNamespaces, Verb: queue.VerbExpired}
			err := e.try(ctx, &command{uid: lease.Flow, report: &report{Write: write}})
			if err != nil && fault.As(err) == nil && !db.Retryable(err) {
				e.log.Error("cannot reclaim a lease", "flow_uid", lease.Flow, "error", err)
			}
		})
	}
	all.Wait()
	return len(overdue), err
}
