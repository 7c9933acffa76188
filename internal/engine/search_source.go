package engine

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

const (
	// maxIDScan is how many ids of a namespace are searched for a part.
	maxIDScan = 2_000_000
	// maxLookUp is the most flows that a look-up names.
	maxLookUp = 100_000
)

// statusScanOrder has the commonest status first. Its page bounds how far back the others are read.
var statusScanOrder = []flow.Status{flow.Completed, flow.Failed, flow.Running, flow.Cancelled, flow.Paused}

// ranges are ranges of indexes that hold, between them, each flow that could match, once.
func (s *search) ranges(preferVersion bool) (sources []source) {
	f := s.filter
	for _, status := range statusScanOrder {
		statusKey := indexKey{"status", "text", string(status)}
		r := source{keys: []indexKey{statusKey}, byTenant: true, live: !status.Ended(), failed: status.Ended() && status != flow.Completed}
		switch {
		case !f.allows(status):
			continue
		case r.failed && f.needsError():
			if slices.ContainsFunc(sources, source.isErrorRange) {
				continue // that range has both statuses
			}
			r = s.errorRange()
		case status.Ended() && f.Version != 0 && (f.Definition == "" || preferVersion):
			r.keys, r.predicate = []indexKey{{"version", "integer", f.Version}, statusKey}, "finished_at IS NOT NULL"
		case f.Definition != "":
			r.keys = []indexKey{{"definition", "text", f.Definition}, statusKey}
		}
		sources = append(sources, r)
	}
	return sources
}

// errorRange holds every failed flow, and the cancelled ones that have an error.
func (s *search) errorRange() source {
	return source{keys: []indexKey{{"namespace_id", "integer", s.namespace}}, predicate: withError, failed: true}
}

func (s source) isErrorRange() bool { return s.predicate == withError }

func (s *search) children() source {
	return source{keys: []indexKey{{"parent_uid", "uuid", s.parent}}, live: true, failed: true}
}

// pastAnyID sorts after every id, because it has more of the last character than an id has room for.
var pastAnyID = strings.Repeat(string(unicode.MaxRune), 256)

var endOfTime = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// canLookUp reports whether lookUp has anything to try.
func (s *search) canLookUp() bool {
	f := s.filter
	return f.IDPrefix != "" || f.IDContains != "" || s.labels != nil || f.hasFinishTime()
}

// lookUp is for the filters whose indexes are not in order of age. Such an index helps
// only if all the flows that it names can be fetched, which is up to about limit.
func (s *search) lookUp(ctx context.Context, limit int) (_ source, complete bool, err error) {
	f, sql := s.filter, flowsql.New(s.tx)
	var uids []uuid.UUID
	try := func(applies bool, most int, fetch func(maxRows int64) ([]uuid.UUID, error)) {
		if applies && !complete && err == nil {
			uids, err = fetch(int64(most + 1))
			complete, s.flowsRead = len(uids) <= most, s.flowsRead+len(uids)
		}
	}
	try(f.IDPrefix != "", limit, func(maxRows int64) ([]uuid.UUID, error) {
		return sql.FlowsWithIDPrefix(ctx, flowsql.FlowsWithIDPrefixParams{NamespaceID: s.namespace, IDPrefix: f.IDPrefix, Past: f.IDPrefix + pastAnyID, MaxRows: maxRows})
	})
	try(s.labels != nil, limit, func(maxRows int64) ([]uuid.UUID, error) {
		return sql.FlowsWithLabels(ctx, flowsql.FlowsWithLabelsParams{Labels: s.labels, MaxRows: maxRows})
	})
	// This index holds the uids, so it can name more flows for the same effort.
	try(f.hasFinishTime(), min(10*limit, maxLookUp), func(maxRows int64) ([]uuid.UUID, error) {
		p := flowsql.FlowsFinishedBetweenParams{After: f.FinishedAfter, Before: f.FinishedBefore, MaxRows: maxRows}
		if p.Before.IsZero() {
			p.Before = endOfTime
		}
		return sql.FlowsFinishedBetween(ctx, p)
	})
	// It reads every id, which is too slow for a first try.
	if f.IDContains != "" && limit > fewFlows && !complete && err == nil {
		uids, complete, err = s.lookUpIDPart(ctx, limit)
	}
	if err != nil || !complete {
		return source{}, false, err
	}
	slices.SortFunc(uids, newestFirst)
	return listSource(uids), true, nil
}

func (s *search) lookUpIDPart(ctx context.Context, limit int) (uids []uuid.UUID, complete bool, _ error) {
	rows, err := flowsql.New(s.tx).FlowsWithIDPart(ctx, flowsql.FlowsWithIDPartParams{
		NamespaceID: s.namespace, Part: s.filter.IDContains, MaxRead: maxIDScan, MaxRows: int64(limit + 1),
	})
	complete = len(rows) <= limit
	for _, row := range rows {
		uids, complete = append(uids, row.UID), complete && !row.GaveUp
	}
	return uids, complete, err
}
