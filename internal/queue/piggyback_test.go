package queue

import (
	"errors"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// waiting starts a claim for one task, and returns once it waits.
func (f *fixture) waiting() <-chan []Task {
	r, answer := request(1), make(chan []Task, 1)
	r.Wait = pgtest.Patience
	go func() {
		tasks, _ := f.Claim(f.ctx, r)
		answer <- tasks
	}()
	pgtest.Eventually(f.t, "the claim waits", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		g := f.groups[r.groupKey()]
		return g != nil && len(g.waiters) == 1 && !g.claiming && !g.mayHaveTasks
	})
	return answer
}

// The poll may claim first, so the test goes on until a claim has piggybacked.
func TestAPiggybackedClaimSharesTheCommitAndKeepsTheOrder(t *testing.T) {
	f := start(t)
	pgtest.Eventually(t, "a claim shares a commit", func() bool {
		f.exec(`DELETE FROM task`)
		answer := f.waiting()
		f.tx(func(tx *db.Tx) error {
			f.check(f.Enqueue(f.ctx, tx, []NewTask{newTask("low"), newTask("high", priority(1))}))
			return f.ClaimWith(f.ctx, tx)
		})
		equal(t, "the claimed step", stepsOf(<-answer), "high")
		return f.number(`SELECT count(DISTINCT xmin::text) FROM task`) == 1
	})
}

func TestAPiggybackedClaimOutlivesItsTransactionsFailure(t *testing.T) {
	f := start(t)
	pgtest.Eventually(t, "a claim meets a transaction's failure", func() bool {
		answer := f.waiting()
		var claimErr error
		err := f.db.Tx(f.ctx, func(tx *db.Tx) error {
			twice := newTask("undone")
			f.check(f.Enqueue(f.ctx, tx, []NewTask{twice, twice}))
			claimErr = f.ClaimWith(f.ctx, tx)
			return claimErr
		})
		equal(t, "the transaction's success", err == nil, false)
		f.add("next")
		equal(t, "the claimed step", stepsOf(<-answer), "next")
		return errors.Is(err, claimErr)
	})
}

func TestAPiggybackedClaimOutlivesAPanicInItsTransaction(t *testing.T) {
	f := start(t)
	pgtest.Eventually(t, "a claim shares a commit", func() bool {
		f.exec(`DELETE FROM task`)
		answer := f.waiting()
		func() {
			defer func() { equal(t, "the panic", recover(), any("a bug")) }()
			f.tx(func(tx *db.Tx) error {
				tx.AfterCommit(func() { panic("a bug") })
				f.check(f.Enqueue(f.ctx, tx, []NewTask{newTask("a"), newTask("b")}))
				return f.ClaimWith(f.ctx, tx)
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
