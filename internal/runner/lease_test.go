package runner_test

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// untilCancelled is an activity that says when and why its context ended.
func untilCancelled() (runner.Activity, func() (time.Duration, error)) {
	began, done := time.Now(), make(chan struct{})
	var after time.Duration
	var cause error
	return runner.Activity{Run: func(ctx context.Context, _ *runner.Lease) (json.RawMessage, error) {
			<-ctx.Done()
			after, cause = time.Since(began), context.Cause(ctx)
			close(done)
			return nil, errors.New("interrupted halfway")
		}}, func() (time.Duration, error) {
			<-done
			pass(0)
			return after, cause
		}
}

func TestLeasesOfAnyLengthAreKept(t *testing.T) {
	for _, lease := range []time.Duration{3 * time.Millisecond, 30 * time.Second, 90 * 24 * time.Hour} {
		bubble(t, func(t *testing.T, s *source) {
			s.add(1)
			_, stop := s.start(t, runner.Options{Slots: 1, Lease: lease, Grace: 3 * lease}, takes(2*lease+lease/6))
			stop()
			s.want(t, runner.Completed)
			if heartbeats := len(read(s, &s.heartbeats)); heartbeats != 6 {
				t.Errorf("%d renewals of a lease of %s, want 6", heartbeats, lease)
			}
		})
	}
}

func TestExpiryCancelsTheActivityWhileARenewalHangs(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew = hang[wire.Heartbeat](t)
		s.add(1)
		activity, ended := untilCancelled()
		r, _ := s.start(t, runner.Options{}, activity)
		if after, cause := ended(); after != 30*time.Second || !strings.Contains(cause.Error(), "expired") {
			t.Errorf("cancelled after %s by %v", after, cause)
		}
		s.want(t)
		if r.Busy() != 0 || s.logged("interrupted halfway") != 1 {
			t.Errorf("%d busy, and the log:\n%s", r.Busy(), &s.log)
		}
	})
}

func TestDeadlineCountsFromBeforeTheRenewalWasSent(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		var calls atomic.Int32
		s.onRenew = func(context.Context, wire.Heartbeat) error {
			if calls.Add(1) > 1 {
				return errAway
			}
			time.Sleep(4 * time.Second)
			return nil
		}
		s.add(1)
		activity, ended := untilCancelled()
		s.start(t, runner.Options{}, activity)
		if after, _ := ended(); after != 40*time.Second {
			t.Errorf("cancelled after %s, want 10s + 30s", after)
		}
	})
}

func TestRenewalOutlastsAnOutageOrADeadConnection(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		outage, first := failsFor[wire.Heartbeat](28*time.Second), true
		s.onRenew = func(ctx context.Context, heartbeat wire.Heartbeat) error {
			if first {
				first = false
				<-ctx.Done()
			}
			return outage(ctx, heartbeat)
		}
		s.add(1)
		s.start(t, runner.Options{}, takes(time.Minute))
		pass(time.Minute)
		s.want(t, runner.Completed)
	})
}

func TestLostLeaseCancelsTheActivityWithItsReason(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew = func(context.Context, wire.Heartbeat) error { return &runner.LostError{Reason: "cancelled"} }
		s.add(1)
		activity, ended := untilCancelled()
		s.start(t, runner.Options{}, activity)
		if after, cause := ended(); after != 10*time.Second || !strings.Contains(cause.Error(), "cancelled") {
			t.Errorf("cancelled after %s by %v", after, cause)
		}
		s.want(t)
	})
}

func TestClaimThatWaitedLongerThanItsLeaseRenewsBeforeStarting(t *testing.T) {
	for _, exact := range []bool{false, true} {
		bubble(t, func(t *testing.T, s *source) {
			s.start(t, runner.Options{Lease: time.Second}, takes(0))
			pass(15 * time.Second)
			renewals := 1
			s.add(1, func(task *runner.Task) {
				if exact {
					task.SentAt, renewals = time.Now(), 0
				}
			})
			pass(0)
			s.want(t, runner.Completed)
			if got := len(read(s, &s.heartbeats)); got != renewals {
				t.Errorf("%d renewals with SentAt %v, want %d", got, exact, renewals)
			}
		})
	}
}

func TestActivityStartsWithAtLeastTwoThirdsOfItsLease(t *testing.T) {
	for waited, renewals := range map[time.Duration]int{9 * time.Second: 0, 11 * time.Second: 1, 19 * time.Second: 1} {
		bubble(t, func(t *testing.T, s *source) {
			s.onRenew = failsFor[wire.Heartbeat](waited + time.Second)
			s.start(t, runner.Options{Lease: 30 * time.Second}, takes(0))
			pass(waited)
			s.add(1)
			pass(0)
			if ended := len(read(s, &s.reports)); ended != 1-renewals {
				t.Errorf("after a claim of %s, %d activities ran before a renewal", waited, ended)
			}
			pass(5 * time.Second)
			s.want(t, runner.Completed)
		})
	}
}

func TestActivityDoesNotStartOnALeaseThatCannotBeConfirmed(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew = failsFor[wire.Heartbeat](time.Hour)
		r, _ := s.start(t, runner.Options{Lease: time.Second}, takes(0))
		pass(15 * time.Second)
		s.add(1)
		pass(time.Second)
		if s.want(t); s.logged("activity started") != 0 || r.Busy() != 0 {
			t.Errorf("%d busy, and the log:\n%s", r.Busy(), &s.log)
		}
	})
}

func TestAttemptTimeoutCancelsTheActivityAndFailsRetryably(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(1, func(task *runner.Task) { task.Deadline = time.Now().Add(45 * time.Second) })
		activity, ended := untilCancelled()
		s.start(t, runner.Options{}, activity)
		if after, _ := ended(); after != 45*time.Second {
			t.Errorf("cancelled after %s", after)
		}
		s.wantFailure(t, "timeout", true, "interrupted halfway")
	})
}

func TestProgressAndUsageGoOutPromptlyButNotForEachChange(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(1)
		s.start(t, runner.Options{}, runner.Activity{Run: func(_ context.Context, l *runner.Lease) (json.RawMessage, error) {
			for i := range 100 {
				l.SetProgress(json.RawMessage(strconv.Itoa(i)))
				l.AddUsage("tokens", 2)
				time.Sleep(9 * time.Millisecond)
			}
			time.Sleep(time.Second)
			l.AddUsage("tokens", 1)
			return nil, errAway
		}})
		pass(1500 * time.Millisecond)
		if heartbeats := read(s, &s.heartbeats); len(heartbeats) != 4 || string(heartbeats[3].Progress) != "99" || heartbeats[3].Usage["tokens"] != 200 {
			t.Fatalf("heartbeats = %+v", heartbeats)
		}
		pass(time.Second)
		if usage := s.want(t, runner.Failed).Usage; usage["tokens"] != 201 {
			t.Errorf("usage = %v", usage)
		}
	})
}

func TestRefusedProgressDoesNotCostTheLease(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew = func(_ context.Context, heartbeat wire.Heartbeat) error {
			if heartbeat.Progress != nil {
				return &runner.RefusedError{Detail: "too much progress"}
			}
			return nil
		}
		s.add(1)
		s.start(t, runner.Options{}, runner.Activity{Run: func(ctx context.Context, l *runner.Lease) (json.RawMessage, error) {
			l.SetProgress(json.RawMessage("1"))
			return takes(time.Minute).Run(ctx, l)
		}})
		pass(time.Minute)
		if s.want(t, runner.Completed); s.logged("too much progress") != 1 {
			t.Errorf("the log:\n%s", &s.log)
		}
	})
}
