"""Sends a lease's frames, one batch at a time. Those that arrive meanwhile make up the next, so there is no timer."""

import asyncio
import logging
import threading

from .._bounds import MAX_FRAME_BYTES
from .._errors import Interruption, SluiceError
from .._json import Encoded
from .failure import snapshot
from .lease import Lease, spawn

# The bounds of one batch. A writer that finds it full waits until it is on its way.
_MAX_BATCH_CHARS = 1 << 20
_MAX_BATCH_FRAMES = 1000


class Frames:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease
        self._lock = threading.Lock()
        self._batch: list[Encoded] = []
        self._chars = 0
        self._seq = 0
        self._sending: asyncio.Task[None] | None = None
        self._failure: SluiceError | None = None

    def add(self, frame: object) -> None:
        """Queue a frame. A thread waits for room, which the event loop cannot."""
        encoded = snapshot("the frame", frame, MAX_FRAME_BYTES)
        while not self._offer(encoded):
            if self._lease.on_loop():
                raise SluiceError("frames come faster than they can be sent; in async code, await task.astream(frame)")
            asyncio.run_coroutine_threadsafe(self.flush(), self._lease.loop).result()

    async def add_async(self, frame: object) -> None:
        encoded = snapshot("the frame", frame, MAX_FRAME_BYTES)
        while not self._offer(encoded):
            await self.flush()

    async def flush(self) -> None:
        """Wait until every frame so far is sent or given up."""
        for _ in range(2):  # the batch in flight, and the one that has filled meanwhile
            self._send_next()
            if self._sending is None:
                return
            await asyncio.shield(self._sending)

    def _offer(self, frame: Encoded) -> bool:
        if self._lease.ended:
            raise Interruption(self._lease.ended)
        if self._failure:
            raise SluiceError("cannot stream") from self._failure
        with self._lock:
            if self._chars >= _MAX_BATCH_CHARS or len(self._batch) >= _MAX_BATCH_FRAMES:
                return False
            self._batch.append(frame)
            self._chars += len(frame.text)
            if len(self._batch) == 1:
                self._lease.soon(self._send_next)
        return True

    def _send_next(self) -> None:
        if self._sending is None and self._batch:
            with self._lock:
                batch, self._batch, self._chars = self._batch, [], 0
            self._sending = spawn(self._send(batch))

    async def _send(self, batch: list[Encoded]) -> None:
        self._seq += 1
        try:
            if self._failure is None:
                await self._lease.write("frames", {"seq": self._seq, "frames": batch})
        except Interruption:
            pass  # the lease has ended, which the next frame finds
        except SluiceError as error:
            self._failure = error
            self._lease.log(logging.WARNING, f"stream frames were not recorded: {error}")
        self._sending = None
        self._send_next()
