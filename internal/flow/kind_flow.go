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

// childStep runs a flow step: it calls a child flow and waits for the answer.
type childStep struct {
	defaults
	call int64 // the number of the call that has yet to be answered, or zero
}

const (
	flagFromStart  flags = 1 << 10 // its child is to run from the start; a replay sets it on steps of any kind
	flagDetached   flags = 1 << 12 // it waits only for its child to start
	flagCancelSent flags = 1 << 13 // its child has been asked to cancel
)

func (s *childStep) fields(c *codec) { number(c, 19, &s.call) }

func (s *childStep) begin(m *Machine, n *node) {
	child := actionOf[*definition.Child](m, n)
	call := CallChild{Step: n.path, ID: m.childID(n), FromStart: n.is(flagFromStart), Bulk: m.bulk != 0}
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
	call.Input, call.Policy, call.Masked = m.value(input), m.inheritedPolicy(n), n.is(flagMasked)
	_, call.Charged = m.budgetsOf(n, m.policyOf(n).BudgetIDs)
	if call.Detach {
		n.mark(flagDetached)
	} else {
		call.Held = m.heldAround(n)
	}
	m.waitUntil(n, waitChild, call.ID, time.Time{})
	n.input, s.call = call.Input, m.nextNumber(n)
	call.Call = s.call
	m.emit(call)
}

func (m *Machine) childID(n *node) string { return m.flow.ID + ":" + m.generationPrefix() + n.path }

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
		abort(err)
	}
	delete(members, "budget_ids")
	return must(payload.Marshal(members))
}

func (s *childStep) interrupt(*Machine, *node) bool { return s.call == 0 }

// stop cancels the child of a step that is being stopped. Unless the
// cancel is forced, the step waits for the answer: the child has its own steps
// to compensate, and may yet turn out to have completed.
func (s *childStep) stop(m *Machine, n *node) bool {
	if s.call == 0 {
		return true
	}
	unsent := m.retract(s.call)
	if !unsent && !n.is(flagDetached) && (m.forced() || !n.is(flagCancelSent)) {
		n.mark(flagCancelSent)
		m.emit(CancelChild{Call: s.call, Step: n.path, ID: n.wait.detail, Force: m.forced()})
	}
	if unsent || m.forced() {
		s.call, n.changed = 0, true
		m.endWait(n)
	}
	return s.call == 0
}

// takeAnswer returns the step that made a call, or nil if none waits for it.
func (m *Machine) takeAnswer(step string, call int64) *node {
	n := m.find(stepRecord + step)
	if n == nil || call == 0 || stateOf[childStep](n).call != call {
		return nil
	}
	stateOf[childStep](n).call = 0
	n.unmark(flagFromStart)
	m.touch(n)
	if m.checkStop(n) {
		m.endWait(n)
	}
	return n
}

func (m *Machine) childStarted(e ChildStarted) {
	if n := m.takeAnswer(e.Step, e.Call); n != nil {
		m.childCompleted(n, must(payload.Marshal(map[string]string{"id": m.childID(n)})))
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
	n := m.takeAnswer(e.Step, e.Call)
	if n == nil {
		return
	}
	if e.Status == Completed {
		for _, c := range e.CompensationFailures {
			m.noteCompensationFailure(fromChild(c, n.path, m.childID(n)))
		}
		if e.Masked {
			m.markMasked(n)
		}
		m.childCompleted(n, e.Output)
		return
	}
	id := m.childID(n)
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
