package runner

import (
	"context"
	"errors"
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

// backoff is the pauses between tries, none of them over longest.
func backoff(longest time.Duration) pace.Backoff {
	return pace.Backoff{First: minPause, Longest: min(longest, maxPause), Jitter: true}
}

// retry makes a call for a lease until it succeeds, its error is final, or ctx
// ends. In the last case the error wraps ctx's cause.
func retry(ctx context.Context, lease, longestPause time.Duration, final func(error) bool, call func(context.Context) error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	timeout := min(max(lease/6, minTryTimeout), maxTryTimeout)
	timedOut := false
	retryable := func(err error) bool { return timedOut || !final(err) }
	err := backoff(longestPause).Retry(ctx, retryable, func() error {
		try, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		err := call(try)
		if timedOut = try.Err() != nil; timedOut {
			timeout *= 2 // the call may only be slow
		}
		return err
	})
	if err != nil && retryable(err) {
		return &gaveUpError{cause: context.Cause(ctx), last: err}
	}
	return err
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
