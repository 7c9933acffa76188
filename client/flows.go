package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"time"
)

const (
	// longPoll stays under the minute after which many proxies drop a quiet request.
	longPoll = 30 * time.Second
	// pollPause keeps a server that answers early, as when it shuts down, from being flooded.
	pollPause = 100 * time.Millisecond
)

// Ended reports whether a flow with this status has ended.
func (s FlowStatus) Ended() bool { return s == Completed || s == Failed || s == Cancelled }

// Err is nil unless the flow failed or was cancelled. It wraps the flow's [*Failure], if there is one.
func (f *Flow) Err() error {
	switch {
	case f.Status != Failed && f.Status != Cancelled:
		return nil
	case f.Error == nil:
		return fmt.Errorf("flow %q %s", f.ID, f.Status)
	}
	return fmt.Errorf("flow %q %s: %w", f.ID, f.Status, f.Error)
}

// Result decodes the output of a completed flow into v. For a flow that ended
// otherwise it returns [Flow.Err], and for one that has not ended an error too.
func (f *Flow) Result(v any) error {
	if !f.Status.Ended() {
		return fmt.Errorf("flow %q is %s, so it has no output yet; wait for it first", f.ID, f.Status)
	}
	if err := f.Err(); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(f.Output))
	decoder.UseNumber() // a number in an untyped value keeps every digit
	if err := decoder.Decode(v); err != nil {
		return fmt.Errorf("the output of flow %q: %w", f.ID, err)
	}
	return nil
}

// Start starts a flow, or returns the one that the same start made before.
func (c *Client) Start(ctx context.Context, start Start) (*Flow, error) {
	flow, _, err := c.StartFlow(ctx, start, nil)
	return flow, err
}

// Run starts a flow and waits until it ends, however it ends: see [Flow.Err]. If
// the wait fails, Run returns the flow as it last saw it beside the error. The key
// needs only the start role, unless the start is coalesced.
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

// Wait returns a flow once it has ended, however it ends: see [Flow.Err].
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
