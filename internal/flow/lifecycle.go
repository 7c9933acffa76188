package flow

import (
	"bytes"
	"encoding/json"

	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
)

func (m *Machine) started(e Started) {
	if m.lastSeq > 0 {
		return
	}
	m.state.Status, m.beganGeneration = Running, true
	m.setInput(e.Input)
	m.bulk = bulkIf(e.Bulk)
	m.work = 0 // however large the input, the first task commits with the flow
	if m.caller.latest = e.Call; !m.flow.Origin.Detached {
		m.caller.waiting = e.Call
	}
	m.record(Entry{Type: EntryFlowStarted, Input: m.input})
	root := m.startNode(&node{key: stepRecord, phase: entering, flags: flagUndoScope})
	root.startedAt = instantOf(m.flow.CreatedAt)
	if e.Delay > 0 {
		root.wait.until = instantOf(duration.After(m.now, e.Delay))
	}
}

// setInput takes an input as the flow's starter sent it.
func (m *Machine) setInput(sent json.RawMessage) {
	input, err := m.flow.Definition.FillInput(sent)
	if err != nil {
		input = sent // a start is refused for that, but a parent's repeated call is not checked
	}
	if m.firstVersion != 0 || !bytes.Equal(input, sent) {
		m.setFirstStart(sent)
	}
	m.input = m.value(input)
	m.flow.Input = m.input
}

func (m *Machine) checkLive() error {
	if m.state.Status.Ended() {
		return fault.New(fault.Conflict, "flow_ended", "the flow has ended as %s; only a replay reopens it", m.state.Status)
	}
	return nil
}

func (m *Machine) setStatus(status Status, entry EntryType) error {
	if err := m.checkLive(); err != nil {
		return err
	}
	if m.state.Status != status {
		m.state.Status = status
		m.record(Entry{Type: entry})
	}
	return nil
}

// halted reports whether the flow may begin no step or attempt.
func (m *Machine) halted() bool {
	return m.state.Status == Paused || m.flow.DefinitionPaused && !m.Cancelling()
}

// Cancelling reports whether a live flow has been cancelled, and is stopping or compensating.
func (m *Machine) Cancelling() bool { return m.root.is(flagCancelled) && !m.state.Status.Ended() }

func (m *Machine) cancelRequested(e CancelRequested) error {
	if m.state.Status == Cancelled {
		return nil
	}
	if err := m.checkLive(); err != nil {
		return err
	}
	m.cancel(e.Force)
	return nil
}

// cancel gives the flow up. One that was failing already keeps its error.
func (m *Machine) cancel(force bool) {
	root := &m.root
	m.state.Status = Running // a paused flow has to compensate too
	if m.forced() || root.is(flagCancelled) && !force {
		return
	}
	entry := Entry{Type: EntryCancelRequested}
	if force {
		entry.Name = "force"
		m.flowFlags |= flagForced
	}
	m.record(entry)
	if !root.is(flagCancelled) {
		m.endActivities()
	}
	root.mark(flagCancelled)
	if m.onExitPath(root) && root.phase == undoing {
		root.undo.left = root.undo.logged // it has passed over the work that was to stand
	}
	if !root.open() {
		root.outcome = cancelled
	}
	m.allowance = max(m.allowance, m.Work()+MachineWork)
	m.agenda, root.queued = append(m.agenda, root.key), true
}

func (m *Machine) forced() bool { return m.flowFlags&flagForced != 0 }

func (m *Machine) endFlow() {
	s, entry := &m.state, Entry{}
	switch m.root.outcome {
	case succeeded:
		s.Status, s.Output, entry.Type = Completed, m.root.value, EntryFlowCompleted
	case failed:
		s.Status, s.Error, entry.Type = Failed, m.flowError(), EntryFlowFailed
	default:
		s.Status, s.Error, entry.Type = Cancelled, m.flowError(), EntryFlowCancelled
	}
	s.FinishedAt, s.Begun = m.now, true
	m.root.value, m.root.failure, m.top.value, m.top.failure = "", "", "", ""
	entry.Output, entry.Error = s.Output, s.Error
	m.record(entry)
	m.emit(EndFlow{
		Status: s.Status, Output: s.Output, Error: s.Error, Replays: s.Replays,
		FailedCompensations: m.compensationFailures, UnreadSignals: m.unreadSignals(),
		Masked: s.Status == Completed && m.root.is(flagMasked),
	})
	m.reportToParent()
	m.answerPendingCall()
}

// flowError is the root's failure with every compensation that failed, wherever
// that was. A flow that was simply cancelled has none.
func (m *Machine) flowError() Value {
	if m.compensationFailures == 0 {
		return m.root.failure
	}
	f := failuref(CategoryCancelled, "the flow was cancelled, and not all of its steps could be compensated")
	if m.root.failure != "" {
		f = m.failureOf(m.root.failure)
	}
	f.CompensationFailures = m.failedCompensations()
	return m.failureValue(f)
}
