"""The tests that take `client` need a server, and its operator's key. `go test ./sdk/python` provides both."""

import os
import uuid

import pytest

import sluice


@pytest.fixture(scope="session")
def operator():
    with sluice.Client() as client:
        yield client


@pytest.fixture
def client(operator, monkeypatch):
    """A client of a new namespace, in which the test's workers and programs also run."""
    monkeypatch.setitem(os.environ, "SLUICE_API_KEY", operator.create_namespace(name=uuid.uuid4().hex)["key"])
    with sluice.Client(http_client=operator._http) as client:
        yield client
