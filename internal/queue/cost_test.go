package queue

import (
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
	total := func() int {
		f.exec(`SELECT pg_stat_force_next_flush()`)
		return f.number(`SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables) + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)`)
	}
	before := total()
	do()
	return total() - before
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
		f.add("c", inWide, tenant("other"))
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
	for more := true; more; {
		var err error
		more, err = f.maintain(f.ctx)
		f.check(err)
	}
	// A scan that meets a dead index entry marks it, unless a snapshot in some other test's database is in the way.
	beside := 0
	pgtest.Eventually(t, "a cost that ignores the backlog", func() bool {
		beside = f.reads(work)
		t.Logf("%d entries read alone, %d beside the backlog", alone, beside)
		return beside < alone+backlog/4
	})
}

func TestAClaimSeeksPastDeadTasksThatAnOldSnapshotKeeps(t *testing.T) {
	f := metered(t)
	const backlog = 6000
	f.addMany(backlog)
	f.exec(`UPDATE task SET place = fn.lane_of(place) || timestamptz_send(visible_at - interval '1 hour')`)
	old, err := pgtest.Connect(t, f.url).Pool.Begin(f.ctx)
	f.check(err)
	defer func() { _ = old.Rollback(f.ctx) }()
	_, err = old.Exec(f.ctx, `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT FROM task`)
	f.check(err)
	for range backlog/MaxClaim - 1 {
		f.claim(request(MaxClaim))
	}
	// Once a second a claim does scan from the head.
	pgtest.Eventually(t, "a cheap claim", func() bool {
		return f.reads(func() { f.expectFor(request(1), "many") }) < backlog/20
	})
}
