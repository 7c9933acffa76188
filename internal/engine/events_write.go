package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"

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
