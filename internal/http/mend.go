package http

import (
	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (c *call) mending() flow.Mending {
	return flow.Mending{Step: c.param("path"), Key: c.caller.KeyName}
}

func (s *Server) completeStep(c *call, uid uuid.UUID) error {
	var body wire.StepCompletion
	if err := c.decode(&body); err != nil {
		return err
	}
	f, err := s.Engine.CompleteStep(c.ctx, uid, flow.CompleteRequested{Mending: c.mending(), Output: body.Output, Compensate: body.Compensate})
	return c.replyChanged(uid, f, err)
}

func (s *Server) failStep(c *call, uid uuid.UUID) error {
	var body wire.StepFailure
	if err := c.decode(&body); err != nil {
		return err
	}
	f, err := s.Engine.FailStep(c.ctx, uid, flow.FailRequested{Mending: c.mending(), Category: body.Category, Message: body.Message})
	return c.replyChanged(uid, f, err)
}

func (s *Server) retryStep(c *call, uid uuid.UUID) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	f, err := s.Engine.RetryStep(c.ctx, uid, flow.RetryRequested{Mending: c.mending()})
	return c.replyChanged(uid, f, err)
}
