import asyncio
import inspect
import queue
import threading
from datetime import UTC, datetime
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from support import BIG, PATIENCE, Fault, problem

import sluice
from sluice import FlowError, ProblemError, SluiceError, UnreachableError
from sluice.stream import End, Frame

ECHO = 'steps: [{name: a, activity: {name: echo, input: "${input}"}}]'
WAIT = {"steps": [{"name": "a", "wait": {"signal": "go"}}]}


def through(fault, **options):
    return sluice.Client(http_client=httpx.Client(transport=Fault(fault)), **options)


def test_a_flow_gives_its_output_exactly_or_raises(client):
    client.define("echo", ECHO)
    value = {"id": BIG, "price": Decimal("0.1234567890123456789"), "text": "${x} \0 😀"}
    assert client.run("echo", value, id="a b%2F é", timeout=PATIENCE) == value
    assert client.get_flow("a b%2F é")["output"] == value
    client.define("no", "steps: [{name: a, fail: {category: sold_out, message: None left.}}]")
    with pytest.raises(FlowError, match="step a: sold_out: None left") as raised:
        client.run("no")
    assert raised.value.category == "sold_out"
    client.define("wait", WAIT)
    with pytest.raises(TimeoutError, match="still running"):
        client.run("wait", timeout=0)


def test_a_lost_answer_is_asked_for_again_and_takes_effect_once(client):
    client.define("wait", WAIT)
    seen = set()

    def lose_first(request, forward):
        response = forward(request)
        if request.method == "POST" and request.url.path not in seen:
            seen.add(request.url.path)
            response.close()
            raise httpx.ReadError("reset")
        return response

    flaky = through(lose_first, patience=PATIENCE)
    flow = flaky.start("wait")
    flaky.publish("paid", key=7)
    flaky.signal(flow["id"], "other")
    flaky.signal(flow["id"], "go", BIG)
    flaky.start_all([{"definition": "wait"}])
    assert client.wait(flow["id"], timeout=PATIENCE)["unread_signals"] == 1
    assert (len(list(client.flows(limit=1))), [event["key"] for event in client.events()]) == (2, ["7"])
    with pytest.raises(UnreachableError):
        flaky.create_key(name="once", roles=["read"])
    assert [key["name"] for key in client.list_keys()["items"]].count("once") == 1


def test_a_key_that_may_only_start_still_gets_the_output(client):
    client.define("wait", WAIT)

    def signal_at_first_read(request, forward):
        if request.method == "GET":
            client.signal(request.url.path.rpartition("/")[2], "go", 5)
        request.url = request.url.copy_remove_param("wait_ms")
        return forward(request)

    assert through(signal_at_first_read, api_key=client.create_key(name="k", roles=["start"])["key"]).run("wait") == 5


def test_refusals_and_mistakes_name_their_cause(client):
    with pytest.raises(ProblemError) as raised:
        client.define("bad", "steps: [{name: a}]")
    assert (raised.value.code, raised.value.problem["faults"][0]["line"]) == ("invalid_definition", 1)
    for call, message in [
        (lambda: sluice.Client(api_key="wrong").who_am_i(), "refused the API key"),
        (lambda: sluice.Client(api_key=" "), "no Sluice API key"),
        (lambda: sluice.Client("localhost:8080"), "URL must look like"),
        (lambda: client.get_flow(".."), "id must be text"),
        (lambda: client.signal("a", "b", idempotency_key="a\r\nb: c"), "one line of text"),
        (lambda: client.list_flows(created_after=datetime(2030, 1, 1)), "time zone"),
        (lambda: client.start("a", "x" * (17 << 20)), "over 16 MiB"),
        (lambda: through(lambda *_: httpx.Response(301, headers={"Location": "/"})).who_am_i(), "not as Sluice does"),
        (lambda: through(lambda *_: problem(503, "away"), patience=0).who_am_i(), "refused with away"),
    ]:
        with pytest.raises(SluiceError, match=message):
            call()


def test_generated_methods_filter_count_and_change_on_a_condition(client):
    client.define("wait", WAIT)
    client.start_all({"definition": "wait", "labels": {"a": "x&y", "n": str(n)}} for n in range(3))
    assert len(list(client.flows(label=["a=x&y", "n=1"], created_after=datetime(2020, 1, 1, tzinfo=UTC)))) == 1
    assert client.count_flows(live=True)["total"] == 3
    first = client.put_limit("l", concurrency=0)
    assert client.put_limit("l", concurrency=2, if_match=first["etag"])["concurrency"] == 2
    with pytest.raises(ProblemError) as raised:
        client.delete_limit("l", if_match=first["etag"])
    assert raised.value.code == "precondition_failed"


def test_a_stream_resumes_with_no_gap_or_repeat(client):
    client.define_flow("talk")
    flow = client.start("talk")
    lease = client.claim_tasks(worker="w", activities=["talk"], wait_ms=60_000, lease_ms=600_000)["tasks"][0]["lease"]
    client.append_frames(lease, seq=1, frames=["a", BIG, "c"])
    client.complete_task(lease, output="done")

    def one_event_each(request, forward):
        events = forward(request).read().split(b"\n\n")
        first = next(event for event in events if b"event:" in event)
        return httpx.Response(200, headers={"Content-Type": "text/event-stream"}, content=first + b"\n\nid: 99\nev")

    events = list(through(one_event_each).stream(flow["id"]))
    assert [e.data if isinstance(e, Frame) else e.output for e in events] == ["a", BIG, "c", "done"]
    with pytest.raises(ProblemError, match="nope"):
        list(client.stream("nope"))


def test_the_async_client_has_the_same_methods(client):
    def methods(kind):
        return {n: list(inspect.signature(m).parameters.values()) for n, m in inspect.getmembers(kind) if n[0] != "_"}

    plain, awaited = methods(sluice.Client), methods(sluice.AsyncClient)
    assert plain.pop("close") == awaited.pop("aclose")
    assert plain == awaited

    async def use():
        async with sluice.AsyncClient() as c:
            await c.define("echo", ECHO)
            assert await asyncio.gather(*(c.run("echo", n, id=f"f{n}") for n in range(3))) == [0, 1, 2]
            assert len([flow async for flow in c.flows(limit=2)]) == 3
            await c.define("wait", WAIT)
            await c.signal((await c.start("wait", id="w"))["id"], "go", BIG)
            assert (await c.wait("w"))["output"] == BIG
            assert [event.output async for event in c.stream("w") if isinstance(event, End)] == [BIG]

    asyncio.run(use())


def test_a_real_webhook_is_verified(client):
    received = queue.SimpleQueue()

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            received.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        client.define("echo", ECHO)
        client.start("echo", BIG, webhook={"url": f"http://127.0.0.1:{server.server_port}"})
        headers, body = received.get(timeout=PATIENCE)
    assert sluice.verify_webhook(client.get_webhook_secret()["secret"], headers, body)["data"]["output"] == BIG
