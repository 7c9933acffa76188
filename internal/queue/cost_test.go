package queue

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// metered has one connection, whose plans are cached and whose reads can be counted.
// Its tables are vacuumed while empty, which is when the planner is most wrong, and never again.
func metered(t *testing.T) *fixture {
	t.Parallel()
	u, err := url.Parse(pgtest.URL(t))
	if err != nil {
		t.Fatal(err)
	}
	u.RawQuery += "&pool_max_conns=1"
	f := connect(t, u.String(), Options{})
	for table := range strings.FieldsSeq("task receipt route gate gate_key gate_line gate_note key_note limit_use budget_use admission") {
		f.exec("ALTER TABLE " + table + " SET (autovacuum_enabled = false)")
		f.exec("VACUUM ANALYZE " + table)
	}
	return f
}

// reads counts the rows and index entries that do reads.
func (f *fixture) reads(do func()) int {
	return f.increase(`SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables) + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)`, do)
}

// buffers counts the pages that do touches. Unlike reads, it includes the checks of unique indexes.
func (f *fixture) buffers(do func()) int {
	return f.increase(`SELECT sum(heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read) FROM pg_statio_user_tables`, do)
}

func (f *fixture) increase(counter string, do func()) int {
	total := func() int {
		f.exec(`SELECT pg_stat_force_next_flush()`)
		return f.number(counter)
	}
	before := total()
	do()
	return total() - before
}

// holdSnapshot keeps every row that dies from now until the test ends, as pg_dump does.
func (f *fixture) holdSnapshot() {
	old, err := pgtest.Connect(f.t, f.url).Pool.Begin(f.ctx)
	f.check(err)
	f.t.Cleanup(func() { _ = old.Rollback(context.Background()) })
	_, err = old.Exec(f.ctx, `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT FROM task`)
	f.check(err)
}

func (f *fixture) maintainAll() {
	for more := true; more; {
		var err error
		more, err = f.maintain(f.ctx)
		f.check(err)
	}
}

func (f *fixture) addMany(n int, options ...option) {
	f.add(strings.Repeat("many ", n), options...)
}

func TestWorkCostsTheSameBesideAnyBacklog(t *testing.T) {
	f := metered(t)
	const backlog = 4000
	f.limit("shut", `{"concurrency": 0}`)
	f.limit("api", `{"concurrency": 100, "rate": {"count": 100000, "per_ms": 3600000}}`)
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 1000000}}}`)
	wide := newTask("").Flow
	seq := int64(0)
	inWide := func(t *NewTask) { seq++; t.TaskID = TaskID{wide, seq} }
	ownKey := func(t *NewTask) { t.Limits = append(t.Limits, LimitKey{"api", fmt.Sprint(seq)}) }

	work := func() {
		f.add("a b", inWide)
		f.add("c", inWide, fairKey("other"))
		f.add("d e", inWide, limited("api"), budget("llm"))
		f.add("f", inWide, ownKey, limited("api"))
		tasks := f.claim(request(100))
		equal(t, "tasks", len(tasks), 6)
		for _, task := range tasks {
			_, err := f.Renew(f.ctx, Renewal{Lease: task.Lease, Usage: Usage{"tokens": 1}})
			f.check(err)
			f.tx(func(tx *db.Tx) error { return f.MarkCheckpoints(f.ctx, tx, []TaskID{task.Lease.TaskID}) })
			f.requeue(task, Requeuing{Verb: VerbRelease})
		}
		f.check(f.HandBack(f.ctx, column(f.claim(request(100)), func(t Task) Lease { return t.Lease })))
		for _, task := range f.claim(request(100)) {
			f.complete(task)
			f.complete(task)
		}
		_, err := f.Overdue(f.ctx, 10)
		f.check(err)
	}
	work()
	alone := f.reads(work)

	f.addMany(backlog, inWide)
	for deferred := 0; deferred < backlog; deferred += MaxClaim {
		tasks := column(f.claim(request(MaxClaim)), func(t Task) Requeuing { return Requeuing{TaskID: t.Lease.TaskID, After: time.Hour} })
		f.tx(func(tx *db.Tx) error { return f.Requeue(f.ctx, tx, tasks) })
	}
	f.addMany(backlog, inWide, limited("shut"))
	f.addMany(backlog/2, inWide, limited("shut"), ownKey)
	f.addMany(backlog/2, inWide, func(t *NewTask) { t.Limits = []LimitKey{{"shut", fmt.Sprint(seq)}} })
	f.addMany(backlog, inWide, routing(policy.Routing{Isolation: "vm"}))
	f.addMany(backlog, inWide, activity("other"))
	f.addMany(backlog, inWide, namespace(2))
	f.maintainAll()
	for _, plans := range []string{"made on empty tables", "made on large, analysed tables"} {
		// A scan that meets a dead index entry marks it, unless a snapshot in some other test's database is in the way.
		pgtest.Eventually(t, "a cost that ignores the backlog, with plans "+plans, func() bool {
			beside := f.reads(work)
			t.Logf("%d entries read alone, %d beside the backlog with plans %s", alone, beside, plans)
			return beside < alone+backlog/4
		})
		f.exec("ANALYZE")
	}
}

func TestRaisingALimitCostsTheSameForAnyNumberOfWaitingKeys(t *testing.T) {
	f := metered(t)
	raise := func(name string, keys int) (put, claim int) {
		f.limit(name, `{"concurrency": 0}`)
		key := 0
		f.addMany(keys, func(t *NewTask) { key++; t.Limits = []LimitKey{{name, fmt.Sprint(key)}} })
		f.maintainAll()
		f.exec("ANALYZE")
		put = f.buffers(func() {
			_, _, err := f.storeRule(f.ctx, limitRule, 1, name, struct{}{}, map[string]int{"concurrency": 1}, nil)
			f.check(err)
		})
		f.maintainAll()
		equal(t, "closed lines", f.number(`SELECT count(*) FROM gate_line WHERE opens_at IS NOT NULL AND key LIKE '1:limit:' || $1 || ':%'`, name), 0)
		f.claim(request(50))
		return put, f.buffers(func() { equal(t, "tasks", len(f.claim(request(50))), 50) })
	}
	fewPut, fewClaim := raise("few", 500)
	equal(t, "the other tasks", len(f.drain(request(MaxClaim))), 400)
	manyPut, manyClaim := raise("many", 2500)
	t.Logf("buffers with 500 keys and 2,500: %d and %d to raise the limit, %d and %d to claim", fewPut, manyPut, fewClaim, manyClaim)
	if manyPut > 2*fewPut || manyClaim > 2*fewClaim {
		t.Error("five times the keys cost more than twice the buffers")
	}
}

func TestAClaimSeeksPastDeadTasksThatAnOldSnapshotKeeps(t *testing.T) {
	f := metered(t)
	const backlog = 6000
	f.addMany(backlog)
	f.exec(`UPDATE task SET place = fn.lane_of(place) || timestamptz_send(visible_at - interval '1 hour')`)
	f.holdSnapshot()
	for range backlog/MaxClaim - 1 {
		f.claim(request(MaxClaim))
	}
	// Once a second a claim does scan from the head.
	pgtest.Eventually(t, "a cheap claim", func() bool {
		return f.reads(func() { f.expectFor(request(1), "many") }) < backlog/20
	})
}
