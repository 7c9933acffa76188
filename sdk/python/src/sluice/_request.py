"""A request, encoded once so that every repeat sends the same bytes."""

import uuid
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from urllib.parse import quote, urlencode

from ._bounds import MAX_REQUEST_BYTES, MAX_WAIT_MS, size_text
from ._errors import ProblemError, SluiceError
from ._json import dumps

_IDEMPOTENCY_KEY = "Idempotency-Key"


def present(members: Mapping[str, Any] | None) -> dict[str, Any]:
    """Leave out the members that are None, which the API takes as absent."""
    return {name: value for name, value in (members or {}).items() if value is not None}


class Request:
    """`route` is as openapi.yaml writes it. The body is either `fields`, as an object, or `body`."""

    def __init__(
        self,
        method: str,
        route: str,
        *,
        repeatable: bool,
        path: Mapping[str, str] | None = None,
        query: Mapping[str, Any] | None = None,
        headers: Mapping[str, Any] | None = None,
        fields: Mapping[str, Any] | None = None,
        body: Any = None,
    ) -> None:
        self.method = method
        self.path = route.format_map({name: _segment(name, value) for name, value in (path or {}).items()})
        self.query = present(query)
        self.headers = {name: header_value(name, value) for name, value in present(headers).items()}
        self.repeatable = repeatable
        if _IDEMPOTENCY_KEY in (headers or {}):
            self.repeatable = True
            if not self.headers.get(_IDEMPOTENCY_KEY) and not (fields or {}).get("id"):  # an id does the same job
                self.headers[_IDEMPOTENCY_KEY] = uuid.uuid4().hex.encode()
        body = body if fields is None else present(fields)
        self.content = None if body is None else _encoded(body)
        wait_ms = self.query.get("wait_ms") or (fields or {}).get("wait_ms")
        self.wait = min(max(wait_ms, 0), MAX_WAIT_MS) / 1000 if isinstance(wait_ms, int) else 0.0
        """For how many seconds the server may hold its answer back."""

    @property
    def target(self) -> str:
        if not self.query:
            return self.path
        lists = {name: value if isinstance(value, list | tuple) else [value] for name, value in self.query.items()}
        pairs = [(name, _query_text(name, item)) for name, items in lists.items() for item in items]
        return f"{self.path}?{urlencode(pairs, quote_via=quote)}"


def header_value(name: str, value: object) -> bytes:
    if not isinstance(value, str) or not value.isprintable():
        raise SluiceError(f"the {name} header must be one line of text")
    return value.strip().encode()


def _segment(name: str, value: object) -> str:
    # These would be resolved, and so call another route.
    if not isinstance(value, str) or value in ("", ".", ".."):
        raise SluiceError(f'the {name} must be text other than "", "." and "..", not {value!r:.80}')
    return quote(value, safe="", errors="surrogatepass")


def _query_text(name: str, value: object) -> str:
    if isinstance(value, datetime):
        return time_text(name, value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def time_text(name: str, value: datetime) -> str:
    if value.utcoffset() is None:
        raise SluiceError(f"{name} needs a datetime with a time zone, such as datetime.now(UTC)")
    return value.isoformat()


def _encoded(body: Any) -> bytes:
    content = dumps(body, "the request").encode()
    # The server hangs up on a longer request, which would look like an outage and be sent again.
    if len(content) > MAX_REQUEST_BYTES:
        detail = f"the request is over {size_text(MAX_REQUEST_BYTES)}"
        raise ProblemError({"status": 413, "title": "Content Too Large", "code": "too_large", "detail": detail})
    return content
