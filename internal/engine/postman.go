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
	// A row may commit this long after its due time and still be met by a seek.
	inboxSeekMargin = time.Second

	restAfterBusy  = 10 * time.Millisecond
	restAfterFault = 250 * time.Millisecond
	restAfterError = 10 * time.Second
)

// postman finds the flows with something due in their inbox, and has each
// served. It holds no timers in memory, so sleeping flows cost it nothing.
type postman struct {
	*Engine
	wake chan struct{}

	// floor is where the next poll starts, to spare it the dead rows at the head
	// of the index. Every rescan starts from the very head.
	floor    time.Time
	rescanAt time.Time

	mu       sync.Mutex
	inFlight map[uuid.UUID]time.Time // the due time of each one's oldest row
	returned time.Time               // the oldest of those that have come back since the last poll
}

// round is what one flow has due.
type round struct {
	mail
	calls []int64
	since time.Time
}

func newPostman(e *Engine) *postman {
	return &postman{Engine: e, wake: make(chan struct{}, 1), inFlight: map[uuid.UUID]time.Time{}}
}

func (p *postman) poke() { pace.Poke(p.wake) }

func (p *postman) run(ctx context.Context) {
	defer p.db.Hints.Subscribe(queue.TopicInbox, p.poke)()
	var serving sync.WaitGroup
	defer serving.Wait()
	for {
		rounds, wait, err := p.poll(ctx)
		if err != nil && !db.Retryable(err) {
			p.log.Error("cannot read the inbox", "error", err)
		}
		for uid, r := range rounds {
			serving.Go(func() { p.serve(ctx, uid, r) })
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
func (p *postman) poll(ctx context.Context) (map[uuid.UUID]*round, time.Duration, error) {
	wait := p.db.UntilPoll()
	except := p.busyFlows()
	if len(except) >= maxFlowsInFlight {
		return nil, wait, nil
	}
	if now := time.Now(); !now.Before(p.rescanAt) {
		p.floor, p.rescanAt = time.Time{}, now.Add(wait)
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	rows, err := flowsql.New(p.db.Direct).DueInbox(ctx, flowsql.DueInboxParams{
		Floor: p.floor, AheadSeconds: inboxHorizon.Seconds(), ExceptFlows: except, MaxRows: maxInboxRows,
	})
	if err != nil || len(rows) == 0 {
		return nil, wait, err
	}

	rounds := map[uuid.UUID]*round{}
	reached := rows[0].Now
	for _, row := range rows {
		if row.DueAt.After(row.Now) {
			wait = min(wait, row.DueAt.Sub(row.Now))
			break
		}
		reached = row.DueAt
		if rounds[row.FlowUID] == nil {
			rounds[row.FlowUID] = &round{since: row.DueAt}
		}
		rounds[row.FlowUID].add(row)
	}
	if last := rows[len(rows)-1]; len(rows) == maxInboxRows && !last.DueAt.After(last.Now) {
		wait = 0
	}
	p.floor = reached.Add(-inboxSeekMargin)

	p.mu.Lock()
	defer p.mu.Unlock()
	for uid, r := range rounds {
		p.inFlight[uid] = r.since
	}
	return rounds, wait, nil
}

// busyFlows lists the flows being served, and lowers the floor to what those
// that have come back may have left.
func (p *postman) busyFlows() []uuid.UUID {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.returned.IsZero() && p.returned.Before(p.floor) {
		p.floor = p.returned
	}
	p.returned = time.Time{}
	uids := make([]uuid.UUID, 0, len(p.inFlight))
	for uid := range p.inFlight {
		uids = append(uids, uid)
	}
	return uids
}

func (r *round) add(row flowsql.DueInboxRow) {
	switch {
	case row.ID < 0:
		r.messages = true
	case len(r.calls)+len(r.timers) >= maxMailRows:
	case row.Kind == kindCallChild:
		r.calls = append(r.calls, row.ID)
	default:
		r.timers = append(r.timers, row.ID)
		r.continued = r.continued || row.Kind == kindContinued
	}
}

func (p *postman) serve(ctx context.Context, uid uuid.UUID, r *round) {
	var err error
	if r.messages || len(r.timers) > 0 {
		err = p.try(ctx, &command{uid: uid, mail: &r.mail})
	}
	if len(r.calls) > 0 {
		err = errors.Join(err, p.callChildren(ctx, uid, r.calls))
	}
	if errors.Is(err, errFlowGone) {
		err = flowsql.New(p.db.Direct).ClearInbox(ctx, []uuid.UUID{uid})
	}
	if err != nil {
		pace.Sleep(ctx, p.restAfter(ctx, uid, err))
	}
	p.mu.Lock()
	delete(p.inFlight, uid)
	if p.returned.IsZero() || r.since.Before(p.returned) {
		p.returned = r.since
	}
	p.mu.Unlock()
	p.poke()
}

// restAfter says how long to leave a flow alone, so that a fault is no hot loop.
func (p *postman) restAfter(ctx context.Context, uid uuid.UUID, err error) time.Duration {
	switch {
	case errors.Is(err, errBusy):
		return restAfterBusy
	case db.Retryable(err):
		return restAfterFault
	}
	p.log.Error("cannot apply a flow's inbox", "flow_uid", uid, "error", err)
	// Its rows wait in the inbox instead: enough such flows would take every place in flight.
	later := flowsql.PostponeInboxParams{FlowUID: uid, Seconds: restAfterError.Seconds()}
	if flowsql.New(p.db.Direct).PostponeInbox(ctx, later) != nil {
		return restAfterError
	}
	return restAfterFault
}
