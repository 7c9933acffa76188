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
	"github.com/sluiceflow/sluice/internal/wire"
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
		MaxBytes: claim.MaxBytes, Skip: claim.Skip, Room: claim.Room,
	})
	tasks := make([]*runner.Task, len(claimed))
	for i, c := range claimed {
		tasks[i] = runner.NewTask(c.Task, c.ClaimedAt)
		tasks[i].SentAt, tasks[i].Namespace, tasks[i].Groups = c.SentAt, c.Holder.Namespace, runner.Groups(c.Groups)
	}
	return tasks, err
}

// Renew extends a lease.
func (s *engineSource) Renew(ctx context.Context, task *runner.Task, heartbeat wire.Heartbeat) (time.Duration, error) {
	length, err := s.Engine.Heartbeat(ctx, holderOf(task), heartbeat.Progress, nil)
	return length, classify(err)
}

// Report ends a lease. The built-in activities neither await nor report usage.
func (s *engineSource) Report(ctx context.Context, task *runner.Task, r runner.Report) error {
	holder := holderOf(task)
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

func holderOf(task *runner.Task) engine.Holder {
	lease, _ := queue.ParseLease(task.Lease) // the engine wrote it
	return engine.Holder{Namespace: task.Namespace, Lease: lease}
}

func failure(f *runner.Failure) engine.Failure {
	out := engine.Failure{
		Failure:   flow.Failure{Category: f.Category, Message: f.Message, Details: f.Details, Status: f.Status},
		Retryable: f.Retryable, RetryAfter: f.RetryAfter,
	}
	if f.NothingDone {
		out.MayHaveTakenEffect = new(false)
	}
	if f.Body != "" {
		out.Body, _ = payload.Marshal(payload.CleanText(f.Body, wire.MaxMessageBytes)) // clean text always encodes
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
