package db

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// TxTimeout bounds a transaction, so that a connection which hangs is given up.
const TxTimeout = 30 * time.Second

// The planner is held to index lookups because a plan cached while a queue
// table was empty would go on scanning it when it is large. The idle timeout
// frees the locks of a frozen process. SET LOCAL also works behind a pooler.
const txSettings = `SELECT
	set_config('enable_seqscan', 'off', true),
	set_config('enable_hashjoin', 'off', true),
	set_config('enable_mergejoin', 'off', true),
	set_config('jit', 'off', true),
	set_config('plan_cache_mode', 'force_generic_plan', true),
	set_config('idle_in_transaction_session_timeout', '5s', true)`

// Lists have optional filters, so each is planned for the values that it has.
const snapshotSettings = `SELECT
	set_config('jit', 'off', true),
	set_config('plan_cache_mode', 'force_custom_plan', true),
	set_config('statement_timeout', '20s', true),
	set_config('idle_in_transaction_session_timeout', '5s', true)`

// Tx is a transaction that saves round trips. Exec only queues
// its statement, to be sent with the next query or with the commit, where its
// error surfaces. So Exec cannot count rows: use RETURNING.
type Tx struct {
	conn        *pgx.Conn
	queued      *pgx.Batch
	afterCommit []func()
}

// Tx runs f in a transaction, and commits unless f fails. It does not retry.
func (d *DB) Tx(ctx context.Context, f func(*Tx) error) error {
	return d.transact(ctx, "BEGIN ISOLATION LEVEL READ COMMITTED", txSettings, f)
}

// Snapshot runs f in a read-only transaction that sees one moment.
func (d *DB) Snapshot(ctx context.Context, f func(*Tx) error) error {
	return d.transact(ctx, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", snapshotSettings, f)
}

func (d *DB) transact(ctx context.Context, begin, settings string, f func(*Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, TxTimeout)
	defer cancel()
	conn, err := d.Pool.Acquire(ctx)
	if err != nil {
		return err
	}
	tx := &Tx{conn: conn.Conn(), queued: &pgx.Batch{}}
	tx.queued.Queue(begin)
	tx.queued.Queue(settings)
	err = func() error {
		// Release closes a connection that is still inside a transaction.
		defer conn.Release()
		err := f(tx)
		if err == nil {
			err = tx.commit(ctx)
		}
		if err != nil && tx.conn.PgConn().TxStatus() != 'I' {
			_, _ = tx.conn.Exec(ctx, "ROLLBACK")
		}
		return err
	}()
	if err != nil {
		return err
	}
	for _, f := range tx.afterCommit {
		f()
	}
	return nil
}

func (tx *Tx) commit(ctx context.Context) error {
	tx.queued.Queue("COMMIT").Exec(func(tag pgconn.CommandTag) error {
		if tag.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	return tx.flush(ctx)
}

// AfterCommit arranges for f to run once the transaction has committed.
func (tx *Tx) AfterCommit(f func()) { tx.afterCommit = append(tx.afterCommit, f) }

// Exec queues a statement. Its arguments must stay unchanged until it is sent.
func (tx *Tx) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	tx.queued.Queue(sql, args...)
	return pgconn.CommandTag{}, nil
}

// Query sends what is queued, and the query behind it.
func (tx *Tx) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	tx.queued.Queue(sql, args...)
	ahead := tx.queued.Len() - 1
	return lastRows(tx.send(ctx), ahead)
}

// QueryRow is Query for one row.
func (tx *Tx) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, err := tx.Query(ctx, sql, args...)
	return firstRow{rows, err}
}

func (tx *Tx) send(ctx context.Context) pgx.BatchResults {
	batch := tx.queued
	tx.queued = &pgx.Batch{}
	return tx.conn.SendBatch(ctx, batch)
}

func (tx *Tx) flush(ctx context.Context) error {
	if tx.queued.Len() == 0 {
		return nil
	}
	return tx.send(ctx).Close()
}
