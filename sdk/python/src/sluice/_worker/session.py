"""One stretch of a worker's work, from its first claim to its shutdown."""

import asyncio
import contextvars
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from .. import api
from .._backoff import POLL_GAP, Backoff
from .._bounds import MAX_TASKS_PER_CLAIM
from .._errors import ProblemError, SluiceError
from .attempt import RELEASE, Handler, run_handler, send_report
from .connection import MAX_BACKOFF, Connection, is_retryable
from .exchange import Exchange
from .lease import fulfill, logger, spawn
from .remote_lease import RemoteLease

_CLAIM_WAIT_MS = 20_000
_CLAIM_TIMEOUT = 35.0

# The seconds that a shutdown waits, in order. The grace period comes after the first.
_MIN_CLAIM_AGE = 1.0  # a claim in flight is not cut off before this age
_MIN_GRACE = 0.25  # lets the server notice the claim that was cut off, so that it does not give it a released task
_INTERRUPT_WAIT = 1.0  # for interrupted activities to return
_RELEASE_WAIT = 10.0  # for the remaining tasks to be handed back


@dataclass(frozen=True)
class Settings:
    claim: dict[str, Any]  # what the worker says about itself
    slots: int
    grace: float


class Session:
    def __init__(self, settings: Settings, handlers: dict[str, Handler], connection: Connection) -> None:
        self._settings, self._handlers, self._connection = settings, handlers, connection
        self._exchange = Exchange(connection, self)
        self._loop = asyncio.get_running_loop()
        self._context = contextvars.copy_context()  # each task gets a copy, so that none sees another's variables
        self._held: dict[RemoteLease, asyncio.Task[None]] = {}
        # A batch claims for the slots of the results in it, and one of those may be refused and keep its slot.
        self._slots = asyncio.Semaphore(settings.slots)
        self._slot_freed: asyncio.Future[None] | None = None
        self._stopped: asyncio.Future[None] = self._loop.create_future()

    def stop(self) -> None:
        fulfill(self._stopped, None)

    async def run(self) -> None:
        try:
            await self._claim_until_stopped()
        finally:
            self.stop()
            await self._shut_down()

    def claim_after(self, results: int) -> dict[str, Any] | None:
        """Give the claim for the slots that some results free. One that is sent again may have given its slot away."""
        return self._claim_for(results - max(len(self._held) - self._settings.slots, 0))

    def _claim_for(self, slots: int) -> dict[str, Any] | None:
        """Give the claim for so many slots, or nothing if there is to be none."""
        if slots <= 0 or self._stopped.done():
            return None
        return self._settings.claim | {"activities": list(self._handlers), "max_tasks": min(slots, MAX_TASKS_PER_CLAIM)}

    def accept(self, tasks: list[api.Task], sent_at: float, server_now: float) -> None:
        """Start the tasks that a claim brought. One that comes while the worker stops is only handed back."""
        for task in tasks:
            lease = RemoteLease(task, sent_at, self._exchange)
            if self._stopped.done():
                lease.interrupt("shutdown")
            self._held[lease] = asyncio.create_task(self._attempt(lease, server_now), context=self._context.copy())

    async def _attempt(self, lease: RemoteLease, server_now: float) -> None:
        try:
            await lease.start(server_now)
            report = RELEASE
            if lease.interruption != "shutdown":
                async with self._slots:
                    report = await run_handler(lease, self._handlers[lease.task["activity"]])
            await send_report(lease, report)
        finally:
            lease.end("ended")
            del self._held[lease]
            if self._slot_freed:
                fulfill(self._slot_freed, None)

    async def _claim_until_stopped(self) -> None:
        backoff = Backoff(MAX_BACKOFF)
        while not self._stopped.done():
            if (claim := self._claim_for(self._settings.slots - len(self._held))) is None:
                self._slot_freed = self._loop.create_future()
                await asyncio.wait([self._slot_freed, self._stopped], return_when=asyncio.FIRST_COMPLETED)
                continue
            began = self._loop.time()
            try:
                # After a failure, ask without waiting, so that recovery shows at once.
                claimed = await self._claim(claim | {"wait_ms": 0 if backoff.failed else _CLAIM_WAIT_MS})
            except SluiceError as error:
                if not is_retryable(error) and not (isinstance(error, ProblemError) and error.status >= 500):
                    raise
                if not backoff.failed:
                    logger.warning("cannot claim tasks, and will try until it works: %s", error)
                await asyncio.wait([self._stopped], timeout=backoff.next())
                continue
            if backoff.failed:
                logger.info("claiming tasks again")
            backoff.reset()
            if not claimed:
                await asyncio.wait([self._stopped], timeout=began + POLL_GAP - self._loop.time())

    async def _claim(self, claim: dict[str, Any]) -> int:
        sent_at = self._loop.time()
        request = spawn(self._connection.post("/v1/tasks/claim", claim, _CLAIM_TIMEOUT))
        either: list[asyncio.Future[Any]] = [request, self._stopped]
        try:
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            # A claim that was just sent may already hold tasks. Cutting it off would leave their leases to expire.
            if not request.done() and not await _within(sent_at + _MIN_CLAIM_AGE - self._loop.time(), [request]):
                return 0
        finally:
            request.cancel()
        answer = request.result()
        if not isinstance(tasks := answer.body.get("tasks"), list):
            raise SluiceError("a claim was not answered as Sluice does; check the URL and any proxy in between")
        self.accept(tasks, sent_at, answer.server_now)
        return len(tasks)

    async def _idle_within(self, seconds: float) -> bool:
        """A batch that is in flight may still bring tasks, so this looks again until there are none."""
        deadline = self._loop.time() + seconds
        while self._held:
            if not await _within(deadline - self._loop.time(), list(self._held.values())):
                return False
        return True

    async def _shut_down(self) -> None:
        """Let activities finish, then interrupt the rest and hand their tasks back. Every wait has a bound."""
        try:
            if await self._idle_within(max(self._settings.grace, _MIN_GRACE)):
                return
            for lease in list(self._held):
                lease.interrupt("shutdown")
            if await self._idle_within(_INTERRUPT_WAIT):
                return
            # A task whose result is being written is left to that. An activity that still runs may never return.
            held = self._held.items()
            reports = [attempt if lease.reporting else spawn(send_report(lease, RELEASE)) for lease, attempt in held]
            if not await _within(_RELEASE_WAIT, reports):
                logger.warning("gave up handing tasks back; they run again when their leases expire")
        finally:
            for lease in list(self._held):
                lease.end("shutdown")
            for request in self._exchange.requests:
                request.cancel()
            await _within(_INTERRUPT_WAIT, self._exchange.requests)


async def _within(seconds: float, tasks: Collection[asyncio.Task[Any]]) -> bool:
    return not tasks or not (await asyncio.wait(list(tasks), timeout=seconds))[1]
