package world

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// workerName is the worker of every attempt in the history.
const workerName = "test"

// Task is one attempt at an http or activity step.
type Task struct {
	flow.CreateTask
	Path string // of its step, from the main flow down

	flow      *Flow
	claimedAt time.Time // zero while it has no lease
	queuings  int
	planned   []*action // withdrawn when it ends or is queued again
}

func (f *Flow) createTask(e flow.CreateTask) {
	t := &Task{CreateTask: e, Path: f.pathOf(e.Step), flow: f}
	f.tasks[e.Task] = t
	if e.Activity != "" {
		t.queue(0)
		return
	}
	t.After(0, func() error { return t.Apply(flow.HoldGranted{TaskRef: flow.TaskRef{Task: e.Task, Step: e.Step}}) })
}

func (f *Flow) endTask(number int64) {
	if t := f.tasks[number]; t != nil {
		t.reset()
		delete(f.tasks, number)
	}
}

func (f *Flow) endActivities(through int64) {
	for number, t := range f.tasks {
		if number <= through && t.Activity != "" {
			f.endedIdle[number] = t.claimedAt.IsZero()
			f.endTask(number)
		}
	}
}

func (t *Task) queue(after time.Duration) {
	t.reset()
	t.After(after, func() error { return t.flow.world.options.TaskReady(t) })
}

func (t *Task) reset() {
	for _, a := range t.planned {
		t.flow.world.withdraw(a)
	}
	t.planned, t.claimedAt = nil, time.Time{}
	t.queuings++
}

// After does something later, unless the task has ended or been queued again by then.
func (t *Task) After(d time.Duration, do func() error) {
	t.planned = append(t.planned, t.flow.world.after(d, do))
}

// Claim gives the task a lease as soon as its flow is not paused, starts its timeout and calls work.
func (t *Task) Claim(work func() error) error {
	if queuing := t.queuings; t.flow.state.Status == flow.Paused {
		t.flow.paused = append(t.flow.paused, func() error {
			if t.queuings != queuing {
				return nil
			}
			return t.Claim(work)
		})
		return nil
	}
	t.claimedAt = t.flow.world.now
	if t.Timeout > 0 {
		t.After(t.Timeout, func() error { return t.Apply(flow.TaskTimedOut{TaskRef: t.Ref()}) })
	}
	return work()
}

// Ref is what an event about the task carries.
func (t *Task) Ref() flow.TaskRef {
	return flow.TaskRef{Task: t.Task, Step: t.Step, Worker: workerName, ClaimedAt: t.claimedAt}
}

// Apply gives the task's flow an event, as Flow.Apply does.
func (t *Task) Apply(event flow.Event) error { return t.flow.Apply(event) }

// Flow is the flow that the task belongs to.
func (t *Task) Flow() *Flow { return t.flow }

// IsHTTP reports whether the task is that of an http step.
func (t *Task) IsHTTP() bool { return t.Activity == "http" }

// ShownInput is the task's input as the history shows it. For an http step that is
// the request, in which strings that read secrets are as written.
func (t *Task) ShownInput() json.RawMessage {
	input := t.flow.json(t.Input)
	if t.IsHTTP() {
		return payload.Member(expr.UnwrapRequest(input), "fields")
	}
	return input
}

// Claimed returns the task as a worker gets it, but for its lease and its timeout.
func (t *Task) Claimed() (wire.Task, error) {
	claimed := wire.Task{
		FlowID: t.flow.facts.ID, Step: t.Step, Activity: t.Activity, Attempt: t.Attempt, Input: t.flow.json(t.Input),
		IdempotencyKey: t.IdempotencyKey, Labels: t.flow.facts.Labels, Tier: t.Tier, Checkpoints: map[string]wire.Checkpoint{},
	}
	all, err := t.flow.open().Checkpoints(t.Step)
	for name, c := range all {
		claimed.Checkpoints[name] = wire.Checkpoint{Value: c.Value, Error: failureOf(c.Error)}
	}
	return claimed, err
}

// Save stores a checkpoint, and returns what its name then holds.
func (t *Task) Save(name string, value json.RawMessage) (wire.Checkpoint, error) {
	if err := t.Apply(flow.CheckpointSaved{TaskRef: t.Ref(), Name: name, Value: value}); err != nil {
		return wire.Checkpoint{}, err
	}
	c, _, err := t.flow.open().Checkpoint(t.Step, name)
	return wire.Checkpoint{Value: c.Value, Error: failureOf(c.Error)}, err
}
