package queue

import (
	"fmt"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestAdmissionCostsNoMoreAsASnapshotKeepsDeadRows(t *testing.T) {
	t.Parallel()
	const admissions, warmUp = 150, 6
	for name, scene := range map[string]struct {
		backlog int
		options func(n int) []option
	}{
		"a key that often has no task": {0, func(int) []option { return []option{limited("api"), budget("llm")} }},
		"a full key":                   {2 * admissions, func(int) []option { return []option{limited("api")} }},
		"several keys":                 {0, func(n int) []option { return []option{limited(fmt.Sprint("api:", n%3))} }},
		"several fairness keys":        {0, func(n int) []option { return []option{limited("api"), fairKey(fmt.Sprint(n % 3))} }},
		"a full key and fairness keys": {2 * admissions, func(n int) []option { return []option{limited("api"), fairKey(fmt.Sprint(n % 3))} }},
	} {
		t.Run(name, func(t *testing.T) {
			f := metered(t)
			f.limit("api", `{"concurrency": 1, "rate": {"count": 100000, "per_ms": 3600000}}`)
			f.budget("llm", `{"dimensions": {"tokens": {"hard": 1000000}}}`)
			queued := 0
			next := func(t *NewTask) {
				queued++
				for _, o := range scene.options(queued) {
					o(t)
				}
			}
			f.addMany(scene.backlog, next)
			f.holdSnapshot()
			admit := func() {
				f.add("many", next)
				f.complete(f.expectFor(request(2), "many")[0], Usage{"tokens": 1})
			}
			cost := func() (reads, buffers int) {
				f.maintainAll() // it reads once what has died since its last pass
				buffers = f.buffers(func() { reads = f.reads(func() { admit(); admit(); f.maintainAll(); admit() }) })
				return reads, buffers
			}
			for range warmUp {
				admit()
			}
			earlyReads, earlyBuffers := cost()
			for i := range admissions {
				if i == admissions/2 {
					f.exec("VACUUM ANALYZE key_note, gate_note, gate, gate_line, limit_use") // plans are made again, for tables of mostly dead rows
				}
				admit()
			}
			// It may take a few tries: while another test's transaction is open, the last 64 transactions' dead rows are read too.
			pgtest.Eventually(t, "a cost that has not grown with the dead rows", func() bool {
				reads, buffers := cost()
				t.Logf("index entries %d, then %d; buffers %d, then %d", earlyReads, reads, earlyBuffers, buffers)
				// One scan of the dead rows in each of three admissions adds 3 * admissions. Buffers also rise as indexes gain a level.
				return reads <= earlyReads+admissions/2 && buffers <= earlyBuffers+2*admissions
			})
		})
	}
}

func TestNotesThatCommitLongAfterLaterOnesAreApplied(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 1}`)
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 5}}, "on_exhausted": "defer"}`)
	f.add("spender", limited("api:late"), budget("llm"))
	spender := f.expect("spender")[0]

	f.report(Write{Lease: spender.Lease, Verb: VerbComplete}, func(tx *db.Tx) error {
		f.check(f.RecordUsage(f.ctx, tx, []UsageReport{{spender.Lease, Usage{"tokens": 5}}}))
		f.check(f.End(f.ctx, tx, []Ending{{spender.Lease.TaskID, VerbComplete}}))
		f.check(f.Enqueue(f.ctx, tx, []NewTask{newTask("freed", limited("api:late")), newTask("spent", budget("llm"))}))
		var sent int
		f.check(tx.QueryRow(f.ctx, "SELECT 1").Scan(&sent))
		for range 30 { // more transactions than fn.unfinished_xacts counts as recent
			f.add("other", limited("api"))
			f.complete(f.expect("other")[0])
		}
		return nil
	})
	f.expect("freed")
}
