package operation

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	maxBatch = 256
	// A batch is halved after a pass that takes longer than slowPass, since its flows are locked meanwhile.
	slowPass = 500 * time.Millisecond
	// dropRows is how many members of a cancelled operation one transaction deletes.
	dropRows = 5000
	// maxKeptOptions bounds the bytes of options that a job holds between its passes.
	maxKeptOptions = 64 << 10
)

// job is one process's work on one operation. All that must last is in the database.
type job struct {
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

func (o *Operations) newJob(row operationsql.SluiceOperation) (j *job, err error) {
	j = &job{Operations: o, id: row.ID, namespace: row.NamespaceID, name: row.Action, batch: maxBatch}
	if j.action, err = readAction(wire.OperationAction(row.Action), row.Options, row.KeyName); err != nil {
		return nil, err
	}
	if j.dryRun = row.DryRun; !j.dryRun {
		j.perSecond = row.PerSecond
	}
	if row.Filter != nil {
		j.filter = new(engine.Filter)
		*j.filter, err = engine.ParseFilter(row.Filter)
	}
	if j.largeOptions = len(row.Options) > maxKeptOptions; j.largeOptions {
		j.event = nil
	}
	return j, err
}

// readLargeOptions reads the event for one pass.
func (j *job) readLargeOptions(ctx context.Context) error {
	row, err := operationsql.New(j.db.Direct).Get(ctx, j.id)
	if err != nil {
		return err
	}
	a, err := readAction(wire.OperationAction(row.Action), row.Options, row.KeyName)
	j.event = a.event
	return err
}

// advance does the next bounded part of the operation.
func (j *job) advance(ctx context.Context) (next, error) {
	if j.largeOptions {
		defer func() { j.event = nil }()
		if err := j.readLargeOptions(ctx); err != nil {
			return next{}, err
		}
	}
	p, began := &pass{job: j, ctx: ctx}, time.Now()
	err := j.db.Tx(ctx, p.run)
	j.resize(len(p.members), time.Since(began) > slowPass || err != nil && !db.Retryable(err))
	switch {
	case err != nil && !db.Retryable(err) && len(p.members) > 1:
		return next{}, nil // the batch is halved until the bad flow is alone
	case err != nil && !db.Retryable(err) && len(p.members) == 1 && j.broken == nil:
		j.broken = &brokenPass{p.members[0].Turn, err}
		return next{}, nil
	case err != nil:
		return next{}, err
	case p.selectAt != nil:
		return next{}, j.selectMore(ctx, *p.selectAt)
	}
	if len(p.members) > 0 {
		if j.broken = nil; j.family != nil && j.family.tried {
			j.family = nil
		}
	}
	return p.next, j.eraseFamily(ctx)
}

func (j *job) resize(taken int, tooMany bool) {
	switch {
	case taken == 0:
	case tooMany:
		j.batch = max(taken/2, 1)
	default:
		j.batch = min(j.batch+j.batch/2+1, maxBatch)
	}
}

// run is the transaction of a pass. The operation's lock makes it the only one.
func (p *pass) run(tx *db.Tx) (err error) {
	defer fault.Contain(&err)
	p.tx, p.sql = tx, operationsql.New(tx)
	locked, err := p.sql.Lock(p.ctx, p.id)
	if err != nil || len(locked) == 0 || locked[0].DueAt == nil {
		p.leave = true
		return err
	}
	switch p.state = locked[0]; {
	case p.state.ListCursor != nil:
		p.selectAt = p.state.ListCursor
	case p.state.Status == string(wire.OperationCancelled):
		return p.dropMembers()
	case p.state.Remaining == 0:
		return p.finish()
	case p.onlyReads && !p.dryRun:
		p.leave = true
	case p.state.DueAt.After(p.state.Now) && !p.onlyReads:
		p.wait = p.state.DueAt.Sub(p.state.Now)
	default:
		return p.actOnBatch()
	}
	return nil
}

func (p *pass) finish() error {
	p.leave = true
	return p.sql.Finish(p.ctx, p.id)
}

// dropMembers deletes some of the set of an operation that was cancelled.
func (p *pass) dropMembers() error {
	turns, err := p.sql.DropMembers(p.ctx, operationsql.DropMembersParams{OperationID: p.id, NextTurn: p.state.NextTurn, MaxRows: dropRows})
	switch {
	case err != nil:
		return err
	case len(turns) < dropRows:
		return p.finish()
	}
	return p.saveProgress(p.ctx, p.tx, new(tally), slices.Max(turns), p.state.Now)
}
