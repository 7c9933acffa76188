package engine_test

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// wideTasks takes two transactions to update.
const wideTasks = engine.TasksPerUpdate + 100

// beginWide starts the flow "wide", waits for its tasks, and stops the worker.
func beginWide(t *testing.T) *apptest.App {
	a := deploy(t)
	a.Define("wide", fmt.Sprintf(`
steps:
  - name: rows
    for_each:
      items: ${lists.range(%[1]d)}
      concurrency: %[1]d
      steps: [{name: charge, activity: {name: job}, compensate: [{name: refund, set: 1}]}]`, wideTasks))
	a.Begin(`{"id":"wide","definition":"wide"}`)
	d := pgtest.Connect(t, a.DatabaseURL)
	pgtest.Eventually(t, "every task is queued", func() (done bool) {
		a.Must(d.Pool.QueryRow(t.Context(), "SELECT count(*) = $1 FROM task", wideTasks).Scan(&done))
		return done
	})
	a.Worker.Stop()
	return a
}

func TestAWidePauseResumeOrCancelHoldsForEveryTaskWhenItIsAnswered(t *testing.T) {
	a := beginWide(t)
	_, err := a.Client.PauseFlow(t.Context(), "wide")
	a.Must(err)
	equal(t, "the paused tasks", countRows(t, a, "task WHERE state = 'paused'"), wideTasks)
	equal(t, "the most paused in one transaction", mostInOneTransaction(t, a, "task"), engine.TasksPerUpdate)

	_, err = a.Client.ResumeFlow(t.Context(), "wide")
	a.Must(err)
	equal(t, "the ready tasks", countRows(t, a, "task WHERE state = 'ready'"), wideTasks)
	equal(t, "the most resumed in one transaction", mostInOneTransaction(t, a, "task"), engine.TasksPerUpdate)

	_, err = a.Client.CancelFlow(t.Context(), "wide", client.Cancel{})
	a.Must(err)
	equal(t, "the tasks after a cancel", countRows(t, a, "task"), 0)
	equal(t, "the updates left", countRows(t, a, "inbox WHERE kind = 'task_update'"), 0)
}

func TestAWorkerFinishesAWideCancelThatTheAPICouldNot(t *testing.T) {
	a := beginWide(t)
	execute(t, a, `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''the api stops here''; END'`)
	execute(t, a, "CREATE TRIGGER refuse BEFORE DELETE ON inbox FOR EACH ROW WHEN (OLD.kind = 'task_update') EXECUTE FUNCTION refuse()")
	_, err := a.Client.CancelFlow(t.Context(), "wide", client.Cancel{})
	a.Must(err)
	equal(t, "the tasks that one transaction left", countRows(t, a, "task"), wideTasks-engine.TasksPerUpdate)
	a.Claim("job")

	execute(t, a, "DROP TRIGGER refuse ON inbox")
	a.AddWorker(app.WorkerSettings{})
	a.Await("wide", client.Cancelled)
	equal(t, "the tasks", countRows(t, a, "task"), 0)
	compensated, err := a.Client.ListHistory(t.Context(), "wide", &client.ListHistoryParams{Type: []string{"step_compensated"}})
	a.Must(err)
	equal(t, "the steps compensated, as one was claimed meanwhile", len(compensated.Items), 1)
}

func TestALargeFamilyIsErasedInPagesOnceAllOfItHasEnded(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	p.Define("done", `{"steps":[{"name":"a","set":1}]}`)
	root := p.Start("root", "done", "")
	p.Start("stranger", "done", "")
	addChildren := func(parents string, each int) {
		p.Exec(`INSERT INTO flow (uid, namespace_id, version, format, created_at, dedup_until, finished_at, parent_uid, id, definition, status,
				input_type, webhook_url, traceparent, policy, input, state)
			SELECT gen_random_uuid(), 1, 1, 1, now(), now(), now(), uid, id || ':' || i, 'done', 'completed', '', '', '', '', '', ''
			FROM flow, generate_series(1, $2) i WHERE id LIKE $1`, parents, each)
	}
	addChildren("root", engine.DescendantsPerPage+1)
	addChildren("root:%", 3)
	family := p.Count("flow") - 1

	p.Exec("UPDATE flow SET status = 'running', finished_at = NULL WHERE id = 'root:7:2'")
	if err := p.Engine.Delete(t.Context(), root); !fault.Is(err, fault.Conflict) || p.Count("flow WHERE erased") > 0 {
		t.Fatalf("with a live grandchild, got %v and %d erased", err, p.Count("flow WHERE erased"))
	}
	p.Exec("UPDATE flow SET status = 'failed', finished_at = now() WHERE id = 'root:7:2'")
	p.Must(p.Engine.Delete(t.Context(), root))
	equal(t, "the flows erased", p.Count("flow WHERE erased"), family)
	equal(t, "the transactions that erased more than a page",
		p.Count("(SELECT FROM flow GROUP BY xmin::text HAVING count(*) > $1) large", engine.DescendantsPerPage), 0)
	equal(t, "a repeat is not found", fault.Is(p.Engine.Delete(t.Context(), root), fault.NotFound), true)
	equal(t, "an unknown flow is not found", fault.Is(p.Engine.Delete(t.Context(), uuid.New()), fault.NotFound), true)
}
