import pytest
from pipeline import Prompt, worker

from sluice import ActivityError
from sluice.testing import Harness, fails, returns


def test_the_spare_provider_answers_from_the_notes() -> None:
    harness = Harness(worker)
    harness.on("notes", returns(["It is a gate."]))
    harness.start("example-python-answer", Prompt("acme", "What is it?"))
    assert harness.result()["provider"] == "spare"
    assert harness.calls[-1].input["text"] == "Notes: It is a gate. Question: What is it?"
    assert harness.usage == {"tokens": len(harness.frames)}


def test_a_spent_budget_tries_no_other_provider() -> None:
    harness = Harness(worker)
    harness.on("answer", fails(ActivityError("spent", category="budget_exceeded", retryable=False)))
    harness.start("example-python-answer", Prompt("acme", "What is it?"))
    with pytest.raises(ActivityError, match="spent"):
        harness.result()
    assert [call.name for call in harness.calls] == ["notes", "answer"]
