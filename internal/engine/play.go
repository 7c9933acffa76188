package engine

import (
	"errors"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// play runs the core on one flow's events. Only a fault of the transaction is
// returned: any other fails that flow's commands alone.
func (b *batch) play(t *turn) error {
	if len(t.inputs) == 0 {
		return nil
	}
	changes, taken, err := b.apply(t)
	if t.records.err != nil {
		return t.records.err
	}
	if err != nil {
		for _, i := range t.commands {
			b.results[i].Err = err
		}
		return nil
	}
	if len(taken) == 0 {
		return nil
	}
	var verbs map[int64]queue.Verb
	for _, in := range taken {
		switch {
		case in.inboxID != 0:
			b.writes.unpost(t.row.UID, in.inboxID)
		case in.verb != "":
			if verbs == nil {
				verbs = map[int64]queue.Verb{}
			}
			verbs[in.report.Seq] = in.verb
			b.leaseEnded(t, in)
		}
	}
	return b.writes.update(t.stored, changes, verbs)
}

// apply returns the changes, and the inputs that are done with.
func (b *batch) apply(t *turn) (changes flow.Changes, taken []input, err error) {
	m := t.machine(b.now(t), b.thrifty)
	taken = t.inputs[:0]
	for _, in := range t.inputs {
		err := m.Apply(in.event)
		if err == nil && in.report != nil && in.report.read != nil && in.standing.Live() {
			err = in.report.read(m, in.standing.Step)
		}
		stale := errors.Is(err, flow.ErrStale)
		switch {
		case err != nil && !stale && fault.As(err) == nil:
			return changes, nil, err
		case err == nil || in.inboxID != 0:
			taken = append(taken, in)
		case stale && in.report != nil:
			// The flow has withdrawn the task, and may not have come to its row yet.
			b.results[in.command].Err = queue.Cancelled.Fault()
			in.verb = queue.VerbCancelled
			taken = append(taken, in)
		case !stale:
			b.results[in.command].Err = err
		}
	}
	changes, err = m.Finish()
	return changes, taken, err
}

// leaseEnded records what goes with the end of a lease besides the core's effects.
func (b *batch) leaseEnded(t *turn, in input) {
	if len(in.report.usage) > 0 && in.standing.Live() {
		b.writes.usage = append(b.writes.usage, queue.UsageReport{Lease: in.report.Lease, Usage: in.report.usage})
	}
	if in.verb == queue.VerbCancelled {
		b.writes.end = append(b.writes.end, queue.Ending{TaskID: in.report.TaskID, Verb: in.verb})
	}
	b.tx.AfterCommit(func() {
		b.metrics.leaseEnded(in.standing.Activity, in.verb, b.writes.deferred(in.report.TaskID), b.writes.now.Sub(in.standing.ClaimedAt))
		if in.verb == queue.VerbExpired {
			b.log.Warn("lease reclaimed", "flow_id", t.facts.ID, "step", in.standing.Step, "worker", in.standing.Worker)
		}
	})
}

// deferred reports whether a task was queued again for later.
func (w *writes) deferred(task queue.TaskID) bool {
	for _, again := range w.requeue {
		if again.TaskID == task {
			return again.After > 0
		}
	}
	return false
}
