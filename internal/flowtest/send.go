package flowtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/flowtest/world"
)

// send is a signal, an event or a command, at a time since the start.
type send struct {
	pointer string
	at      time.Duration
	to      string // the path of a child's step, or empty for the main flow
	do      func(*world.World, *world.Flow) error
}

// sendFields lists, for each thing that can be sent, the fields that go with it.
var sendFields = map[string][]string{
	"signal":   {"signal", "payload", "to"},
	"event":    {"event", "key", "data", "id"},
	"cancel":   {"command", "force", "to"},
	"pause":    {"command", "to"},
	"resume":   {"command", "to"},
	"complete": {"command", "step", "value", "to"},
	"fail":     {"command", "step", "category", "message", "to"},
}

func (r *reader) sends(list node, t *Test) (sends []send) {
	for _, n := range r.list(list) {
		before := len(r.faults)
		optional := []string{"signal", "payload", "event", "key", "data", "id", "command", "force", "step", "value", "category", "message", "to"}
		m := r.object(n, append([]string{"at"}, optional...)...)
		what := cmp.Or(append(m.given("signal", "event"), r.oneOf(m["command"], "cancel", "pause", "resume", "complete", "fail"))...)
		if what == "" {
			if len(r.faults) == before {
				r.add(n.Pointer, "say what to send: a signal, an event or a command")
			}
			continue
		}
		for _, name := range m.given(optional...) {
			if !slices.Contains(sendFields[what], name) {
				r.add(m[name].Pointer, "%s does not go with %s, which takes at, %s", name, what, strings.Join(sendFields[what], ", "))
			}
		}
		if slices.Contains(sendFields[what], "step") && m["step"].Raw == nil {
			r.add(n.Pointer, "the command %s needs the path of a step", what)
		}
		sends = append(sends, send{n.Pointer, r.sendTime(m["at"], t), r.text(m["to"]), r.sending(what, m)})
	}
	slices.SortStableFunc(sends, func(a, b send) int { return cmp.Compare(a.at, b.at) })
	return sends
}

func (r *reader) sendTime(n node, t *Test) (at time.Duration) {
	if when, isTime := timeOf(n); !isTime {
		at = r.duration(n)
	} else if at = when.Sub(t.startTime); at < 0 || at > world.MaxTime {
		r.add(n.Pointer, "at must be within %d years after the test's start_time, %s", world.MaxYears, t.startTime.Format(time.RFC3339))
	}
	if t.runFor != nil && at > *t.runFor {
		r.add(n.Pointer, "at is past run_for, so this would never be sent")
	}
	return at
}

func (r *reader) sending(what string, m members) func(*world.World, *world.Flow) error {
	var command flow.Event
	switch step := (flow.Mending{Step: r.text(m["step"])}); what {
	case "signal":
		name, value := r.checked(m["signal"], definition.CheckSignalName), r.payload(m["payload"])
		return func(_ *world.World, f *world.Flow) error { return f.Signal(name, value) }
	case "event":
		event := flow.Published{
			Name: r.checked(m["event"], definition.CheckEventName), Key: r.checked(m["key"], definition.CheckEventKey),
			Data: r.payload(m["data"]), ID: r.text(m["id"]),
		}
		return func(w *world.World, _ *world.Flow) error { w.Publish(event); return nil }
	case "cancel":
		command = flow.CancelRequested{Force: r.flag(m["force"])}
	case "pause":
		command = flow.PauseRequested{}
	case "resume":
		command = flow.ResumeRequested{}
	case "complete":
		command = flow.CompleteRequested{Mending: step, Output: r.payload(m["value"])}
	case "fail":
		command = flow.FailRequested{Mending: step, Category: r.text(m["category"]), Message: r.text(m["message"])}
	}
	return func(_ *world.World, f *world.Flow) error { return f.Apply(command) }
}

func (s send) send(w *world.World) error {
	f := w.Find(s.to)
	if f == nil {
		return fmt.Errorf("no step with the path %s has started a child by then", s.to)
	}
	return s.do(w, f)
}
