package webhook

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

// acquireAll acquires slots for an origin until it would have to wait.
func acquireAll(s *slotPool, origin string, weight int) (held []grant) {
	r := s.addJob(origin)
	defer s.removeJob(r)
	for s.fits(r, weight, time.Now()) {
		held = append(held, must(s.acquire(context.Background(), r, weight)))
	}
	return held
}

// warm has an origin answer promptly until it has earned all that it can.
func warm(s *slotPool, origin string) {
	for range 10 {
		for _, g := range acquireAll(s, origin, 1) {
			s.release(g)
		}
	}
}

func TestPromptReceiverMayUseAllButTheReserve(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlotPool()
		warm(s, "busy")
		if n := len(acquireAll(s, "busy", 1)); n != totalSlots-reservedSlots {
			t.Errorf("it holds %d", n)
		}
		if n := len(acquireAll(s, "other", 1)); n < 10 {
			t.Errorf("another gets %d", n)
		}
	})
}

func TestHungReceiversLeaveSlotsForTheNext(t *testing.T) {
	for _, weight := range []int{1, maxWeight} {
		synctest.Test(t, func(t *testing.T) {
			s := newSlotPool()
			for i := range 50 {
				acquireAll(s, fmt.Sprint(i), weight)
				time.Sleep(2 * promptWithin)
				acquireAll(s, fmt.Sprint(i), weight)
				if i == 25 && len(acquireAll(s, "prompt", 1)) == 0 {
					t.Errorf("weight %d: no slot is left", weight)
				}
			}
			if s.free < 0 {
				t.Errorf("weight %d: %d slots over", weight, -s.free)
			}
		})
	}
}

func TestPromptReceiverWaitsAndSlowOneIsTurnedAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlotPool()
		held := acquireAll(s, "a", 1)
		r := held[0].receiver
		time.AfterFunc(promptWithin/2, func() { s.release(held[0]) })
		held[0] = must(s.acquire(t.Context(), r, 1))

		time.Sleep(2 * promptWithin)
		held = append(held, acquireAll(s, "a", 1)...)
		if _, _, err := s.beginJob(t.Context(), "a"); !errors.Is(err, errNoSlot) {
			t.Errorf("got %v", err)
		}
		time.Sleep(2 * promptWithin)
		for _, g := range held {
			s.release(g)
		}
		if !r.slow(time.Now()) {
			t.Error("timing out made it prompt")
		}
		s.release(must(s.acquire(t.Context(), r, 1)))
		if time.Sleep(time.Hour); r.slow(time.Now()) || s.free != totalSlots || r.jobs != 0 {
			t.Errorf("after a prompt answer: %+v, %d free", r, s.free)
		}
	})
}

func TestWaitingJobsAndIdleReceiversAreBounded(t *testing.T) {
	s := newSlotPool()
	for range maxWaitingJobs {
		s.addJob("busy")
	}
	for i := range 2 * maxIdleReceivers {
		s.removeJob(s.addJob(fmt.Sprint(i)))
	}
	if _, _, err := s.beginJob(t.Context(), "busy"); !errors.Is(err, errNoSlot) || len(s.receivers) > maxIdleReceivers {
		t.Errorf("%v, with %d receivers", err, len(s.receivers))
	}
}
