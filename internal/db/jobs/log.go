package jobs

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"
)

const (
	repeatAfter   = time.Minute
	maxRemembered = 256
)

// quietHandler passes on River's warnings and errors, each at most once a
// minute: while the database is away, every poll would log the same line.
type quietHandler struct {
	slog.Handler
	mu   *sync.Mutex
	last map[string]time.Time
}

func newQuietHandler(next slog.Handler) quietHandler {
	return quietHandler{Handler: next, mu: new(sync.Mutex), last: map[string]time.Time{}}
}

func (h quietHandler) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

func (h quietHandler) Handle(ctx context.Context, record slog.Record) error {
	// What a shutdown cuts short is no fault.
	if errors.Is(ctx.Err(), context.Canceled) || h.repeats(record) {
		return nil
	}
	if timedOut(record) {
		record.Level = slog.LevelWarn // as the rest of Sluice logs a slow database
	}
	return h.Handler.Handle(ctx, record)
}

// timedOut goes by the text, because River logs most errors as strings.
func timedOut(record slog.Record) bool {
	for attr := range record.Attrs {
		if strings.Contains(attr.Value.String(), context.DeadlineExceeded.Error()) {
			return true
		}
	}
	return false
}

func (h quietHandler) repeats(record slog.Record) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if record.Time.Sub(h.last[record.Message]) < repeatAfter {
		return true
	}
	if len(h.last) >= maxRemembered {
		clear(h.last)
	}
	h.last[record.Message] = record.Time
	return false
}

func (h quietHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	h.Handler = h.Handler.WithAttrs(attrs)
	return h
}

func (h quietHandler) WithGroup(name string) slog.Handler {
	h.Handler = h.Handler.WithGroup(name)
	return h
}
