package worker

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxTasksPerClaim bounds the size of one answer.
const maxTasksPerClaim = 256

// apiSource is a runner.Source over HTTP.
type apiSource struct {
	*connection
	identity wire.Claim // what the worker says about itself in every claim

	// Heartbeats have exchanges of their own, so that no slow result costs a lease.
	reports, heartbeats exchanger
}

// Claim implements runner.Source.
func (s *apiSource) Claim(ctx context.Context, claim runner.Claim) ([]*runner.Task, error) {
	var result *wire.ClaimResult
	answer, err := s.call(ctx, func(ctx context.Context) (err error) {
		result, err = s.client.ClaimTasks(ctx, s.claimBody(claim))
		return err
	})
	if permanent, ok := errors.AsType[*runner.PermanentError](err); ok && answer.code == http.StatusInternalServerError {
		return nil, permanent.Err // a fault in the api is no reason to stop the worker
	}
	if err != nil {
		return nil, err
	}
	return tasksOf(result.Tasks, answer.header), nil
}

func (s *apiSource) claimBody(claim runner.Claim) wire.Claim {
	body := s.identity
	body.Activities, body.MaxTasks = claim.Activities, new(min(claim.MaxTasks, maxTasksPerClaim))
	body.WaitMs, body.LeaseMs = claim.Wait.Milliseconds(), new(claim.Lease.Milliseconds())
	return body
}

// tasksOf wraps the tasks of an answer with these headers.
func tasksOf(claimed []wire.Task, header http.Header) []*runner.Task {
	now := serverTime(header, time.Now())
	tasks := make([]*runner.Task, len(claimed))
	for i, task := range claimed {
		tasks[i] = runner.NewTask(task, now)
	}
	return tasks
}

// serverTime is the api's time, as nearly as it can be told. Date gives only
// the second, so our own clock is believed as far as it agrees with that.
func serverTime(header http.Header, now time.Time) time.Time {
	date, err := http.ParseTime(header.Get("Date"))
	if ahead := now.Sub(date); err != nil || (ahead >= 0 && ahead <= time.Second) {
		return now
	}
	// The start of that second errs towards a late timeout, and the api enforces the true one.
	return date
}

// appendFrames adds to the flow's stream. Repeating a seq adds nothing.
func (s *apiSource) appendFrames(ctx context.Context, task *runner.Task, seq int64, frames []json.RawMessage) error {
	_, err := s.call(ctx, func(ctx context.Context) error {
		return s.client.AppendFrames(ctx, task.Lease, wire.Frames{Seq: seq, Frames: frames})
	})
	return err
}
