package event

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// PutTrigger checks a request body, and creates or replaces the trigger. If nothing
// but paused changes, the trigger keeps its revision, and so its windows.
func (e *Events) PutTrigger(ctx context.Context, namespace int32, name string, body []byte) (_ wire.Trigger, created bool, _ error) {
	return e.putTrigger(ctx, namespace, name, body, false)
}

// DryRunTrigger answers or refuses as PutTrigger would, and stores nothing.
func (e *Events) DryRunTrigger(ctx context.Context, namespace int32, name string, body []byte) (wire.Trigger, error) {
	trigger, _, err := e.putTrigger(ctx, namespace, name, body, true)
	return trigger, err
}

// errDryRun rolls back the transaction of a dry run.
var errDryRun = errors.New("it is a dry run")

func (e *Events) putTrigger(ctx context.Context, namespace int32, name string, body []byte, dryRun bool) (_ wire.Trigger, created bool, _ error) {
	spec, err := e.checkTrigger(ctx, namespace, name, body)
	if err != nil {
		return wire.Trigger{}, false, err
	}
	row := eventsql.ListTriggersRow{Name: name, Paused: spec.Paused}
	spec.Paused = false
	if row.Spec, err = payload.Marshal(spec.TriggerSpec); err != nil {
		return wire.Trigger{}, false, err
	}
	e.catchUp(ctx, namespace)
	err = e.db.Tx(ctx, func(tx *db.Tx) error {
		if _, err := namedTrigger(ctx, tx, namespace, name).BeginPut(ctx, tx, triggerETag(row)); err != nil {
			return err
		}
		sql := eventsql.New(tx)
		old, err := sql.ReserveTrigger(ctx, eventsql.ReserveTriggerParams{NamespaceID: namespace, Name: name})
		if err != nil {
			return err
		}
		revision, err := revise(ctx, sql, namespace, old, row.Spec)
		if err != nil {
			return err
		}
		updated, err := sql.UpdateTrigger(ctx, eventsql.UpdateTriggerParams{ID: old.ID, Event: spec.Event, Revision: revision, Paused: row.Paused})
		if err != nil {
			return err
		}
		created, row.LastError, row.CreatedAt, row.UpdatedAt = old.Deleted, updated.LastError, updated.CreatedAt, updated.UpdatedAt
		if dryRun {
			return errDryRun
		}
		tx.Hint(engine.TopicEvents)
		return sql.LockEvents(ctx, namespace)
	})
	if err != nil && !errors.Is(err, errDryRun) {
		return wire.Trigger{}, false, err
	}
	trigger, err := triggerOf(row)
	return trigger, created, err
}

func (e *Events) checkTrigger(ctx context.Context, namespace int32, name string, body []byte) (*triggerSpec, error) {
	if err := payload.CheckName("trigger", name); err != nil {
		return nil, err
	}
	if err := checkSpecSize("trigger", body); err != nil {
		return nil, err
	}
	spec, err := parseTrigger(body)
	if err != nil {
		return nil, err
	}
	// Check what can be checked without an event, so that a mistake shows now.
	err = e.engine.CheckStart(ctx, namespace, spec.sampleStart())
	switch f := fault.As(err); {
	case f == nil:
	case f.Code == "invalid_input", spec.Paused && e.hasStart(ctx, namespace, name, spec.Start):
		err = nil
	case f.Kind == fault.NotFound:
		err = fault.Field(f.Pointer, "%s", f.Detail) // a 404 would seem to be about the trigger
	}
	return spec, fault.Under("/start", err)
}

// hasStart reports whether a trigger is stored with this start. It may then be paused, even if its definition has gone.
func (e *Events) hasStart(ctx context.Context, namespace int32, name string, start wire.TriggerStart) bool {
	stored, err := e.Trigger(ctx, namespace, name)
	was, _ := payload.Marshal(stored.Start) // both have been read from JSON
	now, _ := payload.Marshal(start)
	return err == nil && payload.Equal(was, now)
}

func namedTrigger(ctx context.Context, tx *db.Tx, namespace int32, name string) tenant.Named {
	return tenant.Named{Namespace: namespace, Kind: "trigger", Name: name, ETag: func() (string, error) {
		rows, err := eventsql.New(tx).ListTriggers(ctx, eventsql.ListTriggersParams{NamespaceID: namespace, First: name, MaxRows: 1})
		if len(rows) == 0 || rows[0].Name != name {
			return "", err
		}
		return triggerETag(rows[0]), err
	}}
}

func triggerETag(row eventsql.ListTriggersRow) string {
	return tenant.ETag(fmt.Appendf(nil, "[%t,%s]", row.Paused, row.Spec))
}

// revise returns the revision of a trigger that has the given text, and adds one if that is new.
func revise(ctx context.Context, sql *eventsql.Queries, namespace int32, old eventsql.ReserveTriggerRow, spec []byte) (int32, error) {
	if old.Deleted {
		count, err := sql.CountTriggers(ctx, namespace)
		if err == nil && count >= MaxTriggers {
			err = fault.New(fault.Conflict, "trigger_limit_exceeded", "the namespace has %d triggers, which is the limit; delete one, or let one match a prefix", MaxTriggers)
		}
		if err != nil {
			return 0, err
		}
	} else if present, err := sql.GetRevision(ctx, eventsql.GetRevisionParams{TriggerID: old.ID, Revision: old.Revision}); err != nil || payload.Equal(present, spec) {
		return old.Revision, err
	}
	return old.Revision + 1, sql.AddRevision(ctx, eventsql.AddRevisionParams{TriggerID: old.ID, Revision: old.Revision + 1, Spec: spec})
}

// DeleteTrigger removes a trigger. Its earlier events and its open windows still start their flows.
func (e *Events) DeleteTrigger(ctx context.Context, namespace int32, name string) error {
	e.catchUp(ctx, namespace)
	return e.db.Tx(ctx, func(tx *db.Tx) error {
		if err := namedTrigger(ctx, tx, namespace, name).BeginDelete(ctx, tx); err != nil {
			return err
		}
		sql := eventsql.New(tx)
		if _, err := sql.DeleteTrigger(ctx, eventsql.DeleteTriggerParams{NamespaceID: namespace, Name: name}); err != nil {
			return err
		}
		tx.Hint(engine.TopicEvents)
		return sql.LockEvents(ctx, namespace)
	})
}

// Trigger returns one trigger.
func (e *Events) Trigger(ctx context.Context, namespace int32, name string) (wire.Trigger, error) {
	return getNamed(ctx, e.triggers, func(t wire.Trigger) string { return t.Name }, "trigger", namespace, name)
}

// Triggers returns up to limit triggers whose names come after the given one.
func (e *Events) Triggers(ctx context.Context, namespace int32, after string, limit int) ([]wire.Trigger, error) {
	return listNamed(ctx, e.triggers, namespace, after, limit)
}

func (e *Events) triggers(ctx context.Context, namespace int32, first, skipped string, limit int) ([]wire.Trigger, error) {
	rows, err := eventsql.New(e.db.Direct).ListTriggers(ctx, eventsql.ListTriggersParams{NamespaceID: namespace, First: first, Skipped: skipped, MaxRows: int32(limit)})
	triggers := make([]wire.Trigger, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		triggers[i], err = triggerOf(rows[i])
	}
	return triggers, err
}

func triggerOf(row eventsql.ListTriggersRow) (t wire.Trigger, err error) {
	if err = json.Unmarshal(row.Spec, &t); err == nil {
		t.LastError, err = decodeRefusal(row.LastError)
	}
	if err != nil {
		return t, fmt.Errorf("reading trigger %s: %w", row.Name, err)
	}
	t.Name, t.Paused, t.CreatedAt, t.UpdatedAt = row.Name, row.Paused, row.CreatedAt.UTC(), row.UpdatedAt.UTC()
	t.ETag = triggerETag(row)
	return t, nil
}
