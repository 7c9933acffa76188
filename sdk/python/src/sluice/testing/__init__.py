"""Runs flows as code inside a test, with no server: time is skipped, and any step can be made to fail."""

from ._harness import Harness
from ._outcomes import HarnessError, Outcome, crashes, fails, returns, runs
from ._replay import Replay
from ._world import Call

__all__ = ["Call", "Harness", "HarnessError", "Outcome", "Replay", "crashes", "fails", "returns", "runs"]
