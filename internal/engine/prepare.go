package engine

import (
	"context"
	"errors"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/expr"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// pendingStart is a new flow that is ready to insert. The core has already run,
// outside any transaction, so its expressions hold up nobody.
type pendingStart struct {
	*checkedStart
	*storedFlow
	machine *flow.Machine
	changes flow.Changes
	rows    []flow.Record // the records that did not fit in the row
}

func (p *pendingStart) size() int {
	return len(p.row.Policy) + len(p.row.Labels) + estimateBytes(p.storedFlow, &p.changes)
}

// prepareStart checks a start against its definition and runs the core's first event.
// Unless fresh, it trusts the catalog's cache for the newest version. If the start proves
// costly, it asks stillWanted before it goes on, and returns nil if the answer is no.
func (e *Engine) prepareStart(ctx context.Context, start *checkedStart, fresh bool, stillWanted func() bool) (_ *pendingStart, err error) {
	defer fault.Contain(&err) // workers start children and scheduled flows, and one flow's panic must not end a worker
	ref := DefinitionRef{Namespace: start.namespace, Name: start.Definition, Version: start.version()}
	usable, err := e.catalog.resolve(ctx, ref, fresh)
	if err != nil {
		return nil, fault.Under("/definition", err)
	}
	ref.Version, start.definitionPaused = usable.Version, usable.Paused
	def, err := e.catalog.Load(ctx, e.db.Direct, ref)
	if err != nil {
		return nil, err
	}
	if start.filledInput, err = def.AcceptInput(start.Input); err != nil {
		return nil, err
	}
	if def.WaitsForEvents {
		if err := e.findEventsAfter(ctx, start); err != nil {
			return nil, err
		}
	}
	if p, err := e.runFirstEvent(start, def, ref.Version, false); !errors.Is(err, flow.ErrCostly) {
		return p, err
	}
	if !stillWanted() {
		return nil, nil
	}
	ctx, cancel := context.WithDeadline(ctx, start.giveUpAt)
	defer cancel()
	var p *pendingStart
	err = e.runCostly(ctx, len(start.Input), func(context.Context) (err error) {
		p, err = e.runFirstEvent(start, def, ref.Version, true)
		return err
	})
	switch {
	case err == nil:
		return p, nil
	case ctx.Err() != nil:
		return nil, errOutOfTime
	}
	return nil, err
}

func (e *Engine) runFirstEvent(start *checkedStart, def *definition.Definition, version int32, allowCostly bool) (*pendingStart, error) {
	frozen, err := def.FreezePolicy(start.overrides, start.filledInput, expr.NewMeter(!allowCostly))
	if err != nil {
		return nil, err
	}

	now := e.clock.next()
	uid := newUID(now)
	facts := flow.Flow{
		UID: uid, Definition: def, Version: version, Policy: frozen, Labels: start.Labels, CreatedAt: now, DefinitionPaused: start.definitionPaused,
		Origin: flow.Origin{ScheduledAt: start.ScheduledAt, Triggers: start.Triggers, MaskedInput: start.MaskedInput}, SignalURL: e.signalURLs(uid),
	}
	if start.ID != nil {
		facts.ID = *start.ID
	} else {
		facts.ID = uid.String()
	}
	first := flow.Started{Input: start.Input}
	if start.Coalesce != nil {
		first.Delay = start.Coalesce.Delay
	}
	if start.call != nil {
		facts.Origin, first.Call, first.Bulk = start.call.origin, start.call.Call, start.call.Bulk
	}
	facts.Origin.EventsAfter = start.EventsAfter

	p := &pendingStart{checkedStart: start, storedFlow: &storedFlow{facts: facts, records: &records{uid: uid}}}
	p.joinTrace(e.tracer, start.namespace, start.Definition, start.Traceparent, start.Tracestate)
	p.machine = flow.Open(p.facts, flow.State{}, p.records, now, !allowCostly)
	if err := p.machine.Apply(first); err != nil {
		return nil, err
	}
	if p.changes, err = p.machine.Finish(); err != nil {
		return nil, err
	}
	return p, p.fillRow(version)
}

func (p *pendingStart) fillRow(version int32) error {
	facts, state := &p.facts, p.changes.State
	row := &flowsql.Flow{
		UID: facts.UID, NamespaceID: p.namespace, ID: &facts.ID, Definition: p.Definition, Version: version,
		CreatedAt: facts.CreatedAt, DedupUntil: duration.After(facts.CreatedAt, facts.Policy.Resolve().DedupWindow.Duration()),
		InputType: p.InputType, Traceparent: p.Traceparent, Tracestate: p.Tracestate, Status: string(state.Status),
		Input: column(p.changes.Input), Output: column(state.Output), Error: column(state.Error), State: state.Data, Format: int16(state.Format),
	}
	p.row = row
	if p.changes.Labels != nil {
		facts.Labels = p.changes.Labels
	}
	row.Records, p.rows = p.records.place(p.changes.Records)
	if state.Status.Ended() {
		row.FinishedAt = &row.CreatedAt
	}
	if p.WebhookURL != nil {
		row.WebhookURL = *p.WebhookURL
	}
	if p.call != nil {
		row.ParentUID = &p.call.parent
	}
	var errs [3]error
	row.Policy, errs[0] = facts.Policy.MarshalJSON()
	if len(facts.Labels) > 0 {
		row.Labels, errs[1] = payload.Marshal(facts.Labels)
	}
	if p.call != nil || !p.ScheduledAt.IsZero() || p.EventsAfter != 0 {
		row.Origin, errs[2] = payload.Marshal(facts.Origin)
	}
	return errors.Join(errs[:]...)
}
