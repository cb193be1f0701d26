"""The subcommands that draw: `graph` and `plot`."""

from typing import Literal, Unpack

from vecgame import _core
from vecgame._arguments import (
    Inputs,
    Options,
    Positions,
    bounded,
    flag,
    heard,
    in_order,
    maybe_text,
    settings,
    text,
    warn_of_idle,
    where,
)
from vecgame._core import Error
from vecgame.games import Game, Program, as_game, as_program
from vecgame.pictures import Graph, Plot
from vecgame.results import Undecided


def graph(
    game: Game | Program,
    *,
    kind: Literal["program", "machine", "positions", "strategy", "automaton"] | None = None,
    n: Inputs | None = None,
    position: Positions | None = None,
    max_nodes: int = 100,
    plies: bool = False,
    **options: Unpack[Options],
) -> Graph | Undecided:
    """Draws a program or, given `n` or `position`, the positions that play can reach.

    "machine" is the states behind a structured program, "strategy" keeps only the winner's best move, and
    "automaton" reads the winning inputs digit by digit. With `plies`, a program is drawn tuple by tuple.
    """
    if maybe_text(kind, "kind") is None:
        kind = "program" if n is None and position is None else "positions"
    given = {"n": n, "position": position, "plies": plies, **options}
    if kind in ("program", "machine", "automaton"):
        warn_of_idle(given, "n", "position", "plies", "engine")
    if kind in ("program", "machine"):
        warn_of_idle(given, "misere", "base")
        reply = _core.program_graph(as_program(game)._file(), kind == "machine", settings(options))
    elif kind in ("positions", "strategy"):
        nodes = bounded(max_nodes, "max_nodes", 1, _core.max_nodes)
        reply = _core.play_graph(
            as_game(game)._game,
            where(n, position),
            kind == "strategy",
            nodes,
            flag(plies, "plies"),
            settings(options),
        )
    elif kind == "automaton":
        reply = _core.automaton_graph(as_game(game)._game, settings(options))
    else:
        raise Error(f"kind takes one of program, machine, positions, strategy, automaton; not {kind!r}")
    return Undecided._of(reply) if reply.undecided else Graph(heard(reply).file.decode())


def plot(
    game: Game | Program,
    size: tuple[int, int],
    *,
    position: Positions | None = None,
    values: bool = False,
    rays: bool = False,
    bare: bool = False,
    format: Literal["png", "svg", "pdf"] = "png",
    **options: Unpack[Options],
) -> Plot | Undecided:
    """Draws outcomes, or with `values` nim-values, over the first two coordinates.

    `size` is how many values of each, and `position` is the bottom left corner. `rays` adds the borders of a
    proved period. A `bare` plot has one pixel for each position, and no axes.
    """
    sides = [bounded(side, "a side of size", 1, _core.max_plot_side) for side in in_order(size, "size")]
    if len(sides) != 2:
        raise Error("size takes a width and a height")
    flags = flag(values, "values"), flag(rays, "rays"), flag(bare, "bare")
    warn_of_idle({"rays": rays and bare}, "rays")
    reply = _core.plot(
        as_game(game)._game,
        sides[0],
        sides[1],
        where(None, position),
        *flags,
        text(format, "format"),
        settings(options),
    )
    return Undecided._of(reply) if reply.undecided else Plot(heard(reply).file, format)
