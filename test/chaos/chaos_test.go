//go:build linux

package chaos

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var (
	long = flag.Bool("long", false, "make the chaos run the long one")
	seed = flag.Uint64("seed", 0, "the seed of the chaos run's flows and faults; random by default")
)

const (
	// round is the time over which the flows that meet one fault are offered.
	round = 2 * time.Second
	// redeliveryBound is promised for a webhook that was in flight at kill -9.
	redeliveryBound = 2 * time.Minute

	longFlows, longFaults = 200_000, 400
)

func TestPromisesHoldThroughFaults(t *testing.T) {
	t.Parallel()
	chosen := *seed
	if chosen == 0 {
		chosen = rand.Uint64()
	}
	t.Logf("seed %d: -args -seed=%[1]d gives the same flows and faults", chosen)
	random := rand.New(rand.NewPCG(chosen, 0))
	rounds, flowsPerRound := len(faults), 50
	if *long {
		rounds = (longFaults/len(faults) + 2) * len(faults) // some to spare, since a lost reply can miss
		flowsPerRound = longFlows/rounds + 1
	}

	s := newStage(newEmptyCluster(t), shortLease)
	l := newLoad(s.cluster, s.apis)
	began, hits, struck := time.Now(), 0, map[string]int{}
	for i, f := range schedule(random, rounds) {
		if f.name == switchover {
			s.addStandby()
		}
		l.offer(random, flowsPerRound, round)
		time.Sleep(time.Duration(random.Int64N(int64(round / 3))))
		t.Logf("%4.0fs fault %d: %s", time.Since(began).Seconds(), i+1, f.name)
		if f.strike(s, random.Int()) {
			hits++
			struck[f.name]++
		}
		s.awaitReady()
		l.awaitBacklog(flowsPerRound / 2) // the rest meet the next fault too
		if l.checkSlots(); t.Failed() {
			return
		}
	}
	l.awaitAcknowledged()
	t.Logf("%d faults hit in %.0fs: %v", hits, time.Since(began).Seconds(), struck)
	s.verdict(l)

	waits := l.redeliveries()
	slowest := slices.Max(append(waits, 0))
	t.Logf("%d webhooks were cut off in flight; the slowest came again after %.0fs", len(waits), slowest.Seconds())
	if *long && (len(waits) == 0 || slowest > redeliveryBound) {
		t.Errorf("promise 7: want some webhooks cut off, and each sent again within %v", redeliveryBound)
	}
	if *long && hits < longFaults {
		t.Errorf("only %d faults hit; want %d", hits, longFaults)
	}
}

// verdict lets the load end, and judges every promise.
func (s *stage) verdict(l *load) {
	t := s.t
	l.unpark()
	if l.awaitWebhooks(); t.Failed() {
		t.FailNow()
	}
	l.judgeEventRows()
	l.judgeEvents()
	l.judgeOperations()
	l.judgeLeftovers()

	leases, cutShort := s.audit(), map[stepID]int{}
	var requeued, children, sagas, cancelled, calls int
	for _, held := range leases {
		if held.Requeued {
			requeued++
			if !s.steady.is(held.Worker) {
				cutShort[stepID{held.Flow, held.Step}]++
			}
		}
	}
	peaks := l.judgeLimits(leases)
	l.each(l.orders, func(o *order) { l.judge(o, cutShort) })

	for _, o := range l.orders {
		calls += len(s.service.callsOf(o.id)) + len(s.service.callsOf(o.id+":child"))
		switch o.kind.name {
		case "parent":
			children++
		case "saga":
			sagas++
			if o.cancelled {
				cancelled++
			}
		}
	}
	if stored := s.count(`SELECT count(*) FROM flow WHERE definition NOT LIKE 'event-%' AND definition NOT LIKE 'operated-%'`); stored != len(l.orders)+children {
		l.broke(2, "%d ids and %d children made %d flows", len(l.orders), children, stored)
	}
	t.Logf("%d flows and %d children made %d calls under %d leases, of which %d were cut short", len(l.orders), children, calls, len(leases), requeued)
	t.Logf("%d flows were moved to another version as they ran", l.moves.Load())
	t.Logf("%d late writes, %d repeated results; the cancel won %d of %d races; the limits reached %v",
		l.lateWrites.Load(), l.repeats.Load(), cancelled, sagas, peaks)
}
