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
// reports, reads their mail, runs the core on each, and writes the lot.
type batch struct {
	*Engine
	ctx     context.Context
	tx      *db.Tx
	thrifty bool // a costly expression is turned away, for the sake of the others

	commands []*command
	results  []db.Result[struct{}]
	turns    map[uuid.UUID]*turn // of the flows that are locked
	writes   writes
	work     int // of the machines that have run
	bytes    int // of the writes
}

// turn is one flow's share of a batch. Its events fold into one write.
type turn struct {
	*stored
	commands []int
	inputs   []input
}

// input is an event, with where it came from.
type input struct {
	event   flow.Event
	command int

	inboxID int64 // the row to delete, if it is mail

	report   *report // if it came through the fence
	standing queue.Standing
	verb     queue.Verb
}

func (e *Engine) advancer(thrifty bool) func(context.Context, []*command) ([]db.Result[struct{}], error) {
	return func(ctx context.Context, commands []*command) ([]db.Result[struct{}], error) {
		b := &batch{Engine: e, ctx: ctx, thrifty: thrifty, commands: commands, results: make([]db.Result[struct{}], len(commands))}
		return b.results, e.db.Tx(ctx, b.run)
	}
}

func (b *batch) run(tx *db.Tx) error {
	b.tx = tx
	// Reports go first: the fence's verdicts hold only until something else changes the flow.
	for _, stage := range []func() error{b.lock, b.fence, b.openMail, b.addEvents, b.readAhead} {
		if err := stage(); err != nil {
			return err
		}
	}
	for _, t := range b.turns {
		if err := b.play(t); err != nil {
			return err
		}
	}
	if err := b.flush(b.ctx, tx, &b.writes); err != nil || !b.quick() {
		return err
	}
	return b.queue.ClaimWith(b.ctx, tx)
}

// quick reports whether the queued writes are few, and wait for no lock that the fence
// has not taken. A full batch leaves claiming to another connection, beside the next batch.
func (b *batch) quick() bool {
	w := &b.writes
	return b.bytes <= maxQuickBytes && len(w.endActivities)+len(w.paused)+len(w.resumed)+len(w.withdrawCalls.ID) == 0 &&
		!slices.ContainsFunc(w.end, func(e queue.Ending) bool { return e.Verb == queue.VerbCancelled })
}

func (b *batch) lock() error {
	sql := flowsql.New(b.tx)
	if !b.thrifty {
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
	b.turns = make(map[uuid.UUID]*turn, len(rows))
	refused := map[uuid.UUID]error{}
	for i := range rows {
		row := &rows[i].Flow
		b.writes.now = rows[i].Now
		f, err := b.load(b.ctx, b.tx, row)
		if db.Retryable(err) && !errors.Is(err, errNewerFormat) {
			return err // a failed query has ended the transaction for all
		}
		if err != nil {
			refused[row.UID] = err
			continue
		}
		b.turns[row.UID] = &turn{stored: f}
	}

	var absent []uuid.UUID
	for i, c := range b.commands {
		if t := b.turns[c.uid]; t != nil {
			t.commands = append(t.commands, i)
		} else if b.results[i].Err = refused[c.uid]; b.results[i].Err == nil {
			absent = append(absent, c.uid)
		}
	}
	return b.explain(absent)
}

// explain answers the commands whose flows were not locked: they are busy, or gone.
func (b *batch) explain(absent []uuid.UUID) error {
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
		case b.turns[c.uid] != nil || b.results[i].Err != nil:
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

func (b *batch) fence() error {
	var (
		asked   []queue.Write
		indexes []int
		ending  = make(map[queue.TaskID]bool, len(b.commands))
	)
	for i, c := range b.commands {
		if c.report == nil || b.turns[c.uid] == nil {
			continue
		}
		// What follows the end of a lease must meet its receipt, in a later batch.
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
		b.admit(i, standings[n])
	}
	return nil
}

// admit turns a report into an event, as far as its lease allows.
func (b *batch) admit(index int, s queue.Standing) {
	c := b.commands[index]
	ref := flow.TaskRef{Task: c.report.Seq, Step: s.Step, Worker: s.Worker, ClaimedAt: s.ClaimedAt.UTC()}
	in, t := input{command: index, report: c.report, standing: s}, b.turns[c.uid]
	switch {
	case s.Live() && c.report.event != nil:
		in.event, in.verb = c.report.event(ref), c.report.Verb
	case slices.ContainsFunc(t.inputs, func(earlier input) bool { return earlier.report.Lease == c.report.Lease }):
		// Another write has met the lease overdue, and it ends only once.
	case s.Current && s.Lost == queue.TimedOut:
		in.event, in.verb = flow.TaskTimedOut{TaskRef: ref}, queue.VerbTimedOut
	case s.Current && s.Lost == queue.Expired:
		in.event, in.verb = flow.LeaseExpired{TaskRef: ref}, queue.VerbExpired
	}
	if s.Lost != "" {
		b.results[index].Err = s.Lost.Fault()
	}
	if in.event != nil {
		t.inputs = append(t.inputs, in)
	}
}

func (b *batch) addEvents() error {
	for i, c := range b.commands {
		if t := b.turns[c.uid]; t != nil && c.event != nil {
			t.inputs = append(t.inputs, input{event: c.event, command: i})
		}
	}
	return nil
}

func (b *batch) readAhead() error {
	var ahead readAhead
	for _, t := range b.turns {
		for _, in := range t.inputs {
			ahead.want(t.records, in.event)
		}
	}
	return ahead.fetch(b.ctx, b.tx)
}

// now is the transaction's one time, as a flow sees it: never before its creation.
func (b *batch) now(t *turn) time.Time {
	if b.writes.now.Before(t.facts.CreatedAt) {
		return t.facts.CreatedAt
	}
	return b.writes.now
}
