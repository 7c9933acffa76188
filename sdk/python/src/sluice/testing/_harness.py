from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from .. import api
from .._duration import Duration, milliseconds
from .._errors import ActivityError
from .._json import dumps, loads
from .._worker.failure import recorded_error
from .._worker.values import Event
from .._worker.worker import Worker
from . import _policy
from ._lease import run_on_loop
from ._outcomes import HarnessError, Outcome
from ._replay import History, Replay, replay
from ._steps import LINK_START, run_flow, start_deadline
from ._world import Call, Flow, Step, World

_CENTURY_MS = 36_525 * 86_400_000


def _as_sent(value: object) -> Any:
    return loads(dumps(value))


class Harness:
    """Runs one flow with a worker's code, one task at a time. Its clock starts now, and moves only when told to."""

    def __init__(self, worker: Worker | None = None) -> None:
        self.worker = worker or Worker()
        self._world = World(self.worker._handlers)
        self._root: Step | None = None
        self._outcome: api.Checkpoint | None = None

    def on(self, step: str, *outcomes: Outcome) -> None:
        """Say what a local step, a call, a child or a request does: one outcome a call, and the last repeats.

        A final `*` in the name matches any ending. An exact name wins, and then the latest pattern.
        """
        self._world.stand_ins.set(step, outcomes)

    def condition(self, step: str, passes: Callable[[Event[Any], dict[str, Any]], bool]) -> None:
        """Say which events pass a wait's condition, given its vars. Only a server can work out the template."""
        self._world.conditions[step] = passes

    def start(
        self,
        name: str,
        input: Any = None,
        *,
        id: str = "test",
        labels: Mapping[str, str] | None = None,
        policy: api.Policy | None = None,
    ) -> None:
        """Run a flow or an activity until it has to wait. Without a policy there are no retries."""
        if self._root:
            raise HarnessError("a harness runs one flow; make another")
        self._handler(name)
        world, own = self._world, _as_sent(policy)
        world.flows[id] = Flow(id, world.now_ms, _as_sent(input), dict(labels or {}))
        self._root = Step("run", "run", world.flows[id], _policy.merged({}, own), self._ended)
        start_deadline(world, self._root, own)
        run_flow(world, self._root, name, is_tested=True)
        self._run(world.now_ms)

    def advance(self, duration: Duration) -> None:
        """Move the clock on. Everything that is due until then, and then, happens."""
        if (ms := milliseconds(duration)) < 0:
            raise HarnessError(f"the clock cannot go back by {duration!r}")
        self._run(until_ms := self._world.now_ms + ms)
        self._world.now_ms = until_ms

    def signal(self, name: str, payload: Any = None, *, flow_id: str | None = None) -> None:
        """Send a signal to the flow, or to a child by its id."""
        flow = self._world.flows.get(flow_id) if flow_id else self._started.flow
        if flow is None:
            raise HarnessError(f"there is no flow {flow_id!r}, only {list(self._world.flows)}")
        if flow is self._started.flow and self.status != "running":
            raise HarnessError(f"the flow is {self.status}, so it takes no signal")
        self._world.signal(flow, name, _as_sent(payload))
        self._run(self._world.now_ms)

    def press(self, url: str, payload: Any = None) -> None:
        """Use a URL that `signal_url` made. The payload counts only if the URL fixes none."""
        if not url.startswith(LINK_START):
            raise HarnessError(f"{url!r} is not a signal URL of a harness")
        link = urlsplit(url)
        query = parse_qs(link.query)
        payload = loads(query["payload"][0]) if "payload" in query else payload
        self.signal(query["signal"][0], payload, flow_id=unquote(link.path.rpartition("/")[2]))

    def publish(self, name: str, data: Any = None, *, key: str | int | None = None) -> None:
        """Publish an event."""
        self._world.publish(name, key, _as_sent(data))
        self._run(self._world.now_ms)

    def cancel(self) -> None:
        """Cancel the flow. As on a server, its function does not run again."""
        self._started.cancel()

    def result(self) -> Any:
        """Skip time until the flow ends. Give its output as plain JSON, or raise its failure as an ActivityError."""
        root = self._started
        self._run(self._world.began_ms + _CENTURY_MS, lambda: not root.open)
        if root.open:
            why = "it has not ended after 100 years" if self._world.has_timers else "nothing that it waits for can come"
            raise HarnessError(f"the flow waits on {self.waiting_on}, and {why}")
        if self._outcome is None:
            raise ActivityError("the flow was cancelled", category="cancelled", retryable=False)
        if "error" in self._outcome:
            raise recorded_error(self._outcome["error"])
        return self._outcome["value"]

    def replay(self, name: str, history: History, *, step: str | None = None, id: str = "test") -> Replay:
        """Run a flow's function once against a real flow's history. No step's body runs.

        The history is `client.history(id)`, or the output of `sluice history ID --json` as text or a Path. `step` is
        the task's path, if the definition has several, and `id` is what the code sees as the flow's.
        It raises HarnessError if the code does not fit the history.
        """
        return run_on_loop(replay(self._handler(name), name, history, step, id))

    @property
    def status(self) -> api.FlowStatus:
        if self._started.open:
            return "running"
        return "cancelled" if self._outcome is None else "failed" if "error" in self._outcome else "completed"

    @property
    def now(self) -> datetime:
        return self._world.now

    @property
    def elapsed(self) -> timedelta:
        return self._world.elapsed

    @property
    def waiting_on(self) -> list[str]:
        """The names of the steps under way."""
        return self._started.waiting_on()

    @property
    def calls(self) -> list[Call]:
        return list(self._world.calls)

    @property
    def published(self) -> list[dict[str, Any]]:
        """The events that steps published, each as `{"name", "key", "data"}`."""
        return list(self._world.published)

    @property
    def frames(self) -> list[Any]:
        """All that was streamed, by failed attempts too."""
        return list(self._world.frames)

    @property
    def usage(self) -> dict[str, float]:
        return dict(self._world.usage)

    @property
    def labels(self) -> dict[str, str]:
        return dict(self._started.flow.labels)

    @property
    def summary(self) -> Any:
        return self._started.flow.summary

    @property
    def generation(self) -> int:
        return self._started.flow.generation

    @property
    def _started(self) -> Step:
        if self._root is None:
            raise HarnessError("no flow has been started")
        return self._root

    def _handler(self, name: str) -> Any:
        if name not in self._world.handlers:
            raise HarnessError(f"the worker has no flow {name!r}, only {list(self._world.handlers)}")
        return self._world.handlers[name]

    def _ended(self, outcome: api.Checkpoint) -> None:
        self._outcome = outcome

    def _run(self, until_ms: int, done: Callable[[], bool] = lambda: False) -> None:
        run_on_loop(self._world.run(until_ms, done))
        if self._world.error:
            raise self._world.error
