package webhook

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"
)

const (
	// totalSlots bounds a process's requests in flight.
	totalSlots = 512
	// No single receiver can use up the last reservedSlots.
	reservedSlots = 128
	// A large message takes a slot for each bytesPerSlot, so slots bound memory too.
	// The number that it takes is its weight.
	bytesPerSlot = 64 << 10
	maxWeight    = 64

	// An answer within promptWithin is prompt. A receiver that has had requests in
	// flight for longer than that without a prompt answer is slow.
	promptWithin = time.Second
	// A receiver may hold firstWindow slots at first. Each prompt answer raises that,
	// so a receiver that never answers never holds many.
	firstWindow = 16

	// maxLoadedJobs of one receiver may hold their deliveries in memory.
	maxLoadedJobs = 8
	// maxWaitingJobs of one receiver may be running at all. Further ones are
	// snoozed, which leaves River's workers to other receivers.
	maxWaitingJobs = 512

	// Past maxIdleReceivers, the receivers with nothing under way are forgotten.
	maxIdleReceivers = 4096
)

// errNoSlot means that a receiver may have no more slots for now.
var errNoSlot = errors.New("no delivery slot for this receiver")

func weightOf(bytes int64) int { return int(min(1+bytes/bytesPerSlot, maxWeight)) }

// slotPool shares the requests in flight among receivers, so that a slow or dead
// one delays no other. When no slot fits, a prompt receiver's job waits for one,
// and a slow receiver's job gets errNoSlot.
type slotPool struct {
	mu        sync.Mutex
	free      int
	receivers map[string]*receiver // by origin
	freed     chan struct{}        // made by a job that waits, and closed by the next release
}

// receiver is what the pool knows of one origin.
type receiver struct {
	loaded chan struct{} // a semaphore of maxLoadedJobs
	jobs   int           // running now, loaded or not
	held   int           // slots
	window int           // the most slots that it may hold while it is prompt
	// silentSince is when it last answered promptly, or else when its first request
	// was sent. It is zero while the receiver is idle and not slow.
	silentSince time.Time
}

// grant is the slots that one request holds.
type grant struct {
	receiver *receiver
	weight   int
	at       time.Time // when they were acquired
}

func newSlotPool() *slotPool { return &slotPool{free: totalSlots, receivers: map[string]*receiver{}} }

func (r *receiver) slow(now time.Time) bool {
	return !r.silentSince.IsZero() && now.Sub(r.silentSince) > promptWithin
}

// fits reports whether a receiver may take more slots now. Each receiver's share is
// a fraction of what is still free, so receivers that hang always leave some.
func (s *slotPool) fits(r *receiver, weight int, now time.Time) bool {
	shared := s.free - weight - reservedSlots
	switch {
	case r.slow(now) && r.held == 0: // one request shows whether it has recovered, and may use half of the reserve
		return shared >= -reservedSlots/2
	case r.slow(now):
		return r.held < shared/4
	case r.held >= r.window:
		return false
	}
	// Only a receiver that holds few slots may use the reserve.
	return shared >= 0 || (r.held <= s.free/8 && weight <= (s.free+1)/2)
}

// beginJob waits until a job may load its deliveries: its receiver has fewer than
// maxLoadedJobs, and could take a slot. The job calls leave when it is done.
func (s *slotPool) beginJob(ctx context.Context, origin string) (r *receiver, leave func(), err error) {
	if r = s.addJob(origin); r == nil {
		return nil, nil, errNoSlot
	}
	select {
	case r.loaded <- struct{}{}:
	case <-ctx.Done():
		s.removeJob(r)
		return nil, nil, context.Cause(ctx)
	}
	leave = func() {
		<-r.loaded
		s.removeJob(r)
	}
	if err := s.await(ctx, r, 1, func(time.Time) {}); err != nil {
		leave()
		return nil, nil, err
	}
	return r, leave, nil
}

// addJob returns nil if the receiver has maxWaitingJobs already.
func (s *slotPool) addJob(origin string) *receiver {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.receivers[origin]
	if r == nil {
		if len(s.receivers) >= maxIdleReceivers {
			maps.DeleteFunc(s.receivers, func(_ string, r *receiver) bool { return r.jobs == 0 && r.held == 0 })
		}
		r = &receiver{loaded: make(chan struct{}, maxLoadedJobs), window: firstWindow}
		s.receivers[origin] = r
	}
	if r.jobs >= maxWaitingJobs {
		return nil
	}
	r.jobs++
	return r
}

func (s *slotPool) removeJob(r *receiver) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.jobs--
}

// acquire waits for the slots of one request.
func (s *slotPool) acquire(ctx context.Context, r *receiver, weight int) (g grant, err error) {
	err = s.await(ctx, r, weight, func(now time.Time) {
		s.free -= weight
		r.held += weight
		if r.silentSince.IsZero() {
			r.silentSince = now
		}
		g = grant{receiver: r, weight: weight, at: now}
	})
	return g, err
}

// await waits until weight fits, and calls onFit while it still holds the lock.
func (s *slotPool) await(ctx context.Context, r *receiver, weight int, onFit func(now time.Time)) error {
	for ctx.Err() == nil {
		s.mu.Lock()
		now := time.Now()
		if s.fits(r, weight, now) {
			onFit(now)
			s.mu.Unlock()
			return nil
		}
		if s.freed == nil {
			s.freed = make(chan struct{})
		}
		slow, freed := r.slow(now), s.freed
		s.mu.Unlock()
		if slow {
			return errNoSlot
		}
		select {
		case <-freed:
		case <-time.After(promptWithin / 4): // it may have turned slow
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

// release returns slots, and judges the receiver by how long it kept them.
func (s *slotPool) release(g grant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, now := g.receiver, time.Now()
	s.free += g.weight
	r.held -= g.weight
	if now.Sub(g.at) > promptWithin {
		r.window = max(r.window-g.weight, firstWindow)
	} else {
		r.window = min(r.window+g.weight, totalSlots)
		r.silentSince = now
	}
	// Idle time does not make a receiver slow, but a slow one stays so until it answers promptly.
	if r.held == 0 && !r.slow(now) {
		r.silentSince = time.Time{}
	}
	if s.freed != nil {
		close(s.freed)
		s.freed = nil
	}
}
