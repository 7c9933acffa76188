package queue

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/policy"
)

// identified is anything that embeds a TaskID.
type identified interface{ id() TaskID }

func (t TaskID) id() TaskID { return t }

func flowsOf[T identified](items []T) []uuid.UUID {
	return column(items, func(t T) uuid.UUID { return t.id().Flow })
}

func seqsOf[T identified](items []T) []int64 {
	return column(items, func(t T) int64 { return t.id().Seq })
}

// Enqueue queues tasks, in the order given.
func (q *Queue) Enqueue(ctx context.Context, tx *db.Tx, tasks []NewTask) error {
	if len(tasks) == 0 {
		return nil
	}
	p, err := q.enqueueParams(ctx, tx, tasks, 0)
	if err != nil {
		return err
	}
	return queuesql.New(tx).Enqueue(ctx, p)
}

// enqueueParams readies the tasks' rows, stores their routes and gives tx their hints.
// The first few, as many as leased says, will have a worker at once, and so need no hint.
func (q *Queue) enqueueParams(ctx context.Context, tx *db.Tx, tasks []NewTask, leased int) (queuesql.EnqueueParams, error) {
	n := len(tasks)
	p := queuesql.EnqueueParams{
		Flows: flowsOf(tasks), Seqs: seqsOf(tasks), Namespaces: make([]int32, n), Steps: make([]string, n),
		Activities: make([]string, n), Routes: make([][]byte, n), Lanes: make([][]byte, n), Gates: make([]string, n),
		Keys: make([]string, n), TimeoutsMs: make([]int64, n), Inputs: make([][]byte, n), Metadata: make([][]byte, n),
		HasCheckpoints: make([]bool, n), Paused: make([]bool, n), Charged: make([]string, n),
	}
	var (
		routes = map[routeID]*NewTask{}
		hints  hintSet
		gated  bool
	)
	for i := range tasks {
		t := &tasks[i]
		if t.Activity == "" {
			t = asHold(*t)
		}
		route, err := routeOf(t)
		if err != nil {
			return p, err
		}
		routes[route] = t
		if i >= leased {
			hints.addTask(t.Namespace, t.Activity)
		}
		p.Namespaces[i], p.Steps[i], p.Activities[i], p.Routes[i], p.Lanes[i] = t.Namespace, t.Step, t.Activity, route[:], laneOf(t)
		p.TimeoutsMs[i], p.HasCheckpoints[i], p.Paused[i] = millis(t.Timeout), t.HasCheckpoints, t.Paused
		p.Inputs[i], p.Metadata[i] = notNull(t.Input), notNull(t.Metadata)
		p.Charged[i] = keysOf(t.Namespace, nil, t.Charged)
		if len(t.Limits)+len(t.Budgets) > 0 {
			p.Keys[i] = keysOf(t.Namespace, t.Limits, t.Budgets)
			p.Gates[i] = digest(string(p.Routes[i]), string(p.Lanes[i]), p.Keys[i]).String()
			gated = true
		}
	}
	tx.Hint(hints.topics()...)
	if gated {
		tx.Hint(topicMaintain)
	}
	return p, q.routes.store(ctx, tx, routes)
}

// asHold drops what only concerns a worker, since none ever sees a hold.
func asHold(t NewTask) *NewTask {
	t.Routing, t.Timeout = policy.Routing{}, 0
	return &t
}

func notNull(b []byte) []byte {
	if b == nil {
		return []byte{}
	}
	return b
}

// End deletes tasks and frees their limits. An unknown task is harmless. Any verb
// but VerbCancelled must follow a Fence, which knows whom to wake.
func (q *Queue) End(ctx context.Context, tx *db.Tx, endings []Ending) error {
	if len(endings) == 0 {
		return nil
	}
	if slices.ContainsFunc(endings, func(e Ending) bool { return e.Verb == VerbCancelled }) {
		tx.Hint(topicAnyKey)
	}
	return queuesql.New(tx).EndTasks(ctx, queuesql.EndTasksParams{
		Flows: flowsOf(endings), Seqs: seqsOf(endings), Verbs: column(endings, func(e Ending) string { return string(e.Verb) }),
	})
}

// Requeue ends leases, frees their limits and queues their tasks again. A task
// with no lease is left alone. It must follow a Fence, which knows whom to wake.
func (q *Queue) Requeue(ctx context.Context, tx *db.Tx, tasks []Requeuing) error {
	if len(tasks) == 0 {
		return nil
	}
	if slices.ContainsFunc(tasks, func(r Requeuing) bool { return r.After <= 0 }) {
		tx.Hint(topicTaskReturned)
	}
	return queuesql.New(tx).RequeueTasks(ctx, queuesql.RequeueTasksParams{
		Flows: flowsOf(tasks), Seqs: seqsOf(tasks),
		Verbs:      column(tasks, func(r Requeuing) string { return string(r.Verb) }),
		AftersMs:   column(tasks, func(r Requeuing) int64 { return millis(r.After) }),
		HoldLimits: column(tasks, func(r Requeuing) bool { return r.HoldLimits }),
	})
}

// MarkCheckpoints makes later claims of these tasks say that they have checkpoints.
func (q *Queue) MarkCheckpoints(ctx context.Context, tx *db.Tx, tasks []TaskID) error {
	if len(tasks) == 0 {
		return nil
	}
	return queuesql.New(tx).MarkCheckpoints(ctx, queuesql.MarkCheckpointsParams{Flows: flowsOf(tasks), Seqs: seqsOf(tasks)})
}

// Idle locks some of a flow's tasks against claims, and reports of each whether it has no lease, live
// or expired. For one that a cancel or a refusal has deleted, it reports whether it had none then.
func (q *Queue) Idle(ctx context.Context, tx *db.Tx, flow uuid.UUID, seqs ...int64) ([]bool, error) {
	return queuesql.New(tx).LockIdleTasks(ctx, queuesql.LockIdleTasksParams{FlowUID: flow, Seqs: seqs})
}
