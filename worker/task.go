package worker

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/sluiceflow/sluice/internal/runner"
)

// Task says what an activity is running for, and lets it report along the way.
// Its methods are safe for concurrent use.
type Task struct {
	FlowID   string
	Step     string // the step's path, such as rows[17].store
	Activity string
	// Attempt starts at 1. Only a retry or a fallback raises it.
	Attempt int
	// IdempotencyKey is the same on every attempt. Pass it to whatever must not
	// happen twice. Each [Step] of a [Flow] has its own.
	IdempotencyKey string
	Labels         map[string]string
	// Tier is the current choice of the step's fallback policy, or zero without one.
	Tier Tier

	lease  *runner.Lease
	source *apiSource
	stream *stream
}

// Tier is one choice of a fallback policy.
type Tier struct {
	Provider string          `json:"provider"`
	Model    string          `json:"model"`
	Params   json.RawMessage `json:"params"`
}

type taskKey struct{}

// TaskOf returns the task that an activity's context belongs to. For any other
// context it returns an empty task that reports nowhere, so a test can call an
// activity as a plain function.
func TaskOf(ctx context.Context) *Task {
	if task, ok := ctx.Value(taskKey{}).(*Task); ok {
		return task
	}
	return &Task{}
}

func withTask(ctx context.Context, task *Task) context.Context {
	return context.WithValue(ctx, taskKey{}, task)
}

func newTask(lease *runner.Lease) *Task {
	task := &Task{
		FlowID: lease.FlowID, Step: lease.Step, Activity: lease.Activity, Attempt: lease.Attempt,
		IdempotencyKey: lease.IdempotencyKey, Labels: lease.Labels, lease: lease,
	}
	if len(lease.Tier) > 0 {
		_ = json.Unmarshal(lease.Tier, &task.Tier) // the api has checked its shape
	}
	return task
}

// Progress shows a value on the flow, in place of the last. It does not wait:
// the newest value is sent up to four times a second. The error is about
// encoding it.
func (t *Task) Progress(value any) error {
	raw, err := encode("the progress", value)
	if err == nil && t.lease != nil {
		t.lease.SetProgress(raw)
	}
	return err
}

// AddUsage charges an amount, such as tokens, to the flow's budgets. It does not
// wait, and counts however the attempt ends. An amount below 1 is ignored.
func (t *Task) AddUsage(dimension string, amount int64) {
	if amount > 0 && t.lease != nil {
		t.lease.AddUsage(dimension, amount)
	}
}

// Stream appends a frame of at most 64 KiB to the flow's stream. Frames are sent
// in order, in the background, and all before the task's result. Stream waits
// only while 1 MiB of them is queued. After a failure to send, it returns that.
func (t *Task) Stream(frame any) error {
	raw, err := encode("the frame", frame)
	switch {
	case err != nil:
		return err
	case len(raw) > maxFrameBytes:
		return finalError(runner.CategoryTooLarge, "the frame has %d bytes; the limit is 64 KiB", len(raw))
	case t.stream == nil:
		return nil
	}
	if err := t.stream.add(raw); err != nil {
		return fmt.Errorf("cannot stream: %w", err)
	}
	return nil
}
