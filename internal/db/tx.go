package db

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// TxTimeout bounds a transaction, so that a connection which hangs is given up.
const TxTimeout = 30 * time.Second

const beginReadCommitted = "BEGIN ISOLATION LEVEL READ COMMITTED"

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
	closing     bool // the next query takes the commit along
	committed   bool
	hints       []string
	afterCommit []func()
	finally     []func(committed bool)
}

// Tx runs f in a transaction, and commits unless f fails. It does not retry.
func (d *DB) Tx(ctx context.Context, f func(*Tx) error) error {
	return d.transact(ctx, beginReadCommitted, txSettings, f)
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
	if !d.scoped {
		tx.queued.Queue(begin)
	} else if _, err := conn.Exec(ctx, d.beginInSchema(begin)); err != nil { // see sendBatch
		conn.Release()
		return err
	}
	tx.queued.Queue(settings)
	defer func() {
		for _, f := range tx.finally {
			f(tx.committed)
		}
	}()
	err = func() error {
		defer release(ctx, conn)
		err := f(tx)
		if err == nil && !tx.committed {
			tx.queueCommit()
			err = tx.send(ctx).Close()
		}
		return err
	}()
	if !tx.committed {
		return err
	}
	d.Hints.Notify(tx.hints...)
	for _, f := range tx.afterCommit {
		f()
	}
	return err
}

func (tx *Tx) queueCommit() {
	tx.queued.Queue("COMMIT").Exec(func(tag pgconn.CommandTag) error {
		if tag.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		tx.committed = true
		return nil
	})
}

// CommitWithNextQuery makes the next query the transaction's last, and saves the
// commit's round trip. It has committed once the rows end without an error.
// It commits even if the rows cannot be read, and DB.Tx then returns f's error all the same.
func (tx *Tx) CommitWithNextQuery() { tx.closing = true }

// Committed reports whether the database has confirmed the commit.
func (tx *Tx) Committed() bool { return tx.committed }

// Hint is Hints.Notify for once the transaction has committed.
func (tx *Tx) Hint(topics ...string) { tx.hints = append(tx.hints, topics...) }

// Hints lists what Hint has been given.
func (tx *Tx) Hints() []string { return tx.hints }

// AfterCommit arranges for f to run once the transaction has committed.
func (tx *Tx) AfterCommit(f func()) { tx.afterCommit = append(tx.afterCommit, f) }

// Finally arranges for f to run last of all, however the transaction ends, even by a
// panic. One that is not known to have committed may have all the same.
func (tx *Tx) Finally(f func(committed bool)) { tx.finally = append(tx.finally, f) }

// Exec queues a statement. Its arguments must stay unchanged until it is sent.
func (tx *Tx) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	tx.queued.Queue(functions.resolve(sql), args...)
	return pgconn.CommandTag{}, nil
}

// QueueRow queues a statement whose one value is scanned into dest when it is sent.
func (tx *Tx) QueueRow(dest any, sql string, args ...any) {
	tx.queued.Queue(functions.resolve(sql), args...).QueryRow(func(row pgx.Row) error { return row.Scan(dest) })
}

// Query sends what is queued, and the query behind it.
func (tx *Tx) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	ahead := tx.queued.QueuedQueries
	tx.queued.Queue(functions.resolve(sql), args...)
	if tx.closing {
		tx.queueCommit()
	}
	return rowsBehind(ctx, tx.send(ctx), ahead)
}

// QueryRow is Query for one row.
func (tx *Tx) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, err := tx.Query(ctx, sql, args...)
	return firstRow{rows, err}
}

func (tx *Tx) send(ctx context.Context) pgx.BatchResults {
	batch := tx.queued
	tx.queued = &pgx.Batch{}
	return txResults{tx.conn.SendBatch(ctx, batch), tx}
}

type txResults struct {
	pgx.BatchResults
	tx *Tx
}

// Close ignores a connection that breaks after the commit was confirmed, since every result has arrived by then.
func (r txResults) Close() error {
	if err := r.BatchResults.Close(); !r.tx.committed {
		return err
	}
	return nil
}
