package pace

import (
	"context"
	"testing"
	"testing/synctest"
)

func TestSmallAmountsDoNotWaitBehindLargeOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(1024)
		if !budget.TryTake(700) {
			t.Fatal("an empty budget refused")
		}
		served := make(chan error, 1)
		go func() { served <- budget.Take(t.Context(), 100) }()
		synctest.Wait()
		if len(served) > 0 {
			t.Fatal("large amounts took over three quarters")
		}
		if budget.TryTake(50) {
			t.Error("a large amount passed one that waits")
		}
		if !budget.TryTake(4) {
			t.Error("a small amount was refused behind a large one")
		}
		budget.Give(700)
		if err := <-served; err != nil || budget.Used() != 104 {
			t.Errorf("error %v with %d bytes used, want 104", err, budget.Used())
		}
	})
}

func TestSmallAmountsMayUseTheWholeBudget(t *testing.T) {
	budget := NewBudget(1024)
	for budget.TryTake(4) {
	}
	if budget.Used() != 1024 {
		t.Errorf("%d bytes used, want 1024", budget.Used())
	}
}

func TestAWaitThatEndsKeepsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(1024)
		for range 200 {
			budget.TryTake(4)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 1)
		defer cancel()
		if budget.Take(ctx, 700) == nil || budget.TryTake(700) {
			t.Fatal("took more than is free")
		}
		for range 200 {
			budget.Give(4)
		}
		if !budget.TryTake(5000) || budget.TryTake(5) {
			t.Error("an amount over the budget's size must be served, as the only large one")
		}
	})
}
