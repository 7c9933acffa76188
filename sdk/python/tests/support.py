import asyncio
import inspect
import time

import httpx

import sluice

BIG = 731902846571930467
PATIENCE = 60  # long, because only a failing test spends it
RETRY = {"retry_policy": {"max_retries": 2, "backoff": {"type": "fixed", "delay_ms": 0}}}


def eventually(what, condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for: {what}"
        time.sleep(0.02)
    return result


def new_worker(fault=None, **options):
    """Make a worker whose leases outlast any test. `fault(request, forward)` decides each request's fate."""
    http = httpx.AsyncClient(transport=_AsyncFault(fault)) if fault else None
    return sluice.Worker(**{"lease": "10m", "grace": 0, "http_client": http} | options)


class _AsyncFault(httpx.AsyncHTTPTransport):
    def __init__(self, fault):
        super().__init__()
        self._fault = fault

    async def handle_async_request(self, request):
        result = self._fault(request, super().handle_async_request)
        return await result if inspect.isawaitable(result) else result


class Fault(httpx.HTTPTransport):
    def __init__(self, fault):
        super().__init__()
        self._fault = fault

    def handle_request(self, request):
        return self._fault(request, super().handle_request)


def problem(status, code):
    return httpx.Response(status, json={"status": status, "title": "", "code": code, "detail": f"refused with {code}"})


def ended(client, name, input=None, **definition):
    """Run the activity or flow of a name to its end."""
    client.define_flow(name, **definition)
    return client.wait(client.start(name, input)["id"], timeout=PATIENCE)


def types(client, flow):
    return [entry["type"] for entry in client.history(flow["id"])]


async def forever():
    await asyncio.Event().wait()
