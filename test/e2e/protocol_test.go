package e2e

import (
	"net/http"
	"testing"
	"time"
)

func TestAnUnfinishedStepIsAwaitedAgainByItsNameAlone(t *testing.T) {
	u := join(t)
	id := u.run(oneTask)
	u.report(u.claim("work"), "await", `{"need": "any", "steps": [{"name": "paid", "wait": {"signal": "paid"}}, {"name": "nap", "sleep": "1ms"}]}`)
	task := u.claim("work")
	u.like(u.call(422, leasePath(task, "await"), `{"steps": [{"name": "paid"}, {"name": "unheard_of"}]}`), `{"pointer": "/steps/1"}`)
	u.call(422, leasePath(task, "await"), `{"steps": [{"name": "group", "steps": [{"name": "paid"}]}]}`)
	u.report(task, "await", `{"steps": [{"name": "paid"}, {"name": "nap"}]}`)
	u.noTask("work")
	u.signal(id, "paid", "5")
	u.like(u.claim("work"), `{"attempt": 1, "checkpoints": {"paid": {"value": 5}, "nap": {"value": null}}}`)
}

func TestTimesTooLargeToHoldSaturate(t *testing.T) {
	u := join(t)
	const never = "18446744073709551615"
	id := u.run(oneTask)
	task := u.claim("work", `"lease_ms": `+never)
	u.call(422, leasePath(task, "defer"), `{"delay_ms": -`+never+`}`)
	u.report(task, "defer", `{"delay_ms": 1e308}`)
	if got := span(u.waiting(id, "deferred"), "since", "until"); got.Round(time.Hour) != 24*time.Hour {
		t.Errorf("the deferral lasts %s", got)
	}
	u.waiting(u.run(oneValue, `"coalesce": {"key": "a", "delay_ms": `+never+`}`), "delay")
}

func TestANullBodyIsAbsentUnlessAnExpressionGivesIt(t *testing.T) {
	u := join(t)
	shop := u.serve(func(w http.ResponseWriter, r *http.Request) { w.Header().Set("Method", r.Method) })
	for members, want := range map[string]string{`body: null`: `"GET"`, `form: null`: `"GET"`, `body: "${input}"`: `"POST"`} {
		u.completed(u.run(`steps: [{name: ask, http: {url: "`+shop.URL+`", `+members+`}, output: "${result.headers.method}"}]`), want)
	}
}
