package http

import (
	"cmp"
	"encoding/json"
	"net/http"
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

// batchItem is a wire.BatchItem that holds the result of the function problem.
type batchItem struct {
	wire.BatchItem
	Problem map[string]any `json:"problem,omitempty"`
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
	texts, err := split("flows", body.Flows, engine.MaxBatch)
	if err != nil {
		return err
	}
	items := make([]batchItem, len(texts))
	var requests []engine.Start
	var places []int // of each request in items
	for i, text := range texts {
		if request, err := c.decodeStart(text); err != nil {
			items[i] = s.showStarted(c, engine.Started{ID: orElse(request.ID, ""), Err: err})
		} else {
			requests, places = append(requests, request), append(places, i)
		}
	}

	c.allow(bulkTimeout)
	unavailable := 0
	for i, started := range s.Engine.StartAll(c.ctx, c.caller.Namespace, requests) {
		if items[places[i]] = s.showStarted(c, started); items[places[i]].Status == http.StatusServiceUnavailable {
			unavailable, err = unavailable+1, started.Err
		}
	}
	// When nothing got through, the status says so, and ordinary clients try again.
	if err != nil && unavailable == len(requests) {
		return err
	}
	return c.reply(map[string]any{"items": items}, nil)
}

func (s *Server) showStarted(c *call, started engine.Started) batchItem {
	if started.Err == nil {
		return batchItem{BatchItem: wire.BatchItem{Status: storedStatus(started.Created), ID: started.ID}}
	}
	f := s.explain(c, started.Err)
	return batchItem{BatchItem: wire.BatchItem{Status: statuses[f.Kind], ID: started.ID}, Problem: problem(f)}
}
