package event

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
)

// launch is a flow that a pass means to start.
type launch struct {
	*engine.Prepared
	key, overlap string
	positions    []int64 // of its events
}

// knownFlow is the flow that has an id, or that is a key's last.
type knownFlow struct {
	uid  uuid.UUID
	id   string
	live bool
}

// planLaunch prepares the flow for some events. It returns only errors that are worth a retry; any other is their effect.
func (p *pass) planLaunch(ctx context.Context, spec *triggerSpec, key, overlap string, causes []cause) error {
	l := &launch{key: key, overlap: overlap}
	for _, c := range causes {
		l.positions = append(l.positions, c.Position)
	}
	start, err := spec.startFor(p.Name, causes)
	if p.failure != nil {
		err = p.failure
	}
	if err == nil {
		l.Prepared, err = p.engine.Prepare(ctx, p.namespace, start, !p.fresh[spec])
		p.fresh[spec] = p.fresh[spec] || err == nil
	}
	switch {
	case err == nil:
		p.launches, p.bytes = append(p.launches, l), p.bytes+l.Bytes
	case db.Retryable(err):
		return err
	default:
		p.fail(err, l.positions...)
	}
	return nil
}

func (p *pass) liveLastFlows(ctx context.Context, sql *eventsql.Queries, keys []string) (map[string]knownFlow, error) {
	last := map[string]knownFlow{}
	if len(keys) == 0 {
		return last, nil
	}
	rows, err := sql.LiveLastFlows(ctx, eventsql.LiveLastFlowsParams{TriggerID: p.trigger, Keys: keys})
	for _, row := range rows {
		last[row.Key] = knownFlow{row.UID, row.ID, true}
	}
	return last, err
}

// launcher stores a pass's flows.
type launcher struct {
	*pass
	sql     *eventsql.Queries
	starts  *engine.StartTx
	last    map[string]knownFlow  // by key
	byID    map[string]knownFlow  // the flows that have the ids, as far as they are known
	newLast map[string]uuid.UUID  // by key
	tooLate map[knownFlow][]int64 // the positions of events whose id belongs to an ended flow
}

// launchAll inserts the flows in as few statements as their order allows.
func (p *pass) launchAll(ctx context.Context, sql *eventsql.Queries, starts *engine.StartTx) (err error) {
	var keys []string
	for _, l := range p.launches {
		if l.overlap != overlapAllow {
			keys = append(keys, l.key)
		}
	}
	r := launcher{pass: p, sql: sql, starts: starts, byID: map[string]knownFlow{}, newLast: map[string]uuid.UUID{}, tooLate: map[knownFlow][]int64{}}
	r.last, err = p.liveLastFlows(ctx, sql, keys)
	for rest := p.launches; len(rest) > 0 && err == nil; {
		var together []*launch
		if together, rest = r.independent(rest); len(together) > 0 {
			err = r.insert(ctx, together)
		}
	}
	if err == nil {
		err = r.refuseLate(ctx)
	}
	if err != nil || len(r.newLast) == 0 {
		return err
	}
	params := eventsql.PutLastFlowsParams{TriggerID: p.trigger}
	for key, uid := range r.newLast {
		params.Key, params.FlowUID = append(params.Key, key), append(params.FlowUID, uid)
	}
	return sql.PutLastFlows(ctx, params)
}

// independent returns the launches that depend on no earlier one, and the rest. It leaves out those that are known not to start.
func (r *launcher) independent(all []*launch) (together, rest []*launch) {
	keys, ids := map[string]bool{}, map[string]bool{}
	for _, l := range all {
		existing, taken := r.byID[l.ID]
		switch last := r.last[l.key]; {
		case ids[l.ID] || keys[l.key] && l.overlap != overlapAllow:
			rest = append(rest, l)
		case taken:
			r.refuseID(l, existing)
			continue
		case l.overlap == overlapSkip && last.live:
			r.addEffect(skipped, last.uid, last.id, "the trigger's last flow for the key is still live", l.positions...)
			continue
		default:
			together = append(together, l)
		}
		keys[l.key], ids[l.ID] = true, true
	}
	return together, rest
}

func (r *launcher) insert(ctx context.Context, launches []*launch) error {
	flows := make([]*engine.Prepared, len(launches))
	for i, l := range launches {
		flows[i] = l.Prepared
	}
	stored, err := r.starts.Insert(ctx, flows)
	if err != nil {
		return err
	}
	if len(stored) < len(launches) {
		if err := r.findByID(ctx, launches); err != nil {
			return err
		}
	}
	for _, l := range launches {
		existing, taken := r.byID[l.ID]
		switch {
		case stored[l.UID]:
			err = r.started(l)
		case taken:
			r.refuseID(l, existing)
		default:
			err = errStale
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *launcher) findByID(ctx context.Context, launches []*launch) error {
	wanted := eventsql.FlowsByIDParams{NamespaceID: r.namespace}
	for _, l := range launches {
		wanted.Ids = append(wanted.Ids, l.ID)
	}
	rows, err := r.sql.FlowsByID(ctx, wanted)
	for _, row := range rows {
		r.byID[row.ID] = knownFlow{row.UID, row.ID, row.Live}
	}
	return err
}

func (r *launcher) started(l *launch) (err error) {
	own, detail := knownFlow{l.UID, l.ID, l.Live}, ""
	if last := r.last[l.key]; l.overlap == overlapCancel && last.live {
		detail, err = fmt.Sprintf("it cancels flow %q", last.id), r.starts.Cancel(r.namespace, last.uid)
	}
	if r.byID[l.ID] = own; l.overlap != overlapAllow {
		r.last[l.key], r.newLast[l.key] = own, l.UID
	}
	r.addEffect(started, l.UID, l.ID, detail, l.positions...)
	return err
}

func (r *launcher) refuseID(l *launch, existing knownFlow) {
	if existing.live {
		r.addEffect(skipped, existing.uid, l.ID, "a live flow has the id, and can wait for the event", l.positions...)
		return
	}
	r.tooLate[existing] = append(r.tooLate[existing], l.positions...)
}

// refuseLate fails the events whose id belongs to an ended flow. A wait is often quicker than a trigger,
// so that flow may have taken the event and ended since. Such an event has not come too late.
func (r *launcher) refuseLate(ctx context.Context) error {
	for ended, positions := range r.tooLate {
		taken, err := r.sql.TakenBy(ctx, eventsql.TakenByParams{NamespaceID: r.namespace, FlowUID: ended.uid, Positions: positions})
		if err != nil {
			return err
		}
		r.addEffect(skipped, ended.uid, ended.id, "the flow that has the id has taken the event", taken...)
		if late := slices.DeleteFunc(positions, func(position int64) bool { return slices.Contains(taken, position) }); len(late) > 0 {
			r.lastError = fault.New(fault.Conflict, "flow_id_conflict", "flow %q has ended, and keeps its id until retention removes it", ended.id)
			r.addEffect(failed, ended.uid, ended.id, r.lastError.Error(), late...)
		}
	}
	return nil
}
