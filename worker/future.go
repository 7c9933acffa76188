package worker

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
)

// Future is a step that Sluice runs for a [Flow]. It starts when it is first
// awaited, by [Future.Get], [All], [Collect] or [Race], and not before.
type Future[T any] struct{ awaited }

// Awaitable is a [*Future] of any type.
type Awaitable interface{ step() *awaited }

type awaited struct {
	flow   *Flow
	name   string
	source json.RawMessage // in the definition language; nil if it has ended
}

func (a *awaited) step() *awaited { return a }

// Get waits until the step has ended. If it failed, the error is an [*Error].
func (fu *Future[T]) Get() (T, error) {
	fu.flow.awaitAll([]Awaitable{fu})
	saved, _ := fu.flow.saved(fu.name)
	return outcome[T](fu.name, saved)
}

// Sleep is a step that lasts for d.
func Sleep(f *Flow, name string, d time.Duration) *Future[struct{}] {
	return Await[struct{}](f, name, map[string]any{"sleep": max(d, 0).String()})
}

// WaitSignal is a step that takes the flow's oldest signal of that name, and
// gives its payload. After the timeout it fails with category "wait_timeout".
// A timeout of zero leaves that to the suspension policy, which by default has none.
func WaitSignal[T any](f *Flow, name, signal string, timeout time.Duration) *Future[T] {
	return Await[T](f, name, waitStep(map[string]any{"signal": signal}, timeout))
}

// Child is a step that runs a definition as a child flow, and gives its output.
func Child[T any](f *Flow, name, definition string, input any) *Future[T] {
	return Await[T](f, name, map[string]any{"flow": map[string]any{"definition": definition, "input": input}})
}

// Call is a step that runs an activity, on any worker, and gives its output.
func Call[T any](f *Flow, name, activity string, input any) *Future[T] {
	return Await[T](f, name, map[string]any{"activity": map[string]any{"name": activity, "input": input}})
}

// Await is any step of the definition language, given without its name: an http
// step, say, or one with a policy or limits. It holds no expressions.
func Await[T any](f *Flow, name string, step map[string]any) *Future[T] {
	f.useName(name, true)
	future := &Future[T]{awaited{flow: f, name: name}}
	if _, ended := f.saved(name); !ended {
		future.source = f.describe(name, step)
	}
	return future
}

func (f *Flow) describe(name string, step map[string]any) json.RawMessage {
	named := make(map[string]any, len(step)+1)
	maps.Copy(named, step)
	named["name"] = name
	source, err := encode(fmt.Sprintf("step %q", name), named)
	if err != nil {
		f.stop(err)
	}
	return source
}

// All runs the steps side by side until every one has ended. It returns the
// error of the first in the list that failed.
func All(f *Flow, futures ...Awaitable) error {
	f.awaitAll(futures)
	for _, future := range futures {
		saved, _ := f.saved(future.step().name)
		if _, err := outcome[json.RawMessage](future.step().name, saved); err != nil {
			return err
		}
	}
	return nil
}

// Collect is [All] for steps of one type. It returns their values in order.
func Collect[T any](f *Flow, futures []*Future[T]) ([]T, error) {
	list := make([]Awaitable, len(futures))
	for i, future := range futures {
		list[i] = future
	}
	f.awaitAll(list)
	values := make([]T, len(futures))
	for i, future := range futures {
		var err error
		if values[i], err = future.Get(); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// Race runs the steps side by side until one has ended, well or badly, and
// returns that one. If several have ended by the time the function runs again,
// the first in the list wins. The winner is saved under the race's name, so it
// is the same in every run. The others go on until the function has ended, and
// can be awaited again.
func Race(f *Flow, name string, futures ...Awaitable) Awaitable {
	f.useName(name, false)
	if len(futures) == 0 {
		f.stop(finalError(categoryInvalidStep, "the race %q needs at least one step", name))
	}
	unended := f.unended(futures)
	saved, decided := f.saved(name)
	if !decided {
		first := slices.IndexFunc(futures, func(a Awaitable) bool { return a.step().source == nil })
		if first < 0 {
			f.stop(awaiting("any", unended))
		}
		saved = f.save(name, json.RawMessage(`"`+futures[first].step().name+`"`))
	}
	winner, _ := outcome[string](name, saved)
	i := slices.IndexFunc(futures, func(a Awaitable) bool { return a.step().name == winner })
	if i < 0 {
		f.stop(finalError(categoryInvalidStep, "the race %q was won by step %q, which is no longer in it; put that step back", name, winner))
	}
	return futures[i]
}

func (f *Flow) awaitAll(futures []Awaitable) {
	if unended := f.unended(futures); len(unended) > 0 {
		f.stop(awaiting("all", unended))
	}
}

// awaiting ends a run until "all" or "any" of some steps have ended.
func awaiting(need string, steps []json.RawMessage) error {
	list, _ := payload.Marshal(steps) // each is checked JSON
	return runnerError{&runner.Await{Steps: list, Need: need}}
}

// unended notes that the futures are awaited, and returns the steps to wait for.
func (f *Flow) unended(futures []Awaitable) (steps []json.RawMessage) {
	f.proceed()
	f.mu.Lock()
	defer f.mu.Unlock()
	listed := make(map[string]bool)
	for _, future := range futures {
		a := future.step()
		f.names[a.name] = false
		if a.source != nil && !listed[a.name] {
			listed[a.name] = true
			steps = append(steps, a.source)
		}
	}
	return steps
}
