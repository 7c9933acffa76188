package event

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
)

// IDsTakenFor is the least time for which an event's id stays taken.
const IDsTakenFor = 7 * 24 * time.Hour

// What one statement of a sweep deletes at most.
const (
	sweepRows  = 2000
	sweepBytes = 64 << 20
)

// Sweep deletes the events that are older than keep and that nothing holds, and what goes with them.
func Sweep(ctx context.Context, d *db.DB, keep time.Duration) error {
	sql := eventsql.New(d.Direct)
	now, err := sql.NowMicros(ctx)
	if err != nil {
		return err
	}
	before, idsBefore := now-keep.Microseconds(), now-IDsTakenFor.Microseconds()
	namespaces, err := sql.NamespacesWithOldEvents(ctx, before)
	if err != nil {
		return err
	}
	// Each of these goes on from a position, and returns the last that it reached, or zero when it is done.
	type sweeper struct {
		next func(from int64) (int64, error)
		from int64
	}
	sweepers := []*sweeper{{next: func(from int64) (int64, error) {
		return sql.FreeEventIDs(ctx, eventsql.FreeEventIDsParams{First: from, Before: idsBefore, MaxRows: sweepRows})
	}}, {next: func(int64) (int64, error) {
		return sql.CheckLastFlows(ctx, sweepRows)
	}}}
	for _, namespace := range namespaces {
		// An event goes before its effects, which keep a flow from taking it twice.
		var effectsFrom int64
		sweepers = append(sweepers, &sweeper{next: func(from int64) (int64, error) {
			last, err := sql.ExpireEvents(ctx, eventsql.ExpireEventsParams{
				NamespaceID: namespace, After: from, Before: before, IdsTakenAfter: idsBefore, MaxRows: sweepRows, MaxBytes: sweepBytes,
			})
			effects := eventsql.DeleteOrphanEffectsParams{NamespaceID: namespace, Before: before, MaxRows: sweepRows}
			if last != 0 {
				effects.Before = last + 1
			}
			for effects.First = effectsFrom; err == nil; {
				if effects.First, err = sql.DeleteOrphanEffects(ctx, effects); effects.First == 0 {
					break
				}
			}
			effectsFrom = last
			return last, err
		}})
	}
	// They take turns, so that one namespace's backlog holds up no other.
	for len(sweepers) > 0 {
		s := sweepers[0]
		if s.from, err = s.next(s.from); err != nil {
			return err
		}
		if sweepers = sweepers[1:]; s.from != 0 {
			sweepers = append(sweepers, s)
		}
	}
	return sql.CollectTriggers(ctx, sweepRows)
}
