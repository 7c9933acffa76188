import base64
import enum
import hmac
import pickle
import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple, NotRequired, TypedDict
from uuid import UUID

import pydantic
import pytest
from support import BIG

import sluice
from sluice import ActivityError, Deferral, Event, JSONError, SluiceError, convert, dumps, loads
from sluice._duration import milliseconds
from sluice._worker.failure import as_failure
from sluice.stream import End, Frame, Parser


class Size(enum.StrEnum):
    SMALL = "s"


class Point(NamedTuple):
    x: int
    y: float


class Note(TypedDict):
    text: str
    by: NotRequired[str]


class Customer(pydantic.BaseModel):
    full_name: str = pydantic.Field(alias="fullName")
    since: datetime


@dataclass
class Line:
    id: int
    price: Decimal = Decimal(0)
    kind: Literal["goods", "fee"] = "goods"
    parts: list["Line"] = field(default_factory=list)


@dataclass
class Order:
    id: UUID
    lines: tuple[Line, ...]
    sizes: dict[int, Size]
    where: Point | None
    note: Note
    customer: Customer


def test_no_digit_is_lost():
    text = f"[{BIG},{'9' * 5000},0.1234567890123456789,1E+400,0.1,-2.5e-07]"
    assert dumps(loads(text)) == text
    assert [type(n) for n in loads(text)] == [int, Decimal, Decimal, Decimal, float, float]
    assert dumps(10**5000) == "1" + "0" * 5000


def test_a_typed_value_comes_back_as_it_was():
    customer = Customer(fullName="Zoë", since=datetime(2030, 1, 31, tzinfo=UTC))
    lines = (Line(BIG, Decimal("19.99"), parts=[Line(2, kind="fee")]),)
    order = Order(UUID(int=7), lines, {3: Size.SMALL}, Point(1, 2.0), {"text": "hi"}, customer)
    again = convert(loads(dumps(order)) | {"added_later": 1}, Order)
    assert again == order
    assert (type(again.where), type(again.sizes[3])) == (Point, Size)
    assert convert({"name": "paid", "data": {"id": 1}}, Event[Line]).data == Line(1)


def test_what_json_cannot_hold_is_named():
    loop = []
    loop.append(loop)
    for value, message in [
        ({"a": [1, {2}]}, "at ['a'][1], JSON has no set; use a list"),
        (Line(1, float("nan")), "at ['price'], nan is not a number"),
        (Decimal("Infinity"), "Infinity is not a number"),
        (b"", "JSON has no bytes"),
        (object(), "JSON has no object"),
        ({1: 0, "1": 0}, "two keys would be the same"),
        ({(1, 2): 0}, "a tuple cannot be a key"),
        (loop, "contains itself"),
        ("\ud83d", "half of a surrogate pair"),
    ]:
        with pytest.raises(JSONError, match=re.escape(message)):
            dumps(value)


def test_what_does_not_fit_a_type_is_named():
    for value, kind, message in [
        ({"id": 1, "parts": [{"id": "2"}]}, Line | None, "at ['parts'][0]['id'], it is text, not a number"),
        ({}, Line, "'id' is missing"),
        ({"id": True}, Line, "it is a boolean"),
        ({"id": 1.5}, Line, "1.5 is not a whole number"),
        ({"id": Decimal("1e999999999")}, Line, "not a whole number that an int can take"),
        ({"id": 1, "kind": "tip"}, Line, "not one of 'goods', 'fee'"),
        ({"since": 1}, Customer, "fullName"),
    ]:
        with pytest.raises(JSONError, match=re.escape(message)):
            convert(value, kind)
    with pytest.raises(SluiceError, match="cannot be read as set"):
        convert([], set[int])


def test_durations_are_seconds_text_or_timedeltas():
    assert [milliseconds(d) for d in (1.1, "1h30m", "1.5d", timedelta(microseconds=1))] == [1100, 5400000, 129600000, 1]
    for wrong in ("30", "", "-1s", "3 days", float("nan"), None, True):
        with pytest.raises(ValueError, match="is not a duration"):
            milliseconds(wrong)


def test_a_failure_keeps_causes_and_simple_fields_but_no_objects():
    cause = OSError(111, "refused\0")
    cause.request = {"Authorization": "secret"}
    error = KeyError("user")
    error.__cause__, cause.__cause__ = cause, error
    failure = as_failure(ExceptionGroup("unhandled", [error]))
    assert failure.message == "KeyError: 'user': ConnectionRefusedError: [Errno 111] refused\ufffd"
    assert failure.details == {"errno": 111}
    assert len(as_failure(ActivityError("é" * 20_000 + "\ud83d")).message.encode()) == 16 << 10
    assert "JSON has no set" in as_failure(ActivityError("no", details={1})).message


def test_errors_cross_between_processes():
    problem = sluice.ProblemError({"status": 404, "title": "", "code": "not_found", "detail": "no"})
    for error in (ActivityError("no", category="c", retryable=False), Deferral("1m", hold_limits=True), problem):
        again = pickle.loads(pickle.dumps(error))
        assert (str(again), vars(again)) == (str(error), vars(error))


def test_a_stream_is_read_whatever_its_chunks():
    text = ': hi\n\nid: 7\r\nevent: frame\ndata: {"step":"a","attempt":1,"data":"é\u2028","new":1}\n\n'
    text += 'event: novel\ndata: {}\n\nevent: end\ndata: {"status":"completed"}\n\n'
    parser = Parser("")
    events = [event for byte in text.encode() for event in parser.feed(bytes([byte]))]
    assert events == [Frame(id="7", step="a", attempt=1, data="é\u2028"), End(id="7", status="completed")]


def test_a_webhook_is_refused_unless_it_is_signed_and_fresh():
    secret, body = "whsec_" + base64.b64encode(b"key").decode(), b'{"n": %d}' % BIG

    def headers(age=0):
        at = str(int(time.time()) - age)
        signature = base64.b64encode(hmac.digest(b"key", f"m.{at}.".encode() + body, "sha256")).decode()
        return {"Webhook-Id": "m", "Webhook-Timestamp": at, "Webhook-Signature": f"v1,old v1,{signature}"}

    assert sluice.verify_webhook(secret, headers(), body) == {"n": BIG}
    for wrong in (
        headers(3600),
        headers(-3600),
        {},
        headers() | {"Webhook-Id": "é"},
        headers() | {"Webhook-Timestamp": "²"},
    ):
        with pytest.raises(sluice.WebhookError):
            sluice.verify_webhook(secret, wrong, body)
    with pytest.raises(SluiceError, match="must be whsec_"):
        sluice.verify_webhook("whsec_", headers(), body)
    with pytest.raises(SluiceError, match="raw body"):
        sluice.verify_webhook(secret, headers(), {"n": BIG})
