"""Asks four questions of the server in SLUICE_URL, and checks what comes back."""

import logging
import sys

import providers
from pipeline import BUDGET, LIMIT, Prompt, worker

from sluice import Client, SluiceError
from sluice.stream import End, Frame, Reset

ALLOWANCE = 40  # less than two answers cost, so the second overshoots and the third is refused


def converse(client: Client, customer: str) -> str:
    """Ask, and give the streamed text or else the category of the failure."""
    print(f"{customer:8} What is a sluice?")
    flow = client.start("example-python-answer", Prompt(customer, "What is a sluice?"))
    tokens: list[str] = []
    for event in client.stream(flow["id"]):
        if isinstance(event, Frame):
            tokens.append(event.data)
        elif isinstance(event, Reset):
            print(f"stream   {''.join(tokens)}… (reset: Sluice falls back)")
            del tokens[event.keep :]
        elif isinstance(event, End) and event.error:
            print(f"sluice   {event.error['message']}")
            return event.error["category"]
    print(f"stream   {''.join(tokens)}")
    return "".join(tokens)


def check(claim: str, got: object, want: object) -> None:
    if got != want:
        sys.exit(f"it is not true that {claim}: got {got!r}, want {want!r}")
    print(f"     ok  {claim}")


def main() -> None:
    logging.getLogger("sluice").setLevel(logging.ERROR)  # this story is full of failed attempts on purpose
    with Client() as client, worker:
        client.put_budget(BUDGET, dimensions={"tokens": {"hard": ALLOWANCE}})
        client.put_limit(LIMIT, concurrency=1)
        client.define_flow(
            "example-python-answer", policy={"class": "interactive", "fairness_key": "${input.customer}"}
        )
        try:
            outcomes = [converse(client, customer) for customer in ("acme", "acme", "acme", "globex")]
            spent = client.get_budget(BUDGET, key="acme")["usage"]["tokens"]
        finally:
            client.delete_budget(BUDGET)  # so that the next run starts with nothing spent
    whole = providers.SCRIPTS["spare"] + " "
    check("a reader is left with the spare provider's answer alone", outcomes[:2], [whole, whole])
    check("acme's third question was refused", outcomes[2], "budget_exceeded")
    check("globex has a budget of its own", outcomes[3], whole)
    check("acme's budget matches its bill, broken answers included", spent, providers.billed["acme"])


if __name__ == "__main__":
    try:
        main()
    except SluiceError as error:
        sys.exit(f"error: {error}")
