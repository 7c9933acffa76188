package flow

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
)

func isTask(step *definition.Step) bool {
	return step.Kind == definition.KindHTTP || step.Kind == definition.KindActivity
}

// advanceStep takes a step through its phases until it has to wait.
func (m *Machine) advanceStep(n *node) {
	if n.phase == entering {
		m.enter(n)
	}
	if n.phase == admitting {
		m.admit(n)
	}
	if n.phase == ready {
		m.begin(n)
	}
	if n.phase == working {
		m.proceed(n)
	}
	if n.phase == catching {
		m.awaitCatch(n)
	}
	if n.phase == closing {
		m.close(n)
	}
	if n.phase == undoing && m.undo(n) {
		m.settle(n)
	}
}

// enter looks at a step's condition, and starts its deadline and its delay.
func (m *Machine) enter(n *node) {
	step := m.stepOf(n)
	n.changed = true
	if n.startedAt == 0 {
		n.startedAt = instantOf(m.now)
	}
	if step.If.Given() {
		wanted, ok := eval(m, n, &step.If)
		if !ok {
			return
		}
		if !wanted {
			n.mark(flagSkipped)
			m.record(Entry{Type: EntryStepSkipped, Step: n.path})
			m.conclude(n, succeeded)
			return
		}
	}
	if step.Policy.Templated.Given() {
		if _, ok := eval(m, n, &step.Policy.Templated); !ok {
			return
		}
	}
	n.phase = admitting
	notBefore := n.wait.until.time() // a coalesced start's delay
	n.wait = wait{}
	if own := step.Policy.Fixed; !own.IsZero() {
		if at, ok := own.Deadline(n.startedAt.time()); ok {
			n.deadline = instantOf(at)
			if m.expire(n) {
				return
			}
			n.deadlineTimer = m.setTimer(n, at)
		}
		if at, ok := own.Resolve().DelayUntil(); ok && at.After(notBefore) {
			notBefore = at
		}
	}
	if notBefore.After(m.now) {
		n.phase = delayed
		m.waitUntil(n, waitDelay, "", notBefore)
	}
}

// begin does what a step's kind does first.
func (m *Machine) begin(n *node) {
	step := m.stepOf(n)
	n.phase, n.changed = working, true
	if n == &m.root {
		m.state.Begun = true
	}
	switch step.Kind {
	case definition.KindHTTP, definition.KindActivity:
		n.attempt.number = 1
	case definition.KindSet:
		if v, ok := eval(m, n, &step.Set); ok {
			m.succeed(n, v)
		}
	case definition.KindSleep:
		m.beginSleep(n, step)
	case definition.KindWait:
		m.beginWait(n, step.Wait)
	case definition.KindFlow:
		m.callChild(n, step.Flow)
	case definition.KindParallel:
		m.beginParallel(n, step.Parallel)
	case definition.KindForEach:
		m.beginForEach(n, step.ForEach)
	case definition.KindSwitch:
		m.beginSwitch(n, step.Switch)
	case definition.KindLoop:
		m.beginLoop(n, step.Loop)
	case definition.KindSteps:
		m.startList(n, roleBody, 0, "")
	case definition.KindFail:
		m.raise(n, step)
	}
}

// proceed does what a step's kind does next, if anything.
func (m *Machine) proceed(n *node) {
	switch step := m.stepOf(n); step.Kind {
	case definition.KindHTTP, definition.KindActivity:
		if n.task == 0 && n.timer == 0 && n.saved.awaiting == 0 {
			m.createTask(n, step)
		}
	case definition.KindWait:
		m.takeSignal(n)
	case definition.KindParallel:
		m.startBranch(n)
	case definition.KindForEach:
		m.proceedForEach(n, step.ForEach)
	case definition.KindLoop:
		if n.live == 0 {
			m.endIteration(n, step.Loop)
		}
	case definition.KindSwitch, definition.KindSteps:
		if n.live == 0 {
			m.endBody(n)
		}
	default:
	}
}

func (m *Machine) beginSleep(n *node, step *definition.Step) {
	sleep, ok := eval(m, n, &step.Sleep)
	if !ok {
		return
	}
	until := duration.After(m.now, sleep.For)
	if sleep.Until != nil {
		until = sleep.Until.UTC()
	}
	if until.After(m.now) {
		m.waitUntil(n, waitSleep, "", until)
	} else {
		m.succeedWith(n, null)
	}
}

func (m *Machine) beginSwitch(n *node, cases []definition.Case) {
	for i := range cases {
		chosen, ok := eval(m, n, &cases[i].When)
		if !ok {
			return
		}
		if chosen {
			m.startList(n, roleBody, i, "")
			return
		}
	}
	m.succeedWith(n, null)
}

func (m *Machine) endBody(n *node) {
	body := m.list(n, roleBody, 0)
	output := &m.flow.Definition.Output
	switch {
	case body.outcome == failed:
		m.failWith(n, body.failure)
	case n == &m.root && output.Given():
		if v, ok := evalIn(&scope{m: m, at: body}, n, output); ok {
			m.succeed(n, v)
		}
	default:
		m.succeedWith(n, body.value)
	}
}

func (m *Machine) raise(n *node, step *definition.Step) {
	r, ok := eval(m, n, &step.Fail)
	if !ok {
		return
	}
	f := Failure{Category: r.Category, Message: r.Message, Step: r.Step, Details: r.Details, Status: r.Status, Body: r.Body}
	if json.Unmarshal(r.CompensationFailures, &f.CompensationFailures) != nil {
		f.CompensationFailures = nil // absent, or not from a caught error
	}
	m.fail(n, f)
}

// The reasons of a wait, as waiting_on shows them.
const (
	waitDelay  = "delay"
	waitSleep  = "sleep"
	waitSignal = "signal"
	waitChild  = "child"
	waitRetry  = "retry"
)

// waitUntil makes a step wait, with a timer unless until is zero.
func (m *Machine) waitUntil(n *node, reason, detail string, until time.Time) {
	m.waits++
	n.wait = wait{reason: reason, detail: detail, since: instantOf(m.now)}
	if !until.IsZero() {
		n.wait.until = instantOf(until)
		n.timer = m.setTimer(n, until)
	}
}

func (m *Machine) endWait(n *node) {
	if n.wait.reason == waitSignal {
		m.leaveMailbox(n)
	}
	if n.wait.reason != "" {
		m.waits--
	}
	n.wait = wait{}
	m.withdrawTimer(&n.timer)
}

func (m *Machine) timerFired(e TimerFired) {
	if e.Timer == m.continuation {
		m.continuation = 0
		return
	}
	n := m.find(stepRecord + e.Tag)
	switch {
	case n == nil || e.Timer == 0:
		return
	case e.Timer == n.deadlineTimer:
		n.deadlineTimer, n.deadline = 0, min(n.deadline, instantOf(m.now))
	case e.Timer == n.timer:
		n.timer = 0
	default:
		return
	}
	m.touch(n)
	if m.halt(n) {
		return
	}
	switch n.wait.reason {
	case waitSleep:
		m.succeedWith(n, null)
	case waitSignal:
		m.timeOutWait(n)
	case waitDelay:
		n.phase = admitting
		m.endWait(n)
	default:
		m.endWait(n)
	}
}
