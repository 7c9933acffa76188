package queue

import (
	"sync"
	"time"
)

// forgetXactsEvery bounds the harm of a failover that no query noticed, after which
// transaction ids may repeat and deleted rows may be back.
const forgetXactsEvery = time.Minute

// liveXacts keeps, between statements, the transactions that may have live notes and
// lines: see fn.live_xacts in queries/functions/00_dead_rows.sql. The zero value is all of them.
type liveXacts struct {
	mu       sync.Mutex
	text     string
	forgetAt time.Time
}

func (x *liveXacts) get() string {
	x.mu.Lock()
	defer x.mu.Unlock()
	if now := time.Now(); now.After(x.forgetAt) {
		x.text, x.forgetAt = "", now.Add(forgetXactsEvery)
	}
	return x.text
}

// set takes the result of a statement that has committed. An empty one changes nothing.
func (x *liveXacts) set(text string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if text != "" {
		x.text = text
	}
}

// forget follows an error, which may have been a failover.
func (x *liveXacts) forget() {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.text = ""
}
