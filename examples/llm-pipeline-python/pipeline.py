"""Look up some notes, and have a model answer from them within the customer's budget."""

from dataclasses import dataclass

import providers

from sluice import FlowRun, Task, Worker, api

BUDGET = "example-python-tokens"
LIMIT = "example-python-answers"
TIERS: list[api.Tier] = [
    {"provider": "main", "model": "large", "timeout_ms": 30_000},
    {"provider": "spare", "model": "small", "timeout_ms": 30_000},
]

worker = Worker()


@dataclass
class Prompt:
    customer: str
    text: str


@dataclass
class Answer:
    text: str
    provider: str


def search(question: str) -> list[str]:
    return ["A sluice is a gate in a channel."]


@worker.flow("example-python-answer")
async def answer(question: Prompt, flow: FlowRun) -> Answer:
    notes = await flow.step("notes", search, question.text)
    return await flow.call(
        "answer",
        "example-python-generate",
        Prompt(question.customer, f"Notes: {' '.join(notes)} Question: {question.text}"),
        policy={"fallback_policy": {"tiers": TIERS}, "budget_ids": [f"{BUDGET}:{question.customer}"]},
        # A budget stops no running task, so this bounds how far a customer can overshoot.
        limits=[{"name": LIMIT, "key": question.customer}],
    ).into(Answer)


@worker.activity("example-python-generate")
async def generate(prompt: Prompt, task: Task) -> Answer:
    """Ask the provider that Sluice has chosen, and pass each token on as it comes."""
    tokens = []
    async for token in providers.complete(task.tier.provider, task.tier.model, prompt.customer, prompt.text):
        task.add_usage("tokens", 1)  # counts even if this attempt fails, as it does on the provider's bill
        tokens.append(token)
        await task.astream(token)
    return Answer("".join(tokens), task.tier.provider)
