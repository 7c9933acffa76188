package engine

import (
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MaxReplayOutputs bounds the steps that one replay gives outputs to.
const MaxReplayOutputs = 10_000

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

// PlanCalls is flow.Machine.PlanCalls for a stored flow.
func (e *Engine) PlanCalls(ctx context.Context, tx *db.Tx, uid uuid.UUID, event flow.ReplayRequested, children []string) (map[string]bool, error) {
	_, m, err := e.open(ctx, tx, uid)
	if err != nil {
		return nil, err
	}
	return m.PlanCalls(event, children)
}
