package runner_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

var errAway = errors.New("the database is away")

// source is a queue in memory. Its hooks run before a call takes effect.
type source struct {
	tasks    chan *runner.Task
	onClaim  func(context.Context, runner.Claim) error
	onRenew  func(context.Context, wire.Heartbeat) error
	onReport func(context.Context, runner.Report) error

	mu         sync.Mutex
	claims     []int
	heartbeats []wire.Heartbeat
	reports    []runner.Report
	log        bytes.Buffer
}

func newSource() *source { return &source{tasks: make(chan *runner.Task, 1000)} }

func (s *source) add(n int, change ...func(*runner.Task)) {
	for i := range n {
		task := &runner.Task{Task: wire.Task{FlowID: "flow-" + strconv.Itoa(i), Step: "step", Activity: "work", Attempt: 1}}
		for _, c := range change {
			c(task)
		}
		s.tasks <- task
	}
}

func (s *source) Claim(ctx context.Context, claim runner.Claim) (tasks []*runner.Task, err error) {
	record(s, &s.claims, claim.MaxTasks)
	if s.onClaim != nil {
		if err := s.onClaim(ctx, claim); err != nil {
			return nil, err
		}
	}
	select {
	case task := <-s.tasks:
		tasks = append(tasks, task)
	case <-time.After(claim.Wait):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	for len(tasks) < claim.MaxTasks && len(s.tasks) > 0 {
		tasks = append(tasks, <-s.tasks)
	}
	for _, task := range tasks {
		task.LeaseMs = claim.Lease.Milliseconds()
	}
	return tasks, nil
}

func (s *source) Renew(ctx context.Context, task *runner.Task, heartbeat wire.Heartbeat) (time.Duration, error) {
	if s.onRenew != nil {
		if err := s.onRenew(ctx, heartbeat); err != nil {
			return 0, err
		}
	}
	record(s, &s.heartbeats, heartbeat)
	return time.Duration(task.LeaseMs) * time.Millisecond, nil
}

func (s *source) Report(ctx context.Context, _ *runner.Task, report runner.Report) error {
	if s.onReport != nil {
		if err := s.onReport(ctx, report); err != nil {
			return err
		}
	}
	record(s, &s.reports, report)
	return nil
}

func (s *source) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(line)
}

func record[T any](s *source, list *[]T, item T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	*list = append(*list, item)
}

func read[T any](s *source, list *[]T) []T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(*list)
}

func (s *source) logged(text string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Count(s.log.String(), text)
}

// want checks the outcomes that were written, and returns the last report.
func (s *source) want(t *testing.T, outcomes ...runner.Outcome) (last runner.Report) {
	t.Helper()
	var got []runner.Outcome
	for _, last = range read(s, &s.reports) {
		got = append(got, last.Outcome)
	}
	if !slices.Equal(got, outcomes) {
		t.Fatalf("outcomes = %v, want %v", got, outcomes)
	}
	return last
}

func (s *source) wantFailure(t *testing.T, category string, retryable bool, text string) {
	t.Helper()
	f := s.want(t, runner.Failed).Failure
	if f.Category != category || f.Retryable != retryable || !strings.Contains(f.Message, text) {
		t.Fatalf("failure = %+v, want %s, retryable %v, saying %q", *f, category, retryable, text)
	}
}

type handler = func(context.Context, *runner.Lease) (json.RawMessage, error)

// start runs a runner until the test ends. stop returns how long shutdown took.
func (s *source) start(t *testing.T, opts runner.Options, activity runner.Activity) (r *runner.Runner, stop func() time.Duration) {
	t.Helper()
	opts.Logger = slog.New(slog.NewTextHandler(s, &slog.HandlerOptions{Level: slog.LevelDebug}))
	r, err := runner.New(s, map[string]runner.Activity{"work": activity}, opts)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- r.Run(ctx) }()
	stop = sync.OnceValue(func() time.Duration {
		began := time.Now()
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
		return time.Since(began)
	})
	t.Cleanup(func() { stop() })
	synctest.Wait()
	return r, stop
}

// pass lets the bubble's clock run.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// takes is an activity that succeeds after d, unless it is interrupted.
func takes(d time.Duration) runner.Activity {
	return runner.Activity{Run: func(ctx context.Context, _ *runner.Lease) (json.RawMessage, error) {
		select {
		case <-time.After(d):
			return json.RawMessage("1"), nil
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}}
}

// hang blocks until the test ends, whatever its context says.
func hang[T any](t *testing.T) func(context.Context, T) error {
	return func(context.Context, T) error {
		<-t.Context().Done()
		return errAway
	}
}

// failsFor is a hook for an outage that lasts d from now.
func failsFor[T any](d time.Duration) func(context.Context, T) error {
	until := time.Now().Add(d)
	return func(context.Context, T) error {
		if time.Now().Before(until) {
			return errAway
		}
		return nil
	}
}

func bubble(t *testing.T, test func(*testing.T, *source)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, newSource()) })
}
