package flow

import (
	"cmp"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/payload"
)

// caller is what a child flow knows of its parent's calls.
type caller struct {
	waiting int64 // the call that has yet to be answered
	latest  int64
	pending Value // a ParentCalled that came while the flow was being cancelled
}

// parentCalled answers a step of the parent that runs again after a replay.
func (m *Machine) parentCalled(e ParentCalled) {
	if e.Call <= m.caller.latest {
		return
	}
	m.caller.latest = e.Call
	if m.root.is(flagCancelled) && !m.state.Status.Ended() {
		m.caller.pending = m.value(must(payload.Marshal(e)))
		return
	}
	m.answerCall(e)
}

func (m *Machine) answerCall(e ParentCalled) {
	if !e.Detach {
		m.caller.waiting = e.Call
	}
	if !m.state.Status.Ended() {
		return
	}
	newInput := len(e.Input) > 0 && !payload.Equal(e.Input, m.json(cmp.Or(m.firstInput, m.flow.Input)))
	if m.state.Status == Completed && !e.FromStart && !newInput && !m.root.is(flagRedo) {
		m.reportToParent()
		return
	}
	if err := m.checkReplays(); err != nil {
		m.report(ChildEnded{Status: Failed, Failure: new(failuref(CategoryMaxReplays, "%s%q: %v", childPrefix, m.flow.ID, err))})
		return
	}
	if newInput {
		m.setInput(e.Input)
	}
	m.bulk = bulkIf(e.Bulk)
	// What a child completed for one input is no answer for another.
	m.replay(e.FromStart || newInput && m.state.Status == Completed, newInput)
}

func (m *Machine) answerPendingCall() {
	if m.caller.pending == "" {
		return
	}
	var e ParentCalled
	if err := json.Unmarshal(m.json(m.caller.pending), &e); err != nil {
		abort(err)
	}
	m.caller.pending = ""
	m.answerCall(e)
}

func (m *Machine) parentCancelled(e ParentCancelled) {
	switch {
	case m.state.Status.Ended():
	case m.caller.pending != "" && e.Call == m.caller.latest:
		m.caller.pending, m.caller.waiting = "", e.Call
		m.cancel(e.Force)
	case e.Call == m.caller.waiting:
		m.cancel(e.Force)
	}
}

func (m *Machine) reportToParent() {
	if m.caller.waiting == 0 {
		return
	}
	e := ChildEnded{Status: m.state.Status}
	if e.Status == Completed {
		e.Output, e.Masked = m.json(m.state.Output), m.root.is(flagMasked)
		e.CompensationFailures = m.failedCompensations()
	} else if m.state.Error != "" {
		e.Failure = new(m.failureOf(m.state.Error))
	}
	m.report(e)
}

func (m *Machine) report(e ChildEnded) {
	if m.caller.waiting != 0 {
		e.Call, e.Step, m.caller.waiting = m.caller.waiting, m.flow.Origin.ParentStep, 0
		m.emit(ReportToParent{Report: e})
	}
}
