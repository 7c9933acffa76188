package stream

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/streamsql"
)

const (
	sweepStreams = 500    // in one transaction
	sweepEvents  = 10_000 // likewise
	sweepLength  = 10 * time.Second
)

// Sweep flushes buffered streams and deletes frames whose TTL has passed. What
// it has no time for is left to the next call.
func Sweep(ctx context.Context, d *db.DB) error {
	deadline := time.Now().Add(sweepLength)
	buffered, err := streamsql.New(d.Direct).ListBuffered(ctx)
	if err != nil {
		return err
	}
	for flows := range slices.Chunk(buffered, sweepStreams) {
		if err := flushStreams(ctx, d, flows); err != nil || time.Now().After(deadline) {
			return err
		}
	}
	for more := true; more && err == nil && time.Now().Before(deadline); {
		err = d.Tx(ctx, func(tx *db.Tx) (err error) {
			more, err = expire(ctx, streamsql.New(tx))
			return err
		})
	}
	return err
}

func expire(ctx context.Context, queries *streamsql.Queries) (more bool, err error) {
	checked, err := queries.CheckExpiry(ctx, sweepStreams)
	if err != nil || len(checked) == 0 {
		return false, err
	}
	var expired []uuid.UUID
	for _, stream := range checked {
		if stream.Expired {
			expired = append(expired, stream.FlowUID)
		}
	}
	deleted, err := queries.DeleteEvents(ctx, streamsql.DeleteEventsParams{Uids: expired, MaxRows: sweepEvents})
	if err != nil || deleted == sweepEvents {
		return true, err
	}
	return len(checked) == sweepStreams, queries.FinishExpiry(ctx, expired)
}

// EraseFlows deletes the streams of flows, up to limit rows of each table, and
// returns the largest count among the tables. Fewer than limit means that none are left.
func EraseFlows(ctx context.Context, tx *db.Tx, flows []uuid.UUID, limit int) (int, error) {
	queries := streamsql.New(tx)
	writers, err := queries.DeleteStreams(ctx, streamsql.DeleteStreamsParams{Uids: flows, MaxRows: int32(limit)})
	if err != nil {
		return 0, err
	}
	events, err := queries.DeleteEvents(ctx, streamsql.DeleteEventsParams{Uids: flows, MaxRows: int32(limit)})
	return int(max(writers, events)), err
}
