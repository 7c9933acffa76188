"""A lease that is kept in memory, and the event loop on which tests run users' code."""

import asyncio
import functools
import threading
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from .. import api
from .._errors import Interruption
from .._json import dumps, loads
from .._worker.attempt import Handler, Report, run_handler, send_report
from .._worker.lease import Lease, spawn

T = TypeVar("T")
Body = Callable[[], Awaitable[Any]]


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    """All tests share one loop, as all of a worker's tasks do. It has a thread, so a test may be plain or async."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="sluice-harness", daemon=True).start()
    return loop


def run_on_loop(work: Coroutine[Any, Any, T]) -> T:
    return asyncio.run_coroutine_threadsafe(work, _loop()).result()


class MemoryLease(Lease):
    """`stand_in` runs the body of each local step, or does something in its place."""

    def __init__(self, task: api.Task, stand_in: Callable[[Lease, str, Body], Awaitable[Any]]) -> None:
        super().__init__(task)
        self._stand_in = stand_in
        self._report: Report | None = None
        self.named: set[str] = set()
        self.saved: dict[str, api.Checkpoint] = {}
        self.frames: list[Any] = []

    async def attempt(self, handler: Handler) -> Report | None:
        """Run the task as a worker does, and give its report. There is none if the worker died."""
        await send_report(self, await spawn(run_handler(self, handler)))
        return self._report

    async def write(self, verb: str, body: dict[str, Any]) -> Any:
        if self.ended:
            raise Interruption(self.ended)
        body = loads(dumps(body))
        if verb == "checkpoint":
            return self.saved.setdefault(body["name"], {"value": body["value"]})
        if verb == "frames":
            self.frames += body["frames"]
        else:
            self._report = Report(verb, body)
        return {}

    def updated(self) -> None:
        """Nothing is renewed."""

    def end_if_expired(self) -> None:
        """Code takes no time here."""

    def step_named(self, name: str) -> None:
        self.named.add(name)

    def run_step(self, name: str, body: Body) -> Awaitable[Any]:
        return self._stand_in(self, name, body)


def new_task(flow_id: str, step: str, activity: str, input: Any) -> api.Task:
    return {
        "lease": "",
        "lease_ms": 30_000,
        "flow_id": flow_id,
        "step": step,
        "activity": activity,
        "input": input,
        "attempt": 1,
        "tier": None,
        "idempotency_key": f"{flow_id}:{step}",
        "labels": {},
        "timeout_at": None,
        "checkpoints": {},
    }
