"""What an activity sees of its lease."""

import copy
import math
import time
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from .._duration import Duration, milliseconds
from .._errors import SluiceError
from .failure import snapshot
from .frames import Frames
from .lease import Lease


@dataclass(frozen=True)
class Tier:
    """One choice of a fallback policy."""

    provider: str = ""
    model: str = ""
    params: Any = None


@dataclass(kw_only=True)
class Task:
    """Says what an activity is running for, and lets it report along the way. Any thread may use it.

    `Task()` reports nowhere, so a test can call an activity as a plain function.
    """

    flow_id: str = ""
    step: str = ""
    """The step's path, such as `rows[17].store`."""
    activity: str = ""
    attempt: int = 1
    """From 1. Only a retry or a fallback raises it."""
    idempotency_key: str = ""
    """The same on every attempt. Pass it to whatever must not happen twice. Each step of a flow has its own."""
    labels: dict[str, str] = field(default_factory=dict)
    tier: Tier = Tier()
    """The current choice of the step's fallback policy. It is empty without one."""
    traceparent: str | None = None
    """The trace context: the attempt's span, or the start's if the server exports no spans."""
    tracestate: str | None = None
    _lease: Lease | None = field(default=None, repr=False)
    _frames: Frames | None = field(default=None, repr=False)

    @property
    def interruption(self) -> str | None:
        """Why the activity is to stop, as in `Interruption.reason`, or None while it may go on."""
        return self._lease.interruption if self._lease else None

    def check(self) -> None:
        """Raise Interruption if the activity is to stop. Call it now and then in a plain activity."""
        if self._lease:
            self._lease.check()

    def sleep(self, duration: Duration) -> None:
        """Block for a time, or raise Interruption as soon as the activity is to stop."""
        if self._lease and self._lease.on_loop():
            raise SluiceError("task.sleep would block every other task; in async code, await asyncio.sleep")
        seconds = max(milliseconds(duration), 0) / 1000
        (self._lease.wait_for_interruption if self._lease else time.sleep)(seconds)
        self.check()

    def progress(self, value: object) -> None:
        """Show a value on the flow, in place of the last. The newest is sent up to four times a second."""
        encoded = snapshot("the progress", value)
        if self._lease:
            self._lease.progress = encoded
            self._lease.updated()

    def add_usage(self, dimension: str, amount: float) -> None:
        """Charge an amount, such as tokens, to the flow's budgets, however the attempt ends."""
        if self._lease and math.isfinite(amount) and amount > 0:
            self._lease.add_usage(str(dimension), amount if isinstance(amount, int) else float(amount))

    def stream(self, frame: object) -> None:
        """Append a frame of at most 64 KiB to the flow's stream, from a plain activity.

        Frames are sent in order, in the background, and all before the result. This blocks only while 1 MiB is queued.
        """
        if self._frames:
            self._frames.add(frame)

    async def astream(self, frame: object) -> None:
        """Do as `stream` does, from an async activity."""
        if self._frames:
            await self._frames.add_async(frame)


current: ContextVar[Task] = ContextVar("sluice_task")


def current_task() -> Task:
    """Give the task of the activity or step that is running. Anywhere else, give one that reports nowhere."""
    return current.get(Task())


def task_of(lease: Lease, frames: Frames) -> Task:
    task = lease.task
    tier = task["tier"] or {}
    return Task(
        flow_id=task["flow_id"],
        step=task["step"],
        activity=task["activity"],
        attempt=task["attempt"],
        idempotency_key=task["idempotency_key"],
        labels=task["labels"],
        tier=Tier(tier.get("provider") or "", tier.get("model") or "", tier.get("params")),
        traceparent=task.get("traceparent"),
        tracestate=task.get("tracestate"),
        _lease=lease,
        _frames=frames,
    )


def for_step(task: Task, name: str) -> Task:
    own = copy.copy(task)
    own.idempotency_key += f":{name}"
    return own
