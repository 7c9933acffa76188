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
		k := f.kinds[r.kindKey()]
		return k != nil && len(k.waiters) == 1 && !k.claiming && !k.stale
	})
	return answer
}

// The poll may take the round instead, so the test goes on until a claim has ridden.
func TestAClaimThatRidesSharesTheCommitAndKeepsTheOrder(t *testing.T) {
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

func TestAClaimOutlivesTheFailedTransactionThatItRodeWith(t *testing.T) {
	f := start(t)
	pgtest.Eventually(t, "a claim meets a transaction's failure", func() bool {
		answer := f.waiting()
		var rideErr error
		err := f.db.Tx(f.ctx, func(tx *db.Tx) error {
			twice := newTask("undone")
			f.check(f.Enqueue(f.ctx, tx, []NewTask{twice, twice}))
			rideErr = f.ClaimWith(f.ctx, tx)
			return rideErr
		})
		equal(t, "the transaction's success", err == nil, false)
		f.add("next")
		equal(t, "the claimed step", stepsOf(<-answer), "next")
		return errors.Is(err, rideErr)
	})
}

func TestAClaimOutlivesAPanicInTheTransactionThatItRodeWith(t *testing.T) {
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

func TestAnEchoHidesNoOtherHint(t *testing.T) {
	k := newKind(&Queue{}, request(1))
	topic := taskTopic(1, "work")
	k.echoes = []string{topic}
	k.hear(topic, &k.stale)
	equal(t, "stale after one hint", k.stale, false)
	k.hear(topic, &k.stale)
	equal(t, "stale after two", k.stale, true)
}
