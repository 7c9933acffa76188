package tenant

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	keyPrefix = "sluice_" // lets people and secret scanners recognise a key
	keyBytes  = 24
)

var allRoles = []wire.Role{wire.RoleRead, wire.RoleStart, wire.RoleWork, wire.RoleAdmin}

// CreateKey issues a key, whose text is never shown again. It needs an admin.
// Names may repeat, so that a key can be replaced under its name.
func (s *Store) CreateKey(ctx context.Context, by Principal, request wire.NewKey) (wire.CreatedKey, error) {
	if err := by.Need(wire.RoleAdmin); err != nil {
		return wire.CreatedKey{}, err
	}
	if err := payload.CheckName("key", request.Name); err != nil {
		return wire.CreatedKey{}, fault.Under("/name", err)
	}
	roles, err := checkRoles(request.Roles)
	if err != nil {
		return wire.CreatedKey{}, err
	}
	namespace, err := s.namespaceFor(ctx, by, request.Namespace)
	if err != nil {
		return wire.CreatedKey{}, err
	}
	var key wire.CreatedKey
	err = s.db.Tx(ctx, func(tx *db.Tx) (err error) {
		if key, err = issueKey(ctx, tenantsql.New(tx), namespace, request.Name, roles); err != nil {
			return err
		}
		detail := Detail{"id": key.ID, "roles": roles}
		// A namespace's own admins must see that the operator has let somebody in.
		if change := ChangeOf(ctx); change != nil && namespace != by.Namespace {
			detail["namespace"] = request.Namespace
			if err := change.auditIn(ctx, tx, namespace, key.Name, detail); err != nil {
				return err
			}
		}
		return AuditTarget(ctx, tx, key.Name, detail)
	})
	return key, err
}

// checkRoles returns each of the given roles once, in a fixed order.
func checkRoles(given []wire.Role) ([]wire.Role, error) {
	const choices = "read, start, work and admin"
	if len(given) == 0 {
		return nil, fault.Field("/roles", "a key needs at least one role among %s", choices)
	}
	for i, role := range given {
		if !slices.Contains(allRoles, role) {
			return nil, fault.Field(fmt.Sprintf("/roles/%d", i), "%s is not a role; the roles are %s",
				payload.Quote(string(role)), choices)
		}
	}
	return slices.DeleteFunc(slices.Clone(allRoles), func(role wire.Role) bool { return !slices.Contains(given, role) }), nil
}

// namespaceFor finds where a new key belongs. The operator may name another
// namespace, to let in a tenant that has lost its admin keys.
func (s *Store) namespaceFor(ctx context.Context, by Principal, name string) (int32, error) {
	if name == "" || name == by.NamespaceName {
		return by.Namespace, nil
	}
	if err := by.NeedOperator("create a key in another namespace"); err != nil {
		return 0, err
	}
	if err := payload.CheckName("namespace", name); err != nil {
		return 0, fault.Under("/namespace", err)
	}
	id, err := s.queries.FindNamespace(ctx, name)
	if errors.Is(err, pgx.ErrNoRows) {
		return 0, fault.Field("/namespace", "there is no namespace %q; create it with POST /v1/namespaces", name)
	}
	return id, err
}

func issueKey(ctx context.Context, queries *tenantsql.Queries, namespace int32, name string, roles []wire.Role) (wire.CreatedKey, error) {
	id, err := uuid.NewV7()
	if err != nil {
		return wire.CreatedKey{}, err
	}
	random := make([]byte, keyBytes)
	rand.Read(random)
	text := keyPrefix + hex.EncodeToString(random)
	hash := sha256.Sum256([]byte(text))
	createdAt, err := queries.CreateKey(ctx, tenantsql.CreateKeyParams{
		NamespaceID: namespace, ID: id, Name: name, Roles: retype[string](roles), Hash: hash[:],
	})
	if err != nil {
		return wire.CreatedKey{}, err
	}
	return wire.CreatedKey{ID: id.String(), Name: name, Roles: roles, CreatedAt: createdAt.UTC(), Key: text}, nil
}

// Keys lists up to limit keys, oldest first, that come after the one with the given id.
func (s *Store) Keys(ctx context.Context, namespace int32, after string, limit int) ([]wire.Key, error) {
	afterID, err := uuid.Parse(after)
	if err != nil && after != "" {
		return nil, fault.ErrBadCursor
	}
	rows, err := s.queries.ListKeys(ctx, tenantsql.ListKeysParams{NamespaceID: namespace, After: afterID, MaxRows: int64(limit)})
	keys := make([]wire.Key, len(rows))
	for i, row := range rows {
		keys[i] = wire.Key{ID: row.ID.String(), Name: row.Name, Roles: retype[wire.Role](row.Roles), CreatedAt: row.CreatedAt.UTC()}
	}
	return keys, err
}

// RevokeKey deletes the key with an id, or with a name that no other has. This
// process refuses it at once, and others within a second.
func (s *Store) RevokeKey(ctx context.Context, namespace int32, idOrName string) error {
	if !isName(idOrName) { // every id is also a valid name
		return fault.Missing("key", idOrName)
	}
	ids, err := s.queries.FindKeysNamed(ctx, tenantsql.FindKeysNamedParams{NamespaceID: namespace, Name: idOrName})
	if err != nil {
		return err
	}
	if id, err := uuid.Parse(idOrName); err == nil && slices.Contains(ids, id) {
		ids = []uuid.UUID{id} // the id wins, or a key named after it would make it impossible to revoke
	}
	if len(ids) == 0 {
		return fault.Missing("key", idOrName)
	}
	if len(ids) > 1 {
		return fault.New(fault.Conflict, "ambiguous_key", "several keys are named %q; revoke one by its id: %s",
			idOrName, strings.Join(uuid.UUIDs(ids).Strings(), ", "))
	}
	defer s.principals.forget() // also after an error: the delete may have committed
	return s.db.Tx(ctx, func(tx *db.Tx) error {
		name, err := tenantsql.New(tx).DeleteKey(ctx, tenantsql.DeleteKeyParams{NamespaceID: namespace, ID: ids[0]})
		if errors.Is(err, pgx.ErrNoRows) {
			return nil // another request has just revoked it
		}
		if err != nil {
			return err
		}
		return AuditTarget(ctx, tx, name, Detail{"id": ids[0]})
	})
}
