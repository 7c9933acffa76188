package flow

import (
	"testing"

	"github.com/sluiceflow/sluice/internal/fault"
)

func TestAReplayCannotNameAStepThatAnInterruptedSweepLeft(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps:
  - {name: g, steps: [{name: a, activity: {name: x}}]}
  - {name: next, continue: {}}`, "1")
	w.allowance = func() int { return -eventWork + 1 } // one transition at a time
	w.apply(f, TaskSucceeded{f.liveTasks()[0].ref(), []byte("1")})
	for w.open(f).sweptTo != stepRecord {
		_, timer := w.nextTimer()
		w.apply(f, TimerFired{Timer: timer.Timer, Tag: timer.Tag})
	}
	w.allowance = nil
	w.apply(f, CancelRequested{})
	w.pass(0)
	if f.records[stepRecord+"g.a"] == nil {
		t.Fatal("the sweep was not interrupted")
	}
	if refusal := fault.As(w.try(f, ReplayRequested{FromStep: "g.a"})); refusal == nil || refusal.Pointer != "/from_step" {
		t.Errorf("the replay was answered with %v", refusal)
	}
}
