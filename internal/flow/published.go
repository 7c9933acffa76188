package flow

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/internal/payload"
)

// In this package an Event is whatever happens to a flow. What users call an event is a Published.

// Published is an event that somebody has published.
type Published struct {
	// Position is its time in microseconds. In a namespace positions rise in commit order, so
	// whoever has seen an event has seen all before it.
	Position      int64
	ID, Name, Key string
	Data          json.RawMessage
	Masked        bool // a mask in it may come from a reply
}

// At is when the event was published.
func (p Published) At() time.Time { return time.UnixMicro(p.Position).UTC() }

// JSON is the event as expressions see it.
func (p Published) JSON() json.RawMessage {
	// Stored text is valid UTF-8, which always encodes.
	id, _ := payload.Marshal(p.ID)
	key, _ := payload.Marshal(p.Key)
	return fmt.Appendf(nil, `{"id":%s,"name":"%s","key":%s,"data":%s,"at":"%s"}`, id, p.Name, key, []byte(p.Data), p.At().Format(time.RFC3339Nano))
}

// Candidate is an event as one flow sees it. Its Data is nil if it is large.
type Candidate struct {
	Published
	Taken bool // by this flow
}

// EventReader reads the events of a flow's namespace.
type EventReader interface {
	// EventsAfter returns up to limit events with a name and key past a position, oldest first.
	EventsAfter(name, key string, after int64, limit int) ([]Candidate, error)
	// EventData returns an event's data, or nil if the event has expired.
	EventData(position int64) (json.RawMessage, error)
	// IsStaged reports whether an event from before a time has committed, and has yet to get its position.
	IsStaged(name, key string, by time.Time) (bool, error)
}

// Subscribe asks for one EventArrived, once there is an event with a name and key past a position. There may be one already.
type Subscribe struct {
	Subscription    int64
	Step, Name, Key string
	After           int64
}

// Unsubscribe ends a subscription.
type Unsubscribe struct {
	Subscription int64
	Answered     bool // its EventArrived has come
}

// TakeEvent records that the flow has taken an event.
type TakeEvent struct {
	Position int64
	Step     string
}

// EventArrived answers a Subscribe.
type EventArrived struct {
	Subscription int64  `json:"subscription"`
	Step         string `json:"step"`
}

func (Subscribe) effect()   {}
func (Unsubscribe) effect() {}
func (TakeEvent) effect()   {}
func (EventArrived) event() {}

const (
	pageEvents     = 64 // in one read
	maxTakenRanges = 16
)

// topic is the name of the line in which the waits for an event's name and key stand. No signal's name has a NUL.
func topic(name, key string) string { return "\x00" + name + "\x00" + key }

func splitTopic(line string) (name, key string, isTopic bool) {
	rest, isTopic := strings.CutPrefix(line, "\x00")
	name, key, _ = strings.Cut(rest, "\x00")
	return name, key, isTopic
}

// eventCache is what a Machine knows of events.
type eventCache struct {
	pages map[string]eventPage // the last read of each topic
	taken map[int64]bool       // the positions that it has taken
}

type eventPage struct {
	after  int64
	events []Candidate
}

// eventAfter returns a topic's first event past a position, or nil. It passes over a range that is known to be taken.
func (m *Machine) eventAfter(line string, after int64) *Candidate {
	if m.flow.Events == nil {
		return nil
	}
	after = m.pastTaken(line, after)
	page, known := m.events.pages[line]
	if !known || after < page.after || len(page.events) == pageEvents && after >= page.events[pageEvents-1].Position {
		name, key, _ := splitTopic(line)
		page = eventPage{after, must(m.flow.Events.EventsAfter(name, key, after, pageEvents))}
		m.work += readWork + rowWork*len(page.events)
		if m.events.pages == nil {
			m.events = eventCache{map[string]eventPage{}, map[int64]bool{}}
		}
		m.events.pages[line] = page
	}
	for i := range page.events {
		if e := &page.events[i]; e.Position > after {
			e.Taken = e.Taken || m.events.taken[e.Position]
			return e
		}
	}
	return nil
}

// withData returns an event whole. It reports false if the event has expired meanwhile.
func (m *Machine) withData(e *Candidate) (Published, bool) {
	whole := e.Published
	if whole.Data == nil {
		whole.Data = must(m.flow.Events.EventData(e.Position))
		m.spendRead(len(whole.Data))
	}
	return whole, whole.Data != nil
}

// takenRange says that the flow has taken all of a topic's events past after, up to through. It
// only spares a loop from passing over them each time: the EventReader knows what is taken.
type takenRange struct {
	topicHash      string
	after, through int64
}

func (r *takenRange) fields(c *codec) {
	text(c, 1, &r.topicHash)
	number(c, 2, &r.after)
	number(c, 3, &r.through)
}

func (r takenRange) reaches(position int64) bool { return r.after <= position && position <= r.through }

func (m *Machine) takenRangeOf(line string) int {
	hash := hashText([]byte(line))
	return slices.IndexFunc(m.takenRanges, func(r takenRange) bool { return r.topicHash == hash })
}

func (m *Machine) pastTaken(line string, after int64) int64 {
	if i := m.takenRangeOf(line); i >= 0 && m.takenRanges[i].reaches(after) {
		return m.takenRanges[i].through
	}
	return after
}

// noteTaken notes that the flow has taken the event at position, which eventAfter gave for after.
func (m *Machine) noteTaken(line string, after, position int64) {
	r := takenRange{hashText([]byte(line)), after, position}
	if i := m.takenRangeOf(line); i >= 0 {
		if old := m.takenRanges[i]; old.reaches(after) {
			r.after = old.after
		}
		m.takenRanges = slices.Delete(m.takenRanges, i, i+1)
	}
	m.takenRanges = append(m.takenRanges[max(len(m.takenRanges)+1-maxTakenRanges, 0):], r)
}
