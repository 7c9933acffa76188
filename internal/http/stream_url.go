package http

import (
	"net/http"

	"github.com/sluiceflow/sluice/internal/fault"
)

// Stream URLs, like the signal URLs in signal_page.go, need no key: the signed token is the credential.

const streamURLPattern = "/streams/{token}"

func (s *Server) streamByURL(c *call) error {
	c.allowAnyOrigin()
	uid, err := s.Engine.OpenStreamLink(c.param("token"))
	if err != nil {
		return err
	}
	return s.streamFlow(c, uid)
}

// askBrowserToReconnect answers a temporary fault on a stream URL with a stream that
// ends at once. EventSource reconnects after that, but gives up for good on a 503.
func (c *call) askBrowserToReconnect(f *fault.Error) {
	c.allowAnyOrigin()
	// A write fails only when the reader has gone.
	_ = c.write(http.StatusOK, "text/event-stream", []byte(": "+f.Code+"\nretry: "+retryAfterSeconds+"000\n\n"))
}

func preflightStream(c *call) error {
	c.allowAnyOrigin()
	header := c.w.Header()
	header.Set("Access-Control-Allow-Methods", http.MethodGet)
	header.Set("Access-Control-Allow-Headers", "Last-Event-ID, Cache-Control")
	header.Set("Access-Control-Max-Age", "86400")
	return c.noContent(nil)
}
