package flow

import (
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
)

// waitStep waits for a signal, or for one of its options. The steps that wait for one signal
// or topic form a doubly linked line, oldest first, whose ends are in its mailbox.
type waitStep struct {
	defaults
	links                // of a wait for one signal
	options []waitOption // of any other wait
}

// links are the paths of a step's neighbours in a line. They are empty at an end of the line, and outside it.
type links struct{ previous, next string }

func (w *waitStep) fields(c *codec) {
	text(c, 26, &w.previous)
	text(c, 27, &w.next)
	repeated(c, 160, &w.options)
}

func (w *waitStep) begin(m *Machine, n *node) {
	action := actionOf[*definition.Wait](m, n)
	var (
		reason = waitSignal
		detail string
		ok     bool
	)
	if action.Options == nil {
		detail, ok = eval(m, n, &action.Signal)
	} else {
		reason, detail, ok = w.evalOptions(m, n, action.Options)
	}
	if !ok {
		return
	}
	timeout, ok := eval(m, n, &action.Timeout)
	if !ok {
		return
	}
	var until time.Time
	if timeout != nil {
		until = duration.After(m.now, *timeout)
	} else if d := m.policyOf(n).Suspension.DefaultTimeout; d > 0 {
		until = duration.After(m.now, d.Duration())
	}
	m.waitUntil(n, reason, detail, until)
	for _, line := range w.lines(n) {
		m.joinLine(n, line, w.linksIn(line))
	}
	w.subscribe(m, n)
}

func (w *waitStep) proceed(m *Machine, n *node) {
	switch {
	case w.options != nil:
		if w.worthLooking(m, n) {
			w.look(m, n)
		}
	case m.hasSignalFor(n, n.wait.detail):
		m.succeedWith(n, m.popSignal(n.wait.detail))
	}
}

func (w *waitStep) waitElapsed(m *Machine, n *node) {
	if w.options == nil {
		w.proceed(m, n)
	} else if !w.lookLast(m, n) {
		n.timer = m.setTimer(n, m.now.Add(timeoutPause))
		return
	}
	if !n.open() {
		return
	}
	missed := m.viewOfWait(n)
	// A catch list can read this message, so its duration keeps the first release's form.
	f := failuref(CategoryWaitTimeout, "%s got no %s within %v", describe(n), missed.Awaited(), missed.Until.Sub(missed.Since))
	if !m.policyOf(n).Suspension.Cancels() || n.is(flagCompensating) {
		m.fail(n, f)
		return
	}
	f.Step = n.path
	m.root.failure = m.failureValue(f)
	m.cancel(false)
}

// interrupt takes the step out of its lines, and ends its subscriptions.
func (w *waitStep) interrupt(m *Machine, n *node) bool {
	if n.wait.reason == waitSignal || n.wait.reason == waitEvent {
		for _, line := range w.lines(n) {
			m.leaveLine(line, *w.linksIn(line))
		}
	}
	for i := range w.options {
		w.options[i].unsubscribe(m, false)
	}
	*w = waitStep{}
	return true
}

// lines lists the lines that the step stands in, each once.
func (w *waitStep) lines(n *node) (lines []string) {
	if w.options == nil {
		return []string{n.wait.detail}
	}
	for _, o := range w.options {
		if !slices.Contains(lines, o.line) {
			lines = append(lines, o.line)
		}
	}
	return lines
}

func (w *waitStep) linksIn(line string) *links {
	if i := slices.IndexFunc(w.options, func(o waitOption) bool { return o.line == line }); i >= 0 {
		return &w.options[i].links
	}
	return &w.links
}

func (m *Machine) joinLine(n *node, line string, own *links) {
	m.editMailbox(line, func(box *mailbox) {
		if own.previous = box.last; box.last == "" {
			box.first = n.path
		} else {
			m.neighbour(box.last, line).next = n.path
		}
		box.last = n.path
	})
}

func (m *Machine) leaveLine(line string, own links) {
	m.editMailbox(line, func(box *mailbox) {
		if own.previous == "" {
			box.first = own.next
		} else {
			m.neighbour(own.previous, line).next = own.next
		}
		if own.next == "" {
			box.last = own.previous
		} else {
			m.neighbour(own.next, line).previous = own.previous
		}
		if own.previous == "" && own.next != "" && !box.signals.empty() {
			m.push(m.get(stepRecord + own.next))
		}
	})
}

// neighbour returns the links of a waiting step, to be changed.
func (m *Machine) neighbour(path, line string) *links {
	n := m.get(stepRecord + path)
	n.changed = true
	return stateOf[waitStep](n).linksIn(line)
}
