"""What the plain client and the async one share: everything but the waiting."""

import time
import uuid
from collections.abc import Iterable, Mapping
from typing import Any

from . import api
from ._backoff import Backoff
from ._duration import Duration, milliseconds
from ._errors import FlowError, ProblemError, SluiceError, UnreachableError
from ._json import Encoded
from ._request import Request, present
from ._server import Server, is_transient, never_sent

IDLE_TIMEOUT = 30.0  # seconds for which the server may send nothing
_PATIENCE = 30.0
_FIRST_PATIENCE = 2.0  # if the server has never answered, the URL is probably wrong
_MAX_BACKOFF = 2.0
_LONG_POLL_MS = 30_000  # many proxies drop a request that is quiet for a minute


class Tries(Backoff):
    """Decides whether and when a client sends a request again."""

    def __init__(self, server: Server, patience: float | None, repeatable: bool) -> None:
        super().__init__(_MAX_BACKOFF)
        self._server, self._patience = server, patience
        self._is_retryable = is_transient if repeatable else never_sent

    def delay_after(self, error: SluiceError) -> float:
        """Give the seconds until the next try, or raise the error."""
        patience = self._patience
        if patience is None:
            patience = _PATIENCE if self._server.answered else _FIRST_PATIENCE
        delay = self.next() + (error.retry_after if isinstance(error, ProblemError) else 0)
        if not self._is_retryable(error) or time.monotonic() + delay > (self.first_failure_at or 0) + patience:
            raise error
        return delay


class Deadline:
    """Bounds the long polls that wait for a flow's end."""

    def __init__(self, timeout: Duration | None) -> None:
        self._at = None if timeout is None else time.monotonic() + milliseconds(timeout) / 1000

    def wait_ms(self) -> int:
        left_ms = _LONG_POLL_MS if self._at is None else int((self._at - time.monotonic()) * 1000) + 1
        return min(max(left_ms, 0), _LONG_POLL_MS)

    def goes_on(self, flow: api.Flow) -> bool:
        """Report whether a flow has yet to end. If so and the time is up, raise TimeoutError."""
        live = flow["status"] in ("running", "paused")
        if live and self._at is not None and time.monotonic() >= self._at:
            raise TimeoutError(f"flow {flow['id']!r} is still {flow['status']}, and goes on")
        return live


def seconds(duration: Duration | None) -> float | None:
    return None if duration is None else milliseconds(duration) / 1000


def output_of(flow: api.Flow) -> Any:
    if flow["status"] != "completed":
        raise FlowError(flow)
    return flow["output"]


def keyed(options: dict[str, Any]) -> dict[str, Any]:
    """Give a start's options a key, so that `run` can repeat it."""
    has_key = options.get("id") or options.get("idempotency_key")
    return options if has_key else options | {"idempotency_key": uuid.uuid4().hex}


def may_only_start(error: ProblemError, options: dict[str, Any]) -> bool:
    """A key that may not read is still answered when it repeats its start."""
    return error.code == "forbidden" and not options.get("coalesce")


def define(name: str, definition: str | Mapping[str, Any], if_match: str | None, if_none_match: str | None) -> Request:
    body = Encoded(definition) if isinstance(definition, str) else definition
    headers = {"If-Match": if_match, "If-None-Match": if_none_match}
    return Request("PUT", "/v1/definitions/{name}", repeatable=True, path={"name": name}, headers=headers, body=body)


def flow_definition(
    name: str,
    secrets: Mapping[str, str | list[str]] | None,
    connections: Mapping[str, str | list[str]] | None,
    members: dict[str, Any],
) -> dict[str, Any]:
    activity = present({"name": name, "input": "${input}", "secrets": secrets, "connections": connections})
    return present(members) | {"steps": [{"name": "run", "activity": activity}], "output": "${steps.run}"}


def start_all(starts: Iterable[api.Start], traceparent: str | None, tracestate: str | None) -> Request:
    flows = [start if start.get("coalesce") else _with_id(start) for start in starts]
    return Request(
        "POST",
        "/v1/flow-batches",
        repeatable=all(start.get("id") for start in flows),
        headers={"traceparent": traceparent, "tracestate": tracestate},
        fields={"flows": flows},
    )


def publish(name: str, data: Any, key: str | int | None, id: str | None) -> Request:
    event = {"name": name, "data": data, "key": None if key is None else str(key), "id": id}
    return Request("POST", "/v1/events", repeatable=True, fields=_with_id(event))


def publish_all(events: Iterable[api.NewEvent]) -> Request:
    return Request("POST", "/v1/event-batches", repeatable=True, fields={"events": list(map(_with_id, events))})


def stream(id: str, after: str) -> Request:
    headers = {"Last-Event-ID": after or None}
    return Request("GET", "/v1/flows/{id}/stream", repeatable=True, path={"id": id}, headers=headers)


def stream_stopped(server: Server) -> UnreachableError:
    return UnreachableError(f"cannot reach Sluice at {server.url}: the stream stopped before the flow's end")


def _with_id(item: Mapping[str, Any]) -> Mapping[str, Any]:
    return item if item.get("id") is not None else {**item, "id": str(uuid.uuid4())}
