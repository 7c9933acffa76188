package operation

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/wire"
)

// pauseWhileBusy follows a pass that found all of its flows held by others.
const pauseWhileBusy = 25 * time.Millisecond

// pass is one transaction on an operation.
type pass struct {
	*runner
	ctx   context.Context
	tx    *db.Tx
	sql   *operationsql.Queries
	state operationsql.LockRow

	members []*member
	tally   tally
	acted   int // flows that it changed, which count toward per_second

	nextPass
	selectAt *string // the set is not fixed yet, and the search goes on at this cursor
}

// member is a flow in an operation's set. One that a pass does not count stays for the next.
type member struct {
	operationsql.NextMembersRow
	counted bool // it is in the tally, and leaves the set
	updated bool // it stays, and its row has changed
}

func uidsOf(members []*member) []uuid.UUID {
	uids := make([]uuid.UUID, len(members))
	for i, m := range members {
		uids[i] = m.FlowUID
	}
	return uids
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

func (p *pass) actOnBatch() error {
	began := time.Now()
	p.tally.earlierProblems = int(p.state.Problems)
	othersLoad, err := p.othersLoad()
	if err != nil {
		return err
	}
	if err := p.readMembers(); err != nil {
		return err
	}
	if len(p.members) == 0 {
		return errors.New("the operation's counts say that flows are left, and its set is empty")
	}
	ready := p.members
	for _, narrow := range []func([]*member) ([]*member, error){p.withoutGone, p.withoutReached, p.lock, p.stillMatching, p.act} {
		if len(ready) == 0 {
			break
		}
		if ready, err = narrow(ready); err != nil {
			return err
		}
	}
	took := time.Since(began)
	due := p.dueAfter(took, othersLoad)
	p.wait = due.Sub(p.state.Now) - took
	return p.save(due)
}

// readMembers reads the next of the set, up to one that must be alone.
func (p *pass) readMembers() error {
	rows, err := p.sql.NextMembers(p.ctx, operationsql.NextMembersParams{OperationID: p.id, NextTurn: p.state.NextTurn, MaxRows: int64(p.batchSize())})
	for i, row := range rows {
		if i > 0 && (row.Alone || rows[0].Alone) {
			break
		}
		p.members = append(p.members, &member{NextMembersRow: row})
	}
	return err
}

// count tallies a member as done or skipped, by whether the operation has changed its flow.
func (p *pass) count(m *member) {
	if m.counted = true; m.Changed {
		p.tally.done++
	} else {
		p.tally.skipped++
	}
}

func (p *pass) refuse(m *member, err error) {
	if fault.As(err) == nil {
		p.log.Error("an operation cannot act on a flow", "operation_id", p.id, "flow_id", m.FlowID, "error", err)
	}
	m.counted = true
	p.tally.fail(m.FlowID, err)
}

func (p *pass) withoutGone(members []*member) (rest []*member, _ error) {
	for _, m := range members {
		switch {
		case p.broken != nil && p.broken.turn == m.Turn:
			p.refuse(m, p.broken.err)
		case m.FlowID == "":
			p.count(m)
		default:
			rest = append(rest, m)
		}
	}
	return rest, nil
}

// lock returns the members whose flows it could lock, and that still fit the action.
func (p *pass) lock(members []*member) (fitting []*member, _ error) {
	rows, err := p.sql.LockMembers(p.ctx, uidsOf(members))
	if err != nil {
		return nil, err
	}
	locked, busy := make(map[uuid.UUID]operationsql.LockMembersRow, len(rows)), map[uuid.UUID]bool{}
	for _, row := range rows {
		locked[row.UID] = row
	}
	for _, m := range members {
		switch f, held := locked[m.FlowUID]; {
		case !held, p.waitsOnParent && m.ParentUID != nil && busy[*m.ParentUID]:
			busy[m.FlowUID] = true
		case f.Replays != m.Replays || !p.fits(flow.Status(f.Status)):
			p.count(m)
		case f.Wide && p.readsAllOpen && len(p.members) > 1:
			m.Alone, m.updated = true, true
		default:
			fitting = append(fitting, m)
		}
	}
	return fitting, nil
}

// stillMatching returns the members that pass the filter now, and those that are half done.
func (p *pass) stillMatching(members []*member) (rest []*member, _ error) {
	if p.filter == nil {
		return members, nil
	}
	matching, err := p.engine.StillMatching(p.ctx, p.tx, p.namespace, *p.filter, uidsOf(members))
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		if m.Changed || slices.Contains(matching, m.FlowUID) {
			rest = append(rest, m)
		} else {
			p.count(m)
		}
	}
	return rest, nil
}

func (p *pass) act(members []*member) ([]*member, error) {
	outcomes, err := p.action.act(p, members)
	if err != nil {
		return nil, err
	}
	for i, m := range members {
		switch o := outcomes[i]; {
		case errors.Is(o.Err, engine.ErrTooMuchWork):
			m.Alone, m.Changed, m.updated = true, m.Changed || o.Changed, true
		case db.Retryable(o.Err):
		case o.Err != nil:
			p.refuse(m, o.Err)
		default:
			if o.Changed {
				m.Changed = true
				p.acted++
			}
			if m.ResumeAfter, m.updated = []byte(o.RetriedThrough), true; o.RetriedThrough == "" {
				p.count(m)
			}
		}
	}
	return nil, nil
}

// save writes what became of the members. It touches only rows that the operation's lock covers, so it never waits.
func (p *pass) save(due time.Time) error {
	var counted []int64
	nextTurn, progressed := p.members[len(p.members)-1].Turn+1, false
	for _, m := range p.members {
		if progressed = progressed || m.counted || m.updated; m.counted {
			counted = append(counted, m.Turn)
			continue
		}
		if nextTurn = min(nextTurn, m.Turn); !m.updated {
			continue
		}
		update := operationsql.UpdateMemberParams{OperationID: p.id, Turn: m.Turn, Alone: m.Alone, Changed: m.Changed, ResumeAfter: m.ResumeAfter}
		if err := p.sql.UpdateMember(p.ctx, update); err != nil {
			return err
		}
	}
	if !progressed { // so it stays due, and shows as stalled if this goes on
		p.wait, p.leave = pauseWhileBusy, p.onlyReads
		return nil
	}
	err := errors.Join(
		p.sql.DeleteMembers(p.ctx, operationsql.DeleteMembersParams{OperationID: p.id, Turns: counted}),
		p.saveProgress(p.ctx, p.tx, &p.tally, nextTurn, due),
	)
	if err == nil && p.tally.count() == p.state.Remaining {
		return p.finish()
	}
	return err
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
