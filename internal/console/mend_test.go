package console_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

const checkout = `
steps:
  - {name: begin, annotate: {summary: {Customer: Ada Lovelace, Account: 731902846571930467, Stage: Preparing the order}}}
  - name: prepare
    graph:
      - {name: customer, set: 1}
      - {name: cart, set: 2}
      - {name: risk, needs: [customer], set: 3}
      - {name: tax, needs: [customer, cart], activity: {name: quote-tax}, policy: {retry_policy: {backoff: {type: fixed, delay_ms: 3600000}}}}
      - {name: stock, needs: [cart], wait: {signal: in-stock}}
      - {name: charge, needs: [risk, tax], set: "${steps.tax}"}
      - {name: confirm, needs: [charge, stock, cart], set: 4}
  - {name: approval, wait: {signal: approve}}
`

func TestAGraphIsDrawnAndItsStepsAreMendedMigratedAndReplayed(t *testing.T) {
	a, b := deploy(t)
	a.Define("checkout", checkout)
	a.Begin(`{"id":"order:1042","definition":"checkout","labels":{"tenant":"acme"}}`)
	a.Must(a.Client.FailTask(t.Context(), hold(a, "quote-tax").Lease, client.TaskFailure{Message: "the tax service answered 503"}))
	a.Define("checkout", strings.Replace(checkout, "steps:", "steps:\n  - {name: greet, set: 0}", 1)+"  - {name: invoice, set: 5}")
	a.Define("checkout", waitFlow)

	b.visit("#/flows/order:1042")
	b.seeStep("prepare.risk", "completed")
	b.seeStep("prepare.charge", "not run")
	b.see(".summary", "731902846571930467")
	b.seeCount("[data-edge]", 9)
	equal(t, "the edges that do not lead down, or that miss their steps", eval[int](b, `[...document.querySelectorAll("[data-edge]")].filter((edge) => {
		const [from, to] = edge.dataset.edge.split(" ").map((name) => document.querySelector("[data-step='prepare." + name + "']").getBoundingClientRect());
		const {top, bottom} = edge.getBoundingClientRect();
		return from.bottom > to.top || Math.abs(top - from.bottom) > 3 || Math.abs(bottom - to.top) > 3;
	}).length`), 0)
	b.see(".facts", "v3 is newer")
	b.look("flow-graph")

	b.press(".why button", "Retry now")
	equal(t, "the attempt", hold(a, "quote-tax").Attempt, 2)
	b.press(".node", "tax")
	b.see(".inspector", "Running quote-tax")
	b.press(".inspector button", "Complete")
	b.fill("Its value", "1.10")
	b.picture("flow-complete-step")
	b.submit("Complete the step")
	b.press(".node", "charge")
	b.see(".inspector pre", "1.1")

	b.press(".heading button", "Migrate")
	b.see("dialog .problems", "prepare")
	b.see("dialog footer [aria-disabled]", "Migrate")
	b.picture("flow-migrate-refused")
	b.choose("Move to", "2")
	b.see("dialog .paths", "greet")
	b.see("dialog ins", "invoice")
	b.look("flow-migrate")
	equal(t, "the version while the plan is on show", a.Flow("order:1042").Version, 1)
	b.submit("Migrate")
	b.seeStep("invoice", "not run")

	b.press(".node", "stock")
	b.see(".inspector h2", "prepare.stock")
	b.press(".inspector button", "Fail")
	b.fill("Message", "sold out")
	b.submit("Fail the step")
	b.see(".why", "sold out")
	b.press(".inspector button", "Count as succeeded")
	b.fill("Its value", `"back in stock"`)
	b.see("dialog .plan", "will run again")
	b.submit("Replay")
	b.seeStep("approval", "waiting")
	b.see(".inspector pre", "back in stock")
	b.press(".tabs a", "Timeline")
	b.see(".entry", "to version 2 · by operator")
	b.look("flow-timeline")
	b.resize(phoneWidth, phoneHeight)
	equal(t, "the entries that are cut short on a phone", eval[int](b, `[...document.querySelectorAll(".entry .line")].filter((e) => e.scrollWidth > e.clientWidth).length`), 0)
}

func TestFailedItemsAreListedAndAReplayNamesWhatRunsAgain(t *testing.T) {
	a, b := deploy(t)
	a.Define("import", `
steps:
  - name: rows
    for_each:
      items: ${lists.range(700)}
      max_failures: all
      steps:
        - name: check
          if: ${index % 100 == 34}
          fail: {category: invalid_row, message: "Row ${index} has the postcode N1 9GU, which is not in the country that the row names (FR). Correct one of the two."}
        - {name: store, if: "${index == 5}", activity: {name: store}, policy: {retry_policy: {backoff: {type: fixed, delay_ms: 1}}}}
  - {name: notify, for_each: {items: "${lists.range(12)}", max_failures: all, steps: [{name: mail, fail: {message: bounced}}]}}
  - {name: invoice, activity: {name: echo}}`)
	a.Begin(`{"id":"import:march","definition":"import"}`)
	a.Must(a.Client.FailTask(t.Context(), hold(a, "store").Lease, client.TaskFailure{Message: "passing trouble"}))
	a.Complete(hold(a, "store"), "1")
	a.Await("import:march", client.Completed)

	b.visit("#/flows/import:march")
	b.seeStep("rows", "some items failed")
	b.see("[data-counts=rows]", "693 of 700 done · 7 failed")
	b.see("[data-counts=notify]", "0 of 12 done · 12 failed")
	b.see(".failures", "Row 634 has the postcode")
	b.seeCount("[data-counts=rows] + .failures a", 7)
	b.see(".failures", "Show all 12 failed items")
	b.look("flow-items")
	b.press(".failures a", "Item 334")
	b.seeStep("rows[334].check", "failed")
	b.press(".counts a", "7 failed")
	b.see("tbody tr", "Correct one of the two.")
	b.seeCount("tbody tr", 7)
	b.look("flow-items-table")

	b.press(".heading button", "Replay")
	b.see("dialog .paths li", "rows[…].check7 times")
	b.see("dialog .paths li", "invoicesucceeded, so its work is repeated")
	b.look("flow-replay")
	b.choose("What to do", "from")
	b.fill("Step", "nowhere")
	b.see("dialog .plan", "there is no such step")
	b.fill("Step", "invoice")
	b.see("dialog .plan", "will run again")
	b.submit("Replay")
	b.see(".facts", "Replays")
}

func TestEarlierGenerationsAreRead(t *testing.T) {
	a, b := deploy(t)
	a.Define("monthly", `
steps:
  - {name: bill, set: "month ${input}"}
  - {name: next, if: "${input < 3}", continue: {input: "${input + 1}"}}
  - {name: rest, sleep: 30d}`)
	a.AwaitWait(a.Begin(`{"id":"plan","definition":"monthly","input":1}`), "sleep")
	b.visit("#/flows/plan")
	b.see(".generations", "of 3")
	for _, generation := range []int{2, 1} {
		b.press(".generations a", "Earlier")
		b.see(".notice", fmt.Sprint("Generation ", generation, " began"))
		b.press(".step", "bill")
		b.see(".inspector pre", fmt.Sprint("month ", generation))
	}
	b.look("flow-generation")
	b.press(".inspector a", "Show in the timeline")
	b.see(".entry", "bill")
	b.see(".inspector pre", "month 1")
	b.press(".generations a", "Present")
	b.see(".entry", "Skipped")
}
