import asyncio
from datetime import timedelta

import pytest

import sluice
from sluice import ActivityError, Deferral, Secret
from sluice.testing import Harness, HarnessError, crashes, fails, returns, runs

worker = sluice.Worker()
charges = []


@worker.flow
async def subscribe(months, flow):
    await flow.step("charge", lambda: charges.append(sluice.current_task().idempotency_key))
    await flow.annotate("note", labels={"left": str(months)}, summary={"left": months})
    first = await flow.race("month", [flow.wait_signal("quit", "quit"), flow.sleep("rest", "30d")])
    if first.name == "quit" or months == 1:
        await flow.publish("bye", "ended", first.value, key=months)
        return first.name
    await flow.continue_as_new("again", months - 1)


@worker.flow
async def approve(_, flow):
    url = await flow.signal_url("yes", "decision", {"ok": True})
    secrets = [Secret("mail", header="Authorization")]
    reply = await flow.http("mail", "https://mail.example", body={"url": url}, secrets=secrets)
    decision = await flow.wait_signal("decision", "decision", timeout="3d")
    paid = await flow.wait_event("paid", "paid", key=7, condition="${event.data >= vars.least}", vars={"least": 5})
    return [reply.body, decision, paid.data, await flow.child("sub", "subscribe", 2)]


@worker.activity
def model(_, task):
    task.stream(task.tier.model)
    task.add_usage("tokens", 2)
    return [task.attempt, task.tier.model]


@worker.flow
async def ask(_, flow):
    tiers = [{"model": "large"}, {"model": "small"}]
    return await flow.call("answer", "model", policy={"fallback_policy": {"tiers": tiers}})


@pytest.fixture
def h():
    charges.clear()
    return Harness(worker)


def test_years_pass_and_each_generation_has_its_own_keys(h):
    h.start("subscribe", 120)
    assert (h.result(), h.elapsed, h.generation, len(set(charges))) == ("rest", timedelta(days=3600), 120, 120)


def test_time_moves_only_when_told_to(h):
    h.start("subscribe", 12)
    h.advance(timedelta(days=60) - timedelta(milliseconds=1))
    assert (h.waiting_on, h.labels, h.summary) == (["quit", "rest"], {"left": "11"}, {"left": 11})
    h.advance("1ms")
    h.signal("quit", "too dear")
    assert (h.status, h.published) == ("completed", [{"name": "ended", "key": "10", "data": "too dear"}])


def test_failures_deferrals_and_crashes_follow_the_policy(h):
    h.on("char*", fails(OSError("down")), fails(OSError("down")), fails(Deferral("1h")), crashes(), runs())
    h.start("subscribe", 1, policy={"retry_policy": {"max_retries": 2}})
    assert h.result() == "rest"
    assert [call.at.total_seconds() for call in h.calls] == [0, 1, 3, 3603, 3603]
    assert len(charges) == 2 and len(set(charges)) == 1


def test_a_call_falls_back(h):
    h.on("answer", fails(ActivityError("busy")), runs())
    h.start("ask")
    assert (h.result(), h.frames, h.usage) == ([2, "small"], ["small"], {"tokens": 2})


def test_links_requests_events_and_children_from_an_async_test(h):
    async def test():
        h.on("mail", returns({"status": 503}), returns({"body": "sent"}))
        h.condition("paid", lambda event, vars: event.data >= vars["least"])
        h.start("approve", policy={"retry_policy": {}})
        h.advance("1s")
        h.publish("paid", 4, key=7)
        h.press(h.calls[-1].input["body"]["url"])
        h.publish("paid", 6, key=8)
        h.publish("paid", 5, key=7)
        return h.result()

    assert asyncio.run(test()) == ["sent", {"ok": True}, 5, "rest"]


def test_a_failed_request_has_its_status(h):
    h.on("mail", returns({"status": 402, "body": "pay"}))
    h.start("approve", policy={"retry_policy": {}})
    with pytest.raises(ActivityError) as raised:
        h.result()
    assert (raised.value.category, raised.value.details) == ("client_error", {"status": 402, "body": "pay"})


def test_a_deadline_ends_the_flow(h):
    h.start("subscribe", 12, policy={"timeout_policy": {"execution_deadline_ms": 45 * 86_400_000}})
    with pytest.raises(ActivityError, match="deadline"):
        h.result()
    assert h.elapsed == timedelta(days=45)


def test_what_the_test_has_not_provided_is_named(h):
    with pytest.raises(HarnessError, match="step 'mail' sends a request"):
        h.start("approve")
    h = Harness(worker)
    h.on("mail", returns({}))
    h.start("approve")
    h.signal("decision")
    with pytest.raises(HarnessError, match=r"waits on \['paid'\], and nothing"):
        h.result()
    with pytest.raises(HarnessError, match="has a condition"):
        h.publish("paid", key=7)
    h = Harness(worker)
    h.start("subscribe", 0)
    with pytest.raises(HarnessError, match="100 years"):
        h.result()


def test_a_flow_that_continues_for_ever_without_waiting_is_stopped(monkeypatch):
    monkeypatch.setattr("sluice.testing._world._MAX_GENERATIONS_AT_ONCE", 20)
    h = Harness()

    @h.worker.flow
    async def spin(rounds, flow):
        if rounds < 30:
            await flow.sleep("rest", "1s")
        await flow.continue_as_new("again", rounds + 1)

    h.start("spin", 0)
    with pytest.raises(HarnessError, match="continued 20 times with no time passing"):
        h.result()
    assert h.generation > 30


def test_only_the_annotations_that_are_needed_must_exist():
    h = Harness()

    def describe(order: "OnlyForTypeCheckers") -> "tuple[int, ...]":  # noqa: F821
        return (order,)

    @h.worker.flow
    async def annotated(order: "int", flow: "OnlyForTypeCheckers"):  # noqa: F821
        return await flow.step("describe", describe, order) == (7,)

    h.start("annotated", 7)
    assert h.result() is True
