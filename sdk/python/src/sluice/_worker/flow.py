"""What a flow as code can do."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from datetime import datetime
from functools import partial
from typing import Any, NoReturn, ParamSpec, TypeVar, overload

from .. import api
from .._convert import Reader
from .._duration import Duration, milliseconds
from .._errors import SluiceError
from .._json import Encoded
from .._request import present, time_text
from .failure import read
from .function import call, result_reader
from .future import Future
from .run import Outcome, Run
from .task import Task, for_step
from .values import Event, OnEvent, OnSignal, Reply, Secret, Winner

P = ParamSpec("P")
T = TypeVar("T")

_UNSET: Any = object()  # where None is a value like any other
_ANY, _TEXT, _EVENT, _REPLY = Reader(), Reader(str), Reader(Event), Reader(Reply)


def _given(**members: Any) -> dict[str, Any]:
    return {name: value for name, value in members.items() if value is not _UNSET}


class FlowRun:
    """One run of a flow as code. The function runs again from the top after every wait, retry or crash.

    A step that has ended gives its recorded outcome at once. So whatever has an effect, or can differ between runs,
    belongs inside `step`. Each step has a name, which may be used once in a run.

    To wait, the run is cancelled at its `await`. Meanwhile the flow holds no slot or lease.
    """

    def __init__(self, run: Run, task: Task) -> None:
        self._run = run
        self.task = task
        """The task of the function as a whole."""

    @overload
    def step(
        self, name: str, function: Callable[P, Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> Coroutine[Any, Any, T]: ...

    @overload
    def step(
        self, name: str, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Coroutine[Any, Any, T]: ...

    def step(self, name: str, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Coroutine[Any, Any, Any]:
        """Call a plain or async function and save its value as JSON, unless an earlier run has done so.

        The value comes back as the function's return annotation says, and without one as plain JSON. A crash before
        the save runs the function again, so pass on `current_task().idempotency_key`.

        A failure comes back as an ActivityError. Let it through, and a retry runs the step again. Handle it, and every
        later run goes the same way.
        """
        run = self._run
        run.use_name(name, future=False)
        if not callable(function):
            run.refuse(f"step {name!r} needs a function and its arguments, not the result of calling one")
        try:
            reader = result_reader(function)
        except SluiceError as error:
            run.refuse(f"step {name!r} could not restore what its function returns: {error}")
        return self._step(name, partial(function, *args, **kwargs), reader)

    async def _step(self, name: str, function: Callable[[], Any], reader: Reader) -> Any:
        lease = self._run.lease

        def body() -> Awaitable[Any]:
            return lease.run_step(name, partial(call, function, lease, for_step(self.task, name)))

        return read(reader, await self._run.step(name, body), f"the value of step {name!r}")

    def sleep(self, name: str, duration: Duration | datetime) -> Future[None]:
        """Last for a duration, or until a time."""
        text = self._time(name, duration) if isinstance(duration, datetime) else self._duration(name, duration, 0)
        return self._future(name, {"sleep": text})

    def wait_signal(self, name: str, signal: str, *, timeout: Duration | None = None) -> Future[Any]:
        """Give the payload of the flow's oldest such signal. After the timeout, fail with `wait_timeout`."""
        return self._wait(name, {"signal": signal}, timeout, _ANY)

    def wait_event(
        self,
        name: str,
        event: str,
        *,
        key: str | int | None = None,
        since: datetime | None = None,
        condition: str | None = None,
        vars: dict[str, Any] | None = None,
        timeout: Duration | None = None,
    ) -> Future[Event[Any]]:
        """Take the oldest such event that the flow has not taken. The options are those of OnEvent."""
        return self._wait(name, self._option(name, OnEvent(event, key, since, condition, vars)), timeout, _EVENT)

    def wait_any(self, name: str, *options: OnSignal | OnEvent, timeout: Duration | None = None) -> Future[Event[Any]]:
        """Take exactly one signal or event, the oldest. In a race of waits, each could take one."""
        return self._wait(name, {"any": [self._option(name, option) for option in options]}, timeout, _EVENT)

    def publish(self, name: str, event: str, data: Any = None, *, key: str | int | None = None) -> Future[str]:
        """Publish an event exactly once, and give its id."""
        return self._future(name, {"publish": present({"name": event, "key": key, "data": data})}, _TEXT, "id")

    def child(
        self, name: str, definition: str, input: Any = None, *, version: int | None = None, detach: bool = False
    ) -> Future[Any]:
        """Run a definition as a child flow, and give its output. With `detach`, only start it and give `{"id": …}`."""
        child = {"definition": definition, "input": input, "version": version, "detach": detach or None}
        return self._future(name, {"flow": present(child)})

    def call(
        self,
        name: str,
        activity: str,
        input: Any = None,
        *,
        policy: api.Policy | None = None,
        limits: list[dict[str, Any]] | None = None,
    ) -> Future[Any]:
        """Run an activity on any worker, as a task with its own retries, and give its output."""
        step = {"activity": {"name": activity, "input": input}, "policy": policy, "limits": limits}
        return self._future(name, present(step))

    def http(
        self,
        name: str,
        url: str,
        *,
        secrets: Iterable[Secret] = (),
        auth: str | None = None,
        policy: api.Policy | None = None,
        limits: list[dict[str, Any]] | None = None,
        **request: Any,
    ) -> Future[Reply[Any]]:
        """Have Sluice send a request, whose other members are those of an `http` step: `method`, `body` and so on.

        This code never sees the secrets, nor the token of the connection that `auth` names. The flow's definition must
        grant each for the URL's origin.
        """
        http = present({"url": url, "secrets": list(secrets) or None, "auth": auth} | request)
        return self._future(name, present({"http": http, "policy": policy, "limits": limits}), _REPLY)

    def signal_url(
        self, name: str, signal: str, payload: Any = _UNSET, *, title: str | None = None, question: str | None = None
    ) -> Future[str]:
        """Give a URL that sends this flow a signal, and needs no key. Without a payload, the sender chooses it."""
        link = present({"signal": signal, "title": title, "question": question}) | _given(payload=payload)
        return self._future(name, {"signal_url": link}, _TEXT)

    def annotate(
        self, name: str, *, labels: Mapping[str, str | None] | None = None, summary: Any = _UNSET
    ) -> Future[None]:
        """Merge labels into the flow's, where None removes one, and set the summary that the flow shows."""
        return self._future(name, {"annotate": present({"labels": labels}) | _given(summary=summary)})

    async def continue_as_new(self, name: str, input: Any = _UNSET, *, version: int | None = None) -> NoReturn:
        """Start the flow over with no steps done, by default with its present input and on the newest version.

        It raises an ActivityError if the version is not there or the input does not fit.
        """
        await self._future(name, {"continue_as_new": present({"version": version}) | _given(input=input)})
        self._run.end(Outcome())  # someone has completed the step by hand
        await self._run.block()

    def run(self, name: str, step: Mapping[str, Any]) -> Future[Any]:
        """Run any step of the definition language, given without its name. It holds no expressions."""
        return self._future(name, dict(step))

    async def all(self, futures: Iterable[Future[T]]) -> list[T]:
        """Run steps side by side until all have ended. Give their values, or raise the first failure in the list."""
        futures = list(futures)
        await self._run.wait_for(self._sources(futures), "all")
        return [future._value() for future in futures]

    async def race(self, name: str, futures: Iterable[Future[Any]]) -> Winner:
        """Run steps side by side until one has ended. Give its name and value, or raise its failure.

        If several have ended by the next run, the first in the list wins. The winner is saved under the race's name.
        The others go on until the function has ended, and can be awaited again.
        """
        run, futures = self._run, list(futures)
        run.use_name(name, future=False)
        if not (sources := self._sources(futures)):
            run.refuse(f"the race {name!r} needs at least one step")
        run.mark_awaited(sources)
        if run.saved(name) is None:
            await run.wait_for(sources, "any")

        async def first_to_end() -> str:
            return next(step for step in sources if run.saved(step) is not None)

        winner = await run.step(name, first_to_end)
        for future in futures:
            if future.name == winner:
                return Winner(winner, future._value())
        run.refuse(f"the race {name!r} was won by step {winner!r}, which is no longer in it; put that step back")

    def _future(self, name: str, step: dict[str, Any], reader: Reader = _ANY, member: str | None = None) -> Future[Any]:
        run = self._run
        run.use_name(name, future=True)
        return Future(run, name, run.describe(name, step if run.saved(name) is None else {}), reader, member)

    def _sources(self, futures: list[Future[Any]]) -> dict[str, Encoded]:
        if not all(isinstance(future, Future) and future._run is self._run for future in futures):
            self._run.refuse(
                "all and race take this flow's futures, such as sleep and call; for steps, use asyncio.gather"
            )
        return {future.name: future._source for future in futures}

    def _wait(self, name: str, wait: dict[str, Any], timeout: Duration | None, reader: Reader) -> Future[Any]:
        if timeout is not None:
            wait["timeout"] = self._duration(name, timeout, 1)
        return self._future(name, {"wait": wait}, reader)

    def _option(self, name: str, option: OnSignal | OnEvent) -> dict[str, Any]:
        if isinstance(option, OnSignal):
            return {"signal": option.signal}
        if not isinstance(option, OnEvent):
            self._run.refuse(f"step {name!r} takes OnSignal and OnEvent, not {option!r:.80}")
        since = option.since and self._time(name, option.since)
        return present(
            {"event": option.event, "key": option.key, "since": since, "if": option.condition, "vars": option.vars}
        )

    def _duration(self, name: str, duration: Duration, least_ms: int) -> str:
        try:
            return f"{max(milliseconds(duration), least_ms)}ms"
        except ValueError as error:
            self._run.refuse(f"step {name!r}: {error}")

    def _time(self, name: str, time: datetime) -> str:
        try:
            return time_text(f"step {name!r}", time)
        except SluiceError as error:
            self._run.refuse(str(error))
