package flow

import (
	"testing"
	"time"
)

func (f *storedFlow) RecordsAt(keys []string) (records []Record, _ error) {
	f.cost.reads++
	for _, key := range keys {
		if body, found := f.records[key]; found {
			records = append(records, Record{key, body})
			f.cost.readBytes += len(body)
		}
	}
	return records, nil
}

func (f *storedFlow) ExpectIdle([]int64) error { return nil }

func TestStoppingOrReplayingAWideStepReadsItsItemsInBlocks(t *testing.T) {
	const items, maxReads = 1000, 1000 / 5 // one for each record would be over 3,000
	const source = `{policy: {timeout_policy: {execution_deadline_ms: 3600000}}, steps: [{name: rows, for_each: {items: "${input}", concurrency: 3000,
		steps: [{name: a, set: 1}, {name: group, steps: [{name: t, activity: {name: x}}]}]}}]}`
	for name, stop := range map[string]func(*world, *storedFlow){
		"a cancel":        func(w *world, f *storedFlow) { w.apply(f, CancelRequested{}) },
		"a forced cancel": func(w *world, f *storedFlow) { w.apply(f, CancelRequested{Force: true}) },
		"a failure":       func(w *world, f *storedFlow) { w.apply(f, TaskFailed{TaskRef: f.liveTasks()[0].ref()}) },
		"a deadline":      func(w *world, _ *storedFlow) { w.pass(2 * time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			f := w.start(source, numbers(items))
			w.pass(0)
			before := f.cost.reads
			stop(w, f)
			w.pass(0)
			if reads := f.cost.reads - before; !f.state.Status.Ended() || len(f.tasks) > 0 || reads > maxReads {
				t.Fatalf("after %d reads the flow is %s, with %d tasks", reads, f.state.Status, len(f.tasks))
			}
		})
	}
	t.Run("a replay", func(t *testing.T) {
		w := newWorld(t)
		f := w.start(`steps: [{name: rows, for_each: {items: "${input}", concurrency: 3000, steps: [{name: a, set: 1}, {name: t, activity: {name: x}}]}}]`, numbers(items))
		w.pass(0)
		w.apply(f, CancelRequested{})
		w.pass(0)
		before := f.cost.reads
		w.apply(f, ReplayRequested{})
		w.pass(0)
		if reads := f.cost.reads - before; len(f.tasks) != items || reads > maxReads {
			t.Fatalf("after %d reads the flow has %d tasks", reads, len(f.tasks))
		}
	})
}
