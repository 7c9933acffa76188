"""What is particular to this worker. test/conformance has what all three workers do."""

import asyncio
import contextvars
import json
import sys
import threading
from dataclasses import dataclass
from types import SimpleNamespace

import httpx
import pytest
from support import BIG, PATIENCE, ended, eventually, forever, new_worker, problem, types

import sluice
from sluice import ActivityError, FlowRun, Interruption, SluiceError, Task, UnreachableError
from sluice._worker.exchange import Exchange
from sluice.stream import Frame


@dataclass
class Order:
    id: int


def test_mistakes_show_at_registration():
    def takes_a_set(ids: set[int]): ...
    def task_first(task: Task, order): ...
    def plain_flow(order, flow): ...
    async def flow_first(flow: FlowRun, order): ...
    def generator(order):
        yield

    worker = sluice.Worker()
    worker.activity("taken")(lambda: None)
    for register, message in [
        (lambda: worker.activity(takes_a_set), "cannot be read as set"),
        (lambda: worker.activity(task_first), "input first"),
        (lambda: worker.activity("three")(lambda a, b, c: None), "takes its input"),
        (lambda: worker.activity(generator), "generator"),
        (lambda: worker.activity(lambda: None), "a name is"),
        (lambda: worker.activity("http")(print), "built in"),
        (lambda: worker.activity("taken")(print), "registered already"),
        (lambda: worker.flow(plain_flow), "async def"),
        (lambda: worker.flow(flow_first), "input first"),
        (lambda: sluice.Worker(slots=0), "slots"),
        (sluice.Worker().run, "nothing to run"),
    ]:
        with pytest.raises(SluiceError, match=message):
            register()


def test_a_wrong_key_stops_the_worker(client):
    worker = new_worker(api_key="wrong")
    worker.activity("a")(lambda: None)
    with pytest.raises(SluiceError, match="refused the API key"):
        worker.run()


def test_plain_activities_are_typed_stream_and_survive_an_exit(client):
    worker = new_worker()

    @worker.activity
    def talk(order: Order, task: Task) -> Order:
        for n in range(2500):  # more than two batches, so that the thread waits for room
            task.stream(n)
        assert sluice.current_task() is task
        return order

    worker.activity("quit")(lambda: sys.exit(3))
    worker.activity("stop")(lambda: next(iter(())))
    worker.activity("cut")(lambda: "a\ud83d")
    with worker:
        flow = ended(client, "talk", {"id": BIG})
        assert flow["output"] == {"id": BIG}
        assert [e.data for e in client.stream(flow["id"]) if isinstance(e, Frame)] == list(range(2500))
        assert ended(client, "talk", {"id": "1"})["error"]["category"] == "invalid_input"
        assert ended(client, "quit")["error"]["category"] == "panic"
        assert "StopIteration" in ended(client, "stop")["error"]["message"]
        assert ended(client, "cut")["output"] == "a\ufffd"


def test_slots_bound_the_tasks_and_none_sees_anothers_context(client):
    worker, mark = new_worker(slots=3), contextvars.ContextVar("mark", default=None)
    together, running, most = asyncio.Barrier(3), set(), []

    @worker.activity
    async def meet(n):
        seen = mark.get()
        mark.set(n)
        running.add(n)
        await together.wait()
        most.append(len(running))
        running.remove(n)
        return seen

    meeting = {"name": "b", "activity": {"name": "meet", "input": "${item}"}}
    client.define("all", {"steps": [{"name": "a", "for_each": {"items": list(range(30)), "steps": [meeting]}}]})

    async def run():
        async with worker, sluice.AsyncClient() as c:
            return await c.run("all", timeout=PATIENCE)

    assert (asyncio.run(run()), max(most)) == ([None] * 30, 3)


def test_a_plain_activity_hears_of_a_cancel(client):
    worker, reasons = new_worker(), []

    @worker.activity
    def slow(_, task):
        client.cancel_flow(task.flow_id)
        task.progress("begun")  # which renews the lease early
        try:
            task.sleep(PATIENCE)
        except Interruption as interruption:
            reasons.append(interruption.reason)
            raise

    with worker:
        ended(client, "slow")
        assert eventually("the interruption", lambda: reasons) == ["cancelled"]


def test_an_attempt_is_cancelled_at_its_timeout(client):
    async def due_at_once(request, forward):
        response = await forward(request)
        body = json.loads(await response.aread())
        for task in body.get("tasks", []):
            task["timeout_at"] = "2001-01-01T00:00:00.123456789Z"
        return httpx.Response(response.status_code, json=body)

    worker = new_worker(due_at_once)
    worker.activity(forever)
    with worker:
        error = ended(client, "forever")["error"]
    assert (error["category"], "interrupted: timed_out" in error["message"]) == ("timeout", True)


def test_a_lease_that_cannot_be_renewed_ends_by_itself(client):
    started, reasons = [], []
    # After a claim that has waited, the activity starts only once a renewal has got through.
    worker = new_worker(
        lambda r, forward: forever() if started and b"heartbeat" in r.content else forward(r), lease=0.5
    )

    @worker.activity
    async def slow(_, task):
        started.append(True)
        try:
            await forever()
        finally:
            reasons.append(task.interruption)

    with worker:
        client.define_flow("slow")
        client.start("slow")
        assert eventually("the interruption", lambda: reasons)[0] == "expired"


def test_a_result_outlasts_an_outage_and_a_lost_claim_is_named(client):
    exchanges, runs = [], []

    async def outage(request, forward):
        if request.url.path.endswith("/exchange") and b'"complete"' in request.content:
            exchanges.append(json.loads(request.content))
            if len(exchanges) == 1:
                await (await forward(request)).aclose()
                raise httpx.ReadError("reset")
            if len(exchanges) == 2:
                return httpx.Response(502, text="Bad Gateway")
        return await forward(request)

    worker = new_worker(outage, grace=PATIENCE)
    worker.activity("once")(lambda: runs.append(1))
    with worker:
        assert ended(client, "once")["status"] == "completed"
        eventually("the third try", lambda: len(exchanges) == 3)
    assert runs == [1]
    assert exchanges[2]["unanswered"] == [exchanges[0]["id"], exchanges[1]["id"]]


def test_the_first_releases_routes_and_fields_are_enough(client):
    def release(request, forward):
        route = request.url.path.rpartition("/")[2]
        if route == "exchange":
            return problem(404, "not_found")
        if b"may_have_taken_effect" in request.content or (route == "checkpoint" and b"usage" in request.content):
            return problem(422, "unknown_field")
        return forward(request)

    worker = new_worker(release)

    @worker.flow
    async def old(_, flow):
        await flow.step("a", flow.task.add_usage, "tokens", 1)
        await flow.sleep("b", 0)
        raise ActivityError("no", category="mine", may_have_taken_effect=True)

    with worker:
        assert ended(client, "old")["error"] == {"category": "mine", "message": "no", "step": "run"}


def test_a_refused_report_becomes_a_plainer_failure(client):
    worker = new_worker()

    @worker.activity
    def overspend(_, task):
        task.add_usage("tokens", 2**60)

    with worker:
        assert "was refused" in ended(client, "overspend")["error"]["message"]


def test_a_result_that_is_sent_again_claims_for_its_slot_once(client):
    exchanges = []

    def note(request, forward):
        if b'"complete"' in request.content or b'"fail"' in request.content:
            exchanges.append(json.loads(request.content))
        return forward(request)

    worker = new_worker(note, slots=1)

    @worker.activity
    async def job(n, task):
        if n > 0:
            await forever()
        task.add_usage("tokens", 2**60)  # which is refused, as is the first failure that replaces the result

    client.define_flow("job")
    flows = [client.start("job", n) for n in range(3)]
    with worker:
        client.wait(flows[0]["id"], timeout=PATIENCE)
    assert ["claim" in exchange for exchange in exchanges] == [True, False, False]


def test_a_long_outage_does_not_crowd_out_the_claim_that_began_it():
    bodies = []

    async def post(route, body, timeout):
        bodies.append(body)
        raise UnreachableError("down")

    async def report():
        exchange = Exchange(SimpleNamespace(post=post), SimpleNamespace(claim_after=lambda _: {"max_tasks": 1}))
        for _ in range(20):
            with pytest.raises(UnreachableError):
                await exchange.send("lease", "complete", {}, PATIENCE)

    asyncio.run(report())
    assert bodies[-1]["unanswered"] == [body["id"] for body in bodies[:16]]


def test_a_stop_hands_back_the_task_of_an_activity_that_never_returns(client):
    worker, begun, over = new_worker(), threading.Event(), threading.Event()
    worker.activity("stuck")(lambda: (begun.set(), over.wait()))
    client.define_flow("stuck")
    flow = client.start("stuck")

    async def serve_and_cancel():
        serving = asyncio.create_task(worker.serve())
        assert await asyncio.to_thread(begun.wait, PATIENCE)
        serving.cancel()
        with pytest.raises(asyncio.CancelledError):
            await serving

    asyncio.run(serve_and_cancel())
    over.set()
    assert client.claim_tasks(worker="w", activities=["stuck"], wait_ms=60_000)["tasks"][0]["attempt"] == 1
    assert "task_reclaimed" not in types(client, flow)
