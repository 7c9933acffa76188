package flow

import "time"

// EntryType says what a history entry records.
type EntryType string

// The types of entry. A step that goes well has just one: StepCompleted. One
// whose failure is caught has StepFailed, and later the catch list's outcome.
const (
	FlowStarted   EntryType = "flow_started" // with Input
	FlowPaused    EntryType = "flow_paused"
	FlowResumed   EntryType = "flow_resumed"
	FlowReplayed  EntryType = "flow_replayed"    // Name is "start" when it keeps nothing
	FlowStopping  EntryType = "cancel_requested" // Name is "force" when it is forced
	FlowCompleted EntryType = "flow_completed"
	FlowFailed    EntryType = "flow_failed"
	FlowCancelled EntryType = "flow_cancelled"

	StepCompleted EntryType = "step_completed" // for a task, also its last attempt
	StepFailed    EntryType = "step_failed"    // likewise
	StepSkipped   EntryType = "step_skipped"
	StepCancelled EntryType = "step_cancelled"

	AttemptFailed  EntryType = "attempt_failed" // a retry follows at Until, or else the next tier
	TaskReclaimed  EntryType = "task_reclaimed"
	TaskPutOff     EntryType = "task_deferred"  // only a step's first few: see Deferrals
	TaskSuspended  EntryType = "task_suspended" // until steps that it awaits have ended
	CheckpointKept EntryType = "checkpoint_saved"

	StepCompensated    EntryType = "step_compensated"
	CompensationFailed EntryType = "compensation_failed"

	SignalReceived   EntryType = "signal_received" // with the payload as Input
	SoftBudgetPassed EntryType = "soft_budget_reached"
)

// EntryTypes lists them all.
var EntryTypes = []EntryType{
	FlowStarted, FlowPaused, FlowResumed, FlowReplayed, FlowStopping, FlowCompleted, FlowFailed, FlowCancelled,
	StepCompleted, StepFailed, StepSkipped, StepCancelled, AttemptFailed, TaskReclaimed, TaskPutOff, TaskSuspended,
	CheckpointKept, StepCompensated, CompensationFailed, SignalReceived, SoftBudgetPassed,
}

// Entry is one line of a flow's history. Its JSON is for storage: the Values are quoted.
type Entry struct {
	Seq       int64     `json:"seq"`
	Type      EntryType `json:"type"`
	Step      string    `json:"step,omitempty"`
	At        time.Time `json:"at"`
	StartedAt time.Time `json:"started_at,omitzero"` // when the attempt was claimed, or else when the step began
	Until     time.Time `json:"until,omitzero"`
	Attempt   int       `json:"attempt,omitempty"`
	Deferrals int       `json:"deferrals,omitempty"` // of the step so far
	Worker    string    `json:"worker,omitempty"`
	Name      string    `json:"name,omitempty"` // of the signal, checkpoint, budget or further compensate list, or the child's id
	Dimension string    `json:"dimension,omitempty"`
	Input     Value     `json:"input,omitempty"`
	Output    Value     `json:"output,omitempty"`
	Error     Value     `json:"error,omitempty"`
}

func (m *Machine) record(e Entry) {
	m.lastSeq++
	e.Seq, e.At = m.lastSeq, m.now
	m.history = append(m.history, e)
}

// recordStep fills in what a step and its attempt say of themselves.
func (m *Machine) recordStep(n *node, e Entry) {
	if n == &m.root {
		return
	}
	e.Step, e.StartedAt = n.path, n.startedAt.time()
	if !n.is(flagCaught) {
		e.Attempt, e.Deferrals, e.Input = n.attempt.number, n.attempt.deferrals, n.attempt.input
		e.Worker = n.holder.Worker
		if !n.holder.ClaimedAt.IsZero() {
			e.StartedAt = n.holder.ClaimedAt.UTC()
		}
	}
	if e.Name == "" && n.wait.reason != waitRetry {
		e.Name = n.wait.detail
	}
	m.record(e)
}
