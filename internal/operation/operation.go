// Package operation acts on many flows at once, durably and exactly once.
//
// An operation's set of flows is stored first (selection.go). Workers then act on it in passes (run.go). A pass
// is one transaction that locks the operation, changes a batch of flows, and deletes them from the set (pass.go).
// docs/run/operations.md ends with the design.
package operation

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/operationsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/webhook"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	// KeptAtLeast is the least time for which an ended operation, and so its Idempotency-Key, is kept.
	KeptAtLeast = 24 * time.Hour
	sweepRows   = 100

	topicOperations = "operations"
)

// Config is what Operations works with. Every field is needed.
type Config struct {
	DB      *db.DB
	Engine  *engine.Engine
	Outbox  *webhook.Outbox
	Logger  *slog.Logger
	Metrics prometheus.Registerer
}

// Operations is one process's way to operations. They act only where Run is called.
type Operations struct {
	db      *db.DB
	engine  *engine.Engine
	outbox  *webhook.Outbox
	log     *slog.Logger
	metrics *metrics

	// passes lets namespaces, and the operations of each, take turns. It also bounds the passes under way, and so their memory.
	passes *db.WorkQueue[nextPass]
}

// New makes the Operations of one process.
func New(c Config) *Operations {
	return &Operations{
		db: c.DB, engine: c.Engine, outbox: c.Outbox, log: c.Logger, metrics: newMetrics(c.Metrics, c.DB),
		passes: db.NewWorkQueue[nextPass](2*db.TxTimeout, stallAfter),
	}
}

// Get returns one operation.
func (o *Operations) Get(ctx context.Context, namespace int32, id string) (wire.Operation, error) {
	row, err := o.read(ctx, namespace, id)
	if err != nil {
		return wire.Operation{}, err
	}
	return show(row)
}

func (o *Operations) read(ctx context.Context, namespace int32, id string) (row operationsql.SluiceOperation, err error) {
	missing := fault.Missing("operation", payload.CleanText(id, 200))
	parsed, err := uuid.Parse(id)
	if err != nil {
		return row, missing
	}
	row, err = operationsql.New(o.db.Direct).Get(ctx, parsed)
	if errors.Is(err, pgx.ErrNoRows) || err == nil && row.NamespaceID != namespace {
		return row, missing
	}
	return row, err
}

// List returns a namespace's operations that are older than the one with the id before, newest first.
// An empty status chooses all.
func (o *Operations) List(ctx context.Context, namespace int32, status, before string, limit int) (_ []wire.Operation, err error) {
	params := operationsql.ListParams{
		NamespaceID: namespace, Before: uuid.Max, MaxRows: int64(limit),
		Statuses: []string{string(wire.OperationRunning), string(wire.OperationCompleted), string(wire.OperationCancelled)},
	}
	if status != "" {
		if !slices.Contains(params.Statuses, status) {
			return nil, fault.New(fault.Invalid, "invalid_request", "an operation's status is running, completed or cancelled, not %s", payload.Quote(status))
		}
		params.Statuses = []string{status}
	}
	if before != "" {
		if params.Before, err = uuid.Parse(before); err != nil {
			return nil, fault.ErrBadCursor
		}
	}
	rows, err := operationsql.New(o.db.Direct).List(ctx, params)
	if err != nil {
		return nil, err
	}
	items := make([]wire.Operation, len(rows))
	for i, row := range rows {
		if items[i], err = show(row); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// Cancel stops an operation. What it has done stands. One that has ended stays as it is.
func (o *Operations) Cancel(ctx context.Context, namespace int32, id string) (wire.Operation, error) {
	row, err := o.read(ctx, namespace, id)
	if err == nil {
		err = o.db.Tx(ctx, func(tx *db.Tx) error {
			cancelled, err := operationsql.New(tx).Cancel(ctx, row.ID)
			if err != nil || len(cancelled) == 0 {
				return err
			}
			if tx.Hint(topicOperations); row.DryRun {
				return nil
			}
			return tenant.Audit(ctx, tx, nil)
		})
	}
	if err != nil {
		return wire.Operation{}, err
	}
	return o.Get(ctx, namespace, id)
}

func show(row operationsql.SluiceOperation) (wire.Operation, error) {
	op := wire.Operation{
		ID: row.ID.String(), Action: wire.OperationAction(row.Action), Status: wire.OperationStatus(row.Status),
		Options: row.Options, PerSecond: row.PerSecond, DryRun: row.DryRun, Selecting: row.ListCursor != nil,
		Total: row.Total, Done: row.Done, Skipped: row.Skipped, Failed: row.Failed, Problems: make([]wire.OperationProblem, len(row.Problems)),
		Key: row.KeyName, CreatedAt: row.CreatedAt.UTC(), FinishedAt: db.InUTC(row.FinishedAt),
	}
	var err error
	if row.Filter != nil {
		err = json.Unmarshal(row.Filter, &op.Filter)
	}
	for i, problem := range row.Problems {
		err = errors.Join(err, json.Unmarshal(problem, &op.Problems[i]))
	}
	return op, err
}

// Sweep deletes the operations that ended longer ago than keep, and than KeptAtLeast.
func Sweep(ctx context.Context, d *db.DB, keep time.Duration) error {
	for {
		params := operationsql.DeleteEndedParams{KeepMicros: max(keep, KeptAtLeast).Microseconds(), MaxRows: sweepRows}
		if deleted, err := operationsql.New(d.Direct).DeleteEnded(ctx, params); err != nil || len(deleted) < sweepRows {
			return err
		}
	}
}
