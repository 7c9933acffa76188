package workertest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
	"github.com/sluiceflow/sluice/worker"
)

const (
	// leaseLength is in real time, and outlasts a pause in a debugger.
	leaseLength = time.Hour
	// standInActivity returns an Outcome, so that the worker reports it as it would real code's.
	standInActivity = "workertest.stand-in"
)

var errLeaseLost = fault.New(fault.Conflict, "lease_lost", "the lease has expired")

// lease is a task that the worker is given, and what to do with its calls.
type lease struct {
	wire.Task
	ref     flow.TaskRef
	standIn Outcome // of a task for standInActivity

	named func(name string) // may be nil
	step  func(name string) Outcome
	save  func(name string, value json.RawMessage) (wire.Checkpoint, error)
	end   func(flow.Event) error

	usage wire.Usage // its totals so far
	over  chan error
}

// api speaks the worker protocol in memory to one worker, and gives it one task at a time.
type api struct {
	t      testing.TB
	worker *worker.Worker

	offers   chan wire.Task
	claiming chan struct{} // closed at the first claim
	stopping chan struct{}
	stopped  chan error // the worker's end; nil until it has been started

	mu         sync.Mutex // also held while a lease's functions run
	activities []string
	current    *lease
	leases     int
	frames     []json.RawMessage
	usage      wire.Usage
}

func newAPI(t testing.TB) *api {
	a := &api{t: t, offers: make(chan wire.Task), claiming: make(chan struct{}), stopping: make(chan struct{}), usage: wire.Usage{}}
	a.worker = worker.New(worker.Options{
		URL: "http://workertest.invalid", APIKey: "workertest", Slots: 1, Lease: leaseLength, HTTPClient: &http.Client{Transport: a},
		Logger: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	a.worker.Handle(standInActivity, func(context.Context, json.RawMessage) (any, error) {
		a.mu.Lock()
		defer a.mu.Unlock()
		return a.current.standIn.value, a.current.standIn.err
	})
	return a
}

// start runs the worker until the test ends, unless it runs already.
func (a *api) start() error {
	if a.stopped == nil {
		ctx, cancel := context.WithCancel(runner.WithStepHook(context.Background(), a))
		a.stopped = make(chan error, 1)
		go func() {
			a.stopped <- a.worker.Run(ctx)
			close(a.stopped)
		}()
		a.t.Cleanup(func() {
			cancel()
			close(a.stopping)
			if err := <-a.stopped; err != nil {
				a.t.Logf("the worker stopped: %v", err)
			}
		})
	}
	select {
	case <-a.claiming:
		return nil
	case err := <-a.stopped:
		return whyStopped(err)
	}
}

func whyStopped(err error) error { return cmp.Or(err, errors.New("the worker has stopped")) }

func (a *api) serves(activity string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Contains(a.activities, activity)
}

// run hands the worker a task, and waits until its lease has ended.
func (a *api) run(l *lease) error {
	a.mu.Lock()
	a.leases++
	l.Lease, l.LeaseMs, l.over = fmt.Sprint("lease-", a.leases), leaseLength.Milliseconds(), make(chan error, 1)
	l.usage, a.current = wire.Usage{}, l
	a.mu.Unlock()
	for offers := a.offers; ; offers = nil {
		select {
		case offers <- l.Task:
		case err := <-l.over:
			return err
		case err := <-a.stopped:
			return whyStopped(err)
		}
	}
}

// report returns the event with which the worker reports an outcome.
func (a *api) report(outcome Outcome, ref flow.TaskRef) (event flow.Event, _ error) {
	err := a.run(&lease{
		Task: wire.Task{Activity: standInActivity, Step: ref.Step}, ref: ref, standIn: outcome,
		end: func(e flow.Event) error { event = e; return nil },
	})
	return event, err
}

// Named implements runner.StepHook.
func (a *api) Named(name string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.current != nil && a.current.named != nil {
		a.current.named(name)
	}
}

// Run implements runner.StepHook.
func (a *api) Run(name string, function func() (any, error)) (any, error) {
	outcome := Fails(errLeaseLost)
	if a.mu.Lock(); a.current != nil && a.current.step != nil {
		outcome = a.current.step(name)
	}
	if a.mu.Unlock(); outcome.standsIn {
		return outcome.value, outcome.err
	}
	return function()
}

// RoundTrip implements http.RoundTripper.
func (a *api) RoundTrip(r *http.Request) (*http.Response, error) {
	defer r.Body.Close()
	var answer any
	var err error = fault.New(fault.NotFound, "not_found", "a harness has no route %s", r.URL.Path)
	if rest, ok := strings.CutPrefix(r.URL.Path, "/v1/leases/"); ok {
		id, verb, _ := strings.Cut(rest, "/")
		answer, err = a.write(id, verb, json.NewDecoder(r.Body))
	} else if r.URL.Path == "/v1/tasks/claim" {
		answer, err = a.claim(r)
	}
	w := httptest.NewRecorder()
	w.Header().Set("Content-Type", "application/json")
	if refusal := fault.As(err); refusal != nil {
		statuses := map[fault.Kind]int{fault.NotFound: http.StatusNotFound, fault.Conflict: http.StatusConflict, fault.TooLarge: http.StatusRequestEntityTooLarge}
		status := cmp.Or(statuses[refusal.Kind], http.StatusUnprocessableEntity)
		answer = wire.Problem{Status: status, Title: http.StatusText(status), Code: refusal.Code, Detail: refusal.Detail}
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(status)
	} else if err != nil {
		return nil, err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(answer); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

func (a *api) claim(r *http.Request) (result wire.ClaimResult, _ error) {
	var claim wire.Claim
	if err := json.NewDecoder(r.Body).Decode(&claim); err != nil {
		return result, err
	}
	if a.mu.Lock(); a.activities == nil {
		a.activities = claim.Activities
		close(a.claiming)
	}
	a.mu.Unlock()
	select {
	case task := <-a.offers:
		result.Tasks = []wire.Task{task}
	case <-time.After(duration.FromMillis(claim.WaitMs)):
	case <-a.stopping:
	case <-r.Context().Done():
	}
	return result, nil
}

// write takes one call on a lease.
func (a *api) write(id, verb string, decoder *json.Decoder) (any, error) {
	var body struct {
		wire.TaskFailure
		Name    string            `json:"name"`
		Value   json.RawMessage   `json:"value"`
		Output  json.RawMessage   `json:"output"`
		Steps   json.RawMessage   `json:"steps"`
		Need    string            `json:"need"`
		DelayMs int64             `json:"delay_ms"`
		Frames  []json.RawMessage `json:"frames"`
	}
	if err := decoder.Decode(&body); err != nil {
		return nil, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	l := a.current
	if l == nil || l.Lease != id {
		return nil, errLeaseLost
	}
	a.frames = append(a.frames, body.Frames...)
	// Each call has the lease's totals, and a renewal can arrive after a later call.
	for dimension, total := range body.Usage {
		if more := total - l.usage[dimension]; more > 0 {
			a.usage[dimension] += more
			l.usage[dimension] = total
		}
	}
	var event flow.Event
	switch verb {
	case "checkpoint":
		saved, err := l.save(body.Name, body.Value)
		if err != nil {
			a.endUnlessRefused(err)
		}
		return saved, err
	case "complete":
		event = flow.TaskSucceeded{TaskRef: l.ref, Output: body.Output}
	case "fail":
		event = flow.TaskFailed{
			TaskRef: l.ref, Retryable: body.Retryable == nil || *body.Retryable, MayHaveTakenEffect: body.MayHaveTakenEffect,
			Failure: flow.Failure{Category: cmp.Or(body.Category, wire.DefaultCategory), Message: body.Message, Details: body.Details},
		}
	case "defer":
		event = flow.TaskDeferred{TaskRef: l.ref, Delay: duration.FromMillis(body.DelayMs)}
	case "release":
		event = flow.TaskReleased{TaskRef: l.ref}
	case "await":
		steps, err := definition.ParseAwaited(body.Steps)
		if err != nil {
			return nil, err
		}
		event = flow.TaskAwaited{TaskRef: l.ref, Steps: steps, Any: body.Need == "any"}
	default: // a heartbeat, or frames
		return wire.Renewal{LeaseMs: l.LeaseMs}, nil
	}
	err := l.end(event)
	a.endUnlessRefused(err)
	return struct{}{}, err
}

// endUnlessRefused ends the current lease. After a refusal it goes on, and the worker reports a failure instead.
func (a *api) endUnlessRefused(err error) {
	if errors.Is(err, errLeaseLost) {
		err = nil
	}
	if fault.As(err) == nil {
		a.current.over <- err
		a.current = nil
	}
}
