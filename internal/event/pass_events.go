package event

import (
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
)

// planEvents takes on the events that have the first one's revision.
func (p *pass) planEvents(ctx context.Context, sql *eventsql.Queries, queued []eventsql.NextTriggerEventsRow) (more bool, err error) {
	revision := queued[0].Revision
	spec, err := p.spec(ctx, revision)
	if err != nil {
		return false, err
	}
	events, last, err := p.loadEvents(ctx, sql, queued)
	if err != nil {
		return false, err
	}
	var (
		arrivals []arrival
		unwanted []int64 // Sluice's own events that the if has passed over
	)
	for i, row := range events {
		if i > 0 && p.full() {
			last = events[i-1].Position
			break
		}
		c := cause{flow.Published{Position: row.Position, ID: row.ID, Name: row.Name, Key: row.Key, Data: row.Data, Masked: row.Masked}, row.Chain}
		switch key, passes, err := spec.admit(c); {
		case err != nil:
			p.fail(err, c.Position)
		case !passes && strings.HasPrefix(c.Name, definition.OwnEventPrefix):
			unwanted = append(unwanted, c.Position)
		case !passes:
			p.addEffect(skipped, uuid.Nil, "", "the trigger's if was false", c.Position)
		case spec.Window != nil:
			arrivals = append(arrivals, arrival{key, c})
		default:
			if err := p.planLaunch(ctx, spec, key, spec.Overlap, []cause{c}); err != nil {
				return false, err
			}
		}
	}
	collect, err := p.planCollecting(ctx, sql, spec, revision, arrivals)
	p.metrics.lag.Observe(float64(p.Now-queued[0].Position) / 1e6)
	p.write = func(ctx context.Context, sql *eventsql.Queries) error {
		err := errors.Join(collect(ctx, sql), sql.DeleteTriggerEvents(ctx, eventsql.DeleteTriggerEventsParams{TriggerID: p.trigger, First: queued[0].Position, Last: last}))
		if len(unwanted) > 0 {
			err = errors.Join(err, sql.DropUnwantedEvents(ctx, eventsql.DropUnwantedEventsParams{NamespaceID: p.namespace, Positions: unwanted}))
		}
		return err
	}
	p.handledThrough = last
	return last < queued[len(queued)-1].Position || len(queued) == int(p.maxEvents), err
}

// loadEvents reads the first of the queued events, and those after it that have its revision and fit. It returns the last position among them.
func (p *pass) loadEvents(ctx context.Context, sql *eventsql.Queries, queued []eventsql.NextTriggerEventsRow) (_ []eventsql.EventsAtRow, last int64, _ error) {
	wanted, bytes := eventsql.EventsAtParams{NamespaceID: p.namespace}, 0
	for i, q := range queued {
		if i > 0 && (q.Revision != queued[0].Revision || bytes+int(q.Bytes) > passBytes) {
			break
		}
		wanted.Positions, bytes, last = append(wanted.Positions, q.Position), bytes+int(q.Bytes), q.Position
	}
	if err := p.awaitRoom(ctx, bytes); err != nil {
		return nil, 0, err
	}
	events, err := sql.EventsAt(ctx, wanted)
	return events, last, err
}
