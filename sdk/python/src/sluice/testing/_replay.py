"""Runs today's code against the steps that a real flow saved."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from .. import api
from .._errors import Deferral
from .._json import dumps, loads
from .._worker.attempt import Handler
from .._worker.lease import Lease
from .._worker.records import is_bookkeeping
from ._lease import Body, MemoryLease, new_task
from ._outcomes import HarnessError

History: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any] | Iterable[api.HistoryEntry]


@dataclass(frozen=True)
class Replay:
    """How far today's code got with a real flow's saved steps."""

    output: Any
    error: api.Failure | None
    next: list[str]
    """The steps that it reached, and that have no saved outcome."""
    unused: list[str]
    """The saved steps that it never named."""


def _entries(history: History) -> list[Any]:
    found: Any = Path(history).read_bytes() if isinstance(history, os.PathLike) else history
    try:
        found = loads(found) if isinstance(found, str | bytes) else found
    except ValueError:
        raise HarnessError("the history is not JSON; to read a file, give a pathlib.Path") from None
    if isinstance(found, Mapping) and (found.get("next_cursor") or "items" not in found):
        raise HarnessError("that is not a whole history; give the output of `sluice history ID --json`, with all pages")
    return list(found["items"] if isinstance(found, Mapping) else found)


def _task_path(entries: list[Any]) -> str:
    for kinds in (("checkpoint_saved", "task_suspended"), None):
        for entry in entries:
            if entry["type"] in kinds if kinds else "attempt" in entry:
                return str(entry["step"])
    raise HarnessError("the history shows no task that has run")


def _saved_task(entries: list[Any], flow_id: str, path: str, activity: str) -> tuple[api.Task, api.Checkpoint | None]:
    """Give the task as its next claim would, and its outcome if it has ended."""
    if not any(entry["step"] == path for entry in entries):
        raise HarnessError(f"the history has no step {path!r}")
    task = new_task(flow_id, path, activity, None)
    saved, ending = task["checkpoints"], None
    for entry in entries:
        kind, (owner, _, name) = entry["type"], entry["step"].rpartition(".")
        outcome: api.Checkpoint = {"error": entry["error"]} if "error" in entry else {"value": entry.get("output")}
        if kind == "flow_started" or entry["step"] == path:
            task["input"] = entry.get("input", task["input"])
            task["attempt"] = entry.get("attempt", task["attempt"]) + (kind == "attempt_failed")
        if kind == "flow_replayed":
            ending, task["attempt"] = None, 1
            for cleared in [name for name, c in saved.items() if "error" in c or entry.get("name") == "start"]:
                del saved[cleared]
        elif kind == "checkpoint_saved" and entry["step"] == path:
            saved[entry["name"]] = outcome
        elif kind in ("step_completed", "step_failed") and entry["step"] == path:
            ending = outcome
        elif kind in ("step_completed", "step_failed", "step_skipped") and owner == path:
            saved[name] = outcome
    return task, ending


async def replay(handler: Handler, activity: str, history: History, step: str | None, flow_id: str) -> Replay:
    entries = _entries(history)
    task, ending = _saved_task(entries, flow_id, step or _task_path(entries), activity)
    reached: list[str] = []

    async def stop_at(_lease: Lease, name: str, _body: Body) -> None:
        reached.append(name)
        raise Deferral(0)

    lease = MemoryLease(task, stop_at)
    report = await lease.attempt(handler)
    assert report is not None
    body, error = report.body, None
    reached += [source["name"] for source in body.get("steps", [])]
    if report.verb == "fail":
        error = api.Failure(category=body["category"], message=body["message"], step=task["step"])
    unused = [name for name in task["checkpoints"] if name not in lease.named and not is_bookkeeping(name)]
    result = Replay(body.get("output"), error, reached, unused)
    if mismatch := _mismatch(result, report.verb == "complete", ending or {}):
        raise HarnessError(f"today's {activity!r} does not fit the history: {mismatch}")
    return result


def _mismatch(result: Replay, completed: bool, ending: api.Checkpoint) -> str | None:
    if result.next and result.unused:
        return f"it would run {result.next}, and does not use the saved {result.unused}; was a step renamed?"
    if result.next and "value" in ending:
        return f"it would run {result.next}, which the real flow completed without"
    real_category = ending["error"]["category"] if "error" in ending else None
    if result.error and result.error["category"] != real_category:
        return f"it fails with {result.error['category']}: {result.error['message']}"
    if completed and "value" in ending and result.output != ending["value"]:
        return f"it gives {dumps(result.output):.500}, and the real flow gave {dumps(ending['value']):.500}"
    return None
