"""A task's checkpoints, as the steps of a flow as code see them.

A step's failure is recorded before the function goes on, and only later does it show whether the function handles the
error or just passes it through a `finally`. In the second case the step is retried. A checkpoint cannot change, so a
step that fails may have several. The names are those of the TypeScript package:

- `NAME` holds its first recorded failure.
- `NAME::attempt-N` holds a failure that may be retried, and says in which attempt it came.
- `NAME::attempt-last` holds a retry's failure that may not.
- `NAME~retried` holds the value that a retry gave.
"""

import hashlib
import re
from typing import Literal

from .. import api
from .._errors import ActivityError
from .._json import Encoded, dumps

_MAX_PREFIX_CHARS = 100  # leaves room for a suffix within the 128 characters of a step's name
_NUMBERED = re.compile(r"(.+::attempt-)([0-9]+)")


def is_bookkeeping(checkpoint_name: str) -> bool:
    """Report whether a checkpoint is one that a failed step has beside its own."""
    return checkpoint_name.endswith(("~retried", "::attempt-last")) or bool(_NUMBERED.fullmatch(checkpoint_name))


def _prefix(name: str) -> str:
    short = name if len(name) <= _MAX_PREFIX_CHARS else hashlib.sha256(name.encode()).hexdigest()
    return f"{short}::attempt-"


class Records:
    def __init__(self, task: api.Task) -> None:
        self.budget_spent = False
        """Whether the answer to a checkpoint has said that one of the task's budgets is spent."""
        self._checkpoints = dict(task["checkpoints"])
        self._attempt = task["attempt"]
        self._failed_in: dict[str, int] = {}  # the latest attempt with a retryable failure, by prefix
        self._retrying: set[str] = set()
        for name, checkpoint in self._checkpoints.items():
            if "error" in checkpoint and (match := _NUMBERED.fullmatch(name)):
                self._failed_in[match[1]] = max(int(match[2]), self._failed_in.get(match[1], 0))

    def outcome_of(self, name: str) -> api.Checkpoint | None:
        """Give a step's outcome, unless it has yet to run."""
        if (retried := self._checkpoints.get(f"{name}~retried")) is not None:
            return retried
        first = self._checkpoints.get(name)
        if first is None or "error" not in first:
            return first
        if name in self._retrying:
            return None
        prefix = _prefix(name)
        if prefix not in self._failed_in:
            return first
        return self._checkpoints.get(f"{prefix}last") or self._checkpoints[f"{prefix}{self._failed_in[prefix]}"]

    def value_name(self, name: str) -> str:
        """Give the name under which to save a step's value."""
        return f"{name}~retried" if name in self._retrying else name

    def add(self, checkpoint_name: str, checkpoint: api.Checkpoint) -> None:
        """Keep a checkpoint that has just been saved."""
        self._checkpoints[checkpoint_name] = checkpoint
        self.budget_spent = self.budget_spent or checkpoint.get("budget_spent", False)

    def failure_steps(self, name: str, failure: ActivityError) -> dict[str, Encoded]:
        """Give the `fail` steps that would record a step's failure."""
        names = [] if name in self._retrying else [name]
        if failure.retryable:
            names.append(f"{_prefix(name)}{self._attempt}")
        elif name in self._retrying:
            names.append(f"{_prefix(name)}last")
        fail = {"category": failure.category, "message": failure.message, "details": failure.details}
        return {name: Encoded(dumps({"name": name, "fail": fail})) for name in names}

    def retry_of(self, name: str) -> Literal["now", "next attempt", "never"]:
        """Say when a step whose recorded failure nothing handled is to run again."""
        prefix = _prefix(name)
        if prefix not in self._failed_in or f"{prefix}last" in self._checkpoints:
            return "never"
        return "now" if self._failed_in[prefix] < self._attempt else "next attempt"

    def retry(self, name: str) -> None:
        """Set a step's recorded failure aside, so that it runs again."""
        self._retrying.add(name)
