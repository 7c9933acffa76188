"""The attempts of a step that runs code: an activity, a request or a whole flow."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from .. import api
from .._json import dumps, loads
from .._worker.attempt import Handler
from .._worker.frames import Frames
from .._worker.lease import Lease
from . import _policy
from ._lease import Body, MemoryLease, new_task
from ._world import Step, World

_MAX_CHECKPOINTS = 10_000


class Task:
    """`begin` starts a step that the task awaits. `judge` turns a reply into a failure, if it is one."""

    def __init__(
        self,
        world: World,
        step: Step,
        activity: str,
        input: Any,
        begin: Callable[["Task", Step, dict[str, Any]], None],
        *,
        real: Handler | None,
        judge: Callable[[Any], dict[str, Any] | None] = lambda _: None,
    ) -> None:
        self.step = step
        self.start_over: Callable[[], None] | None = None
        """Set if the task is a flow's own, which may continue."""
        self.is_tested = False
        """Whether it is the flow under test, which no stand-in replaces and is no call."""
        self._world, self._begin, self._real, self._judge = world, begin, real, judge
        self._task = new_task(step.flow.id, step.path, activity, input)
        if step.flow.generation > 1:
            self._task["idempotency_key"] += f":g{step.flow.generation}"
        self._retries = self._tier = self._reclaims = 0
        self._awaited: set[str] = set()  # the steps of the last await that must still end
        self._need = "all"
        self._resuming = False
        self._queue()

    def _queue(self) -> None:
        self._world.queue(self.step, self._attempt)

    async def _attempt(self) -> None:
        task, tiers = self._task, _policy.tiers(self.step.policy)
        task["tier"] = tiers[self._tier] if tiers else None
        task["labels"] = dict(self.step.flow.labels)
        lease = MemoryLease(task, self._local_step)
        report = await lease.attempt(self._handle)
        for name, checkpoint in lease.saved.items():
            self._keep(name, checkpoint)
        self._world.frames += lease.frames
        self._world.usage.update(lease.usage or {})
        if report is None:
            self._reclaim()
        elif len(task["checkpoints"]) > _MAX_CHECKPOINTS:
            self.step.fail("too_large", f"a task may have {_MAX_CHECKPOINTS} checkpoints")
        elif report.verb == "await":
            self._await(report.body["steps"], report.body["need"])
        elif report.verb == "defer":
            self._world.after(report.body["delay_ms"], self.step, self._queue)
        elif failure := report.body if report.verb == "fail" else self._judge(report.body["output"]):
            self._failed(failure)
        else:
            self.step.succeed(report.body["output"])

    def _handle(self, lease: Lease, frames: Frames) -> Awaitable[Any]:
        real = partial(self._real or self._missing, lease, frames)
        resuming, self._resuming = self._resuming, False
        if self.is_tested or resuming:
            return real()
        self._world.note_call(self.step.name, loads(dumps(self._task["input"])))
        return self._world.stand_ins.next(self.step.name).perform(real, lease)

    async def _missing(self, *_: object) -> None:
        activity, name = self._task["activity"], self.step.name
        why = "sends a request" if activity == "http" else f"runs {activity!r}, which this worker does not have"
        raise self._world.give_up(f"step {name!r} {why}; give it a stand-in with on({name!r}, returns(…))")

    def _local_step(self, lease: Lease, name: str, body: Body) -> Awaitable[Any]:
        self._world.note_call(name, None)
        return self._world.stand_ins.next(name).perform(body, lease)

    def _keep(self, name: str, checkpoint: api.Checkpoint) -> None:
        self._task["checkpoints"].setdefault(name, checkpoint)
        if "value" in checkpoint:
            self._retries = 0  # it has made progress

    def _await(self, sources: list[dict[str, Any]], need: str) -> None:
        self._resuming = True
        self._awaited, self._need = {source["name"] for source in sources}, need
        outer = self.step
        for source in sources:
            if (name := source["name"]) not in outer.inner and outer.open:
                policy = _policy.merged(outer.policy, source.get("policy"))
                outer.inner[name] = Step(name, f"{outer.path}.{name}", outer.flow, policy, partial(self._ended, name))
                self._begin(self, outer.inner[name], source)

    def _ended(self, name: str, outcome: api.Checkpoint) -> None:
        self._keep(name, outcome)
        if name in self._awaited:
            self._awaited.remove(name)
            if self._need == "any" or not self._awaited:
                self._awaited.clear()
                self._queue()

    def _reclaim(self) -> None:
        self._reclaims += 1
        if self._reclaims <= (limit := self.step.policy.get("max_reclaim_count", 100)):
            self._queue()
        else:
            message = f"the lease on step {self.step.path} expired more often than max_reclaim_count ({limit}) allows"
            self._failed({"category": "max_reclaims_exceeded", "message": message, "retryable": False})

    def _failed(self, failure: dict[str, Any]) -> None:
        category, policy = failure["category"], self.step.policy
        self._task["attempt"] += 1
        if (delay := _policy.retry_in_ms(policy, self._retries, category, failure["retryable"])) is not None:
            self._retries += 1
            self._world.after(delay, self.step, self._queue)
        elif self._tier + 1 < len(_policy.tiers(policy)) and _policy.falls_back(category):
            self._tier, self._retries, self._reclaims = self._tier + 1, 0, 0
            self._queue()
        else:
            members = {name: failure[name] for name in ("details", "status", "body") if failure.get(name) is not None}
            self.step.fail(category, failure["message"], **members)
