"""Verifies webhooks, as Standard Webhooks describes."""

import base64
import hmac
import time
from typing import Any, Protocol

from . import api
from ._errors import SluiceError, WebhookError
from ._json import loads

_TOLERANCE = 5 * 60


class Headers(Protocol):
    """A dict, or the headers of any web framework's request."""

    def items(self) -> Any: ...


def verify_webhook(secret: str, headers: Headers, body: bytes | str) -> api.WebhookEvent:
    """Check that Sluice signed a body within the last five minutes and decode it, or raise WebhookError.

    Give the body as it arrived, not parsed. A webhook can arrive more than once, always with the same webhook-id.
    """
    # A parsed body or a bad secret is the receiver's mistake and not the sender's, so neither is a WebhookError.
    if not isinstance(body, bytes | bytearray | str):
        raise SluiceError("a webhook is verified on its raw body: pass the bytes or the text, not parsed JSON")
    key = _key(secret)
    content = _raw(body) if isinstance(body, str) else bytes(body)
    given = {name.lower(): value for name, value in headers.items()}
    message_id, timestamp, signatures = (_header(given, f"webhook-{name}") for name in ("id", "timestamp", "signature"))
    if not timestamp.isdigit() or len(timestamp) > 18 or abs(time.time() - int(timestamp)) > _TOLERANCE:
        raise WebhookError("the webhook is not verified: its timestamp is not within five minutes of now")
    expected = b"v1," + base64.b64encode(hmac.digest(key, b".".join([message_id, timestamp, content]), "sha256"))
    if not any(hmac.compare_digest(signature, expected) for signature in signatures.split()):
        raise WebhookError("the webhook is not verified: no signature matches")
    try:
        event: api.WebhookEvent = loads(content)
    except ValueError:
        raise WebhookError("the webhook is signed, but its body is not JSON") from None
    return event


def _raw(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _header(headers: dict[str, str], name: str) -> bytes:
    if not headers.get(name):
        raise WebhookError(f"the webhook is not verified: it has no {name} header")
    return _raw(headers[name])


def _key(secret: str | None) -> bytes:
    try:
        key = base64.b64decode((secret or "").strip().removeprefix("whsec_"), validate=True)
    except ValueError:
        key = b""
    if not key:  # anyone could sign with the empty key of an unset variable
        raise SluiceError("the webhook secret must be whsec_ and base64, as GET /v1/webhook-secret gives it")
    return key
