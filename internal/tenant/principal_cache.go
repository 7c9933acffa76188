package tenant

import (
	"context"
	"sync"
	"time"
)

const (
	// principalLifetime is also how long another process may still accept a revoked key.
	principalLifetime = time.Second
	maxPrincipals     = 10_000
	lookupTimeout     = 5 * time.Second
)

// principalCache makes one query a second for each key in use, however many
// requests carry it. It remembers unknown keys as well, and never a failure.
type principalCache struct {
	find func(context.Context, keyHash) (*Principal, error)

	mu      sync.Mutex
	lookups map[keyHash]*lookup
}

// lookup is one query, running or done. It enters the cache before it begins, so
// a revocation also discards an answer that is still on its way.
type lookup struct {
	expires   time.Time
	done      chan struct{}
	principal *Principal
	err       error
}

func newPrincipalCache(find func(context.Context, keyHash) (*Principal, error)) *principalCache {
	return &principalCache{find: find, lookups: map[keyHash]*lookup{}}
}

func (c *principalCache) get(ctx context.Context, hash keyHash) (*Principal, error) {
	l := c.lookupFor(ctx, hash)
	select {
	case <-l.done:
		return l.principal, l.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *principalCache) lookupFor(ctx context.Context, hash keyHash) *lookup {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if l := c.lookups[hash]; l != nil && now.Before(l.expires) {
		return l
	}
	if len(c.lookups) >= maxPrincipals {
		clear(c.lookups) // each key in use is then looked up once more
	}
	l := &lookup{expires: now.Add(principalLifetime), done: make(chan struct{})}
	c.lookups[hash] = l
	// Other requests share this query, so it must outlive the request that began it.
	go c.run(context.WithoutCancel(ctx), hash, l)
	return l
}

func (c *principalCache) run(ctx context.Context, hash keyHash, l *lookup) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	defer close(l.done)
	if l.principal, l.err = c.find(ctx, hash); l.err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		l.expires = time.Time{} // the next request asks again
	}
}

func (c *principalCache) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.lookups)
}
