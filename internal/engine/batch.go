package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/queue"
)

// batch is one transaction that advances flows: it locks them, fences their
// reports, reads their inboxes, runs the core on each, and writes the lot.
type batch struct {
	*Engine
	ctx         context.Context
	tx          *db.Tx
	allowCostly bool // otherwise a costly expression fails its command with flow.ErrCostly
	borrowsTx   bool // the transaction goes on after the batch
	dryRun      bool // it writes nothing

	commands []*command
	results  []db.Result[struct{}]
	flows    map[uuid.UUID]*lockedFlow
	writes   writes
	machine  flow.Machine // serves one flow after another
	work     int          // spent by the core so far, in the units of flow.Machine.Work
	bytes    int          // an estimate of the writes so far
}

// lockedFlow is one flow's share of a batch. All of its events end in one write.
type lockedFlow struct {
	*storedFlow
	commands []int // indexes into batch.commands
	inputs   []input

	taskUpdates       map[int64]taskUpdate // from its inbox, by id
	definitionChanged bool                 // the core has taken a flow.DefinitionChanged
}

// input is an event, with where it came from.
type input struct {
	event   flow.Event
	command int // index into batch.commands

	inboxID int64 // the row to delete, if it came from the inbox

	report   *report // if it came through the fence
	standing queue.Standing
	verb     queue.Verb // how it ends the lease; empty if it does not
}

// batchWriter returns what a db.Batcher calls to commit a batch of commands.
func (e *Engine) batchWriter(allowCostly bool) func(context.Context, []*command) ([]db.Result[struct{}], error) {
	return func(ctx context.Context, commands []*command) ([]db.Result[struct{}], error) {
		b := &batch{Engine: e, ctx: ctx, allowCostly: allowCostly, commands: commands, results: make([]db.Result[struct{}], len(commands))}
		return b.results, e.db.Tx(ctx, b.run)
	}
}

func (b *batch) run(tx *db.Tx) error {
	b.tx = tx
	// Reports go first: the fence's verdicts hold only until something else changes the flow.
	for _, stage := range []func() error{b.lock, b.fence, b.readInboxes, b.addEvents, b.readAhead} {
		if err := stage(); err != nil {
			return err
		}
	}
	// A batch can run out of work, so flows go in the order of their commands, in which namespaces take turns.
	for i, c := range b.commands {
		if f := b.flows[c.uid]; f != nil && f.commands[0] == i {
			if err := b.advance(f); err != nil {
				return err
			}
		}
	}
	if b.dryRun {
		return nil
	}
	if b.borrowsTx {
		return b.flush(b.ctx, tx, &b.writes)
	}
	defer b.queue.Offer(b.nextClaims())()
	return b.flushAndServe(b.ctx, tx, &b.writes, b.bytes)
}

func (b *batch) lock() error {
	sql := flowsql.New(b.tx)
	if b.allowCostly {
		if err := sql.AllowLongEvaluation(b.ctx); err != nil {
			return err
		}
	}
	uids := make([]uuid.UUID, len(b.commands))
	for i, c := range b.commands {
		uids[i] = c.uid
	}
	rows, err := sql.LockFlows(b.ctx, uids)
	if err != nil {
		return err
	}
	b.flows = make(map[uuid.UUID]*lockedFlow, len(rows))
	refused := map[uuid.UUID]error{}
	for i := range rows {
		row := &rows[i].Flow
		b.writes.now, b.writes.events.noEndingTriggers = rows[i].Now, !rows[i].HasEndingTriggers
		stored, err := b.load(b.ctx, b.tx, row)
		if db.Retryable(err) && !errors.Is(err, errNewerFormat) {
			return err // a failed query has ended the transaction for all
		}
		if err != nil {
			refused[row.UID] = err
			continue
		}
		stored.facts.DefinitionPaused = rows[i].DefinitionPaused
		b.flows[row.UID] = &lockedFlow{storedFlow: stored}
	}

	var absent []uuid.UUID
	for i, c := range b.commands {
		if f := b.flows[c.uid]; f != nil {
			f.commands = append(f.commands, i)
		} else if b.results[i].Err = refused[c.uid]; b.results[i].Err == nil {
			absent = append(absent, c.uid)
		}
	}
	return b.refuseAbsent(absent)
}

// refuseAbsent answers the commands whose flows could not be locked, as busy or as gone.
func (b *batch) refuseAbsent(absent []uuid.UUID) error {
	if len(absent) == 0 {
		return nil
	}
	existing, err := flowsql.New(b.tx).ExistingFlows(b.ctx, absent)
	busy := make(map[uuid.UUID]bool, len(existing))
	for _, uid := range existing {
		busy[uid] = true
	}
	for i, c := range b.commands {
		switch {
		case b.flows[c.uid] != nil || b.results[i].Err != nil:
		case busy[c.uid]:
			b.results[i].Err = errBusy
		case c.report != nil:
			b.results[i].Err = queue.Gone.Fault()
		default:
			b.results[i].Err = errFlowGone
		}
	}
	return err
}

// fence checks the lease of each report.
func (b *batch) fence() error {
	var (
		asked   []queue.Write
		indexes []int
		ending  = make(map[queue.TaskID]bool, len(b.commands))
	)
	for i, c := range b.commands {
		if c.report == nil || b.flows[c.uid] == nil {
			continue
		}
		// A report behind one that ends the lease waits for the next batch, where it sees the receipt.
		if ending[c.report.TaskID] {
			b.results[i].Err = errBusy
			continue
		}
		ending[c.report.TaskID] = c.report.Verb != ""
		asked, indexes = append(asked, c.report.Write), append(indexes, i)
	}
	if len(asked) == 0 {
		return nil
	}
	standings, now, err := b.queue.Fence(b.ctx, b.tx, asked)
	if err != nil {
		return err
	}
	b.writes.now = now
	for n, i := range indexes {
		b.addReport(i, standings[n])
	}
	return nil
}

// addReport turns a report into an event, as far as its lease allows.
func (b *batch) addReport(index int, s queue.Standing) {
	c := b.commands[index]
	ref := flow.TaskRef{Task: c.report.Seq, Step: s.Step, Activity: s.Activity, Worker: s.Worker, ClaimedAt: s.ClaimedAt.UTC()}
	in, f := input{command: index, report: c.report, standing: s}, b.flows[c.uid]
	switch {
	case s.Live() && c.report.event != nil:
		in.event, in.verb = c.report.event(ref), c.report.Verb
	case slices.ContainsFunc(f.inputs, func(earlier input) bool { return earlier.report.Lease == c.report.Lease }):
		// An earlier report in this batch found the lease overdue, and a lease ends only once.
	case s.Current && s.Lost == queue.TimedOut:
		in.event, in.verb = flow.TaskTimedOut{TaskRef: ref}, queue.VerbTimedOut
	case s.Current && s.Lost == queue.Expired:
		in.event, in.verb = flow.LeaseExpired{TaskRef: ref}, queue.VerbExpired
	}
	if s.Lost != "" {
		b.results[index].Err = s.Lost.Fault()
	}
	if in.event != nil {
		f.inputs = append(f.inputs, in)
	}
}

func (b *batch) addEvents() error {
	for i, c := range b.commands {
		if f := b.flows[c.uid]; f != nil && c.event != nil {
			f.inputs = append(f.inputs, input{event: c.event, command: i})
		}
	}
	return nil
}

func (b *batch) readAhead() error {
	var ahead readAhead
	for _, f := range b.flows {
		for _, in := range f.inputs {
			ahead.want(f.records, in.event)
		}
	}
	return ahead.fetch(b.ctx, b.tx)
}

// now is the transaction's one time, as a flow sees it: never before its creation.
func (b *batch) now(f *lockedFlow) time.Time {
	if b.writes.now.Before(f.facts.CreatedAt) {
		return f.facts.CreatedAt
	}
	return b.writes.now
}
