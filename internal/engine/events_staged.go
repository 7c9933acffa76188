package engine

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/queue"
)

// catchUpTimeout is how long a request spends on storing staged events. A worker stores those that are left.
const catchUpTimeout = 2 * time.Second

// AdvanceEvents stores some of a namespace's staged events and wakes some subscriptions. It reports whether any are left.
func (e *Engine) AdvanceEvents(ctx context.Context, namespace int32) (more bool, err error) {
	var row eventsql.AdvanceRow
	err = e.db.Tx(ctx, func(tx *db.Tx) (err error) {
		tx.CommitWithNextQuery()
		row, err = eventsql.New(tx).Advance(ctx, namespace)
		return err
	})
	if row.Woken > 0 {
		e.db.Hints.Notify(queue.TopicInbox)
	}
	if row.Triggered {
		e.db.Hints.Notify(TopicEvents)
	}
	return row.More, err
}

// CatchUpEvents stores a namespace's staged events, so that they come before what the caller does
// next. It returns the position of the last event that has committed, or zero.
func (e *Engine) CatchUpEvents(ctx context.Context, namespace int32) (position int64, _ error) {
	sql := eventsql.New(e.db.Direct)
	last, err := sql.LastPosition(ctx, namespace)
	if err == nil && last.Staged {
		limited, cancel := context.WithTimeout(ctx, catchUpTimeout)
		defer cancel()
		_, _ = e.AdvanceEvents(limited, namespace)
		last, err = sql.LastPosition(ctx, namespace)
	}
	return last.Position, err
}

// findEventsAfter gives a start the position after which its flow sees events. That divides them by
// commit, as no clock can: one that has its position, and commits after the flow does, is still seen.
func (e *Engine) findEventsAfter(ctx context.Context, start *checkedStart) error {
	if start.lastEvent == nil {
		return nil
	}
	if *start.lastEvent == 0 {
		position, err := e.CatchUpEvents(ctx, start.namespace)
		if err != nil {
			return err
		}
		*start.lastEvent = max(position, 1) // zero would mean the flow's creation time
	}
	start.EventsAfter = *start.lastEvent
	return nil
}
