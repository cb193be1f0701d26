"""Compile, solve and prove vector addition games.

Each function is a subcommand of the `vecgame` command. Keywords are named after its options, and the fields
of results after its JSON keys. Bad input raises `Error`, and a limit gives a result that is undecided.

>>> import vecgame
>>> vecgame.period(vecgame.Game([-1, -3, -4])).period
7
"""

from vecgame import coins
from vecgame._arguments import GameWarning, Limits, Options
from vecgame._core import Error
from vecgame._core import version as __version__
from vecgame.claims import check, period, prove, solution, verify
from vecgame.drawing import graph, plot
from vecgame.games import Game, Program, compile, load
from vecgame.making import fractran, repair, shrink, synthesize, table
from vecgame.pictures import Graph, Plot
from vecgame.results import (
    BestMoves,
    Explanation,
    Outcome,
    OutcomeCounts,
    Period,
    Proof,
    Repair,
    Repairs,
    Result,
    Shrunk,
    Solution,
    Undecided,
    ValueCounts,
    Verification,
)
from vecgame.solving import UNDECIDED_VALUE, best_moves, explain, grundy, run, solve, trace

__all__ = [
    "UNDECIDED_VALUE",
    "BestMoves",
    "Error",
    "Explanation",
    "Game",
    "GameWarning",
    "Graph",
    "Limits",
    "Options",
    "Outcome",
    "OutcomeCounts",
    "Period",
    "Plot",
    "Program",
    "Proof",
    "Repair",
    "Repairs",
    "Result",
    "Shrunk",
    "Solution",
    "Undecided",
    "ValueCounts",
    "Verification",
    "__version__",
    "best_moves",
    "check",
    "coins",
    "compile",
    "explain",
    "fractran",
    "graph",
    "grundy",
    "load",
    "period",
    "plot",
    "prove",
    "repair",
    "run",
    "shrink",
    "solution",
    "solve",
    "synthesize",
    "table",
    "trace",
    "verify",
]
