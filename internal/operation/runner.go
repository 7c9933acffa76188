package operation

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	maxBatch = 256
	// A batch is halved after a pass that takes longer than slowPass, since its flows are locked meanwhile.
	slowPass = 500 * time.Millisecond
	// dropRows is how many members of a cancelled operation one transaction deletes.
	dropRows = 5000
	// maxKeptOptions bounds the bytes of options that a runner holds between its passes.
	maxKeptOptions = 64 << 10
)

// runner is one process's work on one operation. All that must last is in the database.
type runner struct {
	*Operations
	action
	id           uuid.UUID
	namespace    int32
	name         string         // of the action
	filter       *engine.Filter // nil if it was given ids
	perSecond    float64        // zero for no limit
	onlyReads    bool           // it stops before a pass that would change a flow
	largeOptions bool           // so event is set only during a pass

	batch  int          // how many flows its next pass takes
	broken *brokenPass  // what the last pass left, if it failed for good on one flow
	family *largeFamily // likewise, if it met one
}

// brokenPass is an error that a pass met when it had only one member.
type brokenPass struct {
	turn int64
	err  error
}

func (o *Operations) newRunner(row operationsql.SluiceOperation) (r *runner, err error) {
	r = &runner{Operations: o, id: row.ID, namespace: row.NamespaceID, name: row.Action, batch: maxBatch}
	if r.action, err = readAction(wire.OperationAction(row.Action), row.Options, row.KeyName); err != nil {
		return nil, err
	}
	if r.dryRun = row.DryRun; !r.dryRun {
		r.perSecond = row.PerSecond
	}
	if row.Filter != nil {
		r.filter = new(engine.Filter)
		*r.filter, err = engine.ParseFilter(row.Filter)
	}
	if r.largeOptions = len(row.Options) > maxKeptOptions; r.largeOptions {
		r.event = nil
	}
	return r, err
}

// readLargeOptions reads the event for one pass.
func (r *runner) readLargeOptions(ctx context.Context) error {
	row, err := operationsql.New(r.db.Direct).Get(ctx, r.id)
	if err != nil {
		return err
	}
	a, err := readAction(wire.OperationAction(row.Action), row.Options, row.KeyName)
	r.event = a.event
	return err
}

// advance does the next bounded part of the operation.
func (r *runner) advance(ctx context.Context) (nextPass, error) {
	if r.largeOptions {
		defer func() { r.event = nil }()
		if err := r.readLargeOptions(ctx); err != nil {
			return nextPass{}, err
		}
	}
	p, began := &pass{runner: r, ctx: ctx}, time.Now()
	err := r.db.Tx(ctx, p.run)
	r.resize(len(p.members), time.Since(began) > slowPass || err != nil && !db.Retryable(err))
	switch {
	case err != nil && !db.Retryable(err) && len(p.members) > 1:
		return nextPass{}, nil // the batch is halved until the bad flow is alone
	case err != nil && !db.Retryable(err) && len(p.members) == 1 && r.broken == nil:
		r.broken = &brokenPass{p.members[0].Turn, err}
		return nextPass{}, nil
	case err != nil:
		return nextPass{}, err
	case p.selectAt != nil:
		return nextPass{}, r.selectMore(ctx, *p.selectAt)
	}
	if len(p.members) > 0 {
		if r.broken = nil; r.family != nil && r.family.tried {
			r.family = nil
		}
	}
	return p.nextPass, r.eraseFamily(ctx)
}

func (r *runner) resize(taken int, tooMany bool) {
	switch {
	case taken == 0:
	case tooMany:
		r.batch = max(taken/2, 1)
	default:
		r.batch = min(r.batch+r.batch/2+1, maxBatch)
	}
}
