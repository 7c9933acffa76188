package engine

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
)

const (
	// maxFlowsInFlight bounds the flows whose inbox one process is applying. A namespace
	// gets another only while it has fewer than are left, so there is room for a newcomer.
	// A lone one gets half, which is enough to keep every batch full.
	maxFlowsInFlight = 1024
	// maxCallReaders is how many connections one namespace may use to read its calls for children.
	maxCallReaders = 4
)

// inboxShare is one namespace's part in the poller's work.
type inboxShare struct {
	namespace   int32
	flows       int           // being applied
	callReaders chan struct{} // a semaphore

	// A few wide flows can own all of the namespace's oldest rows. The poller then also reads on
	// from frontier, a page at a time, for other flows' rows. It leaves the wide flows'
	// rows alone there, so that they are still applied oldest first.
	frontier inboxPlace
	wide     map[uuid.UUID]bool
}

// inboxPlace is a place in the order of one namespace's rows.
type inboxPlace struct {
	due  time.Time
	flow uuid.UUID
}

// inboxPage is a request for a namespace's next rows, and the answer.
type inboxPage struct {
	after   inboxPlace
	maxRows int
	rows    []flowsql.DueInboxRow
}

// hasMore reports whether further rows may be due.
func (g *inboxPage) hasMore() bool {
	return len(g.rows) == g.maxRows && !g.rows[g.maxRows-1].DueAt.After(g.rows[0].Now)
}

func (g *inboxPage) end() inboxPlace {
	last := g.rows[len(g.rows)-1]
	return inboxPlace{last.DueAt, last.FlowUID}
}

func (p *inboxPoller) flowsOf(namespace int32) int {
	if share := p.shares[namespace]; share != nil {
		return share.flows
	}
	return 0
}

// room is how many more flows a namespace may have in flight.
func (p *inboxPoller) room(namespace int32) int {
	return max(maxFlowsInFlight-len(p.inFlight)-p.flowsOf(namespace)+1, 0) / 2
}

func (p *inboxPoller) admit(namespace int32, uid uuid.UUID) *inboxShare {
	share := p.shares[namespace]
	if share == nil {
		share = &inboxShare{namespace: namespace, callReaders: make(chan struct{}, maxCallReaders)}
		p.shares[namespace] = share
	}
	share.flows++
	p.inFlight[uid] = share
	return share
}

func (p *inboxPoller) releaseFinished() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, uid := range p.finished {
		p.inFlight[uid].flows--
		delete(p.inFlight, uid)
	}
	p.finished = nil
	for namespace, share := range p.shares {
		if share.flows == 0 && share.wide == nil {
			delete(p.shares, namespace)
		}
	}
}

// pollByNamespace reads a page for each namespace that has due rows and room for them.
// It reports false if it found no namespace, as while its index is being built.
func (p *inboxPoller) pollByNamespace(ctx context.Context, found *inboxPoll) (bool, error) {
	heads, err := flowsql.New(p.db.Direct).InboxHeads(ctx, flowsql.InboxHeadsParams{Floor: p.floor, MaxRows: maxInboxRows})
	if p.backlog = false; err != nil || len(heads) == 0 {
		return false, err
	}
	p.raiseFloor(heads[0].DueAt, heads[0].Now)
	for i, head := range heads {
		if head.DueAt.After(head.Now) {
			found.wait, heads = min(found.wait, head.DueAt.Sub(head.Now)), heads[:i]
			break
		}
	}
	pages := map[int32]*inboxPage{}
	for _, head := range heads {
		// A page also holds the rows of the flows in flight, so a little room is not worth reading one.
		flows, room := p.flowsOf(head.NamespaceID), p.room(head.NamespaceID)
		if room <= flows/4 {
			p.backlog = true
			continue
		}
		pages[head.NamespaceID] = &inboxPage{after: inboxPlace{due: head.DueAt}, maxRows: flows + min(room, maxFlowsInFlight/(len(heads)+1))}
	}
	if err := p.readPages(ctx, pages); err != nil {
		return true, err
	}
	further := map[int32]*inboxPage{}
	for namespace, page := range pages {
		for _, row := range page.rows {
			p.take(found, row)
		}
		p.backlog = p.backlog || page.hasMore()
		if share := p.shares[namespace]; share != nil && share.noteWideFlows(page) {
			further[namespace] = &inboxPage{after: share.frontier, maxRows: page.maxRows}
		}
	}
	return true, p.pollPastWideFlows(ctx, found, further)
}

// noteWideFlows looks at a namespace's first page, and reports whether wide flows may hide others behind it.
func (s *inboxShare) noteWideFlows(first *inboxPage) bool {
	if !first.hasMore() || !s.markWide(first) {
		s.frontier, s.wide = inboxPlace{}, nil
		return false
	}
	if end := first.end(); !end.due.Before(s.frontier.due) {
		s.frontier = end
	}
	return true
}

// markWide notes the flows that have more rows in a page than one transaction applies, and reports whether there are any.
func (s *inboxShare) markWide(page *inboxPage) (some bool) {
	rows := map[uuid.UUID]int{}
	for _, row := range page.rows {
		if rows[row.FlowUID]++; rows[row.FlowUID] > min(maxInboxRowsPerFlow, page.maxRows/4) {
			if s.wide == nil {
				s.wide = map[uuid.UUID]bool{}
			}
			s.wide[row.FlowUID], some = true, true
		}
	}
	return some
}

func (p *inboxPoller) pollPastWideFlows(ctx context.Context, found *inboxPoll, pages map[int32]*inboxPage) error {
	if err := p.readPages(ctx, pages); err != nil {
		return err
	}
	for namespace, page := range pages {
		share := p.shares[namespace]
		for _, row := range page.rows {
			if !share.wide[row.FlowUID] {
				p.take(found, row)
			}
		}
		switch share.markWide(page); {
		case p.room(namespace) == 0 || len(page.rows) == 0:
		case page.hasMore():
			share.frontier, found.wait = page.end(), 0
		default:
			share.frontier = inboxPlace{due: page.rows[0].Now.Add(-inboxSeekMargin)}
		}
	}
	return nil
}

func (p *inboxPoller) readPages(ctx context.Context, pages map[int32]*inboxPage) error {
	if len(pages) == 0 {
		return nil
	}
	var wanted flowsql.InboxPagesParams
	for namespace, page := range pages {
		wanted.NamespaceID = append(wanted.NamespaceID, namespace)
		wanted.AfterDue = append(wanted.AfterDue, page.after.due)
		wanted.AfterFlow = append(wanted.AfterFlow, page.after.flow)
		wanted.MaxRows = append(wanted.MaxRows, int32(page.maxRows))
	}
	rows, err := flowsql.New(p.db.Direct).InboxPages(ctx, wanted)
	for _, row := range rows {
		page := pages[row.NamespaceID]
		page.rows = append(page.rows, flowsql.DueInboxRow(row))
	}
	return err
}
