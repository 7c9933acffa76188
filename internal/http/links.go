package http

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// These routes need no key: the signed token in the URL is the credential.

const streamURLPattern = "/streams/{token}"

// signalPage is what pages/signal.html shows. It has a button when it has a Signal.
type signalPage struct {
	Title, Message  string
	Signal, Payload string
	Once            string // the idempotency key of the button
}

func (c *call) signalPage(status int, page signalPage) error {
	text, err := render("signal.html", page)
	if err != nil {
		return err
	}
	return c.html(status, text)
}

func (c *call) fromBrowser() bool { return strings.Contains(c.r.Header.Get("Accept"), "text/html") }

func (s *Server) showSignalPage(c *call) error {
	c.asHTML = c.fromBrowser()
	link, err := s.Engine.OpenSignalLink(c.param("token"))
	if err != nil {
		return err
	}
	var fixed bytes.Buffer
	_ = json.Indent(&fixed, link.Payload, "", "  ") // writes nothing when there is no payload
	return c.signalPage(http.StatusOK, signalPage{Title: "Please confirm", Signal: link.Name, Payload: fixed.String(), Once: rand.Text()})
}

func (s *Server) sendSignalByURL(c *call) error {
	c.asHTML = c.fromBrowser()
	link, err := s.Engine.OpenSignalLink(c.param("token"))
	if err != nil {
		return err
	}
	value := link.Payload
	if value == nil {
		if value, err = c.readCallback(); err != nil {
			return err
		}
	}
	key := cmp.Or(c.r.Header.Get("Idempotency-Key"), c.query.values.Get("once"))
	if err = s.Engine.Signal(c.ctx, link.UID, link.Name, payload.OrNull(value), key); err == nil && c.asHTML {
		return c.signalPage(http.StatusAccepted, signalPage{Title: "Sent", Message: "You can close this page."})
	}
	return c.acknowledge(http.StatusAccepted, err)
}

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
