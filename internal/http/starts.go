package http

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) startFlow(c *call) error {
	wait := c.query.wait()
	if c.query.err != nil {
		return c.query.err
	}
	body, err := c.readText()
	if body == nil {
		return cmp.Or(err, error(errEmptyBody))
	}
	request, err := c.decodeStart(body)
	if err != nil {
		return err
	}
	request.IdempotencyKey = c.r.Header.Get("Idempotency-Key")
	if wait <= 0 {
		flow, created, err := s.Engine.Start(c.ctx, c.caller.Namespace, request)
		return c.replyFlow(flow, created, err)
	}
	// Start first and wait afterwards, so that the wait neither holds the body's memory nor extends the start's timeout.
	started := s.Engine.StartAll(c.ctx, c.caller.Namespace, []engine.Start{request})[0]
	if started.Err != nil {
		return started.Err
	}
	c.releaseBody()
	c.account.Release()
	return afterEffect(c.awaitFlow(started.UID, started.Created, wait))
}

func (c *call) decodeStart(text []byte) (engine.Start, error) {
	var body wire.Start
	err := payload.Decode(text, &body)
	request := engine.Start{
		ID: body.ID, Definition: body.Definition, Version: body.Version, Input: body.Input, InputType: body.InputType,
		Policy: optional(body.Policy), Labels: body.Labels,
		Traceparent: c.r.Header.Get("Traceparent"), Tracestate: strings.Join(c.r.Header.Values("Tracestate"), ","),
	}
	if body.Webhook != nil {
		request.WebhookURL = &body.Webhook.URL
	}
	if body.Coalesce != nil {
		request.Coalesce = &engine.Coalesce{Key: body.Coalesce.Key, Delay: millis(body.Coalesce.DelayMs)}
	}
	return request, err
}

func (s *Server) startFlows(c *call) error {
	// This is wire.Batch with its starts left as JSON, so that a wrong one fails alone.
	var body struct {
		Flows json.RawMessage `json:"flows"`
	}
	c.weigh = weighBatch
	if err := c.decode(&body, "flows"); err != nil {
		return err
	}
	return answerBatch(c, "flows", body.Flows, engine.MaxBatch, func(text []byte) (engine.Start, string, error) {
		request, err := c.decodeStart(text)
		return request, orElse(request.ID, ""), err
	}, func(starts []engine.Start) []batchOutcome {
		return convert(s.Engine.StartAll(c.ctx, c.caller.Namespace, starts), func(o engine.Started) batchOutcome {
			return batchOutcome{o.ID, o.Created, o.Err}
		})
	})
}
