package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Plain runs single statements with the server's own planner settings and no timeout. It
// suits a statement that reads whole tables, or calls a function that brings its settings.
type Plain struct{ db *DB }

// Plain returns the way to run such statements.
func (d *DB) Plain() Plain { return Plain{d} }

// Query returns a statement's rows. It has committed once they end without an error.
func (p Plain) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	batch := &pgx.Batch{}
	batch.Queue(functions.resolve(sql), args...)
	results, err := p.db.sendBatch(ctx, batch)
	if err != nil {
		return nil, err
	}
	return rowsBehind(ctx, results, nil)
}

// QueryRow is Query for one row.
func (p Plain) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, err := p.Query(ctx, sql, args...)
	return firstRow{rows, err}
}

// Exec runs a statement and waits for its commit.
func (p Plain) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	return drain(p.Query(ctx, sql, args...))
}
