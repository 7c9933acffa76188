// Package world runs flows on the pure core, in memory and on a virtual clock. It does what
// the engine does with the core's effects, and leaves the work of each task to its caller.
// It has no limits, budgets or triggers. A World is not safe for concurrent use.
package world

import (
	"container/heap"
	"context"
	"fmt"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/flow"
)

// Bounds on one World. They end a flow that would run for ever.
const (
	MaxYears   = 100
	MaxTime    = MaxYears * 365 * 24 * time.Hour
	MaxUpdates = 1_000_000 // results, timers, signals and the like
	MaxBytes   = 1 << 30   // of payloads and history

	MaxGenerationsAtOnce = 10_000  // that end with no time passing
	MaxGenerationsToEnd  = 100_000 // that RunToEnd skips
)

// Options say what surrounds the flows. An error from any of the functions ends the run.
type Options struct {
	Start time.Time
	// Definition returns the text that stands for every version of a definition.
	Definition func(name string) (*definition.Definition, error)
	// TaskReady is called whenever a worker could claim a task.
	TaskReady func(*Task) error
	// ChildCalled starts the child, or answers in its place.
	ChildCalled func(*Child) error
	// Trace is as in flow.Flow.
	Trace func(*definition.Step, flow.Branch)
}

// World is one flow, its descendants and their events.
type World struct {
	options Options
	now     time.Time
	agenda  agenda
	planned int64 // how many actions there have been
	flows   []*Flow
	history []entry
	events  eventLog

	updates, bytes int
	generations    int       // that have ended
	continuedAt    time.Time // when a generation last ended
	continued      int       // how many ended then
}

// New makes a World with no flow.
func New(options Options) *World {
	return &World{options: options, now: options.Start.UTC(), events: eventLog{topics: map[topicName]*topic{}, ids: map[string]bool{}}}
}

// Now is the virtual time.
func (w *World) Now() time.Time { return w.now }

// Elapsed is how much virtual time has passed.
func (w *World) Elapsed() time.Duration { return w.now.Sub(w.options.Start) }

// Main returns the flow that Start started.
func (w *World) Main() *Flow { return w.flows[0] }

// RunUntil does all that is due up to and including a time since the start, and sets the clock to it.
func (w *World) RunUntil(ctx context.Context, elapsed time.Duration) error {
	end := duration.After(w.options.Start, elapsed).UTC()
	for len(w.agenda) > 0 && !w.agenda[0].at.After(end) {
		if err := w.doNext(ctx); err != nil {
			return err
		}
	}
	if end.After(w.now) {
		w.now = end
	}
	return nil
}

// RunToEnd skips time until the main flow has ended, nothing more is due, or MaxTime has passed.
func (w *World) RunToEnd(ctx context.Context) error {
	before := w.generations
	for !w.Main().Status().Ended() && len(w.agenda) > 0 && w.agenda[0].at.Sub(w.options.Start) <= MaxTime {
		if w.generations-before > MaxGenerationsToEnd {
			return fmt.Errorf("the flow has continued %d times without ending; test a flow that never ends for a given time, "+
				"with run_for or Advance", MaxGenerationsToEnd)
		}
		if err := w.doNext(ctx); err != nil {
			return err
		}
	}
	return w.RunUntil(ctx, w.Elapsed())
}

// Idle reports whether nothing more would happen, however long one waited.
func (w *World) Idle() bool { return len(w.agenda) == 0 }

func (w *World) doNext(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case w.updates > MaxUpdates:
		return fmt.Errorf("the flow still runs after %d results, timers and signals, the most in one test", MaxUpdates)
	case w.bytes > MaxBytes:
		return fmt.Errorf("the flow has stored over %d GiB, the most in one test", MaxBytes>>30)
	}
	next, _ := heap.Pop(&w.agenda).(*action)
	w.now = next.at
	return next.do()
}

// generationEnded stops a flow that continues for ever without waiting, which no bound on time would.
func (w *World) generationEnded() error {
	if !w.now.Equal(w.continuedAt) {
		w.continuedAt, w.continued = w.now, 0
	}
	w.generations++
	if w.continued++; w.continued > MaxGenerationsAtOnce {
		return fmt.Errorf("the flow has continued %d times with no time passing, the most in one test; "+
			"give it a way to end, a wait, or a call that takes time", MaxGenerationsAtOnce)
	}
	return nil
}

// action is something to do at a time. Those of one moment keep the order in which they were planned.
type action struct {
	at    time.Time
	order int64
	do    func() error
	index int // in the agenda, or -1
}

func (w *World) after(d time.Duration, do func() error) *action {
	return w.at(duration.After(w.now, d), do)
}

func (w *World) at(at time.Time, do func() error) *action {
	if at.Before(w.now) {
		at = w.now
	}
	w.planned++
	a := &action{at: at, order: w.planned, do: do}
	heap.Push(&w.agenda, a)
	return a
}

// withdraw takes back an action, unless it is nil or has been done.
func (w *World) withdraw(a *action) {
	if a != nil && a.index >= 0 {
		heap.Remove(&w.agenda, a.index)
	}
}

// agenda is a heap of actions, the earliest first.
type agenda []*action

func (h agenda) Len() int { return len(h) }

func (h agenda) Less(i, j int) bool {
	return h[i].at.Before(h[j].at) || h[i].at.Equal(h[j].at) && h[i].order < h[j].order
}

func (h agenda) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *agenda) Push(x any) {
	a, _ := x.(*action)
	a.index, *h = len(*h), append(*h, a)
}

func (h *agenda) Pop() any {
	last := (*h)[len(*h)-1]
	last.index, *h = -1, (*h)[:len(*h)-1]
	return last
}
