"""Turns JSON into the types that a function's annotations name."""

import dataclasses
import enum
import types
import typing
from collections import abc
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, TypeAlias, TypeVar
from uuid import UUID

from ._errors import JSONError, SluiceError
from ._json import Misfit

T = TypeVar("T")
Converter: TypeAlias = Callable[[Any], Any]

_JSON_NAMES = {dict: "an object", list: "a list", str: "text", bool: "a boolean", type(None): "null"}
_FROM_TEXT: dict[Any, Converter] = {
    datetime: datetime.fromisoformat,
    date: date.fromisoformat,
    time: time.fromisoformat,
    UUID: UUID,
}
_LISTS = (list, abc.Sequence, abc.MutableSequence, abc.Collection, abc.Iterable)
_DICTS = (dict, abc.Mapping, abc.MutableMapping)
_WRAPPERS = (typing.Annotated, typing.Required, typing.NotRequired, typing.Final)
_MAX_EXPONENT = 4000


def convert(value: Any, to: type[T], what: str = "the value") -> T:
    """Make a dataclass, a Pydantic model or any other type of plain JSON, or raise JSONError."""
    return typing.cast(T, Reader(to).read(value, what))


class Reader:
    """Reads JSON as one type. Making one raises SluiceError if JSON could never be that type."""

    def __init__(self, hint: Any = Any) -> None:
        self._hint = hint
        self._convert = _Compiler().converter(hint, {})

    def read(self, value: Any, what: str) -> Any:
        try:
            return self._convert(value)
        except Misfit as misfit:
            raise JSONError(f"{what} does not fit {_name(self._hint)}: {misfit}") from None


def _name(hint: Any) -> str:
    return hint.__name__ if isinstance(hint, type) else str(hint).replace("typing.", "")


def _expect(value: Any, wanted: str, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise Misfit(f"it is {_JSON_NAMES.get(type(value), 'a number')}, not {wanted}")
    return value


def _integer(value: Any) -> int:
    number = _decimal(value) if type(value) is not int else None
    if number is not None and (number.adjusted() > _MAX_EXPONENT or number != number.to_integral_value()):
        raise Misfit(f"{value!s:.40} is not a whole number that an int can take")
    return int(value if number is None else number)


def _decimal(value: Any) -> Decimal:
    return Decimal(str(_expect(value, "a number", int, float, Decimal)))


def _checked(make: Converter) -> Converter:
    """Wrap a constructor or validator that may raise anything."""

    def checked(value: Any) -> Any:
        try:
            return make(value)
        except Misfit:
            raise
        except Exception as error:
            raise Misfit(" ".join(str(error).split())[:1000] or type(error).__name__) from None

    return checked


def _member(convert: Converter, value: Any, key: str | int) -> Any:
    try:
        return convert(value)
    except Misfit as misfit:
        raise misfit.under(key) from None


_SIMPLE: dict[Any, Converter] = {
    Any: lambda value: value,
    object: lambda value: value,
    typing.NoReturn: lambda value: value,
    type(None): lambda value: _expect(value, "null", type(None)),
    bool: lambda value: _expect(value, "a boolean", bool),
    str: lambda value: _expect(value, "text", str),
    int: _integer,
    float: lambda value: value if type(value) is float else float(_decimal(value)),
    Decimal: _decimal,
}


class _Compiler:
    """Builds the converter of one type. `bound` has the converters of the type variables in scope."""

    def __init__(self) -> None:
        self._begun: dict[Any, Converter] = {}  # so that a type may hold itself

    def converter(self, hint: Any, bound: dict[Any, Converter]) -> Converter:
        hint = type(None) if hint is None else hint
        origin, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
        if origin in _WRAPPERS:
            return self.converter(arguments[0], bound)
        if origin is typing.Literal:
            return _one_of(arguments)
        if isinstance(hint, TypeVar):
            return bound.get(hint, _SIMPLE[Any])
        if isinstance(hint, typing.NewType):
            return self.converter(hint.__supertype__, bound)
        if origin in _SIMPLE:
            return _SIMPLE[origin]
        if origin in _FROM_TEXT:
            return _checked(lambda value: _FROM_TEXT[origin](_expect(value, "text", str)))
        if hasattr(origin, "model_validate") or hasattr(origin, "parse_obj"):
            return _checked(getattr(origin, "model_validate", None) or origin.parse_obj)
        if isinstance(origin, enum.EnumMeta):
            return _checked(origin)
        inner = [self.converter(argument, bound) for argument in arguments if argument is not ...]
        if origin in (typing.Union, types.UnionType):
            return _union(arguments, inner)
        if origin in _LISTS or (origin is tuple and (not arguments or arguments[-1] is ...)):
            return _list(inner[0] if inner else _SIMPLE[Any], tuple if origin is tuple else list)
        if origin is tuple:
            return _tuple(inner)
        if origin in _DICTS:
            return _dict(arguments[0], *inner) if inner else lambda value: _expect(value, "an object", dict)
        if hint not in self._begun:
            self._begun[hint] = lambda value: self._begun[hint](value)
            self._begun[hint] = self._named(origin, dict(zip(_parameters(origin), inner, strict=False)))
        return self._begun[hint]

    def _named(self, kind: Any, bound: dict[Any, Converter]) -> Converter:
        if type(kind).__name__ == "TypeAliasType":  # a `type` statement
            return self.converter(kind.__value__, bound)
        is_tuple = hasattr(kind, "_fields")
        if not (dataclasses.is_dataclass(kind) or hasattr(kind, "__required_keys__") or is_tuple):
            raise SluiceError(f"JSON cannot be read as {_name(kind)}; use a list, dict, dataclass or Pydantic model")
        try:
            hints = typing.get_type_hints(kind, localns={kind.__name__: kind}, include_extras=True)
        except NameError as error:
            raise SluiceError(f"the annotations of {_name(kind)} cannot be read: {error}") from None
        if is_tuple:
            items = _tuple([self.converter(hints.get(name, Any), bound) for name in kind._fields])
            return lambda value: kind(*items(value))
        if dataclasses.is_dataclass(kind):
            fields = [field for field in dataclasses.fields(kind) if field.init]
            hints = {field.name: hints[field.name] for field in fields}
            required = [field.name for field in fields if field.default is field.default_factory]  # both are MISSING
        else:
            optional = [name for name, hint in hints.items() if typing.get_origin(hint) is typing.NotRequired]
            required = [name for name in hints if name in kind.__required_keys__ and name not in optional]
        return _record(kind, {name: self.converter(hint, bound) for name, hint in hints.items()}, required)


def _parameters(kind: Any) -> tuple[Any, ...]:
    return tuple(getattr(kind, "__parameters__", ()))


def _record(kind: Any, members: dict[str, Converter], required: list[str]) -> Converter:
    """Members that the type lacks are dropped, so that a sender may add some."""
    make = _checked(lambda fields: kind(**fields))

    def record(value: Any) -> Any:
        _expect(value, "an object", dict)
        for name in required:
            if name not in value:
                raise Misfit(f"{name!r} is missing")
        return make({name: _member(convert, value[name], name) for name, convert in members.items() if name in value})

    return record


def _list(convert: Converter, kind: Converter) -> Converter:
    return lambda value: kind(_member(convert, item, i) for i, item in enumerate(_expect(value, "a list", list)))


def _tuple(items: list[Converter]) -> Converter:
    def fixed(value: Any) -> Any:
        if len(_expect(value, "a list", list)) != len(items):
            raise Misfit(f"it has {len(value)} items, not {len(items)}")
        return tuple(_member(convert, value[i], i) for i, convert in enumerate(items))

    return fixed


def _dict(key_hint: Any, key: Converter, member: Converter) -> Converter:
    is_number = isinstance(key_hint, type) and issubclass(key_hint, int)
    read_key = _checked(lambda text: key(int(text))) if is_number else key
    return lambda value: {
        _member(read_key, name, name): _member(member, item, name)
        for name, item in _expect(value, "an object", dict).items()
    }


def _one_of(choices: tuple[Any, ...]) -> Converter:
    def one_of(value: Any) -> Any:
        for choice in choices:
            written = choice.value if isinstance(choice, enum.Enum) else choice
            if type(written) is type(value) and written == value:
                return choice
        raise Misfit(f"it is {value!r:.60}, not one of {', '.join(map(repr, choices))}")

    return one_of


def _union(hints: tuple[Any, ...], choices: list[Converter]) -> Converter:
    def union(value: Any) -> Any:
        if type(value) in hints:
            return value
        misfits = []
        for convert in choices:
            try:
                return convert(value)
            except Misfit as misfit:
                misfits.append(misfit)
        raise max(misfits, key=lambda misfit: len(misfit.path))  # the choice that got furthest

    return union
