"""Outcomes, nim-values and best play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from vecgame import _core
from vecgame._arguments import (
    Inputs,
    Limits,
    Options,
    Positions,
    flag,
    heard,
    inputs_text,
    limits,
    positions_text,
    settings,
    warn,
    where,
)
from vecgame._core import Error
from vecgame.games import Game, Program, as_game, as_program
from vecgame.results import BestMoves, Explanation, OutcomeCounts, ValueCounts, fields_of, text_of

# NumPy takes longer to import than all the rest, so that waits for the first array.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

UNDECIDED_VALUE = 2**32 - 1
"""Stands in an array for a nim-value that is undecided."""


def _shaped(cells: NDArray[Any], reply: _core.Reply, n: Inputs | None, reason: str | None) -> Any:
    if reason is not None:
        warn(f"some positions are undecided: {reason}")
    if cells.size == 0:
        raise MemoryError("there is no room for the array")
    is_one_input = ".." not in (inputs_text(n) or "..")
    return cells.reshape(() if is_one_input else reply.shape)[()]


@overload
def solve(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: Literal[False] = False,
    **options: Unpack[Options],
) -> NDArray[np.uint8] | Any: ...
@overload
def solve(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: Literal[True],
    **options: Unpack[Options],
) -> OutcomeCounts: ...
@overload
def solve(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: bool,
    **options: Unpack[Options],
) -> Any: ...
def solve(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: bool = False,
    **options: Unpack[Options],
) -> Any:
    """Finds who wins from the inputs `n`, or from `position`.

    The array has an axis for each range, and holds the codes of `Outcome`: 0 lost, 1 won, 2 drawn and 3
    undecided. Without a range it is one number. With `count` there are only totals, which is quicker.

    The options are `misere`, `engine` and `base`, and the limits `timeout`, `memory`, `max_positions` and
    `threads`.
    """
    reply = _core.solve(
        as_game(game)._game, where(n, position), False, flag(count, "count"), settings(options)
    )
    if count:
        return OutcomeCounts._of(reply)
    return _shaped(reply.take_outcomes(), reply, n, fields_of(reply).get("reason"))


@overload
def grundy(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: Literal[False] = False,
    **options: Unpack[Options],
) -> NDArray[np.uint32] | Any: ...
@overload
def grundy(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: Literal[True],
    **options: Unpack[Options],
) -> ValueCounts: ...
@overload
def grundy(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: bool,
    **options: Unpack[Options],
) -> Any: ...
def grundy(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    count: bool = False,
    **options: Unpack[Options],
) -> Any:
    """Finds nim-values, in an array as `solve` does. One that is undecided is `UNDECIDED_VALUE`."""
    reply = _core.solve(
        as_game(game)._game, where(n, position), True, flag(count, "count"), settings(options)
    )
    if count:
        return ValueCounts._of(reply)
    return _shaped(reply.take_values(), reply, n, fields_of(reply).get("reason"))


def _interpret(program: Game | Program, n: Inputs, traces: bool, keywords: Limits) -> _core.Reply:
    inputs = inputs_text(n)
    if inputs is None:
        raise Error("give n")
    return heard(_core.run(as_program(program)._file(), inputs, traces, limits(keywords)))


def run(program: Game | Program, *, n: Inputs, **keywords: Unpack[Limits]) -> NDArray[np.uint8] | Any:
    """Interprets a program as it is written, without compiling it. The array is like that of `solve`."""
    reply = _interpret(program, n, False, keywords)
    return _shaped(reply.take_outcomes(), reply, n, reply.undecided)


def trace(program: Game | Program, *, n: Inputs, **keywords: Unpack[Limits]) -> list[str]:
    """Interprets a program, and gives a heading for each input and then a line for each step."""
    reply = _interpret(program, n, True, keywords)
    if reply.undecided is not None:
        warn(f"the trace is cut short: {reply.undecided}")
    return reply.text.splitlines()


def best_moves(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    **options: Unpack[Options],
) -> BestMoves:
    """Finds who wins from one start, and which moves win there or keep a draw."""
    return BestMoves._of(_core.best_moves(as_game(game)._game, where(n, position), settings(options)))


def _explain_in_words(game: Game, starts: tuple[Any, Any], why: bool, plies: bool, options: Options) -> str:
    return text_of(_core.explain(game._game, where(*starts), why, plies, True, settings(options)))


def explain(
    game: Game | Program,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    why: bool = False,
    plies: bool = False,
    **options: Unpack[Options],
) -> Explanation:
    """Follows best play from one start to its end.

    It prints in a program's own terms, or with `plies` tuple by tuple. `why` adds the tuples that only one
    coordinate forbids.
    """
    game, why, plies = as_game(game), flag(why, "why"), flag(plies, "plies")
    starts = inputs_text(n), positions_text(position)
    fields = fields_of(_core.explain(game._game, where(*starts), why, plies, False, settings(options)))
    if "reason" in fields:
        return Explanation(**fields, _text=f"{fields.get('outcome', '?')}; undecided: {fields['reason']}")
    # The words take a request of their own, which waits until they are wanted.
    words = partial(_explain_in_words, game, starts, why, plies, {**options, "timeout": None})
    return Explanation(**fields, _text=words)
