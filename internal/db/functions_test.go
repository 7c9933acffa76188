package db_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/migrations"
	"github.com/sluiceflow/sluice/queries"
)

// release returns today's functions and one more, fn.release, which answers n.
func release(t *testing.T, n int) db.FunctionSet {
	t.Helper()
	files := fstest.MapFS{"functions/99_release.sql": {
		Data: fmt.Appendf(nil, "CREATE FUNCTION fn.release() RETURNS integer LANGUAGE sql RETURN %d;", n),
	}}
	for name, text := range readAll(t, queries.Functions, "functions/*.sql") {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return db.NewFunctionSet(files)
}

func readAll(t *testing.T, files fs.FS, pattern string) map[string]string {
	t.Helper()
	names, err := fs.Glob(files, pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	texts := map[string]string{}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		must(t, err)
		texts[name] = string(text)
	}
	return texts
}

func install(t *testing.T, d *db.DB, n int) db.FunctionSet {
	t.Helper()
	set := release(t, n)
	must(t, set.Ensure(t.Context(), d))
	return set
}

func execute(t *testing.T, d *db.DB, sql string, args ...any) {
	t.Helper()
	_, err := d.Pool.Exec(t.Context(), sql, args...)
	must(t, err)
}

func number(t *testing.T, d *db.DB, sql string, args ...any) (n int) {
	t.Helper()
	must(t, d.Pool.QueryRow(t.Context(), sql, args...).Scan(&n))
	return n
}

// objects counts a set's functions and types, and its row.
func objects(t *testing.T, d *db.DB, set db.FunctionSet) int {
	t.Helper()
	return number(t, d, `SELECT count(*) FROM (
		SELECT proname::text FROM pg_proc UNION ALL SELECT typname FROM pg_type UNION ALL SELECT prefix FROM function_set) o (name)
		WHERE strpos(name, $1) > 0`, set.Resolve("fn."))
}

func lastUsed(t *testing.T, d *db.DB, set db.FunctionSet, daysAgo int) {
	t.Helper()
	execute(t, d, `UPDATE function_set SET used_at = now() - $2 * interval '1 day' WHERE prefix = $1`, set.Resolve("fn."), daysAgo)
}

func TestReleasesThatStartTogetherEachCallTheirOwnFunctions(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	var processes sync.WaitGroup
	for i := range 6 {
		d, set := pgtest.Connect(t, url), release(t, i%2)
		processes.Go(func() {
			got, err := -1, set.Ensure(t.Context(), d)
			if err == nil {
				err = d.Pool.QueryRow(t.Context(), set.Resolve("SELECT fn.release()")).Scan(&got)
			}
			if err != nil || got != i%2 {
				t.Errorf("release %d got %d, %v", i%2, got, err)
			}
		})
	}
	processes.Wait()
}

func TestALaterStartLeavesTheFunctionsAsTheyAre(t *testing.T) {
	t.Parallel()
	d := pgtest.Open(t)
	const newest = `SELECT max(xmin::text::bigint) FROM pg_proc`
	before := number(t, d, newest)
	must(t, d.Migrate(t.Context()))
	if number(t, d, newest) != before {
		t.Error("a function was written again")
	}
}

func TestAnInstallDropsOnlyTheSetsThatWereUnusedForAWeek(t *testing.T) {
	t.Parallel()
	d := pgtest.Open(t)
	unused, recent, restarted, inView := install(t, d, 1), install(t, d, 2), install(t, d, 3), install(t, d, 4)
	whole := objects(t, d, unused)
	execute(t, d, inView.Resolve("CREATE VIEW someone_elses AS SELECT fn.release()"))
	for set, daysAgo := range map[db.FunctionSet]int{unused: 8, recent: 6, restarted: 8, inView: 8} {
		lastUsed(t, d, set, daysAgo)
	}
	must(t, restarted.Ensure(t.Context(), d))
	if objects(t, d, unused) != whole {
		t.Error("a start that installed nothing dropped a set")
	}

	newest := install(t, d, 5)
	for i, set := range []db.FunctionSet{recent, restarted, inView, newest} {
		if got := objects(t, d, set); got != whole {
			t.Errorf("release %d has %d of its %d objects", i+2, got, whole)
		}
	}
	if left := objects(t, d, unused); left != 0 {
		t.Errorf("%d objects of the unused set are left", left)
	}
}

func TestARunningProcessMarksItsSetAndRestoresIt(t *testing.T) {
	t.Parallel()
	d := pgtest.Open(t)
	set := install(t, d, 1)
	whole := objects(t, d, set)
	lastUsed(t, d, set, 8)
	install(t, d, 2) // which drops it

	set.KeepInstalled(d, 10*time.Millisecond)
	pgtest.Eventually(t, "the set's return", func() bool { return objects(t, d, set) == whole })
	lastUsed(t, d, set, 8)
	pgtest.Eventually(t, "the next mark", func() bool {
		return number(t, d, `SELECT count(*) FROM function_set WHERE used_at < now() - interval '1 day' AND prefix = $1`, set.Resolve("fn.")) == 0
	})
}

func TestARestoredDumpHasItsFunctions(t *testing.T) {
	t.Parallel()
	pgDump, psql := pgtest.Need(t, "pg_dump"), pgtest.Need(t, "psql")
	dump, err := exec.CommandContext(t.Context(), pgDump, pgtest.URL(t)).Output()
	must(t, err)
	url := pgtest.EmptyURL(t)
	restore := exec.CommandContext(t.Context(), psql, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", url)
	restore.Stdin = bytes.NewReader(dump)
	if output, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	d := pgtest.Connect(t, url)
	_, err = d.Direct.Exec(t.Context(), "SELECT fn.maintain_admission(1, '')")
	must(t, err)
	must(t, d.Migrate(t.Context()))
}

// Such a call would work, but would not run the code in queries/functions.
func TestNoQueryCallsAFunctionThatAMigrationCreated(t *testing.T) {
	var names []string
	for _, text := range readAll(t, migrations.Files, "*.sql") {
		for _, match := range regexp.MustCompile(`CREATE FUNCTION (\w+)`).FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	}
	call := regexp.MustCompile(`(?i)[^.\w](` + strings.Join(names, "|") + `)\s*\(`)
	if !call.MatchString("SELECT lane_of(place)") {
		t.Fatal("the migrations' functions were not found")
	}
	for file, text := range readAll(t, os.DirFS("../../queries"), "*/*.sql") {
		for _, match := range call.FindAllStringSubmatch(regexp.MustCompile(`--.*`).ReplaceAllString(text, ""), -1) {
			t.Errorf("%s calls %s without \"fn.\"", file, match[1])
		}
	}
}
