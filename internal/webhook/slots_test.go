package webhook

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

// takeAll takes slots for an origin until it would have to wait.
func takeAll(s *slots, origin string, weight int) (held []grant) {
	r := s.join(origin)
	defer s.part(r)
	for s.fits(r, weight, time.Now()) {
		held = append(held, must(s.take(context.Background(), r, weight)))
	}
	return held
}

// warm has an origin answer promptly until it has earned all that it can.
func warm(s *slots, origin string) {
	for range 10 {
		for _, g := range takeAll(s, origin, 1) {
			s.give(g)
		}
	}
}

func TestPromptReceiverMayUseAllButTheReserve(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlots()
		warm(s, "busy")
		if n := len(takeAll(s, "busy", 1)); n != totalSlots-reservedSlots {
			t.Errorf("it holds %d", n)
		}
		if n := len(takeAll(s, "other", 1)); n < 10 {
			t.Errorf("another gets %d", n)
		}
	})
}

func TestHungReceiversLeaveSlotsForTheNext(t *testing.T) {
	for _, weight := range []int{1, maxWeight} {
		synctest.Test(t, func(t *testing.T) {
			s := newSlots()
			for i := range 50 {
				takeAll(s, fmt.Sprint(i), weight)
				time.Sleep(2 * promptWithin)
				takeAll(s, fmt.Sprint(i), weight)
				if i == 25 && len(takeAll(s, "prompt", 1)) == 0 {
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
		s := newSlots()
		held := takeAll(s, "a", 1)
		r := held[0].receiver
		time.AfterFunc(promptWithin/2, func() { s.give(held[0]) })
		held[0] = must(s.take(t.Context(), r, 1))

		time.Sleep(2 * promptWithin)
		held = append(held, takeAll(s, "a", 1)...)
		if _, _, err := s.enter(t.Context(), "a"); !errors.Is(err, errCrowded) {
			t.Errorf("got %v", err)
		}
		time.Sleep(2 * promptWithin)
		for _, g := range held {
			s.give(g)
		}
		if !r.slow(time.Now()) {
			t.Error("timing out made it prompt")
		}
		s.give(must(s.take(t.Context(), r, 1)))
		if time.Sleep(time.Hour); r.slow(time.Now()) || s.free != totalSlots || r.jobs != 0 {
			t.Errorf("after a prompt answer: %+v, %d free", r, s.free)
		}
	})
}

func TestWaitingJobsAndIdleReceiversAreBounded(t *testing.T) {
	s := newSlots()
	for range maxWaitingJobs {
		s.join("busy")
	}
	for i := range 2 * maxIdleReceivers {
		s.part(s.join(fmt.Sprint(i)))
	}
	if _, _, err := s.enter(t.Context(), "busy"); !errors.Is(err, errCrowded) || len(s.receivers) > maxIdleReceivers {
		t.Errorf("%v, with %d receivers", err, len(s.receivers))
	}
}
