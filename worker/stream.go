package worker

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"

	"github.com/sluiceflow/sluice/internal/runner"
)

const (
	maxFrameBytes = 64 << 10
	// The queue's bounds are also those of one call.
	maxQueuedBytes  = 1 << 20
	maxQueuedFrames = 1000
)

var errStreamClosed = errors.New("the activity has returned")

// stream sends a lease's frames, one call at a time. Frames that arrive during
// a call make up the next, so there is no batching timer.
type stream struct {
	lease  *runner.Lease
	source *apiSource

	mu      sync.Mutex
	changed sync.Cond
	queue   []json.RawMessage
	bytes   int
	seq     int64
	sending bool
	sent    int64 // the seq of the last call that has ended
	err     error
}

func newStream(lease *runner.Lease, source *apiSource) *stream {
	s := &stream{lease: lease, source: source}
	s.changed.L = &s.mu
	return s
}

func (s *stream) add(frame json.RawMessage) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.err == nil && (s.bytes+len(frame) > maxQueuedBytes || len(s.queue) == maxQueuedFrames) {
		s.changed.Wait()
	}
	if s.err != nil {
		return s.err
	}
	s.queue = append(s.queue, frame)
	s.bytes += len(frame)
	if !s.sending {
		s.sending = true
		go s.send()
	}
	return nil
}

func (s *stream) send() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue) > 0 && s.err == nil {
		s.seq++
		seq, frames := s.seq, s.queue
		s.queue, s.bytes = nil, 0
		s.changed.Broadcast()

		s.mu.Unlock()
		err := s.lease.Write(func(ctx context.Context) error { return s.source.appendFrames(ctx, s.lease.Task, seq, frames) })
		if err != nil {
			s.lease.Log(slog.LevelWarn, "stream frames were not recorded", "error", err)
		}
		s.mu.Lock()
		s.err, s.sent = err, seq
		s.changed.Broadcast()
	}
	s.sending = false
	s.changed.Broadcast()
}

// flush waits until the frames added so far are sent or given up.
func (s *stream) flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := s.seq
	if len(s.queue) > 0 {
		last++
	}
	for s.sending && s.sent < last {
		s.changed.Wait()
	}
}

// close waits until every frame is sent or given up.
func (s *stream) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.sending {
		s.changed.Wait()
	}
	s.err = errStreamClosed
}
