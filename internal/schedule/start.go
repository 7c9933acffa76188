package schedule

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/payload"
)

func flowID(name string, at time.Time) string {
	return "sched:" + name + ":" + at.UTC().Format("20060102T150405Z")
}

// startAt turns a schedule's start into that of one tick's flow.
func startAt(name string, start json.RawMessage, at time.Time) (engine.Start, error) {
	var s struct {
		Definition string          `json:"definition"`
		Version    *int32          `json:"version"`
		Input      json.RawMessage `json:"input"`
		InputType  string          `json:"input_type"`
		Policy     json.RawMessage `json:"policy"`
		Webhook    *struct {
			URL string `json:"url"`
		} `json:"webhook"`
		Labels map[string]string `json:"labels"`
	}
	err := payload.Decode(start, &s)
	request := engine.Start{
		ID: new(flowID(name, at)), ScheduledAt: at.UTC(),
		Definition: s.Definition, Version: s.Version, Input: s.Input, InputType: s.InputType, Policy: s.Policy, Labels: s.Labels,
	}
	if s.Webhook != nil {
		request.WebhookURL = &s.Webhook.URL
	}
	return request, err
}
