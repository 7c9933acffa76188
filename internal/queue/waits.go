package queue

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
)

// Wait is why one task has not ended.
type Wait struct {
	Task     int64
	Step     string
	Reason   string // deferred, limit, budget, queued, no_worker or running
	Detail   string
	Paused   bool // only a resume will let it run
	Since    time.Time
	Until    time.Time
	Progress json.RawMessage // from the last heartbeat that had any
}

// Waits describes the first limit tasks of a flow. A hold that has its limits is not among them.
func (q *Queue) Waits(ctx context.Context, tx *db.Tx, flow uuid.UUID, limit int) ([]Wait, error) {
	rows, err := queuesql.New(tx).Waits(ctx, queuesql.WaitsParams{Flows: []uuid.UUID{flow}, Most: int32(limit), WithProgress: true})
	return column(rows, waitOf), err
}

// WaitsOfFlows is Waits for many flows, without their progress.
func (q *Queue) WaitsOfFlows(ctx context.Context, tx *db.Tx, flows []uuid.UUID, limit int) (map[uuid.UUID][]Wait, error) {
	if len(flows) == 0 {
		return nil, nil
	}
	rows, err := queuesql.New(tx).Waits(ctx, queuesql.WaitsParams{Flows: flows, Most: int32(limit)})
	waits := make(map[uuid.UUID][]Wait, len(flows))
	for _, row := range rows {
		waits[row.FlowUID] = append(waits[row.FlowUID], waitOf(row))
	}
	return waits, err
}

// FirstWait describes a task that has just been queued, without a query. So it
// cannot know of a missing worker, a full limit or a spent budget.
func FirstWait(step, activity string, at time.Time) Wait {
	return waitOf(queuesql.WaitsRow{Step: step, Activity: activity, QueuedAt: at, HasWorker: true})
}

// waitOf must give the same reason as the SQL function task_wait_reason, by which flows are found.
func waitOf(r queuesql.WaitsRow) Wait {
	w := Wait{Task: r.Seq, Step: r.Step, Since: r.QueuedAt.UTC(), Progress: r.Progress}
	switch {
	case r.State == queuesql.TaskStateRunning:
		w.Reason, w.Detail, w.Since = "running", fmt.Sprintf("worker %q is running activity %q", r.Worker, r.Activity), r.ClaimedAt.UTC()
		if r.TimeoutAt != nil {
			w.Until = r.TimeoutAt.UTC()
		}
	case r.Deferred:
		w.Reason, w.Detail, w.Until = "deferred", fmt.Sprintf("activity %q was deferred by worker %q", r.Activity, r.Worker), r.VisibleAt.UTC()
	case r.Paused:
		w.Reason, w.Detail, w.Paused = "queued", "the flow is paused; resume it", true
	case r.BlockedBy != "":
		w.Reason, w.Detail, w.Until = r.BlockedBy, r.Why, db.TimeOrZero(r.OpensAt)
	case r.Activity == "":
		w.Reason, w.Detail = string(limitRule), "a Sluice worker is yet to grant its limits"
	case r.HasWorker:
		w.Reason, w.Detail = "queued", fmt.Sprintf("activity %q is waiting for a free slot", r.Activity)
	default:
		w.Reason, w.Detail = "no_worker", fmt.Sprintf("no worker%s has asked for activity %q in the last minute", requirementsOf(r), r.Activity)
	}
	return w
}

// requirementsOf describes a task's routing requirements, to follow the word "worker".
func requirementsOf(r queuesql.WaitsRow) string {
	var parts []string
	if len(r.Capabilities) > 0 {
		parts = append(parts, "capabilities "+strings.Join(r.Capabilities, ", "))
	}
	if r.Isolation != "" {
		parts = append(parts, fmt.Sprintf("isolation level %q", r.Isolation))
	}
	if len(parts) == 0 {
		return ""
	}
	return " with " + strings.Join(parts, " and ")
}
