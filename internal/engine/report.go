package engine

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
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

// Report is what the holder of a lease has to say. Engine.Report or Engine.ReportAll records it.
// Every report is safe to repeat, and is refused with lease_lost once the lease has ended otherwise.
type Report struct {
	// With neither a command nor a renewal, it is only refused.
	command *command
	renewal *queue.Renewal
	refusal error // the answer, once anything else has been recorded

	failure *Failure         // which is logged if it comes too late
	saved   *savedCheckpoint // filled in by the command's batch
}

// Refused is a report that records nothing, and is answered with err.
func Refused(err error) Report { return Report{refusal: err} }

// newReport makes a report that goes through the fence. verb is empty if the lease goes on.
func (h Holder) newReport(verb queue.Verb, bytes int, usage queue.Usage, event func(flow.TaskRef) flow.Event) Report {
	if err := usage.Check(); err != nil {
		return Refused(fault.Under("/usage", err))
	}
	write := queue.Write{Lease: h.Lease, Namespace: h.Namespace, Verb: verb}
	return Report{command: &command{uid: h.Lease.Flow, bytes: bytes, report: &report{Write: write, usage: usage, event: event}}}
}

// Completion ends a task with its output. An oversized one is refused as by OversizedOutput.
func (h Holder) Completion(output json.RawMessage, usage queue.Usage) Report {
	if err := payload.CheckSize("the output", output); err != nil {
		return h.OversizedOutput(fault.Under("/output", err), usage)
	}
	return h.newReport(queue.VerbComplete, len(output), usage, func(ref flow.TaskRef) flow.Event {
		return flow.TaskSucceeded{TaskRef: ref, Output: output}
	})
}

// OversizedOutput fails a step for good because its output is too large, so that it
// is not reclaimed and run again. It is answered with cause once that is recorded.
func (h Holder) OversizedOutput(cause error, usage queue.Usage) Report {
	r := h.Failure(Failure{Failure: flow.Failure{Category: "too_large", Message: cause.Error()}}, usage)
	if r.refusal == nil {
		r.refusal = cause
	}
	return r
}

// Failure ends an attempt. Its message is cleaned and cut rather than refused.
func (h Holder) Failure(f Failure, usage queue.Usage) Report {
	if err := payload.CheckText("/category", f.Category, MaxCategoryBytes); err != nil {
		return Refused(err)
	}
	if err := payload.CheckSize("the details", f.Details); err != nil {
		return Refused(fault.Under("/details", err))
	}
	r := h.newReport(queue.VerbFail, len(f.Message)+len(f.Details), usage, func(ref flow.TaskRef) flow.Event {
		return flow.TaskFailed{TaskRef: ref, Failure: f.Failure, Retryable: f.Retryable, RetryAfter: f.RetryAfter, MayHaveTakenEffect: f.MayHaveTakenEffect}
	})
	r.failure = &f
	return r
}

// Release hands a task back at no cost to any counter.
func (h Holder) Release(usage queue.Usage) Report {
	return h.newReport(queue.VerbRelease, 0, usage, func(ref flow.TaskRef) flow.Event { return flow.TaskReleased{TaskRef: ref} })
}

// Deferral hands a task back until later, and spends no attempt.
func (h Holder) Deferral(delay time.Duration, holdLimits bool, usage queue.Usage) Report {
	if delay <= 0 {
		return Refused(fault.Field("/delay_ms", "delay_ms must be at least 1; to hand the task back at once, release it"))
	}
	return h.newReport(queue.VerbDefer, 0, usage, func(ref flow.TaskRef) flow.Event {
		return flow.TaskDeferred{TaskRef: ref, Delay: delay, HoldLimits: holdLimits}
	})
}

// Await gives up a task until all of the steps, or any one of them, have ended.
func (h Holder) Await(steps json.RawMessage, anyOne bool, usage queue.Usage) Report {
	parsed, err := definition.ParseAwaited(steps)
	if err != nil {
		return Refused(err)
	}
	return h.newReport(queue.VerbAwait, len(steps), usage, func(ref flow.TaskRef) flow.Event {
		return flow.TaskAwaited{TaskRef: ref, Steps: parsed, Any: anyOne}
	})
}

// Heartbeat renews a lease.
func (h Holder) Heartbeat(progress json.RawMessage, usage queue.Usage) Report {
	return Report{renewal: &queue.Renewal{Lease: h.Lease, Namespace: h.Namespace, Progress: progress, Usage: usage}}
}

// Complete records a Completion.
func (e *Engine) Complete(ctx context.Context, h Holder, output json.RawMessage, usage queue.Usage) error {
	return e.Report(ctx, h.Completion(output, usage)).Err
}

// Fail records a Failure.
func (e *Engine) Fail(ctx context.Context, h Holder, f Failure, usage queue.Usage) error {
	return e.Report(ctx, h.Failure(f, usage)).Err
}

// Release records a Release.
func (e *Engine) Release(ctx context.Context, h Holder, usage queue.Usage) error {
	return e.Report(ctx, h.Release(usage)).Err
}

// Abandon hands back a task whose result cannot be written. It counts as a reclaim.
func (e *Engine) Abandon(ctx context.Context, h Holder) error {
	return e.Report(ctx, h.newReport(queue.VerbExpired, 0, nil, func(ref flow.TaskRef) flow.Event { return flow.LeaseExpired{TaskRef: ref} })).Err
}

// Defer records a Deferral.
func (e *Engine) Defer(ctx context.Context, h Holder, delay time.Duration, holdLimits bool, usage queue.Usage) error {
	return e.Report(ctx, h.Deferral(delay, holdLimits, usage)).Err
}

// Heartbeat records a Heartbeat, and returns the lease's length.
func (e *Engine) Heartbeat(ctx context.Context, h Holder, progress json.RawMessage, usage queue.Usage) (time.Duration, error) {
	answer := e.Report(ctx, h.Heartbeat(progress, usage))
	return answer.LeaseLength, answer.Err
}
