package schedule

import (
	"encoding/json"
	"maps"
	"time"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// flowID is the id of a tick's flow. Starting it twice starts one flow, so a tick is safe to repeat.
func flowID(name string, at time.Time) string {
	return idPrefix(name) + at.UTC().Format("20060102T150405Z")
}

func idPrefix(name string) string { return "sched:" + name + ":" }

// startAt returns the start of the flow for a schedule's tick at the given time.
func startAt(name, overlap string, start json.RawMessage, at time.Time) (engine.Start, error) {
	var s wire.ScheduledStart
	err := payload.Decode(start, &s)
	request := engine.Start{
		ID: new(flowID(name, at)), ScheduledAt: at.UTC(),
		Definition: s.Definition, Version: s.Version, Input: s.Input, InputType: s.InputType, Policy: s.Policy, Labels: s.Labels,
	}
	if s.Webhook != nil {
		request.WebhookURL = &s.Webhook.URL
	}
	if overlap == overlapSkip {
		request.SkipOverlap = idPrefix(name)
	}
	return request, err
}

// plainStart is a start without the members that say nothing, which a client may add or drop as it writes one back.
func plainStart(start json.RawMessage) json.RawMessage {
	var members map[string]json.RawMessage
	if json.Unmarshal(start, &members) != nil {
		return start
	}
	maps.DeleteFunc(members, func(name string, value json.RawMessage) bool {
		return payload.IsNull(value) || name != "input" && (string(value) == "{}" || string(value) == `""`)
	})
	plain, _ := payload.Marshal(members) // they have just been read as JSON
	return plain
}
