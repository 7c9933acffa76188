package engine

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/flow"
)

// ErrTooMuchWork says that a flow needs a transaction of its own, or more than one.
var ErrTooMuchWork = errors.New("the flow is too much work for this transaction")

// Change is an event for one flow.
type Change struct {
	UID   uuid.UUID
	Event flow.Event
}

// Outcome is what became of one flow among many in the caller's transaction.
type Outcome struct {
	// Err leaves the flow unchanged, and the transaction can go on. If it is db.Retryable, a later one may succeed.
	Err            error
	Changed        bool   // false if there was nothing to do
	RetriedThrough string // after a flow.RetryAllRequested: as the Machine's
}

// ApplyAll gives each of some flows an event, with one write to each table. It may take the
// event locks, so the transaction must wait for no lock afterwards. A dry run writes nothing.
func (e *Engine) ApplyAll(ctx context.Context, tx *db.Tx, changes []Change, dryRun bool) ([]Outcome, error) {
	b := &batch{Engine: e, ctx: ctx, allowCostly: len(changes) == 1, borrowsTx: true, dryRun: dryRun, results: make([]db.Result[struct{}], len(changes))}
	for _, change := range changes {
		b.commands = append(b.commands, &command{uid: change.UID, event: change.Event})
	}
	if err := b.run(tx); err != nil {
		return nil, err
	}
	outcomes := make([]Outcome, len(changes))
	for i, c := range b.commands {
		if outcomes[i] = (Outcome{b.results[i].Err, c.changed, c.retriedThrough}); errors.Is(outcomes[i].Err, flow.ErrCostly) {
			outcomes[i].Err = ErrTooMuchWork
		}
	}
	return outcomes, nil
}
