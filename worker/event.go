package worker

import (
	"encoding/json"
	"time"
)

// Event is an event that a wait has taken. For a signal that [WaitAny] has taken, only Name and Data are set.
type Event[T any] struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Key  string    `json:"key"`
	Data T         `json:"data"`
	At   time.Time `json:"at"`
}

// WaitFor is one thing that [WaitAny] may take: a Signal, or an Event with its Key.
type WaitFor struct {
	Signal string    `json:"signal,omitzero"`
	Event  string    `json:"event,omitzero"`
	Key    string    `json:"key,omitzero"`
	Since  time.Time `json:"since,omitzero"` // of an event; by default the flow's creation

	// If passes over the events for which it is false. It is a template such as
	// "${event.data.cents >= vars.cents}". Keep it constant, and give it values in Vars.
	If   string         `json:"if,omitzero"`
	Vars map[string]any `json:"vars,omitzero"`
}

// WaitEvent is a step that takes the oldest event with a name and a key that has been published since
// the flow was created, and that the flow has not taken. The timeout is as for [WaitSignal].
func WaitEvent[T any](f *Flow, name, event, key string, timeout time.Duration) *Future[Event[T]] {
	return Await[Event[T]](f, name, waitStep(map[string]any{"event": event, "key": key}, timeout))
}

// WaitEventIf is [WaitEvent] for an event that passes a condition. Others stay for later waits.
// The condition and vars are as in [WaitFor].
func WaitEventIf[T any](f *Flow, name, event, key, condition string, vars map[string]any, timeout time.Duration) *Future[Event[T]] {
	return Await[Event[T]](f, name, waitStep(map[string]any{"event": event, "key": key, "if": condition, "vars": vars}, timeout))
}

// WaitAny is a step that takes exactly one signal or event, the oldest, and leaves the rest for
// later waits. In a [Race] of waits, each could take one. The timeout is as for [WaitSignal].
func WaitAny(f *Flow, name string, timeout time.Duration, options ...WaitFor) *Future[Event[json.RawMessage]] {
	return Await[Event[json.RawMessage]](f, name, waitStep(map[string]any{"any": options}, timeout))
}

func waitStep(wait map[string]any, timeout time.Duration) map[string]any {
	if timeout != 0 {
		wait["timeout"] = max(timeout, time.Millisecond).String()
	}
	return map[string]any{"wait": wait}
}

// Publish publishes an event exactly once, and returns its id.
func Publish(f *Flow, name, event, key string, data any) (id string, err error) {
	published, err := Await[struct {
		ID string `json:"id"`
	}](f, name, map[string]any{"publish": map[string]any{"name": event, "key": key, "data": data}}).Get()
	return published.ID, err
}
