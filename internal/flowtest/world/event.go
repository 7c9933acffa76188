package world

import (
	"encoding/json"
	"fmt"
	"slices"
	"sort"
	"time"

	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
)

// eventLog holds the events of a World, and who waits for them.
type eventLog struct {
	topics  map[topicName]*topic
	last    int64            // the latest stamp
	bySteps []flow.Published // those that steps published
	ids     map[string]bool
}

type topicName struct{ name, key string }

type topic struct {
	events  []flow.Published
	waiting []*subscription
}

type subscription struct {
	flow.Subscribe
	flow  *Flow
	ended bool
}

func (l *eventLog) topic(name, key string) *topic {
	t := l.topics[topicName{name, key}]
	if t == nil {
		t = new(topic)
		l.topics[topicName{name, key}] = t
	}
	return t
}

// stamp returns the time in microseconds, raised so that signals and events of one moment keep their order.
func (l *eventLog) stamp(now time.Time) int64 {
	l.last = max(now.UnixMicro(), l.last+1)
	return l.last
}

// lastWithin returns the latest stamp if it is of this moment, and otherwise zero. A flow that
// starts now must not see what came before it, although the clock has not moved.
func (l *eventLog) lastWithin(now time.Time) int64 {
	if l.last < now.UnixMicro() {
		return 0
	}
	return l.last
}

func (t *topic) after(position int64) []flow.Published {
	return t.events[sort.Search(len(t.events), func(i int) bool { return t.events[i].Position > position }):]
}

// Publish publishes an event now, unless its id is taken. It returns the event with its position, and with an id if it had none.
func (w *World) Publish(e flow.Published) flow.Published {
	if e.Position, e.Data = w.events.stamp(w.now), payload.OrNull(e.Data); e.ID == "" {
		e.ID = fmt.Sprint("event-", e.Position)
	}
	if w.events.ids[e.ID] {
		return e
	}
	w.events.ids[e.ID] = true
	w.bytes += len(e.Data)
	t := w.events.topic(e.Name, e.Key)
	t.events = append(t.events, e)
	t.waiting = slices.DeleteFunc(t.waiting, func(s *subscription) bool { return s.ended || s.wake(t) })
	return e
}

// Published lists the events that steps have published.
func (w *World) Published() []flow.Published { return w.events.bySteps }

// wake tells the flow if there is an event for it.
func (s *subscription) wake(t *topic) bool {
	found := len(t.after(s.After)) > 0
	if found {
		s.flow.send(flow.EventArrived{Subscription: s.Subscription, Step: s.Step})
	}
	return found
}

func (f *Flow) subscribe(e flow.Subscribe) {
	s, t := &subscription{Subscribe: e, flow: f}, f.world.events.topic(e.Name, e.Key)
	if f.subscriptions[e.Subscription] = s; !s.wake(t) {
		t.waiting = append(t.waiting, s)
	}
}

func (f *Flow) unsubscribe(number int64) {
	if s := f.subscriptions[number]; s != nil {
		s.ended = true
		delete(f.subscriptions, number)
	}
}

// eventReader is the core's flow.EventReader.
type eventReader struct{ *Flow }

func (r eventReader) EventsAfter(name, key string, after int64, limit int) ([]flow.Candidate, error) {
	events := r.world.events.topic(name, key).after(after)
	candidates := make([]flow.Candidate, min(len(events), limit))
	for i := range candidates {
		candidates[i] = flow.Candidate{Published: events[i], Taken: r.taken[events[i].Position]}
	}
	return candidates, nil
}

// EventData is never needed, since every candidate comes with its data.
func (eventReader) EventData(int64) (json.RawMessage, error) { return nil, nil }

func (eventReader) IsStaged(string, string, time.Time) (bool, error) { return false, nil }
