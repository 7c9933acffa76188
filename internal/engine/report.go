package engine

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Bounds on the text in a report.
const (
	MaxCategoryBytes       = 128
	MaxCheckpointNameBytes = 256
)

// Holder is a lease, and the namespace of whoever presents it.
type Holder struct {
	Namespace int32
	Lease     queue.Lease
}

// Failure is why an attempt failed.
type Failure struct {
	flow.Failure
	Retryable  bool
	RetryAfter time.Duration // an HTTP reply's usable Retry-After
	// MayHaveTakenEffect is as in flow.TaskFailed.
	MayHaveTakenEffect *bool
}

// Every report is safe to repeat, and is refused with lease_lost once the lease has ended otherwise.

// Complete ends a task with its output. An oversized one is refused as by RefuseOutput.
func (e *Engine) Complete(ctx context.Context, h Holder, output json.RawMessage, usage queue.Usage) error {
	if err := payload.CheckSize("the output", output); err != nil {
		return e.RefuseOutput(ctx, h, fault.Under("/output", err), usage)
	}
	return e.report(ctx, h, len(output), &report{usage: usage, Write: queue.Write{Verb: queue.VerbComplete},
		event: func(ref flow.TaskRef) flow.Event { return flow.TaskSucceeded{TaskRef: ref, Output: output} }})
}

// RefuseOutput fails a step for good because its output is too large, so that it
// is not reclaimed and run again. It returns cause once that is recorded.
func (e *Engine) RefuseOutput(ctx context.Context, h Holder, cause error, usage queue.Usage) error {
	if err := e.Fail(ctx, h, Failure{Failure: flow.Failure{Category: "too_large", Message: cause.Error()}}, usage); err != nil {
		return err
	}
	return cause
}

// Fail ends an attempt. Its message is cleaned and cut rather than refused.
func (e *Engine) Fail(ctx context.Context, h Holder, f Failure, usage queue.Usage) error {
	if err := payload.CheckText("/category", f.Category, MaxCategoryBytes); err != nil {
		return err
	}
	if err := payload.CheckSize("the details", f.Details); err != nil {
		return fault.Under("/details", err)
	}
	err := e.report(ctx, h, len(f.Message)+len(f.Details), &report{usage: usage, Write: queue.Write{Verb: queue.VerbFail},
		event: func(ref flow.TaskRef) flow.Event {
			return flow.TaskFailed{TaskRef: ref, Failure: f.Failure, Retryable: f.Retryable, RetryAfter: f.RetryAfter, MayHaveTakenEffect: f.MayHaveTakenEffect}
		}})
	if fault.Is(err, fault.Conflict) {
		e.log.Info("a failure came too late to be recorded", "flow_uid", h.Lease.Flow, "refusal", err, "category", f.Category,
			"message", payload.CleanText(f.Message, wire.MaxMessageBytes))
	}
	return err
}

// Release hands a task back at no cost to any counter.
func (e *Engine) Release(ctx context.Context, h Holder, usage queue.Usage) error {
	return e.report(ctx, h, 0, &report{usage: usage, Write: queue.Write{Verb: queue.VerbRelease},
		event: func(ref flow.TaskRef) flow.Event { return flow.TaskReleased{TaskRef: ref} }})
}

// Abandon hands back a task whose result cannot be written. It counts as a reclaim.
func (e *Engine) Abandon(ctx context.Context, h Holder) error {
	return e.report(ctx, h, 0, &report{Write: queue.Write{Verb: queue.VerbExpired},
		event: func(ref flow.TaskRef) flow.Event { return flow.LeaseExpired{TaskRef: ref} }})
}

// Defer hands a task back until later, and spends no attempt.
func (e *Engine) Defer(ctx context.Context, h Holder, delay time.Duration, holdLimits bool, usage queue.Usage) error {
	if delay <= 0 {
		return fault.Field("/delay_ms", "delay_ms must be at least 1; to hand the task back at once, release it")
	}
	return e.report(ctx, h, 0, &report{usage: usage, Write: queue.Write{Verb: queue.VerbDefer},
		event: func(ref flow.TaskRef) flow.Event {
			return flow.TaskDeferred{TaskRef: ref, Delay: delay, HoldLimits: holdLimits}
		}})
}

// Await gives up a task until all of the steps, or any one of them, have ended.
func (e *Engine) Await(ctx context.Context, h Holder, steps json.RawMessage, anyOne bool, usage queue.Usage) error {
	parsed, err := definition.ParseAwaited(steps)
	if err != nil {
		return err
	}
	return e.report(ctx, h, len(steps), &report{usage: usage, Write: queue.Write{Verb: queue.VerbAwait},
		event: func(ref flow.TaskRef) flow.Event { return flow.TaskAwaited{TaskRef: ref, Steps: parsed, Any: anyOne} }})
}

// Heartbeat renews a lease and returns its length.
func (e *Engine) Heartbeat(ctx context.Context, h Holder, progress json.RawMessage, usage queue.Usage) (time.Duration, error) {
	length, err := e.queue.Renew(db.ForNamespace(ctx, h.Namespace), queue.Renewal{Lease: h.Lease, Namespace: h.Namespace, Progress: progress, Usage: usage})
	e.metrics.countRefusal(err)
	return length, err
}

func (e *Engine) report(ctx context.Context, h Holder, bytes int, r *report) error {
	if err := r.usage.Check(); err != nil {
		return fault.Under("/usage", err)
	}
	r.Lease, r.Namespace = h.Lease, h.Namespace
	err := e.do(db.ForNamespace(ctx, h.Namespace), &command{uid: h.Lease.Flow, bytes: bytes, report: r})
	e.metrics.countRefusal(err)
	return err
}
