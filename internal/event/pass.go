package event

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A pass reads up to passEvents events or windows, and passBytes of their data. It takes on
// no further one once its flows have passBytes too, or find no room, or it has lasted for passTime.
const (
	passEvents = 256
	passBytes  = payload.MaxBytes
	passTime   = 200 * time.Millisecond
	passLease  = 3 * time.Second

	// dataCopies is how many times a pass may hold its data: as read, as a template's variable, and on the way to PostgreSQL.
	dataCopies = 3
)

// errStale says that what a pass read has changed, so it has written nothing.
var errStale = fault.New(fault.Unavailable, "busy", "the trigger or its definition has changed")

// triggerRunner does the passes of one trigger.
type triggerRunner struct {
	*Events
	workItem
	pool      *pace.Pool
	handled   int64 // the position up to which the trigger has no events left
	maxEvents int32 // 1 while looking for the event that fails a whole pass
	failure   error // of the last pass, if that had only one event or window
	specs     map[int32]*triggerSpec
}

// pass is one transaction of a trigger: it closes windows, or starts the flows of due windows, or handles
// events. It reads and evaluates with no lock, and commits only if the trigger has not been written since.
type pass struct {
	*triggerRunner
	eventsql.LeaseTriggerRow
	began  time.Time
	memory pace.Share
	loaded int // bytes of its events
	bytes  int // of its new flows

	handledThrough int64 // the position of its last event
	launches       []*launch
	effects        eventsql.AddEffectsParams
	lastError      error
	fresh          map[*triggerSpec]bool // whose definition's newest version has been looked up
	// write does what is particular to this kind of pass. It is nil if there is nothing to do.
	write func(context.Context, *eventsql.Queries) error
}

// pass reports whether more may be left.
func (r *triggerRunner) pass(ctx context.Context) (more bool, err error) {
	sql := eventsql.New(r.db.Direct)
	row, err := sql.LeaseTrigger(ctx, eventsql.LeaseTriggerParams{ID: r.trigger, Seconds: passLease.Seconds()})
	if errors.Is(err, pgx.ErrNoRows) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	p := &pass{triggerRunner: r, LeaseTriggerRow: row, began: time.Now(), fresh: map[*triggerSpec]bool{}}
	p.memory = r.pool.Share(pace.Holder{Namespace: r.namespace})
	defer p.memory.Release()
	if more, err = p.plan(ctx); err == nil {
		err = r.db.Tx(ctx, func(tx *db.Tx) error { return p.commit(ctx, tx) })
	}
	if err == nil {
		r.failure = nil
		return more, nil
	}
	_ = sql.ReleaseTrigger(ctx, eventsql.ReleaseTriggerParams{ID: r.trigger, Progress: row.Progress}) // or it runs out
	switch {
	case db.Retryable(err) || r.failure != nil:
		return false, err
	case r.maxEvents == 1:
		r.log.Error("a trigger cannot start a flow", "trigger", row.Name, "error", err)
		r.failure = err
	}
	r.maxEvents = 1
	return true, nil
}

func (p *pass) plan(ctx context.Context) (more bool, err error) {
	sql := eventsql.New(p.db.Direct)
	events, err := sql.NextTriggerEvents(ctx, eventsql.NextTriggerEventsParams{TriggerID: p.trigger, After: p.handled, MaxRows: p.maxEvents})
	if err != nil {
		return false, err
	}
	if p.HasWindows {
		// Windows go by the events' own times, so that a backlog gives the windows that there would have been without it.
		revision, dueBy := p.Revision, p.Now
		if len(events) > 0 {
			revision, dueBy = events[0].Revision, events[0].Position
		}
		if err := p.planWindows(ctx, sql, revision, dueBy); err != nil || p.write != nil {
			return true, err
		}
	}
	if len(events) == 0 {
		return false, nil
	}
	return p.planEvents(ctx, sql, events)
}

// awaitRoom waits until the pass may load so many bytes of events, and make flows of as many.
func (p *pass) awaitRoom(ctx context.Context, bytes int) error {
	err := p.memory.Await(ctx, dataCopies*2*bytes)
	p.loaded, p.began = bytes, time.Now()
	return err
}

func (p *pass) full() bool {
	return p.bytes >= passBytes || time.Since(p.began) > passTime || !p.memory.TryResize(dataCopies*(p.loaded+max(p.loaded, p.bytes)))
}

func (r *triggerRunner) spec(ctx context.Context, revision int32) (*triggerSpec, error) {
	if spec := r.specs[revision]; spec != nil {
		return spec, nil
	}
	text, err := eventsql.New(r.db.Direct).GetRevision(ctx, eventsql.GetRevisionParams{TriggerID: r.trigger, Revision: revision})
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, errStale
	} else if err != nil {
		return nil, err
	}
	spec, err := parseTrigger(text)
	if err != nil {
		return nil, fmt.Errorf("reading a stored trigger: %w", err)
	}
	if r.specs == nil {
		r.specs = map[int32]*triggerSpec{}
	}
	r.specs[revision] = spec
	return spec, nil
}

func (p *pass) addEffect(kind string, uid uuid.UUID, flowID, detail string, positions ...int64) {
	for _, position := range positions {
		e := &p.effects
		e.Position, e.Kind, e.Detail = append(e.Position, position), append(e.Kind, kind), append(e.Detail, detail)
		e.FlowUID, e.FlowID = append(e.FlowUID, uid), append(e.FlowID, flowID)
	}
}

func (p *pass) fail(err error, positions ...int64) {
	p.lastError = err
	p.addEffect(failed, uuid.Nil, "", refusalOf(err).Detail, positions...)
}

func (p *pass) commit(ctx context.Context, tx *db.Tx) error {
	sql := eventsql.New(tx)
	if _, err := sql.FenceTrigger(ctx, eventsql.FenceTriggerParams{ID: p.trigger, Progress: p.Progress}); errors.Is(err, pgx.ErrNoRows) {
		return errStale
	} else if err != nil {
		return err
	}
	starts := p.engine.StartWithin(tx)
	err := p.launchAll(ctx, sql, starts)
	if err == nil && p.write != nil {
		err = p.write(ctx, sql)
	}
	if err != nil {
		return err
	}
	if p.effects.NamespaceID, p.effects.TriggerName = p.namespace, p.Name; len(p.effects.Kind) > 0 {
		err = sql.AddEffects(ctx, p.effects)
	}
	if p.lastError != nil {
		err = errors.Join(err, sql.NoteTriggerError(ctx, eventsql.NoteTriggerErrorParams{ID: p.trigger, LastError: encodeRefusal(p.lastError)}))
	}
	tx.AfterCommit(p.committed)
	return errors.Join(err, sql.ScheduleTrigger(ctx, p.trigger), starts.Flush(ctx))
}

func (p *pass) committed() {
	p.handled = max(p.handled, p.handledThrough)
	if p.failure != nil {
		p.maxEvents = passEvents
	}
	for _, kind := range p.effects.Kind {
		p.metrics.effects.WithLabelValues(kind).Inc()
	}
	if p.lastError != nil {
		p.log.Warn("a trigger could not start a flow", "trigger", p.Name, "error", p.lastError)
	}
}
