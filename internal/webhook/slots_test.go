package webhook

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const never = time.Hour

// simulation sends to made-up receivers through a pool, on synctest's clock.
type simulation struct {
	*slotPool
	ctx  context.Context
	jobs sync.WaitGroup
}

func simulate(t *testing.T, run func(*testing.T, *simulation)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		s := &simulation{slotPool: newSlotPool(), ctx: ctx}
		run(t, s)
		stop()
		s.jobs.Wait()
		if s.all != (usage{}) || s.unproven != 0 || s.waitingJobs != 0 || len(s.waiting)+len(s.namespaces) != 0 {
			t.Errorf("%+v are still held, and %d jobs wait", s.all, s.waitingJobs)
		}
	})
}

// send queues full jobs for a receiver that answers after latency, and counts its answers.
func (s *simulation) send(to receiverID, jobs int, latency time.Duration) (answers *atomic.Int64) {
	answers, end := new(atomic.Int64), answered
	if latency > attemptTimeout {
		latency, end = attemptTimeout, timedOut
	}
	for range jobs {
		s.jobs.Go(func() {
			for left := maxPerJob; left > 0 && s.ctx.Err() == nil; {
				slots, err := s.acquire(s.ctx, to, left)
				if err != nil {
					return
				}
				left -= len(slots)
				s.jobs.Go(func() {
					time.Sleep(latency)
					answers.Add(int64(len(slots)))
					s.release(end, slots...)
				})
			}
		})
	}
	synctest.Wait()
	return answers
}

// inFlight measures how many requests a receiver with this latency has at once, on average.
func inFlight(answers *atomic.Int64, latency time.Duration) int {
	time.Sleep(8*latency + time.Millisecond)
	before := answers.Load()
	time.Sleep(4 * latency)
	return int(answers.Load()-before) / 4
}

func TestLoneReceiverGetsMostSlotsWhateverItsLatency(t *testing.T) {
	for _, latency := range []time.Duration{750 * time.Millisecond, 1250 * time.Millisecond, 10 * time.Second} {
		simulate(t, func(t *testing.T, s *simulation) {
			if n := inFlight(s.send(receiverID{1, "lone"}, 200, latency), latency); n < 400 || n >= sharedSlots {
				t.Errorf("at %s it has %d requests in flight", latency, n)
			}
		})
	}
}

func TestBusyReceiversComeToShareEqually(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		s.send(receiverID{1, "early"}, 300, time.Second)
		time.Sleep(5 * time.Second)
		if n := inFlight(s.send(receiverID{1, "late"}, 200, time.Second), time.Second); n < 190 {
			t.Errorf("the later one has %d requests in flight", n)
		}
	})
}

func TestHangingReceiversDoNotDelayAHealthyOne(t *testing.T) {
	for _, hanging := range []int{60, 500} {
		simulate(t, func(t *testing.T, s *simulation) {
			for i := range hanging {
				s.send(receiverID{1, fmt.Sprint(i)}, 5, never) // more jobs than may wait
			}
			for i := range 4 { // before and after their first timeouts, in their namespace and in another
				time.Sleep(5 * time.Second)
				answers := s.send(receiverID{int32(1 + i%2), fmt.Sprint("healthy", i)}, 4, 50*time.Millisecond)
				if time.Sleep(time.Second); answers.Load() != 4*maxPerJob {
					t.Errorf("beside %d, healthy receiver %d got %d messages in a second", hanging, i, answers.Load())
				}
			}
		})
	}
}

func TestNoNamespaceTakesAllSlots(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		for i := range 2 * firstSlots {
			s.send(receiverID{1, fmt.Sprint(i)}, 1, 10*time.Second)
		}
		time.Sleep(11 * time.Second) // they are proven, and hold all that they may
		answers := s.send(receiverID{2, "healthy"}, 2, 50*time.Millisecond)
		if time.Sleep(time.Second); answers.Load() != 2*maxPerJob {
			t.Errorf("another namespace got %d messages in a second", answers.Load())
		}
	})
}

func TestWaitingJobsAndIdleReceiversAreBounded(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		dead := receiverID{1, "dead"}
		s.send(dead, maxWaitingJobs+10, never)
		for i := range 2 * maxIdleReceivers {
			s.release(answered, must(s.acquire(s.ctx, receiverID{1, fmt.Sprint(i)}, 1))...)
		}
		if _, err := s.acquire(s.ctx, dead, 1); !errors.Is(err, errNoSlot) || len(s.receivers) > maxIdleReceivers {
			t.Errorf("%v, with %d receivers", err, len(s.receivers))
		}
	})
}
