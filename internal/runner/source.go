package runner

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Source is where tasks come from and results go: the database, or an api.
// Its methods are called concurrently, and must be safe to repeat.
//
// The runner repeats a call that fails, unless the error's chain holds a
// *LostError, a *RefusedError or a *PermanentError.
type Source interface {
	// Claim leases up to claim.MaxTasks tasks, and waits up to claim.Wait for
	// the first. An error that is not worth a retry stops the runner.
	Claim(ctx context.Context, claim Claim) ([]*Task, error)
	// Renew extends a task's lease and returns its length.
	Renew(ctx context.Context, task *Task, heartbeat wire.Heartbeat) (time.Duration, error)
	// Report ends a task's lease. Repeating a report that was recorded returns nil.
	Report(ctx context.Context, task *Task, report Report) error
}

// Claim is the part of a claim that the runner decides. The Source adds who is asking.
type Claim struct {
	Activities []string // sorted, and the same on every call
	MaxTasks   int
	MaxBytes   int      // no task is added once the inputs have reached this
	Skip       []string // Groups whose tasks are left out
	Wait       time.Duration
	Lease      time.Duration

	// Room, if set, gives MaxTasks and MaxBytes as they are now. They only grow while the claim waits.
	Room func() (tasks, bytes int)
}

// Task is a claimed task, with its times on this process's clock. It is not
// changed after the claim.
type Task struct {
	wire.Task

	// Deadline is TimeoutAt on this process's monotonic clock, or zero for none.
	Deadline time.Time
	// SentAt is a time.Now from before the query that granted the lease. When it
	// is zero, the lease counts from before the call to Claim.
	SentAt time.Time
	// Namespace is set only by a Source that serves several.
	Namespace int32
	// Groups is needed only by a Runner that keeps a reserve.
	Groups Groups
}

// NewTask wraps a task that has just been claimed. serverNow is the present
// time on the clock that set its TimeoutAt, which may differ from ours.
func NewTask(claimed wire.Task, serverNow time.Time) *Task {
	task := &Task{Task: claimed}
	if claimed.TimeoutAt != nil {
		task.Deadline = time.Now().Add(claimed.TimeoutAt.Sub(serverNow))
	}
	return task
}

// claimedLength is the length of the lease that the claim granted.
func (t *Task) claimedLength() time.Duration { return duration.FromMillis(t.LeaseMs) }

// Outcome is how a lease ended.
type Outcome string

// The outcomes.
const (
	Completed Outcome = "completed"
	Failed    Outcome = "failed"
	Deferred  Outcome = "deferred"
	Awaited   Outcome = "awaited"
	Released  Outcome = "released"  // handed back at no cost
	Abandoned Outcome = "abandoned" // handed back as a reclaim, because its result cannot be written
	Lost      Outcome = "lost"      // only logged: nothing is written without the lease
)

// Report is an outcome with whatever belongs to it.
type Report struct {
	Outcome  Outcome
	Output   json.RawMessage // when Completed
	Failure  *Failure        // when Failed
	Deferral *Deferral       // when Deferred
	Await    *Await          // when Awaited
	Usage    wire.Usage      // the lease's running totals
	Slot     *Slot           // nil for a task that is handed back
}

// LostError says that a lease is no longer ours.
type LostError struct {
	Reason string // expired, taken_over, cancelled, timed_out or gone
}

func (e *LostError) Error() string { return "the lease was lost: " + e.Reason }

// RefusedError says that what was sent can never be accepted. A refused report
// is replaced by a failure that says why.
type RefusedError struct {
	Detail   string
	TooLarge bool
}

func (e *RefusedError) Error() string { return e.Detail }

// PermanentError marks a fault that trying again will not mend. A report that
// meets one is replaced by Abandoned.
type PermanentError struct{ Err error }

func (e *PermanentError) Error() string { return e.Err.Error() }
func (e *PermanentError) Unwrap() error { return e.Err }
