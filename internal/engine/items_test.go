package engine_test

import (
	"fmt"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestEachForEachKeepsItsCountsAndFailedItems(t *testing.T) {
	a := deploy(t)
	a.Define("rows", `steps:
  - name: rows
    for_each:
      items: ${lists.range(1100)}
      max_failures: all
      steps:
        - {name: check, if: "${index in [3, 1050]}", fail: {category: bad, message: "row ${index}", details: 1}}
        - {name: send, if: "${index == 7}", activity: {name: send}}
  - {name: both, parallel: {branches: {one: [{name: more, for_each: {items: [1, 2], steps: [{name: copy, set: 1}]}}]}}}
  - {name: again, loop: {until: true, steps: [{name: nap, sleep: 1ms}]}}`)
	id := a.Begin(`{"definition":"rows"}`)
	a.Must(a.Client.FailTask(t.Context(), a.Claim("send").Lease, client.TaskFailure{Message: "down"}))
	want := func(counts client.ItemCounts, failures string) {
		t.Helper()
		a.Await(id, client.Completed)
		got, err := a.Client.CountItems(t.Context(), id, counts.Step)
		a.Must(err)
		equal(t, "the counts", *got, counts)
		listed := ""
		for cursor := new(""); cursor != nil; {
			page, err := a.Client.ListFailedItems(t.Context(), id, counts.Step, &client.ListFailedItemsParams{Cursor: *cursor, Limit: 2})
			a.Must(err)
			for _, item := range page.Items {
				listed += fmt.Sprintf("%d %s %s%s;", item.Index, item.Error.Step, item.Error.Message, item.Error.Details)
			}
			cursor = page.NextCursor
		}
		equal(t, "the failed items", listed, failures)
	}
	want(client.ItemCounts{Step: "rows", Total: 1100, Succeeded: 1097, Failed: 3}, "3 rows[3].check row 3;7 rows[7].send down;1050 rows[1050].check row 1050;")
	want(client.ItemCounts{Step: "both.one.more", Total: 2, Succeeded: 2}, "")

	_, err := a.Client.ReplayFlow(t.Context(), id, client.Replay{})
	a.Must(err)
	a.Complete(a.Claim("send"), "1")
	want(client.ItemCounts{Step: "rows", Total: 1100, Succeeded: 1098, Failed: 2}, "3 rows[3].check row 3;1050 rows[1050].check row 1050;")

	for _, step := range []string{"both", "again", "rows[7].send", "rows[7]", "absent"} {
		_, err = a.Client.CountItems(t.Context(), id, step)
		equal(t, "the refusal of "+step, client.Code(err), "not_found")
	}
}

func TestAFlowSaysThatItIsStoppingAndWhatForceLeftUndone(t *testing.T) {
	a := deploy(t)
	a.Define("order", `steps:
  - {name: reserve, set: 1, compensate: [{name: release, set: 1}]}
  - {name: charge, set: 1, compensate: [{name: refund, sleep: 1h}]}
  - {name: label, set: 1, compensate: [{name: void, fail: {message: printed}}]}
  - {name: pack, set: 1, compensate: [{name: unpack, set: 1}]}
  - {name: ship, wait: {signal: go}}`)
	id := a.Begin(`{"definition":"order"}`)
	stopping := func(want string) {
		t.Helper()
		state, err := a.Client.GetFlowState(t.Context(), id)
		a.Must(err)
		equal(t, "the state's stopping", state.Stopping, want)
		equal(t, "the flow's stopping", a.Flow(id).Stopping, want)
	}
	stopping("")
	_, err := a.Client.FailStep(t.Context(), id, "ship", client.StepFailure{})
	a.Must(err)
	a.AwaitWait(id, "sleep")
	stopping("failing")
	_, err = a.Client.CancelFlow(t.Context(), id, client.Cancel{})
	a.Must(err)
	stopping("cancelling")
	_, err = a.Client.CancelFlow(t.Context(), id, client.Cancel{Force: true})
	a.Must(err)
	equal(t, "what is left undone", fmt.Sprint(a.Await(id, client.Cancelled).Uncompensated), "[reserve charge]")
	stopping("")
}
