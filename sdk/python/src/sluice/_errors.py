"""The exceptions of this package. Each can be pickled, so that it can cross between processes."""

from functools import partial
from typing import Any

from . import api
from ._bounds import MAX_DEFERRAL_MS
from ._duration import Duration, milliseconds


class SluiceError(Exception):
    """The base of this package's errors. On its own it stands for a mistake in a setting or an argument."""


class JSONError(SluiceError, ValueError):
    """A value cannot be written as JSON, or some JSON does not fit a type."""


class ProblemError(SluiceError):
    """The server refused a request."""

    def __init__(self, problem: api.Problem, retry_after: float = 0) -> None:
        super().__init__(problem, retry_after)
        self.problem = problem
        """The whole problem, with its `pointer`, `faults` and so on."""
        self.code = problem["code"]
        """Stable, such as `not_found`. It is `unexpected_answer` if something other than Sluice answered."""
        self.status = problem["status"]
        self.retry_after = retry_after
        """The Retry-After header in seconds, or 0."""

    def __str__(self) -> str:
        detail = self.problem["detail"]
        return f"Sluice refused the API key: {detail}" if self.status == 401 else detail


class UnreachableError(SluiceError):
    """The server gave no whole answer. The request may have taken effect if `sent` is true."""

    def __init__(self, message: str, sent: bool = True) -> None:
        super().__init__(message)
        self.sent = sent


class FlowError(SluiceError):
    """A flow whose output was asked for failed or was cancelled."""

    def __init__(self, flow: api.Flow) -> None:
        super().__init__(flow)
        self.flow = flow
        self.category = flow["error"]["category"] if flow["error"] else None

    def __str__(self) -> str:
        text = f"flow {self.flow['id']!r} {self.flow['status']}"
        if error := self.flow["error"]:
            step = f"step {error['step']}: " if error["step"] else ""
            text += f": {step}{error['category']}: {error['message']}"
        return text


class WebhookError(SluiceError):
    """A webhook is not what Sluice signed within the last five minutes."""


class ActivityError(SluiceError):
    """A failure that a flow can tell from others. Raise one in an activity. A flow's failed step raises one.

    `category` is what `catch` and `retryable_categories` see. `retryable=False` fails the step whatever its policy
    allows. With `may_have_taken_effect` the step is compensated, and a replay keeps its idempotency key.
    """

    def __init__(
        self,
        message: str,
        *,
        category: str = "application",
        retryable: bool = True,
        details: Any = None,
        may_have_taken_effect: bool = False,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.category = category
        self.retryable = retryable
        self.details = details
        self.may_have_taken_effect = may_have_taken_effect


class Deferral(SluiceError):
    """Raised by an activity, hands its task back until later and spends no attempt.

    The delay is kept between 1 ms and 24 hours. `hold_limits` also holds back tasks with the same limit keys.
    """

    def __init__(self, delay: Duration, *, hold_limits: bool = False) -> None:
        # A mistake such as an unparsed Retry-After would otherwise become a hot loop.
        if (delay_ms := milliseconds(delay)) < 0:
            raise ValueError(f"a deferral needs a delay of zero or more, not {delay!r}")
        self.delay_ms = min(max(delay_ms, 1), MAX_DEFERRAL_MS)
        self.hold_limits = hold_limits
        super().__init__(f"deferred for {self.delay_ms} ms")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), hold_limits=self.hold_limits), (f"{self.delay_ms}ms",)


class Interruption(BaseException):
    """Says that a task is to stop. Like CancelledError, it passes through `except Exception`.

    `reason` is `shutdown`, `timed_out`, `ended`, or how the lease was lost:
    `expired`, `taken_over`, `cancelled` or `gone`.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return f"the task was interrupted: {self.reason}"
