package queue

import (
	"math"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/pace"
)

// untilPoked is the dispatcher's pause while a transaction carries the group's claim.
const untilPoked = time.Duration(math.MinInt64)

// whileContended spaces out claims that find nothing but locked work.
var whileContended = pace.Backoff{First: time.Millisecond, Longest: 32 * time.Millisecond}

// claimGroup is the waiters in this process that can take the same tasks. One goroutine,
// its dispatcher, claims for all of them in one statement, first come first served.
// So they share commits and turns, and a thousand waiters cost what one does.
type claimGroup struct {
	q                     *Queue
	filter                Request // only its namespace, activities and routing count
	taskTopics, keyTopics []string
	wake                  chan struct{}

	// Guarded by Queue.mu.
	waiters      []*waiter
	claiming     bool     // a batch is under way
	ownHints     []string // hints that the transaction which carries the batch will send
	mayHaveTasks bool     // there may be tasks that the last claim did not see
	keyFreed     bool     // a key may have gained room
	taskReturned bool     // a task is back in its old place, which the cursor may have passed
	recorded     recordedWorkers

	// While a batch is under way, only its goroutine uses these. Otherwise Queue.mu guards them.
	cursor     cursor
	gated      bool // some of its tasks wait on keys
	claimAt    time.Time
	contended  int                           // claims in a row that found nothing but locked work
	unanswered *queuesql.LeasesOfClaimParams // a claim that got no reply, and may have committed
}

func newClaimGroup(q *Queue, filter Request) *claimGroup {
	return &claimGroup{
		q: q, filter: filter, wake: make(chan struct{}, 1), recorded: recordedWorkers{},
		taskTopics: append(column(filter.Activities, func(a string) string { return taskTopic(filter.Namespace, a) }), topicAnyTask),
		keyTopics:  []string{keyFreedTopic(filter.Namespace), topicAnyKey},
	}
}

// dispatch is the dispatcher. It runs while the group has waiters, and until the
// first poll after the last has gone.
func (g *claimGroup) dispatch() {
	defer g.subscribe()()
	g.q.mu.Lock()
	g.mayHaveTasks, g.taskReturned = true, true // the group has heard no hints so far
	g.q.mu.Unlock()

	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		b, pause, ok := g.next()
		if !ok {
			return
		}
		if b != nil {
			g.finish(b, g.claim(b))
			continue
		}
		if pause == untilPoked {
			<-g.wake
			continue
		}
		timer.Reset(pause)
		select {
		case <-g.wake:
		case <-timer.C:
		case <-g.q.closed:
		}
	}
}

func (g *claimGroup) subscribe() (cancel func()) {
	var cancels []func()
	on := func(flag *bool, topics ...string) {
		for _, topic := range topics {
			cancels = append(cancels, g.q.db.Hints.Subscribe(topic, func() { g.onHint(topic, flag) }))
		}
	}
	on(&g.mayHaveTasks, g.taskTopics...)
	on(&g.keyFreed, g.keyTopics...)
	on(&g.taskReturned, topicTaskReturned)
	return func() {
		for _, cancel := range cancels {
			cancel()
		}
	}
}

// onHint sets a flag and wakes the dispatcher. It skips one hint for each of ownHints, whose
// tasks the batch has already seen. If it skips someone else's by mistake, ours still
// arrives and causes the claim.
func (g *claimGroup) onHint(topic string, flag *bool) {
	g.q.mu.Lock()
	defer g.q.mu.Unlock()
	if i := slices.Index(g.ownHints, topic); i >= 0 {
		g.ownHints = slices.Delete(g.ownHints, i, i+1)
		return
	}
	*flag = true
	pace.Wake(g.wake)
}

// next gives the dispatcher a batch to claim, or else how long to pause. If ok is false, it must end.
func (g *claimGroup) next() (b *claimBatch, pause time.Duration, ok bool) {
	g.q.mu.Lock()
	defer g.q.mu.Unlock()
	if g.claiming {
		return nil, untilPoked, true
	}
	now := time.Now()
	pause = g.claimAt.Sub(now)
	if g.q.isClosed() || len(g.waiters) == 0 && pause <= 0 {
		delete(g.q.dispatched, g)
		return nil, 0, false
	}
	if len(g.waiters) == 0 || !g.claimDue(now) {
		return nil, pause, true
	}
	b = g.nextBatch()
	b.rescans, b.workersToRecord = g.rescanDue(), g.recorded.takeDue(g.waiters, now)
	g.begin(b)
	return b, 0, true
}

// claimDue reports whether the queue may hold something for the group. It needs Queue.mu.
func (g *claimGroup) claimDue(now time.Time) bool {
	return !now.Before(g.claimAt) || g.mayHaveTasks || g.keyFreed && g.gated || g.taskReturned && g.cursor.skipsEntries()
}

// nextBatch makes a batch of the present waiters. It needs Queue.mu.
func (g *claimGroup) nextBatch() *claimBatch {
	b := &claimBatch{present: nextWaiters(g.waiters)}
	for i, w := range b.present {
		if b.wanted == MaxClaim {
			break
		}
		tasks, bytes := w.room()
		b.included, b.firstOrdinals = b.present[:i+1], append(b.firstOrdinals, int32(b.wanted))
		b.wanted, b.maxBytes, b.skip = min(b.wanted+tasks, MaxClaim), min(b.maxBytes+bytes, MaxClaimBytes), w.Skip
	}
	return b
}

// begin sets a batch under way. It needs Queue.mu.
func (g *claimGroup) begin(b *claimBatch) {
	g.claiming, g.mayHaveTasks, g.keyFreed, g.taskReturned = true, false, false, false
	for _, w := range b.included {
		w.included = true
	}
}

func (g *claimGroup) rescanDue() bool { return g.taskReturned || !time.Now().Before(g.cursor.rescanAt) }

// finish answers a batch's waiters, and sets the time of the next claim.
func (g *claimGroup) finish(b *claimBatch, r claimResult) {
	g.gated = r.gated
	g.claimAt = time.Now().Add(g.pauseAfter(r))
	g.answerAll(b, r, r.granted == b.wanted || r.granted > 0 && r.incomplete)
}

// answerAll gives a batch's waiters their tasks, and ends the batch. more says that it may have left tasks behind.
func (g *claimGroup) answerAll(b *claimBatch, r claimResult, more bool) {
	now := time.Now()
	var unwanted []Task
	g.q.mu.Lock()
	g.claiming, g.ownHints, g.mayHaveTasks = false, nil, g.mayHaveTasks || more || r.err != nil || len(b.skip) > 0
	for i, w := range b.present {
		w.included = false
		if i < len(r.tasks) && len(r.tasks[i]) > 0 {
			if !g.answer(w, answer{tasks: r.tasks[i]}) {
				unwanted = append(unwanted, r.tasks[i]...)
			}
			continue
		}
		w.foundNothing = w.foundNothing || !more && (!r.incomplete || now.Sub(w.since) > g.q.timeouts.contention)
		if r.err != nil || w.foundNothing && w.expired {
			g.answer(w, answer{err: r.err})
		}
	}
	g.q.mu.Unlock()
	g.q.abandon(unwanted)
}

// pauseAfter is the time from a claim to the next, unless a hint comes first.
func (g *claimGroup) pauseAfter(r claimResult) time.Duration {
	pause := g.q.db.UntilPoll()
	if r.wakeIn != nil {
		pause = min(pause, *r.wakeIn)
	}
	if r.granted == 0 && (r.incomplete || pause <= 0) {
		g.contended++
		return whileContended.Pause(g.contended)
	}
	g.contended = 0
	return pause
}
