package engine

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tenant"
)

var whileBusy = pace.Backoff{First: time.Millisecond, Longest: 32 * time.Millisecond, GiveUpAfter: db.TxTimeout}

// errBusy says that another transaction holds the flow.
var errBusy = fault.New(fault.Unavailable, "busy", "another process is writing to this flow; try again shortly")

// command is one request to advance a flow. Exactly one of report, inbox and event is set.
type command struct {
	uid    uuid.UUID
	bytes  int
	report *report
	inbox  *inboxRequest
	event  flow.Event
	next   *queue.NextClaim // of the worker that sent the report; may be nil
	change *tenant.Change   // the request that the event comes from, if that is audited

	passedOver     []string // set by its batch, for a migration
	retriedThrough string   // set by its batch, for a flow.RetryAllRequested
	changed        bool     // set by its batch: the flow's history has grown
	tasksLeft      bool     // set by its batch: a taskUpdate of the flow is unfinished
}

func (c *command) size() int { return c.bytes }

// report is a write under a lease.
type report struct {
	queue.Write
	usage queue.Usage
	// event makes the event once the lease has passed the fence. It is nil for
	// reclaimLeases, which only asks whether the lease is overdue.
	event func(flow.TaskRef) flow.Event
	// read, if set, sees the flow just after the event.
	read func(m *flow.Machine, standing queue.Standing) error
}

// inboxRequest asks for rows of a flow's inbox to be applied.
type inboxRequest struct {
	timers    []int64 // the ids of those that are due
	messages  bool    // whether to read what other flows and the queue have sent
	continued bool    // one of the timers is a continuation: the flow had more to do than one transaction allows
}

// try runs a command once, in a transaction of its own if it proves costly.
func (e *Engine) try(ctx context.Context, c *command) error {
	batcher := e.commands
	if c.inbox != nil && c.inbox.continued {
		batcher = e.continuations
	}
	_, err := batcher.Do(ctx, c)
	if errors.Is(err, flow.ErrCostly) {
		err = e.runCostly(ctx, c.bytes, func(ctx context.Context) error {
			results, err := e.batchWriter(true)(ctx, []*command{c})
			return cmp.Or(err, results[0].Err)
		})
	}
	return err
}

// do is try for a caller who is waiting: it tries again while another transaction holds the flow.
func (e *Engine) do(ctx context.Context, c *command) error {
	return whileBusy.Retry(ctx, isBusy, func() error { return e.try(ctx, c) })
}

func isBusy(err error) bool { return errors.Is(err, errBusy) }
