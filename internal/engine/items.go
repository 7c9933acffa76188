package engine

import (
	"context"
	"strconv"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
)

// ItemCounts counts the items of one of a flow's for_each steps.
func (e *Engine) ItemCounts(ctx context.Context, uid uuid.UUID, step string) (counts flow.Progress, err error) {
	err = e.inspect(ctx, uid, func(m *flow.Machine) (err error) {
		counts, err = m.ItemCounts(step)
		return err
	})
	return counts, err
}

// FailedItems returns a page of a for_each's failed items, and the cursor of the next, which is empty at the end.
func (e *Engine) FailedItems(ctx context.Context, uid uuid.UUID, step, cursor string, limit int) (items []flow.FailedItem, next string, err error) {
	from, err := strconv.ParseUint(cursor, 10, 31)
	if err != nil && cursor != "" {
		return nil, "", fault.ErrBadCursor
	}
	var index int
	err = e.inspect(ctx, uid, func(m *flow.Machine) (err error) {
		items, index, err = m.FailedItems(step, int(from), limit)
		return err
	})
	if index > 0 {
		next = strconv.Itoa(index)
	}
	return items, next, err
}
