package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxTasksPerClaim bounds the size of one answer.
const maxTasksPerClaim = 256

// apiSource is a runner.Source over HTTP.
type apiSource struct {
	*connection
	identity wire.Claim // what the worker says about itself in every claim
}

// Claim implements runner.Source.
func (s *apiSource) Claim(ctx context.Context, claim runner.Claim) ([]*runner.Task, error) {
	body := s.identity
	body.Activities, body.MaxTasks = claim.Activities, new(min(claim.MaxTasks, maxTasksPerClaim))
	body.WaitMs, body.LeaseMs = claim.Wait.Milliseconds(), new(claim.Lease.Milliseconds())
	var result *wire.ClaimResult
	answer, err := s.call(ctx, func(ctx context.Context) (err error) {
		result, err = s.client.ClaimTasks(ctx, body)
		return err
	})
	if permanent, ok := errors.AsType[*runner.PermanentError](err); ok && answer.code == http.StatusInternalServerError {
		return nil, permanent.Err // a fault in the api is no reason to stop the worker
	}
	if err != nil {
		return nil, err
	}
	now := serverTime(answer.header, time.Now())
	tasks := make([]*runner.Task, len(result.Tasks))
	for i, task := range result.Tasks {
		tasks[i] = runner.NewTask(task, now)
	}
	return tasks, nil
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

// Renew implements runner.Source.
func (s *apiSource) Renew(ctx context.Context, task *runner.Task, heartbeat wire.Heartbeat) (time.Duration, error) {
	var renewal *wire.Renewal
	_, err := s.call(ctx, func(ctx context.Context) (err error) {
		renewal, err = s.client.HeartbeatTask(ctx, task.Lease, heartbeat)
		return err
	})
	if err != nil {
		return 0, err
	}
	if renewal.LeaseMs <= 0 {
		return 0, fmt.Errorf("%s answered a heartbeat without lease_ms", s.url)
	}
	return duration.FromMillis(renewal.LeaseMs), nil
}

// Report implements runner.Source.
func (s *apiSource) Report(ctx context.Context, task *runner.Task, report runner.Report) error {
	_, err := s.call(ctx, func(ctx context.Context) error { return s.send(ctx, task.Lease, report) })
	return err
}

func (s *apiSource) send(ctx context.Context, lease string, r runner.Report) error {
	switch f := r.Failure; r.Outcome {
	case runner.Completed:
		return s.client.CompleteTask(ctx, lease, wire.Completion{Output: r.Output, Usage: r.Usage})
	case runner.Failed:
		return s.fail(ctx, lease, f, r.Usage)
	case runner.Deferred:
		return s.client.DeferTask(ctx, lease, wire.Deferral{
			DelayMs: r.Deferral.Delay.Milliseconds(), HoldLimits: r.Deferral.HoldLimits, Usage: r.Usage,
		})
	case runner.Awaited:
		return s.client.AwaitSteps(ctx, lease, wire.Await{Steps: r.Await.Steps, Need: r.Await.Need, Usage: r.Usage})
	case runner.Released:
		return s.client.ReleaseTask(ctx, lease, wire.Release{Usage: r.Usage})
	default:
		// The protocol has no call for Abandoned: the lease is left to expire.
		if len(r.Usage) == 0 {
			return nil
		}
		_, err := s.client.HeartbeatTask(ctx, lease, wire.Heartbeat{Usage: r.Usage})
		return err
	}
}

func (s *apiSource) fail(ctx context.Context, lease string, f *runner.Failure, usage wire.Usage) error {
	body := wire.TaskFailure{Message: f.Message, Category: f.Category, Retryable: &f.Retryable, Details: f.Details, Usage: usage}
	if f.MayHaveTakenEffect { // false would overrule the category
		body.MayHaveTakenEffect = new(true)
		if err := s.client.FailTask(ctx, lease, body); client.Code(err) != "unknown_field" {
			return err
		}
		body.MayHaveTakenEffect = nil // the api is of the first release, where only the category decides
	}
	return s.client.FailTask(ctx, lease, body)
}

// checkpoint saves a value unless the name is taken, and returns what the name holds.
func (s *apiSource) checkpoint(ctx context.Context, task *runner.Task, body wire.NewCheckpoint) (wire.Checkpoint, error) {
	var saved *wire.Checkpoint
	_, err := s.call(ctx, func(ctx context.Context) (err error) {
		saved, err = s.client.SaveCheckpoint(ctx, task.Lease, body)
		return err
	})
	if _, refused := errors.AsType[*runner.RefusedError](err); refused && len(body.Usage) > 0 {
		// The first release's api takes no usage here, and usage that is wrong must not cost the value.
		body.Usage = nil
		return s.checkpoint(ctx, task, body)
	}
	if err != nil {
		return wire.Checkpoint{}, err
	}
	return *saved, nil
}

// appendFrames adds to the flow's stream. Repeating a seq adds nothing.
func (s *apiSource) appendFrames(ctx context.Context, task *runner.Task, seq int64, frames []json.RawMessage) error {
	_, err := s.call(ctx, func(ctx context.Context) error {
		return s.client.AppendFrames(ctx, task.Lease, wire.Frames{Seq: seq, Frames: frames})
	})
	return err
}
