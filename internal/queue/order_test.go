package queue

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// eachWay runs a test of order with single and batched claims, and with tasks that
// are unlimited, share one key, or have a key each: the order must be the same.
func eachWay(t *testing.T, test func(t *testing.T, add func(string, ...option), drain func() string)) {
	f := start(t)
	for ns := range int32(2) {
		_, _, err := f.PutLimit(f.ctx, ns+1, "wide", []byte(`{"concurrency": 100000}`))
		f.check(err)
	}
	for i, keys := range []string{"no key", "one key", "a key each"} {
		for _, most := range []int{1, 4, 100} {
			t.Run(fmt.Sprintf("%s, %d at a time", keys, most), func(t *testing.T) {
				f := &fixture{Queue: f.Queue, t: t, ctx: f.ctx}
				r := request(most)
				r.Namespace, r.Activities = AllNamespaces, []string{fmt.Sprintf("work-%d-%d", i, most)}
				key := func(task *NewTask) {
					task.Limits = [][]LimitKey{nil, {{"wide", ""}}, {{"wide", task.Flow.String()}}}[i]
				}
				test(t,
					func(steps string, options ...option) {
						f.add(steps, append(options, activity(r.Activities[0]), key)...)
					},
					func() string { return stepsOf(f.drain(r)) })
			})
		}
	}
}

// takeTurns checks that while all the groups have tasks, each run of as many grants serves every one.
func takeTurns(t *testing.T, steps string, turns int, groups ...string) {
	t.Helper()
	grants := strings.Fields(steps)[:turns*len(groups)]
	for i := range len(grants) - len(groups) + 1 {
		if run := slices.Sorted(slices.Values(grants[i : i+len(groups)])); !slices.Equal(run, groups) {
			t.Fatalf("%v do not take turns in %q", groups, steps)
		}
	}
}

func TestHigherPriorityGoesFirstThenTheOldest(t *testing.T) {
	eachWay(t, func(t *testing.T, add func(string, ...option), drain func() string) {
		add("least", priority(math.MinInt32))
		add("a b c")
		add("below", priority(-1))
		add("most", priority(math.MaxInt32))
		add("d e")
		add("above", priority(1))
		equal(t, "the order", drain(), "most above a b c d e below least")
	})
}

func TestClassesTakeTurnsWhateverTheirPriority(t *testing.T) {
	eachWay(t, func(t *testing.T, add func(string, ...option), drain func() string) {
		add(strings.Repeat("i ", 9), class(policy.Interactive), priority(9))
		add(strings.Repeat("s ", 4))
		add(strings.Repeat("b ", 4), class(policy.Background), priority(-9))
		equal(t, "the order", drain(), strings.Repeat("i s b ", 4)+"i i i i i")
	})
}

func TestFairnessKeysTakeTurns(t *testing.T) {
	eachWay(t, func(t *testing.T, add func(string, ...option), drain func() string) {
		add(strings.Repeat("big ", 20), fairKey("big"))
		add(strings.Repeat("none ", 4))
		add(strings.Repeat("small ", 4), fairKey("small"))
		steps := drain()
		takeTurns(t, steps, 4, "big", "none", "small")
		equal(t, "the count", len(strings.Fields(steps)), 28)
	})
}

func TestNamespacesTakeTurnsBeforePriorityCounts(t *testing.T) {
	eachWay(t, func(t *testing.T, add func(string, ...option), drain func() string) {
		for i := range 8 {
			add("one", priority(100), fairKey(fmt.Sprint(i)))
		}
		add("two two two", namespace(2))
		takeTurns(t, drain(), 3, "one", "two")
	})
}

func TestUrgentWorkDoesNotResetTheTurnsBelowIt(t *testing.T) {
	f := start(t)
	f.limit("wide", `{"concurrency": 1000}`)
	for _, limits := range []option{limited(), limited("wide")} {
		for _, key := range []string{"a", "b", "c"} {
			f.add(key+" "+key, fairKey(key), limits)
		}
		var served []Task
		for range 6 {
			f.add("urgent", priority(1), limits)
			f.expectFor(request(1), "urgent")
			served = append(served, f.claim(request(1))...)
		}
		takeTurns(t, stepsOf(served), 2, "a", "b", "c")
	}
}

func TestOneOrderSpansActivitiesAndLimits(t *testing.T) {
	f := start(t)
	f.limit("wide", `{"concurrency": 10}`)
	f.add("a")
	f.add("b", activity("other"), limited("wide"))
	f.add("c", activity("other"))
	f.add("d", activity("other"), limited("wide"))
	f.add("e", limited("wide"))
	f.add("never", activity("third"))
	f.add("f")
	f.add("first", activity("other"), priority(1))
	r := request(100)
	r.Activities = []string{"work", "other"}
	f.expectFor(r, "first a b c d e f")
}

func TestAWorkerGetsOnlyItsNamespacesTasks(t *testing.T) {
	f := start(t)
	f.add("theirs", namespace(2))
	f.add("ours")
	f.expect("ours")
}

func TestATaskNeedsAClass(t *testing.T) {
	f := start(t)
	err := f.db.Tx(f.ctx, func(tx *db.Tx) error { return f.Enqueue(f.ctx, tx, []NewTask{newTask("a", class(""))}) })
	if err == nil || !strings.Contains(err.Error(), "class") {
		t.Fatalf("got %v", err)
	}
}

func TestDeferredWorkWaitsAndThenOvertakesNothing(t *testing.T) {
	f := start(t)
	f.add("long short")
	tasks := f.expect("long short")
	f.add("ready")
	f.requeue(tasks[0], Requeuing{Verb: VerbDefer, After: time.Hour})
	f.requeue(tasks[1], Requeuing{Verb: VerbDefer, After: time.Millisecond})
	pgtest.Eventually(t, "the deferral's end", func() bool { return f.wait(tasks[1].Lease.TaskID).Reason == "queued" })
	f.add("later")
	f.expect("ready short later")
	if w := f.wait(tasks[0].Lease.TaskID); w.Reason != "deferred" || w.Until.Sub(w.Since).Round(time.Minute) != time.Hour {
		t.Fatalf("got %+v", w)
	}
}

func TestAReleasedTaskKeepsItsPlaceInABusyLane(t *testing.T) {
	f := start(t)
	f.add("first " + strings.Repeat("x ", 2*busyLaneTasks))
	f.exec(`UPDATE task SET place = fn.lane_of(place) || timestamptz_send(visible_at - interval '1 hour')`)
	first := f.claim(request(busyLaneTasks + 10))[0]
	f.expectFor(request(1), "x")
	f.requeue(first, Requeuing{Verb: VerbRelease})
	f.add("urgent", priority(1))
	f.add("last", priority(-1))
	f.expectFor(request(3), "urgent first x")
	rest := f.drain(request(100))
	equal(t, "the rest", len(rest), busyLaneTasks-10)
	equal(t, "the last", rest[len(rest)-1].Step, "last")
}

func TestADeferredTaskWokenLateIsFoundInABusyLane(t *testing.T) {
	f := start(t)
	f.add("late " + strings.Repeat("x ", busyLaneTasks))
	f.requeue(f.drain(request(MaxClaim))[0], Requeuing{Verb: VerbDefer, After: time.Hour})
	f.exec(`UPDATE task SET visible_at = now() - interval '1 s', place = fn.lane_of(place) || timestamptz_send(now() - interval '1 s')
		WHERE step = 'late'`)
	f.expect("late")
}

func TestRoutingNeedsEveryCapabilityAndTheSameIsolation(t *testing.T) {
	f := start(t)
	f.add("both", routing(policy.Routing{Capabilities: []string{"big", "gpu"}}))
	f.add("gpu", routing(policy.Routing{Capabilities: []string{"gpu"}}))
	vm := f.add("vm", routing(policy.Routing{Isolation: "vm"}))[0]
	f.add("any")
	r := request(100)
	r.Capabilities, r.Isolation = []string{"gpu", "spare"}, "container"
	f.expectFor(r, "gpu any")
	if w := f.wait(vm.TaskID); w.Reason != "no_worker" || !strings.Contains(w.Detail, `isolation level "vm"`) {
		t.Fatalf("got %+v", w)
	}
	r.Capabilities, r.Isolation, r.Max = []string{"gpu", "big"}, "vm", 1
	f.expectFor(r, "both")
	equal(t, "the reason", f.wait(vm.TaskID).Reason, "queued")
	f.expectFor(r, "vm")
}

func TestWorkersElsewhereGetATaskOnlyAfterTheHeadStart(t *testing.T) {
	f := start(t)
	f.limit("wide", `{"concurrency": 10}`)
	eu := routing(policy.Routing{Locality: "eu"})
	f.add("near", eu)
	r := request(1)
	r.Locality = "eu"
	f.expectFor(r, "near")

	f.add("far", eu)
	f.add("limited", eu, limited("wide"))
	r.Locality, r.Wait = "us", pgtest.Patience
	f.expectFor(r, "far")
	f.expectFor(r, "limited")
	equal(t, "tasks that went elsewhere too soon",
		f.number(`SELECT count(*) FROM task WHERE step <> 'near' AND claimed_at < visible_at + interval '2 s'`), 0)
}

func TestALockedTaskHoldsUpNoOther(t *testing.T) {
	f := start(t)
	locked := f.add("locked", priority(1))[0]
	f.add("free")
	f.tx(func(tx *db.Tx) error {
		idle, err := f.Idle(f.ctx, tx, locked.Flow, locked.Seq)
		f.check(err)
		equal(t, "idle", idle[0], true)
		f.expect("free")
		return err
	})
	f.expect("locked")
}

func TestPauseKeepsAFlowsTasksBackUntilResume(t *testing.T) {
	f := start(t)
	f.limit("one", `{"concurrency": 1}`)
	tasks := f.add("running", limited("one"))
	running := f.expect("running")[0]
	tasks = append(tasks, f.add("ready")[0], f.add("gated", limited("one"))[0])
	f.tx(func(tx *db.Tx) error { return f.Pause(f.ctx, tx, allTasks(flowsOf(tasks)...)) })
	tasks = append(tasks, f.add("born", func(t *NewTask) { t.Paused = true })...)
	equal(t, "the running task's lease is live", f.report(Write{Lease: running.Lease}, nil).Live(), true)
	f.requeue(running, Requeuing{Verb: VerbRelease})
	f.add("other", limited("one"))
	f.complete(f.expect("other")[0])
	equal(t, "the detail", f.wait(tasks[1].TaskID).Detail, "the flow is paused; resume it")

	f.tx(func(tx *db.Tx) error { return f.Resume(f.ctx, tx, allTasks(flowsOf(tasks)...)) })
	f.complete(f.expect("running ready born")[0])
	f.expect("gated")
}

func TestTurnsStayBounded(t *testing.T) {
	f := start(t)
	tasks := make([]NewTask, 400)
	for i := range tasks {
		tasks[i] = newTask("a", priority(int32(i)))
	}
	f.tx(func(tx *db.Tx) error { return f.Enqueue(f.ctx, tx, tasks) })
	equal(t, "tasks", len(f.drain(request(100))), len(tasks))
	f.Close()
	for _, g := range f.groups {
		if size := len(g.cursor.turns); size > maxTurnBytes {
			t.Fatalf("the turns take %d bytes", size)
		}
	}
}
