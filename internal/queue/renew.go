package queue

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
)

// MaxProgressBytes bounds the progress that a heartbeat carries.
const MaxProgressBytes = 64 << 10

// Renewal is a heartbeat.
type Renewal struct {
	Lease
	Namespace int32           // the caller's
	Progress  json.RawMessage // nil keeps the last
	Usage     Usage           // the lease's running totals
}

// Renew extends a live lease by its length, and returns that. For a lost one
// the error is its Reason's Fault.
func (q *Queue) Renew(ctx context.Context, r Renewal) (time.Duration, error) {
	if len(r.Progress) > MaxProgressBytes {
		return 0, fault.New(fault.TooLarge, "too_large", "the progress is %d bytes; the limit is %d", len(r.Progress), MaxProgressBytes).At("/progress")
	}
	if err := r.Usage.Check(); err != nil {
		return 0, fault.Under("/usage", err)
	}
	var length *time.Duration
	err := q.retryWhileLocked(ctx, func() (locked bool, err error) {
		length, err = q.renewals.Do(ctx, r)
		return length == nil, err
	})
	if err != nil {
		return 0, err
	}
	if r.Progress != nil {
		q.db.Hints.Notify(TopicProgress(r.Flow))
	}
	if len(r.Usage) > 0 {
		q.db.Hints.Notify(topicMaintain)
	}
	return *length, nil
}

// renewAll gives each lease's length, or the reason why it is lost. A live lease whose task was locked gets neither.
func (q *Queue) renewAll(ctx context.Context, batch []Renewal) ([]db.Result[*time.Duration], error) {
	rows, err := queuesql.New(q.db.Plain()).RenewLeases(ctx, queuesql.RenewLeasesParams{
		Flows: flowsOf(batch), Seqs: seqsOf(batch),
		Epochs:     column(batch, func(r Renewal) int32 { return r.Epoch }),
		Namespaces: column(batch, func(r Renewal) int32 { return r.Namespace }),
		Progresses: column(batch, func(r Renewal) []byte { return r.Progress }),
		Usages:     column(batch, func(r Renewal) string { return r.Usage.text() }),
	})
	if err != nil {
		return nil, err
	}
	results := make([]db.Result[*time.Duration], len(batch))
	for _, row := range rows {
		results[row.Item-1].Value = new(time.Duration(row.LeaseMs) * time.Millisecond)
	}
	if len(rows) == len(batch) {
		return results, nil
	}

	writes := column(batch, func(r Renewal) Write { return Write{Lease: r.Lease, Namespace: r.Namespace} })
	facts, err := transact(ctx, q, func(sql *queuesql.Queries) ([]queuesql.LeaseFactsRow, error) { return leaseFacts(ctx, sql, writes) })
	for i := range results {
		switch {
		case results[i].Value != nil:
		case err != nil:
			results[i].Err = err
		default:
			if s := standingOf(writes[i], &facts[i]); s.Lost != "" {
				results[i].Err = s.Lost.Fault()
			}
		}
	}
	return results, nil
}
