// Package tenant stores namespaces, with the API keys, encrypted secrets, webhook secret and audit
// log of each. It also keeps the people who share a namespace from overwriting each other's changes.
package tenant

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/payload"
)

// The namespace that always exists, and that the operator's key belongs to.
const (
	DefaultNamespace     int32 = 1
	DefaultNamespaceName       = "default"
)

// ErrWrongSecretKey stops a process that could not decrypt what the others have stored.
var ErrWrongSecretKey = errors.New("SLUICE_SECRET_KEY is not the key that this database was first started with; " +
	"give every api and worker that same key")

// Store reads and changes tenants. It is safe for concurrent use.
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

// isName reports whether anything could have this name. Lookups check it first,
// because PostgreSQL answers text such as a NUL with an error instead of no rows.
func isName(name string) bool { return payload.CheckName("name", name) == nil }
