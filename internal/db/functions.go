package db

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/puddle/v2"

	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/queries"
)

const (
	// markUsedEvery is how often a process says that it still uses its function set.
	markUsedEvery = 5 * time.Minute
	// keepUnusedFor is how long a set that nobody has marked is safe from being dropped.
	keepUnusedFor = 7 * 24 * time.Hour
)

// placeholder comes before the name of each function and type in the SQL under queries/.
var placeholder = regexp.MustCompile(`\bfn\.`)

// functions is the set that this program calls.
var functions = newFunctionSet(queries.Functions)

// functionSet is one version of the SQL functions. Their installed names carry a hash
// of their source, so that releases can share a database. See queries/README.md.
type functionSet struct {
	source   string
	prefix   string
	resolved sync.Map // a statement's text → that text with installed names
}

func newFunctionSet(files fs.FS) *functionSet {
	var source strings.Builder
	for _, file := range readSQL(files, "functions/*.sql") {
		fmt.Fprintf(&source, "%s\n", file.text)
	}
	hash := sha256.Sum256([]byte(source.String()))
	return &functionSet{source: source.String(), prefix: fmt.Sprintf("sluice_%x_", hash[:6])}
}

// resolve gives a statement the installed names of the functions that it calls.
// Statements are constants, so the cache is as small as the program.
func (s *functionSet) resolve(sql string) string {
	if !strings.Contains(sql, "fn.") {
		return sql
	}
	resolved, ok := s.resolved.Load(sql)
	if !ok {
		resolved = placeholder.ReplaceAllLiteralString(sql, s.prefix)
		s.resolved.Store(sql, resolved)
	}
	return resolved.(string)
}

// ensure marks the set as used. If the set is missing, it installs it and drops those that are unused.
func (s *functionSet) ensure(ctx context.Context, d *DB) error {
	const (
		// The row stays locked until the commit, so one process installs the set while the others wait.
		mark = `INSERT INTO function_set (prefix) VALUES ($1) ON CONFLICT (prefix) DO UPDATE SET used_at = now()`
		// The catalogue is asked, not the table, because logical replication copies rows but no functions.
		find = `SELECT EXISTS (
			SELECT FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace WHERE proname = $1 AND nspname = current_schema())`
	)
	return pgx.BeginTxFunc(ctx, d.Pool, pgx.TxOptions{BeginQuery: d.beginInSchema(beginReadCommitted)}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, mark, s.prefix); err != nil {
			return err
		}
		var installed bool
		if err := tx.QueryRow(ctx, find, s.resolve("fn.drop_unused_sets")).Scan(&installed); err != nil || installed {
			return err
		}
		return keepPrivate(ctx, tx, func() error {
			if _, err := tx.Exec(ctx, placeholder.ReplaceAllLiteralString(s.source, s.prefix)); err != nil {
				return err
			}
			_, err := tx.Exec(ctx, s.resolve("SELECT fn.drop_unused_sets($1)"), keepUnusedFor)
			return err
		})
	})
}

// keepInstalled calls ensure at intervals until the pool is closed. A failure is not
// reported: the set is safe for keepUnusedFor, and an outage shows in every other query.
func (s *functionSet) keepInstalled(d *DB, every time.Duration) {
	time.AfterFunc(pace.UntilTick(every), func() {
		ctx, cancel := context.WithTimeout(context.Background(), TxTimeout)
		defer cancel()
		if err := s.ensure(ctx, d); !errors.Is(err, puddle.ErrClosedPool) {
			s.keepInstalled(d, every)
		}
	})
}
