package http

import (
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) publishEvent(c *call) error {
	var body wire.NewEvent
	if err := c.decode(&body, "name"); err != nil {
		return err
	}
	return c.replyStored(s.Events.Publish(c.ctx, c.caller.Namespace, body))
}

func (s *Server) publishEvents(c *call) error {
	var body struct {
		Events json.RawMessage `json:"events"`
	}
	c.weigh = weighBatch
	if err := c.decode(&body, "events"); err != nil {
		return err
	}
	return answerBatch(c, "events", body.Events, event.MaxBatch, func(text []byte) (wire.NewEvent, string, error) {
		var body wire.NewEvent
		err := payload.Decode(text, &body)
		return body, orElse(body.ID, ""), err
	}, func(events []wire.NewEvent) []batchOutcome {
		return convert(s.Events.PublishAll(c.ctx, c.caller.Namespace, events), func(o event.Outcome) batchOutcome {
			return batchOutcome{o.Event.ID, o.Created, o.Err}
		})
	})
}

func (s *Server) listEvents(c *call) error {
	filter := event.Filter{Name: c.query.text("name"), Key: c.query.text("key"), After: c.query.time("after"), Before: c.query.time("before")}
	return list(c, func(cursor string, limit int) ([]wire.PublishedEvent, string, error) {
		return s.Events.List(c.ctx, c.caller.Namespace, filter, cursor, limit)
	})
}

func (s *Server) getEvent(c *call) error {
	return c.reply(s.Events.Get(c.ctx, c.caller.Namespace, c.param("id")))
}

func (s *Server) listTriggers(c *call) error {
	return list(c, keyset(c, s.Events.Triggers, func(t wire.Trigger) string { return t.Name }))
}

func (s *Server) listWindows(c *call) error {
	return list(c, func(cursor string, limit int) ([]wire.OpenWindow, string, error) {
		return s.Events.Windows(c.ctx, c.caller.Namespace, c.param("name"), cursor, limit)
	})
}

func (s *Server) listSources(c *call) error {
	return list(c, keyset(c, s.Events.Sources, func(source wire.Source) string { return source.Name }))
}

// receiveEvent needs no key: the token in the URL and the sender's signature are the credentials.
func (s *Server) receiveEvent(c *call) error {
	return c.reply(s.Events.Receive(c.ctx, c.param("token"), event.Request{
		Header: c.r.Header, Query: c.query.values, Read: c.read,
		Parse: func(body []byte) (json.RawMessage, error) {
			return parseSourceBody(c.r.Header.Get("Content-Type"), body)
		},
	}))
}
