package engine

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MaxReplayOutputs bounds the steps that one replay gives outputs to.
const MaxReplayOutputs = 10_000

// MigrationEvent checks the body of a migration. key names the API key that asks.
func MigrationEvent(body wire.Migration, key string) (flow.MigrationRequested, error) {
	version, err := wantedVersion(body.Version)
	return flow.MigrationRequested{Version: version, Key: key}, err
}

// ReplayEvent checks the body of a replay. key names the API key that asks.
func ReplayEvent(body wire.Replay, key string) (event flow.ReplayRequested, err error) {
	event = flow.ReplayRequested{FromStart: body.From == "start", FromStep: body.FromStep, Key: key}
	if body.From != "" && !event.FromStart {
		return event, fault.Field("/from", `from must be "start", not %s; leave it out to keep what succeeded, or name a step in from_step`, payload.Quote(body.From))
	}
	if body.Outputs != nil {
		event.Outputs = *body.Outputs
	}
	if len(event.Outputs) > MaxReplayOutputs {
		return event, fault.Field("/outputs", "outputs names %d steps, and the limit is %d", len(event.Outputs), MaxReplayOutputs)
	}
	for path, output := range event.Outputs {
		if err := payload.CheckSize("the output of step "+payload.Quote(path), output); err != nil {
			return event, fault.Under(payload.Pointer("/outputs", path), err)
		}
	}
	event.Version, err = wantedVersion(body.Version)
	return event, err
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

// Replay reopens an ended flow.
func (e *Engine) Replay(ctx context.Context, uid uuid.UUID, event flow.ReplayRequested) (Flow, error) {
	if event.Version == 0 && len(event.Outputs) == 0 {
		return e.control(ctx, uid, event)
	}
	c := &command{uid: uid, event: event}
	for _, output := range event.Outputs {
		c.bytes += len(output)
	}
	if err := e.doApart(ctx, c); err != nil {
		return Flow{}, err
	}
	return e.Get(ctx, uid)
}

// PlanReplay says what Replay would do, and changes nothing.
func (e *Engine) PlanReplay(ctx context.Context, uid uuid.UUID, event flow.ReplayRequested) (flow.ReplayPlan, error) {
	return planApart(ctx, e, uid, func(m *flow.Machine) (flow.ReplayPlan, error) { return m.PlanReplay(event) })
}

// ApplyIn gives one flow an event in the caller's transaction, such as a cancel, a migration or a replay.
// After a *fault.Error the flow is unchanged and the transaction can go on. Its code is busy while another holds the flow.
func (e *Engine) ApplyIn(ctx context.Context, tx *db.Tx, uid uuid.UUID, event flow.Event) error {
	return e.runIn(ctx, tx, &command{uid: uid, event: event})
}

func (e *Engine) runIn(ctx context.Context, tx *db.Tx, c *command) error {
	b := &batch{Engine: e, ctx: ctx, allowCostly: true, borrowsTx: true, commands: []*command{c}, results: make([]db.Result[struct{}], 1)}
	err := b.run(tx)
	return cmp.Or(err, b.results[0].Err)
}

// doApart is do for a command that reads all that a flow has open. It waits in a queue
// of its own and holds only its flow, so that however wide that is, no other waits.
func (e *Engine) doApart(ctx context.Context, c *command) error {
	c.change = tenant.ChangeOf(ctx)
	return whileBusy.Retry(ctx, isBusy, func() error {
		_, err := e.moves.Do(ctx, costlyJob{c.bytes, func(ctx context.Context) error {
			return e.db.Tx(ctx, func(tx *db.Tx) error { return e.runIn(ctx, tx, c) })
		}})
		return err
	})
}

// planApart asks about a flow in the queue of doApart, which bounds the memory that such questions take.
func planApart[T any](ctx context.Context, e *Engine, uid uuid.UUID, ask func(*flow.Machine) (T, error)) (none T, err error) {
	var answer T
	if _, err := e.moves.Do(ctx, costlyJob{run: func(ctx context.Context) error {
		return e.inspect(ctx, uid, func(m *flow.Machine) (err error) {
			answer, err = ask(m)
			return err
		})
	}}); err != nil {
		return none, err // the job may still be writing to answer
	}
	return answer, nil
}
