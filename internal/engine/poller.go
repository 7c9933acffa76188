package engine

import (
	"context"
	"errors"
	"slices"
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
	inboxHorizon = 2 * time.Second
	maxInboxRows = 512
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
	rescans  pace.Rescan
	backlog  bool // the last poll left due rows unread

	inFlight map[uuid.UUID]*inboxShare // the flows being applied
	shares   map[int32]*inboxShare     // of the namespaces that have such flows

	mu       sync.Mutex
	finished []uuid.UUID // flows that the next poll takes out of inFlight
}

// inboxPoll is what one poll has found.
type inboxPoll struct {
	due  map[uuid.UUID]*dueRows
	wait time.Duration // how long nothing else will be due
}

// dueRows is what one flow has due.
type dueRows struct {
	inboxRequest
	share *inboxShare
	calls []int64 // ids of requests for children
	ids   []int64 // of all its rows that the poll saw
}

func newInboxPoller(e *Engine) *inboxPoller {
	return &inboxPoller{Engine: e, wake: make(chan struct{}, 1), inFlight: map[uuid.UUID]*inboxShare{}, shares: map[int32]*inboxShare{}}
}

func (p *inboxPoller) pollNow() { pace.Wake(p.wake) }

func (p *inboxPoller) run(ctx context.Context) {
	defer p.db.Hints.Subscribe(queue.TopicInbox, p.pollNow)()
	var applying sync.WaitGroup
	defer applying.Wait()
	for {
		found, err := p.poll(ctx)
		if err != nil && !db.Retryable(err) {
			p.log.Error("cannot read the inbox", "error", err)
		}
		p.metrics.inboxFlows.Set(float64(len(p.inFlight)))
		for uid, r := range found.due {
			applying.Go(func() { p.apply(db.ForNamespace(ctx, r.share.namespace), uid, r) })
		}
		select {
		case <-ctx.Done():
			return
		case <-p.wake:
		case <-time.After(found.wait):
		}
	}
}

// poll returns what is due. That is to be applied even if there is an error too.
// While one page holds all due rows, one query does. Otherwise each namespace is read by itself.
func (p *inboxPoller) poll(ctx context.Context) (*inboxPoll, error) {
	found := &inboxPoll{due: map[uuid.UUID]*dueRows{}, wait: p.db.UntilPoll()}
	p.releaseFinished()
	began, floorBefore := time.Now(), p.floor
	if !began.Before(p.rescanAt) {
		p.floor, p.rescanAt = time.Time{}, began.Add(found.wait+p.rescans.Extra(p.db.PollInterval()))
	}
	ctx, cancel := context.WithTimeout(ctx, inboxPollTimeout)
	defer cancel()
	if p.backlog {
		if read, err := p.pollByNamespace(ctx, found); read || err != nil {
			return found, err
		}
	}
	rows, err := flowsql.New(p.db.Direct).DueInbox(ctx, flowsql.DueInboxParams{
		Floor: p.floor, AheadSeconds: inboxHorizon.Seconds(), MaxRows: maxInboxRows,
	})
	if err != nil {
		return found, err
	}
	if p.floor.IsZero() {
		p.rescans.Took(time.Since(began))
	}
	if len(rows) == 0 {
		p.floor = floorBefore
		return found, nil
	}
	p.raiseFloor(rows[0].DueAt, rows[0].Now)
	if last := rows[len(rows)-1]; len(rows) == maxInboxRows && !last.DueAt.After(last.Now) {
		if read, err := p.pollByNamespace(ctx, found); read || err != nil {
			return found, err
		}
	}
	for _, row := range rows {
		p.take(found, row)
	}
	return found, nil
}

// raiseFloor has the next poll start just before the earliest row.
func (p *inboxPoller) raiseFloor(earliest, now time.Time) {
	if earliest.After(now) {
		earliest = now
	}
	p.floor = earliest.Add(-inboxSeekMargin)
}

// take adds a row to a poll, unless it is not due, its flow is being applied, or its namespace has no room.
func (p *inboxPoller) take(found *inboxPoll, row flowsql.DueInboxRow) {
	if row.DueAt.After(row.Now) {
		found.wait = min(found.wait, row.DueAt.Sub(row.Now))
		return
	}
	r := found.due[row.FlowUID]
	if r == nil {
		if p.inFlight[row.FlowUID] != nil || p.room(row.NamespaceID) == 0 {
			return
		}
		r = &dueRows{share: p.admit(row.NamespaceID, row.FlowUID)}
		found.due[row.FlowUID] = r
	}
	r.add(row)
}

func (r *dueRows) add(row flowsql.DueInboxRow) {
	r.ids = append(r.ids, row.ID)
	switch {
	case row.ID < 0:
		r.messages = true
	case len(r.calls)+len(r.timers) >= maxInboxRowsPerFlow:
	case row.Kind == kindCallChild:
		r.calls = append(r.calls, row.ID)
	default:
		r.timers = append(r.timers, row.ID)
		r.continued = r.continued || row.Kind != kindTimerFired
	}
}

func (p *inboxPoller) apply(ctx context.Context, uid uuid.UUID, r *dueRows) {
	var err error
	if r.messages || len(r.timers) > 0 {
		err = p.try(ctx, &command{uid: uid, inbox: &r.inboxRequest})
	}
	if len(r.calls) > 0 {
		err = errors.Join(err, p.callChildren(ctx, uid, r.calls, r.share))
	}
	if errors.Is(err, errFlowGone) {
		err = flowsql.New(p.db.Direct).DeleteInbox(ctx, flowsql.DeleteInboxParams{FlowUID: slices.Repeat([]uuid.UUID{uid}, len(r.ids)), ID: r.ids})
	}
	if err != nil {
		pace.Sleep(ctx, p.pauseAfter(ctx, uid, r, err))
	}
	p.mu.Lock()
	p.finished = append(p.finished, uid)
	p.mu.Unlock()
	p.pollNow()
}

// pauseAfter says how long to leave a flow alone, so that a fault is no hot loop.
func (p *inboxPoller) pauseAfter(ctx context.Context, uid uuid.UUID, r *dueRows, err error) time.Duration {
	switch {
	case errors.Is(err, errBusy):
		return pauseAfterBusy
	case db.Retryable(err):
		return pauseAfterFault
	}
	p.log.Error("cannot apply a flow's inbox", "flow_uid", uid, "error", err)
	// Postpone its rows rather than pause here, or enough damaged flows would use up their namespace's share.
	later := flowsql.PostponeInboxParams{FlowUID: uid, Ids: r.ids, Seconds: pauseAfterError.Seconds()}
	if flowsql.New(p.db.Direct).PostponeInbox(ctx, later) != nil {
		return pauseAfterError
	}
	return pauseAfterFault
}
