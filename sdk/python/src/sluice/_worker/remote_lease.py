"""A lease from a server. It renews itself, and ends at its own deadline whatever the server does."""

import asyncio
import logging
from datetime import datetime
from typing import Any

from .. import api
from .._backoff import Backoff
from .._errors import Interruption, ProblemError, SluiceError
from .connection import MAX_BACKOFF, is_retryable
from .exchange import Exchange
from .lease import Lease, fulfill, spawn

_UPDATE_GAP = 0.25  # new progress or usage is sent in an early renewal, at most this often
# A try is given up after a sixth of the lease, within these bounds. Its connection may hang where a new one would work.
_MIN_TIMEOUT, _MAX_TIMEOUT = 1.0, 10.0


def _loss(error: SluiceError) -> str | None:
    """Give the reason, if the server says that the lease is lost."""
    if isinstance(error, ProblemError) and error.code == "lease_lost":
        return error.problem.get("reason", "gone")
    return None


class _Tries(Backoff):
    """The tries of one call. After a slow try it waits twice as long: the server may just be slow."""

    def __init__(self, length: float, max_backoff: float) -> None:
        super().__init__(max_backoff)
        self.timeout = min(max(length / 6, _MIN_TIMEOUT), _MAX_TIMEOUT)

    def after(self, took: float) -> float:
        if took > self.timeout / 2:
            self.timeout *= 2
        return self.next()


class RemoteLease(Lease):
    def __init__(self, task: api.Task, claim_sent_at: float, exchange: Exchange) -> None:
        super().__init__(task)
        self._exchange = exchange
        # When the claim or the last accepted renewal was sent. The server's lease began later, so it ends later.
        self._started_at = claim_sent_at
        self._length = task["lease_ms"] / 1000
        self._renewal: asyncio.TimerHandle | None = None  # unset while a renewal is in flight
        self._expiry: asyncio.TimerHandle | None = None
        self._timeout: asyncio.TimerHandle | None = None
        self._waits: set[asyncio.Future[Any]] = set()
        self._has_update = False  # progress or usage has changed since a renewal last read them
        self._sent_progress: object = None

    async def start(self, server_now: float) -> None:
        """Start the renewals and the attempt's timeout. `server_now` is the server's time in epoch seconds."""
        if timeout_at := self.task["timeout_at"]:
            left = datetime.fromisoformat(timeout_at).timestamp() - server_now
            self._timeout = self.loop.call_later(left, self.interrupt, "timed_out")
        if self.loop.time() < self._started_at + self._length / 3:
            self._schedule_renewal()
            return
        # The claim waited so long that a renewal is due. It comes before the activity, which would otherwise start
        # with less time to renew than usual. The server's lease began before now, so it is over within one length.
        self._expire_at(self.loop.time() + self._length)
        await self._renew()

    async def write(self, verb: str, body: dict[str, Any]) -> Any:
        self.end_if_expired()
        tries = _Tries(self._length, MAX_BACKOFF)
        while True:
            sent_at = self.loop.time()
            try:
                return await self._send(verb, body, tries.timeout)
            except SluiceError as error:
                if reason := _loss(error):
                    self.end(reason)
                    raise Interruption(reason) from None
                if not is_retryable(error):
                    raise
            await self._pause(tries.after(self.loop.time() - sent_at))

    def updated(self) -> None:
        if not self._has_update:
            self._has_update = True
            self.soon(self._renew_early)

    def end_if_expired(self) -> None:
        if self.loop.time() >= self._started_at + self._length:
            self.end("expired")

    def end(self, reason: str) -> None:
        for timer in (self._renewal, self._expiry, self._timeout):
            if timer:
                timer.cancel()
        super().end(reason)
        for wait in self._waits:
            if not wait.done():
                wait.set_exception(Interruption(reason))

    async def _send(self, verb: str, body: dict[str, Any], timeout: float) -> Any:
        if self.ended:
            raise Interruption(self.ended)
        return await self._until_ended(self._exchange.send(self.task["lease"], verb, body, timeout))

    async def _pause(self, seconds: float) -> None:
        if not self.ended:
            over = self.loop.create_future()
            self.loop.call_later(seconds, fulfill, over, None)
            await self._until_ended(over)

    async def _until_ended(self, wait: asyncio.Future[Any]) -> Any:
        self._waits.add(wait)
        try:
            return await wait
        finally:
            self._waits.discard(wait)

    def _expire_at(self, when: float) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = self.loop.call_at(when, self.end, "expired")

    def _schedule_renewal(self) -> None:
        """Set the timers for the next renewal, and for the expiry in case that fails."""
        if self.ended:
            return
        self._expire_at(self._started_at + self._length)
        interval = min(self._length / 3, _UPDATE_GAP) if self._has_update else self._length / 3
        if self._renewal:
            self._renewal.cancel()
        self._renewal = self.loop.call_at(self._started_at + interval, self._renewal_due)

    def _renew_early(self) -> None:
        if self._renewal:  # one that is in flight sees to it afterwards
            self._schedule_renewal()

    def _renewal_due(self) -> None:
        self._renewal = None
        self.end_if_expired()
        spawn(self._renew())

    async def _renew(self) -> None:
        try:
            reason = await self._try_to_renew()
        except Interruption:
            return
        if reason is None:
            self._schedule_renewal()
        elif not self.reporting:  # our own result may be what ended the lease, and the answer to that will tell
            self.end(reason)

    async def _try_to_renew(self) -> str | None:
        """Try until the lease is extended, or give the reason why it is lost."""
        tries = _Tries(self._length, min(self._length / 10, MAX_BACKOFF))  # so that a short lease gets several tries
        refused = False
        while True:
            sent_at, progress, body = self.loop.time(), self._sent_progress, {}
            # Progress or usage that the server refuses must not cost the lease, so later tries go without.
            if not refused:
                self._has_update = False
                progress = self.progress
                body = {"progress": None if progress is self._sent_progress else progress, "usage": self.usage}
            try:
                renewal = await self._send("heartbeat", body, tries.timeout)
            except SluiceError as error:
                if reason := _loss(error):
                    return reason
                if not tries.failed:
                    self.log(logging.WARNING, f"cannot renew the lease, and will try again: {error}")
                refused = refused or not is_retryable(error)
                await self._pause(tries.after(self.loop.time() - sent_at))
            else:
                self._started_at, self._sent_progress = sent_at, progress
                self._length = renewal.get("lease_ms", self.task["lease_ms"]) / 1000
                return None
