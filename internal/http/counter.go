package http

import "sync/atomic"

// boundedCounter counts requests or bytes in use. At the bound it refuses instead of
// queueing, so a client that holds much delays nobody.
type boundedCounter struct{ used atomic.Int64 }

func (c *boundedCounter) tryAdd(n, limit int) bool {
	if c.used.Add(int64(n)) > int64(limit) {
		c.subtract(n)
		return false
	}
	return true
}

func (c *boundedCounter) subtract(n int) { c.used.Add(-int64(n)) }
