package engine

import (
	"context"
	stdjson "encoding/json"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

const handBackTimeout = 5 * time.Second

// Task is a claimed task: what its holder is told, and what a holder in this process needs besides.
type Task struct {
	wire.Task
	Holder    Holder
	Groups    queue.Groups
	ClaimedAt time.Time // by the database's clock
	SentAt    time.Time // as in queue.Task

	checkpointBytes int
}

// TaskMetadata is what a task's holder is told besides its input. The queue stores it unread.
type TaskMetadata struct {
	FlowID         string             `json:"flow_id"`
	Attempt        int                `json:"attempt"`
	Tier           stdjson.RawMessage `json:"tier,omitzero"`
	IdempotencyKey string             `json:"idempotency_key"`
	Labels         map[string]string  `json:"labels,omitzero"`
	Traceparent    string             `json:"traceparent,omitzero"`
	Tracestate     string             `json:"tracestate,omitzero"`

	NoCheckpoints bool `json:"no_checkpoints,omitzero"` // it had none when it was made, whatever the queue says: see hidesTasks
}

// hidesTasks reports whether the first release must be kept from a flow's tasks, since it could
// run them but not record the result. They are queued as if they had checkpoints: it then
// reads the flow as it claims one, finds a newer format, and hands the task back at no cost.
func hidesTasks(state flow.State) bool { return state.Format > definition.FirstFormat }

// DecodeTaskMetadata reads what the queue has stored.
func DecodeTaskMetadata(data []byte) (metadata TaskMetadata, err error) {
	err = json.Unmarshal(data, &metadata)
	return metadata, err
}

// Claim leases tasks, waiting for the first as long as the request says.
func (e *Engine) Claim(ctx context.Context, request queue.Request) ([]Task, error) {
	claimed, err := e.queue.Claim(ctx, request)
	if err != nil {
		return nil, err
	}
	tasks := make([]Task, 0, len(claimed))
	var unready []queue.Lease
	room := queue.MaxClaimBytes // for checkpoints, which the queue cannot weigh
	for _, c := range claimed {
		if c.HasCheckpoints && room <= 0 {
			unready = append(unready, c.Lease)
			continue
		}
		task, taskErr := e.loadTask(ctx, c, request.LeaseLength)
		switch {
		case taskErr == nil:
			tasks = append(tasks, task)
			room -= task.checkpointBytes
		case db.Retryable(taskErr):
			unready, err = append(unready, c.Lease), taskErr
		default:
			// Its lease expires, which counts as a reclaim, so a damaged task ends.
			e.log.Error("cannot hand out a task", "flow_id", task.FlowID, "step", c.Step, "error", taskErr)
		}
	}
	if len(unready) > 0 {
		e.HandBack(ctx, unready)
	}
	if len(tasks) > 0 {
		err = nil
	}
	return tasks, err
}

// HandBack undoes the claim of tasks that never reached their worker. Failing that, their leases expire.
func (e *Engine) HandBack(ctx context.Context, leases []queue.Lease) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), handBackTimeout)
	defer cancel()
	_ = e.queue.HandBack(ctx, leases)
}

// loadTask adds a task's metadata and checkpoints to what the queue knows of it.
func (e *Engine) loadTask(ctx context.Context, claimed queue.Task, lease time.Duration) (Task, error) {
	metadata, err := DecodeTaskMetadata(claimed.Metadata)
	task := Task{
		Task: wire.Task{
			Lease: claimed.Lease.String(), LeaseMs: lease.Milliseconds(), Step: claimed.Step, Activity: claimed.Activity,
			Input: claimed.Input, FlowID: metadata.FlowID, Attempt: metadata.Attempt, Tier: metadata.Tier,
			IdempotencyKey: metadata.IdempotencyKey, Labels: metadata.Labels, Traceparent: metadata.Traceparent, Tracestate: metadata.Tracestate,
		},
		Holder: Holder{Namespace: claimed.Namespace, Lease: claimed.Lease}, Groups: claimed.Groups,
		ClaimedAt: claimed.ClaimedAt, SentAt: claimed.SentAt,
	}
	if !claimed.TimeoutAt.IsZero() {
		task.TimeoutAt = new(claimed.TimeoutAt.UTC())
	}
	if err != nil || !claimed.HasCheckpoints || metadata.NoCheckpoints && claimed.Lease.Epoch == 1 {
		return task, err
	}
	var checkpoints map[string]flow.Checkpoint
	err = e.inspect(ctx, claimed.Lease.Flow, func(m *flow.Machine) (err error) {
		checkpoints, err = m.Checkpoints(claimed.Step)
		return err
	})
	task.Checkpoints = make(map[string]wire.Checkpoint, len(checkpoints))
	for name, saved := range checkpoints {
		task.Checkpoints[name] = wireCheckpoint(saved)
		task.checkpointBytes += len(name) + len(saved.Value) + len(saved.Error)
	}
	return task, err
}

func wireCheckpoint(saved flow.Checkpoint) wire.Checkpoint {
	checkpoint := wire.Checkpoint{Value: saved.Value}
	if len(saved.Error) > 0 {
		_ = stdjson.Unmarshal(saved.Error, &checkpoint.Error) // the core wrote it in this shape
	}
	return checkpoint
}
