"""What the functions return. Each prints as the command does, and its fields are the keys of its JSON."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal, Self, Unpack

from vecgame import _core
from vecgame._arguments import Limits, heard, limits
from vecgame._core import Error
from vecgame.games import Game

Point = tuple[int, ...]
"""A position or a move."""


class Outcome(IntEnum):
    """The codes in an array of outcomes, for the player to move."""

    LOSS = 0
    WIN = 1
    DRAW = 2
    UNDECIDED = 3


def fields_of(reply: _core.Reply) -> dict[str, Any]:
    return reply.fields() if heard(reply).undecided is None else {"reason": reply.undecided}


def text_of(reply: _core.Reply) -> str:
    return f"undecided: {reply.undecided}" if reply.undecided else reply.text


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """What all results have. One that is undecided, even in part, is false."""

    reason: str | None = None
    """Why something is undecided, or None if nothing is."""
    _text: str | Callable[[], str] = field(default="", compare=False)

    @classmethod
    def _of(cls, reply: _core.Reply, **more: Any) -> Self:
        return cls(**{"_text": text_of(reply), **fields_of(reply), **more})

    @cached_property
    def _shown(self) -> str:
        return (self._text if isinstance(self._text, str) else self._text()).rstrip("\n")

    def __repr__(self) -> str:
        return self._shown

    def __bool__(self) -> bool:
        return self.reason is None


@dataclass(frozen=True, kw_only=True, repr=False)
class Undecided(Result):
    """Stands for a game, a program, a text or a picture that a limit kept from being made. It is false."""


@dataclass(frozen=True, kw_only=True, repr=False)
class OutcomeCounts(Result):
    """How many positions have each outcome."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    undecided: int | None = None
    engine: str | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class ValueCounts(Result):
    """How many positions have each nim-value, from 0 on."""

    counts: list[int] = field(default_factory=list)
    undecided: int | None = None
    engine: str | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class BestMoves(Result):
    """The outcome at one start, and the moves that win there or keep a draw."""

    outcome: Literal["W", "L", "D", "?"] = "?"
    winning_moves: list[Point] = field(default_factory=list)
    drawing_moves: list[Point] = field(default_factory=list)
    undecided_moves: list[Point] = field(default_factory=list)
    engine: str | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation(Result):
    """Best play from one start. `line` has its positions, unless they would not fit in memory."""

    outcome: Literal["W", "L", "D", "?"] = "?"
    line: list[Point] | None = None
    labels: list[str] | None = None
    winning_moves: list[Point] = field(default_factory=list)
    undecided_moves: list[Point] = field(default_factory=list)
    folded: list[Any] = field(default_factory=list)
    engine: str | None = None
    cut: bool = False
    why: list[list[dict[str, Any]]] | None = None
    choices: list[dict[str, Any]] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class _Judged(Result):
    counterexample: int | Point | None = None
    misere: bool = False
    values: bool = False
    expected_value: int | None = None
    found_value: int | None = None
    choices: list[dict[str, Any]] | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class Verification(_Judged):
    """Whether a claim holds on the positions that were asked for. It is true only if it does."""

    verdict: Literal["holds", "fails", "undecided"] = "undecided"
    from_: int | Point | None = None
    to: int | Point | None = None
    holds_to: int | Point | None = None
    engine: str | None = None

    def __bool__(self) -> bool:
        return self.verdict == "holds"


@dataclass(frozen=True, kw_only=True, repr=False)
class Proof(_Judged):
    """What became of a claim about infinitely many positions. It is true only if that is proved."""

    verdict: Literal["proved", "fails", "undecided", "invalid"] = "undecided"
    claim: str | None = None
    domain: list[tuple[int, int | None]] | None = None
    where: str | None = None
    given_lemmas: list[dict[str, Any]] = field(default_factory=list)
    lemma: dict[str, Any] | None = None
    """A lemma of the program that is false."""
    certificate: str | None = None
    """If `prove` succeeded, the text for `check`."""
    tuples: list[Point] | None = None
    """From `check`, the game that the certificate is about."""
    define: list[str] = field(default_factory=list)
    _proof: _core.Proof | None = field(default=None, compare=False)

    def lean(self, **keywords: Unpack[Limits]) -> str | Undecided:
        """The theorem and its proof for Lean 4."""
        return self._export(True, keywords)

    def mona(self, **keywords: Unpack[Limits]) -> str | Undecided:
        """The proof's obligations for the MONA prover."""
        return self._export(False, keywords)

    def _export(self, is_for_lean: bool, keywords: Limits) -> str | Undecided:
        if self._proof is None:
            raise Error("this needs a proof that `prove` has just found")
        reply = _core.export(self._proof, is_for_lean, limits(keywords))
        return Undecided._of(reply) if reply.undecided else reply.file.decode()

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_proof": None}

    def __bool__(self) -> bool:
        return self.verdict == "proved"


@dataclass(frozen=True, kw_only=True, repr=False)
class Period(Result):
    """How a game of one or two heaps repeats. It is true only if that is proved."""

    verdict: Literal["proved", "undecided", "invalid"] = "undecided"
    mode: Literal["normal", "misere", "values"] | None = None
    period: int | None = None
    preperiod: int | None = None
    rays: list[Point] | None = None
    sectors: list[list[Point]] | None = None
    weights: Point | None = None
    levels: int | None = None
    positions: int | None = None
    certificate: str | None = None
    """If `period` succeeded, the text for `check`."""
    tuples: list[Point] | None = None
    """From `check`, the game that the certificate is about."""
    define: list[str] = field(default_factory=list)
    _claim: str | Callable[[], str | None] | None = field(default=None, compare=False)

    @cached_property
    def claim(self) -> str | None:
        """A claim that holds at every position, unless it would be too long. It is written at first use."""
        return self._claim() if callable(self._claim) else self._claim

    def __bool__(self) -> bool:
        return self.verdict == "proved"


@dataclass(frozen=True)
class Repair:
    """An edit that makes a claim hold: for every n if it is `proved`, and else up to `holds_to`."""

    remove: list[Point]
    add: list[Point]
    lines: list[int | None]
    proved: bool
    holds_to: int | None


@dataclass(frozen=True, kw_only=True, repr=False)
class Repairs(Result):
    """The smallest edits that were found, the best first."""

    verdict: Literal["holds", "repaired", "undecided"] = "undecided"
    counterexample: int | None = None
    repairs: list[Repair] = field(default_factory=list)
    proved: bool | None = None
    holds_to: int | None = None
    game: Game | None = None
    """The game after the best repair."""
    text: str | None = None
    """The game's own file with that repair made, where its text allows it."""

    def __bool__(self) -> bool:
        return self.verdict != "undecided"


@dataclass(frozen=True, kw_only=True, repr=False)
class Shrunk(Result):
    """A smaller game with the same claim, which is proved or holds on a range. It is true if there is one."""

    verdict: Literal["proved", "holds", "fails", "undecided"] = "undecided"
    game: Game | None = None
    counterexample: int | None = None
    """Where the given game fails its claim, so that there is nothing to shrink."""

    def __bool__(self) -> bool:
        return self.game is not None


@dataclass(frozen=True, kw_only=True, repr=False)
class Solution(Result):
    """A proof for people. It is true only if it is complete."""

    verdict: Literal["proved", "fails", "undecided"] = "undecided"
    text: str | None = None
    gaps: list[str] = field(default_factory=list)
    """What the text leaves unproved, as it says at its top."""
    counterexample: int | None = None
    markup: Literal["markdown", "latex"] = "markdown"

    def _repr_markdown_(self) -> str | None:
        return self.text if self.markup == "markdown" else None

    def __bool__(self) -> bool:
        return self.verdict == "proved"
