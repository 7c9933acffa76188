package compat

import (
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/otlptest"
)

// The scene's calls go to the release's api. Today's is used only where it is named.
func TestATracedProcessSharesFlowsWithTheRelease(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d, collector := deploy(t, release), otlptest.Start(t)
	s := newScene(t, "traced", d, baton{})
	s.begin(`steps: [{name: a, activity: {name: traced}}, {name: b, activity: {name: traced}}, {name: c, activity: {name: traced}}]`)
	api := today.startAPI(t, d.databaseURL, "OTEL_EXPORTER_OTLP_ENDPOINT="+collector.URL, "OTEL_BSP_SCHEDULE_DELAY=1").client

	s.must(api.CompleteTask(s.ctx, s.claim("a").Lease, client.Completion{}))
	s.complete(s.claim("b"), "1") // its record has fields that the release does not know
	s.must(api.CompleteTask(s.ctx, s.claim("c").Lease, client.Completion{}))
	s.awaitEnd(s.name, client.Completed)

	flow := collector.Await("flow traced")
	for _, name := range []string{"a", "c"} {
		step := collector.Await("step " + name)
		s.want("the parent of a step", step.Trace+step.Parent, flow.Trace+flow.ID)
		s.want("the parent of its attempt", collector.Await("attempt "+name).Parent, step.ID)
	}
}
