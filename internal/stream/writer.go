package stream

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/streamsql"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/queue"
)

// fencedCall is a call whose lease is live, and whose task is locked.
type fencedCall struct {
	call
	step    string
	attempt int32
}

type stepKey struct {
	flow uuid.UUID
	hash [sha256.Size]byte
}

func (c fencedCall) key() stepKey { return stepKey{c.Flow, sha256.Sum256([]byte(c.step))} }

// writer is the lease that last wrote frames for a step.
type writer = streamsql.StreamWriter

// startsOver reports whether next begins its step's answer again, as opposed to
// being its first writer or going on after an await.
func (s *Streams) startsOver(ctx context.Context, tx *db.Tx, previous, next *writer) (bool, error) {
	if previous == nil {
		if next.Attempt > 1 || next.Epoch == 1 {
			return next.Attempt > 1, nil
		}
		previous = &writer{Task: next.Task, Epoch: next.Epoch - 1}
	}
	if previous.Task != next.Task {
		// Within a generation, only an await that had to wait makes a new task for the same attempt.
		outline, err := s.engine.Outline(ctx, tx, next.FlowUID)
		if outline.IsEarlier(previous.Task) {
			next.Kept = 0 // checkpoints end with their generation
			return true, err
		}
		return previous.Attempt != next.Attempt || previous.Replays != next.Replays, err
	}
	// The same task under a new lease: the old one's receipt says how it ended.
	old := queue.Lease{TaskID: queue.TaskID{Flow: next.FlowUID, Seq: previous.Task}, Epoch: previous.Epoch}
	standings, _, err := s.queue.TryFence(ctx, tx, []queue.Write{{Lease: old, Namespace: queue.AllNamespaces, Verb: queue.VerbAwait}})
	return err == nil && !standings[0].Repeat, err
}

// appendCalls writes the frames of calls that are not repeats, and counts them.
func (s *Streams) appendCalls(ctx context.Context, tx *db.Tx, calls []fencedCall) (added int, err error) {
	queries := streamsql.New(tx)
	replays, err := createStreams(ctx, queries, calls)
	if err != nil {
		return 0, err
	}
	logs, err := lockLogs(ctx, tx, slices.Collect(maps.Keys(replays)))
	if err != nil {
		return 0, err
	}
	writers, err := readWriters(ctx, queries, calls)
	if err != nil {
		return 0, err
	}
	changed := map[stepKey]*writer{}
	for _, c := range calls {
		key := c.key()
		step, err := payload.Marshal(c.step)
		if err != nil {
			return 0, err
		}
		head := fmt.Sprintf(`{"step":%s,"attempt":%d`, step, c.attempt)
		w := writers[key]
		if w == nil || w.Task != c.Seq || w.Epoch != c.Epoch {
			w = &writer{FlowUID: c.Flow, StepHash: key.hash[:], Task: c.Seq, Epoch: c.Epoch, Attempt: c.attempt, Replays: replays[c.Flow]}
			if previous := writers[key]; previous != nil {
				w.Frames, w.Kept = previous.Frames, previous.Kept
			}
			if again, err := s.startsOver(ctx, tx, writers[key], w); err != nil {
				return 0, err
			} else if again {
				logs.add(c.Flow, Reset, fmt.Appendf(nil, `%s,"keep":%d}`, head, w.Kept))
				w.Frames = w.Kept
			}
			writers[key] = w
			// If a crash forgot this writer, the next one's frames would follow its own with no reset.
			logs.mustFlush = true
		}
		if callSet(w.Calls).has(c.seq) {
			continue
		}
		w.Calls, changed[key] = callSet(w.Calls).with(c.seq), w
		for _, frame := range c.frames {
			logs.add(c.Flow, Frame, slices.Concat([]byte(head), []byte(`,"data":`), frame, []byte("}")))
		}
		w.Frames += int64(len(c.frames))
		added += len(c.frames)
	}
	return added, errors.Join(saveWriters(ctx, queries, changed), logs.save(ctx))
}

// createStreams makes the streams that are missing, and returns each flow's count of replays.
func createStreams(ctx context.Context, queries *streamsql.Queries, calls []fencedCall) (map[uuid.UUID]int32, error) {
	uids := make([]uuid.UUID, len(calls))
	for i, c := range calls {
		uids[i] = c.Flow
	}
	flows, err := queries.ReadWritingFlows(ctx, uids)
	if err != nil {
		return nil, err
	}
	replays := make(map[uuid.UUID]int32, len(flows))
	var missing streamsql.CreateStreamsParams
	for _, f := range flows {
		replays[f.UID] = f.Replays
		if f.Policy == nil {
			continue
		}
		var frozen policy.Overrides
		if err := json.Unmarshal(f.Policy, &frozen); err != nil {
			return nil, fmt.Errorf("read the policy of flow %s: %w", f.UID, err)
		}
		p := frozen.Resolve().Stream
		missing.Uids = append(missing.Uids, f.UID)
		missing.MaxFrames = append(missing.MaxFrames, int64(p.MaxLen))
		missing.TtlsMs = append(missing.TtlsMs, int64(p.TTL))
		missing.Durables = append(missing.Durables, p.Durable())
	}
	if len(missing.Uids) > 0 {
		err = queries.CreateStreams(ctx, missing)
	}
	return replays, err
}

func readWriters(ctx context.Context, queries *streamsql.Queries, calls []fencedCall) (map[stepKey]*writer, error) {
	var keys streamsql.ReadWritersParams
	for _, c := range calls {
		key := c.key()
		keys.Uids, keys.StepHashes = append(keys.Uids, key.flow), append(keys.StepHashes, key.hash[:])
	}
	rows, err := queries.ReadWriters(ctx, keys)
	writers := make(map[stepKey]*writer, len(calls))
	for _, w := range rows {
		writers[stepKey{w.FlowUID, [sha256.Size]byte(w.StepHash)}] = &w
	}
	return writers, err
}

func saveWriters(ctx context.Context, queries *streamsql.Queries, writers map[stepKey]*writer) error {
	var rows streamsql.SaveWritersParams
	for _, w := range writers {
		rows.Uids = append(rows.Uids, w.FlowUID)
		rows.StepHashes = append(rows.StepHashes, w.StepHash)
		rows.Tasks = append(rows.Tasks, w.Task)
		rows.Epochs = append(rows.Epochs, w.Epoch)
		rows.Attempts = append(rows.Attempts, w.Attempt)
		rows.Replays = append(rows.Replays, w.Replays)
		rows.Frames = append(rows.Frames, w.Frames)
		rows.Kept = append(rows.Kept, w.Kept)
		rows.Calls = append(rows.Calls, callSet(w.Calls).literal())
	}
	return queries.SaveWriters(ctx, rows)
}
