package queue

import (
	"fmt"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func (f *fixture) spent(name, key string) string {
	f.t.Helper()
	b, err := f.GetBudget(f.ctx, 1, name, KeyFilter{Key: &key})
	f.check(err)
	return fmt.Sprint(b.Usage)
}

func (f *fixture) charge(id string, usage Usage) {
	f.t.Helper()
	f.tx(func(tx *db.Tx) error {
		return f.Charge(f.ctx, tx, []Charge{{Namespace: 1, Flow: newTask("").Flow, Step: "call", Budgets: []string{id}, Usage: usage}})
	})
}

func TestUsageIsARunningTotalOfEachLease(t *testing.T) {
	f := start(t)
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 100}}}`)
	f.add("a", budget("llm:acme", "llm"))
	task := f.expect("a")[0]
	for _, tokens := range []float64{10, 10, 30, 20} {
		_, err := f.Renew(f.ctx, Renewal{Lease: task.Lease, Usage: Usage{"tokens": tokens, "usd": 0.1}})
		f.check(err)
	}
	equal(t, "the usage", f.spent("llm", "acme"), "map[tokens:30 usd:0.1]")

	f.requeue(task, Requeuing{Verb: VerbRelease})
	if _, err := f.Renew(f.ctx, Renewal{Lease: task.Lease, Usage: Usage{"tokens": 1000}}); err == nil {
		t.Fatal("a lost lease was renewed")
	}
	f.complete(f.expect("a")[0], Usage{"tokens": 90, "usd": 0.2}, Usage{"tokens": 90})
	equal(t, "the usage, past hard", f.spent("llm", "acme"), "map[tokens:120 usd:0.3]")
	equal(t, "the empty key's", f.spent("llm", ""), "map[tokens:120 usd:0.3]")
	equal(t, "another key's", f.spent("llm", "other"), "map[tokens:0]")
}

func TestASpentBudgetFailsWaitingAndNewTasks(t *testing.T) {
	f := start(t)
	f.limit("shut", `{"concurrency": 0}`)
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 100}, "calls": {"hard": 5}}, "overrides": {"rich": {"dimensions": {"tokens": {"hard": 900}}}}}`)
	waiting := f.add("waiting", budget("llm:poor"), limited("shut"))[0]
	missing := f.add("missing", budget("nope:poor"))[0]
	f.expect("")
	f.charge("llm:poor", Usage{"tokens": 100})
	f.charge("llm:rich", Usage{"tokens": 100})
	late := f.add("late", budget("llm:poor"))[0]
	f.add("rich", budget("llm:rich"))
	f.complete(f.expect("rich")[0], Usage{"calls": 5})
	inherited := f.add("inherited", budget("llm:rich"))[0]
	f.expect("")

	f.run()
	equal(t, "the refusal", fmt.Sprint(f.message(waiting.Flow, "task_refused")),
		`map[category:budget_exceeded message:budget "llm:poor" is spent: 100 of 100 tokens step:waiting task:1]`)
	for task, category := range map[*NewTask]any{&late: "budget_exceeded", &inherited: "budget_exceeded", &missing: "admission"} {
		equal(t, task.Step, f.message(task.Flow, "task_refused")["category"], category)
	}
}

func TestADeferringBudgetWaitsForARaiseOrADeletion(t *testing.T) {
	f := start(t)
	f.run()
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 10}}, "on_exhausted": "defer"}`)
	tasks := f.add("a b c", budget("llm"))
	r := request(1)
	r.Wait = pgtest.Patience
	f.complete(f.expectFor(r, "a")[0], Usage{"tokens": 10})
	f.expect("")
	b, err := f.GetBudget(f.ctx, 1, "llm", KeyFilter{})
	f.check(err)
	equal(t, "the view", fmt.Sprintf("%v %d %+v", b.Usage, b.Waiting, b.Keys), "map[tokens:10] 2 [{Exhausted:true Key: Usage:map[tokens:10] Waiting:2}]")
	equal(t, "the reason", f.wait(tasks[1].TaskID).Reason, "budget")

	f.budget("llm", `{"dimensions": {"tokens": {"hard": 11}}, "on_exhausted": "defer"}`)
	f.complete(f.expectFor(r, "b")[0], Usage{"tokens": 1})
	f.expect("")
	f.check(f.DeleteBudget(f.ctx, 1, "llm"))
	equal[any](t, "the category", f.message(tasks[2].Flow, "task_refused")["category"], "admission")
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 11}}}`)
	equal(t, "a new budget's usage", f.spent("llm", ""), "map[tokens:0]")
}

func TestAResetAlignsToTheEpochAndWakesWaiters(t *testing.T) {
	f := start(t)
	const period = 700 * time.Millisecond
	f.budget("llm", `{"dimensions": {"tokens": {"hard": 10}}, "on_exhausted": "defer", "reset_every_ms": 700}`)
	b, err := f.GetBudget(f.ctx, 1, "llm", KeyFilter{})
	f.check(err)
	equal(t, "the reset's offset", b.ResetsAt.UnixMicro()%period.Microseconds(), 0)
	f.charge("llm", Usage{"tokens": 10})
	f.add("a", budget("llm"))
	if at := f.expectSoon("a")[0].ClaimedAt; at.Before(b.ResetsAt) {
		t.Fatalf("admitted at %v, before the reset at %v", at, b.ResetsAt)
	}
	equal(t, "the usage", f.spent("llm", ""), "map[tokens:0]")
}

func TestTheSoftLevelTellsTheFlowThatCrossedItOnce(t *testing.T) {
	f := start(t)
	f.budget("llm", `{"dimensions": {"tokens": {"soft": 10}}}`)
	f.add("under crossing over", budget("llm:acme"))
	tasks := f.expect("under crossing over")
	for _, task := range tasks {
		f.complete(task, Usage{"tokens": 6})
	}
	f.run()
	equal(t, "the event", fmt.Sprint(f.message(tasks[1].Lease.Flow, "soft_budget_reached")), "map[budget:llm:acme dimension:tokens step:crossing]")
	equal(t, "events", f.number(`SELECT count(*) FROM inbox`), 1)
	f.add("still", budget("llm:acme"))
	f.expectSoon("still")
}

func TestANonsensicalBudgetIsRefused(t *testing.T) {
	f := start(t)
	const fine = `"dimensions": {"t": {"hard": 1}}`
	for body, pointer := range map[string]string{
		`{}`:                                            "/dimensions",
		`{"dimensions": {"t": {}}}`:                     "/dimensions/t",
		`{"dimensions": {"": {"hard": 1}}}`:             "/dimensions/",
		`{"dimensions": {"t": {"hard": -1}}}`:           "/dimensions/t/hard",
		`{"dimensions": {"t": {"soft": 1e300}}}`:        "/dimensions/t/soft",
		`{"dimensions": {"t": {"hard": 1, "soft": 2}}}`: "/dimensions/t/soft",
		`{` + fine + `, "on_exhausted": "skip"}`:        "/on_exhausted",
		`{` + fine + `, "reset_every_ms": 0}`:           "/reset_every_ms",
		`{` + fine + `, "overrides": {"a": {"dimensions": {"t": {"hard": -1}}}}}`: "/overrides/a/dimensions/t/hard",
	} {
		_, _, err := f.PutBudget(f.ctx, 1, "llm", []byte(body))
		refusedAt(t, body, err, pointer)
	}
}
