package pace

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestPokesThatNobodyHasTakenCountAsOne(t *testing.T) {
	wake := make(chan struct{}, 1)
	Poke(wake)
	Poke(wake)
	if len(wake) != 1 {
		t.Errorf("%d pokes are waiting", len(wake))
	}
}

func TestSleepEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if !Sleep(ctx, time.Microsecond) {
		t.Error("a sleep that ran its course says that it was cut short")
	}
	if cancel(); Sleep(ctx, time.Hour) {
		t.Error("a sleep that was cut short says that it ran its course")
	}
}

func TestPersistDoublesItsPausesUpToABoundAndEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, tries := time.Now(), 0
		done := Persist(t.Context(), time.Second, 3*time.Second, func() bool { tries++; return tries == 5 })
		if took := time.Since(began); !done || took != (1+2+3+3)*time.Second {
			t.Errorf("done = %v after %s", done, took)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if Persist(ctx, time.Second, time.Second, func() bool { return false }) {
			t.Error("it says that it is done")
		}
	})
}

func TestWithinGivesUpOnlyOnWhatHangs(t *testing.T) {
	if !Within(time.Hour, func() {}) {
		t.Error("it gave up on a function that returned")
	}
	if Within(time.Microsecond, func() { <-t.Context().Done() }) {
		t.Error("it says that a function which hangs has returned")
	}
}
