package webhook

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"
)

const (
	// totalSlots bounds a process's requests in flight, and the reserve is the
	// part that no receiver can take for itself.
	totalSlots    = 512
	reservedSlots = 128
	// A large message takes several slots, so they bound memory as well.
	bytesPerSlot = 64 << 10
	maxWeight    = 64

	// A receiver is slow once it has gone this long without a prompt answer.
	promptWithin = time.Second
	// A receiver starts with this many slots and earns one more with each prompt
	// answer, so one that was dead all along never has many.
	firstWindow = 16

	// Of one receiver's jobs, a few hold loaded rows and more wait with ids
	// only. Any others snooze, which leaves River's workers for other receivers.
	maxLoadedJobs  = 8
	maxWaitingJobs = 512

	maxIdleReceivers = 4096
)

// errCrowded means that a receiver has all that it may have for now.
var errCrowded = errors.New("no delivery slot for this receiver")

func weightOf(bytes int64) int { return int(min(1+bytes/bytesPerSlot, maxWeight)) }

// slots shares the requests in flight among receivers, so that a slow or dead
// one delays no other. A prompt receiver's job waits for a slot; a slow one's
// is turned away.
type slots struct {
	mu        sync.Mutex
	free      int
	receivers map[string]*receiver
	freed     chan struct{} // made by a waiter, and closed by the next give
}

// receiver is one origin.
type receiver struct {
	loaded chan struct{} // a place for each job that may hold rows
	jobs   int           // that have entered and not left
	held   int
	window int
	owing  time.Time // since when it has owed a prompt answer; zero if it owes none
}

// grant is the slots of one request.
type grant struct {
	receiver *receiver
	weight   int
	at       time.Time
}

func newSlots() *slots { return &slots{free: totalSlots, receivers: map[string]*receiver{}} }

func (r *receiver) slow(now time.Time) bool {
	return !r.owing.IsZero() && now.Sub(r.owing) > promptWithin
}

// fits is the sharing rule. Each share is a fraction of what is still free, so
// however many receivers hang, they leave something for the next.
func (s *slots) fits(r *receiver, weight int, now time.Time) bool {
	shared := s.free - weight - reservedSlots
	switch {
	case r.slow(now) && r.held == 0:
		return shared >= -reservedSlots/2
	case r.slow(now):
		return r.held < shared/4
	case r.held >= r.window:
		return false
	}
	return shared >= 0 || (r.held <= s.free/8 && weight <= (s.free+1)/2)
}

// enter waits until a job may load its rows, which is when there is a slot in
// sight for the first of them.
func (s *slots) enter(ctx context.Context, origin string) (r *receiver, leave func(), err error) {
	if r = s.join(origin); r == nil {
		return nil, nil, errCrowded
	}
	select {
	case r.loaded <- struct{}{}:
	case <-ctx.Done():
		s.part(r)
		return nil, nil, context.Cause(ctx)
	}
	leave = func() {
		<-r.loaded
		s.part(r)
	}
	if err := s.await(ctx, r, 1, func(time.Time) {}); err != nil {
		leave()
		return nil, nil, err
	}
	return r, leave, nil
}

func (s *slots) join(origin string) *receiver {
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

func (s *slots) part(r *receiver) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.jobs--
}

// take waits for the slots of one request.
func (s *slots) take(ctx context.Context, r *receiver, weight int) (g grant, err error) {
	err = s.await(ctx, r, weight, func(now time.Time) {
		s.free -= weight
		r.held += weight
		if r.owing.IsZero() {
			r.owing = now
		}
		g = grant{receiver: r, weight: weight, at: now}
	})
	return g, err
}

// await calls then, under the lock, once weight fits.
func (s *slots) await(ctx context.Context, r *receiver, weight int, then func(now time.Time)) error {
	for ctx.Err() == nil {
		s.mu.Lock()
		now := time.Now()
		if s.fits(r, weight, now) {
			then(now)
			s.mu.Unlock()
			return nil
		}
		if s.freed == nil {
			s.freed = make(chan struct{})
		}
		slow, freed := r.slow(now), s.freed
		s.mu.Unlock()
		if slow {
			return errCrowded
		}
		select {
		case <-freed:
		case <-time.After(promptWithin / 4): // it may have turned slow
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

// give takes slots back, and judges the receiver by how long it kept them.
func (s *slots) give(g grant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, now := g.receiver, time.Now()
	s.free += g.weight
	r.held -= g.weight
	if now.Sub(g.at) > promptWithin {
		r.window = max(r.window-g.weight, firstWindow)
	} else {
		r.window = min(r.window+g.weight, totalSlots)
		r.owing = now
	}
	// An idle receiver owes nothing, but a slow one stays slow until it shows otherwise.
	if r.held == 0 && !r.slow(now) {
		r.owing = time.Time{}
	}
	if s.freed != nil {
		close(s.freed)
		s.freed = nil
	}
}
