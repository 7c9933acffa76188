// Package db is Sluice's way to PostgreSQL: the pool, migrations, pipelined
// transactions, group commit, wake-up hints, and which faults to retry. Its
// sub-packages are generated from the SQL in queries/.
package db

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	minServerVersion = 150000
	defaultMaxConns  = 16
	connectTimeout   = 5 * time.Second
	pingTimeout      = 2 * time.Second
)

// Options adjusts Open. The zero value is fine.
type Options struct {
	MaxConns int32 // unless the URL sets pool_max_conns
	Logger   *slog.Logger
}

// DB is a pool of connections to one Sluice database.
type DB struct {
	Pool   *pgxpool.Pool
	Direct Direct
	Hints  *Hints
	// Pooled says that a pooler such as PgBouncer sits in between, so nothing
	// may outlive a transaction: no LISTEN and no named statements.
	Pooled bool
}

// Open connects to the database. It does not migrate.
func Open(ctx context.Context, url string, opts Options) (*DB, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("not a PostgreSQL URL: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = cmp.Or(opts.MaxConns, defaultMaxConns)
	}
	config.PingTimeout = pingTimeout
	config.AfterConnect = registerCodecs
	conn := config.ConnConfig
	conn.ConnectTimeout = cmp.Or(conn.ConnectTimeout, connectTimeout)
	conn.RuntimeParams["application_name"] = cmp.Or(conn.RuntimeParams["application_name"], "sluice")
	conn.RuntimeParams["client_encoding"] = "UTF8"

	pooled, err := inspect(ctx, conn)
	if err != nil {
		return nil, err
	}
	if pooled {
		conn.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	log := cmp.Or(opts.Logger, slog.New(slog.DiscardHandler))
	return &DB{Pool: pool, Direct: Direct{pool}, Pooled: pooled, Hints: startHints(pool, !pooled, log)}, nil
}

// inspect checks that the server will do, and reports whether it is behind a pooler.
func inspect(ctx context.Context, config *pgx.ConnConfig) (pooled bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*connectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close(ctx) }()

	var (
		pid      uint32
		version  int
		encoding string
	)
	const query = `SELECT pg_backend_pid(), current_setting('server_version_num')::int, current_setting('server_encoding')`
	if err := conn.QueryRow(ctx, query, pgx.QueryExecModeExec).Scan(&pid, &version, &encoding); err != nil {
		return false, err
	}
	if version < minServerVersion {
		return false, fmt.Errorf("the server is PostgreSQL %d; Sluice needs 15 or later", version/10000)
	}
	if encoding != "UTF8" && encoding != "SQL_ASCII" {
		return false, fmt.Errorf("the database's encoding is %s, which cannot hold every flow id; create it with ENCODING 'UTF8'", encoding)
	}
	// A pooler makes up the process id that it announces.
	return pid != conn.PgConn().PID(), nil
}

// PollInterval is how often a process looks for what a lost hint would have announced.
func (d *DB) PollInterval() time.Duration {
	if d.Pooled {
		return 200 * time.Millisecond
	}
	return time.Second
}

// UntilPoll is the time until the process's next poll.
func (d *DB) UntilPoll() time.Duration { return pace.UntilBeat(d.PollInterval()) }

// Close ends the connections. It gives up on those that hang.
func (d *DB) Close() {
	pace.Within(pingTimeout, func() {
		d.Hints.stop()
		d.Pool.Close()
	})
}
