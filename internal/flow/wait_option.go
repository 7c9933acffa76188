package flow

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/payload"
)

// scanWork is how much one look may spend on passing over one option's events.
const scanWork = MachineWork / 4

// timeoutPause is how long a timeout is put off at a time, for an event that came before it.
const timeoutPause = 50 * time.Millisecond

// waitOption is a signal or a topic that a wait for an event, or for any of several things, may take from.
type waitOption struct {
	line  string // a signal's name, or a topic
	links        // only in the step's first option of that line

	condition    string // the text of its if
	after        int64  // it wants no event up to this position
	subscription int64
}

func (o *waitOption) fields(c *codec) {
	text(c, 1, &o.line)
	text(c, 2, &o.previous)
	text(c, 3, &o.next)
	text(c, 4, &o.condition)
	number(c, 5, &o.after)
	number(c, 6, &o.subscription)
}

func (o *waitOption) isEvent() bool {
	_, _, isTopic := splitTopic(o.line)
	return isTopic
}

// evalOptions works out what a step waits for, and returns the reason and the detail of its wait.
func (w *waitStep) evalOptions(m *Machine, n *node, written []definition.WaitOption) (reason, detail string, ok bool) {
	options, names := make([]waitOption, len(written)), make([]string, len(written))
	reason = waitSignal
	for i := range written {
		if !written[i].Event.Given() {
			names[i], ok = eval(m, n, &written[i].Signal)
			options[i].line = names[i]
		} else if options[i], ok = evalEventOption(m, n, &written[i]); ok {
			reason = waitEvent
			names[i], _, _ = splitTopic(options[i].line)
		}
		if !ok {
			return "", "", false
		}
	}
	w.options = options
	return reason, strings.Join(names, ", "), true
}

func evalEventOption(m *Machine, n *node, written *definition.WaitOption) (o waitOption, ok bool) {
	name, ok := eval(m, n, &written.Event)
	if !ok {
		return o, false
	}
	key, ok := eval(m, n, &written.Key)
	if !ok {
		return o, false
	}
	since, ok := eval(m, n, &written.Since)
	o = waitOption{line: topic(name, key), condition: written.If.Text, after: since.UnixMicro() - 1}
	if since.IsZero() {
		o.after = cmp.Or(m.flow.Origin.EventsAfter, m.flow.CreatedAt.UnixMicro()-1)
	}
	return o, ok
}

// subscribe gives each event option a subscription from where it has come to, unless it has one.
func (w *waitStep) subscribe(m *Machine, n *node) {
	for i := range w.options {
		o := &w.options[i]
		if name, key, isTopic := splitTopic(o.line); isTopic && o.subscription == 0 {
			o.subscription, n.changed = m.nextNumber(n), true
			m.emit(Subscribe{Subscription: o.subscription, Step: n.path, Name: name, Key: key, After: m.pastTaken(o.line, o.after)})
		}
	}
}

func (o *waitOption) unsubscribe(m *Machine, answered bool) {
	if o.subscription != 0 && !m.retract(o.subscription) {
		m.emit(Unsubscribe{Subscription: o.subscription, Answered: answered})
	}
	o.subscription = 0
}

// eventArrived has a wait look. Even a paused flow takes the event now, so that it cannot expire meanwhile.
func (m *Machine) eventArrived(e EventArrived) {
	n := m.find(stepRecord + e.Step)
	if n == nil || n.wait.reason != waitEvent || e.Subscription == 0 {
		return
	}
	w := stateOf[waitStep](n)
	i := slices.IndexFunc(w.options, func(o waitOption) bool { return o.subscription == e.Subscription })
	if i < 0 {
		return
	}
	w.options[i].unsubscribe(m, true)
	if n.changed = true; !m.checkStop(n) {
		w.look(m, n)
	}
}

// worthLooking reports whether the step has a signal, or a topic that this Machine has read. Otherwise
// its subscriptions find out whether an event is there, so that beginning a wait costs no read.
func (w *waitStep) worthLooking(m *Machine, n *node) bool {
	return slices.ContainsFunc(w.options, func(o waitOption) bool {
		_, read := m.events.pages[o.line]
		return read || !o.isEvent() && m.hasSignalFor(n, o.line)
	})
}

// offer is the oldest thing that one option would take.
type offer struct {
	option  *waitOption
	arrival arrival
	event   Published
	err     error // of its if
}

// look takes the oldest thing that the step waits for. It reports false if it stopped for lack of time. There
// are then events past some option's position, so that option's subscription brings it back.
func (w *waitStep) look(m *Machine, n *node) (finished bool) {
	n.changed = true
	for n.open() {
		oldest, sure := w.oldestOffer(m, n)
		if oldest == nil || !sure {
			w.subscribe(m, n)
			return sure
		}
		rival := m.olderWaitFor(n, oldest)
		if rival == nil {
			w.take(m, n, oldest)
		} else if !m.checkStop(rival) && !stateOf[waitStep](rival).look(m, rival) {
			w.subscribe(m, n)
			return false
		}
	}
	return true
}

func (w *waitStep) oldestOffer(m *Machine, n *node) (oldest *offer, sure bool) {
	for i := range w.options {
		o := &w.options[i]
		var found *offer
		if o.isEvent() {
			if found, sure = o.nextEvent(m, n); !sure {
				return nil, false
			}
		} else if m.hasSignalFor(n, o.line) {
			found = &offer{option: o, arrival: m.oldestSignal(o.line).arrival}
		}
		if found != nil && (oldest == nil || found.arrival.before(oldest.arrival)) {
			oldest = found
		}
	}
	return oldest, true
}

// nextEvent moves the option past the events that are not for it, and returns the first that is.
func (o *waitOption) nextEvent(m *Machine, n *node) (found *offer, sure bool) {
	for limit := m.Work() + scanWork; ; {
		e := m.eventAfter(o.line, o.after)
		switch {
		case e == nil:
			return nil, true
		case m.Work() > limit:
			return nil, false
		case e.Taken:
			m.noteTaken(o.line, o.after, e.Position)
		default:
			if event, exists := m.withData(e); exists {
				if wanted, err := o.wants(m, n, event); wanted {
					return &offer{option: o, arrival: arrival{at: instant(e.Position)}, event: event, err: err}, true
				}
			}
		}
		o.after = e.Position
	}
}

// wants reports whether an event ends the wait: it passes the if, or the if cannot be worked out.
func (o *waitOption) wants(m *Machine, n *node, event Published) (bool, error) {
	if o.condition == "" {
		return true, nil
	}
	m.spendBytes(len(event.Data))
	condition, scope := m.conditionOf(n, o.condition), &exprScope{m: m, at: n, local: variable{definition.EventVariable, event.JSON()}}
	wanted, err := condition.Eval(conditionScope{scope, condition.Vars}, m.meter)
	if err != nil && expressionError(err) == nil {
		abort(err)
	}
	return wanted || err != nil, err
}

// conditionScope adds the values that code has given the if of a wait that it awaits.
type conditionScope struct {
	*exprScope
	vars json.RawMessage
}

func (s conditionScope) Var(name string) (json.RawMessage, error) {
	if name == definition.VarsVariable && s.vars != nil {
		return s.vars, nil
	}
	return s.exprScope.Var(name)
}

func (m *Machine) conditionOf(n *node, text string) *definition.Condition {
	written := actionOf[*definition.Wait](m, n).Options
	if i := slices.IndexFunc(written, func(o definition.WaitOption) bool { return o.If.Text == text }); i >= 0 {
		return &written[i].If
	}
	m.work += readWork
	return definition.LoadCondition(text) // the flow has moved to another version
}

// olderWaitFor returns the oldest wait ahead of n that wants an offered event, or nil.
func (m *Machine) olderWaitFor(n *node, offered *offer) *node {
	line := offered.option.line
	if !offered.option.isEvent() {
		return nil
	}
	for path := m.mailbox(line).first; path != n.path; {
		older := m.get(stepRecord + path)
		w := stateOf[waitStep](older)
		for i := range w.options {
			if o := &w.options[i]; o.line == line && o.after < offered.event.Position {
				if wanted, _ := o.wants(m, older, offered.event); wanted {
					return older
				}
			}
		}
		path = w.linksIn(line).next
	}
	return nil
}

func (w *waitStep) take(m *Machine, n *node, offered *offer) {
	o := offered.option
	var value json.RawMessage
	switch {
	case !m.evaluated(n, offered.err):
		return
	case o.isEvent():
		m.events.taken[offered.event.Position] = true
		m.noteTaken(o.line, o.after, offered.event.Position)
		m.emit(TakeEvent{Position: offered.event.Position, Step: n.path})
		if value = offered.event.JSON(); offered.event.Masked {
			m.markMasked(n)
		}
	default:
		value = fmt.Appendf(nil, `{"name":%s,"data":%s}`, must(payload.Marshal(o.line)), []byte(m.json(m.popSignal(o.line))))
	}
	m.succeed(n, value)
}

// lookLast is look for a step whose time is up. It reports false while an event that came in time may be unseen.
func (w *waitStep) lookLast(m *Machine, n *node) (sure bool) {
	// This comes before the read, so that an event which gets its position meanwhile shows in one of the two.
	staged := false
	for _, o := range w.options {
		if name, key, isTopic := splitTopic(o.line); isTopic && m.flow.Events != nil {
			m.work += readWork
			staged = staged || must(m.flow.Events.IsStaged(name, key, n.wait.until.time()))
			delete(m.events.pages, o.line)
		}
	}
	if finished := w.look(m, n); !n.open() || finished {
		return !n.open() || !staged
	}
	return !staged && !slices.ContainsFunc(w.options, func(o waitOption) bool {
		if !o.isEvent() {
			return m.hasSignalFor(n, o.line)
		}
		e := m.eventAfter(o.line, o.after)
		return e != nil && instant(e.Position) <= n.wait.until
	})
}
