package engine

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MigrationEvent checks the body of a migration. key names the API key that asks.
func MigrationEvent(body wire.Migration, key string) (flow.MigrationRequested, error) {
	version, err := wantedVersion(body.Version)
	return flow.MigrationRequested{Version: version, Key: key}, err
}

func wantedVersion(version *int32) (int32, error) {
	switch {
	case version == nil:
		return 0, nil
	case *version < 1:
		return 0, fault.Field("/version", "version must be 1 or more, not %d", *version)
	}
	return *version, nil
}

// Migrate moves a live flow to another version of its definition, and returns the steps that it passed over.
func (e *Engine) Migrate(ctx context.Context, uid uuid.UUID, event flow.MigrationRequested) (passedOver []string, err error) {
	c := &command{uid: uid, event: event}
	if err := e.doApart(ctx, c); err != nil {
		return nil, err // the transaction may still be writing to c
	}
	return c.passedOver, nil
}

// PlanMigration answers as Migrate would, and changes nothing.
func (e *Engine) PlanMigration(ctx context.Context, uid uuid.UUID, event flow.MigrationRequested) ([]string, error) {
	return planApart(ctx, e, uid, func(m *flow.Machine) ([]string, error) { return m.PlanMigration(event.Version) })
}

// doApart is do for a command that reads all that a flow has open. It waits in a queue
// of its own and holds only its flow, so that however wide that is, no other waits.
func (e *Engine) doApart(ctx context.Context, c *command) error {
	c.change = tenant.ChangeOf(ctx)
	transact := func(ctx context.Context) error {
		return e.db.Tx(ctx, func(tx *db.Tx) error {
			b := &batch{Engine: e, ctx: ctx, allowCostly: true, borrowsTx: true, commands: []*command{c}, results: make([]db.Result[struct{}], 1)}
			err := b.run(tx)
			return cmp.Or(err, b.results[0].Err)
		})
	}
	return whileBusy.Retry(ctx, isBusy, func() error { return runOn(ctx, e.moves, c.bytes, transact) })
}

// planApart asks about a flow in the queue of doApart, which bounds the memory that such questions take.
func planApart[T any](ctx context.Context, e *Engine, uid uuid.UUID, ask func(*flow.Machine) (T, error)) (none T, err error) {
	var answer T
	err = runOn(ctx, e.moves, 0, func(ctx context.Context) error {
		return e.inspect(ctx, uid, func(m *flow.Machine) (err error) {
			answer, err = ask(m)
			return err
		})
	})
	if err != nil {
		return none, err // ask may still be writing to answer
	}
	return answer, nil
}
