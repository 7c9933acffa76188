package console_test

import (
	"fmt"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func TestALimitIsEditedWithoutLosingAnythingAndItsBreakerIsReleased(t *testing.T) {
	a, b := deploy(t)
	b.visit("#/limits")
	b.press("button", "New limit")
	b.fill("Name", "crm")
	b.fill("Per", "a while")
	b.press("dialog button", "Create")
	b.seeError("Per", "not a duration")
	b.fill("Per", "1m30s")
	b.press("dialog button", "Create")
	b.seeError("Rate", "both a number and a time")
	b.look("limit-new")
	for _, field := range [][2]string{{"Rate", "100"}, {"Failures", "1"}, {"Within", "1m"}, {"Open for", "1h"}} {
		b.fill(field[0], field[1])
	}
	b.submit("Create")
	b.see(".tiles", "100 per 1m30s")
	b.picture("limit-empty")

	b.press("button", "Add an override")
	b.fill("Key", "__proto__")
	b.press("dialog button", "Save")
	b.seeError("Concurrency", "the limit’s own figures")
	b.fill("Concurrency", "20")
	b.submit("Save")
	b.see(".overrides", "20 at once")

	b.press(".heading button", "Edit")
	b.fill("Concurrency", "5")
	limit, err := a.Client.GetLimit(t.Context(), "crm", nil)
	a.Must(err)
	limit.Overrides["globex"] = client.LimitFigures{Concurrency: new(int64(1))}
	_, _, err = a.Client.PutLimit(t.Context(), "crm", client.LimitSpec{Rate: limit.Rate, Breaker: limit.Breaker, Overrides: limit.Overrides})
	a.Must(err)
	b.press("dialog button", "Save")
	b.see("dialog .conflict ins", "globex")
	b.picture("limit-conflict")
	b.submit("Save over their change")
	limit, err = a.Client.GetLimit(t.Context(), "crm", nil)
	a.Must(err)
	equal(t, "the concurrency", *limit.Concurrency, 5)
	equal(t, "the rate", *limit.Rate, client.Rate{Count: 100, PerMs: 90_000})
	equal(t, "the first override", *limit.Overrides["__proto__"].Concurrency, 20)
	equal(t, "the presence of a rate in it", limit.Overrides["__proto__"].Rate != nil, false)
	equal(t, "their override", *limit.Overrides["globex"].Concurrency, 1)

	a.Define("sync", `steps: [{name: push, activity: {name: push}, limits: [{name: crm, key: "${input}"}], policy: {retry_policy: {backoff: {type: fixed, delay_ms: 1}}}}]`)
	a.Begin(`{"id":"other","definition":"sync","input":"globex"}`)
	hold(a, "push")
	a.Begin(`{"id":"broken","definition":"sync","input":"acme"}`)
	a.Must(a.Client.FailTask(t.Context(), hold(a, "push").Lease, client.TaskFailure{Message: "down"}))
	a.AwaitWait("broken", "limit")
	b.visit("#/flows/broken")
	b.see(".why", "Held back by the breaker of crm:acme")
	b.visit("#/limits")
	b.see("tbody tr", "1 breaker open")
	b.look("limits")
	b.press("td a", "crm")
	b.see("tbody tr:first-child", "Breaker open")
	b.look("limit")
	b.fitsLaptops("limit")
	b.fill("Find a key", "acm ")
	b.keys("\r")
	b.seeNo("tbody", "globex")
	equal(t, "the keys that match", eval[string](b, `[...document.querySelectorAll("tbody .name")].map((e) => e.textContent).join()`), "acme")
	equal(t, "the focus", eval[string](b, `document.activeElement.name`), "key")
	b.see(".tiles div", "In use1")
	b.press("td a[href*='blocked_by=crm%3Aacme']", "1")
	b.see("td a", "broken")
	b.visit("#/limits/crm")
	b.press("td button", "Release")
	equal(t, "the flow of the next task", hold(a, "push").FlowID, "broken")
}

func TestASpentKeyComesFirstAndRaisingItsLevelFreesTheFlow(t *testing.T) {
	a, b := deploy(t)
	b.visit("#/budgets")
	b.press("button", "New budget")
	b.fill("Name", "llm")
	b.fill("Dimension", "tokens")
	b.press("dialog button", "Create")
	b.seeError("Hard level", "Give a hard level")
	b.fill("Hard level", "1000")
	b.choose("When spent", "defer")
	b.submit("Create")

	a.Define("chat", `{"steps":[{"name":"a","activity":{"name":"model"}},{"name":"b","activity":{"name":"echo"}}]}`)
	var starts client.Batch
	for i := range 119 {
		starts.Flows = append(starts.Flows, client.Start{Definition: "chat", Policy: fmt.Appendf(nil, `{"budget_ids":["llm:tenant-%03d"]}`, i)})
	}
	_, err := a.Client.StartFlows(t.Context(), starts, nil)
	a.Must(err)
	for done := 0; done < len(starts.Flows); {
		claimed, err := a.Client.ClaimTasks(t.Context(), client.Claim{Worker: "tester", Activities: []string{"model"}, MaxTasks: new(200), WaitMs: 1000, LeaseMs: &longLeaseMs})
		a.Must(err)
		for _, task := range claimed.Tasks {
			done++
			a.Must(a.Client.CompleteTask(t.Context(), task.Lease, client.Completion{Usage: client.Usage{"tokens": float64(1 + done*37%900)}}))
		}
	}
	a.Begin(`{"id":"c","definition":"chat","policy":{"budget_ids":["llm:zeta"]}}`)
	a.Must(a.Client.CompleteTask(t.Context(), hold(a, "model").Lease, client.Completion{Usage: client.Usage{"tokens": 1200}}))
	a.AwaitWait("c", "budget")

	b.visit("#/budgets")
	b.see("tbody tr", "1 spent")
	b.look("budgets")
	b.press("td a", "llm")
	b.see("tbody tr:first-child", "zeta")
	b.picture("budget")
	b.press(".pager a", "Next")
	b.seeCount("tbody tr", 20)

	b.visit("#/budgets")
	b.press("td a[href*=blocked_by]", "1")
	b.press("td a[href='#/flows/c']", "")
	b.press(".why a", "Open the budget")
	b.see("tbody tr", "1,200 of 1,000 tokens")
	b.press("td button", "Override")
	b.fill("Soft level", "800")
	b.picture("budget-override")
	b.submit("Save")
	b.see(".overrides", "1,000 tokens, soft 800")
	b.look("budget-key")
	b.press(".overrides button", "Edit")
	b.fill("Hard level", "")
	b.fill("Soft level", "")
	b.press("dialog button", "Save")
	b.seeError("Hard level", "Give a hard level")
	b.fill("Hard level", "5000")
	b.submit("Save")
	a.Await("c", client.Completed)
	b.see(".overrides", "5,000 tokens")
	b.press(".overrides button", "Remove")
	b.submit("Remove")
	b.see(".overrides", "None matches")
}
