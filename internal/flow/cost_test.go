package flow

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

const echoItems = `{name: rows, for_each: {items: "${input}", steps: [{name: t, activity: {name: echo, input: "${item}"}}]}}`

func (w *world) expect(f *storedFlow, status Status, output string) {
	w.t.Helper()
	if got := string(f.json(f.state.Output)); f.state.Status != status || got != output {
		w.t.Fatalf("the flow is %s with output %.80s and error %s; want %s with %.80s",
			f.state.Status, got, f.json(f.state.Error), status, output)
	}
}

// Each workload runs a flow of n items or iterations to its end.
var workloads = map[string]func(w *world, n int) *storedFlow{
	"for_each": func(w *world, n int) *storedFlow {
		f := w.start("steps: ["+echoItems+"]", numbers(n))
		w.echo(f, 8)
		w.expect(f, Completed, numbers(n))
		return f
	},
	"loop": func(w *world, n int) *storedFlow {
		f := w.start(`steps: [{name: l, loop: {state: 0, next: "${steps.t + 1}", until: "${state == input}",
			steps: [{name: t, activity: {name: echo, input: "${state}"}}]}}]`, fmt.Sprint(n))
		w.echo(f, 1)
		w.expect(f, Completed, fmt.Sprint(n))
		return f
	},
	"cancel and compensate": func(w *world, n int) *storedFlow {
		f := w.start(`steps: [{name: rows, for_each: {items: "${input}", concurrency: 100000, steps: [
			{name: a, set: 1, compensate: [{name: u, set: 1}]}, {name: w, wait: {signal: s, timeout: 1h}}]}}]`, numbers(n))
		w.pass(0)
		w.apply(f, CancelRequested{})
		w.pass(0)
		w.expect(f, Cancelled, "")
		if got := f.count(EntryStepCompensated); got != n {
			w.t.Fatalf("%d of %d items were compensated", got, n)
		}
		return f
	},
	"pause and signals": func(w *world, n int) *storedFlow {
		f := w.start(`steps: [{name: rows, for_each: {items: "${input}", concurrency: 100000, steps: [{name: w, wait: {signal: s}}]}}]`, numbers(n))
		w.pass(0)
		w.apply(f, PauseRequested{})
		for i := range n {
			w.apply(f, SignalArrived{Name: "s", Payload: json.RawMessage(fmt.Sprint(i))})
		}
		w.apply(f, ResumeRequested{})
		w.pass(0)
		w.expect(f, Completed, numbers(n))
		return f
	},
	"replay": func(w *world, n int) *storedFlow {
		f := w.start(`steps: [{name: rows, output: "${result.results}", for_each: {items: "${input}", max_failures: all, steps: [
			{name: no, if: "${item % 100 == 7 && now < timestamp('2030-01-02T00:00:00Z')}", fail: {category: early, message: no}},
			{name: v, set: "${item}"}]}}]`, numbers(n))
		w.pass(48 * time.Hour)
		before := f.count(EntryStepCompleted)
		w.apply(f, ReplayRequested{})
		w.pass(0)
		w.expect(f, Completed, numbers(n))
		if got := f.count(EntryStepCompleted) - before; got != n/100+1 {
			w.t.Fatalf("the replay ran %d steps, for %d failed items", got, n/100)
		}
		return f
	},
}

func (f *storedFlow) count(kind EntryType) (n int) {
	for _, e := range f.history {
		if e.Type == kind {
			n++
		}
	}
	return n
}

func TestCostPerItemDoesNotGrowWithWidth(t *testing.T) {
	const narrow, wide, mostWrites = 1100, 3300, 1000
	for name, run := range workloads {
		t.Run(name, func(t *testing.T) {
			a, b := run(newWorld(t), narrow).cost, run(newWorld(t), wide).cost
			t.Logf("%d: %+v\n%d: %+v", narrow, a, wide, b)
			for what, counts := range map[string][2]int{
				"machines": {a.machines, b.machines}, "reads": {a.reads, b.reads}, "bytes read": {a.readBytes, b.readBytes},
				"writes": {a.writes, b.writes}, "bytes written": {a.writtenBytes, b.writtenBytes},
			} {
				if few, many := float64(counts[0])/narrow, float64(counts[1])/wide; many > few*1.5 {
					t.Errorf("%s per item grew from %.2f to %.2f", what, few, many)
				}
			}
			// Only a replay has to look for steps that may never have run: here one item in a hundred.
			if b.misses > wide/100 || b.mostWrites > mostWrites {
				t.Errorf("%d reads missed, and one Machine wrote %d records", b.misses, b.mostWrites)
			}
		})
	}
}

func TestCancelEndsEveryTaskOfAWideFlowAtOnce(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps: [{name: rows, for_each: {items: "${input}", concurrency: 3000, steps: [{name: t, activity: {name: x}}]}}]`, numbers(4000))
	w.pass(0)
	last := f.liveTasks()[2999]
	w.apply(f, CancelRequested{})
	if len(f.tasks) > 0 || f.state.Status != Running {
		t.Fatalf("after the first Machine the flow is %s with %d tasks", f.state.Status, len(f.tasks))
	}
	if err := w.try(f, TaskSucceeded{TaskRef: last.ref()}); err == nil {
		t.Error("a result was taken after the cancel")
	}
	w.pass(0)
	w.expect(f, Cancelled, "")
	if n := f.count(EntryStepCompleted); n > 0 {
		t.Errorf("%d steps completed", n)
	}
}

func TestLoopThatNeverWaitsKeepsFewRecordsAndStarvesNoSibling(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps: [{name: p, parallel: {branches: {
		spin: [{name: l, loop: {steps: [{name: a, set: 1}], until: "${index == 4999}"}}],
		work: [{name: t, activity: {name: echo}}]}}}]`, "")
	for range 2 {
		_, continuation := w.nextTimer()
		w.apply(f, TimerFired{Timer: continuation.Timer})
	}
	if len(f.tasks) != 1 {
		t.Error("the second branch has not started after two continuations")
	}
	w.echo(f, 1)
	if w.expect(f, Completed, `{"spin":null,"work":null}`); len(f.records) > 200 {
		t.Errorf("5,000 iterations left %d records", len(f.records))
	}
}

func TestCostlyExpressionsEndTheirMachine(t *testing.T) {
	w := newWorld(t)
	f := w.start(`steps: [{name: l, loop: {until: "${index == 19}", steps: [{name: a, set: "${size(input.map(x, x + index))}"}]}}]`, numbers(30_000))
	if n := f.count(EntryStepCompleted); n > 2 {
		t.Errorf("one Machine ran %d costly steps", n)
	}
	w.pass(0)
	w.expect(f, Completed, "null")
}

func sequence(steps int) string {
	source := `steps: [{name: s0, activity: {name: echo, input: "${input}"}}`
	for i := 1; i < steps; i++ {
		source += fmt.Sprintf(`, {name: s%d, activity: {name: echo, input: "${steps.s%d}"}}`, i, i-1)
	}
	return source + "]"
}

func TestTenSmallStepsKeepLittleState(t *testing.T) {
	w := newWorld(t)
	input := `"` + strings.Repeat("x", 100) + `"`
	f := w.start(sequence(10), input)
	w.echo(f, 1)
	w.expect(f, Completed, input)
	size := len(f.state.Data)
	for key, body := range f.records {
		size += len(key) + len(body)
	}
	if size > 2<<10 || f.cost.reads != 10 || len(f.history) != 12 {
		t.Errorf("%d bytes, %d reads and %d history entries", size, f.cost.reads, len(f.history))
	}
}

func TestLargeValueIsWrittenOnceHoweverOftenItIsPassedOn(t *testing.T) {
	w := newWorld(t)
	written := 0
	w.observe = func(_ *storedFlow, c Changes) { written += len(c.Payloads) }
	f := w.start(sequence(5), numbers(1000))
	w.echo(f, 1)
	if w.expect(f, Completed, numbers(1000)); written != 1 {
		t.Errorf("it was written %d times", written)
	}
}

// BenchmarkSequentialStep is one Machine that takes a result and starts the next step.
func BenchmarkSequentialStep(b *testing.B) {
	w := newWorld(b)
	f := w.start(sequence(10), `{"order":1042}`)
	event := Event(TaskSucceeded{TaskRef: f.liveTasks()[0].ref(), Output: json.RawMessage(`{"order":1042}`)})
	b.ReportAllocs()
	for b.Loop() {
		m := Open(f.Flow, f.state, f, epoch, true)
		if err := m.Apply(event); err != nil {
			b.Fatal(err)
		}
		check(m.Finish())
	}
}
