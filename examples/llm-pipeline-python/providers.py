"""Stands in for two LLM providers, and keeps their bill."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator

SCRIPTS = {
    "main": "Certainly! To fully appreciate the",
    "spare": "A sluice is a gate that lets water through no faster than the channel can take it.",
}
billed: Counter[str] = Counter()


async def complete(provider: str, model: str, customer: str, prompt: str) -> AsyncIterator[str]:
    """Yield an answer's tokens. The main provider is having an outage, and never finishes."""
    for word in SCRIPTS[provider].split():
        billed[customer] += 1
        yield word + " "
        await asyncio.sleep(0.005)
    if provider == "main":
        raise ConnectionResetError(f"{provider} broke off")
