"""The client for code with asyncio. _client.py has the same methods."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import aclosing
from typing import Any, TypeVar

import httpx

from . import _calls, api
from ._backoff import POLL_GAP
from ._duration import Duration
from ._errors import ProblemError, UnreachableError
from ._request import Request
from ._routes import AsyncRoutes
from ._server import Server
from .stream import End, Parser, StreamEvent

C = TypeVar("C", bound="AsyncClient")


class AsyncClient(AsyncRoutes):
    """Calls one namespace of one server. Use it on one event loop.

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
        http_client: httpx.AsyncClient | None = None,
    ) -> None:
        self._server = Server(url, api_key)
        self._patience = _calls.seconds(patience)
        self._owns_http = http_client is None
        self._http = http_client or httpx.AsyncClient(**self._server.client_options())

    async def __aenter__(self: C) -> C:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Close the connections."""
        if self._owns_http:
            await self._http.aclose()

    async def define(
        self,
        name: str,
        definition: str | Mapping[str, Any],
        *,
        if_match: str | None = None,
        if_none_match: str | None = None,
    ) -> api.DefinitionVersion:
        """Register a definition, given as a dict or as YAML or JSON text."""
        version: api.DefinitionVersion = await self._send(_calls.define(name, definition, if_match, if_none_match))
        return version

    async def define_flow(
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
        return await self.define(name, _calls.flow_definition(name, secrets, connections, members))

    async def start(self, definition: str, input: Any = None, **options: Any) -> api.Flow:
        """Start a flow, or return the one that the same start made before. The options are those of `start_flow`."""
        return await self.start_flow(definition=definition, input=input, **options)

    async def start_all(
        self, starts: Iterable[api.Start], *, traceparent: str | None = None, tracestate: str | None = None
    ) -> list[api.BatchItem]:
        """Start up to 1,000 flows, each of which succeeds or fails alone."""
        result: api.BatchResult = await self._send(_calls.start_all(starts, traceparent, tracestate))
        return result["items"]

    async def run(self, definition: str, input: Any = None, *, timeout: Duration | None = None, **options: Any) -> Any:
        """Start a flow and return its output. Raise FlowError if it fails or is cancelled.

        After `timeout` this raises TimeoutError, and the flow goes on. The key needs only the start role, unless the
        start is coalesced.
        """
        options, deadline = _calls.keyed(options), _calls.Deadline(timeout)
        flow = await self.start(definition, input, wait_ms=deadline.wait_ms(), **options)
        while deadline.goes_on(flow):
            await asyncio.sleep(POLL_GAP)
            try:
                flow = await self.get_flow(flow["id"], wait_ms=deadline.wait_ms())
            except ProblemError as error:
                if not _calls.may_only_start(error, options):
                    raise
                flow = await self.start(definition, input, wait_ms=deadline.wait_ms(), **options)
        return _calls.output_of(flow)

    async def wait(self, id: str, *, timeout: Duration | None = None) -> api.Flow:
        """Return a flow once it has ended, however it ends. After `timeout`, raise TimeoutError."""
        deadline = _calls.Deadline(timeout)
        while deadline.goes_on(flow := await self.get_flow(id, wait_ms=deadline.wait_ms())):  # noqa: ASYNC110
            await asyncio.sleep(POLL_GAP)
        return flow

    async def signal(self, id: str, name: str, payload: Any = None, *, idempotency_key: str | None = None) -> None:
        """Send a flow one signal, which is kept until a wait takes it."""
        await self.signal_flow(id, name, payload, idempotency_key=idempotency_key)

    async def publish(
        self, name: str, data: Any = None, *, key: str | int | None = None, id: str | None = None
    ) -> api.PublishedEvent:
        """Publish an event, or return the first one that had its id."""
        event: api.PublishedEvent = await self._send(_calls.publish(name, data, key, id))
        return event

    async def publish_all(self, events: Iterable[api.NewEvent]) -> list[api.BatchItem]:
        """Publish up to 1,000 events in order, each of which succeeds or fails alone."""
        result: api.BatchResult = await self._send(_calls.publish_all(events))
        return result["items"]

    async def stream(self, id: str, *, after: str = "") -> AsyncIterator[StreamEvent]:
        """Yield a flow's events up to its end. It reconnects by itself, with no gap and no repeat."""
        tries = _calls.Tries(self._server, self._patience, repeatable=True)
        while True:
            parser = Parser(after)
            request = self._server.build(self._http, _calls.stream(id, after), _calls.IDLE_TIMEOUT)
            try:
                with self._server.reaching():
                    response = await self._http.send(request, stream=True, follow_redirects=False)
                    async with aclosing(response):
                        if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
                            await response.aread()
                            self._server.read(response)
                        self._server.answered = True
                        async for chunk in response.aiter_bytes():
                            tries.reset()
                            for event in parser.feed(chunk):
                                after = event.id
                                yield event
                                if isinstance(event, End):
                                    return
                raise _calls.stream_stopped(self._server)
            except (ProblemError, UnreachableError) as error:
                await asyncio.sleep(tries.delay_after(error))

    async def _send(self, request: Request) -> Any:
        tries = _calls.Tries(self._server, self._patience, request.repeatable)
        while True:
            built = self._server.build(self._http, request, _calls.IDLE_TIMEOUT)
            try:
                with self._server.reaching():
                    # Following a redirect would turn a POST into a GET that seems to succeed.
                    response = await self._http.send(built, follow_redirects=False)
                return self._server.read(response)
            except (ProblemError, UnreachableError) as error:
                await asyncio.sleep(tries.delay_after(error))

    async def _pages(self, request: Request) -> AsyncIterator[Any]:
        while True:
            page = await self._send(request)
            for item in page["items"]:
                yield item
            if not page.get("next_cursor"):
                return
            request.query["cursor"] = page["next_cursor"]
