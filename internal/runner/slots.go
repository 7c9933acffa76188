package runner

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// smallTaskBytes bounds the input and output of a task that gives up its slot early.
const smallTaskBytes = 32 << 10

// Busy is the number of slots in use.
func (r *Runner) Busy() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.busy()
}

// busy needs r.mu.
func (r *Runner) busy() int { return len(r.leases) - r.withoutSlot }

// free needs r.mu.
func (r *Runner) free() load { return r.capacity.minus(load{r.busy(), r.inputBytes}) }

// unreserved is the room that any task may have. It also clears the signal that awaitRoom waits for.
func (r *Runner) unreserved() load {
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-r.roomFreed:
	default:
	}
	return r.free().minus(r.reserve)
}

// unreservedNow is the room that any task may have.
func (r *Runner) unreservedNow() (slots, bytes int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	room := r.free().minus(r.reserve)
	return room.slots, room.bytes
}

// awaitRoom returns when a task has given up some room since the last call of unreserved, or after a pause.
func (r *Runner) awaitRoom(ctx context.Context, pause time.Duration) {
	select {
	case <-r.roomFreed:
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

// Stats is what a Runner's metrics show.
type Stats struct {
	Busy          int   // slots in use
	InputBytes    int   // of the tasks that it holds
	ReserveGrants int64 // tasks that have run in the reserve
}

// Stats returns the present figures.
func (r *Runner) Stats() Stats {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Stats{Busy: r.busy(), InputBytes: r.inputBytes, ReserveGrants: r.reserveGrants.Load()}
}

func (r *Runner) startTasks(tasks []*Task, claimSentAt time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, task := range tasks {
		r.startTask(task, claimSentAt)
	}
}

// startTask gives a task a slot and a goroutine. A task that arrives during
// a shutdown, or finds no slot, is only handed back. It needs r.mu.
func (r *Runner) startTask(task *Task, claimSentAt time.Time) {
	l := newLease(context.WithoutCancel(r.ctx), r, task, claimSentAt)
	if r.ctx.Err() != nil || r.stopping || r.busy() >= r.opts.Slots {
		l.interrupt(ErrShutdown)
	}
	r.leases[l] = true
	r.count(l, load{1, len(l.Input)})
	r.goroutines.Go(l.run)
}

// beginReport notes that a lease's activity has returned.
//
// A result normally keeps its slot until it has committed, so that its flow's
// next task competes for that slot. A small result that queues behind another
// frees its slot early, or a batch of results could never outgrow the slots.
func (r *Runner) beginReport(l *Lease, report *Report) {
	small := report.Outcome == Completed && len(l.Input)+len(report.Output) <= smallTaskBytes
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.reporting++; small && r.reporting > 1 && r.opts.MaxResultsWithoutSlot > 0 {
		r.mayFreeSlot[l] = true
		r.freeSlotEarly()
	}
}

// freeSlotEarly takes the slot from one queued result, if more may go without. It needs r.mu.
func (r *Runner) freeSlotEarly() {
	if r.withoutSlot >= r.opts.MaxResultsWithoutSlot {
		return
	}
	for l := range r.mayFreeSlot {
		r.vacate(l)
		pace.Wake(r.roomFreed)
		return
	}
}

// vacate takes the slot from a lease that is being reported. It needs r.mu.
func (r *Runner) vacate(l *Lease) {
	delete(r.mayFreeSlot, l)
	r.leases[l] = false
	r.withoutSlot++
	r.count(l, load{slots: -1})
}

// endReport forgets a lease, and frees its slot if it still has one.
func (r *Runner) endReport(l *Lease) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if hasSlot := r.leases[l]; hasSlot {
		r.count(l, load{slots: -1})
		pace.Wake(r.roomFreed)
	} else {
		r.withoutSlot--
	}
	r.count(l, load{bytes: -len(l.Input)})
	r.reporting--
	delete(r.leases, l)
	delete(r.mayFreeSlot, l)
	// Otherwise queued results would keep most slots, and claims would be small and many.
	r.freeSlotEarly()
}
