package engine

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
)

// maxErasedDescendants bounds what one EraseAll erases besides the flows that it is given.
const maxErasedDescendants = 1000

// EraseAll is Delete for flows that have ended and that the caller's transaction has locked.
// That transaction holds other flows, so unlike Delete it never waits for a lock.
// A family that one transaction cannot erase gets ErrTooMuchWork. A dry run writes nothing.
func (e *Engine) EraseAll(ctx context.Context, tx *db.Tx, roots []uuid.UUID, dryRun bool) ([]Outcome, error) {
	sql, outcomes := flowsql.New(tx), make([]Outcome, len(roots))
	all, err := readFamilies(ctx, sql, roots)
	for errors.Is(err, ErrTooMuchWork) && len(roots) > 1 {
		for i := len(roots) / 2; i < len(roots); i++ {
			outcomes[i].Err = errBusy
		}
		roots = roots[:len(roots)/2]
		all, err = readFamilies(ctx, sql, roots)
	}
	if errors.Is(err, ErrTooMuchWork) {
		outcomes[0].Err = err
		return outcomes, nil
	}
	if err == nil {
		err = all.lock(ctx, sql, roots)
	}
	if err != nil {
		return nil, err
	}
	var erased []uuid.UUID
	for i, root := range roots {
		family, err := all.collect(root, nil)
		if outcomes[i] = (Outcome{Err: err, Changed: err == nil}); err == nil {
			erased = append(erased, family...)
		}
	}
	if dryRun || len(erased) == 0 {
		return outcomes, nil
	}
	return outcomes, markErased(ctx, tx, erased)
}

// families are the descendants of some flows.
type families struct {
	children map[uuid.UUID][]uuid.UUID
	refusals map[uuid.UUID]error // has a key for each descendant that is not erased
}

func readFamilies(ctx context.Context, sql *flowsql.Queries, roots []uuid.UUID) (*families, error) {
	all, room := &families{map[uuid.UUID][]uuid.UUID{}, map[uuid.UUID]error{}}, maxErasedDescendants
	listed := map[uuid.UUID]bool{} // a root may descend from another
	for _, root := range roots {
		listed[root] = true
	}
	for parents := roots; len(parents) > 0; {
		rows, err := sql.ListChildren(ctx, flowsql.ListChildrenParams{Parents: parents, MaxRows: int32(room + 1)})
		if err != nil {
			return nil, err
		}
		if room -= len(rows); room < 0 {
			return nil, ErrTooMuchWork
		}
		parents = nil
		for _, child := range rows {
			if all.children[child.ParentUID] = append(all.children[child.ParentUID], child.UID); child.ID != nil {
				all.refusals[child.UID] = errBusy // until it is locked
			}
			if !listed[child.UID] {
				parents = append(parents, child.UID)
			}
		}
	}
	return all, nil
}

// lock locks the descendants, and finds which of them, or of the roots, cannot be erased now.
func (all *families) lock(ctx context.Context, sql *flowsql.Queries, roots []uuid.UUID) error {
	var uids []uuid.UUID
	for uid := range all.refusals {
		uids = append(uids, uid)
	}
	locked, err := sql.LockFlows(ctx, uids)
	if err != nil {
		return err
	}
	for _, row := range locked {
		all.refusals[row.Flow.UID] = checkEnded(row.Flow.ID, row.Flow.Status)
	}
	calling, err := sql.WithPendingCalls(ctx, append(uids, roots...))
	for _, uid := range calling {
		if all.refusals[uid] == nil {
			all.refusals[uid] = errBusy
		}
	}
	return err
}

// collect appends a flow and its descendants, or returns why one of them cannot be erased.
func (all *families) collect(uid uuid.UUID, family []uuid.UUID) (_ []uuid.UUID, err error) {
	if err := all.refusals[uid]; err != nil {
		return nil, err
	}
	for _, child := range all.children[uid] {
		if family, err = all.collect(child, family); err != nil {
			return nil, err
		}
	}
	return append(family, uid), nil
}
