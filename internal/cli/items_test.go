package cli

import (
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestFailedItemsAndWorkThatIsNotUndoneAreShown(t *testing.T) {
	u := online(t)
	u.Define("rows", `steps:
  - {name: rows, for_each: {items: [1, 2], max_failures: all, steps: [{name: check, if: "${item == 2}", fail: {message: bad row}}]}}
  - {name: charge, set: 1, compensate: [{name: refund, sleep: 1h}]}
  - {name: hold, wait: {signal: go}}`)
	u.AwaitWait(u.Begin(`{"id":"f","definition":"rows"}`), "signal")
	contains(t, u.ok("step", "items", "f", "rows"), "1 of 2 done", "rows[1].check", "bad row")
	u.ok("cancel", "f")
	contains(t, u.ok("get", "f"), "running (cancelling)")
	u.ok("cancel", "f", "--force")
	u.Await("f", client.Cancelled)
	contains(t, u.ok("get", "f"), "Not undone", "charge")
}
