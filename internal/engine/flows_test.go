package engine_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestAWideFanOutKeepsItsOrderAcrossWorkers(t *testing.T) {
	a := deploy(t)
	a.AddWorker(app.WorkerSettings{})
	a.Define("fan", `
steps:
  - name: rows
    for_each:
      items: ${input}
      concurrency: 100
      steps:
        - {name: copy, activity: {name: echo, input: "${item}"}}`)
	items := make([]int, 1500)
	for i := range items {
		items[i] = i
	}
	input, _ := json.Marshal(items)
	id := a.Begin(fmt.Sprintf(`{"definition":"fan","input":%s}`, input))
	equal(t, "the output", string(a.Await(id, client.Completed).Output), string(input))

	history := a.History(id)
	for i, entry := range history {
		if entry.Seq != int64(i+1) {
			t.Fatalf("entry %d has seq %d", i, entry.Seq)
		}
	}
	equal(t, "the steps completed", count(history, "step_completed"), len(items)+1)
	equal(t, "what is left queued", countRows(t, a, "task")+countRows(t, a, "inbox"), 0)
}

func TestALongLoopAndACostlyExpressionFinish(t *testing.T) {
	a := deploy(t)
	a.Define("heavy", `
steps:
  - {name: first, activity: {name: echo}}
  - {name: costly, set: "${lists.range(50000).map(n, n * 2).size()}"}
  - name: count
    loop:
      state: 0
      steps: [{name: add, set: "${state + 1}"}]
      next: ${steps.add}
      until: ${state == 2000}
output: ${steps.costly + steps.count}`)
	equal(t, "the output", string(a.Await(a.Begin(`{"definition":"heavy"}`), client.Completed).Output), "52000")
}

func TestAnEarlySignalEndsItsWaitAtOnce(t *testing.T) {
	a := deploy(t)
	a.Define("pay", `{"steps":[{"name":"work","activity":{"name":"job"}},{"name":"paid","wait":{"signal":"paid"}}]}`)
	id := a.Begin(`{"definition":"pay"}`)
	task := a.Claim("job")
	a.Must(a.Client.Signal(t.Context(), id, "paid", 5))
	a.Complete(task, "null")
	equal(t, "the output", string(a.Flow(id).Output), "5")
}

func TestTimersFireOnAWorkerThatStartsLater(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true})
	a.Define("nap", `{"steps":[{"name":"a","sleep":"20ms"},{"name":"b","wait":{"signal":"never","timeout":"20ms"}}]}`)
	id := a.Begin(`{"definition":"nap"}`)
	a.AwaitWait(id, "sleep")
	a.AddWorker(app.WorkerSettings{})
	equal(t, "the category", a.Await(id, client.Failed).Error.Category, "wait_timeout")
}

func TestCancellingAParentCancelsItsWaitingChild(t *testing.T) {
	a := deploy(t)
	a.Define("parent", `{"steps":[{"name":"kid","flow":{"definition":"wait"}}]}`)
	a.Begin(`{"id":"p","definition":"parent","labels":{"tenant":"acme"},"policy":{"priority":7}}`)
	a.AwaitWait("p", "child")
	a.AwaitWait("p:kid", "signal")
	_, err := a.Client.CancelFlow(t.Context(), "p", client.Cancel{})
	a.Must(err)

	a.Await("p", client.Cancelled)
	child := a.Await("p:kid", client.Cancelled)
	equal(t, "the parent", *child.Parent, "p")
	equal(t, "the label", child.Labels["tenant"], "acme")
	equal(t, "the inherited priority", strings.Contains(string(child.Policy), `"priority":7`), true)
	equal(t, "what is left queued", countRows(t, a, "task")+countRows(t, a, "inbox"), 0)
}

func TestACancelBeforeTheChildStartsWithdrawsIt(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true})
	a.Define("parent", `{"steps":[{"name":"kid","flow":{"definition":"wait"}}]}`)
	a.Begin(`{"id":"p","definition":"parent"}`)
	_, err := a.Client.CancelFlow(t.Context(), "p", client.Cancel{})
	a.Must(err)
	a.AddWorker(app.WorkerSettings{})
	a.Await("p", client.Cancelled)
	equal(t, "the flows stored", countRows(t, a, "flow"), 1)
}

func TestAChildThatCannotStartFailsItsStep(t *testing.T) {
	a := deploy(t)
	a.Define("parent", `{"steps":[{"name":"kid","flow":{"definition":"${input}"}}]}`)
	a.Begin(`{"id":"taken:kid","definition":"echo"}`)
	for _, c := range []struct{ id, definition, mentions string }{
		{"taken", "echo", "different parent"},
		{"lost", "none", `no definition "none"`},
		{strings.Repeat("x", 399), "echo", "400"},
	} {
		a.Begin(fmt.Sprintf(`{"id":%q,"definition":"parent","input":%q}`, c.id, c.definition))
		if failure := a.Await(c.id, client.Failed).Error; failure.Step != "kid" || !strings.Contains(failure.Message, c.mentions) {
			t.Errorf("%+v does not mention %s", failure, c.mentions)
		}
	}
}

func TestReplayCarriesDownToAFailedChild(t *testing.T) {
	a := deploy(t)
	hooks := a.Receiver()
	a.Define("parent", `{"steps":[{"name":"ok","flow":{"definition":"echo"}},{"name":"kid","flow":{"definition":"job","input":"${input}"}}]}`)
	big := `"` + strings.Repeat("y", 2000) + `"`
	a.Begin(fmt.Sprintf(`{"id":"p","definition":"parent","input":%s,"webhook":{"url":%q}}`, big, hooks.URL))
	first := a.Claim("job")
	a.Must(a.Client.FailTask(t.Context(), first.Lease, client.TaskFailure{Message: "no\x00pe"}))
	equal(t, "the first ending", hooks.Next().Type, "flow.failed")

	_, err := a.Client.ReplayFlow(t.Context(), "p", client.Replay{})
	a.Must(err)
	second := a.Claim("job")
	equal(t, "a new idempotency key", second.IdempotencyKey != first.IdempotencyKey, true)
	a.Complete(second, string(second.Input))
	ending := hooks.Next()
	equal(t, "the output", string(ending.Data.Output), big)
	equal(t, "the replays", ending.Data.Replays, 1)
	equal(t, "the replays of the child that had succeeded", a.Flow("p:ok").Replays, 0)
}

func TestPauseHoldsQueuedTasksAndKeepsResults(t *testing.T) {
	a := deploy(t)
	a.Define("two", `{"steps":[{"name":"both","parallel":{"branches":{"x":[{"name":"a","activity":{"name":"job"}}],"y":[{"name":"a","activity":{"name":"job"}}]}}}]}`)
	id := a.Begin(`{"definition":"two"}`)
	running := a.Claim("job")
	_, err := a.Client.PauseFlow(t.Context(), id)
	a.Must(err)
	a.Complete(running, "1")
	claimed, err := a.Client.ClaimTasks(t.Context(), client.Claim{Worker: "w", Activities: []string{"job"}})
	a.Must(err)
	equal(t, "the tasks claimed while paused", len(claimed.Tasks), 0)

	_, err = a.Client.ResumeFlow(t.Context(), id)
	a.Must(err)
	a.Complete(a.Claim("job"), "1")
	equal(t, "the output", string(a.Await(id, client.Completed).Output), `{"x":1,"y":1}`)
}

func TestASignalURLSendsItsFixedPayload(t *testing.T) {
	a := deploy(t)
	a.Define("ask", `{"steps":[{"name":"mail","activity":{"name":"job","input":"${signal_url('go', 'no')}"}},{"name":"a","wait":{"signal":"go"}}]}`)
	id := a.Begin(`{"definition":"ask"}`)
	task := a.Claim("job")
	var link string
	a.Must(json.Unmarshal(task.Input, &link))
	reply, err := http.Post(link, "application/json", strings.NewReader(`"yes"`))
	a.Must(err)
	a.Must(reply.Body.Close())
	a.Complete(task, "null")
	equal(t, "the output", string(a.Await(id, client.Completed).Output), `"no"`)
}

func TestDeleteErasesAnEndedFamilyAndFreesItsIDs(t *testing.T) {
	a := deploy(t)
	a.Define("parent", `{"steps":[{"name":"kid","flow":{"definition":"wait","detach":true}}]}`)
	a.Begin(`{"id":"p","definition":"parent"}`)
	a.Await("p", client.Completed)
	wantProblem(t, a.Client.DeleteFlow(t.Context(), "p"), "flow_not_ended", `"p:kid"`)

	a.Must(a.Client.Signal(t.Context(), "p:kid", "go", nil))
	a.Must(a.Client.DeleteFlow(t.Context(), "p"))
	_, err := a.Client.GetFlow(t.Context(), "p:kid", nil)
	wantProblem(t, err, "not_found", "p:kid")
	d := pgtest.Connect(t, a.DatabaseURL)
	pgtest.Eventually(t, "the rows are purged", func() bool {
		var left int
		a.Must(d.Pool.QueryRow(t.Context(), "SELECT (SELECT count(*) FROM flow) + (SELECT count(*) FROM history)").Scan(&left))
		return left == 0
	})
	_, created, err := start(t, a.Client, `{"id":"p","definition":"echo"}`, nil)
	a.Must(err)
	equal(t, "created", created, true)
}

func TestListFiltersAndPagesNewestFirst(t *testing.T) {
	a := deploy(t)
	a.Define("parent", `{"steps":[{"name":"kid","flow":{"definition":"echo"}}]}`)
	a.Await(a.Begin(`{"id":"a%1","definition":"echo","labels":{"t":"x","u":"y"}}`), client.Completed)
	middle := a.Flow(a.Begin(`{"id":"ab1","definition":"wait","labels":{"t":"x"}}`))
	a.Await(a.Begin(`{"id":"c","definition":"parent"}`), client.Completed)

	for _, c := range []struct {
		filter client.ListFlowsParams
		want   string
	}{
		{client.ListFlowsParams{Limit: 1}, "c:kid c ab1 a%1"},
		{client.ListFlowsParams{Status: client.Running}, "ab1"},
		{client.ListFlowsParams{Definition: "echo"}, "c:kid a%1"},
		{client.ListFlowsParams{Label: []string{"t=x"}}, "ab1 a%1"},
		{client.ListFlowsParams{Label: []string{"t=x", "u=y"}}, "a%1"},
		{client.ListFlowsParams{Parent: "c"}, "c:kid"},
		{client.ListFlowsParams{Parent: "nobody"}, ""},
		{client.ListFlowsParams{IDPrefix: "a%"}, "a%1"},
		{client.ListFlowsParams{CreatedBefore: middle.CreatedAt}, "a%1"},
		{client.ListFlowsParams{CreatedAfter: middle.CreatedAt}, "c:kid c"},
	} {
		var ids []string
		for f, err := range a.Client.Flows(t.Context(), c.filter) {
			a.Must(err)
			ids = append(ids, f.ID)
		}
		equal(t, fmt.Sprintf("the list for %+v", c.filter), strings.Join(ids, " "), c.want)
	}
}

func TestALockedFlowHoldsUpNoOther(t *testing.T) {
	a := deploy(t, apptest.Options{FullPool: true})
	stuck := a.Begin(`{"definition":"wait"}`)
	lock, err := pgtest.Connect(t, a.DatabaseURL).Pool.Begin(t.Context())
	a.Must(err)
	_, err = lock.Exec(t.Context(), "SELECT FROM flow FOR NO KEY UPDATE")
	a.Must(err)
	signalled := make(chan error)
	go func() { signalled <- a.Client.Signal(t.Context(), stuck, "go", 1) }()

	other := a.Begin(`{"definition":"wait"}`)
	a.Must(a.Client.Signal(t.Context(), other, "go", 2))
	a.Await(other, client.Completed)
	a.Must(lock.Rollback(t.Context()))
	a.Must(<-signalled)
	a.Await(stuck, client.Completed)
}

func TestAFlowInANewerFormatIsLeftAlone(t *testing.T) {
	a := deploy(t)
	id := a.Begin(`{"definition":"wait"}`)
	_, err := pgtest.Connect(t, a.DatabaseURL).Pool.Exec(t.Context(), "UPDATE flow SET format = $1", flow.Format+1)
	a.Must(err)
	impatient, err := client.New(a.URL, a.Key, client.WithPatience(0))
	a.Must(err)
	wantProblem(t, impatient.Signal(t.Context(), id, "go", 1), "newer_format", "newer release")
	equal(t, "the flows still running", countRows(t, a, "flow WHERE status = 'running'"), 1)
}
