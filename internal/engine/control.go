package engine

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// Find returns the uid of a namespace's flow, by which the other calls name it.
func (e *Engine) Find(ctx context.Context, namespace int32, id string) (uuid.UUID, error) {
	if flow.CheckID(id) != nil {
		return uuid.Nil, fault.Missing("flow", payload.CleanText(id, 200))
	}
	uid, err := flowsql.New(e.db.Direct).FindFlow(ctx, flowsql.FindFlowParams{NamespaceID: namespace, ID: id})
	if errors.Is(err, pgx.ErrNoRows) {
		err = fault.Missing("flow", id)
	}
	return uid, err
}

// Signal stores a signal for the flow's next wait of that name. A repeat with the
// same idempotency key, which may be empty, changes nothing.
func (e *Engine) Signal(ctx context.Context, uid uuid.UUID, name string, value json.RawMessage, idempotencyKey string) error {
	if err := definition.CheckSignalName(name); err != nil {
		return fault.New(fault.Invalid, "invalid_request", "the signal's name %v", err)
	}
	if err := CheckIdempotencyKey(idempotencyKey); err != nil {
		return err
	}
	if err := payload.CheckSize("the signal's payload", value); err != nil {
		return err
	}
	return e.do(ctx, &command{uid: uid, bytes: len(value), event: flow.SignalArrived{Name: name, Payload: value, IdempotencyKey: idempotencyKey}})
}

// Cancel stops a flow, which then compensates unless forced.
func (e *Engine) Cancel(ctx context.Context, uid uuid.UUID, force bool) (Flow, error) {
	return e.control(ctx, uid, flow.CancelRequested{Force: force})
}

// Pause lets running tasks finish and starts nothing more.
func (e *Engine) Pause(ctx context.Context, uid uuid.UUID) (Flow, error) {
	return e.control(ctx, uid, flow.PauseRequested{})
}

// Resume undoes Pause.
func (e *Engine) Resume(ctx context.Context, uid uuid.UUID) (Flow, error) {
	return e.control(ctx, uid, flow.ResumeRequested{})
}

func (e *Engine) control(ctx context.Context, uid uuid.UUID, event flow.Event) (Flow, error) {
	c := &command{uid: uid, event: event, change: tenant.ChangeOf(ctx)}
	if err := e.do(ctx, c); err != nil {
		return Flow{}, err
	}
	if c.tasksLeft {
		e.finishTaskUpdates(ctx, uid)
	}
	return e.Get(ctx, uid)
}
