package remote

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/runner"
)

const (
	claimPath = "/v1/tasks/claim"
	// maxTasks bounds one claim.
	maxTasks = 256
)

type claimBody struct {
	Identity
	Activities []string `json:"activities"`
	MaxTasks   int      `json:"max_tasks"`
	WaitMs     int64    `json:"wait_ms"`
	LeaseMs    int64    `json:"lease_ms"`
}

type claimedTask struct {
	Lease          string                       `json:"lease"`
	LeaseMs        int64                        `json:"lease_ms"`
	FlowID         string                       `json:"flow_id"`
	Step           string                       `json:"step"`
	Activity       string                       `json:"activity"`
	Input          json.RawMessage              `json:"input"`
	Attempt        int                          `json:"attempt"`
	Tier           json.RawMessage              `json:"tier"`
	IdempotencyKey string                       `json:"idempotency_key"`
	Labels         map[string]string            `json:"labels"`
	TimeoutAt      time.Time                    `json:"timeout_at"`
	Checkpoints    map[string]runner.Checkpoint `json:"checkpoints"`
	Traceparent    string                       `json:"traceparent"`
}

// leaseBody has the members of all calls on a lease. Each sets only its own.
type leaseBody struct {
	Progress   json.RawMessage   `json:"progress,omitempty"`
	Output     json.RawMessage   `json:"output,omitempty"`
	Message    string            `json:"message,omitempty"`
	Category   string            `json:"category,omitempty"`
	Retryable  *bool             `json:"retryable,omitempty"`
	Details    json.RawMessage   `json:"details,omitempty"`
	DelayMs    int64             `json:"delay_ms,omitempty"`
	HoldLimits bool              `json:"hold_limits,omitempty"`
	Name       string            `json:"name,omitempty"`
	Value      json.RawMessage   `json:"value,omitempty"`
	Steps      []json.RawMessage `json:"steps,omitempty"`
	Need       string            `json:"need,omitempty"`
	Seq        int64             `json:"seq,omitempty"`
	Frames     []json.RawMessage `json:"frames,omitempty"`
	Usage      runner.Usage      `json:"usage,omitempty"`
}

// Claim implements runner.Source.
func (s *Source) Claim(ctx context.Context, claim runner.Claim) ([]*runner.Task, error) {
	var answer struct {
		Tasks []claimedTask `json:"tasks"`
	}
	header, err := s.post(ctx, claimPath, claimBody{
		Identity: s.identity, Activities: claim.Activities, MaxTasks: min(claim.MaxTasks, maxTasks),
		WaitMs: claim.Wait.Milliseconds(), LeaseMs: claim.Lease.Milliseconds(),
	}, &answer)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	tasks := make([]*runner.Task, len(answer.Tasks))
	for i, t := range answer.Tasks {
		tasks[i] = &runner.Task{
			Ref: t.Lease, LeaseLength: duration.FromMillis(t.LeaseMs),
			FlowID: t.FlowID, Step: t.Step, Activity: t.Activity, Input: t.Input, Attempt: t.Attempt, Tier: t.Tier,
			IdempotencyKey: t.IdempotencyKey, Labels: t.Labels, Traceparent: t.Traceparent, Checkpoints: t.Checkpoints,
		}
		if !t.TimeoutAt.IsZero() {
			tasks[i].TimeoutAt = now.Add(t.TimeoutAt.Sub(serverTime(header, now)))
		}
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
func (s *Source) Renew(ctx context.Context, task *runner.Task, beat runner.Heartbeat) (time.Duration, error) {
	var answer struct {
		LeaseMs int64 `json:"lease_ms"`
	}
	if err := s.call(ctx, task, "heartbeat", leaseBody{Progress: beat.Progress, Usage: beat.Usage}, &answer); err != nil {
		return 0, err
	}
	if answer.LeaseMs <= 0 {
		return 0, fmt.Errorf("%s answered a heartbeat without lease_ms", s.shown)
	}
	return duration.FromMillis(answer.LeaseMs), nil
}

// Report implements runner.Source.
func (s *Source) Report(ctx context.Context, task *runner.Task, report runner.Report) error {
	var verb string
	body := leaseBody{Usage: report.Usage}
	switch f := report.Failure; report.Outcome {
	case runner.Completed:
		verb, body.Output = "complete", report.Output
	case runner.Failed:
		verb, body.Message, body.Category, body.Retryable, body.Details = "fail", f.Message, f.Category, &f.Retryable, f.Details
	case runner.Deferred:
		verb, body.DelayMs, body.HoldLimits = "defer", report.Deferral.Delay.Milliseconds(), report.Deferral.HoldLimits
	case runner.Awaited:
		verb, body.Steps, body.Need = "await", report.Await.Steps, "all"
		if report.Await.Any {
			body.Need = "any"
		}
	case runner.Released:
		verb = "release"
	default:
		// The protocol has no call for Abandoned: the lease is left to expire.
		if len(body.Usage) == 0 {
			return nil
		}
		verb = "heartbeat"
	}
	return s.call(ctx, task, verb, body, nil)
}

// Checkpoint saves a value unless the name is taken, and returns what the name holds.
func (s *Source) Checkpoint(ctx context.Context, task *runner.Task, name string, value json.RawMessage) (runner.Checkpoint, error) {
	var saved runner.Checkpoint
	err := s.call(ctx, task, "checkpoint", leaseBody{Name: name, Value: value}, &saved)
	return saved, err
}

// Frames appends to the flow's stream. Repeating a seq adds nothing.
func (s *Source) Frames(ctx context.Context, task *runner.Task, seq int64, frames []json.RawMessage) error {
	return s.call(ctx, task, "frames", leaseBody{Seq: seq, Frames: frames}, nil)
}

func (s *Source) call(ctx context.Context, task *runner.Task, verb string, body leaseBody, answer any) error {
	_, err := s.post(ctx, "/v1/leases/"+task.Ref.(string)+"/"+verb, body, answer)
	return err
}
