"""Runs the kinds of step that a flow as code awaits."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from .._convert import convert
from .._duration import milliseconds
from .._json import dumps
from .._worker.frames import Frames
from .._worker.lease import Lease
from .._worker.values import Event
from . import _policy
from ._task import Task
from ._world import Flow, Message, Step, World, epoch_ms

LINK_START = "https://sluice.test/s/"

_OPTIONS = {"name", "policy", "limits"}
_TIME = re.compile(r"\d{4}-\d\d-\d\d")


def run_flow(world: World, step: Step, function: str, *, is_tested: bool = False) -> None:
    """Run a flow's function as its step, and again in each later generation."""
    inner = Step(step.name, "run", step.flow, step.policy, step.end)
    step.inner = {"run": inner}
    begin = partial(_begin, world)
    task = Task(world, inner, function, step.flow.input, begin, real=world.handlers.get(function))
    task.is_tested = is_tested
    task.start_over = partial(run_flow, world, step, function, is_tested=is_tested)


def start_deadline(world: World, step: Step, own_policy: dict[str, Any] | None) -> None:
    if (ms := _policy.deadline_in_ms(own_policy, world.now_ms)) is not None:
        world.after(ms, step, partial(step.fail, "deadline_exceeded", f"step {step.path} passed its deadline"))


def _begin(world: World, owner: Task, step: Step, source: dict[str, Any]) -> None:
    members = [name for name in source if name not in _OPTIONS]
    start_deadline(world, step, source.get("policy"))
    try:
        if len(members) == 1 and members[0] in _KINDS:
            _KINDS[members[0]](world, owner, step, source[members[0]])
        else:  # only a stand-in can say what it gives
            Task(world, step, " with ".join(members), source, partial(_begin, world), real=None)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        world.give_up(f"step {step.name!r} is not one that a server would accept: {error!r} in {dumps(source):.500}")


def _sleep(world: World, _: Task, step: Step, text: str) -> None:
    ms = epoch_ms(text) - world.now_ms if _TIME.match(text) else milliseconds(text)
    world.after(ms, step, partial(step.succeed, None))


def _passes(world: World, step: Step, event: Message, option: dict[str, Any]) -> bool:
    if step.name not in world.conditions:
        world.give_up(f"step {step.name!r} has a condition, which only a server works out; give one with condition()")
        return False
    return world.conditions[step.name](convert(event.value, Event), option.get("vars", {}))


def _oldest(world: World, step: Step, option: dict[str, Any]) -> Message | None:
    flow = step.flow
    if "signal" in option:
        messages = [m for m in flow.signals if m.value["name"] == option["signal"]]
    else:
        since = epoch_ms(option["since"]) if "since" in option else flow.created_ms
        wanted = (option["event"], str(option.get("key", "")))
        messages = [m for m in world.events if (m.value["name"], m.value["key"]) == wanted and m.at_ms >= since]
    untaken = (message for message in messages if message.number not in flow.taken)
    return next((message for message in untaken if "if" not in option or _passes(world, step, message, option)), None)


def _describe(option: dict[str, Any]) -> str:
    if "signal" in option:
        return f'the signal "{option["signal"]}"'
    key = option.get("key", "")
    return f'the event "{option["event"]}" with ' + ("an empty key" if key == "" else f'the key "{key}"')


def _wait(world: World, _: Task, step: Step, wait: dict[str, Any]) -> None:
    options = wait.get("any", [wait])
    if not options:
        raise ValueError("any needs at least one signal or event")

    def take() -> bool:
        found = [message for option in options if step.open and (message := _oldest(world, step, option))]
        if found:
            message = min(found, key=lambda message: message.number)
            step.flow.taken.add(message.number)
            step.succeed(message.value["data"] if "signal" in wait else message.value)
        return not step.open

    if take():
        return
    world.waits.append(take)
    default_ms = step.policy.get("suspension_policy", {}).get("default_timeout_ms")
    if (ms := milliseconds(wait["timeout"]) if "timeout" in wait else default_ms) is not None:
        missed = " or ".join(map(_describe, options))
        world.after(ms, step, partial(step.fail, "wait_timeout", f"step {step.path} did not get {missed} in time"))


def _publish(world: World, _: Task, step: Step, event: dict[str, Any]) -> None:
    published = world.publish(event["name"], event.get("key"), event.get("data"))
    world.published.append({name: published[name] for name in ("name", "key", "data")})
    step.succeed({"id": published["id"]})


def _fail(_world: World, _: Task, step: Step, failure: dict[str, Any]) -> None:
    step.fail(failure.get("category") or "application", failure.get("message") or "", details=failure.get("details"))


def _annotate(_world: World, _: Task, step: Step, annotation: dict[str, Any]) -> None:
    if not annotation:
        raise ValueError("annotate needs labels, a summary, or both")
    labels = step.flow.labels | annotation.get("labels", {})
    step.flow.labels = {name: v if isinstance(v, str) else dumps(v) for name, v in labels.items() if v is not None}
    step.flow.summary = annotation.get("summary", step.flow.summary)
    step.succeed(None)


def _signal_url(_world: World, _: Task, step: Step, link: dict[str, Any]) -> None:
    query = {"signal": link["signal"]} | ({"payload": dumps(link["payload"])} if "payload" in link else {})
    step.succeed(f"{LINK_START}{quote(step.flow.id, safe='')}?{urlencode(query)}")


def _continue(world: World, owner: Task, step: Step, next: dict[str, Any] | None) -> None:
    if owner.start_over is None:
        raise ValueError("a task that another awaits cannot continue the flow")
    owner.step.cancel()
    step.flow.input = (next or {}).get("input", step.flow.input)
    step.flow.generation += 1
    world.generation_ended()
    owner.start_over()


async def _echo(lease: Lease, _: Frames) -> Any:
    return lease.task["input"]


def _activity(world: World, _: Task, step: Step, activity: dict[str, Any]) -> None:
    real = _echo if activity["name"] == "echo" else world.handlers.get(activity["name"])
    Task(world, step, activity["name"], activity.get("input"), partial(_begin, world), real=real)


def _http(world: World, _: Task, step: Step, request: dict[str, Any]) -> None:
    def judge(reply: Any) -> dict[str, Any] | None:
        if not isinstance(reply, dict) or not set(reply) <= {
            "status",
            "headers",
            "body",
            "body_base64",
            "cookies",
            "masked",
        }:
            world.give_up(f'the stand-in of step {step.name!r} must be a reply, such as returns({{"body": …}})')
            return None
        status = reply.setdefault("status", 200)
        reply["headers"] = {name.lower(): value for name, value in reply.get("headers", {}).items()}
        if 200 <= status < 300 or status in request.get("accept_status", []):
            return None
        category = (
            "rate_limited" if status == 429 else "server_error" if status >= 500 or status == 408 else "client_error"
        )
        message = f"{request['url']} answered {status}"
        return reply | {"category": category, "message": message, "retryable": category != "client_error"}

    step.policy.pop("fallback_policy", None)  # a request that cannot read the tier has no fallback
    Task(world, step, "http", request, partial(_begin, world), real=None, judge=judge)


def _child(world: World, _: Task, step: Step, child: dict[str, Any]) -> None:
    parent = step.flow
    generation = f"g{parent.generation}:" if parent.generation > 1 else ""
    flow = Flow(f"{parent.id}:{generation}{step.path}", world.now_ms, child.get("input"), dict(parent.labels))
    world.flows[flow.id] = flow
    whole = Step(step.name, step.path, flow, {}, step.end)
    if child.get("detach"):
        step.succeed({"id": flow.id})
    else:
        step.inner = {step.name: whole}
    run_flow(world, whole, child["definition"])


_KINDS: dict[str, Callable[[World, Task, Step, Any], None]] = {
    "set": lambda _world, _, step, value: step.succeed(value),
    "sleep": _sleep,
    "wait": _wait,
    "publish": _publish,
    "fail": _fail,
    "annotate": _annotate,
    "signal_url": _signal_url,
    "continue_as_new": _continue,
    "activity": _activity,
    "http": _http,
    "flow": _child,
}
