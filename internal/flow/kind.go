package flow

import "github.com/sluiceflow/sluice/internal/definition"

// stepKind is what one kind of step stores and does. What all steps share is
// outside it: if, policy, limits, output, catch and compensate. A kind embeds
// defaults and writes only the methods in which it differs.
type stepKind interface {
	stored

	// begin does the step's first work, once its condition, delay and limits are behind it.
	begin(m *Machine, n *node)
	// proceed does the next thing, each time that the working step is advanced.
	// It must be harmless when there is nothing to do.
	proceed(m *Machine, n *node)
	// waitElapsed is called when the time given to waitUntil has come.
	waitElapsed(m *Machine, n *node)

	// interrupt withdraws what the step waits for, at the moment that it gets any
	// outcome, in any phase. It reports false if the step must go on waiting.
	interrupt(m *Machine, n *node) (stopped bool)
	// stop is called while the step closes, until it reports true.
	stop(m *Machine, n *node) (stopped bool)
	// ended is called once, after any catch list, when the step's list is about to go on.
	ended(m *Machine, n *node)

	// listRole is the role of the lists that the kind starts.
	listRole() role
	// currentList is the ordinal of the list under way, for a kind that runs one at a time.
	currentList() int
	// listClosed is called when one of those lists has its outcome, before its compensation.
	listClosed(m *Machine, n, list *node)
	// listEnded is called after its compensation. The step is then advanced.
	listEnded(m *Machine, n, list *node)
	// listNeedsRedo is called when a list holds work that a replay must do again.
	listNeedsRedo(m *Machine, n, list *node)

	// onlyComputes reports whether the step itself acts on nothing outside the
	// flow, so that a replay works it out again if a step before it has run again.
	onlyComputes() bool
	// inherit takes over from old, an earlier run's step that a replay does not
	// keep. If resumes is false, the work of old does not count.
	inherit(m *Machine, n, old *node, resumes bool)
}

// kindOf returns a step's kind with its state. It reads the step's definition,
// so the step must belong to the present run or have been kept by it.
func (m *Machine) kindOf(n *node) stepKind {
	switch m.stepOf(n).Kind {
	case definition.KindHTTP, definition.KindActivity:
		return stateOf[taskStep](n)
	case definition.KindSet:
		return setStep{}
	case definition.KindSleep:
		return sleepStep{}
	case definition.KindWait:
		return stateOf[waitStep](n)
	case definition.KindFlow:
		return stateOf[childStep](n)
	case definition.KindParallel:
		return stateOf[parallelStep](n)
	case definition.KindForEach:
		return stateOf[forEachStep](n)
	case definition.KindSwitch:
		return switchStep{}
	case definition.KindLoop:
		return stateOf[loopStep](n)
	case definition.KindSteps:
		return groupStep{}
	case definition.KindFail:
		return failStep{}
	case definition.KindGraph:
		return stateOf[graphStep](n)
	case definition.KindAnnotate:
		return annotateStep{}
	case definition.KindPublish:
		return publishStep{}
	case definition.KindReturn:
		return returnStep{}
	case definition.KindContinue:
		return continueStep{}
	}
	return defaults{}
}

// actionOf returns the member of a step's definition that its kind names.
func actionOf[T definition.Action](m *Machine, n *node) T { return m.stepOf(n).Action.(T) }

// stateOf returns the fields of kind T in a step's record, decoding them on
// first use. Set n.changed after changing them. A record does not say its kind.
// The kinds that events name share no field numbers with any other, so a late
// event for a step of another kind finds zeros and does no harm.
func stateOf[T any, P interface {
	*T
	stepKind
}](n *node) P {
	if state, ok := n.state.(P); ok {
		return state
	}
	if n.state != nil {
		n.encoded = encode(n)
	}
	state := P(new(T))
	if n.encoded != nil {
		decode(n.encoded, state)
	}
	n.state = state
	return state
}

// kindFields returns a record that holds the present fields of a step's kind.
// Its other fields may be out of date.
func (n *node) kindFields(c *codec) []byte {
	if n.state == nil {
		return n.encoded
	}
	return c.rewrite(n.encoded, n.state)
}

// defaults is a kind that stores nothing and does nothing.
type defaults struct{}

func (defaults) fields(*codec)                        {}
func (defaults) begin(*Machine, *node)                {}
func (defaults) proceed(*Machine, *node)              {}
func (defaults) waitElapsed(m *Machine, n *node)      { m.endWait(n) }
func (defaults) interrupt(*Machine, *node) bool       { return true }
func (defaults) stop(*Machine, *node) bool            { return true }
func (defaults) ended(*Machine, *node)                {}
func (defaults) listRole() role                       { return roleBody }
func (defaults) currentList() int                     { return 0 }
func (defaults) listClosed(*Machine, *node, *node)    {}
func (defaults) listEnded(*Machine, *node, *node)     {}
func (defaults) listNeedsRedo(*Machine, *node, *node) {}
func (defaults) onlyComputes() bool                   { return false }
func (defaults) inherit(*Machine, *node, *node, bool) {}
