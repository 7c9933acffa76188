"""Turns what user code returns or raises into what the server accepts."""

import math
from collections.abc import Iterator
from typing import Any, TypeVar

from .. import api
from .._bounds import MAX_MESSAGE_BYTES, MAX_PAYLOAD_BYTES, size_text
from .._convert import Reader
from .._errors import ActivityError, Interruption, JSONError, ProblemError, SluiceError
from .._json import Encoded, copied, dumps, loads, mended

E = TypeVar("E", bound=BaseException)

_MAX_CAUSES = 16
_MAX_FIELD_CHARS = 1024


def final_error(category: str, message: str) -> ActivityError:
    """Make a failure that another attempt would only repeat."""
    return ActivityError(message, category=category, retryable=False)


def unusable_result(category: str, message: str) -> ActivityError:
    """Make the failure of code that has done its work, but whose result cannot be kept."""
    return ActivityError(message, category=category, retryable=False, may_have_taken_effect=True)


def recorded_error(failure: api.Failure) -> ActivityError:
    """A recorded failure is not retryable, because another attempt would only read it again."""
    details = copied(failure.get("details"))
    if details is None and "status" in failure:  # of an http step
        details = {"status": failure["status"], "body": copied(failure.get("body"))}
    return ActivityError(failure["message"], category=failure["category"], details=details, retryable=False)


def snapshot(what: str, value: object, max_bytes: int = MAX_PAYLOAD_BYTES) -> Encoded:
    """Encode a value now, so that later changes to it are not sent."""
    try:
        encoded = Encoded(dumps(value, what, mend=True))
    except JSONError as error:
        raise unusable_result("invalid_output", str(error)) from None
    except Exception as error:  # from the value's own code, such as a serializer
        raise unusable_result("invalid_output", f"{what} cannot be written as JSON: {_message(error)}") from None
    if (size := encoded.size) > max_bytes:
        raise unusable_result("too_large", f"{what} has {size} bytes; the limit is {size_text(max_bytes)}")
    return encoded


def read(reader: Reader, value: Any, what: str) -> Any:
    """Give a copy of some JSON as the user's type."""
    try:
        return reader.read(copied(value), what)
    except JSONError as error:
        raise final_error("invalid_input", str(error)) from None


def is_refusal(error: BaseException) -> bool:
    """Report whether the server turned down what a call carries, as opposed to the call."""
    return isinstance(error, ProblemError) and error.status in (400, 409, 413, 422)


def causes(error: BaseException) -> Iterator[BaseException]:
    """Yield an error, the members of a group, and whatever each was raised `from`."""
    seen: set[int] = set()
    waiting = [error]
    while waiting and len(seen) < _MAX_CAUSES:
        link = waiting.pop()
        if id(link) not in seen:
            seen.add(id(link))
            yield link
            waiting += [link.__cause__] if link.__cause__ else []
            waiting += reversed(link.exceptions) if isinstance(link, BaseExceptionGroup) else []


def find_cause(error: BaseException, kind: type[E]) -> E | None:
    return next((link for link in causes(error) if isinstance(link, kind)), None)


def full_message(error: BaseException) -> str:
    """Give an error's message, followed by those of its causes that it does not already quote."""
    text = ""
    for link in causes(error):
        message = _message(link)
        if not isinstance(link, BaseExceptionGroup) and (_text(link) or message) not in text:
            text += f": {message}" if text else message
    return text


def as_failure(error: BaseException) -> ActivityError:
    """Flatten whatever was raised into a new error that holds only what can be recorded."""
    known = find_cause(error, ActivityError)
    if known is None:
        known = ActivityError("", category="panic" if isinstance(error, SystemExit | KeyboardInterrupt) else "")
    message = full_message(error) or "the activity failed without a message"
    details = _fields(error) if known.details is None else known.details
    if isinstance(details, BaseException):
        details = {"message": full_message(details)} | (_fields(details) or {})
    try:
        details = loads(snapshot("the details", details).text)
    except ActivityError as unusable:
        details, message = None, f"{message} ({unusable})"
    return ActivityError(
        mended(message.replace("\0", "\ufffd")).encode()[:MAX_MESSAGE_BYTES].decode(errors="ignore"),
        category=mended(str(getattr(known.category, "value", known.category) or "application")),
        retryable=bool(known.retryable),
        details=details,
        may_have_taken_effect=bool(known.may_have_taken_effect),
    )


def _text(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _message(error: BaseException) -> str:
    """The class is part of the message, since the text of a KeyError, say, is only the key."""
    text, kind = _text(error), type(error).__name__
    if isinstance(error, SluiceError | Interruption):
        return text or kind
    return f"{kind}: {text}" if text else kind


def _fields(error: BaseException) -> dict[str, Any] | None:
    """Collect simple attributes, such as `code`. Others may hold a request, with its credentials."""
    fields: dict[str, Any] = {}
    for link in causes(error):
        if isinstance(link, ActivityError | Interruption):
            continue
        members = vars(link) | {"errno": link.errno} if isinstance(link, OSError) else vars(link)
        for name, value in members.items():
            if not name.startswith("_") and name != "message" and _is_simple(value):
                fields.setdefault(name, value)
    return fields or None


def _is_simple(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _MAX_FIELD_CHARS
    return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
