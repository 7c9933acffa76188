// Package tenant stores namespaces, with the API keys, encrypted secrets, connections, webhook secret and
// audit log of each, and rotates the key that encrypts them. It also keeps the people who share a
// namespace from overwriting each other's changes.
package tenant

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
)

// The namespace that always exists, and that the operator's key belongs to.
const (
	DefaultNamespace     int32 = 1
	DefaultNamespaceName       = "default"
)

// Store reads and changes tenants. It is safe for concurrent use.
type Store struct {
	db         *db.DB
	queries    *tenantsql.Queries
	keys       *Keyring
	derived    *derivedCache
	operator   *keyHash // nil when there is no operator's key
	principals *principalCache
}

// Open checks that one of the keys is the database's. A new database takes
// SLUICE_SECRET_KEY. operatorKey is SLUICE_API_KEY, or empty for none.
func Open(ctx context.Context, d *db.DB, keys *Keyring, operatorKey string) (*Store, error) {
	s := &Store{db: d, queries: tenantsql.New(d.Direct), keys: keys, derived: newDerivedCache(keys)}
	s.principals = newPrincipalCache(s.findPrincipal)
	if operatorKey != "" {
		s.operator = new(sha256.Sum256([]byte(operatorKey)))
	}
	err := s.queries.ClaimSecretKey(ctx, keys.fingerprint)
	if err == nil {
		err = s.checkKeys(ctx)
	}
	if errors.Is(err, ErrWrongSecretKey) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("check SLUICE_SECRET_KEY: %w", err)
	}
	return s, nil
}
