"""Start and follow Sluice flows, verify their webhooks, and run activities and flows as code."""

from . import api, stream
from ._async_client import AsyncClient
from ._client import Client
from ._convert import convert
from ._duration import Duration
from ._errors import (
    ActivityError,
    Deferral,
    FlowError,
    Interruption,
    JSONError,
    ProblemError,
    SluiceError,
    UnreachableError,
    WebhookError,
)
from ._json import dumps, loads
from ._webhook import verify_webhook
from ._worker.flow import FlowRun
from ._worker.future import Future
from ._worker.task import Task, Tier, current_task
from ._worker.values import Event, OnEvent, OnSignal, Reply, Secret, Winner
from ._worker.worker import Worker

__all__ = [
    "ActivityError",
    "AsyncClient",
    "Client",
    "Deferral",
    "Duration",
    "Event",
    "FlowError",
    "FlowRun",
    "Future",
    "Interruption",
    "JSONError",
    "OnEvent",
    "OnSignal",
    "ProblemError",
    "Reply",
    "Secret",
    "SluiceError",
    "Task",
    "Tier",
    "UnreachableError",
    "WebhookError",
    "Winner",
    "Worker",
    "api",
    "convert",
    "current_task",
    "dumps",
    "loads",
    "stream",
    "verify_webhook",
]
