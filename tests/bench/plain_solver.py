"""The baseline in Python: plain_solver.py FILE LAST prints W or L for each input from 1."""

import sys
import threading
from functools import cache
from pathlib import Path

Vector = tuple[int, ...]


def solve(moves: list[Vector], last: int) -> None:
    @cache
    def wins(position: Vector) -> bool:
        for move in moves:
            child = tuple([have + add for have, add in zip(position, move, strict=True)])
            if min(child) >= 0 and not wins(child):
                return True
        return False

    rest = (0,) * (len(moves[0]) - 1)
    print("".join("W" if wins((n, *rest)) else "L" for n in range(1, last + 1)))


if __name__ == "__main__":
    rows = [line.partition("#")[0].split() for line in Path(sys.argv[1]).read_text().splitlines()]
    smallest_first = sorted((tuple(map(int, row)) for row in rows if row), key=sum)
    sys.setrecursionlimit(1_000_000)
    threading.stack_size(1 << 28)
    threading.Thread(target=solve, args=(smallest_first, int(sys.argv[2]))).start()
