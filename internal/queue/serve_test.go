package queue

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	dto "github.com/prometheus/client_model/go"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// waiting starts a claim, and returns once it waits or has its answer.
func (f *fixture) waiting(r Request) <-chan []Task {
	answer := make(chan []Task, 1)
	r.Wait = pgtest.Patience
	go func() {
		tasks, _ := f.Claim(f.ctx, r)
		answer <- tasks
	}()
	pgtest.Eventually(f.t, "the claim waits", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		g := f.groups[r.groupKey()]
		return len(answer) > 0 || g != nil && len(g.waiters) == 1 && !g.claiming && !g.mayHaveTasks
	})
	return answer
}

func (f *fixture) serve(tasks ...NewTask) {
	f.tx(func(tx *db.Tx) error { return f.Serve(f.ctx, tx, tasks, 0) })
}

func (f *fixture) handedOver() int {
	var counter dto.Metric
	f.check(f.metrics.handed.Write(&counter))
	return int(counter.GetCounter().GetValue())
}

func atHand(t *NewTask) { t.InputJSON = t.Input }

// The poll may claim first, so these tests go on until a lease has shared a commit.
func TestNewTasksGoToAWaiterInTheirOwnCommitAsAClaimWouldGiveThem(t *testing.T) {
	task := func(step string, options ...option) NewTask { return newTask(step, append(options, atHand)...) }
	for name, c := range map[string]struct {
		tasks  []NewTask
		room   int
		want   string
		handed int
	}{
		"all fit":                  {[]NewTask{task("a"), task("b", fairKey("other"))}, 2, "a b", 2},
		"one lane":                 {[]NewTask{task("a"), task("b"), task("c")}, 2, "a b", 2},
		"priorities compete":       {[]NewTask{task("low"), task("high", priority(1))}, 1, "high", 0},
		"a limit":                  {[]NewTask{task("a", limited("one:k")), task("b", limited("one:k"))}, 2, "a", 0},
		"an input of unknown size": {[]NewTask{newTask("a")}, 1, "a", 0},
		"others' tasks": {[]NewTask{
			task("paused", func(t *NewTask) { t.Paused = true }), task("foreign", namespace(2)), task("other", activity("other")),
			task("gpu", routing(policy.Routing{Capabilities: []string{"gpu"}})), task("vm", routing(policy.Routing{Isolation: "vm"})),
			task("far", routing(policy.Routing{Locality: "far"})), task("a"),
		}, 8, "a", 1},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t)
			f.limit("one", `{"concurrency": 1}`)
			pgtest.Eventually(t, "a lease shares a commit", func() bool {
				f.exec(`DELETE FROM task`)
				answer, before := f.waiting(request(c.room)), f.handedOver()
				f.serve(c.tasks...)
				equal(t, "the steps", stepsOf(<-answer), c.want)
				equal(t, "the leases", f.number(`SELECT count(*) FROM task WHERE state = 'running'`), len(strings.Fields(c.want)))
				return f.number(`SELECT count(DISTINCT xmin::text) FROM task`) == 1 && f.handedOver()-before == c.handed
			})
		})
	}
}

func TestAHandedOverTaskIsStoredAndDescribedAsAClaimedOneIs(t *testing.T) {
	f := start(t)
	run := func(options ...option) (Task, string) {
		f.exec(`DELETE FROM task`)
		answer := f.waiting(request(1))
		f.serve(newTask("a", append(options, func(t *NewTask) { t.Timeout, t.Metadata, t.FairnessKey = time.Minute, []byte("{}"), "k" })...))
		task := (<-answer)[0]
		equal(t, "its timeout", task.TimeoutAt.Sub(task.ClaimedAt), time.Minute)
		var row string
		f.check(f.db.Pool.QueryRow(f.ctx, `SELECT (to_jsonb(t) - '{flow_uid,queued_at,visible_at,place,claim_token,claimed_at,lease_until,timeout_at}'::text[])::text
			|| (lease_until - claimed_at) || (timeout_at - claimed_at) || (claimed_at = $1) FROM task t`, task.ClaimedAt).Scan(&row))
		f.complete(task)
		task.Lease.Flow, task.ClaimedAt, task.TimeoutAt, task.SentAt = uuid.Nil, time.Time{}, time.Time{}, time.Time{}
		return task, row
	}
	claimed, claimedRow := run()
	pgtest.Eventually(t, "a task is handed over", func() bool {
		handed, handedRow := run(atHand)
		equal(t, "the task", fmt.Sprint(handed), fmt.Sprint(claimed))
		equal(t, "the row", handedRow, claimedRow)
		return f.handedOver() > 0
	})
}

// A flow whose every step is handed over must not keep the worker from a task whose hint was lost.
func TestHandoversDoNotPutOffThePoll(t *testing.T) {
	f := start(t)
	f.add("first")
	f.expect("first")
	answer := f.waiting(request(2))
	f.exec(`UPDATE task SET state = 'ready', lease_until = NULL, step = 'unannounced'`)
	for deadline := time.Now().Add(pgtest.Patience); time.Now().Before(deadline); {
		f.serve(newTask("next", atHand))
		if strings.Contains(stepsOf(<-answer), "unannounced") {
			return
		}
		answer = f.waiting(request(2))
	}
	t.Fatal("the task was never claimed")
}

func TestAWaitersRoomIsReadWhenItIsServed(t *testing.T) {
	f := start(t)
	var room atomic.Int32
	r := request(1)
	r.Room = func() (int, int) { return int(room.Load()), 0 }
	answer := f.waiting(r)
	room.Store(2)
	f.add("a b c")
	equal(t, "the steps", stepsOf(<-answer), "a b")
}

func TestAServedWaiterOutlivesItsTransactionsFailure(t *testing.T) {
	for _, undone := range []NewTask{newTask("claimed"), newTask("handed", atHand)} {
		t.Run(undone.Step, func(t *testing.T) {
			f := start(t)
			pgtest.Eventually(t, "a waiter meets a transaction's failure", func() bool {
				answer := f.waiting(request(1))
				var serveErr error
				err := f.db.Tx(f.ctx, func(tx *db.Tx) error {
					serveErr = f.Serve(f.ctx, tx, []NewTask{undone, undone}, 0)
					return serveErr
				})
				equal(t, "the transaction's success", err == nil, false)
				f.add("next")
				equal(t, "the claimed step", stepsOf(<-answer), "next")
				return errors.Is(err, serveErr)
			})
		})
	}
}

func TestAServedWaiterOutlivesAPanicInItsTransaction(t *testing.T) {
	f := start(t)
	pgtest.Eventually(t, "a lease shares a commit", func() bool {
		f.exec(`DELETE FROM task`)
		answer := f.waiting(request(1))
		func() {
			defer func() { equal(t, "the panic", recover(), any("a bug")) }()
			f.tx(func(tx *db.Tx) error {
				tx.AfterCommit(func() { panic("a bug") })
				return f.Serve(f.ctx, tx, []NewTask{newTask("a"), newTask("b")}, 0)
			})
		}()
		equal(t, "the claimed step", stepsOf(<-answer), "a")
		return f.number(`SELECT count(DISTINCT xmin::text) FROM task`) == 1
	})
}

func TestSkippingOurOwnHintHidesNoOther(t *testing.T) {
	g := newClaimGroup(&Queue{}, request(1))
	topic := taskTopic(1, "work")
	g.ownHints = []string{topic}
	g.onHint(topic, &g.mayHaveTasks)
	equal(t, "a claim is due after one hint", g.mayHaveTasks, false)
	g.onHint(topic, &g.mayHaveTasks)
	equal(t, "a claim is due after two", g.mayHaveTasks, true)
}
