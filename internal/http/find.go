package http

import (
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/engine/stats"
	"github.com/sluiceflow/sluice/internal/wire"
)

// maxCountsAtOnce bounds the counts and readings of statistics that one process runs, since each can keep a core of the database busy.
const maxCountsAtOnce = 2

var (
	// The first release's list takes an empty value of these as absent, so ours must too.
	firstFilters = []string{"status", "definition", "label", "parent", "id_prefix", "created_after", "created_before"}
	laterFilters = []string{"live", "version", "id_contains", "error_category", "step", "waiting", "activity", "blocked_by", "finished_after", "finished_before"}
)

// withFilters lists the parameters of a route that takes the filters of flows.
func withFilters(others ...string) []string { return slices.Concat(firstFilters, laterFilters, others) }

// refuseEmpty keeps a parameter that was left empty by mistake from being taken for an absent one.
func (q *query) refuseEmpty(names ...string) {
	for _, name := range names {
		if q.err == nil && slices.Contains(q.values[name], "") {
			q.err = badParameter("the query parameter %s is empty; give it a value, or leave it out", name)
		}
	}
}

func (q *query) flowFilter() engine.Filter {
	q.refuseEmpty(laterFilters...)
	live := q.flag("live")
	if !live && q.values.Has("live") {
		q.refuse("live", "true, or left out", q.text("live"))
	}
	return engine.Filter{
		Status: wire.FlowStatus(q.text("status")), Live: live, Definition: q.text("definition"), Version: q.version(),
		Labels: q.labels(), Parent: q.text("parent"), IDPrefix: q.text("id_prefix"), IDContains: q.text("id_contains"),
		ErrorCategory: q.text("error_category"), Step: q.text("step"), Waiting: q.text("waiting"),
		Activity: q.text("activity"), BlockedBy: q.text("blocked_by"),
		CreatedAfter: q.time("created_after"), CreatedBefore: q.time("created_before"),
		FinishedAfter: q.time("finished_after"), FinishedBefore: q.time("finished_before"),
	}
}

func (s *Server) listFlows(c *call) error {
	filter := c.query.flowFilter()
	return listConverted(c, showListed, func(cursor string, limit int) ([]engine.Listed, string, error) {
		return s.Engine.List(c.ctx, c.caller.Namespace, filter, cursor, limit)
	})
}

func showListed(f engine.Listed) wire.FlowSummary {
	shown := wire.FlowSummary{
		ID: f.ID, Definition: f.Definition, Version: f.Version, Status: wire.FlowStatus(f.Status), Labels: f.Labels,
		Parent: orNull(f.Parent), Replays: f.Replays, CreatedAt: f.CreatedAt, FinishedAt: f.FinishedAt, WaitingOn: convert(f.WaitingOn, showWait),
	}
	if f.Error != nil {
		shown.Error = &wire.Failure{Category: f.Error.Category, Message: f.Error.Message, Step: f.Error.Step}
	}
	return shown
}

func (s *Server) countFlows(c *call) error {
	q := &c.query
	q.refuseEmpty(withFilters("group_by")...)
	filter := q.flowFilter()
	groupBy := strings.FieldsFunc(q.text("group_by"), func(r rune) bool { return r == ',' || r == ' ' })
	if q.err != nil {
		return q.err
	}
	return c.count(workTimeout, func() error {
		counts, err := s.Engine.Count(c.ctx, c.caller.Namespace, filter, groupBy)
		return c.reply(counts.FlowCounts, err)
	})
}

// count is load for a read that counts flows. It waits for its turn before it takes a connection, so that other reads go on.
func (c *call) count(timeout time.Duration, read func() error) error {
	if c.server.counting.Acquire(c.ctx, 1) != nil {
		return overloaded("counts")
	}
	defer c.server.counting.Release(1)
	c.allow(timeout)
	return c.load(read)
}

func (s *Server) getStats(c *call) error {
	q := &c.query
	q.refuseEmpty("window_ms", "definition")
	ms := func(d time.Duration) int { return int(d.Milliseconds()) }
	window := time.Duration(q.integer("window_ms", ms(time.Hour), ms(wire.MinStatsWindow), ms(wire.MaxStatsWindow))) * time.Millisecond
	wanted := stats.Query{Namespace: c.caller.Namespace, Window: window, Definition: q.text("definition")}
	if q.err != nil {
		return q.err
	}
	c.allow(bulkTimeout)
	return c.reply(s.Stats.Get(c.ctx, wanted, func(read func() error) error { return c.count(bulkTimeout, read) }))
}
