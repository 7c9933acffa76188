package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/internal/db/localpg"
)

const repositoryRoot = ".."

// lab is what the benchmarks share: a PostgreSQL server and the built programs.
type lab struct {
	ctx  context.Context
	fail context.CancelCauseFunc // from any goroutine; the main one stops at its next check

	dir       string
	programs  string // the folder with the api and worker that deploy starts
	server    *localpg.Server
	admin     *pgxpool.Pool
	databases int
}

// stopped unwinds the main goroutine through its deferred clean-ups.
type stopped struct{}

// check stops the run at an error, here or in another goroutine.
func (l *lab) check(err error) {
	if err != nil {
		l.fail(err)
	}
	if l.ctx.Err() != nil {
		panic(stopped{})
	}
}

func (l *lab) open() {
	var err error
	l.dir, err = os.MkdirTemp("", "sluice-bench-")
	l.check(err)
	if l.programs = *programs; l.programs == "" {
		l.programs = l.dir
		build := exec.CommandContext(l.ctx, "go", "build", "-C", repositoryRoot, "-o", l.programs, "./cmd/api", "./cmd/worker")
		build.Stderr = os.Stderr
		l.check(build.Run())
	}

	settings := map[string]string{
		"fsync": "on", "synchronous_commit": "on", "shared_buffers": "2GB", "min_wal_size": "4GB", "max_wal_size": "8GB", "max_connections": "200",
	}
	if *profile != "" {
		settings["shared_preload_libraries"], settings["pg_stat_statements.track"] = "pg_stat_statements", "all"
	}
	l.server, err = localpg.Start(l.ctx, localpg.Options{Dir: filepath.Join(l.dir, "postgres"), Settings: settings})
	l.check(err)
	l.admin, err = pgxpool.New(l.ctx, l.server.URL())
	l.check(err)
	fmt.Printf("%d cores, %s, PostgreSQL %s, fsync %s; medians of %d runs of %v\n", runtime.NumCPU(), runtime.Version(),
		scalar[string](l, l.admin, "SHOW server_version"), scalar[string](l, l.admin, "SHOW fsync"), *rounds, *runTime)
}

func (l *lab) close() {
	if l.admin != nil {
		l.admin.Close()
	}
	if l.server != nil {
		_ = l.server.Stop()
	}
	_ = os.RemoveAll(l.dir)
}

// database is an empty database of one run's own.
type database struct {
	*lab
	name, url string
}

func (l *lab) newDatabase() database {
	l.databases++
	name := fmt.Sprintf("run%d", l.databases)
	l.exec("CREATE DATABASE " + name)
	l.exec("CHECKPOINT") // so that no run pays for the one before
	base, query, _ := strings.Cut(l.server.URL(), "?")
	return database{l, name, strings.TrimSuffix(base, "postgres") + name + "?" + query}
}

func (d database) drop() {
	_, _ = d.admin.Exec(d.ctx, "DROP DATABASE "+d.name+" WITH (FORCE)")
}

func (d database) bytes() float64 {
	return scalar[float64](d.lab, d.admin, "SELECT pg_database_size($1)::float8", d.name)
}

// connections counts the database's connections, and those of them that are in use.
func (d database) connections() (open, busy int) {
	const query = `SELECT count(*), count(*) FILTER (WHERE state <> 'idle') FROM pg_stat_activity
		WHERE datname = $1 AND backend_type = 'client backend'`
	d.check(d.admin.QueryRow(d.ctx, query, d.name).Scan(&open, &busy))
	return open, busy
}

// transactionRate is the database's transactions a second, over a quiet while.
func (d database) transactionRate() float64 {
	// An idle backend reports its counts up to ten seconds late.
	const reportDelay, span = 11 * time.Second, 20 * time.Second
	count := func() float64 {
		return scalar[float64](d.lab, d.admin, "SELECT (xact_commit + xact_rollback)::float8 FROM pg_stat_database WHERE datname = $1", d.name)
	}
	d.sleep(reportDelay)
	before := count()
	d.sleep(span)
	return (count() - before) / span.Seconds()
}

func (l *lab) exec(sql string) {
	_, err := l.admin.Exec(l.ctx, sql)
	l.check(err)
}

func scalar[T any](l *lab, pool *pgxpool.Pool, sql string, args ...any) (value T) {
	l.check(pool.QueryRow(l.ctx, sql, args...).Scan(&value))
	return value
}

func (l *lab) sleep(d time.Duration) {
	select {
	case <-l.ctx.Done():
	case <-time.After(d):
	}
	l.check(nil)
}

// await waits for a condition, for ten minutes at most.
func (l *lab) await(what string, done func() bool) {
	for began := time.Now(); !done(); l.sleep(50 * time.Millisecond) {
		if time.Since(began) > 10*time.Minute {
			l.check(fmt.Errorf("gave up waiting until %s", what))
		}
	}
}

// repeat has n goroutines call f over and over, until stop. An error before then fails the run.
func (l *lab) repeat(n int, f func(ctx context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(l.ctx)
	var all sync.WaitGroup
	for range n {
		all.Go(func() {
			for ctx.Err() == nil {
				if err := f(ctx); err != nil && ctx.Err() == nil {
					l.fail(err)
				}
			}
		})
	}
	return func() { cancel(); all.Wait() }
}

// alternate runs each measurement in turn, so that drift touches all alike, and returns their medians.
func alternate(measurements ...func() float64) []float64 {
	samples := make([][]float64, len(measurements))
	for range *rounds {
		for i, measure := range measurements {
			samples[i] = append(samples[i], measure())
		}
	}
	medians := make([]float64, len(samples))
	for i := range samples {
		medians[i] = quantile(samples[i], 0.5)
	}
	return medians
}

func quantile(samples []float64, q float64) float64 {
	return slices.Sorted(slices.Values(samples))[int(q*float64(len(samples)-1)+0.5)]
}

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
