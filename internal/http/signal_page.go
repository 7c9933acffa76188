package http

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// signalPage is what pages/signal.html shows.
type signalPage struct {
	Title, Question, Message string
	Answer                   *shownSignal // what was sent
	AnsweredAt               string
	Offer                    *shownSignal // what the button would send
	Action                   string       // the button's URL
}

type shownSignal struct{ Name, Payload string }

func showSignal(name string, value []byte) *shownSignal {
	var indented bytes.Buffer
	if json.Indent(&indented, value, "", "  ") != nil { // it is absent, or was cut
		return &shownSignal{name, string(value)}
	}
	return &shownSignal{name, indented.String()}
}

// presses are the values of the parameter press, which only the page's buttons send.
var presses = map[string]flow.LinkUse{"first": flow.FirstPress, "again": flow.PressAgain}

func (c *call) signalPage(status int, page signalPage) error {
	text, err := render("signal.html", page)
	if err != nil {
		return err
	}
	return c.html(status, text)
}

func (s *Server) openSignalLink(c *call) (engine.SignalLink, error) {
	c.asHTML = strings.Contains(c.r.Header.Get("Accept"), "text/html")
	// A sender may add ?name=value without looking whether the URL has a query.
	c.query.values, _ = url.ParseQuery(strings.ReplaceAll(c.r.URL.RawQuery, "?", "&"))
	return s.Engine.OpenSignalLink(c.param("token"), c.query.values.Get(engine.LinkIDParameter))
}

func (s *Server) showSignalPage(c *call) error {
	link, err := s.openSignalLink(c)
	if err != nil {
		return err
	}
	return s.showLink(c, http.StatusOK, link)
}

// showLink says how a link stands, and offers a button if pressing it would be of use.
func (s *Server) showLink(c *call, status int, link engine.SignalLink) error {
	state, err := s.Engine.LinkState(c.ctx, link)
	if err != nil {
		return err
	}
	page, heading, press := signalPage{Question: link.Question}, "Please confirm", "first"
	if a := state.Answer; a != nil {
		page.Answer, page.AnsweredAt = showSignal(a.Name, []byte(a.Payload)), a.At.Format("2 January 2006 at 15:04 UTC")
		heading, press = "Already answered", ""
		if state.Waiting && link.Question == "" {
			press = "again"
		}
	}
	if state.Ended {
		page.Message, press = "The flow has ended, so it takes no more answers.", ""
		if state.Answer == nil {
			heading = "No answer is needed"
		}
	}
	page.Title = cmp.Or(link.Title, heading)
	if press != "" {
		// Each showing has a key of its own, so that a double click sends one signal.
		query := url.Values{"press": {press}, "once": {rand.Text()}}
		if id := c.query.values.Get(engine.LinkIDParameter); id != "" {
			query.Set(engine.LinkIDParameter, id)
		}
		page.Offer, page.Action = showSignal(link.Name, link.Payload), "?"+query.Encode()
	}
	return c.signalPage(status, page)
}

func (s *Server) sendSignalByURL(c *call) error {
	link, err := s.openSignalLink(c)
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
	err = s.Engine.UseLink(c.ctx, link, presses[c.query.values.Get("press")], payload.OrNull(value), key)
	switch {
	case c.asHTML && err == nil:
		return c.signalPage(http.StatusAccepted, signalPage{Title: "Sent", Message: "You can close this page."})
	case c.asHTML && errors.Is(err, flow.ErrAnswered):
		return s.showLink(c, http.StatusConflict, link)
	}
	return c.acknowledge(http.StatusAccepted, err)
}
