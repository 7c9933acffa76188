package stream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/streamsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
)

const (
	// MaxFrameBytes bounds one frame's JSON.
	MaxFrameBytes = 64 << 10
	// MaxFramesPerCall bounds one Append.
	MaxFramesPerCall = 20_000
)

var whileBusy = pace.Backoff{First: time.Millisecond, Longest: time.Second, GiveUpAfter: 2 * time.Second}

var errBusy = fault.New(fault.Unavailable, "overloaded", "another write to this task is taking long; send the frames again with the same seq")

// call is one Append.
type call struct {
	queue.Write
	seq    int64
	frames []json.RawMessage
}

func (c call) size() (n int) {
	for _, frame := range c.frames {
		n += len(frame)
	}
	return n
}

// Append adds frames, which are compact JSON, to the stream of a lease's flow:
// all of them or none. A seq that the lease has already used adds nothing.
func (s *Streams) Append(ctx context.Context, namespace int32, lease queue.Lease, seq int64, frames []json.RawMessage) error {
	if err := check(seq, frames); err != nil {
		return err
	}
	c := call{Write: queue.Write{Lease: lease, Namespace: namespace}, seq: seq, frames: frames}
	err := whileBusy.Retry(ctx, func(err error) bool { return errors.Is(err, errBusy) }, func() error {
		_, err := s.appends.Do(ctx, c)
		return err
	})
	if fault.Is(err, fault.Conflict) {
		return s.unlessRepeated(ctx, c, err)
	}
	return err
}

func check(seq int64, frames []json.RawMessage) error {
	if seq < 0 {
		return fault.Field("/seq", "seq must not be negative: number a lease's calls 1, 2, 3 and so on")
	}
	if len(frames) > MaxFramesPerCall {
		return fault.New(fault.TooLarge, "too_large", "%d frames are over the limit of %d for one call; send them in several",
			len(frames), MaxFramesPerCall).At("/frames")
	}
	for i, frame := range frames {
		err := payload.CheckSize("a frame", frame)
		if len(frame) > MaxFrameBytes {
			err = fault.New(fault.TooLarge, "too_large", "a frame of %d bytes is over the limit of %d KiB (%d bytes); split it", len(frame), MaxFrameBytes>>10, MaxFrameBytes)
		} else if bytes.ContainsAny(frame, "\r\n") {
			err = errors.New("stream: a frame is not compact JSON")
		}
		if err != nil {
			return fault.Under(fmt.Sprintf("/frames/%d", i), err)
		}
	}
	return nil
}

// unlessRepeated returns the refusal of a lost lease, unless the call took effect while the lease was live.
func (s *Streams) unlessRepeated(ctx context.Context, c call, refusal error) error {
	seen, err := streamsql.New(s.db.Direct).ReadCallsOfLease(ctx, streamsql.ReadCallsOfLeaseParams{
		FlowUID: c.Flow, Task: c.Seq, Epoch: c.Epoch, NamespaceID: c.Namespace,
	})
	if errors.Is(err, pgx.ErrNoRows) || (err == nil && !callSet(seen).has(c.seq)) {
		return refusal
	}
	return err
}

// write commits a batch of calls. It locks their tasks, without waiting, and then their streams.
func (s *Streams) write(ctx context.Context, calls []call) ([]db.Result[struct{}], error) {
	results := make([]db.Result[struct{}], len(calls))
	writes := make([]queue.Write, len(calls))
	for i, c := range calls {
		writes[i] = c.Write
	}
	return results, s.db.Tx(ctx, func(tx *db.Tx) error {
		standings, _, err := s.queue.TryFence(ctx, tx, writes)
		if err != nil {
			return err
		}
		var live []fencedCall
		for i, standing := range standings {
			switch {
			case standing.Busy:
				results[i].Err = errBusy
			case !standing.Live():
				results[i].Err = standing.Lost.Fault()
			case len(calls[i].frames) > 0:
				metadata, err := engine.DecodeTaskMetadata(standing.Metadata)
				if err != nil {
					return err
				}
				live = append(live, fencedCall{calls[i], standing.Step, int32(metadata.Attempt)})
			}
		}
		if len(live) == 0 {
			return nil
		}
		added, err := s.appendCalls(ctx, tx, live)
		tx.AfterCommit(func() { s.frames.Add(float64(added)) })
		return err
	})
}
