package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/queue"
)

const (
	// inboxHorizon is how far a poll looks ahead. It is longer than the time
	// between polls, so only a row due within it needs a hint.
	inboxHorizon     = 2 * time.Second
	maxInboxRows     = 512
	maxFlowsInFlight = 512
	// inboxSeekMargin is how long after its due time a row may commit and still be found without a full scan.
	inboxSeekMargin  = time.Second
	inboxPollTimeout = 5 * time.Second

	pauseAfterBusy  = 10 * time.Millisecond  // another transaction holds the flow
	pauseAfterFault = 250 * time.Millisecond // the database is away
	pauseAfterError = 10 * time.Second       // the flow or its row is damaged
)

// inboxPoller finds the flows with something due in their inbox, and applies
// it. It holds no timers in memory, so sleeping flows cost it nothing.
type inboxPoller struct {
	*Engine
	wake chan struct{}

	// floor is the due time at which the next poll starts, so that it skips the dead
	// rows at the head of the index. At rescanAt, one poll starts from the very head.
	floor    time.Time
	rescanAt time.Time

	mu       sync.Mutex
	inFlight map[uuid.UUID]time.Time // flows being applied, with the due time of each one's oldest row
	finished time.Time               // the earliest such time among flows finished since the last poll
}

// dueRows is what one flow has due.
type dueRows struct {
	inboxRequest
	calls []int64   // ids of requests for children
	since time.Time // the due time of the oldest row
}

func newInboxPoller(e *Engine) *inboxPoller {
	return &inboxPoller{Engine: e, wake: make(chan struct{}, 1), inFlight: map[uuid.UUID]time.Time{}}
}

func (p *inboxPoller) pollNow() { pace.Poke(p.wake) }

func (p *inboxPoller) run(ctx context.Context) {
	defer p.db.Hints.Subscribe(queue.TopicInbox, p.pollNow)()
	var applying sync.WaitGroup
	defer applying.Wait()
	for {
		due, wait, err := p.poll(ctx)
		if err != nil && !db.Retryable(err) {
			p.log.Error("cannot read the inbox", "error", err)
		}
		for uid, r := range due {
			applying.Go(func() { p.apply(ctx, uid, r) })
		}
		select {
		case <-ctx.Done():
			return
		case <-p.wake:
		case <-time.After(wait):
		}
	}
}

// poll returns what is due, and how long nothing else will be.
func (p *inboxPoller) poll(ctx context.Context) (map[uuid.UUID]*dueRows, time.Duration, error) {
	wait := p.db.UntilPoll()
	except := p.flowsInFlight()
	if len(except) >= maxFlowsInFlight {
		return nil, wait, nil
	}
	if now := time.Now(); !now.Before(p.rescanAt) {
		p.floor, p.rescanAt = time.Time{}, now.Add(wait)
	}
	ctx, cancel := context.WithTimeout(ctx, inboxPollTimeout)
	defer cancel()
	rows, err := flowsql.New(p.db.Direct).DueInbox(ctx, flowsql.DueInboxParams{
		Floor: p.floor, AheadSeconds: inboxHorizon.Seconds(), ExceptFlows: except, MaxRows: maxInboxRows,
	})
	if err != nil || len(rows) == 0 {
		return nil, wait, err
	}

	due := map[uuid.UUID]*dueRows{}
	reached := rows[0].Now
	for _, row := range rows {
		if row.DueAt.After(row.Now) {
			wait = min(wait, row.DueAt.Sub(row.Now))
			break
		}
		reached = row.DueAt
		if due[row.FlowUID] == nil {
			due[row.FlowUID] = &dueRows{since: row.DueAt}
		}
		due[row.FlowUID].add(row)
	}
	if last := rows[len(rows)-1]; len(rows) == maxInboxRows && !last.DueAt.After(last.Now) {
		wait = 0
	}
	p.floor = reached.Add(-inboxSeekMargin)

	p.mu.Lock()
	defer p.mu.Unlock()
	for uid, r := range due {
		p.inFlight[uid] = r.since
	}
	return due, wait, nil
}

// flowsInFlight lists the flows being applied. It also lowers the floor, because a
// flow that has finished may have left due rows behind.
func (p *inboxPoller) flowsInFlight() []uuid.UUID {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.finished.IsZero() && p.finished.Before(p.floor) {
		p.floor = p.finished
	}
	p.finished = time.Time{}
	uids := make([]uuid.UUID, 0, len(p.inFlight))
	for uid := range p.inFlight {
		uids = append(uids, uid)
	}
	return uids
}

func (r *dueRows) add(row flowsql.DueInboxRow) {
	switch {
	case row.ID < 0:
		r.messages = true
	case len(r.calls)+len(r.timers) >= maxInboxRowsPerFlow:
	case row.Kind == kindCallChild:
		r.calls = append(r.calls, row.ID)
	default:
		r.timers = append(r.timers, row.ID)
		r.continued = r.continued || row.Kind == kindContinued
	}
}

func (p *inboxPoller) apply(ctx context.Context, uid uuid.UUID, r *dueRows) {
	var err error
	if r.messages || len(r.timers) > 0 {
		err = p.try(ctx, &command{uid: uid, inbox: &r.inboxRequest})
	}
	if len(r.calls) > 0 {
		err = errors.Join(err, p.callChildren(ctx, uid, r.calls))
	}
	if errors.Is(err, errFlowGone) {
		err = flowsql.New(p.db.Direct).ClearInbox(ctx, []uuid.UUID{uid})
	}
	if err != nil {
		pace.Sleep(ctx, p.pauseAfter(ctx, uid, err))
	}
	p.mu.Lock()
	delete(p.inFlight, uid)
	if p.finished.IsZero() || r.since.Before(p.finished) {
		p.finished = r.since
	}
	p.mu.Unlock()
	p.pollNow()
}

// pauseAfter says how long to leave a flow alone, so that a fault is no hot loop.
func (p *inboxPoller) pauseAfter(ctx context.Context, uid uuid.UUID, err error) time.Duration {
	switch {
	case errors.Is(err, errBusy):
		return pauseAfterBusy
	case db.Retryable(err):
		return pauseAfterFault
	}
	p.log.Error("cannot apply a flow's inbox", "flow_uid", uid, "error", err)
	// Postpone its rows rather than pause here, or enough damaged flows would fill maxFlowsInFlight.
	later := flowsql.PostponeInboxParams{FlowUID: uid, Seconds: pauseAfterError.Seconds()}
	if flowsql.New(p.db.Direct).PostponeInbox(ctx, later) != nil {
		return pauseAfterError
	}
	return pauseAfterFault
}
