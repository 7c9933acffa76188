"""Runs a task's code, and records its outcome."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeAlias

from .._errors import ActivityError, Deferral, Interruption, ProblemError, SluiceError
from .._json import Encoded
from .failure import as_failure, find_cause, full_message, is_refusal, snapshot, unusable_result
from .frames import Frames
from .lease import Lease
from .trace import in_trace

Handler: TypeAlias = Callable[[Lease, Frames], Awaitable[Any]]
"""Runs an activity or a flow as code."""


class Report(NamedTuple):
    """The call that ends a lease."""

    verb: str
    body: dict[str, Any]


RELEASE = Report("release", {})
"""Hands a task back, which spends neither an attempt nor a reclaim."""


class Suspension(Exception):
    """Gives up a task until some steps of the definition language have ended."""

    def __init__(self, steps: dict[str, Encoded], need: str) -> None:
        self.steps, self.need = steps, need


class BudgetSpent(Exception):
    """Hands a task back at no cost, so that its budgets decide whether it goes on."""


async def run_handler(lease: Lease, handler: Handler) -> Report:
    """Run a task's code, send its frames, and give what to report."""
    frames = Frames(lease)
    try:
        lease.end_if_expired()
        lease.check()
        lease.log(logging.DEBUG, "the activity started")
        with in_trace(lease):
            output = await handler(lease, frames)
        report = Report("complete", {"output": snapshot("the output", output)})
    except GeneratorExit:
        raise
    except BaseException as error:  # even SystemExit is only this attempt's failure
        report = _report_of(error, lease)
    await frames.flush()
    return report


def _report_of(error: BaseException, lease: Lease) -> Report:
    if isinstance(error, Suspension):
        return Report("await", {"steps": list(error.steps.values()), "need": error.need})
    if deferral := find_cause(error, Deferral):
        return Report("defer", {"delay_ms": deferral.delay_ms, "hold_limits": deferral.hold_limits})
    # An activity that we interrupted is not to blame for its error.
    if isinstance(error, BudgetSpent) or lease.interruption == "shutdown":
        return RELEASE
    if lease.interruption == "timed_out":
        error = ActivityError(f"the attempt timed out: {full_message(error)}", category="timeout")
    return _failure_report(error, lease)


def _failure_report(error: BaseException, lease: Lease) -> Report:
    """Log a failure before it is written, so that it is on record even if that is refused."""
    failure = as_failure(error)
    expected = isinstance(error, ActivityError) or lease.interruption
    lease.log(logging.WARNING, f"the activity failed with {failure.category}: {failure}", None if expected else error)
    body = {
        "message": failure.message,
        "category": failure.category,
        "retryable": failure.retryable,
        "details": failure.details,
        "may_have_taken_effect": failure.may_have_taken_effect or None,  # False would overrule the category
    }
    return Report("fail", body)


async def send_report(lease: Lease, report: Report) -> None:
    """Send a report and end the lease. Only the first call counts: on shutdown, a release races with the result.

    If the server refuses the report, a failure that says so is sent in its place, and then a plainer one.
    """
    if lease.reporting:
        return
    lease.reporting = True
    refusals = 0
    while True:
        try:
            # The last try leaves out the usage too, in case that is what is refused.
            await lease.write(report.verb, report.body | {"usage": lease.usage if refusals < 2 else None})
            lease.log(logging.DEBUG, f"the lease ended with {report.verb}")
            break
        except (SluiceError, Interruption) as error:
            if not isinstance(error, ProblemError) or not is_refusal(error) or refusals == 2 or report is RELEASE:
                # The lease is left to expire. That counts as a reclaim, so a task that always gets here ends at last.
                lease.log(logging.WARNING, f"the result ({report.verb}) was not recorded: {error}")
                break
            if error.code == "unknown_field" and report.body.get("may_have_taken_effect"):
                # The server is of the first release, where only the category decides.
                report = Report("fail", report.body | {"may_have_taken_effect": None})
                continue
            report = _failure_report(_after_refusal(report, error, refusals == 0), lease)
            refusals += 1
    lease.end("ended")


def _after_refusal(report: Report, refusal: ProblemError, first: bool) -> ActivityError:
    if report.verb != "fail":
        category = "too_large" if refusal.status == 413 else "application"
        return unusable_result(category, f"the activity's result was refused: {refusal}")
    body = report.body
    return ActivityError(
        f"{body['message']} (the full failure was refused: {refusal})" if first else body["message"],
        category=body["category"] if first else "application",
        retryable=body["retryable"],
        may_have_taken_effect=bool(body["may_have_taken_effect"]),
    )
