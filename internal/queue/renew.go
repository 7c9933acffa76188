package queue

import (
	"cmp"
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

func (r Renewal) check() error {
	if len(r.Progress) > MaxProgressBytes {
		return fault.New(fault.TooLarge, "too_large", "the progress is %d bytes; the limit is %d", len(r.Progress), MaxProgressBytes).At("/progress")
	}
	return fault.Under("/usage", r.Usage.Check())
}

// Renew extends a live lease by its length, and returns that. For a lost one
// the error is its Reason's Fault.
func (q *Queue) Renew(ctx context.Context, r Renewal) (length time.Duration, err error) {
	err = q.retryWhileLocked(ctx, func() error {
		result := q.TryRenewals(ctx, []Renewal{r})[0]
		length = result.Value
		return result.Err
	})
	return length, err
}

// TryRenewals is Renew for several leases. It does not wait for a locked task, which gets ErrLocked.
func (q *Queue) TryRenewals(ctx context.Context, renewals []Renewal) []db.Result[time.Duration] {
	results := make([]db.Result[time.Duration], len(renewals))
	var (
		checked []Renewal
		places  []int
	)
	for i, r := range renewals {
		if results[i].Err = r.check(); results[i].Err == nil {
			checked, places = append(checked, r), append(places, i)
		}
	}
	for n, written := range q.renewals.DoAll(ctx, checked) {
		r, result := checked[n], &results[places[n]]
		if written.Err != nil || written.Value == nil {
			result.Err = cmp.Or(written.Err, error(ErrLocked))
			continue
		}
		result.Value = *written.Value
		if r.Progress != nil {
			q.db.Hints.Notify(TopicProgress(r.Flow))
		}
		if len(r.Usage) > 0 {
			q.db.Hints.Notify(topicMaintain)
		}
	}
	return results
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
