"""This needs opentelemetry-api, which the package itself does not."""

import pytest
from support import PATIENCE, new_worker

from sluice import FlowRun

propagate = pytest.importorskip("opentelemetry.propagate")

HEADERS = {"traceparent": "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01", "tracestate": "shop=1"}


def active():
    headers = {}
    propagate.inject(headers)
    return headers


def test_code_runs_in_its_tasks_trace(client):
    worker = new_worker()
    worker.activity("threaded")(active)

    @worker.flow
    async def code(_, flow: FlowRun):
        return await flow.step("one", active)

    with worker:
        for name in ("threaded", "code"):
            client.define_flow(name)
            for headers in (HEADERS, {}):
                assert client.wait(client.start(name, **headers)["id"], timeout=PATIENCE)["output"] == headers
