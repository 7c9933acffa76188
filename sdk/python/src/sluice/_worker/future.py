from collections.abc import Generator
from typing import Any, Generic, TypeVar

from .._convert import Reader
from .._errors import SluiceError
from .._json import Encoded
from .failure import read, recorded_error
from .run import Run

T = TypeVar("T")
U = TypeVar("U")


class Future(Generic[T]):
    """A step that Sluice runs for a flow as code. It starts when it is first awaited, and not before."""

    def __init__(self, run: Run, name: str, source: Encoded, reader: Reader, member: str | None = None) -> None:
        self.name = name
        self._run, self._source, self._reader = run, source, reader
        self._member = member  # of the step's value, if that is all that is wanted

    def __await__(self) -> Generator[Any, None, T]:
        return self.result().__await__()

    async def result(self) -> T:
        """Give the step's value or raise its ActivityError, as `await` does. It is for a TaskGroup."""
        await self._run.wait_for({self.name: self._source}, "all")
        return self._value()

    def into(self, kind: type[U]) -> "Future[U]":
        """Give the same step with its value read as a type, such as a dataclass or `Event[Payment]`."""
        try:
            return Future(self._run, self.name, self._source, Reader(kind), self._member)
        except SluiceError as error:
            self._run.refuse(f"step {self.name!r}: {error}")

    def _value(self) -> T:
        saved = self._run.saved(self.name) or {}
        if "error" in saved:
            raise recorded_error(saved["error"])
        value = saved.get("value")
        if self._member and isinstance(value, dict):
            value = value.get(self._member)
        result: T = read(self._reader, value, f"the value of step {self.name!r}")
        return result
