package http

import (
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

func whoAmI(c *call) error {
	return c.reply(wire.Identity{
		Namespace: c.caller.NamespaceName, KeyName: c.caller.KeyName, Roles: showRoles(c.caller.Roles), Operator: c.caller.Operator,
	}, nil)
}

func showRoles(roles []tenant.Role) []wire.Role {
	return convert(roles, func(role tenant.Role) wire.Role { return wire.Role(role) })
}

func (s *Server) createNamespace(c *call) error {
	var body wire.NewNamespace
	if err := c.decode(&body, "name"); err != nil {
		return err
	}
	namespace, key, err := s.Tenants.CreateNamespace(c.ctx, c.caller, body.Name)
	return c.replyStored(wire.CreatedNamespace{Name: namespace.Name, Key: key.Text}, true, err)
}

func (s *Server) listNamespaces(c *call) error {
	show := func(n tenant.Namespace) wire.Namespace {
		return wire.Namespace{Name: n.Name, CreatedAt: n.CreatedAt.UTC()}
	}
	return list(c, show, func(cursor string, limit int) ([]tenant.Namespace, string, error) {
		return s.Tenants.Namespaces(c.ctx, c.caller, cursor, limit)
	})
}

func (s *Server) createKey(c *call) error {
	var body wire.NewKey
	if err := c.decode(&body, "name", "roles"); err != nil {
		return err
	}
	key, err := s.Tenants.CreateKey(c.ctx, c.caller, tenant.KeyRequest{
		Name:      body.Name,
		Roles:     convert(body.Roles, func(role wire.Role) tenant.Role { return tenant.Role(role) }),
		Namespace: body.Namespace,
	})
	return c.replyStored(wire.CreatedKey{
		ID: key.ID, Name: key.Name, Roles: showRoles(key.Roles), CreatedAt: key.CreatedAt.UTC(), Key: key.Text,
	}, true, err)
}

func (s *Server) listKeys(c *call) error {
	show := func(k tenant.Key) wire.Key {
		return wire.Key{ID: k.ID, Name: k.Name, Roles: showRoles(k.Roles), CreatedAt: k.CreatedAt.UTC()}
	}
	return list(c, show, func(cursor string, limit int) ([]tenant.Key, string, error) {
		return s.Tenants.Keys(c.ctx, c.caller.Namespace, cursor, limit)
	})
}

func showSecret(s tenant.Secret) wire.Secret {
	return wire.Secret{Name: s.Name, Version: s.Version, CreatedAt: s.CreatedAt.UTC(), UpdatedAt: s.UpdatedAt.UTC()}
}

func (s *Server) putSecret(c *call) error {
	var body wire.SecretValue
	if err := c.decode(&body, "value"); err != nil {
		return err
	}
	secret, created, err := s.Tenants.PutSecret(c.ctx, c.caller.Namespace, c.param("name"), body.Value)
	return c.replyStored(showSecret(secret), created, err)
}

func (s *Server) getSecret(c *call) error {
	secret, err := s.Tenants.Secret(c.ctx, c.caller.Namespace, c.param("name"))
	return c.reply(showSecret(secret), err)
}

func (s *Server) listSecrets(c *call) error {
	return list(c, showSecret, func(cursor string, limit int) ([]tenant.Secret, string, error) {
		return s.Tenants.Secrets(c.ctx, c.caller.Namespace, cursor, limit)
	})
}
