package world

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
)

// Child is a flow step's call. Either Start it, or answer in its place.
type Child struct {
	flow.CallChild
	Path string // of its step, from the main flow down

	parent  *Flow
	started *Flow
	answer  *action
}

func (f *Flow) callChild(call flow.CallChild) {
	c := &Child{CallChild: call, Path: f.pathOf(call.Step), parent: f}
	f.children[call.Call] = c
	f.world.after(0, func() error { return f.world.options.ChildCalled(c) })
}

func (f *Flow) cancelChild(e flow.CancelChild) {
	f.world.after(0, func() error {
		switch c := f.children[e.Call]; {
		case c == nil: // its answer is on the way
		case c.started != nil:
			return c.started.Apply(flow.ParentCancelled{Call: e.Call, Force: e.Force})
		default:
			c.End(0, flow.ChildEnded{Status: flow.Cancelled})
		}
		return nil
	})
}

// ShownInput is the child's input.
func (c *Child) ShownInput() json.RawMessage { return c.parent.json(c.Input) }

// Start runs the child's definition.
func (c *Child) Start() (err error) {
	p := c.parent
	c.started, err = p.world.start(
		Start{ID: c.ID, Definition: c.Definition, Version: c.Version, Input: c.ShownInput(), Policy: c.Policy, Labels: p.facts.Labels}, p,
		flow.Origin{
			ParentID: p.facts.ID, ParentStep: c.Step, Detached: c.Detach, Depth: p.facts.Origin.Depth + 1,
			Held: c.Held, Charged: c.Charged, MaskedInput: c.Masked,
		}, c.Call)
	if refusal := fault.As(err); refusal != nil {
		c.End(0, flow.ChildEnded{
			Status:  flow.Failed,
			Failure: &flow.Failure{Category: refusal.Code, Message: "the child flow cannot be started: " + refusal.Detail, Step: c.Step},
		})
		return nil
	}
	if c.Detach {
		c.Complete(0, nil)
	}
	return err
}

// Complete answers that the child has completed, or only that it has started if it is detached.
func (c *Child) Complete(after time.Duration, output json.RawMessage) {
	if c.Detach {
		c.answerWith(0, flow.ChildStarted{Call: c.Call, Step: c.Step})
	} else {
		c.End(after, flow.ChildEnded{Status: flow.Completed, Output: output})
	}
}

// End answers with an ending.
func (c *Child) End(after time.Duration, ended flow.ChildEnded) {
	ended.Call, ended.Step = c.Call, c.Step
	c.answerWith(after, ended)
}

// CompleteStep gives the step itself a value, to which its output is not applied.
func (c *Child) CompleteStep(after time.Duration, value json.RawMessage) {
	c.answerWith(after, flow.CompleteRequested{Mending: flow.Mending{Step: c.Step}, Output: value, Compensate: true})
}

func (c *Child) answerWith(after time.Duration, event flow.Event) {
	w := c.parent.world
	w.withdraw(c.answer)
	c.answer = w.after(after, func() error {
		if _, stepOnly := event.(flow.CompleteRequested); !stepOnly { // then the step goes on to cancel its child
			delete(c.parent.children, c.Call)
		}
		return c.parent.Apply(event)
	})
}
