package compat

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// A scenario takes flows from start to end, and calls handOver wherever the other
// build is to carry on. Its name is also that of its definition, flow and activity.
var scenarios = map[string]func(*scene){
	"retries":      retriesAndFallbackKeepTheirCounts,
	"timers":       timersFire,
	"signals":      signalsKeepTheirOrder,
	"for_each":     aLargeForEachRunsEachItemOnce,
	"parallel":     aParallelStepCountsItsBranches,
	"loop":         aLoopKeepsItsStateAndItsCase,
	"compensation": compensationRunsNewestFirst,
	"children":     childrenReportAndAreCancelled,
	"replay":       aReplayKeepsValuesAndWhatIsToBeUndone,
	"pause":        aPausedFlowKeepsResultsAndCanBeCancelled,
	"leases":       aLeaseIsHonoured,
	"reclaims":     reclaimsAreCounted,
	"checkpoints":  checkpointsAndAwaitedStepsAreKept,
	"limits":       aLimitAdmitsItsWaitersInOrder,
	"holds":        aHoldLastsUntilItsStepEnds,
	"rates":        aRateCountsEveryAdmission,
	"budgets":      aBudgetAddsUpUsage,
	"streams":      aStreamResumes,
	"webhooks":     webhooksAreSignedRetriedAndResent,
	"schedules":    aScheduleStartsOneFlowATick,
	"secrets":      secretsAndKeysAreRead,
	"starts":       aRepeatedStartFindsItsFlow,
}

// Only one build works at a time, so each must read all that the other wrote.
// The two orders put every handover to the test in both directions.
func TestTheReleaseAndTodayFinishEachOthersFlows(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	for name, order := range map[string][2]build{"release first": {release, today}, "today first": {today, release}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := deploy(t, order[0])
			d.play(func(handovers int) {
				if handovers == 1 {
					d.apis = append(d.apis, order[1].startAPI(t, d.databaseURL))
				}
				d.worker.stop()
			}, func(handovers int) {
				d.worker = order[handovers%2].startWorker(t, d.databaseURL)
				d.serving = d.apis[handovers%2:][:1]
			})
		})
	}
}

// From the first handover on, both workers run and requests go to each api in turn.
func TestTheReleaseAndTodayShareFlows(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	d.play(func(int) {}, func(handovers int) {
		if handovers == 1 {
			today.startWorker(t, d.databaseURL)
			d.serving = append(d.serving, today.startAPI(t, d.databaseURL))
		}
	})
}

// deployment is the processes on one database. They change only while every scenario is in handOver.
type deployment struct {
	t           *testing.T
	databaseURL string
	worker      *process
	apis        []*process
	serving     []*process // the apis that get requests
	requests    atomic.Int64
}

// deploy starts a build on an empty database.
func deploy(t *testing.T, first build) *deployment {
	d := &deployment{t: t, databaseURL: pgtest.EmptyURL(t)}
	api := first.startAPI(t, d.databaseURL)
	d.apis, d.serving, d.worker = []*process{api}, []*process{api}, first.startWorker(t, d.databaseURL)
	return d
}

func (d *deployment) nextAPI() *process {
	return d.serving[int(d.requests.Add(1))%len(d.serving)]
}

// play runs all the scenarios at once. Each time that they have all reached a
// handover it calls leave, lets them make their last requests, and calls enter.
func (d *deployment) play(leave, enter func(handovers int)) {
	var running sync.WaitGroup
	var waiting []baton
	defer running.Wait()
	for name, scenario := range scenarios {
		b := baton{arrived: make(chan bool, 1), proceed: make(chan bool)}
		defer close(b.proceed)
		waiting = append(waiting, b)
		running.Go(func() {
			defer close(b.arrived)
			d.t.Run(name, func(t *testing.T) { newScene(t, name, d, b).run(scenario) })
		})
	}
	for handovers := 1; ; handovers++ {
		for _, change := range []func(int){leave, enter} {
			waiting = slices.DeleteFunc(waiting, func(b baton) bool { return !<-b.arrived })
			if len(waiting) == 0 {
				return
			}
			change(handovers)
			for _, b := range waiting {
				b.proceed <- true
			}
		}
	}
}

// baton passes control between a scenario and play. Each closes its channel when it ends.
type baton struct{ arrived, proceed chan bool }

// handOver returns once the other build has taken over. Any last requests go to
// the outgoing api after its worker has stopped, so the timers, tasks and
// deliveries that they make are left for the incoming worker.
func (s *scene) handOver(last ...func()) {
	s.t.Helper()
	s.yield()
	for _, request := range last {
		request()
	}
	s.yield()
}

func (s *scene) yield() {
	s.t.Helper()
	s.baton.arrived <- true
	if !<-s.baton.proceed {
		s.t.Fatal("the handover failed")
	}
}
