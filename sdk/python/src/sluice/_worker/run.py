"""One run of a flow as code. It ends when the function does, or can go no further and has no step running here."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, NamedTuple, NoReturn

from .. import api
from .._bounds import MAX_PAYLOAD_BYTES
from .._errors import ActivityError, Deferral, Interruption, ProblemError, SluiceError
from .._json import Encoded
from .attempt import BudgetSpent, Suspension
from .failure import as_failure, final_error, find_cause, is_refusal, recorded_error, snapshot, unusable_result
from .frames import Frames
from .lease import Lease, spawn
from .records import Records

_STEP_NAME = re.compile(r"[A-Za-z0-9_:-]{1,128}")
_MAX_STEP_BYTES = 2 * MAX_PAYLOAD_BYTES  # room for a step's own members beside its input
# asyncio cannot say when tasks have gone as far as they can. Each level of gather takes about three turns of the loop.
_QUIET_TURNS = 32
_UNWIND_SECONDS = 5.0  # for the function's `finally` blocks, once its run is over
_MAX_LATE_CALLS = 1000  # a loop that swallows CancelledError is left waiting after so many

_current_step: ContextVar[tuple["Run", str] | None] = ContextVar("sluice_step", default=None)


class Outcome(NamedTuple):
    value: Any = None
    error: BaseException | None = None


class _Wait(NamedTuple):
    steps: dict[str, Encoded]
    need: str


async def run_flow(lease: Lease, frames: Frames, function: Callable[["Run"], Awaitable[Any]]) -> Any:
    """Run a flow as code under one lease, and return or raise what to report."""
    records = Records(lease.task)
    while True:
        run = Run(lease, frames, records)
        value, error = await run.execute(function)
        if error is None:
            return value
        name, failure = run.recorded_failure(error)
        if failure is None or records.retry_of(name) == "never":
            raise error
        # The function did not handle this failure after all.
        if records.retry_of(name) == "next attempt":
            raise ActivityError(failure.message, category=failure.category, details=failure.details)
        records.retry(name)


class Run:
    def __init__(self, lease: Lease, frames: Frames, records: Records) -> None:
        self.lease = lease
        self._frames = frames
        self._records = records
        self._recorded_errors: dict[int, tuple[str, ActivityError]] = {}  # with their steps, by id
        self._names: dict[str, bool] = {}  # in use; true for a future that nothing has awaited yet
        self._failures: dict[str, Encoded] = {}  # of steps that ran here, as `fail` steps that would record them
        self._blocked: dict[asyncio.Future[None], _Wait | None] = {}  # branches that this run cannot take further
        self._running_steps = 0
        self._quiet_turns = 0  # that must still pass before the run is suspended
        self._late_calls = 0
        self._outcome: Outcome | None = None
        self._finished: asyncio.Future[Outcome] = lease.loop.create_future()

    async def execute(self, function: Callable[["Run"], Awaitable[Any]]) -> Outcome:
        main = spawn(self._call(function))
        self.lease.on_interrupt.add(self._end_if_interrupted)
        outcome = await self._finished
        self.lease.on_interrupt.discard(self._end_if_interrupted)
        # A branch that waits gets CancelledError, which `except Exception` cannot take for a failed step.
        for branch in self._blocked:
            branch.cancel()
        if main.cancel() and not (await asyncio.wait([main], timeout=_UNWIND_SECONDS))[0]:
            self.lease.log(
                logging.WARNING, "the flow's function goes on after its run; it must let CancelledError pass"
            )
        for name, unawaited in self._names.items():
            if unawaited and outcome.error is None:
                self.lease.log(logging.WARNING, f"the step {name!r} never ran, because nothing awaited it")
        return outcome

    async def _call(self, function: Callable[["Run"], Awaitable[Any]]) -> None:
        try:
            self.end(Outcome(await function(self)))
        except GeneratorExit:
            raise
        except BaseException as error:
            self.end(Outcome(error=error))

    def end(self, outcome: Outcome) -> None:
        """Decide the run's outcome, unless that has been done."""
        self._outcome = self._outcome or outcome
        self._finish_if_idle()

    def refuse(self, message: str) -> NoReturn:
        """Fail the run for a mistake in the code, even if the code catches what this raises."""
        self._abort(final_error("invalid_step", message))

    def use_name(self, name: str, *, future: bool) -> None:
        """Reserve a name for a step or a race."""
        self._check_outside_steps()
        if self._finished.done():
            return
        if not isinstance(name, str) or not _STEP_NAME.fullmatch(name) or name in ("catch", "compensate"):
            rule = "use up to 128 letters, digits, '_', '-' and ':', and not catch or compensate"
            self.refuse(f"{name!r:.140} cannot name a step: {rule}")
        if name in self._names:
            advice = f"give each step its own, such as {name}_1 and {name}_2 in a loop"
            self.refuse(f"the step name {name!r} is used twice; {advice}")
        self._names[name] = future
        self.lease.step_named(name)

    def describe(self, name: str, step: dict[str, Any]) -> Encoded:
        """Copy a step of the definition language as it is now."""
        try:
            return snapshot(f"step {name!r}", step | {"name": name}, _MAX_STEP_BYTES)
        except ActivityError as error:
            self._abort(error)

    def saved(self, name: str) -> api.Checkpoint | None:
        return self._records.outcome_of(name)

    def recorded_failure(self, error: BaseException) -> tuple[str, ActivityError | None]:
        """Give the step whose recorded failure an error is, if it is one. A TaskGroup may have wrapped it."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        return self._recorded_errors.get(id(error), ("", None))

    async def step(self, name: str, body: Callable[[], Awaitable[Any]]) -> Any:
        """Give the JSON that is saved under a name. If there is none, run `body` and save its value."""
        if not self._may_proceed():
            await self.block()
        if (saved := self.saved(name)) is None:
            if self._records.budget_spent:
                self.end(Outcome(error=BudgetSpent()))
                await self.block()
            self._running_steps += 1
            # Even if its branch is cancelled, a step that has begun saves its value.
            result = await asyncio.shield(spawn(self._run_step(name, body)))
            if self._outcome or result is None:
                await self.block()
            if isinstance(result, ActivityError):
                raise result
            saved = result  # even the first run gets the value as it was saved, so that all runs agree
        if "error" in saved:
            error = recorded_error(saved["error"])
            self._recorded_errors[id(error)] = name, error
            raise error
        return saved.get("value")

    async def wait_for(self, steps: dict[str, Encoded], need: str) -> None:
        """Return if all of the steps, or any, have ended. Otherwise the run waits for them."""
        self._check_outside_steps()
        self.mark_awaited(steps)
        if not self._may_proceed():
            await self.block()
        unended = {name: step for name, step in steps.items() if self.saved(name) is None}
        if unended and (need == "all" or len(unended) == len(steps)):
            await self.block(_Wait(unended, need))

    def mark_awaited(self, steps: dict[str, Encoded]) -> None:
        self._names.update(dict.fromkeys(steps, False))

    async def block(self, wait: _Wait | None = None) -> NoReturn:
        """Stop the calling branch until the run is over, and then cancel it."""
        branch = self.lease.loop.create_future()
        if self._finished.done():
            self._late_calls += 1
            if self._late_calls <= _MAX_LATE_CALLS:
                branch.cancel()
        self._blocked[branch] = wait
        self._finish_if_idle()
        try:
            await branch
        finally:
            del self._blocked[branch]
        raise AssertionError("a branch is only ever cancelled")

    async def _run_step(self, name: str, body: Callable[[], Awaitable[Any]]) -> api.Checkpoint | ActivityError | None:
        """Give a step's checkpoint or its failure, or nothing if it has ended the run."""
        _current_step.set((self, name))
        try:
            try:
                value = await body()
            except GeneratorExit:
                raise
            except BaseException as error:
                return self._step_failed(name, error)
            return await self._save(name, value)
        finally:
            self._running_steps -= 1
            self._finish_if_idle()

    def _step_failed(self, name: str, error: BaseException) -> ActivityError | None:
        # Neither a deferral nor an interruption is the step's outcome.
        if find_cause(error, Deferral) or self.lease.interruption:
            self.end(Outcome(error=error))
            return None
        failure = as_failure(error)
        self._failures |= self._records.failure_steps(name, failure)
        if not isinstance(error, ActivityError):
            self.lease.log(logging.WARNING, f"the step {name!r} failed: {failure}", error)
        return failure

    async def _save(self, name: str, value: Any) -> api.Checkpoint | None:
        checkpoint_name = self._records.value_name(name)
        try:
            body = {"name": checkpoint_name, "value": snapshot(f"the value of step {name!r}", value)}
            await self._frames.flush()  # the frames that the server has at a checkpoint outlast a retry
            usage = self.lease.usage
            try:
                checkpoint: api.Checkpoint = await self.lease.write("checkpoint", body | {"usage": usage})
            except ProblemError as error:
                # The first release's server takes no usage here, and usage that is wrong must not cost the value.
                if not (usage and is_refusal(error)):
                    raise
                checkpoint = await self.lease.write("checkpoint", body)
        except (SluiceError, Interruption) as error:
            if isinstance(error, ProblemError) and is_refusal(error):
                category = "too_large" if error.status == 413 else "invalid_step"
                self.end(Outcome(error=unusable_result(category, f"step {name!r} cannot be saved: {error}")))
            self.end(Outcome(error=error))
            return None
        self._records.add(checkpoint_name, checkpoint)
        return checkpoint

    def _check_outside_steps(self) -> None:
        # A wait in there could never end, and a step in there would be skipped along with the outer one.
        if (step := _current_step.get()) and step[0] is self:
            self.refuse(f"the function of step {step[1]!r} uses the flow; move that out of the step")

    def _abort(self, error: ActivityError) -> NoReturn:
        if self.lease.on_loop():
            self.end(Outcome(error=error))
        else:
            self.lease.soon(lambda: self.end(Outcome(error=error)))
        raise error

    def _end_if_interrupted(self) -> None:
        if self.lease.interruption:
            self.end(Outcome(error=Interruption(self.lease.interruption)))

    def _may_proceed(self) -> bool:
        """Report whether the function may begin another step or wait in this run."""
        self.lease.end_if_expired()
        self._end_if_interrupted()
        if self._quiet_turns:
            self._quiet_turns = _QUIET_TURNS
        # The function may have handled a failure, so later runs must see it too.
        return self._outcome is None and not self._failures

    def _finish_if_idle(self) -> None:
        """End the run if nothing more can happen in it. Steps that are running are first left to save their values."""
        if self._running_steps > 0 or self._finished.done():
            return
        if self._outcome:
            self._finished.set_result(self._outcome)
        elif self._blocked:
            if not self._quiet_turns:
                self.lease.loop.call_soon(self._count_turn)
            self._quiet_turns = _QUIET_TURNS

    def _count_turn(self) -> None:
        self._quiet_turns -= 1
        if self._running_steps > 0 or not self._blocked or self._outcome:
            self._quiet_turns = 0
        elif self._quiet_turns:
            self.lease.loop.call_soon(self._count_turn)
        else:
            self.end(Outcome(error=self._suspension()))

    def _suspension(self) -> Suspension:
        # Only an awaited step can leave a checkpoint that holds an error, and that is the kind that a replay clears.
        if self._failures:
            return Suspension(self._failures, "all")
        waits = [wait for wait in self._blocked.values() if wait]
        steps = {name: step for wait in waits for name, step in wait.steps.items()}
        # Of several branches, each goes on as soon as it can.
        return Suspension(steps, waits[0].need if len(waits) == 1 else "any")
