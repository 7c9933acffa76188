package http

import (
	"math"
	"slices"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (s *Server) listHistory(c *call, uid uuid.UUID) error {
	q := &c.query
	order := q.text("order")
	if order != "" && order != "oldest" && order != "newest" {
		q.refuse("order", "oldest or newest", order)
	}
	filter := engine.HistoryFilter{Newest: order == "newest", Step: q.text("step"), Outline: q.flag("outline"), Brief: q.flag("brief")}
	filter.Generation = q.integer("generation", 0, 1, math.MaxInt)
	for _, name := range q.values["type"] {
		if slices.Contains(flow.EntryTypes, flow.EntryType(name)) {
			filter.Types = append(filter.Types, name)
		} else if name != "" {
			q.refuse("type", "the type of an entry, such as step_failed", name)
		}
	}
	if filter.Cursor, filter.Limit = q.page(); q.err != nil {
		return q.err
	}
	entries, next, err := s.Engine.History(c.ctx, uid, filter) // it ends a page of large entries by itself
	return c.reply(page[wire.HistoryEntry]{Items: convert(entries, showEntry), NextCursor: orNull(next)}, err)
}

func showEntry(e engine.Entry) wire.HistoryEntry {
	return wire.HistoryEntry{
		Seq: e.Seq, Type: string(e.Type), Step: e.Step, At: e.At.UTC(), StartedAt: e.StartedAt.UTC(), Until: e.Until.UTC(),
		Attempt: e.Attempt, Deferrals: e.Deferrals, Worker: e.Worker, Name: e.Name, Dimension: e.Dimension, Masked: e.Masked,
		Key: e.Key, FromVersion: e.FromVersion, Version: e.Version, RetryIfError: e.RetryIfError,
		Input: e.Input, Output: e.Output, Error: showFailure(e.Error),
	}
}
