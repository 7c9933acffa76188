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
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
)

// A reader holds one page at a time, however slow it is.
const (
	pageEvents = 256
	pageBytes  = 128 << 10 // and the event that crosses this
)

const (
	// maxPagesPerQuery bounds the pages that are in memory before their readers have been charged for them.
	maxPagesPerQuery = 64
	// maxQueries bounds the connections that read progress and outcomes, which are not batched.
	maxQueries = 3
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
	account  *pace.Account
	progress *progress // as last sent, without its items
}

// Follow sends Open, then the flow's events after lastEventID as they come, and
// returns after End. The caller has checked that the flow may be read. Once it
// has sent Open it waits out a database that is away. Whatever it is sending is
// charged to the context's pace.Account.
func (s *Streams) Follow(ctx context.Context, flow uuid.UUID, lastEventID string, send func(Event) error) error {
	r := &reader{Streams: s, position: position{flow: flow}, send: send, account: pace.AccountOf(ctx), progress: noProgress}
	defer r.account.Release()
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
		// Readers may share the page, so keep a copy without the events.
		p = &page{LastID: p.LastID, Ended: p.Ended, Replays: p.Replays}
		if err := r.sendProgress(ctx, p); err != nil {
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

// nextPage reads a page, and holds its memory until sendPage.
func (r *reader) nextPage(ctx context.Context) (p *page, err error) {
	err = r.account.Load(ctx, func() error {
		read, err := r.readPage(ctx)
		if err != nil {
			return err
		}
		if err = r.account.Keep(sizeOf(read.Data)); err == nil {
			p = read
		}
		return err
	})
	return p, err
}

func sizeOf(events [][]byte) (bytes int) {
	const eventOverheadBytes = 64
	for _, data := range events {
		bytes += eventOverheadBytes + len(data)
	}
	return bytes
}

func (r *reader) readPage(ctx context.Context) (*page, error) {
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
	defer r.account.Release()
	if r.after < p.TrimmedThrough {
		if err := r.sendAt(p.TrimmedThrough, Trimmed, trimmedData, len(p.Ids) > 0); err != nil {
			return err
		}
	}
	for i, id := range p.Ids {
		if err := r.sendAt(id, p.Types[i], p.Data[i], i+1 < len(p.Ids)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) sendAt(id int64, eventType string, data []byte, more bool) error {
	if eventType == Trimmed || eventType == Lost {
		r.gaps.WithLabelValues(eventType).Inc()
	}
	r.after = id
	return r.send(Event{ID: strconv.FormatInt(id, 10), Type: eventType, Data: data, More: more})
}

// sendProgress sends the flow's summary and the items of its progress, if they have changed.
func (r *reader) sendProgress(ctx context.Context, p *page) error {
	defer r.account.Release()
	var events []Event
	endings := p.Replays
	if p.Ended {
		endings++
	}
	err := r.load(ctx, func() error {
		now, err := r.currentProgress(ctx, r.feed, r.progress, endings)
		if err != nil || now == nil {
			return err
		}
		if err := r.account.Keep(sizeOf(now.items)); err != nil {
			return err
		}
		for i, item := range now.items {
			switch {
			case r.progress.has[hashOf(item)]:
			case i == 0:
				events = append(events, Event{Type: Summary, Data: item})
			default:
				events = append(events, Event{Type: Progress, Data: item})
			}
		}
		r.progress = now.withoutItems()
		return nil
	})
	for i := 0; i < len(events) && err == nil; i++ {
		events[i].More = i+1 < len(events)
		err = r.send(events[i])
	}
	return err
}

// sendEnd shares one query among the readers that want the outcome together.
func (r *reader) sendEnd(ctx context.Context, replays int32) error {
	defer r.account.Release()
	var data []byte
	err := r.load(ctx, func() error {
		outcome, err, _ := r.outcomes.Do(fmt.Sprint(r.flow, replays), func() (any, error) {
			return r.readOutcome(context.WithoutCancel(ctx), replays)
		})
		if err != nil {
			return err
		}
		if err = r.account.Keep(len(outcome.([]byte))); err == nil {
			data = outcome.([]byte)
		}
		return err
	})
	if err != nil {
		return err
	}
	return r.send(Event{Type: End, Data: data})
}

func (r *reader) readOutcome(ctx context.Context, replays int32) ([]byte, error) {
	if err := r.queries.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer r.queries.Release(1)
	row, err := streamsql.New(r.db.Direct).ReadOutcome(ctx, streamsql.ReadOutcomeParams{UID: r.flow, Replays: replays})
	if err != nil {
		return nil, err
	}
	return payload.Marshal(struct {
		Status string          `json:"status"`
		Output json.RawMessage `json:"output"`
		Error  json.RawMessage `json:"error"`
	}{row.Status, row.Output, row.Error})
}

// load calls read until it has had both the database and the memory that it needs.
func (r *reader) load(ctx context.Context, read func() error) error {
	return db.Retry(ctx, func() error {
		r.account.Release()
		return r.account.Load(ctx, read)
	})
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
