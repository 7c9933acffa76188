package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Direct runs single statements, each as its own transaction in one round trip,
// with the planner settings of a Tx.
type Direct struct{ db *DB }

// Query returns a statement's rows. It has committed once they end without an error.
func (d Direct) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	ctx, cancel := context.WithTimeout(ctx, TxTimeout)
	batch := &pgx.Batch{}
	batch.Queue(txSettings)
	batch.Queue(functions.resolve(sql), args...)
	results, err := d.db.sendBatch(ctx, batch)
	if err != nil {
		cancel()
		return nil, err
	}
	return rowsBehind(ctx, closingResults{results, cancel}, batch.QueuedQueries[:1])
}

// QueryRow is Query for one row.
func (d Direct) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, err := d.Query(ctx, sql, args...)
	return firstRow{rows, err}
}

// Exec runs a statement and waits for its commit.
func (d Direct) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	return drain(d.Query(ctx, sql, args...))
}
