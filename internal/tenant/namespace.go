package tenant

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// CreateNamespace makes a namespace with its first key, an admin's. Only the
// operator may.
func (s *Store) CreateNamespace(ctx context.Context, by Principal, name string) (wire.CreatedNamespace, error) {
	if err := by.NeedOperator("create namespaces"); err != nil {
		return wire.CreatedNamespace{}, err
	}
	if err := payload.CheckName("namespace", name); err != nil {
		return wire.CreatedNamespace{}, fault.Under("/name", err)
	}
	var first wire.CreatedKey
	err := s.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		key, err := s.writingKey(ctx, queries)
		if err != nil {
			return err
		}
		row, err := queries.CreateNamespace(ctx, name)
		if errors.Is(err, pgx.ErrNoRows) {
			return fault.New(fault.Conflict, "namespace_exists", "the namespace %q exists already; choose another name, "+
				"or get a new key for it by giving `namespace` to POST /v1/keys", name).At("/name")
		}
		if err != nil {
			return err
		}
		for _, id := range []derivedID{{row.ID, row.WebhookSeed}, {row.ID, etagSeed}} {
			if err := id.create(ctx, queries, key); err != nil {
				return err
			}
		}
		if first, err = issueKey(ctx, queries, row.ID, string(wire.RoleAdmin), []wire.Role{wire.RoleAdmin}); err != nil {
			return err
		}
		return AuditTarget(ctx, tx, name, nil)
	})
	return wire.CreatedNamespace{Name: name, Key: first.Key}, err
}

// Namespaces lists up to limit namespaces whose names sort after the given one. Only the operator may.
func (s *Store) Namespaces(ctx context.Context, by Principal, after string, limit int) ([]wire.Namespace, error) {
	if err := by.NeedOperator("list namespaces"); err != nil {
		return nil, err
	}
	if after != "" && !isName(after) {
		return nil, fault.ErrBadCursor
	}
	rows, err := s.queries.ListNamespaces(ctx, tenantsql.ListNamespacesParams{After: after, MaxRows: int64(limit)})
	namespaces := make([]wire.Namespace, len(rows))
	for i, row := range rows {
		namespaces[i] = wire.Namespace{Name: row.Name, CreatedAt: row.CreatedAt.UTC()}
	}
	return namespaces, err
}
