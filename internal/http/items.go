package http

import (
	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) countItems(c *call, uid uuid.UUID) error {
	p, err := s.Engine.ItemCounts(c.ctx, uid, c.param("path"))
	return c.reply(wire.ItemCounts{Step: p.Step, Total: p.Total, Running: p.Running, Succeeded: p.Succeeded, Failed: p.Failed}, err)
}

func (s *Server) listFailedItems(c *call, uid uuid.UUID) error {
	cursor, limit := c.query.page()
	if c.query.err != nil {
		return c.query.err
	}
	items, next, err := s.Engine.FailedItems(c.ctx, uid, c.param("path"), cursor, limit) // it ends a page of large errors by itself
	return c.reply(page[wire.FailedItem]{Items: convert(items, showFailedItem), NextCursor: orNull(next)}, err)
}

func showFailedItem(item flow.FailedItem) wire.FailedItem {
	e := item.Error
	return wire.FailedItem{Index: item.Index, Error: wire.Failure{Category: e.Category, Message: e.Message, Step: e.Step, Status: e.Status}}
}
