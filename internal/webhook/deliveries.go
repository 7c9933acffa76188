package webhook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Filter chooses a page of the log. Empty fields choose everything.
type Filter struct {
	FlowID string
	Status wire.DeliveryStatus
	Cursor string
	Limit  int // must be positive
}

// List returns a namespace's deliveries, newest first, and the cursor of the
// next page, which is empty at the end.
func (o *Outbox) List(ctx context.Context, namespace int32, filter Filter) (items []wire.Delivery, next string, err error) {
	var rows []webhooksql.Delivery
	err = o.db.Snapshot(ctx, func(tx *db.Tx) error {
		rows, err = listRows(ctx, webhooksql.New(tx), namespace, filter)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	if len(rows) > filter.Limit {
		rows = rows[:filter.Limit]
		last := rows[len(rows)-1]
		next = position{last.CreatedAt, key{last.FlowUID, last.Replays}}.cursor()
	}
	items = make([]wire.Delivery, len(rows))
	for i, row := range rows {
		if items[i], err = deliveryOf(row); err != nil {
			return nil, "", err
		}
	}
	return items, next, nil
}

// listRows reads one row more than the limit, to see whether there is a next page.
func listRows(ctx context.Context, queries *webhooksql.Queries, namespace int32, filter Filter) ([]webhooksql.Delivery, error) {
	statuses := []string{string(wire.DeliveryPending), string(wire.DeliveryDelivered), string(wire.DeliveryFailed)}
	if filter.Status != "" {
		if !slices.Contains(statuses, string(filter.Status)) {
			return nil, fault.New(fault.Invalid, "invalid_request",
				"a delivery's status is pending, delivered or failed, not %s", payload.Quote(string(filter.Status)))
		}
		statuses = []string{string(filter.Status)}
	}
	before, ok := parseCursor(filter.Cursor)
	if !ok {
		return nil, fault.ErrBadCursor
	}
	maxRows := int64(filter.Limit) + 1
	switch {
	case filter.FlowID == "":
		if err := queries.PreferIndexOrder(ctx); err != nil {
			return nil, err
		}
		return queries.ListDeliveries(ctx, webhooksql.ListDeliveriesParams{
			NamespaceID: namespace, Statuses: statuses, MaxRows: maxRows,
			BeforeAt: before.at, BeforeUID: before.flowUID, BeforeReplays: before.replays,
		})
	case flow.CheckID(filter.FlowID) != nil: // no flow has such an id
		return nil, nil
	}
	return queries.ListFlowDeliveries(ctx, webhooksql.ListFlowDeliveriesParams{
		NamespaceID: namespace, FlowID: filter.FlowID, Statuses: statuses, BeforeReplays: before.replays, MaxRows: maxRows,
	})
}

// Get returns one delivery.
func (o *Outbox) Get(ctx context.Context, namespace int32, id string) (wire.Delivery, error) {
	row, err := getRow(ctx, webhooksql.New(o.db.Direct), namespace, id)
	if err != nil {
		return wire.Delivery{}, err
	}
	return deliveryOf(row)
}

// Resend attempts a delivery again now, whatever its status, with the same id
// and body. Its retries start afresh.
func (o *Outbox) Resend(ctx context.Context, namespace int32, id string) (wire.Delivery, error) {
	var row webhooksql.Delivery
	err := o.db.Tx(ctx, func(tx *db.Tx) error {
		queries := webhooksql.New(tx)
		found, err := getRow(ctx, queries, namespace, id)
		if err != nil {
			return err
		}
		row, err = queries.Resend(ctx, webhooksql.ResendParams{FlowUID: found.FlowUID, Replays: found.Replays})
		if errors.Is(err, pgx.ErrNoRows) { // erased meanwhile
			return fault.Missing("delivery", id)
		}
		if err != nil {
			return err
		}
		if err := tenant.Audit(ctx, tx, tenant.Detail{"flow_id": row.FlowID}); err != nil {
			return err
		}
		args := newSendArgs(receiverID{namespace, originOf(row.URL)}, row.Turn, key{row.FlowUID, row.Replays})
		return o.jobs.Insert(ctx, tx, jobs.Deliveries, jobs.Job{Args: args})
	})
	if err != nil {
		return wire.Delivery{}, err
	}
	return deliveryOf(row)
}

func getRow(ctx context.Context, queries *webhooksql.Queries, namespace int32, id string) (webhooksql.Delivery, error) {
	k, ok := parseID(id)
	if !ok {
		return webhooksql.Delivery{}, fault.Missing("delivery", id)
	}
	row, err := queries.GetDelivery(ctx, webhooksql.GetDeliveryParams{FlowUID: k.flowUID, Replays: k.replays})
	if errors.Is(err, pgx.ErrNoRows) || (err == nil && row.NamespaceID != namespace) {
		return webhooksql.Delivery{}, fault.Missing("delivery", id)
	}
	return row, err
}

func deliveryOf(row webhooksql.Delivery) (wire.Delivery, error) {
	d := wire.Delivery{
		ID: key{row.FlowUID, row.Replays}.id(), FlowID: row.FlowID, Type: eventType(row.FlowStatus), Replays: row.Replays,
		URL: row.URL, Status: wire.DeliveryStatus(row.Status), Attempts: make([]wire.DeliveryAttempt, len(row.Attempts)),
		CreatedAt: row.CreatedAt.UTC(), NextAttemptAt: db.InUTC(row.NextAttemptAt),
	}
	for i, attempt := range row.Attempts {
		if err := json.Unmarshal(attempt, &d.Attempts[i]); err != nil {
			return wire.Delivery{}, fmt.Errorf("read an attempt of %s: %w", d.ID, err)
		}
	}
	return d, nil
}

// position is a place in the log's order.
type position struct {
	at time.Time
	key
}

var endOfLog = position{at: time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC), key: key{replays: math.MaxInt32}}

func (p position) cursor() string { return strconv.FormatInt(p.at.UnixMicro(), 10) + "-" + p.id() }

func parseCursor(cursor string) (position, bool) {
	if cursor == "" {
		return endOfLog, true
	}
	digits, id, _ := strings.Cut(cursor, "-")
	micros, err := strconv.ParseInt(digits, 10, 64)
	k, ok := parseID(id)
	return position{time.UnixMicro(micros), k}, ok && err == nil && micros < endOfLog.at.UnixMicro()
}
