package tenant

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/tenantsql"
)

// A webhook secret is derived from its seed and the key that the database had when the seed was made,
// as the first release expects. It must outlast that key, so it is also stored, encrypted: when it is
// made, or else by the next rotation. The key of a namespace's secrets' ETags is kept in the same way.

// etagSeed stands for the key of ETags among a namespace's derived secrets.
var etagSeed = uuid.Nil

const maxDerivedCached = 10_000

type derivedID struct {
	namespace int32
	seed      uuid.UUID
}

func (id derivedID) context() string { return fmt.Sprintf("derived/%d/%s", id.namespace, id.seed) }

func (id derivedID) derive(key *Keyring) []byte {
	if id.seed == etagSeed {
		return key.Derive("secret etag", []byte(id.context()))
	}
	return key.Derive("webhook secret", id.seed[:])
}

func (id derivedID) load(ctx context.Context, queries *tenantsql.Queries, keys *Keyring) ([]byte, error) {
	row, err := queries.GetDerivedSecret(ctx, tenantsql.GetDerivedSecretParams{NamespaceID: id.namespace, Seed: id.seed})
	if err != nil {
		return nil, err
	}
	known, err := keys.forDatabase(row.SecretKey)
	if err != nil {
		return nil, err
	}
	if value, err := keys.Decrypt(id.context(), row.Sealed); err == nil {
		return value, nil
	}
	// It has not been stored yet, or its key was lost.
	return id.derive(cmp.Or(known.old, known.present)), nil
}

func (id derivedID) store(ctx context.Context, queries *tenantsql.Queries, key *Keyring, value []byte) error {
	return queries.PutDerivedSecret(ctx, tenantsql.PutDerivedSecretParams{NamespaceID: id.namespace, Seed: id.seed, Sealed: key.Encrypt(id.context(), value)})
}

// create derives and stores the secret of a new seed. key is the transaction's writingKey.
func (id derivedID) create(ctx context.Context, queries *tenantsql.Queries, key *Keyring) error {
	return id.store(ctx, queries, key, id.derive(key))
}

// derivedCache needs no expiry, since a seed's secret never changes.
type derivedCache struct {
	keys *Keyring

	mu     sync.Mutex
	values map[derivedID][]byte
}

func newDerivedCache(keys *Keyring) *derivedCache {
	return &derivedCache{keys: keys, values: map[derivedID][]byte{}}
}

func (c *derivedCache) get(ctx context.Context, queries *tenantsql.Queries, id derivedID) ([]byte, error) {
	c.mu.Lock()
	value := c.values[id]
	c.mu.Unlock()
	if value != nil {
		return value, nil
	}
	value, err := id.load(ctx, queries, c.keys)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.values) >= maxDerivedCached {
		clear(c.values)
	}
	c.values[id] = value
	return value, nil
}
