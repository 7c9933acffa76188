package flow

import (
	"cmp"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/payload"
)

// viewReads bounds the records that one view reads, so that looking at a wide flow stays cheap.
const viewReads = 512

// Wait is one entry of waiting_on. The core knows all but those of tasks and holds.
type Wait struct {
	Step   string    `json:"step"`
	Reason string    `json:"reason"` // delay, sleep, signal, event, child or retry
	Detail string    `json:"detail"` // the signal's name, the child's id, or why there is a retry
	Since  time.Time `json:"since"`
	Until  time.Time `json:"until,omitzero"`

	Options []WaitOption `json:"options,omitempty"` // of a wait for an event, or for any of several things
}

// WaitOption is a signal, or an event with a key, that would end a wait.
type WaitOption struct {
	Signal string `json:"signal,omitempty"`
	Event  string `json:"event,omitempty"`
	Key    string `json:"key,omitempty"`
}

// Awaited names what would end the wait, to follow "the" or "no": event "paid" with the key "7" or signal "stop".
func (w Wait) Awaited() string {
	if w.Options == nil {
		return w.Reason + " " + payload.Quote(w.Detail)
	}
	names := make([]string, len(w.Options))
	for i, o := range w.Options {
		switch {
		case o.Event == "":
			names[i] = "signal " + payload.Quote(o.Signal)
		case o.Key == "":
			names[i] = "event " + payload.Quote(o.Event) + " with an empty key"
		default:
			names[i] = "event " + payload.Quote(o.Event) + " with the key " + payload.Quote(o.Key)
		}
	}
	return strings.Join(names, " or ")
}

// Progress counts the items of a for_each.
type Progress struct {
	Step      string `json:"step"`
	Total     int    `json:"total"`
	Running   int    `json:"running"`
	Succeeded int    `json:"succeeded"`
	Failed    int    `json:"failed"`
}

// Waits lists up to limit waits, in the order of the steps.
func (m *Machine) Waits(limit int) (waits []Wait, err error) {
	err = m.guard(func() {
		m.walk(min(limit, m.waits), func(n *node) bool {
			if n.wait.reason != "" {
				waits = append(waits, m.viewOfWait(n))
			}
			return n.wait.reason != ""
		})
	})
	return waits, err
}

func (m *Machine) viewOfWait(n *node) Wait {
	w := n.wait
	return Wait{n.path, w.reason, w.detail, w.since.time(), w.until.time(), m.waitOptions(n)}
}

func (m *Machine) waitOptions(n *node) (options []WaitOption) {
	if n.wait.reason != waitSignal && n.wait.reason != waitEvent {
		return nil
	}
	for _, o := range stateOf[waitStep](n).options {
		if name, key, isTopic := splitTopic(o.line); isTopic {
			options = append(options, WaitOption{Event: name, Key: key})
		} else {
			options = append(options, WaitOption{Signal: o.line})
		}
	}
	return options
}

// Progress lists up to limit for_each steps that are under way, or else the last one that ended.
func (m *Machine) Progress(limit int) (progress []Progress, err error) {
	if last := cmp.Or(m.lastFanOut, m.earlierFanOut); m.fanOuts == 0 && last.Step != "" && limit > 0 {
		return []Progress{last}, m.err
	}
	err = m.guard(func() {
		m.walk(min(limit, m.fanOuts), func(n *node) bool {
			if n.role != roleStep {
				return false
			}
			f, ok := m.kindOf(n).(*forEachStep)
			if ok = ok && f.begun(); ok {
				progress = append(progress, f.progress(n))
			}
			return ok
		})
	})
	return progress, err
}

// walk visits the nodes that have not ended, depth first, until so many have been found.
func (m *Machine) walk(wanted int, found func(*node) bool) {
	end := m.work + viewReads*readWork
	var visit func(n *node) bool
	visit = func(n *node) bool {
		if found(n) {
			wanted--
		}
		if wanted <= 0 || m.work >= end {
			return false
		}
		for _, b := range n.fan.blocks {
			for _, list := range m.liveLists(n, b) {
				if !visit(list) {
					return false
				}
			}
		}
		if n.fansOut() {
			return true
		}
		child := m.onlyChild(n)
		return child == nil || visit(child)
	}
	if wanted > 0 {
		visit(&m.root)
	}
}
