package event

import (
	"context"
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// The kinds of effect, which is a record of what an event did.
const (
	started   = "started"
	woke      = "woke"
	collected = "collected"
	skipped   = "skipped"
	failed    = "failed"
)

// MaxEffects is how many effects of each kind an event shows.
const MaxEffects = 100

// Filter chooses events. A zero field chooses all.
type Filter struct {
	Name, Key     string
	After, Before time.Time
}

// List returns a page of events, newest first, and the cursor of the next.
func (e *Events) List(ctx context.Context, namespace int32, f Filter, cursor string, limit int) (events []wire.PublishedEvent, next string, err error) {
	params := eventsql.ListEventsParams{NamespaceID: namespace, Name: f.Name, Key: f.Key, Low: f.After.UnixMicro(), High: math.MaxInt64, MaxRows: int32(limit + 1)}
	if !f.Before.IsZero() {
		params.High = f.Before.UnixMicro()
	}
	if cursor == "" {
		e.catchUp(ctx, namespace)
	} else if position, err := strconv.ParseInt(cursor, 10, 64); err == nil {
		params.High = min(params.High, position)
	} else {
		return nil, "", fault.ErrBadCursor
	}
	err = e.db.Snapshot(ctx, func(tx *db.Tx) error {
		rows, err := eventsql.New(tx).ListEvents(ctx, params)
		if len(rows) > limit {
			rows, next = rows[:limit], strconv.FormatInt(rows[limit-1].Position, 10)
		}
		for _, row := range rows {
			events = append(events, show(flow.Published{Position: row.Position, ID: row.ID, Name: row.Name, Key: row.Key, Data: row.Data}))
		}
		return err
	})
	return events, next, err
}

// catchUp puts the events that have been staged before what the caller reads or changes. If it cannot, a worker stores them.
func (e *Events) catchUp(ctx context.Context, namespace int32) {
	_, _ = e.engine.CatchUpEvents(ctx, namespace)
}

// Get returns an event with what it did.
func (e *Events) Get(ctx context.Context, namespace int32, id string) (detail wire.EventDetail, err error) {
	missing := fault.Missing("event", payload.CleanText(id, 200))
	if flow.CheckID(id) != nil {
		return detail, missing
	}
	e.catchUp(ctx, namespace)
	err = e.db.Snapshot(ctx, func(tx *db.Tx) error {
		sql := eventsql.New(tx)
		row, err := sql.GetEvent(ctx, eventsql.GetEventParams{NamespaceID: namespace, ID: id})
		if err != nil {
			return err
		}
		detail = wire.EventDetail{ID: id, Name: row.Name, Key: row.Key, Data: row.Data, At: time.UnixMicro(row.Position).UTC()}
		return addEffects(ctx, sql, namespace, row.Position, &detail)
	})
	if errors.Is(err, pgx.ErrNoRows) {
		err = missing
	}
	return detail, err
}

func addEffects(ctx context.Context, sql *eventsql.Queries, namespace int32, position int64, detail *wire.EventDetail) error {
	kinds := []string{collected, started, woke, skipped, failed}
	effects, err := sql.ListEffects(ctx, eventsql.ListEffectsParams{NamespaceID: namespace, Position: position, Kinds: kinds, MaxRows: MaxEffects})
	if err != nil {
		return err
	}
	for _, row := range effects {
		detail.Effects = append(detail.Effects, wire.EventEffect{Kind: row.Kind, Trigger: row.TriggerName, FlowID: row.FlowID, Detail: row.Detail})
	}
	counts, err := sql.CountEffects(ctx, eventsql.CountEffectsParams{NamespaceID: namespace, Position: position})
	if err != nil {
		return err
	}
	detail.EffectCounts = map[string]int64{}
	for _, row := range counts {
		detail.EffectCounts[row.Kind] = row.Count
	}
	detail.PendingTriggers, err = sql.CountPendingTriggers(ctx, eventsql.CountPendingTriggersParams{NamespaceID: namespace, Position: position})
	return err
}

// first returns the event that has taken an id. Its data is gone if it has expired.
func (e *Events) first(ctx context.Context, namespace int32, id string) (flow.Published, error) {
	sql := eventsql.New(e.db.Direct)
	row, err := sql.GetEvent(ctx, eventsql.GetEventParams{NamespaceID: namespace, ID: id})
	if !errors.Is(err, pgx.ErrNoRows) {
		return flow.Published{Position: row.Position, ID: id, Name: row.Name, Key: row.Key, Data: row.Data}, err
	}
	expired, err := sql.GetExpiredEvent(ctx, eventsql.GetExpiredEventParams{NamespaceID: namespace, ID: id})
	if errors.Is(err, pgx.ErrNoRows) {
		err = fault.New(fault.Unavailable, "busy", "the event that had this id has just expired; try again")
	}
	return flow.Published{Position: expired.Position, ID: id, Name: expired.Name, Key: expired.Key}, err
}

// Windows returns a page of a trigger's windows that have not started their flows, oldest first, and the cursor of the next.
func (e *Events) Windows(ctx context.Context, namespace int32, trigger, cursor string, limit int) (windows []wire.OpenWindow, next string, err error) {
	params := eventsql.ListWindowsParams{NamespaceID: namespace, Name: trigger, MaxRows: int32(limit + 1)}
	if cursor != "" {
		if params.After, err = strconv.ParseInt(cursor, 10, 64); err != nil {
			return nil, "", fault.ErrBadCursor
		}
	}
	if _, err := e.Trigger(ctx, namespace, trigger); err != nil {
		return nil, "", err
	}
	rows, err := eventsql.New(e.db.Direct).ListWindows(ctx, params)
	if len(rows) > limit {
		rows, next = rows[:limit], strconv.FormatInt(rows[limit-1].ID, 10)
	}
	for _, row := range rows {
		w := wire.OpenWindow{Key: row.Key, Size: row.Size, OpenedAt: time.UnixMicro(row.ID).UTC()}
		if !row.Waiting {
			w.DueAt = new(time.UnixMicro(row.DueAt).UTC())
		}
		windows = append(windows, w)
	}
	return windows, next, err
}
