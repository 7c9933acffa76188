package compat

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// Every definition here is one that the release can run, so only the flow's state can keep the release away.
func TestTheReleaseFinishesAMendedFlowAndLeavesAMovedOneAlone(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	old, api := d.apis[0], today.startAPI(t, d.databaseURL)
	s := newScene(t, "moved", d, baton{})
	const call = `{name: call, http: {url: "SERVICE/${flow.id}"}, output: "${steps.w}"}`
	s.define(s.name, `steps: [{name: w, wait: {signal: go}}, `+call+`]`)
	for _, id := range []string{"mended", "given", "moved", "rerun"} {
		s.start(id)
	}
	d.serving = []*process{api}

	_, err := s.api().CompleteStep(s.ctx, "mended", "w", client.StepCompletion{Output: json.RawMessage(input)})
	s.must(err)
	_, err = s.api().FailStep(s.ctx, "given", "w", client.StepFailure{})
	s.must(err)
	_, err = s.api().ReplayFlow(s.ctx, "given", client.Replay{Outputs: &client.StepOutputs{"w": json.RawMessage(input)}})
	s.must(err)
	s.signal("rerun", "go", input)
	for _, id := range []string{"mended", "given", "rerun"} {
		s.awaitOutput(id, input) // by the release's worker, which is the only one
	}
	s.want("the release's answer about a mended flow's history", s.statusOf(old, http.MethodGet, "/v1/flows/mended/history", ""), 200)

	s.define("queued", `steps: [{name: work, activity: {name: NAME}}]`)
	_, err = old.client.Start(s.ctx, client.Start{ID: new("queued"), Definition: "queued"})
	s.must(err)
	s.define("queued", `steps: [{name: added, set: 1}, {name: work, activity: {name: NAME}}]`)
	_, err = s.api().MigrateFlow(s.ctx, "queued", client.Migration{})
	s.must(err)
	s.want("the release's answer to a claim of a task from before the move",
		s.statusOf(old, http.MethodPost, "/v1/tasks/claim", `{"worker":"w","activities":["moved"]}`), 503)
	s.complete(s.claim("work"), input)
	s.awaitOutput("queued", input)

	s.define(s.name, `steps: [{name: added, http: {url: SERVICE/never}}, {name: w, wait: {signal: go}}, `+call+`]`)
	_, err = s.api().MigrateFlow(s.ctx, "moved", client.Migration{})
	s.must(err)
	_, err = s.api().ReplayFlow(s.ctx, "rerun", client.Replay{FromStep: "call"})
	s.must(err)
	for _, id := range []string{"moved", "rerun"} {
		s.want("the release's answer to a signal for "+id, s.statusOf(old, http.MethodPost, "/v1/flows/"+id+"/signals/go", "1"), 503)
	}
	s.signal("moved", "go", input)
	pgtest.Eventually(t, "the release's worker has handed both tasks back", func() bool {
		return s.rowsOf(`SELECT FROM task WHERE activity = 'http' AND epoch > 1`) == 2
	})

	today.startWorker(t, d.databaseURL)
	s.awaitOutput("moved", input)
	s.awaitOutput("rerun", input)
	s.wantHistory("task_reclaimed")
	s.service.wantEffects(t, "mended", "given", "rerun", "moved", "rerun")
}
