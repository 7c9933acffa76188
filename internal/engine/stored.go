package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tracing"
)

var (
	errFlowGone    = fault.New(fault.NotFound, "not_found", "the flow has been deleted")
	errNewerFormat = fault.New(fault.Unavailable, "newer_format", "a newer release of Sluice has written this flow or its definition, so this process leaves it alone; try again, or upgrade the process")
)

// storedFlow is a flow's row, read into the core's terms.
type storedFlow struct {
	row     *flowsql.Flow
	facts   flow.Flow
	records *records
	trace   *tracing.Trace // nil when tracing is off

	definitionPausedAt time.Time // zero unless it is paused; only Engine.read sets it
}

// decodeFlow reads a row, all but its definition and records.
func decodeFlow(row *flowsql.Flow) (*storedFlow, error) {
	f := &storedFlow{row: row, facts: flow.Flow{UID: row.UID, ID: *row.ID, Version: row.Version, Input: flow.Value(row.Input), CreatedAt: row.CreatedAt.UTC()}}
	err := f.facts.Policy.UnmarshalJSON(row.Policy)
	if err == nil {
		f.facts.Labels, f.facts.Origin, err = decodeLineage(row.Labels, row.Origin)
	}
	if err != nil {
		return nil, fmt.Errorf("reading flow %q: %w", *row.ID, err)
	}
	return f, nil
}

func decodeLineage(labelsJSON, originJSON []byte) (labels map[string]string, origin flow.Origin, err error) {
	if labelsJSON != nil {
		err = json.Unmarshal(labelsJSON, &labels)
	}
	if err == nil && originJSON != nil {
		err = json.Unmarshal(originJSON, &origin)
	}
	return labels, origin, err
}

// load readies a row for the core.
func (e *Engine) load(ctx context.Context, tx *db.Tx, row *flowsql.Flow) (*storedFlow, error) {
	if row.Format > flow.Format {
		return nil, errNewerFormat
	}
	f, err := decodeFlow(row)
	if err != nil {
		return nil, err
	}
	f.joinTrace(e.tracer, row.NamespaceID, row.Definition, row.Traceparent, row.Tracestate)
	f.facts.SignalURL, f.facts.Events = e.signalURLs(row.UID), eventReader{f}
	f.facts.LoadVersion = func(version int32) (*definition.Definition, error) { return e.loadVersion(ctx, tx, f, version) }
	f.facts.FindVersion = func(wanted int32) (int32, *definition.Definition, error) { return e.findVersion(ctx, tx, f, wanted) }
	f.facts.Definition, err = e.catalog.Load(ctx, tx, DefinitionRef{Namespace: row.NamespaceID, Name: row.Definition, Version: row.Version})
	if err != nil {
		return nil, err
	}
	f.records, err = openRecords(ctx, tx, e.queue, row)
	return f, err
}

// open opens m on the flow as it is stored.
func (f *storedFlow) open(m *flow.Machine, now time.Time, allowCostly bool) *flow.Machine {
	state := flow.State{
		Status: flow.Status(f.row.Status), Output: flow.Value(f.row.Output), Error: flow.Value(f.row.Error),
		Replays: f.row.Replays, Begun: f.row.CoalesceKey == nil, Data: f.row.State,
	}
	if f.row.FinishedAt != nil {
		state.FinishedAt = f.row.FinishedAt.UTC()
	}
	return m.Reopen(f.facts, state, f.records, now.UTC(), !allowCostly)
}

// column is a Value for the database, where an absent one is null.
func column(v flow.Value) []byte {
	if v == "" {
		return nil
	}
	return []byte(v)
}

// synopsisColumn is a synopsis as the statements that store it take it.
func synopsisColumn(s flow.Synopsis) string {
	if s.Error == nil && len(s.Waits) == 0 && !s.Cancelling {
		return ""
	}
	text, _ := payload.Marshal(s) // the core has checked its text
	return string(text)
}

// findVersion serves flow.Flow.FindVersion. A flow whose definition has been deleted goes on with the version that it has.
func (e *Engine) findVersion(ctx context.Context, tx *db.Tx, f *storedFlow, wanted int32) (int32, *definition.Definition, error) {
	ref := DefinitionRef{Namespace: f.row.NamespaceID, Name: f.row.Definition, Version: wanted}
	usable, err := flowsql.New(tx).UsableVersion(ctx, flowsql.UsableVersionParams{NamespaceID: ref.Namespace, Name: ref.Name, Version: wanted})
	switch {
	case err == nil:
		ref.Version = usable.Version
	case !errors.Is(err, pgx.ErrNoRows):
		return 0, nil, f.records.note(err)
	case wanted != 0 && wanted != f.row.Version:
		return 0, nil, ref.missing()
	default:
		ref.Version = f.row.Version
	}
	def, err := e.loadVersion(ctx, tx, f, ref.Version)
	return ref.Version, def, err
}

// loadVersion serves flow.Flow.LoadVersion.
func (e *Engine) loadVersion(ctx context.Context, tx *db.Tx, f *storedFlow, version int32) (*definition.Definition, error) {
	def, err := e.catalog.Load(ctx, tx, DefinitionRef{Namespace: f.row.NamespaceID, Name: f.row.Definition, Version: version})
	if fault.As(err) == nil {
		err = f.records.note(err)
	}
	return def, err
}
