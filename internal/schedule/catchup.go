package schedule

import "time"

const (
	// maxCatchUpTicks is the most missed ticks that catch_up: all fires.
	maxCatchUpTicks = 1000

	// With catch_up: none, a tick still fires if this process was running when it
	// came due, up to maxGrace late. It always fires up to minGrace late, because a
	// process that has just stopped may have been about to fire it.
	minGrace = 3 * time.Second
	maxGrace = time.Minute
)

// catchUp picks which of the ticks from first to now get a flow, counts the
// rest, and finds the tick after them.
func (s *Schedules) catchUp(expression *cronExpression, mode string, first, now time.Time) (ticks []time.Time, dropped int, next *time.Time) {
	keep := 1
	if mode == catchUpAll {
		keep = maxCatchUpTicks
	}
	at, ok := first.UTC(), true
	for ; ok && !at.After(now); at, ok = expression.Next(at) {
		if ticks = append(ticks, at); len(ticks) > keep {
			ticks, dropped = ticks[1:], dropped+1
		}
	}
	if ok {
		next = &at
	}
	if grace := min(max(time.Since(s.upSince), minGrace), maxGrace); mode == catchUpNone && now.Sub(ticks[0]) > grace {
		return nil, dropped + 1, next
	}
	return ticks, dropped, next
}
