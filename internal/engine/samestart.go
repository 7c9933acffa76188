package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// settleWithExisting looks for the flow that holds the start's id or one of its
// keys. It reports whether that settled the outcome.
func (e *Engine) settleWithExisting(ctx context.Context, a *application) bool {
	sql := flowsql.New(e.db.Direct)
	existing, err := flowsql.FlowByIDRow{}, pgx.ErrNoRows
	switch {
	case a.ID != nil:
		existing, err = sql.FlowByID(ctx, flowsql.FlowByIDParams{NamespaceID: a.namespace, ID: *a.ID})
	case a.IdempotencyKey != "":
		existing, err = e.findByIdempotencyKey(ctx, a)
	}
	if err == nil {
		err = sameStart(a.Start, existing)
	} else if errors.Is(err, pgx.ErrNoRows) && a.Coalesce != nil {
		var waiting flowsql.FlowByCoalesceKeyRow
		waiting, err = sql.FlowByCoalesceKey(ctx, flowsql.FlowByCoalesceKeyParams{NamespaceID: a.namespace, CoalesceKey: a.coalesceKey()})
		existing.UID, existing.ID = waiting.UID, waiting.ID
	}
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return false
	case err != nil:
		a.outcome.Err = err
	default:
		*a.outcome = Started{UID: existing.UID, ID: *existing.ID}
	}
	return true
}

func (e *Engine) findByIdempotencyKey(ctx context.Context, a *application) (flowsql.FlowByIDRow, error) {
	sql := flowsql.New(e.db.Direct)
	key := flowsql.FlowByIdempotencyKeyParams{NamespaceID: a.namespace, IdempotencyKey: a.IdempotencyKey}
	if err := sql.FreeIdempotencyKey(ctx, flowsql.FreeIdempotencyKeyParams(key)); err != nil {
		return flowsql.FlowByIDRow{}, err
	}
	row, err := sql.FlowByIdempotencyKey(ctx, key)
	return flowsql.FlowByIDRow(row), err
}

// sameStart decides, for the API, children and schedules alike, whether a start
// repeats the one that made a flow. If not, the conflict names what differs.
func sameStart(s *Start, existing flowsql.FlowByIDRow) error {
	var differences []string
	if s.Definition != existing.Definition {
		differences = append(differences, fmt.Sprintf("definition (%q, not %q)", existing.Definition, s.Definition))
	}
	if s.Version != nil && *s.Version != existing.Version {
		differences = append(differences, fmt.Sprintf("version (%d, not %d)", existing.Version, *s.Version))
	}
	if s.InputType != existing.InputType {
		differences = append(differences, fmt.Sprintf("input_type (%q, not %q)", existing.InputType, s.InputType))
	}
	switch {
	case s.call == nil && !payload.Equal(s.Input, existing.Input):
		differences = append(differences, "input")
	case s.call != nil && (existing.ParentUID == nil || *existing.ParentUID != s.call.parent):
		// A replayed step may call its own child with another input, but never a stranger.
		differences = append(differences, "parent")
	}
	if len(differences) == 0 {
		return nil
	}
	name := "id"
	if s.ID == nil {
		name = "Idempotency-Key"
	}
	return fault.New(fault.Conflict, "flow_id_conflict", "flow %q already has this %s, and was started with a different %s; repeat that start, or use a new %s",
		*existing.ID, name, strings.Join(differences, " and "), name)
}
