package flow

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
)

// Event is something that happened to a flow. An event about a task, timer or
// call that the flow has stopped waiting for has no effect.
type Event interface{ event() }

// Started is the first event of every flow.
type Started struct {
	Input json.RawMessage
	Delay time.Duration // a coalesced start's delay
	Call  int64         // for a child: the parent's call, to quote in ReportToParent
	Bulk  bool          // as the CallChild says
}

// TaskRef says which task an event is about, and who held it.
type TaskRef struct {
	Task      int64     `json:"task"`
	Step      string    `json:"step"`
	Activity  string    `json:"-"`
	Worker    string    `json:"-"`
	ClaimedAt time.Time `json:"-"`
}

// TaskSucceeded carries an activity's output.
type TaskSucceeded struct {
	TaskRef
	Output json.RawMessage
}

// TaskFailed ends an attempt.
type TaskFailed struct {
	TaskRef
	Failure    Failure
	Retryable  bool
	RetryAfter time.Duration // an HTTP reply's usable Retry-After, which may make this a deferral
	// MayHaveTakenEffect is the worker's word on that. Without it, the category decides.
	MayHaveTakenEffect *bool
}

// TaskTimedOut says that an attempt outran its timeout.
type TaskTimedOut struct{ TaskRef }

// LeaseExpired says that a task's holder went silent, or could not write its result.
type LeaseExpired struct{ TaskRef }

// TaskReleased hands a task back at no cost.
type TaskReleased struct{ TaskRef }

// TaskDeferred hands a task back until later.
type TaskDeferred struct {
	TaskRef
	Delay      time.Duration
	HoldLimits bool
}

// TaskAwaited gives up a task until the given steps have ended.
type TaskAwaited struct {
	TaskRef
	Steps []*definition.Step
	Any   bool
}

// CheckpointSaved stores a value for later claims of a task, unless the name is taken.
type CheckpointSaved struct {
	TaskRef
	Name  string
	Value json.RawMessage
}

// TaskRefused says that admission turned a task or a hold down for good.
type TaskRefused struct {
	TaskRef
	Category string `json:"category"`
	Message  string `json:"message"`
}

// HoldGranted says that the limits of a whole step or flow have been taken.
type HoldGranted struct{ TaskRef }

// SoftBudgetReached says that a task's usage passed a budget's soft level.
type SoftBudgetReached struct {
	Step      string `json:"step"`
	Budget    string `json:"budget"`
	Dimension string `json:"dimension"`
}

// TimerFired returns a SetTimer's tag at its time.
type TimerFired struct {
	Timer int64  `json:"timer"`
	Tag   string `json:"tag"`
}

// SignalArrived carries a signal from outside.
type SignalArrived struct {
	Name           string
	Payload        json.RawMessage
	IdempotencyKey string
	At             time.Time // orders it among other signals and events, for a wait on any of them
}

// CancelRequested asks the flow to stop.
type CancelRequested struct{ Force bool }

// PauseRequested asks the flow to start nothing more.
type PauseRequested struct{}

// DefinitionChanged says that the flow's definition may have been paused or resumed: see Flow.DefinitionPaused.
type DefinitionChanged struct{}

// ResumeRequested undoes a pause.
type ResumeRequested struct{}

// ParentCalled says that a CallChild found this child already there.
type ParentCalled struct {
	Call      int64           `json:"call"`
	FromStart bool            `json:"from_start,omitempty"`
	Detach    bool            `json:"detach,omitempty"` // as the step says now, which may not be as it first did
	Input     json.RawMessage `json:"input,omitempty"`  // replaces the child's if it runs again
	Bulk      bool            `json:"bulk,omitempty"`
}

// ParentCancelled is a CancelChild, as the child sees it.
type ParentCancelled struct {
	Call  int64 `json:"call"`
	Force bool  `json:"force,omitempty"`
}

// ChildStarted answers a detached CallChild.
type ChildStarted struct {
	Call int64  `json:"call"`
	Step string `json:"step"`
}

// ChildEnded answers a CallChild. A child that could not be started has failed,
// and one whose start was withdrawn is cancelled.
type ChildEnded struct {
	Call    int64           `json:"call"`
	Step    string          `json:"step"`
	Status  Status          `json:"status"`
	Output  json.RawMessage `json:"output,omitempty"`
	Failure *Failure        `json:"failure,omitempty"`
	Masked  bool            `json:"masked,omitempty"` // a mask in the output may come from a reply

	CompensationFailures []Failure `json:"compensation_failures,omitempty"` // of a child that completed; another's are in its Failure
}

func (Started) event()           {}
func (TaskSucceeded) event()     {}
func (TaskFailed) event()        {}
func (TaskTimedOut) event()      {}
func (LeaseExpired) event()      {}
func (TaskReleased) event()      {}
func (TaskDeferred) event()      {}
func (TaskAwaited) event()       {}
func (CheckpointSaved) event()   {}
func (TaskRefused) event()       {}
func (HoldGranted) event()       {}
func (SoftBudgetReached) event() {}
func (TimerFired) event()        {}
func (SignalArrived) event()     {}
func (CancelRequested) event()   {}
func (DefinitionChanged) event() {}
func (PauseRequested) event()    {}
func (ResumeRequested) event()   {}
func (ParentCalled) event()      {}
func (ParentCancelled) event()   {}
func (ChildStarted) event()      {}
func (ChildEnded) event()        {}
