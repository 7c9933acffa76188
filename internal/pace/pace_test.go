package pace

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestWakeUpsThatNobodyHasTakenCountAsOne(t *testing.T) {
	wake := make(chan struct{}, 1)
	Wake(wake)
	Wake(wake)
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

func TestPollsThatWaitForATickWakeTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		beat := time.Now().Add(UntilTick(time.Second))
		time.Sleep(UntilTick(time.Second) + 700*time.Millisecond)
		if slow, fast := UntilTick(time.Second), UntilTick(time.Second/2); slow != fast || time.Since(beat)+slow != time.Second {
			t.Errorf("%s after a beat, the next are %s and %s away", time.Since(beat), slow, fast)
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
