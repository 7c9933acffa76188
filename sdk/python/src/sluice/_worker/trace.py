"""Continues a task's trace, in a program that uses OpenTelemetry."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from .lease import Lease


@contextmanager
def in_trace(lease: Lease) -> Iterator[None]:
    """Make the task's span the current one. This does nothing unless the program has imported OpenTelemetry."""
    if "opentelemetry.trace" not in sys.modules:
        yield
        return
    context = import_module("opentelemetry.context")
    w3c = import_module("opentelemetry.trace.propagation.tracecontext").TraceContextTextMapPropagator()
    headers = {name: value for name in ("traceparent", "tracestate") if (value := lease.task.get(name))}
    # A task may be claimed by another's request, so it must not inherit the current context.
    token = context.attach(w3c.extract(headers, context.Context()))
    try:
        yield
    finally:
        context.detach(token)
