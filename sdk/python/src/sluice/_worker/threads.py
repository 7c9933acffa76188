"""Threads for plain functions. ThreadPoolExecutor will not do: it keeps a process alive for one that never returns."""

import asyncio
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import Any

from .lease import fulfill

_IDLE_SECONDS = 60.0


class Threads:
    """Starts a thread whenever none is idle. The worker's slots bound how many are busy."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._idle = threading.Semaphore(0)

    async def call(self, function: Callable[[], Any]) -> Any:
        """Call a function on a thread, with the caller's context variables."""
        loop, context = asyncio.get_running_loop(), copy_context()
        # The error is part of the result, because a future refuses StopIteration.
        ended: asyncio.Future[tuple[Any, BaseException | None]] = loop.create_future()

        def job() -> None:
            outcome: tuple[Any, BaseException | None]
            try:
                outcome = context.run(function), None
            except BaseException as error:
                outcome = None, error
            self._idle.release()
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(fulfill, ended, outcome)

        if not self._idle.acquire(blocking=False):
            threading.Thread(target=self._work, name="sluice-activity", daemon=True).start()
        self._jobs.put(job)
        value, error = await ended
        if error is not None:
            raise error
        return value

    def _work(self) -> None:
        while True:
            try:
                self._jobs.get(timeout=_IDLE_SECONDS)()
            except queue.Empty:
                if self._idle.acquire(blocking=False):  # otherwise a job is on its way to this thread
                    return
