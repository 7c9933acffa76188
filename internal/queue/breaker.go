package queue

import (
	"cmp"
	"context"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MaxBreakerFailures bounds a breaker's failures, since the time of each is kept.
const MaxBreakerFailures = 10_000

func checkBreaker(b *wire.Breaker) error {
	if b == nil {
		return nil
	}
	return cmp.Or(
		checkRange("/breaker/failures", b.Failures, 1, MaxBreakerFailures),
		checkRange("/breaker/per_ms", b.PerMs, 1, MaxPeriodMS),
		checkRange("/breaker/open_ms", b.OpenMs, 1, MaxPeriodMS),
	)
}

// NoteFailures counts retryable failures against the breakers of their tasks' limits. Call it after Fence, and before End or Requeue.
func (q *Queue) NoteFailures(ctx context.Context, tx *db.Tx, tasks []TaskID) error {
	if len(tasks) == 0 {
		return nil
	}
	tx.Hint(topicMaintain)
	return queuesql.New(tx).NoteFailures(ctx, queuesql.NoteFailuresParams{Flows: flowsOf(tasks), Seqs: seqsOf(tasks)})
}

// ReleaseKey closes the breaker of one key of a limit, and ends its hold-back. It frees no slot.
// It returns the limit with that key's use.
func (q *Queue) ReleaseKey(ctx context.Context, namespace int32, name, key string) (wire.Limit, error) {
	id := limitRule.id(namespace, name)
	err := q.withAdmissionLock(ctx, namespace, func(tx *db.Tx, sql *queuesql.Queries) error {
		if _, err := sql.RuleBody(ctx, id); err != nil {
			return missingIfNoRows(err, limitRule, name)
		}
		tx.Hint(topicAnyKey)
		return cmp.Or(sql.ReleaseKey(ctx, storedKey(id, key)), tenant.Audit(ctx, tx, tenant.Detail{"key": payload.CleanText(key, policy.MaxKeyBytes)}))
	})
	if err != nil {
		return wire.Limit{}, err
	}
	return q.GetLimit(ctx, namespace, name, KeyFilter{Key: &key})
}
