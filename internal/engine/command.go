package engine

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/queue"
)

const (
	firstBusyDelay = time.Millisecond
	maxBusyDelay   = 32 * time.Millisecond
	maxBusyWait    = 30 * time.Second
)

// errBusy says that another transaction holds the flow.
var errBusy = fault.New(fault.Unavailable, "busy", "another process is writing to this flow; try again shortly")

// command is one request to advance a flow. It has a report, mail or an event.
type command struct {
	uid    uuid.UUID
	bytes  int
	report *report
	mail   *mail
	event  flow.Event
}

func (c *command) size() int { return c.bytes }

// report is a write under a lease.
type report struct {
	queue.Write
	usage queue.Usage
	// event makes the event once the lease has passed the fence. It is nil for
	// the reaper, which only asks whether the lease is overdue.
	event func(flow.TaskRef) flow.Event
	// read, if set, sees the flow just after the event.
	read func(m *flow.Machine, step string) error
}

// mail asks for a flow's inbox to be applied.
type mail struct {
	timers    []int64
	messages  bool
	continued bool // the flow has more to do than one transaction allows
}

// try runs a command once, in a transaction of its own if it proves costly.
func (e *Engine) try(ctx context.Context, c *command) error {
	lane := e.shared
	if c.mail != nil && c.mail.continued {
		lane = e.long
	}
	_, err := lane.Do(ctx, c)
	if errors.Is(err, flow.ErrCostly) {
		_, err = e.solo.Do(ctx, c)
	}
	return err
}

// do is try for a caller who is waiting: it outlasts other holders of the flow.
func (e *Engine) do(ctx context.Context, c *command) (err error) {
	began := time.Now()
	pace.Persist(ctx, firstBusyDelay, maxBusyDelay, func() bool {
		err = e.try(ctx, c)
		return !errors.Is(err, errBusy) || time.Since(began) > maxBusyWait
	})
	return err
}
