"""Graphs and plots, which a notebook shows as pictures."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from vecgame._core import Error

# A notebook shows a graph unasked, so it should not wait long for Graphviz.
SECONDS_TO_SHOW = 20


def render(dot: str, format: str, timeout: float | None = None) -> bytes:
    try:
        done = subprocess.run(
            ["dot", f"-T{format}"], input=dot.encode(), capture_output=True, timeout=timeout, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise Error(f"Graphviz's `dot` could not draw this: {error}") from None
    return done.stdout


@dataclass(frozen=True, repr=False)
class Graph:
    """A graph in Graphviz's DOT language."""

    dot: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .dot file or, through Graphviz, a .svg, .png or .pdf."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".dot", ".svg", ".png", ".pdf"):
            raise Error(f"cannot draw to {path}: the name must end in .dot, .svg, .png or .pdf")
        Path(path).write_bytes(self.dot.encode() if suffix == ".dot" else render(self.dot, suffix[1:]))

    def __repr__(self) -> str:
        return self.dot.rstrip("\n")

    def _repr_svg_(self) -> str | None:
        try:
            return render(self.dot, "svg", SECONDS_TO_SHOW).decode()
        except Error:
            return None  # the notebook shows the text instead


@dataclass(frozen=True, repr=False)
class Plot:
    """A picture of outcomes or nim-values."""

    data: bytes
    format: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture. The name must end as its format does."""
        if Path(path).suffix.lower() != f".{self.format}":
            raise Error(f"cannot save to {path}: this plot was made with format='{self.format}'")
        Path(path).write_bytes(self.data)

    def __repr__(self) -> str:
        return f"<Plot: {self.format.upper()}, {len(self.data):,} bytes>"

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None
