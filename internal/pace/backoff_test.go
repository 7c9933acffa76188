package pace

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestRetryPausesDoubleUntilItStops(t *testing.T) {
	passing, lasting := errors.New("passing"), errors.New("lasting")
	for name, c := range map[string]struct {
		giveUpAfter, timeout time.Duration
		fifth, want          error
		triesAt              []int // in seconds
	}{
		"success":           {0, time.Hour, nil, nil, []int{0, 1, 3, 7, 11}},
		"a lasting error":   {0, time.Hour, lasting, lasting, []int{0, 1, 3, 7, 11}},
		"the time is up":    {2 * time.Second, time.Hour, nil, passing, []int{0, 1, 3}},
		"the context's end": {0, 5 * time.Second, nil, passing, []int{0, 1, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), c.timeout)
				defer cancel()
				var triesAt []int
				began := time.Now()
				backoff := Backoff{First: time.Second, Longest: 4 * time.Second, GiveUpAfter: c.giveUpAfter}
				err := backoff.Retry(ctx, func(err error) bool { return errors.Is(err, passing) }, func() error {
					if triesAt = append(triesAt, int(time.Since(began).Seconds())); len(triesAt) == 5 {
						return c.fifth
					}
					return passing
				})
				if !errors.Is(err, c.want) || !slices.Equal(triesAt, c.triesAt) {
					t.Errorf("got %v after tries at %v; want %v after %v", err, triesAt, c.want, c.triesAt)
				}
			})
		})
	}
}

func TestJitterStaysWithinAQuarter(t *testing.T) {
	backoff := Backoff{First: time.Second, Longest: 8 * time.Second, Jitter: true}
	seen := map[time.Duration]bool{}
	for failures := 4; failures < 200; failures++ {
		pause := backoff.Pause(failures)
		if seen[pause] = true; pause < 6*time.Second || pause > 8*time.Second {
			t.Fatalf("pause %d is %v", failures, pause)
		}
	}
	if len(seen) == 1 || backoff.Pause(1) != time.Second {
		t.Errorf("%d different pauses, and the first is %v", len(seen), backoff.Pause(1))
	}
}
