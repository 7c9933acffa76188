package workertest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Outcome is what happens at one call of a step.
type Outcome struct {
	standsIn bool // the real code does not run
	value    any
	err      error
	crashes  bool
}

// Returns gives a step a value, and does not run its code. For an http step, give it a [Reply].
func Returns(value any) Outcome { return Outcome{standsIn: true, value: value} }

// Fails is as if the step's code had returned the error, which may be a *worker.Error or a *worker.Deferral.
func Fails(err error) Outcome {
	return Outcome{standsIn: true, err: cmp.Or(err, errors.New("the stand-in failed"))}
}

// Crashes runs the step's code, and then loses the worker before the result is saved. The step runs again, in the same attempt.
func Crashes() Outcome { return Outcome{crashes: true} }

// Runs runs the step's real code.
func Runs() Outcome { return Outcome{} }

// Reply is what a service answers to an http step. As on a server, a status that the step does not accept fails it.
type Reply struct {
	Status  int               `json:"status,omitzero"` // 200 by default
	Headers map[string]string `json:"headers,omitzero"`
	Body    any               `json:"body,omitzero"` // sent as JSON, unless it is a string and the Content-Type is not JSON
}

type standIn struct {
	name     string
	outcomes []Outcome
}

// On says what happens at each call of a step: a Step, a Call, a Child or an http step. Its calls take the
// outcomes in order, and the last repeats. A name that ends in * matches any ending. An exact name wins, and then the latest.
//
// Without On, a Step runs its function, and a Call or a Child runs the one registered under that name.
func (h *Harness) On(step string, first Outcome, later ...Outcome) {
	h.standIns = append(h.standIns, standIn{step, append([]Outcome{first}, later...)})
}

// call notes a call, and returns its outcome.
func (h *Harness) call(name string, input json.RawMessage) Outcome {
	h.calls = append(h.calls, Call{name, input, h.world.Elapsed()})
	h.counts[name]++
	var found standIn
	for _, s := range h.standIns {
		prefix, open := strings.CutSuffix(s.name, "*")
		if s.name == name || open && strings.HasPrefix(name, prefix) && found.name != name {
			found = s
		}
	}
	if found.outcomes == nil {
		return Runs()
	}
	return found.outcomes[min(h.counts[name], len(found.outcomes))-1]
}

func (h *Harness) taskReady(t *world.Task) error {
	return t.Claim(func() error {
		outcome := Runs()
		if t.Step != wrapperStep || !slices.Contains(slices.Collect(maps.Values(h.wrappers)), t.Flow().Definition()) {
			outcome = h.call(lastName(t.Step), t.ShownInput())
		}
		switch {
		case outcome.standsIn:
			return h.answer(t, outcome)
		case h.api.serves(t.Activity):
			return h.work(t, outcome.crashes)
		case outcome.crashes:
			return t.Apply(flow.LeaseExpired{TaskRef: t.Ref()})
		case t.Activity == "echo":
			return t.Apply(flow.TaskSucceeded{TaskRef: t.Ref(), Output: t.ShownInput()})
		case t.IsHTTP():
			return fmt.Errorf("step %s has no stand-in for its request to %s; add one, as in On(%q, Returns(Reply{Status: 200}))",
				t.Path, payload.Member(t.ShownInput(), "url"), lastName(t.Step))
		}
		return fmt.Errorf("step %s calls the activity %q; register it, or add a stand-in, as in On(%q, Returns(nil))", t.Path, t.Activity, lastName(t.Step))
	})
}

// work has the worker run a task's real code.
func (h *Harness) work(t *world.Task, crashes bool) error {
	claimed, err := t.Claimed()
	if err != nil {
		return err
	}
	crashAt, lost := "", false
	l := &lease{Task: claimed, ref: t.Ref()}
	l.step = func(name string) Outcome {
		outcome := h.call(name, nil)
		if outcome.crashes {
			crashAt = name
		}
		return outcome
	}
	l.save = func(name string, value json.RawMessage) (wire.Checkpoint, error) {
		if lost = name == crashAt; lost {
			return wire.Checkpoint{}, errLeaseLost
		}
		return t.Save(name, value)
	}
	l.end = func(event flow.Event) error {
		if awaited, ok := event.(flow.TaskAwaited); ok {
			h.grant(awaited.Steps)
		}
		if lost = crashes; lost {
			return errLeaseLost
		}
		return t.Apply(event)
	}
	if err := h.api.run(l); err != nil || !lost {
		return err
	}
	return t.Apply(flow.LeaseExpired{TaskRef: t.Ref()})
}

func (h *Harness) answer(t *world.Task, outcome Outcome) error {
	event, err := h.api.report(outcome, t.Ref())
	if done, ok := event.(flow.TaskSucceeded); ok && t.IsHTTP() {
		var given struct {
			Status  int               `json:"status"`
			Headers map[string]string `json:"headers"`
			Body    json.RawMessage   `json:"body"`
		}
		if err := payload.Decode(done.Output, &given); err != nil {
			return fmt.Errorf("step %s is an http step, so give Returns a workertest.Reply: %w", t.Path, err)
		}
		reply := world.Reply{Status: given.Status, Header: http.Header{}}
		for name, value := range given.Headers {
			reply.Header.Set(name, value)
		}
		reply.SetBody(given.Body)
		event, err = t.Request(context.Background(), reply, nil)
	}
	if err != nil {
		return err
	}
	return t.Apply(event)
}

func (h *Harness) childCalled(child *world.Child) error {
	outcome := h.call(lastName(child.Step), child.ShownInput())
	if !outcome.standsIn {
		if outcome.crashes {
			return fmt.Errorf("step %s is a child flow, which has no worker to crash; crash one of its steps", child.Path)
		}
		if err := child.Start(); err != nil {
			return fmt.Errorf("step %s: %w; register it, or add a stand-in, as in On(%q, Returns(nil))", child.Path, err, lastName(child.Step))
		}
		return nil
	}
	event, err := h.api.report(outcome, flow.TaskRef{})
	switch e := event.(type) {
	case flow.TaskSucceeded:
		child.Complete(0, e.Output)
	case flow.TaskFailed:
		child.End(0, flow.ChildEnded{Status: flow.Failed, Failure: &e.Failure})
	default:
		return cmp.Or(err, fmt.Errorf("step %s is a child flow, which cannot be deferred", child.Path))
	}
	return nil
}
