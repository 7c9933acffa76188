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
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	keyPrefix = "sluice_" // lets people and secret scanners recognise a key
	keyBytes  = 24
)

var allRoles = []Role{Read, Start, Work, Admin}

// Key describes an API key. Names may repeat, so a key can be replaced under its name.
type Key struct {
	ID        string
	Name      string
	Roles     []Role
	CreatedAt time.Time
}

// IssuedKey is a new key with the text that callers present, which is never shown again.
type IssuedKey struct {
	Key
	Text string
}

// KeyRequest asks for a key.
type KeyRequest struct {
	Name  string
	Roles []Role
	// Namespace is empty for the caller's own. The operator may name another,
	// which lets back in a tenant that has lost its admin keys.
	Namespace string
}

// CreateKey issues a key. It needs an admin.
func (s *Store) CreateKey(ctx context.Context, by Principal, request KeyRequest) (IssuedKey, error) {
	if err := by.Need(Admin); err != nil {
		return IssuedKey{}, err
	}
	if err := payload.CheckName("key", request.Name); err != nil {
		return IssuedKey{}, fault.Under("/name", err)
	}
	roles, err := checkRoles(request.Roles)
	if err != nil {
		return IssuedKey{}, err
	}
	namespace, err := s.namespaceFor(ctx, by, request.Namespace)
	if err != nil {
		return IssuedKey{}, err
	}
	return issueKey(ctx, s.queries, namespace, request.Name, roles)
}

// checkRoles returns each of the given roles once, in a fixed order.
func checkRoles(given []Role) ([]Role, error) {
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
	return slices.DeleteFunc(slices.Clone(allRoles), func(role Role) bool { return !slices.Contains(given, role) }), nil
}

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

func issueKey(ctx context.Context, queries *tenantsql.Queries, namespace int32, name string, roles []Role) (IssuedKey, error) {
	id, err := uuid.NewV7()
	if err != nil {
		return IssuedKey{}, err
	}
	random := make([]byte, keyBytes)
	rand.Read(random)
	text := keyPrefix + hex.EncodeToString(random)
	hash := sha256.Sum256([]byte(text))
	createdAt, err := queries.CreateKey(ctx, tenantsql.CreateKeyParams{
		NamespaceID: namespace, ID: id, Name: name, Roles: retype[string](roles), Hash: hash[:],
	})
	if err != nil {
		return IssuedKey{}, err
	}
	return IssuedKey{Key: Key{ID: id.String(), Name: name, Roles: roles, CreatedAt: createdAt}, Text: text}, nil
}

// Keys lists a namespace's keys, oldest first.
func (s *Store) Keys(ctx context.Context, namespace int32, cursor string, limit int) ([]Key, string, error) {
	after, err := uuid.Parse(cursor)
	if err != nil && cursor != "" {
		return nil, "", fault.ErrBadCursor
	}
	rows, err := s.queries.ListKeys(ctx, tenantsql.ListKeysParams{NamespaceID: namespace, After: after, MaxRows: int64(limit) + 1})
	if err != nil {
		return nil, "", err
	}
	items, next := page(rows, limit, func(row tenantsql.ListKeysRow) (Key, string) {
		id := row.ID.String()
		return Key{ID: id, Name: row.Name, Roles: retype[Role](row.Roles), CreatedAt: row.CreatedAt}, id
	})
	return items, next, nil
}

// RevokeKey deletes the key with an id, or with a name that no other has. This
// process refuses it at once, and others within a second.
func (s *Store) RevokeKey(ctx context.Context, namespace int32, idOrName string) error {
	if !isName(idOrName) { // an id is spelt like a name
		return fault.Missing("key", idOrName)
	}
	ids, err := s.queries.FindKeysNamed(ctx, tenantsql.FindKeysNamedParams{NamespaceID: namespace, Name: idOrName})
	if err != nil {
		return err
	}
	if id, err := uuid.Parse(idOrName); err == nil && slices.Contains(ids, id) {
		ids = []uuid.UUID{id} // a key named after another's id must not shield it
	}
	if len(ids) == 0 {
		return fault.Missing("key", idOrName)
	}
	if len(ids) > 1 {
		return fault.New(fault.Conflict, "ambiguous_key", "several keys are named %q; revoke one by its id: %s",
			idOrName, strings.Join(uuid.UUIDs(ids).Strings(), ", "))
	}
	defer s.principals.forget() // also after an error: the delete may have committed
	return s.queries.DeleteKey(ctx, tenantsql.DeleteKeyParams{NamespaceID: namespace, ID: ids[0]})
}
