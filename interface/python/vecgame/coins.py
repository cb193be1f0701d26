"""Coin-turning games. A game is a name such as "ruler", or a code such as "1-3C(5)".

Coins are numbered from `origin`, which is 1 or 0.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, SupportsIndex, Unpack

from vecgame import _core
from vecgame._arguments import Limits, bounded, finished, items, limits, number_text, text, warn
from vecgame.games import Game
from vecgame.results import Point, Result, fields_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, kw_only=True, repr=False)
class Board(Result):
    """Who wins a board: the player to move, unless `xor` is 0. It is None if that is undecided."""

    xor: int | None = None
    winning_moves: list[Point] = field(default_factory=list)
    """The coins that each turns."""
    complete: bool = False
    """Whether that list has them all."""
    values: list[int | None] | None = None
    """If the board is undecided, the value of each head that has one."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Audit(Result):
    """The XOR theory, checked against every board of a width. It is true only if they all agree."""

    boards: int | None = None
    winning_boards: int | None = None
    moves: int | None = None
    mismatches: int | None = None

    def __bool__(self) -> bool:
        return self.mismatches == 0


def values(game: str, upto: int = 16, *, origin: int = 1, **keywords: Unpack[Limits]) -> NDArray[np.uint64]:
    """The nim-value of each coin up to `upto`. At a limit the array ends early, with a warning."""
    import numpy as np

    origin = bounded(origin, "origin", 0, 1)
    last = bounded(upto, "upto", origin, _core.max_coin - 1 + origin)
    fields = fields_of(_core.coin_values(text(game, "game"), origin, last, limits(keywords)))
    if "reason" in fields:
        warn(f"the values end early: {fields['reason']}")
    return np.array(fields.get("values", []), dtype=np.uint64)


def solve(
    game: str, board: Iterable[SupportsIndex] | str, *, origin: int = 1, **keywords: Unpack[Limits]
) -> Board:
    """Finds who wins a board, and how. `board` lists the heads, or is a text such as "HTTH"."""
    if not isinstance(board, str):
        board = " ".join(number_text(coin, "a coin") for coin in items(board, "board")) or "T"
    return Board._of(
        _core.coin_solve(
            text(game, "game"), bounded(origin, "origin", 0, 1), text(board, "board"), limits(keywords)
        )
    )


def check(game: str, width: int = 10, **keywords: Unpack[Limits]) -> Audit:
    """Solves every board of this width without the XOR theory, and counts where the two differ."""
    return Audit._of(
        _core.coin_check(
            text(game, "game"), bounded(width, "width", 1, _core.max_audit_width), limits(keywords)
        )
    )


def tuples(game: str, width: int, *, origin: int = 1) -> Game:
    """The game on this many coins, as tuples. Its coordinates are the heads and then the tails."""
    coins = bounded(width, "width", 1, _core.max_coordinates // 2)
    return Game._of(finished(_core.coin_tuples(text(game, "game"), bounded(origin, "origin", 0, 1), coins)))
