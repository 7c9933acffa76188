package queue

import (
	"encoding/json"
	"errors"
	"net/url"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestALeaseSurvivesAURL(t *testing.T) {
	lease := Lease{newTask("a").TaskID, 7}
	lease.Seq = 1<<48 + 5
	equal(t, "the escaped lease", url.QueryEscape(lease.String()), lease.String())
	parsed, err := ParseLease(lease.String())
	if err != nil || parsed != lease {
		t.Fatalf("got %v, %v", parsed, err)
	}
	for _, text := range []string{"", "lease", lease.String() + "AAAA", lease.String()[1:], "!" + lease.String()[1:]} {
		if _, err := ParseLease(text); !fault.Is(err, fault.NotFound) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// expectLost checks that both a write and a renewal are refused for a reason.
func (f *fixture) expectLost(lease Lease, want Reason) {
	f.t.Helper()
	equal(f.t, "the write's reason", f.report(Write{lease, 1, VerbAwait}, nil).Lost, want)
	_, err := f.Renew(f.ctx, Renewal{Lease: lease, Namespace: 1})
	if refusal := fault.As(err); refusal == nil || refusal.Code != "lease_lost" || refusal.Fields["reason"] != string(want) {
		f.t.Fatalf("the renewal gave %v, want %s", err, want)
	}
}

func TestALiveLeaseSaysWhoHoldsIt(t *testing.T) {
	f := start(t)
	f.add("a", func(t *NewTask) { t.Metadata, t.Timeout = []byte("metadata"), time.Minute })
	task := f.expect("a")[0]
	equal(t, "the timeout", task.TimeoutAt.Sub(task.ClaimedAt), time.Minute)
	s := f.report(Write{task.Lease, 1, VerbComplete}, nil)
	if !s.Live() || s.Step != "a" || s.Activity != "work" || s.Worker != "w" || !s.ClaimedAt.Equal(task.ClaimedAt) || string(s.Metadata) != "metadata" {
		t.Fatalf("got %+v", s)
	}
}

func TestAnExpiredLeaseIsRefusedBeforeAndAfterATakeOver(t *testing.T) {
	f := start(t)
	f.add("a b")
	first := f.expect("a b")[0]
	f.expire(first)
	f.expectLost(first.Lease, Expired)
	overdue, err := f.Overdue(f.ctx, 10)
	if err != nil || len(overdue) != 1 || overdue[0] != first.Lease {
		t.Fatalf("overdue: %v, %v", overdue, err)
	}
	equal(t, "the worker, for the reclaim", f.report(Write{Lease: first.Lease}, nil).Worker, "w")

	f.requeue(first, Requeuing{Verb: VerbExpired})
	f.expectLost(first.Lease, Expired)
	second := f.expect("a")[0]
	equal(t, "the epoch", second.Lease.Epoch, first.Lease.Epoch+1)
	f.expectLost(first.Lease, TakenOver)
	f.complete(second)
	f.expectLost(first.Lease, TakenOver)
	equal(t, "a late result is a repeat", f.report(Write{first.Lease, 1, VerbComplete}, nil).Repeat, false)
}

func TestARefusalSaysHowTheLeaseEnded(t *testing.T) {
	f := start(t)
	f.add("cancelled completed released")
	f.add("slow", func(t *NewTask) { t.Timeout = time.Nanosecond })
	tasks := f.expect("cancelled completed released slow")
	f.cancel(tasks[0].Lease.TaskID)
	f.expectLost(tasks[0].Lease, Cancelled)
	f.complete(tasks[1])
	f.expectLost(tasks[1].Lease, Gone)
	f.requeue(tasks[2], Requeuing{Verb: VerbRelease})
	f.expectLost(tasks[2].Lease, Gone)
	f.expectLost(Lease{newTask("unknown").TaskID, 1}, Gone)

	pgtest.Eventually(t, "the timeout", func() bool {
		overdue, err := f.Overdue(f.ctx, 10)
		return err == nil && len(overdue) == 1
	})
	f.expectLost(tasks[3].Lease, TimedOut)
	f.tx(func(tx *db.Tx) error { return f.End(f.ctx, tx, []Ending{{tasks[3].Lease.TaskID, VerbTimedOut}}) })
	f.expectLost(tasks[3].Lease, TimedOut)
}

func TestARepeatedWriteIsRecognised(t *testing.T) {
	f := start(t)
	f.add("a b")
	tasks := f.expect("a b")
	f.complete(tasks[0])
	f.requeue(tasks[1], Requeuing{Verb: VerbRelease})
	f.expect("b")
	equal(t, "complete repeats", f.report(Write{tasks[0].Lease, 1, VerbComplete}, nil).Repeat, true)
	equal(t, "release repeats", f.report(Write{tasks[1].Lease, 1, VerbRelease}, nil).Repeat, true)
	equal(t, "another namespace's repeat", f.report(Write{tasks[0].Lease, 2, VerbComplete}, nil).Lost, Foreign)
}

func TestAnotherNamespaceCannotUseALease(t *testing.T) {
	f := start(t)
	f.add("a")
	lease := f.expect("a")[0].Lease
	if s := f.report(Write{lease, 2, VerbComplete}, nil); s.Lost != Foreign || s.Current {
		t.Fatalf("got %+v", s)
	}
	_, err := f.Renew(f.ctx, Renewal{Lease: lease, Namespace: 2})
	equal(t, "not found", fault.Is(err, fault.NotFound), true)
}

// whileFenced runs during while another transaction holds a task, and waits for it after the commit.
func (f *fixture) whileFenced(task Task, during func(), until func() bool) {
	done := make(chan struct{})
	f.report(Write{Lease: task.Lease}, func(*db.Tx) error {
		go func() {
			defer close(done)
			during()
		}()
		pgtest.Eventually(f.t, "the other write", until)
		return nil
	})
	<-done
}

func TestFenceReadsTheClockAfterItHasTheLock(t *testing.T) {
	f := start(t)
	f.add("a")
	task := f.expect("a")[0]
	second := make(chan Standing, 1)
	f.report(Write{Lease: task.Lease}, func(tx *db.Tx) error {
		go func() {
			defer close(second)
			second <- f.report(Write{task.Lease, 1, VerbComplete}, nil)
		}()
		pgtest.Eventually(t, "the second write to wait", func() bool {
			return f.number(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`) > 0
		})
		_, err := tx.Exec(f.ctx, `UPDATE task SET lease_until = clock_timestamp()`) // it expires during that wait
		return err
	})
	equal(t, "the reason", (<-second).Lost, Expired)
}

func TestARenewalThatMeetsALockIsNotLost(t *testing.T) {
	f := start(t)
	f.add("a")
	task := f.expect("a")[0]
	f.exec(`UPDATE task SET lease_until = now() + interval '30 minutes'`)
	renewal := Renewal{Lease: task.Lease, Namespace: 1, Progress: json.RawMessage(`{"done":3}`)}
	var (
		renewed time.Duration
		err     error
	)
	f.whileFenced(task, func() { renewed, err = f.Renew(f.ctx, renewal) }, func() bool {
		skipped, err := f.renewals.Do(f.ctx, renewal)
		f.tx(func(tx *db.Tx) error {
			s, _, err := f.TryFence(f.ctx, tx, []Write{{Lease: task.Lease}})
			equal(t, "busy", err == nil && s[0].Busy && !s[0].Live(), true)
			return err
		})
		return skipped == nil && err == nil
	})
	f.check(err)
	equal(t, "the length", renewed, time.Hour)
	equal(t, "extended leases", f.number(`SELECT count(*) FROM task WHERE lease_until > now() + interval '50 minutes'`), 1)

	_, err = f.Renew(f.ctx, Renewal{Lease: task.Lease})
	f.check(err)
	w := f.wait(task.Lease.TaskID)
	equal(t, "the wait", w.Reason+" "+string(w.Progress), `running {"done":3}`)
}

func TestABadHeartbeatIsRefusedWithItsPointer(t *testing.T) {
	f := start(t)
	_, err := f.Renew(f.ctx, Renewal{Usage: Usage{"to/kens": -1}})
	refusedAt(t, "negative usage", err, "/usage/to~1kens")
	_, err = f.Renew(f.ctx, Renewal{Usage: Usage{"a\x00": 1}})
	refusedAt(t, "NUL", err, "/usage/a\x00")
	_, err = f.Renew(f.ctx, Renewal{Progress: make([]byte, MaxProgressBytes+1)})
	equal(t, "too large", fault.Is(err, fault.TooLarge), true)
}

func TestEndActivitiesSparesHoldsAndLaterTasks(t *testing.T) {
	f := start(t)
	tasks := []NewTask{newTask("hold", activity("")), newTask("running"), newTask("queued"), newTask("undo")}
	flow := tasks[0].Flow
	for i := range tasks {
		tasks[i].TaskID = TaskID{flow, int64(i + 1)}
	}
	f.tx(func(tx *db.Tx) error { return f.Enqueue(f.ctx, tx, tasks) })
	running := f.expectFor(request(1), "running")[0]
	f.tx(func(tx *db.Tx) error {
		return errors.Join(f.EndActivities(f.ctx, tx, []TaskRange{{flow, 0, 3}}), f.MarkCheckpoints(f.ctx, tx, []TaskID{{flow, 4}}))
	})
	f.expectLost(running.Lease, Cancelled)
	equal(t, "it has checkpoints", f.expect("undo")[0].HasCheckpoints, true)
	equal(t, "the hold's step", f.wait(tasks[0].TaskID).Step, "hold")
}
