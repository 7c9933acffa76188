package db_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/sluiceflow/sluice/internal/db"
)

func doubled(items []int) []db.Result[int] {
	results := make([]db.Result[int], len(items))
	for i, item := range items {
		results[i].Value = 2 * item
	}
	return results
}

func TestBatchesAreBoundedInRowsAndBytes(t *testing.T) {
	var batches [][]int
	b := db.NewBatcher(db.BatchOptions[int]{Size: func(n int) int { return n }, MaxRows: 3, MaxBytes: 10},
		func(_ context.Context, items []int) ([]db.Result[int], error) {
			batches = append(batches, items)
			return doubled(items), nil
		})
	synctest.Test(t, func(t *testing.T) { b.DoAll(t.Context(), []int{1, 1, 1, 1, 9, 50, 2}) })
	if got := fmt.Sprint(batches); got != "[[1 1 1] [1 9] [50] [2]]" {
		t.Errorf("the batches are %s", got)
	}
}

func TestABadItemFailsAlone(t *testing.T) {
	b := db.NewBatcher(db.BatchOptions[int]{}, func(_ context.Context, items []int) ([]db.Result[int], error) {
		if slices.Contains(items, 5) {
			panic("five")
		}
		if slices.Contains(items, 2) {
			return nil, errors.New("two")
		}
		return doubled(items), nil
	})
	for item, result := range b.DoAll(t.Context(), []int{0, 1, 2, 3, 4, 5, 6}) {
		if bad := item == 2 || item == 5; (result.Err != nil) != bad || !bad && result.Value != 2*item {
			t.Errorf("item %d gave %+v", item, result)
		}
	}
}

func TestAFullQueueRefusesAtOnce(t *testing.T) {
	b := db.NewBatcher(db.BatchOptions[int]{QueueRows: 2}, func(_ context.Context, items []int) ([]db.Result[int], error) {
		return doubled(items), nil
	})
	results := b.DoAll(t.Context(), []int{1, 2, 3})
	if results[1].Err != nil || !errors.Is(results[2].Err, db.ErrOverloaded) || !db.Retryable(results[2].Err) {
		t.Errorf("%+v", results)
	}
}

func TestAHungBatchDoesNotHoldUpTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := db.NewBatcher(db.BatchOptions[int]{}, func(ctx context.Context, items []int) ([]db.Result[int], error) {
			if items[0] == 0 {
				<-ctx.Done()
				return nil, ctx.Err()
			}
			return doubled(items), nil
		})
		hung := make(chan error, 1)
		go func() { _, err := b.Do(t.Context(), 0); hung <- err }()
		synctest.Wait()
		if got, err := b.Do(t.Context(), 1); got != 2 || err != nil || len(hung) > 0 {
			t.Errorf("got %d, %v; the hung batch has ended: %t", got, err, len(hung) > 0)
		}
		if err := <-hung; !db.Retryable(err) {
			t.Errorf("the hung batch gave %v", err)
		}
	})
}

func TestANamespaceGetsIntoAQueueThatAnotherHasFilled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		open := make(chan struct{})
		b := db.NewBatcher(db.BatchOptions[int]{MaxRows: 1, QueueRows: 100}, func(_ context.Context, items []int) ([]db.Result[int], error) {
			<-open
			return doubled(items), nil
		})
		flood := make(chan []db.Result[int], 2)
		for range 2 { // the second fills the rows that the writers have taken
			go func() { flood <- b.DoAll(db.ForNamespace(t.Context(), 1), make([]int, 100)) }()
			synctest.Wait()
		}
		go func() {
			if _, err := b.Do(db.ForNamespace(t.Context(), 2), 1); err != nil {
				t.Errorf("the neighbour got %v", err)
			}
		}()
		synctest.Wait()
		close(open)
		if !slices.ContainsFunc(append(<-flood, <-flood...), func(r db.Result[int]) bool { return errors.Is(r.Err, db.ErrOverloaded) }) {
			t.Error("the flood was not refused")
		}
	})
}
