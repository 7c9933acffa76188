# Code generated from openapi.yaml by sdk/python/generate. DO NOT EDIT.
# fmt: off
"""The JSON shapes of Sluice's API. Each is a plain dict, list or value when the program runs."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


Payload: TypeAlias = "Any"
"""Any JSON value of at most 4 MiB, kept exactly as it is."""


Labels: TypeAlias = "dict[str, str]"
"""Up to 64 names of 128 bytes and values of 1,024, to find flows by."""


Usage: TypeAlias = "dict[str, float]"
"""What has been spent, by dimension. A worker reports the lease's running total, so a repeat counts once."""


Done: TypeAlias = "dict[str, Any]"
"""An empty object."""


class Health(TypedDict):
    status: str


class Problem(TypedDict):
    """An RFC 9457 problem."""
    type: NotRequired[str]
    """Always `about:blank`; `code` tells problems apart."""
    title: str
    """The HTTP status in words."""
    status: int
    code: str
    """Stable, for programs."""
    detail: str
    """The cause and the fix, for people."""
    pointer: NotRequired[str]
    """A JSON pointer to the field at fault."""
    rule: NotRequired[str]
    """With `invalid_flow_id`: `empty`, `too_long`, `too_many_bytes`, `surrounding_space`, `forbidden_character` or `dot_segment`."""
    reason: NotRequired[str]
    """With `lease_lost`: `expired`, `taken_over`, `cancelled`, `timed_out` or `gone`."""
    faults: NotRequired["list[Fault]"]
    """With `invalid_definition`."""
    problems: NotRequired["list[StepProblem]"]
    """With `migration_incompatible`."""


class Fault(TypedDict):
    """One thing that is wrong with a definition."""
    pointer: NotRequired[str]
    line: NotRequired[int]
    message: str


DefinitionBody: TypeAlias = "dict[str, Any]"
"""A definition in the language that `/schemas/definition.json` describes."""


class DefinitionVersion(TypedDict):
    name: str
    version: int
    warnings: NotRequired["list[Fault]"]
    """What is legal in the definition but probably wrong."""
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class DefinitionSummary(TypedDict):
    name: str
    version: int
    description: str
    created_at: str
    paused: NotRequired[bool]
    paused_at: NotRequired[str]
    """Only while it is paused."""


class Definition(TypedDict):
    name: str
    version: int
    description: str
    created_at: str
    paused: NotRequired[bool]
    paused_at: NotRequired[str]
    """Only while it is paused."""
    body: "DefinitionBody"
    source: str
    """The YAML or JSON as it was written, in UTF-8."""
    warnings: NotRequired["list[Fault]"]
    """Only if asked for, and absent if there are none."""
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class DefinitionPause(TypedDict):
    name: str
    paused: bool
    paused_at: NotRequired[str]
    """Only while it is paused."""


class DefinitionList(TypedDict):
    items: "list[DefinitionSummary]"
    next_cursor: str | None


Policy = TypedDict("Policy", {
    "class": NotRequired[Literal["interactive", "standard", "background"]],
    "priority": NotRequired[int],
    "fairness_key": NotRequired[str | None],
    "delay_until": NotRequired[int | None],
    "retry_policy": NotRequired["RetryPolicy | None"],
    "timeout_policy": NotRequired["TimeoutPolicy | None"],
    "max_reclaim_count": NotRequired[int],
    "suspension_policy": NotRequired["SuspensionPolicy | None"],
    "fallback_policy": NotRequired["FallbackPolicy | None"],
    "routing_requirements": NotRequired["RoutingRequirements | None"],
    "budget_ids": NotRequired[list[str]],
    "max_replay_count": NotRequired[int],
    "max_signals_per_execution": NotRequired[int],
    "dedup_window_ms": NotRequired[int],
    "stream_policy": NotRequired["StreamPolicy"],
})
"""How a flow's work is ordered, retried and bounded. A step overrides the start, which overrides the definition,
member by member. A flow shows its policy with the defaults filled in."""


class RetryPolicy(TypedDict):
    """Without one, a step gets a single attempt."""
    max_retries: NotRequired[int]
    """Not counting the first attempt."""
    backoff: NotRequired["Backoff"]
    retryable_categories: NotRequired[list[str]]
    """Empty means every retryable failure."""


class Backoff(TypedDict):
    type: NotRequired[Literal["exponential", "fixed"]]
    delay_ms: NotRequired[int]
    """For `fixed`."""
    initial_delay_ms: NotRequired[int]
    max_delay_ms: NotRequired[int]
    multiplier: NotRequired[float]
    jitter: NotRequired[bool]
    """Wait between half of the delay and all of it."""


class TimeoutPolicy(TypedDict):
    attempt_timeout_ms: NotRequired[int | None]
    """From the claim. 60 s for `http` steps unless set."""
    execution_deadline_ms: NotRequired[int | None]
    """A duration from the flow's creation, or epoch milliseconds from 10¹² up. It covers all waiting."""
    enclosing_deadline_ms: NotRequired[int]
    """Only shown. When one deadline is a duration and the other a time, this is the definition's. Both hold."""
    max_reclaim_count: NotRequired[int | None]
    """The smaller holds when it is also given one level up."""


class SuspensionPolicy(TypedDict):
    default_timeout_ms: NotRequired[int | None]
    """For a `wait` with no timeout of its own."""
    timeout_behavior: NotRequired[Literal["fail", "cancel"]]


class FallbackPolicy(TypedDict):
    tiers: NotRequired["list[Tier]"]
    """Tried in order, each with fresh retries."""


class Tier(TypedDict):
    """One choice of a fallback policy."""
    provider: NotRequired[str]
    model: NotRequired[str]
    timeout_ms: NotRequired[int | None]
    params: NotRequired["Payload"]


class RoutingRequirements(TypedDict):
    required_capabilities: NotRequired[list[str]]
    """The worker must have them all."""
    preferred_locality: NotRequired[str | None]
    """Workers elsewhere get the task only after 2 s."""
    isolation_level: NotRequired[str | None]
    """The worker must have the same."""


class StreamPolicy(TypedDict):
    durability_mode: NotRequired[Literal["buffered", "durable"]]
    retention_maxlen: NotRequired[int]
    """How many frames to keep."""
    retention_ttl_ms: NotRequired[int | None]
    """How long to keep them after the flow's end."""


class Webhook(TypedDict):
    """Where to send the flow's ending."""
    url: str


class Coalesce(TypedDict):
    """In place of `id`. Until the flow with this definition and key has begun, further starts fold into it."""
    key: str
    delay_ms: NotRequired[int]
    """How long a new flow waits for more starts."""


class Start(TypedDict):
    id: NotRequired[str]
    """Generated if absent. At most 400 UTF-16 units and 1,023 bytes, with no `/`, `\\`, `?`, `#` or control
    character and no space at either end."""
    definition: str
    version: NotRequired[int]
    """The newest if absent."""
    input: NotRequired["Payload"]
    input_type: NotRequired[str]
    """A free label for the input's type."""
    webhook: NotRequired["Webhook"]
    policy: NotRequired["Policy"]
    labels: NotRequired["Labels"]
    coalesce: NotRequired["Coalesce"]


class Batch(TypedDict):
    flows: "list[Start]"


class BatchResult(TypedDict):
    items: "list[BatchItem]"


class BatchItem(TypedDict):
    status: int
    """What the request for one start or event would have answered."""
    id: str
    """Empty for a refused one that gave none."""
    problem: NotRequired["Problem"]


Stopping: TypeAlias = "Literal[\"cancelling\", \"failing\"]"
"""Only while a live flow stops its work and compensates, because it was cancelled or a step has failed it."""


class ItemCounts(TypedDict):
    step: str
    total: int
    running: int
    succeeded: int
    failed: int


class FailedItem(TypedDict):
    """An item of a `for_each`. Its error has no `details` or `body`, which are in the history."""
    index: int
    error: "Failure"


class FailedItemList(TypedDict):
    items: "list[FailedItem]"
    next_cursor: str | None


FlowStatus: TypeAlias = "Literal[\"running\", \"paused\", \"completed\", \"failed\", \"cancelled\"]"


class Failure(TypedDict):
    """Why a flow or a step failed."""
    category: str
    message: str
    step: str
    """The path of the step that failed. Empty when the flow as a whole did."""
    details: NotRequired["Payload"]
    status: NotRequired[int]
    """The status that an `http` step was answered with."""
    body: NotRequired["Payload"]
    compensation_failures: NotRequired["list[Failure]"]


class Wait(TypedDict):
    """One thing that a flow is waiting for."""
    step: str
    """Empty when the flow as a whole waits."""
    reason: Literal["delay", "sleep", "signal", "event", "child", "retry", "deferred", "limit", "budget", "queued", "no_worker", "running", "paused"]
    """`no_worker`: the task is ready, but no matching worker has asked for work in the last minute.
    `paused`: the flow's definition is paused."""
    detail: str
    options: NotRequired["list[WaitOption]"]
    """What would end a wait for an event, or for `any` of several things. A list of flows leaves it out."""
    since: str
    until: NotRequired[str]


class WaitOption(TypedDict):
    """Either a signal's name, or an event's name and key. An empty key is left out."""
    signal: NotRequired[str]
    event: NotRequired[str]
    key: NotRequired[str]


class Flow(TypedDict):
    id: str
    definition: str
    version: int
    status: "FlowStatus"
    input: "Payload"
    input_type: NotRequired[str]
    output: "Payload"
    error: "Failure | None"
    stopping: NotRequired["Stopping"]
    uncompensated: NotRequired[list[str]]
    """The first 100 of its own steps whose compensation a forced cancel skipped or abandoned. Absent if there are none."""
    compensation_failures: NotRequired["list[Failure]"]
    """The first 100 compensations that have failed, whatever the flow's status. Absent if none has."""
    policy: "Policy"
    labels: "Labels"
    webhook: "Webhook | None"
    parent: str | None
    """The id of the flow that started this one."""
    progress: dict[str, Any] | None
    """By step path, a `for_each`'s `{step, total, running, succeeded, failed}` or what a worker last sent with a
    heartbeat."""
    generation: NotRequired[int]
    """From 1. Each `continue` step raises it, and sets `version` and `input`."""
    summary: NotRequired["Payload"]
    """What an `annotate` step last gave, or null."""
    waiting_on: "list[Wait]"
    """A wide flow shows only its first waits."""
    replays: int
    passed_over: NotRequired[list[str]]
    """Only in the answer to a migration: steps that were added behind the flow, and do not run. It names up to 100
    items or iterations of each, and 1,000 in all."""
    unread_signals: NotRequired[int]
    """How many signals no wait had taken when it ended. Absent if none."""
    stream_url: str
    """The flow's stream, for a browser with no key."""
    created_at: str
    finished_at: str | None


class FlowState(TypedDict):
    """The members of a flow that change as it runs."""
    status: "FlowStatus"
    stopping: NotRequired["Stopping"]
    generation: NotRequired[int]
    summary: NotRequired["Payload"]
    progress: dict[str, Any]
    waiting_on: "list[Wait]"


class FlowSummary(TypedDict):
    """A flow without its payloads."""
    id: str
    definition: str
    version: int
    status: "FlowStatus"
    labels: "Labels"
    parent: str | None
    replays: int
    created_at: str
    finished_at: str | None
    error: NotRequired["Failure | None"]
    """Only the category, the step and the first 256 bytes of the message."""
    waiting_on: NotRequired["list[Wait]"]
    """The first three waits, with 256 bytes of each detail."""


class FlowFilter(TypedDict):
    """The filters of a list of flows, as an object. A flow must pass every one. A member that is null, empty or `false`
    is refused, and so is a filter with no member."""
    status: NotRequired["FlowStatus"]
    live: NotRequired[bool]
    definition: NotRequired[str]
    version: NotRequired[int]
    labels: NotRequired["Labels"]
    parent: NotRequired[str]
    id_prefix: NotRequired[str]
    id_contains: NotRequired[str]
    error_category: NotRequired[str]
    step: NotRequired[str]
    waiting: NotRequired[str]
    activity: NotRequired[str]
    blocked_by: NotRequired[str]
    created_after: NotRequired[str]
    created_before: NotRequired[str]
    finished_after: NotRequired[str]
    finished_before: NotRequired[str]


class FlowCounts(TypedDict):
    items: "list[FlowCount]"
    """The 1,000 largest groups, largest first. A flow with several waits is in the group of each."""
    total: int
    """Each flow counts once."""
    exact: bool
    """If false, there may be more flows or groups than these."""


class FlowCount(TypedDict):
    group: "FlowGroup"
    count: int


class FlowGroup(TypedDict):
    """It has the members that `group_by` named. One is null for flows that have no error, or no wait."""
    status: NotRequired["FlowStatus"]
    definition: NotRequired[str]
    version: NotRequired[int]
    error_category: NotRequired[str | None]
    step: NotRequired[str | None]
    """Without item and iteration numbers. Empty for the flow as a whole."""
    waiting: NotRequired[str | None]


Stats = TypedDict("Stats", {
    "at": str,
    "from": str,
    "bucket_ms": int,
    "exact": bool,
    "total": "Tally",
    "buckets": "list[StatsBucket]",
    "definitions": "list[DefinitionStats]",
    "failures": "list[FailureCause]",
    "live": int,
    "waiting": "list[WaitingFlows]",
    "backlog": "list[TaskBacklog]",
    "no_worker": "list[UnservedActivity]",
    "deliveries": "FailingDeliveries",
    "failing_schedules": "list[FailingSchedule]",
})
"""Each list but `buckets` has at most 50 items, the largest first."""


class Tally(TypedDict):
    """Starts and endings. A flow that is replayed ends more than once."""
    started: int
    completed: int
    failed: int
    cancelled: int
    duration_ms: "Durations | None"


class Durations(TypedDict):
    """From start to end, of the flows that completed. A percentile is usually within 20%."""
    mean: int
    p50: int
    p95: int
    p99: int


class StatsBucket(TypedDict):
    """The tally of the `bucket_ms` that begin at `at`."""
    at: str
    started: int
    completed: int
    failed: int
    cancelled: int
    duration_ms: "Durations | None"


class DefinitionStats(TypedDict):
    """The tally of one definition."""
    definition: str
    started: int
    completed: int
    failed: int
    cancelled: int
    duration_ms: "Durations | None"
    buckets: "list[StatsBucket]"
    """Only those that are not empty."""


class FailureCause(TypedDict):
    definition: str
    error_category: str
    step: str
    count: int


class WaitingFlows(TypedDict):
    reason: str
    """As in `waiting_on`."""
    count: int


class TaskBacklog(TypedDict):
    activity: str
    """Empty for steps and flows that wait for limits of their own."""
    reason: str
    """As in `waiting_on`, so it may be `running`."""
    count: int
    since: str
    """Of the oldest."""


class UnservedActivity(TypedDict):
    activity: str
    count: int
    """Its tasks that wait."""
    since: str
    """Of the oldest."""


class FailingDeliveries(TypedDict):
    failed: int
    """Given up, and not resent."""
    retrying: int
    """Pending after a failed attempt."""


class FailingSchedule(TypedDict):
    name: str
    error: "TickRefusal"


class FlowList(TypedDict):
    items: "list[FlowSummary]"
    next_cursor: str | None


class HistoryEntry(TypedDict):
    """A step that goes well has one entry, `step_completed`. The members that an entry does not need are left out."""
    seq: int
    """Rises by one. As `cursor`, it asks for the entries that follow."""
    type: Literal["flow_started", "flow_paused", "flow_resumed", "flow_replayed", "cancel_requested", "flow_completed", "flow_failed", "flow_cancelled", "step_completed", "step_failed", "step_skipped", "step_cancelled", "attempt_failed", "task_reclaimed", "task_deferred", "task_suspended", "checkpoint_saved", "step_compensated", "compensation_failed", "signal_received", "soft_budget_reached", "flow_migrated", "step_mended"]
    """`flow_migrated` and `step_mended` appear only in a flow that somebody has moved or mended."""
    step: str
    """The step's path, such as `rows[17].store`. Empty for the flow itself."""
    at: str
    started_at: NotRequired[str]
    """When the attempt was claimed, or else when the step began."""
    until: NotRequired[str]
    """When the retry or the deferred task is due."""
    attempt: NotRequired[int]
    deferrals: NotRequired[int]
    """The step's deferrals so far. Only the first few have entries."""
    worker: NotRequired[str]
    name: NotRequired[str]
    """The signal, checkpoint or budget, or the child's id."""
    dimension: NotRequired[str]
    """Of the budget."""
    key: NotRequired[str]
    """The name of the API key that migrated the flow, replayed it or mended the step."""
    from_version: NotRequired[int]
    """With `flow_migrated`."""
    version: NotRequired[int]
    """With `flow_migrated`."""
    masked: NotRequired[bool]
    """The `http` step's reply held a secret, which became `[secret]`."""
    retry_if_error: NotRequired[str]
    """Why the step's `retry_if` could not be worked out, so that this attempt was not retried."""
    input: NotRequired["Payload"]
    output: NotRequired["Payload"]
    error: NotRequired["Failure"]


class HistoryList(TypedDict):
    items: "list[HistoryEntry]"
    next_cursor: str | None


class Cancel(TypedDict):
    force: NotRequired[bool]
    """Skip compensation, or abandon it."""


Replay = TypedDict("Replay", {
    "from": NotRequired[Literal["start"]],
    "from_step": NotRequired[str],
    "version": NotRequired[int],
    "outputs": NotRequired["StepOutputs"],
})


StepOutputs: TypeAlias = "dict[str, Payload]"
"""By path, up to 10,000 failed steps that count as having succeeded with these values."""


class ReplayPlan(TypedDict):
    steps: list[str]
    """The paths of the first 1,000 steps that have run and would run again. Steps that hold others are left out."""
    total: int
    passed_over: NotRequired[list[str]]
    """Steps of a newer version that would not run."""


class Migration(TypedDict):
    version: NotRequired[int]
    """By default, the newest."""
    dry_run: NotRequired[bool]
    """Answer or refuse in the same way, and change nothing."""


class StepProblem(TypedDict):
    """One reason why a flow cannot move to a version."""
    step: str
    """The step's path. Empty for the flow's input or output."""
    detail: str


class StepCompletion(TypedDict):
    output: NotRequired["Payload"]
    compensate: NotRequired[bool]
    """Compensate the step if the flow is abandoned, even if no attempt took effect."""


class StepFailure(TypedDict):
    category: NotRequired[str]
    message: NotRequired[str]


OperationAction: TypeAlias = "Literal[\"replay\", \"cancel\", \"pause\", \"resume\", \"signal\", \"migrate\", \"retry\", \"delete\", \"resend\"]"
"""`retry` ends backoffs and deferrals now. `resend` sends the flows' failed and pending deliveries again."""


OperationStatus: TypeAlias = "Literal[\"running\", \"completed\", \"cancelled\"]"


OperationOptions: TypeAlias = "dict[str, Any]"
"""The body of the call for one flow: a `Replay`, a `Cancel` or a `Migration`, or else `SignalOptions`. The other actions take none."""


class SignalOptions(TypedDict):
    name: str
    payload: NotRequired["Payload"]


class NewOperation(TypedDict):
    """Give `filter` or `ids`."""
    action: "OperationAction"
    filter: NotRequired["FlowFilter"]
    ids: NotRequired[list[str]]
    """An id that no flow has counts as failed."""
    options: NotRequired["OperationOptions"]
    per_second: NotRequired[float]
    """The most flows to act on in a second. By default, no limit."""
    dry_run: NotRequired[bool]
    """Change nothing, and count what would be done, skipped and refused."""


class Operation(TypedDict):
    id: str
    action: "OperationAction"
    status: "OperationStatus"
    filter: NotRequired["FlowFilter"]
    options: NotRequired["OperationOptions"]
    per_second: NotRequired[float]
    dry_run: bool
    selecting: bool
    """The set is not fixed yet, so `total` may still grow."""
    total: int
    """The flows in the set. Once it has completed, the sum of the next three."""
    done: int
    skipped: int
    """They no longer fitted, or there was nothing to do."""
    failed: int
    """The action was refused."""
    problems: "list[OperationProblem]"
    """The first 100 that failed."""
    key: str
    """The name of the API key that asked."""
    created_at: str
    finished_at: str | None


class OperationProblem(TypedDict):
    """Why an action was refused, as the call for one flow would have said."""
    flow_id: str
    code: str
    detail: str


class OperationList(TypedDict):
    items: "list[Operation]"
    next_cursor: str | None


class Claim(TypedDict):
    worker: str
    """A name for this worker, shown in history."""
    activities: list[str]
    """The activities that it can run."""
    capabilities: NotRequired[list[str]]
    locality: NotRequired[str]
    isolation_level: NotRequired[str]
    max_tasks: NotRequired[int]
    """Ask only for as many as you can start now. An answer holds at most 1,000."""
    wait_ms: NotRequired[int]
    """How long to wait for a first task. More than a minute counts as a minute."""
    lease_ms: NotRequired[int]


class ClaimResult(TypedDict):
    tasks: "list[Task]"


class Exchange(TypedDict):
    """With any reports, the claim follows them and does not wait. It may then miss a task that another process has only
    just queued, so keep a long poll open for the slots that stay free."""
    reports: NotRequired["list[Report]"]
    """Those on one lease have no order."""
    claim: NotRequired["Claim"]
    id: NotRequired[str]
    """A random name for this request, which `unanswered` may give later."""
    unanswered: NotRequired[list[str]]
    """Earlier requests whose answers never came. If this process leased tasks for them, it hands those back at no cost."""


Report = TypedDict("Report", {
    "lease": str,
    "heartbeat": NotRequired["Heartbeat"],
    "checkpoint": NotRequired["NewCheckpoint"],
    "complete": NotRequired["Completion"],
    "fail": NotRequired["TaskFailure"],
    "release": NotRequired["Release"],
    "defer": NotRequired["Deferral"],
    "await": NotRequired["Await"],
})
"""A lease and exactly one other member, which is the body of the route of that name."""


class ExchangeResult(TypedDict):
    results: "list[ReportResult]"
    """One for each report, in order."""
    tasks: "list[Task]"


class ReportResult(TypedDict):
    """What the report's own route would have answered. A 503 with the code `busy` says that the report would have held up
    the others: send it again by itself."""
    status: int
    lease_ms: NotRequired[int]
    """For a heartbeat. Count it from before you sent the request."""
    checkpoint: NotRequired["Checkpoint"]
    problem: NotRequired["Problem"]


class Task(TypedDict):
    lease: str
    """Safe to put in a URL as it is."""
    lease_ms: int
    """Count it from before you sent the claim."""
    flow_id: str
    step: str
    activity: str
    input: "Payload"
    attempt: int
    """From 1. Only a retry or a fallback raises it."""
    tier: "Tier | None"
    idempotency_key: str
    """The same on every attempt of this step."""
    labels: "Labels"
    timeout_at: str | None
    """When this attempt times out."""
    checkpoints: "dict[str, Checkpoint]"
    traceparent: NotRequired[str]
    """The trace context: the attempt's span, or the start's if the server exports no spans."""
    tracestate: NotRequired[str]
    """The vendors' part of that context."""


class Checkpoint(TypedDict):
    """A saved value, or the failure of an awaited step."""
    value: NotRequired["Payload"]
    error: NotRequired["Failure"]
    budget_spent: NotRequired[bool]
    """Only in the answer to a save. A budget of the task is spent, so release the task before it spends more."""


class Heartbeat(TypedDict):
    progress: NotRequired["Payload"]
    usage: NotRequired["Usage"]


class Renewal(TypedDict):
    lease_ms: int
    """Count it from before you sent the heartbeat."""


class Completion(TypedDict):
    output: NotRequired["Payload"]
    usage: NotRequired["Usage"]


class TaskFailure(TypedDict):
    message: str
    category: NotRequired[str]
    retryable: NotRequired[bool]
    may_have_taken_effect: NotRequired[bool]
    """Whether this attempt may have done its work. If so, the step is compensated and a replay keeps its idempotency key.
    By default that holds for the categories `timeout`, `network`, `server_error`, `too_large`, `invalid_output` and `panic`."""
    details: NotRequired["Payload"]
    usage: NotRequired["Usage"]


class Release(TypedDict):
    usage: NotRequired["Usage"]


class Deferral(TypedDict):
    delay_ms: int
    """More than a day counts as a day."""
    hold_limits: NotRequired[bool]
    """Also hold back the task's limit keys for that long."""
    usage: NotRequired["Usage"]


class NewCheckpoint(TypedDict):
    name: str
    value: NotRequired["Payload"]
    usage: NotRequired["Usage"]


class Await(TypedDict):
    steps: list[dict[str, Any]]
    """Steps of the definition language, taken literally. Only the `if` of a wait for an event is a template, over `event` and the wait's `vars`. They also have the kinds `signal_url` and `continue_as_new`, and `secrets` in a request."""
    need: NotRequired[Literal["all", "any"]]
    usage: NotRequired["Usage"]


class Frames(TypedDict):
    seq: int
    """Numbers this lease's calls, rising, so that a repeat adds nothing."""
    frames: "list[Payload]"
    """At most 64 KiB each."""


class Worker(TypedDict):
    name: str
    built_in: bool
    """Whether it is Sluice's own worker process."""
    activities: list[str]
    capabilities: list[str]
    locality: str
    isolation_level: str
    running: int
    """The tasks of this namespace that it holds."""
    seen_at: str


class WorkerList(TypedDict):
    items: "list[Worker]"
    next_cursor: str | None


class Rate(TypedDict):
    """No window of `per_ms` holds more than `count` admissions."""
    count: int
    per_ms: int


class Breaker(TypedDict):
    """After `failures` retryable failures within `per_ms`, a key's tasks wait. Once `open_ms` has passed, one goes as a
    probe. A retryable failure of that opens the breaker again, and any other result closes it."""
    failures: int
    per_ms: int
    open_ms: int


class LimitRelease(TypedDict):
    key: NotRequired[str]
    """Absent for the empty key, which a step has if it names none."""


class BlockedKey(TypedDict):
    type: Literal["budget", "breaker"]
    name: str
    """Of the budget or the limit."""
    key: str
    detail: str
    until: NotRequired[str]
    """When the budget resets or a probe may go, if that is known."""


class BlockedKeyList(TypedDict):
    items: "list[BlockedKey]"
    next_cursor: str | None


class LimitFigures(TypedDict):
    concurrency: NotRequired[int]
    rate: NotRequired["Rate"]
    breaker: NotRequired["Breaker"]


class LimitSpec(TypedDict):
    """At least one of `concurrency`, `rate` and `breaker`. They apply to each key separately."""
    concurrency: NotRequired[int]
    """0 holds everything."""
    rate: NotRequired["Rate"]
    breaker: NotRequired["Breaker"]
    overrides: NotRequired["dict[str, LimitFigures]"]
    """Keys with figures of their own."""


class Limit(TypedDict):
    name: str
    concurrency: NotRequired[int]
    rate: NotRequired["Rate"]
    breaker: NotRequired["Breaker"]
    overrides: NotRequired["dict[str, LimitFigures]"]
    in_use: int
    """Slots held."""
    waiting: int
    """Tasks held back."""
    keys: "list[LimitUse]"
    """Up to 100: those with open breakers, then those held back, then the busiest."""
    more_keys: bool
    next_cursor: NotRequired[str]
    """While `more_keys`: pass it as `cursor` for the next keys."""
    open_breakers: NotRequired[int]
    """How many keys have one. Absent if none has."""
    updated_at: str
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class LimitUse(TypedDict):
    key: str
    in_use: int
    waiting: int
    admitted: int
    """Within the rate's current window."""
    held_until: NotRequired[str]
    """While a `Retry-After` or `hold_limits` holds the key back."""
    breaker: NotRequired[Literal["open", "half_open"]]
    """Absent while it is closed. `half_open`: a probe is under way, or the next task will be one."""
    probe_at: NotRequired[str]
    """While it is `open`: when a probe may go."""


class LimitList(TypedDict):
    items: "list[Limit]"
    next_cursor: str | None


class BudgetLevels(TypedDict):
    hard: NotRequired[float]
    """From here no new task is admitted. Running tasks can overshoot."""
    soft: NotRequired[float]
    """Raises a metric and a history event."""


class BudgetSpec(TypedDict):
    dimensions: "dict[str, BudgetLevels]"
    reset_every_ms: NotRequired[int]
    """Periods align to the epoch. Never if absent."""
    on_exhausted: NotRequired[Literal["fail", "defer"]]
    overrides: NotRequired["dict[str, BudgetOverride]"]
    """Keys with levels of their own."""


class BudgetOverride(TypedDict):
    dimensions: NotRequired["dict[str, BudgetLevels]"]


class Budget(TypedDict):
    name: str
    dimensions: "dict[str, BudgetLevels]"
    reset_every_ms: NotRequired[int]
    on_exhausted: str
    overrides: NotRequired["dict[str, BudgetOverride]"]
    usage: "Usage"
    """This period's, for the key asked for; by default the empty key."""
    waiting: int
    """Tasks held back."""
    resets_at: NotRequired[str]
    keys: "list[BudgetUse]"
    """Up to 100: those that are spent, then those with the most waiters."""
    more_keys: bool
    next_cursor: NotRequired[str]
    """While `more_keys`: pass it as `cursor` for the next keys."""
    exhausted_keys: NotRequired[int]
    """How many keys have used up a hard level. Absent if none has."""
    updated_at: str
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class BudgetUse(TypedDict):
    key: str
    usage: "Usage"
    waiting: int
    exhausted: bool


class BudgetList(TypedDict):
    items: "list[Budget]"
    next_cursor: str | None


class ScheduledStart(TypedDict):
    definition: str
    version: NotRequired[int]
    """The newest at each tick if absent."""
    input: NotRequired["Payload"]
    input_type: NotRequired[str]
    policy: NotRequired["Policy"]
    webhook: NotRequired["Webhook"]
    labels: NotRequired["Labels"]


class ScheduleSpec(TypedDict):
    cron: str
    """Five fields, or a macro such as `@daily`."""
    timezone: NotRequired[str]
    """An IANA name."""
    start: "ScheduledStart"
    overlap: NotRequired[Literal["allow", "skip"]]
    """Whether a tick starts a flow while another of the schedule's flows is live."""
    catch_up: NotRequired[Literal["latest", "all", "none"]]
    """Which missed ticks to run after downtime. `all` is the last 1,000 at most."""
    paused: NotRequired[bool]


class Schedule(TypedDict):
    name: str
    cron: str
    timezone: str
    start: "ScheduledStart"
    overlap: str
    catch_up: str
    paused: bool
    next_at: str | None
    last_at: str | None
    last_flow_id: str | None
    """The latest flow that it started."""
    last_error: "TickRefusal | None"
    created_at: str
    updated_at: str
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class TickRefusal(TypedDict):
    """Why the latest tick started no flow."""
    at: str
    code: str
    detail: str


class ScheduleList(TypedDict):
    items: "list[Schedule]"
    next_cursor: str | None


class Preview(TypedDict):
    cron: str
    timezone: NotRequired[str]
    after: NotRequired[str]
    """Now if absent."""
    count: NotRequired[int]


class PreviewResult(TypedDict):
    times: list[str]


class SecretValue(TypedDict):
    value: str


class Secret(TypedDict):
    name: str
    version: int
    """Rises with each put."""
    created_at: str
    updated_at: str
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`. Not in a list."""


class SecretList(TypedDict):
    items: "list[Secret]"
    next_cursor: str | None


class ConnectionSpec(TypedDict):
    type: Literal["oauth2_client_credentials"]
    token_url: str
    """The provider's token endpoint, which must pass the egress guard."""
    client_id: str
    client_secret: str
    """The name of the stored secret that holds the client's secret."""
    client_auth: NotRequired[Literal["basic", "body"]]
    """Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused."""
    scopes: NotRequired[list[str]]
    params: NotRequired[dict[str, str]]
    """Further fields of the token request, such as `audience`."""


class Connection(TypedDict):
    name: str
    type: str
    token_url: str
    """The provider's token endpoint, which must pass the egress guard."""
    client_id: str
    client_secret: str
    """The name of the stored secret that holds the client's secret."""
    client_auth: NotRequired[Literal["basic", "body"]]
    """Where the id and the secret go. If absent, `basic` is tried, and then `body` if that is refused."""
    scopes: NotRequired[list[str]]
    params: NotRequired[dict[str, str]]
    """Further fields of the token request, such as `audience`."""
    token_expires_at: str | None
    """Of the latest token. Null until a step has needed one."""
    last_error: "TokenError | None"
    created_at: str
    updated_at: str
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class TokenError(TypedDict):
    """Why the latest request for a token failed. One that succeeds clears it."""
    at: str
    category: str
    message: str
    retryable: bool


class ConnectionList(TypedDict):
    items: "list[Connection]"
    next_cursor: str | None


SecretKeyState: TypeAlias = "Literal[\"single\", \"adding\", \"added\", \"swapping\", \"encrypting\", \"rotated\"]"
"""In the order of a rotation. `single`: every process has one key. `adding`: some have a new one as their previous key.
`added`: all have. `swapping`: some have it as their secret key. `encrypting`: all have, and secrets are being
encrypted again. `rotated`: the old key may go."""


class SecretKeyStatus(TypedDict):
    state: "SecretKeyState"
    detail: str
    """What to do next."""
    previous_key_may_go: bool
    """Whether the state is `rotated`."""
    key_id: str
    """The key that secrets are encrypted with."""
    rotated_at: str | None
    """When that key replaced another."""
    secrets_encrypted: int
    """How many the latest rotation has encrypted again."""
    secrets_unreadable: int
    """How many it could decrypt with neither key. The log names them."""
    older_live_flows: int
    """In the state `rotated`: the live flows from before `rotated_at`, whose URLs may need the old key. Counted to 10,000."""
    processes: "list[ProcessKeys]"
    """Those seen in the last 10 s, up to 1,000."""
    first_release_processes: int
    """These cannot rotate, so a rotation waits for them to end. Those behind a pooler are not seen."""


class ProcessKeys(TypedDict):
    """A running api or worker."""
    name: str
    """Its host and process id."""
    program: str
    key_id: str
    """Its `SLUICE_SECRET_KEY`."""
    previous_key_id: NotRequired[str]
    """Its `SLUICE_PREVIOUS_SECRET_KEY`, if it has one."""
    seen_at: str


DeliveryStatus: TypeAlias = "Literal[\"pending\", \"delivered\", \"failed\"]"


class Delivery(TypedDict):
    """One webhook message, with all its attempts."""
    id: str
    flow_id: str
    type: str
    replays: int
    """Which of the flow's endings it announces."""
    url: str
    status: "DeliveryStatus"
    attempts: "list[DeliveryAttempt]"
    """The latest 50, oldest first."""
    next_attempt_at: str | None
    created_at: str


class DeliveryAttempt(TypedDict):
    at: str
    duration_ms: int
    status: NotRequired[int]
    """The receiver's HTTP status, if it answered."""
    error: NotRequired[str]
    """Why it did not count."""
    body: NotRequired[str]
    """The start of a refusal's reply."""


class DeliveryList(TypedDict):
    items: "list[Delivery]"
    next_cursor: str | None


class WebhookSecret(TypedDict):
    secret: str


class NewEvent(TypedDict):
    name: str
    """ASCII letters, digits, `_`, `-` and `.`. It may not begin with `flow.`."""
    key: NotRequired[str]
    """What it is about, in up to 512 bytes."""
    data: NotRequired["Payload"]
    id: NotRequired[str]
    """Makes a repeat harmless, for at least 7 days. It follows the rules of flow ids."""


class EventBatch(TypedDict):
    events: "list[NewEvent]"


class PublishedEvent(TypedDict):
    id: str
    name: str
    key: str
    data: "Payload"
    at: str


class EventList(TypedDict):
    items: "list[PublishedEvent]"
    next_cursor: str | None


class EventDetail(TypedDict):
    """An event with what it did."""
    id: str
    name: str
    key: str
    data: "Payload"
    at: str
    effects: "list[EventEffect]"
    """Up to 100 of each kind."""
    effect_counts: dict[str, int]
    """All of its effects, by kind."""
    pending_triggers: int
    """How many triggers have yet to handle it."""


class EventEffect(TypedDict):
    kind: Literal["started", "woke", "collected", "skipped", "failed"]
    trigger: str
    """Empty for `woke`."""
    flow_id: str
    """The flow that it started or woke, or that was in the way. Empty for none."""
    detail: str
    """Why, or for `woke` the step."""


class EventRefusal(TypedDict):
    """Why a trigger last started no flow, or a source last stored no event."""
    at: str
    code: str
    detail: str


TriggerSpec = TypedDict("TriggerSpec", {
    "event": str,
    "if": NotRequired[str | bool],
    "key": NotRequired[str],
    "start": "TriggerStart",
    "window": NotRequired["TriggerWindow"],
    "overlap": NotRequired[Literal["allow", "skip", "cancel"]],
    "paused": NotRequired[bool],
})


class TriggerStart(TypedDict):
    """A start whose `id`, `input` and `labels` are templates over `event`, and with a window `events`."""
    id: NotRequired[str]
    """Generated if absent."""
    definition: str
    version: NotRequired[int]
    """The newest at each start if absent."""
    input: NotRequired["Payload"]
    input_type: NotRequired[str]
    policy: NotRequired["Policy"]
    webhook: NotRequired["Webhook"]
    labels: NotRequired["Labels"]


class TriggerWindow(TypedDict):
    """Collects a key's events for one flow. It needs at least one of the two times."""
    quiet_ms: NotRequired[int]
    """It closes after this long with no event."""
    max_wait_ms: NotRequired[int]
    """It closes this long after its first event."""
    max_size: NotRequired[int]
    """It closes with this many events."""


Trigger = TypedDict("Trigger", {
    "name": str,
    "event": str,
    "if": NotRequired[str | bool],
    "key": NotRequired[str],
    "start": "TriggerStart",
    "window": NotRequired["TriggerWindow"],
    "overlap": str,
    "paused": bool,
    "last_error": "EventRefusal | None",
    "created_at": str,
    "updated_at": str,
    "etag": NotRequired[str],
})


class TriggerList(TypedDict):
    items: "list[Trigger]"
    next_cursor: str | None


class OpenWindow(TypedDict):
    """The events of one key that a trigger has collected for a flow."""
    key: str
    size: int
    """How many events it holds."""
    opened_at: str
    """When its first event was published."""
    due_at: str | None
    """When it starts its flow if no more events come. Null while it waits for an earlier flow of its key."""


class OpenWindowList(TypedDict):
    items: "list[OpenWindow]"
    next_cursor: str | None


class SourceSpec(TypedDict):
    verify: Literal["github", "stripe", "slack", "standard", "hmac", "none"]
    secret: NotRequired[str]
    """The name of the stored secret that the sender signs with."""
    header: NotRequired[str]
    """For `hmac`: the header that holds the signature."""
    algorithm: NotRequired[Literal["sha1", "sha256", "sha512"]]
    """For `hmac`; `sha256` if absent."""
    encoding: NotRequired[Literal["hex", "base64"]]
    """For `hmac`; `hex` if absent."""
    prefix: NotRequired[str]
    """For `hmac`: what comes before the signature, such as `sha256=`."""
    event: NotRequired["SourceEvent"]


class SourceEvent(TypedDict):
    """Templates over `body`, `headers` and `query`, in place of what `verify` gives."""
    name: NotRequired[str]
    key: NotRequired[str]
    id: NotRequired[str]
    """It is stored after the source's name and a colon."""


class Source(TypedDict):
    name: str
    url: str
    """Give this to the sender."""
    verify: str
    secret: NotRequired[str]
    """The name of the stored secret that the sender signs with."""
    header: NotRequired[str]
    """For `hmac`: the header that holds the signature."""
    algorithm: NotRequired[Literal["sha1", "sha256", "sha512"]]
    """For `hmac`; `sha256` if absent."""
    encoding: NotRequired[Literal["hex", "base64"]]
    """For `hmac`; `hex` if absent."""
    prefix: NotRequired[str]
    """For `hmac`: what comes before the signature, such as `sha256=`."""
    event: NotRequired["SourceEvent"]
    last_refusal: "EventRefusal | None"
    created_at: str
    updated_at: str
    etag: NotRequired[str]
    """The `ETag` header's value, for `If-Match`."""


class SourceList(TypedDict):
    items: "list[Source]"
    next_cursor: str | None


class SourceReceipt(TypedDict):
    id: NotRequired[str]
    """The event's id."""
    challenge: NotRequired[str]
    """In place of `id`, the answer to Slack's URL challenge."""


class WebhookEvent(TypedDict):
    """The body of a webhook."""
    type: Literal["flow.completed", "flow.failed", "flow.cancelled"]
    timestamp: str
    data: "Outcome"


class Outcome(TypedDict):
    """How a flow ended."""
    id: str
    definition: str
    version: int
    status: "FlowStatus"
    output: "Payload"
    error: "Failure | None"
    failed_compensations: NotRequired[int]
    """How many of the flow's compensations failed, up to 100. Absent if none did."""
    labels: "Labels"
    replays: int
    unread_signals: NotRequired[int]
    """How many signals no wait had taken when it ended. Absent if none."""


Role: TypeAlias = "Literal[\"read\", \"start\", \"work\", \"admin\"]"


class Identity(TypedDict):
    namespace: str
    key_name: str
    roles: "list[Role]"
    operator: bool
    """Whether this is the key in `SLUICE_API_KEY`."""


class NewNamespace(TypedDict):
    name: str


class CreatedNamespace(TypedDict):
    name: str
    key: str


class Namespace(TypedDict):
    name: str
    created_at: str


class NamespaceList(TypedDict):
    items: "list[Namespace]"
    next_cursor: str | None


class AuditEntry(TypedDict):
    at: str
    key: str
    """The name of the API key that asked."""
    action: str
    """The kind of target, a dot and a verb."""
    target: str
    """The name or id of what was changed."""
    detail: NotRequired[dict[str, Any]]
    """Such as a `version` or a `step`. Never a payload or a secret."""


class AuditList(TypedDict):
    items: "list[AuditEntry]"
    next_cursor: str | None


class NewKey(TypedDict):
    name: str
    roles: "list[Role]"
    namespace: NotRequired[str]
    """For the operator only. Lets back in a namespace that has lost its admin keys."""


class CreatedKey(TypedDict):
    id: str
    name: str
    roles: "list[Role]"
    created_at: str
    key: str


class Key(TypedDict):
    id: str
    name: str
    roles: "list[Role]"
    created_at: str


class KeyList(TypedDict):
    items: "list[Key]"
    next_cursor: str | None
