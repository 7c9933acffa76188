package http

import (
	"context"

	"github.com/sluiceflow/sluice/internal/wire"
)

func whoAmI(c *call) error {
	return c.reply(wire.Identity{
		Namespace: c.caller.NamespaceName, KeyName: c.caller.KeyName, Roles: c.caller.Roles, Operator: c.caller.Operator,
	}, nil)
}

func (s *Server) createNamespace(c *call) error {
	var body wire.NewNamespace
	if err := c.decode(&body, "name"); err != nil {
		return err
	}
	namespace, err := s.Tenants.CreateNamespace(c.ctx, c.caller, body.Name)
	return c.replyStored(namespace, true, err)
}

func (s *Server) listNamespaces(c *call) error {
	all := func(ctx context.Context, _ int32, after string, limit int) ([]wire.Namespace, error) {
		return s.Tenants.Namespaces(ctx, c.caller, after, limit)
	}
	return list(c, keyset(c, all, func(n wire.Namespace) string { return n.Name }))
}

func (s *Server) createKey(c *call) error {
	var body wire.NewKey
	if err := c.decode(&body, "name", "roles"); err != nil {
		return err
	}
	key, err := s.Tenants.CreateKey(c.ctx, c.caller, body)
	return c.replyStored(key, true, err)
}

func (s *Server) listKeys(c *call) error {
	return list(c, keyset(c, s.Tenants.Keys, func(k wire.Key) string { return k.ID }))
}

func (s *Server) putSecret(c *call) error {
	var body wire.SecretValue
	if err := c.decode(&body, "value"); err != nil {
		return err
	}
	return c.replyNamed(s.Tenants.PutSecret(c.ctx, c.caller.Namespace, c.param("name"), body.Value))
}

func (s *Server) listSecrets(c *call) error {
	return list(c, keyset(c, s.Tenants.Secrets, func(s wire.Secret) string { return s.Name }))
}

func (s *Server) listConnections(c *call) error {
	return list(c, keyset(c, s.Connections.List, func(connection wire.Connection) string { return connection.Name }))
}

func (s *Server) getSecretKey(c *call) error { return c.reply(s.Tenants.SecretKey(c.ctx, c.caller)) }
