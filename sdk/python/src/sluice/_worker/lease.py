"""A task while this process holds it, whether a server or a test handed it out."""

import asyncio
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from .. import api
from .._errors import Interruption
from .._json import Encoded

T = TypeVar("T")

logger = logging.getLogger("sluice")

_spawned: set[asyncio.Task[Any]] = set()  # the event loop holds its tasks only weakly


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Start a task that is kept until it ends."""
    task = asyncio.create_task(work)
    _spawned.add(task)
    task.add_done_callback(_spawned.discard)
    return task


def fulfill(future: asyncio.Future[T], value: T) -> None:
    """Set a future's result, unless it has been given up."""
    if not future.done():
        future.set_result(value)


class Lease(ABC):
    """Other threads may set progress, add and read usage, and wait for an interruption. The rest is for the loop."""

    def __init__(self, task: api.Task) -> None:
        self.task = task
        self.loop = asyncio.get_running_loop()
        self.reporting = False
        """Set once the result is being sent."""
        self.interruption: str | None = None
        """Why the activity is to stop."""
        self.ended: str | None = None
        """Why nothing more can be written."""
        self.on_interrupt: set[Callable[[], object]] = set()
        self.progress: Encoded | None = None
        self._usage: dict[str, float] = {}
        self._lock = threading.Lock()
        self._interrupted: threading.Event | None = None  # made when a thread first waits

    @abstractmethod
    async def write(self, verb: str, body: dict[str, Any]) -> Any:
        """Send a call until it succeeds, is refused, or the lease ends. In the last case raise Interruption."""

    @abstractmethod
    def updated(self) -> None:
        """Hear, on any thread, that the progress or the usage has changed."""

    @abstractmethod
    def end_if_expired(self) -> None:
        """End the lease if its time is up. The timer for that is late after the event loop was blocked."""

    def step_named(self, name: str) -> None:  # noqa: B027 - only a test's lease listens
        """Hear that a flow's code has named a step."""

    def run_step(self, name: str, body: Callable[[], Awaitable[Any]]) -> Awaitable[Any]:
        """Run the body of a flow's step. A test's lease may stand in for it."""
        return body()

    @property
    def usage(self) -> dict[str, float] | None:
        """The running totals."""
        with self._lock:
            return dict(self._usage) or None

    def add_usage(self, dimension: str, amount: float) -> None:
        with self._lock:
            self._usage[dimension] = self._usage.get(dimension, 0) + amount
        self.updated()

    def interrupt(self, reason: str) -> None:
        """Tell the activity to stop. The lease goes on, so that its result can be sent."""
        with self._lock:
            if self.interruption is not None:
                return
            self.interruption = reason
            if self._interrupted:
                self._interrupted.set()
        for listener in list(self.on_interrupt):
            listener()

    def end(self, reason: str) -> None:
        """Stop the activity and every call."""
        self.ended = self.ended or reason
        self.interrupt(reason)

    def check(self) -> None:
        if self.interruption is not None:
            raise Interruption(self.interruption)

    def wait_for_interruption(self, timeout: float) -> None:
        with self._lock:
            if self.interruption is not None:
                return
            event = self._interrupted = self._interrupted or threading.Event()
        event.wait(timeout)

    def on_loop(self) -> bool:
        try:
            return asyncio.get_running_loop() is self.loop
        except RuntimeError:
            return False

    def soon(self, callback: Callable[[], object]) -> None:
        """Have the loop call something, from any thread."""
        with suppress(RuntimeError):  # the loop has closed, and a thread has outlived it
            self.loop.call_soon_threadsafe(callback)

    def log(self, level: int, message: str, error: BaseException | None = None) -> None:
        """Write a line that says which task it is about. The same facts are attributes of its record."""
        if logger.isEnabledFor(level):
            task = self.task
            facts = {"flow_id": task["flow_id"], "step": task["step"], "attempt": task["attempt"]}
            facts["activity"] = task["activity"]
            text = "%s (flow_id=%r step=%s attempt=%d activity=%s)"
            logger.log(level, text, message, *facts.values(), exc_info=error, extra=facts)
