package http

import (
	"context"

	"github.com/sluiceflow/sluice/internal/operation"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) createOperation(c *call) error {
	var body operation.Request
	if err := c.decode(&body, "action"); err != nil {
		return err
	}
	c.allow(bulkTimeout)
	by := operation.Caller{Namespace: c.caller.Namespace, KeyName: c.caller.KeyName, IdempotencyKey: c.r.Header.Get("Idempotency-Key")}
	return c.replyStored(s.Operations.Create(c.ctx, by, body))
}

func (s *Server) listOperations(c *call) error {
	status := c.query.text("status")
	return list(c, keyset(c, func(ctx context.Context, namespace int32, before string, limit int) ([]wire.Operation, error) {
		return s.Operations.List(ctx, namespace, status, before, limit)
	}, func(op wire.Operation) string { return op.ID }))
}

func (s *Server) getOperation(c *call) error {
	return c.reply(s.Operations.Get(c.ctx, c.caller.Namespace, c.param("id")))
}

func (s *Server) cancelOperation(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	c.allow(bulkTimeout)
	return c.reply(s.Operations.Cancel(c.ctx, c.caller.Namespace, c.param("id")))
}
