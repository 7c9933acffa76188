package engine

import (
	"errors"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// A small event can cost much, so a batch also stops at what its flows read, work
// out and write. Else it could outlast its timeout each time that it was tried.
const (
	maxBatchWork  = 32 * flow.MachineWork
	maxBatchBytes = 8 << 20
	maxQuickBytes = 32 << 10
	rowBytes      = 256 // what a row weighs, besides what it holds
)

// weigh estimates the bytes that changes add to a transaction.
func weigh(f *stored, c *flow.Changes) int {
	bytes := len(c.Records)*rowBytes + len(c.Effects)*(rowBytes+len(f.row.Labels)) // each task carries the labels
	for _, body := range c.Payloads {
		bytes += len(body)
	}
	return bytes
}

// putOff leaves inputs for a later batch.
func (b *batch) putOff(inputs []input) {
	for _, in := range inputs {
		if b.results[in.command].Err == nil {
			b.results[in.command].Err = errBusy
		}
	}
}

// play runs the core on one flow's events. Only a fault of the transaction is
// returned: any other fails that flow's commands alone.
func (b *batch) play(t *turn) error {
	if len(t.inputs) == 0 || b.work >= maxBatchWork || b.bytes >= maxBatchBytes {
		b.putOff(t.inputs)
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
	b.bytes += weigh(t.stored, &changes)
	return b.writes.update(t.stored, changes, verbs)
}

// apply returns the changes, and the inputs that are done with.
func (b *batch) apply(t *turn) (changes flow.Changes, taken []input, err error) {
	m := t.machine(b.now(t), b.thrifty)
	taken = t.inputs[:0]
	defer func() { b.work += m.Work() }()
	for i, in := range t.inputs {
		if i > 0 && b.work+m.Work() >= maxBatchWork {
			b.putOff(t.inputs[i:])
			break
		}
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
