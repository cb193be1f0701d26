"""A seeded set of questions, on which `--engine auto` is held against every named engine."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[2] / "programs"

STATE_PROGRAMS = [
    "power_of_two.vg",
    "power_of_two_guarded.vg",
    "power_of_three_guarded.vg",
    "power_of_four.vg",
    "odious_guarded.vg",
    "multiple_of_three.vg",
    "two_ones.vg",
    "seven_state.vg",
]
STRUCTURED_PROGRAMS = [
    "primes.vg",
    "squares.vg",
    "fibonacci.vg",
    "odious.vg",
    "collatz.vg",
    "power_of_three.vg",
    "power_of_two_structured.vg",
]
HAND_MADE = [
    "cyclic.tuples",
    "rotating_repaired.tuples",
    "records/fewest_tuples.tuples",
    "records/four_coordinates.tuples",
]


@dataclass(frozen=True)
class Question:
    kind: str
    text: str  # of the game's file
    arguments: list[str]  # the subcommand comes first
    title: str


def scale(chance: random.Random, least: float, most: float) -> int:
    """A number whose count of digits is spread evenly."""
    return int(10 ** chance.uniform(least, most))


def heap_arguments(chance: random.Random, heaps: int, digits: float, far: float) -> list[str]:
    """A box or one position, with sides of up to `digits` digits, or else one of up to `far`."""
    command = chance.choice([["solve"], ["solve"], ["solve", "--misere"], ["grundy"]])
    shape = chance.choice(["box", "box", "position", "far"])
    if shape == "box":
        sides = [f"0..{scale(chance, digits / 2, digits)}" for _ in range(heaps)]
        return [*command, "--position", ",".join(sides), "--count"]
    size = scale(chance, digits / 2, digits if shape == "position" else far)
    position = [str(chance.randint(size // 2, size)) for _ in range(heaps)]
    return [*command, "--position", ",".join(position)]


def heap_questions(chance: random.Random) -> Iterator[Question]:
    for heaps, longest, digits, far in [(1, 40, 8, 17), (2, 4, 4.3, 15), (3, 3, 2.6, 3)] * 24:
        moves = [[-chance.randint(0, longest) for _ in range(heaps)] for _ in range(chance.randint(2, 3))]
        for move in moves:
            move[chance.randrange(heaps)] = -chance.randint(1, longest)
        text = " ".join(f"({', '.join(map(str, move))})" for move in moves)
        yield Question("heaps", text, heap_arguments(chance, heaps, digits, far), text)


def family_questions(chance: random.Random) -> Iterator[Question]:
    families = [("wythoff.tuples", 2, 3.3), ("nim.tuples", 3, 2.3), ("subtract_a_square.tuples", 1, 5)]
    for name, heaps, digits in families * 8:
        arguments = heap_arguments(chance, heaps, digits, digits)
        yield Question("families", (PROGRAMS / name).read_text(), arguments, name)


def input_questions(
    chance: random.Random, kind: str, names: list[str], count: int, digits: float, far: float
) -> Iterator[Question]:
    """Inputs from 1, a stretch of them or just one, with up to `digits` or `far` digits."""
    for _ in range(count):
        name = chance.choice(names)
        size = scale(chance, 1, digits)
        distant = scale(chance, digits, far)
        inputs = chance.choice(
            [f"1..{size}", f"1..{size}", f"{size}", f"{distant}", f"{distant}..{distant + 50}"]
        )
        arguments = [chance.choice(["solve", "verify"]), "--n", inputs]
        if name.endswith(".vg") and name != "seven_state.vg":
            arguments += ["--encoding", chance.choice(["packed", "packed", "one-hot", "minimal"])]
        yield Question(kind, (PROGRAMS / name).read_text(), arguments, name)


def cyclic_questions(chance: random.Random) -> Iterator[Question]:
    """Two heaps between which tokens move both ways, so that play may be drawn."""
    for _ in range(14):
        there, back = chance.randint(1, 3), chance.randint(1, 3)
        text = f"({-there}, {there}) ({back}, {-back})"
        text += f" ({-chance.randint(1, 4)}, 0) (-1, {-chance.randint(1, 4)})"
        side = scale(chance, 1, 2.8)
        position = chance.choice([f"{side},{side}", f"0..{side},0..{side}"])
        yield Question("hand-made", text, ["solve", "--position", position, "--count"], text)


def questions(seed: int) -> list[Question]:
    chance = random.Random(seed)
    return [
        *heap_questions(chance),
        *family_questions(chance),
        *input_questions(chance, "state programs", STATE_PROGRAMS, 45, 5.5, 15),
        *input_questions(chance, "structured programs", STRUCTURED_PROGRAMS, 35, 4.3, 8),
        *input_questions(chance, "hand-made", HAND_MADE, 26, 4.5, 12),
        *cyclic_questions(chance),
    ]
