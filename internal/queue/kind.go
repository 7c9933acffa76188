package queue

import (
	"math"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	firstBusyDelay = time.Millisecond
	maxBusyDelay   = 32 * time.Millisecond
	// busyPatience is how long an empty answer is put off while claims pass over locked work.
	busyPatience = 2 * time.Second
	// untilPoked is the dispatcher's pause while a round rides with a transaction.
	untilPoked = time.Duration(math.MinInt64)
)

// kind is the waiters that can take the same tasks. One goroutine claims for all
// of them, in one statement and first come first served. So they share commits and
// turns, and a thousand waiters cost what one does.
type kind struct {
	q                     *Queue
	like                  Request // all but the worker, the count and the times
	taskTopics, keyTopics []string
	wake                  chan struct{}

	// Guarded by Queue.mu.
	waiters  []*waiter
	claiming bool     // a round is under way
	echoes   []string // hints that the round's own transaction will send, and so are no news
	stale    bool     // there may be tasks that the last claim did not see
	freed    bool     // a key may have room
	rewound  bool     // a task may lie behind a remembered position
	seen     sightings

	// A round's own while it is under way, and otherwise guarded too.
	memory     memory
	gated      bool // some of its tasks wait on keys
	claimAt    time.Time
	busyDelay  time.Duration
	unanswered *queuesql.LeasesOfClaimParams // a claim that failed, and may have landed
}

func newKind(q *Queue, like Request) *kind {
	return &kind{
		q: q, like: like, wake: make(chan struct{}, 1), seen: sightings{},
		taskTopics: append(column(like.Activities, func(a string) string { return taskTopic(like.Namespace, a) }), topicAnyTask),
		keyTopics:  []string{freedTopic(like.Namespace), topicAnyKey},
	}
}

// dispatch runs while the kind has waiters, and until the poll after the last has gone.
func (k *kind) dispatch() {
	defer k.subscribe()()
	k.q.mu.Lock()
	k.stale, k.rewound = true, true
	k.q.mu.Unlock()

	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		r, pause, ok := k.next()
		if !ok {
			return
		}
		if r != nil {
			k.finish(r, k.claim(r))
			continue
		}
		if pause == untilPoked {
			<-k.wake
			continue
		}
		timer.Reset(pause)
		select {
		case <-k.wake:
		case <-timer.C:
		case <-k.q.closed:
		}
	}
}

func (k *kind) subscribe() (cancel func()) {
	var cancels []func()
	on := func(flag *bool, topics ...string) {
		for _, topic := range topics {
			cancels = append(cancels, k.q.db.Hints.Subscribe(topic, func() { k.hear(topic, flag) }))
		}
	}
	on(&k.stale, k.taskTopics...)
	on(&k.freed, k.keyTopics...)
	on(&k.rewound, topicRewind)
	return func() {
		for _, cancel := range cancels {
			cancel()
		}
	}
}

// hear raises a flag. Another's hint may be taken for an echo, but then the echo counts.
func (k *kind) hear(topic string, flag *bool) {
	k.q.mu.Lock()
	defer k.q.mu.Unlock()
	if i := slices.Index(k.echoes, topic); i >= 0 {
		k.echoes = slices.Delete(k.echoes, i, i+1)
		return
	}
	*flag = true
	pace.Poke(k.wake)
}

// next gives a round to claim, or how long to pause, or that the dispatcher is to end.
func (k *kind) next() (r *round, pause time.Duration, ok bool) {
	k.q.mu.Lock()
	defer k.q.mu.Unlock()
	if k.claiming {
		return nil, untilPoked, true
	}
	now := time.Now()
	pause = k.claimAt.Sub(now)
	if k.q.isClosed() || len(k.waiters) == 0 && pause <= 0 {
		delete(k.q.dispatched, k)
		return nil, 0, false
	}
	due := pause <= 0 || k.stale || k.freed && k.gated || k.rewound && k.memory.skips()
	if len(k.waiters) == 0 || !due {
		return nil, pause, true
	}
	r = k.begin(k.rescanDue())
	r.sighting = k.seen.take(k.waiters, now)
	return r, 0, true
}

// begin makes a round of all who wait. It needs Queue.mu.
func (k *kind) begin(rescans bool) *round {
	r := &round{present: slices.Clone(k.waiters), rescans: rescans}
	k.claiming, k.stale, k.freed, k.rewound = true, false, false, false
	for i, w := range r.present {
		if r.wanted == MaxClaim {
			break
		}
		w.offered = true
		r.offered, r.slots = r.present[:i+1], append(r.slots, int32(r.wanted))
		r.wanted = min(r.wanted+w.Max, MaxClaim)
	}
	return r
}

func (k *kind) rescanDue() bool { return k.rewound || !time.Now().Before(k.memory.rescanAt) }

// finish answers a round's waiters, and sets the time of the next claim.
func (k *kind) finish(r *round, o outcome) {
	now := time.Now()
	k.gated = o.Gated
	pause := k.q.db.UntilPoll()
	if o.WakeMicros != nil && *o.WakeMicros < pause.Microseconds() {
		pause = time.Duration(*o.WakeMicros) * time.Microsecond
	}
	if o.granted == 0 && (o.Again || pause <= 0) {
		k.busyDelay = min(max(2*k.busyDelay, firstBusyDelay), maxBusyDelay)
		pause = k.busyDelay
	} else {
		k.busyDelay = 0
	}
	k.claimAt = now.Add(pause)
	more := o.granted == r.wanted || o.granted > 0 && o.Again

	var unwanted []Task
	k.q.mu.Lock()
	k.claiming, k.echoes, k.stale = false, nil, k.stale || more || o.err != nil
	for i, w := range r.present {
		w.offered = false
		if i < len(o.tasks) && len(o.tasks[i]) > 0 {
			if !k.answer(w, answer{tasks: o.tasks[i]}) {
				unwanted = append(unwanted, o.tasks[i]...)
			}
			continue
		}
		w.checked = w.checked || !more && (!o.Again || now.Sub(w.since) > busyPatience)
		if o.err != nil || w.checked && w.expired {
			k.answer(w, answer{err: o.err})
		}
	}
	k.q.mu.Unlock()
	k.q.abandon(unwanted)
}
