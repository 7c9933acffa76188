"""Spans of time, as Python and the definition language write them."""

import math
import re
from datetime import timedelta
from fractions import Fraction
from typing import TypeAlias

Duration: TypeAlias = float | str | timedelta
"""Seconds, a timedelta, or text such as "45s", "1h30m" or "3d"."""

_UNIT_MS: dict[str, Fraction | int] = {
    "ns": Fraction(1, 1_000_000),
    "us": Fraction(1, 1000),
    "\u00b5s": Fraction(1, 1000),
    "\u03bcs": Fraction(1, 1000),
    "ms": 1,
    "s": 1000,
    "m": 60_000,
    "h": 3_600_000,
    "d": 86_400_000,
    "w": 604_800_000,
}
_PART = re.compile(rf"([0-9]+(?:\.[0-9]*)?|\.[0-9]+) *({'|'.join(_UNIT_MS)}) *")
_MAX_TEXT = 64


def milliseconds(duration: Duration) -> int:
    """Give a duration in whole milliseconds, rounded up. Raise ValueError if it is none."""
    if isinstance(duration, timedelta):
        return -(-duration // timedelta(milliseconds=1))
    if isinstance(duration, str):
        text = duration.strip()
        if text == "0" or (0 < len(text) <= _MAX_TEXT and not _PART.sub("", text)):
            return math.ceil(sum(Fraction(count) * _UNIT_MS[unit] for count, unit in _PART.findall(text)))
    elif isinstance(duration, int | float) and not isinstance(duration, bool) and math.isfinite(duration):
        return math.ceil(round(duration * 1000, 6))
    raise ValueError(f"{duration!r:.80} is not a duration; give seconds, a timedelta, or text like 45s, 1h30m or 3d")
