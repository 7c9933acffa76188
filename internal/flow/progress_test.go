package flow

import (
	"encoding/json"
	"testing"
)

func (w *world) wantSucceeded(f *storedFlow, when string, want int) {
	w.t.Helper()
	progress := check(Open(f.Flow, f.state, f, epoch, false).Progress(1))
	if len(progress) != 1 || progress[0].Succeeded != want {
		w.t.Fatalf("%s the progress is %+v, want %d succeeded", when, progress, want)
	}
}

// end ends the flow's oldest task.
func (w *world) end(f *storedFlow, succeed bool) {
	ref := f.liveTasks()[0].ref()
	if succeed {
		w.apply(f, TaskSucceeded{TaskRef: ref, Output: json.RawMessage("1")})
	} else {
		w.apply(f, TaskFailed{TaskRef: ref})
	}
	w.pass(0)
}

func TestProgressCountsTheItemsThatAReplayKeepsFromItsFirstMoment(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps: [{name: rows, for_each: {items: "${input}", concurrency: 1, max_failures: all, steps: [{name: t, activity: {name: x}}]}},
		{name: after, activity: {name: x}}]`, numbers(6))
	for _, succeed := range []bool{false, true, true, false, true, true, false} {
		w.end(f, succeed)
	}
	w.wantSucceeded(f, "after the first run", 4)

	w.apply(f, ReplayRequested{})
	w.wantSucceeded(f, "as a replay begins", 4)
	w.apply(f, CancelRequested{})
	w.wantSucceeded(f, "once that is cancelled", 4)
	w.apply(f, ReplayRequested{})
	w.wantSucceeded(f, "as another begins", 4)
	w.end(f, true)
	w.wantSucceeded(f, "after one more item", 5)
	w.end(f, true)
	w.end(f, false)
	w.wantSucceeded(f, "after the last item", 6)

	w.apply(f, ReplayRequested{})
	w.wantSucceeded(f, "in a replay that keeps the whole step", 6)
	w.end(f, false)
	w.apply(f, ReplayRequested{FromStart: true})
	w.wantSucceeded(f, "in a replay from the start", 0)
}

func TestProgressInAReplayLeavesOutTheItemsThatWereCompensated(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps: [{name: rows, for_each: {items: "${input}", concurrency: 1, steps: [
		{name: odd, if: "${item % 2 == 1}", activity: {name: x}, compensate: [{name: undo, set: 1}]}]}}]`, numbers(6))
	for _, succeed := range []bool{true, true, false} {
		w.end(f, succeed)
	}
	w.apply(f, ReplayRequested{})
	for want := 3; want < 6; want++ {
		w.wantSucceeded(f, "in the replay", want)
		w.end(f, true)
	}
	w.wantSucceeded(f, "at the end", 6)
}
