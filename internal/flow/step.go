package flow

// advanceStep takes a step through its phases until it has to wait.
func (m *Machine) advanceStep(n *node) {
	if n.phase == entering {
		m.enter(n)
	}
	if n.phase == admitting {
		m.admit(n)
	}
	if n.phase == ready && m.sweptTo != "" {
		m.sweep() // only the root has begun
	} else if n.phase == ready {
		m.begin(n)
	}
	if n.phase == working {
		m.kindOf(n).proceed(m, n)
	}
	if n.phase == catching {
		m.awaitCatch(n)
	}
	if n.phase == closing {
		m.close(n)
	}
	if n.phase == undoing && m.undo(n) {
		m.finishStep(n)
	}
}

// enter looks at a step's condition, and starts its deadline and its delay.
func (m *Machine) enter(n *node) {
	step := m.stepOf(n)
	n.changed = true
	if n.startedAt == 0 {
		n.startedAt = instantOf(m.now)
	}
	m.trace(n, BranchEntered)
	if step.If.Given() {
		wanted, ok := eval(m, n, &step.If)
		if !ok {
			return
		}
		if !wanted {
			m.trace(n, BranchSkipped)
			n.mark(flagSkipped)
			m.record(Entry{Type: EntryStepSkipped, Step: n.path})
			m.conclude(n, succeeded)
			return
		}
		m.trace(n, BranchTaken)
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
		if m.startDeadline(n); !n.open() {
			return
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

// startDeadline sets the timer of a step's deadline, if it has one, or fails the step if that has passed.
func (m *Machine) startDeadline(n *node) {
	if at, ok := m.stepOf(n).Policy.Fixed.Deadline(n.startedAt.time()); ok {
		if n.deadline = instantOf(at); !m.expire(n) {
			n.deadlineTimer = m.setTimer(n, at)
		}
	}
}

// begin hands a step over to its kind.
func (m *Machine) begin(n *node) {
	n.phase, n.changed = working, true
	if n == &m.root {
		m.state.Begun = true
	}
	m.kindOf(n).begin(m, n)
}
