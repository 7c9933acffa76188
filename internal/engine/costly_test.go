package engine_test

import (
	"testing"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestCostlyStartsAreStoredOneByOneAndRefusedByNameOnceTimeIsUp(t *testing.T) {
	const costly = `"${string(lists.range(50000).map(n, n * 2).size())}"`
	for name, source := range map[string]string{
		"in a step":     `{"steps":[{"name":"a","set":` + costly + `}]}`,
		"in the policy": `{"policy":{"fairness_key":` + costly + `},"steps":[{"name":"a","set":1}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := enginetest.New(t, pgtest.URL(t))
			p.Define("costly", source)
			p.Define("job", jobFlow)
			batch := []engine.Start{
				{ID: new("a"), Definition: "costly"}, {ID: new("b"), Definition: "costly"},
				{ID: new("c"), Definition: "costly"}, {ID: new("cheap"), Definition: "job"},
			}
			for _, started := range p.Engine.StartAll(t.Context(), enginetest.Namespace, batch[:2]) {
				p.Must(started.Err)
			}
			equal(t, "the transactions", p.Count("(SELECT FROM flow GROUP BY xmin::text) each"), 2)

			p.Engine.SetCostlyTime(0)
			for _, started := range p.Engine.StartAll(t.Context(), enginetest.Namespace, batch) {
				if started.ID != "c" {
					p.Must(started.Err) // a repeat is not evaluated
				} else if f := fault.As(started.Err); f == nil || f.Code != "out_of_time" || f.Kind != fault.Unavailable {
					t.Errorf("the new costly start got %v", started.Err)
				}
			}
			equal(t, "the flows", p.Count("flow"), 3)
			equal(t, "the refusals counted", p.Metric("sluice_starts_refused_total", "out_of_time"), 1)
		})
	}
}
