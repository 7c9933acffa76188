package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/webhook"
)

// descendantsPerPage is how many flows one query lists, and one transaction erases.
const descendantsPerPage = 500

var errPartlyErased = fault.New(fault.Unavailable, "out_of_time",
	"the flow has more descendants than one request can erase, and some of them are gone; send it again to erase the rest")

// Delete erases an ended flow and its descendants. They are gone to callers, and
// their ids free, when it returns; retention deletes their rows. A large family takes
// several transactions. Children go before their parents, so a repeat finds what is left.
func (e *Engine) Delete(ctx context.Context, uid uuid.UUID) error {
	if err := e.CheckDelete(ctx, uid); err != nil {
		return err
	}
	var page []uuid.UUID
	begun := false
	err := e.walkDescendants(ctx, []uuid.UUID{uid}, func(child flowsql.ListChildrenRow) error {
		if page = append(page, child.UID); len(page) < descendantsPerPage {
			return nil
		}
		err := e.erase(ctx, uid, page)
		page, begun = nil, begun || err == nil
		return err
	})
	if err == nil {
		err = e.erase(ctx, uid, append(page, uid))
	}
	if err != nil && begun && ctx.Err() != nil {
		return errPartlyErased
	}
	return err
}

// CheckDelete refuses a flow that Delete would refuse for a descendant that is live.
func (e *Engine) CheckDelete(ctx context.Context, uid uuid.UUID) error {
	return e.walkDescendants(ctx, []uuid.UUID{uid}, func(child flowsql.ListChildrenRow) error { return checkEnded(child.ID, child.Status) })
}

// walkDescendants visits the descendants of some flows that are not erased, each after its own.
func (e *Engine) walkDescendants(ctx context.Context, parents []uuid.UUID, visit func(flowsql.ListChildrenRow) error) error {
	next := flowsql.ListChildrenParams{Parents: parents, MaxRows: descendantsPerPage}
	for {
		children, err := flowsql.New(e.db.Direct).ListChildren(ctx, next)
		if err != nil || len(children) == 0 {
			return err
		}
		uids := make([]uuid.UUID, len(children))
		for i, child := range children {
			uids[i] = child.UID
		}
		if err := e.walkDescendants(ctx, uids, visit); err != nil {
			return err
		}
		for _, child := range children {
			if child.ID == nil {
				continue
			}
			if err := visit(child); err != nil {
				return err
			}
		}
		if len(children) < descendantsPerPage {
			return nil
		}
		last := children[len(children)-1]
		next.Parents = next.Parents[slices.Index(next.Parents, last.ParentUID):]
		next.AfterParent, next.AfterChild = last.ParentUID, last.UID
	}
}

// erase erases some of a family in one transaction. It locks the root too, so that a replay stops it.
func (e *Engine) erase(ctx context.Context, root uuid.UUID, uids []uuid.UUID) error {
	return e.db.Tx(ctx, func(tx *db.Tx) error {
		sql, withRoot := flowsql.New(tx), append([]uuid.UUID{root}, uids...)
		locked, err := sql.LockForErasing(ctx, withRoot)
		if err != nil {
			return err
		}
		if len(locked) == 0 {
			return errFlowGone
		}
		for _, member := range locked {
			if err := checkEnded(member.ID, member.Status); err != nil {
				return err
			}
		}
		switch calling, err := sql.WithPendingCalls(ctx, withRoot); {
		case err != nil:
			return err
		case len(calling) > 0:
			return fault.New(fault.Conflict, "flow_not_ended", "a child of this flow is about to start; try again shortly")
		}
		return errors.Join(markErased(ctx, tx, uids), tenant.Audit(ctx, tx, nil))
	})
}

// markErased hides flows and their deliveries from callers, and asks retention to delete their rows.
func markErased(ctx context.Context, tx *db.Tx, uids []uuid.UUID) error {
	tx.Hint(TopicErased)
	return errors.Join(flowsql.New(tx).EraseFlows(ctx, uids), webhook.EraseFlows(ctx, tx, uids))
}

func checkEnded(id *string, status string) error {
	if flow.Status(status).Ended() {
		return nil
	}
	return fault.New(fault.Conflict, "flow_not_ended", "flow %q is still %s; cancel it, or wait for its end", *id, status)
}
