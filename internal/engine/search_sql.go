package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/flow"
)

// Lists and counts put their SQL together here. A statement names only the columns that
// its filter needs, so PostgreSQL can often answer from an index alone. Every value is a parameter.

// source is where candidates come from, newest first: one range of an index, or a list.
type source struct {
	keys      []indexKey // the index's columns before uid
	byTenant  bool       // the index has namespace_id before those
	predicate string     // of a partial index

	uids []uuid.UUID // if there are no keys

	live, failed bool // whether it may hold live flows, and flows with an error
}

type indexKey struct {
	column, sqlType string
	value           any
}

// withError is the predicate of the index flow_with_error.
const withError = "error IS NOT NULL AND NOT erased"

func listSource(uids []uuid.UUID) source { return source{uids: uids, live: true, failed: true} }

// statement gathers the parameters of one statement about one source. In its SQL the flow is f.
type statement struct {
	*search
	source
	args []any
}

func (s *statement) bind(value any, sqlType string) string {
	s.args = append(s.args, value)
	return fmt.Sprintf("$%d::%s", len(s.args), sqlType)
}

// scanned is a query for up to maxRead flows with uids below high. To their columns it adds
// position, which counts from one, in_range, which is false once the scan has gone too far, and matches.
func (s *statement) scanned(low, high uuid.UUID, maxRead int) string {
	inRange := "f.uid >= " + s.bind(low, "uuid")
	for _, key := range s.keys[min(1, len(s.keys)):] {
		inRange += " AND f." + key.column + " = " + s.bind(key.value, key.sqlType)
	}
	return fmt.Sprintf(`SELECT f.*, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS position, %[1]s AS in_range, (%[1]s AND %[2]s) IS TRUE AS matches
		FROM (%[3]s LIMIT %[4]s) f`, inRange, s.conditions(), s.candidates(high, maxRead), s.bind(maxRead, "bigint"))
}

func (s *statement) candidates(high uuid.UUID, maxRead int) string {
	if s.keys == nil {
		uids := s.uids
		for len(uids) > 0 && compareUIDs(uids[0], high) >= 0 {
			uids = uids[1:]
		}
		return "SELECT x.* FROM unnest(" + s.bind(uids[:min(len(uids), maxRead)], "uuid[]") + ") wanted (uid), " +
			"LATERAL (SELECT * FROM flow WHERE uid = wanted.uid LIMIT 1) x"
	}
	var columns, values []string
	for _, key := range slices.Concat(s.keys, []indexKey{{"uid", "uuid", high}}) {
		columns, values = append(columns, key.column), append(values, s.bind(key.value, key.sqlType))
	}
	// A row comparison, unlike "=", keeps the columns in the order, which only one index has.
	where := fmt.Sprintf("%s >= %s AND (%s) < (%s)", columns[0], values[0], strings.Join(columns, ", "), strings.Join(values, ", "))
	if s.byTenant {
		where += " AND namespace_id = " + s.bind(s.namespace, "integer")
	}
	if s.predicate != "" {
		where += " AND " + s.predicate
	}
	return "SELECT * FROM flow WHERE " + where + " ORDER BY " + strings.Join(columns, " DESC, ") + " DESC"
}

// conditions is the whole filter but for the time of creation, which is a range of uids. The cheap ones come first.
func (s *statement) conditions() string {
	f := s.filter
	all := []string{"f.namespace_id = " + s.bind(s.namespace, "integer")}
	add := func(isSet bool, format string, value any, sqlType string) {
		if isSet {
			all = append(all, fmt.Sprintf(format, s.bind(value, sqlType)))
		}
	}
	if !s.isErrorRange() {
		all = append(all, s.notErased)
	}
	add(len(s.statuses) < len(statuses), "f.status = ANY (%s)", s.statuses, "text[]")
	add(f.Definition != "", "f.definition = %s", f.Definition, "text")
	add(f.Version != 0, "f.version = %s", f.Version, "integer")
	add(f.Parent != "", "f.parent_uid IS NOT DISTINCT FROM %s", s.parent, "uuid")
	add(!f.FinishedAfter.IsZero(), "f.finished_at > %s", f.FinishedAfter, "timestamptz")
	add(!f.FinishedBefore.IsZero(), "f.finished_at < %s", f.FinishedBefore, "timestamptz")
	add(f.IDPrefix != "", "f.id ^@ %s", f.IDPrefix, "text")
	add(f.IDContains != "", "strpos(f.id, %s) > 0", f.IDContains, "text")
	add(s.labels != nil, "(f.labels @> %s) IS TRUE", s.labels, "jsonb")
	add(f.ErrorCategory != "", s.errorColumn("error_category")+" = %s", f.ErrorCategory, "text")
	if f.needsWait() {
		either := []string{"false"}
		if !f.onlyWaiting() && s.failed {
			either = append(either, s.errorColumn("error_step")+" = "+s.bind(flow.GeneralStep(f.Step), "text"))
		}
		if s.live {
			either = append(either, "f.finished_at IS NULL AND EXISTS (SELECT "+s.waits()+")")
		}
		all = append(all, "("+strings.Join(either, " OR ")+")")
	}
	return strings.Join(all, " AND ")
}

// errorColumn is null if the first release has replayed the flow since the column was written.
func (s *statement) errorColumn(name string) string {
	if !s.failed {
		return "NULL::text"
	}
	return "CASE WHEN f.error_replays = f.replays THEN f." + name + " END"
}

// waits is the FROM and WHERE of a query for those of a flow's waits, w, that pass the filter.
func (s *statement) waits() string {
	sql := "FROM fn.waits_of(" + s.bind(s.namespace, "integer") +
		", f.uid, f.definition, f.status, CASE WHEN f.synopsis IS NOT NULL AND f.synopsis_of = fn.state_hash(f.state) THEN f.synopsis END) w WHERE true"
	if s.filter.Step != "" {
		sql += " AND w.step = " + s.bind(flow.GeneralStep(s.filter.Step), "text")
	}
	if s.filter.Waiting != "" {
		sql += " AND w.reason = " + s.bind(s.filter.Waiting, "text")
	}
	if s.filter.Activity != "" || s.filter.BlockedBy != "" {
		sql += " AND EXISTS (SELECT " + s.tasksOfWait() + ")"
	}
	return sql
}

// tasksOfWait is the FROM and WHERE of a query for the tasks behind the wait w that pass the filter. It reads those that waits_of does.
func (s *statement) tasksOfWait() string {
	sql := `FROM (SELECT * FROM task WHERE flow_uid = f.uid AND state <> 'held' ORDER BY seq LIMIT 100) t WHERE fn.general_step(t.step) = w.step`
	if s.filter.Activity != "" {
		sql += " AND t.activity = " + s.bind(s.filter.Activity, "text")
	}
	if s.filter.BlockedBy != "" {
		sql += ` AND EXISTS (SELECT FROM unnest(t.keys) k WHERE CASE WHEN fn.rule_type_of(k) = w.reason AND ` + s.bind(s.filter.BlockedBy, "text") +
			` IN (split_part(k, ':', 3), fn.display_name(k)) THEN (fn.check_key(k, now())).room = 0 END)`
	}
	return sql
}

// outdated is true of a flow whose error or waits are wanted, and that the backfill has yet to reach.
func (s *statement) outdated(errors, waits bool) string {
	either := []string{"false"}
	switch {
	case errors && s.isErrorRange():
		either = append(either, "f.error_replays IS DISTINCT FROM f.replays")
	case errors && s.failed:
		either = append(either, "f.error IS NOT NULL AND f.error_replays IS DISTINCT FROM f.replays")
	}
	if waits && s.live {
		either = append(either, "f.finished_at IS NULL AND f.synopsis_of IS DISTINCT FROM fn.state_hash(f.state)")
	}
	return "(" + strings.Join(either, " OR ") + ")"
}
