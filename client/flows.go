package client

import (
	"context"
	"time"
)

const (
	// longPoll stays under the minute after which many proxies drop a quiet request.
	longPoll = 30 * time.Second
	// pollPause keeps a server that answers early, as when it shuts down, from being flooded.
	pollPause = 100 * time.Millisecond
)

// Start starts a flow, or returns the one that the same start made before.
func (c *Client) Start(ctx context.Context, start Start) (*Flow, error) {
	flow, _, err := c.StartFlow(ctx, start, nil)
	return flow, err
}

// Run starts a flow and waits until it ends, however it ends: see the flow's Err
// method. If the wait fails, Run returns the flow as it last saw it beside the error.
// The key needs only the start role, unless the start is coalesced.
func (c *Client) Run(ctx context.Context, start Start) (*Flow, error) {
	wait := longPoll.Milliseconds()
	flow, _, err := c.StartFlow(ctx, start, &StartFlowParams{WaitMs: wait})
	if err != nil {
		return nil, err
	}
	return untilEnded(ctx, flow, func() (*Flow, error) {
		next, err := c.GetFlow(ctx, flow.ID, &GetFlowParams{WaitMs: wait})
		if Code(err) == "forbidden" && start.Coalesce == nil {
			// A key that may not read is still answered when it repeats its start.
			start.ID = &flow.ID
			next, _, err = c.StartFlow(ctx, start, &StartFlowParams{WaitMs: wait})
		}
		return next, err
	})
}

// Wait returns a flow once it has ended, however it ends: see the flow's Err method.
func (c *Client) Wait(ctx context.Context, id string) (*Flow, error) {
	poll := func() (*Flow, error) {
		return c.GetFlow(ctx, id, &GetFlowParams{WaitMs: longPoll.Milliseconds()})
	}
	flow, err := poll()
	if err != nil {
		return nil, err
	}
	return untilEnded(ctx, flow, poll)
}

func untilEnded(ctx context.Context, flow *Flow, poll func() (*Flow, error)) (*Flow, error) {
	for !flow.Status.Ended() {
		select {
		case <-time.After(pollPause):
		case <-ctx.Done():
			return flow, ctx.Err()
		}
		next, err := poll()
		if err != nil {
			return flow, err
		}
		flow = next
	}
	return flow, nil
}

// Signal sends a flow one signal, with payload encoded as JSON.
func (c *Client) Signal(ctx context.Context, id, name string, payload any) error {
	body, err := JSON(payload)
	if err != nil {
		return err
	}
	return c.SignalFlow(ctx, id, name, body, nil)
}
