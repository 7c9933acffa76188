package flowtest

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
	"github.com/sluiceflow/sluice/internal/payload"
)

// echoActivity is built in and has no effect, so it needs no stand-in.
const echoActivity = "echo"

// call is a claim of a task, or the start of a child. Its JSON is what a test may expect of it.
type call struct {
	path string
	nth  int // of its path, from 0
	at   time.Duration

	Activity   string          `json:"activity,omitzero"`
	Definition string          `json:"definition,omitzero"`
	Attempt    int             `json:"attempt"`
	Tier       json.RawMessage `json:"tier,omitzero"`
	Input      json.RawMessage `json:"input"`
}

func (r *run) offer(c *call) *answer {
	c.nth = r.offered[c.path]
	r.offered[c.path]++
	return r.answerTo(c)
}

func (r *run) made(c *call) { c.at, r.calls = r.world.Elapsed(), append(r.calls, c) }

func (r *run) standInAnswer(c *call) *answer {
	s := r.test.standIns.find(c.path)
	if s == nil {
		s = r.file.standIns.find(c.path)
	}
	if s == nil {
		return nil
	}
	i := min(c.nth, len(s.answers)-1)
	r.used[s] = max(r.used[s], i+1)
	return s.answers[i]
}

func lastName(path string) string {
	segments := segmentsOf(path)
	return segments[len(segments)-1].name
}

func (r *run) taskReady(t *world.Task) error {
	c := &call{path: t.Path, Activity: t.Activity, Attempt: t.Attempt, Tier: t.Tier, Input: t.ShownInput()}
	a := r.offer(c)
	switch {
	case a == nil && t.Activity == echoActivity:
		a = &answer{kind: answerOutput, json: c.Input}
	case a == nil && t.IsHTTP():
		return stopf(r.test.pointer, "step %s has no stand-in for its request to %s; add one under stand_ins, such as %s: {status: 200, body: {}}",
			t.Path, payload.Member(c.Input, "url"), lastName(t.Path))
	case a == nil:
		return stopf(r.test.pointer, "step %s has no stand-in for its activity %s; add one under stand_ins, such as %s: {output: null}",
			t.Path, payload.Quote(t.Activity), lastName(t.Path))
	case a.kind == answerOutput && t.IsHTTP():
		return stopf(a.pointer, "%s is an http step, so its answer has a status, headers or a body, and no output", t.Path)
	case a.kind == answerReply && !t.IsHTTP():
		return stopf(a.pointer, "%s is an activity step, so its answer has an output, and no %s", t.Path, answerReply)
	}
	if a.queued == forever {
		return nil
	}
	t.After(a.queued, func() error {
		if f := a.failure.Failure; isRefusal(f.Category) {
			return t.Apply(flow.TaskRefused{TaskRef: flow.TaskRef{Task: t.Task, Step: t.Step}, Category: f.Category, Message: f.Message})
		}
		return t.Claim(func() error {
			if r.made(c); a.takes != forever {
				t.After(a.takes, func() error { return r.finish(t, a) })
			}
			return nil
		})
	})
	return nil
}

// isRefusal reports whether a task fails with a category before anybody has claimed it.
func isRefusal(category string) bool {
	return category == flow.CategoryAdmission || category == flow.CategoryBudgetExceeded
}

// finish ends a task's lease as its answer says.
func (r *run) finish(t *world.Task, a *answer) error {
	switch a.kind {
	case answerValue:
		return t.Apply(flow.CompleteRequested{Mending: flow.Mending{Step: t.Step}, Output: a.json, Compensate: true})
	case answerError:
		failed := a.failure
		failed.TaskRef = t.Ref()
		return t.Apply(failed)
	case answerCrash:
		return t.Apply(flow.LeaseExpired{TaskRef: t.Ref()})
	case answerDefer:
		return t.Apply(flow.TaskDeferred{TaskRef: t.Ref(), Delay: a.deferral})
	}
	if !t.IsHTTP() {
		return t.Apply(flow.TaskSucceeded{TaskRef: t.Ref(), Output: a.json})
	}
	event, err := t.Request(r.ctx, a.reply, r.file.secrets)
	if err != nil {
		return err
	}
	if done, ok := event.(flow.TaskSucceeded); ok && a.masked && payload.Member(done.Output, "masked") == nil {
		done.Output = slices.Concat(done.Output[:len(done.Output)-1], []byte(`,"masked":true}`))
		event = done
	}
	return t.Apply(event)
}

func (r *run) childCalled(child *world.Child) error {
	c := &call{path: child.Path, Definition: child.Definition, Attempt: 1, Input: child.ShownInput()}
	a := r.offer(c)
	if r.made(c); a == nil {
		d, err := r.file.definition(child.Definition)
		if d == nil {
			return cmp.Or(err, stopf(r.test.pointer,
				"step %s starts %s, and there is no %s.yaml beside %s; give its file under definitions, or the step a stand-in",
				child.Path, payload.Quote(child.Definition), child.Definition, r.file.main.path))
		}
		return child.Start()
	}
	if a.takes == forever || a.queued == forever {
		return nil
	}
	switch after := a.queued + a.takes; a.kind {
	case "", answerOutput:
		child.Complete(after, a.json)
	case answerValue:
		child.CompleteStep(after, a.json)
	case answerError:
		child.End(after, flow.ChildEnded{Status: flow.Failed, Failure: &a.failure.Failure})
	default:
		return stopf(a.pointer, "%s is a flow step, so its answer has an output or an error, and no %s", child.Path, a.kind)
	}
	return nil
}
