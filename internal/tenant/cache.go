package tenant

import (
	"context"
	"sync"
	"time"
)

const (
	// How long another process may still accept a revoked key.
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

// lookup is one query, running or done. It is listed before it begins, so
// forget also drops an answer that is still on its way.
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
	l := c.current(ctx, hash)
	select {
	case <-l.done:
		return l.principal, l.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *principalCache) current(ctx context.Context, hash keyHash) *lookup {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if l := c.lookups[hash]; l != nil && now.Before(l.expires) {
		return l
	}
	if len(c.lookups) >= maxPrincipals {
		clear(c.lookups) // costs each key in use one early query
	}
	l := &lookup{expires: now.Add(principalLifetime), done: make(chan struct{})}
	c.lookups[hash] = l
	// Others wait for this answer, so the first caller's leaving must not end it.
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
		l.expires = time.Time{}
	}
}

func (c *principalCache) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.lookups)
}
