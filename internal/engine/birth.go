package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// birth is a new flow, ready to insert. The core has already run, outside any
// transaction, so its expressions hold up nobody.
type birth struct {
	*application
	*stored
	machine *flow.Machine
	changes flow.Changes
	rows    []flow.Record // the records that did not fit in the row
}

// insertion is what became of a birth.
type insertion int

const (
	notInserted insertion = iota // its id or a key is taken, or its definition is out of date
	inserted
	callTaken // another process is starting this child, or its parent has withdrawn the call
)

func (b *birth) size() int {
	return len(b.row.Policy) + len(b.row.Labels) + weigh(b.stored, &b.changes)
}

// conceive checks a start against its definition and runs the core's first event.
func (e *Engine) conceive(ctx context.Context, a *application, fresh bool) (_ *birth, err error) {
	defer fault.Contain(&err) // a worker starts children and ticks, and one flow must not end it
	ref := DefinitionRef{Namespace: a.namespace, Name: a.Definition, Version: a.version()}
	if ref.Version, err = e.catalog.Resolve(ctx, ref, fresh); err != nil {
		return nil, fault.Under("/definition", err)
	}
	def, err := e.catalog.Load(ctx, e.db.Direct, ref)
	if err != nil {
		return nil, err
	}
	if err := def.CheckInput(a.Input); err != nil {
		return nil, err
	}
	frozen, err := def.FreezePolicy(a.overrides, a.Input)
	if err != nil {
		return nil, err
	}

	now := e.clock.next()
	uid := newUID(now)
	facts := flow.Flow{
		UID: uid, Definition: def, Policy: frozen, Labels: a.Labels, CreatedAt: now,
		Origin: flow.Origin{ScheduledAt: a.ScheduledAt}, SignalURL: e.signalURLs(uid),
	}
	if a.ID != nil {
		facts.ID = *a.ID
	} else {
		facts.ID = uid.String()
	}
	first := flow.Started{Input: a.Input}
	if a.Coalesce != nil {
		first.Delay = a.Coalesce.Delay
	}
	if a.call != nil {
		facts.Origin, first.Call = a.call.origin, a.call.Call
	}

	b := &birth{application: a, stored: &stored{facts: facts, records: &records{uid: uid}}}
	b.machine = flow.Open(facts, flow.State{}, b.records, now, false)
	if err := b.machine.Apply(first); err != nil {
		return nil, err
	}
	if b.changes, err = b.machine.Finish(); err != nil {
		return nil, err
	}
	return b, b.fillRow(ref.Version)
}

func (b *birth) fillRow(version int32) error {
	facts, state := &b.facts, b.changes.State
	row := &flowsql.Flow{
		UID: facts.UID, NamespaceID: b.namespace, ID: &facts.ID, Definition: b.Definition, Version: version,
		CreatedAt: facts.CreatedAt, DedupUntil: duration.After(facts.CreatedAt, facts.Policy.Resolve().DedupWindow.Duration()),
		InputType: b.InputType, Traceparent: b.Traceparent, Status: string(state.Status),
		Input: column(b.changes.Input), Output: column(state.Output), Error: column(state.Error), State: state.Data,
	}
	b.row = row
	row.Records, b.rows = b.records.place(b.changes.Records)
	if state.Status.Ended() {
		row.FinishedAt = &row.CreatedAt
	}
	if b.WebhookURL != nil {
		row.WebhookURL = *b.WebhookURL
	}
	if b.call != nil {
		row.ParentUID = &b.call.parent
	}
	var errs [3]error
	row.Policy, errs[0] = facts.Policy.MarshalJSON()
	if len(facts.Labels) > 0 {
		row.Labels, errs[1] = payload.Marshal(facts.Labels)
	}
	if b.call != nil || !b.ScheduledAt.IsZero() {
		row.Origin, errs[2] = payload.Marshal(facts.Origin)
	}
	return errors.Join(errs[:]...)
}

// insert commits a batch of new flows with their first tasks and timers.
func (e *Engine) insert(ctx context.Context, births []*birth) ([]db.Result[insertion], error) {
	results := make([]db.Result[insertion], len(births))
	return results, e.db.Tx(ctx, func(tx *db.Tx) error {
		held, err := lockCalls(ctx, tx, births)
		if err != nil {
			return err
		}
		order := make([]int, 0, len(births))
		for i, b := range births {
			if b.call != nil && !held[b.call.key()] {
				results[i].Value = callTaken
				continue
			}
			order = append(order, i)
		}
		// Two batches that took their ids in different orders would deadlock.
		slices.SortStableFunc(order, func(i, j int) int { return compareBirths(births[i], births[j]) })
		index := make(map[uuid.UUID]int, len(order))
		params := flowsql.InsertFlowsParams{Format: flow.Format}
		for _, i := range order {
			index[births[i].row.UID] = i
			births[i].appendTo(&params)
		}
		uids, err := flowsql.New(tx).InsertFlows(ctx, params)
		if err != nil {
			return err
		}

		var w writes
		for _, uid := range uids {
			results[index[uid]].Value = inserted
		}
		for i, b := range births {
			if results[i].Value != inserted {
				continue
			}
			if err := b.write(&w); err != nil {
				return err
			}
		}
		tx.AfterCommit(func() { e.metrics.started.Add(float64(len(uids))) })
		return e.flush(ctx, tx, &w)
	})
}

func compareBirths(a, b *birth) int {
	return cmp.Or(
		cmp.Compare(a.namespace, b.namespace),
		cmp.Compare(a.heldKey(), b.heldKey()),
		cmp.Compare(a.IdempotencyKey, b.IdempotencyKey),
		cmp.Compare(a.facts.ID, b.facts.ID),
	)
}

func (b *birth) write(w *writes) error {
	w.now = slices.MaxFunc([]time.Time{w.now, b.row.CreatedAt}, time.Time.Compare)
	if b.call != nil {
		if err := b.call.taken(w); err != nil {
			return err
		}
	}
	return w.add(b.stored, b.changes, b.rows, nil)
}

// heldKey is the coalesce key that the flow keeps until it begins, or empty.
func (b *birth) heldKey() string {
	if b.changes.State.Begun {
		return ""
	}
	return b.coalesceKey()
}

func (b *birth) appendTo(p *flowsql.InsertFlowsParams) {
	row, parent := b.row, uuid.Nil
	if row.ParentUID != nil {
		parent = *row.ParentUID
	}
	p.UID = append(p.UID, row.UID)
	p.NamespaceID = append(p.NamespaceID, row.NamespaceID)
	p.Version = append(p.Version, row.Version)
	p.Pinned = append(p.Pinned, b.Version != nil)
	p.CreatedAt = append(p.CreatedAt, row.CreatedAt)
	p.DedupUntil = append(p.DedupUntil, row.DedupUntil)
	p.ParentUID = append(p.ParentUID, parent)
	p.ID = append(p.ID, *row.ID)
	p.Definition = append(p.Definition, row.Definition)
	p.Status = append(p.Status, row.Status)
	p.IdempotencyKey = append(p.IdempotencyKey, b.IdempotencyKey)
	p.CoalesceKey = append(p.CoalesceKey, b.heldKey())
	p.InputType = append(p.InputType, row.InputType)
	p.WebhookURL = append(p.WebhookURL, row.WebhookURL)
	p.Traceparent = append(p.Traceparent, row.Traceparent)
	p.Labels = append(p.Labels, string(row.Labels))
	p.Origin = append(p.Origin, row.Origin)
	p.Policy = append(p.Policy, row.Policy)
	p.Input = append(p.Input, row.Input)
	p.Output = append(p.Output, row.Output)
	p.Error = append(p.Error, row.Error)
	p.State = append(p.State, row.State)
	p.Records = append(p.Records, row.Records)
}
