package webhook

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// firstSlots are for receivers' first requests, one each. So a receiver can be sent a
	// message whatever the others hold, unless nearly this many of them are busy.
	firstSlots = 1024
	// sharedSlots are for all further requests.
	sharedSlots = 512
	// Receivers that are not known to answer have at most unprovenSlots of the shared ones between them.
	unprovenSlots = sharedSlots / 2

	// A receiver may hold firstWindow slots at first. Each answer adds one, and each timeout takes one away.
	firstWindow = 32

	// maxWaitingJobs and the jobs that hold slots together leave some of River's workers free.
	maxWaitingJobs = 2048
	// Past maxIdleReceivers, the receivers with nothing under way are forgotten.
	maxIdleReceivers = 4096
)

// errNoSlot means that a receiver may have no more slots for now.
var errNoSlot = errors.New("no delivery slot for this receiver")

// slotPool shares the requests in flight among receivers and namespaces. How long an answer
// takes plays no part. A receiver's share is a multiple of what remains free, so a lone
// one gets most slots, busy ones get equal numbers, and some are left for the next.
type slotPool struct {
	mu          sync.Mutex
	all         usage
	unproven    int // shared slots that were granted to unproven receivers
	namespaces  map[int32]usage
	receivers   map[receiverID]*receiver
	waiting     map[*receiver]struct{} // those with jobs that wait
	waitingJobs int
}

// usage counts the slots that are held.
type usage struct{ first, shared int }

type receiverID struct {
	namespace int32
	origin    string
}

// receiver is what the pool knows of one origin in one namespace.
type receiver struct {
	receiverID
	usage
	window      int
	proven      bool      // its latest request to end did so without a timeout
	timedOut    bool      // or else with one; a new receiver is neither
	silentSince time.Time // its latest answer, or the start of its present activity
	jobs        []*waitingJob
}

func (r *receiver) idle() bool { return r.usage == usage{} && len(r.jobs) == 0 }

type waitingJob struct {
	wanted  int
	granted chan []slot // gets nil if the job must give way
}

// slot is the right to one request in flight.
type slot struct {
	receiver *receiver
	first    bool
	proven   bool // the receiver was, when it got the slot
}

// ending is what became of a slot.
type ending int

const (
	unused   ending = iota
	answered        // or failed without a timeout, as a refused connection does
	timedOut
)

func newSlotPool() *slotPool {
	return &slotPool{namespaces: map[int32]usage{}, receivers: map[receiverID]*receiver{}, waiting: map[*receiver]struct{}{}}
}

// acquire waits for at least one slot, and at most wanted.
func (p *slotPool) acquire(ctx context.Context, id receiverID, wanted int) ([]slot, error) {
	job := &waitingJob{wanted: wanted, granted: make(chan []slot, 1)}
	p.mu.Lock()
	r := p.receiver(id)
	r.jobs = append(r.jobs, job)
	p.waiting[r] = struct{}{}
	p.waitingJobs++
	for p.grant(r) {
	}
	if p.waitingJobs > maxWaitingJobs {
		p.turnOneAway()
	}
	p.mu.Unlock()

	defer context.AfterFunc(ctx, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if i := slices.Index(r.jobs, job); i >= 0 {
			p.answer(r, i, nil)
			p.serve()
		}
	})()
	if slots := <-job.granted; slots != nil {
		return slots, nil
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return nil, errNoSlot
}

// release returns slots that have all ended alike.
func (p *slotPool) release(end ending, slots ...slot) {
	if len(slots) == 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range slots {
		p.count(s, -1)
		switch r := s.receiver; end {
		case answered:
			r.proven, r.timedOut, r.silentSince, r.window = true, false, time.Now(), min(r.window+1, sharedSlots)
		case timedOut:
			r.proven, r.timedOut, r.window = false, true, max(r.window-1, firstWindow)
		case unused:
		}
	}
	p.serve()
}

// The methods below need p.mu.

func (p *slotPool) receiver(id receiverID) *receiver {
	r := p.receivers[id]
	if r == nil {
		if len(p.receivers) >= maxIdleReceivers {
			maps.DeleteFunc(p.receivers, func(_ receiverID, r *receiver) bool { return r.idle() })
		}
		r = &receiver{receiverID: id, window: firstWindow}
		p.receivers[id] = r
	}
	if r.idle() && !r.timedOut {
		r.silentSince = time.Now()
	}
	return r
}

// next returns the slot that a receiver may take now.
func (p *slotPool) next(r *receiver) (s slot, ok bool) {
	namespace := p.namespaces[r.namespace]
	freeFirst := firstSlots - p.all.first
	if r.timedOut {
		freeFirst -= firstSlots / 4
	}
	if r.first == 0 && namespace.first < 7*freeFirst {
		return slot{receiver: r, first: true, proven: r.proven}, true
	}
	// A namespace must leave to the others one slot for every 15 that it holds.
	free := sharedSlots - p.all.shared - namespace.shared/15
	ok = r.first+r.shared < r.window && r.shared < 7*free && (r.proven || r.shared < (unprovenSlots-p.unproven)/2)
	return slot{receiver: r, proven: r.proven}, ok
}

func (p *slotPool) count(s slot, change int) {
	r := s.receiver
	namespace := p.namespaces[r.namespace]
	for _, u := range []*usage{&p.all, &namespace, &r.usage} {
		if s.first {
			u.first += change
		} else {
			u.shared += change
		}
	}
	if !s.first && !s.proven {
		p.unproven += change
	}
	if p.namespaces[r.namespace] = namespace; namespace == (usage{}) {
		delete(p.namespaces, r.namespace)
	}
}

// grant reports whether it gave slots to the receiver's oldest job.
func (p *slotPool) grant(r *receiver) bool {
	if len(r.jobs) == 0 {
		return false
	}
	// Each grant costs a query, so a receiver that is busy anyway gets several slots at a time.
	wanted := r.jobs[0].wanted
	least := min(wanted, 1+r.shared/16)
	var slots []slot
	for len(slots) < wanted {
		s, ok := p.next(r)
		if !ok {
			break
		}
		p.count(s, +1)
		slots = append(slots, s)
	}
	if len(slots) < least {
		for _, s := range slots {
			p.count(s, -1)
		}
		return false
	}
	p.answer(r, 0, slots)
	return true
}

// serve grants what it can, first to the receivers that hold least.
func (p *slotPool) serve() {
	var ready []*receiver
	for r := range p.waiting {
		if _, ok := p.next(r); ok {
			ready = append(ready, r)
		}
	}
	for len(ready) > 0 {
		slices.SortFunc(ready, func(a, b *receiver) int { return a.shared - b.shared })
		ready = slices.DeleteFunc(ready, func(r *receiver) bool { return !p.grant(r) })
	}
}

// turnOneAway ends the wait of the job that is least likely to get a slot soon: the newest
// of the receiver that has most jobs waiting, weighed by how long it has been silent.
func (p *slotPool) turnOneAway() {
	const leastSilence = 10 * time.Millisecond // so that jobs count among receivers that are answering
	var worst *receiver
	var longest time.Duration
	now := time.Now()
	for r := range p.waiting {
		silence := min(now.Sub(r.silentSince), time.Hour) + leastSilence
		if wait := time.Duration(len(r.jobs)) * silence; wait > longest {
			worst, longest = r, wait
		}
	}
	p.answer(worst, len(worst.jobs)-1, nil)
}

// answer ends the wait of a receiver's ith job.
func (p *slotPool) answer(r *receiver, i int, slots []slot) {
	r.jobs[i].granted <- slots
	p.waitingJobs--
	if r.jobs = slices.Delete(r.jobs, i, i+1); len(r.jobs) == 0 {
		delete(p.waiting, r)
	}
}
