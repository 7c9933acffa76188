package engine

import (
	"errors"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// A small event can cause much work, so a batch is also bounded by what its flows
// compute and write. Otherwise it could time out on every try.
const (
	maxBatchWork  = 32 * flow.MachineWork
	maxBatchBytes = 8 << 20
	rowBytes      = 256 // a row's overhead
)

// estimateBytes is roughly what changes add to a transaction.
func estimateBytes(f *storedFlow, c *flow.Changes) int {
	bytes := len(c.Records)*rowBytes + len(c.Effects)*(rowBytes+len(f.row.Labels)) // each task carries the labels
	for _, body := range c.Payloads {
		bytes += len(body)
	}
	for _, effect := range c.Effects {
		if event, ok := effect.(flow.PublishEvent); ok {
			bytes += len(event.Data)
		}
	}
	return bytes
}

// postpone leaves a command for a later batch, unless it has failed.
func (b *batch) postpone(command int) {
	if b.results[command].Err == nil {
		b.results[command].Err = errBusy
	}
}

// advance runs the core on one flow's events. Only a fault of the transaction is
// returned: any other fails that flow's commands alone.
func (b *batch) advance(f *lockedFlow) error {
	if len(f.inputs)+len(f.taskUpdates) == 0 {
		return nil
	}
	if b.work >= maxBatchWork || b.bytes >= maxBatchBytes {
		for _, i := range f.commands {
			b.postpone(i)
		}
		return nil
	}
	changes, taken, err := b.apply(f)
	if f.records.err != nil {
		return f.records.err
	}
	if err != nil {
		for _, i := range f.commands {
			b.results[i].Err = err
		}
		return nil
	}
	if len(taken)+len(f.taskUpdates) == 0 {
		return nil
	}
	b.commands[f.commands[0]].changed = len(changes.History) > 0
	f.definitionChanged = slices.ContainsFunc(taken, func(in input) bool { _, ok := in.event.(flow.DefinitionChanged); return ok })
	if err := b.updateTasks(f, &changes); err != nil {
		return err
	}
	var verbs map[int64]queue.Verb
	for _, in := range taken {
		switch {
		case in.inboxID != 0:
			b.writes.deleteFromInbox(f.row.UID, in.inboxID)
		case in.verb != "":
			if verbs == nil {
				verbs = map[int64]queue.Verb{}
			}
			verbs[in.report.Seq] = in.verb
			b.leaseEnded(f, in)
		case in.report != nil: // the one report that leaves its lease running
			b.writes.checkpointSaved(in)
		case b.commands[in.command].change != nil && len(changes.History) > 0: // a repeat leaves no history
			b.writes.audit = append(b.writes.audit, auditEntry{change: b.commands[in.command].change})
		}
	}
	b.bytes += estimateBytes(f.storedFlow, &changes)
	return b.writes.update(f.storedFlow, changes, verbs)
}

// apply returns the changes, and the inputs that are done with.
func (b *batch) apply(f *lockedFlow) (changes flow.Changes, taken []input, err error) {
	m := f.open(&b.machine, b.now(f), b.allowCostly)
	taken = f.inputs[:0]
	defer func() { b.work += m.Work() }()
	for i, in := range f.inputs {
		if i > 0 && b.work+m.Work() >= maxBatchWork {
			for _, later := range f.inputs[i:] {
				b.postpone(later.command)
			}
			break
		}
		err := m.Apply(arrivedAt(in.event, b.now(f)))
		if err == nil && in.report != nil && in.report.read != nil && in.standing.Live() {
			err = in.report.read(m, in.standing)
		}
		b.commands[in.command].passedOver, b.commands[in.command].retriedThrough = m.PassedOver(), m.RetriedThrough()
		stale := errors.Is(err, flow.ErrStale)
		switch {
		case err != nil && !stale && fault.As(err) == nil:
			return changes, nil, err
		case err == nil || in.inboxID != 0:
			taken = append(taken, in)
		case stale && in.report != nil:
			// The flow has withdrawn the task, though a large cancel may not have deleted its row yet.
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
func (b *batch) leaseEnded(f *lockedFlow, in input) {
	if len(in.report.usage) > 0 && in.standing.Live() {
		b.writes.usage = append(b.writes.usage, queue.UsageReport{Lease: in.report.Lease, Usage: in.report.usage})
	}
	if in.standing.Gated && in.verb != queue.VerbCancelled && isRetryableFailure(in.event) {
		b.writes.failures = append(b.writes.failures, in.report.TaskID)
	}
	if in.verb == queue.VerbCancelled {
		b.writes.end = append(b.writes.end, queue.Ending{TaskID: in.report.TaskID, Verb: in.verb})
	}
	b.tx.AfterCommit(func() {
		b.metrics.leaseEnded(in.standing.Activity, in.verb, b.writes.deferred(in.report.TaskID), b.writes.now.Sub(in.standing.ClaimedAt))
		if in.verb == queue.VerbExpired {
			b.log.Warn("lease reclaimed", "flow_id", f.facts.ID, "step", in.standing.Step, "worker", in.standing.Worker)
		}
	})
}

// isRetryableFailure reports whether an attempt's end counts against a circuit breaker, whether or not its step has retries left.
func isRetryableFailure(event flow.Event) bool {
	switch e := event.(type) {
	case flow.TaskFailed:
		return e.Retryable || e.RetryAfter > 0
	case flow.TaskTimedOut:
		return true
	}
	return false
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

// arrivedAt gives a signal its time, by which a wait for any of several things finds the oldest.
func arrivedAt(event flow.Event, now time.Time) flow.Event {
	switch e := event.(type) {
	case flow.SignalArrived:
		e.At = now
		return e
	case flow.LinkUsed:
		e.Signal.At = now
		return e
	}
	return event
}
