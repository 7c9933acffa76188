package flow

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// MaxChildDepth is how many ancestors a flow may have.
const MaxChildDepth = 128

func (m *Machine) callChild(n *node, child *definition.Child) {
	call := CallChild{Step: n.path, ID: m.flow.ID + ":" + n.path, FromStart: n.is(flagAfresh)}
	var ok bool
	if call.Definition, ok = eval(m, n, &child.Definition); !ok {
		return
	}
	if call.Version, ok = eval(m, n, &child.Version); !ok {
		return
	}
	if call.Detach, ok = eval(m, n, &child.Detach); !ok {
		return
	}
	input, ok := eval(m, n, &child.Input)
	if !ok {
		return
	}
	if m.flow.Origin.Depth >= MaxChildDepth {
		m.fail(n, failuref(CategoryTooLarge, "%s would pass the child depth limit of %d; use a loop instead", describe(n), MaxChildDepth))
		return
	}
	if err := CheckID(call.ID); err != nil {
		m.fail(n, failuref(CategoryInvalidID, "%s cannot start child %s: %v", describe(n), payload.Quote(call.ID), err))
		return
	}
	call.Input, call.Policy = m.value(input), m.inheritedPolicy(n)
	if call.Detach {
		n.mark(flagDetached)
	} else {
		call.Held = m.heldAround(n)
	}
	m.waitUntil(n, waitChild, call.ID, time.Time{})
	n.attempt.input, n.call = call.Input, m.nextNumber(n)
	call.Call = n.call
	m.emit(call)
}

func (m *Machine) inheritedPolicy(n *node) json.RawMessage {
	inherited := m.overridesOf(n).Inherited()
	if inherited.IsZero() {
		return nil
	}
	raw := must(inherited.MarshalJSON())
	if !n.is(flagCompensating) {
		return raw
	}
	members := map[string]json.RawMessage{}
	if err := json.Unmarshal(raw, &members); err != nil {
		spoil(err)
	}
	delete(members, "budget_ids")
	return must(payload.Marshal(members))
}

// withdrawCall cancels the child of a step that is being stopped. Unless the
// cancel is forced, the step waits for the answer: the child has its own steps
// to compensate, and may yet turn out to have completed.
func (m *Machine) withdrawCall(n *node) {
	unsent := m.unmake(n.call)
	if !unsent && !n.is(flagDetached) && (m.forced() || !n.is(flagWithdrawn)) {
		n.mark(flagWithdrawn)
		m.emit(CancelChild{Call: n.call, Step: n.path, ID: n.wait.detail, Force: m.forced()})
	}
	if unsent || m.forced() {
		n.call, n.changed = 0, true
		m.endWait(n)
	}
}

// answered returns the step that made a call, or nil if none waits for it.
func (m *Machine) answered(step string, call int64) *node {
	n := m.find(stepRecord + step)
	if n == nil || n.call == 0 || n.call != call {
		return nil
	}
	n.call = 0
	n.unmark(flagAfresh)
	m.touch(n)
	if m.halt(n) {
		m.endWait(n)
	}
	return n
}

func (m *Machine) childStarted(e ChildStarted) {
	if n := m.answered(e.Step, e.Call); n != nil {
		m.childCompleted(n, must(payload.Marshal(map[string]string{"id": m.flow.ID + ":" + n.path})))
	}
}

func (m *Machine) childCompleted(n *node, output json.RawMessage) {
	output = payload.OrNull(output)
	if n.open() {
		m.succeed(n, output)
	} else {
		m.tookEffect(n, output)
	}
}

func (m *Machine) childEnded(e ChildEnded) {
	n := m.answered(e.Step, e.Call)
	if n == nil {
		return
	}
	if e.Status == Completed {
		m.childCompleted(n, e.Output)
		return
	}
	id := m.flow.ID + ":" + n.path
	var f Failure
	if e.Failure != nil {
		f = fromChild(*e.Failure, n.path, id)
	}
	for _, c := range f.CompensationFailures {
		m.noteCompensationFailure(c)
	}
	if e.Status == Cancelled {
		f.Category, f.Message = CategoryChildCancelled, childPrefix+payload.Quote(id)+" was cancelled"
	}
	if n.open() {
		m.fail(n, f)
	}
}

const childPrefix = "child flow "

// fromChild makes a child's failure that of its parent's step. The message names
// the flow where it began, and does not grow on the way up.
func fromChild(f Failure, step, id string) Failure {
	if f.Step != "" && !strings.HasPrefix(f.Message, childPrefix) {
		f.Message = fmt.Sprintf("%s%q failed at step %s: %s", childPrefix, id, f.Step, f.Message)
	}
	f.Step = step
	inner := f.CompensationFailures
	f.CompensationFailures = nil
	for _, c := range inner {
		f.CompensationFailures = append(f.CompensationFailures, fromChild(c, step, id))
	}
	return f
}
