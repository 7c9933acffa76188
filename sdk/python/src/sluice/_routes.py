# Code generated from openapi.yaml by sdk/python/generate. DO NOT EDIT.
# fmt: off
# mypy: no-warn-return-any

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import Any, Literal

from . import api
from ._request import Request


class Routes(ABC):
    """A method for each route, and an iterator for each list."""

    @abstractmethod
    def _send(self, request: Request) -> Any: ...

    @abstractmethod
    def _pages(self, request: Request) -> Iterator[Any]: ...

    def list_definitions(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.DefinitionList:
        """List definitions.

        The newest version of each, by name."""
        return self._send(Request(
            "GET", "/v1/definitions", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def definitions(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.DefinitionSummary]:
        """Yield the items of every page of `list_definitions`."""
        return self._pages(Request(
            "GET", "/v1/definitions", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_definition(
        self,
        name: str,
        body: api.DefinitionBody,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> api.DefinitionVersion:
        """Register a definition.

        A body that differs from the newest version becomes the next one. Versions never change, and a flow keeps the
        one that it started on until it is moved. `/schemas/definition.json` describes the language. At most 1 MiB."""
        return self._send(Request(
            "PUT", "/v1/definitions/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            body=body,
        ))

    def get_definition(
        self,
        name: str,
        *,
        version: int | None = None,
        warnings: bool | None = None,
    ) -> api.Definition:
        """Get a definition."""
        return self._send(Request(
            "GET", "/v1/definitions/{name}", repeatable=True,
            path={"name": name},
            query={"version": version, "warnings": warnings},
        ))

    def delete_definition(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a definition.

        No new flow can start from any of its versions. Flows that have started go on."""
        self._send(Request(
            "DELETE", "/v1/definitions/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def pause_definition(
        self,
        name: str,
    ) -> api.DefinitionPause:
        """Pause a definition.

        Starts are accepted and wait, and its live flows begin no new step or attempt. Their status stays `running`, and
        `waiting_on` has the reason `paused`. Attempts that are running finish. A flow that is cancelled still compensates."""
        return self._send(Request(
            "POST", "/v1/definitions/{name}/pause", repeatable=True,
            path={"name": name},
        ))

    def resume_definition(
        self,
        name: str,
    ) -> api.DefinitionPause:
        """Resume a definition.

        Flows that were paused one by one stay paused."""
        return self._send(Request(
            "POST", "/v1/definitions/{name}/resume", repeatable=True,
            path={"name": name},
        ))

    def list_definition_versions(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.DefinitionList:
        """List a definition's versions."""
        return self._send(Request(
            "GET", "/v1/definitions/{name}/versions", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    def definition_versions(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.DefinitionSummary]:
        """Yield the items of every page of `list_definition_versions`."""
        return self._pages(Request(
            "GET", "/v1/definitions/{name}/versions", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    def start_flow(
        self,
        *,
        wait_ms: int | None = None,
        idempotency_key: str | None = None,
        traceparent: str | None = None,
        tracestate: str | None = None,
        id: str | None = None,
        definition: str,
        version: int | None = None,
        input: api.Payload | None = None,
        input_type: str | None = None,
        webhook: api.Webhook | None = None,
        policy: api.Policy | None = None,
        labels: api.Labels | None = None,
        coalesce: api.Coalesce | None = None,
    ) -> api.Flow:
        """Start a flow.

        Safe to repeat when it has an `id` or an `Idempotency-Key`: the same start answers 200 with the flow that
        exists. The answer is the whole flow, so a `start` key can get an output with `wait_ms` and needs no `read`."""
        return self._send(Request(
            "POST", "/v1/flows", repeatable=False,
            query={"wait_ms": wait_ms},
            headers={"Idempotency-Key": idempotency_key, "traceparent": traceparent, "tracestate": tracestate},
            fields={"id": id, "definition": definition, "version": version, "input": input, "input_type": input_type, "webhook": webhook, "policy": policy, "labels": labels, "coalesce": coalesce},
        ))

    def list_flows(
        self,
        *,
        status: api.FlowStatus | None = None,
        definition: str | None = None,
        label: list[str] | None = None,
        parent: str | None = None,
        id_prefix: str | None = None,
        created_after: str | datetime | None = None,
        created_before: str | datetime | None = None,
        live: bool | None = None,
        version: int | None = None,
        id_contains: str | None = None,
        error_category: str | None = None,
        step: str | None = None,
        waiting: str | None = None,
        activity: str | None = None,
        blocked_by: str | None = None,
        finished_after: str | datetime | None = None,
        finished_before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.FlowList:
        """List flows.

        Newest first, without payloads. A flow must pass every filter.
        A page may be short or empty before the end, so follow `next_cursor` until it is null."""
        return self._send(Request(
            "GET", "/v1/flows", repeatable=True,
            query={"status": status, "definition": definition, "label": label, "parent": parent, "id_prefix": id_prefix, "created_after": created_after, "created_before": created_before, "live": live, "version": version, "id_contains": id_contains, "error_category": error_category, "step": step, "waiting": waiting, "activity": activity, "blocked_by": blocked_by, "finished_after": finished_after, "finished_before": finished_before, "limit": limit, "cursor": cursor},
        ))

    def flows(
        self,
        *,
        status: api.FlowStatus | None = None,
        definition: str | None = None,
        label: list[str] | None = None,
        parent: str | None = None,
        id_prefix: str | None = None,
        created_after: str | datetime | None = None,
        created_before: str | datetime | None = None,
        live: bool | None = None,
        version: int | None = None,
        id_contains: str | None = None,
        error_category: str | None = None,
        step: str | None = None,
        waiting: str | None = None,
        activity: str | None = None,
        blocked_by: str | None = None,
        finished_after: str | datetime | None = None,
        finished_before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.FlowSummary]:
        """Yield the items of every page of `list_flows`."""
        return self._pages(Request(
            "GET", "/v1/flows", repeatable=True,
            query={"status": status, "definition": definition, "label": label, "parent": parent, "id_prefix": id_prefix, "created_after": created_after, "created_before": created_before, "live": live, "version": version, "id_contains": id_contains, "error_category": error_category, "step": step, "waiting": waiting, "activity": activity, "blocked_by": blocked_by, "finished_after": finished_after, "finished_before": finished_before, "limit": limit, "cursor": cursor},
        ))

    def count_flows(
        self,
        *,
        group_by: str | None = None,
        status: api.FlowStatus | None = None,
        definition: str | None = None,
        label: list[str] | None = None,
        parent: str | None = None,
        id_prefix: str | None = None,
        created_after: str | datetime | None = None,
        created_before: str | datetime | None = None,
        live: bool | None = None,
        version: int | None = None,
        id_contains: str | None = None,
        error_category: str | None = None,
        step: str | None = None,
        waiting: str | None = None,
        activity: str | None = None,
        blocked_by: str | None = None,
        finished_after: str | datetime | None = None,
        finished_before: str | datetime | None = None,
    ) -> api.FlowCounts:
        """Count flows, by group.

        It takes the list's filters, and refuses one that is empty. Its effort is bounded, so check `exact`."""
        return self._send(Request(
            "GET", "/v1/flow-counts", repeatable=True,
            query={"group_by": group_by, "status": status, "definition": definition, "label": label, "parent": parent, "id_prefix": id_prefix, "created_after": created_after, "created_before": created_before, "live": live, "version": version, "id_contains": id_contains, "error_category": error_category, "step": step, "waiting": waiting, "activity": activity, "blocked_by": blocked_by, "finished_after": finished_after, "finished_before": finished_before},
        ))

    def get_stats(
        self,
        *,
        window_ms: int | None = None,
        definition: str | None = None,
    ) -> api.Stats:
        """Get the figures for an overview.

        It is safe to poll. Figures that were costly to gather are reused for a while, and `at` says from when they are."""
        return self._send(Request(
            "GET", "/v1/stats", repeatable=True,
            query={"window_ms": window_ms, "definition": definition},
        ))

    def start_flows(
        self,
        *,
        traceparent: str | None = None,
        tracestate: str | None = None,
        flows: list[api.Start],
    ) -> api.BatchResult:
        """Start up to 1,000 flows.

        Each start succeeds or fails alone. Give each an `id` to make the batch safe to repeat."""
        return self._send(Request(
            "POST", "/v1/flow-batches", repeatable=False,
            headers={"traceparent": traceparent, "tracestate": tracestate},
            fields={"flows": flows},
        ))

    def get_flow(
        self,
        id: str,
        *,
        wait_ms: int | None = None,
    ) -> api.Flow:
        """Get a flow."""
        return self._send(Request(
            "GET", "/v1/flows/{id}", repeatable=True,
            path={"id": id},
            query={"wait_ms": wait_ms},
        ))

    def delete_flow(
        self,
        id: str,
    ) -> None:
        """Erase an ended flow and its descendants.

        Their ids become free again."""
        self._send(Request(
            "DELETE", "/v1/flows/{id}", repeatable=True,
            path={"id": id},
        ))

    def list_history(
        self,
        id: str,
        *,
        order: Literal["oldest", "newest"] | None = None,
        step: str | None = None,
        outline: bool | None = None,
        type: list[str] | None = None,
        generation: int | None = None,
        brief: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.HistoryList:
        """List what happened in a flow.

        Every attempt's input, outcome and worker. A page ends early at large payloads, or once the filters have
        passed over 20,000 entries, so go on until `next_cursor` is null, even after an empty page."""
        return self._send(Request(
            "GET", "/v1/flows/{id}/history", repeatable=True,
            path={"id": id},
            query={"order": order, "step": step, "outline": outline, "type": type, "generation": generation, "brief": brief, "limit": limit, "cursor": cursor},
        ))

    def history(
        self,
        id: str,
        *,
        order: Literal["oldest", "newest"] | None = None,
        step: str | None = None,
        outline: bool | None = None,
        type: list[str] | None = None,
        generation: int | None = None,
        brief: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.HistoryEntry]:
        """Yield the items of every page of `list_history`."""
        return self._pages(Request(
            "GET", "/v1/flows/{id}/history", repeatable=True,
            path={"id": id},
            query={"order": order, "step": step, "outline": outline, "type": type, "generation": generation, "brief": brief, "limit": limit, "cursor": cursor},
        ))

    def get_flow_state(
        self,
        id: str,
    ) -> api.FlowState:
        """See where a flow stands.

        Its status, progress and waits without its input and output, so it is cheap to poll."""
        return self._send(Request(
            "GET", "/v1/flows/{id}/state", repeatable=True,
            path={"id": id},
        ))

    def signal_flow(
        self,
        id: str,
        name: str,
        body: api.Payload | None = None,
        *,
        idempotency_key: str | None = None,
    ) -> api.Done:
        """Send a signal.

        The signal is kept until a `wait` step takes it. The body is its payload; without one that is `null`."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/signals/{name}", repeatable=False,
            path={"id": id, "name": name},
            headers={"Idempotency-Key": idempotency_key},
            body=body,
        ))

    def cancel_flow(
        self,
        id: str,
        *,
        force: bool | None = None,
    ) -> api.Flow:
        """Cancel a flow.

        Stops its work and its children, compensates, and ends it. Cancelling again is harmless."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/cancel", repeatable=True,
            path={"id": id},
            fields={"force": force},
        ))

    def pause_flow(
        self,
        id: str,
    ) -> api.Flow:
        """Pause a flow.

        Running tasks finish and signals are kept, but nothing starts until it is resumed."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/pause", repeatable=True,
            path={"id": id},
        ))

    def resume_flow(
        self,
        id: str,
    ) -> api.Flow:
        """Resume a paused flow."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/resume", repeatable=True,
            path={"id": id},
        ))

    def replay_flow(
        self,
        id: str,
        *,
        from_: Literal["start"] | None = None,
        from_step: str | None = None,
        version: int | None = None,
        outputs: api.StepOutputs | None = None,
    ) -> api.Flow:
        """Run an ended flow again.

        Keeps its history and, unless told otherwise, the steps that succeeded and were not compensated."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/replay", repeatable=False,
            path={"id": id},
            fields={"from": from_, "from_step": from_step, "version": version, "outputs": outputs},
        ))

    def plan_replay(
        self,
        id: str,
        *,
        from_: Literal["start"] | None = None,
        from_step: str | None = None,
        version: int | None = None,
        outputs: api.StepOutputs | None = None,
    ) -> api.ReplayPlan:
        """List the steps that a replay would run again.

        Changes nothing, and is refused as the replay would be."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/replay-plan", repeatable=True,
            path={"id": id},
            fields={"from": from_, "from_step": from_step, "version": version, "outputs": outputs},
        ))

    def migrate_flow(
        self,
        id: str,
        *,
        version: int | None = None,
        dry_run: bool | None = None,
    ) -> api.Flow:
        """Move a live flow to another version.

        Steps are matched by path. Those that have ended keep their values, and all that has not begun comes from the new version."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/migrate", repeatable=True,
            path={"id": id},
            fields={"version": version, "dry_run": dry_run},
        ))

    def count_items(
        self,
        id: str,
        path: str,
    ) -> api.ItemCounts:
        """Count the items of a for_each.

        For any `for_each` of the present generation that has begun, also once it or the flow has ended."""
        return self._send(Request(
            "GET", "/v1/flows/{id}/steps/{path}/item-counts", repeatable=True,
            path={"id": id, "path": path},
        ))

    def list_failed_items(
        self,
        id: str,
        path: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.FailedItemList:
        """List the failed items of a for_each.

        By index. An item that succeeded on a retry or in a replay is not listed. A page ends early at 1 MiB of errors,
        or once it has passed over 20,480 items, so go on until `next_cursor` is null, even after an empty page."""
        return self._send(Request(
            "GET", "/v1/flows/{id}/steps/{path}/failed-items", repeatable=True,
            path={"id": id, "path": path},
            query={"limit": limit, "cursor": cursor},
        ))

    def failed_items(
        self,
        id: str,
        path: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.FailedItem]:
        """Yield the items of every page of `list_failed_items`."""
        return self._pages(Request(
            "GET", "/v1/flows/{id}/steps/{path}/failed-items", repeatable=True,
            path={"id": id, "path": path},
            query={"limit": limit, "cursor": cursor},
        ))

    def complete_step(
        self,
        id: str,
        path: str,
        *,
        output: api.Payload | None = None,
        compensate: bool | None = None,
    ) -> api.Flow:
        """End a step of a live flow with a value.

        The step's `output` is not applied. A lease on it is taken away, and a child is cancelled."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/steps/{path}/complete", repeatable=False,
            path={"id": id, "path": path},
            fields={"output": output, "compensate": compensate},
        ))

    def fail_step(
        self,
        id: str,
        path: str,
        *,
        category: str | None = None,
        message: str | None = None,
    ) -> api.Flow:
        """Fail a step of a live flow.

        It is not retried, so its `catch` runs. A lease on it is taken away, and a child is cancelled."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/steps/{path}/fail", repeatable=False,
            path={"id": id, "path": path},
            fields={"category": category, "message": message},
        ))

    def retry_step(
        self,
        id: str,
        path: str,
    ) -> api.Flow:
        """End a step's backoff or deferral now.

        A step that has neither is left as it is."""
        return self._send(Request(
            "POST", "/v1/flows/{id}/steps/{path}/retry", repeatable=False,
            path={"id": id, "path": path},
        ))

    def create_operation(
        self,
        *,
        idempotency_key: str | None = None,
        action: api.OperationAction,
        filter: api.FlowFilter | None = None,
        ids: list[str] | None = None,
        options: api.OperationOptions | None = None,
        per_second: float | None = None,
        dry_run: bool | None = None,
    ) -> api.Operation:
        """Act on many flows.

        Workers act on each flow of the set exactly once. The set is fixed before the first action, so a flow that
        matches later is not in it. A flow that no longer fits, or that has been replayed since, is skipped."""
        return self._send(Request(
            "POST", "/v1/operations", repeatable=False,
            headers={"Idempotency-Key": idempotency_key},
            fields={"action": action, "filter": filter, "ids": ids, "options": options, "per_second": per_second, "dry_run": dry_run},
        ))

    def list_operations(
        self,
        *,
        status: api.OperationStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.OperationList:
        """List operations.

        Newest first."""
        return self._send(Request(
            "GET", "/v1/operations", repeatable=True,
            query={"status": status, "limit": limit, "cursor": cursor},
        ))

    def operations(
        self,
        *,
        status: api.OperationStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Operation]:
        """Yield the items of every page of `list_operations`."""
        return self._pages(Request(
            "GET", "/v1/operations", repeatable=True,
            query={"status": status, "limit": limit, "cursor": cursor},
        ))

    def get_operation(
        self,
        id: str,
    ) -> api.Operation:
        """Show an operation's progress."""
        return self._send(Request(
            "GET", "/v1/operations/{id}", repeatable=True,
            path={"id": id},
        ))

    def cancel_operation(
        self,
        id: str,
    ) -> api.Operation:
        """Stop an operation.

        What it has done stands, and it acts on no further flow. One that has ended stays as it is."""
        return self._send(Request(
            "POST", "/v1/operations/{id}/cancel", repeatable=True,
            path={"id": id},
        ))

    def claim_tasks(
        self,
        *,
        worker: str,
        activities: list[str],
        capabilities: list[str] | None = None,
        locality: str | None = None,
        isolation_level: str | None = None,
        max_tasks: int | None = None,
        wait_ms: int | None = None,
        lease_ms: int | None = None,
    ) -> api.ClaimResult:
        """Claim tasks.

        Each task comes under a lease. Renew it with `heartbeat` until you report an outcome."""
        return self._send(Request(
            "POST", "/v1/tasks/claim", repeatable=False,
            fields={"worker": worker, "activities": activities, "capabilities": capabilities, "locality": locality, "isolation_level": isolation_level, "max_tasks": max_tasks, "wait_ms": wait_ms, "lease_ms": lease_ms},
        ))

    def exchange_tasks(
        self,
        *,
        reports: list[api.Report] | None = None,
        claim: api.Claim | None = None,
        id: str | None = None,
        unanswered: list[str] | None = None,
    ) -> api.ExchangeResult:
        """Send many reports, and claim the next tasks.

        Does what the routes of a lease and a claim do, in one request and usually one commit. Each report succeeds or
        fails by itself, and is safe to repeat. When you repeat a request that has a claim, give it a new `id` and name
        the old one in `unanswered`."""
        return self._send(Request(
            "POST", "/v1/tasks/exchange", repeatable=False,
            fields={"reports": reports, "claim": claim, "id": id, "unanswered": unanswered},
        ))

    def heartbeat_task(
        self,
        lease: str,
        *,
        progress: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Renewal:
        """Renew a lease."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/heartbeat", repeatable=True,
            path={"lease": lease},
            fields={"progress": progress, "usage": usage},
        ))

    def complete_task(
        self,
        lease: str,
        *,
        output: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """End a task with its output."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/complete", repeatable=True,
            path={"lease": lease},
            fields={"output": output, "usage": usage},
        ))

    def fail_task(
        self,
        lease: str,
        *,
        message: str,
        category: str | None = None,
        retryable: bool | None = None,
        may_have_taken_effect: bool | None = None,
        details: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """End an attempt with a failure."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/fail", repeatable=True,
            path={"lease": lease},
            fields={"message": message, "category": category, "retryable": retryable, "may_have_taken_effect": may_have_taken_effect, "details": details, "usage": usage},
        ))

    def release_task(
        self,
        lease: str,
        *,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """Hand a task back.

        Another worker can take it at once, and no counter rises. Use it when shutting down."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/release", repeatable=True,
            path={"lease": lease},
            fields={"usage": usage},
        ))

    def defer_task(
        self,
        lease: str,
        *,
        delay_ms: int,
        hold_limits: bool | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """Hand a task back until later.

        Frees its limits and spends no attempt."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/defer", repeatable=True,
            path={"lease": lease},
            fields={"delay_ms": delay_ms, "hold_limits": hold_limits, "usage": usage},
        ))

    def save_checkpoint(
        self,
        lease: str,
        *,
        name: str,
        value: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Checkpoint:
        """Save a value for later claims of this task."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/checkpoint", repeatable=True,
            path={"lease": lease},
            fields={"name": name, "value": value, "usage": usage},
        ))

    def await_steps(
        self,
        lease: str,
        *,
        steps: list[dict[str, Any]],
        need: Literal["all", "any"] | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """Suspend a task until steps have ended.

        Gives up the lease and runs the steps side by side. Each outcome becomes the checkpoint of its step's name,
        and the task is then queued again with the same `attempt`."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/await", repeatable=True,
            path={"lease": lease},
            fields={"steps": steps, "need": need, "usage": usage},
        ))

    def append_frames(
        self,
        lease: str,
        *,
        seq: int,
        frames: list[api.Payload],
    ) -> api.Done:
        """Append to the flow's stream."""
        return self._send(Request(
            "POST", "/v1/leases/{lease}/frames", repeatable=True,
            path={"lease": lease},
            fields={"seq": seq, "frames": frames},
        ))

    def list_workers(
        self,
    ) -> api.WorkerList:
        """List the workers that asked for work lately."""
        return self._send(Request(
            "GET", "/v1/workers", repeatable=True,
        ))

    def list_limits(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.LimitList:
        """List limits."""
        return self._send(Request(
            "GET", "/v1/limits", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def limits(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Limit]:
        """Yield the items of every page of `list_limits`."""
        return self._pages(Request(
            "GET", "/v1/limits", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_limit(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        concurrency: int | None = None,
        rate: api.Rate | None = None,
        breaker: api.Breaker | None = None,
        overrides: dict[str, api.LimitFigures] | None = None,
    ) -> api.Limit:
        """Create or replace a limit.

        The change applies at once. Lowering a limit stops no running task."""
        return self._send(Request(
            "PUT", "/v1/limits/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"concurrency": concurrency, "rate": rate, "breaker": breaker, "overrides": overrides},
        ))

    def get_limit(
        self,
        name: str,
        *,
        key: str | None = None,
        match: str | None = None,
        cursor: str | None = None,
    ) -> api.Limit:
        """Get a limit, with its use and waiters by key."""
        return self._send(Request(
            "GET", "/v1/limits/{name}", repeatable=True,
            path={"name": name},
            query={"key": key, "match": match, "cursor": cursor},
        ))

    def delete_limit(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a limit.

        Steps that wait on it, or ask for it later, fail with category `admission`."""
        self._send(Request(
            "DELETE", "/v1/limits/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def release_limit(
        self,
        name: str,
        *,
        key: str | None = None,
    ) -> api.Limit:
        """Close a key's breaker and end its hold-back.

        A hold-back comes from a `Retry-After` or `hold_limits`. This frees no slots, and a deferred task keeps its own delay."""
        return self._send(Request(
            "POST", "/v1/limits/{name}/release", repeatable=True,
            path={"name": name},
            fields={"key": key},
        ))

    def list_blocked_keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.BlockedKeyList:
        """List spent budget keys and open breakers.

        It counts no tasks, so it is cheap to poll. A page may be short or empty before the end, so follow `next_cursor` until it is null."""
        return self._send(Request(
            "GET", "/v1/blocked-keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def blocked_keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.BlockedKey]:
        """Yield the items of every page of `list_blocked_keys`."""
        return self._pages(Request(
            "GET", "/v1/blocked-keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def list_budgets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.BudgetList:
        """List budgets."""
        return self._send(Request(
            "GET", "/v1/budgets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def budgets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Budget]:
        """Yield the items of every page of `list_budgets`."""
        return self._pages(Request(
            "GET", "/v1/budgets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_budget(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        dimensions: dict[str, api.BudgetLevels],
        reset_every_ms: int | None = None,
        on_exhausted: Literal["fail", "defer"] | None = None,
        overrides: dict[str, api.BudgetOverride] | None = None,
    ) -> api.Budget:
        """Create or replace a budget.

        Usage is kept. Raising a level wakes the tasks that wait on it."""
        return self._send(Request(
            "PUT", "/v1/budgets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"dimensions": dimensions, "reset_every_ms": reset_every_ms, "on_exhausted": on_exhausted, "overrides": overrides},
        ))

    def get_budget(
        self,
        name: str,
        *,
        key: str | None = None,
        match: str | None = None,
        cursor: str | None = None,
    ) -> api.Budget:
        """Get a budget, with its usage."""
        return self._send(Request(
            "GET", "/v1/budgets/{name}", repeatable=True,
            path={"name": name},
            query={"key": key, "match": match, "cursor": cursor},
        ))

    def delete_budget(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a budget.

        Steps that wait on it, or ask for it later, fail with category `admission`."""
        self._send(Request(
            "DELETE", "/v1/budgets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def list_schedules(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.ScheduleList:
        """List schedules."""
        return self._send(Request(
            "GET", "/v1/schedules", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def schedules(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Schedule]:
        """Yield the items of every page of `list_schedules`."""
        return self._pages(Request(
            "GET", "/v1/schedules", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_schedule(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        cron: str,
        timezone: str | None = None,
        start: api.ScheduledStart,
        overlap: Literal["allow", "skip"] | None = None,
        catch_up: Literal["latest", "all", "none"] | None = None,
        paused: bool | None = None,
    ) -> api.Schedule:
        """Create or replace a schedule.

        Each tick starts one flow, with an id such as `sched:nightly:20270314T073000Z`."""
        return self._send(Request(
            "PUT", "/v1/schedules/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"cron": cron, "timezone": timezone, "start": start, "overlap": overlap, "catch_up": catch_up, "paused": paused},
        ))

    def get_schedule(
        self,
        name: str,
    ) -> api.Schedule:
        """Get a schedule."""
        return self._send(Request(
            "GET", "/v1/schedules/{name}", repeatable=True,
            path={"name": name},
        ))

    def delete_schedule(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a schedule.

        The flows that it started go on."""
        self._send(Request(
            "DELETE", "/v1/schedules/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def run_schedule(
        self,
        name: str,
    ) -> api.Flow:
        """Start a schedule's flow now.

        An extra tick at the present second, even while the schedule is paused. The next tick stays where it is."""
        return self._send(Request(
            "POST", "/v1/schedules/{name}/run", repeatable=False,
            path={"name": name},
        ))

    def preview_schedule(
        self,
        *,
        cron: str,
        timezone: str | None = None,
        after: str | datetime | None = None,
        count: int | None = None,
    ) -> api.PreviewResult:
        """See when a cron expression fires."""
        return self._send(Request(
            "POST", "/v1/schedule-previews", repeatable=True,
            fields={"cron": cron, "timezone": timezone, "after": after, "count": count},
        ))

    def publish_event(
        self,
        *,
        name: str,
        key: str | None = None,
        data: api.Payload | None = None,
        id: str | None = None,
    ) -> api.PublishedEvent:
        """Publish an event.

        Give it an `id` to make it safe to repeat."""
        return self._send(Request(
            "POST", "/v1/events", repeatable=False,
            fields={"name": name, "key": key, "data": data, "id": id},
        ))

    def list_events(
        self,
        *,
        name: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.EventList:
        """List events."""
        return self._send(Request(
            "GET", "/v1/events", repeatable=True,
            query={"name": name, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    def events(
        self,
        *,
        name: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.PublishedEvent]:
        """Yield the items of every page of `list_events`."""
        return self._pages(Request(
            "GET", "/v1/events", repeatable=True,
            query={"name": name, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    def publish_events(
        self,
        *,
        events: list[api.NewEvent],
    ) -> api.BatchResult:
        """Publish up to 1,000 events.

        They are published in order, and each succeeds or fails alone."""
        return self._send(Request(
            "POST", "/v1/event-batches", repeatable=False,
            fields={"events": events},
        ))

    def get_event(
        self,
        id: str,
    ) -> api.EventDetail:
        """Get an event and what it did."""
        return self._send(Request(
            "GET", "/v1/events/{id}", repeatable=True,
            path={"id": id},
        ))

    def list_triggers(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.TriggerList:
        """List triggers."""
        return self._send(Request(
            "GET", "/v1/triggers", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def triggers(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Trigger]:
        """Yield the items of every page of `list_triggers`."""
        return self._pages(Request(
            "GET", "/v1/triggers", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_trigger(
        self,
        name: str,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
        event: str,
        if_: str | bool | None = None,
        key: str | None = None,
        start: api.TriggerStart,
        window: api.TriggerWindow | None = None,
        overlap: Literal["allow", "skip", "cancel"] | None = None,
        paused: bool | None = None,
    ) -> api.Trigger:
        """Create or replace a trigger.

        A change to anything but `paused` closes its open windows under the old text."""
        return self._send(Request(
            "PUT", "/v1/triggers/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"event": event, "if": if_, "key": key, "start": start, "window": window, "overlap": overlap, "paused": paused},
        ))

    def get_trigger(
        self,
        name: str,
    ) -> api.Trigger:
        """Get a trigger."""
        return self._send(Request(
            "GET", "/v1/triggers/{name}", repeatable=True,
            path={"name": name},
        ))

    def delete_trigger(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a trigger.

        Its open windows close and start their flows."""
        self._send(Request(
            "DELETE", "/v1/triggers/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def list_windows(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.OpenWindowList:
        """List a trigger's open windows."""
        return self._send(Request(
            "GET", "/v1/triggers/{name}/windows", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    def windows(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.OpenWindow]:
        """Yield the items of every page of `list_windows`."""
        return self._pages(Request(
            "GET", "/v1/triggers/{name}/windows", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    def list_sources(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.SourceList:
        """List sources."""
        return self._send(Request(
            "GET", "/v1/sources", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def sources(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Source]:
        """Yield the items of every page of `list_sources`."""
        return self._pages(Request(
            "GET", "/v1/sources", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_source(
        self,
        name: str,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
        verify: Literal["github", "stripe", "slack", "standard", "hmac", "none"],
        secret: str | None = None,
        header: str | None = None,
        algorithm: Literal["sha1", "sha256", "sha512"] | None = None,
        encoding: Literal["hex", "base64"] | None = None,
        prefix: str | None = None,
        event: api.SourceEvent | None = None,
    ) -> api.Source:
        """Create or replace a source.

        A replaced source keeps its `url`."""
        return self._send(Request(
            "PUT", "/v1/sources/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"verify": verify, "secret": secret, "header": header, "algorithm": algorithm, "encoding": encoding, "prefix": prefix, "event": event},
        ))

    def get_source(
        self,
        name: str,
    ) -> api.Source:
        """Get a source."""
        return self._send(Request(
            "GET", "/v1/sources/{name}", repeatable=True,
            path={"name": name},
        ))

    def delete_source(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a source.

        Its URL stops working, and a new source of the name gets another."""
        self._send(Request(
            "DELETE", "/v1/sources/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def list_secrets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.SecretList:
        """List secrets, without their values."""
        return self._send(Request(
            "GET", "/v1/secrets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def secrets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Secret]:
        """Yield the items of every page of `list_secrets`."""
        return self._pages(Request(
            "GET", "/v1/secrets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_secret(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        value: str,
    ) -> api.Secret:
        """Create or replace a secret.

        An `http` step reads it as `${secrets.NAME}`."""
        return self._send(Request(
            "PUT", "/v1/secrets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"value": value},
        ))

    def get_secret(
        self,
        name: str,
    ) -> api.Secret:
        """Get a secret, without its value."""
        return self._send(Request(
            "GET", "/v1/secrets/{name}", repeatable=True,
            path={"name": name},
        ))

    def delete_secret(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a secret."""
        self._send(Request(
            "DELETE", "/v1/secrets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def list_connections(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.ConnectionList:
        """List connections."""
        return self._send(Request(
            "GET", "/v1/connections", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def connections(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Connection]:
        """Yield the items of every page of `list_connections`."""
        return self._pages(Request(
            "GET", "/v1/connections", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def put_connection(
        self,
        name: str,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
        type: Literal["oauth2_client_credentials"],
        token_url: str,
        client_id: str,
        client_secret: str,
        client_auth: Literal["basic", "body"] | None = None,
        scopes: list[str] | None = None,
        params: dict[str, str] | None = None,
    ) -> api.Connection:
        """Create or replace a connection.

        An `http` step sends its token with `auth: NAME`. A connection that changes gets a new token. At most 16 KiB."""
        return self._send(Request(
            "PUT", "/v1/connections/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"type": type, "token_url": token_url, "client_id": client_id, "client_secret": client_secret, "client_auth": client_auth, "scopes": scopes, "params": params},
        ))

    def get_connection(
        self,
        name: str,
    ) -> api.Connection:
        """Get a connection, without its token."""
        return self._send(Request(
            "GET", "/v1/connections/{name}", repeatable=True,
            path={"name": name},
        ))

    def delete_connection(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a connection.

        Steps that name it then fail."""
        self._send(Request(
            "DELETE", "/v1/connections/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    def list_deliveries(
        self,
        *,
        flow_id: str | None = None,
        status: api.DeliveryStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.DeliveryList:
        """List webhook deliveries."""
        return self._send(Request(
            "GET", "/v1/deliveries", repeatable=True,
            query={"flow_id": flow_id, "status": status, "limit": limit, "cursor": cursor},
        ))

    def deliveries(
        self,
        *,
        flow_id: str | None = None,
        status: api.DeliveryStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Delivery]:
        """Yield the items of every page of `list_deliveries`."""
        return self._pages(Request(
            "GET", "/v1/deliveries", repeatable=True,
            query={"flow_id": flow_id, "status": status, "limit": limit, "cursor": cursor},
        ))

    def get_delivery(
        self,
        id: str,
    ) -> api.Delivery:
        """Get a delivery."""
        return self._send(Request(
            "GET", "/v1/deliveries/{id}", repeatable=True,
            path={"id": id},
        ))

    def resend_delivery(
        self,
        id: str,
    ) -> api.Delivery:
        """Send a delivery again.

        It keeps its `webhook-id` and its body."""
        return self._send(Request(
            "POST", "/v1/deliveries/{id}/resend", repeatable=False,
            path={"id": id},
        ))

    def get_webhook_secret(
        self,
    ) -> api.WebhookSecret:
        """Get the secret that signs this namespace's webhooks."""
        return self._send(Request(
            "GET", "/v1/webhook-secret", repeatable=True,
        ))

    def rotate_webhook_secret(
        self,
    ) -> api.WebhookSecret:
        """Replace the webhook secret.

        For a day, webhooks are signed with both the old secret and the new."""
        return self._send(Request(
            "POST", "/v1/webhook-secret/rotate", repeatable=False,
        ))

    def who_am_i(
        self,
    ) -> api.Identity:
        """See your key's namespace and roles."""
        return self._send(Request(
            "GET", "/v1/whoami", repeatable=True,
        ))

    def create_namespace(
        self,
        *,
        name: str,
    ) -> api.CreatedNamespace:
        """Create a namespace."""
        return self._send(Request(
            "POST", "/v1/namespaces", repeatable=False,
            fields={"name": name},
        ))

    def list_namespaces(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.NamespaceList:
        """List namespaces."""
        return self._send(Request(
            "GET", "/v1/namespaces", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def namespaces(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Namespace]:
        """Yield the items of every page of `list_namespaces`."""
        return self._pages(Request(
            "GET", "/v1/namespaces", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def get_secret_key(
        self,
    ) -> api.SecretKeyStatus:
        """See how far a rotation of the secret key has come.

        It names each key by the start of a fingerprint, and never shows one."""
        return self._send(Request(
            "GET", "/v1/secret-key", repeatable=True,
        ))

    def list_audit(
        self,
        *,
        action: str | None = None,
        target: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.AuditList:
        """List who changed what.

        Every change that needs the `admin` role, and every cancel, newest first. An entry commits with its change.
        A page may be short or empty before the end, so follow `next_cursor` until it is null."""
        return self._send(Request(
            "GET", "/v1/audit", repeatable=True,
            query={"action": action, "target": target, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    def audit(
        self,
        *,
        action: str | None = None,
        target: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.AuditEntry]:
        """Yield the items of every page of `list_audit`."""
        return self._pages(Request(
            "GET", "/v1/audit", repeatable=True,
            query={"action": action, "target": target, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    def create_key(
        self,
        *,
        name: str,
        roles: list[api.Role],
        namespace: str | None = None,
    ) -> api.CreatedKey:
        """Create a key in this namespace."""
        return self._send(Request(
            "POST", "/v1/keys", repeatable=False,
            fields={"name": name, "roles": roles, "namespace": namespace},
        ))

    def list_keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.KeyList:
        """List this namespace's keys."""
        return self._send(Request(
            "GET", "/v1/keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Iterator[api.Key]:
        """Yield the items of every page of `list_keys`."""
        return self._pages(Request(
            "GET", "/v1/keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def revoke_key(
        self,
        name: str,
    ) -> None:
        """Revoke a key."""
        self._send(Request(
            "DELETE", "/v1/keys/{name}", repeatable=True,
            path={"name": name},
        ))


class AsyncRoutes(ABC):
    """A method for each route, and an iterator for each list."""

    @abstractmethod
    async def _send(self, request: Request) -> Any: ...

    @abstractmethod
    def _pages(self, request: Request) -> AsyncIterator[Any]: ...

    async def list_definitions(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.DefinitionList:
        """List definitions.

        The newest version of each, by name."""
        return await self._send(Request(
            "GET", "/v1/definitions", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def definitions(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.DefinitionSummary]:
        """Yield the items of every page of `list_definitions`."""
        return self._pages(Request(
            "GET", "/v1/definitions", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_definition(
        self,
        name: str,
        body: api.DefinitionBody,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> api.DefinitionVersion:
        """Register a definition.

        A body that differs from the newest version becomes the next one. Versions never change, and a flow keeps the
        one that it started on until it is moved. `/schemas/definition.json` describes the language. At most 1 MiB."""
        return await self._send(Request(
            "PUT", "/v1/definitions/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            body=body,
        ))

    async def get_definition(
        self,
        name: str,
        *,
        version: int | None = None,
        warnings: bool | None = None,
    ) -> api.Definition:
        """Get a definition."""
        return await self._send(Request(
            "GET", "/v1/definitions/{name}", repeatable=True,
            path={"name": name},
            query={"version": version, "warnings": warnings},
        ))

    async def delete_definition(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a definition.

        No new flow can start from any of its versions. Flows that have started go on."""
        await self._send(Request(
            "DELETE", "/v1/definitions/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def pause_definition(
        self,
        name: str,
    ) -> api.DefinitionPause:
        """Pause a definition.

        Starts are accepted and wait, and its live flows begin no new step or attempt. Their status stays `running`, and
        `waiting_on` has the reason `paused`. Attempts that are running finish. A flow that is cancelled still compensates."""
        return await self._send(Request(
            "POST", "/v1/definitions/{name}/pause", repeatable=True,
            path={"name": name},
        ))

    async def resume_definition(
        self,
        name: str,
    ) -> api.DefinitionPause:
        """Resume a definition.

        Flows that were paused one by one stay paused."""
        return await self._send(Request(
            "POST", "/v1/definitions/{name}/resume", repeatable=True,
            path={"name": name},
        ))

    async def list_definition_versions(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.DefinitionList:
        """List a definition's versions."""
        return await self._send(Request(
            "GET", "/v1/definitions/{name}/versions", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    def definition_versions(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.DefinitionSummary]:
        """Yield the items of every page of `list_definition_versions`."""
        return self._pages(Request(
            "GET", "/v1/definitions/{name}/versions", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    async def start_flow(
        self,
        *,
        wait_ms: int | None = None,
        idempotency_key: str | None = None,
        traceparent: str | None = None,
        tracestate: str | None = None,
        id: str | None = None,
        definition: str,
        version: int | None = None,
        input: api.Payload | None = None,
        input_type: str | None = None,
        webhook: api.Webhook | None = None,
        policy: api.Policy | None = None,
        labels: api.Labels | None = None,
        coalesce: api.Coalesce | None = None,
    ) -> api.Flow:
        """Start a flow.

        Safe to repeat when it has an `id` or an `Idempotency-Key`: the same start answers 200 with the flow that
        exists. The answer is the whole flow, so a `start` key can get an output with `wait_ms` and needs no `read`."""
        return await self._send(Request(
            "POST", "/v1/flows", repeatable=False,
            query={"wait_ms": wait_ms},
            headers={"Idempotency-Key": idempotency_key, "traceparent": traceparent, "tracestate": tracestate},
            fields={"id": id, "definition": definition, "version": version, "input": input, "input_type": input_type, "webhook": webhook, "policy": policy, "labels": labels, "coalesce": coalesce},
        ))

    async def list_flows(
        self,
        *,
        status: api.FlowStatus | None = None,
        definition: str | None = None,
        label: list[str] | None = None,
        parent: str | None = None,
        id_prefix: str | None = None,
        created_after: str | datetime | None = None,
        created_before: str | datetime | None = None,
        live: bool | None = None,
        version: int | None = None,
        id_contains: str | None = None,
        error_category: str | None = None,
        step: str | None = None,
        waiting: str | None = None,
        activity: str | None = None,
        blocked_by: str | None = None,
        finished_after: str | datetime | None = None,
        finished_before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.FlowList:
        """List flows.

        Newest first, without payloads. A flow must pass every filter.
        A page may be short or empty before the end, so follow `next_cursor` until it is null."""
        return await self._send(Request(
            "GET", "/v1/flows", repeatable=True,
            query={"status": status, "definition": definition, "label": label, "parent": parent, "id_prefix": id_prefix, "created_after": created_after, "created_before": created_before, "live": live, "version": version, "id_contains": id_contains, "error_category": error_category, "step": step, "waiting": waiting, "activity": activity, "blocked_by": blocked_by, "finished_after": finished_after, "finished_before": finished_before, "limit": limit, "cursor": cursor},
        ))

    def flows(
        self,
        *,
        status: api.FlowStatus | None = None,
        definition: str | None = None,
        label: list[str] | None = None,
        parent: str | None = None,
        id_prefix: str | None = None,
        created_after: str | datetime | None = None,
        created_before: str | datetime | None = None,
        live: bool | None = None,
        version: int | None = None,
        id_contains: str | None = None,
        error_category: str | None = None,
        step: str | None = None,
        waiting: str | None = None,
        activity: str | None = None,
        blocked_by: str | None = None,
        finished_after: str | datetime | None = None,
        finished_before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.FlowSummary]:
        """Yield the items of every page of `list_flows`."""
        return self._pages(Request(
            "GET", "/v1/flows", repeatable=True,
            query={"status": status, "definition": definition, "label": label, "parent": parent, "id_prefix": id_prefix, "created_after": created_after, "created_before": created_before, "live": live, "version": version, "id_contains": id_contains, "error_category": error_category, "step": step, "waiting": waiting, "activity": activity, "blocked_by": blocked_by, "finished_after": finished_after, "finished_before": finished_before, "limit": limit, "cursor": cursor},
        ))

    async def count_flows(
        self,
        *,
        group_by: str | None = None,
        status: api.FlowStatus | None = None,
        definition: str | None = None,
        label: list[str] | None = None,
        parent: str | None = None,
        id_prefix: str | None = None,
        created_after: str | datetime | None = None,
        created_before: str | datetime | None = None,
        live: bool | None = None,
        version: int | None = None,
        id_contains: str | None = None,
        error_category: str | None = None,
        step: str | None = None,
        waiting: str | None = None,
        activity: str | None = None,
        blocked_by: str | None = None,
        finished_after: str | datetime | None = None,
        finished_before: str | datetime | None = None,
    ) -> api.FlowCounts:
        """Count flows, by group.

        It takes the list's filters, and refuses one that is empty. Its effort is bounded, so check `exact`."""
        return await self._send(Request(
            "GET", "/v1/flow-counts", repeatable=True,
            query={"group_by": group_by, "status": status, "definition": definition, "label": label, "parent": parent, "id_prefix": id_prefix, "created_after": created_after, "created_before": created_before, "live": live, "version": version, "id_contains": id_contains, "error_category": error_category, "step": step, "waiting": waiting, "activity": activity, "blocked_by": blocked_by, "finished_after": finished_after, "finished_before": finished_before},
        ))

    async def get_stats(
        self,
        *,
        window_ms: int | None = None,
        definition: str | None = None,
    ) -> api.Stats:
        """Get the figures for an overview.

        It is safe to poll. Figures that were costly to gather are reused for a while, and `at` says from when they are."""
        return await self._send(Request(
            "GET", "/v1/stats", repeatable=True,
            query={"window_ms": window_ms, "definition": definition},
        ))

    async def start_flows(
        self,
        *,
        traceparent: str | None = None,
        tracestate: str | None = None,
        flows: list[api.Start],
    ) -> api.BatchResult:
        """Start up to 1,000 flows.

        Each start succeeds or fails alone. Give each an `id` to make the batch safe to repeat."""
        return await self._send(Request(
            "POST", "/v1/flow-batches", repeatable=False,
            headers={"traceparent": traceparent, "tracestate": tracestate},
            fields={"flows": flows},
        ))

    async def get_flow(
        self,
        id: str,
        *,
        wait_ms: int | None = None,
    ) -> api.Flow:
        """Get a flow."""
        return await self._send(Request(
            "GET", "/v1/flows/{id}", repeatable=True,
            path={"id": id},
            query={"wait_ms": wait_ms},
        ))

    async def delete_flow(
        self,
        id: str,
    ) -> None:
        """Erase an ended flow and its descendants.

        Their ids become free again."""
        await self._send(Request(
            "DELETE", "/v1/flows/{id}", repeatable=True,
            path={"id": id},
        ))

    async def list_history(
        self,
        id: str,
        *,
        order: Literal["oldest", "newest"] | None = None,
        step: str | None = None,
        outline: bool | None = None,
        type: list[str] | None = None,
        generation: int | None = None,
        brief: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.HistoryList:
        """List what happened in a flow.

        Every attempt's input, outcome and worker. A page ends early at large payloads, or once the filters have
        passed over 20,000 entries, so go on until `next_cursor` is null, even after an empty page."""
        return await self._send(Request(
            "GET", "/v1/flows/{id}/history", repeatable=True,
            path={"id": id},
            query={"order": order, "step": step, "outline": outline, "type": type, "generation": generation, "brief": brief, "limit": limit, "cursor": cursor},
        ))

    def history(
        self,
        id: str,
        *,
        order: Literal["oldest", "newest"] | None = None,
        step: str | None = None,
        outline: bool | None = None,
        type: list[str] | None = None,
        generation: int | None = None,
        brief: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.HistoryEntry]:
        """Yield the items of every page of `list_history`."""
        return self._pages(Request(
            "GET", "/v1/flows/{id}/history", repeatable=True,
            path={"id": id},
            query={"order": order, "step": step, "outline": outline, "type": type, "generation": generation, "brief": brief, "limit": limit, "cursor": cursor},
        ))

    async def get_flow_state(
        self,
        id: str,
    ) -> api.FlowState:
        """See where a flow stands.

        Its status, progress and waits without its input and output, so it is cheap to poll."""
        return await self._send(Request(
            "GET", "/v1/flows/{id}/state", repeatable=True,
            path={"id": id},
        ))

    async def signal_flow(
        self,
        id: str,
        name: str,
        body: api.Payload | None = None,
        *,
        idempotency_key: str | None = None,
    ) -> api.Done:
        """Send a signal.

        The signal is kept until a `wait` step takes it. The body is its payload; without one that is `null`."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/signals/{name}", repeatable=False,
            path={"id": id, "name": name},
            headers={"Idempotency-Key": idempotency_key},
            body=body,
        ))

    async def cancel_flow(
        self,
        id: str,
        *,
        force: bool | None = None,
    ) -> api.Flow:
        """Cancel a flow.

        Stops its work and its children, compensates, and ends it. Cancelling again is harmless."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/cancel", repeatable=True,
            path={"id": id},
            fields={"force": force},
        ))

    async def pause_flow(
        self,
        id: str,
    ) -> api.Flow:
        """Pause a flow.

        Running tasks finish and signals are kept, but nothing starts until it is resumed."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/pause", repeatable=True,
            path={"id": id},
        ))

    async def resume_flow(
        self,
        id: str,
    ) -> api.Flow:
        """Resume a paused flow."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/resume", repeatable=True,
            path={"id": id},
        ))

    async def replay_flow(
        self,
        id: str,
        *,
        from_: Literal["start"] | None = None,
        from_step: str | None = None,
        version: int | None = None,
        outputs: api.StepOutputs | None = None,
    ) -> api.Flow:
        """Run an ended flow again.

        Keeps its history and, unless told otherwise, the steps that succeeded and were not compensated."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/replay", repeatable=False,
            path={"id": id},
            fields={"from": from_, "from_step": from_step, "version": version, "outputs": outputs},
        ))

    async def plan_replay(
        self,
        id: str,
        *,
        from_: Literal["start"] | None = None,
        from_step: str | None = None,
        version: int | None = None,
        outputs: api.StepOutputs | None = None,
    ) -> api.ReplayPlan:
        """List the steps that a replay would run again.

        Changes nothing, and is refused as the replay would be."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/replay-plan", repeatable=True,
            path={"id": id},
            fields={"from": from_, "from_step": from_step, "version": version, "outputs": outputs},
        ))

    async def migrate_flow(
        self,
        id: str,
        *,
        version: int | None = None,
        dry_run: bool | None = None,
    ) -> api.Flow:
        """Move a live flow to another version.

        Steps are matched by path. Those that have ended keep their values, and all that has not begun comes from the new version."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/migrate", repeatable=True,
            path={"id": id},
            fields={"version": version, "dry_run": dry_run},
        ))

    async def count_items(
        self,
        id: str,
        path: str,
    ) -> api.ItemCounts:
        """Count the items of a for_each.

        For any `for_each` of the present generation that has begun, also once it or the flow has ended."""
        return await self._send(Request(
            "GET", "/v1/flows/{id}/steps/{path}/item-counts", repeatable=True,
            path={"id": id, "path": path},
        ))

    async def list_failed_items(
        self,
        id: str,
        path: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.FailedItemList:
        """List the failed items of a for_each.

        By index. An item that succeeded on a retry or in a replay is not listed. A page ends early at 1 MiB of errors,
        or once it has passed over 20,480 items, so go on until `next_cursor` is null, even after an empty page."""
        return await self._send(Request(
            "GET", "/v1/flows/{id}/steps/{path}/failed-items", repeatable=True,
            path={"id": id, "path": path},
            query={"limit": limit, "cursor": cursor},
        ))

    def failed_items(
        self,
        id: str,
        path: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.FailedItem]:
        """Yield the items of every page of `list_failed_items`."""
        return self._pages(Request(
            "GET", "/v1/flows/{id}/steps/{path}/failed-items", repeatable=True,
            path={"id": id, "path": path},
            query={"limit": limit, "cursor": cursor},
        ))

    async def complete_step(
        self,
        id: str,
        path: str,
        *,
        output: api.Payload | None = None,
        compensate: bool | None = None,
    ) -> api.Flow:
        """End a step of a live flow with a value.

        The step's `output` is not applied. A lease on it is taken away, and a child is cancelled."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/steps/{path}/complete", repeatable=False,
            path={"id": id, "path": path},
            fields={"output": output, "compensate": compensate},
        ))

    async def fail_step(
        self,
        id: str,
        path: str,
        *,
        category: str | None = None,
        message: str | None = None,
    ) -> api.Flow:
        """Fail a step of a live flow.

        It is not retried, so its `catch` runs. A lease on it is taken away, and a child is cancelled."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/steps/{path}/fail", repeatable=False,
            path={"id": id, "path": path},
            fields={"category": category, "message": message},
        ))

    async def retry_step(
        self,
        id: str,
        path: str,
    ) -> api.Flow:
        """End a step's backoff or deferral now.

        A step that has neither is left as it is."""
        return await self._send(Request(
            "POST", "/v1/flows/{id}/steps/{path}/retry", repeatable=False,
            path={"id": id, "path": path},
        ))

    async def create_operation(
        self,
        *,
        idempotency_key: str | None = None,
        action: api.OperationAction,
        filter: api.FlowFilter | None = None,
        ids: list[str] | None = None,
        options: api.OperationOptions | None = None,
        per_second: float | None = None,
        dry_run: bool | None = None,
    ) -> api.Operation:
        """Act on many flows.

        Workers act on each flow of the set exactly once. The set is fixed before the first action, so a flow that
        matches later is not in it. A flow that no longer fits, or that has been replayed since, is skipped."""
        return await self._send(Request(
            "POST", "/v1/operations", repeatable=False,
            headers={"Idempotency-Key": idempotency_key},
            fields={"action": action, "filter": filter, "ids": ids, "options": options, "per_second": per_second, "dry_run": dry_run},
        ))

    async def list_operations(
        self,
        *,
        status: api.OperationStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.OperationList:
        """List operations.

        Newest first."""
        return await self._send(Request(
            "GET", "/v1/operations", repeatable=True,
            query={"status": status, "limit": limit, "cursor": cursor},
        ))

    def operations(
        self,
        *,
        status: api.OperationStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Operation]:
        """Yield the items of every page of `list_operations`."""
        return self._pages(Request(
            "GET", "/v1/operations", repeatable=True,
            query={"status": status, "limit": limit, "cursor": cursor},
        ))

    async def get_operation(
        self,
        id: str,
    ) -> api.Operation:
        """Show an operation's progress."""
        return await self._send(Request(
            "GET", "/v1/operations/{id}", repeatable=True,
            path={"id": id},
        ))

    async def cancel_operation(
        self,
        id: str,
    ) -> api.Operation:
        """Stop an operation.

        What it has done stands, and it acts on no further flow. One that has ended stays as it is."""
        return await self._send(Request(
            "POST", "/v1/operations/{id}/cancel", repeatable=True,
            path={"id": id},
        ))

    async def claim_tasks(
        self,
        *,
        worker: str,
        activities: list[str],
        capabilities: list[str] | None = None,
        locality: str | None = None,
        isolation_level: str | None = None,
        max_tasks: int | None = None,
        wait_ms: int | None = None,
        lease_ms: int | None = None,
    ) -> api.ClaimResult:
        """Claim tasks.

        Each task comes under a lease. Renew it with `heartbeat` until you report an outcome."""
        return await self._send(Request(
            "POST", "/v1/tasks/claim", repeatable=False,
            fields={"worker": worker, "activities": activities, "capabilities": capabilities, "locality": locality, "isolation_level": isolation_level, "max_tasks": max_tasks, "wait_ms": wait_ms, "lease_ms": lease_ms},
        ))

    async def exchange_tasks(
        self,
        *,
        reports: list[api.Report] | None = None,
        claim: api.Claim | None = None,
        id: str | None = None,
        unanswered: list[str] | None = None,
    ) -> api.ExchangeResult:
        """Send many reports, and claim the next tasks.

        Does what the routes of a lease and a claim do, in one request and usually one commit. Each report succeeds or
        fails by itself, and is safe to repeat. When you repeat a request that has a claim, give it a new `id` and name
        the old one in `unanswered`."""
        return await self._send(Request(
            "POST", "/v1/tasks/exchange", repeatable=False,
            fields={"reports": reports, "claim": claim, "id": id, "unanswered": unanswered},
        ))

    async def heartbeat_task(
        self,
        lease: str,
        *,
        progress: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Renewal:
        """Renew a lease."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/heartbeat", repeatable=True,
            path={"lease": lease},
            fields={"progress": progress, "usage": usage},
        ))

    async def complete_task(
        self,
        lease: str,
        *,
        output: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """End a task with its output."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/complete", repeatable=True,
            path={"lease": lease},
            fields={"output": output, "usage": usage},
        ))

    async def fail_task(
        self,
        lease: str,
        *,
        message: str,
        category: str | None = None,
        retryable: bool | None = None,
        may_have_taken_effect: bool | None = None,
        details: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """End an attempt with a failure."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/fail", repeatable=True,
            path={"lease": lease},
            fields={"message": message, "category": category, "retryable": retryable, "may_have_taken_effect": may_have_taken_effect, "details": details, "usage": usage},
        ))

    async def release_task(
        self,
        lease: str,
        *,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """Hand a task back.

        Another worker can take it at once, and no counter rises. Use it when shutting down."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/release", repeatable=True,
            path={"lease": lease},
            fields={"usage": usage},
        ))

    async def defer_task(
        self,
        lease: str,
        *,
        delay_ms: int,
        hold_limits: bool | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """Hand a task back until later.

        Frees its limits and spends no attempt."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/defer", repeatable=True,
            path={"lease": lease},
            fields={"delay_ms": delay_ms, "hold_limits": hold_limits, "usage": usage},
        ))

    async def save_checkpoint(
        self,
        lease: str,
        *,
        name: str,
        value: api.Payload | None = None,
        usage: api.Usage | None = None,
    ) -> api.Checkpoint:
        """Save a value for later claims of this task."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/checkpoint", repeatable=True,
            path={"lease": lease},
            fields={"name": name, "value": value, "usage": usage},
        ))

    async def await_steps(
        self,
        lease: str,
        *,
        steps: list[dict[str, Any]],
        need: Literal["all", "any"] | None = None,
        usage: api.Usage | None = None,
    ) -> api.Done:
        """Suspend a task until steps have ended.

        Gives up the lease and runs the steps side by side. Each outcome becomes the checkpoint of its step's name,
        and the task is then queued again with the same `attempt`."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/await", repeatable=True,
            path={"lease": lease},
            fields={"steps": steps, "need": need, "usage": usage},
        ))

    async def append_frames(
        self,
        lease: str,
        *,
        seq: int,
        frames: list[api.Payload],
    ) -> api.Done:
        """Append to the flow's stream."""
        return await self._send(Request(
            "POST", "/v1/leases/{lease}/frames", repeatable=True,
            path={"lease": lease},
            fields={"seq": seq, "frames": frames},
        ))

    async def list_workers(
        self,
    ) -> api.WorkerList:
        """List the workers that asked for work lately."""
        return await self._send(Request(
            "GET", "/v1/workers", repeatable=True,
        ))

    async def list_limits(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.LimitList:
        """List limits."""
        return await self._send(Request(
            "GET", "/v1/limits", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def limits(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Limit]:
        """Yield the items of every page of `list_limits`."""
        return self._pages(Request(
            "GET", "/v1/limits", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_limit(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        concurrency: int | None = None,
        rate: api.Rate | None = None,
        breaker: api.Breaker | None = None,
        overrides: dict[str, api.LimitFigures] | None = None,
    ) -> api.Limit:
        """Create or replace a limit.

        The change applies at once. Lowering a limit stops no running task."""
        return await self._send(Request(
            "PUT", "/v1/limits/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"concurrency": concurrency, "rate": rate, "breaker": breaker, "overrides": overrides},
        ))

    async def get_limit(
        self,
        name: str,
        *,
        key: str | None = None,
        match: str | None = None,
        cursor: str | None = None,
    ) -> api.Limit:
        """Get a limit, with its use and waiters by key."""
        return await self._send(Request(
            "GET", "/v1/limits/{name}", repeatable=True,
            path={"name": name},
            query={"key": key, "match": match, "cursor": cursor},
        ))

    async def delete_limit(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a limit.

        Steps that wait on it, or ask for it later, fail with category `admission`."""
        await self._send(Request(
            "DELETE", "/v1/limits/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def release_limit(
        self,
        name: str,
        *,
        key: str | None = None,
    ) -> api.Limit:
        """Close a key's breaker and end its hold-back.

        A hold-back comes from a `Retry-After` or `hold_limits`. This frees no slots, and a deferred task keeps its own delay."""
        return await self._send(Request(
            "POST", "/v1/limits/{name}/release", repeatable=True,
            path={"name": name},
            fields={"key": key},
        ))

    async def list_blocked_keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.BlockedKeyList:
        """List spent budget keys and open breakers.

        It counts no tasks, so it is cheap to poll. A page may be short or empty before the end, so follow `next_cursor` until it is null."""
        return await self._send(Request(
            "GET", "/v1/blocked-keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def blocked_keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.BlockedKey]:
        """Yield the items of every page of `list_blocked_keys`."""
        return self._pages(Request(
            "GET", "/v1/blocked-keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def list_budgets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.BudgetList:
        """List budgets."""
        return await self._send(Request(
            "GET", "/v1/budgets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def budgets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Budget]:
        """Yield the items of every page of `list_budgets`."""
        return self._pages(Request(
            "GET", "/v1/budgets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_budget(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        dimensions: dict[str, api.BudgetLevels],
        reset_every_ms: int | None = None,
        on_exhausted: Literal["fail", "defer"] | None = None,
        overrides: dict[str, api.BudgetOverride] | None = None,
    ) -> api.Budget:
        """Create or replace a budget.

        Usage is kept. Raising a level wakes the tasks that wait on it."""
        return await self._send(Request(
            "PUT", "/v1/budgets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"dimensions": dimensions, "reset_every_ms": reset_every_ms, "on_exhausted": on_exhausted, "overrides": overrides},
        ))

    async def get_budget(
        self,
        name: str,
        *,
        key: str | None = None,
        match: str | None = None,
        cursor: str | None = None,
    ) -> api.Budget:
        """Get a budget, with its usage."""
        return await self._send(Request(
            "GET", "/v1/budgets/{name}", repeatable=True,
            path={"name": name},
            query={"key": key, "match": match, "cursor": cursor},
        ))

    async def delete_budget(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a budget.

        Steps that wait on it, or ask for it later, fail with category `admission`."""
        await self._send(Request(
            "DELETE", "/v1/budgets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def list_schedules(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.ScheduleList:
        """List schedules."""
        return await self._send(Request(
            "GET", "/v1/schedules", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def schedules(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Schedule]:
        """Yield the items of every page of `list_schedules`."""
        return self._pages(Request(
            "GET", "/v1/schedules", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_schedule(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        cron: str,
        timezone: str | None = None,
        start: api.ScheduledStart,
        overlap: Literal["allow", "skip"] | None = None,
        catch_up: Literal["latest", "all", "none"] | None = None,
        paused: bool | None = None,
    ) -> api.Schedule:
        """Create or replace a schedule.

        Each tick starts one flow, with an id such as `sched:nightly:20270314T073000Z`."""
        return await self._send(Request(
            "PUT", "/v1/schedules/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"cron": cron, "timezone": timezone, "start": start, "overlap": overlap, "catch_up": catch_up, "paused": paused},
        ))

    async def get_schedule(
        self,
        name: str,
    ) -> api.Schedule:
        """Get a schedule."""
        return await self._send(Request(
            "GET", "/v1/schedules/{name}", repeatable=True,
            path={"name": name},
        ))

    async def delete_schedule(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a schedule.

        The flows that it started go on."""
        await self._send(Request(
            "DELETE", "/v1/schedules/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def run_schedule(
        self,
        name: str,
    ) -> api.Flow:
        """Start a schedule's flow now.

        An extra tick at the present second, even while the schedule is paused. The next tick stays where it is."""
        return await self._send(Request(
            "POST", "/v1/schedules/{name}/run", repeatable=False,
            path={"name": name},
        ))

    async def preview_schedule(
        self,
        *,
        cron: str,
        timezone: str | None = None,
        after: str | datetime | None = None,
        count: int | None = None,
    ) -> api.PreviewResult:
        """See when a cron expression fires."""
        return await self._send(Request(
            "POST", "/v1/schedule-previews", repeatable=True,
            fields={"cron": cron, "timezone": timezone, "after": after, "count": count},
        ))

    async def publish_event(
        self,
        *,
        name: str,
        key: str | None = None,
        data: api.Payload | None = None,
        id: str | None = None,
    ) -> api.PublishedEvent:
        """Publish an event.

        Give it an `id` to make it safe to repeat."""
        return await self._send(Request(
            "POST", "/v1/events", repeatable=False,
            fields={"name": name, "key": key, "data": data, "id": id},
        ))

    async def list_events(
        self,
        *,
        name: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.EventList:
        """List events."""
        return await self._send(Request(
            "GET", "/v1/events", repeatable=True,
            query={"name": name, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    def events(
        self,
        *,
        name: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.PublishedEvent]:
        """Yield the items of every page of `list_events`."""
        return self._pages(Request(
            "GET", "/v1/events", repeatable=True,
            query={"name": name, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    async def publish_events(
        self,
        *,
        events: list[api.NewEvent],
    ) -> api.BatchResult:
        """Publish up to 1,000 events.

        They are published in order, and each succeeds or fails alone."""
        return await self._send(Request(
            "POST", "/v1/event-batches", repeatable=False,
            fields={"events": events},
        ))

    async def get_event(
        self,
        id: str,
    ) -> api.EventDetail:
        """Get an event and what it did."""
        return await self._send(Request(
            "GET", "/v1/events/{id}", repeatable=True,
            path={"id": id},
        ))

    async def list_triggers(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.TriggerList:
        """List triggers."""
        return await self._send(Request(
            "GET", "/v1/triggers", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def triggers(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Trigger]:
        """Yield the items of every page of `list_triggers`."""
        return self._pages(Request(
            "GET", "/v1/triggers", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_trigger(
        self,
        name: str,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
        event: str,
        if_: str | bool | None = None,
        key: str | None = None,
        start: api.TriggerStart,
        window: api.TriggerWindow | None = None,
        overlap: Literal["allow", "skip", "cancel"] | None = None,
        paused: bool | None = None,
    ) -> api.Trigger:
        """Create or replace a trigger.

        A change to anything but `paused` closes its open windows under the old text."""
        return await self._send(Request(
            "PUT", "/v1/triggers/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"event": event, "if": if_, "key": key, "start": start, "window": window, "overlap": overlap, "paused": paused},
        ))

    async def get_trigger(
        self,
        name: str,
    ) -> api.Trigger:
        """Get a trigger."""
        return await self._send(Request(
            "GET", "/v1/triggers/{name}", repeatable=True,
            path={"name": name},
        ))

    async def delete_trigger(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a trigger.

        Its open windows close and start their flows."""
        await self._send(Request(
            "DELETE", "/v1/triggers/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def list_windows(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.OpenWindowList:
        """List a trigger's open windows."""
        return await self._send(Request(
            "GET", "/v1/triggers/{name}/windows", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    def windows(
        self,
        name: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.OpenWindow]:
        """Yield the items of every page of `list_windows`."""
        return self._pages(Request(
            "GET", "/v1/triggers/{name}/windows", repeatable=True,
            path={"name": name},
            query={"limit": limit, "cursor": cursor},
        ))

    async def list_sources(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.SourceList:
        """List sources."""
        return await self._send(Request(
            "GET", "/v1/sources", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def sources(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Source]:
        """Yield the items of every page of `list_sources`."""
        return self._pages(Request(
            "GET", "/v1/sources", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_source(
        self,
        name: str,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
        verify: Literal["github", "stripe", "slack", "standard", "hmac", "none"],
        secret: str | None = None,
        header: str | None = None,
        algorithm: Literal["sha1", "sha256", "sha512"] | None = None,
        encoding: Literal["hex", "base64"] | None = None,
        prefix: str | None = None,
        event: api.SourceEvent | None = None,
    ) -> api.Source:
        """Create or replace a source.

        A replaced source keeps its `url`."""
        return await self._send(Request(
            "PUT", "/v1/sources/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"verify": verify, "secret": secret, "header": header, "algorithm": algorithm, "encoding": encoding, "prefix": prefix, "event": event},
        ))

    async def get_source(
        self,
        name: str,
    ) -> api.Source:
        """Get a source."""
        return await self._send(Request(
            "GET", "/v1/sources/{name}", repeatable=True,
            path={"name": name},
        ))

    async def delete_source(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a source.

        Its URL stops working, and a new source of the name gets another."""
        await self._send(Request(
            "DELETE", "/v1/sources/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def list_secrets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.SecretList:
        """List secrets, without their values."""
        return await self._send(Request(
            "GET", "/v1/secrets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def secrets(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Secret]:
        """Yield the items of every page of `list_secrets`."""
        return self._pages(Request(
            "GET", "/v1/secrets", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_secret(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
        value: str,
    ) -> api.Secret:
        """Create or replace a secret.

        An `http` step reads it as `${secrets.NAME}`."""
        return await self._send(Request(
            "PUT", "/v1/secrets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"value": value},
        ))

    async def get_secret(
        self,
        name: str,
    ) -> api.Secret:
        """Get a secret, without its value."""
        return await self._send(Request(
            "GET", "/v1/secrets/{name}", repeatable=True,
            path={"name": name},
        ))

    async def delete_secret(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a secret."""
        await self._send(Request(
            "DELETE", "/v1/secrets/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def list_connections(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.ConnectionList:
        """List connections."""
        return await self._send(Request(
            "GET", "/v1/connections", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def connections(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Connection]:
        """Yield the items of every page of `list_connections`."""
        return self._pages(Request(
            "GET", "/v1/connections", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def put_connection(
        self,
        name: str,
        *,
        dry_run: bool | None = None,
        if_match: str | None = None,
        if_none_match: str | None = None,
        type: Literal["oauth2_client_credentials"],
        token_url: str,
        client_id: str,
        client_secret: str,
        client_auth: Literal["basic", "body"] | None = None,
        scopes: list[str] | None = None,
        params: dict[str, str] | None = None,
    ) -> api.Connection:
        """Create or replace a connection.

        An `http` step sends its token with `auth: NAME`. A connection that changes gets a new token. At most 16 KiB."""
        return await self._send(Request(
            "PUT", "/v1/connections/{name}", repeatable=True,
            path={"name": name},
            query={"dry_run": dry_run},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
            fields={"type": type, "token_url": token_url, "client_id": client_id, "client_secret": client_secret, "client_auth": client_auth, "scopes": scopes, "params": params},
        ))

    async def get_connection(
        self,
        name: str,
    ) -> api.Connection:
        """Get a connection, without its token."""
        return await self._send(Request(
            "GET", "/v1/connections/{name}", repeatable=True,
            path={"name": name},
        ))

    async def delete_connection(
        self,
        name: str,
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> None:
        """Delete a connection.

        Steps that name it then fail."""
        await self._send(Request(
            "DELETE", "/v1/connections/{name}", repeatable=True,
            path={"name": name},
            headers={"If-Match": if_match, "If-None-Match": if_none_match},
        ))

    async def list_deliveries(
        self,
        *,
        flow_id: str | None = None,
        status: api.DeliveryStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.DeliveryList:
        """List webhook deliveries."""
        return await self._send(Request(
            "GET", "/v1/deliveries", repeatable=True,
            query={"flow_id": flow_id, "status": status, "limit": limit, "cursor": cursor},
        ))

    def deliveries(
        self,
        *,
        flow_id: str | None = None,
        status: api.DeliveryStatus | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Delivery]:
        """Yield the items of every page of `list_deliveries`."""
        return self._pages(Request(
            "GET", "/v1/deliveries", repeatable=True,
            query={"flow_id": flow_id, "status": status, "limit": limit, "cursor": cursor},
        ))

    async def get_delivery(
        self,
        id: str,
    ) -> api.Delivery:
        """Get a delivery."""
        return await self._send(Request(
            "GET", "/v1/deliveries/{id}", repeatable=True,
            path={"id": id},
        ))

    async def resend_delivery(
        self,
        id: str,
    ) -> api.Delivery:
        """Send a delivery again.

        It keeps its `webhook-id` and its body."""
        return await self._send(Request(
            "POST", "/v1/deliveries/{id}/resend", repeatable=False,
            path={"id": id},
        ))

    async def get_webhook_secret(
        self,
    ) -> api.WebhookSecret:
        """Get the secret that signs this namespace's webhooks."""
        return await self._send(Request(
            "GET", "/v1/webhook-secret", repeatable=True,
        ))

    async def rotate_webhook_secret(
        self,
    ) -> api.WebhookSecret:
        """Replace the webhook secret.

        For a day, webhooks are signed with both the old secret and the new."""
        return await self._send(Request(
            "POST", "/v1/webhook-secret/rotate", repeatable=False,
        ))

    async def who_am_i(
        self,
    ) -> api.Identity:
        """See your key's namespace and roles."""
        return await self._send(Request(
            "GET", "/v1/whoami", repeatable=True,
        ))

    async def create_namespace(
        self,
        *,
        name: str,
    ) -> api.CreatedNamespace:
        """Create a namespace."""
        return await self._send(Request(
            "POST", "/v1/namespaces", repeatable=False,
            fields={"name": name},
        ))

    async def list_namespaces(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.NamespaceList:
        """List namespaces."""
        return await self._send(Request(
            "GET", "/v1/namespaces", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def namespaces(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Namespace]:
        """Yield the items of every page of `list_namespaces`."""
        return self._pages(Request(
            "GET", "/v1/namespaces", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def get_secret_key(
        self,
    ) -> api.SecretKeyStatus:
        """See how far a rotation of the secret key has come.

        It names each key by the start of a fingerprint, and never shows one."""
        return await self._send(Request(
            "GET", "/v1/secret-key", repeatable=True,
        ))

    async def list_audit(
        self,
        *,
        action: str | None = None,
        target: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.AuditList:
        """List who changed what.

        Every change that needs the `admin` role, and every cancel, newest first. An entry commits with its change.
        A page may be short or empty before the end, so follow `next_cursor` until it is null."""
        return await self._send(Request(
            "GET", "/v1/audit", repeatable=True,
            query={"action": action, "target": target, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    def audit(
        self,
        *,
        action: str | None = None,
        target: str | None = None,
        key: str | None = None,
        after: str | datetime | None = None,
        before: str | datetime | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.AuditEntry]:
        """Yield the items of every page of `list_audit`."""
        return self._pages(Request(
            "GET", "/v1/audit", repeatable=True,
            query={"action": action, "target": target, "key": key, "after": after, "before": before, "limit": limit, "cursor": cursor},
        ))

    async def create_key(
        self,
        *,
        name: str,
        roles: list[api.Role],
        namespace: str | None = None,
    ) -> api.CreatedKey:
        """Create a key in this namespace."""
        return await self._send(Request(
            "POST", "/v1/keys", repeatable=False,
            fields={"name": name, "roles": roles, "namespace": namespace},
        ))

    async def list_keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.KeyList:
        """List this namespace's keys."""
        return await self._send(Request(
            "GET", "/v1/keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    def keys(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> AsyncIterator[api.Key]:
        """Yield the items of every page of `list_keys`."""
        return self._pages(Request(
            "GET", "/v1/keys", repeatable=True,
            query={"limit": limit, "cursor": cursor},
        ))

    async def revoke_key(
        self,
        name: str,
    ) -> None:
        """Revoke a key."""
        await self._send(Request(
            "DELETE", "/v1/keys/{name}", repeatable=True,
            path={"name": name},
        ))
