// Package tenant keeps namespaces and what makes each one's own: API keys,
// encrypted secrets and the webhook secret.
package tenant

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// The namespace that always exists, and that the operator's key belongs to.
const (
	DefaultNamespace     int32 = 1
	DefaultNamespaceName       = "default"
)

// ErrWrongSecretKey refuses a process whose key is not the database's.
var ErrWrongSecretKey = errors.New("SLUICE_SECRET_KEY is not the key that this database was first started with; " +
	"give every api and worker that same key")

// Store reads and changes tenants. It is safe for concurrent use.
//
// Each list takes a cursor, empty at first, and a positive limit, and returns
// the next cursor, empty at the end.
type Store struct {
	db         *db.DB
	queries    *tenantsql.Queries
	keys       *Keyring
	operator   *keyHash // nil when there is no operator's key
	principals *principalCache
}

// Open checks that keys come from the same SLUICE_SECRET_KEY as on the
// database's first start. operatorKey is SLUICE_API_KEY, or empty for none.
func Open(ctx context.Context, d *db.DB, keys *Keyring, operatorKey string) (*Store, error) {
	s := &Store{db: d, queries: tenantsql.New(d.Direct), keys: keys}
	s.principals = newPrincipalCache(s.findPrincipal)
	if operatorKey != "" {
		s.operator = new(sha256.Sum256([]byte(operatorKey)))
	}
	ours := keys.Derive("fingerprint", nil)
	first, err := s.queries.ClaimSecretKey(ctx, ours)
	if err != nil {
		return nil, fmt.Errorf("check SLUICE_SECRET_KEY: %w", err)
	}
	if !hmac.Equal(first, ours) {
		return nil, ErrWrongSecretKey
	}
	return s, nil
}

// Namespace is one tenant.
type Namespace struct {
	ID        int32
	Name      string
	CreatedAt time.Time
}

// CreateNamespace makes a namespace with its first key, an admin's. Only the
// operator may.
func (s *Store) CreateNamespace(ctx context.Context, by Principal, name string) (Namespace, IssuedKey, error) {
	if err := by.NeedOperator("create namespaces"); err != nil {
		return Namespace{}, IssuedKey{}, err
	}
	if err := payload.CheckName("namespace", name); err != nil {
		return Namespace{}, IssuedKey{}, fault.Under("/name", err)
	}
	var (
		namespace Namespace
		key       IssuedKey
	)
	err := s.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		row, err := queries.CreateNamespace(ctx, name)
		if errors.Is(err, pgx.ErrNoRows) {
			return fault.New(fault.Conflict, "namespace_exists", "the namespace %q exists already; choose another name, "+
				"or get a new key for it by giving `namespace` to POST /v1/keys", name).At("/name")
		}
		if err != nil {
			return err
		}
		namespace = Namespace{ID: row.ID, Name: name, CreatedAt: row.CreatedAt}
		key, err = issueKey(ctx, queries, row.ID, string(Admin), []Role{Admin})
		return err
	})
	return namespace, key, err
}

// Namespaces lists the namespaces by name. Only the operator may.
func (s *Store) Namespaces(ctx context.Context, by Principal, cursor string, limit int) ([]Namespace, string, error) {
	if err := by.NeedOperator("list namespaces"); err != nil {
		return nil, "", err
	}
	if !isNameCursor(cursor) {
		return nil, "", fault.ErrBadCursor
	}
	rows, err := s.queries.ListNamespaces(ctx, tenantsql.ListNamespacesParams{After: cursor, MaxRows: int64(limit) + 1})
	if err != nil {
		return nil, "", err
	}
	items, next := page(rows, limit, func(row tenantsql.ListNamespacesRow) (Namespace, string) {
		return Namespace(row), row.Name
	})
	return items, next, nil
}
