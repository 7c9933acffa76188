package client

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

// backoff paces the repeats of one request.
type backoff struct {
	client *Client
	since  time.Time
	delay  time.Duration
}

// after waits until the request that failed with err may be sent again, or returns why it may not.
func (b *backoff) after(ctx context.Context, err error) error {
	asked, passing := transient(err)
	if !passing {
		return err
	}
	if b.since.IsZero() {
		b.since = time.Now()
	}
	b.delay = min(max(2*b.delay, firstBackoff), maxBackoff)
	wait := b.delay/2 + rand.N(b.delay/2)
	if left := b.patience() - time.Since(b.since); asked > left || wait > left-asked {
		return err
	}
	select {
	case <-time.After(asked + wait):
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%w (%w)", err, ctx.Err())
	}
}

func (b *backoff) patience() time.Duration {
	switch {
	case b.client.patience != nil:
		return *b.client.patience
	case b.client.answered.Load():
		return defaultPatience
	}
	return firstPatience
}
