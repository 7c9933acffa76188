"""The events of a flow's stream. An event's `id` is what to give as `after` to resume after it."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import api
from ._json import loads

__all__ = ["End", "Frame", "Lost", "Progress", "Reset", "StreamEvent", "Summary", "Trimmed"]


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What an activity streamed."""

    id: str
    step: str
    attempt: int
    data: Any = None


@dataclass(frozen=True, kw_only=True)
class Reset:
    """The step runs again: discard its frames after the first `keep`."""

    id: str
    step: str
    attempt: int
    keep: int = 0  # the first release's server sends none


@dataclass(frozen=True, kw_only=True)
class Progress:
    """A task's latest progress, or the counts of a `for_each`."""

    id: str
    step: str
    progress: Any = None


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What an `annotate` step last gave."""

    id: str
    summary: Any = None


@dataclass(frozen=True, kw_only=True)
class Trimmed:
    """Events before this point are no longer kept."""

    id: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class Lost:
    """PostgreSQL crashed, and frames just before this point may be missing."""

    id: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class End:
    """The flow has ended. It is the last event."""

    id: str
    status: api.FlowStatus
    output: Any = None
    error: api.Failure | None = None


StreamEvent: TypeAlias = Frame | Reset | Progress | Summary | Trimmed | Lost | End

_KINDS: dict[bytes, Any] = {
    kind.__name__.lower().encode(): kind for kind in (Frame, Reset, Progress, Summary, Trimmed, Lost, End)
}


class Parser:
    """Reads the server-sent events of one connection. It works on bytes, because JSON text may hold U+2028."""

    def __init__(self, after: str) -> None:
        self._id = after
        self._partial: list[bytes] = []
        self._fields: dict[bytes, bytes] = {}

    def feed(self, chunk: bytes) -> Iterator[StreamEvent]:
        self._partial.append(chunk)
        if b"\n" not in chunk:
            return
        *lines, rest = b"".join(self._partial).split(b"\n")
        self._partial = [rest]
        for line in lines:
            if line := line.removesuffix(b"\r"):
                name, _, value = line.partition(b":")
                earlier = self._fields.get(name, b"") if name == b"data" else b""
                self._fields[name] = earlier + value.removeprefix(b" ")
            elif event := self._finish():
                yield event

    def _finish(self) -> StreamEvent | None:
        fields, self._fields = self._fields, {}
        if b"id" in fields:
            self._id = fields[b"id"].decode()
        # A later release may add events and members.
        if (kind := _KINDS.get(fields.get(b"event", b""))) is None:
            return None
        data = loads(fields[b"data"]) | {"id": self._id}
        event: StreamEvent = kind(**{f.name: data[f.name] for f in dataclasses.fields(kind) if f.name in data})
        return event
