package operation

import (
	"bytes"
	"context"
	"math"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	// selectRows is how many flows one transaction adds to a set by a filter.
	selectRows = 5000
	// A member's turn is its place in the order in which the set is acted on. firstTurn is before any.
	firstTurn = math.MinInt64
)

// selection is part of an operation's set, newest first.
type selection struct {
	flows   []chosen
	missing []string // ids that no flow has
	next    string   // the cursor of the next part; empty after the last
}

type chosen struct {
	uid       uuid.UUID
	replays   int32
	hasParent bool
}

// search returns a page of the flows that pass the filter. Pages go back in time, so no flow that starts later is among them.
func (r *runner) search(ctx context.Context, cursor string) (s selection, err error) {
	page, next, err := r.engine.Matching(ctx, r.namespace, *r.filter, cursor, selectRows)
	for _, f := range page {
		s.flows = append(s.flows, chosen{f.UID, f.Replays, f.Parent != nil})
	}
	s.next = next
	return s, err
}

// lookUp returns the whole set of an operation that was given ids.
func (r *runner) lookUp(ctx context.Context, ids []string) (s selection, err error) {
	possible := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return flow.CheckID(id) != nil })
	found := make(map[string]bool, len(ids))
	for some := range slices.Chunk(possible, selectRows) {
		rows, err := operationsql.New(r.db.Direct).FlowsByID(ctx, operationsql.FlowsByIDParams{NamespaceID: r.namespace, Ids: some})
		if err != nil {
			return s, err
		}
		for _, row := range rows {
			s.flows, found[row.ID] = append(s.flows, chosen{row.UID, row.Replays, row.HasParent}), true
		}
	}
	slices.SortFunc(s.flows, func(a, b chosen) int { return bytes.Compare(b.uid[:], a.uid[:]) })
	s.missing = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return found[id] })
	return s, nil
}

// selectMore adds the page at a cursor to the set.
func (r *runner) selectMore(ctx context.Context, cursor string) error {
	s, err := r.search(ctx, cursor)
	if err != nil {
		return err
	}
	return r.db.Tx(ctx, func(tx *db.Tx) error { return r.addMembers(ctx, tx, cursor, s) })
}

// addMembers stores the part of the set that was found at a cursor, unless another process has.
func (r *runner) addMembers(ctx context.Context, tx *db.Tx, cursor string, s selection) error {
	sql := operationsql.New(tx)
	save := operationsql.SaveSelectionParams{ID: r.id, ListCursor: cursor, Added: int64(len(s.flows) + len(s.missing))}
	if s.next != "" {
		save.NextCursor = &s.next
	}
	saved, err := sql.SaveSelection(ctx, save)
	if err != nil || len(saved) == 0 {
		return err
	}
	members := operationsql.AddMembersParams{OperationID: r.id}
	for i, f := range s.flows {
		newer := saved[0].Total - save.Added + int64(i) // how many of the set are newer
		turn := -newer
		if r.childrenFirst && f.hasParent {
			turn = firstTurn + 1 + newer
		}
		members.FlowUids, members.Turns, members.Replays = append(members.FlowUids, f.uid), append(members.Turns, turn), append(members.Replays, f.replays)
	}
	if err := sql.AddMembers(ctx, members); err != nil || len(s.missing) == 0 {
		return err
	}
	var t tally
	for _, id := range s.missing {
		id = payload.CleanText(id, payload.MaxStoredDetailBytes)
		t.fail(id, fault.Missing("flow", id))
	}
	return r.saveProgress(ctx, tx, &t, firstTurn, saved[0].Now)
}
