"""The subcommands that make a program or a game."""

from collections.abc import Iterable
from numbers import Rational
from typing import Literal, SupportsIndex, Unpack

from vecgame import _core
from vecgame._arguments import (
    Inputs,
    Limits,
    Options,
    bounded,
    expectation,
    finished,
    heard,
    in_order,
    inputs_text,
    limits,
    maybe_text,
    number_text,
    settings,
    text,
    warn_of_idle,
)
from vecgame._core import Error
from vecgame.games import Game, Program, as_game
from vecgame.results import Repair, Repairs, Shrunk, Undecided, fields_of, text_of


def synthesize(
    claim: str, *, name: str = "synthesized", base: int | None = None, **keywords: Unpack[Limits]
) -> Program | Undecided:
    """Writes a program whose first player wins exactly where the claim is true."""
    limits(keywords)
    reply = _core.synthesize(text(claim, "claim"), text(name, "name"), settings({**keywords, "base": base}))
    return Undecided._of(reply) if reply.undecided else Program(reply.file.decode(), f"{name}.vg")


def fractran(
    fractions: Iterable[object] | str,
    *,
    input: int | str | None = None,
    times: int | str | None = None,
    accept: str | None = None,
    reach: str | None = None,
    until: str | None = None,
    expect: str | None = None,
) -> Program:
    """Turns a FRACTRAN program, which starts from times * input^n, into a structured program.

    `fractions` is a text, or a list of `Fraction`s. Give `accept`, the test of a win when it halts, or
    `reach`, which wins as soon as it is true. `until` loses as soon as it is true. In a test, p13 is the
    exponent of 13.
    """
    test = accept if reach is None else reach
    if test is None or (accept is not None and reach is not None):
        raise Error("give one of accept and reach")
    if input is None and times is None:
        raise Error("give input, times or both")
    if not isinstance(fractions, str):
        fractions = ", ".join(map(_fraction_text, in_order(fractions, "fractions")))
    reply = _core.fractran(
        text(fractions, "fractions"),
        _factor_text(input, "input"),
        _factor_text(times, "times"),
        text(test, "the test"),
        reach is not None,
        maybe_text(until, "until"),
        maybe_text(expect, "expect"),
    )
    return Program(finished(reply).file.decode())


def _factor_text(value: int | str | None, name: str) -> str:
    if value is None:
        return "1"
    return text(value, name) if isinstance(value, str) else number_text(value, name)


def _fraction_text(fraction: object) -> str:
    if not isinstance(fraction, Rational):
        raise TypeError(f"each of the fractions must be a Fraction, not {type(fraction).__name__}")
    return "/".join(number_text(part, "a fraction") for part in (fraction.numerator, fraction.denominator))


def table(
    expect: str | None = None,
    *,
    expect_list: Iterable[SupportsIndex] | str | None = None,
    upto: int | None = None,
    **keywords: Unpack[Limits],
) -> Game | Undecided:
    """Writes a game with two coordinates that meets any claim, or a list of winning inputs, up to `upto`."""
    if expect_list is None and (expect is None or upto is None):
        raise Error("give expect and upto, or expect_list")
    last = None if upto is None else bounded(upto, "upto", 1, _core.max_tuples // 2)
    reply = _core.table(expectation(expect, expect_list), last, limits(keywords))
    return Undecided._of(reply) if reply.undecided else Game._of(heard(reply))


def repair(
    game: Game | Program,
    expect: str | None = None,
    *,
    expect_list: Iterable[SupportsIndex] | str | None = None,
    n: Inputs | None = None,
    **options: Unpack[Options],
) -> Repairs:
    """Finds the smallest edits that make a claim hold, for a minute or until `timeout`.

    With `n`, the claim need hold only on those inputs.
    """
    warn_of_idle(options, "engine")
    reply = _core.repair(
        as_game(game)._file(), expectation(expect, expect_list), inputs_text(n), settings(options)
    )
    fields = fields_of(reply)
    fields["repairs"] = [Repair(**found) for found in fields.get("repairs", [])]
    return Repairs(
        **fields,
        game=Game._of(reply) if reply.game else None,
        text=reply.file.decode(errors="replace") or None,
        _text=text_of(reply),
    )


def shrink(
    game: Game | Program,
    expect: str | None = None,
    *,
    expect_list: Iterable[SupportsIndex] | str | None = None,
    goal: Literal["tuples", "coordinates"] = "tuples",
    seed: int = 0,
    **options: Unpack[Options],
) -> Shrunk:
    """Looks for a smaller game with the same claim, for a minute or until `timeout`."""
    warn_of_idle(options, "engine")
    reply = _core.shrink(
        as_game(game)._game,
        expectation(expect, expect_list),
        text(goal, "goal"),
        bounded(seed, "seed", 0),
        settings(options),
    )
    kept = {
        name: value
        for name, value in fields_of(reply).items()
        if name in ("verdict", "reason", "counterexample")
    }
    return Shrunk(**kept, game=Game._of(reply) if reply.game else None, _text=text_of(reply))
