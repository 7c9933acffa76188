"""A complete Sluice worker. Set SLUICE_URL and SLUICE_API_KEY, and run as many as you like."""

import json
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = os.environ.get("SLUICE_URL", "http://127.0.0.1:8080").rstrip("/")
HEADERS = {"Authorization": "Bearer " + os.environ.get("SLUICE_API_KEY", "")}

# An activity takes the task. It may run twice, so give task["idempotency_key"] to what it calls.
ACTIVITIES: dict[str, Callable[[Any], object]] = {
    "greet": lambda task: {"greeting": f"Hello, {task['input']['name']}!"},
}


def post(path: str, body: object, timeout: float = 10) -> Any:
    """Send until Sluice answers. Every call is safe to repeat; a refusal raises RuntimeError."""
    request = Request(URL + path, json.dumps(body, allow_nan=False).encode(), HEADERS)
    pause = 0.1
    while True:
        try:
            with urlopen(request, timeout=timeout) as reply:
                return json.load(reply)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code < 502 and error.code not in (408, 429):
                raise RuntimeError(f"{error}: {error.read().decode(errors='replace').strip()}") from None
            if pause == 0.1:
                print(f"cannot reach Sluice at {URL} ({error}); trying again", file=sys.stderr)
        time.sleep(pause)
        pause = min(pause * 2, 1)


def keep(lease: str, every: float, done: threading.Event) -> None:
    """Renew the lease until the task is done. If it is lost, Sluice refuses the result."""
    try:
        while not done.wait(every):
            post(f"{lease}/heartbeat", {}, timeout=every)
    except RuntimeError as refusal:
        print(f"heartbeat refused: {refusal}", file=sys.stderr)


def explain(error: BaseException) -> str:
    """Give an error's text, followed by that of its causes."""
    return repr(error) + (f": {explain(error.__cause__)}" if error.__cause__ else "")


def run(task: Any) -> None:
    lease, done = f"/v1/leases/{task['lease']}", threading.Event()
    threading.Thread(target=keep, args=(lease, task["lease_ms"] / 3000, done), daemon=True).start()
    try:
        failure: dict[str, Any] = {}
        try:
            output = ACTIVITIES[task["activity"]](task)
            # The work is done, so a failure from here on is compensated.
            failure = {"category": "invalid_output", "retryable": False}
            post(f"{lease}/complete", {"output": output})
        except Exception as error:
            print(f"{task['flow_id']} {task['step']} failed: {error!r}", file=sys.stderr)
            post(f"{lease}/fail", {"message": explain(error), **failure})
        except KeyboardInterrupt:
            signal.alarm(10)  # a server that is away must not keep us from stopping
            post(f"{lease}/release", {})
            raise
    except RuntimeError as refusal:
        print(f"{task['flow_id']} {task['step']} was not recorded: {refusal}", file=sys.stderr)
    finally:
        done.set()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # hand the task back, as on Ctrl-C
    name = f"{socket.gethostname()}:{os.getpid()}"
    claim = {"worker": name, "activities": list(ACTIVITIES), "wait_ms": 20_000}
    try:
        while True:
            for claimed in post("/v1/tasks/claim", claim, timeout=35)["tasks"]:
                run(claimed)
    except RuntimeError as refusal:
        sys.exit(f"cannot claim tasks at {URL}; check SLUICE_URL and SLUICE_API_KEY: {refusal}")
    except KeyboardInterrupt:
        pass
