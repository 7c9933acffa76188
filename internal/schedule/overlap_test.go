package schedule

import (
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const skip = `, "overlap": "skip"`

func TestAManualRunRacingATickStartsOneFlow(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	w, other := join(t, url), join(t, url)
	w.everyMinute("s", "slow", skip)

	// Both get as far as they can before either may store its flow.
	lock, err := w.DB.Pool.Begin(t.Context())
	w.Must(err)
	_, err = lock.Exec(t.Context(), "LOCK TABLE flow IN SHARE MODE")
	w.Must(err)
	var both sync.WaitGroup
	both.Go(func() {
		if err := w.fireDue(t.Context(), minute(0)); err != nil {
			t.Error(err)
		}
	})
	both.Go(func() {
		if _, _, err := other.Run(t.Context(), namespace, "s"); err != nil && !fault.Is(err, fault.Conflict) {
			t.Error(err)
		}
	})
	pgtest.Eventually(t, "both wait", func() bool {
		return w.Count(`pg_locks WHERE NOT granted AND (locktype = 'advisory' OR mode = 'RowExclusiveLock')
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`) >= 2
	})
	w.Must(lock.Rollback(t.Context()))
	both.Wait()
	if last := w.get("s").LastFlowID; w.Count("flow") != 1 || last == nil || w.Count("flow WHERE id = $1", *last) != 1 {
		t.Errorf("there are %d flows, and the last is %v", w.Count("flow"), last)
	}
}

func TestTwoTicksInOneBatchStartOneFlow(t *testing.T) {
	w := newWorker(t)
	first, err := startAt("s", overlapSkip, []byte(`{"definition": "slow"}`), minute(0))
	w.Must(err)
	second := first
	second.ID = new(flowID("s", minute(1)))
	outcomes := w.Engine.StartAll(t.Context(), namespace, []engine.Start{first, second, first})
	if !outcomes[0].Created || !fault.Is(outcomes[1].Err, fault.Conflict) || outcomes[2].UID != outcomes[0].UID {
		t.Errorf("a tick, the next and a repeat of the first gave %+v", outcomes)
	}
}

func TestAnyLiveFlowOfAScheduleMakesItSkip(t *testing.T) {
	// Each leaves the flow of minute 0 live, though it is not the schedule's last.
	for name, arrange := range map[string]func(w worker){
		"a replay": func(w worker) {
			w.everyMinute("s", "slow", skip)
			w.tickAt(minute(0))
			first := w.Claim("work").Lease.Flow
			_, err := w.Engine.Cancel(w.T.Context(), first, false)
			w.Must(err)
			w.tickAt(minute(1))
			w.Complete(w.Claim("work"), "0")
			_, err = w.Engine.Replay(w.T.Context(), first, flow.ReplayRequested{})
			w.Must(err)
		},
		"one from when it allowed overlap": func(w worker) {
			w.everyMinute("s", "slow", "")
			w.tickAt(minute(0))
			w.Claim("work")
			w.tickAt(minute(1))
			w.Complete(w.Claim("work"), "0")
		},
		"one from before it was deleted and put again": func(w worker) {
			w.everyMinute("s", "slow", skip)
			w.tickAt(minute(0))
			w.Must(w.Delete(w.T.Context(), namespace, "s"))
		},
		"a tick started by hand": func(w worker) { w.Start(flowID("s", minute(0)), "slow", "") },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorker(t)
			arrange(w)
			before := w.Count("flow")
			w.everyMinute("s", "slow", skip)
			w.tickAt(minute(5))
			if _, _, err := w.Run(t.Context(), namespace, "s"); !fault.Is(err, fault.Conflict) || w.Count("flow") != before {
				t.Errorf("a run gave %v, and %d flows became %d", err, before, w.Count("flow"))
			}
		})
	}
}

func TestDetachedChildrenAndOtherSchedulesAreNoOverlap(t *testing.T) {
	w := newWorker(t)
	w.Define("launch", `{steps: [{name: far, flow: {definition: slow, detach: true}}]}`)
	w.everyMinute("s", "launch", skip)
	w.everyMinute("s2", "slow", skip)
	w.Start("sched:s:mine", "slow", "")
	w.tickAt(minute(0))
	pgtest.Eventually(t, "the first flow ends", func() bool { return w.Count("flow WHERE finished_at IS NOT NULL") == 1 })
	w.tickAt(minute(1))
	if w.Count("flow WHERE id = $1", flowID("s", minute(1))) != 1 {
		t.Error("the second tick was skipped")
	}
}
