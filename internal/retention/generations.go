package retention

import (
	"context"

	"github.com/sluiceflow/sluice/internal/db/retentionsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
)

// generations removes the history, payloads and children of generations that ended
// long enough ago. It locks no parent: a live flow never reads or writes those again.
func (b *batch) generations(ctx context.Context) error {
	before, limit := b.now.Add(-b.keep), b.size*rowsPerFlow
	due, err := b.queries.ListDueGenerations(ctx, retentionsql.ListDueGenerationsParams{Before: before, MaxGenerations: b.size})
	if err != nil || len(due) == 0 {
		return err
	}
	parts := retentionsql.DeleteGenerationPartsParams{Before: before, MaxRows: limit}
	var rows retentionsql.DeleteGenerationsParams
	var count int64
	for _, g := range due {
		parts.Uids, parts.LastSeqs = append(parts.Uids, g.FlowUID), append(parts.LastSeqs, g.LastSeq)
		parts.PayloadsEnds = append(parts.PayloadsEnds, []byte(flow.PayloadsEnd(int(g.Generation))))
		parts.ChildrenEnds = append(parts.ChildrenEnds, engine.FirstUID(g.EndedAt))
		rows.Generations = append(rows.Generations, g.Generation)
		count += g.Generations
	}
	deleted, err := b.queries.DeleteGenerationParts(ctx, parts)
	if b.more = max(deleted.MostRows, deleted.Children) >= int64(limit); err != nil || b.more {
		return err
	}
	b.more, rows.Uids = count == int64(b.size) || deleted.Children > 0, parts.Uids
	return b.queries.DeleteGenerations(ctx, rows)
}
