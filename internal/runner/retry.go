package runner

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// The pause between two tries doubles from minPause to maxPause.
	minPause = 100 * time.Millisecond
	maxPause = time.Second

	// A first try times out after a sixth of the lease, kept within these bounds,
	// because its connection may hang where a new one would work.
	minTryTimeout = time.Second
	maxTryTimeout = 10 * time.Second
)

// persist is pace.Persist with pauses of at most longest. Each call draws its
// own pauses, so that the leases that one outage stalls do not all retry at once.
func persist(ctx context.Context, longest time.Duration, try func() (done bool)) bool {
	longest = min(longest, maxPause-rand.N(maxPause/4))
	return pace.Persist(ctx, min(minPause+rand.N(minPause/4), longest), longest, try)
}

// retry makes a call for a lease until it succeeds, its error is final, or ctx
// ends. In the last case the error wraps ctx's cause.
func retry(ctx context.Context, lease, longestPause time.Duration, final func(error) bool, call func(context.Context) error) error {
	timeout := min(max(lease/6, minTryTimeout), maxTryTimeout)
	var err error
	done := persist(ctx, longestPause, func() bool {
		if ctx.Err() != nil {
			return false
		}
		try, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		if err = call(try); err != nil && try.Err() != nil {
			timeout *= 2 // the call may only be slow
			return false
		}
		return err == nil || final(err)
	})
	switch {
	case done:
		return err
	case err == nil:
		return context.Cause(ctx)
	}
	return &gaveUpError{cause: context.Cause(ctx), last: err}
}

// gaveUpError says why retrying stopped, and what was going wrong.
type gaveUpError struct{ cause, last error }

func (e *gaveUpError) Error() string { return e.cause.Error() + " (last try: " + e.last.Error() + ")" }
func (e *gaveUpError) Unwrap() error { return e.cause }

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// isFinal reports whether repeating the call that returned err is pointless.
func isFinal(err error) bool {
	return is[*LostError](err) || is[*RefusedError](err) || is[*PermanentError](err)
}
