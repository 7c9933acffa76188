package http

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/schedule"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Limits, budgets and schedules are put, got, listed and deleted alike. Their
// packages read the bodies, and give values whose JSON is the API's.

func putNamed[T any](put func(context.Context, int32, string, []byte) (T, bool, error)) func(*call) error {
	return func(c *call) error {
		body, err := c.readObject()
		if err != nil {
			return err
		}
		return c.replyStored(put(c.ctx, c.caller.Namespace, c.param("name"), body))
	}
}

func getByKey[T any](get func(context.Context, int32, string, *string) (T, error)) func(*call) error {
	return func(c *call) error {
		var key *string
		if c.query.values.Has("key") { // the empty key is a key
			key = new(c.query.text("key"))
		}
		if c.query.err != nil {
			return c.query.err
		}
		return c.reply(get(c.ctx, c.caller.Namespace, c.param("name"), key))
	}
}

func deleteNamed(remove func(context.Context, int32, string) error) func(*call) error {
	return func(c *call) error {
		return c.noContent(remove(c.ctx, c.caller.Namespace, c.param("name")))
	}
}

func (s *Server) listLimits(c *call) error {
	return list(c, asIs, byName(c, s.Queue.ListLimits, func(l wire.Limit) string { return l.Name }))
}

func (s *Server) listBudgets(c *call) error {
	return list(c, asIs, byName(c, s.Queue.ListBudgets, func(b wire.Budget) string { return b.Name }))
}

func (s *Server) listSchedules(c *call) error {
	return list(c, asIs, byName(c, s.Schedules.List, func(s schedule.Schedule) string { return s.Name }))
}

func (s *Server) getSchedule(c *call) error {
	return c.reply(s.Schedules.Get(c.ctx, c.caller.Namespace, c.param("name")))
}

func (s *Server) runSchedule(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	return c.replyFlow(s.Schedules.Run(c.ctx, c.caller.Namespace, c.param("name")))
}

func previewSchedule(c *call) error {
	body, err := c.readObject()
	if err != nil {
		return err
	}
	times, err := schedule.Preview(body, time.Now())
	return c.reply(wire.PreviewResult{Times: convert(times, time.Time.UTC)}, err)
}
