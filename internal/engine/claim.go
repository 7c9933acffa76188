package engine

import (
	"context"
	stdjson "encoding/json"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

const handBackTimeout = 5 * time.Second

// Task is a claimed task with all that its holder needs.
type Task struct {
	queue.Task
	TaskMetadata
	Checkpoints map[string]flow.Checkpoint
}

// TaskMetadata is what a task's holder is told besides its input. The queue stores it unread.
type TaskMetadata struct {
	FlowID         string             `json:"flow_id"`
	Attempt        int                `json:"attempt"`
	Tier           stdjson.RawMessage `json:"tier,omitzero"`
	IdempotencyKey string             `json:"idempotency_key"`
	Labels         map[string]string  `json:"labels,omitzero"`
	Traceparent    string             `json:"traceparent,omitzero"`
}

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
		task, taskErr := e.dress(ctx, c)
		switch {
		case taskErr == nil:
			tasks = append(tasks, task)
			for name, saved := range task.Checkpoints {
				room -= len(name) + len(saved.Value) + len(saved.Error)
			}
		case db.Retryable(taskErr):
			unready, err = append(unready, c.Lease), taskErr
		default:
			// Its lease expires, which counts as a reclaim, so a damaged task ends.
			e.log.Error("cannot hand out a task", "flow_id", task.FlowID, "step", c.Step, "error", taskErr)
		}
	}
	if len(unready) > 0 {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), handBackTimeout)
		defer cancel()
		_ = e.queue.HandBack(ctx, unready) // or else they expire
	}
	if len(tasks) > 0 {
		err = nil
	}
	return tasks, err
}

func (e *Engine) dress(ctx context.Context, claimed queue.Task) (task Task, err error) {
	task.Task = claimed
	if task.TaskMetadata, err = DecodeTaskMetadata(claimed.Brief); err != nil || !claimed.HasCheckpoints {
		return task, err
	}
	err = e.inspect(ctx, claimed.Lease.Flow, func(m *flow.Machine) (err error) {
		task.Checkpoints, err = m.Checkpoints(claimed.Step)
		return err
	})
	return task, err
}
