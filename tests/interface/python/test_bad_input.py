"""Bad input raises an exception that names the cause."""

import inspect
import itertools
import math

import numpy as np
import pytest
import vecgame
from command import PROGRAMS
from vecgame import Error, Game

HEAPS = Game([(-1, -2), (-2, -1)])
EXAMPLE = vecgame.load(PROGRAMS / "power_of_two.vg")
NIM = vecgame.load(PROGRAMS / "nim.tuples")


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: Game([(-1, 0), (-1,)]), Error, r"tuples\[1\] has length 1, and k is 2"),
        (lambda: Game([]), Error, "there are no tuples"),
        (lambda: Game([()]), Error, "coordinate"),
        (lambda: Game([(-1.0, 0)]), TypeError, "an entry must be an integer, not float"),
        (lambda: Game([(-(10**19),)]), Error, r"an entry must be from -10\^18 to 10\^18"),
        (lambda: Game("-1 -2"), TypeError, "tuples must be a list, not str"),
        (lambda: Game(itertools.repeat(-1)), Error, "more than 1,000,000"),
        (lambda: Game([(-1, 0)], ["a", "a"]), Error, "'a'"),
        (lambda: Game([-1], labels=["a", "b"]), Error, "label"),
        (lambda: NIM.tuples, Error, "open"),
        (lambda: vecgame.compile(b"-1"), TypeError, "source must be a str, not bytes"),
        (lambda: vecgame.compile("game g. start in Nowhere"), Error, "<text>:1:18.*Nowhere"),
        (lambda: vecgame.compile("-1 \ud800"), Error, "not well-formed Unicode"),
        (lambda: vecgame.compile("-1", encoding="minimal"), Error, "an encoding needs a program"),
        (lambda: vecgame.compile(EXAMPLE.program, encoding="tiny"), Error, "encoding takes one of packed"),
        (lambda: vecgame.load(PROGRAMS / "missing.vg"), FileNotFoundError, "missing.vg"),
        (lambda: vecgame.solve("nim.tuples", n=1), TypeError, "see vecgame.compile and vecgame.load"),
        (lambda: vecgame.solve([(-1,)], n=1), TypeError, "see vecgame.Game"),
        (lambda: vecgame.solve(HEAPS), Error, "give n or position"),
        (lambda: vecgame.solve(HEAPS, n=1, position=[1, 1]), Error, "not both"),
        (lambda: vecgame.solve(HEAPS, n=range(5, 5)), Error, "n is an empty range"),
        (lambda: vecgame.solve(HEAPS, n=range(1, 9, 2)), Error, "steps of 1"),
        (lambda: vecgame.solve(HEAPS, n=-1), Error, "n must not be negative"),
        (lambda: vecgame.solve(HEAPS, n=2.0), TypeError, "n must be an integer or a range, not float"),
        (lambda: vecgame.solve(HEAPS, n=[1, 2]), TypeError, "n must be an integer or a range, not list"),
        (lambda: vecgame.solve(HEAPS, n=1 << 10**7), Error, "n is too large"),
        (lambda: vecgame.solve(HEAPS, n=range(10**15)), Error, "does not fit in"),
        (lambda: vecgame.solve(HEAPS, position=[]), Error, "position is empty"),
        (lambda: vecgame.solve(HEAPS, position=[1, 2, 3]), Error, "2 coordinates"),
        (lambda: vecgame.solve(HEAPS, position={3, 4}), TypeError, "not set"),
        (lambda: vecgame.solve(HEAPS, position=[range(0), 1]), Error, "an empty range"),
        (lambda: vecgame.solve(HEAPS, position=[10**30, 1]), Error, r"10\^18"),
        (lambda: vecgame.solve(HEAPS, n=1, timeout=0), Error, "timeout must be a positive"),
        (lambda: vecgame.solve(HEAPS, n=1, timeout=math.nan), Error, "timeout must be a positive"),
        (lambda: vecgame.solve(HEAPS, n=1, timeout="1"), TypeError, "timeout must be a number"),
        (lambda: vecgame.solve(HEAPS, n=1, memory=10**30), Error, "memory must be from 1"),
        (lambda: vecgame.solve(HEAPS, n=1, misere="no"), TypeError, "misere must be True or False"),
        (lambda: vecgame.solve(HEAPS, n=1, engine="fast"), Error, "engine takes one of auto"),
        (lambda: vecgame.solve(HEAPS, n=1, time=1), TypeError, "unexpected keyword argument 'time'"),
        (lambda: vecgame.run(HEAPS, n=1), Error, "this needs a program"),
        (lambda: vecgame.run(EXAMPLE, n=1, misere=True), TypeError, "'misere'"),
        (lambda: vecgame.explain(HEAPS, n=range(5)), Error, "one"),
        (lambda: vecgame.verify(HEAPS), Error, "give a claim as expect"),
        (lambda: vecgame.verify(HEAPS, "n +"), Error, "expect:1:4"),
        (lambda: vecgame.verify(HEAPS, lambda n: n > 0), TypeError, "expect must be a str, not function"),
        (lambda: vecgame.period(EXAMPLE), Error, "one or two"),
        (lambda: vecgame.check("{"), Error, "certificate"),
        (lambda: vecgame.plot(HEAPS, (0, 5)), Error, "a side of size must be from 1 to 8192"),
        (lambda: vecgame.graph(HEAPS, kind="pie"), Error, "kind takes one of"),
        (lambda: vecgame.coins.values("no such game"), Error, "no such game"),
        (lambda: vecgame.coins.values("ruler", 10**6), Error, "upto must be from 1 to 100000"),
    ],
)
def test_an_exception(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


ODD_VALUES = [
    None,
    -1,
    0,
    10**30,
    1.5,
    "",
    "\0",
    b"1",
    [],
    [[]],
    (None, None),
    {},
    range(0),
    np.zeros((2, 2)),
]
GOOD_CALLS = [
    (Game, {"tuples": [-1]}),
    (vecgame.compile, {"source": "-1"}),
    (vecgame.solve, {"game": HEAPS, "n": 3}),
    (vecgame.grundy, {"game": HEAPS, "position": [3, 3]}),
    (vecgame.run, {"program": EXAMPLE, "n": 3}),
    (vecgame.best_moves, {"game": HEAPS, "position": [3, 3]}),
    (vecgame.explain, {"game": HEAPS, "position": [3, 3]}),
    (vecgame.verify, {"game": HEAPS, "expect": "false"}),
    (vecgame.prove, {"game": HEAPS, "expect": "false"}),
    (vecgame.period, {"game": HEAPS}),
    (vecgame.check, {"certificate": "{}"}),
    (vecgame.solution, {"game": EXAMPLE, "expect": "false"}),
    (vecgame.graph, {"game": HEAPS, "position": [3, 3]}),
    (vecgame.plot, {"game": HEAPS, "size": (3, 3), "bare": True}),
    (vecgame.synthesize, {"claim": "n > 1"}),
    (vecgame.fractran, {"fractions": "3/2", "input": 2, "accept": "p3 == 1"}),
    (vecgame.table, {"expect": "n > 1", "upto": 3}),
    (vecgame.repair, {"game": HEAPS, "expect": "false"}),
    (vecgame.shrink, {"game": HEAPS, "expect": "true"}),
    (vecgame.coins.values, {"game": "ruler"}),
    (vecgame.coins.solve, {"game": "ruler", "board": [1]}),
    (vecgame.coins.check, {"game": "ruler", "width": 3}),
    (vecgame.coins.tuples, {"game": "ruler", "width": 3}),
]


@pytest.mark.filterwarnings("ignore::vecgame.GameWarning")
@pytest.mark.parametrize(("function", "good"), GOOD_CALLS, ids=lambda value: getattr(value, "__name__", ""))
def test_an_odd_value_gives_a_result_or_one_of_our_exceptions(function, good):
    parameters = inspect.signature(function).parameters
    names = [name for name, parameter in parameters.items() if parameter.kind != parameter.VAR_KEYWORD]
    refused = 0
    for name, value in itertools.product([*names, *vecgame.Options.__annotations__], ODD_VALUES):
        try:
            repr(function(**{**good, name: value}))
        except (Error, TypeError) as error:
            assert "incompatible function arguments" not in str(error), (name, value)
            refused += 1
    assert refused > len(ODD_VALUES)
