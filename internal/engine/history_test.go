package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func filteredHistory(t *testing.T, a *apptest.App, id string, params client.ListHistoryParams) (entries []client.HistoryEntry, pages int) {
	t.Helper()
	for entry, err := range client.All(func(cursor string) (*client.HistoryList, error) {
		params.Cursor = cursor
		pages++
		return a.Client.ListHistory(t.Context(), id, &params)
	}) {
		a.Must(err)
		entries = append(entries, entry)
	}
	return entries, pages
}

func TestHistoryIsFilteredAndPagedInEitherOrder(t *testing.T) {
	a := deploy(t)
	a.Define("nested", `
steps:
  - name: row
    for_each:
      items: ${lists.range(12)}
      concurrency: 1
      max_failures: all
      steps:
        - {name: copy, activity: {name: echo, input: "${item}"}}
        - {name: cell, for_each: {items: [1], steps: [{name: one, set: 1}]}}
        - {name: check, if: "${item == 1}", fail: {message: no}}
  - {name: rows, set: 1}`)
	id := a.Begin(`{"definition":"nested"}`)
	a.Await(id, client.Completed)
	var everything []string
	for _, entry := range a.History(id) {
		everything = append(everything, entry.Step)
	}

	for _, c := range []struct {
		params client.ListHistoryParams
		want   []string
	}{
		{client.ListHistoryParams{}, everything},
		{client.ListHistoryParams{Outline: true}, []string{"", "row", "rows", ""}},
		{client.ListHistoryParams{Step: "row", Outline: true}, []string{"row"}},
		{client.ListHistoryParams{Step: "row[1]"}, []string{"row[1].copy", "row[1].cell[0].one", "row[1].cell", "row[1].check"}},
		{client.ListHistoryParams{Step: "row[1]", Outline: true}, []string{"row[1].copy", "row[1].cell", "row[1].check"}},
		{client.ListHistoryParams{Type: []string{"step_failed", "flow_completed"}}, []string{"row[1].check", ""}},
	} {
		for _, c.params.Order = range []string{"oldest", "newest"} {
			for _, c.params.Limit = range []int{1, 3, 100} {
				entries, _ := filteredHistory(t, a, id, c.params)
				var steps []string
				for _, entry := range entries {
					steps = append(steps, entry.Step)
				}
				if c.params.Order == "newest" {
					slices.Reverse(steps)
				}
				equal(t, fmt.Sprintf("the history for %+v", c.params), strings.Join(steps, " "), strings.Join(c.want, " "))
			}
		}
	}

	brief, _ := filteredHistory(t, a, id, client.ListHistoryParams{Step: "row[1]", Brief: true})
	equal(t, "a brief entry's payloads", len(brief[0].Input)+len(brief[0].Output), 0)
	equal(t, "a brief entry's error", brief[3].Error.Message, "no")
	_, err := a.Client.ListHistory(t.Context(), id, &client.ListHistoryParams{Type: []string{"failed"}})
	wantProblem(t, err, "invalid_parameter", "step_failed")
	_, err = a.Client.ListHistory(t.Context(), id, &client.ListHistoryParams{Order: "desc"})
	wantProblem(t, err, "invalid_parameter", "oldest or newest")
}

func TestAFilterReadsOnlySoMuchHistoryForOnePage(t *testing.T) {
	a := deploy(t)
	a.Define("long", fmt.Sprintf(`
steps:
  - {name: count, loop: {max_iterations: %[1]d, until: "${index + 1 == %[1]d}", steps: [{name: one, set: 1}]}}
  - {name: approval, wait: {signal: go}}`, engine.MaxHistoryScan+1))
	id := a.Begin(`{"definition":"long"}`)
	// A tenth at a time, because the whole loop can outlast one wait on a busy machine.
	watcher := pgtest.Connect(t, a.DatabaseURL)
	for least := 0; least < engine.MaxHistoryScan; least += engine.MaxHistoryScan / 10 {
		pgtest.Eventually(t, "the history grows", func() (grown bool) {
			a.Must(watcher.Pool.QueryRow(t.Context(), "SELECT EXISTS (SELECT FROM history WHERE last_seq >= $1)", least).Scan(&grown))
			return grown
		})
	}
	wait := a.AwaitWait(id, "signal")

	entries, pages := filteredHistory(t, a, id, client.ListHistoryParams{Outline: true})
	equal(t, "the entries outside the loop", len(entries), 2)
	equal(t, "the pages", pages, 2)

	state, err := a.Client.GetFlowState(t.Context(), id)
	a.Must(err)
	equal(t, "the status", state.Status, client.Running)
	equal(t, "the wait", state.WaitingOn[0], wait)
}
