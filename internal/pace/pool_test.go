package pace

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// fill takes amounts for a holder until it is refused.
func fill(p *Pool, holder Holder, amount int) (shares []*Share) {
	for {
		share := p.Share(holder)
		if !share.TryResize(amount) {
			return shares
		}
		shares = append(shares, &share)
	}
}

func TestALoneHolderGetsMostOfAPoolAndNeverAll(t *testing.T) {
	p := NewPool(6400)
	if n := len(fill(p, Holder{Namespace: 1}, 1)); n != 4900 {
		t.Errorf("the first holder got %d", n)
	}
	if n := len(fill(p, Holder{Namespace: 2}, 1)); n < 600 {
		t.Errorf("the second holder got %d", n)
	}
}

func TestManyHoldersLeaveRoomForUrgentAndSmallAmounts(t *testing.T) {
	p := NewPool(6400)
	for namespace := range int32(100) {
		fill(p, Holder{Namespace: namespace}, 101)
	}
	if len(fill(p, Holder{Namespace: 0}, 100)) == 0 {
		t.Error("large amounts left nothing for the same holder's small ones")
	}
	for namespace := range int32(100) {
		fill(p, Holder{Namespace: namespace}, 1)
	}
	if n := len(fill(p, Holder{Namespace: 0, Urgent: true}, 1)); n < 700 || p.Used() > p.Size() {
		t.Errorf("an urgent holder got %d, and %d are used", n, p.Used())
	}
}

func TestAHolderDoesNotWaitBehindAnothersLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, busy := NewPool(6400), Holder{Namespace: 1}
		held := fill(p, busy, 200)
		ctx, cancel := context.WithCancel(t.Context())
		outcomes := make(chan error, 10)
		for range cap(outcomes) {
			go func() {
				share := p.Share(busy)
				outcomes <- share.Await(ctx, 200)
				<-ctx.Done()
				share.Release()
			}()
		}
		synctest.Wait()
		other := p.Share(Holder{Namespace: 2})
		if !other.TryResize(200) || len(outcomes) > 0 {
			t.Fatalf("the other holder got %d, and %d waiters were served", other.Amount(), len(outcomes))
		}
		other.Release()
		held[0].Release()
		if synctest.Wait(); len(outcomes) != 1 || <-outcomes != nil {
			t.Error("one release must serve one waiter")
		}
		cancel()
		synctest.Wait()
		for _, share := range held {
			share.Release()
		}
		if p.Used() != 0 || len(p.held)+len(p.waiting) != 0 {
			t.Errorf("%d are still used, with %v held and %v waiting", p.Used(), p.held, p.waiting)
		}
	})
}

func TestAnAmountOverThePoolsSizeIsServedAlone(t *testing.T) {
	if n := len(fill(NewPool(6400), Holder{}, 1<<30)); n != 1 {
		t.Errorf("%d were served", n)
	}
}

func TestALoadWithoutRoomWaitsHoldingNothingAndBeginsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const row = 1 << 20
		p := NewPool(32 * row)
		other := p.Share(Holder{})
		other.TryResize(16 * row)
		account, tries := NewAccount(p.Share(Holder{})), 0
		load := func() error {
			tries++
			return errors.Join(account.Charge(row), account.Charge(row))
		}
		brief, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := account.Load(brief, load); !errors.Is(err, ErrNoRoom) || p.Used() != 16*row {
			t.Fatalf("got %v with %d bytes used", err, p.Used())
		}
		time.AfterFunc(time.Second, other.Release)
		if err := account.Load(t.Context(), load); err != nil || tries != 3 {
			t.Fatalf("got %v after %d tries", err, tries)
		}
		if err := account.Keep(row); err != nil || p.Used() != row {
			t.Errorf("got %v with %d bytes used", err, p.Used())
		}
	})
}
