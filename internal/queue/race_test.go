package queue

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

var (
	raceSeed  = flag.Uint64("seed", 1, "seed of the admission race")
	raceFlows = flag.Int("flows", 160, "flows in the admission race")
)

// raceCaps are the most that each limit is ever set to.
var raceCaps = map[string]int{"global": 4, "customer": 2, "paced": 3}

// raceAudit checks the queue independently: at each admission, a trigger counts the slots that the task table shows in use.
const raceAudit = `
CREATE TABLE audit (key text, in_use bigint, at timestamptz);
CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = on AS $$
BEGIN
    INSERT INTO audit
    SELECT k, (SELECT count(*) FROM task WHERE state IN ('running', 'held') AND k = ANY (keys)), NEW.claimed_at FROM unnest(NEW.keys) k;
    RETURN NULL;
END $$;
CREATE TRIGGER audit AFTER UPDATE ON task FOR EACH ROW WHEN (NEW.epoch > OLD.epoch) EXECUTE FUNCTION audit()`

// actor is one goroutine of the race.
type actor struct {
	*fixture
	*rand.Rand
}

// engine locks flows in order, as the engine does, and then writes. Any error fails the test, a deadlock included.
func (a actor) engine(flows []uuid.UUID, write func(*db.Tx) error, tasks ...NewTask) {
	err := a.patientTx(func(tx *db.Tx) error {
		_, err := tx.Exec(a.ctx, `SELECT pg_advisory_xact_lock(7, h) FROM (SELECT hashtext(f::text) h FROM unnest($1::uuid[]) f ORDER BY 1) s`, flows)
		if err = errors.Join(err, write(tx)); err != nil {
			return err
		}
		return a.Serve(a.ctx, tx, tasks, 0)
	})
	if err != nil {
		a.t.Error(err)
	}
}

func (a actor) newFlow() []NewTask {
	tasks := make([]NewTask, 1+a.IntN(3))
	flow := uuid.Must(uuid.NewV7())
	for i := range tasks {
		t := newTask("a", atHand, class(policy.Classes[a.IntN(3)]), priority(a.Int32N(2)), fairKey(fmt.Sprint(a.IntN(3))),
			activity([]string{"work", "work", "other", ""}[a.IntN(4)]))
		t.TaskID = TaskID{flow, int64(i + 1)}
		for _, key := range []LimitKey{{"global", ""}, {"customer", fmt.Sprint(a.IntN(3))}, {"paced", ""}} {
			if a.IntN(5) < 2 {
				t.Limits = append(t.Limits, key)
			}
		}
		tasks[i] = t
	}
	return tasks
}

func (a actor) setLimit(name string, concurrency int) {
	rate := ""
	if name == "paced" {
		rate = `, "rate": {"count": 5, "per_ms": 25}`
	}
	if _, _, err := a.PutLimit(a.ctx, 1, name, fmt.Appendf(nil, `{"concurrency": %d%s}`, concurrency, rate)); err != nil {
		a.t.Error(err)
	}
}

// meddle queues flows, and cancels, pauses and changes limits among them.
func (a actor) meddle(flows int) {
	var all, paused []uuid.UUID
	for range flows {
		tasks := a.newFlow()
		all = append(all, tasks[0].Flow)
		a.engine(flowsOf(tasks), func(*db.Tx) error { return nil }, tasks...)
		victim := []uuid.UUID{all[max(len(all)-1-a.IntN(10), 0)]}
		switch a.IntN(10) {
		case 0:
			a.engine(victim, func(tx *db.Tx) error { return a.End(a.ctx, tx, []Ending{{TaskID{victim[0], 1}, VerbCancelled}}) })
		case 1:
			a.engine(victim, func(tx *db.Tx) error { return a.EndActivities(a.ctx, tx, []TaskRange{{victim[0], 0, 3}}) })
		case 2, 3:
			paused = append(paused, victim...)
			a.engine(victim, func(tx *db.Tx) error { return a.Pause(a.ctx, tx, allTasks(victim...)) })
		case 4:
			a.engine(paused, func(tx *db.Tx) error { return a.Resume(a.ctx, tx, allTasks(paused...)) })
			paused = nil
		case 5:
			name := []string{"global", "customer", "paced"}[a.IntN(3)]
			a.setLimit(name, a.IntN(raceCaps[name]+1))
		case 6:
			if err := a.deleteParkedGates(a.ctx, 0); err != nil {
				a.t.Error(err)
			}
		}
	}
	a.engine(paused, func(tx *db.Tx) error { return a.Resume(a.ctx, tx, allTasks(paused...)) })
}

// work often gives up on a claim, whose tasks are then handed back. It waits longer after each
// time, or on a slow machine it would give up on every one.
func (a actor) work(ctx context.Context, r Request) {
	const atFirst = 100 * time.Millisecond
	longest := atFirst
	for r.Wait = time.Minute; ctx.Err() == nil; {
		r.Max = 1 + a.IntN(5)
		patience, cancel := context.WithTimeout(ctx, time.Duration(a.Int64N(int64(longest))))
		tasks, err := a.Claim(patience, r)
		cancel()
		if err != nil && !errors.Is(err, patience.Err()) {
			a.t.Error(err)
		}
		longest = min(2*longest, r.Wait)
		if len(tasks) > 0 {
			a.finish(tasks)
			longest = atFirst
		}
	}
}

func (a actor) finish(tasks []Task) {
	if _, err := a.Renew(a.ctx, Renewal{Lease: tasks[0].Lease}); err != nil && err.Error() != Cancelled.Fault().Error() {
		a.t.Error(err)
	}
	verbs := []Verb{VerbComplete, VerbComplete, VerbComplete, VerbFail, VerbTimedOut, VerbRelease, VerbExpired, VerbDefer}
	writes := column(tasks, func(t Task) Write { return Write{Lease: t.Lease, Verb: verbs[a.IntN(len(verbs))]} })
	a.engine(flowsOf(writes), func(tx *db.Tx) error {
		standings, _, err := a.Fence(a.ctx, tx, writes)
		for i, s := range standings {
			switch w := writes[i]; {
			case s.Lost == Cancelled:
			case !s.Live():
				err = errors.Join(err, fmt.Errorf("a lease that nobody cancelled stands as %+v", s))
			case w.Verb == VerbDefer:
				err = errors.Join(err, a.Requeue(a.ctx, tx, []Requeuing{{w.TaskID, w.Verb, 3 * time.Millisecond, a.IntN(2) == 0}}))
			case slices.Contains([]Verb{VerbRelease, VerbExpired}, w.Verb):
				err = errors.Join(err, a.Requeue(a.ctx, tx, []Requeuing{{TaskID: w.TaskID, Verb: w.Verb}}))
			default:
				err = errors.Join(err, a.End(a.ctx, tx, []Ending{{w.TaskID, w.Verb}}))
			}
		}
		return err
	})
}

// endHolds ends each hold that the inbox says was granted.
func (a actor) endHolds(ctx context.Context) {
	for pace.Sleep(ctx, 2*time.Millisecond) {
		var id TaskID
		const next = `DELETE FROM inbox WHERE id = (SELECT max(id) FROM inbox) RETURNING flow_uid, (convert_from(body, 'UTF8')::json ->> 'task')::bigint`
		for a.db.Pool.QueryRow(a.ctx, next).Scan(&id.Flow, &id.Seq) == nil {
			a.engine([]uuid.UUID{id.Flow}, func(tx *db.Tx) error { return a.End(a.ctx, tx, []Ending{{id, VerbCancelled}}) })
		}
	}
}

// logQueueOnFailure shows whether the queue was stuck or only slow, and on what.
func (f *fixture) logQueueOnFailure() {
	if !f.t.Failed() {
		return
	}
	for _, query := range []string{
		`SELECT now(), max(at) AS last_admission, count(*) AS admissions FROM audit`,
		`SELECT state, paused, activity, keys, count(*), max(epoch) FROM task GROUP BY 1, 2, 3, 4`,
		`SELECT key, route, opens_at, place, xact FROM gate_line`,
		`SELECT id, figures FROM rule`, `TABLE limit_use`, `TABLE key_note`, `TABLE gate_note`, `SELECT count(*) AS inbox FROM inbox`,
	} {
		var rows string
		f.check(f.db.Pool.QueryRow(f.ctx, `SELECT coalesce(json_agg(r), '[]')::text FROM (`+query+`) r`).Scan(&rows))
		f.t.Logf("%s\n%s", query, rows)
	}
}

func TestRacingProcessesNeverExceedALimitLeakASlotOrForgetAWaiter(t *testing.T) {
	f := start(t)
	t.Logf("seed %d", *raceSeed)
	_, err := f.db.Pool.Exec(f.ctx, raceAudit)
	f.check(err)
	processes := []*fixture{f, connect(t, f.url, Options{}), connect(t, f.url, Options{})}
	cast := uint64(0)
	newActor := func() actor {
		cast++
		return actor{processes[cast%3], rand.New(rand.NewPCG(*raceSeed, cast))}
	}
	for name, most := range raceCaps {
		newActor().setLimit(name, most)
	}
	processes[0].run()
	processes[1].run()

	var meddlers, workers sync.WaitGroup
	ctx, stop := context.WithCancel(f.ctx)
	defer workers.Wait()
	defer stop()
	for i := range 7 {
		a, r := newActor(), request(1)
		r.Namespace, r.Activities = int32(i%2), [][]string{{"work"}, {"other"}, {"work", "other"}}[i/2%3]
		workers.Go(func() { a.work(ctx, r) })
	}
	ender := newActor()
	workers.Go(func() { ender.endHolds(ctx) })
	for range 2 {
		a := newActor()
		meddlers.Go(func() { a.meddle(*raceFlows / 2) })
	}
	meddlers.Wait()
	// Writing a limit opens its lines, which would hide a forgotten waiter: so only those left at zero are.
	for name, most := range raceCaps {
		if l, err := f.GetLimit(f.ctx, 1, name, KeyFilter{}); err != nil || *l.Concurrency == 0 {
			newActor().setLimit(name, most)
		}
	}

	defer f.logQueueOnFailure()
	pgtest.Eventually(t, "every task to end and every slot to be free", func() bool {
		return f.rows("task", "gate_note", "key_note", "limit_use WHERE in_use > 0") == "[0 0 0 0]"
	})
	f.check(f.deleteParkedGates(f.ctx, 0))
	equal(t, "the gates, their keys and the lines", f.rows("gate", "gate_key", "gate_line"), "[0 0 0]")
	for name, most := range raceCaps {
		peak := f.number(`SELECT max(in_use) FROM audit WHERE split_part(key, ':', 3) = $1`, name)
		if peak > most {
			t.Errorf("%s had %d slots in use, and allows at most %d", name, peak, most)
		}
		t.Logf("%s: %d of %d at its peak", name, peak, most)
	}
	equal(t, "windows over the rate", f.number(`
		SELECT count(*) FROM (SELECT at - lag(at, 5) OVER (ORDER BY at) AS span FROM audit WHERE key = '1:limit:paced:') s
		WHERE span <= interval '25 ms'`), 0)
}
