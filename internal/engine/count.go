package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// A count reads minCountScan flows however long that takes. It then gives up after countTime or at maxCountScan.
const (
	minCountScan = 100_000
	maxCountScan = 5_000_000
	countTime    = 2 * time.Second
)

const (
	// A count reads a source in chunks, which begin small since the last one reads past the range.
	firstCountChunk, maxCountChunk = 1000, 50_000
	// maxGroupsShown bounds a count's answer, and maxGroupsKept its memory.
	maxGroupsShown, maxGroupsKept = 1000, 50_000
	// maxErasedInMemory is how many erased flows a count remembers, so as to read no others' rows.
	maxErasedInMemory = 10_000
)

var groupNames = [...]string{"status", "definition", "version", "error_category", "step", "waiting"}

// group has a value for each name that was asked for, in their order.
type group [len(groupNames)]pgtype.Text

// Counts are the flows that pass a filter, by group.
type Counts struct {
	wire.FlowCounts
	FlowsRead int // a measure of what they cost
}

// Count counts the flows that pass a filter, at one moment. A flow with several waits is in the group of each, and once in the total.
func (e *Engine) Count(ctx context.Context, namespace int32, filter Filter, groupBy []string) (counts Counts, err error) {
	if err := checkGroupBy(groupBy); err != nil {
		return counts, err
	}
	err = e.db.Snapshot(ctx, func(tx *db.Tx) error {
		s, err := newSearch(ctx, tx, namespace, filter)
		if err != nil {
			return err
		}
		c := &counter{search: s, groupBy: groupBy, giveUpAt: time.Now().Add(countTime)}
		complete, err := c.run(ctx, e.countScan)
		if counts = c.result(complete); err == nil && !complete {
			e.metrics.searchesCutShort.WithLabelValues("count").Inc()
		}
		return err
	})
	return counts, err
}

func checkGroupBy(names []string) error {
	for i, name := range names {
		if !slices.Contains(groupNames[:], name) {
			return fault.New(fault.Invalid, "invalid_parameter", "group_by has %s; it takes any of %s, joined by commas",
				payload.Quote(name), strings.Join(groupNames[:], ", "))
		}
		if slices.Contains(names[:i], name) {
			return fault.New(fault.Invalid, "invalid_parameter", "group_by has %s twice", name)
		}
	}
	return nil
}

type counter struct {
	*search
	groupBy  []string
	giveUpAt time.Time

	groups   map[group]int64
	total    int64
	outdated bool // it met a flow that the backfill has yet to reach
}

func (c *counter) groupsBy(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.groupBy, name) })
}

func (c *counter) run(ctx context.Context, maxRead int) (complete bool, _ error) {
	sql := flowsql.New(c.tx)
	if err := sql.ForbidSorting(ctx); err != nil {
		return false, err
	}
	erased, err := sql.CountErased(ctx, maxErasedInMemory+1)
	if err != nil {
		return false, err
	}
	if erased <= maxErasedInMemory {
		c.notErased = fmt.Sprintf("f.uid NOT IN (SELECT uid FROM flow WHERE erased LIMIT %d)", maxErasedInMemory)
	}
	sources := c.sources()
	if c.canLookUp() && (len(sources) != 1 || !sources[0].isErrorRange()) {
		// A look-up is costly, and needless if the ranges are short.
		if complete, err := c.count(ctx, sources, MaxListScan); complete || err != nil {
			return complete, err
		}
		list, complete, err := c.lookUp(ctx, maxLookUp)
		if err != nil {
			return false, err
		}
		if complete {
			sources = []source{list}
		}
	}
	return c.count(ctx, sources, maxRead)
}

// sources has completed flows last, so that a count which gives up has the rarer statuses right.
func (c *counter) sources() []source {
	if c.filter.Parent != "" {
		return []source{c.children()}
	}
	if len(c.statuses) == 1 && c.statuses[0] == string(flow.Failed) && (c.groupsBy("error_category", "step") || c.filter.hasFinishTime()) {
		return []source{c.errorRange()}
	}
	ranges := c.ranges(false)
	slices.Reverse(ranges)
	return ranges
}

// count begins afresh, and reads up to about maxRead flows.
func (c *counter) count(ctx context.Context, sources []source, maxRead int) (complete bool, _ error) {
	c.groups, c.total, c.outdated = map[group]int64{}, 0, false
	before := c.flowsRead
	for _, from := range sources {
		for high, size := &c.high, firstCountChunk; high != nil; size = min(4*size, maxCountChunk) {
			read := c.flowsRead - before
			if read >= maxRead || read > minCountScan && time.Now().After(c.giveUpAt) || len(c.groups) > maxGroupsKept {
				return false, nil
			}
			var err error
			if high, err = c.countChunk(ctx, from, *high, size); err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

// countChunk adds up to size flows below high. It returns the last, or nil if the source has no more.
func (c *counter) countChunk(ctx context.Context, from source, high uuid.UUID, size int) (last *uuid.UUID, _ error) {
	st := &statement{search: c.search, source: from}
	sql := c.chunkSQL(st, high, size)
	rows, err := c.tx.Query(ctx, sql, st.args...)
	if err != nil {
		return nil, err
	}
	var (
		g                 group
		matches, outdated bool
		members, flows    int64
		lastInRange       *uuid.UUID
		fields            []any
	)
	for i := range c.groupBy {
		fields = append(fields, &g[i])
	}
	_, err = pgx.ForEachRow(rows, append(fields, &matches, &members, &flows, &outdated, &lastInRange), func() error {
		if matches {
			c.groups[g] += members
			c.total += flows
		}
		if lastInRange != nil {
			last = new(*lastInRange)
		}
		c.flowsRead, c.outdated = c.flowsRead+int(flows), c.outdated || outdated
		return nil
	})
	return last, err
}

// chunkSQL gives a row for the flows of each group that match, and one for those that do not.
func (c *counter) chunkSQL(st *statement, high uuid.UUID, size int) string {
	columns := map[string]string{
		"status": "f.status", "definition": "f.definition", "version": "f.version::text",
		"error_category": st.errorColumn("error_category"), "step": st.errorColumn("error_step"), "waiting": "NULL::text",
	}
	join, flows := "", "count(*)"
	if st.live && c.groupsBy("step", "waiting") {
		var wanted []string
		if c.groupsBy("step") {
			wanted, columns["step"] = append(wanted, "w.step"), "coalesce(w.step, "+columns["step"]+")"
		}
		if c.groupsBy("waiting") {
			wanted, columns["waiting"] = append(wanted, "w.reason"), "w.reason"
		}
		join = fmt.Sprintf(`LEFT JOIN LATERAL (SELECT *, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS nth
			FROM (SELECT DISTINCT %s %s AND f.matches AND f.finished_at IS NULL) w) w ON true`, strings.Join(wanted, ", "), st.waits())
		flows = "count(*) FILTER (WHERE coalesce(w.nth, 1) = 1)"
	}
	var keys, positions []string
	for _, name := range c.groupBy {
		keys = append(keys, columns[name])
	}
	keys = append(keys, "f.matches")
	for i := range keys {
		positions = append(positions, strconv.Itoa(i+1))
	}
	outdated := st.outdated(c.filter.needsError() || c.groupsBy("error_category", "step"), c.filter.needsWait() || c.groupsBy("step", "waiting"))
	return fmt.Sprintf(`SELECT %s, count(*), %s, bool_or(f.in_range AND %s), (max(f.uid::text) FILTER (WHERE f.position = %s AND f.in_range))::uuid
		FROM (%s) f %s GROUP BY %s`,
		strings.Join(keys, ", "), flows, outdated, st.bind(size, "bigint"), st.scanned(c.low, high, size), join, strings.Join(positions, ", "))
}

func (c *counter) result(complete bool) Counts {
	largest := slices.SortedFunc(maps.Keys(c.groups), func(a, b group) int {
		return cmp.Or(cmp.Compare(c.groups[b], c.groups[a]), slices.CompareFunc(a[:], b[:], func(x, y pgtype.Text) int {
			return strings.Compare(x.String, y.String)
		}))
	})
	counts := wire.FlowCounts{Total: c.total, Exact: complete && !c.outdated && len(largest) <= maxGroupsShown}
	for _, g := range largest[:min(len(largest), maxGroupsShown)] {
		values := wire.FlowGroup{}
		for i, name := range c.groupBy {
			switch {
			case !g[i].Valid:
				values[name] = nil
			case name == "version":
				values[name], _ = strconv.Atoi(g[i].String) // PostgreSQL wrote it
			default:
				values[name] = g[i].String
			}
		}
		counts.Items = append(counts.Items, wire.FlowCount{Group: values, Count: c.groups[g]})
	}
	return Counts{counts, c.flowsRead}
}
