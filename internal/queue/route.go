package queue

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/policy"
)

const (
	// routeCacheExpiry is how long a route is assumed to be still stored. It must be well under
	// the hour for which the query DeleteOldRoutes then leaves it alone.
	routeCacheExpiry = 10 * time.Minute
	maxCachedRoutes  = 4096
)

// routeID is a task's class, then a hash of its activity and routing.
type routeID [routeBytes]byte

func routeOf(t *NewTask) (id routeID, err error) {
	class := slices.Index(policy.Classes[:], t.Class)
	if class < 0 {
		return id, fmt.Errorf("queue: the task of step %q has class %q; it needs one of %v", t.Step, t.Class, policy.Classes)
	}
	hash := digest(append([]string{t.Activity, t.Routing.Locality, t.Routing.Isolation}, t.Routing.Capabilities...)...)
	id[0] = byte(class)
	copy(id[1:], hash[:])
	return id, nil
}

func classOf(route []byte) policy.Class { return policy.Classes[route[0]] }

// routeCache remembers when routes were last known to be stored.
type routeCache struct {
	mu     sync.Mutex
	stored map[routeID]time.Time
}

// store writes those of the routes that may be missing. Each comes with a task that uses it.
func (c *routeCache) store(ctx context.Context, tx *db.Tx, routes map[routeID]*NewTask) error {
	now := time.Now().Round(0) // by the wall clock, which also runs while the machine sleeps
	c.mu.Lock()
	for id := range routes {
		if now.Sub(c.stored[id]).Abs() < routeCacheExpiry {
			delete(routes, id)
		}
	}
	c.mu.Unlock()
	if len(routes) == 0 {
		return nil
	}

	var p queuesql.StoreRoutesParams
	for id, t := range routes {
		capabilities, err := json.Marshal(append([]string{}, t.Routing.Capabilities...))
		if err != nil {
			return err
		}
		p.Ids = append(p.Ids, id[:])
		p.Activities = append(p.Activities, t.Activity)
		p.Capabilities = append(p.Capabilities, string(capabilities))
		p.Localities = append(p.Localities, t.Routing.Locality)
		p.Isolations = append(p.Isolations, t.Routing.Isolation)
	}
	tx.AfterCommit(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.stored == nil || len(c.stored) > maxCachedRoutes {
			c.stored = map[routeID]time.Time{}
		}
		for id := range routes {
			c.stored[id] = now
		}
	})
	return queuesql.New(tx).StoreRoutes(ctx, p)
}
