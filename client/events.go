package client

import (
	"context"
	"crypto/rand"
	"strings"
)

// Publish publishes one event, with data encoded as JSON. To make it safe to repeat
// after a crash of your own, give it an id with [Client.PublishEvent].
func (c *Client) Publish(ctx context.Context, name, key string, data any) (*PublishedEvent, error) {
	encoded, err := JSON(data)
	if err != nil {
		return nil, err
	}
	event, _, err := c.PublishEvent(ctx, NewEvent{Name: name, Key: key, Data: encoded})
	return event, err
}

// withEventID makes an event safe for the client to send again.
func withEventID(event NewEvent) NewEvent {
	if event.ID == nil {
		event.ID = new(strings.ToLower(rand.Text()))
	}
	return event
}

func withEventIDs(batch EventBatch) EventBatch {
	events := make([]NewEvent, len(batch.Events))
	for i, event := range batch.Events {
		events[i] = withEventID(event)
	}
	return EventBatch{Events: events}
}
