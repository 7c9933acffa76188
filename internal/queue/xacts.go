package queue

import (
	"sync"
	"time"
)

// forgetXactsEvery bounds the harm of rows that come back without a change of
// server, which the SQL would notice: say, by a restore under running processes.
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

// forget follows an error, which may have been a crash that lost commits.
func (x *liveXacts) forget() {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.text = ""
}
