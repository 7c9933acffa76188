package stream

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/streamsql"
)

// crashJump is added to a stream's ids after a crash. A reader may hold the id
// of a frame that was lost, so no later event may have that id or a lower one.
const crashJump = 1 << 32

var lostData = []byte(`{"detail":"the database crashed, so buffered frames written just before this point may be lost; durability_mode durable prevents that"}`)

// logs are the streams that one transaction has locked, and what it adds to them.
type logs struct {
	tx        *db.Tx
	streams   map[uuid.UUID]*streamsql.LockStreamsRow
	changed   map[uuid.UUID]bool
	events    streamsql.InsertEventsParams
	mustFlush bool // the commit has to wait for the disk
}

// lockLogs locks those of the flows' streams that exist, and records a crash in
// any that had buffered frames when it happened.
func lockLogs(ctx context.Context, tx *db.Tx, flows []uuid.UUID) (*logs, error) {
	queries := streamsql.New(tx)
	if err := queries.BeginEra(ctx); err != nil {
		return nil, err
	}
	rows, err := queries.LockStreams(ctx, flows)
	if err != nil {
		return nil, err
	}
	l := &logs{tx: tx, streams: map[uuid.UUID]*streamsql.LockStreamsRow{}, changed: map[uuid.UUID]bool{}}
	for _, stream := range rows {
		l.streams[stream.FlowUID] = &stream
		if stream.Crashed {
			stream.LastID += crashJump
			stream.Buffered = false
			l.add(stream.FlowUID, Lost, lostData)
		}
	}
	return l, nil
}

func (l *logs) add(flow uuid.UUID, eventType string, data []byte) {
	stream := l.streams[flow]
	stream.LastID++
	l.changed[flow] = true
	l.events.Uids = append(l.events.Uids, flow)
	l.events.Ids = append(l.events.Ids, stream.LastID)
	l.events.Frames = append(l.events.Frames, stream.Frames+1)
	l.events.Types = append(l.events.Types, eventType)
	l.events.Data = append(l.events.Data, data)
	// An asynchronous commit is safe only once the stream is durably marked as buffered, or a crash could lose frames unnoticed.
	l.mustFlush = l.mustFlush || !stream.Buffered
	if eventType == Frame {
		stream.Frames++
		stream.Buffered = !stream.Durable
	}
}

// markFlushed marks the streams as wholly on disk, which this commit makes true.
func (l *logs) markFlushed() {
	for flow, stream := range l.streams {
		if stream.Buffered {
			stream.Buffered, l.changed[flow], l.mustFlush = false, true, true
		}
	}
}

func (l *logs) save(ctx context.Context) error {
	if len(l.changed) == 0 {
		return nil
	}
	var rows streamsql.SaveStreamsParams
	var overlong []uuid.UUID
	for flow := range l.changed {
		stream := l.streams[flow]
		rows.Uids = append(rows.Uids, flow)
		rows.LastIds = append(rows.LastIds, stream.LastID)
		rows.Frames = append(rows.Frames, stream.Frames)
		rows.Buffered = append(rows.Buffered, stream.Buffered)
		if stream.Frames > stream.MaxFrames {
			overlong = append(overlong, flow)
		}
	}
	for flow := range l.changed {
		l.tx.Hint(framesTopic(flow))
	}
	queries := streamsql.New(l.tx)
	err := errors.Join(queries.InsertEvents(ctx, l.events), queries.SaveStreams(ctx, rows))
	if len(overlong) > 0 {
		err = errors.Join(err, queries.Trim(ctx, overlong))
	}
	if !l.mustFlush {
		err = errors.Join(err, queries.CommitAsynchronously(ctx))
	}
	return err
}

// flushStreams records any crash that the flows' streams have been through, and
// flushes them, so that a later crash casts no doubt on what they hold now.
func flushStreams(ctx context.Context, d *db.DB, flows []uuid.UUID) error {
	return d.Tx(ctx, func(tx *db.Tx) error {
		l, err := lockLogs(ctx, tx, flows)
		if err != nil {
			return err
		}
		l.markFlushed()
		return l.save(ctx)
	})
}
