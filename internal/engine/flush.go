package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// flushAndServe is flush as the last thing that tx does, which lets it serve the workers that
// wait in this process. bytes is roughly the size of the writes.
func (e *Engine) flushAndServe(ctx context.Context, tx *db.Tx, w *writes, bytes int) error {
	if !w.leaveNewTasksAlone() {
		return e.flush(ctx, tx, w)
	}
	tasks := w.enqueue
	w.enqueue = nil
	if err := e.flush(ctx, tx, w); err != nil {
		return err
	}
	return e.queue.Serve(ctx, tx, tasks, bytes)
}

// leaveNewTasksAlone reports whether the writes change no task that they make, and wait for no lock that the fence has not taken.
func (w *writes) leaveNewTasksAlone() bool {
	return len(w.endDeferrals)+len(w.hideTasks)+len(w.endActivities)+len(w.paused)+len(w.resumed) == 0 &&
		len(w.events.locked)+len(w.withdrawCalls.ID)+len(w.saveTaskUpdates.ID) == 0 &&
		!slices.ContainsFunc(w.end, func(e queue.Ending) bool { return e.Verb == queue.VerbCancelled })
}

// flush queues the gathered writes on tx. The order matters: a thing is made
// before it is withdrawn, and a lease's usage and receipt go before its task does.
func (e *Engine) flush(ctx context.Context, tx *db.Tx, w *writes) error {
	sql := flowsql.New(tx)
	if w.inboxDue {
		tx.Hint(queue.TopicInbox)
	}
	for _, uid := range w.summarized {
		tx.Hint(queue.TopicProgress(uid))
	}
	for _, end := range w.ended {
		tx.Hint(TopicEnded(end.flow.row.UID))
	}
	tx.AfterCommit(func() {
		e.countEndings(w)
		e.tracer.Export(w.spans...)
	})
	return errors.Join(
		unlessEmpty(ctx, len(w.flows.UID), sql.UpdateFlows, w.flows),
		unlessEmpty(ctx, len(w.putRecords.Key), sql.PutRecords, w.putRecords),
		unlessEmpty(ctx, len(w.deleteRecords.Key), sql.DeleteRecords, w.deleteRecords),
		unlessEmpty(ctx, len(w.payloads.Ref), sql.PutPayloads, w.payloads),
		unlessEmpty(ctx, len(w.history.FlowUID), sql.AppendHistory, w.history),
		unlessEmpty(ctx, len(w.generations.FlowUID), sql.EndGenerations, w.generations),

		unlessEmpty(ctx, len(w.putInbox.ID), sql.PutInbox, w.putInbox),
		unlessEmpty(ctx, len(w.saveTaskUpdates.ID), sql.SaveTaskUpdates, w.saveTaskUpdates),
		unlessEmpty(ctx, len(w.deleteInbox.ID), sql.DeleteInbox, w.deleteInbox),
		unlessEmpty(ctx, len(w.withdrawCalls.ID), sql.WithdrawCalls, w.withdrawCalls),
		unlessEmpty(ctx, len(w.cancelChildren.ID), sql.CancelChildren, w.cancelChildren),

		e.queue.RecordUsage(ctx, tx, w.usage),
		e.queue.NoteFailures(ctx, tx, w.failures),
		e.queue.Charge(ctx, tx, w.charges),
		e.queue.Enqueue(ctx, tx, w.enqueue),
		e.queue.MarkCheckpoints(ctx, tx, w.checkpointed),
		e.queue.Requeue(ctx, tx, w.requeue),
		e.queue.MarkAllCheckpoints(ctx, tx, w.hideTasks),
		e.queue.EndDeferrals(ctx, tx, w.endDeferrals),
		e.queue.End(ctx, tx, w.end),
		e.queue.EndActivities(ctx, tx, w.endActivities),
		e.queue.Pause(ctx, tx, w.paused),
		e.queue.Resume(ctx, tx, w.resumed),

		unlessEmpty(ctx, len(w.kept.all.Uids), sql.KeepFrames, w.kept.all),
		unlessEmpty(ctx, len(w.kept.none.Uids), sql.KeepNoFrames, w.kept.none),

		w.halted.flush(ctx, sql),
		writeAudit(ctx, tx, w.audit),
		e.outbox.Enqueue(ctx, tx, w.webhooks),
		e.flushEvents(ctx, tx, w),
	)
}

func unlessEmpty[Params any](ctx context.Context, rows int, exec func(context.Context, Params) error, params Params) error {
	if rows == 0 {
		return nil
	}
	return exec(ctx, params)
}

func (e *Engine) countEndings(w *writes) {
	for _, failed := range w.notUndone {
		e.metrics.compensationsFailed.Inc()
		e.log.Warn("a compensation failed", "flow_id", failed.flowID, "step", failed.step)
	}
	e.metrics.countInterventions(w)
	for _, end := range w.ended {
		e.metrics.flowEnded(end.Status, w.now.Sub(end.flow.facts.CreatedAt))
		if end.Status != flow.Completed {
			e.log.Info("flow ended", "flow_id", end.flow.facts.ID, "definition", end.flow.row.Definition, "status", end.Status)
		}
	}
}
