package db

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// River makes longer names from the schema's, and PostgreSQL cuts names at 63 bytes.
var schemaName = regexp.MustCompile(`^[a-z_][a-z0-9_]{0,39}$`)

// CheckSchema refuses a name that Options.Schema cannot have. The empty one is fine.
func CheckSchema(name string) error {
	if name != "" && (!schemaName.MatchString(name) || strings.HasPrefix(name, "pg_")) {
		return fmt.Errorf("%q is not a schema name of up to 40 lower-case letters, digits and _ that begins with neither a digit nor pg_", name)
	}
	return nil
}

func (d *DB) searchPath() string { return "search_path = " + pgx.Identifier{d.Schema}.Sanitize() }

// beginInSchema is the statements that begin a transaction in which names are looked up in d.Schema.
func (d *DB) beginInSchema(begin string) string {
	// The timeout frees the pooler's connection if this process freezes before its next statement.
	begin += "; SET LOCAL idle_in_transaction_session_timeout = '20s'"
	if d.Schema == "" {
		return begin
	}
	return begin + "; SET LOCAL " + d.searchPath()
}

// sendBatch runs statements as one transaction, in one round trip.
//
// Behind a pooler that does not look in d.Schema it takes two, because pgx asks
// the server about a new statement before it sends any of the batch.
func (d *DB) sendBatch(ctx context.Context, batch *pgx.Batch) (pgx.BatchResults, error) {
	if !d.scoped {
		return d.Pool.SendBatch(ctx, batch), nil
	}
	conn, err := d.Pool.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.Exec(ctx, d.beginInSchema(beginReadCommitted)); err != nil {
		conn.Release()
		return nil, err
	}
	batch.Queue("COMMIT")
	return closingResults{conn.SendBatch(ctx, batch), func() { release(ctx, conn) }}, nil
}

// release returns a connection to the pool, which would close one that is inside a transaction.
func release(ctx context.Context, conn *pgxpool.Conn) {
	if conn.Conn().PgConn().TxStatus() != 'I' {
		_, _ = conn.Exec(ctx, "ROLLBACK")
	}
	conn.Release()
}
