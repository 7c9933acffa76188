package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxStragglerWait is how long reports that have been recorded wait for others that came with them.
const maxStragglerWait = 50 * time.Millisecond

// ErrSendAlone answers a report that would have held up those that came with it. It may have been recorded.
var ErrSendAlone = fault.New(fault.Unavailable, "busy", "this report would hold up the others in its request; send it again by itself")

// Answer is what came of a report.
type Answer struct {
	Err         error
	LeaseLength time.Duration    // for a heartbeat
	Checkpoint  *wire.Checkpoint // for a checkpoint: what its name holds
}

// Report records one report.
func (e *Engine) Report(ctx context.Context, r Report) Answer {
	return e.answer(ctx, r, e.record(ctx, r))
}

// record waits for as long as the flow or task is locked. What it returns still needs Engine.answer.
func (e *Engine) record(ctx context.Context, r Report) (a Answer) {
	switch {
	case r.command != nil:
		a.Err = e.do(db.ForNamespace(ctx, r.command.report.Namespace), r.command)
	case r.renewal != nil:
		a.LeaseLength, a.Err = e.queue.Renew(db.ForNamespace(ctx, r.renewal.Namespace), *r.renewal)
	}
	return a
}

// answer completes the answer to a report that has been tried.
func (e *Engine) answer(ctx context.Context, r Report, a Answer) Answer {
	e.metrics.countRefusal(a.Err)
	switch {
	case r.failure != nil && fault.Is(a.Err, fault.Conflict):
		e.log.Info("a failure came too late to be recorded", "flow_uid", r.command.uid, "refusal", a.Err, "category", r.failure.Category,
			"message", payload.CleanText(r.failure.Message, wire.MaxMessageBytes))
	case a.Err != nil: // the batch may still be writing to r.saved
	case r.refusal != nil:
		a.Err = r.refusal
	case r.saved != nil:
		a.Checkpoint, a.Err = e.answerCheckpoint(ctx, r)
	}
	return a
}

// ReportAll records reports of one namespace, in as few commits as it can. Each succeeds or fails by itself.
// next, which may be nil, is offered to the transaction of the last.
func (e *Engine) ReportAll(ctx context.Context, namespace int32, reports []Report, next *queue.NextClaim) []Answer {
	ctx = db.ForNamespace(ctx, namespace)
	answers := e.tryAll(ctx, reports, next)
	e.awaitStragglers(ctx, reports, answers)
	for i, r := range reports {
		answers[i] = e.answer(ctx, r, answers[i])
	}
	return answers
}

// tryAll gives each report one try.
func (e *Engine) tryAll(ctx context.Context, reports []Report, next *queue.NextClaim) []Answer {
	var (
		commands           []*command
		renewals           []queue.Renewal
		commandAt, renewAt []int // their places in reports
	)
	for i, r := range reports {
		if r.command != nil {
			commands, commandAt = append(commands, r.command), append(commandAt, i)
		} else if r.renewal != nil {
			renewals, renewAt = append(renewals, *r.renewal), append(renewAt, i)
		}
	}
	answers := make([]Answer, len(reports))
	if len(renewals) > 0 {
		for n, result := range e.queue.TryRenewals(ctx, renewals) {
			answers[renewAt[n]] = Answer{LeaseLength: result.Value, Err: result.Err}
		}
	}
	if len(commands) > 0 {
		commands[len(commands)-1].next = next
		for n, result := range e.commands.DoAll(ctx, commands) {
			answers[commandAt[n]].Err = result.Err
		}
	}
	return answers
}

// awaitStragglers goes on with the reports that met a lock or a costly expression. One stuck flow
// must delay no other, so that is for a short while only, unless the report came alone.
func (e *Engine) awaitStragglers(ctx context.Context, reports []Report, answers []Answer) {
	var stragglers sync.WaitGroup
	for i, r := range reports {
		switch err := answers[i].Err; {
		case !isBusy(err) && !errors.Is(err, flow.ErrCostly) && !errors.Is(err, queue.ErrLocked):
		case len(reports) == 1:
			answers[i] = e.record(ctx, r)
		default:
			stragglers.Go(func() {
				ctx, cancel := context.WithTimeout(ctx, maxStragglerWait)
				defer cancel()
				if answers[i] = e.record(ctx, r); ctx.Err() != nil && db.Retryable(answers[i].Err) {
					answers[i].Err = ErrSendAlone
				}
			})
		}
	}
	stragglers.Wait()
}

// nextClaims lists the claims that follow the batch's reports. It leaves out that of a report which has
// not been recorded: its worker may get no answer for seconds, and another flow's task would wait as long.
func (b *batch) nextClaims() (claims []*queue.NextClaim) {
	for i, c := range b.commands {
		if c.next != nil && b.results[i].Err == nil {
			claims = append(claims, c.next)
		}
	}
	return claims
}
