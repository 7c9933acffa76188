package engine

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/flow"
)

const (
	// MaxListScan is how many flows a list reads from one range of an index before it gives up.
	MaxListScan = 10_000
	// fewFlows is how many flows may have a label or an id prefix for it to be looked up first.
	fewFlows = 300
)

// statusScanOrder has the commonest status first. Its page bounds how far back the others are read.
var statusScanOrder = []flow.Status{flow.Completed, flow.Running, flow.Failed, flow.Cancelled, flow.Paused}

// search finds a page of flows with bounded effort. It tries several ways to come by
// candidates, and each way ends in the query ScanFlows, which applies the whole filter.
// So a new filter is one more condition there, and needs a way of its own only to be quick when it is rare.
type search struct {
	sql    *flowsql.Queries
	params flowsql.ScanFlowsParams
}

// findings are the newest flows that match, without a gap.
type findings struct {
	rows    []flowsql.ScanFlowsRow
	gaveUp  bool      // there may be more, older than through
	through uuid.UUID // the oldest flow that was looked at, if gaveUp
}

// noFindings is the outcome of a way that does not suit the filter.
var noFindings = findings{gaveUp: true, through: uuid.Max}

func compareUIDs(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }

// run returns the first findings that fill the page or reach the end, or else those that got furthest.
func (s search) run(ctx context.Context) (findings, error) {
	if err := s.sql.ForbidSorting(ctx); err != nil {
		return noFindings, err
	}
	best := noFindings
	for _, way := range []func(context.Context) (findings, error){s.lookUp(fewFlows), s.byParent, s.byStatus, s.lookUp(MaxListScan)} {
		found, err := way(ctx)
		if err != nil || !found.gaveUp {
			return found, err
		}
		if compareUIDs(found.through, best.through) < 0 {
			best = found
		}
	}
	return best, nil
}

// lookUp is for labels and id prefixes. Their indexes are not in order of age, so they
// help only if all the flows that they name can be fetched, which is up to limit.
func (s search) lookUp(limit int) func(context.Context) (findings, error) {
	return func(ctx context.Context) (_ findings, err error) {
		p := s.params
		complete := false
		if p.IDPrefix != "" {
			p.Uids, err = s.sql.FlowsWithIDPrefix(ctx, flowsql.FlowsWithIDPrefixParams{
				NamespaceID: p.NamespaceID, IDPrefix: p.IDPrefix, Past: p.IDPrefix + pastAnyID, MaxRows: int64(limit + 1),
			})
			complete = len(p.Uids) <= limit
		}
		if err == nil && p.Labels != nil && !complete {
			p.Uids, err = s.sql.FlowsWithLabels(ctx, flowsql.FlowsWithLabelsParams{Labels: p.Labels, MaxRows: int64(limit + 1)})
			complete = len(p.Uids) <= limit
		}
		if err != nil || !complete {
			return noFindings, err
		}
		p.Uids = slices.DeleteFunc(p.Uids, func(uid uuid.UUID) bool { return compareUIDs(uid, p.High) >= 0 })
		slices.SortFunc(p.Uids, func(a, b uuid.UUID) int { return compareUIDs(b, a) })
		p.Source, p.MaxRead = "uids", int64(limit+1)
		return s.scan(ctx, p)
	}
}

// pastAnyID sorts after every id, because it has more of the last character than an id has room for.
var pastAnyID = strings.Repeat(string(unicode.MaxRune), 256)

func (s search) byParent(ctx context.Context) (findings, error) {
	if s.params.ParentUID == nil {
		return noFindings, nil
	}
	s.params.Source = "parent"
	return s.scan(ctx, s.params)
}

// byStatus merges one range for each status, of the index with or without the definition.
func (s search) byStatus(ctx context.Context) (all findings, _ error) {
	p := s.params
	if p.Source = "status"; p.Definition != "" {
		p.Source = "definition"
	}
	for _, status := range statusScanOrder {
		if p.Status = string(status); s.params.Status != "" && p.Status != s.params.Status {
			continue
		}
		found, err := s.scan(ctx, p)
		if err != nil {
			return noFindings, err
		}
		all.rows = append(all.rows, found.rows...)
		slices.SortFunc(all.rows, func(a, b flowsql.ScanFlowsRow) int { return compareUIDs(b.UID, a.UID) })
		if found.gaveUp {
			all.gaveUp, all.through, p.Low = true, found.through, found.through
			all.rows = slices.DeleteFunc(all.rows, func(row flowsql.ScanFlowsRow) bool { return compareUIDs(row.UID, all.through) < 0 })
		}
		if len(all.rows) >= int(p.MaxRows) {
			all = findings{rows: all.rows[:p.MaxRows]}
			p.Low = all.rows[p.MaxRows-1].UID
		}
	}
	return all, nil
}

func (s search) scan(ctx context.Context, p flowsql.ScanFlowsParams) (found findings, _ error) {
	rows, err := s.sql.ScanFlows(ctx, p)
	for _, row := range rows {
		if !row.InRange {
			break
		}
		if row.Matches {
			found.rows = append(found.rows, row)
		}
		found.gaveUp, found.through = row.GaveUp && len(found.rows) < int(p.MaxRows), row.UID
	}
	return found, err
}
