package runner_test

import (
	"context"
	"encoding/json"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

func TestReleaseRunsOnceHoweverTheActivityEnds(t *testing.T) {
	for name, c := range map[string]struct {
		run      handler
		category string
	}{
		"success":   {takes(time.Second).Run, ""},
		"error":     {returns("", errAway).Run, "application"},
		"timeout":   {takes(time.Hour).Run, "timeout"},
		"panic":     {func(context.Context, *runner.Lease) (json.RawMessage, error) { panic("boom") }, "panic"},
		"Goexit":    {func(context.Context, *runner.Lease) (json.RawMessage, error) { runtime.Goexit(); return nil, nil }, "panic"},
		"nil error": {returns("", (*runner.Failure)(nil)).Run, "panic"},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T, s *source) {
				var releases atomic.Int32
				s.add(1, func(task *runner.Task) { task.Deadline = time.Now().Add(2 * time.Second) })
				r, _ := s.start(t, runner.Options{}, runner.Activity{
					Admit: func(*runner.Lease) (runner.Decision, error) {
						return runner.Decision{Admitted: true, Release: func() { releases.Add(1); panic("in release") }}, nil
					},
					Run: func(ctx context.Context, l *runner.Lease) (json.RawMessage, error) {
						defer func() {
							if releases.Load() != 0 {
								t.Error("released while the activity ran")
							}
						}()
						return c.run(ctx, l)
					},
				})
				if pass(3 * time.Second); c.category == "" {
					s.want(t, runner.Completed)
				} else {
					s.wantFailure(t, c.category, true, "")
				}
				if releases.Load() != 1 || r.Busy() != 0 {
					t.Errorf("%d releases, %d busy", releases.Load(), r.Busy())
				}
			})
		})
	}
}

func TestFaultyAdmissionFailsTheStepForGood(t *testing.T) {
	for text, admit := range map[string]func(*runner.Lease) (runner.Decision, error){
		"is away": func(*runner.Lease) (runner.Decision, error) { return runner.Decision{Admitted: true}, errAway },
		"not 0s":  func(*runner.Lease) (runner.Decision, error) { return runner.Decision{}, nil },
		"not -1s": func(*runner.Lease) (runner.Decision, error) { return runner.Decision{Delay: -time.Second}, nil },
		"boom":    func(*runner.Lease) (runner.Decision, error) { panic("boom") },
		"Goexit":  func(*runner.Lease) (runner.Decision, error) { runtime.Goexit(); return runner.Decision{}, nil },
	} {
		bubble(t, func(t *testing.T, s *source) {
			s.add(1)
			s.start(t, runner.Options{}, runner.Activity{Admit: admit, Run: takes(0).Run})
			if s.wantFailure(t, "admission", false, text); s.logged("activity started") != 0 {
				t.Error("the activity started")
			}
		})
	}
}

func TestDeferralIsClampedAndFreesTheSlot(t *testing.T) {
	for asked, want := range map[time.Duration]time.Duration{1: time.Millisecond, time.Minute: time.Minute, 1 << 62: 24 * time.Hour} {
		bubble(t, func(t *testing.T, s *source) {
			s.add(1)
			r, _ := s.start(t, runner.Options{}, runner.Activity{Run: takes(0).Run, Admit: func(*runner.Lease) (runner.Decision, error) {
				return runner.Decision{Delay: asked}, nil
			}})
			if got := s.want(t, runner.Deferred).Deferral.Delay; got != want || r.Busy() != 0 || s.logged("activity started") != 0 {
				t.Errorf("deferred by %s, want %s; %d busy", got, want, r.Busy())
			}
		})
	}
}

func TestLeaseIsCheckedAgainAfterAdmission(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		var releases atomic.Int32
		s.onRenew = hang[wire.Heartbeat](t)
		s.add(1)
		s.start(t, runner.Options{}, runner.Activity{Run: takes(0).Run, Admit: func(*runner.Lease) (runner.Decision, error) {
			time.Sleep(30 * time.Second) // as if the process were frozen here
			return runner.Decision{Admitted: true, Release: func() { releases.Add(1) }}, nil
		}})
		pass(30 * time.Second)
		if s.want(t); releases.Load() != 1 || s.logged("activity started") != 0 {
			t.Errorf("%d releases, and the log:\n%s", releases.Load(), &s.log)
		}
	})
}

func TestTraceOfTheStartReachesTheActivity(t *testing.T) {
	bubble(t, func(t *testing.T, s *source) {
		const id = "0123456789abcdef0123456789abcdef"
		s.add(1, func(task *runner.Task) { task.Traceparent = "00-" + id + "-0123456789abcdef-01" })
		s.start(t, runner.Options{}, runner.Activity{Run: func(ctx context.Context, _ *runner.Lease) (json.RawMessage, error) {
			return json.Marshal(trace.SpanContextFromContext(ctx).TraceID())
		}})
		if got := string(s.want(t, runner.Completed).Output); got != `"`+id+`"` {
			t.Errorf("trace id = %s", got)
		}
	})
}
