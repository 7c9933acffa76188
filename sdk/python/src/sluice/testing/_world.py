"""What stands in for a server: a clock, timers, and the signals and events that waits take."""

import heapq
import itertools
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from .. import api
from .._worker.attempt import Handler
from ._outcomes import HarnessError, StandIns

_MAX_RUNS = 100_000  # in one call of the harness
_MAX_GENERATIONS_AT_ONCE = 10_000  # that end with no time passing
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Call(NamedTuple):
    """One call of a local step, an activity, a child or a request. A local step's input is None."""

    name: str
    input: Any
    at: timedelta


def epoch_ms(text: str) -> int:
    return -((_EPOCH - datetime.fromisoformat(text)) // timedelta(milliseconds=1))


@dataclass(eq=False)
class Flow:
    id: str
    created_ms: int
    input: Any
    labels: dict[str, str]
    summary: Any = None
    generation: int = 1
    signals: list["Message"] = field(default_factory=list)
    taken: set[int] = field(default_factory=set)  # the numbers of the signals and events that its waits took


class Message(NamedTuple):
    """A signal or an event."""

    number: int
    at_ms: int
    value: dict[str, Any]


@dataclass(eq=False)
class Step:
    """A step that has begun. It tells its outcome once, unless it is cancelled first."""

    name: str
    path: str
    flow: Flow
    policy: dict[str, Any]
    on_end: Callable[[api.Checkpoint], None]
    inner: dict[str, "Step"] = field(default_factory=dict)  # the steps that it awaits, or has awaited
    open: bool = True

    def succeed(self, value: Any) -> None:
        self.end({"value": value})

    def fail(self, category: str, message: str, **members: Any) -> None:
        failure: Any = {"category": category, "message": message, "step": self.path} | members
        self.end({"error": failure})

    def end(self, outcome: api.Checkpoint) -> None:
        if self.open:
            self.cancel()
            self.on_end(outcome)

    def cancel(self) -> None:
        self.open = False
        for step in self.inner.values():
            step.cancel()

    def waiting_on(self) -> list[str]:
        """Name the innermost steps that are open."""
        inner = [name for step in self.inner.values() for name in step.waiting_on()]
        return inner or ([self.name] if self.open else [])


class World:
    def __init__(self, handlers: dict[str, Handler]) -> None:
        self.handlers = handlers
        self.stand_ins = StandIns()
        self.conditions: dict[str, Callable[[Any, Any], bool]] = {}  # by step, in place of a wait's own
        self.began_ms = self.now_ms = int(time.time() * 1000)
        self.flows: dict[str, Flow] = {}
        self.events: list[Message] = []
        self.waits: list[Callable[[], bool]] = []  # oldest first; each reports whether it is over
        self.calls: list[Call] = []
        self.published: list[dict[str, Any]] = []
        self.frames: list[Any] = []
        self.usage: Counter[str] = Counter()
        self.error: HarnessError | None = None
        self._continued = (self.now_ms, 0)  # when a generation last ended, and how many did then
        self._numbers = itertools.count(1)
        self._ready: deque[tuple[Step, Callable[[], Awaitable[None]]]] = deque()
        self._timers: list[tuple[int, int, Step, Callable[[], object]]] = []

    @property
    def now(self) -> datetime:
        return _EPOCH + timedelta(milliseconds=self.now_ms)

    @property
    def elapsed(self) -> timedelta:
        return timedelta(milliseconds=self.now_ms - self.began_ms)

    def queue(self, step: Step, attempt: Callable[[], Awaitable[None]]) -> None:
        self._ready.append((step, attempt))

    def after(self, ms: int, step: Step, action: Callable[[], object]) -> None:
        """Do something later, if the step is still open."""
        heapq.heappush(self._timers, (self.now_ms + max(ms, 0), next(self._numbers), step, action))

    def note_call(self, name: str, input: Any) -> None:
        self.calls.append(Call(name, input, self.elapsed))

    def generation_ended(self) -> None:
        """Stop a flow that continues for ever without waiting, which no bound on time would."""
        at_ms, times = self._continued
        times = times + 1 if at_ms == self.now_ms else 1
        self._continued = (self.now_ms, times)
        if times > _MAX_GENERATIONS_AT_ONCE:
            self.give_up(
                f"the flow has continued {_MAX_GENERATIONS_AT_ONCE:,} times with no time passing, "
                "the most in one test; give it a way to end, or a wait"
            )

    def give_up(self, message: str) -> HarnessError:
        """Fail the test, even if the code under test catches the error."""
        self.error = self.error or HarnessError(message)
        return self.error

    def signal(self, flow: Flow, name: str, payload: Any) -> None:
        flow.signals.append(Message(next(self._numbers), self.now_ms, {"name": name, "data": payload}))
        self.offer_messages()

    def publish(self, name: str, key: Any, data: Any) -> dict[str, Any]:
        number = next(self._numbers)
        key = "" if key is None else str(key)
        event = {"id": f"event-{number}", "name": name, "key": key, "data": data, "at": self.now.isoformat()}
        self.events.append(Message(number, self.now_ms, event))
        self.offer_messages()
        return event

    def offer_messages(self) -> None:
        waits, self.waits = self.waits, []
        self.waits[:0] = [wait for wait in waits if not wait()]

    async def run(self, until_ms: int, done: Callable[[], bool] = lambda: False) -> None:
        """Run tasks one at a time, and fire timers, until nothing is due by a time."""
        runs = 0
        while not self.error and not done():
            if self._ready:
                step, attempt = self._ready.popleft()
                if (runs := runs + 1) > _MAX_RUNS:
                    self.give_up(f"tasks have run {_MAX_RUNS:,} times, the last for step {step.path!r}; is it a loop?")
                elif step.open:
                    await attempt()
            elif self._timers and not self._timers[0][2].open:
                heapq.heappop(self._timers)
            elif self._timers and self._timers[0][0] <= until_ms:
                self.now_ms, _, _, action = heapq.heappop(self._timers)
                action()
            else:
                return

    @property
    def has_timers(self) -> bool:
        return any(step.open for _, _, step, _ in self._timers)
