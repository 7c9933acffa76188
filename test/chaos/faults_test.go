//go:build linux

package chaos

import (
	"math/rand/v2"
	"time"
)

const (
	shortLease = 2 * time.Second
	// stall is how long a freeze or a hang lasts: past the short lease.
	stall = shortLease + 500*time.Millisecond
)

// stage is the processes of a chaos run.
type stage struct {
	*cluster
	apis    []*process
	workers []*process // with short leases
	relay   *process
	// steady is a worker that only the database fails, and never for as long as
	// its lease. Nothing that it has run may run again.
	steady *process
}

func newStage(c *cluster, lease time.Duration) *stage {
	s := &stage{cluster: c}
	c.fullPool = true
	// Started together, so they also race to migrate.
	s.apis = []*process{c.program("api").start(), c.program("api").start()}
	for range 2 {
		s.workers = append(s.workers, c.program("worker", "SLUICE_LEASE="+lease.String(), "SLUICE_SHUTDOWN_GRACE=50ms").start())
	}
	s.steady = c.program("worker", "SLUICE_LEASE=45s", "SLUICE_LEASE_RENEWAL=3s").start()
	s.awaitReady()
	s.relay = c.addRelayWorker(s.apis[0], lease)
	c.define()
	c.beginAudit()
	c.announceEffects()
	return s
}

func (s *stage) connected() []*process {
	return []*process{s.apis[0], s.apis[1], s.workers[0], s.workers[1], s.steady}
}

func (s *stage) awaitReady() {
	for _, p := range s.connected() {
		p.ready()
	}
}

// fault strikes while flows are being started, and reports whether it hit. pick is a seeded choice.
type fault struct {
	name   string
	strike func(s *stage, pick int) bool
}

// switchover needs a standby, which is made before the load that it is to meet.
const switchover = "switchover to a standby"

var faults = []fault{
	{"kill -9 of a worker", func(s *stage, pick int) bool {
		answer := s.service.holdHooks() // so that some are in flight
		time.Sleep(300 * time.Millisecond)
		p := among(s.workers, pick)
		p.kill()
		time.Sleep(50 * time.Millisecond)
		answer()
		p.start()
		return true
	}},
	{"crash of PostgreSQL", func(s *stage, _ int) bool {
		s.crashDatabase()
		s.restartDatabase()
		return true
	}},
	{"restart of PostgreSQL", func(s *stage, _ int) bool {
		s.restartDatabase()
		return true
	}},
	{switchover, func(s *stage, _ int) bool {
		s.demote()
		s.promote()
		return true
	}},
	{"a held snapshot", (*stage).holdSnapshot},
	{"kill -9 of an api", func(s *stage, pick int) bool { return killAndStart(among(s.apis, pick)) }},
	{"kill -9 of the Go worker", func(s *stage, _ int) bool { return killAndStart(s.relay) }},
	{"SIGTERM to a worker", func(s *stage, pick int) bool {
		p := among(s.workers, pick)
		p.terminate()
		p.awaitExit(0)
		p.start()
		return true
	}},
	{"SIGSTOP to a worker", func(s *stage, pick int) bool { return freeze(among(s.workers, pick)) }},
	{"SIGSTOP to an api or the Go worker", func(s *stage, pick int) bool {
		return freeze(among([]*process{s.apis[0], s.apis[1], s.relay}, pick))
	}},
	{"hanging connections", func(s *stage, pick int) bool {
		defer among(s.connected(), pick).link.hangOpen()()
		time.Sleep(stall)
		return true
	}},
	{"lost replies to starts and signals", func(s *stage, _ int) bool { return s.loseReplies(startCommit, signalCommit) }},
	{"lost replies to leases and results", func(s *stage, _ int) bool { return s.loseReplies(leaseCommit, resultCommit) }},
}

// schedule deals n faults, so that each kind comes once before any comes twice.
func schedule(random *rand.Rand, n int) (dealt []fault) {
	for len(dealt) < n {
		for _, i := range random.Perm(len(faults)) {
			dealt = append(dealt, faults[i])
		}
	}
	return dealt[:n]
}

func among(processes []*process, pick int) *process { return processes[pick%len(processes)] }

func killAndStart(p *process) bool {
	p.kill()
	p.start()
	return true
}

func freeze(p *process) bool {
	p.freeze()
	time.Sleep(stall)
	p.thaw()
	return true
}

// loseReplies has every process lose its next reply to each kind of commit, if one comes soon.
func (s *stage) loseReplies(commits ...commit) (hit bool) {
	for _, to := range commits {
		for _, p := range s.connected() {
			p.link.loseReply(to)
		}
		time.Sleep(700 * time.Millisecond)
		for _, p := range s.connected() {
			hit = p.link.trap.Swap(nil) == nil || hit
		}
	}
	return hit
}
