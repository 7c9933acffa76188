package client

import (
	"context"
	"time"
)

// operationPoll is the time between two looks at an operation.
const operationPoll = 200 * time.Millisecond

// WaitOperation returns an operation once it has ended. progress, unless it is nil, sees it
// at each look, the last included. Ending ctx ends the wait, and leaves the operation running.
func (c *Client) WaitOperation(ctx context.Context, id string, progress func(*Operation)) (*Operation, error) {
	for {
		op, err := c.GetOperation(ctx, id)
		if err != nil {
			return nil, err
		}
		if progress != nil {
			progress(op)
		}
		if op.Status != OperationRunning {
			return op, nil
		}
		select {
		case <-time.After(operationPoll):
		case <-ctx.Done():
			return op, ctx.Err()
		}
	}
}
