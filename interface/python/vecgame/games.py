"""Games and programs."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, SupportsIndex

from vecgame import _core
from vecgame._arguments import (
    DEFAULT_SETTINGS,
    MAX_ENTRY,
    bounded,
    finished,
    in_order,
    items,
    maybe_text,
    of_type,
    text,
)
from vecgame._core import Error
from vecgame.pictures import Graph

Encoding = Literal["packed", "one-hot", "minimal", "residue"]


def _file_of(source: str | bytes, name: str, encoding: str | None = None) -> _core.File:
    data = source if isinstance(source, bytes) else text(source, "the text").encode()
    return _core.File(data, text(name, "name"), maybe_text(encoding, "encoding"))


class Program:
    """The text of a `.vg` program. A notebook shows its flowchart."""

    def __init__(self, text: str, name: str = "<text>") -> None:
        self.text = of_type(text, str, "text")
        self.name = of_type(name, str, "name")

    def machine(self) -> "Program":
        """The states and rules that it compiles to, as a state program."""
        return Program(finished(_core.machine(self._file())).file.decode(), self.name)

    def lean(self, encoding: Literal["minimal", "residue"] = "minimal") -> str:
        """A proof for Lean 4 that the compiled tuples have the program's outcomes."""
        return finished(_core.program_lean(self._file(encoding))).file.decode()

    def _file(self, encoding: str | None = None) -> _core.File:
        return _file_of(self.text, self.name, encoding)

    def __repr__(self) -> str:
        return self.text.rstrip("\n")

    def _repr_svg_(self) -> str | None:
        try:
            return Graph(
                _core.program_graph(self._file(), False, DEFAULT_SETTINGS).file.decode()
            )._repr_svg_()
        except Error:
            return None  # the notebook shows the text instead


class Game:
    """A set of tuples. A move adds one to the position, and whoever must write a negative number loses.

    With one coordinate, a tuple may be a plain integer. `expect` is the claim that the game carries.
    For a program or the text of a tuple file, use `compile` or `load`.
    """

    def __init__(
        self,
        tuples: Iterable[Iterable[SupportsIndex] | SupportsIndex],
        coordinates: Iterable[str] | None = None,
        *,
        labels: Iterable[str] = (),
        expect: str | None = None,
    ) -> None:
        rows = [_entries(row) for row in items(tuples, "tuples", _core.max_tuples)]
        if coordinates is None and not rows:
            raise Error("there are no tuples, so give the coordinates")
        names = [""] * len(rows[0]) if coordinates is None else _texts(coordinates, "coordinates")
        for number, row in enumerate(rows):
            if len(row) != len(names):
                raise Error(f"tuples[{number}] has length {len(row)}, and k is {len(names)}")
        self._game = _core.make_game(
            names, rows, _texts(labels, "labels"), maybe_text(expect, "expect") or ""
        )
        self._source: tuple[str | bytes, str, str | None] | None = None

    @classmethod
    def _of(cls, reply: _core.Reply, source: tuple[str | bytes, str, str | None] | None = None) -> "Game":
        assert reply.game is not None
        game = cls.__new__(cls)
        game._game, game._source = reply.game, source
        return game

    @property
    def k(self) -> int:
        """The number of coordinates."""
        return len(self._game.coordinates)

    @property
    def coordinates(self) -> list[str]:
        """The name of each coordinate. The first holds the input n."""
        return self._game.coordinates

    @property
    def tuples(self) -> list[tuple[int, ...]]:
        """The moves, all different. Raises `Error` if the game has an open family."""
        return [tuple(row) for row in self._game.tuples]

    @property
    def labels(self) -> list[str]:
        """A text for each tuple, which may be empty."""
        return self._game.labels

    @property
    def expect(self) -> str | None:
        """The game's own claim."""
        return self._game.expect or None

    @property
    def is_open(self) -> bool:
        """Whether a family goes on for ever, as in `-t for t in 1..`."""
        return self._game.is_open

    @cached_property
    def program(self) -> Program | None:
        """The program that the game was compiled from."""
        if self._source is None or not self._game.has_program:
            return None
        source, name, _ = self._source
        return Program(source if isinstance(source, str) else _core.decoded(_file_of(source, name)), name)

    def text(self, format: Literal["tuples", "csv", "json", "latex"] = "tuples") -> str:
        """A file that holds the game. `compile` reads all but LaTeX again."""
        return finished(_core.write(self._game, text(format, "format"))).file.decode()

    def _origin(self) -> tuple[str | bytes, str, str | None]:
        return self._source or (self.text(), "<tuples>", None)

    def _file(self) -> _core.File:
        return _file_of(*self._origin())

    def __reduce__(self) -> tuple[Any, ...]:
        return _read, self._origin()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.text() == other.text()

    def __hash__(self) -> int:
        return hash(self.text())

    def __str__(self) -> str:
        return self.text().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game: {self._game.size}{f', expect {self.expect}' if self.expect else ''}>"

    def _repr_svg_(self) -> str | None:
        return self.program._repr_svg_() if self.program else None


def _entries(row: object) -> list[int]:
    entries = row if type(row) is tuple else in_order(row, "a tuple") if isinstance(row, Iterable) else [row]
    return [
        entry if type(entry) is int and abs(entry) <= MAX_ENTRY else bounded(entry, "an entry", -MAX_ENTRY)
        for entry in entries
    ]


def _texts(values: object, name: str) -> list[str]:
    return [text(value, f"each of the {name}") for value in in_order(values, name, _core.max_tuples)]


def _read(source: str | bytes, name: str, encoding: str | None) -> Game:
    return Game._of(finished(_core.load(_file_of(source, name, encoding))), (source, name, encoding))


def compile(source: str | Program, *, encoding: Encoding | None = None, name: str | None = None) -> Game:
    """Compiles a program, or reads the text of a tuple file. `name` stands for it in messages."""
    if isinstance(source, Program):
        return _read(source.text, source.name if name is None else name, encoding)
    return _read(of_type(source, str, "source"), "<text>" if name is None else name, encoding)


def load(path: str | os.PathLike[str], *, encoding: Encoding | None = None) -> Game:
    """Compiles the program in a file, or reads a tuple file."""
    with Path(path).open("rb") as file:
        source = file.read(_core.max_source_bytes + 1)  # enough for the library to refuse it
    return _read(source, os.fsencode(path).decode(errors="replace"), encoding)


def as_game(game: Game | Program, name: str = "game") -> Game:
    if isinstance(game, Game):
        return game
    if isinstance(game, Program):
        return compile(game)
    if reason := getattr(game, "reason", None):
        raise Error(f"{name} was never made, since {reason}")
    hint = (
        "; see vecgame.compile and vecgame.load"
        if isinstance(game, str | os.PathLike)
        else "; see vecgame.Game"
    )
    raise TypeError(f"{name} must be a Game or a Program, not {type(game).__name__}{hint}")


def as_program(program: Game | Program) -> Program:
    found = program if isinstance(program, Program) else as_game(program, "program").program
    if found is None:
        raise Error("this needs a program, and the game holds only tuples")
    return found
