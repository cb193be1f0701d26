"""Claims, periods and their proofs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, SupportsIndex, Unpack

from vecgame import _core
from vecgame._arguments import (
    Inputs,
    Limits,
    Options,
    Positions,
    expectation,
    flag,
    limits,
    maybe_text,
    positions_text,
    settings,
    text,
    warn,
    warn_of_idle,
)
from vecgame._arguments import where as starts
from vecgame._core import Error
from vecgame.games import Game, Program, as_game
from vecgame.pictures import render
from vecgame.results import Period, Proof, Solution, Verification, fields_of, text_of


def verify(
    game: Game | Program,
    expect: str | None = None,
    *,
    n: Inputs | None = None,
    position: Positions | None = None,
    where: str | None = None,
    expect_list: Iterable[SupportsIndex] | str | None = None,
    against: Game | Program | None = None,
    values: bool = False,
    **options: Unpack[Options],
) -> Verification:
    """Checks a claim on the inputs `n`, 1 to 1024 by default, or on `position`.

    The claim is `expect`, the winning inputs in `expect_list`, the outcomes of the game `against`, or else
    the game's own. With `values` it is about nim-values. `where` is an expression that picks the positions.
    """
    other = None if against is None else as_game(against, "against")._game
    return Verification._of(
        _core.verify(
            as_game(game)._game,
            expectation(expect, expect_list),
            starts(n, position),
            maybe_text(where, "where"),
            other,
            flag(values, "values"),
            settings(options),
        )
    )


def prove(
    game: Game | Program,
    expect: str | None = None,
    *,
    position: Positions | None = None,
    where: str | None = None,
    no_claim: bool = False,
    values: bool = False,
    **options: Unpack[Options],
) -> Proof:
    """Proves a claim for every n, or for every position in `position`, where `slice(0, None)` has no end.

    The claim is `expect`, or else the game's own. If there is none, or with `no_claim`, this seeks one. With
    `values` the claim is the nim-value. `where` is an expression that picks the positions.
    """
    warn_of_idle(options, "engine")
    reply = _core.prove(
        as_game(game)._game,
        maybe_text(expect, "expect"),
        flag(no_claim, "no_claim"),
        positions_text(position),
        maybe_text(where, "where"),
        flag(values, "values"),
        settings(options),
    )
    return Proof._of(reply, certificate=reply.file.decode() or None, _proof=reply.proof)


@dataclass
class _PeriodInWords:
    """The claim often takes longer than the period, so it is sought only when it is wanted."""

    game: Game
    values: bool
    options: Options

    @cached_property
    def _found(self) -> tuple[str, str | None]:
        reply = _core.period(self.game._game, self.values, True, settings({**self.options, "timeout": None}))
        return text_of(reply), fields_of(reply).get("claim")

    def text(self) -> str:
        return self._found[0]

    def claim(self) -> str | None:
        return self._found[1]


def period(game: Game | Program, *, values: bool = False, **options: Unpack[Options]) -> Period:
    """Proves how a game of one or two heaps repeats: its outcomes, or with `values` its nim-values."""
    words = _PeriodInWords(as_game(game), flag(values, "values"), options)
    warn_of_idle(options, "engine", "base")
    reply = _core.period(words.game._game, words.values, False, settings(options))
    fields = fields_of(reply)
    fields.pop("claim", None)
    if "reason" in fields:
        return Period(**fields, _text=f"undecided: {fields['reason']}")
    return Period(**fields, certificate=reply.file.decode(), _text=words.text, _claim=words.claim)


def check(certificate: str, **keywords: Unpack[Limits]) -> Proof | Period:
    """Checks the text of a certificate from `prove` or `period`.

    It trusts the game and the claim that the certificate holds, so look at those in the result.
    """
    reply = _core.check(text(certificate, "certificate"), limits(keywords))
    fields = fields_of(reply)
    shown = text_of(reply)
    if "mode" not in fields:
        return Proof(**fields, _text=shown)
    return Period(_claim=fields.pop("claim"), **fields, _text=shown)


def _lay_out(dot: str) -> str:
    try:
        return render(dot, "plain", timeout=60).decode()
    except Error:
        warn("Graphviz's `dot` could not be run, so the states of the figure stand in a column")
        return ""


def solution(
    game: Game | Program,
    expect: str | None = None,
    *,
    markup: Literal["markdown", "latex"] = "markdown",
    title: str = "",
    **options: Unpack[Options],
) -> Solution:
    """Writes a state program's proof for people."""
    warn_of_idle(options, "engine", "misere")
    reply = _core.solution(
        as_game(game)._game,
        maybe_text(expect, "expect"),
        text(markup, "markup"),
        text(title, "title"),
        _lay_out,
        settings(options),
    )
    written = reply.file.decode() or None
    kept = {
        name: value
        for name, value in fields_of(reply).items()
        if name in ("verdict", "reason", "gaps", "counterexample")
    }
    return Solution(**kept, text=written, markup=markup, _text=written or text_of(reply))
