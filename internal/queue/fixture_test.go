package queue

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// fixture is one process's queue, with the little of an engine that tests need.
type fixture struct {
	*Queue
	t   *testing.T
	ctx context.Context
	url string
}

func start(t *testing.T) *fixture {
	t.Parallel()
	f := connect(t, pgtest.URL(t), Options{})
	f.exec(dropFirstReleasesFunctions)
	return f
}

// With these gone, any test fails that reaches a call which lacks its "fn.". The triggers keep theirs.
const dropFirstReleasesFunctions = `DO $$ BEGIN
	EXECUTE (SELECT 'DROP FUNCTION ' || string_agg(oid::regprocedure::text, ', ') FROM pg_proc
	         WHERE pronamespace = current_schema()::regnamespace AND proname !~ '^(sluice_|river_|note_task$|set_line_xact$|kind_of$)');
	DROP TYPE claim, stretch, verdict;
END $$`

func connect(t *testing.T, url string, o Options) *fixture {
	o.NoSweep = true
	f := &fixture{Queue: New(pgtest.Connect(t, url), o), t: t, ctx: t.Context(), url: url}
	const p = pgtest.Patience
	f.timeouts = timeouts{try: p, retry: p, contention: p, lockedTask: p, recordWorkers: p, countTasks: p}
	t.Cleanup(f.Close)
	return f
}

// run does a worker process's share until the test ends.
func (f *fixture) run() {
	var running sync.WaitGroup
	running.Go(func() { f.Run(f.ctx) })
	f.t.Cleanup(running.Wait)
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) tx(do func(*db.Tx) error) {
	f.t.Helper()
	f.check(f.patientTx(do))
}

// patientTx runs a transaction that may idle, as it does while a test waits with its locks held.
func (f *fixture) patientTx(do func(*db.Tx) error) error {
	return f.db.Tx(f.ctx, func(tx *db.Tx) error {
		if _, err := tx.Exec(f.ctx, "SET LOCAL idle_in_transaction_session_timeout = 0"); err != nil {
			return err
		}
		return do(tx)
	})
}

func (f *fixture) exec(sql string, args ...any) {
	f.t.Helper()
	_, err := f.db.Plain().Exec(f.ctx, sql, args...)
	f.check(err)
}

func (f *fixture) number(sql string, args ...any) (n int) {
	f.t.Helper()
	f.check(f.db.Pool.QueryRow(f.ctx, sql, args...).Scan(&n))
	return n
}

type option func(*NewTask)

func class(c policy.Class) option     { return func(t *NewTask) { t.Class = c } }
func priority(p int32) option         { return func(t *NewTask) { t.Priority = p } }
func fairKey(key string) option       { return func(t *NewTask) { t.FairnessKey = key } }
func namespace(id int32) option       { return func(t *NewTask) { t.Namespace = id } }
func activity(name string) option     { return func(t *NewTask) { t.Activity = name } }
func routing(r policy.Routing) option { return func(t *NewTask) { t.Routing = r } }
func budget(ids ...string) option     { return func(t *NewTask) { t.Budgets = ids } }

// limited takes limits as NAME or NAME:KEY.
func limited(ids ...string) option {
	return func(t *NewTask) {
		for _, id := range ids {
			name, key, _ := strings.Cut(id, ":")
			t.Limits = append(t.Limits, LimitKey{name, key})
		}
	}
}

func newTask(step string, options ...option) NewTask {
	t := NewTask{
		TaskID: TaskID{uuid.Must(uuid.NewV7()), 1}, Namespace: 1, Step: step, Activity: "work", Class: policy.Standard, Input: []byte("null"),
	}
	for _, o := range options {
		o(&t)
	}
	return t
}

// add queues a task, in a flow of its own, for each word of steps.
func (f *fixture) add(steps string, options ...option) []NewTask {
	f.t.Helper()
	tasks := column(strings.Fields(steps), func(step string) NewTask { return newTask(step, options...) })
	f.tx(func(tx *db.Tx) error { return f.Enqueue(f.ctx, tx, tasks) })
	return tasks
}

func request(most int) Request {
	return Request{Namespace: 1, Worker: "w", Activities: []string{"work"}, Max: most, LeaseLength: time.Hour}
}

func (f *fixture) claim(r Request) []Task {
	f.t.Helper()
	tasks, err := f.Claim(f.ctx, r)
	f.check(err)
	return tasks
}

func stepsOf(tasks []Task) string {
	return strings.Join(column(tasks, func(t Task) string { return t.Step }), " ")
}

func (f *fixture) expectFor(r Request, want string) []Task {
	f.t.Helper()
	tasks := f.claim(r)
	if got := stepsOf(tasks); got != want {
		f.t.Fatalf("claimed %q, want %q", got, want)
	}
	return tasks
}

// expect claims all that it can, and checks which steps those are.
func (f *fixture) expect(want string) []Task {
	f.t.Helper()
	return f.expectFor(request(100), want)
}

// expectSoon is expect for a claim that has to wait.
func (f *fixture) expectSoon(want string) []Task {
	f.t.Helper()
	r := request(100)
	r.Wait = pgtest.Patience
	return f.expectFor(r, want)
}

// drain claims, so many at a time, until nothing is left.
func (f *fixture) drain(r Request) (all []Task) {
	f.t.Helper()
	for {
		tasks := f.claim(r)
		if len(tasks) == 0 {
			return all
		}
		all = append(all, tasks...)
	}
}

// report fences one write and, if its lease is still the task's, lets write follow.
func (f *fixture) report(w Write, write func(*db.Tx) error) (s Standing) {
	f.t.Helper()
	f.tx(func(tx *db.Tx) error {
		standings, _, err := f.Fence(f.ctx, tx, []Write{w})
		if err != nil {
			return err
		}
		if s = standings[0]; !s.Current || write == nil {
			return nil
		}
		return write(tx)
	})
	return s
}

func (f *fixture) complete(t Task, usage ...Usage) {
	f.t.Helper()
	f.report(Write{Lease: t.Lease, Verb: VerbComplete}, func(tx *db.Tx) error {
		f.check(f.RecordUsage(f.ctx, tx, column(usage, func(u Usage) UsageReport { return UsageReport{t.Lease, u} })))
		return f.End(f.ctx, tx, []Ending{{t.Lease.TaskID, VerbComplete}})
	})
}

func (f *fixture) requeue(t Task, r Requeuing) {
	f.t.Helper()
	r.TaskID = t.Lease.TaskID
	f.report(Write{Lease: t.Lease, Verb: r.Verb}, func(tx *db.Tx) error { return f.Requeue(f.ctx, tx, []Requeuing{r}) })
}

func (f *fixture) cancel(ids ...TaskID) {
	f.t.Helper()
	f.tx(func(tx *db.Tx) error {
		return f.End(f.ctx, tx, column(ids, func(id TaskID) Ending { return Ending{id, VerbCancelled} }))
	})
}

func (f *fixture) expire(t Task) {
	f.exec(`UPDATE task SET lease_until = now() - interval '1 s' WHERE flow_uid = $1`, t.Lease.Flow)
}

func (f *fixture) limit(name, body string) {
	f.t.Helper()
	_, _, err := f.PutLimit(f.ctx, 1, name, []byte(body))
	f.check(err)
}

func (f *fixture) budget(name, body string) {
	f.t.Helper()
	_, _, err := f.PutBudget(f.ctx, 1, name, []byte(body))
	f.check(err)
}

func (f *fixture) wait(id TaskID) (w Wait) {
	f.t.Helper()
	f.tx(func(tx *db.Tx) error {
		waits, err := f.Waits(f.ctx, tx, id.Flow, 10)
		if i := slices.IndexFunc(waits, func(w Wait) bool { return w.Task == id.Seq }); i >= 0 {
			w = waits[i]
		}
		return err
	})
	return w
}

// message waits for a message of some kind in a flow's inbox.
func (f *fixture) message(flow uuid.UUID, kind string) (body map[string]any) {
	f.t.Helper()
	var raw []byte
	pgtest.Eventually(f.t, kind, func() bool {
		return f.db.Pool.QueryRow(f.ctx, `SELECT body FROM inbox WHERE flow_uid = $1 AND kind = $2`, flow, kind).Scan(&raw) == nil
	})
	f.check(json.Unmarshal(raw, &body))
	return body
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func refusedAt(t *testing.T, what string, err error, pointer string) {
	t.Helper()
	if f := fault.As(err); f == nil || f.Kind != fault.Invalid || f.Pointer != pointer {
		t.Errorf("%s: got %#v, want an Invalid fault at %q", what, err, pointer)
	}
}
