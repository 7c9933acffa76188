package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// A paused definition is one row, which the statements that insert or lock a flow also read. From
// its commit on, the core begins nothing in those flows. A sweep (pause_sweep.go) does the rest:
// it pauses the tasks that were queued before, and after a resume it wakes the flows.

// reasonPaused is the reason in waiting_on while a flow's definition is paused.
const reasonPaused = "paused"

// How long a caller sweeps before it leaves the rest to a worker.
const (
	maxPauseWait  = 8 * time.Second
	maxResumeWait = 2 * time.Second
)

// PauseDefinition has a definition's flows, new ones too, begin no step or attempt. It returns since when that has been so.
func (e *Engine) PauseDefinition(ctx context.Context, namespace int32, name string) (time.Time, error) {
	return e.setPaused(ctx, DefinitionRef{Namespace: namespace, Name: name}, true, maxPauseWait)
}

// ResumeDefinition undoes PauseDefinition, even for a definition that has since been deleted.
func (e *Engine) ResumeDefinition(ctx context.Context, namespace int32, name string) error {
	_, err := e.setPaused(ctx, DefinitionRef{Namespace: namespace, Name: name}, false, maxResumeWait)
	return err
}

func (e *Engine) setPaused(ctx context.Context, ref DefinitionRef, paused bool, maxWait time.Duration) (since time.Time, err error) {
	if !ref.possible() {
		return since, ref.missing()
	}
	var s *sweep
	err = e.db.Tx(ctx, func(tx *db.Tx) error {
		etag, err := namedDefinition(ctx, tx, ref.Namespace, ref.Name).Lock(ctx, tx)
		if err != nil {
			return err
		}
		before, err := pausedAt(ctx, tx, ref.Namespace, ref.Name)
		wasPaused := !before.IsZero()
		switch {
		case err != nil:
			return err
		case etag == "" && !wasPaused:
			return ref.missing()
		case !paused && !wasPaused:
			return nil
		}
		// A repeated pause sweeps again, so that its answer means as much as the first one's.
		s = &sweep{Engine: e, ref: ref, id: uuid.New(), paused: paused, changedAt: time.Now()}
		at, err := flowsql.New(tx).SetDefinitionPaused(ctx, flowsql.SetDefinitionPausedParams{
			NamespaceID: ref.Namespace, Name: ref.Name, Paused: paused, Sweeper: s.id, LeaseSeconds: sweepLease.Seconds(),
		})
		if at != nil {
			since = at.UTC()
		}
		if err != nil || paused == wasPaused {
			return err
		}
		return tenant.Audit(ctx, tx, nil)
	})
	if err == nil && s != nil {
		e.catalog.resolved.Remove(ref)
		s.runFor(ctx, maxWait)
	}
	return since, err
}

// pausedAt returns since when a definition has been paused, or the zero time.
func pausedAt(ctx context.Context, conn flowsql.DBTX, namespace int32, name string) (time.Time, error) {
	at, err := flowsql.New(conn).DefinitionPausedAt(ctx, flowsql.DefinitionPausedAtParams{NamespaceID: namespace, Name: name})
	if errors.Is(err, pgx.ErrNoRows) {
		return time.Time{}, nil
	}
	return at.UTC(), err
}

// haltedFlows is what a transaction changes in the list of flows that a resume must wake.
type haltedFlows struct {
	added   flowsql.AddHaltedFlowsParams
	removed flowsql.AddHaltedFlowsParams
}

func (h *haltedFlows) note(f *storedFlow, state flow.State) {
	if !f.facts.DefinitionPaused {
		return
	}
	p := &h.added
	if state.Status.Ended() {
		p = &h.removed
	}
	addFlow(p, f.row.NamespaceID, f.row.Definition, f.row.UID)
}

func addFlow(p *flowsql.AddHaltedFlowsParams, namespace int32, definition string, uid uuid.UUID) {
	p.NamespaceID, p.Definition, p.FlowUID = append(p.NamespaceID, namespace), append(p.Definition, definition), append(p.FlowUID, uid)
}

func (h *haltedFlows) flush(ctx context.Context, sql *flowsql.Queries) error {
	return errors.Join(
		unlessEmpty(ctx, len(h.added.FlowUID), sql.AddHaltedFlows, h.added),
		unlessEmpty(ctx, len(h.removed.FlowUID), sql.RemoveHaltedFlows, flowsql.RemoveHaltedFlowsParams(h.removed)),
	)
}

// pauseMayHaveChanged reports whether a flow's tasks must be paused or resumed to match its new state.
func (f *lockedFlow) pauseMayHaveChanged(c *flow.Changes) bool {
	return f.definitionChanged || (c.State.Status == flow.Paused) != (f.row.Status == string(flow.Paused)) ||
		f.facts.DefinitionPaused && slices.ContainsFunc(c.History, func(e flow.Entry) bool { return e.Type == flow.EntryCancelRequested })
}

func pausedDetail(definition string) string {
	return fmt.Sprintf("definition %q is paused; resume it with POST /v1/definitions/%s/resume", definition, definition)
}

// explainPause blames the definition for a paused task of a flow that is not paused itself.
func explainPause(row *flowsql.Flow, t queue.Wait) queue.Wait {
	if t.Paused && row.Status == string(flow.Running) {
		t.Reason, t.Detail = reasonPaused, pausedDetail(row.Definition)
	}
	return t
}

// withPause adds that a live flow's definition has been paused since a time, unless that is zero or one of its waits says so.
func withPause(row *flowsql.Flow, waits []flow.Wait, since time.Time) []flow.Wait {
	if since.IsZero() || row.FinishedAt != nil || slices.ContainsFunc(waits, func(w flow.Wait) bool { return w.Reason == reasonPaused }) {
		return waits
	}
	if since.Before(row.CreatedAt) {
		since = row.CreatedAt.UTC()
	}
	return slices.Insert(waits, 0, flow.Wait{Reason: reasonPaused, Detail: pausedDetail(row.Definition), Since: since})
}
