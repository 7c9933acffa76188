package http

import (
	"time"

	"github.com/sluiceflow/sluice/internal/schedule"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) listSchedules(c *call) error {
	return list(c, keyset(c, s.Schedules.List, func(s schedule.Schedule) string { return s.Name }))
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
	return c.reply(wire.PreviewResult{Times: times}, err)
}
