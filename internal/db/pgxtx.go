package db

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Pgx presents the transaction as a pgx.Tx, for River. Its Exec does not queue.
func (tx *Tx) Pgx() pgx.Tx { return pgxTx{tx} }

type pgxTx struct{ *Tx }

var errBorrowedTx = errors.New("db: only DB.Tx begins and ends this transaction")

func (p pgxTx) Begin(context.Context) (pgx.Tx, error) { return nil, errBorrowedTx }
func (p pgxTx) Commit(context.Context) error          { return errBorrowedTx }
func (p pgxTx) Rollback(context.Context) error        { return errBorrowedTx }
func (p pgxTx) Conn() *pgx.Conn                       { return p.conn }
func (p pgxTx) LargeObjects() pgx.LargeObjects        { return pgx.LargeObjects{} }

func (p pgxTx) Exec(ctx context.Context, sql string, args ...any) (tag pgconn.CommandTag, err error) {
	p.queued.Queue(sql, args...).Exec(func(t pgconn.CommandTag) error {
		tag = t
		return nil
	})
	err = p.flush(ctx)
	return tag, err
}

func (p pgxTx) CopyFrom(ctx context.Context, table pgx.Identifier, columns []string, rows pgx.CopyFromSource) (int64, error) {
	if err := p.flush(ctx); err != nil {
		return 0, err
	}
	return p.conn.CopyFrom(ctx, table, columns, rows)
}

func (p pgxTx) SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults {
	// A failure here aborts the transaction, which the batch then reports.
	_ = p.flush(ctx)
	return p.conn.SendBatch(ctx, batch)
}

func (p pgxTx) Prepare(ctx context.Context, name, sql string) (*pgconn.StatementDescription, error) {
	return p.conn.Prepare(ctx, name, sql)
}
