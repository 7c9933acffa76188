package engine_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func wantNoTask(t *testing.T, a *apptest.App, activities ...string) {
	t.Helper()
	claimed, err := a.Client.ClaimTasks(t.Context(), client.Claim{Worker: "w", Activities: activities})
	a.Must(err)
	if len(claimed.Tasks) > 0 {
		t.Fatalf("step %s of flow %s was handed out", claimed.Tasks[0].Step, claimed.Tasks[0].FlowID)
	}
}

func TestAPausedDefinitionBeginsNothingButACancelsCompensation(t *testing.T) {
	a, ctx := deploy(t), t.Context()
	must := func(_ any, err error) { t.Helper(); a.Must(err) }
	a.Define("two", `{"steps":[{"name":"a","activity":{"name":"first"},"compensate":[{"name":"undo","activity":{"name":"undo"}}]},
		{"name":"b","activity":{"name":"second"}}]}`)
	begin := func(id string) { a.Begin(`{"definition":"two","id":"` + id + `"}`) }
	begin("failing")
	a.Complete(a.Claim("first"), "1")
	a.Must(a.Client.FailTask(ctx, a.Claim("second").Lease, client.TaskFailure{Category: "no", Message: "no"}))
	begin("cancelled")
	a.Complete(a.Claim("first"), "1")
	begin("running")
	running := a.Claim("first")
	begin("released")
	released := a.Claim("first")
	begin("queued")
	begin("own")
	must(a.Client.PauseFlow(ctx, "own"))
	begin("own-resumed")
	must(a.Client.PauseFlow(ctx, "own-resumed"))
	other := a.ClientFor(a.AddAPI().URL, a.Key) // it has cached that the definition is not paused
	must(other.Start(ctx, client.Start{Definition: "two", ID: new("cached")}))

	must(a.Client.PauseDefinition(ctx, "two"))
	late, err := other.Start(ctx, client.Start{Definition: "two", ID: new("late")})
	a.Must(err)
	equal(t, "a new flow's wait", late.WaitingOn[0].Reason, "paused")
	a.Complete(running, "1")
	a.Must(a.Client.ReleaseTask(ctx, released.Lease, client.Release{}))
	must(a.Client.ResumeFlow(ctx, "own-resumed"))
	wantNoTask(t, a, "first", "second", "undo")
	for _, id := range []string{"failing", "running", "released", "queued", "own-resumed", "late"} {
		f := a.Flow(id)
		equal(t, id+"'s status and wait", fmt.Sprint(f.Status, len(f.WaitingOn), f.WaitingOn[0].Reason), "running1paused")
	}
	paused := func() (ids []string) {
		for f, err := range a.Client.Flows(ctx, client.ListFlowsParams{Waiting: "paused"}) {
			a.Must(err)
			equal(t, "the listed wait of "+f.ID, f.WaitingOn[0].Reason, "paused")
			ids = append(ids, f.ID)
		}
		counts, err := a.Client.CountFlows(ctx, &client.CountFlowsParams{Waiting: "paused", GroupBy: "step"})
		a.Must(err)
		equal(t, "the count of paused flows", int(counts.Total), len(ids))
		return ids
	}
	equal(t, "the number of paused flows", len(paused()), 9)
	a.Await(a.Begin(`{"definition":"echo"}`), client.Completed)
	a.Await(a.Begin(`{"definition":"two","policy":{"timeout_policy":{"execution_deadline_ms":50}}}`), client.Failed)

	for _, id := range []string{"cancelled", "failing"} {
		must(a.Client.CancelFlow(ctx, id, client.Cancel{}))
		undo := a.Claim("undo")
		equal(t, "the wait of "+id, a.Flow(id).WaitingOn[0].Reason, "running")
		equal(t, "finding "+id+" as paused", slices.Contains(paused(), id), false)
		a.Complete(undo, "1")
	}
	a.Await("cancelled", client.Cancelled)
	must(a.Client.ReplayFlow(ctx, "cancelled", client.Replay{}))
	a.AwaitWait("cancelled", "paused")
	wantNoTask(t, a, "first", "second", "undo")

	a.Define("two", `{"steps":[{"name":"a","activity":{"name":"first"}}]}`)
	d, err := a.Client.GetDefinition(ctx, "two", nil)
	a.Must(err)
	equal(t, "a new version's pause", d.Paused, true)
	a.Must(a.Client.DeleteDefinition(ctx, "two"))
	must(a.Client.ResumeDefinition(ctx, "two"))
	for range 6 {
		a.Complete(a.Claim("first"), "1")
	}
	for range 7 {
		a.Complete(a.Claim("second"), "1")
	}
	wantNoTask(t, a, "first", "second")
	equal(t, "the status of a flow that was paused by itself", a.Flow("own").Status, client.Paused)
	_, err = a.Client.PauseDefinition(ctx, "two")
	wantProblem(t, err, "not_found", "two")
}

func TestNoFlowSlipsThroughAPauseOrMissesAResume(t *testing.T) {
	t.Parallel()
	url, ctx := pgtest.URL(t), t.Context()
	p := enginetest.New(t, url)
	p.Define("job", jobFlow)
	const starters, each = 6, 50 // more than a page of a sweep
	during := func(round string, change func() error) {
		var starting, begun sync.WaitGroup
		for s := range starters {
			begun.Add(1)
			starting.Go(func() {
				for i := range each {
					if i == each/2 {
						begun.Done()
					}
					p.Start(fmt.Sprint(round, s, "-", i), "job", "")
				}
			})
		}
		begun.Wait()
		p.Must(change())
		starting.Wait()
	}
	pause := func() error { _, err := p.Engine.PauseDefinition(ctx, enginetest.Namespace, "job"); return err }
	settles := func(ready int) {
		t.Helper()
		pgtest.Eventually(t, "the sweep ends", func() bool { return p.Count("sluice_definition_pause WHERE swept_to IS NOT NULL") == 0 })
		pgtest.Eventually(t, fmt.Sprint(ready, " tasks are ready"), func() bool { return p.Count("task WHERE state = 'ready'") == ready })
	}
	during("a", pause)
	settles(0)
	during("b", func() error { return p.Engine.ResumeDefinition(ctx, enginetest.Namespace, "job") })
	settles(2 * starters * each)
	equal(t, "the rows left", p.Count("sluice_definition_pause")+p.Count("sluice_halted_flow"), 0)

	// An api dies just after it has stored a resume, while another transaction holds one of the flows.
	p.Must(pause())
	settles(0)
	conn, err := pgx.Connect(ctx, url)
	p.Must(err)
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, `BEGIN; SELECT FROM flow WHERE id = 'a0-0' FOR UPDATE`)
	p.Must(err)
	p.Exec(`UPDATE sluice_definition_pause SET paused_at = NULL, changed_at = now() - interval '1 hour', leased_until = now(), swept_to = '00000000-0000-0000-0000-000000000000'`)
	p.DB.Hints.Notify("definition:sweep")
	settles(2*starters*each - 1)
	_, err = conn.Exec(ctx, `ROLLBACK`)
	p.Must(err)
	settles(2 * starters * each)
}
