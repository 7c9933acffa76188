package apptest

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// These are the things that most tests do. Each fails the test on an error.

// Must fails the test on an error.
func (a *App) Must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

// Define registers a definition, in YAML or JSON.
func (a *App) Define(name, source string) {
	a.t.Helper()
	_, _, err := a.Client.PutDefinition(a.t.Context(), name, json.RawMessage(source), nil)
	a.Must(err)
}

// Begin starts a flow, given the JSON of its start, and returns its id.
func (a *App) Begin(start string) string {
	a.t.Helper()
	var s client.Start
	a.Must(json.Unmarshal([]byte(start), &s))
	f, err := a.Client.Start(a.t.Context(), s)
	a.Must(err)
	return f.ID
}

// Flow reads a flow.
func (a *App) Flow(id string) *client.Flow {
	a.t.Helper()
	f, err := a.Client.GetFlow(a.t.Context(), id, nil)
	a.Must(err)
	return f
}

// Await waits for a flow to end with a status.
func (a *App) Await(id string, want client.FlowStatus) *client.Flow {
	a.t.Helper()
	ctx, cancel := context.WithTimeout(a.t.Context(), pgtest.LongPatience)
	defer cancel()
	f, err := a.Client.Wait(ctx, id)
	if err != nil {
		a.t.Fatalf("flow %s did not end: %v; it waits on %+v", id, err, a.Flow(id).WaitingOn)
	}
	if f.Status != want {
		a.t.Fatalf("flow %s is %s, not %s: output %.200s, error %+v", id, f.Status, want, f.Output, f.Error)
	}
	return f
}

// AwaitWait waits until a flow exists and shows a reason in waiting_on, and returns that wait.
func (a *App) AwaitWait(id, reason string) (wait client.Wait) {
	a.t.Helper()
	pgtest.Eventually(a.t, id+" waits for "+reason, func() bool {
		f, err := a.Client.GetFlow(a.t.Context(), id, nil)
		if client.Code(err) == "not_found" {
			return false
		}
		a.Must(err)
		i := slices.IndexFunc(f.WaitingOn, func(w client.Wait) bool { return w.Reason == reason })
		if i >= 0 {
			wait = f.WaitingOn[i]
		}
		return i >= 0
	})
	return wait
}

// History reads all of a flow's history.
func (a *App) History(id string) (entries []client.HistoryEntry) {
	a.t.Helper()
	for entry, err := range a.Client.History(a.t.Context(), id) {
		a.Must(err)
		entries = append(entries, entry)
	}
	return entries
}

// Claim waits for one task of an activity, as a worker over HTTP.
func (a *App) Claim(activity string) client.Task {
	a.t.Helper()
	return a.ClaimAs(client.Claim{Activities: []string{activity}})
}

// ClaimAs is Claim with a request of the test's own.
func (a *App) ClaimAs(claim client.Claim) client.Task {
	a.t.Helper()
	claim.Worker, claim.WaitMs = "tester", pgtest.Patience.Milliseconds()
	claimed, err := a.Client.ClaimTasks(a.t.Context(), claim)
	a.Must(err)
	if len(claimed.Tasks) == 0 {
		a.t.Fatalf("no task came for %v", claim.Activities)
	}
	return claimed.Tasks[0]
}

// Complete reports a task's output.
func (a *App) Complete(task client.Task, output string) {
	a.t.Helper()
	a.Must(a.Client.CompleteTask(a.t.Context(), task.Lease, client.Completion{Output: json.RawMessage(output)}))
}
