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
)

// maxMessageBytes bounds a failure's message.
const maxMessageBytes = 4096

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
	clean.Message = cmp.Or(payload.CleanText(clean.Message, maxMessageBytes), "the activity failed without a message")
	return Report{Outcome: Failed, Failure: &clean}
}

func deferred(deferral Deferral) Report {
	deferral.Delay = min(max(deferral.Delay, minDeferral), maxDeferral)
	return Report{Outcome: Deferred, Deferral: &deferral}
}

// settle writes the report and closes the lease. Only the first call counts:
// on shutdown, handing back races with the activity's own result.
func (l *Lease) settle(report Report) {
	l.mu.Lock()
	first := !l.settling
	l.settling = true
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
	l.checkDeadline()
	outcome := l.write(report)
	l.Log(slog.LevelDebug, "lease ended", "outcome", outcome)
}

// write stores the report, or else the nearest thing to it that can be stored.
func (l *Lease) write(report Report) Outcome {
	for refusals := 0; ; refusals++ {
		err := l.Write(func(ctx context.Context) error { return l.runner.source.Report(ctx, l.Task, report) })
		refused, isRefused := errors.AsType[*RefusedError](err)
		switch {
		case err == nil:
			return report.Outcome
		case l.held.Err() != nil || report.Outcome == Abandoned:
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
// keeps the usage and the category; the second has nothing left to refuse.
func afterRefusal(report Report, refused *RefusedError, first bool) Report {
	failure := Failure{Category: CategoryApplication, Message: "the activity's result was refused: " + refused.Detail}
	if refused.TooLarge {
		failure.Category = CategoryTooLarge
	}
	if was := report.Failure; was != nil {
		failure = Failure{Category: CategoryApplication, Message: was.Message, Retryable: was.Retryable}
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
