package worker

import (
	"context"
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
)

// Register makes fn the activity of that name. Its input and output are JSON,
// as encoding/json maps them, except that a number in an untyped value is a
// json.Number, so that no digit is lost.
//
// An input that does not fit In fails the step with category "invalid_input".
// An error fails the attempt: see [Error], [NotRetryable] and [Deferral]. So
// does a panic, with category "panic".
func Register[In, Out any](w *Worker, name string, fn func(context.Context, In) (Out, error), opts ...Option[In]) {
	w.add(name, func(source *apiSource) runner.Activity {
		activity := runner.Activity{Run: handler(source, fn)}
		for _, opt := range opts {
			if opt.admit != nil {
				activity.Admit = admission(opt.admit)
			}
		}
		return activity
	})
}

// Handle is the untyped [Register]: fn gets the input exactly as it was sent,
// and returns anything that can be encoded as JSON.
func (w *Worker) Handle(name string, fn func(context.Context, json.RawMessage) (any, error), opts ...Option[json.RawMessage]) {
	Register(w, name, fn, opts...)
}

// Option adjusts an activity whose input is In.
type Option[In any] struct {
	admit func(*Task, In) (Decision, error)
}

// WithAdmission has admit decide whether each task may start now, for what only
// this process knows, such as free GPU memory. It must not block or do I/O, and
// must reserve all that the task needs or nothing.
//
// If it returns an error, panics or defers by no time, the step fails with
// category "admission", is not retried, and the activity does not run.
func WithAdmission[In any](admit func(*Task, In) (Decision, error)) Option[In] {
	return Option[In]{admit: admit}
}

// Decision is an admission function's answer: [Admit] or [Defer].
type Decision struct{ decision runner.Decision }

// Admit starts the task. release, which may be nil, runs exactly once: when the
// activity has returned or panicked, or if it cannot be started after all.
func Admit(release func()) Decision {
	return Decision{runner.Decision{Admitted: true, Release: release}}
}

// Defer hands the task back, to be offered again after the delay. It spends no
// attempt. The delay must be positive, and is kept between 1 ms and 24 hours.
func Defer(delay time.Duration) Decision {
	return Decision{runner.Decision{Delay: delay}}
}

func handler[In, Out any](source *apiSource, fn func(context.Context, In) (Out, error)) func(context.Context, *runner.Lease) (json.RawMessage, error) {
	return func(ctx context.Context, lease *runner.Lease) (json.RawMessage, error) {
		in, err := decode[In]("the input", lease.Input)
		if err != nil {
			return nil, forRunner(err)
		}
		task := newTask(lease)
		task.source, task.stream = source, newStream(lease, source)
		defer task.stream.close() // frames come before the result, whatever it is
		out, err := fn(withTask(ctx, task), in)
		if err != nil {
			return nil, forRunner(err)
		}
		output, err := encode("the output", out)
		return output, forRunner(err)
	}
}

func admission[In any](admit func(*Task, In) (Decision, error)) func(*runner.Lease) (runner.Decision, error) {
	return func(lease *runner.Lease) (runner.Decision, error) {
		in, err := decode[In]("the input", lease.Input)
		if err != nil {
			return runner.Decision{}, err
		}
		answer, err := admit(newTask(lease), in)
		return answer.decision, err
	}
}
