"""Each flow here runs on a real server and in the harness, which must agree."""

import asyncio
import contextlib
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest
from support import BIG, PATIENCE, RETRY, new_worker

import sluice
from sluice import ActivityError, Event, OnEvent, OnSignal
from sluice.testing import Harness

worker = new_worker()
calls = Counter()


@pytest.fixture(scope="module")
def server(operator):
    with worker:
        yield operator


@pytest.fixture(params=["server", "harness"])
def run(request):
    """Run a flow, and give its output or the category of its failure."""
    calls.clear()

    def run(function, input=None):
        name = function.__name__
        try:
            if request.param == "harness":
                harness = Harness(worker)
                harness.condition("told", lambda event, vars: event.data["id"] == vars["id"])
                harness.start(name, input, policy=RETRY)
                return harness.result()
            client = request.getfixturevalue("server")
            client.define_flow(name, policy=RETRY)
            return client.run(name, input, timeout=PATIENCE)
        except (ActivityError, sluice.FlowError) as error:
            return error.category

    return run


@dataclass
class Receipt:
    id: int
    at: datetime


def count(name, fail_until=0):
    calls[name] += 1
    if calls[name] <= fail_until:
        raise ActivityError(f"{name} is busy", category="busy")
    return name


async def charge(id: int) -> "Receipt":
    return Receipt(id, datetime(2030, 1, 31, tzinfo=UTC))


@worker.flow
async def typed(ids: list[int], flow):
    receipt = await flow.step("charge", charge, ids.pop())
    plain = await flow.step("plain", lambda: charge(1))
    await flow.sleep("until", datetime(2020, 1, 1, tzinfo=UTC))
    again = await flow.call("copy", "echo", receipt).into(Receipt)
    await flow.publish("tell", "charged", again, key=flow.task.idempotency_key)
    told = OnEvent(
        "charged", flow.task.idempotency_key, condition="${event.data.id == vars.id}", vars={"id": receipt.id}
    )
    event = await flow.wait_any("told", OnSignal("never"), told).into(Event[Receipt])
    return [event.data == receipt, receipt.id, receipt.at.year, plain["id"]]


def test_steps_give_the_same_types_in_every_run(run):
    assert run(typed, [BIG]) == [True, BIG, 2030, 1]


@worker.flow
async def branches(_, flow):
    async def branch(name):
        await flow.step(f"{name}_before", count, f"{name}_before")
        await flow.sleep(f"{name}_nap", 0)
        return await flow.step(f"{name}_after", count, f"{name}_after")

    async def nested(depth):
        return (await asyncio.gather(nested(depth - 1)))[0] if depth else await flow.publish("tell", "go", key=key)

    key = flow.task.idempotency_key
    async with asyncio.TaskGroup() as group:
        group.create_task(flow.wait_event("told", "go", key=key).result())
        group.create_task(nested(5))
    return await asyncio.gather(branch("a"), branch("b"), flow.call("c", "echo", "c"))


def test_gather_and_task_groups_run_each_step_once(run):
    assert run(branches) == ["a_after", "b_after", "c"]
    assert list(calls.values()) == [1] * 4


@worker.flow
async def cleans_up(fail_until, flow):
    @contextlib.asynccontextmanager
    async def machine():
        await flow.step("rent", count, "rent")
        try:
            yield
        finally:
            await flow.step("return", count, "return")

    async with machine():
        await flow.sleep("boot", 0)
        assert not calls["return"] or calls["work"]
        return await flow.step("work", count, "work", fail_until)


def test_a_failure_that_passes_through_a_context_manager_is_retried(run):
    assert run(cleans_up, 2) == "work"
    assert calls == {"rent": 1, "work": 3, "return": 1}
    calls.clear()
    assert run(cleans_up, 99) == "busy"


@worker.flow
async def group_fails(_, flow):
    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(flow.wait_signal("never", "never").result())
            group.create_task(flow.step("a", count, "a", 99))
    except* ActivityError as errors:
        category = errors.exceptions[0].category
    await flow.sleep("nap", 0)
    return category


def test_a_failure_in_a_task_group_can_be_handled(run):
    assert (run(group_fails), calls) == ("busy", {"a": 1})


@worker.flow
async def swallows(_, flow):
    for n in range(3):
        with contextlib.suppress(BaseException):
            await flow.sleep(f"nap_{n}", 0)
            await flow.step(f"step_{n}", count, f"step_{n}")
    return list(calls.items())


def test_code_that_swallows_the_cancel_runs_no_step_early(run):
    assert run(swallows) == [["step_0", 1], ["step_1", 1], ["step_2", 1]]


def returns_a_set() -> set[int]:
    return {calls.update(["set"])}


MISTAKES = {
    "twice": lambda flow: [flow.sleep("a", 0), flow.sleep("a", 0)],
    "name": lambda flow: flow.sleep("a.b", 0),
    "duration": lambda flow: flow.sleep("a", "soon"),
    "naive": lambda flow: flow.sleep("a", datetime(2030, 1, 1)),
    "called": lambda flow: flow.step("a", "the result"),
    "nested": lambda flow: flow.step("a", lambda: flow.sleep("b", 0)),
    "set": lambda flow: flow.step("a", returns_a_set),
    "race": lambda flow: flow.race("a", []),
    "all": lambda flow: flow.all([1]),
}


@worker.flow
async def mistaken(mistake, flow):
    with contextlib.suppress(Exception):
        await MISTAKES[mistake](flow)


def test_a_mistake_fails_the_flow_even_if_it_is_caught(run):
    assert {mistake: run(mistaken, mistake) for mistake in MISTAKES} == dict.fromkeys(MISTAKES, "invalid_step")
    assert not calls


@worker.flow
async def counts_down(n, flow):
    await flow.step("count", count, "count")
    if n > 0:
        await flow.continue_as_new("again", n - 1)
    return (await flow.race("first", [flow.sleep("year", "365d"), flow.wait_signal("late", "x", timeout=0)])).name


def test_a_flow_continues_and_a_race_raises_its_winners_failure(run):
    assert (run(counts_down, 2), calls) == ("wait_timeout", {"count": 3})


def test_a_real_history_replays_against_todays_code(server):
    calls.clear()
    server.define_flow("cleans_up", policy=RETRY)
    server.run("cleans_up", 1, id="replayed", timeout=PATIENCE)
    history, before = list(server.history("replayed")), calls.copy()
    assert Harness(worker).replay("cleans_up", history).output == "work"
    cut = [entry["type"] for entry in history].index("task_suspended") + 1
    assert Harness(worker).replay("cleans_up", sluice.dumps({"items": history[:cut]})).next == ["boot"]

    async def renamed(_, flow):
        await flow.step("hire", count, "hire")

    async def retyped(_, flow):
        await flow.step("rent", charge, 1)

    async def other_output(_, flow):
        return await flow.step("rent", count, "rent")

    for function, message in [(renamed, "renamed"), (retyped, "invalid_input"), (other_output, "real flow gave")]:
        harness = Harness()
        harness.worker.flow("cleans_up")(function)
        with pytest.raises(AssertionError, match=message):
            harness.replay("cleans_up", history)
    assert calls == before
