"""Prints the tables of docs/performance.md. Every ratio compares two runs made here and now."""

import argparse
import json
import math
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from questions import Question, questions

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE.parents[1] / "programs"

FOUR_MOVES: list[tuple[int, ...]] = [(-17, -83), (-45, -29), (-96, -11), (-60, -67)]
HEAP_ROWS: list[tuple[str, list[tuple[int, ...]], str, list[int]]] = [
    ("four, up to 96", FOUR_MOVES, "normal", [32768] * 2),
    ("four, up to 96", FOUR_MOVES, "misere", [32768] * 2),
    ("four, up to 96", FOUR_MOVES, "values", [32768] * 2),
    ("four, two on one heap", [(0, -1), (0, -3), (-2, 0), (-1, -4)], "normal", [16384] * 2),
    ("four, on three heaps", [(-1, 0, -2), (0, -3, -1), (-2, -2, 0), (0, 0, -5)], "normal", [1000] * 3),
    ("3,162 squares", [(-t * t,) for t in range(1, 3163)], "normal", [10**7]),
    (
        "Wythoff's 3,000",
        [move for t in range(1, 1001) for move in ((-t, 0), (0, -t), (-t, -t))],
        "normal",
        [1001] * 2,
    ),
]


# Take a stone, but not from the heap that your opponent has just taken from.
TURNS = """game turns. registers a, b, c. start in Any
state Any: (a -1) and go to NotA. (b -1) and go to NotB. (c -1) and go to NotC
state NotA: (b -1) and go to NotB. (c -1) and go to NotC
state NotB: (a -1) and go to NotA. (c -1) and go to NotC
state NotC: (a -1) and go to NotA. (b -1) and go to NotB
"""

# In seconds: how long a named engine gets, and what `auto` may take beyond three times the best.
PATIENCE = 3.0
SLACK = 0.05


def is_too_slow(auto: float, best: float) -> bool:
    return auto > 3 * best + SLACK


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    output: str


def measure(*command: object) -> Measurement:
    """Runs a command that must succeed. GNU time reports the peak memory of that process alone."""
    start = time.perf_counter()
    done = subprocess.run(
        ["time", "-f", "%M", *map(str, command)], capture_output=True, text=True, check=True
    )
    seconds = time.perf_counter() - start
    return Measurement(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


def best_of_three(*command: object) -> Measurement:
    return min((measure(*command) for _ in range(3)), key=lambda run: run.seconds)


def print_table(header: str, rows: list[str]) -> None:
    print(f"| {header} |\n|---|" + "--:|" * header.count("|"))
    print("".join(f"| {row} |\n" for row in rows), flush=True)


@dataclass(frozen=True)
class Bench:
    build: Path
    solver: Path
    scratch: Path
    seed: int

    @cache
    def plain_rows(self, name: str, extension: str = "tuples") -> Path:
        path = self.scratch / f"{Path(name).stem}.{extension}"
        measure(self.build / "vecgame", "compile", PROGRAMS / name, "-o", path)
        return path

    def check_outcomes(self, name: str, run: Measurement, last: int) -> Measurement:
        command = [self.build / "vecgame", "solve", PROGRAMS / name, "--n", f"1..{last}", "--json"]
        if run.output.strip() != json.loads(measure(*command).output)["outcomes"]:
            raise SystemExit(f"a baseline disagrees with vecgame on {name}")
        return run

    @cache
    def baseline(self, name: str, last: int) -> Measurement:
        run = measure(self.solver, self.plain_rows(name), 1, last, "dfs", 10**9)
        return self.check_outcomes(name, run, last)

    def verify(self, name: str, last: int, *flags: str) -> Measurement:
        command = [self.build / "vecgame", "verify", PROGRAMS / name, "--n", f"1..{last}", *flags]
        return measure(*command)

    def engines(self) -> None:
        rows = []
        for name, engine, last, baseline_name, baseline_last in [
            ("power_of_two.vg", "sweep", 2**16, "power_of_two.vg", 512),
            ("power_of_two.vg", "sweep", 2**18, "power_of_two.vg", 512),
            ("power_of_two.vg", "sweep", 2**20, "power_of_two.vg", 512),
            ("power_of_two.vg", "sweep", 2**24, "power_of_two.vg", 512),
            ("power_of_two.vg", "proof", 10**18, "power_of_two.vg", 512),
            ("power_of_two_guarded.vg", "sweep", 2**16, "power_of_two.vg", 512),
            ("seven_state.vg", "sweep", 2**16, "seven_state.vg", 512),
            ("cyclic.tuples", "sweep", 2**14, "cyclic.tuples", 1024),
            ("cyclic.tuples", "search", 1024, "cyclic.tuples", 1024),
            ("cyclic.tuples", "search", 2048, "cyclic.tuples", 2048),
        ]:
            run = self.verify(name, last, "--engine", engine)
            baseline = self.baseline(baseline_name, baseline_last)
            rows.append(
                f"`{name}` | {engine} | {last:,} | {run.seconds:.2f} s | {run.megabytes:.0f} MB"
                f" | `{baseline_name}` to {baseline_last:,} | {baseline.seconds:.2f} s"
                f" | {run.seconds / baseline.seconds:.3f}"
            )
        print_table("game | engine | n up to | time | memory | baseline | its time | ratio", rows)

    def growth(self) -> None:
        name = "cyclic.tuples"

        def script(interpreter: str, file: str, extension: str, last: int) -> Measurement:
            run = measure(interpreter, HERE / file, self.plain_rows(name, extension), last)
            return self.check_outcomes(name, run, last)

        solvers: list[tuple[str, int, Callable[[int], Measurement]]] = [
            ("Prolog, tabling", 10, lambda n: script("swipl", "plain_solver.pl", "json", n)),
            ("Python, cache", 10, lambda n: script(sys.executable, "plain_solver.py", "tuples", n)),
            ("plain C++", 50, lambda n: self.baseline(name, n)),
            ("vecgame, search", 200, lambda n: self.verify(name, n, "--engine", "search")),
            ("vecgame, sweep", 10_000, lambda n: self.verify(name, n, "--engine", "sweep")),
        ]
        rows = []
        for title, last, run in solvers:
            same, small, large = run(100), run(last), run(10 * last)
            rows.append(
                f"{title} | {same.seconds / self.baseline(name, 100).seconds:.2f} | {10 * last:,}"
                f" | {large.seconds:.2f} s | {large.megabytes:.0f} MB"
                f" | {large.seconds / small.seconds:.0f} | {large.megabytes / small.megabytes:.1f}"
            )
        header = "solver | ratio to 100 | 10N | time | memory | time growth | memory growth"
        print_table(header, rows)

    def proofs(self) -> None:
        unit = self.baseline("cyclic.tuples", 512).seconds
        rows = []
        shipped = ["power_of_two.vg", "seven_state.vg", "cyclic.tuples"]
        shipped += ["power_of_three.vg", "power_of_two_structured.vg"]
        games = {f"`{name}`": PROGRAMS / name for name in shipped}
        for claim in ["is_pow2(n + 1) or is_pow2(n - 1)", "digit_sum(n, 10) % 4 == 0"]:
            path = games[f"synthesized from `{claim}`"] = self.scratch / f"claim{len(games)}.vg"
            measure(self.build / "vecgame", "synthesize", claim, "-o", path)
        for title, path in games.items():
            run = measure(self.build / "vecgame", "prove", path)
            rows.append(f"{title} | {run.seconds:.2f} s | {run.seconds / unit:.2f}")
        print_table("game | time | ratio", rows)

    def leaps(self) -> None:
        unit = self.baseline("cyclic.tuples", 1024).seconds
        rows = []
        for name, encoding, inputs in [
            ("primes.vg", "packed", "1..100000"),
            ("primes.vg", "packed", "10^12+39"),
            ("primes.vg", "minimal", "1..10000"),
            ("primes.vg", "one-hot", "1..10000"),
            ("primes_by_choice.vg", "packed", "1..1000"),
            ("two_squares.vg", "packed", "1..200"),
            ("perfect.vg", "packed", "1..10000"),
            ("perfect.vg", "minimal", "1..10000"),
            ("squares.vg", "packed", "1..10000"),
            ("fibonacci.vg", "packed", "1..10000"),
            ("power_of_three.vg", "packed", "1..10000"),
            ("odious.vg", "packed", "1..10000"),
            ("collatz.vg", "packed", "1..10000"),
            ("hamming_weight.vg", "packed", "1..10000"),
            ("records/primes_by_challenge.vg", "minimal", "1..1000"),
            ("primegame.vg", "packed", "1..100"),
        ]:
            command = self.build / "vecgame"
            source = PROGRAMS / name
            compiled = measure(command, "compile", source, "--encoding", encoding, "--format", "json")
            game = json.loads(compiled.output)
            bare = self.scratch / "bare.json"
            bare.write_text(json.dumps({"tuples": game["tuples"], "expect": game["expect"]}))
            leapt = measure(command, "verify", bare, "--n", inputs)
            to_run = leapt.seconds / measure(command, "run", source, "--n", inputs).seconds
            to_run_text = f"{to_run:.1f}" if to_run >= 0.1 else "< 0.1"
            rows.append(
                f"`{source.name}` | {encoding} | {len(game['tuples'][0])} | {len(game['tuples'])}"
                f" | {inputs} | {leapt.seconds:.2f} s | {leapt.megabytes:.0f} MB"
                f" | {leapt.seconds / unit:.3f} | {to_run_text}"
            )
        print_table("program | encoding | k | tuples | n | time | memory | ratio | to `run`", rows)

    def honest(self) -> None:
        record = "records/fewest_coordinates.tuples"
        plain = self.baseline(record, 64).seconds
        rows = []
        for title, arguments in [
            ("the record, to 64", ["verify", record, "--n", "1..64"]),
            ("the record, to 1,048,576", ["verify", record, "--n", "1..2^20"]),
            ("the record, proved", ["prove", record]),
            ("`two_ones.vg`, minimal, proved", ["prove", "two_ones.vg", "--encoding", "minimal"]),
            ("`two_ones.vg`, residue, proved", ["prove", "two_ones.vg", "--encoding", "residue"]),
            (
                "primes with k = 2, to 300",
                ["verify", "records/primes_two_coordinates.tuples", "--n", "1..300"],
            ),
            (
                "`primes.vg`, residue, to 10,000",
                ["verify", "primes.vg", "--encoding", "residue", "--n", "1..10000"],
            ),
        ]:
            run = measure(self.build / "vecgame", arguments[0], PROGRAMS / arguments[1], *arguments[2:])
            rows.append(f"{title} | {run.seconds:.2f} s | {run.megabytes:.0f} MB | {run.seconds / plain:.2f}")
        print_table("question | time | memory | ratio", rows)

        program = self.scratch / "turns.vg"
        program.write_text(TURNS)
        command = [self.build / "vecgame", "solve", program, "--position", "a=200,b=201,c=202"]
        auto, search = measure(*command), measure(*command, "--engine", "search")
        print(f"Three heaps in turns: {auto.seconds:.2f} s, and {search.seconds:.2f} s by the search.\n")

    def heap_game(self, tuples: list[tuple[int, ...]]) -> Path:
        path = self.scratch / "heaps.tuples"
        path.write_text("".join(" ".join(map(str, row)) + "\n" for row in tuples))
        return path

    def heaps(self) -> None:
        rows = []
        for title, tuples, mode, sides in HEAP_ROWS:
            game = self.heap_game(tuples)
            box = ",".join(f"0..{side - 1}" for side in sides)
            command = {"normal": ["solve"], "misere": ["solve", "--misere"], "values": ["grundy"]}[mode]
            run = measure(self.build / "vecgame", *command, game, "--position", box, "--count", "--json")
            loop = measure(self.build / "plain_loop", game, mode, *sides)
            found = json.loads(run.output)
            if int(loop.output) != (found["counts"][0] if mode == "values" else found["losses"]):
                raise SystemExit(f"the loop disagrees with vecgame on {title}")
            rows.append(
                f"{title} | {mode} | {' × '.join(f'{side:,}' for side in sides)}"
                f" | {run.seconds:.3f} s | {run.megabytes:.0f} MB | {loop.seconds:.2f} s"
                f" | {loop.seconds / run.seconds:.0f}"
            )
        print_table("moves | play | box | time | memory | loop | times as fast", rows)

        rows = []
        game = self.heap_game([(-1, 0), (0, -1), (-1, -1)])
        square = ["--position", "0..8191,0..8191"]
        loop = measure(self.build / "plain_loop", game, "normal", 8192, 8192)
        commands: list[tuple[str, list[object]]] = [
            ("`verify` of a closed form", ["verify", *square, "--expect", "x1 % 2 + x2 % 2 > 0"]),
            ("`solve -o` a `.npy`", ["solve", *square, "-o", self.scratch / "table.npy"]),
            ("`plot` as PNG", ["plot", "--size", "8192,8192", "-o", self.scratch / "plot.png"]),
        ]
        for title, arguments in commands:
            run = measure(self.build / "vecgame", *arguments, game)
            rows.append(
                f"{title} | {run.seconds:.2f} s | {run.megabytes:.0f} MB | {run.seconds / loop.seconds:.2f}"
            )
        print_table("command | time | memory | ratio to the loop", rows)

    def more_heaps(self) -> None:
        """Games that a table filled in order does not suit, each beside a plain program made for it."""
        queen = "(-t, 0) (0, -t) (-t, -t) for t in 1..\n"
        chance = random.Random(22)
        subsets = [chance.sample(range(22), chance.randint(1, 3)) for _ in range(40)]
        cases: list[tuple[str, str, int, int, list[object]]] = [
            (title, start + "".join(f"{move}\n" for move in moves), 2, side, [kind, side, *sum(moves, ())])
            for title, kind, start, side, moves in [
                (
                    "four moves with cycles and draws",
                    "cycles",
                    "",
                    6000,
                    [(-3, 3), (2, -2), (-1, -2), (-6, -3)],
                ),
                ("four with cycles and no draws", "cycles", "", 6000, [(-2, 2), (3, -3), (-1, -2), (-4, -1)]),
                ("Wythoff's game", "queen", queen, 60000, []),
                ("the same with a knight's moves", "queen", queen, 60000, [(-1, -2), (-2, -1)]),
            ]
        ]
        text = "".join(f"{tuple(-int(heap in taken) for heap in range(22))}\n" for taken in subsets)
        masks = [sum(1 << heap for heap in taken) for taken in subsets]
        cases.append(("forty moves on 22 heaps", text, 22, 2, ["subsets", 22, *masks]))
        rows = []
        game = self.scratch / "heaps.tuples"
        for title, text, heaps, side, arguments in cases:
            game.write_text(text)
            box = ",".join([f"0..{side - 1}"] * heaps)
            run = best_of_three(self.build / "vecgame", "solve", game, "--position", box, "--count", "--json")
            plain = best_of_three(self.build / "plain_heaps", *arguments)
            if int(plain.output) != json.loads(run.output)["losses"]:
                raise SystemExit(f"the plain program disagrees with vecgame on {title}")
            rows.append(
                f"{title} | {side:,}^{heaps} | {run.seconds:.3f} s | {run.megabytes:.0f} MB"
                f" | {plain.seconds:.2f} s | {plain.megabytes:.0f} MB | {plain.seconds / run.seconds:.1f}"
            )
        print_table("game | box | time | memory | plain program | its memory | times as fast", rows)

    def coins(self) -> None:
        rows = []
        for name in ["ruler", "turnips", "grunt"]:
            run = measure(self.build / "vecgame", "coins", "values", name, "--upto", 10**5, "--json")
            plain = measure(self.build / "plain_coins", name, 10**5)
            if json.loads(plain.output) != json.loads(run.output):
                raise SystemExit(f"the plain program disagrees with vecgame on {name}")
            rows.append(
                f"{name.title()} | {run.seconds:.2f} s | {plain.seconds:.2f} s"
                f" | {plain.seconds / run.seconds:.1f}"
            )
        print_table("game | time | plain loop | times as fast", rows)

    def threads(self) -> None:
        rows = []
        game = self.heap_game(FOUR_MOVES)
        commands: list[tuple[str, list[object]]] = [
            ("`seven_state.vg` to 262,144", ["verify", PROGRAMS / "seven_state.vg", "--n", "1..2^18"]),
            ("`cyclic.tuples` to 131,072", ["verify", PROGRAMS / "cyclic.tuples", "--n", "1..2^17"]),
            ("four moves, 262,144²", ["solve", game, "--position", "0..2^18-1,0..2^18-1", "--count"]),
        ]
        for title, arguments in commands:
            command = [self.build / "vecgame", *arguments, "--engine", "sweep", "--threads"]
            times = [measure(*command, count).seconds for count in (1, 2) * 3]
            one, two = min(times[::2]), min(times[1::2])
            rows.append(f"{title} | {one:.2f} s | {two:.2f} s | {one / two:.2f}")
        print_table("sweep | one thread | two | gain", rows)

    def answer(self, question: Question, engine: str, seconds: float) -> tuple[float, object]:
        """The time and the answer. Both are infinite if the engine does not decide it in time."""
        path = self.scratch / "question"
        path.write_text(question.text)
        command = [f"{self.build}/vecgame", question.arguments[0], str(path), *question.arguments[1:]]
        start = time.perf_counter()
        done = subprocess.run(
            [*command, "--engine", engine, "--timeout", str(seconds), "--json"], capture_output=True
        )
        if done.returncode > 1:
            return math.inf, math.inf
        return time.perf_counter() - start, {**json.loads(done.stdout), "engine": None, "summands": None}

    def race(self, question: Question) -> tuple[float, float]:
        """The time of `auto`, and of the best engine. A named one is stopped once it is the slower."""
        auto, answer = self.answer(question, "auto", 3 * PATIENCE + 1)
        best = auto
        for engine in ["sweep", "leap", "proof", "search"]:
            seconds, other = self.answer(question, engine, min(best, PATIENCE))
            if max(seconds, auto) < math.inf and other != answer:
                raise SystemExit(f"the {engine} disagrees with auto on {question}")
            best = min(best, seconds)
        return auto, best

    def scheduler(self) -> None:
        times: dict[str, list[tuple[float, float]]] = defaultdict(list)
        for question in questions(self.seed):
            auto, best = self.race(question)
            if is_too_slow(auto, best):  # a busy machine can spoil one measurement
                auto = min(auto, self.answer(question, "auto", 3 * PATIENCE + 1)[0])
            if is_too_slow(auto, best) or best == math.inf:
                print(f"auto {auto:.3f} s, best {best:.3f} s: {question.title}", *question.arguments)
            times[question.kind].append((auto, best))
        rows = []
        for kind, all_pairs in times.items():
            pairs = [(auto, best) for auto, best in all_pairs if best < math.inf]
            rows.append(
                f"{kind} | {len(all_pairs)} | {len(pairs)} | {sum(auto for auto, _ in pairs):.1f} s"
                f" | {sum(best for _, best in pairs):.1f} s"
                f" | {max(auto / (3 * best + SLACK) for auto, best in pairs):.0%}"
                f" | {sum(is_too_slow(*pair) for pair in pairs)}"
            )
        header = (
            "games | questions | decided | `auto` | best engines | worst share of the bound | past the bound"
        )
        print_table(header, rows)

    def playground(self) -> None:
        tasks = [("power_of_two.vg", 2**16), ("seven_state.vg", 2**16), ("primes.vg", 10**4)]
        script = ["node", HERE.parent / "node_modules" / ".cache" / "bench.mjs"]
        page = json.loads(measure(*script, *(f"{name} 1..{last}" for name, last in tasks)).output)
        print(f"The first screen is solved {page['opening']:.2f} s after the page is opened.\n")
        rows = []
        for (name, last), seconds in zip(tasks, page["verifying"], strict=True):
            native = self.verify(name, last, "--threads", "1").seconds
            rows.append(f"`{name}` | {last:,} | {seconds:.3f} s | {native:.3f} s | {seconds / native:.1f}")
        print_table("game | n up to | the page | the command | ratio", rows)

    def python(self) -> None:
        """The survey of the manual. With threads, each takes every other game."""
        page = (HERE.parents[1] / "docs/periods.md").read_text()
        survey = page.split("```python\n")[1].split("```")[0]
        threaded = survey.replace("    periods = [", "    solve = lambda games: [").replace(
            "    proved = ",
            "    periods = sum(pool.map(solve, [games[i::THREADS] for i in range(THREADS)]), [])\n"
            "    proved = ",
        )
        pool = "import concurrent.futures as f\nTHREADS = {}\npool = f.ThreadPoolExecutor(THREADS)\n"
        commands: dict[str, list[object]] = {
            "C++": [self.build / "survey"],
            "Python": [sys.executable, "-c", survey],
            "Python, a pool of one thread": [sys.executable, "-c", pool.format(1) + threaded],
            "Python, a pool of two threads": [sys.executable, "-c", pool.format(2) + threaded],
        }
        rounds = [[measure(*command) for command in commands.values()] for _ in range(7)]
        if len({run.output for runs in rounds for run in runs}) > 1:
            raise SystemExit("the surveys disagree")
        times = [min(run.seconds for run in runs) for runs in zip(*rounds, strict=True)]
        rows = [
            f"{title} | {seconds:.2f} s | {seconds / times[0]:.2f}"
            for title, seconds in zip(commands, times, strict=True)
        ]
        print_table("program | time | ratio", rows)

    def parts(self) -> None:
        print(measure(self.build / "bench_parts", self.plain_rows("seven_state.vg")).output)


def main() -> None:
    sections = [
        "engines",
        "growth",
        "leaps",
        "proofs",
        "honest",
        "heaps",
        "more_heaps",
        "coins",
        "threads",
        "scheduler",
        "playground",
        "python",
        "parts",
    ]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", choices=sections, action="append")
    parser.add_argument("--solver", type=Path, help="another baseline, run as SOLVER FILE FIRST LAST dfs CAP")
    parser.add_argument("--seed", type=int, default=1, help="picks the questions for the scheduler")
    arguments = parser.parse_args()
    # The plain solvers recurse as deep as the game is long.
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 28, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    with tempfile.TemporaryDirectory() as scratch:
        solver = arguments.solver or arguments.build / "plain_solver"
        bench = Bench(arguments.build, solver, Path(scratch), arguments.seed)
        for section in arguments.only or sections:
            getattr(bench, section)()


if __name__ == "__main__":
    main()
