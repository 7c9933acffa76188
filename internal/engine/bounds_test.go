package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestCheckpointsCountTowardsTheSizeOfAClaim(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	p.Define("job", jobFlow)
	var holders []engine.Holder
	for i := range 6 {
		p.Start(fmt.Sprint(i), "job", "")
		holders = append(holders, p.Claim("job"))
	}
	for _, h := range holders {
		big := json.RawMessage(`"` + strings.Repeat("x", payload.MaxBytes-2) + `"`)
		p.Must(p.Engine.Report(t.Context(), h.Checkpoint("big", big, nil)).Err)
		p.Must(p.Engine.Release(t.Context(), h, nil))
	}
	for _, want := range []int{4, 2} {
		tasks, err := p.Engine.Claim(t.Context(), queue.Request{
			Namespace: enginetest.Namespace, Worker: "w", Activities: []string{"job"}, Max: 6, LeaseLength: time.Hour,
		})
		p.Must(err)
		equal(t, "the tasks in one answer", len(tasks), want)
	}
}

func TestTheMessagesOfOneBatchAreBoundedOverAllItsFlows(t *testing.T) {
	t.Parallel()
	d := pgtest.Open(t)
	uids := []uuid.UUID{uuid.New(), uuid.New(), uuid.New(), uuid.New()}
	if _, err := d.Pool.Exec(t.Context(), "INSERT INTO inbox (flow_uid, kind, body) SELECT unnest($1::uuid[]), 'any', '0123456789'", uids); err != nil {
		t.Fatal(err)
	}
	rows, err := flowsql.New(d.Direct).GetMessages(t.Context(), flowsql.GetMessagesParams{Uids: uids, MaxRows: 10, MaxBytes: 15})
	if err != nil || len(rows) != 2 || rows[0].FlowUID != uids[0] {
		t.Errorf("got %v and %v, want the two oldest", rows, err)
	}
}

// bigText is an expression for a string of 2 MiB.
var bigText = `'` + strings.Repeat("x", 128) + `'` + strings.Repeat(`.replace('x', '`+strings.Repeat("x", 128)+`')`, 2)

func TestABatchOfStartsThatSwellIsNotRefused(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	p.Engine.SetCostlyTime(time.Hour) // however slow the machine is
	p.Define("big", `{"steps":[{"name":"a","activity":{"name":"job","input":"${`+bigText+`}"}}]}`)
	starts := make([]engine.Start, 70)
	for i := range starts {
		starts[i].Definition = "big"
	}
	for _, started := range p.Engine.StartAll(t.Context(), enginetest.Namespace, starts) {
		p.Must(started.Err)
	}
}

// mostInOneTransaction is the most rows that one transaction wrote.
func mostInOneTransaction(t *testing.T, a *apptest.App, from string) (n int) {
	t.Helper()
	query := "SELECT count(*) FROM " + from + " GROUP BY xmin::text ORDER BY 1 DESC LIMIT 1"
	a.Must(pgtest.Connect(t, a.DatabaseURL).Pool.QueryRow(t.Context(), query).Scan(&n))
	return n
}

func TestSmallEventsWithLargeEffectsDoNotShareOneTransaction(t *testing.T) {
	a := deploy(t, apptest.Options{NoWorker: true})
	a.Define("late", `{"steps":[{"name":"nap","sleep":"1ms"},{"name":"a","activity":{"name":"job","input":["${input}"]}}]}`)
	for range 40 {
		a.Begin(`{"definition":"late","input":"` + strings.Repeat("x", 512<<10) + `"}`)
	}
	a.AddWorker(app.WorkerSettings{})
	pgtest.Eventually(t, "every flow has woken", func() bool { return countRows(t, a, "task") == 40 })
	if n := mostInOneTransaction(t, a, "task"); n > 17 {
		t.Errorf("one transaction wrote %d payloads of 512 KiB", n)
	}
}

func TestManyCostlyResultsForOneFlowDoNotShareOneTransaction(t *testing.T) {
	a := deploy(t)
	a.Define("parent", `
steps:
  - name: rows
    for_each:
      items: ${lists.range(3)}
      steps:
        - {name: kid, flow: {definition: job}, output: "${lists.range(300000).map(n, n * 2).size()}"}`)
	a.Begin(`{"id":"p","definition":"parent"}`)
	var tasks []client.Task
	for range 3 {
		tasks = append(tasks, a.Claim("job"))
	}
	a.Worker.Stop()
	for _, task := range tasks {
		a.Complete(task, "1")
	}
	a.AddWorker(app.WorkerSettings{})
	a.Await("p", client.Completed)
	moments := map[int64]bool{} // a transaction has one time
	for _, entry := range a.History("p") {
		if string(entry.Output) == "300000" {
			moments[entry.At.UnixMicro()] = true
		}
	}
	equal(t, "the transactions that evaluated a result", len(moments), 3)
}

func TestFlowsWhoseInboxIsDamagedStarveNoOther(t *testing.T) {
	t.Parallel()
	p := enginetest.New(t, pgtest.URL(t))
	p.Define("wait", waitFlow)
	p.Define("nap", `{"steps":[{"name":"a","sleep":"1ms"}]}`)
	starts := make([]engine.Start, 1600) // more than are ever served at once
	for i := range starts {
		starts[i].Definition = "wait"
	}
	p.Engine.StartAll(t.Context(), enginetest.Namespace, starts)
	p.Exec("INSERT INTO inbox (flow_uid, kind, body) SELECT uid, 'child_ended', 'damaged' FROM flow")

	uid := p.Start("f", "nap", "")
	p.Must(p.Engine.AwaitEnd(t.Context(), uid, pgtest.Patience))
	healthy, err := p.Engine.Get(t.Context(), uid)
	p.Must(err)
	equal(t, "the status", healthy.Status, "completed")
	equal(t, "the messages kept", p.Count("inbox"), len(starts))
}
