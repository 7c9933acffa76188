package client

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"net/http"
)

// Event is one event of a flow's stream.
type Event struct {
	ID   string          // what to give Stream to resume after this event
	Type string          // frame, progress, summary, reset, trimmed, lost or end
	Data json.RawMessage // for a frame, {step, attempt, data}; for a reset, {step, attempt, keep}
}

// Stream yields a flow's events until its end event, from the start or after the
// given event. It reconnects by itself, with no gap and no repeat. An error is the
// last thing it yields.
func (c *Client) Stream(ctx context.Context, id, after string) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		r := newRequest(http.MethodGet, "/v1/flows/{id}/stream", id)
		r.setHeader("Last-Event-ID", after)
		retry := backoff{client: c}
		err := r.encode()
		for err == nil {
			err = c.follow(ctx, r, yield, func() { retry = backoff{client: c} })
			if err == nil {
				return
			}
			err = retry.after(ctx, err)
		}
		yield(Event{}, err)
	}
}

// follow reads one connection, calling alive at each sign of life. It returns nil when there is no more to yield.
func (c *Client) follow(ctx context.Context, r *request, yield func(Event, error) bool, alive func()) error {
	answer, err := c.open(ctx, r)
	if err != nil {
		return err
	}
	defer answer.Close()
	lines := bufio.NewReader(answer)
	event := Event{ID: r.header.Get("Last-Event-ID")}
	for {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return &UnreachableError{URL: c.url, Err: errors.New("the stream stopped before the flow's end")}
		} else if err != nil {
			return err
		}
		line = bytes.TrimRight(line, "\r\n")
		field, value, _ := bytes.Cut(line, []byte(":"))
		value = bytes.TrimPrefix(value, []byte(" "))
		switch {
		case len(line) == 0 && event.Data != nil:
			alive()
			r.setHeader("Last-Event-ID", event.ID)
			if !yield(event, nil) || event.Type == "end" {
				return nil
			}
			event = Event{ID: event.ID}
		case len(line) > 0 && len(field) == 0: // a keep-alive
			alive()
		case string(field) == "id":
			event.ID = string(value)
		case string(field) == "event":
			event.Type = string(value)
		case string(field) == "data":
			event.Data = append(event.Data, value...)
		}
	}
}
