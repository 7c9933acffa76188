package queue

import (
	"context"
	"errors"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
)

// timeouts bound the queue's waits for the database. Tests lengthen them, so that a slow machine changes no result.
type timeouts struct {
	try           time.Duration // for one statement or transaction that no caller's context bounds
	retry         time.Duration // for repeating it after a passing fault
	contention    time.Duration // for putting off a claim's empty answer while it skips locked work
	lockedTask    time.Duration // for repeating a write to a locked task
	recordWorkers time.Duration
	countTasks    time.Duration // for the metrics
}

var defaultTimeouts = timeouts{
	try:           10 * time.Second,
	retry:         2 * time.Second,
	contention:    2 * time.Second,
	lockedTask:    10 * time.Second, // longer than PostgreSQL lets a frozen transaction keep its locks
	recordWorkers: 2 * time.Second,
	countTasks:    3 * time.Second,
}

// ErrLocked says that another transaction holds a task.
var ErrLocked = fault.New(fault.Unavailable, "unavailable", "the task is locked by another write; try again shortly")

// retryBriefly bounds each try of f, and repeats it for a short while after a passing fault.
// That while begins after the first try, which may itself have been long.
// A lack of memory is the caller's to wait for, once it has handed back what it holds.
func (q *Queue) retryBriefly(ctx context.Context, f func(context.Context) error) error {
	try := func() error {
		ctx, cancel := context.WithTimeout(ctx, q.timeouts.try)
		defer cancel()
		return f(ctx)
	}
	if err := try(); !db.Retryable(err) || errors.Is(err, pace.ErrNoRoom) {
		return err
	}
	window, cancel := context.WithTimeout(ctx, q.timeouts.retry)
	defer cancel()
	return db.Retry(window, try)
}

// retryWhileLocked repeats a write that skips locked tasks, for a bounded time, while it returns ErrLocked.
func (q *Queue) retryWhileLocked(ctx context.Context, try func() error) error {
	backoff := pace.Backoff{First: time.Millisecond, Longest: 100 * time.Millisecond, GiveUpAfter: q.timeouts.lockedTask}
	isLocked := func(err error) bool { return errors.Is(err, ErrLocked) }
	err := backoff.Retry(ctx, isLocked, try)
	if isLocked(err) && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}
