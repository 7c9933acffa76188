package engine

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
)

// Match is a flow that passed a filter.
type Match struct {
	UID     uuid.UUID
	Replays int32
	Parent  *uuid.UUID
}

// Matching is List for a caller that will act on the flows, and needs no description of them.
func (e *Engine) Matching(ctx context.Context, namespace int32, filter Filter, cursor string, limit int) (page []Match, next string, err error) {
	err = e.db.Snapshot(ctx, func(tx *db.Tx) (err error) {
		var uids []uuid.UUID
		if uids, next, err = findPage(ctx, tx, namespace, filter, cursor, limit); err != nil || len(uids) == 0 {
			return err
		}
		rows, err := flowsql.New(tx).MatchedFlows(ctx, uids)
		for _, row := range rows {
			page = append(page, Match{row.UID, row.Replays, row.ParentUID})
		}
		return err
	})
	slices.SortFunc(page, func(a, b Match) int { return newestFirst(a.UID, b.UID) })
	return page, next, err
}

// StillMatching returns those of some flows that pass a filter now, newest first.
func (e *Engine) StillMatching(ctx context.Context, tx *db.Tx, namespace int32, filter Filter, uids []uuid.UUID) ([]uuid.UUID, error) {
	s, err := newSearch(ctx, tx, namespace, filter)
	if err != nil {
		return nil, err
	}
	list := listSource(slices.SortedFunc(slices.Values(uids), newestFirst))
	found, err := s.scan(ctx, list, s.low, s.high, len(uids), len(uids)+1)
	return found.uids, err
}
