"""The Python worker of the conformance suite. doc.go says what it must do."""

import asyncio
import math
import os
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Any

import httpx

from sluice import ActivityError, Deferral, FlowRun, Secret, Task, Worker, current_task

worker = Worker(lease=f"{os.environ['LEASE_MS']}ms", grace=f"{os.environ['GRACE_MS']}ms")
http = httpx.AsyncClient(base_url=os.environ["ASK_URL"], timeout=None, trust_env=False)


async def ask(what: str, body: str = "") -> str:
    task = current_task()
    reply = await http.post(f"/{task.flow_id}/{what}", content=body, headers={"Idempotency-Key": task.idempotency_key})
    if reply.status_code != 200:
        raise ActivityError(f"{what} was refused", category=reply.text)
    return reply.text


async def step(flow: FlowRun, name: str, body: str = "") -> str:
    async def spend() -> str:
        current_task().add_usage("tokens", 1)
        return await ask(name, body)

    return await flow.step(name, spend)


async def failure_of(step: Awaitable[object]) -> ActivityError:
    try:
        await step
    except ActivityError as error:
        return error
    return ActivityError("", category="")


@worker.activity
def copy(input: object) -> object:
    return input


@worker.activity
async def obey(_: object, task: Task) -> object:
    order = await ask("order")
    task.add_usage("tokens", 2)
    await task.astream(order)
    if order == "cause":
        declined = ActivityError("the card was declined", category="declined", retryable=False, details={"code": 51})
        raise RuntimeError("charging failed") from declined
    if order == "plain":
        raise RuntimeError("something broke")
    if order == "defer":
        raise Deferral("1ms")
    return math.nan if order == "nan" else "x" * (5 << 20) if order == "large" else task.attempt


@worker.activity
async def watch(_: object, task: Task) -> None:
    await ask("begun")
    task.progress("watching")
    try:
        await asyncio.Event().wait()
    finally:
        await ask("interrupted")


@worker.flow
async def steps(_: object, flow: FlowRun) -> object:
    return [await step(flow, "a"), await step(flow, "b")]


@worker.flow
async def handles(_: object, flow: FlowRun) -> object:
    failure = await failure_of(step(flow, "a"))
    await flow.sleep("nap", "1ms")
    return [failure.category, await step(flow, "b")]


@worker.flow
async def twice(_: object, flow: FlowRun) -> object:
    return [await step(flow, "a"), (await failure_of(step(flow, "a"))).category]


@worker.flow
async def changes(_: object, flow: FlowRun) -> object:
    first = await step(flow, "removed" if os.environ["CODE_VERSION"] == "1" else "added")
    kept = await step(flow, "kept")
    await flow.wait_signal("go", "go")
    return [first, kept]


@worker.flow
async def gathers(input: object, flow: FlowRun) -> object:
    winner = await flow.race("race", [flow.sleep("year", "365d"), flow.wait_signal("go", "go")])
    late = await failure_of(flow.wait_signal("late", "never", timeout="1ms"))
    both = await flow.all([flow.call("call", "copy", input), flow.child("child", "copy", input)])
    return [winner.name, late.category, *both]


@dataclass
class Acting:
    url: str = ""
    text: str = ""
    seen: Any = None


@worker.flow
async def acts(input: Acting, flow: FlowRun) -> object:
    if input.seen:
        return input.seen
    await flow.annotate("note", labels={"stage": "asking", "old": None}, summary={"text": input.text})
    await step(flow, "mail", await flow.signal_url("link", "decision", input.text, title="Approve"))
    decision = await flow.wait_signal("decision", "decision")
    await flow.publish("tell", "decided", decision, key=flow.task.flow_id)
    event = await flow.wait_event("told", "decided", key=flow.task.flow_id)
    secrets = [Secret("pay", header="Authorization", prefix="Bearer ")]
    reply = await flow.http("pay", input.url, body={"text": input.text}, secrets=secrets)
    refusal = await failure_of(flow.http("refused", f"{input.url}-refused"))
    await flow.continue_as_new("again", Acting(seen=[event.data, reply.status, reply.body, refusal.details]))


worker.run()
