package flow

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// eventLog stands in for the tables of events.
type eventLog struct {
	published []Published
	staged    []Published // each with the time of its commit as Position
}

type subscription struct {
	Subscribe
	woken bool
}

// flowEvents is one flow's EventReader.
type flowEvents struct {
	*world
	f *storedFlow
}

func (r flowEvents) EventsAfter(name, key string, after int64, limit int) (page []Candidate, _ error) {
	for _, e := range r.published {
		if e.Name == name && e.Key == key && e.Position > after && len(page) < limit {
			if len(e.Data) > MaxInlineBytes {
				e.Data = nil
			}
			page = append(page, Candidate{e, r.f.taken[e.Position]})
		}
	}
	return page, nil
}

func (r flowEvents) EventData(position int64) (json.RawMessage, error) {
	return r.eventAt(position).Data, nil
}

func (r flowEvents) IsStaged(name, key string, by time.Time) (bool, error) {
	return slices.ContainsFunc(r.staged, func(e Published) bool { return e.Name == name && e.Key == key && !e.At().After(by) }), nil
}

func (l *eventLog) eventAt(position int64) Published {
	if i := slices.IndexFunc(l.published, func(e Published) bool { return e.Position == position }); i >= 0 {
		return l.published[i]
	}
	return Published{}
}

// publish gives an event its position, and wakes the subscriptions that it answers.
func (w *world) publish(e Published) {
	if e.Position = w.now.UnixMicro(); len(w.published) > 0 {
		e.Position = max(e.Position, w.published[len(w.published)-1].Position+1)
	}
	if e.ID == "" {
		e.ID = fmt.Sprint("e", len(w.published)+1)
	}
	w.published = append(w.published, e)
	for _, f := range w.flows {
		for _, id := range slices.Sorted(maps.Keys(f.subscriptions)) {
			w.wake(f, f.subscriptions[id])
		}
	}
}

func (w *world) wake(f *storedFlow, s *subscription) {
	if !s.woken && len(check(flowEvents{w, f}.EventsAfter(s.Name, s.Key, s.After, 1))) > 0 {
		s.woken = true
		w.messages = append(w.messages, message{to: f.ID, event: EventArrived{s.Subscription, s.Step}})
	}
}

// carryOutForEvents reports whether an effect makes sense. It ignores those that are not about events.
func (w *world) carryOutForEvents(f *storedFlow, effect Effect) bool {
	switch e := effect.(type) {
	case PublishEvent:
		if !slices.ContainsFunc(w.published, func(p Published) bool { return p.ID == e.ID }) {
			w.publish(Published{ID: e.ID, Name: e.Name, Key: e.Key, Data: e.Data, Masked: e.Masked})
		}
	case Subscribe:
		isNew := f.subscriptions[e.Subscription] == nil
		f.subscriptions[e.Subscription] = &subscription{Subscribe: e}
		w.wake(f, f.subscriptions[e.Subscription])
		return isNew
	case Unsubscribe:
		s := f.subscriptions[e.Subscription]
		delete(f.subscriptions, e.Subscription)
		return s != nil && (s.woken || !e.Answered)
	case TakeEvent:
		again := f.taken[e.Position]
		f.taken[e.Position] = true
		return !again && w.eventAt(e.Position).ID != ""
	}
	return true
}
