package http

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/stream"
)

const (
	// keepAliveInterval is well under the time after which proxies and package client give up on a quiet stream.
	keepAliveInterval = 10 * time.Second
	// eventBacklog is how many events may be on their way to one reader, and so share a flush.
	eventBacklog = 16
)

func preflightStream(c *call) error {
	c.allowAnyOrigin()
	header := c.w.Header()
	header.Set("Access-Control-Allow-Methods", http.MethodGet)
	header.Set("Access-Control-Allow-Headers", "Last-Event-ID, Cache-Control")
	header.Set("Access-Control-Max-Age", "86400")
	return c.noContent(nil)
}

// streamFlow answers with a flow's stream, until the flow ends, the reader leaves or the process shuts down.
func (s *Server) streamFlow(c *call, flow uuid.UUID) error {
	after := cmp.Or(c.r.Header.Get("Last-Event-ID"), c.query.values.Get("after"))
	ctx, done := c.waiting()
	defer done()

	// Follow runs in its own goroutine, so that this one can write keep-alives between events.
	events := make(chan stream.Event, eventBacklog)
	var outcome error
	go func() {
		defer close(events)
		defer fault.Contain(&outcome)
		outcome = s.Streams.Follow(ctx, flow, after, func(event stream.Event) error {
			select {
			case events <- event:
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}()
	if _, opened := <-events; !opened { // the first is stream.Open
		return cmp.Or(outcome, error(errShuttingDown))
	}
	c.timer.Stop()
	c.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	c.begin(http.StatusOK, "text/event-stream")
	if c.r.Method == http.MethodHead || !writeEvents(ctx, c.w, events) {
		return nil
	}
	return outcome
}

// writeEvents reports whether it wrote all the events, as opposed to losing its reader.
func writeEvents(ctx context.Context, w http.ResponseWriter, events <-chan stream.Event) bool {
	control := http.NewResponseController(w)
	// A write to a reader that has stalled would otherwise hold up a shutdown.
	deadlineSet := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		_ = control.SetWriteDeadline(time.Now().Add(time.Second))
		close(deadlineSet)
	})
	defer func() {
		if !stop() {
			<-deadlineSet
		}
	}()
	keepAlive := time.NewTicker(keepAliveInterval)
	defer keepAlive.Stop()

	for text := []byte(": open\n\n"); ; {
		_ = control.SetWriteDeadline(transferDeadline(len(text)))
		if ctx.Err() != nil {
			return false
		}
		if _, err := w.Write(text); err != nil || len(events) == 0 && control.Flush() != nil {
			return false
		}
		select {
		case <-keepAlive.C:
			text = []byte(": keep-alive\n\n")
		case event, more := <-events:
			if !more {
				return true
			}
			text = text[:0]
			if event.ID != "" {
				text = fmt.Appendf(text, "id: %s\n", event.ID)
			}
			text = fmt.Appendf(text, "event: %s\ndata: %s\n\n", event.Type, []byte(event.Data))
		}
	}
}
