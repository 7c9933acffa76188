package engine

import (
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

// maxInboxRowsPerFlow is how much of one flow's inbox one transaction applies.
const maxInboxRowsPerFlow = 128

// The kinds of inbox row that the engine writes. Queries and the queue write the others.
const (
	kindTimerFired   = "timer_fired"
	kindContinued    = "continued"
	kindCallChild    = "call_child"
	kindChildStarted = "child_started"
	kindChildEnded   = "child_ended"
	kindParentCalled = "parent_called"
	kindTaskUpdate   = "task_update"

	kindCancelRequested   = "cancel_requested"
	kindDefinitionChanged = "definition_changed"
)

var inboxDecoders = map[string]func([]byte) (flow.Event, error){
	kindTimerFired:        decodeEvent[flow.TimerFired],
	kindContinued:         decodeEvent[flow.TimerFired],
	kindChildStarted:      decodeEvent[flow.ChildStarted],
	kindChildEnded:        decodeEvent[flow.ChildEnded],
	kindParentCalled:      decodeEvent[flow.ParentCalled],
	kindCancelRequested:   decodeEvent[flow.CancelRequested],
	kindDefinitionChanged: decodeEvent[flow.DefinitionChanged],
	"event_arrived":       decodeEvent[flow.EventArrived],
	"parent_cancelled":    decodeEvent[flow.ParentCancelled],
	"hold_granted":        decodeEvent[flow.HoldGranted],
	"task_refused":        decodeEvent[flow.TaskRefused],
	"soft_budget_reached": decodeEvent[flow.SoftBudgetReached],
	"call_withdrawn": func(body []byte) (flow.Event, error) {
		var call flow.CallChild
		err := json.Unmarshal(body, &call)
		return flow.ChildEnded{Call: call.Call, Step: call.Step, Status: flow.Cancelled}, err
	},
}

func decodeEvent[E flow.Event](body []byte) (flow.Event, error) {
	var event E
	err := json.Unmarshal(body, &event)
	return event, err
}

// readInboxes reads the inbox rows that the batch's commands ask for. The flows'
// locks guard them, and they are deleted with the flows' writes.
func (b *batch) readInboxes() error {
	var (
		timers   flowsql.GetInboxParams
		messages = flowsql.GetMessagesParams{MaxRows: maxInboxRowsPerFlow, MaxBytes: maxBatchBytes}
		askedBy  map[uuid.UUID]int
	)
	for i, c := range b.commands {
		if c.inbox == nil || b.flows[c.uid] == nil {
			continue
		}
		if _, ok := askedBy[c.uid]; ok {
			b.results[i].Err = errBusy
			continue
		}
		if askedBy == nil {
			askedBy = map[uuid.UUID]int{}
		}
		askedBy[c.uid] = i
		if c.inbox.messages {
			messages.Uids = append(messages.Uids, c.uid)
		}
		for _, id := range c.inbox.timers {
			timers.FlowUID, timers.ID = append(timers.FlowUID, c.uid), append(timers.ID, id)
		}
	}
	// Messages go first, so that a child's result beats a deadline that fell due after it.
	if len(messages.Uids) > 0 {
		rows, err := flowsql.New(b.tx).GetMessages(b.ctx, messages)
		if err != nil {
			return err
		}
		for _, row := range rows {
			b.addInboxRow(askedBy[row.FlowUID], flowsql.GetInboxRow(row))
		}
	}
	if len(timers.ID) > 0 {
		rows, err := flowsql.New(b.tx).GetInbox(b.ctx, timers)
		if err != nil {
			return err
		}
		for _, row := range rows {
			b.addInboxRow(askedBy[row.FlowUID], row)
		}
	}
	return nil
}

func (b *batch) addInboxRow(command int, row flowsql.GetInboxRow) {
	f := b.flows[row.FlowUID]
	var err error
	if decode, ok := inboxDecoders[row.Kind]; ok {
		in := input{command: command, inboxID: row.ID}
		if in.event, err = decode(row.Body); err == nil {
			f.inputs = append(f.inputs, in)
		}
	} else if row.Kind == kindTaskUpdate {
		err = f.addTaskUpdate(row.Body)
	} else {
		b.results[command].Err = errNewerFormat
	}
	if err != nil {
		b.results[command].Err = fmt.Errorf("reading a %s in the inbox: %w", row.Kind, err)
	}
}
