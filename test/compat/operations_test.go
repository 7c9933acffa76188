package compat

import (
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestAnOperationWaitsForTodaysWorkerAndTheReleaseRunsWhatItReplayed(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	old, api := d.apis[0], today.startAPI(t, d.databaseURL)
	s := newScene(t, "operated", d, baton{})
	s.define(s.name, `steps: [{name: work, activity: {name: NAME}}, {name: call, http: {url: "SERVICE/${flow.id}"}, output: "${steps.work}"}]`)
	s.start(s.name)
	_, err := old.client.CancelFlow(s.ctx, s.name, client.Cancel{})
	s.must(err)

	op, _, err := api.client.CreateOperation(s.ctx, client.NewOperation{Action: client.ActionReplay, Filter: &client.FlowFilter{Status: client.Cancelled}}, nil)
	s.must(err)
	s.start("meanwhile") // the release's worker is at work
	s.complete(s.claim("work"), input)
	s.awaitOutput("meanwhile", input)

	worker := today.startWorker(t, d.databaseURL)
	pgtest.Eventually(t, "the operation has ended", func() bool {
		op, err = api.client.GetOperation(s.ctx, op.ID)
		s.must(err)
		return op.Status != client.OperationRunning
	})
	s.want("the flows done", op.Done, 1)
	worker.stop()
	s.complete(s.claim("work"), input)
	s.awaitOutput(s.name, input)
	s.service.wantEffects(t, "meanwhile", s.name)
}
