// Code generated from openapi.yaml by oapi-codegen. DO NOT EDIT.

package client

import (
	"context"
	"time"

	"github.com/sluiceflow/sluice/internal/wire"
)

// Defines values for DeliveryStatus.
const (
	DeliveryDelivered DeliveryStatus = wire.DeliveryDelivered
	DeliveryFailed    DeliveryStatus = wire.DeliveryFailed
	DeliveryPending   DeliveryStatus = wire.DeliveryPending
)

// Defines values for FlowStatus.
const (
	Cancelled FlowStatus = wire.Cancelled
	Completed FlowStatus = wire.Completed
	Failed    FlowStatus = wire.Failed
	Paused    FlowStatus = wire.Paused
	Running   FlowStatus = wire.Running
)

// Defines values for OperationAction.
const (
	ActionCancel  OperationAction = wire.ActionCancel
	ActionDelete  OperationAction = wire.ActionDelete
	ActionMigrate OperationAction = wire.ActionMigrate
	ActionPause   OperationAction = wire.ActionPause
	ActionReplay  OperationAction = wire.ActionReplay
	ActionResend  OperationAction = wire.ActionResend
	ActionResume  OperationAction = wire.ActionResume
	ActionRetry   OperationAction = wire.ActionRetry
	ActionSignal  OperationAction = wire.ActionSignal
)

// Defines values for OperationStatus.
const (
	OperationCancelled OperationStatus = wire.OperationCancelled
	OperationCompleted OperationStatus = wire.OperationCompleted
	OperationRunning   OperationStatus = wire.OperationRunning
)

// Defines values for Role.
const (
	RoleAdmin Role = wire.RoleAdmin
	RoleRead  Role = wire.RoleRead
	RoleStart Role = wire.RoleStart
	RoleWork  Role = wire.RoleWork
)

// Defines values for SecretKeyState.
const (
	KeyAdded      SecretKeyState = wire.KeyAdded
	KeyAdding     SecretKeyState = wire.KeyAdding
	KeyEncrypting SecretKeyState = wire.KeyEncrypting
	KeyRotated    SecretKeyState = wire.KeyRotated
	KeySingle     SecretKeyState = wire.KeySingle
	KeySwapping   SecretKeyState = wire.KeySwapping
)

// AuditEntry Examples: {"action":"definition.put","at":"2027-03-14T07:30:00Z","detail":{"version":3},"key":"ada","target":"order"}
type AuditEntry = wire.AuditEntry

// AuditList defines model for AuditList.
type AuditList = wire.AuditList

// Await Examples: {"need":"any","steps":[{"name":"paid","wait":{"signal":"paid"}},{"name":"late","sleep":"3d"}]}
type Await = wire.Await

// Batch Examples: {"flows":[{"definition":"order","id":"order:1"},{"definition":"order","id":"order/2"}]}
type Batch = wire.Batch

// BatchItem defines model for BatchItem.
type BatchItem = wire.BatchItem

// BatchResult Examples: {"items":[{"id":"order:1","status":201},{"id":"order/2","problem":{"code":"invalid_flow_id","detail":"an id may not contain \"/\"","rule":"forbidden_character","status":422,"title":"Unprocessable Entity"},"status":422}]}
type BatchResult = wire.BatchResult

// BlockedKey defines model for BlockedKey.
type BlockedKey = wire.BlockedKey

// BlockedKeyList defines model for BlockedKeyList.
type BlockedKeyList = wire.BlockedKeyList

// Breaker After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
// probe. A retryable failure of that opens the breaker again, and any other result closes it.
//
// Examples: {"failures":5,"open_ms":30000,"per_ms":60000}
type Breaker = wire.Breaker

// Budget Examples: {"dimensions":{"tokens":{"hard":1000000}},"keys":[{"exhausted":false,"key":"acme","usage":{"tokens":812},"waiting":0}],"more_keys":false,"name":"tokens","on_exhausted":"fail","updated_at":"2027-03-14T07:30:00Z","usage":{"tokens":812},"waiting":0}
type Budget = wire.Budget

// BudgetLevels defines model for BudgetLevels.
type BudgetLevels = wire.BudgetLevels

// BudgetList defines model for BudgetList.
type BudgetList = wire.BudgetList

// BudgetOverride defines model for BudgetOverride.
type BudgetOverride = wire.BudgetOverride

// BudgetSpec Examples: {"dimensions":{"tokens":{"hard":1000000,"soft":800000}},"on_exhausted":"defer","reset_every_ms":86400000}
type BudgetSpec = wire.BudgetSpec

// BudgetUse defines model for BudgetUse.
type BudgetUse = wire.BudgetUse

// Cancel Examples: {"force":true}
type Cancel = wire.Cancel

// Checkpoint A saved value, or the failure of an awaited step.
//
// Examples: {"value":{"page":7}}
type Checkpoint = wire.Checkpoint

// Claim Examples: {"activities":["ship-order"],"max_tasks":8,"wait_ms":30000,"worker":"warehouse-1"}
type Claim = wire.Claim

// ClaimResult defines model for ClaimResult.
type ClaimResult = wire.ClaimResult

// Coalesce In place of `id`. Until the flow with this definition and key has begun, further starts fold into it.
type Coalesce = wire.Coalesce

// Completion Examples: {"output":{"tracking":"1Z999"}}
type Completion = wire.Completion

// Connection defines model for Connection.
type Connection = wire.Connection

// ConnectionList defines model for ConnectionList.
type ConnectionList = wire.ConnectionList

// ConnectionSpec Examples: {"client_id":"shop","client_secret":"crm","scopes":["contacts.read"],"token_url":"https://login.example/token","type":"oauth2_client_credentials"}
type ConnectionSpec = wire.ConnectionSpec

// CreatedKey defines model for CreatedKey.
type CreatedKey = wire.CreatedKey

// CreatedNamespace defines model for CreatedNamespace.
type CreatedNamespace = wire.CreatedNamespace

// Deferral Examples: {"delay_ms":5000,"hold_limits":true}
type Deferral = wire.Deferral

// Definition defines model for Definition.
type Definition = wire.Definition

// DefinitionBody A definition in the language that `/schemas/definition.json` describes.
//
// Examples: {"description":"Say hello.","steps":[{"activity":{"input":"Hello, ${input.name}","name":"echo"},"name":"greet"}]}
type DefinitionBody = wire.DefinitionBody

// DefinitionList defines model for DefinitionList.
type DefinitionList = wire.DefinitionList

// DefinitionPause defines model for DefinitionPause.
type DefinitionPause = wire.DefinitionPause

// DefinitionStats The tally of one definition.
type DefinitionStats = wire.DefinitionStats

// DefinitionSummary defines model for DefinitionSummary.
type DefinitionSummary = wire.DefinitionSummary

// DefinitionVersion Examples: {"name":"order","version":3,"warnings":[]}
type DefinitionVersion = wire.DefinitionVersion

// Delivery One webhook message, with all its attempts.
type Delivery = wire.Delivery

// DeliveryAttempt defines model for DeliveryAttempt.
type DeliveryAttempt = wire.DeliveryAttempt

// DeliveryList defines model for DeliveryList.
type DeliveryList = wire.DeliveryList

// DeliveryStatus defines model for DeliveryStatus.
type DeliveryStatus = wire.DeliveryStatus

// Done An empty object.
//
// Examples: {}
type Done = wire.Done

// Durations From start to end, of the flows that completed. A percentile is usually within 20%.
type Durations = wire.Durations

// EventBatch Examples: {"events":[{"key":"ada","name":"page.viewed"},{"key":"grace","name":"page.viewed"}]}
type EventBatch = wire.EventBatch

// EventDetail An event with what it did.
type EventDetail = wire.EventDetail

// EventEffect defines model for EventEffect.
type EventEffect = wire.EventEffect

// EventList defines model for EventList.
type EventList = wire.EventList

// EventRefusal Why a trigger last started no flow, or a source last stored no event.
type EventRefusal = wire.EventRefusal

// Exchange With any reports, the claim follows them and does not wait. It may then miss a task that another process has only
// just queued, so keep a long poll open for the slots that stay free.
//
// Examples: {"claim":{"activities":["ship-order"],"max_tasks":1,"worker":"warehouse-1"},"reports":[{"complete":{"output":{"tracking":"1Z999"}},"lease":"AZWTp1RwAAE"}]}
type Exchange = wire.Exchange

// ExchangeResult defines model for ExchangeResult.
type ExchangeResult = wire.ExchangeResult

// FailedItem An item of a `for_each`. Its error has no `details` or `body`, which are in the history.
type FailedItem = wire.FailedItem

// FailedItemList defines model for FailedItemList.
type FailedItemList = wire.FailedItemList

// FailingDeliveries defines model for FailingDeliveries.
type FailingDeliveries = wire.FailingDeliveries

// FailingSchedule defines model for FailingSchedule.
type FailingSchedule = wire.FailingSchedule

// Failure Why a flow or a step failed.
type Failure = wire.Failure

// FailureCause defines model for FailureCause.
type FailureCause = wire.FailureCause

// Fault One thing that is wrong with a definition.
type Fault = wire.Fault

// Flow Examples: {"created_at":"2027-03-14T07:30:00Z","definition":"order","error":null,"finished_at":null,"generation":1,"id":"order:1042","input":{"total":1999},"labels":{"tenant":"acme"},"output":null,"parent":null,"policy":{"class":"standard","priority":10},"progress":null,"replays":0,"status":"running","stream_url":"https://sluice.example/streams/AZWTp1Rw","summary":null,"version":3,"waiting_on":[{"detail":"approve","reason":"signal","since":"2027-03-14T07:30:01Z","step":"approval","until":"2027-03-17T07:30:01Z"}],"webhook":{"url":"https://shop.example/hooks"}}
type Flow = wire.Flow

// FlowCount defines model for FlowCount.
type FlowCount = wire.FlowCount

// FlowCounts Examples: {"exact":true,"items":[{"count":49712,"group":{"error_category":"server_error","step":"charge"}}],"total":49712}
type FlowCounts = wire.FlowCounts

// FlowFilter The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
// is refused, and so is a filter with no member.
//
// Examples: {"error_category":"server_error","labels":{"tenant":"acme"},"status":"failed","step":"charge"}
type FlowFilter = wire.FlowFilter

// FlowGroup It has the members that `group_by` named. One is null for flows that have no error, or no wait.
type FlowGroup = wire.FlowGroup

// FlowList defines model for FlowList.
type FlowList = wire.FlowList

// FlowState The members of a flow that change as it runs.
//
// Examples: {"progress":{"rows":{"failed":0,"running":1,"step":"rows","succeeded":899,"total":900}},"status":"running","waiting_on":[{"detail":"done-17","reason":"signal","since":"2027-03-14T07:30:01Z","step":"rows[17].confirm"}]}
type FlowState = wire.FlowState

// FlowStatus defines model for FlowStatus.
type FlowStatus = wire.FlowStatus

// FlowSummary A flow without its payloads.
type FlowSummary = wire.FlowSummary

// Frames Examples: {"frames":["Hel","lo"],"seq":1}
type Frames = wire.Frames

// Health defines model for Health.
type Health = wire.Health

// Heartbeat Examples: {"progress":{"done":40,"total":100},"usage":{"tokens":812}}
type Heartbeat = wire.Heartbeat

// HistoryEntry A step that goes well has one entry, `step_completed`. The members that an entry does not need are left out.
//
// Examples: {"at":"2027-03-14T07:30:02Z","attempt":1,"input":{"total":1999},"output":{"tracking":"1Z999"},"seq":2,"started_at":"2027-03-14T07:30:01Z","step":"ship","type":"step_completed","worker":"warehouse-1"}
type HistoryEntry = wire.HistoryEntry

// HistoryList defines model for HistoryList.
type HistoryList = wire.HistoryList

// Identity Examples: {"key_name":"operator","namespace":"default","operator":true,"roles":["admin"]}
type Identity = wire.Identity

// ItemCounts Examples: {"failed":7,"running":0,"step":"rows","succeeded":1993,"total":2000}
type ItemCounts = wire.ItemCounts

// Key defines model for Key.
type Key = wire.Key

// KeyList defines model for KeyList.
type KeyList = wire.KeyList

// Labels Up to 64 names of 128 bytes and values of 1,024, to find flows by.
type Labels = wire.Labels

// Limit Examples: {"concurrency":5,"in_use":5,"keys":[{"admitted":0,"in_use":5,"key":"acme","waiting":12}],"more_keys":false,"name":"warehouse","updated_at":"2027-03-14T07:30:00Z","waiting":12}
type Limit = wire.Limit

// LimitFigures defines model for LimitFigures.
type LimitFigures = wire.LimitFigures

// LimitList defines model for LimitList.
type LimitList = wire.LimitList

// LimitRelease Examples: {"key":"acme"}
type LimitRelease = wire.LimitRelease

// LimitSpec At least one of `concurrency`, `rate` and `breaker`. They apply to each key separately.
//
// Examples: {"concurrency":5,"overrides":{"acme":{"concurrency":20}},"rate":{"count":100,"per_ms":60000}}
type LimitSpec = wire.LimitSpec

// LimitUse defines model for LimitUse.
type LimitUse = wire.LimitUse

// Migration Examples: {"dry_run":true,"version":4}
type Migration = wire.Migration

// Namespace defines model for Namespace.
type Namespace = wire.Namespace

// NamespaceList defines model for NamespaceList.
type NamespaceList = wire.NamespaceList

// NewCheckpoint Examples: {"name":"fetch","value":{"page":7}}
type NewCheckpoint = wire.NewCheckpoint

// NewEvent Examples: {"data":{"cents":1999},"id":"payment:77","key":"1042","name":"payment.succeeded"}
type NewEvent = wire.NewEvent

// NewKey Examples: {"name":"checkout","roles":["start","read"]}
type NewKey = wire.NewKey

// NewNamespace Examples: {"name":"staging"}
type NewNamespace = wire.NewNamespace

// NewOperation Give `filter` or `ids`.
//
// Examples: {"action":"replay","filter":{"definition":"order","status":"failed","step":"charge"},"per_second":200}
type NewOperation = wire.NewOperation

// OpenWindow The events of one key that a trigger has collected for a flow.
type OpenWindow = wire.OpenWindow

// OpenWindowList defines model for OpenWindowList.
type OpenWindowList = wire.OpenWindowList

// Operation defines model for Operation.
type Operation = wire.Operation

// OperationAction `retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again.
type OperationAction = wire.OperationAction

// OperationList defines model for OperationList.
type OperationList = wire.OperationList

// OperationOptions The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none.
type OperationOptions = wire.OperationOptions

// OperationProblem Why an action was refused, as the call for one flow would have said.
type OperationProblem = wire.OperationProblem

// OperationStatus defines model for OperationStatus.
type OperationStatus = wire.OperationStatus

// Outcome How a flow ended.
type Outcome = wire.Outcome

// Payload Any JSON value of at most 4 MiB, kept exactly as it is.
type Payload = wire.Payload

// Policy How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
// member by member. A flow shows its policy with the defaults filled in.
//
// Examples: {"class":"interactive","retry_policy":{"max_retries":5},"timeout_policy":{"attempt_timeout_ms":30000}}
type Policy = wire.Policy

// Preview Examples: {"after":"2027-03-12T12:00:00Z","count":2,"cron":"0 9 * * mon-fri","timezone":"Europe/Paris"}
type Preview = wire.Preview

// PreviewResult Examples: {"times":["2027-03-15T08:00:00Z","2027-03-16T08:00:00Z"]}
type PreviewResult = wire.PreviewResult

// Problem An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type Problem = wire.Problem

// ProcessKeys A running api or worker.
type ProcessKeys = wire.ProcessKeys

// PublishedEvent defines model for PublishedEvent.
type PublishedEvent = wire.PublishedEvent

// Rate No window of `per_ms` holds more than `count` admissions.
type Rate = wire.Rate

// Release defines model for Release.
type Release = wire.Release

// Renewal Examples: {"lease_ms":30000}
type Renewal = wire.Renewal

// Replay Examples: {"from":"start"}, {"outputs":{"charge":{"id":"ch_1"}},"version":4}
type Replay = wire.Replay

// ReplayPlan Examples: {"steps":["rows[17].store","invoice"],"total":2}
type ReplayPlan = wire.ReplayPlan

// Report A lease and exactly one other member, which is the body of the route of that name.
type Report = wire.Report

// ReportResult What the report's own route would have answered. A 503 with the code `busy` says that the report would have held up
// the others: send it again by itself.
type ReportResult = wire.ReportResult

// Role defines model for Role.
type Role = wire.Role

// Schedule defines model for Schedule.
type Schedule = wire.Schedule

// ScheduleList defines model for ScheduleList.
type ScheduleList = wire.ScheduleList

// ScheduleSpec Examples: {"cron":"30 2 * * *","overlap":"skip","start":{"definition":"order"},"timezone":"Europe/Paris"}
type ScheduleSpec = wire.ScheduleSpec

// ScheduledStart defines model for ScheduledStart.
type ScheduledStart = wire.ScheduledStart

// Secret defines model for Secret.
type Secret = wire.Secret

// SecretKeyState In the order of a rotation. `single`: every process has one key. `adding`: some have a new one as their previous key.
// `added`: all have. `swapping`: some have it as their secret key. `encrypting`: all have, and secrets are being
// encrypted again. `rotated`: the old key may go.
type SecretKeyState = wire.SecretKeyState

// SecretKeyStatus defines model for SecretKeyStatus.
type SecretKeyStatus = wire.SecretKeyStatus

// SecretList defines model for SecretList.
type SecretList = wire.SecretList

// SecretValue Examples: {"value":"correct-horse"}
type SecretValue = wire.SecretValue

// SignalOptions defines model for SignalOptions.
type SignalOptions = wire.SignalOptions

// Source defines model for Source.
type Source = wire.Source

// SourceEvent Templates over `body`, `headers` and `query`, in place of what `verify` gives.
type SourceEvent = wire.SourceEvent

// SourceList defines model for SourceList.
type SourceList = wire.SourceList

// SourceReceipt defines model for SourceReceipt.
type SourceReceipt = wire.SourceReceipt

// SourceSpec Examples: {"event":{"key":"${body.email}","name":"form.sent"},"verify":"none"}
type SourceSpec = wire.SourceSpec

// Start Examples: {"definition":"order","id":"order:1042","input":{"total":1999},"labels":{"tenant":"acme"},"policy":{"priority":10},"webhook":{"url":"https://shop.example/hooks"}}
type Start = wire.Start

// Stats Each list but `buckets` has at most 50 items, the largest first.
type Stats = wire.Stats

// StatsBucket The tally of the `bucket_ms` that begin at `at`.
type StatsBucket = wire.StatsBucket

// StepCompletion Examples: {"compensate":true,"output":{"id":"ch_1"}}
type StepCompletion = wire.StepCompletion

// StepFailure Examples: {"category":"declined","message":"The customer withdrew the order."}
type StepFailure = wire.StepFailure

// StepOutputs By path, up to 10,000 failed steps that count as having succeeded with these values.
type StepOutputs = wire.StepOutputs

// StepProblem One reason why a flow cannot move to a version.
type StepProblem = wire.StepProblem

// Stopping Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it.
type Stopping = wire.Stopping

// Tally Starts and endings. A flow that is replayed ends more than once.
type Tally = wire.Tally

// Task Examples: {"activity":"ship-order","attempt":1,"checkpoints":{},"flow_id":"order:1042","idempotency_key":"8f14e45fceea167a","input":{"total":1999},"labels":{"tenant":"acme"},"lease":"AZWTp1RwAAE","lease_ms":30000,"step":"ship","tier":null,"timeout_at":null}
type Task = wire.Task

// TaskBacklog defines model for TaskBacklog.
type TaskBacklog = wire.TaskBacklog

// TaskFailure Examples: {"category":"bad_address","message":"no such address","retryable":false}
type TaskFailure = wire.TaskFailure

// TickRefusal Why the latest tick started no flow.
type TickRefusal = wire.TickRefusal

// Tier One choice of a fallback policy.
type Tier = wire.Tier

// TokenError Why the latest request for a token failed. One that succeeds clears it.
type TokenError = wire.TokenError

// Trigger defines model for Trigger.
type Trigger = wire.Trigger

// TriggerList defines model for TriggerList.
type TriggerList = wire.TriggerList

// TriggerSpec Examples: {"event":"github.push","key":"${event.data.repository.full_name}","overlap":"cancel","start":{"definition":"order"}}
type TriggerSpec = wire.TriggerSpec

// TriggerStart A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`.
type TriggerStart = wire.TriggerStart

// TriggerWindow Collects a key's events for one flow. It needs at least one of the two times.
type TriggerWindow = wire.TriggerWindow

// UnservedActivity defines model for UnservedActivity.
type UnservedActivity = wire.UnservedActivity

// Usage What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once.
type Usage = wire.Usage

// Wait One thing that a flow is waiting for.
type Wait = wire.Wait

// WaitOption Either a signal's name, or an event's name and key. An empty key is left out.
type WaitOption = wire.WaitOption

// WaitingFlows defines model for WaitingFlows.
type WaitingFlows = wire.WaitingFlows

// Webhook Where to send the flow's ending.
type Webhook = wire.Webhook

// WebhookEvent The body of a webhook.
//
// Examples: {"data":{"definition":"order","error":null,"id":"order:1042","labels":{},"output":{"receipt":"r_1"},"replays":0,"status":"completed","version":3},"timestamp":"2027-03-14T07:30:02Z","type":"flow.completed"}
type WebhookEvent = wire.WebhookEvent

// WebhookSecret Examples: {"secret":"whsec_ZXhhbXBsZSBvbmx5"}
type WebhookSecret = wire.WebhookSecret

// Worker Examples: {"activities":["ship-order"],"built_in":false,"capabilities":[],"isolation_level":"","locality":"","name":"warehouse-1","running":3,"seen_at":"2027-03-14T07:30:00Z"}
type Worker = wire.Worker

// WorkerList defines model for WorkerList.
type WorkerList = wire.WorkerList

// After defines model for After.
type After = wire.After

// Cursor defines model for Cursor.
type Cursor = wire.Cursor

// DeliveryID defines model for DeliveryID.
type DeliveryID = wire.DeliveryID

// FilterActivity defines model for FilterActivity.
type FilterActivity = wire.FilterActivity

// FilterBlockedBy defines model for FilterBlockedBy.
type FilterBlockedBy = wire.FilterBlockedBy

// FilterErrorCategory defines model for FilterErrorCategory.
type FilterErrorCategory = wire.FilterErrorCategory

// FilterFinishedAfter defines model for FilterFinishedAfter.
type FilterFinishedAfter = wire.FilterFinishedAfter

// FilterFinishedBefore defines model for FilterFinishedBefore.
type FilterFinishedBefore = wire.FilterFinishedBefore

// FilterIDContains defines model for FilterIDContains.
type FilterIDContains = wire.FilterIDContains

// FilterLive defines model for FilterLive.
type FilterLive = wire.FilterLive

// FilterStep defines model for FilterStep.
type FilterStep = wire.FilterStep

// FilterVersion defines model for FilterVersion.
type FilterVersion = wire.FilterVersion

// FilterWaiting defines model for FilterWaiting.
type FilterWaiting = wire.FilterWaiting

// FlowID defines model for FlowID.
type FlowID = wire.FlowID

// IdempotencyKey defines model for IdempotencyKey.
type IdempotencyKey = wire.IdempotencyKey

// IfMatch defines model for IfMatch.
type IfMatch = wire.IfMatch

// IfNoneMatch defines model for IfNoneMatch.
type IfNoneMatch = wire.IfNoneMatch

// LastEventID defines model for LastEventID.
type LastEventID = wire.LastEventID

// Lease defines model for Lease.
type Lease = wire.Lease

// LinkID defines model for LinkID.
type LinkID = wire.LinkID

// Name defines model for Name.
type Name = wire.Name

// OperationID defines model for OperationID.
type OperationID = wire.OperationID

// PageLimit defines model for PageLimit.
type PageLimit = wire.PageLimit

// StepPath defines model for StepPath.
type StepPath = wire.StepPath

// Token defines model for Token.
type Token = wire.Token

// Traceparent defines model for Traceparent.
type Traceparent = wire.Traceparent

// Tracestate defines model for Tracestate.
type Tracestate = wire.Tracestate

// WaitMs defines model for WaitMs.
type WaitMs = wire.WaitMs

// LeaseLost An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type LeaseLost = wire.LeaseLost

// PreconditionFailed An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type PreconditionFailed = wire.PreconditionFailed

// ProblemOrPage An RFC 9457 problem.
//
// Examples: {"code":"unknown_field","detail":"unknown field \"inputs\"; did you mean \"input\"?","pointer":"/inputs","status":422,"title":"Unprocessable Entity"}
type ProblemOrPage = wire.ProblemOrPage

// ListAuditParams defines parameters for ListAudit.
type ListAuditParams struct {
	// Action An action such as `limit.put`, or its first part, such as `limit`.
	Action string `form:"action,omitempty" json:"action,omitempty,omitzero"`

	// Target The name or id of what was changed.
	Target string `form:"target,omitempty" json:"target,omitempty,omitzero"`

	// Key The name of the API key that asked.
	Key string `form:"key,omitempty" json:"key,omitempty,omitzero"`

	// After Only from this time on.
	After  time.Time `form:"after,omitempty" json:"after,omitempty,omitzero"`
	Before time.Time `form:"before,omitempty" json:"before,omitempty,omitzero"`

	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListBlockedKeysParams defines parameters for ListBlockedKeys.
type ListBlockedKeysParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListBudgetsParams defines parameters for ListBudgets.
type ListBudgetsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// GetBudgetParams defines parameters for GetBudget.
type GetBudgetParams struct {
	// Key Whose usage to show. The budget id `tokens:acme` spends key `acme` of budget `tokens`.
	Key string `form:"key,omitempty" json:"key,omitempty,omitzero"`

	// Match Show only the keys that contain this, in either case. The totals stay those of all keys.
	Match string `form:"match,omitempty" json:"match,omitempty,omitzero"`

	// Cursor The `next_cursor` of an earlier answer, for the keys after those.
	Cursor string `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListConnectionsParams defines parameters for ListConnections.
type ListConnectionsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// PutConnectionParams defines parameters for PutConnection.
type PutConnectionParams struct {
	// DryRun Check the connection and store nothing. The answer is 200. The provider is not called.
	DryRun bool `form:"dry_run,omitempty" json:"dry_run,omitempty,omitzero"`
}

// ListDefinitionsParams defines parameters for ListDefinitions.
type ListDefinitionsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// GetDefinitionParams defines parameters for GetDefinition.
type GetDefinitionParams struct {
	// Version The newest if absent.
	Version int32 `form:"version,omitempty" json:"version,omitempty,omitzero"`

	// Warnings Check the version again, and add its `warnings`.
	Warnings bool `form:"warnings,omitempty" json:"warnings,omitempty,omitzero"`
}

// PutDefinitionParams defines parameters for PutDefinition.
type PutDefinitionParams struct {
	// DryRun Check the definition and store nothing. The answer is 200, with the version that it would have.
	DryRun bool `form:"dry_run,omitempty" json:"dry_run,omitempty,omitzero"`
}

// ListDefinitionVersionsParams defines parameters for ListDefinitionVersions.
type ListDefinitionVersionsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListDeliveriesParams defines parameters for ListDeliveries.
type ListDeliveriesParams struct {
	FlowID string         `form:"flow_id,omitempty" json:"flow_id,omitempty,omitzero"`
	Status DeliveryStatus `form:"status,omitempty" json:"status,omitempty,omitzero"`

	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListEventsParams defines parameters for ListEvents.
type ListEventsParams struct {
	Name string `form:"name,omitempty" json:"name,omitempty,omitzero"`
	Key  string `form:"key,omitempty" json:"key,omitempty,omitzero"`

	// After Published at or after this time.
	After time.Time `form:"after,omitempty" json:"after,omitempty,omitzero"`

	// Before Published before this time.
	Before time.Time `form:"before,omitempty" json:"before,omitempty,omitzero"`

	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// StartFlowsParams defines parameters for StartFlows.
type StartFlowsParams struct {
	// Traceparent A W3C trace context. A started flow, its activities and its webhook join that trace.
	Traceparent Traceparent `json:"traceparent,omitempty,omitzero"`

	// Tracestate The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does.
	Tracestate Tracestate `json:"tracestate,omitempty,omitzero"`
}

// CountFlowsParams defines parameters for CountFlows.
type CountFlowsParams struct {
	// GroupBy Any of `status`, `definition`, `version`, `error_category`, `step` and `waiting`, joined by commas.
	GroupBy string     `form:"group_by,omitempty" json:"group_by,omitempty,omitzero"`
	Status  FlowStatus `form:"status,omitempty" json:"status,omitempty,omitzero"`

	// Definition A definition's name.
	Definition string `form:"definition,omitempty" json:"definition,omitempty,omitzero"`

	// Label `key=value`, or `key:value` if there is no `=`. Repeat it to ask for several.
	Label []string `form:"label,omitempty" json:"label,omitempty,omitzero"`

	// Parent Only the children of the flow with this id.
	Parent string `form:"parent,omitempty" json:"parent,omitempty,omitzero"`

	// IDPrefix Only ids that begin with this.
	IDPrefix      string    `form:"id_prefix,omitempty" json:"id_prefix,omitempty,omitzero"`
	CreatedAfter  time.Time `form:"created_after,omitempty" json:"created_after,omitempty,omitzero"`
	CreatedBefore time.Time `form:"created_before,omitempty" json:"created_before,omitempty,omitzero"`

	// Live Only running and paused flows. It cannot be `false`.
	Live FilterLive `form:"live,omitempty" json:"live,omitempty,omitzero"`

	// Version Only flows that are on this version of their definition.
	Version FilterVersion `form:"version,omitempty" json:"version,omitempty,omitzero"`

	// IDContains Only ids that have this anywhere, in the same case.
	IDContains FilterIDContains `form:"id_contains,omitempty" json:"id_contains,omitempty,omitzero"`

	// ErrorCategory Only flows whose `error` has this category.
	ErrorCategory FilterErrorCategory `form:"error_category,omitempty" json:"error_category,omitempty,omitzero"`

	// Step Only flows that failed or wait at this path, such as `rows.send`. Item and iteration numbers are ignored.
	Step FilterStep `form:"step,omitempty" json:"step,omitempty,omitzero"`

	// Waiting Only flows with this `reason` in `waiting_on`. With `step`, `activity` or `blocked_by`, one wait must pass them all.
	Waiting FilterWaiting `form:"waiting,omitempty" json:"waiting,omitempty,omitzero"`

	// Activity Only flows with a task of this activity that waits or runs. A step has no task while it waits to retry.
	Activity FilterActivity `form:"activity,omitempty" json:"activity,omitempty,omitzero"`

	// BlockedBy Only flows with a task that this limit or budget holds back. `NAME` stands for all of its keys, and `NAME:KEY` for one.
	BlockedBy      FilterBlockedBy      `form:"blocked_by,omitempty" json:"blocked_by,omitempty,omitzero"`
	FinishedAfter  FilterFinishedAfter  `form:"finished_after,omitempty" json:"finished_after,omitempty,omitzero"`
	FinishedBefore FilterFinishedBefore `form:"finished_before,omitempty" json:"finished_before,omitempty,omitzero"`
}

// ListFlowsParams defines parameters for ListFlows.
type ListFlowsParams struct {
	Status FlowStatus `form:"status,omitempty" json:"status,omitempty,omitzero"`

	// Definition A definition's name.
	Definition string `form:"definition,omitempty" json:"definition,omitempty,omitzero"`

	// Label `key=value`, or `key:value` if there is no `=`. Repeat it to ask for several.
	Label []string `form:"label,omitempty" json:"label,omitempty,omitzero"`

	// Parent Only the children of the flow with this id.
	Parent string `form:"parent,omitempty" json:"parent,omitempty,omitzero"`

	// IDPrefix Only ids that begin with this.
	IDPrefix      string    `form:"id_prefix,omitempty" json:"id_prefix,omitempty,omitzero"`
	CreatedAfter  time.Time `form:"created_after,omitempty" json:"created_after,omitempty,omitzero"`
	CreatedBefore time.Time `form:"created_before,omitempty" json:"created_before,omitempty,omitzero"`

	// Live Only running and paused flows. It cannot be `false`.
	Live FilterLive `form:"live,omitempty" json:"live,omitempty,omitzero"`

	// Version Only flows that are on this version of their definition.
	Version FilterVersion `form:"version,omitempty" json:"version,omitempty,omitzero"`

	// IDContains Only ids that have this anywhere, in the same case.
	IDContains FilterIDContains `form:"id_contains,omitempty" json:"id_contains,omitempty,omitzero"`

	// ErrorCategory Only flows whose `error` has this category.
	ErrorCategory FilterErrorCategory `form:"error_category,omitempty" json:"error_category,omitempty,omitzero"`

	// Step Only flows that failed or wait at this path, such as `rows.send`. Item and iteration numbers are ignored.
	Step FilterStep `form:"step,omitempty" json:"step,omitempty,omitzero"`

	// Waiting Only flows with this `reason` in `waiting_on`. With `step`, `activity` or `blocked_by`, one wait must pass them all.
	Waiting FilterWaiting `form:"waiting,omitempty" json:"waiting,omitempty,omitzero"`

	// Activity Only flows with a task of this activity that waits or runs. A step has no task while it waits to retry.
	Activity FilterActivity `form:"activity,omitempty" json:"activity,omitempty,omitzero"`

	// BlockedBy Only flows with a task that this limit or budget holds back. `NAME` stands for all of its keys, and `NAME:KEY` for one.
	BlockedBy      FilterBlockedBy      `form:"blocked_by,omitempty" json:"blocked_by,omitempty,omitzero"`
	FinishedAfter  FilterFinishedAfter  `form:"finished_after,omitempty" json:"finished_after,omitempty,omitzero"`
	FinishedBefore FilterFinishedBefore `form:"finished_before,omitempty" json:"finished_before,omitempty,omitzero"`

	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// StartFlowParams defines parameters for StartFlow.
type StartFlowParams struct {
	// WaitMs Hold the answer until the flow ends, for at most this long. Check `status` to see whether it did.
	WaitMs WaitMs `form:"wait_ms,omitempty" json:"wait_ms,omitempty,omitzero"`

	// IdempotencyKey Makes a repeat of this request harmless.
	IdempotencyKey IdempotencyKey `json:"Idempotency-Key,omitempty,omitzero"`

	// Traceparent A W3C trace context. A started flow, its activities and its webhook join that trace.
	Traceparent Traceparent `json:"traceparent,omitempty,omitzero"`

	// Tracestate The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does.
	Tracestate Tracestate `json:"tracestate,omitempty,omitzero"`
}

// GetFlowParams defines parameters for GetFlow.
type GetFlowParams struct {
	// WaitMs Hold the answer until the flow ends, for at most this long. Check `status` to see whether it did.
	WaitMs WaitMs `form:"wait_ms,omitempty" json:"wait_ms,omitempty,omitzero"`
}

// ListHistoryParams defines parameters for ListHistory.
type ListHistoryParams struct {
	// Order Which come first.
	Order string `form:"order,omitempty" json:"order,omitempty,omitzero"`

	// Step Only this step or item, and whatever is inside it.
	Step string `form:"step,omitempty" json:"step,omitempty,omitzero"`

	// Outline Leave out the items and iterations beneath `step`, or beneath the flow.
	Outline bool `form:"outline,omitempty" json:"outline,omitempty,omitzero"`

	// Type Only entries of this type. Repeat it to allow several.
	Type []string `form:"type,omitempty" json:"type,omitempty,omitzero"`

	// Generation An earlier generation, which is 404 once retention has removed it. Without it the list is of the present
	// one, except that a `cursor` from an earlier one goes on from there when the order is `oldest`.
	Generation int `form:"generation,omitempty" json:"generation,omitempty,omitzero"`

	// Brief Leave out `input` and `output`.
	Brief bool `form:"brief,omitempty" json:"brief,omitempty,omitzero"`

	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// SignalFlowParams defines parameters for SignalFlow.
type SignalFlowParams struct {
	// IdempotencyKey Makes a repeat of this request harmless.
	IdempotencyKey IdempotencyKey `json:"Idempotency-Key,omitempty,omitzero"`
}

// ListFailedItemsParams defines parameters for ListFailedItems.
type ListFailedItemsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListKeysParams defines parameters for ListKeys.
type ListKeysParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListLimitsParams defines parameters for ListLimits.
type ListLimitsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// GetLimitParams defines parameters for GetLimit.
type GetLimitParams struct {
	// Key Show only this key.
	Key string `form:"key,omitempty" json:"key,omitempty,omitzero"`

	// Match Show only the keys that contain this, in either case. The totals stay those of all keys.
	Match string `form:"match,omitempty" json:"match,omitempty,omitzero"`

	// Cursor The `next_cursor` of an earlier answer, for the keys after those.
	Cursor string `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListNamespacesParams defines parameters for ListNamespaces.
type ListNamespacesParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListOperationsParams defines parameters for ListOperations.
type ListOperationsParams struct {
	Status OperationStatus `form:"status,omitempty" json:"status,omitempty,omitzero"`

	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// CreateOperationParams defines parameters for CreateOperation.
type CreateOperationParams struct {
	// IdempotencyKey Makes a repeat of this request harmless.
	IdempotencyKey IdempotencyKey `json:"Idempotency-Key,omitempty,omitzero"`
}

// ListSchedulesParams defines parameters for ListSchedules.
type ListSchedulesParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListSecretsParams defines parameters for ListSecrets.
type ListSecretsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// ListSourcesParams defines parameters for ListSources.
type ListSourcesParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// PutSourceParams defines parameters for PutSource.
type PutSourceParams struct {
	// DryRun Check the source and store nothing. The answer is 200, with an empty `url` if the source is new.
	DryRun bool `form:"dry_run,omitempty" json:"dry_run,omitempty,omitzero"`
}

// GetStatsParams defines parameters for GetStats.
type GetStatsParams struct {
	// WindowMs How far back to look, from a minute to 30 days.
	WindowMs int64 `form:"window_ms,omitempty" json:"window_ms,omitempty,omitzero"`

	// Definition Only flows of this definition. It does not narrow the tasks, deliveries and schedules.
	Definition string `form:"definition,omitempty" json:"definition,omitempty,omitzero"`
}

// ListTriggersParams defines parameters for ListTriggers.
type ListTriggersParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// PutTriggerParams defines parameters for PutTrigger.
type PutTriggerParams struct {
	// DryRun Check the trigger and store nothing. The answer is 200, with the trigger as it would be.
	DryRun bool `form:"dry_run,omitempty" json:"dry_run,omitempty,omitzero"`
}

// ListWindowsParams defines parameters for ListWindows.
type ListWindowsParams struct {
	// Limit The most items to return.
	Limit PageLimit `form:"limit,omitempty" json:"limit,omitempty,omitzero"`

	// Cursor The `next_cursor` of the page before.
	Cursor Cursor `form:"cursor,omitempty" json:"cursor,omitempty,omitzero"`
}

// FlowEndedParams defines parameters for FlowEnded.
type FlowEndedParams struct {
	// WebhookID The same on every attempt, so use it to drop repeats.
	WebhookID string `json:"webhook-id"`

	// WebhookTimestamp When this attempt was sent, in epoch seconds.
	WebhookTimestamp string `json:"webhook-timestamp"`

	// WebhookSignature `v1,` and an HMAC in base64. For a day after a rotation there are two, with a space between.
	WebhookSignature string `json:"webhook-signature"`

	// Traceparent A W3C trace context. A started flow, its activities and its webhook join that trace.
	Traceparent Traceparent `json:"traceparent,omitempty,omitzero"`

	// Tracestate The vendors' part of a W3C trace context. Up to 512 bytes of it go wherever `traceparent` does.
	Tracestate Tracestate `json:"tracestate,omitempty,omitzero"`
}

// ListAudit calls GET /v1/audit: list who changed what.
// params may be nil.
func (c *Client) ListAudit(ctx context.Context, params *ListAuditParams) (*AuditList, error) {
	r := newRequest("GET", "/v1/audit")
	if params == nil {
		params = &ListAuditParams{}
	}
	r.setQuery("action", params.Action)
	r.setQuery("target", params.Target)
	r.setQuery("key", params.Key)
	r.setQuery("after", params.After)
	r.setQuery("before", params.Before)
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[AuditList](ctx, c, r)
}

// ListBlockedKeys calls GET /v1/blocked-keys: list spent budget keys and open breakers.
// params may be nil.
func (c *Client) ListBlockedKeys(ctx context.Context, params *ListBlockedKeysParams) (*BlockedKeyList, error) {
	r := newRequest("GET", "/v1/blocked-keys")
	if params == nil {
		params = &ListBlockedKeysParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[BlockedKeyList](ctx, c, r)
}

// ListBudgets calls GET /v1/budgets: list budgets.
// params may be nil.
func (c *Client) ListBudgets(ctx context.Context, params *ListBudgetsParams) (*BudgetList, error) {
	r := newRequest("GET", "/v1/budgets")
	if params == nil {
		params = &ListBudgetsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[BudgetList](ctx, c, r)
}

// DeleteBudget calls DELETE /v1/budgets/{name}: delete a budget.
func (c *Client) DeleteBudget(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/budgets/{name}", name)
	return c.perform(ctx, r)
}

// GetBudget calls GET /v1/budgets/{name}: get a budget, with its usage.
// params may be nil.
func (c *Client) GetBudget(ctx context.Context, name Name, params *GetBudgetParams) (*Budget, error) {
	r := newRequest("GET", "/v1/budgets/{name}", name)
	if params == nil {
		params = &GetBudgetParams{}
	}
	r.setQuery("key", params.Key)
	r.setQuery("match", params.Match)
	r.setQuery("cursor", params.Cursor)
	return fetch[Budget](ctx, c, r)
}

// PutBudget calls PUT /v1/budgets/{name}: create or replace a budget.
// It also reports whether it created something.
func (c *Client) PutBudget(ctx context.Context, name Name, body BudgetSpec) (*Budget, bool, error) {
	r := newRequest("PUT", "/v1/budgets/{name}", name)
	r.body = body
	return create[Budget](ctx, c, r)
}

// ListConnections calls GET /v1/connections: list connections.
// params may be nil.
func (c *Client) ListConnections(ctx context.Context, params *ListConnectionsParams) (*ConnectionList, error) {
	r := newRequest("GET", "/v1/connections")
	if params == nil {
		params = &ListConnectionsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[ConnectionList](ctx, c, r)
}

// DeleteConnection calls DELETE /v1/connections/{name}: delete a connection.
func (c *Client) DeleteConnection(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/connections/{name}", name)
	return c.perform(ctx, r)
}

// GetConnection calls GET /v1/connections/{name}: get a connection, without its token.
func (c *Client) GetConnection(ctx context.Context, name Name) (*Connection, error) {
	r := newRequest("GET", "/v1/connections/{name}", name)
	return fetch[Connection](ctx, c, r)
}

// PutConnection calls PUT /v1/connections/{name}: create or replace a connection.
// It also reports whether it created something.
// params may be nil.
func (c *Client) PutConnection(ctx context.Context, name Name, body ConnectionSpec, params *PutConnectionParams) (*Connection, bool, error) {
	r := newRequest("PUT", "/v1/connections/{name}", name)
	r.body = body
	if params == nil {
		params = &PutConnectionParams{}
	}
	r.setQuery("dry_run", params.DryRun)
	return create[Connection](ctx, c, r)
}

// ListDefinitions calls GET /v1/definitions: list definitions.
// params may be nil.
func (c *Client) ListDefinitions(ctx context.Context, params *ListDefinitionsParams) (*DefinitionList, error) {
	r := newRequest("GET", "/v1/definitions")
	if params == nil {
		params = &ListDefinitionsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[DefinitionList](ctx, c, r)
}

// DeleteDefinition calls DELETE /v1/definitions/{name}: delete a definition.
func (c *Client) DeleteDefinition(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/definitions/{name}", name)
	return c.perform(ctx, r)
}

// GetDefinition calls GET /v1/definitions/{name}: get a definition.
// params may be nil.
func (c *Client) GetDefinition(ctx context.Context, name Name, params *GetDefinitionParams) (*Definition, error) {
	r := newRequest("GET", "/v1/definitions/{name}", name)
	if params == nil {
		params = &GetDefinitionParams{}
	}
	r.setQuery("version", params.Version)
	r.setQuery("warnings", params.Warnings)
	return fetch[Definition](ctx, c, r)
}

// PutDefinition calls PUT /v1/definitions/{name}: register a definition.
// It also reports whether it created something.
// params may be nil.
func (c *Client) PutDefinition(ctx context.Context, name Name, body DefinitionBody, params *PutDefinitionParams) (*DefinitionVersion, bool, error) {
	r := newRequest("PUT", "/v1/definitions/{name}", name)
	r.body = body
	if params == nil {
		params = &PutDefinitionParams{}
	}
	r.setQuery("dry_run", params.DryRun)
	return create[DefinitionVersion](ctx, c, r)
}

// PauseDefinition calls POST /v1/definitions/{name}/pause: pause a definition.
func (c *Client) PauseDefinition(ctx context.Context, name Name) (*DefinitionPause, error) {
	r := newRequest("POST", "/v1/definitions/{name}/pause", name)
	r.repeatable = true
	return fetch[DefinitionPause](ctx, c, r)
}

// ResumeDefinition calls POST /v1/definitions/{name}/resume: resume a definition.
func (c *Client) ResumeDefinition(ctx context.Context, name Name) (*DefinitionPause, error) {
	r := newRequest("POST", "/v1/definitions/{name}/resume", name)
	r.repeatable = true
	return fetch[DefinitionPause](ctx, c, r)
}

// ListDefinitionVersions calls GET /v1/definitions/{name}/versions: list a definition's versions.
// params may be nil.
func (c *Client) ListDefinitionVersions(ctx context.Context, name Name, params *ListDefinitionVersionsParams) (*DefinitionList, error) {
	r := newRequest("GET", "/v1/definitions/{name}/versions", name)
	if params == nil {
		params = &ListDefinitionVersionsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[DefinitionList](ctx, c, r)
}

// ListDeliveries calls GET /v1/deliveries: list webhook deliveries.
// params may be nil.
func (c *Client) ListDeliveries(ctx context.Context, params *ListDeliveriesParams) (*DeliveryList, error) {
	r := newRequest("GET", "/v1/deliveries")
	if params == nil {
		params = &ListDeliveriesParams{}
	}
	r.setQuery("flow_id", params.FlowID)
	r.setQuery("status", params.Status)
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[DeliveryList](ctx, c, r)
}

// GetDelivery calls GET /v1/deliveries/{id}: get a delivery.
func (c *Client) GetDelivery(ctx context.Context, id DeliveryID) (*Delivery, error) {
	r := newRequest("GET", "/v1/deliveries/{id}", id)
	return fetch[Delivery](ctx, c, r)
}

// ResendDelivery calls POST /v1/deliveries/{id}/resend: send a delivery again.
func (c *Client) ResendDelivery(ctx context.Context, id DeliveryID) (*Delivery, error) {
	r := newRequest("POST", "/v1/deliveries/{id}/resend", id)
	return fetch[Delivery](ctx, c, r)
}

// PublishEvents calls POST /v1/event-batches: publish up to 1,000 events.
func (c *Client) PublishEvents(ctx context.Context, body EventBatch) (*BatchResult, error) {
	r := newRequest("POST", "/v1/event-batches")
	r.body = body
	return fetch[BatchResult](ctx, c, r)
}

// ListEvents calls GET /v1/events: list events.
// params may be nil.
func (c *Client) ListEvents(ctx context.Context, params *ListEventsParams) (*EventList, error) {
	r := newRequest("GET", "/v1/events")
	if params == nil {
		params = &ListEventsParams{}
	}
	r.setQuery("name", params.Name)
	r.setQuery("key", params.Key)
	r.setQuery("after", params.After)
	r.setQuery("before", params.Before)
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[EventList](ctx, c, r)
}

// PublishEvent calls POST /v1/events: publish an event.
// It also reports whether it created something.
func (c *Client) PublishEvent(ctx context.Context, body NewEvent) (*PublishedEvent, bool, error) {
	r := newRequest("POST", "/v1/events")
	r.body = body
	return create[PublishedEvent](ctx, c, r)
}

// GetEvent calls GET /v1/events/{id}: get an event and what it did.
func (c *Client) GetEvent(ctx context.Context, id string) (*EventDetail, error) {
	r := newRequest("GET", "/v1/events/{id}", id)
	return fetch[EventDetail](ctx, c, r)
}

// StartFlows calls POST /v1/flow-batches: start up to 1,000 flows.
// params may be nil.
func (c *Client) StartFlows(ctx context.Context, body Batch, params *StartFlowsParams) (*BatchResult, error) {
	r := newRequest("POST", "/v1/flow-batches")
	r.body = body
	if params == nil {
		params = &StartFlowsParams{}
	}
	r.setHeader("traceparent", params.Traceparent)
	r.setHeader("tracestate", params.Tracestate)
	return fetch[BatchResult](ctx, c, r)
}

// CountFlows calls GET /v1/flow-counts: count flows, by group.
// params may be nil.
func (c *Client) CountFlows(ctx context.Context, params *CountFlowsParams) (*FlowCounts, error) {
	r := newRequest("GET", "/v1/flow-counts")
	if params == nil {
		params = &CountFlowsParams{}
	}
	r.setQuery("group_by", params.GroupBy)
	r.setQuery("status", params.Status)
	r.setQuery("definition", params.Definition)
	r.setQuery("label", params.Label)
	r.setQuery("parent", params.Parent)
	r.setQuery("id_prefix", params.IDPrefix)
	r.setQuery("created_after", params.CreatedAfter)
	r.setQuery("created_before", params.CreatedBefore)
	r.setQuery("live", params.Live)
	r.setQuery("version", params.Version)
	r.setQuery("id_contains", params.IDContains)
	r.setQuery("error_category", params.ErrorCategory)
	r.setQuery("step", params.Step)
	r.setQuery("waiting", params.Waiting)
	r.setQuery("activity", params.Activity)
	r.setQuery("blocked_by", params.BlockedBy)
	r.setQuery("finished_after", params.FinishedAfter)
	r.setQuery("finished_before", params.FinishedBefore)
	return fetch[FlowCounts](ctx, c, r)
}

// ListFlows calls GET /v1/flows: list flows.
// params may be nil.
func (c *Client) ListFlows(ctx context.Context, params *ListFlowsParams) (*FlowList, error) {
	r := newRequest("GET", "/v1/flows")
	if params == nil {
		params = &ListFlowsParams{}
	}
	r.setQuery("status", params.Status)
	r.setQuery("definition", params.Definition)
	r.setQuery("label", params.Label)
	r.setQuery("parent", params.Parent)
	r.setQuery("id_prefix", params.IDPrefix)
	r.setQuery("created_after", params.CreatedAfter)
	r.setQuery("created_before", params.CreatedBefore)
	r.setQuery("live", params.Live)
	r.setQuery("version", params.Version)
	r.setQuery("id_contains", params.IDContains)
	r.setQuery("error_category", params.ErrorCategory)
	r.setQuery("step", params.Step)
	r.setQuery("waiting", params.Waiting)
	r.setQuery("activity", params.Activity)
	r.setQuery("blocked_by", params.BlockedBy)
	r.setQuery("finished_after", params.FinishedAfter)
	r.setQuery("finished_before", params.FinishedBefore)
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[FlowList](ctx, c, r)
}

// StartFlow calls POST /v1/flows: start a flow.
// It also reports whether it created something.
// params may be nil.
func (c *Client) StartFlow(ctx context.Context, body Start, params *StartFlowParams) (*Flow, bool, error) {
	r := newRequest("POST", "/v1/flows")
	r.body = body
	if params == nil {
		params = &StartFlowParams{}
	}
	r.setQuery("wait_ms", params.WaitMs)
	r.setIdempotencyKey(params.IdempotencyKey)
	r.setHeader("traceparent", params.Traceparent)
	r.setHeader("tracestate", params.Tracestate)
	return create[Flow](ctx, c, r)
}

// DeleteFlow calls DELETE /v1/flows/{id}: erase an ended flow and its descendants.
func (c *Client) DeleteFlow(ctx context.Context, id FlowID) error {
	r := newRequest("DELETE", "/v1/flows/{id}", id)
	return c.perform(ctx, r)
}

// GetFlow calls GET /v1/flows/{id}: get a flow.
// params may be nil.
func (c *Client) GetFlow(ctx context.Context, id FlowID, params *GetFlowParams) (*Flow, error) {
	r := newRequest("GET", "/v1/flows/{id}", id)
	if params == nil {
		params = &GetFlowParams{}
	}
	r.setQuery("wait_ms", params.WaitMs)
	return fetch[Flow](ctx, c, r)
}

// CancelFlow calls POST /v1/flows/{id}/cancel: cancel a flow.
func (c *Client) CancelFlow(ctx context.Context, id FlowID, body Cancel) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/cancel", id)
	r.body = body
	r.repeatable = true
	return fetch[Flow](ctx, c, r)
}

// ListHistory calls GET /v1/flows/{id}/history: list what happened in a flow.
// params may be nil.
func (c *Client) ListHistory(ctx context.Context, id FlowID, params *ListHistoryParams) (*HistoryList, error) {
	r := newRequest("GET", "/v1/flows/{id}/history", id)
	if params == nil {
		params = &ListHistoryParams{}
	}
	r.setQuery("order", params.Order)
	r.setQuery("step", params.Step)
	r.setQuery("outline", params.Outline)
	r.setQuery("type", params.Type)
	r.setQuery("generation", params.Generation)
	r.setQuery("brief", params.Brief)
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[HistoryList](ctx, c, r)
}

// MigrateFlow calls POST /v1/flows/{id}/migrate: move a live flow to another version.
func (c *Client) MigrateFlow(ctx context.Context, id FlowID, body Migration) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/migrate", id)
	r.body = body
	r.repeatable = true
	return fetch[Flow](ctx, c, r)
}

// PauseFlow calls POST /v1/flows/{id}/pause: pause a flow.
func (c *Client) PauseFlow(ctx context.Context, id FlowID) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/pause", id)
	r.repeatable = true
	return fetch[Flow](ctx, c, r)
}

// ReplayFlow calls POST /v1/flows/{id}/replay: run an ended flow again.
func (c *Client) ReplayFlow(ctx context.Context, id FlowID, body Replay) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/replay", id)
	r.body = body
	return fetch[Flow](ctx, c, r)
}

// PlanReplay calls POST /v1/flows/{id}/replay-plan: list the steps that a replay would run again.
func (c *Client) PlanReplay(ctx context.Context, id FlowID, body Replay) (*ReplayPlan, error) {
	r := newRequest("POST", "/v1/flows/{id}/replay-plan", id)
	r.body = body
	r.repeatable = true
	return fetch[ReplayPlan](ctx, c, r)
}

// ResumeFlow calls POST /v1/flows/{id}/resume: resume a paused flow.
func (c *Client) ResumeFlow(ctx context.Context, id FlowID) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/resume", id)
	r.repeatable = true
	return fetch[Flow](ctx, c, r)
}

// SignalFlow calls POST /v1/flows/{id}/signals/{name}: send a signal.
// params may be nil.
func (c *Client) SignalFlow(ctx context.Context, id FlowID, name string, body Payload, params *SignalFlowParams) error {
	r := newRequest("POST", "/v1/flows/{id}/signals/{name}", id, name)
	r.body = body
	if params == nil {
		params = &SignalFlowParams{}
	}
	r.setIdempotencyKey(params.IdempotencyKey)
	return c.perform(ctx, r)
}

// GetFlowState calls GET /v1/flows/{id}/state: see where a flow stands.
func (c *Client) GetFlowState(ctx context.Context, id FlowID) (*FlowState, error) {
	r := newRequest("GET", "/v1/flows/{id}/state", id)
	return fetch[FlowState](ctx, c, r)
}

// CompleteStep calls POST /v1/flows/{id}/steps/{path}/complete: end a step of a live flow with a value.
func (c *Client) CompleteStep(ctx context.Context, id FlowID, path StepPath, body StepCompletion) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/steps/{path}/complete", id, path)
	r.body = body
	return fetch[Flow](ctx, c, r)
}

// FailStep calls POST /v1/flows/{id}/steps/{path}/fail: fail a step of a live flow.
func (c *Client) FailStep(ctx context.Context, id FlowID, path StepPath, body StepFailure) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/steps/{path}/fail", id, path)
	r.body = body
	return fetch[Flow](ctx, c, r)
}

// ListFailedItems calls GET /v1/flows/{id}/steps/{path}/failed-items: list the failed items of a for_each.
// params may be nil.
func (c *Client) ListFailedItems(ctx context.Context, id FlowID, path StepPath, params *ListFailedItemsParams) (*FailedItemList, error) {
	r := newRequest("GET", "/v1/flows/{id}/steps/{path}/failed-items", id, path)
	if params == nil {
		params = &ListFailedItemsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[FailedItemList](ctx, c, r)
}

// CountItems calls GET /v1/flows/{id}/steps/{path}/item-counts: count the items of a for_each.
func (c *Client) CountItems(ctx context.Context, id FlowID, path StepPath) (*ItemCounts, error) {
	r := newRequest("GET", "/v1/flows/{id}/steps/{path}/item-counts", id, path)
	return fetch[ItemCounts](ctx, c, r)
}

// RetryStep calls POST /v1/flows/{id}/steps/{path}/retry: end a step's backoff or deferral now.
func (c *Client) RetryStep(ctx context.Context, id FlowID, path StepPath) (*Flow, error) {
	r := newRequest("POST", "/v1/flows/{id}/steps/{path}/retry", id, path)
	return fetch[Flow](ctx, c, r)
}

// ListKeys calls GET /v1/keys: list this namespace's keys.
// params may be nil.
func (c *Client) ListKeys(ctx context.Context, params *ListKeysParams) (*KeyList, error) {
	r := newRequest("GET", "/v1/keys")
	if params == nil {
		params = &ListKeysParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[KeyList](ctx, c, r)
}

// CreateKey calls POST /v1/keys: create a key in this namespace.
func (c *Client) CreateKey(ctx context.Context, body NewKey) (*CreatedKey, error) {
	r := newRequest("POST", "/v1/keys")
	r.body = body
	return fetch[CreatedKey](ctx, c, r)
}

// RevokeKey calls DELETE /v1/keys/{name}: revoke a key.
func (c *Client) RevokeKey(ctx context.Context, name string) error {
	r := newRequest("DELETE", "/v1/keys/{name}", name)
	return c.perform(ctx, r)
}

// AwaitSteps calls POST /v1/leases/{lease}/await: suspend a task until steps have ended.
func (c *Client) AwaitSteps(ctx context.Context, lease Lease, body Await) error {
	r := newRequest("POST", "/v1/leases/{lease}/await", lease)
	r.body = body
	r.repeatable = true
	return c.perform(ctx, r)
}

// SaveCheckpoint calls POST /v1/leases/{lease}/checkpoint: save a value for later claims of this task.
func (c *Client) SaveCheckpoint(ctx context.Context, lease Lease, body NewCheckpoint) (*Checkpoint, error) {
	r := newRequest("POST", "/v1/leases/{lease}/checkpoint", lease)
	r.body = body
	r.repeatable = true
	return fetch[Checkpoint](ctx, c, r)
}

// CompleteTask calls POST /v1/leases/{lease}/complete: end a task with its output.
func (c *Client) CompleteTask(ctx context.Context, lease Lease, body Completion) error {
	r := newRequest("POST", "/v1/leases/{lease}/complete", lease)
	r.body = body
	r.repeatable = true
	return c.perform(ctx, r)
}

// DeferTask calls POST /v1/leases/{lease}/defer: hand a task back until later.
func (c *Client) DeferTask(ctx context.Context, lease Lease, body Deferral) error {
	r := newRequest("POST", "/v1/leases/{lease}/defer", lease)
	r.body = body
	r.repeatable = true
	return c.perform(ctx, r)
}

// FailTask calls POST /v1/leases/{lease}/fail: end an attempt with a failure.
func (c *Client) FailTask(ctx context.Context, lease Lease, body TaskFailure) error {
	r := newRequest("POST", "/v1/leases/{lease}/fail", lease)
	r.body = body
	r.repeatable = true
	return c.perform(ctx, r)
}

// AppendFrames calls POST /v1/leases/{lease}/frames: append to the flow's stream.
func (c *Client) AppendFrames(ctx context.Context, lease Lease, body Frames) error {
	r := newRequest("POST", "/v1/leases/{lease}/frames", lease)
	r.body = body
	r.repeatable = true
	return c.perform(ctx, r)
}

// HeartbeatTask calls POST /v1/leases/{lease}/heartbeat: renew a lease.
func (c *Client) HeartbeatTask(ctx context.Context, lease Lease, body Heartbeat) (*Renewal, error) {
	r := newRequest("POST", "/v1/leases/{lease}/heartbeat", lease)
	r.body = body
	r.repeatable = true
	return fetch[Renewal](ctx, c, r)
}

// ReleaseTask calls POST /v1/leases/{lease}/release: hand a task back.
func (c *Client) ReleaseTask(ctx context.Context, lease Lease, body Release) error {
	r := newRequest("POST", "/v1/leases/{lease}/release", lease)
	r.body = body
	r.repeatable = true
	return c.perform(ctx, r)
}

// ListLimits calls GET /v1/limits: list limits.
// params may be nil.
func (c *Client) ListLimits(ctx context.Context, params *ListLimitsParams) (*LimitList, error) {
	r := newRequest("GET", "/v1/limits")
	if params == nil {
		params = &ListLimitsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[LimitList](ctx, c, r)
}

// DeleteLimit calls DELETE /v1/limits/{name}: delete a limit.
func (c *Client) DeleteLimit(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/limits/{name}", name)
	return c.perform(ctx, r)
}

// GetLimit calls GET /v1/limits/{name}: get a limit, with its use and waiters by key.
// params may be nil.
func (c *Client) GetLimit(ctx context.Context, name Name, params *GetLimitParams) (*Limit, error) {
	r := newRequest("GET", "/v1/limits/{name}", name)
	if params == nil {
		params = &GetLimitParams{}
	}
	r.setQuery("key", params.Key)
	r.setQuery("match", params.Match)
	r.setQuery("cursor", params.Cursor)
	return fetch[Limit](ctx, c, r)
}

// PutLimit calls PUT /v1/limits/{name}: create or replace a limit.
// It also reports whether it created something.
func (c *Client) PutLimit(ctx context.Context, name Name, body LimitSpec) (*Limit, bool, error) {
	r := newRequest("PUT", "/v1/limits/{name}", name)
	r.body = body
	return create[Limit](ctx, c, r)
}

// ReleaseLimit calls POST /v1/limits/{name}/release: close a key's breaker and end its hold-back.
func (c *Client) ReleaseLimit(ctx context.Context, name Name, body LimitRelease) (*Limit, error) {
	r := newRequest("POST", "/v1/limits/{name}/release", name)
	r.body = body
	r.repeatable = true
	return fetch[Limit](ctx, c, r)
}

// ListNamespaces calls GET /v1/namespaces: list namespaces.
// params may be nil.
func (c *Client) ListNamespaces(ctx context.Context, params *ListNamespacesParams) (*NamespaceList, error) {
	r := newRequest("GET", "/v1/namespaces")
	if params == nil {
		params = &ListNamespacesParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[NamespaceList](ctx, c, r)
}

// CreateNamespace calls POST /v1/namespaces: create a namespace.
func (c *Client) CreateNamespace(ctx context.Context, body NewNamespace) (*CreatedNamespace, error) {
	r := newRequest("POST", "/v1/namespaces")
	r.body = body
	return fetch[CreatedNamespace](ctx, c, r)
}

// ListOperations calls GET /v1/operations: list operations.
// params may be nil.
func (c *Client) ListOperations(ctx context.Context, params *ListOperationsParams) (*OperationList, error) {
	r := newRequest("GET", "/v1/operations")
	if params == nil {
		params = &ListOperationsParams{}
	}
	r.setQuery("status", params.Status)
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[OperationList](ctx, c, r)
}

// CreateOperation calls POST /v1/operations: act on many flows.
// It also reports whether it created something.
// params may be nil.
func (c *Client) CreateOperation(ctx context.Context, body NewOperation, params *CreateOperationParams) (*Operation, bool, error) {
	r := newRequest("POST", "/v1/operations")
	r.body = body
	if params == nil {
		params = &CreateOperationParams{}
	}
	r.setIdempotencyKey(params.IdempotencyKey)
	return create[Operation](ctx, c, r)
}

// GetOperation calls GET /v1/operations/{id}: show an operation's progress.
func (c *Client) GetOperation(ctx context.Context, id OperationID) (*Operation, error) {
	r := newRequest("GET", "/v1/operations/{id}", id)
	return fetch[Operation](ctx, c, r)
}

// CancelOperation calls POST /v1/operations/{id}/cancel: stop an operation.
func (c *Client) CancelOperation(ctx context.Context, id OperationID) (*Operation, error) {
	r := newRequest("POST", "/v1/operations/{id}/cancel", id)
	r.repeatable = true
	return fetch[Operation](ctx, c, r)
}

// PreviewSchedule calls POST /v1/schedule-previews: see when a cron expression fires.
func (c *Client) PreviewSchedule(ctx context.Context, body Preview) (*PreviewResult, error) {
	r := newRequest("POST", "/v1/schedule-previews")
	r.body = body
	r.repeatable = true
	return fetch[PreviewResult](ctx, c, r)
}

// ListSchedules calls GET /v1/schedules: list schedules.
// params may be nil.
func (c *Client) ListSchedules(ctx context.Context, params *ListSchedulesParams) (*ScheduleList, error) {
	r := newRequest("GET", "/v1/schedules")
	if params == nil {
		params = &ListSchedulesParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[ScheduleList](ctx, c, r)
}

// DeleteSchedule calls DELETE /v1/schedules/{name}: delete a schedule.
func (c *Client) DeleteSchedule(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/schedules/{name}", name)
	return c.perform(ctx, r)
}

// GetSchedule calls GET /v1/schedules/{name}: get a schedule.
func (c *Client) GetSchedule(ctx context.Context, name Name) (*Schedule, error) {
	r := newRequest("GET", "/v1/schedules/{name}", name)
	return fetch[Schedule](ctx, c, r)
}

// PutSchedule calls PUT /v1/schedules/{name}: create or replace a schedule.
// It also reports whether it created something.
func (c *Client) PutSchedule(ctx context.Context, name Name, body ScheduleSpec) (*Schedule, bool, error) {
	r := newRequest("PUT", "/v1/schedules/{name}", name)
	r.body = body
	return create[Schedule](ctx, c, r)
}

// RunSchedule calls POST /v1/schedules/{name}/run: start a schedule's flow now.
// It also reports whether it created something.
func (c *Client) RunSchedule(ctx context.Context, name Name) (*Flow, bool, error) {
	r := newRequest("POST", "/v1/schedules/{name}/run", name)
	return create[Flow](ctx, c, r)
}

// GetSecretKey calls GET /v1/secret-key: see how far a rotation of the secret key has come.
func (c *Client) GetSecretKey(ctx context.Context) (*SecretKeyStatus, error) {
	r := newRequest("GET", "/v1/secret-key")
	return fetch[SecretKeyStatus](ctx, c, r)
}

// ListSecrets calls GET /v1/secrets: list secrets, without their values.
// params may be nil.
func (c *Client) ListSecrets(ctx context.Context, params *ListSecretsParams) (*SecretList, error) {
	r := newRequest("GET", "/v1/secrets")
	if params == nil {
		params = &ListSecretsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[SecretList](ctx, c, r)
}

// DeleteSecret calls DELETE /v1/secrets/{name}: delete a secret.
func (c *Client) DeleteSecret(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/secrets/{name}", name)
	return c.perform(ctx, r)
}

// GetSecret calls GET /v1/secrets/{name}: get a secret, without its value.
func (c *Client) GetSecret(ctx context.Context, name Name) (*Secret, error) {
	r := newRequest("GET", "/v1/secrets/{name}", name)
	return fetch[Secret](ctx, c, r)
}

// PutSecret calls PUT /v1/secrets/{name}: create or replace a secret.
// It also reports whether it created something.
func (c *Client) PutSecret(ctx context.Context, name Name, body SecretValue) (*Secret, bool, error) {
	r := newRequest("PUT", "/v1/secrets/{name}", name)
	r.body = body
	return create[Secret](ctx, c, r)
}

// ListSources calls GET /v1/sources: list sources.
// params may be nil.
func (c *Client) ListSources(ctx context.Context, params *ListSourcesParams) (*SourceList, error) {
	r := newRequest("GET", "/v1/sources")
	if params == nil {
		params = &ListSourcesParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[SourceList](ctx, c, r)
}

// DeleteSource calls DELETE /v1/sources/{name}: delete a source.
func (c *Client) DeleteSource(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/sources/{name}", name)
	return c.perform(ctx, r)
}

// GetSource calls GET /v1/sources/{name}: get a source.
func (c *Client) GetSource(ctx context.Context, name Name) (*Source, error) {
	r := newRequest("GET", "/v1/sources/{name}", name)
	return fetch[Source](ctx, c, r)
}

// PutSource calls PUT /v1/sources/{name}: create or replace a source.
// It also reports whether it created something.
// params may be nil.
func (c *Client) PutSource(ctx context.Context, name Name, body SourceSpec, params *PutSourceParams) (*Source, bool, error) {
	r := newRequest("PUT", "/v1/sources/{name}", name)
	r.body = body
	if params == nil {
		params = &PutSourceParams{}
	}
	r.setQuery("dry_run", params.DryRun)
	return create[Source](ctx, c, r)
}

// GetStats calls GET /v1/stats: get the figures for an overview.
// params may be nil.
func (c *Client) GetStats(ctx context.Context, params *GetStatsParams) (*Stats, error) {
	r := newRequest("GET", "/v1/stats")
	if params == nil {
		params = &GetStatsParams{}
	}
	r.setQuery("window_ms", params.WindowMs)
	r.setQuery("definition", params.Definition)
	return fetch[Stats](ctx, c, r)
}

// ClaimTasks calls POST /v1/tasks/claim: claim tasks.
func (c *Client) ClaimTasks(ctx context.Context, body Claim) (*ClaimResult, error) {
	r := newRequest("POST", "/v1/tasks/claim")
	r.body = body
	return fetch[ClaimResult](ctx, c, r)
}

// ExchangeTasks calls POST /v1/tasks/exchange: send many reports, and claim the next tasks.
func (c *Client) ExchangeTasks(ctx context.Context, body Exchange) (*ExchangeResult, error) {
	r := newRequest("POST", "/v1/tasks/exchange")
	r.body = body
	return fetch[ExchangeResult](ctx, c, r)
}

// ListTriggers calls GET /v1/triggers: list triggers.
// params may be nil.
func (c *Client) ListTriggers(ctx context.Context, params *ListTriggersParams) (*TriggerList, error) {
	r := newRequest("GET", "/v1/triggers")
	if params == nil {
		params = &ListTriggersParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[TriggerList](ctx, c, r)
}

// DeleteTrigger calls DELETE /v1/triggers/{name}: delete a trigger.
func (c *Client) DeleteTrigger(ctx context.Context, name Name) error {
	r := newRequest("DELETE", "/v1/triggers/{name}", name)
	return c.perform(ctx, r)
}

// GetTrigger calls GET /v1/triggers/{name}: get a trigger.
func (c *Client) GetTrigger(ctx context.Context, name Name) (*Trigger, error) {
	r := newRequest("GET", "/v1/triggers/{name}", name)
	return fetch[Trigger](ctx, c, r)
}

// PutTrigger calls PUT /v1/triggers/{name}: create or replace a trigger.
// It also reports whether it created something.
// params may be nil.
func (c *Client) PutTrigger(ctx context.Context, name Name, body TriggerSpec, params *PutTriggerParams) (*Trigger, bool, error) {
	r := newRequest("PUT", "/v1/triggers/{name}", name)
	r.body = body
	if params == nil {
		params = &PutTriggerParams{}
	}
	r.setQuery("dry_run", params.DryRun)
	return create[Trigger](ctx, c, r)
}

// ListWindows calls GET /v1/triggers/{name}/windows: list a trigger's open windows.
// params may be nil.
func (c *Client) ListWindows(ctx context.Context, name Name, params *ListWindowsParams) (*OpenWindowList, error) {
	r := newRequest("GET", "/v1/triggers/{name}/windows", name)
	if params == nil {
		params = &ListWindowsParams{}
	}
	r.setQuery("limit", params.Limit)
	r.setQuery("cursor", params.Cursor)
	return fetch[OpenWindowList](ctx, c, r)
}

// GetWebhookSecret calls GET /v1/webhook-secret: get the secret that signs this namespace's webhooks.
func (c *Client) GetWebhookSecret(ctx context.Context) (*WebhookSecret, error) {
	r := newRequest("GET", "/v1/webhook-secret")
	return fetch[WebhookSecret](ctx, c, r)
}

// RotateWebhookSecret calls POST /v1/webhook-secret/rotate: replace the webhook secret.
func (c *Client) RotateWebhookSecret(ctx context.Context) (*WebhookSecret, error) {
	r := newRequest("POST", "/v1/webhook-secret/rotate")
	return fetch[WebhookSecret](ctx, c, r)
}

// WhoAmI calls GET /v1/whoami: see your key's namespace and roles.
func (c *Client) WhoAmI(ctx context.Context) (*Identity, error) {
	r := newRequest("GET", "/v1/whoami")
	return fetch[Identity](ctx, c, r)
}

// ListWorkers calls GET /v1/workers: list the workers that asked for work lately.
func (c *Client) ListWorkers(ctx context.Context) (*WorkerList, error) {
	r := newRequest("GET", "/v1/workers")
	return fetch[WorkerList](ctx, c, r)
}
