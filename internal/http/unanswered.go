package http

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/sluiceflow/sluice/internal/queue"
)

// What a process remembers of its latest exchanges, which takes about 10 MB at most.
const (
	maxRememberedExchanges = 16 << 10
	maxRememberedLeases    = 128 << 10
)

// exchangeLog remembers what exchanges have leased, so that the tasks in an answer that
// was lost can be handed back. Any that it has forgotten wait for their leases to expire.
type exchangeLog struct {
	mu     sync.Mutex
	byID   *simplelru.LRU[exchangeID, []queue.Lease] // with no leases for one that its worker has given up
	leases int
}

type exchangeID struct {
	namespace int32
	id        string
}

func newExchangeLog() *exchangeLog {
	l := &exchangeLog{}
	// NewLRU fails only for a size below one.
	l.byID, _ = simplelru.NewLRU(maxRememberedExchanges, func(_ exchangeID, leases []queue.Lease) { l.leases -= len(leases) })
	return l
}

// remember notes the leases that an exchange is about to answer with. It is false if the worker has given that exchange up.
func (l *exchangeLog) remember(namespace int32, id string, leases []queue.Lease) bool {
	if id == "" || len(leases) == 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	key := exchangeID{namespace, id}
	if earlier, known := l.byID.Peek(key); known && earlier == nil {
		return false
	}
	l.byID.Remove(key)
	l.byID.Add(key, leases)
	for l.leases += len(leases); l.leases > maxRememberedLeases; {
		l.byID.RemoveOldest()
	}
	return true
}

// takeLeases returns the leases of exchanges that their worker has given up. Some of those may still be under way.
func (l *exchangeLog) takeLeases(namespace int32, ids []string) (all []queue.Lease) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range ids {
		key := exchangeID{namespace, id}
		leases, _ := l.byID.Peek(key)
		all = append(all, leases...)
		l.byID.Remove(key)
		l.byID.Add(key, nil)
	}
	return all
}
