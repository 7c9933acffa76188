// Code generated from openapi.yaml by oapi-codegen. DO NOT EDIT.

package wire

import (
	"encoding/json"
	"time"
)

// Defines values for DeliveryStatus.
const (
	DeliveryDelivered DeliveryStatus = "delivered"
	DeliveryFailed    DeliveryStatus = "failed"
	DeliveryPending   DeliveryStatus = "pending"
)

// Defines values for FlowStatus.
const (
	Cancelled FlowStatus = "cancelled"
	Completed FlowStatus = "completed"
	Failed    FlowStatus = "failed"
	Paused    FlowStatus = "paused"
	Running   FlowStatus = "running"
)

// Defines values for OperationAction.
const (
	ActionCancel  OperationAction = "cancel"
	ActionDelete  OperationAction = "delete"
	ActionMigrate OperationAction = "migrate"
	ActionPause   OperationAction = "pause"
	ActionReplay  OperationAction = "replay"
	ActionResend  OperationAction = "resend"
	ActionResume  OperationAction = "resume"
	ActionRetry   OperationAction = "retry"
	ActionSignal  OperationAction = "signal"
)

// Defines values for OperationStatus.
const (
	OperationCancelled OperationStatus = "cancelled"
	OperationCompleted OperationStatus = "completed"
	OperationRunning   OperationStatus = "running"
)

// Defines values for Role.
const (
	RoleAdmin Role = "admin"
	RoleRead  Role = "read"
	RoleStart Role = "start"
	RoleWork  Role = "work"
)

// Defines values for SecretKeyState.
const (
	KeyAdded      SecretKeyState = "added"
	KeyAdding     SecretKeyState = "adding"
	KeyEncrypting SecretKeyState = "encrypting"
	KeyRotated    SecretKeyState = "rotated"
	KeySingle     SecretKeyState = "single"
	KeySwapping   SecretKeyState = "swapping"
)

// AuditEntry Examples: {"action":"definition.put","at":"2027-03-14T07:30:00Z","detail":{"version":3},"key":"ada","target":"order"}
type AuditEntry struct {
	// Action The kind of target, a dot and a verb.
	Action string    `json:"action"`
	At     time.Time `json:"at"`

	// Detail Such as a `version` or a `step`. Never a payload or a secret.
	Detail json.RawMessage `json:"detail,omitempty,omitzero"`

	// Key The name of the API key that asked.
	Key string `json:"key"`

	// Target The name or id of what was changed.
	Target string `json:"target"`
}

// AuditList defines model for AuditList.
type AuditList struct {
	Items      []AuditEntry `json:"items"`
	NextCursor *string      `json:"next_cursor"`
}

// Await Examples: {"need":"any","steps":[{"name":"paid","wait":{"signal":"paid"}},{"name":"late","sleep":"3d"}]}
type Await struct {
	Need string `json:"need,omitempty,omitzero"`

	// Steps Steps of the definition language, taken literally. Only the `if` of a wait for an event is a template, over `event` and the wait's `vars`. They also have the kinds `signal_url` and `continue_as_new`, and `secrets` in a request.
	Steps json.RawMessage `json:"steps"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`
}

// Batch Examples: {"flows":[{"definition":"order","id":"order:1"},{"definition":"order","id":"order/2"}]}
type Batch struct {
	Flows []Start `json:"flows"`
}

// BatchItem defines model for BatchItem.
type BatchItem struct {
	// ID Empty for a refused one that gave none.
	ID string `json:"id"`

	// Problem An RFC 9457 problem.
	//
	// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
	Problem *Problem `json:"problem,omitempty"`

	// Status What the request for one start or event would have answered.
	Status int `json:"status"`
}

// BatchResult Examples: {"items":[{"id":"order:1","status":201},{"id":"order/2","problem":{"code":"invalid_flow_id","detail":"an id may not contain \"/\"","rule":"forbidden_character","status":422,"title":"Unprocessable Entity"},"status":422}]}
type BatchResult struct {
	Items []BatchItem `json:"items"`
}

// BlockedKey defines model for BlockedKey.
type BlockedKey struct {
	Detail string `json:"detail"`
	Key    string `json:"key"`

	// Name Of the budget or the limit.
	Name string `json:"name"`
	Type string `json:"type"`

	// Until When the budget resets or a probe may go, if that is known.
	Until time.Time `json:"until,omitempty,omitzero"`
}

// BlockedKeyList defines model for BlockedKeyList.
type BlockedKeyList struct {
	Items      []BlockedKey `json:"items"`
	NextCursor *string      `json:"next_cursor"`
}

// Breaker After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
// probe. A retryable failure of that opens the breaker again, and any other result closes it.
//
// Examples: {"failures":5,"open_ms":30000,"per_ms":60000}
type Breaker struct {
	Failures int64 `json:"failures"`
	OpenMs   int64 `json:"open_ms"`
	PerMs    int64 `json:"per_ms"`
}

// Budget Examples: {"dimensions":{"tokens":{"hard":1000000}},"keys":[{"exhausted":false,"key":"acme","usage":{"tokens":812},"waiting":0}],"more_keys":false,"name":"tokens","on_exhausted":"fail","updated_at":"2027-03-14T07:30:00Z","usage":{"tokens":812},"waiting":0}
type Budget struct {
	Dimensions map[string]BudgetLevels `json:"dimensions"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag string `json:"etag,omitempty,omitzero"`

	// ExhaustedKeys How many keys have used up a hard level. Absent if none has.
	ExhaustedKeys int64 `json:"exhausted_keys,omitempty,omitzero"`

	// Keys Up to 100: those that are spent, then those with the most waiters.
	Keys     []BudgetUse `json:"keys"`
	MoreKeys bool        `json:"more_keys"`
	Name     string      `json:"name"`

	// NextCursor While `more_keys`: pass it as `cursor` for the next keys.
	NextCursor   string                    `json:"next_cursor,omitempty,omitzero"`
	OnExhausted  string                    `json:"on_exhausted"`
	Overrides    map[string]BudgetOverride `json:"overrides,omitempty,omitzero"`
	ResetEveryMs *int64                    `json:"reset_every_ms,omitempty"`
	ResetsAt     time.Time                 `json:"resets_at,omitempty,omitzero"`
	UpdatedAt    time.Time                 `json:"updated_at"`

	// Usage This period's, for the key asked for; by default the empty key.
	Usage Usage `json:"usage"`

	// Waiting Tasks held back.
	Waiting int64 `json:"waiting"`
}

// BudgetLevels defines model for BudgetLevels.
type BudgetLevels struct {
	// Hard From here no new task is admitted. Running tasks can overshoot.
	Hard *float64 `json:"hard,omitempty"`

	// Soft Raises a metric and a history event.
	Soft *float64 `json:"soft,omitempty"`
}

// BudgetList defines model for BudgetList.
type BudgetList struct {
	Items      []Budget `json:"items"`
	NextCursor *string  `json:"next_cursor"`
}

// BudgetOverride defines model for BudgetOverride.
type BudgetOverride struct {
	Dimensions map[string]BudgetLevels `json:"dimensions,omitempty,omitzero"`
}

// BudgetSpec Examples: {"dimensions":{"tokens":{"hard":1000000,"soft":800000}},"on_exhausted":"defer","reset_every_ms":86400000}
type BudgetSpec struct {
	Dimensions  map[string]BudgetLevels `json:"dimensions"`
	OnExhausted string                  `json:"on_exhausted,omitempty,omitzero"`

	// Overrides Keys with levels of their own.
	Overrides map[string]BudgetOverride `json:"overrides,omitempty,omitzero"`

	// ResetEveryMs Periods align to the epoch. Never if absent.
	ResetEveryMs *int64 `json:"reset_every_ms,omitempty"`
}

// BudgetUse defines model for BudgetUse.
type BudgetUse struct {
	Exhausted bool   `json:"exhausted"`
	Key       string `json:"key"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage   Usage `json:"usage"`
	Waiting int64 `json:"waiting"`
}

// Cancel Examples: {"force":true}
type Cancel struct {
	// Force Skip compensation, or abandon it.
	Force bool `json:"force,omitempty,omitzero"`
}

// Checkpoint A saved value, or the failure of an awaited step.
//
// Examples: {"value":{"page":7}}
type Checkpoint struct {
	// BudgetSpent Only in the answer to a save. A budget of the task is spent, so release the task before it spends more.
	BudgetSpent bool `json:"budget_spent,omitempty,omitzero"`

	// Error Why a flow or a step failed.
	Error *Failure `json:"error,omitempty"`

	// Value Any JSON value of at most 4 MiB, kept exactly as it is.
	Value Payload `json:"value,omitempty,omitzero"`
}

// Claim Examples: {"activities":["ship-order"],"max_tasks":8,"wait_ms":30000,"worker":"warehouse-1"}
type Claim struct {
	// Activities The activities that it can run.
	Activities     []string `json:"activities"`
	Capabilities   []string `json:"capabilities,omitempty,omitzero"`
	IsolationLevel string   `json:"isolation_level,omitempty,omitzero"`
	LeaseMs        *int64   `json:"lease_ms,omitempty"`
	Locality       string   `json:"locality,omitempty,omitzero"`

	// MaxTasks Ask only for as many as you can start now. An answer holds at most 1,000.
	MaxTasks *int `json:"max_tasks,omitempty"`

	// WaitMs How long to wait for a first task. More than a minute counts as a minute.
	WaitMs int64 `json:"wait_ms,omitempty,omitzero"`

	// Worker A name for this worker, shown in history.
	Worker string `json:"worker"`
}

// ClaimResult defines model for ClaimResult.
type ClaimResult struct {
	Tasks []Task `json:"tasks"`
}

// Coalesce In place of `id`. Until the flow with this definition and key has begun, further starts fold into it.
type Coalesce struct {
	// DelayMs How long a new flow waits for more starts.
	DelayMs int64  `json:"delay_ms,omitempty,omitzero"`
	Key     string `json:"key"`
}

// Completion Examples: {"output":{"tracking":"1Z999"}}
type Completion struct {
	// Output Any JSON value of at most 4 MiB, kept exactly as it is.
	Output Payload `json:"output,omitempty,omitzero"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`
}

// Connection defines model for Connection.
type Connection struct {
	Name string `json:"name"`

	// ClientAuth Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused.
	ClientAuth string `json:"client_auth,omitempty,omitzero"`
	ClientID   string `json:"client_id"`

	// ClientSecret The name of the stored secret that holds the client's secret.
	ClientSecret string    `json:"client_secret"`
	CreatedAt    time.Time `json:"created_at"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag      string      `json:"etag,omitempty,omitzero"`
	LastError *TokenError `json:"last_error"`

	// Params Further fields of the token request, such as `audience`.
	Params map[string]string `json:"params,omitempty,omitzero"`
	Scopes []string          `json:"scopes,omitempty,omitzero"`

	// TokenExpiresAt Of the latest token. Null until a step has needed one.
	TokenExpiresAt *time.Time `json:"token_expires_at"`

	// TokenURL The provider's token endpoint, which must pass the egress guard.
	TokenURL  string    `json:"token_url"`
	Type      string    `json:"type"`
	UpdatedAt time.Time `json:"updated_at"`
}

// ConnectionList defines model for ConnectionList.
type ConnectionList struct {
	Items      []Connection `json:"items"`
	NextCursor *string      `json:"next_cursor"`
}

// ConnectionSpec Examples: {"client_id":"shop","client_secret":"crm","scopes":["contacts.read"],"token_url":"https://login.example/token","type":"oauth2_client_credentials"}
type ConnectionSpec struct {
	// ClientAuth Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused.
	ClientAuth string `json:"client_auth,omitempty,omitzero"`
	ClientID   string `json:"client_id"`

	// ClientSecret The name of the stored secret that holds the client's secret.
	ClientSecret string `json:"client_secret"`

	// Params Further fields of the token request, such as `audience`.
	Params map[string]string `json:"params,omitempty,omitzero"`
	Scopes []string          `json:"scopes,omitempty,omitzero"`

	// TokenURL The provider's token endpoint, which must pass the egress guard.
	TokenURL string `json:"token_url"`
	Type     string `json:"type"`
}

// CreatedKey defines model for CreatedKey.
type CreatedKey struct {
	CreatedAt time.Time `json:"created_at"`
	ID        string    `json:"id"`
	Key       string    `json:"key"`
	Name      string    `json:"name"`
	Roles     []Role    `json:"roles"`
}

// CreatedNamespace defines model for CreatedNamespace.
type CreatedNamespace struct {
	Key  string `json:"key"`
	Name string `json:"name"`
}

// Deferral Examples: {"delay_ms":5000,"hold_limits":true}
type Deferral struct {
	// DelayMs More than a day counts as a day.
	DelayMs int64 `json:"delay_ms"`

	// HoldLimits Also hold back the task's limit keys for that long.
	HoldLimits bool `json:"hold_limits,omitempty,omitzero"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`
}

// Definition defines model for Definition.
type Definition struct {
	// Body A definition in the language that `/schemas/definition.json` describes.
	//
	// Examples: {"description":"Say hello.","steps":[{"activity":{"input":"Hello, ${input.name}","name":"echo"},"name":"greet"}]}
	Body        DefinitionBody `json:"body"`
	CreatedAt   time.Time      `json:"created_at"`
	Description string         `json:"description"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag   string `json:"etag,omitempty,omitzero"`
	Name   string `json:"name"`
	Paused bool   `json:"paused"`

	// PausedAt Only while it is paused.
	PausedAt time.Time `json:"paused_at,omitempty,omitzero"`

	// Source The YAML or JSON as it was written, in UTF-8.
	Source  string `json:"source"`
	Version int32  `json:"version"`

	// Warnings Only if asked for, and absent if there are none.
	Warnings []Fault `json:"warnings,omitempty,omitzero"`
}

// DefinitionBody A definition in the language that `/schemas/definition.json` describes.
//
// Examples: {"description":"Say hello.","steps":[{"activity":{"input":"Hello, ${input.name}","name":"echo"},"name":"greet"}]}
type DefinitionBody = json.RawMessage

// DefinitionList defines model for DefinitionList.
type DefinitionList struct {
	Items      []DefinitionSummary `json:"items"`
	NextCursor *string             `json:"next_cursor"`
}

// DefinitionPause defines model for DefinitionPause.
type DefinitionPause struct {
	Name   string `json:"name"`
	Paused bool   `json:"paused"`

	// PausedAt Only while it is paused.
	PausedAt time.Time `json:"paused_at,omitempty,omitzero"`
}

// DefinitionStats The tally of one definition.
type DefinitionStats struct {
	Definition string `json:"definition"`

	// Buckets Only those that are not empty.
	Buckets    []StatsBucket `json:"buckets"`
	Cancelled  int64         `json:"cancelled"`
	Completed  int64         `json:"completed"`
	DurationMs *Durations    `json:"duration_ms"`
	Failed     int64         `json:"failed"`
	Started    int64         `json:"started"`
}

// DefinitionSummary defines model for DefinitionSummary.
type DefinitionSummary struct {
	CreatedAt   time.Time `json:"created_at"`
	Description string    `json:"description"`
	Name        string    `json:"name"`
	Paused      bool      `json:"paused"`

	// PausedAt Only while it is paused.
	PausedAt time.Time `json:"paused_at,omitempty,omitzero"`
	Version  int32     `json:"version"`
}

// DefinitionVersion Examples: {"name":"order","version":3,"warnings":[]}
type DefinitionVersion struct {
	// ETag The `ETag` header's value, for `If-Match`.
	ETag    string `json:"etag,omitempty,omitzero"`
	Name    string `json:"name"`
	Version int32  `json:"version"`

	// Warnings What is legal in the definition but probably wrong.
	Warnings *[]Fault `json:"warnings,omitempty,omitzero"`
}

// Delivery One webhook message, with all its attempts.
type Delivery struct {
	// Attempts The latest 50, oldest first.
	Attempts      []DeliveryAttempt `json:"attempts"`
	CreatedAt     time.Time         `json:"created_at"`
	FlowID        string            `json:"flow_id"`
	ID            string            `json:"id"`
	NextAttemptAt *time.Time        `json:"next_attempt_at"`

	// Replays Which of the flow's endings it announces.
	Replays int32          `json:"replays"`
	Status  DeliveryStatus `json:"status"`

	// Type Examples: flow.completed
	Type string `json:"type"`
	URL  string `json:"url"`
}

// DeliveryAttempt defines model for DeliveryAttempt.
type DeliveryAttempt struct {
	At time.Time `json:"at"`

	// Body The start of a refusal's reply.
	Body       string `json:"body,omitempty,omitzero"`
	DurationMs int64  `json:"duration_ms"`

	// Error Why it did not count.
	Error string `json:"error,omitempty,omitzero"`

	// Status The receiver's HTTP status, if it answered.
	Status int `json:"status,omitempty,omitzero"`
}

// DeliveryList defines model for DeliveryList.
type DeliveryList struct {
	Items      []Delivery `json:"items"`
	NextCursor *string    `json:"next_cursor"`
}

// DeliveryStatus defines model for DeliveryStatus.
type DeliveryStatus string

// Done An empty object.
//
// Examples: {}
type Done = map[string]any

// Durations From start to end, of the flows that completed. A percentile is usually within 20%.
type Durations struct {
	Mean int64 `json:"mean"`
	P50  int64 `json:"p50"`
	P95  int64 `json:"p95"`
	P99  int64 `json:"p99"`
}

// EventBatch Examples: {"events":[{"key":"ada","name":"page.viewed"},{"key":"grace","name":"page.viewed"}]}
type EventBatch struct {
	Events []NewEvent `json:"events"`
}

// EventDetail An event with what it did.
type EventDetail struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Key  string    `json:"key"`
	At   time.Time `json:"at"`

	// Data Any JSON value of at most 4 MiB, kept exactly as it is.
	Data Payload `json:"data"`

	// EffectCounts All of its effects, by kind.
	EffectCounts map[string]int64 `json:"effect_counts"`

	// Effects Up to 100 of each kind.
	Effects []EventEffect `json:"effects"`

	// PendingTriggers How many triggers have yet to handle it.
	PendingTriggers int64 `json:"pending_triggers"`
}

// EventEffect defines model for EventEffect.
type EventEffect struct {
	// Detail Why, or for `woke` the step.
	Detail string `json:"detail"`

	// FlowID The flow that it started or woke, or that was in the way. Empty for none.
	FlowID string `json:"flow_id"`
	Kind   string `json:"kind"`

	// Trigger Empty for `woke`.
	Trigger string `json:"trigger"`
}

// EventList defines model for EventList.
type EventList struct {
	Items      []PublishedEvent `json:"items"`
	NextCursor *string          `json:"next_cursor"`
}

// EventRefusal Why a trigger last started no flow, or a source last stored no event.
type EventRefusal struct {
	At     time.Time `json:"at"`
	Code   string    `json:"code"`
	Detail string    `json:"detail"`
}

// Exchange With any reports, the claim follows them and does not wait. It may then miss a task that another process has only
// just queued, so keep a long poll open for the slots that stay free.
//
// Examples: {"claim":{"activities":["ship-order"],"max_tasks":1,"worker":"warehouse-1"},"reports":[{"complete":{"output":{"tracking":"1Z999"}},"lease":"AZWTp1RwAAE"}]}
type Exchange struct {
	// Claim Examples: {"activities":["ship-order"],"max_tasks":8,"wait_ms":30000,"worker":"warehouse-1"}
	Claim *Claim `json:"claim,omitempty"`

	// ID A random name for this request, which `unanswered` may give later.
	ID string `json:"id,omitempty,omitzero"`

	// Reports Those on one lease have no order.
	Reports []Report `json:"reports,omitempty,omitzero"`

	// Unanswered Earlier requests whose answers never came. If this process leased tasks for them, it hands those back at no cost.
	Unanswered []string `json:"unanswered,omitempty,omitzero"`
}

// ExchangeResult defines model for ExchangeResult.
type ExchangeResult struct {
	// Results One for each report, in order.
	Results []ReportResult `json:"results"`
	Tasks   []Task         `json:"tasks"`
}

// FailedItem An item of a `for_each`. Its error has no `details` or `body`, which are in the history.
type FailedItem struct {
	// Error Why a flow or a step failed.
	Error Failure `json:"error"`
	Index int     `json:"index"`
}

// FailedItemList defines model for FailedItemList.
type FailedItemList struct {
	Items      []FailedItem `json:"items"`
	NextCursor *string      `json:"next_cursor"`
}

// FailingDeliveries defines model for FailingDeliveries.
type FailingDeliveries struct {
	// Failed Given up, and not resent.
	Failed int64 `json:"failed"`

	// Retrying Pending after a failed attempt.
	Retrying int64 `json:"retrying"`
}

// FailingSchedule defines model for FailingSchedule.
type FailingSchedule struct {
	// Error Why the latest tick started no flow.
	Error TickRefusal `json:"error"`
	Name  string      `json:"name"`
}

// Failure Why a flow or a step failed.
type Failure struct {
	// Body Any JSON value of at most 4 MiB, kept exactly as it is.
	Body Payload `json:"body,omitempty,omitzero"`

	// Category Examples: application, timeout, server_error, expression
	Category             string    `json:"category"`
	CompensationFailures []Failure `json:"compensation_failures,omitempty,omitzero"`

	// Details Any JSON value of at most 4 MiB, kept exactly as it is.
	Details Payload `json:"details,omitempty,omitzero"`
	Message string  `json:"message"`

	// Status The status that an `http` step was answered with.
	Status int `json:"status,omitempty,omitzero"`

	// Step The path of the step that failed. Empty when the flow as a whole did.
	Step string `json:"step"`
}

// FailureCause defines model for FailureCause.
type FailureCause struct {
	Count         int64  `json:"count"`
	Definition    string `json:"definition"`
	ErrorCategory string `json:"error_category"`
	Step          string `json:"step"`
}

// Fault One thing that is wrong with a definition.
type Fault struct {
	Line    int    `json:"line,omitempty,omitzero"`
	Message string `json:"message"`
	Pointer string `json:"pointer,omitempty,omitzero"`
}

// Flow Examples: {"created_at":"2027-03-14T07:30:00Z","definition":"order","error":null,"finished_at":null,"generation":1,"id":"order:1042","input":{"total":1999},"labels":{"tenant":"acme"},"output":null,"parent":null,"policy":{"class":"standard","priority":10},"progress":null,"replays":0,"status":"running","stream_url":"https://sluice.example/streams/AZWTp1Rw","summary":null,"version":3,"waiting_on":[{"detail":"approve","reason":"signal","since":"2027-03-14T07:30:01Z","step":"approval","until":"2027-03-17T07:30:01Z"}],"webhook":{"url":"https://shop.example/hooks"}}
type Flow struct {
	ID         string     `json:"id"`
	Definition string     `json:"definition"`
	Version    int32      `json:"version"`
	Status     FlowStatus `json:"status"`

	// CompensationFailures The first 100 compensations that have failed, whatever the flow's status. Absent if none has.
	CompensationFailures []Failure  `json:"compensation_failures,omitempty,omitzero"`
	CreatedAt            time.Time  `json:"created_at"`
	Error                *Failure   `json:"error"`
	FinishedAt           *time.Time `json:"finished_at"`

	// Generation From 1. Each `continue` step raises it, and sets `version` and `input`.
	Generation int `json:"generation,omitempty,omitzero"`

	// Input Any JSON value of at most 4 MiB, kept exactly as it is.
	Input     Payload `json:"input"`
	InputType string  `json:"input_type,omitempty,omitzero"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels Labels `json:"labels"`

	// Output Any JSON value of at most 4 MiB, kept exactly as it is.
	Output Payload `json:"output"`

	// Parent The id of the flow that started this one.
	Parent *string `json:"parent"`

	// PassedOver Only in the answer to a migration: steps that were added behind the flow, and do not run. It names up to 100
	// items or iterations of each, and 1,000 in all.
	PassedOver []string `json:"passed_over,omitempty,omitzero"`

	// Policy How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
	// member by member. A flow shows its policy with the defaults filled in.
	//
	//
	// Examples: {"class":"interactive","retry_policy":{"max_retries":5},"timeout_policy":{"attempt_timeout_ms":30000}}
	Policy Policy `json:"policy"`

	// Progress By step path, a `for_each`'s `{step, total, running, succeeded, failed}` or what a worker last sent with a
	// heartbeat.
	Progress map[string]json.RawMessage `json:"progress"`
	Replays  int32                      `json:"replays"`

	// Stopping Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it.
	Stopping Stopping `json:"stopping,omitempty,omitzero"`

	// StreamURL The flow's stream, for a browser with no key.
	StreamURL string `json:"stream_url"`

	// Summary What an `annotate` step last gave, or null.
	Summary Payload `json:"summary,omitempty,omitzero"`

	// Uncompensated The first 100 of its own steps whose compensation a forced cancel skipped or abandoned. Absent if there are none.
	Uncompensated []string `json:"uncompensated,omitempty,omitzero"`

	// UnreadSignals How many signals no wait had taken when it ended. Absent if none.
	UnreadSignals int `json:"unread_signals,omitempty,omitzero"`

	// WaitingOn A wide flow shows only its first waits.
	WaitingOn []Wait   `json:"waiting_on"`
	Webhook   *Webhook `json:"webhook"`
}

// FlowCount defines model for FlowCount.
type FlowCount struct {
	Count int64 `json:"count"`

	// Group It has the members that `group_by` named. One is null for flows that have no error, or no wait.
	Group FlowGroup `json:"group"`
}

// FlowCounts Examples: {"exact":true,"items":[{"count":49712,"group":{"error_category":"server_error","step":"charge"}}],"total":49712}
type FlowCounts struct {
	// Exact If false, there may be more flows or groups than these.
	Exact bool `json:"exact"`

	// Items The 1,000 largest groups, largest first. A flow with several waits is in the group of each.
	Items []FlowCount `json:"items"`

	// Total Each flow counts once.
	Total int64 `json:"total"`
}

// FlowFilter The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
// is refused, and so is a filter with no member.
//
// Examples: {"error_category":"server_error","labels":{"tenant":"acme"},"status":"failed","step":"charge"}
type FlowFilter struct {
	Activity       string    `json:"activity,omitempty,omitzero"`
	BlockedBy      string    `json:"blocked_by,omitempty,omitzero"`
	CreatedAfter   time.Time `json:"created_after,omitempty,omitzero"`
	CreatedBefore  time.Time `json:"created_before,omitempty,omitzero"`
	Definition     string    `json:"definition,omitempty,omitzero"`
	ErrorCategory  string    `json:"error_category,omitempty,omitzero"`
	FinishedAfter  time.Time `json:"finished_after,omitempty,omitzero"`
	FinishedBefore time.Time `json:"finished_before,omitempty,omitzero"`
	IDContains     string    `json:"id_contains,omitempty,omitzero"`
	IDPrefix       string    `json:"id_prefix,omitempty,omitzero"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels  Labels     `json:"labels,omitempty,omitzero"`
	Live    bool       `json:"live,omitempty,omitzero"`
	Parent  string     `json:"parent,omitempty,omitzero"`
	Status  FlowStatus `json:"status,omitempty,omitzero"`
	Step    string     `json:"step,omitempty,omitzero"`
	Version int32      `json:"version,omitempty,omitzero"`
	Waiting string     `json:"waiting,omitempty,omitzero"`
}

// FlowGroup It has the members that `group_by` named. One is null for flows that have no error, or no wait.
type FlowGroup = map[string]any

// FlowList defines model for FlowList.
type FlowList struct {
	Items      []FlowSummary `json:"items"`
	NextCursor *string       `json:"next_cursor"`
}

// FlowState The members of a flow that change as it runs.
//
// Examples: {"progress":{"rows":{"failed":0,"running":1,"step":"rows","succeeded":899,"total":900}},"status":"running","waiting_on":[{"detail":"done-17","reason":"signal","since":"2027-03-14T07:30:01Z","step":"rows[17].confirm"}]}
type FlowState struct {
	Generation int                        `json:"generation,omitempty,omitzero"`
	Progress   map[string]json.RawMessage `json:"progress"`
	Status     FlowStatus                 `json:"status"`

	// Stopping Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it.
	Stopping Stopping `json:"stopping,omitempty,omitzero"`

	// Summary Any JSON value of at most 4 MiB, kept exactly as it is.
	Summary   Payload `json:"summary,omitempty,omitzero"`
	WaitingOn []Wait  `json:"waiting_on"`
}

// FlowStatus defines model for FlowStatus.
type FlowStatus string

// FlowSummary A flow without its payloads.
type FlowSummary struct {
	ID         string     `json:"id"`
	Definition string     `json:"definition"`
	Version    int32      `json:"version"`
	Status     FlowStatus `json:"status"`
	CreatedAt  time.Time  `json:"created_at"`

	// Error Only the category, the step and the first 256 bytes of the message.
	Error      *Failure   `json:"error"`
	FinishedAt *time.Time `json:"finished_at"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels  Labels  `json:"labels"`
	Parent  *string `json:"parent"`
	Replays int32   `json:"replays"`

	// WaitingOn The first three waits, with 256 bytes of each detail.
	WaitingOn []Wait `json:"waiting_on"`
}

// Frames Examples: {"frames":["Hel","lo"],"seq":1}
type Frames struct {
	// Frames At most 64 KiB each.
	Frames []Payload `json:"frames"`

	// Seq Numbers this lease's calls, rising, so that a repeat adds nothing.
	Seq int64 `json:"seq"`
}

// Health defines model for Health.
type Health struct {
	// Status Examples: ok
	Status string `json:"status"`
}

// Heartbeat Examples: {"progress":{"done":40,"total":100},"usage":{"tokens":812}}
type Heartbeat struct {
	// Progress Any JSON value of at most 4 MiB, kept exactly as it is.
	Progress Payload `json:"progress,omitempty,omitzero"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`
}

// HistoryEntry A step that goes well has one entry, `step_completed`. The members that an entry does not need are left out.
//
// Examples: {"at":"2027-03-14T07:30:02Z","attempt":1,"input":{"total":1999},"output":{"tracking":"1Z999"},"seq":2,"started_at":"2027-03-14T07:30:01Z","step":"ship","type":"step_completed","worker":"warehouse-1"}
type HistoryEntry struct {
	At      time.Time `json:"at"`
	Attempt int       `json:"attempt,omitempty,omitzero"`

	// Deferrals The step's deferrals so far. Only the first few have entries.
	Deferrals int `json:"deferrals,omitempty,omitzero"`

	// Dimension Of the budget.
	Dimension string `json:"dimension,omitempty,omitzero"`

	// Error Why a flow or a step failed.
	Error *Failure `json:"error,omitempty"`

	// FromVersion With `flow_migrated`.
	FromVersion int32 `json:"from_version,omitempty,omitzero"`

	// Input Any JSON value of at most 4 MiB, kept exactly as it is.
	Input Payload `json:"input,omitempty,omitzero"`

	// Key The name of the API key that migrated the flow, replayed it or mended the step.
	Key string `json:"key,omitempty,omitzero"`

	// Masked The `http` step's reply held a secret, which became `[secret]`.
	Masked bool `json:"masked,omitempty,omitzero"`

	// Name The signal, checkpoint or budget, or the child's id.
	Name string `json:"name,omitempty,omitzero"`

	// Output Any JSON value of at most 4 MiB, kept exactly as it is.
	Output Payload `json:"output,omitempty,omitzero"`

	// RetryIfError Why the step's `retry_if` could not be worked out, so that this attempt was not retried.
	RetryIfError string `json:"retry_if_error,omitempty,omitzero"`

	// Seq Rises by one. As `cursor`, it asks for the entries that follow.
	Seq int64 `json:"seq"`

	// StartedAt When the attempt was claimed, or else when the step began.
	StartedAt time.Time `json:"started_at,omitempty,omitzero"`

	// Step The step's path, such as `rows[17].store`. Empty for the flow itself.
	Step string `json:"step"`

	// Type `flow_migrated` and `step_mended` appear only in a flow that somebody has moved or mended.
	Type string `json:"type"`

	// Until When the retry or the deferred task is due.
	Until time.Time `json:"until,omitempty,omitzero"`

	// Version With `flow_migrated`.
	Version int32  `json:"version,omitempty,omitzero"`
	Worker  string `json:"worker,omitempty,omitzero"`
}

// HistoryList defines model for HistoryList.
type HistoryList struct {
	Items      []HistoryEntry `json:"items"`
	NextCursor *string        `json:"next_cursor"`
}

// Identity Examples: {"key_name":"operator","namespace":"default","operator":true,"roles":["admin"]}
type Identity struct {
	KeyName   string `json:"key_name"`
	Namespace string `json:"namespace"`

	// Operator Whether this is the key in `SLUICE_API_KEY`.
	Operator bool   `json:"operator"`
	Roles    []Role `json:"roles"`
}

// ItemCounts Examples: {"failed":7,"running":0,"step":"rows","succeeded":1993,"total":2000}
type ItemCounts struct {
	Failed    int    `json:"failed"`
	Running   int    `json:"running"`
	Step      string `json:"step"`
	Succeeded int    `json:"succeeded"`
	Total     int    `json:"total"`
}

// Key defines model for Key.
type Key struct {
	CreatedAt time.Time `json:"created_at"`
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	Roles     []Role    `json:"roles"`
}

// KeyList defines model for KeyList.
type KeyList struct {
	Items      []Key   `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
type Labels map[string]string

// Limit Examples: {"concurrency":5,"in_use":5,"keys":[{"admitted":0,"in_use":5,"key":"acme","waiting":12}],"more_keys":false,"name":"warehouse","updated_at":"2027-03-14T07:30:00Z","waiting":12}
type Limit struct {
	// Breaker After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
	// probe. A retryable failure of that opens the breaker again, and any other result closes it.
	//
	//
	// Examples: {"failures":5,"open_ms":30000,"per_ms":60000}
	Breaker     *Breaker `json:"breaker,omitempty"`
	Concurrency *int64   `json:"concurrency,omitempty"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag string `json:"etag,omitempty,omitzero"`

	// InUse Slots held.
	InUse int64 `json:"in_use"`

	// Keys Up to 100: those with open breakers, then those held back, then the busiest.
	Keys     []LimitUse `json:"keys"`
	MoreKeys bool       `json:"more_keys"`
	Name     string     `json:"name"`

	// NextCursor While `more_keys`: pass it as `cursor` for the next keys.
	NextCursor string `json:"next_cursor,omitempty,omitzero"`

	// OpenBreakers How many keys have one. Absent if none has.
	OpenBreakers int64                   `json:"open_breakers,omitempty,omitzero"`
	Overrides    map[string]LimitFigures `json:"overrides,omitempty,omitzero"`

	// Rate No window of `per_ms` holds more than `count` admissions.
	Rate      *Rate     `json:"rate,omitempty"`
	UpdatedAt time.Time `json:"updated_at"`

	// Waiting Tasks held back.
	Waiting int64 `json:"waiting"`
}

// LimitFigures defines model for LimitFigures.
type LimitFigures struct {
	// Breaker After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
	// probe. A retryable failure of that opens the breaker again, and any other result closes it.
	//
	//
	// Examples: {"failures":5,"open_ms":30000,"per_ms":60000}
	Breaker     *Breaker `json:"breaker,omitempty"`
	Concurrency *int64   `json:"concurrency,omitempty"`

	// Rate No window of `per_ms` holds more than `count` admissions.
	Rate *Rate `json:"rate,omitempty"`
}

// LimitList defines model for LimitList.
type LimitList struct {
	Items      []Limit `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

// LimitRelease Examples: {"key":"acme"}
type LimitRelease struct {
	// Key Absent for the empty key, which a step has if it names none.
	Key string `json:"key,omitempty,omitzero"`
}

// LimitSpec At least one of `concurrency`, `rate` and `breaker`. They apply to each key separately.
//
// Examples: {"concurrency":5,"overrides":{"acme":{"concurrency":20}},"rate":{"count":100,"per_ms":60000}}
type LimitSpec struct {
	// Breaker After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
	// probe. A retryable failure of that opens the breaker again, and any other result closes it.
	//
	//
	// Examples: {"failures":5,"open_ms":30000,"per_ms":60000}
	Breaker *Breaker `json:"breaker,omitempty"`

	// Concurrency 0 holds everything.
	Concurrency *int64 `json:"concurrency,omitempty"`

	// Overrides Keys with figures of their own.
	Overrides map[string]LimitFigures `json:"overrides,omitempty,omitzero"`

	// Rate No window of `per_ms` holds more than `count` admissions.
	Rate *Rate `json:"rate,omitempty"`
}

// LimitUse defines model for LimitUse.
type LimitUse struct {
	// Admitted Within the rate's current window.
	Admitted int64 `json:"admitted"`

	// Breaker Absent while it is closed. `half_open`: a probe is under way, or the next task will be one.
	Breaker string `json:"breaker,omitempty,omitzero"`

	// HeldUntil While a `Retry-After` or `hold_limits` holds the key back.
	HeldUntil time.Time `json:"held_until,omitempty,omitzero"`
	InUse     int64     `json:"in_use"`
	Key       string    `json:"key"`

	// ProbeAt While it is `open`: when a probe may go.
	ProbeAt time.Time `json:"probe_at,omitempty,omitzero"`
	Waiting int64     `json:"waiting"`
}

// Migration Examples: {"dry_run":true,"version":4}
type Migration struct {
	// DryRun Answer or refuse in the same way, and change nothing.
	DryRun bool `json:"dry_run,omitempty,omitzero"`

	// Version By default, the newest.
	Version *int32 `json:"version,omitempty,omitzero"`
}

// Namespace defines model for Namespace.
type Namespace struct {
	CreatedAt time.Time `json:"created_at"`
	Name      string    `json:"name"`
}

// NamespaceList defines model for NamespaceList.
type NamespaceList struct {
	Items      []Namespace `json:"items"`
	NextCursor *string     `json:"next_cursor"`
}

// NewCheckpoint Examples: {"name":"fetch","value":{"page":7}}
type NewCheckpoint struct {
	Name string `json:"name"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`

	// Value Any JSON value of at most 4 MiB, kept exactly as it is.
	Value Payload `json:"value,omitempty,omitzero"`
}

// NewEvent Examples: {"data":{"cents":1999},"id":"payment:77","key":"1042","name":"payment.succeeded"}
type NewEvent struct {
	// Data Any JSON value of at most 4 MiB, kept exactly as it is.
	Data Payload `json:"data,omitempty,omitzero"`

	// ID Makes a repeat harmless, for at least 7 days. It follows the rules of flow ids.
	ID *string `json:"id,omitempty"`

	// Key What it is about, in up to 512 bytes.
	Key string `json:"key,omitempty,omitzero"`

	// Name ASCII letters, digits, `_`, `-` and `.`. It may not begin with `flow.`.
	Name string `json:"name"`
}

// NewKey Examples: {"name":"checkout","roles":["start","read"]}
type NewKey struct {
	Name string `json:"name"`

	// Namespace For the operator only. Lets back in a namespace that has lost its admin keys.
	Namespace string `json:"namespace,omitempty,omitzero"`
	Roles     []Role `json:"roles"`
}

// NewNamespace Examples: {"name":"staging"}
type NewNamespace struct {
	Name string `json:"name"`
}

// NewOperation Give `filter` or `ids`.
//
// Examples: {"action":"replay","filter":{"definition":"order","status":"failed","step":"charge"},"per_second":200}
type NewOperation struct {
	// Action `retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again.
	Action OperationAction `json:"action"`

	// DryRun Change nothing, and count what would be done, skipped and refused.
	DryRun bool `json:"dry_run,omitempty,omitzero"`

	// Filter The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
	// is refused, and so is a filter with no member.
	//
	//
	// Examples: {"error_category":"server_error","labels":{"tenant":"acme"},"status":"failed","step":"charge"}
	Filter *FlowFilter `json:"filter,omitempty"`

	// IDs An id that no flow has counts as failed.
	IDs []string `json:"ids,omitempty,omitzero"`

	// Options The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none.
	Options OperationOptions `json:"options,omitempty,omitzero"`

	// PerSecond The most flows to act on in a second. By default, no limit.
	PerSecond *float64 `json:"per_second,omitempty,omitzero"`
}

// OpenWindow The events of one key that a trigger has collected for a flow.
type OpenWindow struct {
	// DueAt When it starts its flow if no more events come. Null while it waits for an earlier flow of its key.
	DueAt *time.Time `json:"due_at"`
	Key   string     `json:"key"`

	// OpenedAt When its first event was published.
	OpenedAt time.Time `json:"opened_at"`

	// Size How many events it holds.
	Size int32 `json:"size"`
}

// OpenWindowList defines model for OpenWindowList.
type OpenWindowList struct {
	Items      []OpenWindow `json:"items"`
	NextCursor *string      `json:"next_cursor"`
}

// Operation defines model for Operation.
type Operation struct {
	// Action `retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again.
	Action    OperationAction `json:"action"`
	CreatedAt time.Time       `json:"created_at"`
	Done      int64           `json:"done"`
	DryRun    bool            `json:"dry_run"`

	// Failed The action was refused.
	Failed int64 `json:"failed"`

	// Filter The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
	// is refused, and so is a filter with no member.
	//
	//
	// Examples: {"error_category":"server_error","labels":{"tenant":"acme"},"status":"failed","step":"charge"}
	Filter     *FlowFilter `json:"filter,omitempty"`
	FinishedAt *time.Time  `json:"finished_at"`
	ID         string      `json:"id"`

	// Key The name of the API key that asked.
	Key string `json:"key"`

	// Options The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none.
	Options   OperationOptions `json:"options,omitempty,omitzero"`
	PerSecond float64          `json:"per_second,omitempty,omitzero"`

	// Problems The first 100 that failed.
	Problems []OperationProblem `json:"problems"`

	// Selecting The set is not fixed yet, so `total` may still grow.
	Selecting bool `json:"selecting"`

	// Skipped They no longer fitted, or there was nothing to do.
	Skipped int64           `json:"skipped"`
	Status  OperationStatus `json:"status"`

	// Total The flows in the set. Once it has completed, the sum of the next three.
	Total int64 `json:"total"`
}

// OperationAction `retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again.
type OperationAction string

// OperationList defines model for OperationList.
type OperationList struct {
	Items      []Operation `json:"items"`
	NextCursor *string     `json:"next_cursor"`
}

// OperationOptions The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none.
type OperationOptions = json.RawMessage

// OperationProblem Why an action was refused, as the call for one flow would have said.
type OperationProblem struct {
	Code   string `json:"code"`
	Detail string `json:"detail"`
	FlowID string `json:"flow_id"`
}

// OperationStatus defines model for OperationStatus.
type OperationStatus string

// Outcome How a flow ended.
type Outcome struct {
	Definition string   `json:"definition"`
	Error      *Failure `json:"error"`

	// FailedCompensations How many of the flow's compensations failed, up to 100. Absent if none did.
	FailedCompensations int32  `json:"failed_compensations,omitempty,omitzero"`
	ID                  string `json:"id"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels Labels `json:"labels"`

	// Output Any JSON value of at most 4 MiB, kept exactly as it is.
	Output  Payload    `json:"output"`
	Replays int32      `json:"replays"`
	Status  FlowStatus `json:"status"`

	// UnreadSignals How many signals no wait had taken when it ended. Absent if none.
	UnreadSignals int   `json:"unread_signals,omitempty,omitzero"`
	Version       int32 `json:"version"`
}

// Payload Any JSON value of at most 4 MiB, kept exactly as it is.
type Payload = json.RawMessage

// Policy How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
// member by member. A flow shows its policy with the defaults filled in.
//
// Examples: {"class":"interactive","retry_policy":{"max_retries":5},"timeout_policy":{"attempt_timeout_ms":30000}}
type Policy = json.RawMessage

// Preview Examples: {"after":"2027-03-12T12:00:00Z","count":2,"cron":"0 9 * * mon-fri","timezone":"Europe/Paris"}
type Preview struct {
	// After Now if absent.
	After    time.Time `json:"after,omitempty,omitzero"`
	Count    *int      `json:"count,omitempty"`
	Cron     string    `json:"cron"`
	Timezone string    `json:"timezone,omitempty,omitzero"`
}

// PreviewResult Examples: {"times":["2027-03-15T08:00:00Z","2027-03-16T08:00:00Z"]}
type PreviewResult struct {
	Times []time.Time `json:"times"`
}

// Problem An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type Problem struct {
	// Code Stable, for programs.
	Code string `json:"code"`

	// Detail The cause and the fix, for people.
	Detail string `json:"detail"`

	// Faults With `invalid_definition`.
	Faults []Fault `json:"faults,omitempty,omitzero"`

	// Pointer A JSON pointer to the field at fault.
	Pointer string `json:"pointer,omitempty,omitzero"`

	// Problems With `migration_incompatible`.
	Problems []StepProblem `json:"problems,omitempty,omitzero"`

	// Reason With `lease_lost`: `expired`, `taken_over`, `cancelled`, `timed_out` or `gone`.
	Reason string `json:"reason,omitempty,omitzero"`

	// Rule With `invalid_flow_id`: `empty`, `too_long`, `too_many_bytes`, `surrounding_space`, `forbidden_character` or `dot_segment`.
	Rule   string `json:"rule,omitempty,omitzero"`
	Status int    `json:"status"`

	// Title The HTTP status in words.
	Title string `json:"title"`

	// Type Always `about:blank`; `code` tells problems apart.
	Type string `json:"type,omitempty,omitzero"`
}

// ProcessKeys A running api or worker.
type ProcessKeys struct {
	// KeyID Its `SLUICE_SECRET_KEY`.
	KeyID string `json:"key_id"`

	// Name Its host and process id.
	Name string `json:"name"`

	// PreviousKeyID Its `SLUICE_PREVIOUS_SECRET_KEY`, if it has one.
	PreviousKeyID string `json:"previous_key_id,omitempty,omitzero"`

	// Program Examples: api, worker
	Program string    `json:"program"`
	SeenAt  time.Time `json:"seen_at"`
}

// PublishedEvent defines model for PublishedEvent.
type PublishedEvent struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Key  string    `json:"key"`
	At   time.Time `json:"at"`

	// Data Any JSON value of at most 4 MiB, kept exactly as it is.
	Data Payload `json:"data"`
}

// Rate No window of `per_ms` holds more than `count` admissions.
type Rate struct {
	Count int64 `json:"count"`
	PerMs int64 `json:"per_ms"`
}

// Release defines model for Release.
type Release struct {
	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`
}

// Renewal Examples: {"lease_ms":30000}
type Renewal struct {
	// LeaseMs Count it from before you sent the heartbeat.
	LeaseMs int64 `json:"lease_ms"`
}

// Replay Examples: {"from":"start"}, {"outputs":{"charge":{"id":"ch_1"}},"version":4}
type Replay struct {
	// From Run every step again.
	From string `json:"from,omitempty,omitzero"`

	// FromStep The path of a step to run again, with all after it.
	FromStep string `json:"from_step,omitempty,omitzero"`

	// Outputs By path, up to 10,000 failed steps that count as having succeeded with these values.
	Outputs *StepOutputs `json:"outputs,omitempty"`

	// Version Replay on this version. By default, the flow's own.
	Version *int32 `json:"version,omitempty,omitzero"`
}

// ReplayPlan Examples: {"steps":["rows[17].store","invoice"],"total":2}
type ReplayPlan struct {
	// PassedOver Steps of a newer version that would not run.
	PassedOver []string `json:"passed_over,omitempty,omitzero"`

	// Steps The paths of the first 1,000 steps that have run and would run again. Steps that hold others are left out.
	Steps []string `json:"steps"`
	Total int      `json:"total"`
}

// Report A lease and exactly one other member, which is the body of the route of that name.
type Report struct {
	// Await Examples: {"need":"any","steps":[{"name":"paid","wait":{"signal":"paid"}},{"name":"late","sleep":"3d"}]}
	Await *Await `json:"await,omitempty"`

	// Checkpoint Examples: {"name":"fetch","value":{"page":7}}
	Checkpoint *NewCheckpoint `json:"checkpoint,omitempty"`

	// Complete Examples: {"output":{"tracking":"1Z999"}}
	Complete *Completion `json:"complete,omitempty"`

	// Defer Examples: {"delay_ms":5000,"hold_limits":true}
	Defer *Deferral `json:"defer,omitempty"`

	// Fail Examples: {"category":"bad_address","message":"no such address","retryable":false}
	Fail *TaskFailure `json:"fail,omitempty"`

	// Heartbeat Examples: {"progress":{"done":40,"total":100},"usage":{"tokens":812}}
	Heartbeat *Heartbeat `json:"heartbeat,omitempty"`
	Lease     string     `json:"lease"`
	Release   *Release   `json:"release,omitempty"`
}

// ReportResult What the report's own route would have answered. A 503 with the code `busy` says that the report would have held up
// the others: send it again by itself.
type ReportResult struct {
	// Checkpoint A saved value, or the failure of an awaited step.
	//
	// Examples: {"value":{"page":7}}
	Checkpoint *Checkpoint `json:"checkpoint,omitempty"`

	// LeaseMs For a heartbeat. Count it from before you sent the request.
	LeaseMs int64 `json:"lease_ms,omitempty,omitzero"`

	// Problem An RFC 9457 problem.
	//
	// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
	Problem *Problem `json:"problem,omitempty"`
	Status  int      `json:"status"`
}

// Role defines model for Role.
type Role string

// Schedule defines model for Schedule.
type Schedule struct {
	CatchUp   string    `json:"catch_up"`
	CreatedAt time.Time `json:"created_at"`
	Cron      string    `json:"cron"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag      string       `json:"etag,omitempty,omitzero"`
	LastAt    *time.Time   `json:"last_at"`
	LastError *TickRefusal `json:"last_error"`

	// LastFlowID The latest flow that it started.
	LastFlowID *string        `json:"last_flow_id"`
	Name       string         `json:"name"`
	NextAt     *time.Time     `json:"next_at"`
	Overlap    string         `json:"overlap"`
	Paused     bool           `json:"paused"`
	Start      ScheduledStart `json:"start"`
	Timezone   string         `json:"timezone"`
	UpdatedAt  time.Time      `json:"updated_at"`
}

// ScheduleList defines model for ScheduleList.
type ScheduleList struct {
	Items      []Schedule `json:"items"`
	NextCursor *string    `json:"next_cursor"`
}

// ScheduleSpec Examples: {"cron":"30 2 * * *","overlap":"skip","start":{"definition":"order"},"timezone":"Europe/Paris"}
type ScheduleSpec struct {
	// CatchUp Which missed ticks to run after downtime. `all` is the last 1,000 at most.
	CatchUp string `json:"catch_up,omitempty,omitzero"`

	// Cron Five fields, or a macro such as `@daily`.
	Cron string `json:"cron"`

	// Overlap Whether a tick starts a flow while another of the schedule's flows is live.
	Overlap string         `json:"overlap,omitempty,omitzero"`
	Paused  bool           `json:"paused,omitempty,omitzero"`
	Start   ScheduledStart `json:"start"`

	// Timezone An IANA name.
	Timezone string `json:"timezone,omitempty,omitzero"`
}

// ScheduledStart defines model for ScheduledStart.
type ScheduledStart struct {
	Definition string `json:"definition"`

	// Input Any JSON value of at most 4 MiB, kept exactly as it is.
	Input     Payload `json:"input,omitempty,omitzero"`
	InputType string  `json:"input_type,omitempty,omitzero"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels Labels `json:"labels,omitempty,omitzero"`

	// Policy How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
	// member by member. A flow shows its policy with the defaults filled in.
	//
	//
	// Examples: {"class":"interactive","retry_policy":{"max_retries":5},"timeout_policy":{"attempt_timeout_ms":30000}}
	Policy Policy `json:"policy,omitempty,omitzero"`

	// Version The newest at each tick if absent.
	Version *int32 `json:"version,omitempty"`

	// Webhook Where to send the flow's ending.
	Webhook *Webhook `json:"webhook,omitempty"`
}

// Secret defines model for Secret.
type Secret struct {
	CreatedAt time.Time `json:"created_at"`

	// ETag The `ETag` header's value, for `If-Match`. Not in a list.
	ETag      string    `json:"etag,omitempty,omitzero"`
	Name      string    `json:"name"`
	UpdatedAt time.Time `json:"updated_at"`

	// Version Rises with each put.
	Version int32 `json:"version"`
}

// SecretKeyState In the order of a rotation. `single`: every process has one key. `adding`: some have a new one as their previous key.
// `added`: all have. `swapping`: some have it as their secret key. `encrypting`: all have, and secrets are being
// encrypted again. `rotated`: the old key may go.
type SecretKeyState string

// SecretKeyStatus defines model for SecretKeyStatus.
type SecretKeyStatus struct {
	// Detail What to do next.
	Detail string `json:"detail"`

	// FirstReleaseProcesses These cannot rotate, so a rotation waits for them to end. Those behind a pooler are not seen.
	FirstReleaseProcesses int64 `json:"first_release_processes"`

	// KeyID The key that secrets are encrypted with.
	KeyID string `json:"key_id"`

	// OlderLiveFlows In the state `rotated`: the live flows from before `rotated_at`, whose URLs may need the old key. Counted to 10,000.
	OlderLiveFlows int64 `json:"older_live_flows"`

	// PreviousKeyMayGo Whether the state is `rotated`.
	PreviousKeyMayGo bool `json:"previous_key_may_go"`

	// Processes Those seen in the last 10 s, up to 1,000.
	Processes []ProcessKeys `json:"processes"`

	// RotatedAt When that key replaced another.
	RotatedAt *time.Time `json:"rotated_at"`

	// SecretsEncrypted How many the latest rotation has encrypted again.
	SecretsEncrypted int64 `json:"secrets_encrypted"`

	// SecretsUnreadable How many it could decrypt with neither key. The log names them.
	SecretsUnreadable int64 `json:"secrets_unreadable"`

	// State In the order of a rotation. `single`: every process has one key. `adding`: some have a new one as their previous key.
	// `added`: all have. `swapping`: some have it as their secret key. `encrypting`: all have, and secrets are being
	// encrypted again. `rotated`: the old key may go.
	State SecretKeyState `json:"state"`
}

// SecretList defines model for SecretList.
type SecretList struct {
	Items      []Secret `json:"items"`
	NextCursor *string  `json:"next_cursor"`
}

// SecretValue Examples: {"value":"correct-horse"}
type SecretValue struct {
	Value string `json:"value"`
}

// SignalOptions defines model for SignalOptions.
type SignalOptions struct {
	Name string `json:"name"`

	// Payload Any JSON value of at most 4 MiB, kept exactly as it is.
	Payload Payload `json:"payload,omitempty,omitzero"`
}

// Source defines model for Source.
type Source struct {
	Name string `json:"name"`

	// URL Give this to the sender.
	URL string `json:"url"`

	// Algorithm For `hmac`; `sha256` if absent.
	Algorithm string    `json:"algorithm,omitempty,omitzero"`
	CreatedAt time.Time `json:"created_at"`

	// Encoding For `hmac`; `hex` if absent.
	Encoding string `json:"encoding,omitempty,omitzero"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag string `json:"etag,omitempty,omitzero"`

	// Event Templates over `body`, `headers` and `query`, in place of what `verify` gives.
	Event *SourceEvent `json:"event,omitempty"`

	// Header For `hmac`: the header that holds the signature.
	Header      string        `json:"header,omitempty,omitzero"`
	LastRefusal *EventRefusal `json:"last_refusal"`

	// Prefix For `hmac`: what comes before the signature, such as `sha256=`.
	Prefix string `json:"prefix,omitempty,omitzero"`

	// Secret The name of the stored secret that the sender signs with.
	Secret    string    `json:"secret,omitempty,omitzero"`
	UpdatedAt time.Time `json:"updated_at"`
	Verify    string    `json:"verify"`
}

// SourceEvent Templates over `body`, `headers` and `query`, in place of what `verify` gives.
type SourceEvent struct {
	// ID It is stored after the source's name and a colon.
	ID   *string `json:"id,omitempty"`
	Key  *string `json:"key,omitempty"`
	Name *string `json:"name,omitempty"`
}

// SourceList defines model for SourceList.
type SourceList struct {
	Items      []Source `json:"items"`
	NextCursor *string  `json:"next_cursor"`
}

// SourceReceipt defines model for SourceReceipt.
type SourceReceipt struct {
	// Challenge In place of `id`, the answer to Slack's URL challenge.
	Challenge string `json:"challenge,omitempty,omitzero"`

	// ID The event's id.
	ID string `json:"id,omitempty,omitzero"`
}

// SourceSpec Examples: {"event":{"key":"${body.email}","name":"form.sent"},"verify":"none"}
type SourceSpec struct {
	// Algorithm For `hmac`; `sha256` if absent.
	Algorithm string `json:"algorithm,omitempty,omitzero"`

	// Encoding For `hmac`; `hex` if absent.
	Encoding string `json:"encoding,omitempty,omitzero"`

	// Event Templates over `body`, `headers` and `query`, in place of what `verify` gives.
	Event *SourceEvent `json:"event,omitempty"`

	// Header For `hmac`: the header that holds the signature.
	Header string `json:"header,omitempty,omitzero"`

	// Prefix For `hmac`: what comes before the signature, such as `sha256=`.
	Prefix string `json:"prefix,omitempty,omitzero"`

	// Secret The name of the stored secret that the sender signs with.
	Secret string `json:"secret,omitempty,omitzero"`
	Verify string `json:"verify"`
}

// Start Examples: {"definition":"order","id":"order:1042","input":{"total":1999},"labels":{"tenant":"acme"},"policy":{"priority":10},"webhook":{"url":"https://shop.example/hooks"}}
type Start struct {
	// Coalesce In place of `id`. Until the flow with this definition and key has begun, further starts fold into it.
	Coalesce   *Coalesce `json:"coalesce,omitempty"`
	Definition string    `json:"definition"`

	// ID Generated if absent. At most 400 UTF-16 units and 1,023 bytes, with no `/`, `\`, `?`, `#` or control
	// character and no space at either end.
	ID *string `json:"id,omitempty"`

	// Input Any JSON value of at most 4 MiB, kept exactly as it is.
	Input Payload `json:"input,omitempty,omitzero"`

	// InputType A free label for the input's type.
	InputType string `json:"input_type,omitempty,omitzero"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels Labels `json:"labels,omitempty,omitzero"`

	// Policy How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
	// member by member. A flow shows its policy with the defaults filled in.
	//
	//
	// Examples: {"class":"interactive","retry_policy":{"max_retries":5},"timeout_policy":{"attempt_timeout_ms":30000}}
	Policy Policy `json:"policy,omitempty,omitzero"`

	// Version The newest if absent.
	Version *int32 `json:"version,omitempty"`

	// Webhook Where to send the flow's ending.
	Webhook *Webhook `json:"webhook,omitempty"`
}

// Stats Each list but `buckets` has at most 50 items, the largest first.
type Stats struct {
	// At When the figures were gathered.
	At time.Time `json:"at"`

	// Backlog Tasks by activity and reason.
	Backlog  []TaskBacklog `json:"backlog"`
	BucketMs int64         `json:"bucket_ms"`

	// Buckets All of them, oldest first.
	Buckets     []StatsBucket     `json:"buckets"`
	Definitions []DefinitionStats `json:"definitions"`
	Deliveries  FailingDeliveries `json:"deliveries"`

	// Exact If false, some figures may be too low.
	Exact bool `json:"exact"`

	// FailingSchedules Schedules that are not paused, and whose latest tick started no flow.
	FailingSchedules []FailingSchedule `json:"failing_schedules"`

	// Failures The flows that failed after `from` and have not been replayed.
	Failures []FailureCause `json:"failures"`

	// From The beginning of the first bucket.
	From time.Time `json:"from"`

	// Live Running and paused flows.
	Live int64 `json:"live"`

	// NoWorker Activities with tasks that no worker has asked for in the last minute.
	NoWorker []UnservedActivity `json:"no_worker"`

	// Total Starts and endings. A flow that is replayed ends more than once.
	Total Tally `json:"total"`

	// Waiting Live flows by what they wait for.
	Waiting []WaitingFlows `json:"waiting"`
}

// StatsBucket The tally of the `bucket_ms` that begin at `at`.
type StatsBucket struct {
	At         time.Time  `json:"at"`
	Cancelled  int64      `json:"cancelled"`
	Completed  int64      `json:"completed"`
	DurationMs *Durations `json:"duration_ms"`
	Failed     int64      `json:"failed"`
	Started    int64      `json:"started"`
}

// StepCompletion Examples: {"compensate":true,"output":{"id":"ch_1"}}
type StepCompletion struct {
	// Compensate Compensate the step if the flow is abandoned, even if no attempt took effect.
	Compensate bool `json:"compensate,omitempty,omitzero"`

	// Output Any JSON value of at most 4 MiB, kept exactly as it is.
	Output Payload `json:"output,omitempty,omitzero"`
}

// StepFailure Examples: {"category":"declined","message":"The customer withdrew the order."}
type StepFailure struct {
	Category string `json:"category,omitempty,omitzero"`
	Message  string `json:"message,omitempty,omitzero"`
}

// StepOutputs By path, up to 10,000 failed steps that count as having succeeded with these values.
type StepOutputs map[string]Payload

// StepProblem One reason why a flow cannot move to a version.
type StepProblem struct {
	Detail string `json:"detail"`

	// Step The step's path. Empty for the flow's input or output.
	Step string `json:"step"`
}

// Stopping Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it.
type Stopping = string

// Tally Starts and endings. A flow that is replayed ends more than once.
type Tally struct {
	Cancelled  int64      `json:"cancelled"`
	Completed  int64      `json:"completed"`
	DurationMs *Durations `json:"duration_ms"`
	Failed     int64      `json:"failed"`
	Started    int64      `json:"started"`
}

// Task Examples: {"activity":"ship-order","attempt":1,"checkpoints":{},"flow_id":"order:1042","idempotency_key":"8f14e45fceea167a","input":{"total":1999},"labels":{"tenant":"acme"},"lease":"AZWTp1RwAAE","lease_ms":30000,"step":"ship","tier":null,"timeout_at":null}
type Task struct {
	Activity string `json:"activity"`

	// Attempt From 1. Only a retry or a fallback raises it.
	Attempt     int                   `json:"attempt"`
	Checkpoints map[string]Checkpoint `json:"checkpoints"`
	FlowID      string                `json:"flow_id"`

	// IdempotencyKey The same on every attempt of this step.
	IdempotencyKey string `json:"idempotency_key"`

	// Input Any JSON value of at most 4 MiB, kept exactly as it is.
	Input Payload `json:"input"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels Labels `json:"labels"`

	// Lease Safe to put in a URL as it is.
	Lease string `json:"lease"`

	// LeaseMs Count it from before you sent the claim.
	LeaseMs int64  `json:"lease_ms"`
	Step    string `json:"step"`

	// Tier One choice of a fallback policy.
	Tier Tier `json:"tier"`

	// TimeoutAt When this attempt times out.
	TimeoutAt *time.Time `json:"timeout_at"`

	// Traceparent The trace context: the attempt's span, or the start's if the server exports no spans.
	Traceparent string `json:"traceparent,omitempty,omitzero"`

	// Tracestate The vendors' part of that context.
	Tracestate string `json:"tracestate,omitempty,omitzero"`
}

// TaskBacklog defines model for TaskBacklog.
type TaskBacklog struct {
	// Activity Empty for steps and flows that wait for limits of their own.
	Activity string `json:"activity"`
	Count    int64  `json:"count"`

	// Reason As in `waiting_on`, so it may be `running`.
	Reason string `json:"reason"`

	// Since Of the oldest.
	Since time.Time `json:"since"`
}

// TaskFailure Examples: {"category":"bad_address","message":"no such address","retryable":false}
type TaskFailure struct {
	Category string `json:"category,omitempty,omitzero"`

	// Details Any JSON value of at most 4 MiB, kept exactly as it is.
	Details Payload `json:"details,omitempty,omitzero"`

	// MayHaveTakenEffect Whether this attempt may have done its work. If so, the step is compensated and a replay keeps its idempotency key.
	// By default that holds for the categories `timeout`, `network`, `server_error`, `too_large`, `invalid_output` and `panic`.
	MayHaveTakenEffect *bool  `json:"may_have_taken_effect,omitempty"`
	Message            string `json:"message"`
	Retryable          *bool  `json:"retryable,omitempty"`

	// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
	Usage Usage `json:"usage,omitempty,omitzero"`
}

// TickRefusal Why the latest tick started no flow.
type TickRefusal struct {
	At     time.Time `json:"at"`
	Code   string    `json:"code"`
	Detail string    `json:"detail"`
}

// Tier One choice of a fallback policy.
type Tier = json.RawMessage

// TokenError Why the latest request for a token failed. One that succeeds clears it.
type TokenError struct {
	At        time.Time `json:"at"`
	Category  string    `json:"category"`
	Message   string    `json:"message"`
	Retryable bool      `json:"retryable"`
}

// Trigger defines model for Trigger.
type Trigger struct {
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"created_at"`

	// ETag The `ETag` header's value, for `If-Match`.
	ETag string `json:"etag,omitempty,omitzero"`

	// Event A name, or a prefix that ends in `*`.
	Event string `json:"event"`

	// If A template over `event`. True if absent.
	If json.RawMessage `json:"if,omitempty,omitzero"`

	// Key A template for what `window` and `overlap` go by. The event's key if absent.
	Key       *string       `json:"key,omitempty"`
	LastError *EventRefusal `json:"last_error"`
	Overlap   string        `json:"overlap"`
	Paused    bool          `json:"paused"`

	// Start A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`.
	Start     TriggerStart `json:"start"`
	UpdatedAt time.Time    `json:"updated_at"`

	// Window Collects a key's events for one flow. It needs at least one of the two times.
	Window *TriggerWindow `json:"window,omitempty"`
}

// TriggerList defines model for TriggerList.
type TriggerList struct {
	Items      []Trigger `json:"items"`
	NextCursor *string   `json:"next_cursor"`
}

// TriggerSpec Examples: {"event":"github.push","key":"${event.data.repository.full_name}","overlap":"cancel","start":{"definition":"order"}}
type TriggerSpec struct {
	// Event A name, or a prefix that ends in `*`.
	Event string `json:"event"`

	// If A template over `event`. True if absent.
	If json.RawMessage `json:"if,omitempty,omitzero"`

	// Key A template for what `window` and `overlap` go by. The event's key if absent.
	Key *string `json:"key,omitempty"`

	// Overlap While the last flow for the key is live: start another, skip the new one, or cancel the old one.
	Overlap string `json:"overlap,omitempty,omitzero"`
	Paused  bool   `json:"paused,omitempty,omitzero"`

	// Start A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`.
	Start TriggerStart `json:"start"`

	// Window Collects a key's events for one flow. It needs at least one of the two times.
	Window *TriggerWindow `json:"window,omitempty"`
}

// TriggerStart A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`.
type TriggerStart struct {
	Definition string `json:"definition"`

	// ID Generated if absent.
	ID *string `json:"id,omitempty"`

	// Input Any JSON value of at most 4 MiB, kept exactly as it is.
	Input     Payload `json:"input,omitempty,omitzero"`
	InputType string  `json:"input_type,omitempty,omitzero"`

	// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
	Labels Labels `json:"labels,omitempty,omitzero"`

	// Policy How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
	// member by member. A flow shows its policy with the defaults filled in.
	//
	//
	// Examples: {"class":"interactive","retry_policy":{"max_retries":5},"timeout_policy":{"attempt_timeout_ms":30000}}
	Policy Policy `json:"policy,omitempty,omitzero"`

	// Version The newest at each start if absent.
	Version *int32 `json:"version,omitempty"`

	// Webhook Where to send the flow's ending.
	Webhook *Webhook `json:"webhook,omitempty"`
}

// TriggerWindow Collects a key's events for one flow. It needs at least one of the two times.
type TriggerWindow struct {
	// MaxSize It closes with this many events.
	MaxSize int32 `json:"max_size,omitempty,omitzero"`

	// MaxWaitMs It closes this long after its first event.
	MaxWaitMs int64 `json:"max_wait_ms,omitempty,omitzero"`

	// QuietMs It closes after this long with no event.
	QuietMs int64 `json:"quiet_ms,omitempty,omitzero"`
}

// UnservedActivity defines model for UnservedActivity.
type UnservedActivity struct {
	Activity string `json:"activity"`

	// Count Its tasks that wait.
	Count int64 `json:"count"`

	// Since Of the oldest.
	Since time.Time `json:"since"`
}

// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
type Usage map[string]float64

// Wait One thing that a flow is waiting for.
type Wait struct {
	Detail string `json:"detail"`

	// Options What would end a wait for an event, or for `any` of several things. A list of flows leaves it out.
	Options *[]WaitOption `json:"options,omitempty"`

	// Reason `no_worker`: the task is ready, but no matching worker has asked for work in the last minute.
	// `paused`: the flow's definition is paused.
	Reason string    `json:"reason"`
	Since  time.Time `json:"since"`

	// Step Empty when the flow as a whole waits.
	Step  string    `json:"step"`
	Until time.Time `json:"until,omitempty,omitzero"`
}

// WaitOption Either a signal's name, or an event's name and key. An empty key is left out.
type WaitOption struct {
	Event  string `json:"event,omitempty,omitzero"`
	Key    string `json:"key,omitempty,omitzero"`
	Signal string `json:"signal,omitempty,omitzero"`
}

// WaitingFlows defines model for WaitingFlows.
type WaitingFlows struct {
	Count int64 `json:"count"`

	// Reason As in `waiting_on`.
	Reason string `json:"reason"`
}

// Webhook Where to send the flow's ending.
type Webhook struct {
	URL string `json:"url"`
}

// WebhookEvent The body of a webhook.
//
// Examples: {"data":{"definition":"order","error":null,"id":"order:1042","labels":{},"output":{"receipt":"r_1"},"replays":0,"status":"completed","version":3},"timestamp":"2027-03-14T07:30:02Z","type":"flow.completed"}
type WebhookEvent struct {
	// Data How a flow ended.
	Data      Outcome   `json:"data"`
	Timestamp time.Time `json:"timestamp"`
	Type      string    `json:"type"`
}

// WebhookSecret Examples: {"secret":"whsec_ZXhhbXBsZSBvbmx5"}
type WebhookSecret struct {
	Secret string `json:"secret"`
}

// Worker Examples: {"activities":["ship-order"],"built_in":false,"capabilities":[],"isolation_level":"","locality":"","name":"warehouse-1","running":3,"seen_at":"2027-03-14T07:30:00Z"}
type Worker struct {
	Activities []string `json:"activities"`

	// BuiltIn Whether it is Sluice's own worker process.
	BuiltIn        bool     `json:"built_in"`
	Capabilities   []string `json:"capabilities"`
	IsolationLevel string   `json:"isolation_level"`
	Locality       string   `json:"locality"`
	Name           string   `json:"name"`

	// Running The tasks of this namespace that it holds.
	Running int64     `json:"running"`
	SeenAt  time.Time `json:"seen_at"`
}

// WorkerList defines model for WorkerList.
type WorkerList struct {
	Items      []Worker `json:"items"`
	NextCursor *string  `json:"next_cursor"`
}

// After defines model for After.
type After = string

// Cursor defines model for Cursor.
type Cursor = string

// DeliveryID defines model for DeliveryID.
type DeliveryID = string

// FilterActivity defines model for FilterActivity.
type FilterActivity = string

// FilterBlockedBy defines model for FilterBlockedBy.
type FilterBlockedBy = string

// FilterErrorCategory defines model for FilterErrorCategory.
type FilterErrorCategory = string

// FilterFinishedAfter defines model for FilterFinishedAfter.
type FilterFinishedAfter = time.Time

// FilterFinishedBefore defines model for FilterFinishedBefore.
type FilterFinishedBefore = time.Time

// FilterIDContains defines model for FilterIDContains.
type FilterIDContains = string

// FilterLive defines model for FilterLive.
type FilterLive = bool

// FilterStep defines model for FilterStep.
type FilterStep = string

// FilterVersion defines model for FilterVersion.
type FilterVersion = int32

// FilterWaiting defines model for FilterWaiting.
type FilterWaiting = string

// FlowID defines model for FlowID.
type FlowID = string

// IdempotencyKey defines model for IdempotencyKey.
type IdempotencyKey = string

// IfMatch defines model for IfMatch.
type IfMatch = string

// IfNoneMatch defines model for IfNoneMatch.
type IfNoneMatch = string

// LastEventID defines model for LastEventID.
type LastEventID = string

// Lease defines model for Lease.
type Lease = string

// LinkID defines model for LinkID.
type LinkID = string

// Name defines model for Name.
type Name = string

// OperationID defines model for OperationID.
type OperationID = string

// PageLimit defines model for PageLimit.
type PageLimit = int

// StepPath defines model for StepPath.
type StepPath = string

// Token defines model for Token.
type Token = string

// Traceparent defines model for Traceparent.
type Traceparent = string

// Tracestate defines model for Tracestate.
type Tracestate = string

// WaitMs defines model for WaitMs.
type WaitMs = int64

// LeaseLost An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type LeaseLost = Problem

// PreconditionFailed An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type PreconditionFailed = Problem

// ProblemOrPage An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type ProblemOrPage = Problem
