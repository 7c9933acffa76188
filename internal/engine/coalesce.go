package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
)

// findCoalesced returns the flow that a start was folded into before, or else the one
// that waits under its coalesce key. It returns pgx.ErrNoRows if there is neither.
func (e *Engine) findCoalesced(ctx context.Context, start *checkedStart) (uuid.UUID, *string, error) {
	sql := flowsql.New(e.db.Direct)
	if start.IdempotencyKey != "" {
		f, err := sql.FlowByFoldedKey(ctx, flowsql.FlowByFoldedKeyParams{NamespaceID: start.namespace, IdempotencyKey: start.IdempotencyKey})
		if err == nil && f.Definition != start.Definition {
			// The rest of a folded start was dropped, so only this can be compared.
			err = startConflict(start.Start, *f.ID, []string{otherDefinition(f.Definition, start.Definition)})
		}
		if !errors.Is(err, pgx.ErrNoRows) {
			return f.UID, f.ID, err
		}
	}
	switch {
	case start.Coalesce == nil:
		return uuid.Nil, nil, pgx.ErrNoRows
	case start.IdempotencyKey == "":
		f, err := sql.FlowByCoalesceKey(ctx, flowsql.FlowByCoalesceKeyParams{NamespaceID: start.namespace, CoalesceKey: start.coalesceKey()})
		return f.UID, f.ID, err
	}
	var f flowsql.FoldStartRow
	err := e.db.Tx(ctx, func(tx *db.Tx) (err error) {
		if err := flowsql.New(tx).LockStarts(ctx, []string{start.lockName()}); err != nil {
			return err
		}
		f, err = flowsql.New(tx).FoldStart(ctx, flowsql.FoldStartParams{
			NamespaceID: start.namespace, CoalesceKey: start.coalesceKey(), IdempotencyKey: start.IdempotencyKey,
		})
		return err
	})
	return f.UID, f.ID, err
}

// lockName is shared by starts that exclude each other in a way that no unique index can see, and is
// otherwise empty. A coalescing start's Idempotency-Key may end up in either of two tables.
func (s *checkedStart) lockName() string {
	switch {
	case s.SkipOverlap != "":
		return fmt.Sprintf("sluice overlap %d %s", s.namespace, s.SkipOverlap)
	case s.Coalesce != nil && s.IdempotencyKey != "":
		return fmt.Sprintf("sluice key %d %s", s.namespace, s.IdempotencyKey)
	}
	return ""
}
