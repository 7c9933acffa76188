package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Direct runs single statements, each as its own transaction in one round trip,
// with the planner settings of a Tx.
type Direct struct{ pool *pgxpool.Pool }

// Query returns a statement's rows. It has committed once they end without an error.
func (d Direct) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	ctx, cancel := context.WithTimeout(ctx, TxTimeout)
	batch := &pgx.Batch{}
	batch.Queue(txSettings)
	batch.Queue(functions.resolve(sql), args...)
	return rowsBehind(timedResults{d.pool.SendBatch(ctx, batch), cancel}, batch.QueuedQueries[:1])
}

// QueryRow is Query for one row.
func (d Direct) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, err := d.Query(ctx, sql, args...)
	return firstRow{rows, err}
}

// Exec runs a statement and waits for its commit.
func (d Direct) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	rows, err := d.Query(ctx, sql, args...)
	if err != nil {
		return pgconn.CommandTag{}, err
	}
	rows.Close()
	return rows.CommandTag(), rows.Err()
}

type timedResults struct {
	pgx.BatchResults
	cancel context.CancelFunc
}

func (r timedResults) Close() error {
	defer r.cancel()
	return r.BatchResults.Close()
}
