package tenant

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestKeyInUseCostsOneQueryASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var queries atomic.Int32
		c := newPrincipalCache(func(context.Context, keyHash) (*Principal, error) {
			queries.Add(1)
			time.Sleep(time.Millisecond)
			return &operator, nil
		})
		var requests sync.WaitGroup
		for range 30 {
			for range 10 {
				requests.Go(func() { must(c.get(t.Context(), keyHash{})) })
			}
			time.Sleep(principalLifetime / 10)
		}
		requests.Wait()
		if n := queries.Load(); n != 3 {
			t.Errorf("%d queries in three seconds", n)
		}
	})
}

func TestAnswerOnItsWayDoesNotOutliveARevocation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stored atomic.Pointer[Principal]
		stored.Store(&operator)
		c := newPrincipalCache(func(context.Context, keyHash) (*Principal, error) {
			defer time.Sleep(time.Millisecond)
			return stored.Load(), nil
		})
		go func() { must(c.get(t.Context(), keyHash{})) }()
		synctest.Wait()
		stored.Store(nil)
		c.forget()
		time.Sleep(2 * time.Millisecond)
		if must(c.get(t.Context(), keyHash{})) != nil {
			t.Error("the revoked key was accepted")
		}
	})
}

func TestFailedLookupIsNotRemembered(t *testing.T) {
	outage := errors.New("away")
	c := newPrincipalCache(func(context.Context, keyHash) (*Principal, error) { return &operator, outage })
	if _, err := c.get(t.Context(), keyHash{}); err == nil {
		t.Fatal("no error")
	}
	outage = nil
	if _, err := c.get(t.Context(), keyHash{}); err != nil {
		t.Error(err)
	}
}

func TestUnknownKeysCannotGrowTheCache(t *testing.T) {
	c := newPrincipalCache(func(context.Context, keyHash) (*Principal, error) { return nil, nil })
	for i := range maxPrincipals + 10 {
		must(c.get(t.Context(), keyHash{byte(i), byte(i >> 8)}))
	}
	if len(c.lookups) > maxPrincipals {
		t.Errorf("%d entries", len(c.lookups))
	}
}
