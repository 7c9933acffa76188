package engine

import (
	"context"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// CompleteStep ends a step of a live flow with a value.
func (e *Engine) CompleteStep(ctx context.Context, uid uuid.UUID, event flow.CompleteRequested) (Flow, error) {
	if err := payload.CheckSize("the output", event.Output); err != nil {
		return Flow{}, fault.Under("/output", err)
	}
	if err := e.do(ctx, &command{uid: uid, bytes: len(event.Output), event: event, change: tenant.ChangeOf(ctx)}); err != nil {
		return Flow{}, err
	}
	return e.Get(ctx, uid)
}

// FailStep fails a step of a live flow, with no retry. The message is cleaned and cut rather than refused.
func (e *Engine) FailStep(ctx context.Context, uid uuid.UUID, event flow.FailRequested) (Flow, error) {
	if err := payload.CheckText("/category", event.Category, MaxCategoryBytes); err != nil {
		return Flow{}, err
	}
	event.Message = payload.CleanText(event.Message, flow.MaxMessageBytes)
	return e.control(ctx, uid, event)
}

// RetryStep ends a step's backoff or deferral.
func (e *Engine) RetryStep(ctx context.Context, uid uuid.UUID, event flow.RetryRequested) (Flow, error) {
	return e.control(ctx, uid, event)
}

// interventions is what the moves and the mended steps of one transaction call for.
type interventions struct {
	endDeferrals []queue.TaskID
	hideTasks    []uuid.UUID // flows that the first release could run until this move: see hidesTasks
	migrated     int         // flows
	mended       []string    // the action for each step
}

func (w *interventions) noteInterventions(f *storedFlow, history []flow.Entry) {
	for i := range history {
		switch entry := &history[i]; entry.Type {
		case flow.EntryFlowMigrated:
			if w.migrated++; f.row.Format == definition.FirstFormat {
				w.hideTasks = append(w.hideTasks, f.row.UID)
			}
		case flow.EntryStepMended:
			w.mended = append(w.mended, entry.Name)
		default:
		}
	}
}

func (m *metrics) countInterventions(w *writes) {
	if w.migrated > 0 {
		m.migrated.Add(float64(w.migrated))
	}
	for _, action := range w.mended {
		m.mended.WithLabelValues(action).Inc()
	}
}
