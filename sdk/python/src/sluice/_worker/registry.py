"""The activities and flows that a worker serves."""

import inspect
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar, overload

from .._convert import Reader
from .._errors import SluiceError
from .attempt import Handler
from .failure import read
from .flow import FlowRun
from .frames import Frames
from .function import call, hint_of, is_async, parameters, signature
from .lease import Lease
from .run import run_flow
from .task import Task, current, task_of

F = TypeVar("F", bound=Callable[..., Any])
A = TypeVar("A", bound=Callable[..., Awaitable[Any]])

_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}")


class Registry:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}
        self._running = False

    @overload
    def activity(self, name: str, /) -> Callable[[F], F]: ...

    @overload
    def activity(self, function: F, /) -> F: ...

    def activity(self, target: Any, /) -> Any:
        """Make a function an activity: `@worker.activity` under its own name, or `@worker.activity("name")`.

        It takes the input, as the type of its annotation, and then the Task if it wants it. A plain function runs on a
        thread, and an async one on the worker's event loop.
        """
        return self._decorate(_activity_handler, target)

    @overload
    def flow(self, name: str, /) -> Callable[[A], A]: ...

    @overload
    def flow(self, function: A, /) -> A: ...

    def flow(self, target: Any, /) -> Any:
        """Make an async function of an input and a FlowRun an activity that can wait for months."""
        return self._decorate(_flow_handler, target)

    def _decorate(self, make: Callable[[Any], Handler], target: Any) -> Any:
        if isinstance(target, str):
            return partial(self._register, make, target)
        return self._register(make, getattr(target, "__name__", ""), target)

    def _register(self, make: Callable[[Any], Handler], name: str, function: F) -> F:
        try:
            if self._running:
                raise SluiceError("the worker is already running")
            if not _NAME.fullmatch(name):
                raise SluiceError("a name is up to 128 ASCII letters, digits, '_', '-' and '.'")
            if name in ("http", "echo"):
                raise SluiceError("that activity is built in; choose another name")
            if name in self._handlers:
                raise SluiceError("it is registered already")
            if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
                raise SluiceError("it is a generator; return a value, and send parts with task.stream")
            self._handlers[name] = make(function)
        except SluiceError as error:
            raise SluiceError(f"cannot register {name!r}: {error}") from None
        return function


def _check_arguments(function: Callable[..., Any], count: int, usage: str) -> None:
    try:
        signature(function).bind(*range(count))
    except TypeError as error:
        raise SluiceError(f"{usage}: {error}") from None


def _is_annotated(parameter: inspect.Parameter, kind: type) -> bool:
    return parameter.annotation is kind or parameter.annotation in (kind.__name__, f"sluice.{kind.__name__}")


def _activity_handler(function: Callable[..., Any]) -> Handler:
    taken = parameters(function)[:2]
    # A second parameter with a default is the function's own, unless it is said to be a Task.
    if len(taken) == 2 and taken[1].default is not taken[1].empty and not _is_annotated(taken[1], Task):
        del taken[1]
    if taken and _is_annotated(taken[0], Task):
        raise SluiceError("an activity takes its input first, and then the Task")
    _check_arguments(function, len(taken), "an activity takes its input, and the Task if it wants it")
    reader = Reader(hint_of(function, taken[0].annotation) if taken else Any)

    def handle(lease: Lease, frames: Frames) -> Awaitable[Any]:
        task = task_of(lease, frames)
        arguments = (read(reader, lease.task["input"], "the input"), task)
        return call(partial(function, *arguments[: len(taken)]), lease, task)

    return handle


def _flow_handler(function: Callable[..., Awaitable[Any]]) -> Handler:
    if not is_async(function):
        raise SluiceError("a flow must be an `async def`; its steps may be plain functions")
    _check_arguments(function, 2, "a flow takes its input and a FlowRun")
    taken = parameters(function)
    if taken and _is_annotated(taken[0], FlowRun):
        raise SluiceError("a flow takes its input first, and then the FlowRun")
    reader = Reader(hint_of(function, taken[0].annotation) if taken else Any)

    def handle(lease: Lease, frames: Frames) -> Awaitable[Any]:
        current.set(task := task_of(lease, frames))
        # Each run gets its own copy of the input, which the function may change.
        input = partial(read, reader, lease.task["input"], "the input")
        return run_flow(lease, frames, lambda run: function(input(), FlowRun(run, task)))

    return handle
