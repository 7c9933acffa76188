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

// answerFromExisting looks for the flow that holds the start's id or one of its
// keys. It reports whether it has filled in the start's outcome.
func (e *Engine) answerFromExisting(ctx context.Context, start *checkedStart) bool {
	sql := flowsql.New(e.db.Direct)
	existing, err := flowsql.FlowByIDRow{}, pgx.ErrNoRows
	switch {
	case start.ID != nil:
		existing, err = sql.FlowByID(ctx, flowsql.FlowByIDParams{NamespaceID: start.namespace, ID: *start.ID})
	case start.IdempotencyKey != "":
		existing, err = e.findByIdempotencyKey(ctx, start)
	}
	if err == nil {
		err = e.recallFirstStart(ctx, &existing)
	}
	if err == nil {
		err = sameStart(start.Start, existing)
	} else if errors.Is(err, pgx.ErrNoRows) && start.ID == nil {
		existing.UID, existing.ID, err = e.findCoalesced(ctx, start)
	}
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return false
	case err != nil:
		start.outcome.Err = err
	default:
		*start.outcome = Started{UID: existing.UID, ID: *existing.ID}
	}
	return true
}

func (e *Engine) findByIdempotencyKey(ctx context.Context, start *checkedStart) (flowsql.FlowByIDRow, error) {
	sql := flowsql.New(e.db.Direct)
	key := flowsql.FlowByIdempotencyKeyParams{NamespaceID: start.namespace, IdempotencyKey: start.IdempotencyKey}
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
		differences = append(differences, otherDefinition(existing.Definition, s.Definition))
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
	return startConflict(s, *existing.ID, differences)
}

func otherDefinition(stored, given string) string {
	return fmt.Sprintf("definition (%q, not %q)", stored, given)
}

func startConflict(s *Start, existingID string, differences []string) error {
	name := "id"
	if s.ID == nil {
		name = "Idempotency-Key"
	}
	return fault.New(fault.Conflict, "flow_id_conflict", "flow %q already has this %s, and was started with a different %s; repeat that start, or use a new %s",
		existingID, name, strings.Join(differences, " and "), name)
}
