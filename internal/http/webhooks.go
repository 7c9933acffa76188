package http

import (
	"net/http"

	"github.com/sluiceflow/sluice/internal/webhook"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) listDeliveries(c *call) error {
	filter := webhook.Filter{FlowID: c.query.text("flow_id"), Status: wire.DeliveryStatus(c.query.text("status"))}
	return list(c, func(cursor string, limit int) ([]wire.Delivery, string, error) {
		filter.Cursor, filter.Limit = cursor, limit
		return s.Outbox.List(c.ctx, c.caller.Namespace, filter)
	})
}

func (s *Server) getDelivery(c *call) error {
	return c.reply(s.Outbox.Get(c.ctx, c.caller.Namespace, c.param("id")))
}

func (s *Server) resendDelivery(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	delivery, err := s.Outbox.Resend(c.ctx, c.caller.Namespace, c.param("id"))
	if err != nil {
		return err
	}
	return c.json(http.StatusAccepted, delivery)
}

func (s *Server) getWebhookSecret(c *call) error {
	secret, err := s.Tenants.WebhookSecret(c.ctx, c.caller.Namespace)
	return c.reply(wire.WebhookSecret{Secret: secret}, err)
}

func (s *Server) rotateWebhookSecret(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	secret, err := s.Tenants.RotateWebhookSecret(c.ctx, c.caller.Namespace)
	return c.reply(wire.WebhookSecret{Secret: secret}, err)
}
