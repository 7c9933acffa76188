package engine

import (
	"cmp"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/tracing"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// TopicErased is hinted when flows await retention's purge.
const TopicErased = "erased"

// TopicEnded is hinted when the flow ends.
func TopicEnded(uid uuid.UUID) string { return "flow:" + uid.String() }

// writes gathers what the flows of one transaction changed, as one statement a table.
type writes struct {
	now time.Time

	flows           flowsql.UpdateFlowsParams
	putRecords      flowsql.PutRecordsParams
	deleteRecords   flowsql.DeleteRecordsParams
	payloads        flowsql.PutPayloadsParams
	history         flowsql.AppendHistoryParams
	generations     flowsql.EndGenerationsParams
	putInbox        flowsql.PutInboxParams
	saveTaskUpdates flowsql.SaveTaskUpdatesParams
	deleteInbox     flowsql.DeleteInboxParams
	withdrawCalls   flowsql.WithdrawCallsParams
	cancelChildren  flowsql.CancelChildrenParams

	usage           []queue.UsageReport
	failures        []queue.TaskID // retryable ones, of tasks with limits or budgets
	charges         []queue.Charge
	checkpointed    []queue.TaskID
	enqueue         []queue.NewTask
	requeue         []queue.Requeuing
	end             []queue.Ending
	endActivities   []queue.TaskRange
	paused, resumed []queue.TaskRange

	kept   keptFrames
	audit  []auditEntry
	halted haltedFlows

	interventions

	events     eventWrites
	webhooks   []webhook.Message
	ended      []ending
	spans      []tracing.Span
	summarized []uuid.UUID // flows whose summary has changed
	notUndone  []notUndone
	inboxDue   bool // the inbox poller needs a hint
}

// notUndone is a step whose compensation has failed.
type notUndone struct{ flowID, step string }

type ending struct {
	flow *storedFlow
	flow.EndFlow
}

// update rewrites the row of a flow that exists, and adds what goes with it.
func (w *writes) update(f *storedFlow, c flow.Changes, verbs map[int64]queue.Verb) error {
	w.noteInterventions(f, c.History)
	packed, rows := f.records.place(c.Records)
	var labels []byte
	if c.Labels != nil {
		f.facts.Labels = c.Labels
		labels, _ = payload.Marshal(c.Labels) // the core has checked their text
	}
	if c.NewSummary {
		w.summarized = append(w.summarized, f.row.UID)
	}
	f.row.Version = cmp.Or(c.Version, f.row.Version)
	p := &w.flows
	p.Format = append(p.Format, int16(c.State.Format))
	p.Version = append(p.Version, f.row.Version)
	p.Labels = append(p.Labels, string(labels))
	p.UID = append(p.UID, f.row.UID)
	p.Status = append(p.Status, string(c.State.Status))
	p.Replays = append(p.Replays, c.State.Replays)
	p.Begun = append(p.Begun, c.State.Begun)
	p.FinishedAt = append(p.FinishedAt, c.State.FinishedAt)
	p.Input = append(p.Input, column(c.Input))
	p.Output = append(p.Output, column(c.State.Output))
	p.Error = append(p.Error, column(c.State.Error))
	p.State = append(p.State, c.State.Data)
	p.Records = append(p.Records, packed)
	p.Synopsis = append(p.Synopsis, synopsisColumn(c.Synopsis))
	return w.add(f, c, rows, verbs)
}

// add takes everything but the flow's own row. verbs says how the leases that
// reported in this transaction ended.
func (w *writes) add(f *storedFlow, c flow.Changes, records []flow.Record, verbs map[int64]queue.Verb) error {
	uid := f.row.UID
	w.halted.note(f, c.State)
	w.addSpans(f, c.Spans)
	for _, record := range records {
		if record.Body == nil {
			w.deleteRecords.FlowUID = append(w.deleteRecords.FlowUID, uid)
			w.deleteRecords.Key = append(w.deleteRecords.Key, []byte(record.Key))
			continue
		}
		w.putRecords.FlowUID = append(w.putRecords.FlowUID, uid)
		w.putRecords.Key = append(w.putRecords.Key, []byte(record.Key))
		w.putRecords.Body = append(w.putRecords.Body, record.Body)
	}
	for ref, body := range c.Payloads {
		w.payloads.FlowUID = append(w.payloads.FlowUID, uid)
		w.payloads.Ref = append(w.payloads.Ref, []byte(ref))
		w.payloads.Body = append(w.payloads.Body, body)
	}
	for _, entry := range c.History {
		if entry.Type == flow.EntryCompensationFailed {
			w.notUndone = append(w.notUndone, notUndone{f.facts.ID, entry.Step})
		}
	}
	if n := len(c.History); n > 0 {
		entries, err := payload.Marshal(c.History)
		if err != nil {
			return err
		}
		w.history.FlowUID = append(w.history.FlowUID, uid)
		w.history.LastSeq = append(w.history.LastSeq, c.History[n-1].Seq)
		w.history.Entries = append(w.history.Entries, entries)
	}
	for _, effect := range c.Effects {
		if err := w.effect(f, &c, effect, verbs); err != nil {
			return err
		}
	}
	return nil
}

func (w *writes) effect(f *storedFlow, c *flow.Changes, effect flow.Effect, verbs map[int64]queue.Verb) error {
	uid, namespace, state := f.row.UID, f.row.NamespaceID, c.State
	task := func(seq int64) queue.TaskID { return queue.TaskID{Flow: uid, Seq: seq} }
	verb := func(seq int64) queue.Verb {
		if v, ok := verbs[seq]; ok {
			return v
		}
		return queue.VerbCancelled
	}
	switch e := effect.(type) {
	case flow.CreateTask:
		w.kept.taskCreated(f, state, e)
		return w.createTask(f, e, c)
	case flow.EndTask:
		w.end = append(w.end, queue.Ending{TaskID: task(e.Task), Verb: verb(e.Task)})
	case flow.EndActivities:
		// See batch.updateTasks.
	case flow.RequeueTask:
		if e.HasCheckpoints || hidesTasks(state) {
			w.checkpointed = append(w.checkpointed, task(e.Task))
		}
		w.requeue = append(w.requeue, queue.Requeuing{TaskID: task(e.Task), Verb: verb(e.Task), After: e.After, HoldLimits: e.HoldLimits})
	case flow.EndDeferral:
		w.endDeferrals = append(w.endDeferrals, task(e.Task))
	case flow.ChargeBudgets:
		w.charges = append(w.charges, queue.Charge{Namespace: namespace, Flow: uid, Step: e.Step, Budgets: e.Budgets, Usage: e.Usage})
	case flow.SetTimer:
		kind := kindTimerFired
		if !e.At.After(w.now) {
			kind = kindContinued
		}
		return w.addToInbox(namespace, uid, e.Timer, e.At, kind, flow.TimerFired{Timer: e.Timer, Tag: e.Tag})
	case flow.WithdrawTimer:
		w.deleteFromInbox(uid, e.Timer)
	case flow.CallChild:
		return w.addToInbox(namespace, uid, e.Call, time.Time{}, kindCallChild, e)
	case flow.CancelChild:
		return w.cancelChild(f, e)
	case flow.ReportToParent:
		return w.sendMessage(namespace, *f.row.ParentUID, kindChildEnded, e.Report)
	case flow.EndGeneration:
		w.endGeneration(uid, e)
	case flow.PublishEvent:
		w.events.publish(f, e)
	case flow.Subscribe:
		w.events.subscribe(f, e)
	case flow.Unsubscribe:
		w.events.unsubscribe(f, e)
	case flow.TakeEvent:
		w.events.take(f, e)
	case flow.EndFlow:
		w.endFlow(f, e, c.Generation)
	default:
		return fmt.Errorf("the engine does not know the effect %T", effect)
	}
	return nil
}

func (w *writes) createTask(f *storedFlow, t flow.CreateTask, c *flow.Changes) error {
	hidden := hidesTasks(c.State) && !t.HasCheckpoints
	inputJSON := []byte(t.Input)
	if t.Input.IsRef() {
		inputJSON = c.Payloads[t.Input]
	}
	attempt := flow.SpanKey{Generation: c.Generation, Run: int(c.State.Replays), Step: t.Step, Attempt: t.Attempt}
	metadata, err := payload.Marshal(TaskMetadata{
		FlowID: f.facts.ID, Attempt: t.Attempt, Tier: t.Tier, IdempotencyKey: t.IdempotencyKey,
		Labels: f.facts.Labels, Traceparent: f.traceparent(attempt), Tracestate: f.row.Tracestate, NoCheckpoints: hidden,
	})
	var limits []queue.LimitKey
	for _, key := range t.Limits {
		limits = append(limits, queue.LimitKey(key))
	}
	w.enqueue = append(w.enqueue, queue.NewTask{
		TaskID: queue.TaskID{Flow: f.row.UID, Seq: t.Task}, Namespace: f.row.NamespaceID, Step: t.Step, Activity: t.Activity,
		Class: t.Class, Priority: t.Priority, FairnessKey: t.FairnessKey, Routing: t.Routing, Limits: limits, Budgets: t.Budgets,
		Charged: t.Charged, Timeout: t.Timeout, Input: []byte(t.Input), Metadata: metadata, HasCheckpoints: t.HasCheckpoints || hidden,
		Paused: c.State.Halted, Host: t.Host, InputJSON: inputJSON,
	})
	return err
}

func (w *writes) cancelChild(f *storedFlow, c flow.CancelChild) error {
	body, err := payload.Marshal(flow.ParentCancelled{Call: c.Call, Force: c.Force})
	w.withdrawCalls.FlowUID = append(w.withdrawCalls.FlowUID, f.row.UID)
	w.withdrawCalls.ID = append(w.withdrawCalls.ID, c.Call)
	p := &w.cancelChildren
	p.ParentUID = append(p.ParentUID, f.row.UID)
	p.NamespaceID = append(p.NamespaceID, f.row.NamespaceID)
	p.ID = append(p.ID, c.ID)
	p.Body = append(p.Body, body)
	w.inboxDue = true
	return err
}

func (w *writes) endFlow(f *storedFlow, end flow.EndFlow, generation int) {
	w.ended = append(w.ended, ending{f, end})
	if f.row.WebhookURL == "" {
		return
	}
	run := flow.SpanKey{Generation: generation, Run: int(end.Replays)}
	w.webhooks = append(w.webhooks, webhook.Message{
		Namespace: f.row.NamespaceID, FlowUID: f.row.UID, FlowID: f.facts.ID, Definition: f.row.Definition, Version: f.row.Version,
		Status: string(end.Status), Output: string(end.Output), Error: string(end.Error), Labels: f.facts.Labels,
		Replays: end.Replays, URL: f.row.WebhookURL, Traceparent: f.traceparent(run), Tracestate: f.row.Tracestate, At: w.now,
		FailedCompensations: int32(end.FailedCompensations),
		UnreadSignals:       int32(end.UnreadSignals),
	})
}

// addToInbox puts one of a flow's own timers or calls in its inbox.
func (w *writes) addToInbox(namespace int32, uid uuid.UUID, id int64, due time.Time, kind string, event any) error {
	body, err := payload.Marshal(event)
	p := &w.putInbox
	p.FlowUID = append(p.FlowUID, uid)
	p.NamespaceID = append(p.NamespaceID, namespace)
	p.ID = append(p.ID, id)
	p.DueAt = append(p.DueAt, due)
	p.Kind = append(p.Kind, kind)
	p.Body = append(p.Body, body)
	// Only a row that is due soon needs a hint. A poll finds the others in time.
	w.inboxDue = w.inboxDue || due.Before(w.now.Add(inboxHorizon))
	return err
}

// sendMessage puts a message in another flow's inbox.
func (w *writes) sendMessage(namespace int32, to uuid.UUID, kind string, event any) error {
	return w.addToInbox(namespace, to, 0, time.Time{}, kind, event)
}

func (w *writes) deleteFromInbox(uid uuid.UUID, id int64) {
	w.deleteInbox.FlowUID = append(w.deleteInbox.FlowUID, uid)
	w.deleteInbox.ID = append(w.deleteInbox.ID, id)
}
