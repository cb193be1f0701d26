"""The functions give the values of the command's JSON, on every shipped example."""

import dataclasses
import json
from fractions import Fraction

import numpy as np
import pytest
import vecgame
from command import PROGRAMS, as_json, assert_same, json_of, output_of, text_of

EXAMPLES = sorted([*PROGRAMS.rglob("*.vg"), *PROGRAMS.rglob("*.tuples")])
HEAP_GAMES = [
    PROGRAMS / f"{name}.tuples" for name in ("nim", "wythoff", "subtract_1_3_4", "subtract_a_square")
]
EXAMPLE = PROGRAMS / "power_of_two.vg"
THREE_MOVES = vecgame.Game([(-1, -2), (-2, -3), (-3, -1)])


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def letters(codes):
    return "".join("LWD?"[code] for code in codes.flat)


@pytest.fixture
def three_moves(tmp_path):
    path = tmp_path / "three.tuples"
    path.write_text(THREE_MOVES.text())
    return path


@pytest.mark.filterwarnings("ignore:.* is held at 0")
@each(EXAMPLES)
def test_an_example(path):
    game, inputs, flags = vecgame.load(path), range(1, 4), ["--n", "1..3"]
    assert game.text() == text_of("compile", path)
    assert letters(vecgame.solve(game, n=inputs)) == json_of("solve", path, *flags)["outcomes"]
    assert_same(vecgame.solve(game, n=inputs, count=True), json_of("solve", path, *flags, "--count"))
    if game.expect:
        assert_same(vecgame.verify(game, n=inputs), json_of("verify", path, *flags))
    explained = json_of("explain", path, "--n", 2)
    assert_same(vecgame.explain(game, n=2), explained)
    best = vecgame.best_moves(game, n=2)
    assert (best.outcome, as_json(best.winning_moves)) == (explained["outcome"], explained["winning_moves"])
    if not game.is_open:
        written = json.loads(text_of("compile", path, "--format", "json"))
        assert (as_json(game.tuples), game.coordinates) == (written["tuples"], written["coordinates"])
    if not game.is_open and path.name != "primegame.vg":  # which is slow to give up on
        assert_same(vecgame.prove(game, "n == 1"), json_of("prove", path, "--expect", "n == 1"))
    if game.program:
        assert letters(vecgame.run(game, n=inputs)) == json_of("run", path, *flags)["outcomes"]
        assert vecgame.graph(game).dot == text_of("graph", path)


@each([EXAMPLE, PROGRAMS / "odious.vg", PROGRAMS / "cyclic.tuples", PROGRAMS / "squares.vg"])
def test_a_proof(path):
    proof = vecgame.prove(vecgame.load(path))
    assert_same(proof, json_of("prove", path))
    assert bool(proof) == (proof.certificate is not None) == (path.name != "squares.vg")
    if proof:
        assert_same(vecgame.check(proof.certificate), json_of("check", "-", stdin=proof.certificate.encode()))


@each(HEAP_GAMES)
def test_nim_values(path):
    game = vecgame.load(path)
    box, text = [range(2, 9)] * game.k, ",".join(["2..8"] * game.k)
    values = vecgame.grundy(game, position=box)
    assert values.shape == (7,) * game.k
    assert values.ravel().tolist() == json_of("grundy", path, "--position", text)["values"]
    counts = json_of("grundy", path, "--position", text, "--count")
    assert_same(vecgame.grundy(game, position=box, count=True), counts)


@pytest.mark.parametrize("encoding", ["packed", "one-hot", "minimal", "residue"])
def test_an_encoding(encoding):
    game = vecgame.compile(EXAMPLE.read_text(), encoding=encoding)
    for format in ("tuples", "csv", "json", "latex"):
        assert game.text(format) == text_of("compile", EXAMPLE, "--encoding", encoding, "--format", format)


def test_an_array_is_that_of_the_npy_file(three_moves, tmp_path):
    output_of("solve", three_moves, "--position", "0..99,3..49", "--misere", "-o", tmp_path / "a.npy")
    array = vecgame.solve(THREE_MOVES, position=[range(100), range(3, 50)], misere=True)
    np.testing.assert_array_equal(array, np.load(tmp_path / "a.npy"), strict=True)


def test_only_a_range_makes_an_axis():
    assert vecgame.solve(THREE_MOVES, position=[range(5), 7]).shape == (5,)
    assert vecgame.solve(THREE_MOVES, position=[range(5, 6), range(7, 8)]).shape == (1, 1)
    assert vecgame.solve(THREE_MOVES, position=np.array([1, 2])) == vecgame.Outcome.WIN
    assert vecgame.solve(THREE_MOVES, n=range(4, 5)).shape == (1,)
    assert vecgame.solve(THREE_MOVES, n=4).shape == vecgame.solve(THREE_MOVES, n="4").shape == ()
    assert vecgame.solve(THREE_MOVES, n=slice(1, 5)).shape == (4,)
    assert vecgame.solve(THREE_MOVES, position=[range(3), ...]).shape == (3,)
    assert vecgame.solve(THREE_MOVES, position={"x2": range(1, 4), "x1": 1}).tolist() == [0, 1, 1]


@pytest.mark.parametrize("keyword", [None, "misere", "values"])
def test_a_period(keyword, three_moves):
    keywords, flags = ({keyword: True}, [f"--{keyword}"]) if keyword else ({}, [])
    for path in (three_moves, PROGRAMS / "subtract_1_3_4.tuples"):
        period = vecgame.period(vecgame.load(path), **keywords)
        assert_same(period, json_of("period", path, *flags))
        assert f"{period}\n" == text_of("period", path, *flags)
        assert_same(
            vecgame.check(period.certificate), json_of("check", "-", stdin=period.certificate.encode())
        )


def test_a_certificate_does_not_prove_another_claim():
    certificate = vecgame.prove(vecgame.load(EXAMPLE)).certificate
    result = vecgame.check(certificate.replace("is_pow2(n)", "is_pow2(n + 1)"))
    assert (result.verdict, result.counterexample) == ("fails", 2)
    assert not result


def test_claims_about_positions(tmp_path):
    king, path = vecgame.Game([(-1, 0), (0, -1), (-1, -1)]), tmp_path / "king.tuples"
    path.write_text(king.text())
    claim, where = "x1 % 2", "x2 % 2 == 0"
    flags = [path, "--expect", claim, "--position"]
    checked = vecgame.verify(king, claim, position=[range(30), range(90)], where=where)
    assert_same(checked, json_of("verify", *flags, "0..29,0..89", "--where", where))
    proof = vecgame.prove(king, claim, position=[slice(3, None), slice(None)], where=where)
    assert_same(proof, json_of("prove", *flags, "3..,0..", "--where", where))
    wrong = vecgame.prove(king, claim, position="0..,0..", values=True)
    assert_same(wrong, json_of("prove", *flags, "0..,0..", "--values"))
    assert (checked.verdict, proof.verdict, wrong.counterexample) == ("holds", "proved", (0, 1))


def test_other_claims():
    game, other = vecgame.load(EXAMPLE), vecgame.load(PROGRAMS / "power_of_four.vg")
    assert vecgame.verify(game, against=other).counterexample == 2
    assert vecgame.verify(game, expect_list=[1, 2, 4, 8, 16]).holds_to == 16
    assert vecgame.verify(game, expect_list=np.array([1, 2, 4, 9])).counterexample == 8
    assert_same(vecgame.prove(game, no_claim=True), json_of("prove", EXAMPLE, "--no-claim"))


def test_long_integers_are_integers():
    game = vecgame.load(EXAMPLE)
    assert letters(vecgame.solve(game, n=range(2**1000 - 1, 2**1000 + 2))) == "LWL"
    assert vecgame.verify(game, n=range(1, 10**18 + 1)).holds_to == 10**18
    assert vecgame.prove(game, "is_pow2(n) and n < 2^70").counterexample == 2**70
    assert vecgame.Game([(-(10**18), 10**18)]).tuples == [(-(10**18), 10**18)]
    far = vecgame.explain(vecgame.Game([-(10**17)]), n=10**17 + 1)
    assert (far.line, far.winning_moves) == ([(10**17 + 1,), (1,)], [(-(10**17),)])


def test_a_label_of_digits_stays_a_text():
    assert vecgame.explain(vecgame.Game([-1], ["h"], labels=["12"]), n=1).labels == ["12"]
    assert vecgame.prove(vecgame.Game([-1]), "1", values=True).claim == "1"


def test_best_moves_keep_a_draw():
    game = vecgame.Game([(-3, 3), (2, -2), (-1, -2), (-6, -3)])
    outcomes = vecgame.solve(game, position=[range(20), range(20)])
    drawn = [start for start in np.argwhere(outcomes == vecgame.Outcome.DRAW) if start.max() < 17]
    assert drawn
    for start in drawn:
        legal = [move for move in game.tuples if min(start + move) >= 0]
        best = vecgame.best_moves(game, position=start)
        assert (best.outcome, best.winning_moves) == ("D", [])
        assert set(best.drawing_moves) == {move for move in legal if outcomes[tuple(start + move)] == 2}


def test_texts():
    game = vecgame.load(EXAMPLE)
    assert f"{vecgame.explain(game, n=11)}\n" == text_of("explain", EXAMPLE, "--n", 11)
    assert_same(vecgame.explain(game, n=3, why=True), json_of("explain", EXAMPLE, "--n", 3, "--why"))
    assert vecgame.trace(game, n=2) == text_of("run", EXAMPLE, "--n", 2, "--trace").splitlines()[:-1]
    assert vecgame.solution(game, title="Two").text == text_of("solution", EXAMPLE, "--title", "Two")
    assert vecgame.synthesize("n % 3 == 1").text == text_of("synthesize", "n % 3 == 1")
    table = vecgame.table("is_prime(n)", upto=30)
    assert table.text() == text_of("table", "--expect", "is_prime(n)", "--upto", 30)
    primes = PROGRAMS / "primes.vg"
    assert vecgame.load(primes).program.machine().text == text_of("compile", primes, "--emit", "machine")


def test_exports(tmp_path):
    game = vecgame.load(EXAMPLE)
    output_of("prove", EXAMPLE, "--lean", tmp_path / "a.lean", "--mona", tmp_path / "a.mona")
    proof = vecgame.prove(game)
    assert (proof.lean(), proof.mona()) == (
        (tmp_path / "a.lean").read_text(),
        (tmp_path / "a.mona").read_text(),
    )
    output_of("compile", EXAMPLE, "--encoding", "minimal", "--lean", tmp_path / "b.lean")
    assert game.program.lean() == (tmp_path / "b.lean").read_text()


def test_fractran():
    path = PROGRAMS / "hamming_weight.fractran"
    program = vecgame.fractran(path.read_text(), input=2, accept="p13 == 1")
    assert letters(vecgame.run(program, n=range(1, 9))) == "WWLWLLLW"
    halving = vecgame.fractran([Fraction(3, 4)], input=2, accept="p2 == 0")
    assert letters(vecgame.solve(halving, n=range(1, 7))) == "LWLWLW"


def test_pictures(three_moves):
    game = vecgame.load(EXAMPLE)
    assert vecgame.graph(game, kind="strategy", n=4).dot == text_of(
        "graph", EXAMPLE, "--kind", "strategy", "--n", 4
    )
    assert vecgame.graph(game, kind="automaton").dot == text_of("graph", EXAMPLE, "--kind", "automaton")
    plot = vecgame.plot(THREE_MOVES, (40, 30), rays=True)
    assert plot.data == output_of("plot", three_moves, "--size", "40,30", "--rays", "-o", "-")


def test_repair(tmp_path):
    path = tmp_path / "slip.tuples"
    path.write_text("# expect: n % 3 != 0\n-1\n-3\n")
    found, expected = vecgame.repair(vecgame.load(path)), json_of("repair", path)
    assert as_json([dataclasses.asdict(repair) for repair in found.repairs]) == expected.pop("repairs")
    assert_same(found, expected)
    assert vecgame.prove(found.game)
    assert vecgame.compile(found.text).tuples == found.game.tuples


def test_shrink():
    shrunk = vecgame.shrink(vecgame.Game([-1, -2, -4, -5], expect="n % 3 != 0"), timeout=1)
    assert (shrunk.verdict, len(shrunk.game.tuples)) == ("proved", 2)
    refuted = vecgame.shrink(vecgame.Game([-1]), "n % 3 != 0")
    assert (bool(refuted), refuted.verdict, refuted.counterexample) == (False, "fails", 2)


def test_coins():
    for origin in (0, 1):
        flags = ["mock-turtles", "--origin", origin]
        values = vecgame.coins.values("mock-turtles", 20, origin=origin)
        assert values.tolist() == json_of("coins", "values", *flags, "--upto", 20)["values"]
        board = vecgame.coins.solve("mock-turtles", [3, 5, 9], origin=origin)
        assert_same(board, json_of("coins", "solve", *flags, 3, 5, 9))
    assert vecgame.coins.solve("ruler", []).xor == 0
    assert vecgame.coins.solve("ruler", [4]).winning_moves == [(4,)]
    assert_same(vecgame.coins.check("ruler", 8), json_of("coins", "check", "ruler", "--width", 8))
    assert vecgame.coins.tuples("ruler", 4).text() == text_of("coins", "tuples", "ruler", "--width", 4)
