package pace

import (
	"context"
	"math/rand/v2"
	"time"
)

// Backoff is a series of pauses that double.
type Backoff struct {
	First, Longest time.Duration
	// Jitter shortens each pause by up to a quarter, though not below First. It
	// spreads out the many callers that one outage stalls together.
	Jitter bool
	// GiveUpAfter is when Retry begins no further try. Zero is never.
	GiveUpAfter time.Duration
}

// Pause is how long to wait after a number of failures in a row, counted from one.
func (b Backoff) Pause(failures int) time.Duration {
	pause := b.First
	for ; failures > 1 && pause < b.Longest; failures-- {
		pause *= 2
	}
	pause = min(pause, b.Longest)
	if b.Jitter && pause > b.First {
		pause = max(pause-rand.N(pause/4+1), b.First)
	}
	return pause
}

// Retry calls try until it succeeds or fails with an error that is not retryable.
// If ctx ends or the time is up first, it returns the last error.
func (b Backoff) Retry(ctx context.Context, retryable func(error) bool, try func() error) error {
	began := time.Now()
	for failures := 1; ; failures++ {
		err := try()
		timeIsUp := b.GiveUpAfter > 0 && time.Since(began) > b.GiveUpAfter
		if err == nil || !retryable(err) || timeIsUp || !Sleep(ctx, b.Pause(failures)) {
			return err
		}
	}
}
