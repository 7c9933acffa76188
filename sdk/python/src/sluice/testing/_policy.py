"""The parts of a policy that the harness follows: retries, fallback and deadlines."""

import math
from typing import Any

_INSTANT_FROM_MS = 10**12
_NO_FALLBACK = ("expression", "admission", "budget_exceeded", "deadline_exceeded")


def merged(outer: dict[str, Any], inner: dict[str, Any] | None) -> dict[str, Any]:
    result = dict(outer)
    for name, value in (inner or {}).items():
        if isinstance(value, dict):
            result[name] = merged(outer.get(name) or {}, value)
        elif value is not None:
            result[name] = value
    return result


def deadline_in_ms(own: dict[str, Any] | None, now_ms: int) -> int | None:
    ms: int | None = ((own or {}).get("timeout_policy") or {}).get("execution_deadline_ms")
    return ms - now_ms if ms is not None and ms >= _INSTANT_FROM_MS else ms


def tiers(policy: dict[str, Any]) -> list[Any]:
    return list(policy.get("fallback_policy", {}).get("tiers", []))


def falls_back(category: str) -> bool:
    return category not in _NO_FALLBACK


def retry_in_ms(policy: dict[str, Any], retries: int, category: str, retryable: bool) -> int | None:
    """Give the delay before the next attempt, without jitter, or None if there is to be none."""
    retry = policy.get("retry_policy")
    if retry is None or retries >= retry.get("max_retries", 3):
        return None
    listed = retry.get("retryable_categories")
    if not ((category in listed and (retryable or category == "client_error")) if listed else retryable):
        return None
    backoff = retry.get("backoff", {})
    if backoff.get("type", "fixed" if "delay_ms" in backoff else "exponential") == "fixed":
        return int(backoff.get("delay_ms", 1000))
    first, most = backoff.get("initial_delay_ms", 1000), backoff.get("max_delay_ms", 60_000)
    try:
        return int(min(first * math.pow(backoff.get("multiplier", 2), retries), most))
    except OverflowError:
        return int(most)
