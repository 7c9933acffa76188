package http

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/stream"
)

// streamFlow answers with a flow's stream, until the flow ends, the reader leaves or the process shuts down.
func (s *Server) streamFlow(c *call, flow uuid.UUID) error {
	after := cmp.Or(c.r.Header.Get("Last-Event-ID"), c.query.values.Get("after"))
	ctx, done := c.waiting()
	defer done()

	out := newEventWriter(ctx, c.w)
	defer out.close()
	err := s.Streams.Follow(ctx, flow, after, func(event stream.Event) error {
		if event.Type != stream.Open {
			return out.send(event)
		}
		c.timer.Stop()
		c.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
		if c.begin(http.StatusOK, "text/event-stream"); c.r.Method == http.MethodHead {
			return errReaderGone
		}
		return out.open()
	})
	switch {
	case errors.Is(err, errReaderGone):
		return nil
	case c.status == 0 && s.closing.Err() != nil:
		return errShuttingDown
	}
	return err
}
