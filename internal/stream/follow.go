package stream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/streamsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A reader holds one page at a time, however slow it is.
const (
	pageEvents = 256
	pageBytes  = 128 << 10 // and the event that crosses this
)

var (
	trimmedData = []byte(`{"detail":"frames before this point were trimmed, by retention_maxlen or retention_ttl_ms"}`)
	errNoFlow   = fault.New(fault.NotFound, "not_found", "this flow has been deleted, and its stream with it")
)

// position is a place in a stream.
type position struct {
	flow  uuid.UUID
	after int64
}

// page is a stream's state and the events after a position, at one moment.
type page = streamsql.ReadPagesRow

// reader is one call of Follow.
type reader struct {
	*Streams
	position
	send     func(Event) error
	feed     *feed
	progress *progress // as last sent
}

// Follow sends Open, then the flow's events after lastEventID as they come, and
// returns after End. The caller has checked that the flow may be read. Once it
// has sent Open it waits out a database that is away.
func (s *Streams) Follow(ctx context.Context, flow uuid.UUID, lastEventID string, send func(Event) error) error {
	r := &reader{Streams: s, position: position{flow: flow}, send: send}
	if lastEventID != "" {
		after, err := strconv.ParseUint(lastEventID, 10, 63)
		if err != nil {
			return unknownID(lastEventID)
		}
		r.after = int64(after)
	}
	wake := make(chan struct{}, 1)
	r.feed = s.join(flow, wake)
	defer s.leave(r.feed, wake)

	p, err := r.nextPage(ctx)
	if err != nil {
		return err
	}
	if r.after > p.LastID {
		return unknownID(lastEventID)
	}
	if err := send(Event{Type: Open}); err != nil {
		return err
	}
	return r.follow(ctx, p, wake)
}

func unknownID(id string) error {
	return fault.New(fault.Invalid, "invalid_last_event_id",
		"Last-Event-ID %s is not the id of an event of this stream; leave it out to read from the beginning", payload.Quote(id))
}

func (r *reader) follow(ctx context.Context, p *page, wake <-chan struct{}) error {
	for {
		if err := r.sendPage(p); err != nil {
			return err
		}
		if err := r.sendProgress(ctx); err != nil {
			return err
		}
		if r.after >= p.LastID {
			if p.Ended {
				// Without an outcome the flow has just been replayed or erased, as the next page shows.
				if err := r.sendEnd(ctx, p.Replays); !errors.Is(err, pgx.ErrNoRows) {
					return err
				}
			} else {
				select {
				case <-wake:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
		}
		if err := db.Retry(ctx, func() (err error) { p, err = r.nextPage(ctx); return err }); err != nil {
			return err
		}
	}
}

func (r *reader) nextPage(ctx context.Context) (*page, error) {
	for {
		p, err := r.reads.Do(ctx, r.position)
		if err != nil || !p.Crashed {
			return p, err
		}
		if err := flushStreams(ctx, r.db, []uuid.UUID{r.flow}); err != nil {
			return nil, err
		}
	}
}

func (r *reader) sendPage(p *page) error {
	if r.after < p.TrimmedThrough {
		if err := r.sendAt(p.TrimmedThrough, Trimmed, trimmedData); err != nil {
			return err
		}
	}
	for i, id := range p.Ids {
		if err := r.sendAt(id, p.Types[i], p.Data[i]); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) sendAt(id int64, eventType string, data []byte) error {
	if eventType == Trimmed || eventType == Lost {
		r.gaps.WithLabelValues(eventType).Inc()
	}
	r.after = id
	return r.send(Event{ID: strconv.FormatInt(id, 10), Type: eventType, Data: data})
}

// sendProgress sends the items of the flow's progress that have changed.
func (r *reader) sendProgress(ctx context.Context) error {
	now, err := r.currentProgress(ctx, r.feed)
	if err != nil || now == r.progress {
		return err
	}
	for _, item := range now.items {
		if r.progress == nil || !r.progress.has[string(item)] {
			if err := r.send(Event{Type: Progress, Data: item}); err != nil {
				return err
			}
		}
	}
	r.progress = now
	return nil
}

// sendEnd shares one copy of the outcome among the readers that want it together.
func (r *reader) sendEnd(ctx context.Context, replays int32) error {
	var outcome any
	err := db.Retry(ctx, func() (err error) {
		outcome, err, _ = r.outcomes.Do(fmt.Sprint(r.flow, replays), func() (any, error) {
			row, err := streamsql.New(r.db.Direct).ReadOutcome(context.WithoutCancel(ctx), streamsql.ReadOutcomeParams{UID: r.flow, Replays: replays})
			if err != nil {
				return nil, err
			}
			return payload.Marshal(struct {
				Status string          `json:"status"`
				Output json.RawMessage `json:"output"`
				Error  json.RawMessage `json:"error"`
			}{row.Status, row.Output, row.Error})
		})
		return err
	})
	if err != nil {
		return err
	}
	return r.send(Event{Type: End, Data: outcome.([]byte)})
}

// read answers a batch of readers with one query. Those at one position share a page.
func (s *Streams) read(ctx context.Context, positions []position) ([]db.Result[*page], error) {
	params := streamsql.ReadPagesParams{MaxEvents: pageEvents, MaxBytes: pageBytes}
	indexes := map[position]int32{}
	for _, at := range positions {
		if _, seen := indexes[at]; !seen {
			indexes[at] = int32(len(indexes))
			params.Indexes = append(params.Indexes, indexes[at])
			params.Uids, params.Afters = append(params.Uids, at.flow), append(params.Afters, at.after)
		}
	}
	pages := make([]*page, len(indexes))
	rows, err := streamsql.New(s.db.Direct).ReadPages(ctx, params)
	for _, row := range rows {
		pages[row.I] = &row // a copy, so that a slow reader pins no other's page
	}
	results := make([]db.Result[*page], len(positions))
	for i, at := range positions {
		if results[i].Value = pages[indexes[at]]; results[i].Value == nil {
			results[i].Err = errNoFlow
		}
	}
	return results, err
}
