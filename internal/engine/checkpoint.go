package engine

import (
	"context"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Checkpoint saves a value under a name, and returns what the name now holds: the first
// write stands. It also charges the usage, and says whether a budget of the task is spent.
func (e *Engine) Checkpoint(ctx context.Context, h Holder, name string, value json.RawMessage, usage queue.Usage) (wire.Checkpoint, error) {
	if name == "" {
		return wire.Checkpoint{}, fault.Field("/name", "a checkpoint needs a name")
	}
	if err := payload.CheckText("/name", name, MaxCheckpointNameBytes); err != nil {
		return wire.Checkpoint{}, err
	}
	if err := payload.CheckSize("the checkpoint", value); err != nil {
		return wire.Checkpoint{}, fault.Under("/value", err)
	}
	var (
		saved flow.Checkpoint
		gated bool
	)
	err := e.report(ctx, h, len(value), &report{
		usage: usage,
		event: func(ref flow.TaskRef) flow.Event { return flow.CheckpointSaved{TaskRef: ref, Name: name, Value: value} },
		read: func(m *flow.Machine, standing queue.Standing) (err error) {
			gated = standing.Gated
			saved, _, err = m.Checkpoint(standing.Step, name)
			return err
		},
	})
	if err != nil {
		return wire.Checkpoint{}, err // the batch may still be writing to saved
	}
	answer := wireCheckpoint(saved)
	if gated {
		answer.BudgetSpent, err = e.queue.BudgetSpent(ctx, h.Lease.TaskID)
	}
	return answer, err
}

// keptFrames tells streams which frames a step will not write again, because a checkpoint stands for them.
type keptFrames struct {
	all  flowsql.KeepFramesParams
	none flowsql.KeepNoFramesParams
}

// checkpointSaved records what goes with a checkpoint besides the core's changes.
func (w *writes) checkpointSaved(in input) {
	lease := in.report.Lease
	w.usage = append(w.usage, queue.UsageReport{Lease: lease, Usage: in.report.usage})
	p := &w.kept.all
	p.Uids, p.Steps = append(p.Uids, lease.Flow), append(p.Steps, in.standing.Step)
	p.Tasks, p.Epochs = append(p.Tasks, lease.Seq), append(p.Epochs, lease.Epoch)
}

// taskCreated notices a step whose checkpoints a replay has not kept.
func (k *keptFrames) taskCreated(f *storedFlow, state flow.State, task flow.CreateTask) {
	if state.Replays > 0 && !task.HasCheckpoints {
		k.none.Uids, k.none.Steps = append(k.none.Uids, f.row.UID), append(k.none.Steps, task.Step)
	}
}
