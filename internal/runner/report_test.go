package runner_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

func returns(output string, err error) runner.Activity {
	return runner.Activity{Run: func(context.Context, *runner.Lease) (json.RawMessage, error) {
		return json.RawMessage(output), err
	}}
}

func TestResultIsWrittenAgainInPlaceWhileRenewalsGoOn(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		outage := failsFor[runner.Report](2 * time.Minute)
		var last time.Time
		s.onReport = func(ctx context.Context, report runner.Report) error {
			if gap := time.Since(last); !last.IsZero() && (gap < 100*time.Millisecond || gap > time.Second) {
				t.Errorf("tried again after %s", gap)
			}
			last = time.Now()
			return outage(ctx, report)
		}
		s.add(1)
		s.start(t, runner.Options{}, takes(0))
		pass(121 * time.Second)
		if s.want(t, runner.Completed); s.logged("activity started") != 1 {
			t.Error("the activity ran again")
		}
	})
}

func TestResultIsGivenUpWithTheLease(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew, s.onReport = failsFor[wire.Heartbeat](time.Minute), failsFor[runner.Report](time.Minute)
		s.add(1)
		r, _ := s.start(t, runner.Options{}, takes(0))
		pass(30 * time.Second)
		if r.Busy() != 0 || s.logged("not recorded") != 1 {
			t.Errorf("%d busy, and the log:\n%s", r.Busy(), &s.log)
		}
		pass(time.Minute)
		s.want(t)
	})
}

func TestResultThatWasRecordedIsNotTakenForALostLease(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onRenew = func(context.Context, wire.Heartbeat) error { return &runner.LostError{Reason: "gone"} }
		s.onReport = failsFor[runner.Report](12 * time.Second) // the replies are lost
		s.add(1)
		s.start(t, runner.Options{}, takes(0))
		pass(time.Minute)
		s.want(t, runner.Completed)
		if s.logged("outcome=completed") != 1 || s.logged("not recorded") != 0 {
			t.Errorf("the log:\n%s", &s.log)
		}
	})
}

func TestPermanentWriteErrorHandsTheTaskBackAsAReclaim(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onReport = func(_ context.Context, report runner.Report) error {
			if report.Outcome == runner.Abandoned {
				return nil
			}
			return &runner.PermanentError{Err: errAway}
		}
		s.add(1)
		s.start(t, runner.Options{}, takes(0))
		s.want(t, runner.Abandoned)
	})
}

func TestRefusedOutputFailsTheStepOnce(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onReport = func(_ context.Context, report runner.Report) error {
			if report.Outcome == runner.Completed {
				return &runner.RefusedError{Detail: "over the proxy's limit", TooLarge: true}
			}
			return nil
		}
		s.add(1)
		s.start(t, runner.Options{}, takes(0))
		s.wantFailure(t, "too_large", false, "over the proxy's limit")
	})
}

func TestRefusedFailureIsStrippedUntilItIsAccepted(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onReport = func(_ context.Context, report runner.Report) error {
			if report.Failure.Category != "application" {
				return &runner.RefusedError{Detail: "no such category"}
			}
			return nil
		}
		s.add(1)
		s.start(t, runner.Options{}, returns("", &runner.Failure{Category: "odd", Message: "declined", Retryable: true}))
		s.wantFailure(t, "application", true, "declined (the full failure was refused: no such category)")
	})
}

func TestFailureIsLoggedAlthoughItsWriteIsRefused(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.onReport = func(context.Context, runner.Report) error { return &runner.LostError{Reason: "taken_over"} }
		s.add(1)
		s.start(t, runner.Options{}, returns("", &runner.Failure{Message: "card declined"}))
		if s.logged("card declined") != 1 || s.logged("taken_over") != 1 || s.logged("flow_id=flow-0") != s.logged("\n") {
			t.Errorf("the log:\n%s", &s.log)
		}
	})
}

func TestOversizedOutputFailsWithoutBeingSent(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(1)
		s.start(t, runner.Options{}, returns(`"`+strings.Repeat("x", 5<<20)+`"`, nil))
		s.wantFailure(t, "too_large", false, "4 MiB")
	})
}

func TestFailureMessageIsMadeFitToStore(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		s.add(1)
		s.start(t, runner.Options{}, returns("", &runner.Failure{Message: "a\x00b\xff" + strings.Repeat("x", 1<<20)}))
		if message := s.want(t, runner.Failed).Failure.Message; !strings.HasPrefix(message, "a\uFFFDb\uFFFD") || len(message) != wire.MaxMessageBytes {
			t.Errorf("message of %d bytes begins %.20q", len(message), message)
		}
	})
}
