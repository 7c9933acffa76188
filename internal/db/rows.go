package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/sluiceflow/sluice/internal/pace"
)

// rowsBehind reads the results of a batch's first statements, and returns the next one's rows.
func rowsBehind(ctx context.Context, results pgx.BatchResults, ahead []*pgx.QueuedQuery) (pgx.Rows, error) {
	for _, statement := range ahead {
		var err error
		if statement.Fn != nil {
			err = statement.Fn(results)
		} else {
			_, err = results.Exec()
		}
		if err != nil {
			_ = results.Close()
			return nil, err
		}
	}
	rows, err := results.Query()
	if err != nil {
		_ = results.Close()
		return nil, err
	}
	return &batchRows{Rows: rows, results: results, account: pace.AccountOf(ctx)}, nil
}

// batchRows are one result of a batch, which ends when they do. Each row is charged to
// the context's pace.Account before it is copied, and they end early if that fails.
type batchRows struct {
	pgx.Rows
	results pgx.BatchResults
	account *pace.Account
	err     error
}

func (r *batchRows) Next() bool {
	if !r.Rows.Next() {
		r.Close()
		return false
	}
	if err := r.charge(); err != nil {
		r.Close()
		r.err = err
		return false
	}
	return true
}

func (r *batchRows) charge() error {
	if r.account == nil {
		return nil
	}
	bytes := 0
	for _, value := range r.RawValues() {
		bytes += len(value)
	}
	return r.account.Charge(bytes)
}

func (r *batchRows) Close() {
	if r.results != nil {
		r.Rows.Close()
		r.err = r.results.Close()
		r.results = nil
	}
}

func (r *batchRows) Err() error {
	if err := r.Rows.Err(); err != nil {
		return err
	}
	return r.err
}

// closingResults call a function once they are closed.
type closingResults struct {
	pgx.BatchResults
	closed func()
}

func (r closingResults) Close() error {
	defer r.closed()
	return r.BatchResults.Close()
}

func drain(rows pgx.Rows, err error) (pgconn.CommandTag, error) {
	if err != nil {
		return pgconn.CommandTag{}, err
	}
	rows.Close()
	return rows.CommandTag(), rows.Err()
}

type firstRow struct {
	rows pgx.Rows
	err  error
}

func (r firstRow) Scan(dest ...any) error {
	if r.err != nil {
		return r.err
	}
	_, err := pgx.CollectOneRow(r.rows, func(row pgx.CollectableRow) (struct{}, error) {
		return struct{}{}, row.Scan(dest...)
	})
	return err
}
