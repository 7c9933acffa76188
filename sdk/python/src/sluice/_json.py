"""JSON that loses no digit, and refuses what it cannot hold."""

import dataclasses
import enum
import inspect
import json
import math
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal, InvalidOperation
from json.encoder import encode_basestring as quote  # type: ignore[attr-defined]
from typing import Any
from uuid import UUID

from ._bounds import MAX_DEPTH
from ._errors import JSONError

_ENVELOPE_DEPTH = 8  # what a request adds around a payload
_MAX_INT_DIGITS = 4000  # int() refuses somewhat more, because its time grows with their square


class Encoded:
    """A value that is already JSON, and is written as it is."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    @property
    def size(self) -> int:
        return len(self.text) if self.text.isascii() else len(self.text.encode())


class Misfit(Exception):
    """Says what is wrong with a part of a value. The path to it is added as the stack unwinds."""

    def __init__(self, why: str) -> None:
        self.why = why
        self.path: list[str | int] = []

    def under(self, key: str | int) -> "Misfit":
        self.path.insert(0, key)
        return self

    def __str__(self) -> str:
        where = "".join(f"[{key!r:.60}]" for key in self.path[:10])
        return f"at {where}, {self.why}" if where else self.why


def _exact_number(text: str) -> float | Decimal:
    number = float(text)
    if repr(number) == text:
        return number
    try:
        exact = Decimal(text)
    except InvalidOperation:  # an exponent of over 18 digits
        return number
    return number if Decimal(repr(number)) == exact else exact


def _long_integer(text: str) -> int | Decimal:
    return int(text) if len(text) <= _MAX_INT_DIGITS else Decimal(text)


_decode = json.JSONDecoder(parse_float=_exact_number).decode
_decode_long = json.JSONDecoder(parse_float=_exact_number, parse_int=_long_integer).decode


def loads(text: str | bytes) -> Any:
    """Read JSON. A number that a float would change becomes a Decimal."""
    text = text if isinstance(text, str) else text.decode()
    try:
        return _decode(text)
    except json.JSONDecodeError:
        raise
    except ValueError:
        return _decode_long(text)


def dumps(value: object, what: str = "the value", *, mend: bool = False) -> str:
    """Write JSON, or raise a JSONError that calls the value `what`.

    With `mend`, half of a surrogate pair becomes U+FFFD and is no error.
    """
    try:
        text = _write(value, 0)
        if not text.isascii():
            text.encode()
    except Misfit as misfit:
        raise JSONError(f"{what} cannot be written as JSON: {misfit}") from None
    except RecursionError:
        raise JSONError(f"{what} cannot be written as JSON: it contains itself or is too deep") from None
    except UnicodeEncodeError:
        if not mend:
            raise JSONError(f"{what} cannot be written as JSON: its text holds half of a surrogate pair") from None
        return mended(text)
    return text


def mended(text: str) -> str:
    """Replace each half of a surrogate pair that is alone."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def copied(value: Any) -> Any:
    """Copy what `loads` gave, for code that may change it."""
    if type(value) is dict:
        return {key: copied(member) for key, member in value.items()}
    return [copied(item) for item in value] if type(value) is list else value


def _write(value: Any, depth: int) -> str:
    kind = type(value)
    if kind is str:
        return str(quote(value))
    if kind is Encoded:
        return str(value.text)
    if value is None:
        return "null"
    if kind is bool:
        return "true" if value else "false"
    if kind is int:
        return str(value) if value.bit_length() < _MAX_INT_DIGITS * 3 else str(Decimal(value))
    if kind is float or kind is Decimal:
        if not (math.isfinite(value) if kind is float else value.is_finite()):
            raise Misfit(f"{value} is not a number that JSON has")
        return str(value)
    if depth > MAX_DEPTH + _ENVELOPE_DEPTH:
        raise RecursionError
    if kind is not dict and kind is not list:
        return _write(_simpler(value), depth)
    parts = []
    key: Any = None
    try:
        if kind is list:
            for key, item in enumerate(value):  # noqa: B007 - the handler reads it
                parts.append(_write(item, depth + 1))
            return f"[{','.join(parts)}]"
        for key, item in value.items():
            parts.append(f"{quote(key if type(key) is str else _key_text(key, value))}:{_write(item, depth + 1)}")
        return f"{{{','.join(parts)}}}"
    except Misfit as misfit:
        raise misfit.under(key) from None


def _key_text(key: Any, owner: dict[Any, Any]) -> str:
    if isinstance(key, bool) or not isinstance(key, str | int | enum.Enum | UUID | date):
        raise Misfit(f"a {type(key).__name__} cannot be a key; use text")
    text = str(_simpler(key))
    if text != key and text in owner:
        raise Misfit("two keys would be the same text")
    return text


_ADVICE = {"set": "use a list", "frozenset": "use a list", "bytes": "decode it, or use base64"}


def _simpler(value: Any) -> Any:
    """Take a value one step towards the types that JSON has."""
    if isinstance(value, enum.Enum):
        return value.value
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, UUID):
        return str(value)
    for number in (int, float, Decimal):
        if isinstance(value, number):
            return number(value)
    # Pydantic and NumPy are known by their methods, so that neither is a dependency.
    kind = type(value)
    if hasattr(kind, "model_dump"):
        return value.model_dump(mode="json", by_alias=True)
    if hasattr(kind, "parse_obj"):
        fields = value.dict(by_alias=True)
        return fields.get("__root__", fields)
    if hasattr(kind, "tolist") and type(items := value.tolist()) is not kind:
        return items
    advice = "await it first" if inspect.isawaitable(value) else _ADVICE.get(kind.__name__)
    raise Misfit(f"JSON has no {kind.__name__}; {advice or 'use a dict, a dataclass or a Pydantic model'}")
