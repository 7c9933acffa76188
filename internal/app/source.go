package app

import (
	"context"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/runner"
)

// engineSource is a runner.Source over the database. It serves every namespace.
type engineSource struct {
	Engine       *engine.Engine
	Worker       string
	Capabilities []string
	Locality     string
	Isolation    string
}

// Claim leases tasks. None of its errors stops the runner.
func (s *engineSource) Claim(ctx context.Context, claim runner.Claim) ([]*runner.Task, error) {
	claimed, err := s.Engine.Claim(ctx, queue.Request{
		Namespace: queue.AllNamespaces, Worker: s.Worker, Activities: claim.Activities,
		Capabilities: s.Capabilities, Locality: s.Locality, Isolation: s.Isolation,
		Max: min(claim.MaxTasks, queue.MaxClaim), Wait: claim.Wait, LeaseLength: claim.Lease,
	})
	tasks := make([]*runner.Task, len(claimed))
	for i, c := range claimed {
		tasks[i] = &runner.Task{
			Ref: engine.Holder{Namespace: c.Namespace, Lease: c.Lease}, LeaseLength: claim.Lease, SentAt: c.SentAt,
			Namespace: c.Namespace, FlowID: c.FlowID, Step: c.Step, Activity: c.Activity, Input: c.Input, Attempt: c.Attempt,
			Tier: c.Tier, IdempotencyKey: c.IdempotencyKey, Labels: c.Labels, Traceparent: c.Traceparent,
		}
		if !c.TimeoutAt.IsZero() {
			tasks[i].TimeoutAt = time.Now().Add(c.TimeoutAt.Sub(c.ClaimedAt))
		}
	}
	return tasks, err
}

// Renew extends a lease.
func (s *engineSource) Renew(ctx context.Context, task *runner.Task, beat runner.Heartbeat) (time.Duration, error) {
	length, err := s.Engine.Heartbeat(ctx, task.Ref.(engine.Holder), beat.Progress, nil)
	return length, classify(err)
}

// Report ends a lease. The built-in activities neither await nor report usage.
func (s *engineSource) Report(ctx context.Context, task *runner.Task, r runner.Report) error {
	holder := task.Ref.(engine.Holder)
	switch r.Outcome {
	case runner.Completed:
		return classify(s.Engine.Complete(ctx, holder, r.Output, nil))
	case runner.Failed:
		return classify(s.Engine.Fail(ctx, holder, failure(r.Failure), nil))
	case runner.Deferred:
		return classify(s.Engine.Defer(ctx, holder, r.Deferral.Delay, r.Deferral.HoldLimits, nil))
	case runner.Released:
		return classify(s.Engine.Release(ctx, holder, nil))
	case runner.Abandoned:
		return classify(s.Engine.Abandon(ctx, holder))
	default:
		return &runner.RefusedError{Detail: fmt.Sprintf("a built-in activity cannot end as %s", r.Outcome)}
	}
}

func failure(f *runner.Failure) engine.Failure {
	out := engine.Failure{
		Failure:   flow.Failure{Category: f.Category, Message: f.Message, Details: f.Details, Status: f.Status},
		Retryable: f.Retryable, RetryAfter: f.RetryAfter,
	}
	if f.Body != "" {
		out.Body, _ = payload.Marshal(payload.CleanText(f.Body, engine.MaxMessageBytes)) // clean text always encodes
	}
	return out
}

// classify tells the runner whether to write again, give up the task or say why it was refused.
func classify(err error) error {
	if err == nil || db.Retryable(err) {
		return err
	}
	switch f := fault.As(err); {
	case f == nil:
		return &runner.PermanentError{Err: err}
	case f.Code == "lease_lost":
		return &runner.LostError{Reason: fmt.Sprint(f.Fields["reason"])}
	default:
		return &runner.RefusedError{Detail: f.Detail, TooLarge: f.Kind == fault.TooLarge}
	}
}
