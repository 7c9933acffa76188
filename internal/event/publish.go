package event

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// MaxBatch is the most events in one request.
const MaxBatch = 1000

// publication is a checked event that has no position yet.
type publication struct {
	flow.Published
	namespace int32
}

// stored is what became of some publications.
type stored struct {
	positions []int64     // zero where the id was taken
	woken     []uuid.UUID // flows for the caller to wake
}

// newPublishBatcher does group commit of requests. An event also counts as 8 KiB, which bounds the events in a batch.
func (e *Events) newPublishBatcher() *db.Batcher[[]publication, stored] {
	const eventBytes = 8 << 10
	return db.NewBatcher(db.BatchOptions[[]publication]{Size: func(request []publication) (bytes int) {
		for _, p := range request {
			bytes += eventBytes + len(p.Data)
		}
		return bytes
	}, QueueBytes: 256 << 20}, e.store)
}

// Outcome is what became of one event of a batch.
type Outcome struct {
	Event   wire.PublishedEvent // only its ID, unless it was created
	Created bool
	Err     error
}

// Publish stores an event, or returns the one that has its id. The JSON must have passed internal/payload.
func (e *Events) Publish(ctx context.Context, namespace int32, event wire.NewEvent) (_ wire.PublishedEvent, created bool, _ error) {
	outcome := e.PublishAll(ctx, namespace, []wire.NewEvent{event})[0]
	if outcome.Err != nil || outcome.Created {
		return outcome.Event, outcome.Created, outcome.Err
	}
	first, err := e.first(ctx, namespace, outcome.Event.ID)
	return show(first), false, err
}

// PublishAll stores events in order. Each succeeds or fails alone.
func (e *Events) PublishAll(ctx context.Context, namespace int32, events []wire.NewEvent) []Outcome {
	outcomes := make([]Outcome, len(events))
	var checked []publication
	var places []int // of each in outcomes
	for i, event := range events {
		p, err := check(event)
		if outcomes[i].Event.ID, outcomes[i].Err = p.ID, err; err == nil {
			checked, places = append(checked, publication{p, namespace}), append(places, i)
		}
	}
	ctx = db.ForNamespace(ctx, namespace)
	// Batches may commit side by side, so each is awaited before the next, to keep the order.
	for done := 0; done < len(checked); {
		end, bytes := done, 0
		for ; end < len(checked) && (end == done || bytes+len(checked[end].Data) <= payload.MaxBytes); end++ {
			bytes += len(checked[end].Data)
		}
		results, err := e.publishes.Do(ctx, checked[done:end])
		for i, p := range checked[done:end] {
			switch outcome := &outcomes[places[done+i]]; {
			case err != nil:
				outcome.Err = err
			case results.positions[i] == 0:
				e.metrics.published.WithLabelValues("repeat").Inc()
			default:
				p.Position = results.positions[i]
				*outcome = Outcome{Event: show(p.Published), Created: true}
				e.engine.ObserveTime(p.At())
				e.metrics.published.WithLabelValues("stored").Inc()
			}
		}
		if done = end; len(results.woken) > 0 {
			e.engine.Wake(ctx, results.woken)
		}
	}
	return outcomes
}

func check(event wire.NewEvent) (flow.Published, error) {
	p := flow.Published{Name: event.Name, Key: event.Key, Data: payload.OrNull(event.Data)}
	if event.ID != nil {
		p.ID = *event.ID
		if f := fault.As(flow.CheckID(p.ID)); f != nil {
			return p, fault.New(fault.Invalid, "invalid_event_id", "an event's id follows the rules of flow ids: %s", f.Detail).At("/id").With("rule", f.Fields["rule"])
		}
	}
	if err := definition.CheckEventName(p.Name); err != nil {
		return p, fault.Field("/name", "an event's name %v", err)
	}
	if err := definition.CheckEventKey(p.Key); err != nil {
		return p, fault.Field("/key", "an event's key %v", err)
	}
	if err := payload.CheckSize("the event's data", p.Data); err != nil {
		return p, fault.Under("/data", err)
	}
	if event.ID == nil {
		p.ID = uuid.NewString()
	}
	return p, nil
}

// store commits a batch of requests, in one round trip.
func (e *Events) store(ctx context.Context, requests [][]publication) ([]db.Result[stored], error) {
	order := make([]int, len(requests))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(requests[i][0].namespace, requests[j][0].namespace) })
	var params eventsql.PublishParams
	for _, i := range order {
		for _, p := range requests[i] {
			params.NamespaceID, params.ID = append(params.NamespaceID, p.namespace), append(params.ID, p.ID)
			params.Name, params.Key, params.Data = append(params.Name, p.Name), append(params.Key, p.Key), append(params.Data, p.Data)
		}
	}
	var rows []eventsql.PublishRow
	err := e.db.Tx(ctx, func(tx *db.Tx) (err error) {
		tx.CommitWithNextQuery()
		rows, err = eventsql.New(tx).Publish(ctx, params)
		return err
	})
	if err != nil {
		return nil, err
	}
	if rows[0].Triggered || rows[0].More {
		e.db.Hints.Notify(engine.TopicEvents)
	}
	results := make([]db.Result[stored], len(requests))
	results[0].Value.woken = rows[0].Woken // if that caller has gone, the next poll finds the messages
	for _, i := range order {
		for _, row := range rows[:len(requests[i])] {
			results[i].Value.positions = append(results[i].Value.positions, row.Position)
		}
		rows = rows[len(requests[i]):]
	}
	return results, nil
}
