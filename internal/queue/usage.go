package queue

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Bounds on usage, and on a budget's levels.
const (
	MaxDimensions     = 64
	MaxDimensionBytes = 128
	MaxAmount         = 1 << 53
)

// Usage maps a dimension to an amount. Amounts are added up as decimals.
type Usage map[string]float64

// Check refuses usage that cannot be charged. The fault's pointer is within the usage.
func (u Usage) Check() error {
	if len(u) > MaxDimensions {
		return fault.Field("", "the usage has %d dimensions; the limit is %d", len(u), MaxDimensions)
	}
	for _, dimension := range slices.Sorted(maps.Keys(u)) {
		if err := checkDimension(dimension); err != nil {
			return err
		}
		if err := checkAmount(payload.Pointer("", dimension), u[dimension]); err != nil {
			return err
		}
	}
	return nil
}

func checkDimension(name string) error {
	if name == "" {
		return fault.Field("/", "a dimension needs a name, such as \"tokens\"")
	}
	return payload.CheckText(payload.Pointer("", name), name, MaxDimensionBytes)
}

func checkAmount(pointer string, amount float64) error {
	if amount >= 0 && amount <= MaxAmount {
		return nil
	}
	return fault.Field(pointer, "an amount must be from 0 to %d, not %v", int64(MaxAmount), amount)
}

// text is the usage as JSON, or empty if there is none. Only amounts that Check refuses have no JSON.
func (u Usage) text() string {
	if len(u) == 0 {
		return ""
	}
	text, _ := json.Marshal(u)
	return string(text)
}

// UsageReport is a live lease's running totals.
type UsageReport struct {
	Lease
	Usage Usage
}

// RecordUsage charges what the reports add to their leases' earlier totals. Call
// it after Fence, and before End or Requeue.
func (q *Queue) RecordUsage(ctx context.Context, tx *db.Tx, reports []UsageReport) error {
	reports = slices.DeleteFunc(slices.Clone(reports), func(r UsageReport) bool { return len(r.Usage) == 0 })
	if len(reports) == 0 {
		return nil
	}
	tx.Hint(topicMaintain)
	return queuesql.New(tx).RecordUsage(ctx, queuesql.RecordUsageParams{
		Flows: flowsOf(reports), Seqs: seqsOf(reports),
		Epochs: column(reports, func(r UsageReport) int32 { return r.Epoch }),
		Totals: column(reports, func(r UsageReport) string { return r.Usage.text() }),
	})
}

// BudgetSpent reports whether a budget would hold a task back if it were queued now.
func (q *Queue) BudgetSpent(ctx context.Context, task TaskID) (bool, error) {
	return queuesql.New(q.db.Direct).BudgetSpent(ctx, queuesql.BudgetSpentParams{Flow: task.Flow, Seq: task.Seq})
}

// Charge is usage that was worked out from a step's result, not reported under a lease.
type Charge struct {
	Namespace int32
	Flow      uuid.UUID
	Step      string
	Budgets   []string
	Usage     Usage
}

// Charge adds checked usage to budgets.
func (q *Queue) Charge(ctx context.Context, tx *db.Tx, charges []Charge) error {
	charges = slices.DeleteFunc(slices.Clone(charges), func(c Charge) bool { return len(c.Usage) == 0 || len(c.Budgets) == 0 })
	if len(charges) == 0 {
		return nil
	}
	tx.Hint(topicMaintain)
	return queuesql.New(tx).Charge(ctx, queuesql.ChargeParams{
		Namespaces: column(charges, func(c Charge) int32 { return c.Namespace }),
		Flows:      column(charges, func(c Charge) uuid.UUID { return c.Flow }),
		Steps:      column(charges, func(c Charge) string { return c.Step }),
		Keys:       column(charges, func(c Charge) string { return keysOf(c.Namespace, nil, c.Budgets) }),
		Amounts:    column(charges, func(c Charge) string { return c.Usage.text() }),
	})
}
