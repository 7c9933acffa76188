package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	maxCallBytes  = 8 << 20  // of the children that one poll starts for one parent
	callPoolBytes = 48 << 20 // of all the children that a process is starting
	startBytes    = 8 << 10  // what a start holds besides its input
)

// call is a parent's request for a child. It waits in the parent's inbox, and is
// taken up without the parent's lock, so no transaction locks two related flows.
type call struct {
	flow.CallChild
	namespace int32
	parent    uuid.UUID
	origin    flow.Origin
}

func (c *call) key() flowsql.LockCallsRow { return flowsql.LockCallsRow{FlowUID: c.parent, ID: c.Call} }

// markTaken records that the call has its child.
func (c *call) markTaken(w *writes) error {
	w.deleteFromInbox(c.parent, c.Call)
	if !c.Detach {
		return nil
	}
	return w.sendMessage(c.namespace, c.parent, kindChildStarted, flow.ChildStarted{Call: c.Call, Step: c.Step})
}

// lockCalls returns the calls of these starts that are still wanted, and locks them.
func lockCalls(ctx context.Context, tx *db.Tx, starts []*pendingStart) (map[flowsql.LockCallsRow]bool, error) {
	var wanted flowsql.LockCallsParams
	for _, p := range starts {
		if p.call != nil {
			wanted.FlowUID, wanted.ID = append(wanted.FlowUID, p.call.parent), append(wanted.ID, p.call.Call)
		}
	}
	if len(wanted.ID) == 0 {
		return nil, nil
	}
	rows, err := flowsql.New(tx).LockCalls(ctx, wanted)
	held := make(map[flowsql.LockCallsRow]bool, len(rows))
	for _, row := range rows {
		held[row] = true
	}
	return held, err
}

// callChildren takes up calls in a parent's inbox.
func (e *Engine) callChildren(ctx context.Context, parent uuid.UUID, ids []int64, share *inboxShare) error {
	share.callReaders <- struct{}{}
	starts, bytes, err := e.readCalls(ctx, parent, ids)
	memory := e.callBytes.Share(pace.Holder{Namespace: share.namespace})
	defer memory.Release()
	if err == nil {
		err = memory.Await(ctx, bytes)
	}
	if err == nil {
		values := valueReader{conn: e.db.Direct, uid: parent}
		for i := range starts {
			starts[i].Input = values.json(ctx, starts[i].call.Input)
		}
		err = values.err
	}
	if <-share.callReaders; err != nil || len(starts) == 0 {
		return err
	}
	for i, started := range e.StartAll(ctx, starts[0].call.namespace, starts) {
		switch {
		case started.Created:
		case started.Err != nil && (fault.As(started.Err) == nil || db.Retryable(started.Err)):
			err = started.Err
		default:
			err = errors.Join(err, e.answerCall(ctx, starts[i], started))
		}
	}
	return err
}

// readCalls returns starts that lack only their inputs, and the bytes that they will hold with those.
func (e *Engine) readCalls(ctx context.Context, parentUID uuid.UUID, ids []int64) (starts []Start, bytes int, err error) {
	parent, _, err := e.read(ctx, e.db.Direct, parentUID)
	if err != nil {
		return nil, 0, err
	}
	wanted := flowsql.GetInboxParams{ID: ids, FlowUID: slices.Repeat([]uuid.UUID{parentUID}, len(ids))}
	rows, err := flowsql.New(e.db.Direct).GetInbox(ctx, wanted)
	if err != nil {
		return nil, 0, err
	}
	traceparentOf := e.stepTraceparents(parent)
	for _, row := range rows {
		c := &call{namespace: parent.row.NamespaceID, parent: parentUID}
		if err := json.Unmarshal(row.Body, &c.CallChild); err != nil {
			return nil, 0, err
		}
		c.origin = flow.Origin{
			ParentID: parent.facts.ID, ParentStep: c.Step, Detached: c.Detach, Depth: parent.facts.Origin.Depth + 1,
			Held: c.Held, Charged: c.Charged, MaskedInput: c.Masked, Triggers: parent.facts.Origin.Triggers,
		}
		s := Start{
			ID: &c.ID, Definition: c.Definition, Policy: c.Policy, Labels: parent.facts.Labels,
			Traceparent: traceparentOf(c.Step), Tracestate: parent.row.Tracestate, call: c,
		}
		if c.Version != 0 {
			s.Version = &c.Version
		}
		starts = append(starts, s)
	}
	sizes, err := e.inputSizes(ctx, parentUID, starts)
	for i, s := range starts {
		if bytes += startBytes + sizes[s.call.Input]; bytes >= maxCallBytes {
			return starts[:i+1], bytes, err
		}
	}
	return starts, bytes, err
}

// inputSizes returns the bytes of those inputs of calls that are stored as payloads.
func (e *Engine) inputSizes(ctx context.Context, parent uuid.UUID, starts []Start) (map[flow.Value]int, error) {
	wanted := flowsql.PayloadSizesParams{FlowUID: parent}
	for _, s := range starts {
		if s.call.Input.IsRef() {
			wanted.Refs = append(wanted.Refs, []byte(s.call.Input))
		}
	}
	if len(wanted.Refs) == 0 {
		return nil, nil
	}
	rows, err := flowsql.New(e.db.Direct).PayloadSizes(ctx, wanted)
	sizes := make(map[flow.Value]int, len(rows))
	for _, row := range rows {
		sizes[flow.Value(row.Ref)] = int(row.Bytes)
	}
	return sizes, err
}

// answerCall answers a call that made no new flow: its child is there from before
// a replay, or cannot be started.
func (e *Engine) answerCall(ctx context.Context, s Start, started Started) error {
	c := s.call
	return e.db.Tx(ctx, func(tx *db.Tx) error {
		held, err := flowsql.New(tx).LockCalls(ctx, flowsql.LockCallsParams{FlowUID: []uuid.UUID{c.parent}, ID: []int64{c.Call}})
		switch {
		case err != nil:
			return err
		case len(held) == 0:
			return errBusy
		}
		// Lock the child, so that a concurrent Delete either sees our message or has erased the child, which then starts anew.
		if started.Err == nil {
			if child, err := flowsql.New(tx).LockFlows(ctx, []uuid.UUID{started.UID}); len(child) == 0 {
				return cmp.Or[error](err, errBusy)
			}
		}
		w := writes{now: e.clock.next()}
		if refusal := fault.As(started.Err); refusal != nil {
			w.deleteFromInbox(c.parent, c.Call)
			failure := &flow.Failure{Category: refusal.Code, Message: "the child flow cannot be started: " + refusal.Detail, Step: c.Step}
			err = w.sendMessage(c.namespace, c.parent, kindChildEnded, flow.ChildEnded{Call: c.Call, Step: c.Step, Status: flow.Failed, Failure: failure})
		} else {
			again := flow.ParentCalled{Call: c.Call, FromStart: c.FromStart, Detach: c.Detach, Input: s.Input, Bulk: c.Bulk}
			err = errors.Join(c.markTaken(&w), w.sendMessage(c.namespace, started.UID, kindParentCalled, again))
		}
		if err != nil {
			return err
		}
		return e.flush(ctx, tx, &w)
	})
}
