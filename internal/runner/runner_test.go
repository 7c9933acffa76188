package runner_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

func TestClaimsOnlyForFreeSlots(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(7)
		r, _ := s.start(t, runner.Options{Slots: 3}, takes(time.Second))
		if claims := read(s, &s.claims); r.Busy() != 3 || !slices.Equal(claims, []int{3}) {
			t.Fatalf("%d busy after claims %v, want 3 after one claim", r.Busy(), claims)
		}
		pass(time.Second)
		if r.Busy() != 3 || len(s.tasks) != 1 {
			t.Fatalf("%d busy and %d queued, want 3 and 1", r.Busy(), len(s.tasks))
		}
		pass(2 * time.Second)
		s.want(t, slices.Repeat([]runner.Outcome{runner.Completed}, 7)...)
		if r.Busy() != 0 {
			t.Fatalf("%d slots leaked", r.Busy())
		}
	})
}

func TestOnlySmallResultsThatQueueGiveUpTheirSlots(t *testing.T) {
	for name, c := range map[string]struct{ slots, withoutSlot, inputBytes, claimed int }{
		"up to the bound":      {slots: 3, withoutSlot: 5, claimed: 8},
		"none unless asked":    {slots: 3, claimed: 3},
		"not a lone result":    {slots: 1, withoutSlot: 5, claimed: 1},
		"not with large input": {slots: 3, withoutSlot: 5, inputBytes: 40 << 10, claimed: 3},
	} {
		bubble(t, func(t *testing.T, s *source) {
			s.onReport = failsFor[runner.Report](5 * time.Second)
			s.add(20, func(task *runner.Task) { task.Input = make([]byte, c.inputBytes) })
			r, _ := s.start(t, runner.Options{Slots: c.slots, MaxResultsWithoutSlot: c.withoutSlot}, takes(0))
			if claimed := 20 - len(s.tasks); claimed != c.claimed || r.Busy() != c.slots {
				t.Errorf("%s: %d claimed and %d busy, want %d and %d", name, claimed, r.Busy(), c.claimed, c.slots)
			}
			pass(7 * time.Second)
			s.want(t, slices.Repeat([]runner.Outcome{runner.Completed}, 20)...)
			if r.Busy() != 0 {
				t.Errorf("%s: %d slots leaked", name, r.Busy())
			}
		})
	}
}

func TestEachCommittedResultMakesRoomForOneTask(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		commit := make(chan struct{})
		defer close(commit)
		s.onReport = func(context.Context, runner.Report) error { <-commit; return nil }
		s.add(20)
		s.start(t, runner.Options{Slots: 3, MaxResultsWithoutSlot: 2}, takes(0))
		for committed := range 5 {
			if claimed := 20 - len(s.tasks); claimed != 5+committed {
				t.Errorf("%d claimed once %d have committed, want %d", claimed, committed, 5+committed)
			}
			commit <- struct{}{}
			pass(time.Millisecond)
		}
	})
}

func TestOutageOfClaimsIsLoggedOnceAndSurvived(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onClaim = failsFor[runner.Claim](time.Minute)
		s.add(1)
		s.start(t, runner.Options{}, takes(0))
		pass(62 * time.Second)
		s.want(t, runner.Completed)
		if s.logged("cannot claim") != 1 || s.logged("claiming tasks again") != 1 || len(read(s, &s.claims)) > 100 {
			t.Fatalf("%d claims, and the log:\n%s", len(s.claims), &s.log)
		}
	})
}

func TestPermanentRefusalOfClaimsEndsTheRun(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onClaim = func(context.Context, runner.Claim) error { return &runner.PermanentError{Err: errAway} }
		r, _ := runner.New(s, map[string]runner.Activity{"work": takes(0)}, runner.Options{})
		if err := r.Run(t.Context()); !errors.Is(err, errAway) {
			t.Fatalf("Run = %v", err)
		}
	})
}

func TestSenselessOptionsAreRefused(t *testing.T) {
	for want, opts := range map[string]runner.Options{
		"slot":             {Slots: -1},
		"at least 1ms":     {Lease: time.Microsecond},
		"shorter than the": {Lease: time.Second, Renewal: time.Second},
	} {
		_, err := runner.New(newSource(), map[string]runner.Activity{"work": takes(0)}, opts)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("New(%+v) = %v, want %q", opts, err, want)
		}
	}
}

func TestShutdownRecordsWhatFinishesAndReleasesTheRest(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(1, func(task *runner.Task) { task.Attempt = 5 })
		s.add(1, func(task *runner.Task) { task.Attempt = 500 })
		_, stop := s.start(t, runner.Options{Grace: 10 * time.Second}, runner.Activity{
			Run: func(ctx context.Context, l *runner.Lease) (json.RawMessage, error) {
				return takes(time.Duration(l.Attempt)*time.Second).Run(ctx, l)
			},
		})
		if took := stop(); took != 10*time.Second {
			t.Errorf("shutdown took %s, want the grace period", took)
		}
		s.want(t, runner.Completed, runner.Released)
	})
}

func TestIdleShutdownIsImmediate(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		_, stop := s.start(t, runner.Options{}, takes(0))
		pass(5 * time.Second)
		if took := stop(); took != 0 {
			t.Errorf("shutdown took %s", took)
		}
	})
}

func TestTasksClaimedDuringShutdownAreReleasedUnstarted(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onClaim = func(context.Context, runner.Claim) error {
			time.Sleep(300 * time.Millisecond)
			return nil
		}
		s.add(1)
		_, stop := s.start(t, runner.Options{}, takes(0))
		stop()
		s.want(t, runner.Released)
		if s.logged("activity started") != 0 {
			t.Error("the activity started")
		}
	})
}

func TestShutdownHandsNothingBackToItsOwnOpenClaim(t *testing.T) {
	for _, age := range []time.Duration{0, 995 * time.Millisecond, 5 * time.Second} {
		bubble(t, func(t *testing.T, s *source) {
			s.onReport = func(context.Context, runner.Report) error {
				s.add(1) // as a queue does with a released task
				time.Sleep(time.Millisecond)
				return nil
			}
			s.add(1)
			_, stop := s.start(t, runner.Options{Grace: -1}, takes(time.Hour))
			pass(age)
			stop()
			s.want(t, runner.Released)
			if len(s.tasks) != 1 {
				t.Errorf("with a claim %s old, %d tasks are queued, want 1", age, len(s.tasks))
			}
		})
	}
}

func TestShutdownReleasesAnActivityThatIgnoresItsContext(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(1)
		_, stop := s.start(t, runner.Options{Grace: -1}, runner.Activity{
			Run: func(context.Context, *runner.Lease) (json.RawMessage, error) {
				time.Sleep(time.Minute)
				return nil, nil
			},
		})
		pass(5 * time.Second) // so that the open claim is too old to be waited for
		if took := stop(); took != (250+1000)*time.Millisecond {
			t.Errorf("shutdown took %s", took)
		}
		pass(time.Minute)
		s.want(t, runner.Released)
	})
}

func TestShutdownIsBoundedWhenEverythingHangs(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew, s.onReport = hang[wire.Heartbeat](t), hang[runner.Report](t)
		s.onClaim = func(ctx context.Context, claim runner.Claim) error {
			if len(s.tasks) == 0 {
				return hang[runner.Claim](t)(ctx, claim)
			}
			return nil
		}
		s.add(2)
		_, stop := s.start(t, runner.Options{Lease: time.Hour, Renewal: time.Second, Grace: 5 * time.Second}, runner.Activity{
			Run: func(ctx context.Context, l *runner.Lease) (json.RawMessage, error) {
				return nil, hang[*runner.Lease](t)(ctx, l)
			},
		})
		if took, want := stop(), (5+1+30+10)*time.Second; took != want {
			t.Errorf("shutdown took %s, want %s", took, want)
		}
	})
}
