"""What a notebook shows, and the files that pictures are saved to."""

from xml.etree import ElementTree

import pytest
import vecgame
from command import PROGRAMS

EXAMPLE = vecgame.load(PROGRAMS / "power_of_two.vg")
HEAPS = vecgame.Game([(-1, -2), (-2, -3), (-3, -1)], ["<a>", "b&c"])
PNG = b"\x89PNG"


def words_of(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


def test_a_program_shows_its_states():
    assert "S5" in words_of(EXAMPLE._repr_svg_())
    assert "digit" not in words_of(vecgame.synthesize("n % 2 == 0")._repr_svg_())
    assert HEAPS._repr_svg_() is None
    assert vecgame.Program("game broken. start in")._repr_svg_() is None


def test_names_stay_text():
    assert "b&c" in words_of(vecgame.plot(HEAPS, (9, 9), format="svg")._repr_svg_())
    assert "<a>" in words_of(vecgame.graph(HEAPS, position=[3, 3])._repr_svg_())


def test_a_plot_and_a_solution():
    assert vecgame.plot(HEAPS, (9, 9), values=True)._repr_png_().startswith(PNG)
    assert vecgame.solution(EXAMPLE)._repr_markdown_().startswith("# Solution")


def test_without_graphviz_a_notebook_shows_the_text(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    graph = vecgame.graph(EXAMPLE)
    assert graph._repr_svg_() is None
    assert repr(graph).startswith("digraph")
    with pytest.raises(vecgame.Error, match="Graphviz"):
        graph.save(tmp_path / "graph.svg")
    assert list(tmp_path.iterdir()) == []


def test_the_name_of_a_file_gives_its_format(tmp_path):
    graph, plot = vecgame.graph(EXAMPLE), vecgame.plot(HEAPS, (9, 9), format="pdf")
    for picture, name, start in [
        (graph, "a.PNG", PNG),
        (graph, "a.dot", b"digraph"),
        (plot, "a.pdf", b"%PDF"),
    ]:
        picture.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    for picture in (graph, plot):
        with pytest.raises(vecgame.Error, match=r"a\.txt"):
            picture.save(tmp_path / "a.txt")
