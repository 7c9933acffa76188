package http

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// withFlow finds the flow that the path names, and passes its uid to handle.
func withFlow(handle func(*call, uuid.UUID) error) func(*call) error {
	return func(c *call) error {
		uid, err := c.server.Engine.Find(c.ctx, c.caller.Namespace, c.param("id"))
		if err != nil {
			return err
		}
		return handle(c, uid)
	}
}

func (s *Server) getFlow(c *call, uid uuid.UUID) error {
	wait := c.query.wait()
	if c.query.err != nil {
		return c.query.err
	}
	return c.awaitFlow(uid, false, wait)
}

// awaitFlow answers with a flow once it has ended, or after wait.
func (c *call) awaitFlow(uid uuid.UUID, created bool, wait time.Duration) error {
	c.allow(workTimeout + wait)
	if err := c.server.Engine.AwaitEnd(c.ctx, uid, wait); err != nil {
		return err
	}
	c.allow(workTimeout)
	return c.load(func() error {
		f, err := c.server.Engine.Get(c.ctx, uid)
		return c.replyFlow(f, created, err)
	})
}

// replyChanged answers with the flow that a command has returned. If the command lacked
// the memory to read the flow afterwards, it waits for that.
func (c *call) replyChanged(uid uuid.UUID, f engine.Flow, err error) error {
	if errors.Is(err, pace.ErrNoRoom) {
		c.account.Release()
		return afterEffect(c.awaitFlow(uid, false, 0))
	}
	return c.replyFlow(f, false, err)
}

func (s *Server) getFlowState(c *call, uid uuid.UUID) error {
	f, err := s.Engine.State(c.ctx, uid)
	if f.Progress == nil {
		f.Progress = map[string]json.RawMessage{}
	}
	return c.reply(wire.FlowState{
		Status: wire.FlowStatus(f.Status), Stopping: f.Stopping, Generation: f.Generation, Summary: f.Annotation,
		Progress: f.Progress, WaitingOn: convert(f.WaitingOn, showWait),
	}, err)
}

func (s *Server) deleteFlow(c *call, uid uuid.UUID) error {
	c.allow(bulkTimeout)
	return c.noContent(s.Engine.Delete(c.ctx, uid))
}

func (s *Server) signalFlow(c *call, uid uuid.UUID) error {
	value, err := c.readJSON()
	if err == nil {
		err = s.Engine.Signal(c.ctx, uid, c.param("name"), payload.OrNull(value), c.r.Header.Get("Idempotency-Key"))
	}
	return c.acknowledge(http.StatusAccepted, err)
}

func (s *Server) cancelFlow(c *call, uid uuid.UUID) error {
	var body wire.Cancel
	if err := c.decode(&body); err != nil {
		return err
	}
	if body.Force {
		tenant.ChangeOf(c.ctx).Detail = tenant.Detail{"force": true}
	}
	f, err := s.Engine.Cancel(c.ctx, uid, body.Force)
	return c.replyChanged(uid, f, err)
}

func (s *Server) pauseFlow(c *call, uid uuid.UUID) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	f, err := s.Engine.Pause(c.ctx, uid)
	return c.replyChanged(uid, f, err)
}

func (s *Server) resumeFlow(c *call, uid uuid.UUID) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	f, err := s.Engine.Resume(c.ctx, uid)
	return c.replyChanged(uid, f, err)
}

// flowAnswer shows progress as null when there is none. A nil map would be written as {}.
type flowAnswer struct {
	wire.Flow
	Progress   *map[string]json.RawMessage `json:"progress"`
	Policy     *policy.Policy              `json:"policy"`
	PassedOver *[]string                   `json:"passed_over,omitempty"` // shown when it is empty, too
}

func (c *call) replyFlow(f engine.Flow, created bool, err error) error {
	if err != nil {
		return err
	}
	shown := &flowAnswer{Policy: &f.Policy, Flow: wire.Flow{
		ID: f.ID, Definition: f.Definition, Version: f.Version, Status: wire.FlowStatus(f.Status),
		Input: f.Input, InputType: f.InputType, Output: f.Output, Error: showFailure(f.Error),
		Labels: f.Labels, Parent: orNull(f.Parent), WaitingOn: convert(f.WaitingOn, showWait),
		Generation: f.Generation, Summary: f.Annotation, Stopping: f.Stopping, Uncompensated: f.Uncompensated,
		Replays: f.Replays, UnreadSignals: f.UnreadSignals, StreamURL: f.StreamURL, CreatedAt: f.CreatedAt.UTC(), FinishedAt: f.FinishedAt,
	}}
	if len(f.CompensationFailures) > 0 {
		shown.CompensationFailures = convert(f.CompensationFailures, showCompensationFailure)
	}
	if f.WebhookURL != "" {
		shown.Webhook = &wire.Webhook{URL: f.WebhookURL}
	}
	if f.PassedOver != nil {
		shown.PassedOver = &f.PassedOver
	}
	if len(f.Progress) > 0 {
		shown.Progress = new(f.Progress)
	}
	return c.replyStored(shown, created, nil)
}

func showWait(w flow.Wait) wire.Wait {
	shown := wire.Wait{Step: w.Step, Reason: w.Reason, Detail: w.Detail, Since: w.Since.UTC(), Until: w.Until.UTC()}
	if w.Options != nil {
		shown.Options = new(convert(w.Options, func(o flow.WaitOption) wire.WaitOption {
			return wire.WaitOption{Signal: o.Signal, Event: o.Event, Key: o.Key}
		}))
	}
	return shown
}

func showCompensationFailure(f flow.Failure) wire.Failure {
	return wire.Failure{Category: f.Category, Message: f.Message, Step: f.Step, Status: f.Status, Body: f.Body}
}

func showFailure(stored json.RawMessage) (failure *wire.Failure) {
	if !payload.IsNull(stored) {
		_ = json.Unmarshal(stored, &failure) // the core wrote it in this shape
	}
	return failure
}
