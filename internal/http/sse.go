package http

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/sluiceflow/sluice/internal/stream"
)

// keepAliveInterval is well under the time after which proxies and package client give up on a quiet stream.
const keepAliveInterval = 10 * time.Second

var errReaderGone = errors.New("the stream's reader has gone")

// eventWriter writes server-sent events, and comments while there are none. It has no
// buffer or goroutine of its own, so a slow reader holds only the event that is being sent.
type eventWriter struct {
	ctx     context.Context
	w       http.ResponseWriter
	control *http.ResponseController

	mu        sync.Mutex
	keepAlive *time.Timer // nil unless the stream is open
	unwatch   func()
}

func newEventWriter(ctx context.Context, w http.ResponseWriter) *eventWriter {
	return &eventWriter{ctx: ctx, w: w, control: http.NewResponseController(w)}
}

func (e *eventWriter) open() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	// A write to a reader that has stalled would otherwise hold up a shutdown.
	deadlineSet := make(chan struct{})
	stop := context.AfterFunc(e.ctx, func() {
		_ = e.control.SetWriteDeadline(time.Now().Add(time.Second))
		close(deadlineSet)
	})
	e.unwatch = func() {
		if !stop() {
			<-deadlineSet
		}
	}
	e.keepAlive = time.AfterFunc(keepAliveInterval, func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		// When a write fails, net/http ends the request's context.
		if e.keepAlive != nil && e.write(true, []byte(": keep-alive\n\n")) == nil {
			e.keepAlive.Reset(keepAliveInterval)
		}
	})
	return e.write(true, []byte(": open\n\n"))
}

func (e *eventWriter) send(event stream.Event) error {
	var head []byte
	if event.ID != "" {
		head = fmt.Appendf(head, "id: %s\n", event.ID)
	}
	head = fmt.Appendf(head, "event: %s\ndata: ", event.Type)
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.write(!event.More, head, event.Data, []byte("\n\n"))
}

// write needs e.mu.
func (e *eventWriter) write(flush bool, parts ...[]byte) error {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	_ = e.control.SetWriteDeadline(transferDeadline(size))
	if e.ctx.Err() != nil {
		return errReaderGone
	}
	for _, part := range parts {
		if _, err := e.w.Write(part); err != nil {
			return errReaderGone
		}
	}
	if flush && e.control.Flush() != nil {
		return errReaderGone
	}
	return nil
}

// close ends all use of the ResponseWriter.
func (e *eventWriter) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.keepAlive != nil {
		e.keepAlive.Stop()
		e.keepAlive = nil
		e.unwatch()
	}
}
