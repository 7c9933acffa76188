"""Sends a worker's requests, once each."""

import time
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

import httpx

from .._errors import ProblemError, SluiceError, UnreachableError
from .._request import Request
from .._server import UNEXPECTED_ANSWER, Server, is_transient

MAX_BACKOFF = 1.0
"""The most seconds between two tries of any call that a worker makes."""


def is_retryable(error: BaseException) -> bool:
    """Report whether a worker should send the same call again. An answer from a proxy says nothing about the call."""
    from_proxy = isinstance(error, ProblemError) and error.code == UNEXPECTED_ANSWER and error.status >= 500
    return from_proxy or isinstance(error, UnreachableError) or is_transient(error)


class Answer(NamedTuple):
    body: Any
    server_now: float  # in epoch seconds


class Connection:
    def __init__(self, server: Server, http: httpx.AsyncClient) -> None:
        self._server, self._http = server, http

    async def post(self, route: str, body: Any, timeout: float, lease: str | None = None) -> Answer:
        request = Request("POST", route, repeatable=True, path={"lease": lease} if lease else None, body=body)
        built = self._server.build(self._http, request, timeout)
        try:
            with self._server.reaching():
                response = await self._http.send(built, follow_redirects=False)
        except SluiceError:
            raise
        except Exception as error:  # httpx lets some errors of the libraries beneath it through
            raise UnreachableError(f"cannot reach Sluice at {self._server.url}: {error!r}") from error
        return Answer(self._server.read(response), _server_time(response.headers.get("Date", "")))


def _server_time(header: str) -> float:
    """The Date header has whole seconds, so our own clock is used if it falls within that second."""
    now = time.time()
    try:
        date = parsedate_to_datetime(header).timestamp()
    except ValueError:
        return now
    # The start of that second errs towards a late timeout, and the server enforces the true one.
    return now if date <= now <= date + 1 else date
