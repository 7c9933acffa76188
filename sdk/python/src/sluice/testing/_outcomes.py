"""What a test says that a step does."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal

from .._worker.lease import Lease


class HarnessError(AssertionError):
    """The test cannot go on, or a replay does not fit today's code."""


@dataclass(frozen=True)
class Outcome:
    """What happens in one call of a step."""

    kind: Literal["returns", "fails", "crashes", "runs"]
    value: Any = None

    async def perform(self, real: Callable[[], Awaitable[Any]], lease: Lease) -> Any:
        if self.kind == "returns":
            return self.value
        if self.kind == "fails":
            raise self.value
        try:
            return await real()
        finally:
            if self.kind == "crashes":
                lease.end("expired")


def returns(value: Any = None) -> Outcome:
    """The step gives this value. For `http` it is a reply, as `{"status": 200, "headers": …, "body": …}`."""
    return Outcome("returns", value)


def fails(error: Exception) -> Outcome:
    """The step raises this error. A Deferral defers it."""
    if not isinstance(error, Exception):
        raise TypeError(f"fails takes an exception, such as ActivityError('busy'), not {error!r}")
    return Outcome("fails", error)


def crashes() -> Outcome:
    """The real code runs, and then its worker dies before the value is saved."""
    return Outcome("crashes")


def runs() -> Outcome:
    """The real code runs."""
    return Outcome("runs")


class StandIns:
    """The outcomes that a test has given, by step name or by a prefix that ends in `*`."""

    def __init__(self) -> None:
        self._outcomes: dict[str, tuple[Outcome, ...]] = {}
        self._calls: Counter[tuple[str, str]] = Counter()

    def set(self, pattern: str, outcomes: tuple[Outcome, ...]) -> None:
        if not outcomes or not all(isinstance(outcome, Outcome) for outcome in outcomes):
            raise TypeError("on takes one or more of returns(value), fails(error), crashes() and runs()")
        self._outcomes.pop(pattern, None)  # so that it counts as the latest
        self._outcomes[pattern] = outcomes
        self._calls = Counter({key: count for key, count in self._calls.items() if key[0] != pattern})

    def next(self, name: str) -> Outcome:
        """Give the outcome of a step's next call. Each step that a pattern matches goes through its outcomes."""
        prefixes = (p for p in reversed(self._outcomes) if p.endswith("*") and name.startswith(p[:-1]))
        if not (pattern := name if name in self._outcomes else next(prefixes, "")):
            return runs()
        outcomes = self._outcomes[pattern]
        self._calls[pattern, name] += 1
        return outcomes[min(self._calls[pattern, name], len(outcomes)) - 1]
