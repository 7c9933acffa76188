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
)

// The statuses of a delivery.
const (
	Pending   = "pending"
	Delivered = "delivered"
	Failed    = "failed"
)

// MaxLoggedAttempts is how many of a delivery's attempts are kept, the latest.
const MaxLoggedAttempts = 50

// Delivery is one message with its attempts. Its JSON is what the API shows.
type Delivery struct {
	ID            string     `json:"id"` // also the webhook-id header
	FlowID        string     `json:"flow_id"`
	Type          string     `json:"type"` // flow.completed, flow.failed or flow.cancelled
	Replays       int32      `json:"replays"`
	URL           string     `json:"url"`
	Status        string     `json:"status"`
	Attempts      []Attempt  `json:"attempts"` // oldest first
	CreatedAt     time.Time  `json:"created_at"`
	NextAttemptAt *time.Time `json:"next_attempt_at"` // while it is pending
}

// Attempt is one request to the receiver.
type Attempt struct {
	At         time.Time `json:"at"`
	DurationMs int64     `json:"duration_ms"`
	Status     int       `json:"status,omitempty"` // of the reply, if there was one
	Error      string    `json:"error,omitempty"`  // why it did not count
	Body       string    `json:"body,omitempty"`   // the start of a refusal's reply
}

// Filter chooses a page of the log. Empty fields choose everything.
type Filter struct {
	FlowID string
	Status string
	Cursor string
	Limit  int // must be positive
}

// List returns a namespace's deliveries, newest first, and the cursor of the
// next page, which is empty at the end.
func (o *Outbox) List(ctx context.Context, namespace int32, filter Filter) (items []Delivery, next string, err error) {
	var rows []webhooksql.Delivery
	err = o.db.Snapshot(ctx, func(tx *db.Tx) error {
		rows, err = find(ctx, webhooksql.New(tx), namespace, filter)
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
	items = make([]Delivery, len(rows))
	for i, row := range rows {
		if items[i], err = describe(row); err != nil {
			return nil, "", err
		}
	}
	return items, next, nil
}

// find reads one row more than the limit, to see whether there is a next page.
func find(ctx context.Context, queries *webhooksql.Queries, namespace int32, filter Filter) ([]webhooksql.Delivery, error) {
	statuses := []string{Pending, Delivered, Failed}
	if filter.Status != "" {
		if !slices.Contains(statuses, filter.Status) {
			return nil, fault.New(fault.Invalid, "invalid_request",
				"a delivery's status is pending, delivered or failed, not %s", payload.Quote(filter.Status))
		}
		statuses = []string{filter.Status}
	}
	before, ok := parseCursor(filter.Cursor)
	if !ok {
		return nil, fault.ErrBadCursor
	}
	maxRows := int64(filter.Limit) + 1
	switch {
	case filter.FlowID == "":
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
func (o *Outbox) Get(ctx context.Context, namespace int32, id string) (Delivery, error) {
	row, err := get(ctx, webhooksql.New(o.db.Direct), namespace, id)
	if err != nil {
		return Delivery{}, err
	}
	return describe(row)
}

// Resend attempts a delivery again now, whatever its status, with the same id
// and body and all of its retries before it.
func (o *Outbox) Resend(ctx context.Context, namespace int32, id string) (Delivery, error) {
	var row webhooksql.Delivery
	err := o.db.Tx(ctx, func(tx *db.Tx) error {
		queries := webhooksql.New(tx)
		found, err := get(ctx, queries, namespace, id)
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
		args := newSendArgs(originOf(row.URL), row.Turn, key{row.FlowUID, row.Replays})
		return o.jobs.Insert(ctx, tx, jobs.Deliveries, jobs.Job{Args: args})
	})
	if err != nil {
		return Delivery{}, err
	}
	return describe(row)
}

func get(ctx context.Context, queries *webhooksql.Queries, namespace int32, id string) (webhooksql.Delivery, error) {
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

func describe(row webhooksql.Delivery) (Delivery, error) {
	d := Delivery{
		ID: key{row.FlowUID, row.Replays}.id(), FlowID: row.FlowID, Type: eventType(row.FlowStatus), Replays: row.Replays,
		URL: row.URL, Status: row.Status, Attempts: make([]Attempt, len(row.Attempts)), CreatedAt: row.CreatedAt.UTC(), NextAttemptAt: db.InUTC(row.NextAttemptAt),
	}
	for i, attempt := range row.Attempts {
		if err := json.Unmarshal(attempt, &d.Attempts[i]); err != nil {
			return Delivery{}, fmt.Errorf("read an attempt of %s: %w", d.ID, err)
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
