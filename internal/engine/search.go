package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	// MaxListScan is how many flows a list reads from one range of an index before it gives up.
	MaxListScan = 10_000
	// maxErrorScan takes its place for flows with an error, whose index answers by itself.
	maxErrorScan = 200_000
	// fewFlows is how many flows may have a label or an id prefix for it to be looked up first.
	fewFlows = 300
	// firstReadPages is how many pages' worth a list reads from one range before it looks at the others.
	firstReadPages = 4
	// A glance reads glanceFlows of each range, and flowsPerMatch more for each match that it has found.
	glanceFlows, flowsPerMatch = 200, 100
)

// search finds the flows that pass a filter, with bounded effort. It tries several sources of
// candidates, and applies the whole filter to each. So a new filter is one more line in
// statement.conditions, and needs a source of its own only to be quick when it is rare.
type search struct {
	tx        *db.Tx
	namespace int32
	filter    Filter

	statuses  []string  // that could pass
	low, high uuid.UUID // the uids that could, high excluded
	parent    uuid.UUID
	labels    []byte
	notErased string // the SQL condition

	flowsRead int // by look-ups and counts
}

func newSearch(ctx context.Context, tx *db.Tx, namespace int32, f Filter) (s *search, err error) {
	if err := f.checkParameters(); err != nil {
		return nil, err
	}
	s = &search{tx: tx, namespace: namespace, filter: f, high: uuid.Max, notErased: "NOT f.erased", statuses: []string{}}
	for _, status := range statuses {
		if f.allows(flow.Status(status)) {
			s.statuses = append(s.statuses, status)
		}
	}
	if !f.CreatedAfter.IsZero() {
		s.low = FirstUID(f.CreatedAfter.Add(time.Microsecond))
	}
	for _, before := range []time.Time{f.CreatedBefore, f.FinishedBefore} { // no flow ends before it starts
		if !before.IsZero() {
			s.keepBelow(FirstUID(before))
		}
	}
	if f.Parent != "" {
		s.parent, err = flowsql.New(tx).FindFlow(ctx, flowsql.FindFlowParams{NamespaceID: namespace, ID: f.Parent})
		if errors.Is(err, pgx.ErrNoRows) {
			s.parent, err = uuid.Max, nil // which is no flow's
		}
	}
	if err == nil && len(f.Labels) > 0 {
		s.labels, err = payload.Marshal(f.Labels)
	}
	return s, err
}

func (s *search) keepBelow(uid uuid.UUID) {
	if compareUIDs(uid, s.high) < 0 {
		s.high = uid
	}
}

func compareUIDs(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }

func newestFirst(a, b uuid.UUID) int { return compareUIDs(b, a) }

// findings are the newest flows that match, without a gap.
type findings struct {
	uids    []uuid.UUID
	gaveUp  bool      // there may be more, older than through
	through uuid.UUID // the oldest flow that was looked at, if gaveUp
}

// noFindings is the outcome of a way that does not suit the filter.
var noFindings = findings{gaveUp: true, through: uuid.Max}

// findPage returns up to limit flows, newest first, and the cursor of the next page, which is empty at the end.
func findPage(ctx context.Context, tx *db.Tx, namespace int32, filter Filter, cursor string, limit int) (uids []uuid.UUID, next string, _ error) {
	s, err := newSearch(ctx, tx, namespace, filter)
	if err != nil {
		return nil, "", err
	}
	if cursor != "" {
		last, err := uuid.Parse(cursor)
		if err != nil {
			return nil, "", fault.ErrBadCursor
		}
		s.keepBelow(last)
	}
	found, err := s.find(ctx, limit+1)
	switch {
	case len(found.uids) > limit:
		return found.uids[:limit], found.uids[limit-1].String(), err
	case found.gaveUp:
		return found.uids, found.through.String(), err
	}
	return found.uids, "", err
}

// find returns the first findings that have as many flows as are wanted or reach the end, or else those that got furthest.
func (s *search) find(ctx context.Context, wanted int) (findings, error) {
	if err := flowsql.New(s.tx).ForbidSorting(ctx); err != nil {
		return noFindings, err
	}
	read := func(suits bool, sources ...source) func() (findings, error) {
		return func() (findings, error) {
			if !suits {
				return noFindings, nil
			}
			return s.merge(ctx, sources, wanted, false)
		}
	}
	// The index of labels visits every flow that has the label, however few are asked for. A glance finds a common label without it.
	glance := func() (findings, error) {
		if s.labels == nil {
			return noFindings, nil
		}
		return s.merge(ctx, s.ranges(false), wanted, true)
	}
	lookUp := func(limit int) func() (findings, error) {
		return func() (findings, error) {
			list, complete, err := s.lookUp(ctx, limit)
			if !complete {
				return noFindings, err
			}
			return s.merge(ctx, []source{list}, wanted, false)
		}
	}
	f, best := s.filter, noFindings
	for _, way := range []func() (findings, error){
		glance,
		lookUp(fewFlows),
		read(f.Parent != "", s.children()),
		read(true, s.ranges(false)...),
		read(f.Definition != "" && f.Version != 0 && !f.needsError(), s.ranges(true)...),
		lookUp(MaxListScan),
	} {
		found, err := way()
		if err != nil || !found.gaveUp {
			return found, err
		}
		if compareUIDs(found.through, best.through) < 0 {
			best = found
		}
	}
	return best, nil
}

// reader is a source that has been read down to high.
type reader struct {
	source
	high uuid.UUID
	read int
}

// merge always reads on in the source that has come least far. So when one source fills
// the page, the others are read only as far back as the page goes. A glance gives up early if matches are rare.
func (s *search) merge(ctx context.Context, sources []source, wanted int, glance bool) (all findings, _ error) {
	var open []*reader
	for _, from := range sources {
		open = append(open, &reader{source: from, high: s.high})
	}
	for low := s.low; len(open) > 0; {
		r := slices.MaxFunc(open, func(a, b *reader) int { return compareUIDs(a.high, b.high) })
		if compareUIDs(r.high, low) <= 0 {
			break
		}
		size := r.maxRead() - r.read
		if glance {
			size = min(size, glanceFlows+flowsPerMatch*len(all.uids)-r.read)
		}
		if size <= 0 {
			all.uids = slices.DeleteFunc(all.uids, func(uid uuid.UUID) bool { return compareUIDs(uid, r.high) < 0 })
			all.gaveUp, all.through = true, r.high
			break
		}
		// Once the page is full, low bounds the rest of a source, so one statement reads it.
		if len(open) > 1 && (r.read == 0 || len(all.uids) < wanted) {
			size = min(size, max(firstReadPages*wanted, 2*r.read))
		}
		found, err := s.scan(ctx, r.source, low, r.high, wanted, size)
		if err != nil {
			return noFindings, err
		}
		if r.high, r.read = found.through, r.read+size; !found.gaveUp {
			open = slices.DeleteFunc(open, func(other *reader) bool { return other == r })
		}
		all.uids = append(all.uids, found.uids...)
		if slices.SortFunc(all.uids, newestFirst); len(all.uids) >= wanted {
			all.uids, low = all.uids[:wanted], all.uids[wanted-1]
		}
	}
	return all, nil
}

func (s source) maxRead() int {
	switch {
	case s.isErrorRange():
		return maxErrorScan
	case s.keys == nil:
		return MaxListScan + 1 // so as to reach the end of a list of MaxListScan
	}
	return MaxListScan
}

// scan reads up to maxRead flows from low up to high, or until it has as many matches as are wanted.
func (s *search) scan(ctx context.Context, from source, low, high uuid.UUID, wanted, maxRead int) (found findings, _ error) {
	st := &statement{search: s, source: from}
	sql := fmt.Sprintf("SELECT uid, in_range, matches, position = %[1]s FROM (%[2]s) f WHERE matches OR NOT in_range OR position = %[1]s LIMIT %[3]s",
		st.bind(maxRead, "bigint"), st.scanned(low, high, maxRead), st.bind(wanted, "bigint"))
	rows, err := s.tx.Query(ctx, sql, st.args...)
	if err != nil {
		return found, err
	}
	var (
		uid                      uuid.UUID
		inRange, matches, isLast bool
	)
	_, err = pgx.ForEachRow(rows, []any{&uid, &inRange, &matches, &isLast}, func() error {
		if matches {
			found.uids = append(found.uids, uid)
		}
		found.gaveUp, found.through = inRange && isLast && len(found.uids) < wanted, uid
		return nil
	})
	return found, err
}
