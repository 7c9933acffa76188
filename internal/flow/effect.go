package flow

import (
	"encoding/json"
	"time"

	"github.com/sluiceflow/sluice/internal/policy"
)

// Effect is something for the engine to do in the transaction that stores the
// new state. Tasks, timers and calls share one rising series of numbers a flow,
// to which those of a compensation add 2⁴⁸.
type Effect interface{ effect() }

// LimitKey is one key of one limit.
type LimitKey struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

// CreateTask queues one attempt. Without an activity it is a hold: it takes its
// limits for a whole step or flow, answers HoldGranted, and keeps them until EndTask.
type CreateTask struct {
	Task           int64
	Step           string
	Activity       string
	Input          Value
	Attempt        int
	Tier           json.RawMessage
	IdempotencyKey string
	Timeout        time.Duration // from the claim; zero for none
	HasCheckpoints bool

	Class       policy.Class
	Priority    int32
	FairnessKey string
	Host        string // that an http step calls
	Routing     policy.Routing
	Limits      []LimitKey
	Budgets     []string
	Charged     []string // budgets that are charged, but do not hold the task back
}

// EndTask deletes a task and frees its limits. A lease still on it is cancelled.
type EndTask struct{ Task int64 }

// EndActivities deletes every task numbered up to Through, holds aside, so that
// a cancel takes effect at once however wide the flow is.
type EndActivities struct{ Through int64 }

// RequeueTask ends a task's lease and queues it again.
type RequeueTask struct {
	Task           int64
	After          time.Duration
	HoldLimits     bool // also hold back its limit keys for that long
	HasCheckpoints bool
}

// ChargeBudgets records usage that the core worked out from an HTTP reply.
type ChargeBudgets struct {
	Step    string
	Budgets []string
	Usage   map[string]float64
}

// SetTimer asks for a TimerFired. One that is due at once is a continuation.
type SetTimer struct {
	Timer int64
	At    time.Time
	Tag   string
}

// WithdrawTimer undoes a SetTimer.
type WithdrawTimer struct{ Timer int64 }

// CallChild starts a child, or sends ParentCalled if that child exists.
type CallChild struct {
	Call       int64           `json:"call"`
	Step       string          `json:"step"`
	ID         string          `json:"id"`
	Definition string          `json:"definition"`
	Version    int32           `json:"version,omitempty"`
	Input      Value           `json:"input"`
	Policy     json.RawMessage `json:"policy,omitempty"` // what the child inherits, as a start's policy
	Detach     bool            `json:"detach,omitempty"`
	FromStart  bool            `json:"from_start,omitempty"`
	Bulk       bool            `json:"bulk,omitempty"`   // the parent is being replayed in bulk, and the child queues as it does
	Held       []LimitKey      `json:"held,omitempty"`   // keys held by whatever awaits the child
	Masked     bool            `json:"masked,omitempty"` // for Origin.MaskedInput
	// Charged are the budgets of a compensation that the child is part of. Its tasks spend them, and never wait for them.
	Charged []string `json:"charged,omitempty"`
}

// CancelChild withdraws a call. Its ChildEnded still comes.
type CancelChild struct {
	Call  int64
	Step  string
	ID    string
	Force bool
}

// ReportToParent sends an awaiting parent its ChildEnded.
type ReportToParent struct{ Report ChildEnded }

// EndFlow announces an ending, for the webhook and for whoever waits.
type EndFlow struct {
	Status  Status
	Output  Value
	Error   Value
	Replays int32

	FailedCompensations int // up to MaxCompensationFailures
	UnreadSignals       int
	Masked              bool // a mask in its output may come from a reply
}

// EndGeneration says which entries of the history belong to a generation that has continued.
type EndGeneration struct {
	Generation        int // from 1
	FirstSeq, LastSeq int64
}

func (EndGeneration) effect()  {}
func (CreateTask) effect()     {}
func (EndTask) effect()        {}
func (EndActivities) effect()  {}
func (RequeueTask) effect()    {}
func (ChargeBudgets) effect()  {}
func (SetTimer) effect()       {}
func (WithdrawTimer) effect()  {}
func (CallChild) effect()      {}
func (CancelChild) effect()    {}
func (ReportToParent) effect() {}
func (EndFlow) effect()        {}
