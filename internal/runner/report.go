package runner

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

func completed(output json.RawMessage) Report {
	output = payload.OrNull(output)
	if err := payload.CheckSize("the output", output); err != nil {
		return failed(&Failure{Category: CategoryTooLarge, Message: err.Error()})
	}
	return Report{Outcome: Completed, Output: output}
}

func failed(failure *Failure) Report {
	clean := *failure
	clean.Category = cmp.Or(clean.Category, CategoryApplication)
	clean.Message = cmp.Or(payload.CleanText(clean.Message, wire.MaxMessageBytes), "the activity failed without a message")
	return Report{Outcome: Failed, Failure: &clean}
}

func deferred(deferral Deferral) Report {
	deferral.Delay = min(max(deferral.Delay, wire.MinDeferral), wire.MaxDeferral)
	return Report{Outcome: Deferred, Deferral: &deferral}
}

// report writes the report and closes the lease. Only the first call counts:
// on shutdown, handing back races with the activity's own result.
func (l *Lease) report(report Report) {
	l.mu.Lock()
	first := !l.reporting
	l.reporting = true
	report.Usage = maps.Clone(l.usage)
	l.mu.Unlock()
	if !first {
		return
	}
	defer l.close()

	if report.Failure != nil {
		// Before the write, so that it is on record even if that is refused.
		l.logFailure(report.Failure)
	}
	l.endIfExpired()
	outcome := l.write(report)
	l.Log(slog.LevelDebug, "lease ended", "outcome", outcome)
}

// write sends the report. One that is refused is replaced by a failure, at most
// twice. If nothing can be written, the task is abandoned.
func (l *Lease) write(report Report) Outcome {
	for refusals := 0; ; refusals++ {
		if report.Outcome != Released && report.Outcome != Abandoned {
			report.Slot = &Slot{l}
		}
		err := l.Write(func(ctx context.Context) error { return l.runner.source.Report(ctx, l.Task, report) })
		refused, isRefused := errors.AsType[*RefusedError](err)
		switch {
		case err == nil:
			return report.Outcome
		case l.ctx.Err() != nil || report.Outcome == Abandoned:
			l.Log(slog.LevelWarn, "the result was not recorded", "outcome", report.Outcome, "error", err)
			return Lost
		case isRefused && refusals < 2 && report.Outcome != Released:
			report = afterRefusal(report, refused, refusals == 0)
			l.logFailure(report.Failure)
		default:
			l.Log(slog.LevelError, "the result cannot be written; handing the task back", "outcome", report.Outcome, "error", err)
			l.stopRenewing()
			report = Report{Outcome: Abandoned}
		}
	}
}

// afterRefusal is the failure to report in place of a refused report. The first
// replacement keeps the usage and the category. The second drops them, since they
// may be what was refused.
func afterRefusal(report Report, refused *RefusedError, first bool) Report {
	failure := Failure{Category: CategoryApplication, Message: "the activity's result was refused: " + refused.Detail, MayHaveTakenEffect: true}
	if refused.TooLarge {
		failure.Category = CategoryTooLarge
	}
	if was := report.Failure; was != nil {
		failure = Failure{Category: CategoryApplication, Message: was.Message, Retryable: was.Retryable, MayHaveTakenEffect: was.MayHaveTakenEffect}
		if first {
			failure.Category = was.Category
			failure.Message = fmt.Sprintf("%s (the full failure was refused: %s)", was.Message, refused.Detail)
		}
	}
	next := failed(&failure)
	if first {
		next.Usage = report.Usage
	}
	return next
}

func (l *Lease) logFailure(failure *Failure) {
	if failure.stack != "" {
		l.Log(slog.LevelError, "activity crashed", "error", failure.Message, "stack", failure.stack)
		return
	}
	l.Log(slog.LevelWarn, "activity failed", "category", failure.Category, "error", failure.Message)
}
