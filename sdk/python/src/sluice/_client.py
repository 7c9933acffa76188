"""The client for code without asyncio. _async_client.py has the same methods."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from typing import Any, TypeVar

import httpx

from . import _calls, api
from ._backoff import POLL_GAP
from ._duration import Duration
from ._errors import ProblemError, UnreachableError
from ._request import Request
from ._routes import Routes
from ._server import Server
from .stream import End, Parser, StreamEvent

C = TypeVar("C", bound="Client")


class Client(Routes):
    """Calls one namespace of one server. Threads may share it.

    `url` and `api_key` default to SLUICE_URL and SLUICE_API_KEY. A request that is safe to repeat is sent again while
    the server is unreachable or overloaded, for `patience`: 30 seconds, or 2 until the server first answers.
    `http_client` makes the requests in place of one of our own, and is left open.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        patience: Duration | None = None,
        http_client: httpx.Client | None = None,
    ) -> None:
        self._server = Server(url, api_key)
        self._patience = _calls.seconds(patience)
        self._owns_http = http_client is None
        self._http = http_client or httpx.Client(**self._server.client_options())

    def __enter__(self: C) -> C:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections."""
        if self._owns_http:
            self._http.close()

    def define(
        self,
        name: str,
        definition: str | Mapping[str, Any],
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> api.DefinitionVersion:
        """Register a definition, given as a dict or as YAML or JSON text."""
        version: api.DefinitionVersion = self._send(_calls.define(name, definition, if_match, if_none_match))
        return version

    def define_flow(
        self,
        name: str,
        *,
        secrets: Mapping[str, str | list[str]] | None = None,
        connections: Mapping[str, str | list[str]] | None = None,
        **members: Any,
    ) -> api.DefinitionVersion:
        """Register the definition that runs the flow as code of the same name.

        `secrets` maps each secret that its requests may send to the origins that may get it, and `connections` does so
        for tokens. `members` are those of a definition, such as `policy` and `input_schema`.
        """
        return self.define(name, _calls.flow_definition(name, secrets, connections, members))

    def start(self, definition: str, input: Any = None, **options: Any) -> api.Flow:
        """Start a flow, or return the one that the same start made before. The options are those of `start_flow`."""
        return self.start_flow(definition=definition, input=input, **options)

    def start_all(
        self, starts: Iterable[api.Start], *, traceparent: str | None = None, tracestate: str | None = None
    ) -> list[api.BatchItem]:
        """Start up to 1,000 flows, each of which succeeds or fails alone."""
        result: api.BatchResult = self._send(_calls.start_all(starts, traceparent, tracestate))
        return result["items"]

    def run(self, definition: str, input: Any = None, *, timeout: Duration | None = None, **options: Any) -> Any:
        """Start a flow and return its output. Raise FlowError if it fails or is cancelled.

        After `timeout` this raises TimeoutError, and the flow goes on. The key needs only the start role, unless the
        start is coalesced.
        """
        options, deadline = _calls.keyed(options), _calls.Deadline(timeout)
        flow = self.start(definition, input, wait_ms=deadline.wait_ms(), **options)
        while deadline.goes_on(flow):
            time.sleep(POLL_GAP)
            try:
                flow = self.get_flow(flow["id"], wait_ms=deadline.wait_ms())
            except ProblemError as error:
                if not _calls.may_only_start(error, options):
                    raise
                flow = self.start(definition, input, wait_ms=deadline.wait_ms(), **options)
        return _calls.output_of(flow)

    def wait(self, id: str, *, timeout: Duration | None = None) -> api.Flow:
        """Return a flow once it has ended, however it ends. After `timeout`, raise TimeoutError."""
        deadline = _calls.Deadline(timeout)
        while deadline.goes_on(flow := self.get_flow(id, wait_ms=deadline.wait_ms())):
            time.sleep(POLL_GAP)
        return flow

    def signal(self, id: str, name: str, payload: Any = None, *, idempotency_key: str | None = None) -> None:
        """Send a flow one signal, which is kept until a wait takes it."""
        self.signal_flow(id, name, payload, idempotency_key=idempotency_key)

    def publish(
        self, name: str, data: Any = None, *, key: str | int | None = None, id: str | None = None
    ) -> api.PublishedEvent:
        """Publish an event, or return the first one that had its id."""
        event: api.PublishedEvent = self._send(_calls.publish(name, data, key, id))
        return event

    def publish_all(self, events: Iterable[api.NewEvent]) -> list[api.BatchItem]:
        """Publish up to 1,000 events in order, each of which succeeds or fails alone."""
        result: api.BatchResult = self._send(_calls.publish_all(events))
        return result["items"]

    def stream(self, id: str, *, after: str = "") -> Iterator[StreamEvent]:
        """Yield a flow's events up to its end. It reconnects by itself, with no gap and no repeat."""
        tries = _calls.Tries(self._server, self._patience, repeatable=True)
        while True:
            parser = Parser(after)
            request = self._server.build(self._http, _calls.stream(id, after), _calls.IDLE_TIMEOUT)
            try:
                with self._server.reaching():
                    response = self._http.send(request, stream=True, follow_redirects=False)
                    with closing(response):
                        if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
                            response.read()
                            self._server.read(response)
                        self._server.answered = True
                        for chunk in response.iter_bytes():
                            tries.reset()
                            for event in parser.feed(chunk):
                                after = event.id
                                yield event
                                if isinstance(event, End):
                                    return
                raise _calls.stream_stopped(self._server)
            except (ProblemError, UnreachableError) as error:
                time.sleep(tries.delay_after(error))

    def _send(self, request: Request) -> Any:
        tries = _calls.Tries(self._server, self._patience, request.repeatable)
        while True:
            built = self._server.build(self._http, request, _calls.IDLE_TIMEOUT)
            try:
                with self._server.reaching():
                    # Following a redirect would turn a POST into a GET that seems to succeed.
                    response = self._http.send(built, follow_redirects=False)
                return self._server.read(response)
            except (ProblemError, UnreachableError) as error:
                time.sleep(tries.delay_after(error))

    def _pages(self, request: Request) -> Iterator[Any]:
        while True:
            page = self._send(request)
            yield from page["items"]
            if not page.get("next_cursor"):
                return
            request.query["cursor"] = page["next_cursor"]
