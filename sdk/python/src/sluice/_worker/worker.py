"""The worker, and the ways to run it."""

import asyncio
import os
import signal
import socket
import threading
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import httpx

from .._duration import Duration, milliseconds
from .._errors import SluiceError
from .._request import present
from .._server import Server
from .connection import Connection
from .lease import logger, spawn
from .registry import Registry
from .session import Session, Settings

W = TypeVar("W", bound="Worker")

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Worker(Registry):
    """Claims and runs the tasks of the activities that are registered with it. An activity runs at least once.

    `url` and `api_key` default to SLUICE_URL and SLUICE_API_KEY, and are read when the worker starts. The key needs
    the work role. `name` shows in history. `slots` is the most tasks at once. `lease` is how long a task waits for
    another worker if this one dies. `grace` is how long tasks may go on once the worker is told to stop.
    `capabilities`, `locality` and `isolation_level` are matched against a policy's routing_requirements.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        name: str | None = None,
        slots: int = 256,
        lease: Duration = 30,
        grace: Duration = 20,
        capabilities: Iterable[str] = (),
        locality: str | None = None,
        isolation_level: str | None = None,
        http_client: httpx.AsyncClient | None = None,
    ) -> None:
        super().__init__()
        if not isinstance(slots, int) or slots < 1:
            raise SluiceError(f"slots must be a whole number from 1 up, not {slots!r}")
        if milliseconds(lease) < 1 or milliseconds(grace) < 0:
            raise SluiceError(f"lease must be positive and grace not negative, and they are {lease!r} and {grace!r}")
        if isinstance(capabilities, str):
            raise SluiceError(f"capabilities must be a list, such as [{capabilities!r}]")
        self._url, self._api_key, self._name, self._http = url, api_key, name, http_client
        self._slots, self._grace = slots, milliseconds(grace) / 1000
        self._claim = {
            "lease_ms": milliseconds(lease),
            "capabilities": list(capabilities) or None,
            "locality": locality,
            "isolation_level": isolation_level,
        }
        self._stopping = False
        self._stop_session: Callable[[], object] | None = None

    def run(self) -> None:
        """Work until SIGINT, SIGTERM or `stop`. Then let tasks finish within the grace period, and hand the rest back.

        While the server cannot be reached, this logs that once and keeps trying. It raises only for what waiting cannot
        mend, such as a wrong key.
        """
        with suppress(RuntimeError):
            asyncio.get_running_loop()
            raise SluiceError("an event loop is running here; use `await worker.serve()` or `async with worker`")
        work = self._work(self._begin())
        with _on_termination(self.stop):
            _run_on_new_loop(work)

    async def serve(self) -> None:
        """Do as `run` does, on the running event loop, until it is cancelled or `stop` is called."""
        await self._finish(spawn(self._work(self._begin())))

    def stop(self) -> None:
        """Begin a graceful stop. Any thread or signal handler may call it."""
        self._stopping = True
        if stop_session := self._stop_session:
            with suppress(RuntimeError):  # its loop has just closed
                stop_session()

    async def __aenter__(self: W) -> W:
        """Work on the running event loop until the block ends."""
        self._background = spawn(self._work(self._begin(), in_background=True))
        return self

    async def __aexit__(self, *_: object) -> None:
        self.stop()
        await self._finish(self._background)

    def __enter__(self: W) -> W:
        """Work on a thread until the block ends."""
        work = self._work(self._begin(), in_background=True)
        self._error: Exception | None = None

        def run() -> None:
            try:
                _run_on_new_loop(work)
            except Exception as error:
                self._error = error

        self._thread = threading.Thread(target=run, name="sluice-worker", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._thread.join()
        if self._error:
            raise self._error

    def _begin(self) -> Server:
        if not self._handlers:
            raise SluiceError("there is nothing to run: register an activity first")
        if self._running:
            raise SluiceError("the worker is already running")
        server = Server(self._url, self._api_key)
        self._running, self._stopping = True, False
        return server

    async def _work(self, server: Server, in_background: bool = False) -> None:
        http = self._http or httpx.AsyncClient(**server.client_options())
        claim = present(self._claim) | {"worker": self._name or f"{socket.gethostname()}:{os.getpid()}"}
        session = Session(Settings(claim, self._slots, self._grace), self._handlers, Connection(server, http))
        loop = asyncio.get_running_loop()
        self._stop_session = lambda: loop.call_soon_threadsafe(session.stop)
        if self._stopping:
            session.stop()
        try:
            await session.run()
        except SluiceError as error:
            if in_background:  # the block that would get the error may be waiting for this worker
                logger.error("the worker has stopped: %s", error)
            raise
        finally:
            if http is not self._http:
                with suppress(RuntimeError):  # an older httpx complains of a claim that was cut off
                    await http.aclose()
            self._running, self._stop_session = False, None

    async def _finish(self, work: asyncio.Task[None]) -> None:
        """Wait for the work. A cancel stops it gracefully, and a second one at once."""
        try:
            await asyncio.shield(work)
        except asyncio.CancelledError:
            self.stop()
            await work
            raise


def _run_on_new_loop(work: Coroutine[Any, Any, None]) -> None:
    """Unlike asyncio.run, this does not wait for ever for an activity that ignores its cancellation."""
    loop = asyncio.new_event_loop()
    try:
        loop.run_until_complete(work)
    finally:
        if rest := asyncio.all_tasks(loop):
            for task in rest:
                task.cancel()
            loop.run_until_complete(asyncio.wait(rest, timeout=1))
        loop.close()


@contextmanager
def _on_termination(listener: Callable[[], None]) -> Iterator[None]:
    """Call a listener at the first SIGINT or SIGTERM. A second one ends the process."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def once(*_: object) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        listener()

    before = {number: signal.signal(number, once) for number in _STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)
