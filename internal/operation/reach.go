package operation

import (
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

// relative is a member of a batch, or an ancestor of one.
type relative struct {
	uid      uuid.UUID
	id       string
	parent   *uuid.UUID
	isMember bool
	children []*relative // those among the relatives
	reached  bool        // the replay of an ancestor in the set will call it again
}

// withoutReached skips the children that the replay of an ancestor in the set will reach. Ancestors
// take their turns later, so they are still in the set, and still show what their replays will do.
func (p *pass) withoutReached(members []*member) ([]*member, error) {
	replay, ok := p.event.(flow.ReplayRequested)
	if !ok {
		return members, nil
	}
	all, err := p.readRelatives(members)
	if err != nil {
		return nil, err
	}
	var tops []*relative
	for _, r := range all {
		if r.parent != nil && all[*r.parent] != nil {
			all[*r.parent].children = append(all[*r.parent].children, r)
		} else {
			tops = append(tops, r)
		}
	}
	for _, top := range tops {
		if err := p.markReached(top, nil, &replay); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(members, func(m *member) bool {
		if all[m.FlowUID].reached {
			p.count(m)
		}
		return m.counted
	}), nil
}

// readRelatives returns the members with all of their ancestors.
func (p *pass) readRelatives(members []*member) (map[uuid.UUID]*relative, error) {
	all := make(map[uuid.UUID]*relative, len(members))
	var parents []uuid.UUID
	add := func(r *relative) {
		if all[r.uid] = r; r.parent != nil {
			parents = append(parents, *r.parent)
		}
	}
	for _, m := range members {
		add(&relative{uid: m.FlowUID, id: m.FlowID, parent: m.ParentUID, isMember: true})
	}
	for {
		unread := slices.DeleteFunc(parents, func(uid uuid.UUID) bool { return all[uid] != nil })
		if parents = nil; len(unread) == 0 {
			return all, nil
		}
		rows, err := p.sql.Ancestors(p.ctx, operationsql.AncestorsParams{OperationID: p.id, Uids: unread})
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			add(&relative{uid: row.UID, id: row.ID, parent: row.ParentUID, isMember: row.IsMember})
		}
	}
}

// markReached goes down from a relative. called is the replay that its parent will ask of it, or nil. own is the operation's.
func (p *pass) markReached(r *relative, called, own *flow.ReplayRequested) (err error) {
	replay := called
	if r.reached = called != nil; !r.reached && r.isMember {
		replay = own
	}
	var fromStart map[string]bool
	if replay != nil && len(r.children) > 0 {
		ids := make([]string, len(r.children))
		for i, child := range r.children {
			ids[i] = child.id
		}
		// A replay that is refused reaches nobody.
		if fromStart, err = p.engine.PlanCalls(p.ctx, p.tx, r.uid, *replay, ids); db.Retryable(err) {
			return err
		}
	}
	for _, child := range r.children {
		var call *flow.ReplayRequested
		if again, isCalled := fromStart[child.id]; isCalled {
			call = &flow.ReplayRequested{FromStart: again}
		}
		if err := p.markReached(child, call, own); err != nil {
			return err
		}
	}
	return nil
}
