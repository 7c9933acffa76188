package queue

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

func (f *fixture) use(name string) string {
	f.t.Helper()
	l, err := f.GetLimit(f.ctx, 1, name, KeyFilter{})
	f.check(err)
	keys := column(l.Keys, func(k wire.LimitUse) string { return fmt.Sprintf("%s=%d+%d", k.Key, k.InUse, k.Waiting) })
	return fmt.Sprintf("%d+%d %v", l.InUse, l.Waiting, keys)
}

func TestEveryWayOfEndingALeaseFreesItsSlotOnce(t *testing.T) {
	f := start(t)
	f.limit("one", `{"concurrency": 1}`)
	for name, end := range map[string]func(Task){
		"complete":  func(t Task) { f.complete(t) },
		"cancel":    func(t Task) { f.cancel(t.Lease.TaskID) },
		"defer":     func(t Task) { f.requeue(t, Requeuing{Verb: VerbDefer, After: time.Hour}) },
		"expire":    func(t Task) { f.expire(t); f.requeue(t, Requeuing{Verb: VerbExpired}); f.cancel(t.Lease.TaskID) },
		"hand back": func(t Task) { f.check(f.HandBack(f.ctx, []Lease{t.Lease})); f.cancel(t.Lease.TaskID) },
	} {
		t.Log(name)
		f.add("a b c", limited("one"))
		holder := f.expect("a")[0]
		f.expect("")
		end(holder)
		end(holder)
		f.complete(f.expect("b")[0])
		f.complete(f.expect("c")[0])
		equal(t, "the use", f.use("one"), "0+0 []")
	}
}

func TestKeysAreLimitedApartAndOverridesApply(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 1, "overrides": {"big": {"concurrency": 3}, "shut": {"concurrency": 0}}}`)
	blocked := f.add("a1 a2", limited("api:a"))[1]
	f.add("shut", limited("api:shut"))
	f.add("big1 big2 big3 big4", limited("api:big"))
	f.add("free")
	f.expect("a1 big1 big2 big3 free")
	equal(t, "the use", f.use("api"), "4+3 [big=3+1 a=1+1 shut=0+1]")
	w := f.wait(blocked.TaskID)
	equal(t, "the wait", w.Reason+": "+w.Detail, `limit: limit "api:a" has 1 of 1 slots in use`)

	l, err := f.GetLimit(f.ctx, 1, "api", KeyFilter{Key: new("a")})
	f.check(err)
	equal(t, "one key", fmt.Sprint(l.InUse, l.Waiting, len(l.Keys)), "1 1 1")
}

func TestOddKeysStayApart(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 1}`)
	long := strings.Repeat("é", 3000)
	keys := []string{"a\x00b", "a\x00c", "a\nb", "a b", "\xff", "\xfe", long + "1", long + "2", `"{,}\`, "x:y"}
	for _, key := range keys {
		f.add("first second", limited("api:"+key))
	}
	f.expect(strings.TrimSpace(strings.Repeat("first ", len(keys))))
}

func TestATaskTakesAllItsLimitsOrNone(t *testing.T) {
	f := start(t)
	f.limit("x", `{"concurrency": 1}`)
	f.limit("y", `{"concurrency": 1}`)
	f.add("y1", limited("y"))
	f.add("both", limited("x", "y", "x"))
	f.add("x1", limited("x"))
	tasks := f.expect("y1 x1")
	f.complete(tasks[0])
	f.expect("")
	equal(t, "y's use", f.use("y"), "0+1 [=0+1]")
	f.complete(tasks[1])
	f.expect("both")
	equal(t, "the use", f.use("x")+f.use("y"), "1+0 [=1+0]1+0 [=1+0]")
}

func TestWaitersOfAFullKeyGoInClaimOrder(t *testing.T) {
	f := start(t)
	f.limit("one", `{"concurrency": 1}`)
	f.add(strings.Repeat("big ", 6), limited("one"), fairKey("big"))
	holder := f.expect("big")[0]
	f.add("small small", limited("one"), fairKey("small"))
	f.add("urgent", limited("one"), priority(1))
	var served []Task
	for range 5 {
		f.complete(holder)
		tasks := f.claim(request(100))
		holder, served = tasks[0], append(served, tasks...)
	}
	equal(t, "the order", stepsOf(served), "urgent small big small big")
}

func TestAWaiterThatCannotRunSwallowsNoWakeUp(t *testing.T) {
	f := start(t)
	f.limit("one", `{"concurrency": 1}`)
	f.add("holder", limited("one"))
	holder := f.expect("holder")[0]
	f.add("unroutable", limited("one"), routing(policy.Routing{Isolation: "vm"}))
	cancelled := f.add("cancelled next", limited("one"))[0]
	f.expect("")
	f.complete(holder)
	f.cancel(cancelled.TaskID)
	f.expect("next")
}

func TestNoWindowHoldsMoreThanTheRate(t *testing.T) {
	f := start(t)
	const count, per, total = 4, 150 * time.Millisecond, 18
	f.limit("slow", `{"rate": {"count": 4, "per_ms": 150}}`)
	f.add(strings.Repeat("a ", total), limited("slow"))
	processes := []*fixture{f, connect(t, f.url, Options{})}
	var admitted []time.Time
	for i := 0; len(admitted) < total; i++ {
		r := request(1 + i%3)
		r.Wait = pgtest.Patience
		for _, task := range processes[i%2].claim(r) {
			admitted = append(admitted, task.ClaimedAt)
			f.complete(task)
		}
	}
	slices.SortFunc(admitted, time.Time.Compare)
	for i := count; i < total; i++ {
		if gap := admitted[i].Sub(admitted[i-count]); gap <= per {
			t.Fatalf("admissions %d to %d lie within %v", i-count, i, gap)
		}
	}
}

func TestAChangeAppliesAtOnceAndEvictsNobody(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 0}`)
	last := f.add("a b c d e", limited("api"))[4]
	f.expect("")
	f.limit("api", `{"concurrency": 2, "rate": {"count": 3, "per_ms": 3600000}}`)
	tasks := f.expect("a b")
	f.limit("api", `{"concurrency": 1, "rate": {"count": 3, "per_ms": 3600000}}`)
	equal(t, "the use", f.use("api"), "2+3 [=2+3]")
	f.complete(tasks[0])
	f.expect("")
	f.complete(tasks[1])
	f.complete(f.expect("c")[0])
	f.expect("")
	if w := f.wait(last.TaskID); w.Reason != "limit" || w.Until.Sub(tasks[0].ClaimedAt).Round(time.Second) != time.Hour {
		t.Fatalf("got %+v", w)
	}
	f.limit("api", `{"rate": {"count": 4, "per_ms": 3600000}}`)
	f.expect("d")
}

func TestADeferralCanHoldBackItsKeys(t *testing.T) {
	f := start(t)
	f.limit("api", `{"concurrency": 5}`)
	f.add("long", limited("api:long"))
	f.add("short", limited("api:short"))
	tasks := f.expect("long short")
	f.requeue(tasks[0], Requeuing{Verb: VerbDefer, After: time.Hour, HoldLimits: true})
	held := f.add("held", limited("api:long"))[0]
	f.add("other", limited("api:other"))
	f.expect("other")
	if w := f.wait(held.TaskID); w.Reason != "limit" || !strings.Contains(w.Detail, "held back") || w.Until.IsZero() {
		t.Fatalf("got %+v", w)
	}

	f.requeue(tasks[1], Requeuing{Verb: VerbDefer, After: 200 * time.Millisecond, HoldLimits: true})
	f.cancel(tasks[1].Lease.TaskID)
	f.add("next", limited("api:short"))
	if gap := f.expectSoon("next")[0].ClaimedAt.Sub(tasks[1].ClaimedAt); gap < 200*time.Millisecond {
		t.Fatalf("the key was held back for only %v", gap)
	}
}

func TestAMissingLimitFailsItsTasksThoughNoWorkerAsks(t *testing.T) {
	f := start(t)
	f.limit("shut", `{"concurrency": 0}`)
	f.limit("doomed", `{"concurrency": 1}`)
	f.add("running", limited("doomed"))
	running := f.expect("running")[0]
	missing := f.add("missing", limited("shut", "nope"))[0]
	smuggled := f.add("smuggled", func(t *NewTask) { t.Limits = []LimitKey{{"doomed:x", ""}} })[0]
	waiters := f.add("a b", limited("shut", "doomed:k"))
	f.expect("")
	f.run()
	equal(t, "the refusal", fmt.Sprint(f.message(missing.Flow, "task_refused")),
		`map[category:admission message:there is no limit "nope" in this namespace; create it with PUT /v1/limits/nope step:missing task:1]`)
	f.message(smuggled.Flow, "task_refused")

	f.check(f.DeleteLimit(f.ctx, 1, "doomed"))
	for _, w := range waiters {
		equal[any](t, "the category", f.message(w.Flow, "task_refused")["category"], "admission")
	}
	equal(t, "the other limit's use", f.use("shut"), "0+0 []")

	f.limit("doomed", `{"concurrency": 1}`)
	f.add("after", limited("doomed"))
	f.expect("")
	f.complete(running)
	f.expectSoon("after")
}

func TestAHoldKeepsItsLimitsUntilItIsEnded(t *testing.T) {
	f := start(t)
	f.run()
	f.limit("sync", `{"concurrency": 1}`)
	holds := f.add("first second", activity(""), limited("sync:acme"), routing(policy.Routing{Isolation: "vm"}))
	equal(t, "the grant", fmt.Sprint(f.message(holds[0].Flow, "hold_granted")), "map[step:first task:1]")
	f.add("task", limited("sync:acme"))
	f.expect("")
	equal(t, "the use", f.use("sync"), "1+2 [acme=1+2]")
	equal(t, "the reasons", f.wait(holds[0].TaskID).Reason+","+f.wait(holds[1].TaskID).Reason, ",limit")

	f.cancel(holds[0].TaskID)
	f.message(holds[1].Flow, "hold_granted")
	f.cancel(holds[1].TaskID)
	f.expect("task")
}

func TestLimitsAreKeptByNameAndNamespace(t *testing.T) {
	f := start(t)
	for i, name := range []string{"b", "a-1", "a", "a.1", "b"} {
		l, created, err := f.PutLimit(f.ctx, 1, name, []byte(`{"concurrency": 2}`))
		if err != nil || created != (i < 4) || l.Name != name || *l.Concurrency != 2 {
			t.Fatalf("%s: got %+v, %v, %v", name, l, created, err)
		}
	}
	f.budget("c", `{"dimensions": {"tokens": {"hard": 1}}}`)
	for after, want := range map[string]string{"": "[a a-1 a.1]", "a": "[a-1 a.1 b]", "b": "[]"} {
		limits, err := f.ListLimits(f.ctx, 1, after, 3)
		f.check(err)
		equal(t, "the page", fmt.Sprint(column(limits, func(l wire.Limit) string { return l.Name })), want)
	}
	_, err := f.GetLimit(f.ctx, 2, "a", KeyFilter{})
	for _, err := range []error{err, f.DeleteLimit(f.ctx, 2, "a"), f.DeleteLimit(f.ctx, 1, "c"), f.DeleteLimit(f.ctx, 1, "a\x00")} {
		equal(t, "not found", fault.Is(err, fault.NotFound), true)
	}
}

func TestAViewShowsOnlyTheBusiestKeys(t *testing.T) {
	f := start(t)
	f.limit("shut", `{"concurrency": 0}`)
	f.add(strings.Repeat("a ", MaxKeysShown+5), func(t *NewTask) { t.Limits = []LimitKey{{"shut", t.Flow.String()}} })
	f.add("a a", limited("shut:zebra"))
	l, err := f.GetLimit(f.ctx, 1, "shut", KeyFilter{})
	f.check(err)
	equal(t, "the view", fmt.Sprintln(l.Waiting, len(l.Keys), l.MoreKeys, l.Keys[0].Key), "107 100 true zebra\n")
}

func TestANonsensicalLimitIsRefused(t *testing.T) {
	f := start(t)
	for body, pointer := range map[string]string{
		`{}`:                          "",
		`{"concurrency": -1}`:         "/concurrency",
		`{"concurrency": 1.5}`:        "/concurrency",
		`{"concurrency": 2147483648}`: "/concurrency",
		`{"concurency": 1}`:           "/concurency",
		`{"rate": {"count": 1}}`:      "/rate/per_ms",
		`{"rate": {"per_ms": 1}}`:     "/rate/count",
		`{"rate": {"count": 1, "per_ms": 9000000000000000000}}`:           "/rate/per_ms",
		`{"concurrency": 1, "overrides": {"a/b": {}}}`:                    "/overrides/a~1b",
		`{"concurrency": 1, "overrides": {"a": {"concurrency": -1}}}`:     "/overrides/a/concurrency",
		`{"concurrency": 1, "overrides": {"\u0000": {"concurrency": 1}}}`: "/overrides/\x00",
	} {
		_, _, err := f.PutLimit(f.ctx, 1, "api", []byte(body))
		refusedAt(t, body, err, pointer)
	}
	_, _, err := f.PutLimit(f.ctx, 1, "a:b", []byte(`{"concurrency": 1}`))
	refusedAt(t, "a bad name", err, "")
	equal(t, "stored rules", f.number(`SELECT count(*) FROM rule`), 0)
}
