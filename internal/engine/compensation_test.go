package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const (
	stuckCharge = `{name: charge, set: 1, compensate: [{name: refund, fail: {category: stuck, message: no refund}}]}`
	lostRace    = `{name: race, parallel: {need: 1, branches: {slow: [` + stuckCharge + `, {name: nap, sleep: 1h}], fast: [{name: win, set: 1}]}}}`
	giveUp      = `{name: stop, fail: {category: any, message: any}}`
)

func TestAFlowThatCompletesShowsItsFailedCompensations(t *testing.T) {
	a := deploy(t)
	a.Define("race", `steps: [`+lostRace+`]`)
	for name, c := range map[string]struct{ step, failedAt string }{
		"branch": {lostRace, "race.slow.charge.compensate.refund"},
		"caught": {`{name: group, steps: [` + stuckCharge + `, ` + giveUp + `], catch: [{name: fine, set: 1}]}`, "group.charge.compensate.refund"},
		"item":   {`{name: rows, for_each: {items: [1], max_failures: all, steps: [` + stuckCharge + `, ` + giveUp + `]}}`, "rows[0].charge.compensate.refund"},
		"child":  {`{name: kid, flow: {definition: race}}`, "kid"},
	} {
		want := func(when string, f *client.Flow) {
			t.Helper()
			if got := f.CompensationFailures; f.Error != nil || len(got) != 1 || got[0].Category != "stuck" || got[0].Step != c.failedAt {
				t.Errorf("%s, %s: the error is %v, and the failed compensations are %+v", name, when, f.Error, got)
			}
		}
		a.Define(name, `steps: [`+c.step+`, {name: pause, wait: {signal: go}}]`)
		id := a.Begin(`{"definition":"` + name + `"}`)
		a.AwaitWait(id, "signal")
		want("while it runs", a.Flow(id))
		a.Must(a.Client.Signal(t.Context(), id, "go", nil))
		want("once it has completed", a.Await(id, client.Completed))
	}

	a.Define("twice", `steps: [{name: first, if: "${input == null}", steps: [`+lostRace+`, {name: again, continue: {input: 1}}]}, {name: nap, sleep: 1ms}]`)
	equal(t, "those of an earlier generation", len(a.Await(a.Begin(`{"definition":"twice"}`), client.Completed).CompensationFailures), 1)

	hooks := a.Receiver()
	f, _, err := start(t, a.Client, `{"definition":"race","webhook":{"url":"`+hooks.URL+`"}}`, nil)
	a.Must(err)
	equal(t, "their number in the webhook", hooks.Next().Data.FailedCompensations, 1)
	equal(t, "the failed compensations in the answer to a start", len(f.CompensationFailures), 1)
	equal(t, "those of a flow that has none", len(a.Await(a.Begin(`{"definition":"echo"}`), client.Completed).CompensationFailures), 0)
}

func TestACompensationsDescendantsSpendItsBudgetsAndDoNotWaitForThem(t *testing.T) {
	a := deploy(t)
	var budget client.BudgetSpec
	a.Must(json.Unmarshal([]byte(`{"dimensions":{"tokens":{"hard":5}}}`), &budget))
	_, _, err := a.Client.PutBudget(t.Context(), "llm", budget)
	a.Must(err)
	a.Define("middle", `{policy: {budget_ids: [llm]}, steps: [{name: own, activity: {name: job}}, {name: kid, flow: {definition: job}}]}`)
	a.Define("saga", `{policy: {budget_ids: [llm]}, steps: [
		{name: a, activity: {name: job}, compensate: [{name: undo, flow: {definition: middle}}]}, `+giveUp+`]}`)
	id := a.Begin(`{"definition":"saga"}`)
	for _, tokens := range []float64{10, 20, 40} { // the step itself spends the budget; then the child, and the grandchild
		a.Must(a.Client.CompleteTask(t.Context(), a.Claim("job").Lease, client.Completion{Usage: client.Usage{"tokens": tokens}}))
	}
	equal(t, "the failed compensations", len(a.Await(id, client.Failed).CompensationFailures), 0)
	pgtest.Eventually(t, "all three are charged", func() bool { return countRows(t, a, "budget_use WHERE amount = 70") == 1 })
}
