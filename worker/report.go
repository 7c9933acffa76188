package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Renew implements runner.Source.
func (s *apiSource) Renew(ctx context.Context, task *runner.Task, heartbeat wire.Heartbeat) (time.Duration, error) {
	result, err := s.send(ctx, wire.Report{Lease: task.Lease, Heartbeat: &heartbeat}, nil)
	if err == nil && result.LeaseMs <= 0 {
		err = fmt.Errorf("%s answered a heartbeat without lease_ms", s.url)
	}
	return duration.FromMillis(result.LeaseMs), err
}

// Report implements runner.Source.
func (s *apiSource) Report(ctx context.Context, task *runner.Task, r runner.Report) error {
	report := wire.Report{Lease: task.Lease}
	switch f := r.Failure; r.Outcome {
	case runner.Completed:
		report.Complete = &wire.Completion{Output: r.Output, Usage: r.Usage}
	case runner.Failed:
		report.Fail = &wire.TaskFailure{Message: f.Message, Category: f.Category, Retryable: &f.Retryable, Details: f.Details, Usage: r.Usage}
		if f.MayHaveTakenEffect { // false would overrule the category
			report.Fail.MayHaveTakenEffect = new(true)
		}
	case runner.Deferred:
		report.Defer = &wire.Deferral{DelayMs: r.Deferral.Delay.Milliseconds(), HoldLimits: r.Deferral.HoldLimits, Usage: r.Usage}
	case runner.Awaited:
		report.Await = &wire.Await{Steps: r.Await.Steps, Need: r.Await.Need, Usage: r.Usage}
	case runner.Released:
		report.Release = &wire.Release{Usage: r.Usage}
	default:
		// The protocol has no call for Abandoned: the lease is left to expire.
		if len(r.Usage) == 0 {
			return nil
		}
		report.Heartbeat = &wire.Heartbeat{Usage: r.Usage}
	}
	_, err := s.send(ctx, report, r.Slot)
	return err
}

// checkpoint saves a value unless the name is taken, and returns what the name holds.
func (s *apiSource) checkpoint(ctx context.Context, task *runner.Task, body wire.NewCheckpoint) (wire.Checkpoint, error) {
	result, err := s.send(ctx, wire.Report{Lease: task.Lease, Checkpoint: new(body)}, nil)
	if _, refused := errors.AsType[*runner.RefusedError](err); refused && len(body.Usage) > 0 {
		// The first release's api takes no usage here, and usage that is wrong must not cost the value.
		body.Usage = nil
		return s.checkpoint(ctx, task, body)
	}
	if err == nil && result.Checkpoint == nil {
		err = fmt.Errorf("%s answered a checkpoint without its value", s.url)
	}
	if err != nil {
		return wire.Checkpoint{}, err
	}
	return *result.Checkpoint, nil
}

// send writes a report in an exchange if it can, and otherwise on its own route.
func (s *apiSource) send(ctx context.Context, report wire.Report, slot *runner.Slot) (wire.ReportResult, error) {
	x := &s.reports
	if report.Heartbeat != nil {
		x = &s.heartbeats
	}
	result, err := x.send(ctx, s, report, slot)
	if errors.Is(err, errSendAlone) {
		_, err = s.call(ctx, func(ctx context.Context) (err error) {
			result, err = s.sendAlone(ctx, report)
			return err
		})
	}
	return result, err
}

func (s *apiSource) sendAlone(ctx context.Context, r wire.Report) (result wire.ReportResult, err error) {
	switch {
	case r.Heartbeat != nil:
		var renewal *wire.Renewal
		if renewal, err = s.client.HeartbeatTask(ctx, r.Lease, *r.Heartbeat); err == nil {
			result.LeaseMs = renewal.LeaseMs
		}
	case r.Checkpoint != nil:
		result.Checkpoint, err = s.client.SaveCheckpoint(ctx, r.Lease, *r.Checkpoint)
	case r.Complete != nil:
		err = s.client.CompleteTask(ctx, r.Lease, *r.Complete)
	case r.Fail != nil:
		body := *r.Fail
		if err = s.client.FailTask(ctx, r.Lease, body); body.MayHaveTakenEffect != nil && client.Code(err) == "unknown_field" {
			body.MayHaveTakenEffect = nil // the api is of the first release, where only the category decides
			err = s.client.FailTask(ctx, r.Lease, body)
		}
	case r.Defer != nil:
		err = s.client.DeferTask(ctx, r.Lease, *r.Defer)
	case r.Await != nil:
		err = s.client.AwaitSteps(ctx, r.Lease, *r.Await)
	default:
		err = s.client.ReleaseTask(ctx, r.Lease, *r.Release)
	}
	return result, err
}
