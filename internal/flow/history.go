package flow

import "time"

// EntryType says what a history entry records.
type EntryType string

// The types of entry. A step that goes well has just one: EntryStepCompleted. One
// whose failure is caught has EntryStepFailed, and later the catch list's outcome.
const (
	EntryFlowStarted     EntryType = "flow_started" // with Input
	EntryFlowPaused      EntryType = "flow_paused"
	EntryFlowResumed     EntryType = "flow_resumed"
	EntryFlowReplayed    EntryType = "flow_replayed"    // Name is "start" when it keeps nothing
	EntryFlowMigrated    EntryType = "flow_migrated"    // with Input if the new version's defaults changed it
	EntryCancelRequested EntryType = "cancel_requested" // Name is "force" when it is forced
	EntryFlowCompleted   EntryType = "flow_completed"
	EntryFlowFailed      EntryType = "flow_failed"
	EntryFlowCancelled   EntryType = "flow_cancelled"

	EntryStepCompleted EntryType = "step_completed" // for a task, also its last attempt
	EntryStepFailed    EntryType = "step_failed"    // likewise
	EntryStepSkipped   EntryType = "step_skipped"
	EntryStepCancelled EntryType = "step_cancelled"
	EntryStepMended    EntryType = "step_mended" // Name is complete, fail or retry

	EntryAttemptFailed   EntryType = "attempt_failed" // a retry follows at Until, or else the next tier
	EntryTaskReclaimed   EntryType = "task_reclaimed"
	EntryTaskDeferred    EntryType = "task_deferred"  // only a step's first few: see Deferrals
	EntryTaskSuspended   EntryType = "task_suspended" // until steps that it awaits have ended
	EntryCheckpointSaved EntryType = "checkpoint_saved"

	EntryStepCompensated    EntryType = "step_compensated"
	EntryCompensationFailed EntryType = "compensation_failed"

	EntrySignalReceived    EntryType = "signal_received" // with the payload as Input
	EntrySoftBudgetReached EntryType = "soft_budget_reached"
)

// EntryTypes lists them all.
var EntryTypes = []EntryType{
	EntryFlowStarted, EntryFlowPaused, EntryFlowResumed, EntryFlowReplayed,
	EntryCancelRequested, EntryFlowCompleted, EntryFlowFailed, EntryFlowCancelled,
	EntryStepCompleted, EntryStepFailed, EntryStepSkipped, EntryStepCancelled,
	EntryAttemptFailed, EntryTaskReclaimed, EntryTaskDeferred, EntryTaskSuspended,
	EntryCheckpointSaved, EntryStepCompensated, EntryCompensationFailed, EntrySignalReceived,
	EntrySoftBudgetReached, EntryFlowMigrated, EntryStepMended,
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
	Masked    bool      `json:"masked,omitempty"` // an http step's reply held a secret
	Input     Value     `json:"input,omitempty"`
	Output    Value     `json:"output,omitempty"`
	Error     Value     `json:"error,omitempty"`

	RetryIfError string `json:"retry_if_error,omitempty"` // why the step's retry_if could not be worked out

	Key         string `json:"key,omitempty"` // the name of the API key that migrated, replayed or mended
	FromVersion int32  `json:"from_version,omitempty"`
	Version     int32  `json:"version,omitempty"`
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
		if t, ok := m.kindOf(n).(*taskStep); ok {
			e.Attempt, e.Deferrals = t.attempt, t.deferrals
		}
		e.Input, e.Worker, e.Masked = n.input, n.holder.Worker, n.maskedReply
		e.RetryIfError, n.retryIfError = n.retryIfError, ""
		if !n.holder.ClaimedAt.IsZero() {
			e.StartedAt = n.holder.ClaimedAt.UTC()
		}
	}
	if e.Name == "" && n.wait.reason != waitRetry {
		e.Name = n.wait.detail
	}
	m.record(e)
}
