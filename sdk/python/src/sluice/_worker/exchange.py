"""Sends the calls on leases in batches, and claims the next tasks in the same requests."""

import asyncio
import uuid
from collections import deque
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

from .. import api
from .._errors import ProblemError, SluiceError
from .._json import Encoded, dumps
from .._request import present
from .connection import Connection, is_retryable

_MAX_BATCH_REPORTS = 256
_MAX_BATCH_CHARS = 1 << 20
_MAX_BATCHED_CHARS = 64 << 10  # a larger report goes on its own route
_MAX_UNANSWERED = 16
_HOLD_UP = 0.025  # the most seconds for which a request keeps the next batch waiting
_REFUSAL_PAUSE = 60.0  # for how long a server that refused a batch gets none
_FREE_A_SLOT = ("complete", "fail", "defer", "await")


class Claimer(Protocol):
    """The worker, as far as a batch needs it."""

    def claim_after(self, results: int) -> dict[str, Any] | None: ...

    def accept(self, tasks: list[api.Task], sent_at: float, server_now: float) -> None: ...


@dataclass(eq=False)
class _Report:
    lease: str
    verb: str
    body: Encoded
    timeout: float
    answer: asyncio.Future[Any]  # is done early if the lease ends

    def settle(self, outcome: Any) -> None:
        if not self.answer.done():
            (self.answer.set_exception if isinstance(outcome, Exception) else self.answer.set_result)(outcome)


@dataclass
class _Queue:
    reports: deque[_Report] = field(default_factory=deque)
    sending: bool = False


class Exchange:
    """Reports that arrive while one request is in flight share the next. A lone one goes at once."""

    def __init__(self, connection: Connection, claimer: Claimer) -> None:
        self._connection, self._claimer = connection, claimer
        self._loop = asyncio.get_running_loop()
        self._results, self._heartbeats = _Queue(), _Queue()  # apart, so that no result delays a renewal
        self._unanswered: list[str] = []
        self._refused_until = 0.0
        self.requests: set[asyncio.Task[None]] = set()
        """Those in flight."""

    def send(self, lease: str, verb: str, body: dict[str, Any], timeout: float) -> asyncio.Future[Any]:
        """Try a call once. The future gives what its own route would."""
        text = dumps(present(body), "the request", mend=True)
        report = _Report(lease, verb, Encoded(text), timeout, self._loop.create_future())
        if verb == "frames" or len(text) > _MAX_BATCHED_CHARS or self._loop.time() < self._refused_until:
            self._start(self._send_alone(report))
            return report.answer
        queue = self._heartbeats if verb == "heartbeat" else self._results
        queue.reports.append(report)
        if not queue.sending:
            queue.sending = True
            self._start(self._drain(queue))
        return report.answer

    def _start(self, request: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(request)
        self.requests.add(task)
        task.add_done_callback(self.requests.discard)
        return task

    async def _drain(self, queue: _Queue) -> None:
        while queue.reports:
            batch: list[_Report] = []
            size = 0
            while queue.reports and len(batch) < _MAX_BATCH_REPORTS and size < _MAX_BATCH_CHARS:
                if not (report := queue.reports.popleft()).answer.done():
                    batch.append(report)
                    size += len(report.body.text)
            if batch:
                await asyncio.wait([self._start(self._send_batch(batch))], timeout=_HOLD_UP)
        queue.sending = False

    async def _send_alone(self, report: _Report) -> None:
        route = f"/v1/leases/{{lease}}/{report.verb}"
        try:
            report.settle((await self._connection.post(route, report.body, report.timeout, report.lease)).body)
        except SluiceError as error:
            report.settle(error)

    async def _send_batch(self, batch: list[_Report]) -> None:
        claim = self._claimer.claim_after(sum(report.verb in _FREE_A_SLOT for report in batch))
        claim_id = uuid.uuid4().hex if claim else None
        unanswered, self._unanswered = self._unanswered, []
        reports = [{"lease": report.lease, report.verb: report.body} for report in batch]
        body = present({"reports": reports, "claim": claim, "id": claim_id, "unanswered": unanswered or None})
        sent_at = self._loop.time()
        try:
            answer = await self._connection.post("/v1/tasks/exchange", body, max(report.timeout for report in batch))
        except SluiceError as error:
            # Naming the claim in the next request has the server take back any tasks that it leased.
            self._unanswered.extend([*unanswered, claim_id] if claim_id else unanswered)
            del self._unanswered[_MAX_UNANSWERED:]  # the later ones most likely met an outage, and leased nothing
            if is_retryable(error):
                for report in batch:
                    report.settle(error)
            else:
                self._fall_back(batch)
            return
        results = answer.body.get("results") or []
        if len(results) != len(batch):
            self._fall_back(batch)
            return
        # The tasks come first, so that the slots which they take over never look free.
        self._claimer.accept(answer.body.get("tasks") or [], sent_at, answer.server_now)
        for report, result in zip(batch, results, strict=True):
            if (problem := result.get("problem")) is None:
                report.settle(result.get("checkpoint", {}) if report.verb == "checkpoint" else result)
            elif problem["code"] == "busy":  # its flow would have kept the others waiting
                self._start(self._send_alone(report))
            else:
                report.settle(ProblemError(problem))

    def _fall_back(self, batch: list[_Report]) -> None:
        """Use each report's own route for a while. The first release's server has no other."""
        self._refused_until = self._loop.time() + _REFUSAL_PAUSE
        for report in batch:
            self._start(self._send_alone(report))
