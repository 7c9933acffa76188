"""What the steps of a flow as code take and give."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Event(Generic[T]):
    """An event that a wait has taken. A signal that `wait_any` has taken has only a name and data."""

    name: str
    data: T
    id: str = ""
    key: str = ""
    at: datetime | None = None


@dataclass(frozen=True)
class OnSignal:
    """A signal that `wait_any` may take."""

    signal: str


@dataclass(frozen=True)
class OnEvent:
    """An event that `wait_any` may take. `since` is the flow's creation by default.

    `condition` is a template such as "${event.data.cents >= vars.cents}". Keep it constant, and put values in `vars`.
    """

    event: str
    key: str | int | None = None
    since: datetime | None = None
    condition: str | None = None
    vars: dict[str, Any] | None = None


@dataclass(frozen=True)
class Secret:
    """Has Sluice put a stored secret in a request, after `prefix`, in exactly one of three places.

    `header` and `query` name a header and a query parameter. `field` names a member of the form or the body.
    """

    name: str
    header: str | None = None
    query: str | None = None
    field: str | None = None
    prefix: str | None = None


@dataclass(frozen=True, kw_only=True)
class Reply(Generic[T]):
    """What a request was answered. Header names are in lower case. A body that is not JSON or text is in base64."""

    status: int
    body: T = None  # type: ignore[assignment]
    body_base64: str | None = None
    headers: dict[str, Any] = field(default_factory=dict)
    cookies: list[str] = field(default_factory=list)
    masked: bool = False
    """Whether the reply held a secret, which became `[secret]`."""


class Winner(NamedTuple):
    """The step that won a race."""

    name: str
    value: Any
