package pace

import (
	"context"
	"testing"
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

func TestWithinGivesUpOnlyOnWhatHangs(t *testing.T) {
	if !Within(time.Hour, func() {}) {
		t.Error("it gave up on a function that returned")
	}
	if Within(time.Microsecond, func() { <-t.Context().Done() }) {
		t.Error("it says that a function which hangs has returned")
	}
}
