package flow

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// ledger judges one flow of a simulation by its history and its effects.
type ledger struct {
	keepsAll   bool // a replay may rerun no succeeded step that was not compensated
	keepsDebts bool // a replay takes the same cases, so what was due stays due

	signals map[string][]string // the payloads that have been received and not taken, by name

	endings                   int
	paused, cancelled, forced bool
	standing                  map[string]bool   // steps whose attempt succeeded and has not been compensated
	due                       map[string]int    // compensations that a failure or a cancel calls for
	fresh                     map[string]bool   // steps that have become due in this run
	abandoned                 map[string]bool   // paths of lists in which this run cancelled a step
	unknown                   map[string]bool   // steps whose last attempt timed out, and that nothing has undone
	compensated               map[string]bool   // in this run
	keys                      map[string]string // the latest of each step
	spent                     map[string]bool   // keys that have had a known success
}

func newLedger(keepsAll, keepsDebts bool) *ledger {
	return &ledger{
		keepsAll: keepsAll, keepsDebts: keepsDebts, standing: map[string]bool{}, due: map[string]int{}, fresh: map[string]bool{},
		unknown: map[string]bool{}, compensated: map[string]bool{}, keys: map[string]string{}, spent: map[string]bool{},
		abandoned: map[string]bool{}, signals: map[string][]string{},
	}
}

func (l *ledger) enter(f *storedFlow, c Changes) error {
	stillPaused := l.paused
	if err := l.countSignals(f, c); err != nil {
		return err
	}
	for _, e := range c.History {
		if err := l.entry(f, e); err != nil {
			return fmt.Errorf("%s %s (seq %d): %w", e.Type, e.Step, e.Seq, err)
		}
		stillPaused = stillPaused && l.paused
	}
	l.paused = c.State.Status == Paused
	// A cancel withdraws what its own Machine has started, if need be in a continuation.
	wasCancelled := l.cancelled && !slices.ContainsFunc(c.History, func(e Entry) bool { return e.Type == EntryCancelRequested })
	for _, effect := range c.Effects {
		started := ""
		switch e := effect.(type) {
		case EndFlow:
			if l.endings++; l.endings != int(e.Replays)+1 {
				return fmt.Errorf("ending %d comes after %d replays", l.endings, e.Replays)
			}
		case CallChild:
			started = e.Step
		case CreateTask:
			started = e.Step
			if err := l.sends(e); err != nil {
				return err
			}
		}
		switch {
		case started == "":
		case wasCancelled && (l.forced || !compensates(started)):
			return fmt.Errorf("%s starts after the cancel", started)
		case stillPaused && l.paused && !l.cancelled:
			return fmt.Errorf("%s starts in a pause", started)
		}
	}
	return nil
}

func (l *ledger) sends(task CreateTask) error {
	switch last := l.keys[task.Step]; {
	case task.Activity == "":
		return nil
	case l.spent[task.IdempotencyKey]:
		return fmt.Errorf("%s sends a key that has already succeeded", task.Step)
	case (task.Attempt > 1 || l.unknown[task.Step]) && task.IdempotencyKey != last:
		return fmt.Errorf("%s changes its key before its outcome is known", task.Step)
	}
	l.keys[task.Step] = task.IdempotencyKey
	return nil
}

func compensates(path string) bool { return strings.Contains(path, "."+compensateSegment) }

func awaited(path string) bool { return strings.Contains(path, ".n") }

func (l *ledger) entry(f *storedFlow, e Entry) error {
	switch e.Type {
	case EntryFlowStarted:
		if err := l.checkAbandoned(); err != nil {
			return err
		}
		paused := l.paused
		l.replayed(true) // a generation owes nothing for the last, and runs every step anew
		clear(l.unknown)
		clear(l.keys)
		l.paused = paused
	case EntryFlowResumed:
		l.paused = false
	case EntryCancelRequested:
		l.paused, l.cancelled, l.forced = false, true, l.forced || e.Name == "force"
	case EntryFlowReplayed:
		l.replayed(e.Name == "start")
	case EntryStepCompleted, EntryStepFailed, EntryStepSkipped:
		if l.cancelled && (l.forced || !compensates(e.Step)) {
			return errors.New("it is recorded after the cancel")
		}
		if e.Attempt > 0 {
			return l.taskEnded(f, e)
		}
	case EntryStepCompensated, EntryCompensationFailed:
		return l.compensationEnded(e)
	case EntryStepCancelled:
		if !inGraph(e.Step) { // the steps of a graph that have ended outlast a return
			l.abandoned[parentPath(e.Step)] = true
		}
	case EntryFlowCompleted:
		return l.checkAbandoned()
	case EntryFlowFailed, EntryFlowCancelled:
		if len(l.due) > 0 && !l.forced {
			return fmt.Errorf("%v were never compensated", l.due)
		}
	default:
	}
	return nil
}

func inGraph(path string) bool { return strings.HasPrefix(path[len(parentPath(path)):], ".g") }

func (l *ledger) checkAbandoned() error {
	for path := range l.fresh {
		if l.abandoned[parentPath(path)] && !awaited(path) {
			return fmt.Errorf("%s was abandoned and never compensated", path)
		}
	}
	return nil
}

// countSignals checks that the stored signals are the newest of those received, whole and in
// order, and that a wait has ended for each that has gone.
func (l *ledger) countSignals(f *storedFlow, c Changes) error {
	taken := map[string]int{}
	for _, e := range c.History {
		switch {
		case e.Type == EntrySignalReceived:
			l.signals[e.Name] = append(l.signals[e.Name], string(f.json(e.Input)))
		case e.Type == EntryStepCompleted, e.Type == EntryStepFailed && strings.Contains(string(f.json(e.Error)), ": output: "):
			taken[signalTakenBy(f, e)]++ // only a wait has a signal's name
		}
	}
	m := Open(f.Flow, f.state, f, epoch, false)
	for name, received := range l.signals {
		var stored []string
		for box, i := m.mailbox(name), 0; box.signals.head+i < box.signals.tail; i++ {
			var signal storedSignal
			m.read(numbered(series(signalRecord, name), box.signals.head+i), &signal)
			stored = append(stored, string(f.json(Value(signal.value))))
		}
		if taken[name] > len(received) || !slices.Equal(stored, received[taken[name]:]) {
			return fmt.Errorf("of the %d signals %s, waits took %d and %d are stored", len(received), name, taken[name], len(stored))
		}
		l.signals[name] = stored
	}
	return nil
}

func (l *ledger) replayed(fromStart bool) {
	l.paused, l.cancelled, l.forced = false, false, false
	clear(l.compensated)
	clear(l.fresh)
	clear(l.abandoned)
	// A task may await other steps this time.
	maps.DeleteFunc(l.due, func(path string, _ int) bool { return fromStart || !l.keepsDebts || awaited(path) })
	maps.DeleteFunc(l.unknown, func(path string, _ bool) bool { return !l.keepsDebts || awaited(path) || compensates(path) })
	if fromStart {
		clear(l.standing)
	}
}

func (l *ledger) taskEnded(f *storedFlow, e Entry) error {
	path, wasUnknown := e.Step, l.unknown[e.Step]
	if e.Type == EntryStepFailed {
		if !strings.HasPrefix(string(f.json(e.Error)), `{"category":"timeout"`) {
			// Its attempt may have succeeded, and its output failed.
			delete(l.unknown, path)
			if wasUnknown {
				delete(l.due, path)
			}
			return nil
		}
		l.unknown[path] = true
	} else {
		if l.standing[path] && l.keepsAll && !awaited(path) && !compensates(path) {
			return errors.New("a replay ran it again")
		}
		delete(l.unknown, path)
		l.standing[path], l.spent[l.keys[path]] = true, true
		delete(l.spent, "")
	}
	m := Open(f.Flow, f.state, f, epoch, false)
	if n := m.find(stepRecord + path); n != nil && n.run == m.run() && !compensates(path) && len(m.stepOf(n).Compensate) > 0 {
		if l.fresh[path] = true; !wasUnknown || l.due[path] == 0 {
			l.due[path]++
		}
	}
	return nil
}

func (l *ledger) compensationEnded(e Entry) error {
	if l.compensated[e.Step+" "+e.Name] {
		return errors.New("it is compensated twice")
	}
	l.compensated[e.Step+" "+e.Name] = true
	for path := range l.fresh {
		if l.fresh[e.Step] && !awaited(path) && !inGraph(path) && parentPath(path) == parentPath(e.Step) && path > e.Step {
			return fmt.Errorf("it is compensated before %s, which is newer", path)
		}
	}
	delete(l.fresh, e.Step)
	if l.due[e.Step]--; l.due[e.Step] <= 0 {
		delete(l.due, e.Step)
	}
	if e.Type == EntryStepCompensated {
		maps.DeleteFunc(l.unknown, func(path string, _ bool) bool { return strings.HasPrefix(path, e.Step) })
		// A task that awaited it has to run again too.
		for path := e.Step; path != ""; path = parentPath(path) {
			delete(l.standing, path)
		}
	}
	return nil
}
