package event

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// A window that waits for a live flow looks again after a tenth of its age, within these bounds.
	soonestLook, latestLook = 100 * time.Millisecond, 2 * time.Second
	closedPerPass           = 1000
	microsPerMilli          = 1000
)

// arrival is an event for the window of a key.
type arrival struct {
	key string
	cause
}

// window gathers the events of one key for one flow, which is how a trigger debounces or batches.
// Its ID is the position of its first event. That and DueAt are times, in microseconds since 1970.
type window struct {
	eventsql.OpenWindowsRow
	closed bool // it takes no more events
}

// takes reports whether an event of a size belongs in the window. One that waits for a live flow goes on collecting.
func (w *window) takes(position int64, bytes int32) bool {
	return !w.closed && (w.Waiting || position < w.DueAt) && w.Bytes+bytes < payload.MaxBytes
}

// add takes an event, and works out when the window closes.
func (w *window) add(spec *wire.TriggerWindow, position int64, bytes int32) {
	w.Size, w.Bytes = w.Size+1, w.Bytes+bytes
	if !w.Waiting {
		w.DueAt = math.MaxInt64
		if spec.QuietMs > 0 {
			w.DueAt = position + spec.QuietMs*microsPerMilli
		}
		if spec.MaxWaitMs > 0 {
			w.DueAt = min(w.DueAt, w.ID+spec.MaxWaitMs*microsPerMilli)
		}
	}
	if w.Size >= spec.MaxSize {
		w.close(position)
	}
}

func (w *window) close(at int64) { w.closed, w.DueAt = true, min(w.DueAt, at) }

// planCollecting puts events in their windows, and returns the function that stores that.
func (p *pass) planCollecting(ctx context.Context, sql *eventsql.Queries, spec *triggerSpec, revision int32, arrivals []arrival) (func(context.Context, *eventsql.Queries) error, error) {
	if len(arrivals) == 0 {
		return func(context.Context, *eventsql.Queries) error { return nil }, nil
	}
	var keys []string
	for _, a := range arrivals {
		keys = append(keys, a.key)
	}
	rows, err := sql.OpenWindows(ctx, eventsql.OpenWindowsParams{TriggerID: p.trigger, Keys: slices.Compact(slices.Sorted(slices.Values(keys)))})
	var changed []*window
	newest := map[string]*window{}
	for _, row := range rows {
		newest[row.Key] = &window{OpenWindowsRow: row}
		changed = append(changed, newest[row.Key])
	}
	members := eventsql.AddWindowEventsParams{TriggerID: p.trigger, NamespaceID: p.namespace}
	for _, a := range arrivals {
		w, bytes := newest[a.key], int32(len(a.JSON())+len(","))
		if w == nil || !w.takes(a.Position, bytes) {
			if w != nil {
				w.close(a.Position)
			}
			w = &window{OpenWindowsRow: eventsql.OpenWindowsRow{ID: a.Position, Key: a.key}}
			newest[a.key], changed = w, append(changed, w)
		}
		w.add(spec.Window, a.Position, bytes)
		members.WindowID, members.Position = append(members.WindowID, w.ID), append(members.Position, a.Position)
		p.addEffect(collected, uuid.Nil, "", "in the window of key "+payload.Quote(a.key), a.Position)
	}
	windows := eventsql.PutWindowsParams{TriggerID: p.trigger, Revision: revision}
	for _, w := range changed {
		windows.ID, windows.Key, windows.DueAt = append(windows.ID, w.ID), append(windows.Key, w.Key), append(windows.DueAt, w.DueAt)
		windows.Size, windows.Bytes, windows.Closed = append(windows.Size, w.Size), append(windows.Bytes, w.Bytes), append(windows.Closed, w.closed)
	}
	return func(ctx context.Context, sql *eventsql.Queries) error {
		return errors.Join(sql.PutWindows(ctx, windows), sql.AddWindowEvents(ctx, members))
	}, err
}

// planWindows closes the windows from before a revision, or else starts the flows of those that are due.
func (p *pass) planWindows(ctx context.Context, sql *eventsql.Queries, revision int32, dueBy int64) error {
	if old, err := sql.HasOldWindows(ctx, eventsql.HasOldWindowsParams{TriggerID: p.trigger, Revision: revision}); err != nil || old {
		p.write = func(ctx context.Context, sql *eventsql.Queries) error {
			return sql.CloseOldWindows(ctx, eventsql.CloseOldWindowsParams{TriggerID: p.trigger, Revision: revision, Now: dueBy, MaxRows: closedPerPass})
		}
		return err
	}
	wanted := eventsql.DueWindowsParams{TriggerID: p.trigger, DueBy: dueBy, MaxRevision: p.Revision, MaxRows: p.maxEvents}
	if p.Paused {
		wanted.MaxRevision--
	}
	due, err := sql.DueWindows(ctx, wanted)
	if err != nil || len(due) == 0 {
		return err
	}
	ready, postponed, err := p.chooseWindows(ctx, sql, due)
	if err != nil {
		return err
	}
	fired, err := p.planFlowsOf(ctx, sql, ready)
	p.write = func(ctx context.Context, sql *eventsql.Queries) error {
		return errors.Join(sql.PostponeWindows(ctx, postponed), sql.DeleteWindows(ctx, eventsql.DeleteWindowsParams{TriggerID: p.trigger, Ids: fired}))
	}
	return err
}

// chooseWindows divides due windows into those that start their flows now, and those that wait for an older window or a live flow.
func (p *pass) chooseWindows(ctx context.Context, sql *eventsql.Queries, due []eventsql.DueWindowsRow) (ready []eventsql.DueWindowsRow, postponed eventsql.PostponeWindowsParams, _ error) {
	var keys []string
	for _, w := range due {
		keys = append(keys, w.Key)
	}
	last, err := p.liveLastFlows(ctx, sql, keys)
	if err != nil {
		return nil, postponed, err
	}
	postponed.TriggerID = p.trigger
	chosen := map[string]int64{} // the last window of each key
	var bytes, size int32
	for _, w := range due {
		spec, err := p.spec(ctx, w.Revision)
		if err != nil {
			return nil, postponed, err
		}
		if w.Previous != chosen[w.Key] || spec.Overlap == overlapSkip && (last[w.Key].live || w.Previous != 0) {
			pause := min(max((p.Now-w.ID)/10, soonestLook.Microseconds()), latestLook.Microseconds())
			postponed.ID, postponed.DueAt = append(postponed.ID, w.ID), append(postponed.DueAt, p.Now+pause)
			continue
		}
		if bytes, size = bytes+w.Bytes, size+w.Size; len(ready) > 0 && (bytes > passBytes || size > MaxWindowSize) {
			break
		}
		ready, chosen[w.Key] = append(ready, w), w.ID
	}
	return ready, postponed, nil
}

// planFlowsOf prepares the flows of as many windows as the pass has room for, and returns their ids.
func (p *pass) planFlowsOf(ctx context.Context, sql *eventsql.Queries, ready []eventsql.DueWindowsRow) (fired []int64, _ error) {
	wanted := eventsql.WindowEventsParams{TriggerID: p.trigger}
	var bytes int
	for _, w := range ready {
		wanted.Ids, bytes = append(wanted.Ids, w.ID), bytes+int(w.Bytes)
	}
	if err := p.awaitRoom(ctx, bytes); err != nil {
		return nil, err
	}
	rows, err := sql.WindowEvents(ctx, wanted)
	if err != nil {
		return nil, err
	}
	causes := map[int64][]cause{}
	for _, row := range rows {
		causes[row.WindowID] = append(causes[row.WindowID], cause{flow.Published{Position: row.Position, ID: row.ID, Name: row.Name, Key: row.Key, Data: row.Data, Masked: row.Masked}, row.Chain})
	}
	for i, w := range ready {
		if i > 0 && p.full() {
			break
		}
		if len(causes[w.ID]) != int(w.Size) {
			return nil, errStale // another worker has started its flow
		}
		slices.SortFunc(causes[w.ID], func(a, b cause) int { return cmp.Compare(a.Position, b.Position) })
		spec := p.specs[w.Revision]
		overlap := spec.Overlap
		if overlap == overlapSkip {
			overlap = overlapAwaited
		}
		if err := p.planLaunch(ctx, spec, w.Key, overlap, causes[w.ID]); err != nil {
			return nil, err
		}
		fired = append(fired, w.ID)
	}
	return fired, nil
}
