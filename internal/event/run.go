package event

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// lookAhead is longer than the time between polls, so that a window is not late.
	lookAhead = 2 * time.Second
	// An application's transaction sends no hint, so for eagerFor after finding staged events a worker polls more often.
	eagerPoll, eagerFor = 100 * time.Millisecond, time.Minute
	// A poll passes over dead rows while a snapshot is held. So it takes at most one part in pollShare of the time.
	pollShare = 4

	shortPause      = 10 * time.Millisecond
	pauseAfterFault = 250 * time.Millisecond
	pauseAfterError = 10 * time.Second
	// slowPass is how long a pass keeps the next from beginning.
	slowPass = 50 * time.Millisecond

	// passMemoryPercent is the part of the memory limit that triggers' passes share.
	passMemoryPercent = 12
)

// workItem is a trigger that has events or windows to handle. If trigger is zero, it is a
// namespace that has staged events to store, or subscriptions left to wake.
type workItem struct {
	namespace int32
	trigger   int64
}

// dispatcher does a process's part of the work items.
type dispatcher struct {
	*Events
	wake chan struct{}
	// passes lets namespaces, and the work items of each, take turns. It also bounds the passes under way.
	passes *db.WorkQueue[bool]
	memory *pace.Pool // bytes, for the events and flows of those passes

	running    sync.Map // the work items that have a goroutine
	eagerUntil time.Time
}

// Run stores staged events, wakes wide fan-outs and runs triggers, until ctx ends.
func (e *Events) Run(ctx context.Context) {
	d := &dispatcher{Events: e, wake: make(chan struct{}, 1), memory: pace.NewPool(pace.Memory() / 100 * passMemoryPercent)}
	d.passes = db.NewWorkQueue[bool](db.TxTimeout, slowPass)
	defer e.db.Hints.Subscribe(engine.TopicEvents, func() { pace.Wake(d.wake) })()
	var working sync.WaitGroup
	defer working.Wait()
	for {
		began := time.Now()
		due, wait := d.poll(ctx)
		for _, item := range due {
			if _, running := d.running.LoadOrStore(item, true); !running {
				working.Go(func() { d.work(db.ForNamespace(ctx, item.namespace), item) })
			}
		}
		next := time.After(wait)
		pace.Sleep(ctx, min((pollShare-1)*time.Since(began), wait))
		select {
		case <-ctx.Done():
			return
		case <-d.wake:
		case <-next:
		}
	}
}

// poll returns the work items that are due, and how long no other will be.
func (d *dispatcher) poll(ctx context.Context) (due []workItem, wait time.Duration) {
	rows, err := eventsql.New(d.db.Direct).FindWork(ctx, lookAhead.Microseconds())
	if err != nil && !db.Retryable(err) {
		d.log.Error("cannot look for events to handle", "error", err)
	}
	wait = d.db.UntilPoll()
	for _, row := range rows {
		if row.WaitMicros > 0 {
			wait = min(wait, time.Duration(row.WaitMicros)*time.Microsecond)
			continue
		}
		if due = append(due, workItem{row.NamespaceID, row.TriggerID}); row.TriggerID == 0 {
			d.eagerUntil = time.Now().Add(eagerFor)
		}
	}
	if time.Now().Before(d.eagerUntil) {
		wait = min(wait, eagerPoll)
	}
	return due, wait
}

// work does passes of a work item until one finds no more to do.
func (d *dispatcher) work(ctx context.Context, item workItem) {
	defer pace.Wake(d.wake)
	defer d.running.Delete(item)
	next := func(ctx context.Context) (more bool, err error) { return d.engine.AdvanceEvents(ctx, item.namespace) }
	if item.trigger != 0 {
		next = (&triggerRunner{Events: d.Events, workItem: item, pool: d.memory, maxEvents: passEvents}).pass
	}
	for ctx.Err() == nil {
		switch more, err := d.passes.Do(ctx, 0, next); {
		case err == nil && !more:
			return
		case err == nil && item.trigger != 0:
		case err == nil || errors.Is(err, errStale):
			pace.Sleep(ctx, shortPause)
		case db.Retryable(err):
			pace.Sleep(ctx, pauseAfterFault)
			return
		default:
			d.log.Error("cannot handle events", "namespace_id", item.namespace, "trigger_id", item.trigger, "error", err)
			pace.Sleep(ctx, pauseAfterError)
			return
		}
	}
}
