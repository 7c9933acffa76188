// Package pace holds the ways in which goroutines wait, and wake each other.
package pace

import (
	"context"
	"time"
)

// Wake wakes whoever waits on a channel with room for one. It never blocks, so
// calls that come close together count as one.
func Wake(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Sleep reports whether d passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

var firstTick = time.Now()

// UntilTick is the time to the process's next multiple of every. Polls that wait this
// long wake together, and waking costs an idle process more than its queries do.
func UntilTick(every time.Duration) time.Duration {
	return every - (time.Since(firstTick)%every+every)%every
}

// Within reports whether wait returns before the limit has passed. If not, it is left running.
func Within(limit time.Duration, wait func()) bool {
	done := make(chan struct{})
	go func() {
		wait()
		close(done)
	}()
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
