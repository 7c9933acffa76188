package http

import (
	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) migrateFlow(c *call, uid uuid.UUID) error {
	var body wire.Migration
	if err := c.decode(&body); err != nil {
		return err
	}
	event, err := engine.MigrationEvent(body, c.caller.KeyName)
	if err != nil {
		return err
	}
	migrate := s.Engine.Migrate
	if body.DryRun {
		migrate = s.Engine.PlanMigration
	}
	c.allow(bulkTimeout)
	passedOver, err := migrate(c.ctx, uid, event)
	if err != nil {
		return err
	}
	return afterEffect(c.load(func() error {
		f, err := s.Engine.Get(c.ctx, uid)
		f.PassedOver = append([]string{}, passedOver...)
		return c.replyFlow(f, false, err)
	}))
}

func (c *call) decodeReplay() (flow.ReplayRequested, error) {
	var body wire.Replay
	if err := c.decode(&body); err != nil {
		return flow.ReplayRequested{}, err
	}
	c.allow(bulkTimeout)
	return engine.ReplayEvent(body, c.caller.KeyName)
}

func (s *Server) replayFlow(c *call, uid uuid.UUID) error {
	event, err := c.decodeReplay()
	if err != nil {
		return err
	}
	f, err := s.Engine.Replay(c.ctx, uid, event)
	return c.replyChanged(uid, f, err)
}

func (s *Server) planReplay(c *call, uid uuid.UUID) error {
	event, err := c.decodeReplay()
	if err != nil {
		return err
	}
	plan, err := s.Engine.PlanReplay(c.ctx, uid, event)
	return c.reply(wire.ReplayPlan{Steps: append([]string{}, plan.Steps...), Total: plan.Total, PassedOver: plan.PassedOver}, err)
}
