"""Checks Python's values, and spells them as the command would be given them."""

import json
import numbers
import operator
import sys
import warnings
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice
from types import EllipsisType
from typing import Any, Literal, SupportsIndex, TypedDict, TypeVar

from vecgame import _core
from vecgame._core import Error

MAX_ENTRY = 10**18
# Spelling a longer number would take seconds, and the library would refuse it anyway.
MAX_BITS = 1 << 17
MAX_ITEMS = 10**7
# Thirty years, which the clock can still count.
FOREVER = 1e9

Inputs = SupportsIndex | range | str
"""One input, a range of them, or the command's text, such as "1..2^100"."""

Entry = SupportsIndex | range | slice
Positions = Iterable[Entry | EllipsisType] | Mapping[str, Entry] | Entry | str
"""A number or a range for each coordinate, in order or by name, or the command's text, such as "S3: a=1"."""


class Limits(TypedDict, total=False):
    """The keywords that every long call takes. Reaching a limit gives an undecided result."""

    timeout: float | None  # in seconds
    memory: int | None  # in bytes; 2 GiB by default
    max_positions: int | None  # for one starting position
    threads: int | None  # one for each core by default


class Options(Limits, total=False):
    """The limits, and the keywords that choose how a game is solved."""

    engine: Literal["auto", "search", "sweep", "leap", "proof", "sum"]
    misere: bool
    base: int | None  # of automata


class GameWarning(UserWarning):
    """An answer is undecided in part, or an input may not mean what it was read as."""


Kind = TypeVar("Kind")


def of_type(value: object, kind: type[Kind], name: str) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def text(value: object, name: str) -> str:
    checked = of_type(value, str, name)
    if not checked.isascii() and checked.encode(errors="replace").decode() != checked:
        raise Error(f"{name} is not well-formed Unicode")
    return checked


def maybe_text(value: object, name: str) -> str | None:
    return None if value is None else text(value, name)


def integer(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None


def bounded(value: object, name: str, least: int = 1, most: int = MAX_ENTRY) -> int:
    number = integer(value, name)
    if not least <= number <= most:
        raise Error(f"{name} must be from {least} to {most}".replace(str(MAX_ENTRY), "10^18"))
    return number


def flag(value: object, name: str) -> bool:
    if not isinstance(value, int) and type(value).__name__ not in ("bool", "bool_"):  # NumPy's
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return bool(value)


def items(values: object, name: str, most: int = MAX_ITEMS) -> list[Any]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list, not {type(values).__name__}")
    listed = list(islice(values, most + 1))  # an iterator may have no end
    if len(listed) > most:
        raise Error(f"{name} has more than {most:,} items, which is the limit")
    return listed


def in_order(values: object, name: str, most: int = _core.max_coordinates) -> list[Any]:
    if isinstance(values, Set):
        raise TypeError(f"{name} must be a list, not {type(values).__name__}, which has no order")
    return items(values, name, most)


def number_text(value: object, name: str) -> str:
    number = integer(value, name)
    if number < 0:
        raise Error(f"{name} must not be negative")
    if number.bit_length() > MAX_BITS:
        raise Error(f"{name} is too large, with {number.bit_length()} bits")
    return str(Decimal(number))  # `str` alone refuses a long integer


def range_text(value: object, name: str) -> str:
    if not isinstance(value, range | slice):
        if not isinstance(value, SupportsIndex) or hasattr(value, "__len__"):
            raise TypeError(f"{name} must be an integer or a range, not {type(value).__name__}")
        return number_text(value, name)
    if value.step not in (1, None):
        raise Error(f"{name} must go up in steps of 1")
    first = 0 if value.start is None else integer(value.start, name)
    if value.stop is None:
        return f"{number_text(first, name)}.."
    if integer(value.stop, name) <= first:
        raise Error(f"{name} is an empty range")
    return f"{number_text(first, name)}..{number_text(value.stop - 1, name)}"


def inputs_text(n: Inputs | None) -> str | None:
    return maybe_text(n, "n") if n is None or isinstance(n, str) else range_text(n, "n")


def positions_text(position: Positions | None) -> str | None:
    if position is None or isinstance(position, str):
        return maybe_text(position, "position")
    if isinstance(position, Mapping):
        named = ((json.dumps(text(name, "a name"), ensure_ascii=False), position[name]) for name in position)
        return ",".join(f"{name}={range_text(entry, name)}" for name, entry in named) or "all 0"
    is_one_heap = isinstance(position, range | slice) or not isinstance(position, Iterable)
    entries = [position] if is_one_heap else in_order(position, "position")
    if not entries:
        raise Error("position is empty")
    return ",".join("..." if entry is ... else range_text(entry, "an entry of position") for entry in entries)


def where(n: Inputs | None, position: Positions | None) -> _core.Where:
    return _core.Where(inputs_text(n), positions_text(position))


def expectation(expect: str | None, expect_list: Iterable[SupportsIndex] | str | None) -> _core.Expect:
    if expect_list is not None and not isinstance(expect_list, str):
        terms = (number_text(term, "a term of expect_list") for term in items(expect_list, "expect_list"))
        expect_list = "\n".join(terms)
    return _core.Expect(maybe_text(expect, "expect"), maybe_text(expect_list, "expect_list"))


def settings(given: Mapping[str, Any], allowed: frozenset[str] = Options.__optional_keys__) -> _core.Settings:
    if not given:
        return DEFAULT_SETTINGS
    if unknown := given.keys() - allowed:
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    chosen = {name: value for name, value in given.items() if value is not None}

    def number(name: str, least: int = 1, most: int = MAX_ENTRY) -> int:
        return bounded(chosen[name], name, least, most) if name in chosen else 0

    timeout = chosen.get("timeout", 0)
    if not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout must be a number of seconds, not {type(timeout).__name__}")
    if "timeout" in chosen and not chosen["timeout"] > 0:
        raise Error("timeout must be a positive number of seconds")
    return _core.Settings(
        text(chosen.get("engine", "auto"), "engine"),
        flag(chosen.get("misere", False), "misere"),
        number("threads", 1, 1024),
        number("base", 2, 16),
        float(min(chosen.get("timeout", 0), FOREVER)),
        number("memory"),
        number("max_positions"),
    )


def limits(given: Mapping[str, Any]) -> _core.Settings:
    return settings(given, Limits.__optional_keys__)


DEFAULT_SETTINGS = _core.Settings("auto", False, 0, 0, 0, 0, 0)


def warn(message: str) -> None:
    """Warns at the line outside the package that made the call."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, GameWarning, level)


def warn_of_idle(given: Mapping[str, object], *names: str) -> None:
    """Warns of each of these keywords that is given, since the call has no use for it."""
    for name in names:
        if given.get(name) is not None and given[name] is not False:
            warn(f"{name} has no effect here")


def heard(reply: _core.Reply) -> _core.Reply:
    """Passes on the reply's warnings."""
    for message in reply.warnings:
        warn(message)
    return reply


def finished(reply: _core.Reply) -> _core.Reply:
    """The same, for work that takes no limits, and so stops only at one of the library's own."""
    if reply.undecided is not None:
        raise Error(reply.undecided)
    return heard(reply)
