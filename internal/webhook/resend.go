package webhook

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
)

// ResendAll is Resend for the failed and pending deliveries of some flows, in the caller's
// transaction. It returns the flows that have any. A dry run only does that.
func (o *Outbox) ResendAll(ctx context.Context, tx *db.Tx, flows []uuid.UUID, dryRun bool) (resent []uuid.UUID, err error) {
	if dryRun {
		return webhooksql.New(tx).WithUndelivered(ctx, flows)
	}
	rows, err := webhooksql.New(tx).ResendUndelivered(ctx, flows)
	if err != nil {
		return nil, err
	}
	type group struct {
		to         receiverID
		generation int32
	}
	groups := map[group][]key{}
	for _, row := range rows {
		g := group{receiverID{row.NamespaceID, originOf(row.URL)}, row.Turn}
		groups[g], resent = append(groups[g], key{row.FlowUID, row.Replays}), append(resent, row.FlowUID)
	}
	var sends []jobs.Job
	for g, keys := range groups {
		for some := range slices.Chunk(keys, maxPerJob) {
			sends = append(sends, jobs.Job{Args: newSendArgs(g.to, g.generation, some...)})
		}
	}
	return resent, o.jobs.Insert(ctx, tx, jobs.Deliveries, sends...)
}
