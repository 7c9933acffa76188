"""Where the server is, and what its answers and silences mean."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

import httpx

from ._errors import ProblemError, SluiceError, UnreachableError
from ._json import loads
from ._request import Request

UNEXPECTED_ANSWER = "unexpected_answer"
"""The code of an answer that did not come from Sluice."""

_TRANSIENT_STATUSES = (408, 429, 502, 503, 504)
_CONNECT_TIMEOUT = 10.0
_IDLE_CONNECTIONS = 32


class Server:
    """The part of a connection that is the same with and without asyncio."""

    def __init__(self, url: str | None, api_key: str | None) -> None:
        self.url = _checked_url(url if url is not None else os.environ.get("SLUICE_URL") or "http://127.0.0.1:8080")
        key = _checked_key(api_key if api_key is not None else os.environ.get("SLUICE_API_KEY", ""))
        self._headers = {"Authorization": f"Bearer {key}".encode(), "Content-Type": b"application/json"}
        self.answered = False
        """Whether the server has ever answered."""

    def client_options(self) -> dict[str, Any]:
        """Give the options of an httpx client of our own."""
        return {
            # Long polls and streams must not make other requests queue.
            "limits": httpx.Limits(max_connections=None, max_keepalive_connections=_IDLE_CONNECTIONS),
            # httpx would send even loopback through HTTP_PROXY.
            "trust_env": urlsplit(self.url).hostname not in ("127.0.0.1", "::1", "localhost"),
        }

    def build(self, http: httpx.Client | httpx.AsyncClient, request: Request, timeout: float) -> httpx.Request:
        """`timeout` is for how many seconds the server may send nothing, beyond a wait that was asked for."""
        return http.build_request(
            request.method,
            self.url + request.target,
            content=request.content,
            headers=[(name.encode(), value) for name, value in (self._headers | request.headers).items()],
            timeout=httpx.Timeout(timeout + request.wait, connect=min(timeout, _CONNECT_TIMEOUT)),
        )

    @contextmanager
    def reaching(self) -> Iterator[None]:
        """Turn the network's errors into UnreachableError."""
        try:
            yield
        except (httpx.RequestError, OSError) as error:
            sent = not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
            why = "it stopped answering" if isinstance(error, httpx.ReadTimeout) else str(error) or type(error).__name__
            raise UnreachableError(f"cannot reach Sluice at {self.url}: {why}", sent) from error

    def read(self, response: httpx.Response) -> Any:
        """Decode an answer whose body has been read, or raise its ProblemError."""
        self.answered = True
        if response.status_code == 204:
            return None
        body = None
        with suppress(ValueError):
            body = loads(response.content)
        if response.is_success and isinstance(body, dict):
            return body
        wait = response.headers.get("Retry-After", "")
        retry_after = float(wait) if wait.isascii() and wait.isdigit() else 0
        if isinstance(body, dict) and [type(body.get(name)) for name in ("code", "detail", "status")] == [
            str,
            str,
            int,
        ]:
            raise ProblemError(body, retry_after)  # type: ignore[arg-type]
        status = response.status_code
        detail = f"{self.url} answered {status}, and not as Sluice does; check the URL and any proxy in between"
        raise ProblemError({"status": status, "title": "", "code": UNEXPECTED_ANSWER, "detail": detail}, retry_after)


def is_transient(error: BaseException) -> bool:
    """Report whether the same request may succeed later."""
    if isinstance(error, UnreachableError):
        return not isinstance(error.__cause__, ssl.SSLCertVerificationError) and "CERTIFICATE_" not in str(error)
    return isinstance(error, ProblemError) and error.status in _TRANSIENT_STATUSES


def never_sent(error: BaseException) -> bool:
    """Report whether a request failed before it had a connection, so that any kind may be repeated."""
    return isinstance(error, UnreachableError) and not error.sent and is_transient(error)


def _checked_url(text: str) -> str:
    with suppress(ValueError, httpx.InvalidURL):
        url = urlsplit(text := text.strip())
        is_plain = httpx.URL(text).host and url.port != 0 and "@" not in url.netloc and not set(text) & set("?#")
        if url.scheme in ("http", "https") and is_plain:
            return text.rstrip("/")
    raise SluiceError(
        "the Sluice URL must look like http://127.0.0.1:8080, with no password or query; check SLUICE_URL"
    )


def _checked_key(text: str) -> str:
    key = text.strip()  # one read from a file usually ends with a line break
    if not key:
        raise SluiceError("there is no Sluice API key; set SLUICE_API_KEY or pass api_key")
    if not key.isprintable():
        raise SluiceError("the Sluice API key is not one line of text; check SLUICE_API_KEY")
    return key
