package db

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	minServerVersion    = 150000
	defaultMaxConns     = 16
	minCachedStatements = 512
	connectTimeout      = 5 * time.Second
	pingTimeout         = 2 * time.Second
	readCommitted       = "read committed"
)

func parseURL(url string, maxConns int32) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = cmp.Or(maxConns, defaultMaxConns)
	}
	config.PingTimeout = pingTimeout
	conn := config.ConnConfig
	conn.ConnectTimeout = cmp.Or(conn.ConnectTimeout, connectTimeout)
	conn.DialFunc = dialer(conn.ConnectTimeout, maxSilence).DialContext
	conn.ValidateConnect = refuseReadOnly
	conn.RuntimeParams["application_name"] = cmp.Or(conn.RuntimeParams["application_name"], "sluice")
	// Poolers pass both of these on.
	conn.RuntimeParams["client_encoding"] = "UTF8"
	conn.RuntimeParams["standard_conforming_strings"] = "on"
	return config, nil
}

// refuseReadOnly keeps a connection that cannot write out of the pool. With several hosts
// in the URL, the next is tried. A refused connection is closed inside a transaction,
// because that makes a pooler drop its own connection to that server too.
func refuseReadOnly(ctx context.Context, conn *pgconn.PgConn) error {
	results, err := conn.Exec(ctx, "BEGIN; SHOW transaction_read_only").ReadAll()
	if err != nil {
		return err
	}
	if string(results[1].Rows[0][0]) == "on" {
		return pgconn.ErrReadOnlyConnection
	}
	return conn.Exec(ctx, "COMMIT").Close()
}

// server is what a connection is like before Sluice has changed any setting.
type server struct {
	pooled    bool
	schema    string
	isolation string
}

// inspect describes the server, and refuses one that will not do.
func inspect(ctx context.Context, config *pgx.ConnConfig) (s server, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*connectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return s, err
	}
	defer func() { _ = conn.Close(ctx) }()

	var (
		pid      uint32
		version  int
		encoding string
	)
	const query = `SELECT pg_backend_pid(), current_setting('server_version_num')::int, current_setting('server_encoding'),
		coalesce(current_schema(), ''), current_setting('default_transaction_isolation')`
	if err := conn.QueryRow(ctx, query, pgx.QueryExecModeExec).Scan(&pid, &version, &encoding, &s.schema, &s.isolation); err != nil {
		return s, err
	}
	// A pooler makes up the process id that it announces.
	s.pooled = pid != conn.PgConn().PID()
	switch {
	case version < minServerVersion:
		err = fmt.Errorf("the server is PostgreSQL %d; Sluice needs 15 or later", version/10000)
	case encoding != "UTF8" && encoding != "SQL_ASCII":
		err = fmt.Errorf("the database's encoding is %s, which cannot hold every flow id; create it with ENCODING 'UTF8'", encoding)
	case s.pooled && s.isolation != readCommitted:
		err = fmt.Errorf("transactions default to %s, which Sluice cannot change through a pooler; "+
			"run ALTER ROLE %s SET default_transaction_isolation = '%s', and reconnect the pooler",
			s.isolation, pgx.Identifier{config.User}.Sanitize(), readCommitted)
	}
	return s, err
}

// adapt makes the pool's connections behave the same whatever the URL and the server default to.
func (d *DB) adapt(config *pgxpool.Config, s server) {
	conn := config.ConnConfig
	// Sluice's statements need their parameters' types from the server. Whoever asks
	// for another mode wants to avoid named statements, and this one has none.
	if s.pooled || conn.DefaultQueryExecMode != pgx.QueryExecModeCacheStatement || conn.StatementCacheCapacity == 0 {
		conn.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	conn.StatementCacheCapacity = max(conn.StatementCacheCapacity, minCachedStatements)
	conn.DescriptionCacheCapacity = max(conn.DescriptionCacheCapacity, minCachedStatements)
	if s.pooled {
		// Pings and the check of a new connection queue for a server connection like any statement.
		// A client that gives up costs the pooler that connection, which makes the queue longer still.
		config.PingTimeout = TxTimeout
		conn.ValidateConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), TxTimeout)
			defer cancel()
			return refuseReadOnly(ctx, conn)
		}
	}
	conn.OnPgError, conn.Tracer = d.health.onServerError, d.health

	var settings string
	if s.isolation != readCommitted {
		settings += "SET default_transaction_isolation = '" + readCommitted + "';"
	}
	if d.Schema != "" && !s.pooled {
		settings += "SET " + d.searchPath()
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) (err error) {
		registerCodecs(conn.TypeMap())
		if settings != "" {
			ctx, cancel := context.WithTimeout(ctx, connectTimeout)
			defer cancel()
			_, err = conn.Exec(ctx, settings)
		}
		return err
	}
}
