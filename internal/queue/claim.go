package queue

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Task is a claimed task.
type Task struct {
	Lease          Lease
	Namespace      int32
	Step           string
	Activity       string
	Class          policy.Class
	Groups         Groups
	Input          json.RawMessage
	Metadata       []byte
	HasCheckpoints bool
	ClaimedAt      time.Time // by the database's clock
	TimeoutAt      time.Time // by the database's clock; zero for none
	// SentAt is from just before the claim was sent, by this process's monotonic
	// clock. The holder's deadline counts from it.
	SentAt time.Time
}

// Claim leases up to r.Max tasks, waiting up to r.Wait for the first. It holds no
// connection while it waits. If ctx ends, whatever was claimed is handed back.
//
// The tasks are charged to the context's pace.Account, and handed back if it has no room.
// A claim cannot hold memory while it waits for work, so it learns their size only afterwards.
func (q *Queue) Claim(ctx context.Context, r Request) ([]Task, error) {
	r, err := r.checked()
	if err != nil {
		return nil, err
	}
	tasks, err := q.await(ctx, r)
	if err != nil || len(tasks) == 0 {
		return nil, err
	}
	if err = pace.AccountOf(ctx).Charge(claimedBytes(tasks)); err == nil {
		err = q.resolveInputs(ctx, tasks)
	}
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		q.abandon(tasks)
		return nil, err
	}
	return tasks, nil
}

// claimedBytes is about the size of tasks as JSON. Large inputs and checkpoints are charged as they are read.
func claimedBytes(tasks []Task) (size int) {
	const otherFieldsBytes = 512
	for i := range tasks {
		size += otherFieldsBytes + len(tasks[i].Input) + len(tasks[i].Metadata) + len(tasks[i].Step)
	}
	return size
}

// resolveInputs reads large inputs. The claim leaves them out so that it never
// holds its locks while a slow reader takes in megabytes.
func (q *Queue) resolveInputs(ctx context.Context, tasks []Task) error {
	var large []*Task
	for i := range tasks {
		if bytes.HasPrefix(tasks[i].Input, []byte("#")) {
			large = append(large, &tasks[i])
		}
	}
	if len(large) == 0 {
		return nil
	}
	return q.retryBriefly(ctx, func(ctx context.Context) error {
		inputs, err := transact(ctx, q, func(sql *queuesql.Queries) ([][]byte, error) {
			return sql.Inputs(ctx, queuesql.InputsParams{
				Flows:  column(large, func(t *Task) uuid.UUID { return t.Lease.Flow }),
				Inputs: column(large, func(t *Task) []byte { return t.Input }),
			})
		})
		if err != nil {
			return err
		}
		for i, t := range large {
			t.Input = inputs[i]
		}
		return nil
	})
}

// HandBack undoes a claim whose tasks never reached their worker. They keep their places.
func (q *Queue) HandBack(ctx context.Context, leases []Lease) error {
	defer q.db.Hints.Notify(topicTaskReturned, topicAnyTask, topicAnyKey)
	writes := column(leases, func(l Lease) Write { return Write{Lease: l} })
	return q.retryWhileLocked(ctx, func() error {
		skipped, err := transact(ctx, q, func(sql *queuesql.Queries) (bool, error) {
			err := sql.HandBack(ctx, queuesql.HandBackParams{
				Flows: flowsOf(leases), Seqs: seqsOf(leases), Epochs: column(leases, func(l Lease) int32 { return l.Epoch }),
			})
			if err != nil {
				return false, err
			}
			facts, err := leaseFacts(ctx, sql, writes)
			for i := range facts {
				if standingOf(writes[i], &facts[i]).Current {
					return true, nil
				}
			}
			return false, err
		})
		if err == nil && skipped {
			return ErrLocked
		}
		return err
	})
}

// abandon hands tasks back for a caller that has gone. Failing that, their leases expire.
func (q *Queue) abandon(tasks []Task) {
	if len(tasks) == 0 {
		return
	}
	leases := column(tasks, func(t Task) Lease { return t.Lease })
	if err := q.retryBriefly(context.Background(), func(ctx context.Context) error { return q.HandBack(ctx, leases) }); err != nil {
		q.log.Warn("tasks that no worker received stay leased until they expire", "tasks", len(leases), "error", err)
	}
}

// inTurnOrder interleaves tasks as claims of one task each would have given them. The SQL
// leases the whole share of a class, namespace or lane at once. level says what to
// group by: class (0), namespace, rank, fairness key and then lane.
func inTurnOrder(rows []queuesql.ClaimRow, level int) []queuesql.ClaimRow {
	const classLevel, rankLevel = 0, 2
	ends := [...]int{0, namespaceEnd, rankEnd, fairnessKeyEnd, laneEnd}
	if level == len(ends) || len(rows) < 3 {
		return rows
	}
	together := func(a, b *queuesql.ClaimRow) bool {
		if level == classLevel {
			return a.Route[0] == b.Route[0]
		}
		return bytes.Equal(a.Place[:ends[level]], b.Place[:ends[level]])
	}
	if !slices.ContainsFunc(rows, func(r queuesql.ClaimRow) bool { return !together(&rows[0], &r) }) {
		return inTurnOrder(rows, level+1)
	}

	var groups [][]queuesql.ClaimRow
	for _, row := range rows {
		i := slices.IndexFunc(groups, func(g []queuesql.ClaimRow) bool { return together(&g[0], &row) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], row)
	}
	for i := range groups {
		groups[i] = inTurnOrder(groups[i], level+1)
	}
	if level == rankLevel {
		return slices.Concat(groups...) // priorities take no turns
	}
	ordered := make([]queuesql.ClaimRow, 0, len(rows))
	for turn := 0; len(groups) > 0; turn++ {
		for _, group := range groups {
			ordered = append(ordered, group[turn])
		}
		groups = slices.DeleteFunc(groups, func(g []queuesql.ClaimRow) bool { return len(g) == turn+1 })
	}
	return ordered
}
