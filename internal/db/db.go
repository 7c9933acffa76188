// Package db is Sluice's way to PostgreSQL: the pool, migrations, pipelined
// transactions, group commit, wake-up hints, and which faults to retry. Its
// sub-packages are generated from the SQL in queries/.
package db

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/internal/pace"
)

// ScrapeTimeout bounds a query for a metric, so that a database that hangs hides no other metric.
const ScrapeTimeout = 2 * time.Second

// Options adjusts Open. The zero value is fine.
type Options struct {
	MaxConns int32  // unless the URL sets pool_max_conns
	Schema   string // one that passes CheckSchema; by default the first in the role's search_path
	Logger   *slog.Logger
}

// DB is a pool of connections to one Sluice database.
type DB struct {
	// Pool is for River and for tests. Behind a pooler, only its other ways in look in Schema.
	Pool   *pgxpool.Pool
	Direct Direct
	Hints  *Hints
	Schema string // as given to Open
	// Pooled says that a pooler such as PgBouncer sits in between, so nothing
	// may outlive a transaction: no LISTEN, no SET and no named statements.
	Pooled bool

	scoped bool // each transaction must set its own search_path
	health *health
	log    *slog.Logger
}

// Open connects to the database. It does not migrate.
func Open(ctx context.Context, url string, opts Options) (*DB, error) {
	log := cmp.Or(opts.Logger, slog.New(slog.DiscardHandler))
	d := &DB{Schema: opts.Schema, log: log, health: newHealth(log)}
	config, err := parseURL(url, opts.MaxConns)
	if err != nil {
		return nil, fmt.Errorf("not a PostgreSQL URL: %w", err)
	}
	server, err := inspect(ctx, config.ConnConfig)
	if err != nil {
		return nil, err
	}
	d.Pooled = server.pooled
	d.scoped = server.pooled && d.Schema != "" && d.Schema != server.schema
	d.adapt(config, server)
	if d.Pool, err = pgxpool.NewWithConfig(context.WithoutCancel(ctx), config); err != nil {
		return nil, err
	}
	d.Direct = Direct{d}
	d.Hints = startHints(d.Pool, !d.Pooled, log)
	return d, nil
}

// PollInterval is how often a process looks for what a lost hint would have announced.
func (d *DB) PollInterval() time.Duration {
	if d.Pooled {
		return 200 * time.Millisecond
	}
	return time.Second
}

// UntilPoll is the time until the process's next poll.
func (d *DB) UntilPoll() time.Duration { return pace.UntilTick(d.PollInterval()) }

// Close ends the connections. It gives up on those that hang.
func (d *DB) Close() {
	pace.Within(pingTimeout, func() {
		d.Hints.stop()
		d.Pool.Close()
	})
}
