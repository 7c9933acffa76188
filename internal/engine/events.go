package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
)

// TopicEvents is hinted when there are staged events, subscriptions left to wake, or work for a trigger.
const TopicEvents = "events"

const (
	smallEventBytes = 1 << 10 // data up to this size is read along with its event

	// A publisher itself advances up to maxWokenAtOnce flows, for up to wakeTimeout.
	maxWokenAtOnce = 4
	wakeTimeout    = 100 * time.Millisecond
)

// eventReader is the core's flow.EventReader for one flow in one transaction.
type eventReader struct{ *storedFlow }

func (r eventReader) EventsAfter(name, key string, after int64, limit int) ([]flow.Candidate, error) {
	rows, err := flowsql.New(r.records.tx).EventsAfter(r.records.ctx, flowsql.EventsAfterParams{
		NamespaceID: r.row.NamespaceID, FlowUID: r.row.UID, Name: name, Key: key, After: after, SmallBytes: smallEventBytes, MaxRows: int32(limit),
	})
	events := make([]flow.Candidate, len(rows))
	for i, row := range rows {
		events[i] = flow.Candidate{Published: flow.Published{Position: row.Position, ID: row.ID, Name: name, Key: key, Data: row.Data, Masked: row.Masked}, Taken: row.Taken}
	}
	return events, r.records.note(err)
}

func (r eventReader) EventData(position int64) (json.RawMessage, error) {
	rows, err := flowsql.New(r.records.tx).EventData(r.records.ctx, flowsql.EventDataParams{NamespaceID: r.row.NamespaceID, Position: position})
	if len(rows) == 0 {
		return nil, r.records.note(err)
	}
	return rows[0], nil
}

func (r eventReader) IsStaged(name, key string, by time.Time) (bool, error) {
	staged, err := flowsql.New(r.records.tx).IsEventStaged(r.records.ctx, flowsql.IsEventStagedParams{NamespaceID: r.row.NamespaceID, Name: name, Key: key, StagedBy: by})
	return staged, r.records.note(err)
}

// eventWrites is what the flows of one transaction do about events.
type eventWrites struct {
	taken  flowsql.TakeEventsParams
	staged flowsql.StageEventsParams

	locked    []int32 // namespaces whose event lock the subscriptions need
	goneFlows []uuid.UUID
	goneIDs   []int64
	made      struct {
		namespaces         []int32
		flows              []uuid.UUID
		ids, afters        []int64
		steps, names, keys []string
	}

	noEndingTriggers bool // it is known that no trigger listens for Sluice's own events
}

func (w *eventWrites) take(f *storedFlow, e flow.TakeEvent) {
	p := &w.taken
	p.NamespaceID, p.Position = append(p.NamespaceID, f.row.NamespaceID), append(p.Position, e.Position)
	p.FlowUID, p.FlowID, p.Step = append(p.FlowUID, f.row.UID), append(p.FlowID, f.facts.ID), append(p.Step, e.Step)
}

func (w *eventWrites) publish(f *storedFlow, e flow.PublishEvent) {
	p := &w.staged
	p.NamespaceID, p.Chain = append(p.NamespaceID, f.row.NamespaceID), append(p.Chain, f.chain())
	p.Masked = append(p.Masked, e.Masked)
	p.ID, p.Name, p.Key, p.Data = append(p.ID, e.ID), append(p.Name, e.Name), append(p.Key, e.Key), append(p.Data, e.Data)
}

func (w *eventWrites) subscribe(f *storedFlow, s flow.Subscribe) {
	w.locked = append(w.locked, f.row.NamespaceID)
	p := &w.made
	p.namespaces, p.flows, p.ids = append(p.namespaces, f.row.NamespaceID), append(p.flows, f.row.UID), append(p.ids, s.Subscription)
	p.steps, p.names, p.keys, p.afters = append(p.steps, s.Step), append(p.names, s.Name), append(p.keys, s.Key), append(p.afters, s.After)
}

func (w *eventWrites) unsubscribe(f *storedFlow, u flow.Unsubscribe) {
	if !u.Answered { // no publisher touches the row of one that has been woken
		w.locked = append(w.locked, f.row.NamespaceID)
	}
	w.goneFlows, w.goneIDs = append(w.goneFlows, f.row.UID), append(w.goneIDs, u.Subscription)
}

func (f *storedFlow) chain() string { return strings.Join(f.facts.Origin.Triggers, " ") }

// flushEvents must come last in its transaction, since it may take event locks.
func (e *Engine) flushEvents(ctx context.Context, tx *db.Tx, all *writes) error {
	w, sql := &all.events, flowsql.New(tx)
	if len(w.staged.ID) > 0 {
		tx.Hint(TopicEvents)
	}
	err := errors.Join(
		unlessEmpty(ctx, len(w.taken.Position), sql.TakeEvents, w.taken),
		unlessEmpty(ctx, len(w.staged.ID), sql.StageEvents, w.staged),
	)
	if len(all.ended) > 0 && !w.noEndingTriggers {
		err = errors.Join(err, e.stageEndings(tx, all.ended))
	}
	if p := &w.made; len(p.ids)+len(w.goneIDs) > 0 {
		e.hintIf(tx, queue.TopicInbox, "SELECT fn.change_subscriptions($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
			w.locked, w.goneFlows, w.goneIDs, p.namespaces, p.flows, p.ids, p.steps, p.names, p.keys, p.afters)
	}
	return err
}

// hintIf queues a statement, and sends a hint after the commit if it gave true.
func (e *Engine) hintIf(tx *db.Tx, topic, sql string, args ...any) {
	var wanted bool
	tx.QueueRow(&wanted, sql, args...)
	tx.AfterCommit(func() {
		if wanted {
			e.db.Hints.Notify(topic)
		}
	})
}

// stageEndings publishes Sluice's own events. PostgreSQL fills in the output and the error, and only where a trigger listens.
func (e *Engine) stageEndings(tx *db.Tx, ended []ending) error {
	var (
		namespaces             []int32
		uids                   []uuid.UUID
		names, keys, chains    []string
		masks                  []bool
		heads, outputs, faults [][]byte
	)
	for _, end := range ended {
		f := end.flow
		head, err := payload.Marshal(struct {
			ID                  string            `json:"id"`
			Definition          string            `json:"definition"`
			Version             int32             `json:"version"`
			Status              flow.Status       `json:"status"`
			Labels              map[string]string `json:"labels"`
			Replays             int32             `json:"replays"`
			UnreadSignals       int               `json:"unread_signals,omitzero"`
			FailedCompensations int               `json:"failed_compensations,omitzero"`
		}{f.facts.ID, f.row.Definition, f.row.Version, end.Status, f.facts.Labels, end.Replays, end.UnreadSignals, end.FailedCompensations})
		if err != nil {
			return fmt.Errorf("describing the end of flow %q: %w", f.facts.ID, err)
		}
		namespaces, uids, chains = append(namespaces, f.row.NamespaceID), append(uids, f.row.UID), append(chains, f.chain())
		names, keys = append(names, definition.OwnEventPrefix+string(end.Status)), append(keys, f.row.Definition)
		masks, heads = append(masks, end.Masked), append(heads, append(head[:len(head)-1], `,"output":`...))
		outputs, faults = append(outputs, payload.OrNull([]byte(end.Output))), append(faults, payload.OrNull([]byte(end.Error)))
	}
	e.hintIf(tx, TopicEvents, "SELECT fn.stage_endings($1, $2, $3, $4, $5, $6, $7, $8, $9)", namespaces, uids, names, keys, chains, masks, heads, outputs, faults)
	return nil
}

// ObserveTime tells the engine a time that the database has passed, so that no flow it starts from now on seems older.
func (e *Engine) ObserveTime(at time.Time) { e.clock.observe(at) }

// Wake has flows apply the messages that they have been sent. A few are advanced here, which
// saves the way through another process's poll.
func (e *Engine) Wake(ctx context.Context, uids []uuid.UUID) {
	if len(uids) > maxWokenAtOnce {
		e.db.Hints.Notify(queue.TopicInbox)
		return
	}
	ctx, cancel := context.WithTimeout(ctx, wakeTimeout)
	defer cancel()
	var waking sync.WaitGroup
	for i, uid := range uids {
		if slices.Index(uids, uid) == i {
			waking.Go(func() {
				if _, err := e.commands.Do(ctx, &command{uid: uid, inbox: &inboxRequest{messages: true}}); err != nil {
					e.db.Hints.Notify(queue.TopicInbox)
				}
			})
		}
	}
	waking.Wait()
}

// arrivedAt gives a signal its time, by which a wait for any of several things finds the oldest.
func arrivedAt(event flow.Event, now time.Time) flow.Event {
	switch e := event.(type) {
	case flow.SignalArrived:
		e.At = now
		return e
	case flow.LinkUsed:
		e.Signal.At = now
		return e
	}
	return event
}
