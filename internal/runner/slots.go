package runner

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

// smallTaskBytes bounds the input and output of a task that waits without a slot.
const smallTaskBytes = 32 << 10

// stage is how far a lease has come.
type stage int

const (
	running stage = iota
	writing       // its result, and still holds its slot
	vacated       // writing, without a slot
)

// Busy is the number of slots in use.
func (r *Runner) Busy() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.leases) - r.vacated
}

// start gives each task a slot and a goroutine. Tasks that come too late are
// only handed back.
func (r *Runner) start(base context.Context, tasks []*Task, sentAt time.Time, late bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, task := range tasks {
		l := newLease(base, r, task, sentAt)
		if late || r.stopping || len(r.leases)-r.vacated >= r.opts.Slots {
			l.interrupt(ErrShutdown)
		}
		r.leases[l] = running
		r.work.Go(l.run)
	}
}

// finished notes that a lease's activity has returned. A result keeps its slot
// until it has committed, so that its flow's next task competes for that slot.
// But one that queues behind others gives it up, or slots would be spent on waiting.
func (r *Runner) finished(l *Lease, report *Report) {
	small := report.Outcome == Completed && len(l.Input)+len(report.Output) <= smallTaskBytes
	r.mu.Lock()
	defer r.mu.Unlock()
	r.leases[l] = writing
	if r.writing++; small && r.writing > 1 && r.vacated < r.opts.Unwritten {
		r.leases[l] = vacated
		r.vacated++
		pace.Poke(r.freed)
	}
}

// free forgets a finished lease, and gives back its slot if it still has one.
func (r *Runner) free(l *Lease) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.leases[l] == vacated {
		r.vacated--
	}
	r.writing--
	delete(r.leases, l)
	pace.Poke(r.freed)
}
