package engine

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

// Prepared is a new flow whose first transitions have run, for a caller that stores it in a transaction of its own.
type Prepared struct {
	UID   uuid.UUID
	ID    string
	Live  bool // it did not end at once
	Bytes int  // roughly what it adds to a transaction

	pending *pendingStart
}

// Prepare checks a start without a coalesce or idempotency key, and readies its flow. Unless
// fresh, it trusts the catalog's cache for the newest version.
func (e *Engine) Prepare(ctx context.Context, namespace int32, s Start, fresh bool) (*Prepared, error) {
	overrides, err := e.check(&s)
	if err != nil {
		return nil, err
	}
	start := &checkedStart{Start: &s, namespace: namespace, overrides: overrides, giveUpAt: time.Now().Add(e.costlyTime)}
	p, err := e.prepareStart(db.ForNamespace(ctx, namespace), start, fresh, func() bool { return true })
	if err != nil {
		return nil, err
	}
	return &Prepared{UID: p.row.UID, ID: p.facts.ID, Live: !p.changes.State.Status.Ended(), Bytes: p.size(), pending: p}, nil
}

// StartTx starts and cancels flows within a caller's transaction.
type StartTx struct {
	engine *Engine
	tx     *db.Tx
	writes writes
}

// StartWithin returns a StartTx, whose Flush must be the last thing that tx does.
func (e *Engine) StartWithin(tx *db.Tx) *StartTx { return &StartTx{engine: e, tx: tx} }

// Insert stores flows, and returns the uids of those that it stored. It leaves out one
// whose id is taken, or whose version has ceased to be the one to use.
func (s *StartTx) Insert(ctx context.Context, flows []*Prepared) (map[uuid.UUID]bool, error) {
	var rows flowRows
	for _, f := range slices.SortedFunc(slices.Values(flows), func(x, y *Prepared) int { return compareStarts(x.pending, y.pending) }) {
		rows.add(f.pending)
	}
	uids, err := flowsql.New(s.tx).InsertFlows(ctx, rows.params)
	if err != nil {
		return nil, err
	}
	stored := make(map[uuid.UUID]bool, len(uids))
	for _, uid := range uids {
		stored[uid] = true
	}
	for _, f := range flows {
		if stored[f.UID] {
			if err := f.pending.write(&s.writes); err != nil {
				return nil, err
			}
		}
	}
	s.tx.AfterCommit(func() { s.engine.metrics.started.Add(float64(len(uids))) })
	return stored, nil
}

// Cancel asks a flow to stop, by a message, so that its lock is not needed.
func (s *StartTx) Cancel(namespace int32, uid uuid.UUID) error {
	return s.writes.sendMessage(namespace, uid, kindCancelRequested, flow.CancelRequested{})
}

// Flush queues all that goes with the new flows.
func (s *StartTx) Flush(ctx context.Context) error { return s.engine.flush(ctx, s.tx, &s.writes) }
