package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// RegisterFlow makes fn an activity that can wait for months. It is run again
// from the top after every wait, retry or crash, and each named step that has
// ended then gives its recorded outcome at once. So whatever has an effect, or
// can differ between runs, belongs inside a [Step].
//
// To wait, a call such as [Future.Get] ends the function's goroutine instead of
// returning, and deferred calls run. Meanwhile the flow holds no slot or lease.
func RegisterFlow[In, Out any](w *Worker, name string, fn func(*Flow, In) (Out, error), opts ...Option[In]) {
	Register(w, name, func(ctx context.Context, in In) (out Out, err error) {
		f := &Flow{ctx: ctx, task: TaskOf(ctx), names: make(map[string]bool), strayHalt: make(chan struct{}, 1)}
		var result Out
		if err := f.run(func() (err error) { result, err = fn(f, in); return err }); err != nil {
			return out, err // the function may still be running, so result is not ours to read
		}
		return result, nil
	}, opts...)
}

// Flow is one run of a function registered with [RegisterFlow]. Use it from
// that function's own goroutine: [All] and [Race] run steps side by side.
//
// Each step has a name, which may be used once in a run: up to 128 letters,
// digits, '_', '-' and ':'.
type Flow struct {
	ctx  context.Context
	task *Task

	mu       sync.Mutex
	names    map[string]bool   // in use; true until a future is awaited
	failures []json.RawMessage // of Steps, as fail steps that would record them
	halt     error             // why this run is over

	strayHalt    chan struct{} // told when the run is halted on another goroutine than the function's
	runningSteps atomic.Int32
	budgetSpent  atomic.Bool // by the answer to a checkpoint
}

// Context returns the activity's context, for [TaskOf] and for logging.
func (f *Flow) Context() context.Context { return f.ctx }

// Step runs fn and saves its value, unless an earlier run has done so. A crash
// between the two runs fn again, so pass on TaskOf(ctx).IdempotencyKey.
//
// A failure comes back as an [*Error], without fn's own error in its chain,
// since a later run could not restore that: tell failures apart with
// [CategoryOf]. Return the error, and a retry runs the step again. Go on to
// another step, and the failure is recorded, so every later run goes the same way.
func Step[T any](f *Flow, name string, fn func(context.Context) (T, error)) (T, error) {
	f.useName(name, false)
	f.proceed()
	if saved, ok := f.saved(name); ok {
		return outcome[T](name, saved)
	}
	if f.budgetSpent.Load() {
		f.stop(runnerError{runner.ErrRelease}) // it meets its budgets again when it is claimed
	}
	f.runningSteps.Add(1)
	defer f.runningSteps.Add(-1)
	task := *f.task
	task.IdempotencyKey += ":" + name
	value, err := runner.StepHookOf(f.ctx).Run(name, func() (any, error) { return fn(withTask(f.ctx, &task)) })
	if err != nil {
		var zero T
		return zero, f.stepFailed(name, err)
	}
	raw, err := encode(fmt.Sprintf("the value of step %q", name), value)
	if err != nil {
		f.stop(err)
	}
	// Even the first run gets the value as it was saved, so that all runs agree.
	return outcome[T](name, f.save(name, raw))
}

func (f *Flow) stepFailed(name string, err error) error {
	// Neither a deferral nor an interruption is the step's outcome.
	if _, deferred := errors.AsType[*Deferral](err); deferred || f.ctx.Err() != nil {
		f.stop(err)
	}
	failure := asError(err)
	step := f.describe(name, map[string]any{"fail": map[string]any{
		"category": failure.Category, "message": failure.Message, "details": failure.Details,
	}})
	f.mu.Lock()
	defer f.mu.Unlock()
	f.failures = append(f.failures, step)
	return failure
}

var stepName = regexp.MustCompile(`^[A-Za-z0-9_:-]{1,128}$`)

func (f *Flow) useName(name string, future bool) {
	if !stepName.MatchString(name) || name == "catch" || name == "compensate" {
		f.stop(finalError(categoryInvalidStep,
			"%.140q cannot name a step: use up to 128 letters, digits, '_', '-' and ':', and not catch or compensate", name))
	}
	runner.StepHookOf(f.ctx).Named(name)
	f.mu.Lock()
	_, used := f.names[name]
	f.names[name] = future
	f.mu.Unlock()
	if used {
		f.stop(finalError(categoryInvalidStep,
			"the step name %q is used twice; give each step its own, such as %s_1 and %[2]s_2 in a loop", name, name))
	}
}

// proceed comes before every step and wait. It ends a run that may not go on.
func (f *Flow) proceed() {
	if why := f.halted(); why != nil {
		f.stop(why)
	}
	if f.ctx.Err() != nil {
		f.stop(context.Cause(f.ctx))
	}
	f.mu.Lock()
	failures := slices.Clone(f.failures)
	f.mu.Unlock()
	if len(failures) > 0 {
		// Only an awaited step can leave a checkpoint that holds an error, and that
		// is the kind that a replay clears.
		f.stop(awaiting("all", failures))
	}
}

// stop ends this run and does not return. An error or a panic could be handled
// as if the step had failed; runtime.Goexit cannot.
func (f *Flow) stop(why error) {
	f.mu.Lock()
	if f.halt == nil {
		f.halt = why
	}
	f.mu.Unlock()
	f.exitGoroutine()
}

func (f *Flow) halted() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.halt
}

// saved returns what was recorded under a name before this run.
func (f *Flow) saved(name string) (wire.Checkpoint, bool) {
	saved, ok := f.task.lease.Checkpoints[name]
	return saved, ok
}

// save records a value and returns what the name holds.
func (f *Flow) save(name string, value json.RawMessage) (saved wire.Checkpoint) {
	f.task.stream.flush() // the frames that the api has at a checkpoint outlast a retry
	lease := f.task.lease
	err := lease.Write(func(ctx context.Context) (err error) {
		saved, err = f.task.source.checkpoint(ctx, lease.Task, wire.NewCheckpoint{Name: name, Value: value, Usage: lease.Usage()})
		return err
	})
	if refused, ok := errors.AsType[*runner.RefusedError](err); ok {
		category := categoryInvalidStep
		if refused.TooLarge {
			category = runner.CategoryTooLarge
		}
		f.stop(unusableResult(category, "step %q cannot be saved: %v", name, err))
	}
	if err != nil {
		f.stop(runnerError{fmt.Errorf("step %q cannot be saved: %w", name, err)})
	}
	if saved.BudgetSpent {
		f.budgetSpent.Store(true)
	}
	return saved
}

// outcome reads a checkpoint. A recorded failure is not retryable, because
// another attempt would only read it again.
func outcome[T any](name string, saved wire.Checkpoint) (T, error) {
	failure := saved.Error
	if failure == nil {
		return decode[T](fmt.Sprintf("the value of step %q", name), saved.Value)
	}
	err := &Error{Category: failure.Category, Message: failure.Message, NotRetryable: true}
	if !payload.IsNull(failure.Details) {
		err.Details = failure.Details
	} else if failure.Status != 0 { // of an http step
		err.Details = json.RawMessage(fmt.Sprintf(`{"status":%d,"body":%s}`, failure.Status, payload.OrNull(failure.Body)))
	}
	var zero T
	return zero, err
}

// warnOfUnawaited points out a Sleep or the like whose Get was forgotten.
func (f *Flow) warnOfUnawaited() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for name, unawaited := range f.names {
		if unawaited {
			f.task.lease.Log(slog.LevelWarn, "a step never ran, because nothing awaited it with Get, All or Race", "name", name)
		}
	}
}
