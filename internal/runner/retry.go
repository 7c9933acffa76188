package runner

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	minBackoff = 100 * time.Millisecond
	maxBackoff = time.Second

	// One try is given up after a time within these bounds, since its connection
	// may hang where a new one would work.
	minPatience = time.Second
	maxPatience = 10 * time.Second
)

// backoff yields pauses that double from minBackoff to maxBackoff.
type backoff struct{ last time.Duration }

func (b *backoff) next() time.Duration {
	b.last = min(max(2*b.last, minBackoff), maxBackoff)
	// Jitter spreads out the many leases that one outage stalls together.
	return max(b.last-rand.N(b.last/4), minBackoff)
}

// retry calls try until it succeeds, fails for good, or ctx ends. It returns
// the last error, behind ctx's cause in the third case.
func retry(ctx context.Context, lease, maxPause time.Duration, final func(error) bool, try func(context.Context) error) error {
	var pause backoff
	patience := min(max(lease/6, minPatience), maxPatience)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	for {
		call, cancel := context.WithTimeout(ctx, patience)
		err := try(call)
		impatient := call.Err() != nil
		cancel()
		if err == nil || !impatient && final(err) {
			return err
		}
		if impatient {
			patience *= 2 // it may be merely slow
		}
		if pace.Sleep(ctx, min(pause.next(), maxPause)); ctx.Err() != nil {
			return &gaveUpError{cause: context.Cause(ctx), last: err}
		}
	}
}

// gaveUpError says why retrying stopped, and what was going wrong.
type gaveUpError struct{ cause, last error }

func (e *gaveUpError) Error() string { return e.cause.Error() + " (last try: " + e.last.Error() + ")" }
func (e *gaveUpError) Unwrap() error { return e.cause }

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func isFinal(err error) bool {
	return is[*LostError](err) || is[*RefusedError](err) || is[*PermanentError](err)
}
