"""Reads the signatures of users' functions, and calls them."""

import asyncio
import functools
import inspect
import sys
import typing
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from .._convert import Reader
from .._errors import Interruption, SluiceError
from .lease import Lease
from .task import Task, current
from .threads import Threads

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
_ANY = Reader()
_threads = Threads()


def is_async(function: Any) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


def signature(function: Callable[..., Any]) -> inspect.Signature:
    """Leave unevaluated the annotations that name what exists only for a type checker."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.FORWARDREF)
    return inspect.signature(function)


def parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """List the parameters that can be given by position."""
    return [p for p in signature(function).parameters.values() if p.kind in _POSITIONAL]


def _innermost(function: Any) -> Any:
    while isinstance(function, functools.partial):
        function = function.func
    return inspect.unwrap(function)


def hint_of(function: Any, annotation: Any) -> Any:
    """Evaluate one annotation. The others may name what exists only for a type checker."""
    if annotation is inspect.Parameter.empty:
        return Any
    if type(annotation) is type:
        return annotation
    function = _innermost(function)
    scope = getattr(function, "__globals__", None) or getattr(type(function).__call__, "__globals__", {})
    holder = type("Annotation", (), {"__annotations__": {"it": annotation}})
    try:
        return typing.get_type_hints(holder, {}, scope)["it"]
    except NameError as error:
        raise SluiceError(f"its annotation {annotation!r} cannot be read: {error}") from None


def result_reader(function: Any) -> Reader:
    """Give what reads a function's saved value as the type that it says it returns."""
    function = _innermost(function)
    function = getattr(function, "__func__", function)
    if not inspect.isfunction(function):
        return _ANY
    try:
        annotation = function.__annotations__.get("return", inspect.Parameter.empty)
    except NameError:
        annotation = signature(function).return_annotation
    return _reader_of(hint_of(function, annotation))


@functools.lru_cache(maxsize=1024)
def _reader_of(hint: Any) -> Reader:
    if typing.get_origin(hint) in (Awaitable, Coroutine):
        hint = typing.get_args(hint)[-1]
    return Reader(hint)


async def call(function: Callable[[], Any], lease: Lease, task: Task) -> Any:
    """Run a plain function on a thread, or an async one here. An interruption cancels the second kind."""
    lease.check()
    current.set(task)
    result = function() if is_async(function) else await _threads.call(function)
    if not inspect.isawaitable(result):
        return result
    if lease.interruption and inspect.iscoroutine(result):
        result.close()
    lease.check()
    running = asyncio.current_task()
    assert running is not None
    lease.on_interrupt.add(running.cancel)
    try:
        return await result
    except asyncio.CancelledError:
        if lease.interruption:
            raise Interruption(lease.interruption) from None
        raise
    finally:
        lease.on_interrupt.discard(running.cancel)
        running.uncancel()
