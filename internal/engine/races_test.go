package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestWritesThatMeetAtAnExpiredLeaseCountOneReclaim(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true, FullPool: true})
	a.Begin(`{"definition":"job"}`)
	other := a.Claim("job")
	id := a.Begin(`{"definition":"job"}`)
	task := a.Claim("job")
	execute(t, a, "UPDATE task SET lease_until = now() WHERE flow_uid = $1", id)

	// The checkpoints gather into one batch behind a write that is held up.
	lock := lockTable(t, a.DatabaseURL, "flow")
	var all sync.WaitGroup
	all.Go(func() { _ = a.Client.ReleaseTask(t.Context(), other.Lease, client.Release{}) })
	lock.awaitWaiters(1)
	for i := range 8 {
		all.Go(func() {
			_, err := a.Client.SaveCheckpoint(t.Context(), task.Lease, client.NewCheckpoint{Name: fmt.Sprint(i), Value: json.RawMessage("1")})
			equal(t, "the refusal", client.Code(err), "lease_lost")
		})
	}
	lock.awaitWaiters(2)
	a.Must(lock.Rollback(t.Context()))
	all.Wait()
	equal(t, "the reclaims", count(a.History(id), "task_reclaimed"), 1)
}

func TestAFaultWhileADefinitionIsReadIsAPassingOne(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	p, cold := enginetest.New(t, url), enginetest.New(t, url)
	p.Define("job", jobFlow)
	p.Start("f", "job", "")
	holder := p.Claim("job")

	lock := lockTable(t, url, "sluice_definition")
	answer := make(chan error)
	go func() { answer <- cold.Engine.Complete(t.Context(), holder, nil, nil) }()
	lock.awaitWaiters(1)
	p.Exec("SELECT pg_cancel_backend(pid) FROM "+lockWaiters, lock.table)
	if err := <-answer; !db.Retryable(err) {
		t.Errorf("%v would make the activity run again", err)
	}
}

func TestABurstWithOneCoalesceKeyAndNoDelayIsNotRefused(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	p.Define("job", jobFlow)
	starts := make([]engine.Start, 30)
	for i := range starts {
		starts[i] = engine.Start{Definition: "job", Coalesce: &engine.Coalesce{Key: "k"}}
	}
	for _, started := range p.Engine.StartAll(t.Context(), enginetest.Namespace, starts) {
		p.Must(started.Err)
	}
	equal(t, "the flows, each of which began at once", p.Count("flow WHERE coalesce_key IS NULL"), len(starts))
}

func TestAWideCancelCompensatesOnlyWhatWasClaimed(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	a.Define("wide", `
steps:
  - name: rows
    for_each:
      items: ${lists.range(400)}
      concurrency: 400
      steps:
        - {name: charge, activity: {name: job}, compensate: [{name: refund, set: 1}]}`)
	id := a.Begin(`{"definition":"wide"}`)
	pgtest.Eventually(t, "every task is queued", func() bool { return countRows(t, a, "task") == 400 })
	// Only the first and the last are claimed. The last lies beyond what the cancel's own transaction reaches.
	execute(t, a, "UPDATE task SET state = 'paused' WHERE seq > (SELECT min(seq) FROM task) AND seq < (SELECT max(seq) FROM task)")
	a.Claim("job")
	a.Claim("job")
	_, err := a.Client.CancelFlow(t.Context(), id, client.Cancel{})
	a.Must(err)
	a.Await(id, client.Cancelled)
	equal(t, "the steps compensated", count(a.History(id), "step_compensated"), 2)
}

func TestASoftBudgetReachesTheHistoryOfAFlowThatHasEnded(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true})
	var budget client.BudgetSpec
	a.Must(json.Unmarshal([]byte(`{"dimensions":{"tokens":{"soft":5,"hard":100}}}`), &budget))
	_, _, err := a.Client.PutBudget(t.Context(), "llm", budget)
	a.Must(err)
	id := a.Begin(`{"definition":"job","policy":{"budget_ids":["llm"]}}`)
	a.Must(a.Client.CompleteTask(t.Context(), a.Claim("job").Lease, client.Completion{Usage: client.Usage{"tokens": 7}}))
	ended := a.Await(id, client.Completed)

	a.AddWorker(app.WorkerSettings{})
	pgtest.Eventually(t, "history has it", func() bool { return count(a.History(id), "soft_budget_reached") == 1 })
	equal(t, "the time of the end", a.Flow(id).FinishedAt.Equal(*ended.FinishedAt), true)
}

func TestAChildErasedWhileItIsCalledAgainIsStartedAnew(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	a.Define("parent", `{"steps":[{"name":"kid","flow":{"definition":"job"}}]}`)
	a.Begin(`{"id":"p","definition":"parent"}`)
	a.Must(a.Client.FailTask(t.Context(), a.Claim("job").Lease, client.TaskFailure{Message: "no"}))
	a.Await("p", client.Failed)

	// A delete that has locked the child, and found no call for it.
	pool := pgtest.Connect(t, a.DatabaseURL).Pool
	deleting, err := pool.Begin(t.Context())
	a.Must(err)
	_, err = deleting.Exec(t.Context(), "SELECT FROM flow WHERE id = 'p:kid' FOR NO KEY UPDATE")
	a.Must(err)
	_, err = a.Client.ReplayFlow(t.Context(), "p", client.Replay{})
	a.Must(err)
	lockers := map[string]bool{}
	pgtest.Eventually(t, "the call is answered, or has been tried several times", func() bool {
		var locker string
		a.Must(pool.QueryRow(t.Context(), "SELECT coalesce(max(xmax::text), '') FROM inbox WHERE kind = 'call_child'").Scan(&locker))
		lockers[locker] = true
		return locker == "" || len(lockers) > 3
	})
	_, err = deleting.Exec(t.Context(), "UPDATE flow SET erased = true, id = NULL WHERE id = 'p:kid'")
	a.Must(err)
	a.Must(deleting.Commit(t.Context()))

	a.Complete(a.Claim("job"), "1")
	a.Await("p", client.Completed)
}

func TestAStartWordsItsWaitsAsAReadDoes(t *testing.T) {
	a := deploy(t)
	_, err := a.Client.ClaimTasks(t.Context(), client.Claim{Worker: "w", Activities: []string{"job"}})
	a.Must(err)
	started, _, err := start(t, a.Client, `{"definition":"job"}`, nil)
	a.Must(err)
	equal(t, "the detail", started.WaitingOn[0].Detail, a.AwaitWait(started.ID, "queued").Detail)
}

// tableLock is a transaction that keeps everyone else from a table.
type tableLock struct {
	pgx.Tx
	t     *testing.T
	table string
}

const lockWaiters = `pg_locks WHERE NOT granted AND relation = $1::text::regclass
	AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

func lockTable(t *testing.T, url, table string) tableLock {
	t.Helper()
	tx, err := pgtest.Connect(t, url).Pool.Begin(t.Context())
	if err == nil {
		t.Cleanup(func() { _ = tx.Rollback(context.Background()) })
		_, err = tx.Exec(t.Context(), "LOCK TABLE "+table)
	}
	if err != nil {
		t.Fatal(err)
	}
	return tableLock{tx, t, table}
}

func (l tableLock) awaitWaiters(want int) {
	l.t.Helper()
	pgtest.Eventually(l.t, "others wait for "+l.table, func() bool {
		var n int
		return l.QueryRow(l.t.Context(), "SELECT count(*) FROM "+lockWaiters, l.table).Scan(&n) == nil && n >= want
	})
}

func execute(t *testing.T, a *apptest.App, sql string, args ...any) {
	t.Helper()
	d := pgtest.Connect(t, a.DatabaseURL)
	defer d.Close()
	_, err := d.Pool.Exec(t.Context(), sql, args...)
	a.Must(err)
}
