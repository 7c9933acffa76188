package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"

	"go.opentelemetry.io/otel/propagation"

	"github.com/sluiceflow/sluice/internal/pace"
)

// run is a task's goroutine. Each stage is deferred, so that it still happens
// when the user's code panics or calls runtime.Goexit.
func (l *Lease) run() {
	pace.GrowStack()
	var report Report
	defer l.runner.endReport(l)
	defer func() {
		l.runner.beginReport(l, &report)
		l.report(report)
		for _, cleanup := range l.cleanups {
			cleanup()
		}
	}()

	ctx := l.activityCtx
	if !l.Deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadlineCause(ctx, l.Deadline, errTimedOut)
		defer cancel()
	}
	l.startRenewing()
	if !l.mayStart(ctx, &report) {
		return
	}
	activity, ok := l.runner.activities[l.Activity]
	if !ok {
		report = Report{Outcome: Abandoned}
		l.Log(slog.LevelError, "claimed a task of an activity that is not registered")
		return
	}
	if activity.Admit != nil {
		var release func()
		defer func() { l.release(release) }()
		if !l.admit(activity, &release, &report) || !l.mayStart(ctx, &report) {
			return
		}
	}
	l.execute(ctx, activity, &report)
}

// mayStart reports whether the activity may begin, and sets report if not.
func (l *Lease) mayStart(ctx context.Context, report *Report) bool {
	if l.endIfExpired(); ctx.Err() == nil {
		return true
	}
	*report = reportOf(ctx, nil, ctx.Err())
	return false
}

// admit asks the admission function, and sets report unless it admits the task.
// Results go through pointers, because a runtime.Goexit there would lose them.
func (l *Lease) admit(activity Activity, release *func(), report *Report) bool {
	refuse := func(why string) {
		*report = failed(&Failure{Category: CategoryAdmission, Message: "the admission function " + why})
	}
	returned := false
	defer func() {
		if !returned {
			crash := Crashed(recover())
			refuse("crashed: " + crash.Message)
			report.Failure.stack = crash.stack
		}
	}()
	decision, err := activity.Admit(l)
	*release = decision.Release
	switch {
	case err != nil:
		refuse("failed: " + err.Error())
	case !decision.Admitted && decision.Delay <= 0:
		refuse(fmt.Sprintf("must admit the task or defer it by a positive delay, not %s", decision.Delay))
	case !decision.Admitted:
		*report = deferred(Deferral{Delay: decision.Delay})
	}
	returned = true
	return err == nil && decision.Admitted
}

// release frees what the admission function reserved. A panic in it does not
// change the activity's result.
func (l *Lease) release(release func()) {
	if release == nil {
		return
	}
	defer func() {
		if recovered := recover(); recovered != nil {
			crash := Crashed(recovered)
			l.Log(slog.LevelError, "the release function crashed", "error", crash.Message, "stack", crash.stack)
		}
	}()
	release()
}

func (l *Lease) execute(ctx context.Context, activity Activity, report *Report) {
	if l.Traceparent != "" {
		ctx = propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{"traceparent": l.Traceparent, "tracestate": l.Tracestate})
	}
	returned := false
	defer func() {
		if !returned {
			*report = failed(Crashed(recover()))
		}
	}()
	l.Log(slog.LevelDebug, "activity started")
	output, err := activity.Run(ctx, l)
	*report = reportOf(ctx, output, err) // calls the error's methods, which may panic too
	returned = true
}

// reportOf turns what an activity returned into what to write.
func reportOf(ctx context.Context, output json.RawMessage, err error) Report {
	if err == nil {
		return completed(output)
	}
	if await, ok := errors.AsType[*Await](err); ok {
		return Report{Outcome: Awaited, Await: await}
	}
	if deferral, ok := errors.AsType[*Deferral](err); ok {
		return deferred(*deferral)
	}
	if errors.Is(err, ErrRelease) {
		return Report{Outcome: Released}
	}
	// An activity that we interrupted is not to blame for its error.
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, ErrShutdown):
		return Report{Outcome: Released}
	case errors.Is(cause, errTimedOut):
		return failed(&Failure{Category: CategoryTimeout, Message: cause.Error() + ": " + err.Error(), Retryable: true})
	}
	if permanent, ok := errors.AsType[*PermanentError](err); ok {
		return Report{Outcome: Abandoned, Failure: &Failure{Category: CategoryApplication, Message: permanent.Error()}}
	}
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failed(failure)
	}
	return failed(&Failure{Category: CategoryApplication, Message: err.Error(), Retryable: true})
}
