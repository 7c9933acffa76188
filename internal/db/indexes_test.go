package db_test

import (
	"slices"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const validIndexes = `SELECT indexrelid::regclass FROM pg_index WHERE indisvalid AND indrelid = $1::text::regclass`

func TestALargeTableIsIndexedInTheBackgroundWhileWritesGoOn(t *testing.T) {
	d, ctx := pgtest.Open(t), t.Context()
	execute(t, d, "CREATE TABLE small (n int); CREATE TABLE large AS SELECT generate_series(1, 50000) AS n")
	defer db.WithIndex("small_by_n", "small", "(n)")()
	defer db.WithIndex("large_by_n", "large", "(n) WHERE n > 0")()
	must(t, d.Migrate(ctx))
	if small, large := list(t, d, validIndexes, "small"), list(t, d, validIndexes, "large"); len(small) != 1 || len(large) != 0 {
		t.Fatalf("the start built %v and %v", small, large)
	}

	// The build waits for this writer.
	writer, err := d.Pool.Begin(ctx)
	must(t, err)
	defer func() { _ = writer.Rollback(ctx) }()
	_, err = writer.Exec(ctx, "INSERT INTO large VALUES (0)")
	must(t, err)
	built := make(chan error, 1)
	go func() { built <- d.MendIndexes(ctx) }()
	const builders = `SELECT pid FROM pg_stat_progress_create_index WHERE datname = current_database() AND phase LIKE 'waiting%'`
	pgtest.Eventually(t, "the build waits", func() bool { return len(list(t, d, builders)) > 0 })
	execute(t, d, "INSERT INTO large VALUES (1)")
	must(t, d.MendIndexes(ctx)) // a second caller leaves it alone

	execute(t, d, "SELECT pg_cancel_backend(pid) FROM ("+builders+") b")
	if err := <-built; err == nil {
		t.Fatal("the cancelled build succeeded")
	}
	must(t, writer.Commit(ctx))
	must(t, d.MendIndexes(ctx))
	if got := list(t, d, validIndexes, "large"); !slices.Equal(got, []string{"large_by_n"}) {
		t.Errorf("after a failed build and another, the valid indexes are %v", got)
	}
}

func TestIndexesThatAFailedReindexLeftAreDropped(t *testing.T) {
	d, ctx := pgtest.Open(t), t.Context()
	before := list(t, d, validIndexes, "river_job")
	dump, err := d.Pool.Begin(ctx)
	must(t, err)
	defer func() { _ = dump.Rollback(ctx) }()
	_, err = dump.Exec(ctx, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT 1")
	must(t, err)
	reindexed := make(chan error, 1)
	go func() {
		_, err := d.Pool.Exec(ctx, "REINDEX INDEX CONCURRENTLY river_job_kind")
		reindexed <- err
	}()
	pgtest.Eventually(t, "the reindex is cut short", func() bool {
		return len(list(t, d, `SELECT pg_cancel_backend(pid) FROM pg_stat_progress_create_index
			WHERE datname = current_database() AND phase = 'waiting for old snapshots'`)) > 0
	})
	if <-reindexed == nil {
		t.Fatal("the cancelled reindex succeeded")
	}
	must(t, dump.Rollback(ctx))

	const invalid = `SELECT indexrelid::regclass FROM pg_index WHERE NOT indisvalid`
	if len(list(t, d, invalid)) == 0 {
		t.Fatal("the reindex left nothing behind")
	}
	must(t, d.MendIndexes(ctx))
	if left, after := list(t, d, invalid), list(t, d, validIndexes, "river_job"); len(left) > 0 || len(after) != len(before) {
		t.Errorf("%v are left, and the valid ones went from %v to %v", left, before, after)
	}
}
