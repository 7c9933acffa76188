// Package flow is the pure core: it takes a flow's state and an event, and
// gives the new state and the effects to carry out. It does no I/O of its own
// and reads no clock.
//
// A flow is a tree of nodes, one for each step and each list of steps that has
// begun, and each node is a record of its own. An event changes one node and
// puts it on the agenda; advancing a node does the next thing that its state
// calls for, and is harmless when there is none. docs/contribute/core.md is the guide.
package flow

import (
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/policy"
)

// Format is the highest that this program can run. Each flow has the lowest format
// that its definition and its state allow, so that earlier releases can share it: see needFormat.
const Format = definition.Format

// Status is where a flow stands.
type Status string

// The statuses.
const (
	Running   Status = "running"
	Paused    Status = "paused"
	Completed Status = "completed"
	Failed    Status = "failed"
	Cancelled Status = "cancelled"
)

// Ended reports whether only a replay can make the flow run again.
func (s Status) Ended() bool { return s == Completed || s == Failed || s == Cancelled }

// Flow is what a Machine is told of a flow. Changes says which of it has changed.
type Flow struct {
	UID        uuid.UUID
	ID         string
	Definition *definition.Definition
	Version    int32
	Policy     policy.Overrides // the definition's and the start's, merged
	Labels     map[string]string
	Input      Value
	CreatedAt  time.Time
	Origin     Origin
	SignalURL  func(Link) string
	Events     EventReader // nil for none
	// DefinitionPaused halts the flow as a pause of its own does, unless it is being cancelled.
	DefinitionPaused bool
	// FindVersion returns a version of the flow's definition, or the newest for zero.
	FindVersion func(version int32) (int32, *definition.Definition, error)
	// LoadVersion returns a version that the flow has had, even if it has been deleted.
	LoadVersion func(version int32) (*definition.Definition, error)
	// Trace, if it is set, is told each way that a step goes.
	Trace func(*definition.Step, Branch)
	// Traced asks for Changes.Spans.
	Traced bool
}

// Origin says which parent, tick or trigger started a flow.
type Origin struct {
	ParentID    string     `json:"parent_id,omitempty"`
	ParentStep  string     `json:"parent_step,omitempty"`
	Detached    bool       `json:"detached,omitempty"`
	Depth       int        `json:"depth,omitempty"` // the number of ancestors
	Held        []LimitKey `json:"held,omitempty"`
	Charged     []string   `json:"charged,omitempty"`      // as in CallChild
	MaskedInput bool       `json:"masked_input,omitempty"` // a mask in its input may come from a reply
	ScheduledAt time.Time  `json:"scheduled_at,omitzero"`

	Triggers    []string `json:"triggers,omitempty"`     // the chain that led to it or to its first ancestor, oldest first
	EventsAfter int64    `json:"events_after,omitempty"` // the position after which its waits see events; zero for its creation time
}

// State is what the flow's row holds. The zero State awaits Started.
type State struct {
	Status     Status
	Output     Value
	Error      Value
	Replays    int32
	FinishedAt time.Time // zero unless the flow has ended
	Begun      bool      // its delay and its flow-level limits are behind it, or it has ended
	Format     int       // the lowest that can run it; a Machine sets it, and does not read it
	Halted     bool      // it begins nothing, as it or its definition is paused; set like Format
	Data       []byte    // the core's own
}

// Record is one piece of the core's state. Its key is bytes, not text.
type Record struct {
	Key  string
	Body []byte
}

// Reader reads what earlier Machines of one flow stored. A Machine keeps the
// bytes that it is given, and never changes them.
type Reader interface {
	// Record returns a record's body, or nil if there is none.
	Record(key string) ([]byte, error)
	// Records returns up to limit records whose keys start with prefix and are
	// greater than after, in byte order.
	Records(prefix, after string, limit int) ([]Record, error)
	// Payload returns the JSON that a reference names.
	Payload(Value) ([]byte, error)
	// Idle reports whether a task has no lease on it, live or expired, or had none
	// when EndActivities deleted it, and keeps it from being claimed. It is asked
	// only before withdrawing the task of a step that has a compensate list.
	Idle(task int64) (bool, error)
}

// Changes is everything that a Machine did, to be stored in one transaction.
type Changes struct {
	State      State
	Input      Value             // set when the flow gets one
	Version    int32             // set when the flow moves to one
	Labels     map[string]string // all of them, or nil if none has changed
	NewSummary bool
	Records    []Record // in key order; a nil Body deletes
	Payloads   map[Value][]byte
	History    []Entry
	Effects    []Effect
	Synopsis   Synopsis
	Generation int // from 1
	Spans      []Span
}
