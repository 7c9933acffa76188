package compat

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestFlowsThatTheReleaseWritesAreFoundByErrorAndWait(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	s := newScene(t, "find", d, baton{})
	s.define("find", `steps: [{name: work, activity: {name: NAME}, policy: {retry_policy: {max_retries: 0}}}]`)
	s.define("waits", `steps: [{name: first, wait: {signal: go}}, {name: nap, sleep: 1d}]`)
	s.define("wide", `steps: [{name: rows, for_each: {items: [`+strings.Repeat("0,", 99)+`0], concurrency: 100, steps: [{name: ask, wait: {signal: go}}]}}]`)
	s.start("find")
	s.fail(s.claim("work"), "down")
	for _, name := range []string{"waits", "wide"} {
		_, err := s.api().Start(s.ctx, client.Start{ID: &name, Definition: name})
		s.must(err)
	}
	s.awaitWait("wide", "rows[99].ask", "signal")

	api := today.startAPI(t, d.databaseURL).client
	groups := func() (text string) {
		counts, err := api.CountFlows(s.ctx, &client.CountFlowsParams{GroupBy: "definition,error_category,step,waiting"})
		s.must(err)
		for _, item := range counts.Items {
			text += fmt.Sprintln(item.Group["definition"], item.Group["error_category"], item.Group["step"], item.Group["waiting"])
		}
		return text + fmt.Sprint(counts.Total, counts.Exact)
	}
	awaitGroups := func(want string) {
		t.Helper()
		pgtest.Eventually(t, "the counts are "+want, func() bool { return groups() == want })
	}
	s.want("the counts before the backfill", groups(), "find <nil> <nil> <nil>\nwaits <nil> <nil> <nil>\nwide <nil> <nil> <nil>\n3 false")
	page, err := api.ListFlows(s.ctx, nil)
	s.must(err)
	s.want("what the list shows meanwhile", []string{page.Items[1].WaitingOn[0].Step, page.Items[2].Error.Category}, []string{"first", "down"})

	worker := today.startWorker(t, d.databaseURL)
	awaitGroups("find down work <nil>\nwaits <nil> first signal\nwide <nil> rows.ask signal\n3 true")
	worker.stop()

	// The release moves both flows on. What they were must match no more, even before the backfill comes by.
	s.signal("waits", "go", "1")
	_, err = s.api().ReplayFlow(s.ctx, "find", client.Replay{})
	s.must(err)
	s.fail(s.claim("work"), "fraud")
	for _, filter := range []client.ListFlowsParams{{ErrorCategory: "down"}, {Step: "first"}} {
		page, err = api.ListFlows(s.ctx, &filter)
		s.must(err)
		s.want(fmt.Sprintf("the number of flows that %+v finds", filter), len(page.Items), 0)
	}
	s.must(api.Signal(s.ctx, "wide", "go", []byte("1"))) // today's code takes over a flow that has no tally of waits

	today.startWorker(t, d.databaseURL)
	awaitGroups("find fraud work <nil>\nwaits <nil> nap sleep\nwide <nil> rows.ask signal\n3 true")
}
