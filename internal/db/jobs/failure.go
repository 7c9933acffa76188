package jobs

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	maxErrorBytes = 1024
	maxRetryDelay = time.Hour
	outageSnooze  = time.Second
)

// guard is the outermost middleware, so every failure passes it before River
// stores it. A database fault snoozes the job, which spends no attempt.
func (c *Client) guard(ctx context.Context, job *rivertype.JobRow, work func(context.Context) error) (err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			c.log.Error("job panicked", "kind", job.Kind, "panic", panicked, "stack", string(debug.Stack()))
			err = storableError{fmt.Errorf("panic: %v", panicked)}
		}
	}()
	err = work(ctx)
	_, snoozed := errors.AsType[*river.JobSnoozeError](err)
	switch {
	case err == nil || snoozed:
		return err
	case errors.Is(ctx.Err(), context.Canceled): // River is stopping, and hands the job back
		return ctx.Err()
	case db.Retryable(err):
		return river.JobSnooze(outageSnooze)
	}
	c.log.Warn("job failed", "kind", job.Kind, "attempt", job.Attempt, "error", err)
	return storableError{err}
}

// storableError has a text that PostgreSQL accepts. River finishes jobs in
// batches, so a NUL in one job's error would block them all.
type storableError struct{ cause error }

func (e storableError) Error() string { return payload.CleanText(e.cause.Error(), maxErrorBytes) }
func (e storableError) Unwrap() error { return e.cause }

// retryPolicy waits a second for each attempt made. River's own reaches four
// minutes by the fourth, too slow for a job whose processes were merely killed.
type retryPolicy struct{}

func (retryPolicy) NextRetry(job *rivertype.JobRow) time.Time {
	return time.Now().Add(min(time.Duration(job.Attempt)*time.Second, maxRetryDelay))
}
