package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Plain runs single statements with the server's own planner settings and no timeout. It
// suits a statement that reads whole tables, or calls a function that brings its settings.
type Plain struct{ pool *pgxpool.Pool }

// Plain returns the way to run such statements.
func (d *DB) Plain() Plain { return Plain{d.Pool} }

// Query returns a statement's rows. It has committed once they end without an error.
func (p Plain) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return p.pool.Query(ctx, functions.resolve(sql), args...)
}

// QueryRow is Query for one row.
func (p Plain) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return p.pool.QueryRow(ctx, functions.resolve(sql), args...)
}

// Exec runs a statement and waits for its commit.
func (p Plain) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	return p.pool.Exec(ctx, functions.resolve(sql), args...)
}
