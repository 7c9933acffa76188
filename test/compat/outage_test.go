package compat

import (
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// The scene's calls go to the release's api. Today's is used only where it is named.
func TestTheReleaseLeavesPausedTasksAndOpenBreakersAlone(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	s := newScene(t, "outage", d, baton{})
	s.putLimit(`{"concurrency":5}`)
	s.define(s.name, limitedActivity)
	s.start("first")
	d.worker.stop() // it would drop the note of a failure, if it came to it first
	api := today.startAPI(t, d.databaseURL).client

	_, err := api.PauseDefinition(s.ctx, s.name)
	s.must(err)
	_, err = api.Start(s.ctx, client.Start{ID: new("second"), Definition: s.name})
	s.must(err)
	s.wantNoTask()
	s.want("the status of a flow that waits for its definition", s.flow("second").Status, client.Running)
	_, err = api.ResumeDefinition(s.ctx, s.name)
	s.must(err)
	today.startWorker(t, d.databaseURL)

	stored, err := api.GetLimit(s.ctx, s.name, nil)
	s.must(err)
	_, _, err = api.IfMatch(stored.ETag).PutLimit(s.ctx, s.name, decode[client.LimitSpec](s, `{"concurrency":1,"breaker":{"failures":1,"per_ms":1,"open_ms":3600000}}`))
	s.must(err)
	task := s.claimOf("first")
	s.must(api.FailTask(s.ctx, task.Lease, client.TaskFailure{Category: "down", Message: "it failed", Retryable: new(true)}))
	pgtest.Eventually(t, "the breaker opens", func() bool {
		limit, err := api.GetLimit(s.ctx, s.name, nil)
		s.must(err)
		return limit.OpenBreakers == 1
	})
	s.wantNoTask()
	_, err = api.ReleaseLimit(s.ctx, s.name, client.LimitRelease{Key: "acme"})
	s.must(err)
	s.complete(s.claimOf("second"), "1")
}
