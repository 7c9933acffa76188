import random
import time

_FIRST_DELAY = 0.1

POLL_GAP = 0.1
"""The least seconds from one long poll to the next. A server that is shutting down answers them at once."""


class Backoff:
    """The pauses between the tries of one call, which double from 100 ms."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._delay = 0.0
        self.first_failure_at: float | None = None

    @property
    def failed(self) -> bool:
        return self.first_failure_at is not None

    def next(self) -> float:
        """Note a failure, and give the seconds until the next try."""
        if self.first_failure_at is None:
            self.first_failure_at = time.monotonic()
        least = min(_FIRST_DELAY, self._most)
        self._delay = min(max(2 * self._delay, least), self._most)
        # Jitter spreads out the callers that one outage has stalled.
        return max(self._delay * (1 - random.random() / 4), least)

    def reset(self) -> None:
        self._delay, self.first_failure_at = 0.0, None
