"""Limits, warnings, Ctrl-C and threads."""

import copy
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import vecgame
from command import PROGRAMS
from vecgame import GameWarning, Outcome

EXAMPLE = vecgame.load(PROGRAMS / "power_of_two.vg")
THREE_MOVES = vecgame.Game([(-1, -2), (-2, -3), (-3, -1)])
# No engine can decide this game, whose positions never end.
ENDLESS = "game endless. start in S. state S: (+1) and go to S. (+2) and go to S"


def test_an_undecided_array_is_marked_and_warned_of():
    with pytest.warns(GameWarning, match=r"undecided.*\(max_positions\)") as caught:
        outcomes = vecgame.solve(EXAMPLE, n=range(1, 200), engine="search", max_positions=50)
    assert caught[0].filename == __file__
    assert (outcomes[0], outcomes[-1]) == (Outcome.WIN, Outcome.UNDECIDED)
    with pytest.warns(GameWarning, match="undecided"):
        value = vecgame.grundy(THREE_MOVES, position=[500, 500], engine="search", max_positions=5)
    assert value == vecgame.UNDECIDED_VALUE


@pytest.mark.parametrize("limit", [{"timeout": 1e-9}, {"memory": 1}])
@pytest.mark.parametrize(
    "call",
    [
        lambda **limit: vecgame.solve(EXAMPLE, n=range(1, 999), count=True, **limit),
        lambda **limit: vecgame.grundy(THREE_MOVES, position=[range(999)] * 2, count=True, **limit),
        lambda **limit: vecgame.verify(EXAMPLE, n=range(1, 10**6), **limit),
        lambda **limit: vecgame.best_moves(EXAMPLE, n=999, **limit),
        lambda **limit: vecgame.explain(EXAMPLE, n=999, **limit),
        lambda **limit: vecgame.prove(EXAMPLE, **limit),
        lambda **limit: vecgame.period(THREE_MOVES, **limit),
        lambda **limit: vecgame.check(vecgame.prove(EXAMPLE).certificate, **limit),
        lambda **limit: vecgame.solution(EXAMPLE, **limit),
        lambda **limit: vecgame.graph(EXAMPLE, kind="automaton", **limit),
        lambda **limit: vecgame.repair(vecgame.load(PROGRAMS / "cyclic.tuples"), "n > 5", **limit),
        lambda **limit: vecgame.shrink(EXAMPLE, **limit),
        lambda **limit: vecgame.coins.solve("grunt", [90_000], **limit),
    ],
)
def test_a_limit_gives_a_result(call, limit):
    result = call(**limit)
    assert result.reason
    assert not result
    assert getattr(result, "verdict", "undecided") == "undecided"
    assert "(--" not in f"{result.reason} {result}"


def test_a_warning_of_the_library_goes_through_warnings():
    with pytest.warns(GameWarning, match="Lost"):
        vecgame.compile("game g. start in S. state S: (-1) and go to S. state Lost: win")


@pytest.mark.parametrize(
    "call",
    [
        "solve(compile(ENDLESS), n=1, engine='search')",
        "solve(Game([(-17, -83), (-45, -29)]), position=[range(10**7)] * 2, count=True, engine='sweep')",
        "period(Game([-1000, -4000, -12001, -16001]))",
        "shrink(load(PROGRAMS + '/power_of_two.vg'))",
    ],
)
def test_ctrl_c_ends_a_call_and_python_goes_on(call):
    script = f"""
from vecgame import *
ENDLESS, PROGRAMS = {ENDLESS!r}, {str(PROGRAMS)!r}
import os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print(period(Game([-1, -2])).period)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=20, check=True)
    assert (done.stdout, done.stderr) == (b"3\n", b"")


def test_a_signal_that_raises_nothing_leaves_the_answer_whole():
    calls = []
    previous = signal.signal(signal.SIGINT, lambda *_: calls.append(1))
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    try:
        timer.start()
        period = vecgame.period(vecgame.Game([-100, -400, -1201, -1601]))
        timer.join()
    finally:
        signal.signal(signal.SIGINT, previous)
    assert (period.period, calls) == (56_520_901, [1])


@pytest.mark.parametrize(
    "script",
    [
        """
def work():
    while True: solve(game, n=range(50), count=True)
for _ in range(2): threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
""",
        """
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.1)
try:
    solve(compile(ENDLESS), n=1, engine="search")
except KeyboardInterrupt:
    sys.exit(os.wait()[1] if os.fork() else period(game).period - 3)
""",
    ],
    ids=["daemon threads", "a child of an interrupted call"],
)
def test_python_ends_cleanly(script):
    start = "import os, signal, sys, threading, time; from vecgame import *; game = Game([-1, -2])"
    subprocess.run([sys.executable, "-c", f"{start}; ENDLESS = {ENDLESS!r}{script}"], timeout=20, check=True)


def test_what_is_decided_prints_so_whatever_the_timeout():
    periods = [vecgame.period(THREE_MOVES, timeout=1.2**power / 1e5) for power in range(70)]
    assert {(bool(one), repr(one)[:6], one.claim is not None) for one in periods} == {
        (False, "undeci", False),
        (True, "proved", True),
    }


def test_a_keyword_without_effect_is_warned_of():
    with pytest.warns(GameWarning, match="n has no effect"):
        vecgame.graph(EXAMPLE, kind="program", n=4)
    with pytest.warns(GameWarning, match="engine has no effect"):
        vecgame.period(THREE_MOVES, engine="leap")


def test_python_runs_during_a_call():
    with ThreadPoolExecutor(1) as pool:
        game = vecgame.compile(ENDLESS)
        call = pool.submit(vecgame.solve, game, n=1, count=True, engine="search", timeout=0.5)
        waits = 0
        while not call.done():
            threading.Event().wait(0.001)
            waits += 1
    assert call.result().undecided == 1
    assert waits > 10


def test_threads_share_a_game():
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(lambda n: vecgame.solve(EXAMPLE, n=n), range(1, 65)))
    assert [n for n, outcome in enumerate(outcomes, 1) if outcome] == [1, 2, 4, 8, 16, 32, 64]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_games_and_results_can_go_to_another_process(clone):
    for game in (EXAMPLE, THREE_MOVES, vecgame.load(PROGRAMS / "wythoff.tuples")):
        assert clone(game) == game != vecgame.Game([-1])
    assert clone(EXAMPLE).program.text == EXAMPLE.program.text
    for result in (vecgame.period(THREE_MOVES), vecgame.prove(EXAMPLE), vecgame.explain(EXAMPLE, n=3)):
        assert (clone(result), repr(clone(result))) == (result, repr(result))
