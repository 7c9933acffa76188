package runner

import (
	"context"
	"encoding/json"
	"time"
)

// Source is where tasks come from and results go: the database, or an api.
// Its methods are called concurrently, and must be safe to repeat.
//
// An error is tried again unless its chain holds a *LostError, a *RefusedError
// or a *PermanentError.
type Source interface {
	// Claim leases up to claim.MaxTasks tasks, and waits up to claim.Wait for
	// the first. A refused or permanent error stops the runner.
	Claim(ctx context.Context, claim Claim) ([]*Task, error)
	// Renew extends a task's lease and returns its length.
	Renew(ctx context.Context, task *Task, beat Heartbeat) (time.Duration, error)
	// Report ends a task's lease. Repeating one that landed returns nil.
	Report(ctx context.Context, task *Task, report Report) error
}

// Claim asks for work.
type Claim struct {
	Activities []string // sorted, and the same on every call
	MaxTasks   int
	Wait       time.Duration
	Lease      time.Duration
}

// Task is one claimed attempt. Nobody changes it after the claim.
type Task struct {
	Ref         any // the Source's own handle on the lease
	LeaseLength time.Duration
	// SentAt is a time.Now from before the query that granted the lease. When it
	// is zero, the lease counts from before the call to Claim.
	SentAt time.Time
	// TimeoutAt is when the attempt times out, by this process's clock: add the
	// time that is left to time.Now. It is zero for none.
	TimeoutAt time.Time

	Namespace      int32
	FlowID         string
	Step           string
	Activity       string
	Input          json.RawMessage
	Attempt        int
	Tier           json.RawMessage
	IdempotencyKey string
	Labels         map[string]string
	Traceparent    string
	Checkpoints    map[string]Checkpoint
}

// Checkpoint is a saved value, or the failure of an awaited step.
type Checkpoint struct {
	Value json.RawMessage `json:"value"`
	Error json.RawMessage `json:"error"`
}

// Usage is a lease's running total for each budget dimension.
type Usage = map[string]int64

// Heartbeat is what a renewal carries. Either part may be empty.
type Heartbeat struct {
	Progress json.RawMessage
	Usage    Usage
}

// Outcome is how a lease ended.
type Outcome string

// The outcomes.
const (
	Completed Outcome = "completed"
	Failed    Outcome = "failed"
	Deferred  Outcome = "deferred"
	Awaited   Outcome = "awaited"
	Released  Outcome = "released"  // handed back at no cost
	Abandoned Outcome = "abandoned" // handed back as a reclaim: its result cannot be written
	Lost      Outcome = "lost"      // never in a Report: nothing is written without the lease
)

// Report is an outcome with whatever belongs to it.
type Report struct {
	Outcome  Outcome
	Output   json.RawMessage // when Completed
	Failure  *Failure        // when Failed
	Deferral *Deferral       // when Deferred
	Await    *Await          // when Awaited
	Usage    Usage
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
