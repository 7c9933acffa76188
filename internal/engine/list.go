package engine

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

var statuses = []string{string(flow.Running), string(flow.Paused), string(flow.Completed), string(flow.Failed), string(flow.Cancelled)}

// Filter chooses a page of flows. Empty fields choose everything.
type Filter struct {
	Status        string
	Definition    string
	Labels        map[string]string
	Parent        string
	IDPrefix      string
	CreatedAfter  time.Time
	CreatedBefore time.Time
	Cursor        string
	Limit         int // must be positive
}

// List returns flows, newest first, and the cursor of the next page, which is empty at the
// end. Its effort is bounded, so a page may be short, or even empty, before the end.
func (e *Engine) List(ctx context.Context, namespace int32, filter Filter) (page []Summary, next string, err error) {
	params, err := filter.params(namespace)
	if err != nil {
		return nil, "", err
	}
	if filter.Parent != "" {
		parent, err := e.Find(ctx, namespace, filter.Parent)
		if fault.Is(err, fault.NotFound) {
			return nil, "", nil
		} else if err != nil {
			return nil, "", err
		}
		params.ParentUID = &parent
	}
	var found findings
	err = e.db.Snapshot(ctx, func(tx *db.Tx) (err error) {
		found, err = search{flowsql.New(tx), params}.run(ctx)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	rows := found.rows
	if len(rows) > filter.Limit {
		rows = rows[:filter.Limit]
		next = rows[len(rows)-1].UID.String()
	} else if found.gaveUp {
		next = found.through.String()
	}
	for _, row := range rows {
		labels, origin, err := decodeLineage(row.Labels, row.Origin)
		if err != nil {
			return nil, "", err
		}
		page = append(page, Summary{
			UID: row.UID, ID: *row.ID, Definition: row.Definition, Version: row.Version, Status: flow.Status(row.Status),
			Labels: labels, Parent: origin.ParentID, Replays: row.Replays, CreatedAt: row.CreatedAt.UTC(), FinishedAt: db.InUTC(row.FinishedAt),
		})
	}
	return page, next, nil
}

func (f Filter) params(namespace int32) (p flowsql.ScanFlowsParams, err error) {
	p = flowsql.ScanFlowsParams{
		NamespaceID: namespace, Status: f.Status, Definition: f.Definition, IDPrefix: f.IDPrefix,
		High: uuid.Max, MaxRows: int64(f.Limit + 1), MaxRead: MaxListScan,
	}
	if f.Status != "" && !slices.Contains(statuses, f.Status) {
		return p, fault.New(fault.Invalid, "invalid_request", "status is %s; it must be one of %v", payload.Quote(f.Status), statuses)
	}
	texts := []string{f.Definition, f.IDPrefix}
	for name, value := range f.Labels {
		texts = append(texts, name, value)
	}
	for _, text := range texts {
		if payload.CheckText("", text, MaxLabelValueBytes) != nil {
			return p, fault.New(fault.Invalid, "invalid_request", "the filter %s must be at most %d bytes of UTF-8, without NUL", payload.Quote(text), MaxLabelValueBytes)
		}
	}
	if !f.CreatedAfter.IsZero() {
		p.Low = FirstUID(f.CreatedAfter.Add(time.Microsecond))
	}
	if !f.CreatedBefore.IsZero() {
		p.High = FirstUID(f.CreatedBefore)
	}
	if f.Cursor != "" {
		last, err := uuid.Parse(f.Cursor)
		if err != nil {
			return p, fault.ErrBadCursor
		}
		if compareUIDs(last, p.High) < 0 {
			p.High = last
		}
	}
	if len(f.Labels) > 0 {
		p.Labels, err = payload.Marshal(f.Labels)
	}
	return p, err
}
